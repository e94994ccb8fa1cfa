"""Laying tiles, so that doors meet and no floor is sealed."""

from msgspec.structs import replace

from stickhouse.content.model import Room
from stickhouse.engine.events import DoorOpened, RoomsLoosened, RoomsSwapped
from stickhouse.engine.house import (
    BASEMENT_LANDING,
    BASEMENT_STAIRS,
    COMPASS,
    FOYER,
    HALL,
    HOUSE_FLOORS,
    LAIR,
    LEVELS,
    OPPOSITE,
    THRONE_ROOM,
    UPSTAIRS_LANDING,
    Doorway,
    House,
    Tile,
    room_of,
)
from stickhouse.engine.play import Play
from stickhouse.engine.state import put, without

LEVEL_ROOMS, LAIR_ROOMS = 6, 4
# Each door as quarter turns from the first.
SHAPES = {"dead_end": (0,), "corner": (0, 1), "straight": (0, 2), "tee": (0, 1, 2), "cross": (0, 1, 2, 3)}
_DIRECTIONS = tuple(COMPASS)
_ENTRANCES = {"ground": HALL, "upper": UPSTAIRS_LANDING, "basement": BASEMENT_LANDING}


def explore(play: Play, place: str, direction: str) -> str:
    """Lay the next tile beyond that doorway, and give the place just inside it."""
    house = play.table.house
    floor = house.floor_of(place)
    if direction == "down":
        floor = play.floor_under(floor) or LAIR
        room = _draw_tile(play, floor, stairs_allowed=False)
        tile = _turned(house, play.pack.rooms[room], (floor, 0, 0), "north")
        play.table.house = House({**house.tiles, room: tile}, (*house.stairs, (place, room)))
    else:
        room = _draw_tile(
            play, floor, stairs_allowed=floor == "basement" and place in house.distances(BASEMENT_LANDING)
        )
        _attach(play, room, (place, direction))
    keep_open(play, floor)
    return room


def lay_basement_stairs(play: Play, near: str) -> None:
    """Lay the Basement Stairs at the free doorway nearest to that place of the basement."""
    put(play.state.decks, "room", without(play.state.decks["room"], BASEMENT_STAIRS))
    _attach(play, BASEMENT_STAIRS, _free_doorway(play, near))
    keep_open(play)


def move_elevator(play: Play, room: str, floor: str) -> None:
    house = play.table.house
    if house.floor_of(room) != floor:
        play.table.house = replace(house, tiles={id: tile for id, tile in house.tiles.items() if id != room})
        _attach(play, room, _free_doorway(play, _entrance(play.table.house, floor)))
        keep_open(play)


