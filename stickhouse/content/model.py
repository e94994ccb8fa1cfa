"""What a pack holds. `schemas/stick-pack.schema.json` describes every key."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct, field

Stat = Literal["might", "speed", "knowledge", "sanity"]
Harm = Literal["physical", "mental"]
Side = Literal["heroes", "evil"]
ShtickType = Literal["weapon", "magic", "verbal", "armor", "hide"]
CardKind = Literal["item", "omen", "event", "loot", "quest", "shtick", "power"]
Scope = Literal["every_roll", "trait_rolls", "events", "traps", "attack", "defence", "stairs"]
Ability = Literal[
    "enchanted", "mindless", "impervious", "flying", "duel", "bloodlust", "support", "leader", "paralyse", "overlord"
]
# One number for any party, or one for each size of party from 1 up.
Scaled = tuple[int, ...]

STATS: tuple[Stat, ...] = ("might", "speed", "knowledge", "sanity")
NO_TRAITOR = "none"
STAGE_KINDS = ("slay", "task", "bring", "escort", "gather", "kill", "hold", "destroy")


def scaled(numbers: Scaled, party: int) -> int:
    return numbers[min(max(party, 1), len(numbers)) - 1]


class Value(Struct, frozen=True, omit_defaults=True):
    pass


class Bonus(Value, frozen=True):
    """A modifier to some rolls. A positive one always helps, even on the roll for stairs."""

    to: Scope
    d12: int = 0
    trait: int = 0
    dice: int = 0


class Damage(Value, frozen=True):
    kind: Harm
    points: int = 0
    dice: int = 0


class Attack(Value, frozen=True):
    strength: int = 0
    might: int = 0
    abilities: tuple[Ability, ...] = ()
    dodge: bool = False


class Roll(Value, frozen=True):
    using: Stat | Literal["d12"]
    needs: int
    trap: bool = False
    lock: bool = False
    passed: tuple["Effect", ...] = field(default=(), name="pass")
    failed: tuple["Effect", ...] = field(default=(), name="fail")


class Chance(Value, frozen=True):
    one_in: int
    then: tuple["Effect", ...]
    otherwise: tuple["Effect", ...] = ()


class Branch(Value, frozen=True):
    label: str
    then: tuple["Effect", ...] = ()


class Effect(Value, frozen=True):
    """One thing that a card, room or haunt does. Exactly one field is set."""

    say: str = ""
    change: dict[Stat, int] | None = None
    damage: Damage | None = None
    wound: int = 0
    heal: int = 0
    mend: int = 0
    restore: tuple[Stat, ...] = ()
    paralyse: bool = False
    cure: bool = False
    xp: int = 0
    draw: Literal["item", "loot", "shtick"] | None = None
    lose_loot: int = 0
    drop_loot: int = 0
    move_to: str = ""
    moves: int = 0
    unflip: bool = False
    boost: bool = False
    stay: bool = False
    keep_roll: Literal["trait", "d12"] | None = None
    stairs: bool = False
    monsters: int = 0
    stun: bool = False
    banish: bool = False
    fetch: int = 0
    attack: Attack | None = None
    blast: Attack | None = None
    roll: Roll | None = None
    chance: Chance | None = None
    choose: tuple[Branch, ...] = ()
    # Only in a haunt.
    swap: bool = False
    jump: bool = False
    charge: int = 0
    barricade: int = 0
    summon: str = ""
    rouse: bool = False
    empower: int = 0
    clock: int = 0
    swap_rooms: int = 0

    @property
    def verb(self) -> str:
        return next((name for name in self.__struct_fields__ if getattr(self, name)), "say")


Effects = tuple[Effect, ...]


class Use(Value, frozen=True):
    effects: Effects
    target: Literal["self", "character", "monster", "next_room", "loot", "enemy", "own_monster", "goal"] = "self"
    cost: Literal["discard", "flip", "free"] = "discard"
    in_battle: bool = False
    # A haunt's powers only.
    range: int | None = None  # rooms to walk; None is any distance
    recharge: int = 1  # rounds until it can be used again


class Trap(Value, frozen=True):
    effects: Effects
    range: int | None = None  # None: it catches the finder alone


class Card(Value, frozen=True):
    """An item, omen, event, loot card or shtick, or a haunt's own item or power."""

    id: str
    kind: CardKind
    name: str
    text: str = ""
    copies: int = 1
    tradeable: bool = True
    faces: tuple[str, ...] = ()
    effects: Effects = ()
    each_turn: Effects = ()
    use: Use | None = None
    trap: Trap | None = None
    stats: dict[Stat, int] = {}
    bonuses: tuple[Bonus, ...] = ()
    boosts: str = ""
    boosts_type: ShtickType | None = None
    price: dict[Stat, int] = {}
    pierces: tuple[Ability, ...] = ()
    weapon_dice: int = 0
    attacks_with: Literal["sanity"] | None = None
    opens_locks: bool = False
    rerolls: bool = False
    rescues: int = 0
    # Shticks only.
    owner: str = ""
    type: ShtickType | None = None
    attack: int | None = None
    defence: int | None = None
    range: int = 0
    flips: bool = False
    # A haunt's items only.
    at: str = ""
    lives: Scaled = ()
    max_moves: int = 0


class Crossing(Value, frozen=True):
    using: Stat
    needs: int


