"""Figures for each obstacle, approach and room, which need every turn of a run to be written down."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.fast.herd import Turn
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas
from storyrunner.puppy.analysis.playtest.model.harm import DEFEAT, FIRST_CONDITION, SLOTS, SUCCESS
from storyrunner.puppy.rules.actions import Attempt

# Each run has these counts for each subject. `Details` keeps their sums and the sums of their squares, and after
# those the sum of TRIES times CLEARED (for an approach: times the tries of its obstacle), and of the turn of arrival.
MET, TRIES, CLEARED, MARKS, CONDITIONS, DEATHS, LOSSES = range(7)
COUNTS = 7
PRODUCTS, ARRIVAL = 2 * COUNTS, 2 * COUNTS + 1
Subject = tuple[Literal["room"], str] | tuple[Literal["obstacle"], str] | tuple[Literal["approach"], Attempt]
STOCK = "(stock trouble)"  # all of the GM's complications, as one obstacle
_EVENTS = SLOTS * 3  # for each move: its slots, with no, one or two marks
_MOST_WAITING = 1 << 20
_GAME_SHIFT = 40


@dataclass(slots=True)
class Details:
    runs: int = 0
    sums: dict[tuple[str, object], Array] = field(default_factory=dict)  # by Subject

    def add(self, other: "Details") -> None:
        self.runs += other.runs
        for subject, sums in other.sums.items():
            self.sums[subject] = self.sums.get(subject, 0) + sums


class Clerk:
    """Counts each kind of event in each game. Memory goes by how many kinds there are, not by how long games last."""

    def __init__(self, atlas: Atlas, games: int) -> None:
        self._atlas, self._games, self._turn = atlas, games, 0
        self._waiting: list[Array] = []
        self._waiting_size = 0
        self._keys, self._times, self._first = (np.zeros(0, np.int64) for _ in range(3))

    def watch(self, turn: Turn) -> None:
        keys = turn.games.astype(np.int64) << _GAME_SHIFT | (turn.rows * SLOTS + turn.slots) * 3 + turn.marks
        self._waiting.append(keys[turn.rows != 0])
        self._waiting_size += len(self._waiting[-1])
        self._turn += 1
        if self._waiting_size > max(_MOST_WAITING, len(self._keys)):
            self._fold()

    def _fold(self) -> None:
        turns = np.arange(self._turn - len(self._waiting), self._turn).repeat([len(keys) for keys in self._waiting])
        keys = np.concatenate([self._keys, *self._waiting])
        times = np.concatenate([self._times, np.ones_like(turns)])
        order, starts = _runs(keys)
        self._keys, self._times = keys.take(order.take(starts)), np.add.reduceat(times.take(order), starts)
        self._first = np.minimum.reduceat(np.concatenate([self._first, turns]).take(order), starts)
        self._waiting, self._waiting_size = [], 0

    def details(self) -> Details:
        details = Details(self._games)
        if self._waiting_size:
            self._fold()
        if not len(self._keys):
            return details
        games, events = self._keys >> _GAME_SHIFT, self._keys & (1 << _GAME_SHIFT) - 1
        seen = np.flatnonzero(np.bincount(events))
        kinds = np.zeros(seen[-1] + 1, np.intp)
        kinds[seen] = np.arange(len(seen))
        kinds = kinds.take(events)
        moves = [self._atlas.moves[event // _EVENTS - 1] for event in seen.tolist()]
        counts = np.array([self._counts(event) for event in seen.tolist()], np.int32).T
        tries_of_obstacle, own = np.zeros(len(games), np.int64), self._atlas.story.obstacles
        for kind, names in (
            ("room", [move.place.room for move in moves]),
            ("obstacle", [move.obstacle if move.obstacle in own else move.obstacle and STOCK for move in moves]),
            ("approach", [move.action if move.obstacle in own else None for move in moves]),
        ):
            numbers = {name: number for number, name in enumerate(dict.fromkeys(names))}
            subjects = np.array([numbers[name] for name in names]).take(kinds)
            order, starts = _runs(games * len(numbers) + subjects)
            examples, ordered, times = order.take(starts), kinds.take(order), self._times.take(order)
            each = [np.ones(len(starts)), *(np.add.reduceat(row.take(ordered) * times, starts) for row in counts[1:])]
            if kind == "obstacle":
                tries_of_obstacle[order] = each[TRIES].repeat(np.diff(starts, append=len(order)))
            products = each[TRIES] * (tries_of_obstacle.take(examples) if kind == "approach" else each[CLEARED])
            arrivals = np.minimum.reduceat(self._first.take(order), starts)
            columns = (*each, *(values * values for values in each), products, arrivals)
            subjects = subjects.take(examples)
            sums = np.array([np.bincount(subjects, values, len(numbers)) for values in columns]).T
            details.sums |= {(kind, name): sums[number] for name, number in numbers.items() if name}
        return details

    def _counts(self, event: int) -> list[int]:
        row, slot, marks = event // _EVENTS, event % _EVENTS // 3, event % 3
        ending = slot != DEFEAT and self._atlas.effect(self._atlas.moves[row - 1], slot).place.ending
        result = self._atlas.story.endings[ending].result if ending else None
        return [1, 1, slot == SUCCESS, marks, slot >= FIRST_CONDITION, result == "died", result == "lost"]


def _runs(keys: Array) -> tuple[Array, Array]:
    """The order that sorts the keys, and where each run of equal ones starts in it."""
    order = np.argsort(keys)
    ordered = keys.take(order)
    return order, np.flatnonzero(np.concatenate([[True], ordered[1:] != ordered[:-1]]))
