"""What a line can turn out to mean. `understanding` gives one of these, and the table acts on it."""

from dataclasses import dataclass
from typing import Literal

from storyrunner.puppy.rules.actions import Action, Ask, Go, Take
from storyrunner.puppy.tables import Skill


@dataclass(frozen=True, slots=True)
class Referent:
    """What some words point at. A `prop` is the GM's own addition to a room; `scenery` is a noun of its prose."""

    kind: Literal["obstacle", "devil", "puppy", "thing", "exit", "prop", "scenery", "room", "self"]
    id: str  # lower_snake_case; an exit's word
    name: str  # as it is told: "the gate"


@dataclass(frozen=True, slots=True)
class Act:
    """One of the story's own actions. It may have a hindrance, which the table then explains."""

    action: Action
    after: Ask | None = None  # an answer that the same line brings up, and that opens the way
    helper: str = ""  # a friend who was told to do it, though the story gives them no part in it


@dataclass(frozen=True, slots=True)
class Travel:
    """Two or more open exits, one after another."""

    route: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Then:
    """Picking something up, or going back somewhere, on the way to the rest of a line."""

    first: Take | Go
    rest: str


# How an unlisted idea goes about it. The GM's ruling and its prose go by this.
Manner = Literal[
    "threaten", "call", "tell",  # bark: frighten, make a noise or get attention, tell another puppy something
    "beg", "charm",  # eyes
    "hide", "sneak", "fiddle", "squeeze", "climb", "steal", "carry", "trick",  # sleight; carry: what is fragile
    "run", "jump", "dodge", "chase",  # speed
    "bite", "push", "pull", "dig", "smash", "swim",  # strength
    "befriend", "play",  # tail
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Improvise:
    """An idea that the author did not list."""

    manner: Manner
    skills: tuple[Skill, ...]  # two only where it clearly needs both
    target: Referent | None  # the obstacle that it would get past, if it would get past one
    subject: Referent | None = None  # whom or what the puppy works on, where that is not the target itself
    using: tuple[Referent, ...] = ()
    wanted: Referent | None = None  # what an idea aimed at no obstacle would gain: the devil's stick
    bite: bool = False
    words: str = ""  # the deed as the player put it, turned to follow "Your plan:"


Inquiry = Literal[
    "look", "examine", "search", "smell", "listen", "taste", "touch", "read",
    "exists", "where", "question",  # is there a chair? where is he? any other question about the scene
    "talk", "ask", "order",  # order: a friend is told to do what nothing hangs on
    "give", "show", "take", "drop", "enter",  # the last three: of what the story does not list
    "antic", "wait",  # antic: bark, sit, roll over and the like, for their own sake
    "exits", "map", "inventory", "hint", "options",  # options: what can I do?
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Inquire:
    """A look, a question or a harmless deed, which is answered with no roll."""

    verb: Inquiry
    target: Referent | None = None  # what is looked at or given; who is asked
    other: Referent | None = None  # to whom it is given; what is asked about
    words: str = ""  # as typed: the noun phrase or topic that was not matched to a referent, or the antic
    line: str = ""


@dataclass(frozen=True, slots=True)
class Weigh:
    """How hard would it be to...?"""

    deed: Act | Improvise


CommandName = Literal[
    "yes", "no", "again", "back", "oops", "help", "sheet", "rules",
    "undo", "save", "restore", "saves", "restart", "recap", "quit",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Command:
    name: CommandName
    argument: str = ""


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    line: str  # what to type to get it


@dataclass(frozen=True, slots=True)
class Choose:
    """A close call, or a deed with a part missing: the GM asks which, or how."""

    question: str
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, slots=True)
class Remark:
    """A reply that changes nothing: a kind refusal, a word back to table talk, or what was not understood."""

    kind: Literal["refused", "meta", "unknown"]
    text: str
    unknown_word: str = ""  # what `oops` would replace


Intent = Act | Then | Travel | Improvise | Inquire | Weigh | Command | Choose | Remark
