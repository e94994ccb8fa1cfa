"""Every part of a story, for questions about the whole of it."""

from collections.abc import Iterable
from typing import TypeVar

from storyrunner.content.problems import Position

T = TypeVar("T")
_LEAVES = {str, int, bool, Position}


def parts(whole: object, kind: type[T] | tuple[type[T], ...]) -> list[T]:
    """Each `kind` of thing (Need, Outcome, Variant...) in a story or a part of one, in the order written."""
    found: list[T] = []

    def visit(inner: Iterable[object]) -> None:
        for part in inner:
            if not part or type(part) in _LEAVES:
                continue
            if isinstance(part, kind):
                found.append(part)
            if isinstance(part, tuple):
                visit(part)
            else:
                visit((part if isinstance(part, dict) else getattr(part, "__dict__", {})).values())

    visit([whole])
    return found
