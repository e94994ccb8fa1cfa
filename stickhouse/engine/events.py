"""What happened, for narration and `--json`. An event with `secret_of` is told to that side alone."""

from dataclasses import dataclass
from typing import Literal

from stickhouse.content.model import Side

Result = Literal["win", "draw", "loss"]
Cause = Literal["goal", "clock", "no_heroes", "xykon", "ritual"]


@dataclass(frozen=True, slots=True)
class Modifier:
    source: str
    amount: int
    why: Literal["", "boost", "help", "dice", "kept"] = ""


@dataclass(frozen=True, slots=True)
class RoundBegan:
    round: int
    left: int | None


@dataclass(frozen=True, slots=True)
class TurnBegan:
    who: str


@dataclass(frozen=True, slots=True)
class Moved:
    who: str
    place: str
    rooms: int


@dataclass(frozen=True, slots=True)
class Transported:
    who: str
    place: str


@dataclass(frozen=True, slots=True)
class Explored:
    who: str
    place: str
    direction: str
    floor: str = ""


@dataclass(frozen=True, slots=True)
class DoorOpened:
    """A wall has gained a door, because the floor would otherwise be sealed."""

    place: str
    direction: str


@dataclass(frozen=True, slots=True)
class ElevatorMoved:
    who: str
    floor: str
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class StairsFound:
    who: str
    place: str
    floor: str


@dataclass(frozen=True, slots=True)
class Drew:
    who: str
    card: str
    deck: str


@dataclass(frozen=True, slots=True)
class Took:
    who: str
    card: str


@dataclass(frozen=True, slots=True)
class NothingLeft:
    who: str
    deck: str


@dataclass(frozen=True, slots=True)
class Said:
    who: str
    source: str
    text: str
    secret_of: Side | None = None


@dataclass(frozen=True, slots=True)
class Used:
    who: str
    card: str
    target: str


@dataclass(frozen=True, slots=True)
class Gave:
    who: str
    card: str
    whom: str


@dataclass(frozen=True, slots=True)
class Declined:
    who: str
    card: str
    whom: str


@dataclass(frozen=True, slots=True)
class Stole:
    who: str
    card: str
    whom: str


@dataclass(frozen=True, slots=True)
class Hired:
    who: str
    card: str
    whom: str
    amount: int


@dataclass(frozen=True, slots=True)
class HelpRefused:
    who: str
    card: str
    whom: str


@dataclass(frozen=True, slots=True)
class MoreAsked:
    """A helper wants this card too."""

    who: str
    card: str
    whom: str


@dataclass(frozen=True, slots=True)
class DealDropped:
    """The one who asked for help will not pay more."""

    who: str
    whom: str


@dataclass(frozen=True, slots=True)
class LostCard:
    who: str
    card: str


@dataclass(frozen=True, slots=True)
class Paid:
    who: str
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Learned:
    who: str
    card: str
    boosts: int


@dataclass(frozen=True, slots=True)
class Gained:
    who: str
    xp: int


@dataclass(frozen=True, slots=True)
class Unflipped:
    who: str
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Retrained:
    who: str
    high: str
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TrapSprung:
    card: str
    place: str
    caught: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Unlocked:
    who: str
    card: str


@dataclass(frozen=True, slots=True)
class KeptRoll:
    who: str
    using: str
    total: int


@dataclass(frozen=True, slots=True)
class Rolled:
    who: str
    source: str
    using: str
    faces: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    total: int
    needs: int
    passed: bool
    low_wins: bool = False
    secret_of: Side | None = None


@dataclass(frozen=True, slots=True)
class MonstersAppeared:
    place: str
    monsters: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class MonsterPlayed:
    """A player has put a monster from its hand into another's battle."""

    who: str
    monster: str
    whom: str


@dataclass(frozen=True, slots=True)
class Dodged:
    """A monster's roll against a blast."""

    whom: str
    source: str
    faces: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    total: int
    needs: int
    passed: bool
    nth: int = 1


@dataclass(frozen=True, slots=True)
class Fought:
    """One exchange, from the side of `who`."""

    who: str
    whom: str
    stance: str
    shtick: str
    faces: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    total: int
    their_faces: tuple[int, ...]
    their_modifiers: tuple[Modifier, ...]
    their_total: int
    result: Result
    because: Literal["", "bloodlust", "stunned", "out_of_range"] = ""
    place: str = ""  # of `whom`, if that is another room
    nth: int = 1  # 2 for the second monster of that name this turn


@dataclass(frozen=True, slots=True)
class HeldOff:
    """A battle has formed, but the turn's fighting is over."""

    who: str


