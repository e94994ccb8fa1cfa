"""What must hold in every position. Loading a save checks it, and so do the tests after every move."""

from collections import Counter
from collections.abc import Iterator

from stickhouse.content.model import STATS, Pack
from stickhouse.engine.health import FATAL_WOUNDS
from stickhouse.engine.house import BASEMENT_LANDING, HALL, room_of
from stickhouse.engine.state import State, Table
from stickhouse.engine.steps import MoveFoe, NextTurn, Resolve, WakeFoe


def count_cards(state: State) -> Counter[str]:
    """Count every card and tile, wherever it is."""
    table = state.table
    piles = (state.decks, state.discards, table.stacks, table.face_up, table.lingering, state.hands)
    found = Counter(card for pile in piles for cards in pile.values() for card in cards)
    found.update(card for hero in table.heroes.values() for card in hero.cards + hero.shticks)
    found.update(iter(table.house.tiles))
    return found


def violations(pack: Pack, state: State) -> Iterator[str]:
    table = state.table
    yield from (f"{id} is not in the pack" for id in count_cards(state) if id not in pack.names)
    yield from _house_violations(table)
    loose = [room for pair in table.shifting for room in pair]
    standing = [thing.place for things in (table.heroes, table.foes) for thing in things.values()]
    for place in (
        *standing,
        *table.stacks,
        *table.face_down,
        *table.face_up,
        *table.lingering,
        *table.barricades,
        *loose,
    ):
        if place not in table.house.exits:
            yield f"{place} is not in the house"
    for id, hero in table.heroes.items():
        if id != hero.id or id not in pack.characters or not hero.shticks:
            yield f"{id} is no character"
        if not 0 <= hero.wounds <= FATAL_WOUNDS:
            yield f"{id} has {hero.wounds} Wounds"
        for stat in STATS:
            if not hero.minimum(stat) <= hero.stats.get(stat, 0) <= hero.maximum(stat):
                yield f"{id}'s {stat} is out of range"
    if not table.winner and state.agenda[:1] != [NextTurn("")]:
        yield "no turn follows this one"
    for step in state.agenda:
        seats = ("",) if isinstance(step, NextTurn | WakeFoe | MoveFoe) else table.heroes
        if step.who not in seats and (step.who or not isinstance(step, Resolve)):
            yield f"{step} is for nobody at the table"
    if table.turn.who not in ("", *table.heroes) and table.turn.who.partition(":")[0] not in pack.haunt_monsters:
        yield f"it is the turn of {table.turn.who}, who is not at the table"
    if table.haunt and (table.haunt not in pack.haunts or len(state.plots) != 2):
        yield f"the haunt {table.haunt} is not in the pack"
    yield from (f"{foe.kind} is not in the pack" for foe in table.foes.values() if foe.kind not in pack.haunt_monsters)


def _house_violations(table: Table) -> Iterator[str]:
    house = table.house
    if len(house.grid) != len(house.tiles):
        yield "two rooms share a square"
    reached = set(house.distances(HALL, crossing=True))
    if BASEMENT_LANDING in house.tiles:
        reached.update(house.distances(BASEMENT_LANDING, crossing=True))
    yield from (f"{room} cannot be reached" for room in house.tiles.keys() - map(room_of, reached))
    open_floors = {house.floor_of(place) for place in house.doorways}
    yield from (f"the {floor} floor is sealed" for floor in table.growing if floor not in open_floors)
