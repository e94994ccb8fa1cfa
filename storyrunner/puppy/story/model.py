"""A story, compiled. Its parts compare by identity, and each knows where it was written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from storyrunner.content.problems import NOWHERE, Position, Problem
from storyrunner.puppy.tables import Check, RuleOptions, Severity

NO_OBSTACLE = "none"
Holds = Callable[[str], bool]


@dataclass(frozen=True, slots=True)
class Need:
    id: str
    negated: bool = False
    at: Position = field(default=NOWHERE, compare=False)


@dataclass(frozen=True, slots=True)
class AnyOf:
    needs: "Needs"


Needs = tuple[Need | AnyOf, ...]


def met(needs: Needs, holds: Holds) -> bool:
    return all(_met(need, holds) for need in needs)


def _met(need: Need | AnyOf, holds: Holds) -> bool:
    if isinstance(need, AnyOf):
        return any(_met(option, holds) for option in need.needs)
    return holds(need.id) != need.negated


def mentioned(needs: Needs) -> list[Need]:
    """Every plain need, those inside `any` too."""
    return [leaf for need in needs for leaf in (mentioned(need.needs) if isinstance(need, AnyOf) else [need])]


@dataclass(frozen=True, slots=True, eq=False)
class Variant:
    text: str
    needs: Needs = ()
    at: Position = NOWHERE


# The first variant whose needs hold is told. Empty: the author wrote none.
Text = tuple[Variant, ...]


def told(text: Text, holds: Holds) -> Variant | None:
    return next((variant for variant in text if met(variant.needs, holds)), None)


@dataclass(frozen=True, slots=True, eq=False)
class Outcome:
    text: Text = ()
    obstacle: str | None = None  # NO_OBSTACLE: raise nothing, not even a stock one
    goto: str | None = None
    set: tuple[str, ...] = ()
    unset: tuple[str, ...] = ()
    give: tuple[str, ...] = ()
    lose: tuple[str, ...] = ()
    at: Position = NOWHERE


Failure = Mapping[Severity | Literal["third"], Outcome]


@dataclass(frozen=True, slots=True, eq=False)
class Answer:
    about: tuple[str, ...]
    text: Text
    needs: Needs = ()
    set: tuple[str, ...] = ()
    give: tuple[str, ...] = ()
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, eq=False)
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
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, eq=False)
class Approach:
    id: str
    say: tuple[str, ...]
    check: Check = ()
    bite: bool = False
    needs: Needs = ()
    hidden: bool = False
    hint: Text = ()
    success: Outcome | None = None
    failure: Failure = field(default_factory=dict)
    at: Position = NOWHERE

    @property
    def label(self) -> str:
        return self.say[0]


@dataclass(frozen=True, slots=True, eq=False)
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
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, eq=False)
class Exit:
    word: str
    to: str
    needs: Needs = ()
    text: Text = ()
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, eq=False)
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
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, eq=False)
class Ending:
    id: str
    result: Literal["won", "lost", "died"]
    text: Text
    name: str | None = None
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True)
class Blurb:
    """What `list` and the opening menu say of a story."""

    summary: str = ""
    length: str = ""
    difficulty: str = ""
    content_note: str = ""
    order: int = 100


@dataclass(frozen=True, slots=True, eq=False)
class Target:
    """A playtest figure that the author wants, in per cent, over all builds unless a puppy is named."""

    bot: Literal["random", "careful", "stubborn"]
    figure: Literal["won", "lost", "died", "unharmed", "unfinished"]
    at_least: float = 0
    at_most: float = 100
    puppy: str | None = None
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, eq=False)
class StoryVocabulary:
    """Words that a story adds to the GM's own."""

    synonyms: tuple[tuple[str, ...], ...] = ()  # groups of words that mean the same here
    skills: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # skill: verbs that use it
    props: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # kind of room: things plausible there
    prose: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # one of the GM's lines: ways to say it


@dataclass(frozen=True, slots=True, eq=False)
class Story:
    title: str
    start: str
    rooms: Mapping[str, Room]
    obstacles: Mapping[str, Obstacle]
    entities: Mapping[str, Entity]  # devils, then puppies, then things, each in the order written
    endings: Mapping[str, Ending]
    flags: frozenset[str] = frozenset()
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
