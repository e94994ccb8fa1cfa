"""The chance of winning by best play, for every node of a graph and every puppy: value iteration.

A failure always adds a mark, so puppies are solved from the most harmed to the least, and within one kind of puppy only
successes are left to follow. Those are taken in the order of the graph's strongly connected components. Only removals
lead back to a puppy that is less harmed, and they take a few more rounds.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.bodies import Bodies, Group
from storyrunner.puppy.analysis.playtest.checks import (
    ILLEGAL,
    NO_CHECK,
    PASSED,
    PERMANENT_SLOTS,
    REMOVABLE_SLOTS,
    RESULTS,
    SECOND,
)
from storyrunner.puppy.analysis.playtest.components import component_depths
from storyrunner.puppy.analysis.playtest.graph import UNSEEN, Graph, Options
from storyrunner.puppy.tables import MARKS_PER_CONDITION as MARKS

_CHUNK = 100_000  # options times bodies that are worked on at once, to stay in the processor's cache
_FEW_NODES = 48  # a level with no more is padded to one width
_MOST_SWEEPS = 2_000


@dataclass(frozen=True)
class Aim:
    """What is solved for. By default it is a lower bound on the chance of winning."""

    upper: bool = False
    # What is left of a win's worth after a free action, a turn, a mark and a condition.
    action: float = 1
    turn: float = 1
    mark: float = 1
    condition: float = 1
    rounds: int = 20  # at most, for removals
    settled: float = 2e-5  # a round that changes no value by more is the last
    tolerance: float = 0  # the share by which a value must rise for a cycle to be swept again

    def kept(self, is_turn: Array) -> Array:
        return np.where(is_turn, self.turn, self.action).astype(np.float32)


class _Block(NamedTuple):
    """Nodes with their options padded to one width."""

    nodes: Array
    first: int
    last: int
    is_chance: bool


class _Level(NamedTuple):
    """Nodes whose successes lead only to earlier levels or, if it is cyclic, to each other."""

    blocks: list[_Block]
    cyclic: bool


class Layout:
    """The options of a graph in the order in which they are solved."""

    def __init__(self, graph: Graph) -> None:
        self.graph, trials = graph, graph.program.trials
        options = graph.options.picked(graph.options.trials != ILLEGAL)
        counts = np.bincount(options.nodes, minlength=len(graph))
        firsts, onward = counts.cumsum() - counts, ~trials.cures.take(options.trials)
        depths, in_cycle = component_depths(len(graph), options.nodes[onward], options.targets[onward, PASSED])
        self.levels: list[_Level] = []
        order, size = [np.zeros(0, np.intp)], 0
        nodes = np.flatnonzero(counts)
        keys = depths.take(nodes) * 2 + in_cycle.take(nodes)
        nodes, keys = nodes[keys.argsort(kind="stable")], np.sort(keys)
        for level in np.split(nodes, np.flatnonzero(np.diff(keys)) + 1) if len(nodes) else ():
            widths = np.ceil(np.log2(counts.take(level)) * 2).astype(int) * (len(level) > _FEW_NODES)
            kinds, blocks = widths * 2 + ~graph.is_chance.take(level), []
            for kind in np.unique(kinds).tolist():
                those = level[kinds == kind]
                ranks = np.arange(counts.take(those).max())[:, None]
                order.append(np.where(ranks < counts.take(those), firsts.take(those) + ranks, -1).ravel())
                blocks.append(_Block(those, size, size := size + len(order[-1]), not kind % 2))
            self.levels.append(_Level(blocks, bool(in_cycle[level[0]])))
        padding = np.concatenate(order) < 0
        self.options: Options = options.picked(np.concatenate(order))
        self.options.trials[padding], self.options.targets[padding] = ILLEGAL, UNSEEN
        self.cures = trials.cures.take(self.options.trials)
        # Options with the same odds for every puppy are of one kind.
        _, shares = np.unique(self.options.chances, return_inverse=True)
        sorts = np.where(self.options.rules < 0, 2, graph.program.is_turn.take(self.options.rules))
        keys = ((shares * 3 + sorts) << 12 | self.options.tested) << 12 | self.options.held
        _, examples, self.kinds = np.unique(keys * len(trials.listed) + self.options.trials, True, True)
        self.examples = self.options.picked(examples)


class Solved(NamedTuple):
    group: Group
    values: Array  # [marks, node, body]
    uncured: Array | None  # the same if nothing more is taken off before the next permanent condition


def solve(layout: Layout, dogs: Bodies, aim: Aim, pause: Callable[[], None] = lambda: None) -> Iterator[Solved]:
    """Each group's values. `pause` is called often, and may raise to stop the work."""
    tables: dict[Group, _Table] = {}
    for lasting in sorted({group.lasting for group in dogs.groups}, reverse=True):
        groups = sorted((group for group in dogs.groups if group.lasting == lasting), reverse=True)
        tables |= {group: _Table(layout, dogs, group, aim, pause) for group in groups}
        uncured = {}
        for number in range(aim.rounds if layout.cures.any() else 1):
            change = max([tables[group].solve(tables) for group in groups])
            if number == 0 and aim.action < 1:
                uncured = {group: tables[group].values.copy() for group in groups}
            if change <= aim.settled and number >= len(groups) - 1:
                break
        tables = {group: tables[group] for group in groups}
        yield from (Solved(group, tables[group].values, uncured.get(group)) for group in groups)


