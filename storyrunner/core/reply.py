"""The answer to a typed line, and the interface through which a screen gets answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Protocol

from storyrunner.core.game import Document, Kind, Passage


@dataclass(frozen=True, slots=True)
class Reply:
    kind: Kind
    passages: tuple[Passage, ...] = ()
    events: tuple[object, ...] = ()
    clears_screen: bool = False
    request: str | None = None  # a command for the layer that has the files, such as "save den"
    leaves: bool = False  # the conversation is over
    restarted: bool = False
    told_earlier: tuple[Passage, ...] = ()  # the start of this turn, shown before real dice were asked for

    def following(self, shown: tuple[Passage, ...]) -> "Reply":
        """This reply without the opening passages that have been shown already."""
        same = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(shown, self.passages, strict=False))))
        return replace(self, passages=self.passages[same:], told_earlier=self.passages[:same])

    def with_notes(self, *notes: str) -> "Reply":
        return replace(self, passages=(*self.passages, *(Passage(note, "aside") for note in notes))) if notes else self


def said(kind: Kind, *paragraphs: str) -> Reply:
    return Reply(kind, tuple(map(Passage, paragraphs)))


class Conversation(Protocol):
    """Anything that a screen can play: a game, a watched story or a menu."""

    def opening(self) -> Reply: ...

    def play(self, line: str) -> Reply: ...

    def summary(self) -> Document: ...

    def choices(self) -> Sequence[str]: ...

    def completions(self) -> Sequence[str]: ...

    def status_bar(self) -> Sequence[str]: ...
