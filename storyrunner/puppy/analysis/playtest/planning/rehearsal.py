"""Filling the library before any counted run, so that a bot's choices do not depend on which runs came before.

First comes the best way for each of some sample puppies. Then games are played through with many failures, and
wherever one leaves every known way, a new one is searched for.
"""

from random import Random

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move, Place, Spot
from storyrunner.puppy.analysis.playtest.model.harm import FIRST_CONDITION, LASTING, LOWEST, SUCCESS, WORN
from storyrunner.puppy.analysis.playtest.planning.errands import Errands
from storyrunner.puppy.analysis.playtest.planning.prices import LOSS, Hurdles, middling_level
from storyrunner.puppy.analysis.playtest.planning.reasons import Reasons
from storyrunner.puppy.analysis.playtest.planning.routes import Routes
from storyrunner.puppy.analysis.playtest.planning.search import Found, Search
from storyrunner.puppy.tables import MODIFIERS, SKILLS, RuleOptions

# Limits are counts of work, never seconds, so that every machine makes the same plans.
_SMALL_STORY = 2500  # worlds that are searched whole
_WIDTHS = (1, 8, 64)
_FIRST_SEARCH = 150_000
_LATER_SEARCH = 10_000
_SLACK = 60
_FIRST_EFFORT, _EFFORT = 50_000, 100_000
_STEPS = 100_000
_QUIET_GAMES = 120  # in a row with nothing new to learn
_LONGEST_GAME = 400
_MOST_WAYPOINTS = 1500  # from each of the two stages
_UNLIMITED = 10**9


