"""What happened, in order. `--json` shows these by their names and fields, so add to them and rename none."""

from typing import TYPE_CHECKING

from storyrunner.content.values import value_class
from storyrunner.puppy.story.model import Outcome
from storyrunner.puppy.tables import Severity, Skill

if TYPE_CHECKING:
    from storyrunner.puppy.rules.world import World


@value_class
class Rolled:
    skill: Skill
    dice: tuple[int, ...]
    modifier: int
    total: int
    difficulty: int
    passed: bool


@value_class
class Succeeded:
    action: str


@value_class
class Failed:
    action: str
    severity: Severity


@value_class
class Marked:
    skill: Skill
    marks: int  # 3 brings a condition


@value_class
class ConditionGiven:
    condition: str
    skill: Skill
    permanent: bool
    table_rolls: tuple[int, ...]
    roll: int
    modifier: int


@value_class
class ConditionRemoved:
    condition: str
    skill: Skill
    helper: str


@value_class
class HelperSpent:
    helper: str


@value_class
class Cleared:
    obstacle: str


@value_class
class Raised:
    obstacle: str
    stock: bool


@value_class
class Moved:
    room: str


@value_class
class Gained:
    id: str


@value_class
class Lost:
    id: str


@value_class
class Left:
    id: str


@value_class
class Ended:
    ending: str


@value_class
class Defeated:
    pass


@value_class
class Counted:
    counter: str
    value: int


@value_class
class Fired:
    event: str


@value_class
class Stepped:
    character: str
    room: str


@value_class
class Met:
    character: str


@value_class
class Talking:
    conversation: str


@value_class
class DieThrown:
    face: int


@value_class
class DeedDone:
    """What comes after this is the world's doing, and not the puppy's. Not in `--json`."""

    world: "World"


@value_class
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
