"""What batches of runs came to, in counts that can be added."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, run_starts
from storyrunner.puppy.analysis.playtest.checks import PASSED
from storyrunner.puppy.analysis.playtest.games import Step
from storyrunner.puppy.analysis.playtest.program import Program

PLAYED, WON, UNHARMED = range(3)
# Each run has these counts for each room, obstacle and rule. A tally keeps their sums and the sums of their squares,
# and after those the sum of TRIES times CLEARED (for a rule: times its obstacle's tries), and of the step of arrival.
MET, TRIES, CLEARED, MARKS, CONDITIONS, DEATHS, LOSSES = range(7)
COUNTS = 7
PRODUCTS, ARRIVAL = 2 * COUNTS, 2 * COUNTS + 1
_MOST_WAITING = 1 << 20
_MARKS, _CONDITION, _ENDING = 1, 3, 4  # where each starts, in the bits of what happened


class Batch(NamedTuple):
    runs: range  # their numbers, from which the dice follow
    builds: tuple[int, ...] = ()  # those that take turns, if not all


class RunId(NamedTuple):
    batch: Batch
    game: int  # within the batch


@dataclass(slots=True)
class Tally:
    by_build: Array  # [PLAYED, WON or UNHARMED, build]
    ends: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    given: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))  # runs, by how many of a kind
    tried: set[int] = field(default_factory=set)  # rules
    written: set[tuple[int, int]] = field(default_factory=set)  # columns, with the values that they were given
    detailed_runs: int = 0
    details: dict[str, Array] = field(default_factory=dict)  # "room", "subject" and "rule": [each, sum]; and "lever"
    examples: dict[int, RunId] = field(default_factory=dict)  # by end
    longest: RunId | None = None
    interrupted: bool = False

    @property
    def runs(self) -> int:
        return int(self.by_build[PLAYED].sum())

    def add(self, other: "Tally") -> None:
        if other.longest and max(other.lengths, default=-1) > max(self.lengths, default=-1):
            self.longest = other.longest
        self.by_build = self.by_build + other.by_build
        self.ends.update(other.ends)
        self.lengths.update(other.lengths)
        for kind, counts in other.given.items():
            self.given[kind].update(counts)
        self.tried |= other.tried
        self.written |= other.written
        self.detailed_runs += other.detailed_runs
        self.details |= {kind: self.details.get(kind, 0) + sums for kind, sums in other.details.items()}
        self.examples = other.examples | self.examples


def counted(values: Array) -> Counter[int]:
    least = int(values.min(initial=0))
    times = np.bincount(values - least)
    return Counter(dict(zip((np.flatnonzero(times) + least).tolist(), times[times > 0].tolist(), strict=True)))


class Details:
    """Counts each kind of event in each game. Memory goes by how many kinds there are, not by how long games last."""

    def __init__(self, program: Program, rules: Array, subjects: Array, count: int) -> None:
        """`rules` gives each move's rule, and `subjects` each rule's obstacle, or -1. There are `count` games."""
        self._program, self._rules, self._subjects = program, rules, subjects
        self._shape = (2**20, program.menu.rooms, len(program.actions), len(program.results) << _ENDING)
        self._waiting: list[tuple[Array, Array, Array]] = [(np.zeros(0, np.intp),) * 3]  # keys, times and first steps
        self._size, self._rooms = 0, np.full(count, -1)
        self._is_of_note = subjects.take(rules) >= 0  # by move

    def __call__(self, step: Step) -> None:
        what = step.ends.clip(0).astype(np.intp) << _ENDING | step.marks << _MARKS
        what[step.conditions[0]] |= 1 << _CONDITION
        # Any other step adds nothing to a figure.
        arrived = step.rooms != self._rooms.take(step.games)
        those = np.flatnonzero(arrived | self._is_of_note.take(step.moves) | (what > 0))
        self._rooms[step.games] = step.rooms
        games, rooms, moves, what = (
            part.take(those) for part in (step.games, step.rooms, step.moves, what | (step.results == PASSED))
        )
        keys = np.ravel_multi_index((games, rooms, self._rules.take(moves), what), self._shape)
        self._waiting.append((keys, np.ones(len(keys), np.int32), np.full(len(keys), step.number, np.int32)))
        self._size += len(keys)
        if self._size > max(_MOST_WAITING, len(self._waiting[0][0])):
            self._fold()

    def sums(self) -> dict[str, Array]:
        keys, times, firsts = self._fold()
        games, rooms, rules, what = np.unravel_index(keys, self._shape)
        ends, results = what >> _ENDING, np.array(self._program.results)
        counts = [times, times * (what & 1), times * (what >> _MARKS & 3), times * (what >> _CONDITION & 1)]
        undone = [(results == result).take(ends) for result in ("died", "lost")]
        # An ending that the clock brought is no fault of whatever was being tried.
        own = np.zeros(len(keys), bool)
        over = np.flatnonzero(ends)
        own[over] = [
            end in self._program.deeds[rule].endings for rule, end in np.array([rules[over], ends[over]]).T.tolist()
        ]
        found, tries_of_subject, subjects = {}, np.zeros(len(keys)), self._subjects.take(rules)
        for kind, names, size in (
            ("room", rooms, self._shape[1]),
            ("subject", subjects, self._subjects.max(initial=0) + 1),
            ("rule", rules, self._shape[2]),
        ):
            order = np.arange(len(keys)) if kind == "room" else np.flatnonzero(subjects >= 0)
            order = order.take((games * size + names).take(order).argsort(kind="stable"))
            groups = np.diff((games * size + names).take(order), prepend=-1).astype(bool).cumsum() - 1
            starts = run_starts(groups)
            rows = (*counts, *(one if kind == "room" else one & own for one in undone))
            each = [np.ones(len(starts)), *(np.bincount(groups, row.take(order)) for row in rows)]
            if kind == "subject":
                tries_of_subject[order] = each[TRIES].take(groups)
            products = each[TRIES] * (tries_of_subject.take(order.take(starts)) if kind == "rule" else each[CLEARED])
            arrivals = np.minimum.reduceat(firsts.take(order), starts) if len(starts) else starts
            columns, owners = (
                (*each, *(values * values for values in each), products, arrivals),
                names.take(order.take(starts)),
            )
            found[kind] = np.array([np.bincount(owners, values, size) for values in columns]).T
        return found

    def _fold(self) -> tuple[Array, Array, Array]:
        keys, times, firsts = map(np.concatenate, zip(*self._waiting, strict=True))
        if len(keys):
            order = keys.argsort()
            starts = run_starts(keys.take(order))
            keys, times = keys.take(order.take(starts)), np.add.reduceat(times.take(order), starts)
            firsts = np.minimum.reduceat(firsts.take(order), starts)
        self._waiting, self._size = [(keys, times, firsts)], 0
        return keys, times, firsts
