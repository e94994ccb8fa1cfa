"""Random play on a small graph, with a whole step in two look-ups. It is for long runs, and nothing can watch it.

A game is two words. Its *place* has the first of its node's options, at its number of marks, and how many there are.
Its *state* has a modifier for each skill, and above those its permanent conditions and whether it wears another.
"""

from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.bodies import COUNT, WORN_BITS
from storyrunner.puppy.analysis.playtest.checks import LEVELS, PERMANENT_SLOTS, REMOVABLE_SLOTS, THROWS
from storyrunner.puppy.analysis.playtest.games import DEFEATED, UNFINISHED
from storyrunner.puppy.analysis.playtest.graph import Graph
from storyrunner.puppy.tables import MARKS_PER_CONDITION as MARKS
from storyrunner.puppy.tables import RuleOptions

_MOST_OPTIONS = 2_000
_COUNT_BITS, _NIBBLE = 8, 4
_COUNTS, _LEVEL, _SHIFT = (np.uint32((1 << bits) - 1) for bits in (_COUNT_BITS, _NIBBLE, 5))
_HARM = _NIBBLE * COUNT  # where a state's conditions start
_WEARS = 1 << COUNT
_THIRD = np.uint32(1 << 31)  # marks an entry that is no place, but eight times a third mark's number, plus its skill
# 32 random bits give a throw, and what is left of them picks an option. Both are even to a few parts in a million.
_THROW, _DROPPED = 2**32 // len(THROWS) + 1, 7
_PICK = (_THROW >> _DROPPED) + 1
_AFFLICTIONS = bodies.EVEN * 6  # the table of conditions, times the d6 for the modifier
_CROWDED = 0.3  # the share of finished games at which they are cleared away


class Finish(NamedTuple):
    ends: Array  # by game
    held: Array
    lengths: dict[int, int]  # how many games took each number of actions
    tried: Array  # by option


def can_sprint(graph: Graph) -> bool:
    """Whether every option is one check of one skill or none, is open to every puppy, and takes nothing off."""
    options, trials = graph.options, graph.program.trials
    is_plain = (options.rules >= 0) & (options.tested == 0) & ((trials.size < 2) & ~trials.cures).take(options.trials)
    return bool(is_plain.all() and 0 < len(is_plain) <= _MOST_OPTIONS and graph.counts.max() <= _COUNTS)


