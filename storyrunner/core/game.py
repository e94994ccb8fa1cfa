"""What a game gives the runner.

`Rules` is the game without words, for bots, checkers and solvers. `Game` is the same game at a keyboard:
lines in, passages out. Both are pure: states are immutable values, dice are passed in, and nothing prints.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar, runtime_checkable

from storyrunner.content.problems import Position
from storyrunner.core.dice import Dice, DiceNeeded, Die

S = TypeVar("S")
A = TypeVar("A")

# JSON, except that an unordered set of ids may stay a frozenset: saves then store only what changed in it.
Document = Mapping[str, Any]

Status = Literal["playing", "won", "lost", "died"]
Kind = Literal["scene", "answer", "proposal", "result", "clarify", "refused", "meta", "unknown"]
Style = Literal["prose", "heading", "item", "dice", "good", "bad", "aside", "diagram"]
# `undo` passes over talk, takes back one move, and stops at a reveal.
Step = Literal["talk", "move", "reveal"]


class Rules(Protocol[S, A]):
    def status(self, state: S) -> Status: ...

    def actor(self, state: S) -> str:
        """The seat that must decide now."""

    def view(self, state: S, seat: str) -> object:
        """What that seat may know. Screens and bots get nothing else."""

    def legal(self, state: S) -> Sequence[A]: ...

    def apply(self, state: S, action: A, dice: Dice) -> tuple[S, Sequence[object]]:
        """The next state, and what happened as frozen dataclasses."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A paragraph, or one line of a list (`item`, `dice`). All but a `diagram` wrap by words."""

    text: str
    style: Style = "prose"
    spoken: str | None = None  # stands in for a diagram under --plain
    origin: object = None  # the authored text that this tells, for coverage


@dataclass(frozen=True, slots=True)
class Memo:
    """A line for `recap`. Milestones also make the tale told after the ending."""

    text: str
    milestone: bool = False


@dataclass(frozen=True, slots=True)
class Turn(Generic[S]):
    state: S
    kind: Kind
    passages: tuple[Passage, ...] = ()
    events: tuple[object, ...] = ()  # frozen dataclasses, which --json shows
    step: Step = "talk"
    memos: tuple[Memo, ...] = ()
    request: str | None = None  # a runner command that the line turned out to mean, such as "undo"
    clears_screen: bool = False  # the keyboard changes hands, and what is on screen is secret


class PausedForDice(Exception):
    """Raised by a game in place of DiceNeeded, to show the turn so far before the player throws."""

    def __init__(self, needed: DiceNeeded, told: Sequence[Passage]) -> None:
        super().__init__(needed.purpose)
        self.needed, self.told = needed, tuple(told)


@dataclass(frozen=True, slots=True)
class Identity:
    """Identifies a story, so that a save can tell an edited version of it from a different story."""

    game: str
    title: str
    landmarks: frozenset[str] = frozenset()  # ids that most edits leave alone
    endings: frozenset[str] = frozenset()


class Game(Protocol[S]):
    """The runner itself answers `undo`, `save`, `restore`, `saves`, `restart`, `recap` and `quit`."""

    @property
    def identity(self) -> Identity: ...

    @property
    def dice(self) -> Sequence[Die]:
        """The kinds of dice in use."""

    def start(self, seed: int, dice: Dice) -> Turn[S]:
        """Shuffles and the GM's choices come from the seed, never from the dice."""

    def respond(self, state: S, line: str, dice: Dice) -> Turn[S]:
        """Answer any line, an empty one too. Bots at the table move before this returns."""

    def in_setup(self, state: S) -> bool:
        """Whether the player is still answering the questions before play. Such a game gets no automatic save."""

    def claims(self, state: S, line: str) -> bool:
        """Whether a line such as "save Biscuit" means something in the game, and so is no runner command."""

    def describe(self, state: S) -> tuple[Passage, ...]:
        """Where things stand, for a player who has resumed or gone back."""

    def choices(self, state: S) -> Sequence[str]:
        """Commands that are legal now, giving nothing hidden away."""

    def completions(self, state: S) -> Sequence[str]:
        """Lines to offer at the prompt, giving nothing hidden away."""

    def summary(self, state: S) -> Document:
        """The `state` of --json, as the actor may know it: `status`, `ending` once there is one, and its own."""

    def status_bar(self, state: S) -> Sequence[str]:
        """Short fields, the most important first."""

    def dump(self, state: S) -> Document:
        """The state by stable ids."""

    def load(self, saved: Document, earlier: Iterator[Document]) -> tuple[S, Sequence[str]]:
        """The state from `dump`, after a trip through JSON, and what the player should know of edits since.

        `earlier` gives the states before it, latest first. A damaged document raises KeyError, TypeError or
        ValueError.
        """

    def rewind(self, state: S, earlier: S) -> S:
        """What `undo` gives: the earlier state, with anything of the present one that must not be forgotten."""


@runtime_checkable
class Inspectable(Protocol):
    """What a `Game` may also offer, for `test` and `play --watch`."""

    def authored(self) -> Mapping[Position, str]:
        """Each text that the author wrote, by its place. A passage that tells one has that place as `origin.at`."""

    def explain(self, state: Any, line: str) -> Sequence[Passage]:
        """How the line would be read now. It changes nothing."""
