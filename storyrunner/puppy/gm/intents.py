"""What a line can turn out to mean. `reading` gives one of these, and the table acts on it."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal, NamedTuple

from storyrunner.content.values import value_class
from storyrunner.puppy.gm.frames import Frame, Noun, Relation
from storyrunner.puppy.gm.frames import Manner as Manner
from storyrunner.puppy.gm.frames import Referent as Referent
from storyrunner.puppy.rules.actions import Action, Ask
from storyrunner.puppy.tables import Skill


@value_class
class Act:
    """One of the story's own actions. It may have a hindrance, which the table then explains."""

    action: Action
    after: Ask | None = None  # an answer that the same line brings up, and that opens the way
    helper: str = ""  # a friend who was told to do it, though the story gives them no part in it
    frames: tuple[Frame, ...] = ()  # how the player put it, which may point out what helps: "from the stool"
    waits: bool = False  # for a `yes`, even when it is safe and needs no roll


@value_class
class Travel:
    """Two or more open exits, one after another."""

    route: tuple[str, ...]


@value_class
class Then:
    """Several steps in one line. The rest of it is read when they have been taken."""

    steps: "tuple[Intent, ...]"
    rest: str = ""
    earlier: tuple[Frame, ...] = ()  # the clauses before the rest


@value_class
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
    frames: tuple[Frame, ...] = ()  # its clauses, the one that gives the manner first


Inquiry = Literal[
    "look", "examine", "search", "smell", "listen", "taste", "touch", "read",
    "talk", "ask", "wait",
    "exits", "map", "inventory", "hint", "options", "odds",  # options: what can I do?
]  # fmt: skip


@value_class
class Inquire:
    """A look, a question or a harmless deed, which is answered with no roll."""

    verb: Inquiry
    target: Referent | None = None  # what is looked at or given; who is asked
    other: Referent | None = None  # to whom it is given; what is asked about
    words: str = ""  # as typed: the noun phrase or topic that was not matched to a referent, or the antic
    line: str = ""
    frame: Frame | None = None  # none for the menu's entries and one-word commands


Handling = Literal[
    "take", "drop", "put", "hide", "throw", "move", "give", "show", "wear", "doff", "tie", "untie",
    "open", "close", "switch_on", "switch_off", "topple", "pour", "wet", "eat", "drink", "break", "chew",
    "fill", "dry", "unearth",
    "enter", "leave",  # the puppy gets in, on, under or behind something, and out or off again
    "use", "antic",  # antic: any other deed, done for its own sake; the frame says what
]  # fmt: skip


@value_class
class Handle:
    """A deed that is aimed at no obstacle, done to one thing. A list of things is one of these for each."""

    verb: Handling
    frame: Frame
    thing: Noun | None = None  # none where the puppy moves itself, or the deed has no object
    relation: Relation | None = None
    place: Noun | None = None  # where it goes or comes from, or who gets it
    aims: tuple[Frame, ...] = ()  # what the line says that it is for


@value_class
class Question:
    """Any question about the scene or the game so far."""

    frame: Frame


@value_class
class Speak:
    """Words in character. They are never commands."""

    to: Noun | None  # none: whoever is there
    frames: tuple[Frame, ...]


@value_class
class Order:
    """Someone is told to do something that is no way past an obstacle. They may not be here."""

    who: Noun
    frame: Frame  # "come" and "stay" have the verbs `follow` and `stay`
    deed: "Intent | None" = None  # what the same words would mean if the puppy did it


@value_class
class Mention:
    """While a plan waits, the player points out something that should help."""

    frames: tuple[Frame, ...]


class Aside(NamedTuple):
    """Thinking aloud, or a deed that the player will not do."""

    frames: tuple[Frame, ...]


@value_class
class Weigh:
    """How hard would it be to...?"""

    deed: Act | Improvise


CommandName = Literal[
    "yes", "no", "again", "back", "oops", "help", "sheet", "rules",
    "undo", "save", "restore", "saves", "restart", "recap", "menu", "quit",
]  # fmt: skip


@value_class
class Command:
    name: CommandName
    argument: str = ""


@value_class
class Option:
    label: str
    line: str  # what to type to get it


@value_class
class Choose:
    """A close call, or a deed with a part missing: the GM asks which, or how."""

    question: str
    options: tuple[Option, ...] = ()
    awaits: str = ""  # the clause whose missing noun the next line may be


@value_class
class Remark:
    """A reply that changes nothing: a kind refusal, a word back to table talk, or what was not understood."""

    kind: Literal["refused", "meta", "unknown"]
    key: str  # of the GM's line
    names: Mapping[str, object] = field(default_factory=dict)


Intent = (
    Act
    | Then
    | Travel
    | Improvise
    | Weigh
    | Command
    | Choose
    | Remark
    | Aside
    | Handle
    | Inquire
    | Question
    | Speak
    | Order
    | Mention
)
