"""The price of winning from any spot, for every puppy of a playtest."""

from typing import NamedTuple

import numpy as np

from storyrunner.puppy.playtest.fast.arrays import Array, Column
from storyrunner.puppy.playtest.model.atlas import Atlas, Place
from storyrunner.puppy.playtest.model.facts import union
from storyrunner.puppy.playtest.planning.prices import LOSS, Hurdle, Prices, Profiles
from storyrunner.puppy.playtest.planning.rehearsal import Rehearsal
from storyrunner.puppy.playtest.planning.routes import Waypoint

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
        self._prices = Prices(self.profiles.levels, atlas.story.rules)
        self.table = Column(np.int32, len(self.profiles.levels))
        self.table.reserve(LOST + len(self.routes.waypoints))
        self.table.data[LOST] = LOSS
        self._price_waypoints()
        self._rows: dict[frozenset[Waypoint] | Hurdle, int] = {}
        self._known: dict[tuple[Place, int], Outlook | None] = {}
        self._sees: dict[Place, int] = {}
        self._in_room = dict.fromkeys(atlas.story.rooms, 0)
        for place, waypoints in self.routes.at.items():
            if waypoints:
                self._in_room[place.room] |= union(mask for mask, _ in waypoints)

    def sees(self, place: Place) -> int:
        """The bits of the waypoints here and one move away."""
        if place not in self._sees:
            facts, rooms = self._atlas.facts, self._atlas.story.rooms
            near, waiting = {place.room}, [*facts.onward(place.room), place.complication or place.room]
            while waiting:
                if (id := waiting.pop()) not in near:
                    near.add(id)
                    waiting += [] if id in rooms else facts.onward(id)
            mask = union(self._in_room.get(id, 0) | (0 if id in rooms else self._troubles(id)) for id in near)
            self._sees[place] = (mask | union(mask for mask, _ in self.errands.at[place])) & place.live
        return self._sees[place]

    def planned(self, place: Place, bits: int) -> bool:
        return bool(self.routes.matching(place, bits))

    def of(self, place: Place, bits: int) -> Outlook | None:
        """None where no way to win is known."""
        if (place, bits) not in self._known:
            if len(self._known) > _MOST_SPOTS:
                self._known.clear()
            self._known[place, bits] = self._outlook(place, bits)
        return self._known[place, bits]

    def price(self, outlook: Outlook) -> Array:
        price: Array = self.table.data[outlook.way]
        return price + self.table.data[outlook.trouble] if outlook.trouble else price

    def _troubles(self, id: str) -> int:
        return self._atlas.facts.obstacle(id) & self.routes.hurdles.reads if id in self._atlas.story.obstacles else 0

    def _outlook(self, place: Place, bits: int) -> Outlook | None:
        if matching := self.routes.matching(place, bits):
            return Outlook(self._cheapest(matching))
        if not place.complication or not (beyond := self._beyond(place, bits, _CHAINED)):
            return None
        hurdle = self.routes.hurdles.trouble(place, bits)
        if hurdle not in self._rows:
            self._rows[hurdle] = self.table.append(self._prices.of(hurdle))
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
        table[LOST + 1 :] = _UNREACHED
        stale = set(self.routes.waypoints)
        while stale:
            changed = set()
            for waypoint in waypoints:
                row = table[_row(waypoint)]
                for step, bits in waypoint.steps.items():
                    if step.onward in stale or step.onward in changed:
                        price = self.routes.price(step, bits, self._prices) + table[_row(step.onward)]
                        if (price < row).any():
                            np.minimum(row, price, out=row)
                            changed.add(waypoint)
            stale = changed


def _row(waypoint: Waypoint) -> int:
    return waypoint.number and waypoint.number + LOST
