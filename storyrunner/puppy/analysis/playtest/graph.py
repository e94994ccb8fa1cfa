"""The worlds that a story can come to, and the options that lead from one to another.

The puppy is no part of a world. Where a rule asks for a condition, the graph has an option or a branch for each answer.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, row_bytes, run_starts
from storyrunner.puppy.analysis.playtest.checks import ILLEGAL, NO_CHECK, SLOTS
from storyrunner.puppy.analysis.playtest.program import ENDING, PLACE, ROOM, Branches, Menu, Program

UNSEEN = 0  # the node for all that has not been explored; after it comes one for each ending
BRANCH = -1  # in place of a rule, in the options of a chance node
Forget = Callable[[Array], Array]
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
    whole: bool  # every world is in it, exactly
    numbers: Array  # the node for each of the explorer's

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

    def __init__(self, program: Program, menu: Menu, forget: Forget) -> None:
        self.program, self._menu, self.forget = program, menu, forget
        self._blank = bytes(program.start.nbytes)
        self._keys = [self._blank] * len(program.results)
        self.known: dict[bytes, int] = {}
        self._chance_nodes: dict[bytes, int] = {}
        self._open = bytearray(len(self._keys))
        self._options: list[Options] = []
        self.start = int(self.add(program.start[None].copy())[0])

    def __len__(self) -> int:
        return len(self._keys)

    @property
    def option_count(self) -> int:
        return sum(len(options.nodes) for options in self._options)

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
        while len(frontier := self.frontier()) and len(self) <= most:
            self.expand(self.batch(frontier[: max((most - len(self)) // 2, 100)]))
        return not len(frontier)

    def batch(self, nodes: Array) -> Array:
        """As many of these as can be expanded at once."""
        widths = self._menu.counts.take(self._menu.lists(self.worlds(nodes)[:, PLACE])).sum(axis=0)
        return nodes[: widths.cumsum().searchsorted(_BATCH_BYTES // 4 // len(self._blank)) + 1]

    def expand(self, nodes: Array, samples: Array | None = None) -> Options:
        """Find the options of these nodes, and give them with the branches of any new chance nodes.

        `samples` is [node, sample, column]: several worlds that each node stands for. An option is then there if any of
        them has it, and leads where they lead, by chance. The rules that none has are listed too, as ILLEGAL.
        """
        program, menu = self.program, self._menu
        for node in nodes.tolist():
            self._open[node] = False
        times = 1 if samples is None else samples.shape[1]
        worlds = self.worlds(nodes) if samples is None else samples.reshape(-1, samples.shape[2])
        owners, entries = menu.every(worlds[::times, PLACE])
        found = program.branches(worlds, _each(owners, times), menu.guards.take(entries).repeat(times), write=False)
        runs, kept = found.runs // times, found.results != ILLEGAL
        if samples is not None:
            first_legal = np.full(len(entries), len(found.runs))
            np.minimum.at(first_legal, runs[kept], found.runs[kept])
            kept &= found.runs == first_legal.take(runs)
            kept[run_starts(runs)] |= first_legal == len(found.runs)
        runs, trials, tested, held = (part[kept] for part in (runs, found.results, found.tested, found.held))
        owners, entries = owners.take(runs), entries.take(runs)
        rules, legal = menu.rules.take(entries), trials != ILLEGAL
        before = len(self._options)
        targets = np.zeros((len(rules), SLOTS), np.intp)
        for wanted in (True, False):
            if len(which := np.flatnonzero(legal == wanted)):
                targets[which] = self._targets(worlds, times, owners[which], rules[which], trials[which], wanted)
        guards, ones = menu.guards.take(entries), np.ones(len(rules), np.float32)
        self._options.append(
            Options(nodes.take(owners), rules, guards, trials, tested * legal, held * legal, ones, targets)
        )
        return _joined(self._options[before:])

    def graph(self, stand_ins: Array | None = None) -> Graph:
        """`stand_ins` has a node for each in the frontier, to be used where only luck leads there."""
        frontier, options = self.frontier(), _joined(self._options)
        kept = np.setdiff1d(np.arange(len(self)), frontier, assume_unique=True)
        numbers = np.zeros(len(self), np.intp)
        numbers[kept] = np.arange(len(kept))
        chosen = numbers.take(options.targets[:, 0])
        if stand_ins is not None:
            numbers[frontier] = numbers.take(stand_ins)
        targets = numbers.take(options.targets)
        targets[:, 0] = np.where(options.rules == BRANCH, targets[:, 0], chosen)
        options = options._replace(nodes=numbers.take(options.nodes), targets=targets)
        is_chance = np.zeros(len(kept), bool)
        is_chance[options.nodes[options.rules == BRANCH]] = True
        options = options.picked(options.nodes.argsort(kind="stable"))
        whole = stand_ins is None and not len(frontier)
        return Graph(self.program, self.worlds(kept), is_chance, options, numbers[self.start], whole, numbers)

    def _targets(self, worlds: Array, times: int, owners: Array, rules: Array, trials: Array, new: bool) -> Array:
        """Each block is run once for each world, however many rules and slots share it."""
        program = self.program
        blocks = program.blocks.take(rules, axis=0)
        blocks = np.where((trials == NO_CHECK)[:, None], blocks[:, :1], blocks)
        size = len(program.reads) + 1
        runs, places = np.unique(owners[:, None] * size + blocks + 1, return_inverse=True)
        found = program.branches(worlds, _each(runs // size, times), (runs % size - 1).repeat(times), write=True)
        found = found._replace(runs=found.runs // times, chances=found.chances / times)
        return self._joined_branches(found, self.add(found.worlds, new)).take(places)

    def _joined_branches(self, found: Branches, targets: Array) -> Array:
        """For each run, the node that all its branches lead to, or else a chance node."""
        starts = run_starts(found.runs)
        nodes = targets.take(starts)
        split = np.minimum.reduceat(targets, starts) < np.maximum.reduceat(targets, starts)
        if not split.any():
            return nodes
        table = np.array([found.runs, found.tested, found.held, targets]).T[split.take(found.runs)]
        table, places = np.unique(table, axis=0, return_inverse=True)
        chances = np.bincount(places.ravel(), found.chances[split.take(found.runs)])
        keys, starts = row_bytes(np.column_stack([table[:, 1:], chances])), run_starts(table[:, 0]).tolist()
        added = np.zeros(len(table), np.intp)
        for run, first, last in zip(np.flatnonzero(split).tolist(), starts, [*starts[1:], len(table)], strict=True):
            nodes[run] = node = self._chance_nodes.setdefault(b"".join(keys[first:last]), len(self))
            if node == len(self):
                added[first:last] = node
                self._keys.append(self._blank)
                self._open.append(False)
        _, tested, held, targets = table.T
        rules, trials, slots = (
            np.full(len(table), BRANCH),
            np.full(len(table), NO_CHECK),
            targets[:, None].repeat(SLOTS, 1),
        )
        self._options.append(Options(added, rules, ~trials, trials, tested, held, chances, slots).picked(added > 0))
        return nodes


def _each(owners: Array, times: int) -> Array:
    return (owners[:, None] * times + np.arange(times)).ravel()


def _joined(options: list[Options]) -> Options:
    return Options(*map(np.concatenate, zip(*options, strict=True)))
