"""A floor as a drawing, and the same in words."""

from collections.abc import Iterator
from textwrap import wrap

from stickhouse.engine import goals
from stickhouse.engine.house import COMPASS, FAR, room_of
from stickhouse.engine.rules import View
from stickhouse.table.scene import contents, ways_out
from stickhouse.table.words import capital, name, say, suffix, term, title
from storyrunner.core.game import Passage

WIDTH, WIDEST_ROOM, NARROWEST_ROOM = 78, 13, 4
ROWS = 4  # to a room: its top wall, two of name and one of contents


def floor_map(view: View, floor: str) -> Iterator[Passage]:
    house = view.table.house
    places = [place for place in house.exits if house.floor_of(place) == floor]
    yield Passage(capital(term(floor)), "heading")
    spoken = "\n".join(_in_words(view, place) for place in places)
    yield Passage("\n".join([*_drawing(view, floor), *wrap(_key(view, floor), WIDTH)]), "diagram", spoken=spoken)
    if npcs := [name(view, npc) for npc, where in view.npc_floors().items() if where == floor]:
        yield Passage(say("screen.npcs", npcs=", ".join(npcs)), "aside")


def _goal_places(view: View) -> tuple[str, ...]:
    return goals.places_of(view.stage, view.plot) if view.stage and view.plot else ()


def _in_words(view: View, place: str) -> str:
    here = contents(view, place) + [say("screen.your_goal")] * (place in _goal_places(view))
    things = f" {say('screen.here', things='; '.join(here))}" if here else ""
    return f"{title(view, place)}: {'; '.join(ways_out(view, place))}.{things}"


def _key(view: View, floor: str) -> str:
    initials = (
        f"{name(view, hero.id)[0]} {name(view, hero.id)}" for hero in view.present() if view.floor_of(hero) == floor
    )
    return ", ".join([*initials, say("screen.map_key") + suffix("screen.map_key_haunt", view.table.haunt)])


def _marks(view: View, room: str) -> str:
    table, places = view.table, [place for place in (room, room + FAR) if place in view.table.house.exits]
    people = "".join(name(view, hero.id)[0] for place in places for hero in view.heroes_at(place))
    counts = {
        "&": sum(len(view.foes_at(place)) for place in places),
        "!": sum(len(table.stacks.get(place, ())) for place in places),
        "$": sum(map(view.loot_at, places)),
    }
    ways = {way for place in places for way in (*table.house.exits[place], *view.doors_from(place))}
    signs = "*" * (room in map(room_of, _goal_places(view))) + "<" * ("up" in ways) + ">" * ("down" in ways)
    return " ".join(filter(None, (people, *(f"{sign}{count}" for sign, count in counts.items() if count), signs)))


def _drawing(view: View, floor: str) -> list[str]:
    house = view.table.house
    tiles = {room: house.tiles[room] for room in house.rooms_on(floor)}
    xs, ys = [tile.x for tile in tiles.values()], [tile.y for tile in tiles.values()]
    columns = max(xs) - min(xs) + 1
    inner = max(NARROWEST_ROOM, min((WIDTH - 1) // columns - 1, WIDEST_ROOM))
    canvas = [[" "] * (columns * (inner + 1) + 1) for _ in range((max(ys) - min(ys) + 1) * ROWS + 1)]

    def write(x: int, y: int, text: str) -> None:
        canvas[y][x : x + len(text)] = text

    corners = {room: ((tile.x - min(xs)) * (inner + 1), (tile.y - min(ys)) * ROWS) for room, tile in tiles.items()}
    for room, (x, y) in corners.items():
        words = " ".join(word if len(word) <= inner else f"{word[: inner - 1]}." for word in title(view, room).split())
        marks = _marks(view, room)
        rows = [*[*wrap(words, inner), ""][:2], marks if len(marks) <= inner else marks.replace(" ", "")[:inner]]
        for offset, row in enumerate(rows, 1):
            write(x, y + offset, f"|{row:^{inner}}|")
        for offset in (0, ROWS):
            write(x, y + offset, f"+{'-' * inner}+")
    for room, (x, y) in corners.items():
        for door in tiles[room].doors:
            place, (dx, dy) = tiles[room].place_at(room, door), COMPASS[door]
            sign = " " if door in house.exits[place] else "?" if door in view.doors_from(place) else ""
            if sign and dx:
                write(x + (inner + 1) * (dx > 0), y + ROWS // 2, sign)
            elif sign:
                write(x + (inner + 1) // 2 - 1, y + ROWS * (dy > 0), f" {sign} ")
    return ["".join(row).rstrip() for row in canvas]
