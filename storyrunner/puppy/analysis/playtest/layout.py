"""The options of a graph, arranged in the order in which `values` solves them."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, run_starts, spans
from storyrunner.puppy.analysis.playtest.checks import (
    BAD,
    ILLEGAL,
    NO_CHECK,
    PASSED,
    PERMANENT_SLOTS,
    REMOVABLE_SLOTS,
    RESULTS,
    SECOND,
)
from storyrunner.puppy.analysis.playtest.components import component_depths, gathered
from storyrunner.puppy.analysis.playtest.graph import UNSEEN, Graph, Options
from storyrunner.puppy.tables import MARKS_PER_CONDITION as MARKS

_FEW_NODES = 24  # a level with no more is padded to one width


class Block(NamedTuple):
    """Nodes whose options are padded to one width and lie [rank, node], from `first` to `last`.

    Those from `inner` on lead, when they succeed, to the same level.
    """

    nodes: Array
    first: int
    inner: int
    last: int
    is_chance: bool


class Level(NamedTuple):
    """Nodes whose successes lead only to earlier levels or, if it is cyclic, to each other."""

    blocks: list[Block]
    cyclic: bool


class Layout:
    def __init__(self, graph: Graph, wanted: Array | None = None) -> None:
        """`wanted` marks the options to solve for, if not all."""
        options, is_cure = graph.options, graph.program.trials.cures.take(graph.options.trials)
        idle = (options.trials == NO_CHECK) & (options.targets[:, PASSED] == options.nodes) & (options.rules >= 0)
        kept = (options.trials != ILLEGAL) & ~idle & (True if wanted is None else wanted)
        self.graph, self.has_cures = graph, bool(is_cure[kept].any())
        self._kept, self._plain = kept, kept & ~is_cure
        onward = self._plain & ~_is_loop(options)
        sources, targets = options.nodes[onward], options.targets[onward, PASSED]
        depths, in_cycle = component_depths(len(graph), sources, targets)
        self._levels = depths * 2 + in_cycle
        self.may_cure = np.ones(len(graph), bool)  # the nodes that a later round of removals may change
        self._by_worn: dict[int, Layout] = {}

    def wearing(self, worn: int) -> "Layout":
        """For the puppies with just these removable conditions. The nodes with no way to a removal come first."""
        if worn not in self._by_worn:
            options, size = self.graph.options, len(self.graph)
            kept = self._kept & (worn & options.tested == options.held & bodies.WORN_BITS)
            self._by_worn[worn] = layout = Layout(self.graph, kept)
            cures = np.bincount(options.nodes[kept & ~self._plain], minlength=size).clip(max=1).tolist()
            edges = options.nodes[kept].repeat(RESULTS), options.targets[kept, :RESULTS].ravel()
            layout.may_cure = np.array(gathered(cures, *edges), bool)
            layout._levels += layout.may_cure * 2 * size
        return self._by_worn[worn]

    @cached_property
    def bare(self) -> "Arrangement":
        """For a puppy that wears no removable condition."""
        return Arrangement(self.graph, self.graph.options.picked(self._plain), self._levels, REMOVABLE_SLOTS)

    @cached_property
    def worn(self) -> "Arrangement":
        return Arrangement(self.graph, self.graph.options.picked(self._kept), self._levels, PERMANENT_SLOTS)

    @cached_property
    def after_permanent(self) -> Array:
        """The rows of a table of values in which a puppy can find itself with a new permanent condition."""
        return np.unique(self.worn.thirds // bodies.COUNT)

    def __len__(self) -> int:
        return int(self._kept.sum())


class Arrangement:
    """Options by level, and the row of a table of values that each of their results is worth.

    A table's rows are the nodes at each number of marks, then `thirds`, then `removals`. Those two are listed as the
    row that follows, times the number of skills, plus the skill.
    """

    def __init__(self, graph: Graph, options: Options, levels: Array, third_slots: int) -> None:
        self.graph, self.nodes, trials = graph, np.unique(options.nodes), graph.program.trials
        inner = levels.take(options.targets[:, PASSED]) == levels.take(options.nodes)
        inner &= ~(trials.cures.take(options.trials) | _is_loop(options))
        self.levels, order = _blocks(graph, options.nodes, inner, levels)
        self.options = options.picked(order)
        self.options.trials[order < 0], self.options.targets[order < 0] = ILLEGAL, UNSEEN
        self._loops = _is_loop(self.options) & ~trials.cures.take(self.options.trials)
        self.kinds, examples = self._kinds()
        self.examples, self.example_loops = self.options.picked(examples), self._loops.take(examples)
        self.rows, self.thirds, self.removals = self._result_rows(third_slots)

    def _kinds(self) -> tuple[Array, Array]:
        """Options with the same odds for every puppy are of one kind. Gives each one's kind, and one of each kind."""
        options, program = self.options, self.graph.program
        _, shares = np.unique(options.chances, return_inverse=True)
        sorts = np.where(options.rules < 0, 2, program.is_turn.take(options.rules, mode="clip"))
        keys = (((shares * 3 + sorts) * 2 + self._loops) << 12 | options.tested) << 12 | options.held
        _, examples, kinds = np.unique(keys * len(program.trials.listed) + options.trials, True, True)
        return kinds, examples

    def _result_rows(self, third_slots: int) -> tuple[Array, Array, Array]:
        """[marks, result, option]; the third marks; and the removals."""
        options, trials, size = self.options, self.graph.program.trials, len(self.graph)
        marks, results = np.arange(MARKS)[:, None, None], np.arange(RESULTS)[:, None]
        after = marks + trials.marks.take(options.trials, axis=0).T
        third, single = after >= MARKS, trials.size.take(options.trials) < 2
        rows = after % MARKS * size + options.targets[np.arange(len(single)), results + third * third_slots]
        rows[:, SECOND, single], third[:, SECOND, single] = UNSEEN, False
        skills, cures = trials.struck(options.trials, results, marks), trials.cures.take(options.trials)
        thirds, places = np.unique(rows[third] * bodies.COUNT + skills[third], return_inverse=True)
        rows[third] = MARKS * size + places
        removals, places = np.unique((rows * bodies.COUNT + skills)[:, PASSED, cures], return_inverse=True)
        rows[:, PASSED, cures] = MARKS * size + len(thirds) + places.reshape(MARKS, -1)
        rows[:, PASSED, self._loops] = rows[:, BAD, self._loops]
        return rows, thirds, removals