class Room(Value, frozen=True):
    id: str
    name: str
    text: str = ""
    floors: tuple[Literal["ground", "upper", "basement", "dungeon", "lair"], ...] = ()
    doors: Literal["dead_end", "corner", "straight", "tee", "cross"] = "cross"
    icon: Literal["item", "event", "omen"] | None = None
    safe: bool = False
    effects: Effects = ()
    bonuses: tuple[Bonus, ...] = ()
    crossing: Crossing | None = None
    elevator: bool = False


class Monster(Value, frozen=True):
    id: str
    name: str
    attack: int
    defence: int
    text: str = ""
    deck: Literal["monster", "lair"] = "monster"
    copies: int = 1
    range: int = 0
    abilities: tuple[Ability, ...] = ()
    xp: int = 1
    loot: int = 1


class Character(Value, frozen=True):
    id: str
    name: str
    high: Stat
    basics: tuple[str, ...]  # the last is left out by default
    text: str = ""
    shticks: tuple[str, ...] = ()


class HauntMonster(Value, frozen=True):
    id: str
    name: str
    strength: Scaled
    speed: int
    at: str
    text: str = ""
    count: Scaled = (1,)
    main: bool = False
    mortal: bool = False
    lives: Scaled = (1,)
    abilities: tuple[Ability, ...] = ()
    attacks_with: Stat | None = None
    sanity: int = 0
    every: Scaled = ()


class Site(Value, frozen=True):
    name: str
    where: str  # omen_room, far, or a room's id
    count: Scaled = (1,)


class Task(Value, frozen=True):
    at: str
    using: Stat
    needs: int
    times: Scaled = ()  # none: once at each of the site's rooms
    contested: bool = False


class Hold(Value, frozen=True):
    at: str
    rounds: Scaled


class Errand(Value, frozen=True):
    what: str
    to: str


class Stage(Value, frozen=True):
    """One step of a goal. Exactly one of the fields in STAGE_KINDS is set."""

    label: str
    slay: str = ""
    task: Task | None = None
    bring: Errand | None = None
    escort: Errand | None = None
    gather: str = ""
    kill: Scaled = ()
    hold: Hold | None = None
    destroy: str = ""
    signs: tuple[str, ...] = ()
    then: Effects = ()

    @property
    def site(self) -> str:
        errand, fixed = self.bring or self.escort, self.task or self.hold
        return fixed.at if fixed else errand.to if errand else self.gather


class Half(Value, frozen=True):
    """One side's half of a haunt."""

    won: str
    brief: str = ""
    goal: tuple[Stage, ...] = ()
    start: Effects = ()
    each_round: Effects = ()
    powers: tuple[str, ...] = ()


class Twist(Value, frozen=True):
    """Something that a haunt does at the start of a round, or at its climax."""

    text: str = ""
    round: int = 0
    every: int = 0
    left: int = 0
    house: Effects = ()
    heroes: Effects = ()
    evil: Effects = ()


class Clock(Value, frozen=True):
    rounds: Scaled
    winner: Side


class Haunt(Value, frozen=True):
    id: str
    name: str
    text: str
    traitor: str
    clock: Clock
    heroes: Half
    evil: Half
    fewest: int = 1
    omens: tuple[str, ...] = ()
    rooms: tuple[str, ...] = ()
    sites: dict[str, Site] = {}
    monsters: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    twists: tuple[Twist, ...] = ()
    climax: Twist = Twist()

    @property
    def fewest_characters(self) -> int:
        return max(self.fewest, 1 if self.traitor == NO_TRAITOR else 2)

    def half(self, side: Side) -> Half:
        return self.heroes if side == "heroes" else self.evil


class Pack(Struct, frozen=True, dict=True):
    """Everything in play. No two things share an id."""

    title: str
    ritual: Scaled  # the Dungeon's clock
    rooms: dict[str, Room]
    cards: dict[str, Card]
    monsters: dict[str, Monster]
    characters: dict[str, Character]
    haunts: dict[str, Haunt]
    haunt_monsters: dict[str, HauntMonster]

    @cached_property
    def names(self) -> dict[str, str]:
        sections = (self.rooms, self.cards, self.monsters, self.characters, self.haunts, self.haunt_monsters)
        return {id: thing.name for section in sections for id, thing in section.items()}

    @cached_property
    def faces(self) -> dict[str, dict[str, int]]:
        """For each card, how often it shows each character's face (S23). A haunt's own item shows none (S24)."""

        def count(card: Card, character: str) -> int:
            if not card.tradeable or card.kind == "quest":
                return 0
            return card.faces.count(character) if card.kind == "loot" else 1

        return {id: {who: count(card, who) for who in self.characters} for id, card in self.cards.items()}

    @cached_property
    def stat_cards(self) -> frozenset[str]:
        """The cards that can change their holder's stats."""
        return frozenset(id for id, card in self.cards.items() if card.stats or card.price)

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """A cache for results that depend on this pack, such as the ways to fight an exchange."""
        return {}

    @cached_property
    def bonuses(self) -> dict[str, tuple[Bonus, ...]]:
        """The bonuses of each card and room that has any."""
        return {
            id: thing.bonuses for section in (self.cards, self.rooms) for id, thing in section.items() if thing.bonuses
        }
