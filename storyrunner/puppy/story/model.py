"""A story, compiled. Its parts compare by identity, and each knows where it was written."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from storyrunner.content.problems import NOWHERE, Position, Problem
from storyrunner.content.values import identity_class, value_class
from storyrunner.puppy.tables import Check, RuleOptions, Severity, Skill

NO_OBSTACLE = "none"
Comparison = Literal[">=", ">", "<=", "<", "="]


@value_class
class Need:
    """`ID`, `visited ID`, `ID here`, or a counter compared with a number."""

    id: str
    negated: bool = False
    at: Position = field(default=NOWHERE, compare=False)
    test: Literal["holds", "visited", "here"] | Comparison = "holds"
    number: int = 0


@value_class
class AnyOf:
    needs: "Needs"


@value_class
class AllOf:
    needs: "Needs"


Needs = tuple[Need | AnyOf | AllOf, ...]


def mentioned(needs: Needs) -> list[Need]:
    """Every plain need, those inside `any` and `all` too."""
    return [leaf for need in needs for leaf in ([need] if isinstance(need, Need) else mentioned(need.needs))]


@identity_class
class Variant:
    """Some words or, with an `order`, texts that take turns."""

    text: str
    needs: Needs = ()
    at: Position = NOWHERE
    order: Literal["first", "cycle", "shuffle"] | None = None
    turns: tuple["Text", ...] = ()  # for `first`: the first text, and the later one


# The first variant whose needs hold is told. Empty: the author wrote none.
Text = tuple[Variant, ...]


@identity_class
class Outcome:
    """Effects or, if it was written as a list, `cases`, of which the first whose needs hold applies."""

    text: Text = ()
    obstacle: str | None = None  # NO_OBSTACLE: raise nothing, not even a stock one
    goto: str | None = None
    set: tuple[str, ...] = ()
    unset: tuple[str, ...] = ()
    give: tuple[str, ...] = ()
    lose: tuple[str, ...] = ()
    add: tuple[tuple[str, int], ...] = ()
    move: tuple[tuple[str, str | None], ...] = ()  # who, and to which room
    talk: str | None = None
    roll: tuple[tuple[tuple[int, ...], "Outcome"], ...] = ()  # faces of a d6, and what they bring
    needs: Needs = ()
    cases: tuple["Outcome", ...] = ()
    at: Position = NOWHERE


Failure = Mapping[Severity | Literal["third"], Outcome]


@identity_class
class Modifier:
    """An entry of `harder` or `easier`."""

    harder: bool
    by: int | str  # a number, or a counter
    needs: Needs = ()
    skills: tuple[Skill, ...] = ()  # none: every skill
    text: Text = ()
    at: Position = NOWHERE


@identity_class
class Counter:
    id: str
    name: str
    max: int
    start: int = 0
    shown: bool = False
    words: tuple[str, ...] = ()  # one for each value, if it is shown in words
    at: Position = NOWHERE

    def word(self, value: int) -> str:
        return self.words[value] if value < len(self.words) else str(value)


@identity_class
class StoryEvent:
    id: str
    when: Literal["turn", "enter", "failure", "condition"]
    do: Outcome
    rooms: tuple[str, ...] = ()  # none: anywhere
    needs: Needs = ()
    once: bool = False
    at: Position = NOWHERE


@identity_class
class Answer:
    about: tuple[str, ...]
    outcome: Outcome
    needs: Needs = ()
    at: Position = NOWHERE

    @property
    def text(self) -> Text:
        return self.outcome.text

    @property
    def set(self) -> tuple[str, ...]:
        return self.outcome.set

    @property
    def give(self) -> tuple[str, ...]:
        return self.outcome.give


@identity_class
class Entity:
    """A devil, a puppy or a thing."""

    id: str
    kind: Literal["devil", "puppy", "thing"]
    name: str
    text: Text
    aka: tuple[str, ...] = ()
    needs: Needs = ()
    says: Text = ()
    unsure: Text = ()
    arrives: Text = ()
    answers: tuple[Answer, ...] = ()
    removes: tuple[str, ...] = ()
    portable: bool = False
    route: tuple[str, ...] = ()
    hunts: Needs = ()  # none: it never does
    meeting: Outcome | None = None
    talk: tuple[str, ...] = ()
    at: Position = NOWHERE


@identity_class
class Approach:
    """A way past an obstacle, one of the story's `actions`, or a choice in a conversation."""

    id: str
    say: tuple[str, ...]
    check: Check = ()
    bite: bool = False
    needs: Needs = ()
    hidden: bool = False
    hint: Text = ()
    success: Outcome | None = None
    failure: Failure = field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    rooms: tuple[str, ...] = ()  # an action's `in`; none: anywhere
    once: bool = False
    at: Position = NOWHERE

    @property
    def label(self) -> str:
        return self.say[0]