def loosen_rooms(play: Play, pairs: int) -> None:
    """Pick rooms to change places when the round ends. One of each pair has someone or a haunt's item in it."""
    table, house = play.table, play.table.house
    fixed = {HALL, *(room for ends in (*house.stairs, *table.shifting) for room in ends)}
    plain = (place for place in house.distances(HALL) if not (play.room(place).elevator or play.room(place).crossing))
    loose = list(play.shuffle(tuple(place for place in plain if place not in fixed and not play.room(place).safe)))
    busy = {hero.place for hero in play.present()} | {foe.place for foe in table.foes.values()}
    busy |= {place for place, pile in table.face_up.items() if any(play.pack.cards[id].kind == "quest" for id in pile)}
    for _ in range(min(pairs, len(loose) // 2)):
        first = max(loose, key=busy.__contains__)
        loose.remove(first)
        table.shifting += ((first, loose.pop()),)
        play.tell(RoomsLoosened(*table.shifting[-1]))


def swap_rooms(play: Play) -> None:
    """Each loosened room takes the other's square and doors, with all that is in it."""
    table = play.table
    for one, other in table.shifting:
        tiles = table.house.tiles
        table.house = replace(table.house, tiles=tiles | {one: tiles[other], other: tiles[one]})
        play.tell(RoomsSwapped(one, other))
    table.shifting = ()


def _fits(room: Room, floor: str) -> bool:
    return ("dungeon" if floor in LEVELS else floor) in room.floors


def _draw_tile(play: Play, floor: str, stairs_allowed: bool) -> str:
    deck = play.state.decks["room"]
    fitting = (id for id in deck if _fits(play.pack.rooms[id], floor) and id != THRONE_ROOM)
    if floor == LAIR and play.explored_on(LAIR) == LAIR_ROOMS - 1:
        room = THRONE_ROOM
    else:
        room = next(id for id in fitting if stairs_allowed or id != BASEMENT_STAIRS)
    put(play.state.decks, "room", without(deck, room))
    return room


def _attach(play: Play, room: str, doorway: Doorway) -> None:
    house, (place, direction) = play.table.house, doorway
    cell = house.tiles[room_of(place)].beyond(direction)
    tile = _turned(house, play.pack.rooms[room], cell, OPPOSITE[direction])
    stairs = (*house.stairs, (FOYER, room)) if room == BASEMENT_STAIRS else house.stairs
    play.table.house = House({**house.tiles, room: tile}, stairs, house.way_down)


def _turned(house: House, room: Room, cell: tuple[str, int, int], entry: str) -> Tile:
    """The tile turned to have a door at `entry`, and as many others as possible that lead somewhere."""
    shape = SHAPES["dead_end" if room.elevator else "straight" if room.crossing else room.doors]
    ways = (tuple(_DIRECTIONS[index] for index in sorted((turn + door) % 4 for door in shape)) for turn in range(4))
    tiles = [Tile(*cell, doors, OPPOSITE[entry] if room.crossing else "") for doors in ways if entry in doors]

    def connections(tile: Tile) -> int:
        behind = ((door, house.grid.get(tile.beyond(door))) for door in tile.doors)
        return sum(1 if not other else 2 * (OPPOSITE[door] in house.tiles[other].doors) for door, other in behind)

    return max(tiles, key=connections)


def _entrance(house: House, floor: str) -> str:
    return _ENTRANCES.get(floor) or house.grid[floor, 0, 0]


def _free_doorway(play: Play, near: str) -> Doorway:
    """The nearest free doorway on that floor, without a crossing. If there is none, a wall gains a door."""
    house = play.table.house
    floor = house.floor_of(near)
    places = [place for place in house.distances(near) if house.floor_of(place) == floor]
    for place in places:
        if place in house.doorways:
            return place, house.doorways[place][0]
    plain = (place for place in places if not (play.room(place).elevator or play.room(place).crossing))
    walls = ((room, way) for room in plain for way in COMPASS if house.tiles[room].beyond(way) not in house.grid)
    room, direction = next(walls)
    tile = replace(house.tiles[room], doors=(*house.tiles[room].doors, direction))
    play.table.house = replace(house, tiles={**house.tiles, room: tile})
    play.tell(DoorOpened(room, direction))
    return room, direction


def keep_open(play: Play, changed: str = "") -> None:
    """Work out which floors still have tiles to come, and see that each, or the one changed, has a free doorway."""
    table = play.table
    left = [play.pack.rooms[id] for id in play.state.decks.get("room", ()) if id != BASEMENT_STAIRS]
    table.growing = tuple(
        floor
        for floor in table.house.floors
        if any(_fits(room, floor) for room in left)
        and (floor in HOUSE_FLOORS or play.explored_on(floor) < (LAIR_ROOMS if floor == LAIR else LEVEL_ROOMS))
    )
    for floor in table.growing:
        tiles = [table.house.tiles[room] for room in table.house.rooms_on(floor)] if changed in ("", floor) else []
        is_open = any(tile.beyond(door) not in table.house.grid for tile in tiles for door in tile.doors)
        if tiles and (not is_open or any(tile.far_door for tile in tiles)):
            _free_doorway(play, _entrance(table.house, floor))
