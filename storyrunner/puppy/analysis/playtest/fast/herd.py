"""A batch of games, all taking a turn at once."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple, Protocol

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.fast.moves import (
    DOUBLE,
    MARKS_SHIFT,
    NIBBLE,
    PICKS,
    REMOVAL,
    SHIFT,
    SLOT,
    TABLE_SHIFT,
    ConditionTable,
    MoveTables,
    pack_levels,
)
from storyrunner.puppy.analysis.playtest.fast.worlds import COUNT, COUNT_BITS, DEFEATED, STUCK, Chooser, Worlds, resting
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move, Place
from storyrunner.puppy.analysis.playtest.model.harm import (
    DEFEAT,
    FAILURES,
    FIRST_CONDITION,
    LASTING,
    LOWEST,
    SUCCESS,
    TOTALS,
)
from storyrunner.puppy.tables import MARKS_PER_CONDITION, SKILLS

# 32 random bits give the 36 throws of two dice, and what is left over picks an action. Both are even to within
# a few parts in a million.
_THROW = 2**32 // 36 + 1
_SPARE_SHIFT = 7
_SPARE = (_THROW >> _SPARE_SHIFT) + 1
_AFFLICTION = 2**32 // (PICKS * 6) + 1
_LEVEL = np.uint32((1 << NIBBLE) - 1)
REMOVED_BITS = 8  # for each skill's count in `removed`
# Finished games are cleared away once they are this share of the arrays.
_CROWDED = 0.2


class Bot(Chooser, Protocol):
    def choose(self, herd: "Herd", options: Array) -> None:
        """Change any of the options, which have been picked at random."""


class RandomBot:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas

    def sees(self, place: Place) -> int:
        return 0

    def options(self, place: Place, bits: int) -> tuple[tuple[Move, ...], Hashable]:
        return self._atlas.menu(place, bits), None

    def note(self, first: int, moves: tuple[Move, ...], thoughts: Hashable) -> None:
        pass

    def choose(self, herd: "Herd", options: Array) -> None:
        pass


class Turn(NamedTuple):
    """What each game did, for a watcher. The last two go with the positions that come first in them."""

    games: Array
    rows: Array
    slots: Array
    marks: Array
    pips: Array
    second_pips: tuple[Array, Array] | None
    afflictions: tuple[Array, Array, Array] | None  # the condition, and the face of its d6 less one


class Watcher(Protocol):
    def watch(self, turn: Turn) -> None: ...


class Herd:
    def __init__(
        self,
        worlds: Worlds,
        moves: MoveTables,
        conditions: ConditionTable,
        bases: Array,
        builds: Array,
        seed: list[int],
    ) -> None:
        """`bases` has the modifiers of each build, and `builds` the build of each game."""
        self._worlds, self._moves, self._conditions = worlds, moves, conditions
        self._random = np.random.SFC64(seed)
        size, dog, bases = len(builds), worlds.atlas.dog, pack_levels(bases - LOWEST).take(builds)
        # By game.
        self.builds = builds
        self.held = np.full(size, harm.held_bits(dog.conditions), np.uint16)
        self.removed = np.zeros(size, np.uint64)
        self.ends = np.full(size, STUCK, np.uint32)
        self.unworn = bases.copy()  # the levels with nothing removable on
        # By position among the games still in the arrays.
        self.games = np.arange(size, dtype=np.uint32)
        self.nodes = worlds.begin(size)
        self.marks = np.full(size, dog.marks, np.uint8)
        self.levels = bases.copy()
        for condition in dog.conditions:
            shift, level = SKILLS.index(condition.skill) * NIBBLE, np.uint32(condition.modifier - LOWEST)
            self.levels = _lowered(self.levels, np.uint32(shift), level)
            self.unworn = _lowered(self.unworn, np.uint32(shift), level) if condition.permanent else self.unworn
        if dog.defeated:
            self.nodes[:] = resting(DEFEATED)
        self.lengths = Counter[int]()
        self.longest = 0  # a game that lasted as long as any

    def play(self, bot: Bot, max_turns: int, watcher: Watcher | None = None) -> None:
        first_live, left = np.uint32(self._worlds.rests << COUNT_BITS), len(self.games)
        before = np.ones(left, bool)
        for turn in range(max_turns + 1):
            playing = self.nodes >= first_live
            still = int(np.count_nonzero(playing)) if turn < max_turns else 0
            if still < left:
                self.lengths[turn], left = left - still, still
            if not still:
                self.longest = int(self.games[before.argmax()])
                self._clear_away(playing)
                return
            if still < len(playing) * (1 - _CROWDED):
                self._clear_away(playing)
                playing = np.ones(still, bool)
            before = playing
            self._step(bot, watcher)

    def _clear_away(self, playing: Array) -> None:
        over, kept = np.flatnonzero(~playing), np.flatnonzero(playing)
        self.ends[self.games.take(over)] = self.nodes.take(over) >> COUNT_BITS
        self.games, self.nodes = self.games.take(kept), self.nodes.take(kept)
        self.marks, self.levels = self.marks.take(kept), self.levels.take(kept)

    def _draw(self, count: int) -> Array:
        raw: Array = self._random.random_raw((count + 1) // 2)
        return raw.view(np.uint32)[:count]

    def _step(self, bot: Bot, watcher: Watcher | None) -> None:
        # In place where it can be: this is the inner loop, and fewer arrays stay in the processor's cache.
        worlds, options = self._worlds, self._draw(len(self.nodes))
        throws = options // _THROW
        options -= throws * _THROW
        options >>= _SPARE_SHIFT
        options *= self.nodes & COUNT
        options //= _SPARE
        options += self.nodes >> COUNT_BITS
        worlds.settle(options, self.games)
        bot.choose(self, options)
        rolls, pips = worlds.rolls.take(options), _pips(throws)
        entries = self.levels >> (rolls & SHIFT)
        entries &= _LEVEL
        entries += pips
        entries += rolls >> TABLE_SHIFT
        kinds = int(np.bitwise_or.reduce(rolls))
        second_pips = self._roll_again(options, rolls, entries) if kinds & DOUBLE else None
        results = self._moves.results.data.take(entries)
        slots, marks = results & SLOT, results >> MARKS_SHIFT
        if kinds & REMOVAL:
            self._remove(options, np.flatnonzero((rolls & REMOVAL != 0) & (slots == SUCCESS)))
        self.marks += marks
        third = np.flatnonzero(self.marks >= MARKS_PER_CONDITION)
        afflictions = self._afflict(options, slots, third) if len(third) else None
        if watcher:
            watcher.watch(
                Turn(self.games, worlds.rows.data.take(options), slots, marks, pips, second_pips, afflictions)
            )
        self.nodes = worlds.advance(options, slots, self.games)

    def _roll_again(self, options: Array, rolls: Array, entries: Array) -> tuple[Array, Array]:
        at = np.flatnonzero(rolls & DOUBLE != 0)
        shifts = self._moves.second_shifts.data.take(self._worlds.rows.data.take(options.take(at)))
        pips = _pips(self._draw(len(at)) // _THROW)
        entries[at] += ((self.levels.take(at) >> shifts & _LEVEL) + pips) * TOTALS
        return at, pips

    def _remove(self, options: Array, at: Array) -> None:
        games, cured = self.games.take(at), self._moves.cures.data.take(self._worlds.rows.data.take(options.take(at)))
        skills = np.bitwise_count(cured - 1).astype(np.uint32)
        self.held[games] &= ~cured
        self.removed[games] += np.uint64(1) << skills * REMOVED_BITS
        mask = _LEVEL << skills * NIBBLE
        self.levels[at] = self.levels.take(at) & ~mask | self.unworn.take(games) & mask

    def _afflict(self, options: Array, slots: Array, at: Array) -> tuple[Array, Array, Array]:
        games, left = self.games.take(at).astype(np.intp), self.marks.take(at) - np.uint8(MARKS_PER_CONDITION)
        self.marks[at] = left
        rows = self._worlds.rows.data.take(options.take(at))
        skills = self._moves.blamed.data.take((rows * FAILURES.stop + slots.take(at)) * 2 + left)
        drawn = self._draw(len(at)) // _AFFLICTION
        faces, held = drawn // PICKS, self.held.take(games)
        conditions = self._conditions.draw(held, skills, drawn - faces * PICKS)
        held |= np.uint16(1) << conditions
        self.held[games] = held
        lasting = conditions >= len(SKILLS)
        shifts = (conditions - lasting * np.uint8(len(SKILLS))) * np.uint32(NIBBLE)
        levels = self._conditions.levels.take(faces)
        self.levels[at] = _lowered(self.levels.take(at), shifts, levels)
        if self._worlds.atlas.facts.curable:
            self.unworn[games] = _lowered(self.unworn.take(games), shifts, np.where(lasting, levels, _LEVEL))
        slots[at] = np.maximum(conditions + FIRST_CONDITION, (held >= LASTING) * np.uint8(DEFEAT))
        return at, conditions, faces


def _pips(throws: Array) -> Array:
    """The sum of the two dice, less two."""
    small = throws.astype(np.uint8)
    return small - small // 6 * 5


def _lowered(levels: Array, shifts: Array | np.uint32, to: Array | np.uint32) -> Array:
    now = levels >> shifts & _LEVEL
    return levels - (now - np.minimum(now, to) << shifts)
