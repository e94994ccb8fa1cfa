"""The price of winning from any spot, for every puppy of a playtest."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array, Column
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Place
from storyrunner.puppy.analysis.playtest.model.facts import MUZZLE, closure, union
from storyrunner.puppy.analysis.playtest.planning.prices import LOSS, Hurdle, Prices, Profiles
from storyrunner.puppy.analysis.playtest.planning.rehearsal import Rehearsal
from storyrunner.puppy.analysis.playtest.planning.routes import Waypoint

NOTHING, LOST = 0, 1  # rows of `table`
_CHAINED = 3  # complications looked through
_UNREACHED = 2**30
_MOST_SPOTS = 200_000


class Outlook(NamedTuple):
    """Two rows of the table, to be added."""

    way: int
    trouble: int = NOTHING


class Outlooks:
    def __init__(self, atlas: Atlas, bases: Array) -> None:
        rehearsal = Rehearsal(atlas, bases)
        self._atlas, self.routes, self.reasons = atlas, rehearsal.routes, rehearsal.reasons
        self.errands = rehearsal.errands
        self.profiles = Profiles(bases, atlas.story.rules)
        self.prices = Prices(self.profiles.levels, atlas.story.rules)
        self.table = Column(np.int32, len(self.profiles.levels))
        # Pages that are never written cost nothing, and growing would hold the table twice over.
        self.table.reserve(3 * len(self.routes.waypoints) + 500)
        self.table.size = LOST + len(self.routes.waypoints)
        self.table.data[LOST] = LOSS
        self._price_waypoints()
        self._rows: dict[frozenset[Waypoint] | Hurdle, int] = {}
        self._known: dict[tuple[Place, int], Outlook | None] = {}
        self._reads: dict[Place, int] = {}
        self._sees: dict[Place, int] = {}
        self._in_room = dict.fromkeys(atlas.story.rooms, 0)
        for place, waypoints in self.routes.at.items():
            if waypoints:
                self._in_room[place.room] |= union(mask for mask, _ in waypoints)

    def sees(self, place: Place) -> int:
        """The bits of the waypoints here and one move away."""
        if place not in self._sees:
            first = [place.complication] if place.complication else self._atlas.facts.onward(place.room)
            errands = union(mask for mask, _ in self.errands.at[place])
            self._sees[place] = (self._around(place.room, first, self._atlas.facts.onward) | errands) & place.live
        return self._sees[place]

    def reads(self, place: Place) -> int:
        """The bits that the outlook there depends on."""
        if place not in self._reads:
            mask = union(mask for mask, _ in self.routes.at[place])
            if place.complication:
                mask |= self._atlas.facts.troubles(place.complication)
                mask |= self._around(place.room, [place.complication], self._after_success)
            self._reads[place] = mask
        return self._reads[place]

    def _around(self, room: str, first: list[str], onward: Callable[[str], list[str]]) -> int:
        """Through any complications, as far as the next rooms."""
        facts, story = self._atlas.facts, self._atlas.story
        near = closure([room, *first], lambda id: [] if id in story.rooms else onward(id))
        return MUZZLE | union(facts.obstacle(id) if id in story.obstacles else self._in_room.get(id, 0) for id in near)

    def _after_success(self, id: str) -> list[str]:
        obstacle = self._atlas.story.obstacles.get(id)
        won = (obstacle.success, *(way.success for way in obstacle.approaches.values())) if obstacle else ()
        return [to for outcome in won if outcome for to in (outcome.goto, outcome.obstacle) if to]

    def of(self, place: Place, bits: int) -> Outlook | None:
        """None where no way to win is known."""
        spot = place, bits & self.reads(place)
        if spot not in self._known:
            if len(self._known) > _MOST_SPOTS:
                self._known.clear()
            self._known[spot] = self._outlook(*spot)
        return self._known[spot]

    def price(self, outlook: Outlook) -> Array:
        price: Array = self.table.data[outlook.way]
        return price + self.table.data[outlook.trouble] if outlook.trouble else price

    def _outlook(self, place: Place, bits: int) -> Outlook | None:
        if matching := self.routes.matching(place, bits):
            return Outlook(self._cheapest(matching))
        if not place.complication or not (beyond := self._beyond(place, bits, _CHAINED)):
            return None
        hurdle = self.routes.hurdles.trouble(place, bits)
        if hurdle not in self._rows:
            self._rows[hurdle] = self.table.append(self.prices.of(hurdle))
        return Outlook(self._cheapest(beyond), self._rows[hurdle])

    def _beyond(self, place: Place, bits: int, depth: int) -> list[Waypoint]:
        """The waypoints that getting clear of a complication can lead to."""
        found = []
        for after in {self._atlas.effect(move).on(bits) for move in self._atlas.menu(place, bits) if move.obstacle}:
            matching = self.routes.matching(*after)
            found += matching or (self._beyond(*after, depth - 1) if depth and after[0].complication else [])
        return found

    def _cheapest(self, waypoints: list[Waypoint]) -> int:
        key = frozenset(waypoints)
        if key not in self._rows:
            rows = [_row(waypoint) for waypoint in key]
            prices = self.table.data[rows]
            least = prices.min(axis=0)
            alone = np.flatnonzero((prices == least).all(axis=1))
            self._rows[key] = rows[alone[0]] if len(alone) else self.table.append(least)
        return self._rows[key]

    def _price_waypoints(self) -> None:
        table, waypoints = self.table.data, self.routes.waypoints[1:]
        table[LOST + 1 : self.table.size] = _UNREACHED
        stale = set(self.routes.waypoints)
        while stale:
            changed = set()
            for waypoint in waypoints:
                row = table[_row(waypoint)]
                for step, bits in waypoint.steps.items():
                    if step.onward in stale or step.onward in changed:
                        price = self.routes.price(step, bits, self.prices) + table[_row(step.onward)]
                        if (price < row).any():
                            np.minimum(row, price, out=row)
                            changed.add(waypoint)
            stale = changed


def _row(waypoint: Waypoint) -> int:
    return waypoint.number and waypoint.number + LOST
