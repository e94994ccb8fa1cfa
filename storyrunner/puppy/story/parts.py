"""Every part of a story, for questions about the whole of it."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from storyrunner.content.problems import Position

T = TypeVar("T")
_LEAVES = (str, int, Position)


def parts(whole: object, kind: type[T] | tuple[type[T], ...]) -> Iterator[T]:
    """Each `kind` of thing (Need, Outcome, Variant...) in a story or a part of one, in the order written."""
    pending = [whole]
    while pending:
        part = pending.pop()
        if isinstance(part, kind):
            yield part
        if isinstance(part, tuple):
            inner: Iterable[object] = part
        elif isinstance(part, dict):
            inner = part.values()
        else:
            inner = (getattr(part, name) for name in getattr(part, "__dataclass_fields__", ()))
        pending += reversed([one for one in inner if one and not isinstance(one, _LEAVES)])
