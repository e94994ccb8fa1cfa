"""A map as text: an outline for people, Mermaid, and Graphviz's DOT."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator

from storyrunner.authoring.maps.model import Card, Chart, Row
from storyrunner.content.safe_text import visible

_COLOURS = {
    "start": "#2d6c8d",
    "won": "#2c7a43",
    "lost": "#b4431f",
    "died": "#b4431f",
    "complication": "#b4431f",
    "device": "#2d6c8d",
}
_ENDINGS = ("won", "lost", "died")
_DASHED = ("complication", "device")
_LONGEST = 300  # Graphviz refuses very long strings


def as_text(chart: Chart) -> str:
    """A card's rows tell where it leads. One with none, as in a brief chart, has its links written out."""
    lines, ways = [_flat(chart.title)], defaultdict[str, list[Row]](list)
    for link in chart.links:
        verb = "go " * (link.kind == "exit")
        ways[link.source].append(Row(link.kind, f"{verb}{link.label} → {chart.cards[link.target].title}"))
    for id, card in chart.cards.items():
        lines += ["", _flat(f"{card.title} [{card.caption}]")]
        lines += ["  " * (row.depth + 1) + _flat(str(row)) for row in card.rows or ways[id]]
    return "\n".join(lines) + "\n"


def as_mermaid(chart: Chart) -> str:
    """Nodes are numbered, since an id such as `end` means something to Mermaid."""
    names = {id: f"n{number}" for number, id in enumerate(chart.cards)}
    lines = []
    for id, card in chart.cards.items():
        label = '"' + "<br/>".join(map(_mermaid, _label(card))) + '"'
        shape = f"([{label}])" if card.kind in _ENDINGS else f"[{label}]"
        lines.append(names[id] + shape + (f":::{card.kind}" if card.kind in _COLOURS else ""))
    for link in chart.links:
        arrow = {"exit": "-->", "success": "==>", "failure": "-.->"}[link.kind]
        lines.append(f'{names[link.source]} {arrow}|"{_mermaid(_flat(link.label))}"| {names[link.target]}')
    for kind, colour in _COLOURS.items():
        stroke = "stroke-dasharray:5 3" if kind in _DASHED else "stroke-width:3px"
        lines.append(f"classDef {kind} stroke:{colour},{stroke}")
    return "flowchart TD\n" + "".join(f"  {line}\n" for line in lines)


def as_dot(chart: Chart) -> str:
    lines = [
        f'graph [label="{_dot(_flat(chart.title)[:_LONGEST])}", labelloc=t, fontname="Helvetica"]',
        'node [shape=box, fontname="Helvetica", fontsize=11]',
        'edge [fontname="Helvetica", fontsize=10]',
    ]
    for id, card in chart.cards.items():
        style = "dashed" if card.kind in _DASHED else "rounded,bold" if card.kind in _ENDINGS else "solid"
        label = " + ".join(f'"{_dot(line)}\\l"' for line in _label(card))
        lines.append(f'"{_dot(id)}" [label={label}, style="{style}", color="{_COLOURS.get(card.kind, "black")}"]')
    for link in chart.links:
        look = {"exit": "", "success": ', color="#2c7a43"', "failure": ', color="#b4431f", style=dashed'}[link.kind]
        if link.kind != "failure" and chart.loses(link):
            look = ', color="#b4431f"'
        label = _dot(_flat(link.label)[:_LONGEST])
        lines.append(f'"{_dot(link.source)}" -> "{_dot(link.target)}" [label="{label}"{look}]')
    return "digraph story {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def _label(card: Card) -> Iterator[str]:
    """Exits are left to the arrows."""
    yield from (_flat(card.title)[:_LONGEST], _flat(f"({card.caption})")[:_LONGEST])
    for row in card.rows:
        if row.kind != "exit":
            indent = "\xa0\xa0" * row.depth
            yield from textwrap.wrap(_flat(str(row))[:_LONGEST], 60, initial_indent=indent, subsequent_indent=indent)


def _flat(text: str) -> str:
    return " ".join(visible(text).split())


def _mermaid(text: str) -> str:
    """Mermaid reads HTML, Markdown, icons and mathematics in a label, so all but the harmless is written by number."""
    # Some markup is looked for after the numbers are decoded, so an invisible word joiner breaks it up.
    text = re.sub(r"[$\\]|:(?! )", "\\g<0>\u2060", text)
    # A line with `direction TB` in it is a statement, even between quotation marks.
    return re.sub(
        r"d(?=irection\s)|[^\w ,.()'/!?→\xa0:-]|_(?![^\W_])|(?<![^\W_])_|:(?! )|^[-\d]",
        lambda c: f"#{ord(c[0])};",
        text,
    )


def _dot(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
