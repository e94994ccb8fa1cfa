"""The shape of a YAML file as its indents show it, which can be seen even when it does not parse."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

_LINE = re.compile(r"""([ \t]*(?:- +){0,9})(?:([\w<][\w '<-]{0,60}|"[^"]{1,60}"|'[^']{1,60}') *:(?: +|$))?""")
_OPENS_TEXT = re.compile(r"\w: +[|>][-+]?(?: +#.*| *)$")


class Line(NamedTuple):
    lead: str  # the indent, and the dashes of a list
    key: str
    head: str  # all that comes before the value
    value: str


def split(line: str) -> Line:
    found = _LINE.match(line)
    assert found  # Every part is optional.
    return Line(found[1], (found[2] or "").strip(), found[0], line[found.end() :].rstrip())


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_blank(line: str) -> bool:
    """Empty, or only a comment."""
    return line.lstrip()[:1] in ("", "#")


def opens_text(line: str) -> bool:
    """Whether it ends in `|` or `>`, so that all that is indented below it is text."""
    return bool(_OPENS_TEXT.search(line[-80:])) and not is_blank(line)


def before(lines: Sequence[str], index: int) -> Iterator[int]:
    """The lines above that are not blank, nearest first."""
    return (other for other in range(min(index, len(lines)) - 1, -1, -1) if not is_blank(lines[other]))


def after(lines: Sequence[str], index: int) -> Iterator[int]:
    return (other for other in range(index + 1, len(lines)) if not is_blank(lines[other]))


def ancestors(lines: Sequence[str], index: int, depth: int) -> Iterator[int]:
    """The lines that one at this place and indent stands under, nearest first."""
    for other in before(lines, index):
        if depth == 0:
            return
        if indent_of(lines[other]) < depth:
            depth = indent_of(lines[other])
            yield other


def block_end(lines: Sequence[str], first: int) -> int:
    """The index after the last line that belongs under the line at index `first`."""
    depth, is_item = indent_of(lines[first]), lines[first].lstrip().startswith("- ")
    end = first + 1
    for index in after(lines, first):
        line = lines[index]
        if indent_of(line) <= depth and (is_item or not line.startswith(" " * depth + "- ")):
            break
        end = index + 1
    return end


def window(lines: Sequence[str], first: int, last: int) -> list[int]:
    """A part of the file that can be parsed alone: the entries around these lines, under their section's heading."""
    step = section_indent(lines)

    def starts_entry(index: int) -> bool:
        return indent_of(lines[index]) in (0, step) and bool(split(lines[index]).key) and lines[index][0] != "\t"

    start = next(islice(filter(starts_entry, before(lines, first)), 1, None), 0)
    end = next(islice(filter(starts_entry, after(lines, last)), 1, None), len(lines))
    heading = ancestors(lines, start, indent_of(lines[start]) if start else 0)
    return [*reversed(list(heading)), *range(start, end)]


def section_indent(lines: Sequence[str]) -> int:
    """How far this author usually indents what stands under a key."""
    pairs = pairwise(line for line in lines[:300] if not is_blank(line))
    steps = [indent_of(line) - len(split(above).lead) for above, line in pairs if above.rstrip().endswith(":")]
    return max(
        sorted({step for step in steps if step > 0}), key=lambda step: (steps.count(step), step % 2 == 0), default=2
    )
