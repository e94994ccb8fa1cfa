"""Choosing between a planner's options, for many puppies at once: the one that adds least to the price of winning."""

from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array, Cache, Column, mixed, ragged
from storyrunner.puppy.analysis.playtest.fast.herd import Herd
from storyrunner.puppy.analysis.playtest.fast.moves import NIBBLE
from storyrunner.puppy.analysis.playtest.fast.worlds import COUNT, COUNT_BITS
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas
from storyrunner.puppy.analysis.playtest.model.harm import FAILURES, LEVELS, SUCCESS, WORN
from storyrunner.puppy.analysis.playtest.planning.outlook import LOST, Outlooks
from storyrunner.puppy.analysis.playtest.planning.prices import MARK
from storyrunner.puppy.tables import MARKS_PER_CONDITION, SKILLS, Check

# A row for each option. It has its move's number; whether it is an errand; the slot that must lower the price, or
# ALWAYS or NEVER; and outlooks: here, after each slot of the dice, and after a removable and a permanent condition.
Thoughts = tuple[tuple[int, ...], ...]
ALWAYS, NEVER = -1, -2
_MOVE, _ERRAND, _TEST, _HERE, _AFTER = 0, 1, 2, slice(3, 5), slice(5, None)
_ROLLED, _SKILLS = FAILURES.stop, len(SKILLS)
_WIDTH = _AFTER.start + 2 * (_ROLLED + 2)
_URGE = 2.0**24  # outweighs any price
# Of the harm that a condition does on average, the part that a player who picks which skill to risk still suffers.
_UNAVOIDED = 0.5
_AT_ONCE = 4096  # puppies, so that the arrays stay in the processor's cache


class Puppies(NamedTuple):
    builds: Array
    levels: Array
    held: Array
    marks: Array

    def take(self, at: Array) -> "Puppies":
        return Puppies(*(values.take(at) for values in self))


