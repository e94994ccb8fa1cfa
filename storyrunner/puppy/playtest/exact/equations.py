"""A graph as sums of products, ready to be worked out for many puppies at once.

The chance of winning by an arc is a sum of terms. Each is a row of `weights` (the chance of some slots of a check)
times a row of values: a node with so many marks, or a `third`, the chance of winning after a third mark.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.playtest.exact.graph import LOST, SINKS, Arc, Graph
from storyrunner.puppy.playtest.fast.arrays import Array
from storyrunner.puppy.playtest.model import harm
from storyrunner.puppy.playtest.model.harm import SUCCESS
from storyrunner.puppy.rules import MARKS_PER_CONDITION, SKILLS, Check, RuleOptions

Term = tuple[int, int]


class Weight(NamedTuple):
    check: Check
    worn: int
    slots: tuple[int, ...]
    repeated: bool  # a success changes nothing, so the check is as good as tried until it fails


class Third(NamedTuple):
    wearing: bool
    skill: int
    marks: int  # left over
    targets: tuple[int, ...]  # by the skill that is lowered


class Thirds(NamedTuple):
    at: Array
    skills: Array
    rows: Array  # by the skill that is lowered


@dataclass(frozen=True, slots=True)
class Stage:
    """Rows that can be worked out together. Arcs come by rank: every row's first, then the seconds, and so on."""

    rows: Array  # those with the most arcs first
    ranks: list[int]  # how many rows have an arc of each rank
    success: tuple[Array, Array]  # weights and values
    failures: list[tuple[Array | slice, Array, Array]]  # the arcs that have such a term, with its weights and values
    loops: bool


class Equations:
    def __init__(self, graph: Graph, rules: RuleOptions, tick: Callable[[], None]) -> None:
        self._tick = tick
        self.graph, self._rules, self.nodes = graph, rules, len(graph.arcs)
        self.weights: dict[Weight, int] = {}
        self.thirds: dict[Third, int] = {}
        self._shapes: dict[tuple[Check, tuple[int, ...], int], list[tuple[int, int, int | None]]] = {}
        self.removals = any(arc.cures for arcs in graph.arcs for arc in arcs)
        # A puppy that wears something is further from health, so those rows go first.
        self.worn, self.unworn = (
            [
                self._stage(marks, chosen, loops)
                for marks in reversed(range(MARKS_PER_CONDITION))
                for nodes, loops in graph.stages
                if (chosen := [node for node in nodes if graph.arcs[node] and bool(graph.worn[node]) == wearing])
            ]
            for wearing in (True, False)
        )
        self.rows = MARKS_PER_CONDITION * self.nodes + len(self.thirds)
        self.permanent_thirds, self.removable_thirds = self._thirds(wearing=True), self._thirds(wearing=False)
        # All that one layer needs of the next: the rows to which a permanent condition leads.
        self.kept, places = np.unique(self.permanent_thirds.rows, return_inverse=True)
        self.permanent_thirds = self.permanent_thirds._replace(rows=places.reshape(-1, len(SKILLS)))

    def _thirds(self, wearing: bool) -> Thirds:
        listed = [
            (number, third.skill, *(self.row(third.marks, node) for node in third.targets))
            for third, number in self.thirds.items()
            if third.wearing == wearing
        ]
        table = np.array(listed, np.intp).reshape(-1, 2 + len(SKILLS))
        return Thirds(MARKS_PER_CONDITION * self.nodes + table[:, 0], table[:, 1], table[:, 2:])

    def row(self, marks: int, node: int) -> int:
        return node if node < SINKS else marks * self.nodes + node

    def _stage(self, marks: int, nodes: list[int], loops: bool) -> Stage:
        arcs = self.graph.arcs
        nodes.sort(key=lambda node: -len(arcs[node]))
        by_rank = defaultdict(list)
        for node in nodes:
            self._tick()
            for rank, arc in enumerate(arcs[node]):
                by_rank[rank].append(self._terms(arc, node, marks))
        listed = [terms for rank in by_rank.values() for terms in rank]
        failures: list[tuple[Array | slice, Array, Array]] = []
        for number in range(1, max(map(len, listed))):
            at, weights, values = np.array(
                [(n, *terms[number]) for n, terms in enumerate(listed) if len(terms) > number]
            ).T
            failures.append((slice(None) if len(at) == len(listed) else at, weights, values))
        weights, values = np.array([terms[0] for terms in listed]).T
        rows = np.array(nodes) + marks * self.nodes
        return Stage(rows, [len(rank) for rank in by_rank.values()], (weights, values), failures, loops)

    def _terms(self, arc: Arc, node: int, marks: int) -> list[Term]:
        slots, worn, repeated = defaultdict(list), self.graph.worn[node], arc.targets[SUCCESS] == node
        for slot, left, skill in self._shape(arc.check, arc.final, marks):
            if skill is not None:
                third = Third(bool(worn), skill, left, arc.afflicted)
                slots[MARKS_PER_CONDITION * self.nodes + self.thirds.setdefault(third, len(self.thirds))].append(slot)
            elif arc.targets[slot] != LOST:
                slots[self.row(left, arc.targets[slot])].append(slot)
        terms = [(LOST if repeated else self.row(marks, arc.targets[SUCCESS]), [SUCCESS]), *slots.items()]
        weights = (Weight(arc.check, worn, tuple(slots), repeated) for _, slots in terms)
        return [
            (self.weights.setdefault(one, len(self.weights)), row) for one, (row, _) in zip(weights, terms, strict=True)
        ]

    def _shape(self, check: Check, final: tuple[int, ...], marks: int) -> list[tuple[int, int, int | None]]:
        """For each failure: its slot, the marks after it, and the skill that it brings a condition by, if any."""
        if (check, final, marks) not in self._shapes:
            shape = self._shapes[check, final, marks] = []
            for slot in harm.possible_failures(check, self._rules):
                failed = () if slot in final else harm.failed_skills(check, slot)
                left, culprit = harm.marking(marks, len(failed))
                shape.append((slot, left, None if culprit is None else SKILLS.index(failed[culprit])))
        return self._shapes[check, final, marks]
