"""The shape of the house: tiles on grids, the doors between them, and the ways through.

A place is where someone can stand: a room's id, or `ID:far` for the far side of a divided room.
"""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import force_setattr

HALL, FOYER, STAIRCASE = "entrance_hall", "foyer", "grand_staircase"
UPSTAIRS_LANDING, BASEMENT_LANDING, BASEMENT_STAIRS = "upstairs_landing", "basement_landing", "basement_stairs"
THRONE_ROOM = "throne_room"

HOUSE_FLOORS = ("ground", "upper", "basement")
LEVELS = ("level_4", "level_5", "level_6")
LAIR = "lair"
FLOORS = (*HOUSE_FLOORS, *LEVELS, LAIR)  # from the top, in the order of S25

COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}
FAR = ":far"

Doorway = tuple[str, str]  # a place and a direction


def room_of(place: str) -> str:
    return place.removesuffix(FAR)


class Tile(Struct, frozen=True, omit_defaults=True):
    floor: str
    x: int
    y: int
    doors: tuple[str, ...]
    far_door: str = ""  # in a divided room, the door of the far side

    def beyond(self, direction: str) -> tuple[str, int, int]:
        dx, dy = COMPASS[direction]
        return self.floor, self.x + dx, self.y + dy

    def place_at(self, room: str, door: str) -> str:
        return room + FAR if door == self.far_door else room


class House(Struct, frozen=True, dict=True):
    tiles: dict[str, Tile]
    stairs: tuple[tuple[str, str], ...]  # the upper place, then the lower
    way_down: str = ""  # the place with stairs that nobody has been down yet

    def __post_init__(self) -> None:
        """Sort the tiles: saves do not keep the order of keys, so nothing may depend on it."""
        force_setattr(self, "tiles", dict(sorted(self.tiles.items())))

    def floor_of(self, place: str) -> str:
        return (self.tiles.get(place) or self.tiles[room_of(place)]).floor

    def rooms_on(self, floor: str) -> list[str]:
        return self.rooms_by_floor.get(floor, [])

    @cached_property
    def rooms_by_floor(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for room, tile in self.tiles.items():
            found.setdefault(tile.floor, []).append(room)
        return found

    @cached_property
    def floors(self) -> tuple[str, ...]:
        return tuple(floor for floor in FLOORS if floor in self.rooms_by_floor)

    @cached_property
    def grid(self) -> dict[tuple[str, int, int], str]:
        return {(tile.floor, tile.x, tile.y): room for room, tile in self.tiles.items()}

    @cached_property
    def exits(self) -> dict[str, dict[str, str]]:
        """For each place, the place in each direction that leads to one."""
        exits: dict[str, dict[str, str]] = {}
        for room, tile in self.tiles.items():
            for door in tile.doors:
                ways = exits.setdefault(tile.place_at(room, door), {})
                other = self.grid.get(tile.beyond(door))
                if other and OPPOSITE[door] in self.tiles[other].doors:
                    ways[door] = self.tiles[other].place_at(other, OPPOSITE[door])
        for upper, lower in self.stairs:
            exits[upper]["down"], exits[lower]["up"] = lower, upper
        return exits

    @cached_property
    def doorways(self) -> dict[str, tuple[str, ...]]:
        """For each place that has any, the doors with nothing behind them yet."""
        doorways: dict[str, tuple[str, ...]] = {}
        for room, tile in self.tiles.items():
            for door in tile.doors:
                if tile.beyond(door) not in self.grid:
                    place = tile.place_at(room, door)
                    doorways[place] = (*doorways.get(place, ()), door)
        return doorways

    def other_side(self, place: str) -> str | None:
        room = room_of(place)
        return None if not self.tiles[room].far_door else room if place != room else room + FAR

    def neighbours(self, place: str, crossing: bool = False) -> list[str]:
        across = self.other_side(place) if crossing else None
        return [*self.exits[place].values(), across] if across else list(self.exits[place].values())

    def distances(self, start: str, crossing: bool = False) -> dict[str, int]:
        """Rooms to walk to each place that can be reached, nearest first."""
        known = self._distances.get((start, crossing))
        if known is None:
            known = self._distances[start, crossing] = {start: 0}
            queue = [start]
            for place in queue:
                for other in self.neighbours(place, True) if crossing else self.exits[place].values():
                    if other not in known:
                        known[other] = known[place] + 1
                        queue.append(other)
        return known

    def path(self, start: str, end: str, crossing: bool = False) -> list[str]:
        """The places after `start` on a shortest walk. `end` must be in reach."""
        left, path = self.distances(end, crossing), [start]
        while path[-1] != end:
            path.append(min(self.neighbours(path[-1], crossing), key=left.__getitem__))
        return path[1:]

    def in_sight(self, start: str, reach: int) -> Iterator[tuple[str, int]]:
        """Places along a straight run of doors, with their distances, `start` first (S27)."""
        yield start, 0
        for direction in COMPASS if reach else ():
            place = start
            for distance in range(1, reach + 1):
                if not (place := self.exits[place].get(direction, "")):
                    break
                yield place, distance

    @cached_property
    def _distances(self) -> dict[tuple[str, bool], dict[str, int]]:
        return {}


def starting_house() -> House:
    everywhere = tuple(COMPASS)
    tiles = {
        HALL: Tile("ground", 0, 0, ("north", "east", "west")),
        FOYER: Tile("ground", 0, -1, everywhere),
        STAIRCASE: Tile("ground", 0, -2, ("south",)),
        UPSTAIRS_LANDING: Tile("upper", 0, 0, everywhere),
        BASEMENT_LANDING: Tile("basement", 0, 0, everywhere),
    }
    return House(tiles, ((UPSTAIRS_LANDING, STAIRCASE),))
