"""What happened, in order. `--json` shows these by their names and fields, so add to them and rename none."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from storyrunner.puppy.story.model import Outcome
from storyrunner.puppy.tables import Severity, Skill

if TYPE_CHECKING:
    from storyrunner.puppy.rules.world import World


@dataclass(frozen=True, slots=True)
class Rolled:
    skill: Skill
    dice: tuple[int, ...]
    modifier: int
    total: int
    difficulty: int
    passed: bool


@dataclass(frozen=True, slots=True)
class Succeeded:
    action: str


@dataclass(frozen=True, slots=True)
class Failed:
    action: str
    severity: Severity


@dataclass(frozen=True, slots=True)
class Marked:
    skill: Skill
    marks: int  # 3 brings a condition


@dataclass(frozen=True, slots=True)
class ConditionGiven:
    condition: str
    skill: Skill
    permanent: bool
    table_rolls: tuple[int, ...]
    roll: int
    modifier: int


@dataclass(frozen=True, slots=True)
class ConditionRemoved:
    condition: str
    skill: Skill
    helper: str


@dataclass(frozen=True, slots=True)
class HelperSpent:
    helper: str


@dataclass(frozen=True, slots=True)
class Cleared:
    obstacle: str


@dataclass(frozen=True, slots=True)
class Raised:
    obstacle: str
    stock: bool


@dataclass(frozen=True, slots=True)
class Moved:
    room: str


@dataclass(frozen=True, slots=True)
class Gained:
    id: str


@dataclass(frozen=True, slots=True)
class Lost:
    id: str


@dataclass(frozen=True, slots=True)
class Left:
    id: str


@dataclass(frozen=True, slots=True)
class Ended:
    ending: str


@dataclass(frozen=True, slots=True)
class Defeated:
    pass


@dataclass(frozen=True, slots=True)
class Counted:
    counter: str
    value: int


@dataclass(frozen=True, slots=True)
class Fired:
    event: str


@dataclass(frozen=True, slots=True)
class Stepped:
    character: str
    room: str


@dataclass(frozen=True, slots=True)
class Met:
    character: str


@dataclass(frozen=True, slots=True)
class Talking:
    conversation: str


@dataclass(frozen=True, slots=True)
class DieThrown:
    face: int


@dataclass(frozen=True, slots=True)
class DeedDone:
    """What comes after this is the world's doing, and not the puppy's. Not in `--json`."""

    world: "World"


@dataclass(frozen=True, slots=True)
class Applied:
    """An authored outcome or answer took effect, leaving `world`, by which its text is chosen. Not in `--json`."""

    source: Outcome
    world: "World"
    silent: bool = False  # borrowed by an unlisted idea, which its text would not fit


Event = (
    Rolled
    | Succeeded
    | Failed
    | Marked
    | ConditionGiven
    | ConditionRemoved
    | HelperSpent
    | Cleared
    | Raised
    | Moved
    | Gained
    | Lost
    | Left
    | Ended
    | Defeated
    | Counted
    | Fired
    | Stepped
    | Met
    | Talking
    | DieThrown
    | DeedDone
    | Applied
)
# These serve the narration alone.
Unlisted = Applied | DeedDone
