"""Proven bounds on the chance of winning by best play."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from time import monotonic
from typing import NamedTuple

import numpy as np

from storyrunner.playtest.batches import run_batches, worker_count
from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.bodies import COUNT, LASTING, VAGUE, Bodies
from storyrunner.puppy.analysis.playtest.bots import WHOLE, Bots
from storyrunner.puppy.analysis.playtest.graph import Graph
from storyrunner.puppy.analysis.playtest.layout import Layout
from storyrunner.puppy.analysis.playtest.merging import merged
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.values import Aim, solve_start
from storyrunner.puppy.breeds import Build
from storyrunner.puppy.tables import RuleOptions

EXACT = 0.001
_ROUNDING = 2e-5  # allowed on each side for arithmetic in single precision
_CEILING_EFFORT = 40_000_000  # options times bodies
_FEW_NODES, _MOST_NARROWED, _MOST_NODES = 8_000, 150_000, 400_000
_NODES_A_SECOND = 4_000  # of a whole graph that is worth trying
_COST_A_SECOND = 60_000_000  # about what a slow machine solves
_OUTDONE, _FAR = 0.005, 0.05
_SETTLED, _ROUGHLY_SETTLED = 2e-5, 1e-3
_ROUNDS = 4  # that removals usually take
_EXPLORING = 0.15  # the share of the time that a part may take to build
_MOST_CELLS = 50_000_000  # values that are kept for one group of bodies; two groups are, at four bytes a value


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
    bodies: int  # about how many that makes


# Each gives true bounds. They are tried from the cheapest until the bounds meet.
_DETAILS = (
    Detail(0, 0, 25),
    Detail(5, 0, 1_600),
    Detail(5, 1, 2_100),
    Detail(5, 2, 7_500),
    Detail(5, 3, 38_000),
    Detail(5, 5, 290_000),
)


class OutOfTime(Exception):
    pass


class Problem(NamedTuple):
    layout: Layout
    marks: int
    rules: RuleOptions
    is_part: bool = False  # it lacks some of the options, and so gives no upper bound

    def cost(self, detail: Detail) -> int:
        return len(self.layout) * detail.bodies * (_ROUNDS if self.layout.has_cures else 1)

    def bound(self, body: int, detail: Detail, upper: bool, pause: Callable[[], None] = lambda: None) -> Bounds:
        first = bodies.masked(np.array([body]))
        lasting = int(bodies.count(first, LASTING)[0])
        if lasting == COUNT:
            return Bounds(0, 0)
        simplify = partial(_vague_beyond, lasting + detail.exact)
        dogs = Bodies(first, simplify, bodies.lowered_digits(self.rules), self.rules, lasting + detail.deepest)
        if max(map(len, dogs.groups.values())) * len(self.layout.after_permanent) > _MOST_CELLS:
            return Bounds()
        aim = Aim(upper=upper, settled=_SETTLED if detail.exact else _ROUGHLY_SETTLED)
        value, excess = solve_start(self.layout, dogs, int(first[0]), self.marks, aim, pause)
        # With nothing left vague, an upper bound is too high only by what was added to it.
        is_low = not upper or (lasting + detail.exact >= COUNT - 1 and not self.is_part)
        low = value - excess * upper - _ROUNDING if is_low else 0
        return Bounds(max(low, 0), min(value + _ROUNDING, 1) if upper else 1)


def _vague_beyond(most: int, some: Array) -> Array:
    some = bodies.masked(some)
    return np.where(bodies.count(some, LASTING) > most, some | bodies.affected(some, LASTING) * VAGUE << LASTING, some)


def best_play(stage: Stage, builds: Sequence[Build], seconds: float, jobs: int | None) -> tuple[list[Bounds], bool]:
    """The bounds for each build, and whether Ctrl-C cut the work short."""
    deadline, found, born = monotonic() + seconds, list[Bounds](), stage.bodies(builds).tolist()
    whole = stage.whole_graph(int(min(max(seconds * _NODES_A_SECOND, WHOLE), _MOST_NODES)))
    problems = [_problem(stage, whole, seconds * _EXPLORING)] if whole else []
    if not whole or len(whole) > _FEW_NODES:
        problems += _parts(Bots(stage, builds), seconds * _EXPLORING)
    share = (deadline - monotonic()) * min(worker_count(jobs) / len(builds), 1)
    finished = run_batches(partial(_narrowest, problems, share, deadline), born, found.append, jobs)
    return found + [Bounds()] * (len(builds) - len(found)), not finished


def _problem(stage: Stage, graph: Graph, seconds: float) -> Problem:
    return Problem(Layout(merged(graph, monotonic() + seconds)), stage.dog.marks, stage.story.rules)


def _parts(bots: Bots, seconds: float) -> Iterator[Problem]:
    """Of a large story: the routes that the careful bot takes, without removals and then with them."""
    stage, rehearsal = bots.stage, bots.rehearsal(bots.sketched)
    for curing in (False, True)[: 1 + rehearsal.games.done[stage.program.is_cure].any()]:
        graph = bots.narrowed(rehearsal, curing, _MOST_NARROWED, monotonic() + seconds).graph()
        yield _problem(stage, graph, seconds)._replace(is_part=True)
        if len(graph) > _FEW_NODES:
            return


def ceiling(stage: Stage, graph: Graph, build: Build) -> float:
    """An upper bound that costs little, and is the same on every machine."""
    problem, body = Problem(Layout(graph), stage.dog.marks, stage.story.rules), int(stage.bodies([build])[0])
    details = [detail for detail in _DETAILS if problem.cost(detail) <= _CEILING_EFFORT]
    return min((problem.bound(body, detail, upper=True).high for detail in details[-2:]), default=1)


def _narrowest(problems: Sequence[Problem], seconds: float, deadline: float, body: int) -> Bounds:
    deadline, bounds = min(deadline, monotonic() + seconds), Bounds()

    def pause() -> None:
        if monotonic() > deadline:
            raise OutOfTime

    def cost(pair: tuple[int, Detail]) -> int:
        return problems[pair[0]].cost(pair[1])

    outdone = set[int]()  # parts that are too far below the lower bound for more detail to help
    with suppress(OutOfTime):
        for number, detail in sorted(product(range(len(problems)), _DETAILS), key=cost):
            problem, left = problems[number], deadline - monotonic()
            # Bounds that are far apart will meet only at the finest detail, so the time is saved for that.
            is_far = bounds.width > _FAR and not problem.is_part
            if is_far and detail in _DETAILS[3:-1] and problem.cost(_DETAILS[-1]) < left * _COST_A_SECOND:
                continue
            for upper in (False,) if problem.is_part else (True, False):
                pause()
                if bounds.width > EXACT / 2 and number not in outdone:
                    found = problem.bound(body, detail, upper, pause)
                    if problem.is_part and detail.deepest and found.low < bounds.low - _OUTDONE:
                        outdone.add(number)
                    bounds = bounds.narrowed(found)
    return bounds
