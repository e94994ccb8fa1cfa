"""The worlds of a story as a graph, apart from the puppy's marks, rolls and permanent conditions.

A site is a spot together with what the puppy wears. Sites between which the puppy can walk both ways are merged,
since they are worth the same.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from storyrunner.puppy.analysis.playtest.exact.ordering import components
from storyrunner.puppy.analysis.playtest.exact.shortcuts import Shortcuts
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move, Place
from storyrunner.puppy.analysis.playtest.model.harm import FAILURES, FIRST_CONDITION, SUCCESS, WORN
from storyrunner.puppy.tables import SKILLS, Check

WON, LOST, UNKNOWN = range(3)
SINKS = 3
Site = tuple[Place, int, int]  # with the bits of the world, and those of the removable conditions held
# How unlikely good play is to make a move, from nothing upwards.
Guide = Callable[[Place, int, Move], int]
_MISHAP, _CONDITION = 1, 3


class Arc(NamedTuple):
    """A move, and the node to which each slot of the dice leads."""

    check: Check
    final: tuple[int, ...]
    cures: int
    targets: tuple[int, ...]
    afflicted: tuple[int, ...]  # by the skill of the condition that a third mark brings


@dataclass(frozen=True, slots=True)
class Graph:
    start: int
    worn: list[int]  # by node
    arcs: list[tuple[Arc, ...]]
    stages: list[tuple[range, bool]]  # a success leads to an earlier stage, unless this one has a loop
    whole: bool


class Explorer:
    """Meets first the sites that good play is likeliest to meet."""

    def __init__(self, atlas: Atlas, guide: Guide | None = None) -> None:
        self._atlas, self._guide, self._shortcuts = atlas, guide, Shortcuts(atlas)
        self._sites: dict[Site, Site] = {}  # the one that stands for each
        self._numbers: dict[Site, int] = {}
        self._worn = [0] * SINKS
        self._arcs: dict[int, tuple[Arc, ...]] = {}
        self._queue: list[tuple[int, int, int, Site]] = []
        self._costs: dict[int, int] = {}
        self._order = count()
        self._start = self._number(*atlas.start, harm.held_bits(atlas.dog.conditions) & WORN, 0)

    @property
    def whole(self) -> bool:
        return len(self._arcs) == len(self._numbers)

    def explore(self, most: int, tick: Callable[[], None]) -> None:
        while self._queue and len(self._arcs) < most:
            tick()
            cost, _, number, site = heappop(self._queue)
            if number not in self._arcs:
                self._arcs[number] = tuple(self._arc(site, move, cost) for move in self._atlas.menu(*site[:2]))

    def _arc(self, site: Site, move: Move, cost: int) -> Arc:
        place, bits, worn = site
        cost += self._guide(place, bits, move) if self._guide else 0

        def number(slot: int, worn: int, extra: int) -> int:
            return self._number(*self._atlas.effect(move, slot).on(bits), worn, cost + extra)

        targets = [number(SUCCESS, worn & ~move.cures, 0)]
        targets += [number(slot, worn, _MISHAP) if slot in move.failures else LOST for slot in FAILURES]
        afflicted = [LOST] * len(SKILLS)
        rules, due = self._atlas.story.rules, range(len(SKILLS), 2 * len(SKILLS))
        for skill, _ in move.check if len(move.final) < len(move.failures) else ():
            for condition in due if worn else harm.brought(0, SKILLS.index(skill), rules):
                after = (worn | 1 << condition) & WORN
                afflicted[condition % len(SKILLS)] = number(FIRST_CONDITION + condition, after, _CONDITION)
        return Arc(move.check, move.final, move.cures, tuple(targets), tuple(afflicted))

    def _number(self, place: Place, bits: int, worn: int, cost: int) -> int:
        if place.ending:
            return WON if place.won else LOST
        site = self._sites.get((place, bits, worn))
        if site is None:
            site = self._sites[place, bits, worn] = place, self._shortcuts.simplest(place, bits, worn), worn
        number = self._numbers.setdefault(site, len(self._worn))
        if number == len(self._worn):
            self._worn.append(worn)
        if cost < self._costs.get(number, cost + 1):
            self._costs[number] = cost
            heappush(self._queue, (cost, next(self._order), number, site))
        return number

    def graph(self) -> Graph:
        """Sites not yet explored are UNKNOWN."""
        sites = list(self._arcs)
        rooms = list(components(sites, lambda site: [arc.targets[0] for arc in self._arcs[site] if not arc.check]))
        room_of = {site: number for number, room in enumerate(rooms) for site in room}
        onward = [
            {
                room_of[target]
                for site in room
                for arc in self._arcs[site]
                if (target := arc.targets[SUCCESS]) in room_of and room_of[target] != number
            }
            for number, room in enumerate(rooms)
        ]
        depths: dict[int, int] = {}
        staged: dict[tuple[int, bool], list[int]] = defaultdict(list)
        for loop in components(range(len(rooms)), onward.__getitem__):
            depth = max((depths.get(other, -1) for room in loop for other in onward[room]), default=-1) + 1
            depths |= dict.fromkeys(loop, depth)
            staged[depth, len(loop) > 1] += loop
        nodes = {WON: WON, LOST: LOST}
        ordered: list[int] = []
        stages = []
        for (_, loops), members in sorted(staged.items()):
            stages.append((range(SINKS + len(ordered), SINKS + len(ordered) + len(members)), loops))
            ordered += members
        nodes |= {site: node for node, room in enumerate(ordered, SINKS) for site in rooms[room]}
        arcs = [self._merged(rooms[room], node, nodes) for node, room in enumerate(ordered, SINKS)]
        worn = [0] * SINKS + [self._worn[rooms[room][0]] for room in ordered]
        return Graph(nodes[self._start], worn, [()] * SINKS + arcs, stages, self.whole)

    def _merged(self, sites: list[int], node: int, nodes: dict[int, int]) -> tuple[Arc, ...]:
        arcs = dict.fromkeys(
            Arc(check, final, cures, *(tuple([nodes.get(site, UNKNOWN) for site in ends]) for ends in both))
            for site in sites
            for check, final, cures, *both in self._arcs[site]
        )
        return tuple(arc for arc in arcs if arc.check or arc.targets[SUCCESS] != node)
