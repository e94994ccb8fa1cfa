"""A map as an SVG element, or a page of them, that needs no other file, font or script."""

import textwrap
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import east_asian_width

from storyrunner.authoring.maps.layout import Layout, Pair, Point, lay_out
from storyrunner.authoring.maps.model import Card, Chart, Link, LinkKind
from storyrunner.authoring.pages import fill_template
from storyrunner.content.wording import shorten

# No font can be measured here, so these allow for a wide one.
_LETTER, _TITLE_LETTER = 7.8, 9.8
_WIDE, _NARROW, _PADDING, _INDENT, _LINE = 350, 170, 10, 10, 18
_MOST_FAILURES_IN = 4
_FEW_CARDS = 10
_LABELS_COMPARED = 30


class Shade(NamedTuple):
    """A figure to show on a card, and how deeply to colour it, from 0 to 1."""

    depth: float
    text: str


class _Line(NamedTuple):
    style: str
    x: float
    y: float
    text: str
    figure: str = ""


@dataclass(frozen=True, slots=True)
class _CardText:
    """A card's text, placed from its top left corner."""

    kind: str
    size: Point
    lines: Sequence[_Line]
    shade: float


@dataclass(frozen=True, slots=True)
class _Arrow:
    style: str
    path: str
    up: bool
    down: bool
    labels: Sequence[_Line]
    tip: str


def draw(chart: Chart, shades: Mapping[str, Shade] | None = None, *, jumps: str = "") -> str:
    """With `jumps`, each card links to the element of the page whose id is that and the card's number."""
    faces = {id: _card_text(card, (shades or {}).get(id)) for id, card in chart.cards.items()}
    links = _links_to_draw(chart.links)
    layout = lay_out(
        {id: face.size for id, face in faces.items()},
        [(link.source, link.target) for link in links if link.kind != "failure"],
        [(link.source, link.target) for link in links if link.kind == "failure"],
    )
    return fill_template(
        "map.svg",
        title=chart.title,
        layout=layout,
        padding=_PADDING,
        cards=[(face, layout.boxes[id]) for id, face in faces.items()],
        arrows=list(_arrows(chart, links, layout)),
        jumps=jumps,
    )


def as_page(chart: Chart, overview: Chart) -> str:
    """A large chart cannot be read as one drawing, so its overview is drawn, and its cards are listed below.

    The overview's cards are the first of the chart's, in the same order.
    """
    large = len(chart.cards) > _FEW_CARDS and chart != overview
    drawing = draw(overview, jumps="card-") if large else draw(chart)
    return fill_template("map.html", title=chart.title, drawing=drawing, cards=list(chart.cards.values()) * large)


def _links_to_draw(links: Sequence[Link]) -> list[Link]:
    """Where failures from all over lead to one card, it gets the first one's line. The other cards name it."""
    sources = defaultdict[str, list[str]](list)
    for link in links:
        if link.kind == "failure":
            sources[link.target].append(link.source)
    return [
        link
        for link in links
        if link.kind != "failure"
        or len(sources[link.target]) <= _MOST_FAILURES_IN
        or link.source == sources[link.target][0]
    ]


def _card_text(card: Card, shade: Shade | None) -> _CardText:
    width, lines, y = _WIDE if card.rows else _NARROW, list[_Line](), 4.0
    for text in _wrapped(card.title, (width - 2 * _PADDING) / _TITLE_LETTER):
        lines.append(_Line("title", _PADDING, y := y + _LINE + 2, text))
    for style, caption in (("note", card.caption), ("obstacle", shade.text if shade else "")):
        for text in _wrapped(caption, (width - 2 * _PADDING) / _LETTER):
            lines.append(_Line(style, _PADDING, y := y + _LINE, text))
    for row in card.rows:
        x, y = _PADDING + _INDENT * row.depth, y + (6 if row.kind == "obstacle" else 2 if row.depth < 2 else 0)
        letters = (width - _PADDING - x) / _LETTER / (1.13 if row.kind == "obstacle" else 1)
        for index, text in enumerate(_wrapped(row.text, letters - len(row.figure) * 1.15 - 1)):
            y += _LINE
            lines.append(_Line(row.kind, x + 6 * bool(index), y, text, "" if index else row.figure))
    return _CardText(card.kind, (width, y + _PADDING), lines, min(max(shade.depth, 0), 1) if shade else 0)


def _wrapped(text: str, letters: float) -> list[str]:
    text = shorten(text, 200)
    widths = [1.8 if east_asian_width(c) in "WF" else 1.25 if c.isupper() else 1 for c in text] or [1]
    return textwrap.wrap(text, max(int(letters * len(widths) / sum(widths)), 6))


def _arrows(chart: Chart, links: Sequence[Link], layout: Layout) -> Iterator[_Arrow]:
    """One line stands for all the links between two cards."""
    between = defaultdict[Pair, list[Link]](list)
    for link in links:
        between[link.source, link.target].append(link)
    placed = defaultdict[float, deque[_Line]](lambda: deque(maxlen=_LABELS_COMPARED))  # by the gap between two rows
    for (upper, lower), route in layout.routes.items():
        down, up = between[upper, lower], between[lower, upper]
        kinds: tuple[LinkKind, ...] = ("exit", "success", "failure")
        kind = next(kind for kind in kinds if any(link.kind == kind for link in (*down, *up)))
        style = "losing" if kind != "failure" and any(map(chart.loses, (*down, *up))) else kind
        labels = []
        for way, (start, end), shares in ((down, route[-2:], (0.62, 0.36, 0.1)), (up, route[1:3], (0.2, 0.45, 0.7))):
            if way:
                text = shorten(next((link.label for link in way if link.kind == "exit"), way[0].label), 18)
                places = [_Line(style, *_along(start, end, share), text) for share in shares]
                near = placed[start[1]]
                labels.append(next((one for one in places if not any(_overlap(one, n) for n in near)), places[0]))
                near.append(labels[-1])
        tips = (
            f"{chart.cards[link.source].title} → {chart.cards[link.target].title}: {link.label}" for link in down + up
        )
        yield _Arrow(style, _path(route), bool(up), bool(down), labels, "\n".join(tips))


def _overlap(one: _Line, other: _Line) -> bool:
    return abs(one.y - other.y) < _LINE - 3 and abs(one.x - other.x) < _LETTER * len(one.text + other.text) / 2 + 4


def _path(route: Sequence[Point]) -> str:
    steps = [f"M{route[0][0]:.0f} {route[0][1]:.0f}"]
    for (x, y), (next_x, next_y) in zip(route[1::2], route[2::2], strict=True):
        middle = (y + next_y) / 2
        steps.append(f"V{y:.0f}C{x:.0f} {middle:.0f} {next_x:.0f} {middle:.0f} {next_x:.0f} {next_y - 9:.0f}v9")
    return "".join(steps)


def _along(start: Point, end: Point, share: float) -> Point:
    """Near enough to the point that far along the curve that `_path` draws."""
    return start[0] + (end[0] - start[0]) * share**2 * (3 - 2 * share), start[1] + (end[1] - start[1]) * share + 3
