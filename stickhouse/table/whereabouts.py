"""`where is NAME`: a character, monster, card, room or the stairs."""

from collections.abc import Sequence

from stickhouse.engine.board import Board
from stickhouse.engine.house import BASEMENT_STAIRS, room_of
from stickhouse.engine.state import XYKON, Hero
from stickhouse.table import explaining
from stickhouse.table.matching import best_matches
from stickhouse.table.words import capital, joined, name, say, suffix, term
from storyrunner.core.game import Passage

MOST_FOUND = 4
STAIRS = "stairs"


def where(board: Board, asker: Hero, words: Sequence[str]) -> list[Passage]:
    things = {id: ways for id, ways in explaining.topics(board).items() if id in board.pack.names}
    things = {id: ways for id, ways in things.items() if id not in board.pack.haunts}
    things[STAIRS] = [STAIRS, "way down"]
    if traitor := board.table.traitor:
        things[traitor].append("traitor")
    found = best_matches(words, things)
    found = [id for id in found if _places(board, id)] or found
    answers = [_answer(board, asker, id) for id in found[:MOST_FOUND]] or [say("screen.no_rule")]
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


def _answer(board: Board, asker: Hero, id: str) -> str:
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
