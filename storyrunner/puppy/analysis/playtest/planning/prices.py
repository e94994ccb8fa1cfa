"""What a step is expected to cost, in marks, for many puppies at once.

A price supposes that the puppy keeps the skills that it has. Prices are whole numbers, so that every step of a way
to a win lowers its price, however long the way.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move, Place
from storyrunner.puppy.analysis.playtest.model.harm import FIRST_CONDITION, LOWEST, SUCCESS, WORN
from storyrunner.puppy.analysis.playtest.planning.reasons import Reasons
from storyrunner.puppy.tables import SKILLS, Check, RuleOptions

MARK = 256
LOSS = 60 * MARK  # of the game, or of every way to win it
DEAREST = 400 * MARK
FAILING_ON_PURPOSE = 10 * MARK
_SENT_AWAY = 2 * MARK
_SET_BACK = MARK
_TOWARDS_THE_END = 3 * MARK  # on top of a mark, where a third one ends the game
_DISTANT_TROUBLE = MARK  # a complication beyond _DEPTH others
_DEPTH = 2
_SLIMMEST = 1 / 100


class Sequel(NamedTuple):
    """What follows one slot of a check."""

    slot: int
    cost: int
    trouble: "Hurdle | None"
    again: bool  # the check must then be tried again


Try = tuple[Check, tuple[Sequel, ...]]


@dataclass(frozen=True, slots=True, eq=False)
class Hurdle:
    """Ways past one obstacle, with nothing in them but what bears on the price. Those alike are one object."""

    tries: tuple[Try, ...]


class Hurdles:
    def __init__(self, atlas: Atlas, reasons: Reasons, doomed: frozenset[tuple[Move, int]] = frozenset()) -> None:
        """`doomed` has the failures that have been seen to leave no way to win."""
        self._atlas, self._reasons, self._doomed = atlas, reasons, doomed
        self._alike: dict[tuple[Try, ...], Hurdle] = {}
        self._known: dict[tuple[object, int, int], Hurdle] = {}

    def step(self, moves: tuple[Move, ...], bits: int) -> Hurdle:
        """Trying the best of these until it works."""
        bits &= self._atlas.facts.troubles(moves[0].obstacle) | self._atlas.facts.troubles(moves[0].place.complication)
        if (moves, bits, 0) not in self._known:
            self._known[moves, bits, 0] = self._one([self._try(move, bits, _DEPTH, persist=True) for move in moves])
        return self._known[moves, bits, 0]

    def trouble(self, place: Place, bits: int, depth: int = _DEPTH) -> Hurdle:
        """Getting clear of the complication there, and of those that it leads to."""
        bits &= self._atlas.facts.troubles(place.complication)
        if (place, bits, depth) not in self._known:
            moves = (move for move in self._atlas.menu(place, bits) if move.obstacle)
            self._known[place, bits, depth] = self._one([self._try(move, bits, depth, persist=False) for move in moves])
        return self._known[place, bits, depth]

    def _one(self, tries: list[Try]) -> Hurdle:
        return self._alike.setdefault(tuple(tries), Hurdle(tuple(tries)))

    def _try(self, move: Move, bits: int, depth: int, persist: bool) -> Try:
        slots = move.failures if persist else (SUCCESS, *move.failures)
        return move.check, tuple(self._sequel(move, slot, bits, depth, persist) for slot in slots)

    def _sequel(self, move: Move, slot: int, bits: int, depth: int, persist: bool) -> Sequel:
        effect = self._atlas.effect(move, slot)
        place = effect.place
        if place.won:
            return Sequel(slot, 0, None, False)
        if place.ending or (move, slot) in self._doomed:
            return Sequel(slot, LOSS, None, persist)
        cost = 0
        if slot != SUCCESS:
            third = self._atlas.effect(move, FIRST_CONDITION).place
            fatal = bool(third.ending and not third.won)
            cost += (MARK + fatal * _TOWARDS_THE_END) * len(move.marked(slot))
            cost += _SENT_AWAY * (place.room != move.place.room)
            cost += _SET_BACK * bool(~effect.keeps & self._reasons.wanted or effect.adds & self._reasons.unwanted)
        if place is move.place or not place.complication:
            return Sequel(slot, cost, None, persist or place is move.place)
        if not depth:
            return Sequel(slot, cost + _DISTANT_TROUBLE, None, persist)
        return Sequel(slot, cost, self.trouble(*effect.on(bits), depth - 1), persist)


class Profiles:
    """Each build with each set of its skills lowered, by a middling roll."""

    def __init__(self, bases: Array, rules: RuleOptions) -> None:
        lowered = (np.arange(WORN + 1)[:, None] >> np.arange(len(SKILLS)) & 1).astype(bool)
        levels = np.where(lowered, middling_level(rules), bases[:, None] - LOWEST).reshape(-1, len(SKILLS))
        _, examples, numbers = np.unique(levels @ 16 ** np.arange(len(SKILLS)), True, True)
        self.levels: Array = levels[examples]
        self.numbers: Array = numbers.reshape(len(bases), WORN + 1)  # by build and skills lowered


def middling_level(rules: RuleOptions) -> int:
    return harm.lowered_levels(rules)[3]


class Prices:
    def __init__(self, levels: Array, rules: RuleOptions) -> None:
        self._levels, self._rules = np.ascontiguousarray(levels.T), rules
        self._prices: dict[Hurdle, Array] = {}
        self._odds: dict[Check, Array] = {}

    def of(self, hurdle: Hurdle) -> Array:
        if hurdle not in self._prices:
            price = np.full(self._levels.shape[1], DEAREST, np.float32)
            for check, sequels in hurdle.tries:
                np.minimum(price, self._of_try(check, sequels), out=price)
            self._prices[hurdle] = price.astype(np.int32) + np.int32(1)
        return self._prices[hurdle]

    def _of_try(self, check: Check, sequels: Sequence[Sequel]) -> Array:
        if check not in self._odds:
            first, second = harm.skill_numbers(check)
            odds = harm.odds(check, self._rules).astype(np.float32)[self._levels[first], self._levels[second]]
            self._odds[check] = np.ascontiguousarray(odds.T)
        odds = self._odds[check]
        cost, done = np.zeros_like(odds[SUCCESS]), np.ones_like(odds[SUCCESS])
        for slot, fixed, trouble, again in sequels:
            cost += odds[slot] * (fixed + self.of(trouble).astype(np.float32) if trouble else fixed)
            if again:
                done -= odds[slot]
        price: Array = cost / np.maximum(done, _SLIMMEST)
        return price
