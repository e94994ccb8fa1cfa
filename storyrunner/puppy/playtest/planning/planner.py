"""The two bots that head for a win."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.playtest.fast.arrays import Array, Cache, Column, mixed
from storyrunner.puppy.playtest.fast.herd import Herd
from storyrunner.puppy.playtest.fast.moves import NIBBLE
from storyrunner.puppy.playtest.fast.worlds import COUNT, COUNT_BITS
from storyrunner.puppy.playtest.model import harm
from storyrunner.puppy.playtest.model.atlas import Atlas, Effect, Move, Place
from storyrunner.puppy.playtest.model.facts import union
from storyrunner.puppy.playtest.model.harm import FAILURES, FIRST_CONDITION, LEVELS, SUCCESS, WORN
from storyrunner.puppy.playtest.planning.outlook import LOST, Outlook, Outlooks
from storyrunner.puppy.playtest.planning.prices import MARK
from storyrunner.puppy.rules import MARKS_PER_CONDITION, SKILLS, Check

_ROLLED = FAILURES.stop
_SKILLS = len(SKILLS)
_ALWAYS, _NEVER = -1, -2  # in place of the slot that must lower the price
_URGE = np.float32(2**22)  # outweighs any price
_SACRIFICE = 0.5
_FEAR = 1.0
_MOST_KEPT = 100_000


class Prospect(NamedTuple):
    """What a planner makes of one move."""

    outlooks: tuple[Outlook, ...]  # after each slot of the dice, then after a removable and a permanent condition
    test: int  # the slot that must lead nearer to a win
    errand: bool


class Thoughts(NamedTuple):
    here: Outlook
    prospects: tuple[Prospect, ...]


Options = tuple[tuple[Move, ...], Thoughts | None]


class Planner:
    """`careful`, or with `stubborn` the bot that leans on the skill that its puppy was born best at."""

    def __init__(self, atlas: Atlas, outlooks: Outlooks, bases: Array, stubborn: bool) -> None:
        self._atlas, self._outlooks, self._stubborn = atlas, outlooks, stubborn
        self._best = bases.argmax(axis=1)
        self._chances = harm.condition_chances(atlas.story.rules).astype(np.float32).reshape(-1, _SKILLS, _SKILLS)
        self._checks: dict[Check, int] = {}
        self._odds = Column(np.float32, _ROLLED)
        self._lowers: dict[tuple[Outlook, Outlook], bool] = {}
        self._options: dict[tuple[tuple[Move, ...], int, Move | None], Options] = {}
        self._effects: dict[Move, tuple[list[Effect], int]] = {}
        self._prospects: dict[tuple[Move, int, Outlook], tuple[Outlook, ...]] = {}
        self._decisions, self._noted = Cache(), 0
        # By option.
        self._weighed = Column(bool)
        self._here, self._after = Column(np.int32, 2), Column(np.int32, _ROLLED + 2, 2)
        self._marks, self._skills = Column(np.uint8, _ROLLED), Column(np.uint8, 2)
        self._tables, self._tests, self._cures = Column(np.int32), Column(np.int8), Column(np.uint16)
        self._errands, self._checked = Column(bool), Column(bool)

    def sees(self, place: Place) -> int:
        return self._outlooks.sees(place)

    def options(self, place: Place, bits: int) -> tuple[tuple[Move, ...], Hashable]:
        """With no thoughts, it picks among them at random."""
        menu, outlooks = self._atlas.menu(place, bits), self._outlooks
        reasons = outlooks.reasons
        if windfall := reasons.windfall(menu, bits):
            return (windfall,), None
        errand, removal = (not self._stubborn and outlooks.errands.nearest(place, bits, menu)) or (None, False)
        if errand and not removal:
            return (errand,), None
        menu = tuple([move for move in menu if reasons.may_help(move)]) or menu
        key = menu, bits & outlooks.sees(place), errand
        if key not in self._options:
            if len(self._options) > _MOST_KEPT:
                self._options.clear()
                self._prospects.clear()
            self._options[key] = self._weigh_up(place, *key)
        return self._options[key]

    def _weigh_up(self, place: Place, menu: tuple[Move, ...], bits: int, errand: Move | None) -> Options:
        here = self._outlooks.of(place, bits)
        if here is None and not (errand or place.complication):
            return menu, None
        tests = {move: self._test(move, bits, here) for move in menu}
        moves = tuple(move for move in menu if tests[move] != _NEVER or move is errand)
        if len(moves) < 2:
            return moves or menu, None
        here = here or Outlook(LOST)
        prospects = (Prospect(self._sequels(move, bits, here), tests[move], move is errand) for move in moves)
        return moves, Thoughts(here, tuple(prospects))

    def _test(self, move: Move, bits: int, here: Outlook | None) -> int:
        """A planner never dithers: whatever it does for its own sake must bring a win nearer."""
        outlooks = self._outlooks
        place, after = self._atlas.effect(move).on(bits)
        in_trouble = move.place.complication and not outlooks.planned(move.place, bits)
        if move.cures and not self._stubborn:
            return _ALWAYS
        if in_trouble and move.obstacle and (move.check or not place.complication):
            return _ALWAYS
        if here is None:
            return _NEVER
        if (in_trouble or outlooks.planned(place, after)) and self._may_lower(here, outlooks.of(place, after)):
            return SUCCESS
        slot = outlooks.routes.planned_failures.get(move)
        if slot and self._may_lower(here, outlooks.of(*self._atlas.effect(move, slot).on(bits))):
            return slot
        return _NEVER

    def _may_lower(self, here: Outlook, there: Outlook | None) -> bool:
        if there is None or there == here:
            return False
        if (here, there) not in self._lowers:
            self._lowers[here, there] = bool((self._outlooks.price(there) < self._outlooks.price(here)).any())
        return self._lowers[here, there]

    def _sequels(self, move: Move, bits: int, here: Outlook) -> tuple[Outlook, ...]:
        if move not in self._effects:
            third = FIRST_CONDITION + harm.skill_numbers(move.check)[0]
            possible = (SUCCESS, *move.failures, third, third + _SKILLS) if move.check else (SUCCESS,)
            slots = (slot if slot in possible else SUCCESS for slot in (*range(_ROLLED), third, third + _SKILLS))
            effects = [self._atlas.effect(move, slot) for slot in slots]
            self._effects[move] = effects, union(self._outlooks.reads(effect.place) for effect in effects)
        effects, reads = self._effects[move]
        key = move, bits & reads, here
        if key not in self._prospects:
            found = {effect: self._outlooks.of(*effect.on(bits)) for effect in set(effects)}
            self._prospects[key] = tuple([found[effect] or Outlook(here.way, LOST) for effect in effects])
        return self._prospects[key]

    def note(self, first: int, moves: tuple[Move, ...], thoughts: Hashable) -> None:
        if first < self._noted:  # the nodes have been forgotten, and their numbers are being used again
            self._decisions = Cache()
        self._noted = end = first + len(moves)
        self._weighed.reserve(end)
        self._weighed.data[first:end] = thoughts is not None
        if not isinstance(thoughts, Thoughts):
            return
        marks = [
            [0 if slot in move.final else len(harm.failed_skills(move.check, slot)) for slot in range(_ROLLED)]
            for move in moves
        ]
        for column, rows in (
            (self._here, thoughts.here),
            (self._after, [prospect.outlooks for prospect in thoughts.prospects]),
            (self._tests, [prospect.test for prospect in thoughts.prospects]),
            (self._errands, [prospect.errand for prospect in thoughts.prospects]),
            (self._marks, marks),
            (self._skills, [harm.skill_numbers(move.check) for move in moves]),
            (self._tables, [self._table(move.check) for move in moves]),
            (self._cures, [move.cures for move in moves]),
            (self._checked, [bool(move.check and move.obstacle) for move in moves]),
        ):
            column.reserve(end)
            column.data[first:end] = rows

    def _table(self, check: Check) -> int:
        if check not in self._checks:
            self._checks[check] = self._odds.extend(harm.odds(check, self._atlas.story.rules).reshape(-1, _ROLLED))
        return self._checks[check]

    def choose(self, herd: Herd, options: Array) -> None:
        at = np.flatnonzero(self._weighed.data.take(options, mode="clip"))
        if not len(at):
            return
        nodes, levels, marks, games = (values.take(at) for values in (herd.nodes, herd.levels, herd.marks, herd.games))
        held, builds = herd.held.take(games), herd.builds.take(games)
        dogs = (levels.astype(np.uint64) << 12 | held) << 2 | marks
        keys = mixed(mixed(dogs << 16 | builds.astype(np.uint64)) ^ nodes)
        options[at] = self._decisions.get(
            keys, lambda at: self._decide(nodes[at], builds[at], levels[at], held[at], marks[at])
        )

    def _decide(self, nodes: Array, builds: Array, levels: Array, held: Array, marks: Array) -> Array:
        counts = (nodes & COUNT).astype(np.intp)
        starts = np.cumsum(counts) - counts
        of = np.repeat(np.arange(len(nodes)), counts)
        firsts = (nodes >> COUNT_BITS).astype(np.intp)
        options = (firsts - starts).take(of) + np.arange(len(of))
        scores = self._scores(options, of, firsts, builds.astype(np.intp), levels, held, marks)
        best = np.flatnonzero(scores == np.minimum.reduceat(scores, starts).take(of))
        return options.take(best.take(np.searchsorted(best, starts)))

    def _scores(
        self, options: Array, of: Array, firsts: Array, builds: Array, levels: Array, held: Array, marks: Array
    ) -> Array:
        """How much each option is expected to add to the price of winning. `of` says whose option each is."""
        table, numbers = self._outlooks.table.data, self._outlooks.profiles.numbers
        width = table.shape[1]

        def profile(builds: Array, lowered: Array) -> Array:
            return numbers.take(builds * (WORN + 1) + lowered)

        def price(outlooks: Array, profiles: Array) -> Array:
            rows = outlooks.astype(np.intp) * width
            return table.take(rows[..., 0] + profiles) + table.take(rows[..., 1] + profiles)

        # What each puppy stands to lose with each skill.
        here, lowered, wearing = self._here.data.take(firsts, axis=0), (held | held >> _SKILLS) & WORN, held & WORN != 0
        now = price(here, profile(builds, lowered))
        hurt = profile(builds[:, None], lowered[:, None] | 1 << np.arange(_SKILLS))
        losses = (price(here[:, None], hurt) - now[:, None]).astype(np.float32)
        losses = _FEAR * np.einsum("nfs,ns->nf", self._chances.take((held >> _SKILLS) * 2 + wearing, axis=0), losses)
        # A mark that brings no condition yet still bears its share of the next.
        share = _SACRIFICE * losses.mean(axis=1) / MARKS_PER_CONDITION

        builds, levels, held, marks, now, share = (
            values.take(of) for values in (builds, levels, held, marks, now, share)
        )
        skills, cures = self._skills.data.take(options, axis=0), self._cures.data.take(options)
        both = levels[:, None] >> skills * np.uint32(NIBBLE) & 15
        odds = self._odds.data.take(self._tables.data.take(options) + both[:, 0] * LEVELS + both[:, 1], axis=0)
        after = price(self._after.data.take(options, axis=0), profile(builds, lowered.take(of))[:, None]) - now[:, None]
        tests = self._tests.data.take(options)
        tested = np.arange(len(of)), np.maximum(tests, 0)
        allowed = (tests == _ALWAYS) | (tests >= 0) & (after[tested] < 0) & ((tests == 0) | (odds[tested] > 0))
        gained = self._marks.data.take(options, axis=0)
        costs = after[:, :_ROLLED] + gained * (MARK + share)[:, None]
        third = np.where(wearing.take(of), after[:, -1], after[:, -2]) - MARKS_PER_CONDITION * share
        lost = losses.take(of[:, None] * _SKILLS + skills)
        blame = np.where(marks[:, None] == 2, lost[:, [0, 0, 0, 0, 0, 1]], lost[:, 1:])
        costs = np.where(
            marks[:, None] + gained >= MARKS_PER_CONDITION,
            third[:, None] + blame + gained * (MARK + share)[:, None],
            costs,
        )
        if len(curing := np.flatnonzero(cures)):
            left = held[curing] & ~cures[curing]
            healed = price(
                self._after.data[options[curing], SUCCESS], profile(builds[curing], (left | left >> _SKILLS) & WORN)
            )
            costs[curing, SUCCESS] = healed - now[curing] - np.minimum(now[curing], MARKS_PER_CONDITION * MARK)
        scores = (odds * costs).sum(axis=1).astype(np.float64)
        if self._stubborn:
            scores -= _URGE * (
                (skills == self._best.take(builds)[:, None]).any(axis=1) & self._checked.data.take(options)
            )
        scores += 4 * _URGE * ~allowed
        scores -= 8 * _URGE * (self._errands.data.take(options) & (marks < MARKS_PER_CONDITION - 1))
        return scores
