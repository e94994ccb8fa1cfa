"""Every part of a story, for questions about the whole of it."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import TypeVar

from storyrunner.content.problems import Position

T = TypeVar("T")


def parts(whole: object, kind: type[T]) -> Iterator[T]:
    """Each `kind` of thing (Need, Outcome, Variant...) in a story or a part of one, in the order written."""
    if isinstance(whole, kind):
        yield whole
    if is_dataclass(whole):
        inner = [getattr(whole, field.name) for field in fields(whole)]
    elif isinstance(whole, Mapping):
        inner = list(whole.values())
    else:
        inner = list(whole) if isinstance(whole, tuple) else []
    for part in inner:
        if part and not isinstance(part, str | int | Position):
            yield from parts(part, kind)
