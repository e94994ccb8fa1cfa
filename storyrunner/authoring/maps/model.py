"""What a map shows, apart from how it is drawn. All its strings are plain text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

CardKind = Literal["start", "room", "complication", "device", "won", "lost", "died"]
LinkKind = Literal["exit", "success", "failure"]


@dataclass(frozen=True, slots=True)
class Row:
    kind: Literal["obstacle", "approach", "note"] | LinkKind
    text: str
    depth: int = 0
    figure: str = ""  # an approach's difficulties

    def __str__(self) -> str:
        return f"{self.text}: {self.figure}" if self.figure else self.text


@dataclass(frozen=True, slots=True)
class Card:
    kind: CardKind
    title: str
    caption: str  # its id, and its kind unless it is a plain room
    rows: Sequence[Row] = ()


@dataclass(frozen=True, slots=True)
class Link:
    source: str
    target: str
    kind: LinkKind
    label: str


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    cards: Mapping[str, Card]  # by id, the start first
    links: Sequence[Link]

    def loses(self, link: Link) -> bool:
        """Whether the link ends the game in defeat. That is bad news even when a success leads there."""
        return self.cards[link.target].kind in ("lost", "died")
