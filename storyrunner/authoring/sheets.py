"""A document to print, and its two forms: Markdown and a page. All its strings are plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from storyrunner.content.safe_text import visible


class Note(NamedTuple):
    """What the GM should know, and what to read aloud."""

    lead: str = ""
    text: str = ""
    aloud: str = ""


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    text: str
    new_page: bool = False


@dataclass(frozen=True, slots=True)
class Aloud:
    text: str
    when: str = ""


@dataclass(frozen=True, slots=True)
class Notes:
    notes: Sequence[Note]


@dataclass(frozen=True, slots=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[str | Sequence[Note]]]
    style: str = ""


Block = Heading | Note | Aloud | Notes | Table

# What is markup anywhere, and then what would turn a bare address into a link.
_MARKUP = re.compile(r"[\\`*\[\]|#~${}]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|@", re.IGNORECASE)
_OPENER = re.compile(r"^(\d*)([-+=.)])(?!\d)")


def as_page(title: str, blocks: Sequence[Block]) -> str:
    from storyrunner.authoring.pages import fill_template

    named = [(type(block).__name__, block) for block in blocks]
    return fill_template("sheet.html", title=title, blocks=named, paragraphs=_paragraphs)


def as_markdown(blocks: Sequence[Block]) -> str:
    return "\n\n".join(filter(None, ("\n".join(_markdown(block)) for block in blocks))) + "\n"


def _markdown(block: Block) -> Iterator[str]:
    match block:
        case Heading(level, text):
            yield f"{'#' * level} {_escaped(text)}"
        case Note():
            yield _note(block)
        case Aloud(text, when):
            told = [f"**{_escaped(when)}**"] * bool(when) + [_escaped(part) for part in _paragraphs(text)]
            yield "\n>\n".join(f"> {part}" for part in told)
        case Notes(notes):
            yield from (f"- {_note(note)}" for note in notes)
        case Table(columns, rows):
            for index, row in enumerate((columns, *rows)):
                cells = (_escaped(cell) if isinstance(cell, str) else " ".join(map(_note, cell)) for cell in row)
                yield f"| {' | '.join(cells)} |"
                yield from ["|" + " --- |" * len(columns)] * (index == 0)


def _note(note: Note) -> str:
    lead, text, aloud = map(_escaped, note)
    return " ".join(filter(None, (lead and f"**{lead}**", aloud and f"*{aloud}*", text)))


def _paragraphs(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]


def _escaped(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", " ".join(visible(text).split()))
    return _OPENER.sub(r"\1\\\2", text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
