"""Proven bounds on the chance of winning by best play."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import NamedTuple

import numpy as np

from storyrunner.playtest.batches import run_batches, worker_count
from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.bodies import COUNT, LASTING, VAGUE, Bodies, Group
from storyrunner.puppy.analysis.playtest.graph import Graph
from storyrunner.puppy.analysis.playtest.layout import Layout
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.values import Aim, solve
from storyrunner.puppy.breeds import Build
from storyrunner.puppy.tables import RuleOptions

EXACT = 0.001
_ROUNDING = 2e-5  # allowed on each side for arithmetic in single precision
_CEILING_EFFORT = 10_000_000  # options times bodies
_MOST_NODES = 400_000
_MOST_CELLS = 25_000_000  # nodes times the bodies of one group; a cell takes some 30 bytes


class Bounds(NamedTuple):
    low: float = 0
    high: float = 1

    @property
    def width(self) -> float:
        return self.high - self.low

    def narrowed(self, other: "Bounds") -> "Bounds":
        return Bounds(max(self.low, other.low), min(self.high, other.high))


class Detail(NamedTuple):
    """How closely puppies are followed, by the number of permanent conditions that they gain."""

    deepest: int  # beyond it, they count as lost for the lower bound and as won for the upper
    exact: int  # beyond it, those conditions leave whichever modifier suits the bound


# Each gives true bounds. They are tried from the cheapest until the bounds meet.
DETAILS = tuple(Detail(*pair) for pair in ((0, 0), (1, 1), (5, 0), (2, 2), (5, 1), (5, 2), (5, 3), (5, 5)))


class OutOfTime(Exception):
    pass


class Problem(NamedTuple):
    layout: Layout
    marks: int
    rules: RuleOptions

    def bound(self, body: int, detail: Detail, upper: bool, pause: Callable[[], None] = lambda: None) -> Bounds:
        first, graph = np.array([body]), self.layout.graph
        group = Group(int(bodies.count(first, LASTING)[0]), int(bodies.count(first, bodies.WORN)[0]))
        if group.lasting == COUNT:
            return Bounds(0, 0)
        simplify = partial(_vague_beyond, group.lasting + detail.exact)
        dogs = Bodies(first, simplify, bodies.lowered_digits(self.rules), self.rules, group.lasting + detail.deepest)
        if max(map(len, dogs.groups.values())) * len(graph) > _MOST_CELLS:
            return Bounds()
        values = next(found for one, found in solve(self.layout, dogs, Aim(upper=upper), pause) if one == group)
        value = float(values[self.marks, graph.start, dogs.groups[group].searchsorted(body)])
        return Bounds(0, min(value + _ROUNDING, 1)) if upper else Bounds(max(value - _ROUNDING, 0), 1)


def _vague_beyond(most: int, some: Array) -> Array:
    return np.where(bodies.count(some, LASTING) > most, some | bodies.affected(some, LASTING) * VAGUE << LASTING, some)


def best_play(stage: Stage, builds: Sequence[Build], seconds: float, jobs: int | None) -> tuple[list[Bounds], bool]:
    """The bounds for each build, and whether Ctrl-C cut the work short."""
    deadline, found = monotonic() + seconds, list[Bounds]()
    explorer = stage.explorer
    while (
        not explorer.explore(len(explorer) * 2)
        and len(explorer) < _MOST_NODES
        and monotonic() < deadline - 0.8 * seconds
    ):
        pass
    problem = Problem(Layout(explorer.graph()), stage.dog.marks, stage.story.rules)
    share = (deadline - monotonic()) * min(worker_count(jobs) / len(builds), 1)
    finished = run_batches(
        partial(_narrowest, problem, share, deadline), stage.bodies(builds).tolist(), found.append, jobs
    )
    return found + [Bounds()] * (len(builds) - len(found)), not finished


def ceiling(stage: Stage, graph: Graph, build: Build) -> float:
    """An upper bound that costs little, and is the same on every machine."""
    problem, bounds = Problem(Layout(graph), stage.dog.marks, stage.story.rules), Bounds()
    cost = len(graph.options.nodes) * (4 if problem.layout.has_cures else 1)
    for detail, count in ((Detail(1, 1), 400), (Detail(5, 0), 1_200), (Detail(5, 3), 18_000)):
        if cost * count <= _CEILING_EFFORT:
            bounds = bounds.narrowed(problem.bound(int(stage.bodies([build])[0]), detail, upper=True))
    return bounds.high


def _narrowest(problem: Problem, seconds: float, deadline: float, body: int) -> Bounds:
    deadline, bounds = min(deadline, monotonic() + seconds), Bounds()

    def pause() -> None:
        if monotonic() > deadline:
            raise OutOfTime

    with suppress(OutOfTime):
        for detail in DETAILS:
            for upper in (False, True):
                pause()
                if bounds.width > EXACT / 2:
                    bounds = bounds.narrowed(problem.bound(body, detail, upper, pause))
    return bounds