def _is_loop(options: Options) -> Array:
    """A check whose success changes nothing. It is solved as if it were tried until it fails."""
    return (options.trials > NO_CHECK) & (options.targets[:, PASSED] == options.nodes)


def _blocks(graph: Graph, owners: Array, inner: Array, levels: Array) -> tuple[list[Level], Array]:
    """The levels, and which option lies at each place of their blocks, or -1."""
    counts = np.bincount(owners * 2 + inner, minlength=2 * len(graph)).reshape(-1, 2)
    nodes = np.flatnonzero(counts.any(axis=1))
    if not len(nodes):
        return [], nodes
    crowded = np.bincount(levels.take(nodes)).take(levels.take(nodes)) > _FEW_NODES
    widths = np.ceil(np.log2(counts.take(nodes, axis=0) + 1) * (2, 1)).astype(np.intp) @ (64, 1) * crowded
    keys = levels.take(nodes) << 13 | widths << 1 | ~graph.is_chance.take(nodes)
    nodes, keys = nodes.take(keys.argsort(kind="stable")), np.sort(keys)
    starts = run_starts(keys)
    sizes = np.diff(starts, append=len(nodes))
    parts = np.maximum.reduceat(counts.take(nodes, axis=0), starts).clip((1, 0)) * sizes[:, None]
    bounds = np.append(0, parts.cumsum())
    block, place = np.zeros((2, len(graph)), np.intp)
    block[nodes], place[nodes] = spans(sizes)
    listed = (owners * 2 + inner).argsort(kind="stable")
    ranks, owners = spans(counts.ravel())[1], owners.take(listed)
    order, own = np.full(bounds[-1], -1), block.take(owners)
    order[bounds.take(own * 2 + inner.take(listed)) + ranks * sizes.take(own) + place.take(owners)] = listed
    found: dict[int, Level] = {}
    for number, (key, those) in enumerate(zip(keys[starts].tolist(), np.split(nodes, starts[1:]), strict=True)):
        first, middle, last = bounds[2 * number : 2 * number + 3].tolist()
        level = found.setdefault(key >> 13, Level([], bool(key >> 13 & 1)))
        level.blocks.append(Block(those, first, middle, last, not key & 1))
    return list(found.values()), order
