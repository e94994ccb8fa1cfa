"""Read-only queries about the public table, shared by the rules, the bots and the screens."""

from stickhouse.content.model import Ability, Card, Half, HauntMonster, Pack, Room, Side, Stat, scaled
from stickhouse.engine.house import FLOORS, LAIR, LEVELS, room_of
from stickhouse.engine.state import PRESENT, Foe, Held, Hero, Table, without
from stickhouse.options import Options

NPC_PREFERENCES = (
    ("basement", "upper", "ground"),
    ("upper", "ground", "basement"),
    ("ground", "basement", "upper"),
    ("upper", "basement", "ground"),
)
DUNGEON_SIZES = {"ground": 1, "upper": 2, "basement": 3, "level_4": 4, "level_5": 5, "level_6": 6}
ICON_SIZES = {None: 0, "item": 1, "event": 1, "omen": 2}


def _less(hero: Hero, locked: tuple[Held, ...]) -> tuple[str, ...]:
    cards = hero.cards
    for holder, card in locked:
        if holder == hero.id and card in cards:
            cards = without(cards, card)
    return cards


class Board:
    def __init__(self, pack: Pack, options: Options, table: Table) -> None:
        self.pack, self.options, self.table = pack, options, table

    def room(self, place: str) -> Room:
        return self.pack.rooms[room_of(place)]

    def floor_of(self, hero: Hero) -> str:
        return self.table.house.floor_of(hero.place)

    def side_of(self, seat: str) -> Side:
        return "heroes" if seat in self.table.heroes and seat != self.table.traitor else "evil"

    def half(self, side: Side) -> Half:
        return self.pack.haunts[self.table.haunt].half(side)

    def for_party(self, numbers: tuple[int, ...]) -> int:
        return scaled(numbers, self.table.haunt_party)

    def rounds_left(self) -> int | None:
        """The rounds left on the clock, this one included."""
        return None if self.table.deadline is None else self.table.deadline - self.table.round + 1

    @property
    def hall_heals(self) -> bool:
        return self.options.hall_heals_in_haunt or not self.table.haunt

    def present(self, side: Side | None = None) -> list[Hero]:
        present = [hero for hero in self.table.heroes.values() if hero.status in PRESENT]
        traitor = self.table.traitor
        return present if side is None else [hero for hero in present if (hero.id == traitor) == (side == "evil")]

    def heroes_at(self, place: str) -> list[Hero]:
        return [hero for hero in self.table.heroes.values() if hero.place == place and hero.status in PRESENT]

    def friends_with(self, hero: Hero) -> list[Hero]:
        """The others of its side in its room."""
        side = self.side_of(hero.id)
        return [other for other in self.heroes_at(hero.place) if other is not hero and self.side_of(other.id) == side]

    def foes_at(self, place: str) -> list[Foe]:
        return [foe for foe in self.table.foes.values() if foe.place == place]

    def is_guarded(self, hero: Hero) -> bool:
        """Whether a haunt monster that is awake and hostile stands in its room."""
        return hero.id != self.table.traitor and any(not foe.stunned for foe in self.foes_at(hero.place))

    def kind_of(self, foe: Foe) -> HauntMonster:
        return self.pack.haunt_monsters[foe.kind]

    def abilities_of(self, id: str) -> tuple[Ability, ...]:
        kind = self.pack.haunt_monsters[id]
        listed = kind.abilities if self.options.haunt_abilities else ()
        return (*listed, "overlord") if kind.main and self.options.main_monster_as_xykon else listed

    def lives_of(self, foe: Foe) -> int:
        return self.for_party(self.kind_of(foe).lives) * (2 if "overlord" in self.abilities_of(foe.kind) else 1)

    def holdings(self, hero: Hero) -> list[Card]:
        """The cards and shticks whose powers it has now. A card traded this turn does nothing else (S24)."""
        cards = self.pack.cards
        return [cards[id] for id in dict.fromkeys(self.usable_cards(hero) + hero.shticks)]

    def usable_cards(self, hero: Hero) -> tuple[str, ...]:
        """Every copy that it holds, but for those that it got by trade this turn (S24)."""
        return _less(hero, self.table.turn.traded)

    def is_flipped(self, hero: Hero, id: str) -> bool:
        """Whether that shtick, or every copy of that card, is flipped."""
        return id in hero.flipped and hero.flipped.count(id) >= hero.cards.count(id)

    def powers_of(self, hero: Hero) -> list[Card]:
        """The powers that the haunt gives its side, ready or not."""
        return [self.pack.cards[id] for id in self.half(self.side_of(hero.id)).powers] if self.table.haunt else []

    def protected_item(self, hero: Hero) -> str:
        """The haunt's item that it carries and that can be hurt, if any."""
        return next((id for id in hero.cards if self.pack.cards[id].lives), "")

    def item_lives(self, id: str) -> int:
        return self.for_party(self.pack.cards[id].lives) - self.table.item_hits.count(id)

    def strength_of(self, kind: str) -> int:
        return max(1, self.for_party(self.pack.haunt_monsters[kind].strength) + self.table.strength_bonus)

    def place_of(self, id: str) -> str:
        """Where a character or haunt monster is. Given a place, that place; otherwise empty."""
        table = self.table
        if hero := table.heroes.get(id):
            return hero.place if hero.present else ""
        if foe := table.foes.get(id):
            return foe.place
        return id if id in table.house.exits else ""

    def fatal_stat(self, hero: Hero, card: str, sign: int) -> Stat | None:
        """The stat that gaining (+1) or losing (-1) the card would take below its minimum (S21)."""
        if card not in self.pack.stat_cards:
            return None
        for stat, shift in self.stat_shifts(hero, self.pack.cards[card]).items():
            if hero.stats[stat] + max(0, hero.overflow.get(stat, 0)) + sign * shift < hero.minimum(stat):
                return stat
        return None

    def may_receive(self, taker: Hero, card: str, giver: Hero) -> bool:
        """Whether it can be handed over: a fee never goes back to its payer, nor a card to one it would kill."""
        paid = giver.fees and sum(fee.card == card and taker.id in fee.payers for fee in giver.fees)
        is_fatal = card in self.pack.stat_cards and self.fatal_stat(taker, card, +1)
        return not is_fatal and (not paid or paid < giver.cards.count(card))

    def stat_shifts(self, hero: Hero, card: Card) -> dict[Stat, int]:
        """What holding the card does to its stats. A boost's price is paid only by the one it boosts."""
        if not card.price or self.pack.cards[card.boosts].owner != hero.id:
            return card.stats
        return {stat: card.stats.get(stat, 0) - card.price.get(stat, 0) for stat in card.stats | card.price}

    def healing_limit(self, hero: Hero, stat: Stat) -> int:
        """The most that healing can bring the stat to (S10)."""
        cards = [self.pack.cards[id] for id in hero.cards if id in self.pack.stat_cards]
        held = sum([self.stat_shifts(hero, card).get(stat, 0) for card in cards])
        return min(hero.start_of(stat) + held, hero.maximum(stat))

    def hurt_stats(self, hero: Hero) -> list[Stat]:
        return [stat for stat, value in hero.stats.items() if value < self.healing_limit(hero, stat)]

    def drool(self, card: str, character: str) -> int:
        """How often the card shows that character's face."""
        return self.pack.faces[card][character]

    def tradeable(self, hero: Hero) -> list[str]:
        """Its cards that can change hands this turn, every copy (S24)."""
        return [id for id in _less(hero, self.table.turn.handled) if self.pack.cards[id].tradeable]

    def loot_at(self, place: str) -> int:
        return self.table.face_down.get(place, 0) + len(self.table.face_up.get(place, ()))

    def battle_size(self, place: str) -> int:
        """How many monsters a new battle there has (S2, S3, S15, S16)."""
        room, table = self.room(place), self.table
        if room.safe or table.slayer:
            return 0
        if table.mode == "haunt":
            return (2 if table.haunt else 1) + ICON_SIZES[room.icon]
        lair = DUNGEON_SIZES[LEVELS[0]] + self.options.dungeon_levels  # it counts as the next level down
        return DUNGEON_SIZES.get(table.house.floor_of(place), lair) + ICON_SIZES[room.icon]

    def would_meet_monsters(self, hero: Hero, place: str = "") -> bool:
        """Whether ending its turn there, or else where it stands, starts a battle (S15)."""
        turn, place = self.table.turn, place or hero.place
        alone = all(other.id == hero.id for other in self.heroes_at(place))
        empty = alone and place not in self.table.stacks and not self.foes_at(place)
        return empty and turn.spent_on not in ("rest", "paralysis") and place not in turn.fought_in

    def battle_at_end(self, hero: Hero, place: str) -> int:
        """The size of the battle that ending the turn there would start."""
        return self.battle_size(place) if self.would_meet_monsters(hero, place) else 0

    def floor_under(self, floor: str) -> str | None:
        floors = ("basement", *LEVELS[: self.options.dungeon_levels], LAIR)
        return floors[floors.index(floor) + 1] if self.table.mode == "dungeon" and floor in floors[:-1] else None

    def explored_on(self, floor: str) -> int:
        return sum(not self.pack.rooms[room].elevator for room in self.table.house.rooms_on(floor))

    def doors_from(self, place: str) -> tuple[str, ...]:
        """The directions that can be explored from there."""
        house = self.table.house
        if self.table.slayer:
            return ()
        doors = house.doorways.get(place, ())
        if doors and house.floor_of(place) not in self.table.growing:
            doors = ()
        return (*doors, "down") if place == house.way_down else doors

    def npc_floors(self) -> dict[str, str]:
        """The floor that each NPC is on (S25, S26)."""
        table = self.table
        followed = self.present(None if self.options.npcs_help_traitor else "heroes")
        occupied = {self.floor_of(hero) for hero in followed}
        if not occupied:
            return {}
        if table.mode == "dungeon":
            return dict.fromkeys(table.npcs, max(occupied, key=FLOORS.index))
        return {
            npc: next(floor for floor in NPC_PREFERENCES[index % len(NPC_PREFERENCES)] if floor in occupied)
            for index, npc in enumerate(table.npcs)
        }
