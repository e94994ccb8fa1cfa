"""Ever tighter bounds on the chance of winning by best play, until they meet or the time is up."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from threading import current_thread, main_thread
from time import monotonic

from storyrunner.playtest.batches import cores
from storyrunner.playtest.progress import progress
from storyrunner.puppy.analysis.playtest.exact.equations import Equations
from storyrunner.puppy.analysis.playtest.exact.graph import Explorer, Guide
from storyrunner.puppy.analysis.playtest.exact.solver import DEEPEST, Solver
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move, Place
from storyrunner.puppy.analysis.playtest.planning.outlook import Outlooks
from storyrunner.puppy.analysis.playtest.planning.prices import MARK
from storyrunner.puppy.analysis.playtest.settings import Setup

EXACT = 0.001
_CLOSE = 0.00005  # bounds are brought within this, if that is little more work
_LITTLE_WORK = 30_000_000  # cells
_FEW_SITES = 15_000
# For a story with more: how many sites to explore, and how many permanent conditions deep to solve.
_LARGER = ((3_000, 1), (12_000, 1), (12_000, 2), (50_000, 1), (50_000, 2), (50_000, 3), (150_000, 1), (150_000, 2))
_MOST_BYTES = 500_000_000
_STRAYING, _LOST_SIGHT = 2, 8


class _TimeUp(Exception):
    pass


@dataclass(slots=True)
class Bounds:
    low: float = 0
    high: float = 1

    @property
    def width(self) -> float:
        return self.high - self.low


@dataclass(frozen=True, slots=True)
class Solution:
    bounds: list[Bounds]  # by build
    interrupted: bool


def solve(setup: Setup, seconds: float, jobs: int | None = None) -> Solution:
    bounds = [Bounds() for _ in setup.builds]
    last = monotonic()
    deadline = last + seconds

    def tick() -> None:
        nonlocal last
        now = monotonic()
        if now > deadline:
            raise _TimeUp
        if current_thread() is main_thread():
            advance(now - last)
            last = now

    with progress("Solving", seconds) as advance, ThreadPoolExecutor(jobs or cores()) as threads:
        try:
            with suppress(_TimeUp):
                _tighten(setup, bounds, threads, tick)
        except KeyboardInterrupt:
            deadline = 0  # for the other threads
    return Solution(bounds, interrupted=not deadline)


def _tighten(setup: Setup, bounds: list[Bounds], threads: Executor, tick: Callable[[], None]) -> None:
    atlas = setup.atlas()
    if atlas.dog.defeated:
        bounds[:] = [Bounds(0, 0) for _ in bounds]
        return
    for equations, depth in _attempts(atlas, setup, tick):
        for build, found in zip(setup.builds, bounds, strict=True):
            solver = Solver(setup.story, equations, atlas.dog._replace(base=build.base), threads, tick)
            reach = min(depth, solver.deepest)
            enough = _CLOSE if solver.work(reach) * len(bounds) < _LITTLE_WORK else EXACT
            if found.width <= enough or solver.memory(reach) > _MOST_BYTES:
                continue
            low = solver.solve(reach, unknown=0.0)
            found.low = max(found.low, low)
            if equations.graph.whole and reach == solver.deepest:
                found.high = min(found.high, low + solver.error)
            elif found.width > enough:
                found.high = min(found.high, solver.solve(reach, unknown=1.0) + solver.error)
        if all(found.width <= (enough if equations.graph.whole else EXACT) for found in bounds):
            return


def _attempts(atlas: Atlas, setup: Setup, tick: Callable[[], None]) -> Iterator[tuple[Equations, int]]:
    explorer = Explorer(atlas)
    explorer.explore(_FEW_SITES, tick)
    if not explorer.whole:
        explorer, explored = Explorer(atlas, _guide(atlas, setup)), 0
        for sites, depth in _LARGER:
            if sites > explored:
                explorer.explore(explored := sites, tick)
                if explorer.whole:
                    break
                equations = Equations(explorer.graph(), setup.story.rules, tick)
            yield equations, depth
    if explorer.whole:
        equations = Equations(explorer.graph(), setup.story.rules, tick)
        # A depth is solved twice, for the two bounds, but the last only once: those just short of it save nothing.
        depths = (1, 2, DEEPEST) if equations.nodes * len(setup.builds) < 2000 else (0, 1, 2, 3, DEEPEST)
        yield from ((equations, depth) for depth in depths)


def _guide(atlas: Atlas, setup: Setup) -> Guide:
    """Follows what the careful bot knows. It only decides what is explored first, so the bounds stay proven."""
    outlooks = Outlooks(atlas, setup.bases[:1])
    healthy = outlooks.profiles.numbers[0, 0]

    def price(place: Place, bits: int) -> int | None:
        outlook = outlooks.of(place, bits)
        return None if outlook is None else int(outlooks.price(outlook)[healthy])

    def guide(place: Place, bits: int, move: Move) -> int:
        if windfall := outlooks.reasons.windfall(atlas.menu(place, bits), bits):
            return 0 if move is windfall else _LOST_SIGHT
        here, there = price(place, bits), price(*atlas.effect(move).on(bits))
        if here is None or there is None:
            return _LOST_SIGHT
        if move.cures:
            return 0
        if there >= here:
            return _LOST_SIGHT
        step = outlooks.prices.of(outlooks.routes.hurdles.step((move,), bits))[healthy]
        return min(max(int(step) + there - here, 0) * _STRAYING // (MARK // 4), _LOST_SIGHT)

    return guide