class _Table:
    """The values of one group of bodies.

    Its rows are the nodes at each number of marks, then what each third mark and each removal is worth. So every result
    of an option is one row, but for a success that stays with the same puppy.
    """

    def __init__(self, layout: Layout, dogs: Bodies, group: Group, aim: Aim, pause: Callable[[], None]) -> None:
        self._layout, self._dogs, self._group, self._aim, self._pause = layout, dogs, group, aim, pause
        self._bodies, size = dogs.groups[group], len(layout.graph)
        self._rows, self._thirds, self._removals = self._result_rows()
        self._table = np.zeros((MARKS * size + len(self._thirds) + len(self._removals), len(self._bodies)), np.float32)
        self.values = self._table[: MARKS * size].reshape(MARKS, size, -1)
        self.values[:, layout.graph.ends :] = (
            aim.upper * (np.bincount(layout.options.nodes, minlength=size) > 0)[layout.graph.ends :, None]
        )
        self.values[:, UNSEEN] = aim.upper
        self.values[:, [node for node, result in enumerate(layout.graph.program.results) if result == "won"]] = 1
        self._odds, self._slack = self._chances()
        self._solved = False

    def solve(self, tables: "dict[Group, _Table]") -> float:
        """One round. Gives the largest change."""
        if not (self._solved and self._group.worn):
            self._price_thirds(tables)
        if self._group.worn and len(self._removals):
            self._price_removals(tables)
        change, self._solved = 0.0, True
        for marks in reversed(range(MARKS)):
            before = self.values[marks].copy() if self._layout.cures.any() else None
            for levels in self._chunks():
                self._pause()
                self._solve_levels(marks, levels)
            if before is not None:
                change = max(change, float(np.abs(before - self.values[marks]).max()))
        return change

    def _result_rows(self) -> tuple[Array, Array, Array]:
        """[marks, result, option]; then the third marks and the removals, each as row * skills + skill."""
        options, trials, size = self._layout.options, self._layout.graph.program.trials, len(self._layout.graph)
        marks, results = np.arange(MARKS)[:, None, None], np.arange(RESULTS)[:, None]
        after = marks + trials.marks.take(options.trials, axis=0).T
        third = after >= MARKS
        slots = results + third * (PERMANENT_SLOTS if self._group.worn else REMOVABLE_SLOTS)
        rows = after % MARKS * size + options.targets[np.arange(len(options.trials)), slots]
        rows[:, SECOND, trials.size.take(options.trials) < 2] = UNSEEN
        third[:, SECOND, trials.size.take(options.trials) < 2] = False
        skills, cures = trials.struck(options.trials, results, marks), self._layout.cures
        thirds, places = np.unique(rows[third] * bodies.COUNT + skills[third], return_inverse=True)
        rows[third] = MARKS * size + places
        removals, places = np.unique((rows * bodies.COUNT + skills)[:, PASSED, cures], return_inverse=True)
        rows[:, PASSED, cures] = MARKS * size + len(thirds) + places.reshape(MARKS, -1)
        return rows, thirds, removals

    def _chances(self) -> tuple[Array, Array | None]:
        """[result, kind, body]. Where a modifier is vague these are the least chances, and the slack is the rest."""
        kinds, trials, aim = self._layout.examples, self._layout.graph.program.trials, self._aim
        vague = (bodies.digits(self._bodies, bodies.LASTING) == bodies.VAGUE).any()
        cases = [bodies.modifiers(self._bodies, digit).T for digit in (self._dogs.digits if vague else [0])]
        listed, places = np.unique(kinds.trials, return_inverse=True)
        first, second, by_result = trials.first[listed], trials.second[listed], np.moveaxis(trials.chances, 3, 0)
        odds = np.ones((RESULTS, len(listed), len(self._bodies)), np.float32)
        for one in cases:
            for other in cases if trials.size[listed].max(initial=0) > 1 else cases[:1]:
                np.minimum(odds, by_result[:, listed[:, None], one[first], other[second]], out=odds)
        there = (bodies.held(self._bodies) & kinds.tested[:, None] == kinds.held[:, None]) & (
            kinds.trials[:, None] != ILLEGAL
        )
        kept = np.where(kinds.rules < 0, 1, aim.kept(self._layout.graph.program.is_turn.take(kinds.rules)))
        shares = there * (kinds.chances * kept).astype(np.float32)[:, None]
        slack = (1 - odds.sum(axis=0)).clip(0).take(places, axis=0) * shares if vague else None
        odds = odds.take(places, axis=1) * shares
        odds[1:] *= np.float32(aim.mark)
        return odds, slack

    def _price_thirds(self, tables: "dict[Group, _Table]") -> None:
        later, places = self._dogs.after_condition(self._group)
        first = MARKS * len(self._layout.graph)
        if later not in tables:
            self._table[first : first + len(self._thirds)] = self._aim.upper and later.lasting < bodies.COUNT
            return
        rows, which = np.unique(self._thirds // bodies.COUNT, return_inverse=True)
        is_open = bodies.open_skills(self._bodies).T
        shares = (is_open / is_open.sum(axis=0)).astype(np.float32)
        weights = self._dogs.weights * np.float32(self._aim.condition)
        step = _CHUNK // len(self._bodies) + 1
        for start in range(0, len(rows), step):
            after = tables[later]._table.take(rows[start : start + step], axis=0)
            on_skill = np.zeros((bodies.COUNT, len(after), len(self._bodies)), np.float32)
            for skill, digit in np.ndindex(bodies.COUNT, len(weights)):
                on_skill[skill] += weights[digit] * after.take(places[skill, :, digit], axis=1)
            thrown = np.einsum("snb,sb->nb", on_skill, shares)
            those = np.arange(*which.searchsorted([start, start + step]))
            skills, nodes = self._thirds[those] % bodies.COUNT, which[those] - start
            direct = is_open[skills] & self._dogs.by_skill
            self._table[first + those] = np.where(direct, on_skill[skills, nodes], thrown[nodes])

    def _price_removals(self, tables: "dict[Group, _Table]") -> None:
        later, places = self._dogs.after_removal(self._group)
        rows, skills = np.divmod(self._removals, bodies.COUNT)
        for skill in np.unique(skills).tolist():
            after = tables[later]._table.take(rows[skills == skill], axis=0)
            self._table[-len(rows) :][skills == skill] = after.take(places[skill], axis=1)

    def _chunks(self) -> Iterator[list[_Level]]:
        levels, step = self._layout.levels, _CHUNK // len(self._bodies) + 1
        starts = [
            at
            for at in range(1, len(levels))
            if levels[at].blocks[-1].last // step > levels[at].blocks[0].first // step
        ]
        return (levels[first:last] for first, last in pairwise([0, *starts, len(levels)]) if last > first)

    def _solve_levels(self, marks: int, levels: list[_Level]) -> None:
        aim, table, values = self._aim, self._table, self.values[marks]
        start = levels[0].blocks[0].first
        part = slice(start, levels[-1].blocks[-1].last)
        kinds, rows = self._layout.kinds[part], self._rows[marks, :, part]
        checked = np.flatnonzero(self._layout.options.trials[part] > NO_CHECK)
        extreme = np.maximum if aim.upper else np.minimum
        failing, worst = np.zeros((len(checked), table.shape[1]), np.float32), None
        for result in range(1, RESULTS):
            those = (
                np.flatnonzero(rows[result, checked] != UNSEEN) if result == SECOND and not aim.upper else slice(None)
            )
            after = table.take(rows[result, checked[those]], axis=0)
            if self._slack is not None:
                worst = after.copy() if worst is None else worst
                two = self._layout.graph.program.trials.size.take(self._layout.options.trials[part][checked]) == 2
                if result == SECOND:
                    worst[two] = extreme(worst[two], table.take(rows[result, checked[two]], axis=0))
                else:
                    extreme(worst, after, out=worst)
            after *= self._odds[result].take(kinds[checked[those]], axis=0)
            failing[those] += after
        fixed, passing = np.zeros((len(kinds), table.shape[1]), np.float32), self._odds[PASSED].take(kinds, axis=0)
        fixed[checked] = failing
        if self._slack is not None:
            slack, bound = self._slack.take(kinds, axis=0), np.zeros_like(fixed)
            bound[checked] = worst

        def best(block: _Block) -> Array:
            own = slice(block.first - start, block.last - start)
            worth = table.take(rows[PASSED, own], axis=0)
            doubt = slack[own] * extreme(worth, bound[own]) if self._slack is not None else None
            worth *= passing[own]
            worth += fixed[own]
            if doubt is not None:
                worth += doubt
            combine = np.add if block.is_chance else np.maximum
            return combine.reduce(worth.reshape(-1, len(block.nodes), worth.shape[1]))

        for blocks, cyclic in levels:
            if not cyclic:
                for block in blocks:
                    values[block.nodes] = best(block)
                continue
            # From above, a cycle would keep whatever value it had.
            for block in blocks if aim.upper else ():
                values[block.nodes] = 0
            for _ in range(_MOST_SWEEPS):
                rising = False
                for block in blocks:
                    found, before = np.minimum(best(block), 1), values.take(block.nodes, axis=0)
                    rising = rising or bool((found > before * np.float32(1 + aim.tolerance)).any())
                    values[block.nodes] = found
                if not rising:
                    break
                self._pause()
            else:
                for block in blocks if aim.upper else ():
                    values[block.nodes] = 1
