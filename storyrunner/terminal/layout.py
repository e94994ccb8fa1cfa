"""Passages as rows of text, wrapped by words."""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterator, Sequence

from storyrunner.content.safe_text import visible
from storyrunner.core.game import Passage, Style

WIDEST = 100
_LISTED: tuple[Style, ...] = ("item", "dice")
_NUMBER = re.compile(r" *\d+\. ")


def screen_width() -> int | None:
    """None when the text goes to a file or a program, which is better served by unbroken paragraphs."""
    if not (sys.stdout.isatty() or os.environ.get("COLUMNS")):
        return None
    return min(shutil.get_terminal_size().columns - 1, WIDEST)


def rows(passages: Sequence[Passage], width: int | None, spoken: bool = False) -> Iterator[tuple[Style, str]]:
    """A blank row parts paragraphs. A heading stays with what follows it, and a list with what leads into it."""
    before: Passage | None = None
    for passage in passages:
        if before and not _joined(before, passage):
            yield "prose", ""
        before = passage
        if passage.style == "diagram" and not (spoken and passage.spoken is not None):
            yield from ((passage.style, row) for row in visible(passage.text).split("\n"))
            continue
        text = passage.spoken if spoken and passage.spoken is not None else passage.text
        indent = "  " if passage.style in _LISTED and not spoken else ""
        number = _NUMBER.match(text)
        hanging = indent + " " * (number.end() if number else 2) if indent else ""
        for index, line in enumerate(visible(text).split("\n")):
            yield from ((passage.style, row) for row in wrapped((hanging if index else indent) + line, width, hanging))


def plain_text(passages: Sequence[Passage], width: int | None = None, spoken: bool = False) -> str:
    return "\n".join(row for _, row in rows(passages, width, spoken))


def wrapped(line: str, width: int | None, hanging: str = "") -> Iterator[str]:
    """Only a word wider than the screen is broken."""
    if width is None or cells(line) <= width:
        yield line.rstrip()
        return
    width = max(width, 2)
    if len(hanging) * 3 > width:
        line, hanging = line.lstrip(), ""
    row = ""
    for gap, word in re.findall(r"( *)([^ ]+)", line):
        if row and cells(row + gap + word) > width:
            yield row
            row, gap = "", hanging
        if not row and cells(gap + word) > width:
            gap = ""
        row += gap
        for character in word:
            if cells(row + character) > width:
                yield row
                row = ""
            row += character
    yield row


def cells(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _joined(before: Passage, passage: Passage) -> bool:
    leads_in = before.style in _LISTED or before.text.endswith(":")
    return before.style == "heading" or (passage.style in _LISTED and leads_in)
