"""What batches of runs came to, in counts that can be added."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.fast.details import Details
from storyrunner.puppy.rules.actions import Action

PLAYED, WON, UNHARMED = range(3)


class Fate(NamedTuple):
    end: int  # as `worlds` numbers them
    held: int
    removed: int  # as `herd` packs the counts


class Batch(NamedTuple):
    runs: range  # their numbers, from which the dice follow
    builds: tuple[int, ...] = ()  # those that take turns, if not all


class RunId(NamedTuple):
    batch: Batch
    game: int  # within the batch


@dataclass(slots=True)
class Tally:
    by_build: Array  # [PLAYED, WON or UNHARMED, build]
    fates: Counter[Fate] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    tried: set[Action] = field(default_factory=set)  # whatever came of it
    reached: set[str] = field(default_factory=set)  # rooms entered, things gained and puppies who came along
    details: Details = field(default_factory=Details)
    examples: dict[int, RunId] = field(default_factory=dict)  # by end
    longest: RunId | None = None
    interrupted: bool = False

    @property
    def runs(self) -> int:
        return int(self.by_build[PLAYED].sum())

    def add(self, other: "Tally") -> None:
        if max(other.lengths, default=-1) > max(self.lengths, default=-1):
            self.longest = other.longest
        self.by_build = self.by_build + other.by_build
        self.fates.update(other.fates)
        self.lengths.update(other.lengths)
        self.tried |= other.tried
        self.reached |= other.reached
        self.details.add(other.details)
        self.examples = other.examples | self.examples


def empty_tally(builds: int) -> Tally:
    return Tally(np.zeros((UNHARMED + 1, builds), np.int64))
