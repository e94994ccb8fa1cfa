"""The worlds that a story can come to, and the options that lead from one to another.

The puppy is no part of a world. Where a rule asks for a condition, the graph has an option or a branch for each answer.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, row_bytes, run_starts
from storyrunner.puppy.analysis.playtest.checks import ILLEGAL, NO_CHECK, PASSED, SLOTS
from storyrunner.puppy.analysis.playtest.program import (
    ENDING,
    OTHERS,
    PLACE,
    ROOM,
    Branches,
    Menu,
    Program,
    TooManyBranches,
)

UNSEEN = 0  # the node for all that has not been explored; after it comes one for each ending
BRANCH, LINK = -1, -2  # in place of a rule: an option of a chance node, and a choice that is no action
Forget = Callable[[Array], Array]
Guide = Callable[[Array, Array, Array], Array]  # from worlds, owners and rules, to which of those are explored
_BATCH_BYTES = 8_000_000  # of worlds copied at once


class Options(NamedTuple):
    nodes: Array
    rules: Array
    guards: Array
    trials: Array
    tested: Array  # it is there only for a puppy that, of these conditions,
    held: Array  # holds these
    chances: Array  # 1, but for a branch
    targets: Array  # [option, slot]

    def picked(self, which: Array) -> "Options":
        return Options(*(part[which] for part in self))


@dataclass(frozen=True)
class Graph:
    """A node is an ending, a world in which the player chooses, or a chance node, where the dice or the puppy do."""

    program: Program
    worlds: Array
    is_chance: Array
    options: Options  # in the order of their nodes
    start: int
    whole: bool  # its worlds are exact, and none is left unexplored

    def __len__(self) -> int:
        return len(self.is_chance)

    @property
    def ends(self) -> int:
        """How many nodes have no game going on."""
        return len(self.program.results)

    @cached_property
    def counts(self) -> Array:
        return np.bincount(self.options.nodes, minlength=len(self))

    @cached_property
    def firsts(self) -> Array:
        return self.counts.cumsum() - self.counts


class Explorer:
    """Builds a graph a few worlds at a time. Worlds that `forget` makes equal are one."""

    def __init__(self, program: Program, menu: Menu, forget: Forget, guide: Guide | None = None) -> None:
        self.program, self._menu, self.forget, self._guide = program, menu, forget, guide
        self._blank = bytes(program.start.nbytes)
        self._keys = [self._blank] * len(program.results)
        self.known: dict[bytes, int] = {}
        self._chance_nodes: dict[bytes, int] = {}
        self._open = bytearray(len(self._keys))
        self._options = [Options._make([*np.zeros((7, 0), np.intp), np.zeros((0, SLOTS), np.intp)])]
        self.start = UNSEEN

    def begin(self, worlds: Array) -> None:
        """With the one world in which games start."""
        self.start = int(self.add(worlds)[0])

    def __len__(self) -> int:
        return len(self._keys)

    def frontier(self) -> Array:
        return np.flatnonzero(np.frombuffer(bytes(self._open), bool))

    def worlds(self, nodes: Array) -> Array:
        joined = bytearray().join([self._keys[node] for node in nodes.tolist()])
        return np.frombuffer(joined, self.program.start.dtype).reshape(len(nodes), len(self.program.start))

    def add(self, worlds: Array, new: bool = True) -> Array:
        """Their nodes. Without `new`, a world that has none yet is UNSEEN."""
        nodes = np.where(worlds[:, ROOM] == self.program.forgotten, UNSEEN, worlds[:, ENDING]).astype(np.intp)
        going = np.flatnonzero((worlds[:, ENDING] == 0) & (worlds[:, ROOM] != self.program.forgotten))
        keys = row_bytes(self.forget(worlds.take(going, axis=0)))
        if new:
            added = [key for key in dict.fromkeys(keys) if key not in self.known]
            self.known.update(zip(added, range(len(self), len(self) + len(added)), strict=True))
            self._keys += added
            self._open += b"\1" * len(added)
        nodes[going] = [self.known.get(key, UNSEEN) for key in keys]
        return nodes

    def explore(self, most: int) -> bool:
        """Breadth first, until so many nodes are known. Whether that was all of them."""
        with suppress(TooManyBranches):
            while len(frontier := self.frontier()) and len(self) <= most:
                self.expand(self.batch(frontier[: max((most - len(self)) // 4, 100)]))
        return not len(self.frontier())

    def batch(self, nodes: Array) -> Array:
        """As many of these as can be expanded at once."""
        widths = self._menu.counts.take(self._menu.lists(self.worlds(nodes)[:, PLACE])).sum(axis=0)
        return nodes[: widths.cumsum().searchsorted(_BATCH_BYTES // 4 // len(self._blank)) + 1]

    def expand(self, nodes: Array) -> None:
        self._options.append(self._options_of(nodes))
        for node in nodes.tolist():
            self._open[node] = False

    def graph(self, exact: bool = True) -> Graph:
        frontier, options = self.frontier(), _joined(self._options)
        kept = np.setdiff1d(np.arange(len(self)), frontier, assume_unique=True)
        numbers = np.zeros(len(self), np.intp)
        numbers[kept] = np.arange(len(kept))
        options = options._replace(nodes=numbers.take(options.nodes), targets=numbers.take(options.targets))
        is_chance = np.zeros(len(kept), bool)
        is_chance[options.nodes[options.rules == BRANCH]] = True
        options, whole = options.picked(options.nodes.argsort(kind="stable")), exact and not len(frontier)
        return Graph(self.program, self.worlds(kept), is_chance, options, numbers[self.start], whole)

    def _options_of(self, nodes: Array) -> Options:
        program, menu, worlds = self.program, self._menu, self.worlds(nodes)
        owners, entries = menu.every(worlds[:, PLACE])
        if self._guide:
            advised = self._guide(worlds, owners, menu.rules.take(entries))
            owners, entries = owners[advised], entries[advised]
        found = program.branches(worlds, owners, menu.guards.take(entries), write=False)
        legal = found.results != ILLEGAL
        runs, trials, tested, held = (part[legal] for part in (found.runs, found.results, found.tested, found.held))
        owners, rules, guards = (
            owners.take(runs),
            menu.rules.take(entries.take(runs)),
            menu.guards.take(entries.take(runs)),
        )
        kept = self._clues_first(worlds, owners, rules, tested)
        owners, rules, guards, trials, tested, held = (
            part[kept] for part in (owners, rules, guards, trials, tested, held)
        )
        starts, blocks, places = distinct_runs(program, owners, program.blocks.take(rules, axis=0))
        found = program.branches(worlds, starts, blocks, write=True)
        targets = self._joined_branches(found, self.add(found.worlds)).take(places) if len(rules) else places
        return Options(nodes.take(owners), rules, guards, trials, tested, held, np.ones(len(rules)), targets)

    def _clues_first(self, worlds: Array, owners: Array, rules: Array, tested: Array) -> Array:
        """Which options to keep: where any puppy can get a clue that still matters, only the first such."""
        clues = np.flatnonzero(self.program.is_clue.take(rules) & (tested == 0))
        before = worlds.take(owners.take(clues), axis=0)
        blocks = self.program.blocks[rules.take(clues), PASSED]
        found = self.program.branches(before, np.arange(len(clues)), blocks, write=True)
        learnt = (self.forget(found.worlds) != before.take(found.runs, axis=0))[:, OTHERS:].any(axis=1)
        clues = clues.take(np.unique(found.runs[learnt]))
        clues = clues.take(run_starts(owners.take(clues)))
        kept = ~np.isin(owners, owners.take(clues), kind="table")
        kept[clues] = True
        return kept

    def _new_node(self) -> int:
        """One that is no world."""
        self._keys.append(self._blank)
        self._open.append(False)
        return len(self) - 1

    def _add_steps(self, kind: int, nodes: Array, targets: Array, tested: Array, held: Array, chances: Array) -> None:
        """Options that are no action: of the kind BRANCH or LINK."""
        rules, trials = np.full(len(nodes), kind), np.full(len(nodes), NO_CHECK)
        slots = targets[:, None].repeat(SLOTS, 1)
        self._options.append(Options(nodes, rules, ~trials, trials, tested, held, chances, slots))

    def _joined_branches(self, found: Branches, targets: Array) -> Array:
        """For each run, the node that all its branches lead to, or else a chance node."""
        starts = run_starts(found.runs)
        nodes = targets.take(starts)
        split = np.minimum.reduceat(targets, starts) < np.maximum.reduceat(targets, starts)
        if not split.any():
            return nodes
        table, shape = np.array([found.runs, found.tested, found.held, targets]), (len(nodes), 2**12, 2**12, len(self))
        codes, places = np.unique(np.ravel_multi_index(table[:, split.take(found.runs)], shape), return_inverse=True)
        table = np.array(np.unravel_index(codes, shape)).T
        chances = np.bincount(places.ravel(), found.chances[split.take(found.runs)])
        keys, starts = row_bytes(np.column_stack([table[:, 1:], chances])), run_starts(table[:, 0]).tolist()
        added = np.zeros(len(table), np.intp)
        for run, first, last in zip(np.flatnonzero(split).tolist(), starts, [*starts[1:], len(table)], strict=True):
            nodes[run] = node = self._chance_nodes.setdefault(b"".join(keys[first:last]), len(self))
            if node == len(self):
                added[first:last] = self._new_node()
        _, tested, held, targets = table[added > 0].T
        self._add_steps(BRANCH, added[added > 0], targets, tested, held, chances[added > 0])
        return nodes


class Index:
    """Finds the nodes of a whole graph."""

    def __init__(self, graph: Graph, forget: Forget) -> None:
        nodes = np.flatnonzero(~graph.is_chance)[graph.ends :]
        self._nodes, self._forget = dict(zip(row_bytes(graph.worlds[nodes]), nodes.tolist(), strict=True)), forget

    def __call__(self, worlds: Array) -> Array:
        return np.array([self._nodes.get(key, UNSEEN) for key in row_bytes(self._forget(worlds))], np.intp)


def distinct_runs(program: Program, owners: Array, blocks: Array) -> tuple[Array, Array, Array]:
    """Each block once for each world, however many rules and slots share it; and where each is, [option, slot]."""
    size = len(program.reads) + 1
    runs, places = np.unique(owners[:, None] * size + blocks + 1, return_inverse=True)
    return runs // size, runs % size - 1, places.reshape(blocks.shape)


def _joined(options: list[Options]) -> Options:
    return Options(*map(np.concatenate, zip(*options, strict=True)))