class Judge:
    def __init__(self, atlas: Atlas, outlooks: Outlooks, bases: Array, stubborn: bool) -> None:
        self._atlas, self._outlooks, self._stubborn = atlas, outlooks, stubborn
        self._born_best = bases.argmax(axis=1)
        self._chances = harm.condition_chances(atlas.story.rules).astype(np.float32).reshape(-1, _SKILLS, _SKILLS)
        self._decisions, self._noted = Cache(), 0
        self._checks: dict[Check, int] = {}
        self._odds = Column(np.float32, _ROLLED)
        # By option, and by move.
        self._weighed, self._thoughts = Column(bool), Column(np.int32, _WIDTH)
        self._marks, self._skills = Column(np.uint8, _ROLLED), Column(np.uint8, 2)
        self._tables, self._cures, self._rolled = Column(np.int32), Column(np.uint16), Column(bool)

    def note(self, first: int, count: int, thoughts: Thoughts | None) -> None:
        if first < self._noted:  # the nodes have been forgotten, and their numbers are being used again
            self._decisions = Cache()
        self._noted = end = first + count
        self._weighed.reserve(end)
        self._weighed.data[first:end] = thoughts is not None
        if thoughts:
            self._thoughts.reserve(end)
            self._thoughts.data[first:end] = thoughts

    def choose(self, herd: Herd, options: Array) -> None:
        at = np.flatnonzero(self._weighed.data.take(options, mode="clip") & (herd.nodes & COUNT > 1))
        if not len(at):
            return
        self._learn_moves()
        nodes, games = herd.nodes.take(at), herd.games.take(at).astype(np.intp)
        puppies = Puppies(herd.builds.take(games), herd.levels.take(at), herd.held.take(games), herd.marks.take(at))
        keys = ((puppies.builds << 24 | puppies.levels) << 12 | puppies.held) << 2 | puppies.marks

        def decide(new: Array) -> Array:
            parts = (new[first : first + _AT_ONCE] for first in range(0, len(new), _AT_ONCE))
            return np.concatenate([self._decide(nodes.take(part), puppies.take(part)) for part in parts])

        options[at] = self._decisions.get(mixed(mixed(keys.astype(np.uint64)) ^ nodes), decide)

    def _learn_moves(self) -> None:
        for move in self._atlas.moves[self._tables.size :]:
            if move.check not in self._checks:
                odds = harm.odds(move.check, self._atlas.story.rules)
                self._checks[move.check] = self._odds.extend(odds.reshape(-1, _ROLLED))
            self._tables.append(self._checks[move.check])
            self._marks.append([len(move.marked(slot)) for slot in range(_ROLLED)])
            self._skills.append(harm.skill_numbers(move.check))
            self._cures.append(move.cures)
            self._rolled.append(bool(move.check and move.obstacle))

    def _decide(self, nodes: Array, puppies: Puppies) -> Array:
        counts, firsts = (nodes & COUNT).astype(np.intp), (nodes >> COUNT_BITS).astype(np.intp)
        options, whose, starts = ragged(firsts, counts)
        now, losses = self._stakes(self._thoughts.data.take(firsts, axis=0)[:, _HERE], puppies)
        thoughts = self._thoughts.data.take(options, axis=0)
        scores = self._scores(thoughts, puppies.take(whose), now.take(whose), losses.take(whose, axis=0))
        best = np.flatnonzero(scores == np.minimum.reduceat(scores, starts).take(whose))
        return options.take(best.take(np.searchsorted(best, starts)))

    def _price(self, outlooks: Array, builds: Array, held: Array) -> Array:
        """The last axis of `outlooks` has the two rows of each."""
        table = self._outlooks.table.data
        profiles = self._outlooks.profiles.numbers.take(builds * (WORN + 1) + ((held | held >> _SKILLS) & WORN))
        rows = outlooks.astype(np.intp) * table.shape[1]
        return table.take(rows[..., 0] + profiles) + table.take(rows[..., 1] + profiles)

    def _stakes(self, here: Array, puppies: Puppies) -> tuple[Array, Array]:
        """The price of winning now, and what a third mark on each skill would add to it."""
        builds, _, held, _ = puppies
        now = self._price(here, builds, held)
        hurt = self._price(here[:, None], builds[:, None], held[:, None] | 1 << np.arange(_SKILLS)) - now[:, None]
        chances = self._chances.take((held >> _SKILLS) * 2 + (held & WORN != 0), axis=0)
        return now, np.einsum("nfs,ns->nf", chances, hurt.astype(np.float32))

    def _scores(self, thoughts: Array, puppies: Puppies, now: Array, losses: Array) -> Array:
        builds, levels, held, marks = puppies
        moves, outlooks = thoughts[:, _MOVE].astype(np.intp), thoughts[:, _AFTER].reshape(len(now), -1, 2)
        skills, gained = self._skills.data.take(moves, axis=0), self._marks.data.take(moves, axis=0)
        both = levels[:, None] >> skills * np.uint32(NIBBLE) & (1 << NIBBLE) - 1
        odds = self._odds.data.take(self._tables.data.take(moves) + both[:, 0] * LEVELS + both[:, 1], axis=0)
        after = (self._price(outlooks, builds[:, None], held[:, None]) - now[:, None]).astype(np.float32)
        tests, each = thoughts[:, _TEST], np.arange(len(now))
        tested = each, np.maximum(tests, SUCCESS)
        allowed = (tests == ALWAYS) | (tests != NEVER) & (after[tested] < 0) & ((tests == SUCCESS) | (odds[tested] > 0))

        # Every mark bears its share of the next condition. The third pays for the skill that it actually costs.
        losses *= (outlooks[:, -1, 1] != LOST)[:, None]  # where it ends the game, no skill is any more use
        condition = _UNAVOIDED * np.einsum("ns->n", losses) / _SKILLS
        third = np.where(held & WORN != 0, after[:, -1], after[:, -2]) - condition
        first, second = (losses.take(each * _SKILLS + skills[:, n]) + third for n in (0, 1))
        thirds = np.where(marks == MARKS_PER_CONDITION - 1, first, second)[:, None].repeat(_ROLLED, axis=1)
        thirds[:, FAILURES[-1]] = second  # only the second skill failed
        costs = np.where(marks[:, None] + gained >= MARKS_PER_CONDITION, thirds, after[:, :_ROLLED])
        costs += gained * (MARK + condition / MARKS_PER_CONDITION)[:, None]
        cures = self._cures.data.take(moves)
        if len(curing := np.flatnonzero(cures)):
            # Once it is off, the next condition is a removable one again, which is worth three marks if they come.
            healed = self._price(outlooks[curing, SUCCESS], builds[curing], held[curing] & ~cures[curing])
            costs[curing, SUCCESS] = healed - now[curing] - np.minimum(now[curing], MARKS_PER_CONDITION * MARK)

        errand = (thoughts[:, _ERRAND] != 0) & (marks < MARKS_PER_CONDITION - 1)
        scores = np.einsum("ns,ns->n", odds, costs) + _URGE * (2 * ~allowed - 4 * errand)
        if self._stubborn:
            best = self._born_best.take(builds)
            scores -= _URGE * (((skills[:, 0] == best) | (skills[:, 1] == best)) & self._rolled.data.take(moves))
        return scores
