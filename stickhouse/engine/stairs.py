"""Searching for stairs (S14, S28)."""

from msgspec.structs import replace

from stickhouse.content.model import Effect, Roll
from stickhouse.engine import bonuses, tiles
from stickhouse.engine.board import Board
from stickhouse.engine.events import StairsFound
from stickhouse.engine.house import BASEMENT_LANDING, BASEMENT_STAIRS, FOYER
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act, Trial


def can_search(board: Board, place: str) -> bool:
    house = board.table.house
    floor = house.floor_of(place)
    if board.table.slayer or board.room(place).elevator:
        return False
    if floor == "basement" and place not in house.distances(BASEMENT_LANDING):
        return False
    if BASEMENT_STAIRS not in house.tiles:
        return floor == "basement" or place == FOYER
    under = board.floor_under(floor)
    return under is not None and under not in house.floors and not house.way_down


def search_chance(board: Board, hero: Hero) -> float:
    best = board.explored_on(board.floor_of(hero)) + bonuses.total(bonuses.d12_modifiers(board, hero, "stairs"))
    return max(0, min(best, 12)) / 12


def search(play: Play, hero: Hero, act: Act) -> None:
    play.table.turn.spent_on = "search"
    roll = Roll("d12", play.explored_on(play.floor_of(hero)), passed=(Effect(stairs=True),))
    play.then(Trial(hero.id, play.room(hero.place).id, roll, "stairs"))


def find(play: Play, hero: Hero) -> None:
    """The stairs that a search from the character's room would find, if any."""
    if not can_search(play, hero.place):
        return
    if BASEMENT_STAIRS in play.table.house.tiles:
        play.table.house = replace(play.table.house, way_down=hero.place)
        play.tell(StairsFound(hero.id, hero.place, play.floor_under(play.floor_of(hero)) or ""))
    else:
        tiles.lay_basement_stairs(play, BASEMENT_LANDING if hero.place == FOYER else hero.place)
        play.tell(StairsFound(hero.id, FOYER, "basement"))
