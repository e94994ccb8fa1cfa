"""What a playtest found, apart from how it is drawn. All its strings are plain text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from storyrunner.playtest.estimates import Estimate

Cell = str | int | Estimate | None
Figures = Mapping[str, Estimate]


@dataclass(frozen=True, slots=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True, slots=True)
class Bars:
    """A bar for each figure, with its interval."""

    caption: str
    bars: Sequence[tuple[str, Estimate]]
    harm: bool = False  # more is worse


@dataclass(frozen=True, slots=True)
class Columns:
    """A histogram, or a quantity along a way."""

    caption: str
    columns: Sequence[tuple[str, float]]
    across: str  # what the labels are
    up: str  # what the heights are
    harm: bool = False


@dataclass(frozen=True, slots=True)
class Drawing:
    """An `<svg>` element whose maker has escaped every text in it."""

    caption: str
    svg: str


@dataclass(frozen=True, slots=True)
class Section:
    """The page shows it all; --full, the text and `full_rows` of the table; the one screen, the brief parts."""

    title: str
    text: Sequence[str] = ()
    table: Table | None = None
    charts: Sequence[Bars | Columns | Drawing] = ()
    brief: Sequence[str] = ()
    brief_rows: int = 0
    full_rows: int | None = 15  # None: all


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    verdict: str  # in plain words
    method: str  # who played, how often, and with which seed
    headline: Figures
    sections: Sequence[Section] = ()
    notes: Sequence[str] = ()
    data: Mapping[str, object] = field(default_factory=dict)  # --json; it may hold Estimates at any depth
    failed: bool = False  # a target was missed
    interrupted: bool = False