class Rehearsal:
    def __init__(self, atlas: Atlas, bases: Array) -> None:
        self._atlas, self.reasons = atlas, Reasons(atlas)
        self._samples = _sample_puppies(bases, atlas.story.rules)
        self.routes = Routes(atlas, self.reasons, self._samples)
        self.errands = Errands(atlas, self.reasons)
        self._search = Search(atlas, self.reasons, self.routes.hurdles, self.routes.prices)
        self._random = Random(0)
        self._hopeless: set[Spot] = set()
        self._doomed: set[tuple[Move, int]] = set()
        self._small = True
        self._plan_from_start()
        self._play_through()
        if self._doomed and self.routes.matching(*atlas.start):
            self.routes.hurdles = Hurdles(atlas, self.reasons, frozenset(self._doomed))
            self._search = Search(atlas, self.reasons, self.routes.hurdles, self.routes.prices)
            self._plan_from_start()
            self._play_through()

    def _plan_from_start(self) -> None:
        effort, waypoints = self._search.effort + _FIRST_EFFORT, len(self.routes.waypoints) + _MOST_WAYPOINTS
        for puppy in range(len(self._samples)):
            if self._search.effort > effort or len(self.routes.waypoints) > waypoints:
                return
            found = self._find(self._atlas.start, puppy, afresh=True)
            if found.legs is None:
                self._hopeless.add(self._atlas.start)
                return
            self.routes.add(found.legs, found.end, puppy)

    def _find(self, start: Spot, puppy: int, afresh: bool) -> Found:
        def known(place: Place, bits: int) -> int | None:
            matching = () if afresh else self.routes.matching(place, bits)
            return min((int(waypoint.estimate[puppy]) for waypoint in matching), default=None)

        limit, slack = (_FIRST_SEARCH, _UNLIMITED) if afresh else (_LATER_SEARCH, _SLACK)
        first = None
        for failing in (False, True):
            if self._small:
                found = self._search.run(start, puppy, known, _UNLIMITED, _SMALL_STORY, _UNLIMITED, failing)
                self._small = found.whole or failing
            for width in _WIDTHS if afresh else _WIDTHS[:2]:
                if (self._small or width > _WIDTHS[0]) and (found.whole or found.legs is not None):
                    break
                found = self._search.run(start, puppy, known, width, limit, slack, failing)
            if found.legs is not None and (found.dearest < LOSS or not self._small):
                break
            first = first or found
        return first if first and found.legs is None else found

    def _play_through(self) -> None:
        self._steps, self._effort = 0, self._search.effort + _EFFORT
        most, quiet = len(self.routes.waypoints) + _MOST_WAYPOINTS, 0
        while quiet < _QUIET_GAMES and self._steps < _STEPS and len(self.routes.waypoints) < most:
            before = len(self.routes.waypoints)
            self._play_one(self._random.randrange(len(self._samples)), self._random.uniform(0.1, 0.6))
            quiet = quiet + 1 if len(self.routes.waypoints) == before else 0

    def _play_one(self, puppy: int, failing: float) -> None:
        atlas, (place, bits) = self._atlas, self._atlas.start
        held, blamed = harm.held_bits(atlas.dog.conditions), None
        for _ in range(_LONGEST_GAME):
            menu = atlas.menu(place, bits)
            if not place.ending and not (menu and place.complication) and not self._has_way(place, bits, puppy):
                if blamed:
                    self._doomed.add(blamed)
                if atlas.start not in self._hopeless:
                    return
            if not menu or held >= LASTING:
                return
            self._steps += 1
            move, slot = self._choose(place, bits, menu, puppy), SUCCESS
            if move.failures and self._random.random() < failing:
                slot = self._random.choice(move.failures)
                if slot not in move.final and self._random.random() < 1 / 3:
                    number = self._random.choice(harm.brought(held, SKILLS.index(move.check[0][0]), atlas.story.rules))
                    held, slot = held | 1 << number, FIRST_CONDITION + number
            if slot == SUCCESS:
                held &= ~move.cures
            after = atlas.effect(move, slot).on(bits)
            if not place.complication:
                blamed = None
            if SUCCESS < slot < FIRST_CONDITION and (after[0].room != place.room or after[1] != bits):
                blamed = move, slot
            place, bits = after

    def _has_way(self, place: Place, bits: int, puppy: int) -> bool:
        if self.routes.matching(place, bits):
            return True
        if (place, bits) in self._hopeless:
            return False
        if self._search.effort > self._effort:
            self._steps = _STEPS
            return True  # unknown, so no failure is to be blamed
        found = self._find((place, bits), puppy, afresh=False)
        if found.legs is None:
            self._hopeless.add((place, bits))
            return False
        self.routes.add(found.legs, found.end, puppy)
        return True

    def _choose(self, place: Place, bits: int, menu: tuple[Move, ...], puppy: int) -> Move:
        """Roughly as a careful bot would, and now and then otherwise."""
        rng = self._random
        if windfall := self.reasons.windfall(menu, bits):
            return windfall
        self.errands.look_around(place, bits)
        if (errand := self.errands.nearest(place, bits, menu)) and (not bits & WORN or rng.random() < 0.8):
            return errand[0]
        matching = self.routes.matching(place, bits)
        if not matching:
            return rng.choice(menu)
        puppy = puppy if rng.random() < 0.8 else rng.randrange(len(self._samples))
        waypoint = min(matching, key=lambda waypoint: waypoint.estimate[puppy])
        step = min(waypoint.steps, key=lambda step: step.onward.estimate[puppy] + rng.random())
        step = step if rng.random() < 0.5 else rng.choice(list(waypoint.steps))
        return rng.choice([move for move in step.moves if move in menu] or menu)


def _sample_puppies(bases: Array, rules: RuleOptions) -> Array:
    """Twelve builds in which every skill has every rank, and puppies that have come to harm."""
    ranks = np.array(MODIFIERS) - LOWEST
    spread = [np.roll(order, turn) for order in (ranks, ranks[[0, 3, 5, 1, 4, 2]]) for turn in range(len(SKILLS))]
    own = [bases[0] - LOWEST] if len(bases) == 1 else spread[: len(SKILLS)]
    hurt = [np.where(levels >= ranks[worst], middling_level(rules), levels) for levels in own for worst in (0, 2)]
    samples = (*own, *spread, *hurt[:: 1 if len(bases) == 1 else 3])
    return np.array(list(dict.fromkeys(map(tuple, samples))))
