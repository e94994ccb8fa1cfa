"""One bot playing one story with some builds, a batch at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TypeVar

import numpy as np

from storyrunner.core.dice import below, shuffled
from storyrunner.playtest.batches import run_batches
from storyrunner.playtest.progress import progress
from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.fast.crowded import CrowdedWorlds
from storyrunner.puppy.analysis.playtest.fast.details import Clerk
from storyrunner.puppy.analysis.playtest.fast.herd import Bot, Herd, RandomBot, Watcher
from storyrunner.puppy.analysis.playtest.fast.moves import ConditionTable, MoveTables
from storyrunner.puppy.analysis.playtest.fast.tally import Batch, Fate, RunId, Tally, empty_tally
from storyrunner.puppy.analysis.playtest.fast.worlds import LocalWorlds, TooManyWorlds, WholeWorlds, Worlds
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas
from storyrunner.puppy.analysis.playtest.model.harm import HELD
from storyrunner.puppy.analysis.playtest.planning.outlook import Outlooks
from storyrunner.puppy.analysis.playtest.planning.planner import Planner
from storyrunner.puppy.analysis.playtest.settings import Setup

W = TypeVar("W", bound=Watcher | None)

DETAILED_RUNS = 20_000  # the first so many are followed turn by turn
_ROOM_TO_WORK = 30 << 20
_FIRST_BATCH, _DETAILED_BATCH, _LARGEST_BATCH = 1_000, 5_000, 80_000
# How many worlds are worth a node each: the more runs, the more.
_FEW_WORLDS, _MOST_WORLDS, _RUNS_A_WORLD, _WORLDS_A_ROOM = 400, 30_000, 200, 10


class Player:
    def __init__(self, setup: Setup, like: "Player | None" = None) -> None:
        """It shares the tables and plans of one that is `like` it in story, builds and start."""
        self.setup, self._like = setup, like
        # Once glibc has freed a block this large, it stops handing each turn's arrays back to the system.
        np.empty(_ROOM_TO_WORK, np.uint8)

    def __reduce__(self) -> tuple[type["Player"], tuple[Setup]]:
        """A worker that cannot be forked works out the same plans for itself."""
        return Player, (self.setup,)

    @cached_property
    def atlas(self) -> Atlas:
        return self._like.atlas if self._like else self.setup.atlas()

    @cached_property
    def outlooks(self) -> Outlooks:
        return self._like.outlooks if self._like else Outlooks(self.atlas, self._bases)

    @cached_property
    def bot(self) -> Bot:
        if self.setup.bot == "random":
            return RandomBot(self.atlas)
        return Planner(self.atlas, self.outlooks, self._bases, stubborn=self.setup.bot == "stubborn")

    @cached_property
    def worlds(self) -> Worlds:
        most = min(_FEW_WORLDS + self.setup.runs // _RUNS_A_WORLD, _MOST_WORLDS) + _WORLDS_A_ROOM * len(
            self.setup.story.rooms
        )
        return WholeWorlds(self.atlas, self.moves, self.bot, most)

    @cached_property
    def moves(self) -> MoveTables:
        return MoveTables(self.atlas)

    @cached_property
    def _conditions(self) -> ConditionTable:
        return ConditionTable(self.setup.story.rules)

    @cached_property
    def _bases(self) -> Array:
        return self.setup.bases

    @cached_property
    def _turns(self) -> Array:
        """The order in which the builds play, shuffled so that a part of a round is a fair sample."""
        return np.array(shuffled(range(len(self._bases)), self.setup.seed, "builds"))

    def batches(self) -> Iterator[Batch]:
        first, total = 0, self.setup.runs
        while first < total:
            most = _DETAILED_BATCH if self.setup.detailed and first < DETAILED_RUNS else _LARGEST_BATCH
            size = min(max(total // 16, _DETAILED_BATCH), most) if first else _FIRST_BATCH
            size = min(size, DETAILED_RUNS - first) if first < DETAILED_RUNS else size
            yield Batch(range(first, min(first + size, total)))
            first += size

    def play_all(self, jobs: int | None = None, batches: Iterable[Batch] | None = None) -> Tally:
        total = empty_tally(len(self._bases))
        listed = None if batches is None else list(batches)
        runs = self.setup.runs if listed is None else sum(len(batch.runs) for batch in listed)
        with progress(f"Playing {self.setup.bot}", runs) as advance:

            def take(tally: Tally) -> None:
                total.add(tally)
                advance(tally.runs)

            total.interrupted = not run_batches(self.tally, listed or self.batches(), take, jobs)
        return total

    def play(self, batch: Batch, watcher: Callable[[], W]) -> tuple[Herd, W]:
        """Both ways of keeping worlds give the same games, so a batch that outgrows one starts again in the other."""
        turns, size = np.array(batch.builds) if batch.builds else self._turns, len(batch.runs)
        builds = np.tile(np.roll(turns, -batch.runs.start), size // len(turns) + 1)[:size]
        seed = [below(2**63, self.setup.seed, "playtest"), batch.runs.start]
        while True:
            try:
                herd = Herd(self.worlds, self.moves, self._conditions, self._bases, builds, seed)
                herd.play(self.bot, self.setup.max_turns, watching := watcher())
                return herd, watching
            except TooManyWorlds:
                parts = self.atlas, self.moves, self.bot
                random = isinstance(self.bot, RandomBot)
                self.worlds = CrowdedWorlds(*parts, self.setup.runs) if random else LocalWorlds(*parts)

    def tally(self, batch: Batch) -> Tally:
        detailed = self.setup.detailed and batch.runs.start < DETAILED_RUNS and not batch.builds
        herd, clerk = self.play(batch, lambda: Clerk(self.atlas, len(batch.runs)) if detailed else None)
        won, size = self.came_to(herd, "won"), len(self._bases)
        groups = herd.builds, herd.builds[won], herd.builds[won & self.untouched(herd)]
        by_build = np.array([np.bincount(group, minlength=size) for group in groups])
        tally = Tally(by_build, _fates(herd), herd.lengths, longest=RunId(batch, herd.longest))
        for end in {fate.end for fate in tally.fates}:
            tally.examples[end] = RunId(batch, int((herd.ends == end).argmax()))
        facts, worlds = self.atlas.facts, self.worlds
        tally.tried = set(worlds.tried)
        tally.reached = worlds.entered | {one.id for one in facts.carriable if facts.bit(one.id) & worlds.gained}
        if clerk:
            tally.details = clerk.details()
        return tally

    def came_to(self, herd: Herd, result: str) -> Array:
        return np.array([found == result for found in results(self.setup)]).take(herd.ends)

    def untouched(self, herd: Herd) -> Array:
        """The games in which no condition was given."""
        removed = herd.removed.view(np.uint8).reshape(-1, 8).sum(axis=1) if herd.removed.any() else 0
        untouched: Array = np.bitwise_count(herd.held) + removed == len(self.atlas.dog.conditions)
        return untouched


def results(setup: Setup) -> list[str]:
    """By the number of each end: stuck, defeated, and then the story's endings."""
    return ["unfinished", "lost", *(ending.result for ending in setup.story.endings.values())]


def _fates(herd: Herd) -> Counter[Fate]:
    removals, kinds = np.unique(herd.removed, return_inverse=True) if herd.removed.any() else ([0], 0)
    keys = (herd.ends.astype(np.int64) * len(removals) + kinds) * (HELD + 1) + herd.held
    fates = Counter[Fate]()
    for key, count in zip(*(values.tolist() for values in np.unique(keys, return_counts=True)), strict=True):
        end, kind = divmod(key // (HELD + 1), len(removals))
        fates[Fate(end, key & HELD, int(removals[kind]))] = count
    return fates