class Sprint:
    def __init__(self, graph: Graph, rules: RuleOptions) -> None:
        """The first rows of its tables are rests, where finished games stay: one for each ending, and then defeat."""
        options, trials, self._size = graph.options, graph.program.trials, len(graph.options.nodes)
        self._rests, self._ends = graph.ends + 1, np.append(np.arange(graph.ends), [DEFEATED, UNFINISHED])
        rests = np.arange(self._rests) << _COUNT_BITS
        places = (self._rests + np.arange(MARKS)[:, None] * self._size + graph.firsts) << _COUNT_BITS | graph.counts
        places[:, graph.counts == 0], places[:, : graph.ends] = rests[UNFINISHED], rests[:-1]
        self._starts, self._defeat = places[:, graph.start], rests[-1]
        # [marks, option, modifier, throw]
        results, each = trials.throws[0, options.trials], np.arange(self._size)[:, None, None]
        marks = np.arange(MARKS)[:, None, None, None] + trials.marks[options.trials[each], results]
        nexts = places[marks % MARKS, options.targets[each, results]]
        thirds, numbers = np.unique(np.broadcast_to(each * 8 + results, marks.shape)[marks >= MARKS], False, True)
        which, result = np.divmod(thirds, 8)
        nexts[marks >= MARKS] = numbers * 8 + trials.first.take(options.trials.take(which)).take(numbers) + int(_THIRD)
        self._nexts = np.append(rests.repeat(nexts[0, 0].size), nexts).astype(np.uint32)
        shifts = np.append(0 * rests, np.tile(trials.first.take(options.trials) * _NIBBLE, MARKS))
        self._rolls = (np.arange(len(shifts)) * LEVELS << 5 | shifts).astype(np.uint32)
        slots = result[:, None] + [REMOVABLE_SLOTS, PERMANENT_SLOTS]
        after = np.pad(places[0, options.targets[which[:, None], slots]], ((0, 0), (0, 1)), constant_values=rests[-1])
        self._after_third, self._conditions = after.astype(np.uint32), _conditions(rules)

    def play(self, born: Array, builds: Array, marks: int, most: int, rng: np.random.Generator) -> Finish:
        """Each game's puppy has the body `born[build]`."""
        bits, count, held = np.random.SFC64(rng.integers(2**63)), len(builds), bodies.held(born)
        harm = held >> COUNT | (held & WORN_BITS > 0) * _WEARS
        states = (bodies.modifiers(born) @ (1 << _NIBBLE * np.arange(COUNT)) | harm << _HARM).astype(np.uint32)
        places = np.where(harm & WORN_BITS == WORN_BITS, self._defeat, self._starts[marks]).astype(np.uint32)
        games, places, states = np.arange(count), places.take(builds), states.take(builds)
        finish = Finish(np.zeros(count, np.intp), held.astype(np.uint16).take(builds), {}, np.zeros(0, bool))
        tried, left = np.zeros(len(self._rolls), bool), count
        for number in range(most + 1):
            playing = places >= np.uint32(self._rests << _COUNT_BITS)
            still = int(np.count_nonzero(playing)) if number < most else 0
            if still < left:
                finish.lengths[number], left = left - still, still
            if still < len(games) * (1 - _CROWDED):
                playing &= number < most
                over, kept = (~playing).nonzero()[0], playing.nonzero()[0]
                finish.ends[games.take(over)] = self._ends.take(places.take(over) >> _COUNT_BITS, mode="clip")
                finish.held[games.take(over)] |= ((states.take(over) >> _HARM & WORN_BITS) << COUNT).astype(np.uint16)
                games, places, states = games.take(kept), places.take(kept), states.take(kept)
            if not still:
                break
            options, places = self._step(places, states, _draw(bits, len(games)))
            if not tried[self._rests :].reshape(MARKS, -1).any(axis=0).all():
                tried[options] = True
            self._afflict(places, states, games, finish.held, bits)
        return finish._replace(tried=np.any(tried[self._rests :].reshape(MARKS, -1), axis=0))

    def _step(self, places: Array, states: Array, options: Array) -> tuple[Array, Array]:
        """From random words, which it overwrites: the options taken, and where they lead."""
        throws = options // _THROW
        options -= throws * _THROW
        options >>= _DROPPED
        options *= places & _COUNTS
        options //= _PICK
        options += places >> _COUNT_BITS
        rolls = self._rolls.take(options)
        entries = states >> (rolls & _SHIFT)
        entries &= _LEVEL
        entries += rolls >> 5
        entries *= len(THROWS)
        entries += throws
        return options, self._nexts.take(entries)

    def _afflict(self, places: Array, states: Array, games: Array, held: Array, bits: np.random.BitGenerator) -> None:
        """`held` is told only of removable conditions, since the states keep the others."""
        at = (places >= _THIRD).nonzero()[0]
        thirds, state = places.take(at) ^ _THIRD, states.take(at)
        harm, throws = state >> _HARM, _draw(bits, len(at)) // (2**32 // _AFFLICTIONS + 1)
        found = self._conditions.take((harm * COUNT + (thirds & 7)) * _AFFLICTIONS + throws).astype(np.uint32)
        skills, lasting = found & 7, harm >> COUNT
        shifts = skills * _NIBBLE
        now = state >> shifts & _LEVEL
        state -= now - np.minimum(now, found >> 3) << shifts
        state |= (lasting << skills | _WEARS) << _HARM
        states[at] = state
        first = (harm < _WEARS).nonzero()[0]
        held[games.take(at.take(first))] |= (1 << skills.take(first)).astype(np.uint16)
        beaten = state >= np.uint32((WORN_BITS | _WEARS) << _HARM)
        places[at] = self._after_third.take((thirds >> 3) * 3 + lasting + beaten)


def _conditions(rules: RuleOptions) -> Array:
    """[conditions, skill that failed, throw of the table, face]: the next one's skill, plus 8 times its level."""
    harm, skills = np.arange(2 * _WEARS)[:, None, None], np.arange(COUNT)[:, None]
    taken = harm & WORN_BITS * (harm >= _WEARS)
    thrown = bodies.THROWN.take(taken[:, 0], axis=0, mode="clip")
    falls = np.where((taken >> skills & 1 > 0) | (rules.conditions != "by_skill"), thrown, skills)
    return (falls[..., None] + 8 * (bodies.lowered_digits(rules) - 1)).astype(np.uint8)


def _draw(bits: np.random.BitGenerator, count: int) -> Array:
    return bits.random_raw((count + 1) // 2).view(np.uint32)[:count]
