"""Dealing a new game (S1, S5)."""

from collections import Counter

from msgspec import Struct

from stickhouse.content.model import STATS, Pack, Stat, scaled
from stickhouse.engine.events import Retrained
from stickhouse.engine.house import HOUSE_FLOORS, starting_house
from stickhouse.engine.inventory import shtick_deck
from stickhouse.engine.play import Play
from stickhouse.engine.state import XYKON, Hero, Mode, State, Table, Turn, put, without
from stickhouse.engine.steps import Act, NextTurn
from stickhouse.options import Options
from storyrunner.core.dice import shuffled

HAND_SIZE = 4
EXTRA_LEVEL_SHARE = 10  # each adds a tenth to the clock


class Seat(Struct, frozen=True, omit_defaults=True):
    character: str
    bot: bool = False
    high: Stat | None = None
    without: str = ""  # the basic shtick to leave out


def new_state(pack: Pack, options: Options, mode: Mode, seats: tuple[Seat, ...], seed: int, haunt: str = "") -> State:
    heroes = {seat.character: _new_hero(pack, seat) for seat in seats}
    npcs = tuple(id for id in pack.characters if id not in heroes)
    table = Table(mode, heroes, npcs, starting_house(), Turn(), HOUSE_FLOORS, {}, {}, {}, {}, {})
    if mode == "dungeon":
        table.deadline = _ritual(pack, options, len(seats))
    decks = {name: shuffled(cards, seed, name) for name, cards in _decks(pack, table).items() if cards}
    hands = {}
    for id in heroes if options.monster_hands and len(heroes) > 1 else ():
        deck = decks.get("monster", ())
        hands[id] = deck[:HAND_SIZE]
        put(decks, "monster", deck[HAND_SIZE:])
    return State(table, seed, decks, {}, [NextTurn("")], {}, fixed_haunt=haunt, hands=hands)


def _ritual(pack: Pack, options: Options, players: int) -> int | None:
    if isinstance(options.dungeon_clock, int):
        return options.dungeon_clock
    rounds = scaled(pack.ritual, players)
    rounds += rounds * (options.dungeon_levels - 1) // EXTRA_LEVEL_SHARE
    return rounds if options.dungeon_clock == "auto" else None


def _new_hero(pack: Pack, seat: Seat) -> Hero:
    character = pack.characters[seat.character]
    high = seat.high or character.high
    shticks = without(character.basics, seat.without or character.basics[-1])
    return Hero(character.id, seat.bot, high, _starting_stats(high), shticks)


def _starting_stats(high: Stat) -> dict[Stat, int]:
    return {stat: 4 if stat == high else 3 for stat in STATS}


def _decks(pack: Pack, table: Table) -> dict[str, list[str]]:
    floors = {*HOUSE_FLOORS, "dungeon", "lair"} if table.mode == "dungeon" else set(HOUSE_FLOORS)  # S3
    decks = {"room": [id for id, room in pack.rooms.items() if floors & {*room.floors} and id not in table.house.tiles]}
    for card in pack.cards.values():
        if card.kind not in ("shtick", "quest", "power"):
            decks.setdefault(card.kind, []).extend([card.id] * card.copies)
    for monster in pack.monsters.values():
        # In the Dungeon, Xykon waits for his own room.
        deck = XYKON if monster.id == XYKON and table.mode == "dungeon" else monster.deck
        decks.setdefault(deck, []).extend([monster.id] * monster.copies)
    return decks | {shtick_deck(hero.id): _unlearned(pack, hero) for hero in table.heroes.values()}


def _unlearned(pack: Pack, hero: Hero) -> list[str]:
    every = Counter({id: pack.cards[id].copies for id in pack.characters[hero.id].shticks})
    return list((every - Counter(hero.shticks)).elements())


def retraining_acts(play: Play, hero: Hero) -> list[Act]:
    """Changes of high stat and basic shticks, allowed until a character acts or something happens to it."""
    if hero.cards or hero.flipped or len(hero.shticks) > 3 or hero.stats != _starting_stats(hero.high):
        return []
    return [Act("high", stat) for stat in STATS if stat != hero.high] + [Act("without", id) for id in hero.shticks]


def retrain(play: Play, hero: Hero, act: Act) -> None:
    if act.verb == "high":
        hero.high = next(stat for stat in STATS if stat == act.what)
        hero.stats = _starting_stats(hero.high)
        play.table.turn.moves = hero.stats["speed"]
    else:
        hero.shticks = without(play.pack.characters[hero.id].basics, act.what)
        play.state.decks[shtick_deck(hero.id)] = play.shuffle(tuple(_unlearned(play.pack, hero)))
    play.tell(Retrained(hero.id, hero.high, hero.shticks))
