"""What the parser makes of a line: a frame for each clause, with its nouns resolved against the scene."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Literal

from storyrunner.content.values import value_class

if TYPE_CHECKING:
    from storyrunner.puppy.gm.world.scope import Item

from storyrunner.puppy.gm.words import Word
from storyrunner.puppy.tables import Skill

# How a deed goes about things. The GM's ruling and its prose go by this.
Manner = Literal[
    "threaten", "call", "tell",  # bark: frighten, make a noise or get attention, tell another puppy something
    "beg", "charm",  # eyes
    "hide", "sneak", "fiddle", "squeeze", "climb", "steal", "carry", "trick",  # sleight; carry: what is fragile
    "run", "jump", "dodge", "chase",  # speed
    "bite", "push", "pull", "dig", "smash", "swim",  # strength
    "befriend", "play",  # tail
]  # fmt: skip
MANNERS: Mapping[Skill, tuple[Manner, ...]] = {
    "bark": ("call", "threaten", "tell"),
    "eyes": ("charm", "beg"),
    "sleight": ("fiddle", "hide", "sneak", "squeeze", "climb", "steal", "carry", "trick"),
    "speed": ("run", "jump", "dodge", "chase"),
    "strength": ("push", "bite", "pull", "dig", "smash", "swim"),
    "tail": ("befriend", "play"),
}
SKILL_OF: Mapping[Manner, Skill] = {manner: skill for skill, manners in MANNERS.items() for manner in manners}
SOCIAL: frozenset[str] = frozenset({"bark", "eyes", "tail"})

# An aim says what another clause is for ("so that she looks away"), and a remark is about anything else.
Mood = Literal["do", "ask", "say", "order", "aim", "remark"]
Relation = Literal[
    "in", "on", "under", "behind", "near", "to", "at", "from", "over", "through", "past", "around", "along",
    "up", "down", "off", "out", "for", "about", "of", "with", "like", "except",
]  # fmt: skip


@value_class
class Referent:
    """What some words point at. A `prop` is the GM's own addition to a room; `scenery` is a noun of its prose."""

    kind: Literal["obstacle", "devil", "puppy", "thing", "exit", "prop", "scenery", "room", "self"]
    id: str  # lower_snake_case; an exit's word
    name: str  # as it is told: "the gate"


@value_class
class Noun:
    """A noun phrase. With no item, it names nothing that is in scope."""

    text: str  # as typed, with its spelling mended: "the soft corners"
    words: tuple[str, ...] = ()  # in the singular, less the small words: ("soft", "corner"). A pronoun has none.
    # What stands in front of it, or which pronoun it is. "something" and "someone" have `any` and `anyone`.
    marker: Literal[
        "", "the", "a", "my", "your", "their", "any", "anyone", "all", "other",
        "it", "them", "him", "there", "me", "you",
    ] = ""  # fmt: skip
    owner: "Noun | None" = None  # "his keys", "Moss's ears", "the corner of the door"
    item: "Item | None" = None
    rivals: "tuple[Item, ...]" = ()  # where the words fit several as well
    classes: frozenset[str] = frozenset()  # of its head, as a pattern would name them

    @property
    def head(self) -> str:
        return self.words[-1] if self.words else ""

    @property
    def whole(self) -> "Item | None":
        """What it names, or else what that belongs to."""
        return self.item or (self.owner.item if self.owner else None)


@value_class
class Place:
    relation: Relation
    noun: Noun


@value_class
class Frame:
    """One clause."""

    mood: Mood
    text: str  # as typed, less its opening ("ok, I'll try to") and with its spelling mended
    words: tuple[Word, ...] = ()
    verb: str = ""  # the id of its class in `scenes/gm/verbs`: "push". Empty when it has none, or an unknown one.
    said: str = ""  # the verb as the player put it, in its dictionary form: "shove"
    manner: Manner | None = None
    who: Noun | None = None  # who is spoken to, or is to do it. None: the puppy does it.
    objects: tuple[Noun, ...] = ()  # for a question, what it is about
    tool: Noun | None = None
    places: tuple[Place, ...] = ()
    particles: tuple[Relation, ...] = ()  # with no noun of their own: "turn it on", "climb down"
    retold: str = ""  # as it would follow "You": "push the stool against your door"
    negated: bool = False
    supposed: bool = False  # "could I...?", "what if I...?"
    # Of a question. `exists` is "is there...?" or "any...?", and `whether` is any other that takes a yes or a no.
    asks: Literal["", "what", "who", "whose", "where", "which", "how", "why", "when", "exists", "whether"] = ""
    usual: str = ""  # the everyday verb that it opens with, from `scenes/gm/patterns`: "take"
    senses: Mapping[str, float] = field(default_factory=dict)  # how surely it means each class of verbs
    signs: frozenset[str] = frozenset()  # the labels of its openings, and of the signs that stand in it
    joint: str = ""  # the words that join it to the clause before
    start: int = 0  # where it starts in the line

    @property
    def nouns(self) -> Iterator[Noun]:
        yield from self.objects
        yield from (place.noun for place in self.places)
        if self.tool:
            yield self.tool
