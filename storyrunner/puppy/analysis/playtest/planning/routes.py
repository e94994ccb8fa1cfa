"""A library of ways to win, each worked backwards into waypoints that hold for whole families of worlds.

A waypoint says: at this place, with these few facts as they are, such a move leads on to another waypoint. So a bot
that matches one can always get to a cheaper one, and never goes round in circles.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move, Place, Spot
from storyrunner.puppy.analysis.playtest.model.facts import MUZZLE
from storyrunner.puppy.analysis.playtest.model.harm import SUCCESS
from storyrunner.puppy.analysis.playtest.planning.prices import FAILING_ON_PURPOSE, Hurdles, Prices
from storyrunner.puppy.analysis.playtest.planning.reasons import Reasons
from storyrunner.puppy.analysis.playtest.planning.search import Leg


class Step(NamedTuple):
    moves: tuple[Move, ...]  # any of them will do
    slot: int
    onward: "Waypoint"


@dataclass(slots=True, eq=False)
class Waypoint:
    number: int
    place: Place
    mask: int
    value: int
    estimate: Array  # its price for each of the sample puppies
    steps: dict[Step, int] = field(default_factory=dict)  # with the bits of the world in which each was found

    def fits(self, place: Place, bits: int) -> bool:
        return place is self.place and bits & self.mask == self.value


class Routes:
    def __init__(self, atlas: Atlas, reasons: Reasons, samples: Array) -> None:
        self._atlas, self._reasons = atlas, reasons
        self.hurdles = Hurdles(atlas, reasons)
        self.prices = Prices(samples, atlas.story.rules)
        self.win = Waypoint(0, atlas.start[0], 0, 0, np.zeros(len(samples), np.int32))
        self.waypoints = [self.win]
        self.at: dict[Place, dict[tuple[int, int], Waypoint]] = defaultdict(dict)
        self.planned_failures: dict[Move, int] = {}

    def matching(self, place: Place, bits: int) -> list[Waypoint]:
        if place.won:
            return [self.win]
        return [waypoint for (mask, value), waypoint in self.at[place].items() if bits & mask == value]

    def add(self, legs: Sequence[Leg], end: Spot, puppy: int) -> None:
        """Once as it was found, and once for a puppy that lacks all that only made it easier."""
        last = min(self.matching(*end), key=lambda waypoint: waypoint.estimate[puppy])
        visits = defaultdict(list)
        for number, (_, move, _) in enumerate(legs):
            visits[move.place].append(number)
        for plainest in (False, True):
            waypoint, left = last, len(legs)
            while left:
                # A stretch that changes nothing which the rest depends on is left out.
                earlier = () if waypoint is self.win else visits[waypoint.place]
                left = next((n for n in earlier if n < left and waypoint.fits(waypoint.place, legs[n][0])), left)
                if left:
                    left -= 1
                    waypoint = self._before(legs[left], waypoint, plainest)

    def price(self, step: Step, bits: int, prices: Prices) -> Array:
        price = prices.of(self.hurdles.step(step.moves, bits))
        return price if step.slot == SUCCESS else np.full_like(price, FAILING_ON_PURPOSE)

    def _before(self, leg: Leg, onward: Waypoint, plainest: bool) -> Waypoint:
        bits, move, slot = leg
        masks, menu = {move: self._mask(move, slot, bits, onward)}, self._atlas.menu(move.place, bits)
        if move.obstacle and slot == SUCCESS:
            for other in menu:
                after = self._atlas.effect(other).on(bits)
                if other.obstacle == move.obstacle and (after[0].won if onward is self.win else onward.fits(*after)):
                    masks[other] = self._mask(other, slot, bits, onward)
        rivals = (mask for mask in masks.values() if plainest or mask | MUZZLE == masks[move] | MUZZLE)
        mask = min(rivals, key=int.bit_count)
        moves = (other for other in menu if other in masks and not masks[other] & ~mask & ~MUZZLE)
        step = Step(tuple(moves), slot, onward)
        if slot != SUCCESS:
            self.planned_failures[move] = slot
        estimate = self.price(step, bits, self.prices) + onward.estimate
        here = self.at[move.place]
        if (mask, bits & mask) not in here:
            here[mask, bits & mask] = Waypoint(len(self.waypoints), move.place, mask, bits & mask, estimate)
            self.waypoints.append(here[mask, bits & mask])
        waypoint = here[mask, bits & mask]
        waypoint.estimate = np.minimum(waypoint.estimate, estimate)
        waypoint.steps.setdefault(step, bits)
        return waypoint

    def _mask(self, move: Move, slot: int, bits: int, onward: Waypoint) -> int:
        effect = self._atlas.effect(move, slot)
        written = effect.adds | ~effect.keeps
        mask = self._reasons.grounds(move, bits) | onward.mask & ~written
        if move.obstacle and not move.place.complication:
            cleared = self._atlas.facts.bit(move.obstacle)
            # Where clearing it is all that matters, finding it cleared already is no hindrance.
            if effect.place is not move.place or written & onward.mask != cleared:
                mask |= cleared
        return mask
