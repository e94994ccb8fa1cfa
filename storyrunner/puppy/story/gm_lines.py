"""Checks `vocabulary.prose`: each key must name one of the GM's lines, and use only that line's placeholders."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain

from storyrunner.content.bundled import bundled
from storyrunner.content.data import bundled_files, read_bundled
from storyrunner.content.nodes import Node
from storyrunner.content.report import Report
from storyrunner.content.wording import closest, listed, ticked

_MOST_GUESSES = 50  # Each guess looks through every line.
# The GM looks for closer lines than it has, such as one for each sort of thing, so a new name here may be used.
_OPEN_ENDED = re.compile(
    r"(antics|examine|exists|handling|ideas|questions|senses|surroundings|talk)\.\w+|complications\.\w+_wanted"
)
_TOLD_AS_WRITTEN = re.compile(r"conditions\.\w+_name|making\.about")


@cache
def _prose_files() -> list[str]:
    return [path.stem for path in bundled_files(bundled("scenes") / "gm" / "prose")]


@cache
def _prose_file(name: str) -> dict[str, list[str]]:
    lines = read_bundled(bundled("scenes") / "gm" / "prose" / f"{name}.yaml", "gm-prose")
    return {key: [ways] if isinstance(ways, str) else ways for key, ways in lines.items()}


def _placeholders(line: str) -> dict[str, str]:
    """The name that each placeholder asks for, by how it is written: `{devil}`, `{Devil}` or `{devil|comes|come}`."""
    return {found[0]: found[1].lower() for found in re.finditer(r"\{(\w+)(?:\|[^|{}]*\|[^|{}]*)?\}", line)}


def check_gm_lines(prose: Node, report: Report) -> None:
    unknown = 0
    for key, ways in prose.entries.items():
        file, _, line = key.partition(".")
        if file in _prose_files() and line in _prose_file(file):
            for way in ways.items:
                _check_placeholders(way, file, line, report)
            continue
        unknown += 1
        meant = _meant(file, line) if unknown <= _MOST_GUESSES else None
        cure = f"Did you mean {ticked(meant)}?" if meant else "Name one by its file and its key in `scenes/gm/prose/`."
        message = f"The GM has no line called {ticked(key)} to replace. {cure}"
        if _OPEN_ENDED.fullmatch(key):
            report.advice("unknown-line", ways.head, message)
        else:
            report.warning("unknown-line", ways.head, message)


def _meant(file: str, line: str) -> str | None:
    if (near := closest(file, _prose_files())) and (key := closest(line, _prose_file(near))):
        return f"{near}.{key}"
    return next(
        (f"{name}.{line or file}" for name in sorted(_prose_files()) if (line or file) in _prose_file(name)), None
    )


def _names(ways: Iterable[str]) -> set[str]:
    return {name for way in ways for name in _placeholders(way).values()}


def _check_placeholders(way: Node, file: str, line: str, report: Report) -> None:
    if not isinstance(way.value, str) or "{" not in way.value:
        return
    lines, key = _prose_file(file), f"{file}.{line}"
    own: set[str] = set()
    nearby: set[str] = set()
    if not _TOLD_AS_WRITTEN.fullmatch(key):
        # Lines of one file are often given the same names, whether or not they use them.
        own, nearby = {"name", *_names(lines[line])}, _names(chain.from_iterable(lines.values()))
    for written, name in _placeholders(way.value).items():
        if name in own:
            continue
        cure = f"This line takes {listed((f'{{{one}}}' for one in sorted(own)), 'and')}." if own else "Delete it."
        if name in nearby:
            message = f"The GM's own {ticked(key)} has no {ticked(written)}, so it may be told just as it is written."
            report.advice("unknown-placeholder", way.at, f"{message} {cure}")
        else:
            message = f"Nothing fills in {ticked(written)} in {ticked(key)}, so it would be told just as it is written."
            report.warning("unknown-placeholder", way.at, f"{message} {cure}")
