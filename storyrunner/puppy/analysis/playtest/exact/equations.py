"""A graph as sums of products, ready to be worked out for many puppies at once.

The chance of winning by an arc is a sum of terms. Each is a row of `weights` (the chance of some slots of a check)
times a row of values: a node with so many marks, or a `third`, the chance of winning after a third mark.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.exact.graph import LOST, SINKS, Arc, Graph
from storyrunner.puppy.analysis.playtest.exact.ordering import Tier, tiers
from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.harm import SUCCESS
from storyrunner.puppy.tables import MARKS_PER_CONDITION, SKILLS, Check, RuleOptions

Term = tuple[int, int]


class Weight(NamedTuple):
    check: Check
    worn: int  # of the check's own skills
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
    """Rows that can be worked out together. Each distinct arc is there once, those with the most terms first."""

    rows: Array  # those with the most arcs first
    ranks: list[Array]  # every row's first arc, then the seconds, and so on
    terms: list[tuple[Array, Array]]  # weights and values: of every arc's success, then of its failures likewise
    loops: bool


class Pass(NamedTuple):
    """One tier. A puppy that wears something is further from health, so those rows go first."""

    worn: list[Stage]
    thirds: Thirds  # those that bring a removable condition
    unworn: list[Stage]
    loops: bool


class Equations:
    def __init__(self, graph: Graph, rules: RuleOptions, tick: Callable[[], None]) -> None:
        self._tick = tick
        self.graph, self._rules, self.nodes = graph, rules, len(graph.arcs)
        self.weights: dict[Weight, int] = {}
        self.thirds: dict[Third, int] = {}
        self._met: dict[Third, None] = {}  # in the pass being made
        self._shapes: dict[tuple[Check, tuple[int, ...], int], list[tuple[int, int, int | None]]] = {}
        self.removals = any(arc.cures for arcs in graph.arcs for arc in arcs)
        self.passes = [self._pass(tier.loops, stages) for tier, stages in sorted(_by_tier(graph).items())]
        self.rows = MARKS_PER_CONDITION * self.nodes + len(self.thirds)
        thirds = self._listed(third for third in self.thirds if third.wearing)
        # All that one layer needs of the next: the rows to which a permanent condition leads.
        self.kept, places = np.unique(thirds.rows, return_inverse=True)
        self.permanent_thirds = thirds._replace(rows=places.reshape(-1, len(SKILLS)))

    def _pass(self, loops: bool, stages: Mapping[int, list[int]]) -> Pass:
        self._met.clear()
        worn, unworn = (
            [
                self._stage(marks, chosen, self.graph.stages[number][1])
                for marks in reversed(range(MARKS_PER_CONDITION))
                for number, nodes in stages.items()
                if (chosen := [node for node in nodes if bool(self.graph.worn[node]) == wearing])
            ]
            for wearing in (True, False)
        )
        return Pass(worn, self._listed(third for third in self._met if not third.wearing), unworn, loops)

    def _listed(self, thirds: Iterable[Third]) -> Thirds:
        listed = [
            (self.thirds[third], third.skill, *(self.row(third.marks, node) for node in third.targets))
            for third in thirds
        ]
        table = np.array(listed, np.intp).reshape(-1, 2 + len(SKILLS))
        return Thirds(MARKS_PER_CONDITION * self.nodes + table[:, 0], table[:, 1], table[:, 2:])

    def row(self, marks: int, node: int) -> int:
        return node if node < SINKS else marks * self.nodes + node

    def _stage(self, marks: int, nodes: list[int], loops: bool) -> Stage:
        arcs = self.graph.arcs
        nodes.sort(key=lambda node: -len(arcs[node]))
        sums = []
        for node in nodes:
            self._tick()
            sums.append([self._terms(arc, node, marks) for arc in arcs[node]])
        distinct = sorted(dict.fromkeys(chain.from_iterable(sums)), key=len, reverse=True)
        numbers = {terms: number for number, terms in enumerate(distinct)}
        ranks = [np.array([numbers[terms] for terms in rank if terms]) for rank in zip_longest(*sums)]
        tables = (np.array([term for term in rank if term]).T.copy() for rank in zip_longest(*distinct))
        return Stage(np.array(nodes) + marks * self.nodes, ranks, [(one[0], one[1]) for one in tables], loops)

    def _terms(self, arc: Arc, node: int, marks: int) -> tuple[Term, ...]:
        slots, worn, repeated = defaultdict(list), self.graph.worn[node], arc.targets[SUCCESS] == node
        for slot, left, skill in self._shape(arc.check, arc.final, marks):
            if skill is not None:
                third = Third(bool(worn), skill, left, arc.afflicted)
                self._met[third] = None
                slots[MARKS_PER_CONDITION * self.nodes + self.thirds.setdefault(third, len(self.thirds))].append(slot)
            elif arc.targets[slot] != LOST:
                slots[self.row(left, arc.targets[slot])].append(slot)
        terms = [(LOST if repeated else self.row(marks, arc.targets[SUCCESS]), [SUCCESS]), *slots.items()]
        first, second = harm.skill_numbers(arc.check)
        worn &= 1 << first | 1 << second
        return tuple(
            (self.weights.setdefault(Weight(arc.check, worn, tuple(slots), repeated), len(self.weights)), row)
            for row, slots in terms
        )

    def _shape(self, check: Check, final: tuple[int, ...], marks: int) -> list[tuple[int, int, int | None]]:
        """For each failure: its slot, the marks after it, and the skill that it brings a condition by, if any."""
        if (check, final, marks) not in self._shapes:
            shape = self._shapes[check, final, marks] = []
            for slot in harm.possible_failures(check, self._rules):
                failed = () if slot in final else harm.failed_skills(check, slot)
                left, culprit = harm.marking(marks, len(failed))
                shape.append((slot, left, None if culprit is None else SKILLS.index(failed[culprit])))
        return self._shapes[check, final, marks]


def _by_tier(graph: Graph) -> dict[Tier, dict[int, list[int]]]:
    """The nodes that have arcs, by tier and then by stage."""
    onward, cured = {}, {}
    for node, arcs in enumerate(graph.arcs):
        # What a puppy that wears something gets next is permanent, and leads to another layer.
        onward[node] = {end for arc in arcs for end in arc.targets + (() if graph.worn[node] else arc.afflicted)}
        cured[node] = {arc.targets[SUCCESS] for arc in arcs if arc.cures}
    tier_of = tiers(onward, cured)
    found: dict[Tier, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, (nodes, _) in enumerate(graph.stages):
        for node in nodes:
            if graph.arcs[node]:
                found[tier_of[node]][number].append(node)
    return found
