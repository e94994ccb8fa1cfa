"""The answer to a typed line, and the interface through which a screen gets answers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import takewhile
from typing import Any, Protocol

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


def jsonable(value: object) -> Any:
    """Events or a state as `--json` shows them. An event's `type` is its class's name in snake case."""
    if is_dataclass(value):
        name = re.sub(r"(?<!^)(?=[A-Z])", "_", type(value).__name__).lower()
        return {"type": name, **{field.name: jsonable(getattr(value, field.name)) for field in fields(value)}}
    if isinstance(value, Mapping):
        return {str(key): jsonable(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(value)
    return [jsonable(item) for item in value] if isinstance(value, list | tuple) else value


class Conversation(Protocol):
    """Anything that a screen can play: a game, a watched story or a menu."""

    def opening(self) -> Reply: ...

    def play(self, line: str) -> Reply: ...

    def summary(self) -> Document: ...

    def choices(self) -> Sequence[str]: ...

    def completions(self) -> Sequence[str]: ...

    def status_bar(self) -> Sequence[str]: ...
