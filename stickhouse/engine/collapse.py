"""The end of the Dungeon: the race to the Entrance Hall, and the ranking."""

from typing import NamedTuple

from stickhouse.engine.board import Board
from stickhouse.engine.events import CarriedOut, CollapseBegan, Escaped, FloorFell
from stickhouse.engine.house import HALL, House, room_of
from stickhouse.engine.inventory import discard_card
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero

ROUNDS_A_LEVEL = 2
KILLING_BLOW = 3
ESCAPE_POINTS = (3, 2, 1)


class Score(NamedTuple):
    total: int
    who: str
    shticks: int
    loot: int
    blow: int
    escape: int


def begin(play: Play, slayer: Hero) -> None:
    table = play.table
    table.slayer, table.deadline, table.next_fall = slayer.id, None, table.round + ROUNDS_A_LEVEL
    table.growing = ()
    play.tell(CollapseBegan(slayer.id))
    for hero in play.present():
        escape_if_out(play, hero)


def escape_if_out(play: Play, hero: Hero) -> None:
    if play.table.slayer and hero.place == HALL:
        hero.status = "escaped"
        play.table.escaped += (hero.id,)
        play.tell(Escaped(hero.id, len(play.table.escaped)))
        _end_if_empty(play)


def next_to_fall(board: Board) -> str:
    """The floor that falls next: the lowest, and last the whole house above ground."""
    lowest = board.table.house.floors[-1]
    return "ground" if lowest == "upper" else lowest


def end_round(play: Play) -> None:
    table = play.table
    if table.round < table.next_fall:
        return
    floor = next_to_fall(play)
    table.next_fall += ROUNDS_A_LEVEL
    play.tell(FloorFell(floor))
    for hero in play.present():
        if floor in ("ground", play.floor_of(hero)):
            hero.status, hero.place = "carried_out", HALL
            play.tell(CarriedOut(hero.id))
            for card in [card for card in hero.cards if play.pack.cards[card].tradeable]:
                discard_card(play, hero, card)
    if floor != "ground":
        _remove_floor(play, floor)
    _end_if_empty(play)


def _remove_floor(play: Play, floor: str) -> None:
    table, house = play.table, play.table.house
    rooms = house.rooms_on(floor)
    for place in [place for place in house.exits if room_of(place) in rooms]:
        table.face_down.pop(place, None)
        for piles in (table.stacks, table.face_up, table.lingering):
            for card in piles.pop(place, ()):
                play.discard(card)
    play.state.discards["room"] = (*play.state.discards.get("room", ()), *rooms)
    tiles = {room: tile for room, tile in house.tiles.items() if tile.floor != floor}
    table.house = House(tiles, tuple(pair for pair in house.stairs if room_of(pair[1]) in tiles))


def _end_if_empty(play: Play) -> None:
    if not play.present():
        play.finish("heroes", "xykon")


def ranking(board: Board) -> list[Score]:
    """Everyone's score, the best first."""
    table, scores = board.table, []
    escapes = dict(zip(table.escaped, ESCAPE_POINTS, strict=False))
    for hero in table.heroes.values():
        loot = sum(board.drool(card, hero.id) for card in hero.cards)
        parts = (len(hero.shticks), loot, KILLING_BLOW * (hero.id == table.slayer), escapes.get(hero.id, 0))
        scores.append(Score(sum(parts), hero.id, *parts))
    return sorted(scores, key=lambda score: (-score.total, -score.blow, -score.escape))
