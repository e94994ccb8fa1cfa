"""Finds the legal move that takes a bot toward where it wants to be."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act

OUT_OF_REACH = 99


class Navigator:
    """One character's legal actions, by verb, and the ways that they lead."""

    def __init__(self, view: View, hero: Hero, acts: Sequence[Act]) -> None:
        self.view, self.hero, self.table = view, hero, view.table
        self.acts: defaultdict[str, list[Act]] = defaultdict(list)
        for act in acts:
            self.acts[act.verb].append(act)

    def may(self, verb: str) -> Act | None:
        return next(iter(self.acts[verb]), None)

    def distance(self, place: str) -> int:
        return self.table.house.distances(self.hero.place).get(place, OUT_OF_REACH)

    def toward(self, places: Collection[str], warily: bool = False) -> Act | None:
        """A move toward the nearest of them. `warily` avoids a battle anywhere short of it."""
        if not places or self.hero.place in places:
            return None
        goal = min(places, key=self.distance)
        left = self.table.house.distances(goal, crossing=self.distance(goal) == OUT_OF_REACH)
        if self.hero.place not in left:
            return self.may("ride")
        across = self.table.house.other_side(self.hero.place)
        if across and self.distance(goal) == OUT_OF_REACH and left[across] < left[self.hero.place]:
            return self.may("cross")
        nearer = [act for act in self.acts["go"] if left[act.what] < left[self.hero.place]]
        risky = [act for act in nearer if warily and act.what != goal and self.starts_battle(act.what)]
        if self.table.turn.moved:
            nearer = [act for act in nearer if act not in risky]
        return min(nearer, key=lambda act: left[act.what] + 1.5 * (act in risky), default=None)

    def starts_battle(self, place: str) -> bool:
        """Whether ending the turn there forces a battle. The traitor can always let the monsters be (S20)."""
        return self.hero.id != self.table.traitor and bool(self.view.battle_at_end(self.hero, place))

    def explore(self, floor: str | None = None) -> Act | None:
        """A move through or toward the nearest unexplored door, on that floor if one is given."""
        house = self.table.house
        doors = [act for act in self.acts["explore"] if floor in (None, house.floor_of(act.whom))]
        if doors:
            nearest = [act for act in doors if act.whom == doors[0].whom]
            return nearest[self.table.round % len(nearest)]
        return self.toward(self.places_with_doors(floor))

    def places_with_doors(self, floor: str | None = None) -> list[str]:
        house = self.table.house
        reached = house.distances(self.hero.place)
        places = (place for place in house.doorways if place in reached and floor in (None, house.floor_of(place)))
        return [place for place in places if self.view.doors_from(place)]
