"""The state of a game: the table that all can see, and what is hidden from some.

A state is never changed once the rules have returned it. They work on a `fork`, which copies the mutable shell and
shares the immutable values inside, so whatever `fork` does not copy is replaced and never edited in place.
"""

from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from stickhouse.content.model import Side, Stat
from stickhouse.engine.events import Cause
from stickhouse.engine.house import HALL, House
from stickhouse.engine.steps import Act, Step

Mode = Literal["haunt", "dungeon"]
MODES: tuple[Mode, ...] = ("haunt", "dungeon")
HOUSE_SEAT = "house"  # moves the monsters of a haunt that has no traitor
XYKON = "xykon"
MOST_FOES = 10
PRESENT = ("active", "fleeing")  # of a character's statuses
Held = tuple[str, str]  # a character, and one copy of a card that it holds


class Fee(Struct, frozen=True):
    """One copy of a card that has paid for help. It is never traded back to those who paid with it."""

    card: str
    payers: tuple[str, ...]


class Hero(Struct):
    """A character in play, the traitor included."""

    id: str
    bot: bool
    high: Stat
    stats: dict[Stat, int]
    shticks: tuple[str, ...]  # each further copy is a boost
    place: str = HALL
    status: Literal["active", "fleeing", "dead", "escaped", "carried_out"] = "active"
    wounds: int = 0
    xp: int = 0
    kills: int = 0
    cards: tuple[str, ...] = ()
    flipped: tuple[str, ...] = ()
    paralysed: bool = False
    surge: str = ""  # the card that boosts the next shtick used
    kept_trait: int | None = None
    kept_d12: int | None = None
    settled: bool = False  # has acted, so the high stat and basic shticks are fixed
    overflow: dict[Stat, int] = {}  # what held cards would have added above a maximum, or taken below a minimum
    fees: tuple[Fee, ...] = ()
    ready_in: dict[str, int] = {}  # the round in which each power that it has used can be used again

    @property
    def present(self) -> bool:
        return self.status in PRESENT

    @property
    def spare_points(self) -> int:
        """The damage that it can survive, of the kind that it can least afford."""
        stats, high = self.stats, self.high
        physical = stats["might"] + stats["speed"] - (3 if high in ("might", "speed") else 2)
        mental = stats["knowledge"] + stats["sanity"] - (3 if high in ("knowledge", "sanity") else 2)
        return min(physical, mental)

    def start_of(self, stat: Stat) -> int:
        return 4 if stat == self.high else 3

    def minimum(self, stat: Stat) -> int:
        return 2 if stat == self.high else 1

    def maximum(self, stat: Stat) -> int:
        return 8 if stat == self.high else 6


class Foe(Struct, frozen=True, omit_defaults=True):
    """A haunt's monster."""

    id: str
    kind: str
    place: str
    stunned: bool = False
    hits: int = 0


class Turn(Struct):
    who: str = ""
    moves: int = 0
    moved: bool = False
    acted: bool = False  # too late to rest or search
    spent_on: Literal["", "rest", "search", "paralysis", "flight"] = ""
    fought_in: tuple[str, ...] = ()
    attacked: tuple[str, ...] = ()
    done_fighting: bool = False
    spared: str = ""  # the place whose stack the traitor has let live
    picked_up: int = 0
    no_more_loot: bool = False
    handled: tuple[Held, ...] = ()  # cards that cannot now be traded (S24)
    traded: tuple[Held, ...] = ()  # those of them that cannot now be used
    slain: tuple[str, ...] = ()  # monsters of the stacks, so that narration can tell two of a name apart
    tried: tuple[str, ...] = ()  # what may be done once a turn


class Sign(Struct, frozen=True):
    """What everyone has seen of one side's progress."""

    side: Side
    text: str
    place: str = ""


class Table(Struct):
    """Everything that all the players can see."""

    mode: Mode
    heroes: dict[str, Hero]
    npcs: tuple[str, ...]
    house: House
    turn: Turn
    growing: tuple[str, ...]  # floors that tiles remain for
    stacks: dict[str, tuple[str, ...]]  # monsters by place, top first
    face_down: dict[str, int]  # loot by place; each card is drawn when it is turned over
    face_up: dict[str, tuple[str, ...]]
    lingering: dict[str, tuple[str, ...]]  # events that stay in a room
    foes: dict[str, Foe]
    round: int = 0
    waiting: tuple[str, ...] = ()  # still to move this round
    deadline: int | None = None  # the last round
    stunned: tuple[str, ...] = ()  # places whose top monster is stunned
    beaten_once: tuple[str, ...] = ()
    omens: int = 0
    haunt: str = ""
    haunt_round: int = 0
    haunt_party: int = 0  # heroes when it began
    traitor: str = ""
    slayer: str = ""  # of Xykon; the collapse has begun
    next_fall: int = 0
    escaped: tuple[str, ...] = ()
    winner: Side | None = None
    cause: Cause | None = None
    signs: tuple[Sign, ...] = ()
    climax: bool = False
    strength_bonus: int = 0  # of every haunt monster
    barricades: dict[str, int] = {}
    shifting: tuple[tuple[str, str], ...] = ()  # rooms that change places when the round ends
    item_hits: tuple[str, ...] = ()  # a haunt's item, once for each life that it has lost
    summoned: dict[str, int] = {}  # the last number given to each kind of haunt monster
    retired_haunt: bool = False  # it began under the first release, and keeps that release's text and rules

    def __post_init__(self) -> None:
        self.sort_foes()

    def sort_foes(self) -> None:
        """Fix the order in which haunt monsters move, since saves do not keep the order of keys."""
        self.foes = {foe.id: foe for foe in sorted(self.foes.values(), key=lambda foe: (foe.kind, len(foe.id), foe.id))}


class Plot(Struct, frozen=True):
    """How far one side has got with its goal, which the other side does not know."""

    sites: dict[str, tuple[str, ...]]
    stage: int = 0
    done: tuple[str, ...] = ()  # where each success of this stage was
    told: int = 0  # how much of this stage has been announced


class State(Struct):
    table: Table
    seed: int
    decks: dict[str, tuple[str, ...]]
    discards: dict[str, tuple[str, ...]]
    agenda: list[Step]  # the last is next
    plots: dict[Side, Plot]
    shuffles: int = 0
    fixed_haunt: str = ""
    sites: dict[str, tuple[str, ...]] = {}  # all the haunt's, whoever knows them
    hands: dict[str, tuple[str, ...]] = {}  # of monster cards, with the option `monster_hands`
    offered: tuple[Act, ...] = ()  # the answers to the question on top; never saved

    def fork(self) -> "State":
        state, table = replace(self), replace(self.table)
        state.table, state.agenda, state.plots = table, self.agenda.copy(), self.plots.copy()
        state.decks, state.discards = self.decks.copy(), self.discards.copy()
        table.heroes = {id: replace(hero) for id, hero in table.heroes.items()}
        table.turn, table.foes, table.stacks = replace(table.turn), table.foes.copy(), table.stacks.copy()
        table.face_down, table.face_up = table.face_down.copy(), table.face_up.copy()
        table.lingering = table.lingering.copy()
        return state


T = TypeVar("T")


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """The cards with one copy of that one removed."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def put(piles: dict[str, tuple[str, ...]], key: str, cards: tuple[str, ...]) -> None:
    """Set a pile, or delete it if it is empty."""
    if cards:
        piles[key] = cards
    else:
        piles.pop(key, None)