@identity_class
class Conversation:
    id: str
    text: Text
    choices: Mapping[str, Approach]
    needs: Needs = ()
    at: Position = NOWHERE


@identity_class
class Obstacle:
    id: str
    name: str
    text: Text
    approaches: Mapping[str, Approach]
    aka: tuple[str, ...] = ()
    material: str | None = None
    improvise: bool = True
    needs: Needs = ()
    success: Outcome | None = None
    failure: Failure = field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    like: str | None = None  # its keys are already merged into this one
    at: Position = NOWHERE


@identity_class
class Exit:
    word: str
    to: str
    needs: Needs = ()
    text: Text = ()
    do: Outcome | None = None
    at: Position = NOWHERE


@identity_class
class Room:
    id: str
    name: str
    text: Text
    kind: str | None = None
    here: tuple[str, ...] = ()
    devil: str | None = None
    obstacles: tuple[str, ...] = ()
    exits: Mapping[str, Exit] = field(default_factory=dict)
    answers: tuple[Answer, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    at: Position = NOWHERE


@identity_class
class Ending:
    id: str
    result: Literal["won", "lost", "died"]
    text: Text
    name: str | None = None
    at: Position = NOWHERE


@value_class
class Blurb:
    """What `list` and the opening menu say of a story."""

    summary: str = ""
    length: str = ""
    difficulty: str = ""
    content_note: str = ""
    order: int = 100


@identity_class
class Target:
    """A playtest figure that the author wants, in per cent, over all builds unless a puppy is named."""

    bot: Literal["random", "careful", "stubborn", "newcomer"]
    figure: Literal["won", "lost", "died", "unharmed", "unfinished"]
    at_least: float = 0
    at_most: float = 100
    puppy: str | None = None
    at: Position = NOWHERE


@identity_class
class StoryVocabulary:
    """Words that a story adds to the GM's own."""

    synonyms: tuple[tuple[str, ...], ...] = ()  # groups of words that mean the same here
    skills: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # skill: verbs that use it
    props: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # kind of room: things plausible there
    prose: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # one of the GM's lines: ways to say it


@identity_class
class Usage:
    """How a story uses its ids. It is found once, when the story is built, since play has no time to walk it."""

    needed: frozenset[str] = frozenset()  # named in any `needs`
    gates: Mapping[str, int] = field(default_factory=dict)  # how often each is needed for more than a choice of words
    visited: frozenset[str] = frozenset()  # rooms named after `visited`
    moved: frozenset[str] = frozenset()
    mild: frozenset[str] = frozenset()  # complications that only near misses and partial failures raise


@identity_class
class Story:
    title: str
    start: str
    rooms: Mapping[str, Room]
    obstacles: Mapping[str, Obstacle]
    entities: Mapping[str, Entity]  # devils, then puppies, then things, each in the order written
    endings: Mapping[str, Ending]
    flags: frozenset[str] = frozenset()
    usage: Usage = field(default_factory=Usage)
    counters: Mapping[str, Counter] = field(default_factory=dict)
    events: Mapping[str, StoryEvent] = field(default_factory=dict)
    actions: Mapping[str, Approach] = field(default_factory=dict)
    conversations: Mapping[str, Conversation] = field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    author: str | None = None
    intro: Text = ()
    defeat: Text = ()
    conditions: Mapping[str, Text] = field(default_factory=dict)
    rules: RuleOptions = field(default_factory=RuleOptions)
    about: Blurb = field(default_factory=Blurb)
    targets: tuple[Target, ...] = ()
    vocabulary: StoryVocabulary = field(default_factory=StoryVocabulary)
    misreadings: tuple[Problem, ...] = ()  # warnings that part of it may not have been read as it was meant
    at: Position = NOWHERE
