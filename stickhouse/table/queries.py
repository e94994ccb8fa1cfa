"""Answers the commands that change nothing: look, where, map, sheet, party, goal, rule, options and help."""

from collections.abc import Iterable, Sequence

from stickhouse.engine.board import Board
from stickhouse.engine.house import BASEMENT_STAIRS, room_of
from stickhouse.engine.rules import View
from stickhouse.engine.state import XYKON, Hero
from stickhouse.flags import option_schemas
from stickhouse.table import glossary, scene, sheets
from stickhouse.table.commands import Query
from stickhouse.table.floor_map import floor_map
from stickhouse.table.matching import best_matches
from stickhouse.table.words import capital, joined, lines, name, say, suffix, term, title
from storyrunner.core.game import Passage

MOST_FOUND = 4
STAIRS = "stairs"


def help_text() -> list[Passage]:
    items = (Passage(f"{command}: {text}", "item") for command, text in lines("help").items())
    return [Passage(say("screen.help")), *items]


def answer(view: View, hero: Hero, query: Query) -> Iterable[Passage]:
    """Answer the query, as that character sees things."""
    table, words = view.table, query.words
    people = best_matches(words, {id: [title(view, id)] for id in table.heroes}) if words else []
    match query.topic:
        case "look" | "where" if not words or words == ["around"]:
            return scene.look(view, hero.place, hero.id)
        case "look" | "sheet" if people:
            return sheets.sheet(view, table.heroes[people[0]])
        case "look" if len(rooms := best_matches(words, {p: [title(view, p)] for p in table.house.exits})) == 1:
            return scene.look(view, rooms[0], hero.id)
        case "sheet" if not words:
            return sheets.sheet(view, hero)
        case "where":
            return _where(view, hero, words)
        case "map":
            return _maps(view, hero, words)
        case "party":
            return sheets.party(view)
        case "goal":
            return scene.goal(view)
        case "options":
            return [Passage(glossary.option_text(view, option), "item") for option in option_schemas()]
        case "help" if not words:
            return help_text()
    return glossary.explain(view, words)


def _maps(view: View, hero: Hero, words: Sequence[str]) -> list[Passage]:
    found = view.table.house.floors
    floors = (
        best_matches(words, {floor: [floor, term(floor), "all"] for floor in found}) if words else [view.floor_of(hero)]
    )
    if not floors:
        return [Passage(say("screen.no_floor", floors=joined(found)))]
    return [passage for floor in floors for passage in floor_map(view, floor)]


def _where(board: View, asker: Hero, words: Sequence[str]) -> list[Passage]:
    things = {id: ways for id, ways in glossary.topics(board).items() if id in board.pack.names}
    things = {id: ways for id, ways in things.items() if id not in board.pack.haunts}
    things[STAIRS] = [STAIRS, "way down"]
    if traitor := board.table.traitor:
        things[traitor].append("traitor")
    found = best_matches(words, things)
    found = [id for id in found if _places(board, id)] or found
    answers = [_location(board, asker, id) for id in found[:MOST_FOUND]] or [say("screen.no_rule")]
    return [Passage(capital(text)) for text in answers]


def _places(board: Board, id: str) -> list[str]:
    table = board.table
    if id == STAIRS:
        below = [upper for upper, _ in table.house.stairs if table.house.floor_of(upper) != "upper"]
        return [table.house.way_down] if table.house.way_down else below
    places = [hero.place for hero in board.present() if id == hero.id]
    places += [foe.place for foe in table.foes.values() if foe.kind == id]
    for piles in (table.stacks, table.face_up, table.lingering):
        places += [place for place, pile in sorted(piles.items()) if id in pile]
    return list(dict.fromkeys(places + [place for place in table.house.exits if room_of(place) == id][:1]))


def _location(board: Board, asker: Hero, id: str) -> str:
    table, what = board.table, say("screen.the_stairs") if id == STAIRS else name(board, id)
    places = [_placed(board, asker, place, named=room_of(place) != id) for place in _places(board, id)]
    places += [say("screen.held", who=name(board, h.id)) for h in board.present() if id in h.cards + h.shticks]
    if places:
        return say("screen.is_at", what=what, places=joined(places))
    if id in table.heroes:
        return say("screen.is_at", what=what, places=say(f"screen.status_{table.heroes[id].status}"))
    if floor := board.npc_floors().get(id):
        return say("screen.npc", who=what, floor=term(floor))
    if id == XYKON and table.mode == "dungeon":
        return say("screen.xykon_dead" if table.slayer else "screen.xykon_below")
    if id in (STAIRS, BASEMENT_STAIRS):
        return say("screen.no_stairs")
    return say("screen.not_found", what=what)


def _placed(board: Board, asker: Hero, place: str, named: bool) -> str:
    house = board.table.house
    rooms = house.distances(asker.place, crossing=True).get(place)
    how_far = suffix("screen.with_you", rooms == 0) + suffix("screen.rooms_away", rooms, count=rooms)
    key = "screen.in_room" if named else "screen.on_floor"
    return say(key, place=name(board, place), floor=term(house.floor_of(place)), how_far=how_far)