@dataclass(frozen=True, slots=True)
class OneWayToFight:
    who: str
    whom: str
    shtick: str
    chance: float
    abilities: tuple[str, ...]
    had_others: bool = False  # none of them better in any way
    nth: int = 1
    place: str = ""  # of `whom`, if that is another room


@dataclass(frozen=True, slots=True)
class Spared:
    who: str
    place: str


@dataclass(frozen=True, slots=True)
class Slew:
    who: str
    whom: str
    xp: int
    loot: int
    place: str = ""
    from_afar: bool = False
    nth: int = 1


@dataclass(frozen=True, slots=True)
class Staggered:
    """A monster has been beaten, but has lives left."""

    whom: str
    left: int
    who: str = ""


@dataclass(frozen=True, slots=True)
class Stunned:
    whom: str
    who: str = ""


@dataclass(frozen=True, slots=True)
class Recovered:
    whom: str


@dataclass(frozen=True, slots=True)
class Banished:
    whom: str
    who: str = ""


@dataclass(frozen=True, slots=True)
class LootDropped:
    place: str
    amount: int


@dataclass(frozen=True, slots=True)
class Wounded:
    who: str
    amount: int
    wounds: int
    cause: str = ""  # a card, room or haunt; none for a battle just told


@dataclass(frozen=True, slots=True)
class Healed:
    who: str
    amount: int
    wounds: int
    source: str


@dataclass(frozen=True, slots=True)
class StatChanged:
    who: str
    stat: str
    amount: int
    value: int
    cause: str = ""
    parted: bool = False  # the cause is a card that has been given up


@dataclass(frozen=True, slots=True)
class Paralysed:
    who: str
    cause: str = ""


@dataclass(frozen=True, slots=True)
class Cured:
    who: str


@dataclass(frozen=True, slots=True)
class MissedTurn:
    who: str


@dataclass(frozen=True, slots=True)
class Rested:
    who: str


@dataclass(frozen=True, slots=True)
class Fled:
    who: str
    stat: str = ""  # that fell below its minimum; none for Wounds
    minimum: int = 0


@dataclass(frozen=True, slots=True)
class Died:
    who: str
    place: str
    stat: str = ""  # that fell below its minimum; none for Wounds
    minimum: int = 0


@dataclass(frozen=True, slots=True)
class HauntRolled:
    who: str
    faces: tuple[int, ...]
    total: int
    omens: int
    revealed: bool


@dataclass(frozen=True, slots=True)
class HauntBegan:
    haunt: str
    traitor: str


@dataclass(frozen=True, slots=True)
class FoeAppeared:
    whom: str
    place: str


@dataclass(frozen=True, slots=True)
class ItemAppeared:
    card: str
    place: str


@dataclass(frozen=True, slots=True)
class Delivered:
    who: str
    card: str
    place: str


@dataclass(frozen=True, slots=True)
class Advanced:
    label: str
    done: int
    needed: int
    secret_of: Side


@dataclass(frozen=True, slots=True)
class SignSeen:
    """What everyone notices of a side's progress. With no text, the haunt has written none."""

    side: Side
    text: str
    place: str


@dataclass(frozen=True, slots=True)
class TwistCame:
    text: str


@dataclass(frozen=True, slots=True)
class ClimaxBegan:
    text: str


@dataclass(frozen=True, slots=True)
class ClockMoved:
    amount: int
    left: int


@dataclass(frozen=True, slots=True)
class Empowered:
    """The strength of the haunt's monsters has changed."""

    amount: int


@dataclass(frozen=True, slots=True)
class Roused:
    whom: str


@dataclass(frozen=True, slots=True)
class RoomsLoosened:
    """Two rooms will change places when the round ends."""

    place: str
    other: str


@dataclass(frozen=True, slots=True)
class RoomsSwapped:
    place: str
    other: str


@dataclass(frozen=True, slots=True)
class Barricaded:
    who: str
    place: str
    left: int


@dataclass(frozen=True, slots=True)
class BarricadeHit:
    who: str
    place: str
    left: int


@dataclass(frozen=True, slots=True)
class ItemHurt:
    """A haunt's item has lost a life. With none left, it is destroyed."""

    card: str
    left: int


@dataclass(frozen=True, slots=True)
class CollapseBegan:
    who: str


@dataclass(frozen=True, slots=True)
class FloorFell:
    floor: str


@dataclass(frozen=True, slots=True)
class Escaped:
    who: str
    position: int


@dataclass(frozen=True, slots=True)
class CarriedOut:
    who: str


@dataclass(frozen=True, slots=True)
class GameEnded:
    winner: Side
    cause: Cause
