"""The agenda: what is still to happen, as data, so that a game can be saved in the middle of any action.

Saves hold these classes and their fields by name. `rules.py` says which function carries out each.
"""

from typing import Literal

from msgspec import Struct

from stickhouse.content.model import Attack, Branch, Effects, Harm, Roll, Stat
from stickhouse.engine.events import Modifier

Stance = Literal["attack", "defend"]
TrialKind = Literal["event", "stairs", "task", "other"]


class Act(Struct, frozen=True):
    """An answer to a question. Its words, in order, are the command that gives it."""

    verb: str
    what: str = ""
    whom: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.verb, self.what, self.whom)))


class _Step(Struct, frozen=True, tag=True, tag_field="step"):
    who: str  # a step is dropped when its character has died or left; "" is nobody's


# Steps that happen by themselves.


class NextTurn(_Step, frozen=True):
    pass


class FinishTurn(_Step, frozen=True):
    pass


class Resolve(_Step, frozen=True):
    source: str
    effects: Effects
    target: str = ""


class DrawCard(_Step, frozen=True):
    deck: str


class HauntRoll(_Step, frozen=True):
    omen: str
    room: str


class Encounter(_Step, frozen=True):
    """A new battle, wherever the character now is."""

    dealt: bool = False  # its stack has been laid


class DealStack(_Step, frozen=True):
    """A stack being laid from the other players' hands, for the character who meets it."""

    place: str
    size: int
    laid: tuple[str, ...] = ()


class FallBelowMinimum(_Step, frozen=True):
    """Gaining or losing a card has taken a stat below its minimum."""

    stat: Stat


class Trial(_Step, frozen=True):
    source: str
    roll: Roll
    kind: TrialKind = "other"


class WakeFoe(_Step, frozen=True):
    foe: str


class FoeAttack(_Step, frozen=True):
    foe: str


# Questions. One that has a single answer is never asked.


class TakeTurn(_Step, frozen=True):
    pass


class Challenge(Struct, frozen=True):
    """What an attacking character has committed, while the defender chooses."""

    shtick: str
    modifiers: tuple[Modifier, ...]


class Battle(_Step, frozen=True):
    kind: Literal["stack", "foe", "hero", "ambush"]
    against: str  # the stack's place, a haunt monster, a character, or the card that attacks
    stance: Stance | None = None  # None: the player chooses
    help: tuple[Modifier, ...] = ()
    bystander: bool = False  # struck in another's battle, so that a win only wards off the blow
    ambush: Attack | None = None
    challenge: Challenge | None = None


class Truce(_Step, frozen=True):
    pass


class Spoils(_Step, frozen=True):
    loser: str
    margin: int
    harm: Harm
    at_range: bool = False


class SplitDamage(_Step, frozen=True):
    harm: Harm
    points: int
    cause: str = ""


class Recover(_Step, frozen=True):
    """Heal that many Wounds, or that many points of one stat."""

    source: str
    wounds: int
    points: int


class SecondChance(_Step, frozen=True):
    trial: Trial
    faces: tuple[int, ...]
    modifiers: tuple[Modifier, ...]


class Choose(_Step, frozen=True):
    source: str
    branches: tuple[Branch, ...]
    target: str = ""


class ChooseFloor(_Step, frozen=True):
    pass


class Request(_Step, frozen=True):
    card: str
    asker: str
    use: bool = False  # the card is to be used on the asker, and not handed over


class Offer(_Step, frozen=True):
    """A player is offered a card to help in that battle."""

    battle: Battle
    card: str


class Counteroffer(_Step, frozen=True):
    """The helper wants one more card."""

    offer: Offer
    extra: str


class PlayMonster(_Step, frozen=True):
    deal: DealStack


class Pay(_Step, frozen=True):
    owed: int


class MoveFoe(_Step, frozen=True):
    foe: str
    moves: int


Step = (
    NextTurn
    | FinishTurn
    | Resolve
    | DrawCard
    | HauntRoll
    | Encounter
    | Trial
    | WakeFoe
    | FoeAttack
    | TakeTurn
    | Battle
    | Truce
    | Spoils
    | SplitDamage
    | Recover
    | SecondChance
    | Choose
    | ChooseFloor
    | Request
    | Offer
    | Counteroffer
    | PlayMonster
    | DealStack
    | FallBelowMinimum
    | Pay
    | MoveFoe
)
