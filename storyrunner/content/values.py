"""Dataclasses that are quick to define, for the hundred or so that play imports before its first prompt.

A frozen dataclass compiles six methods when it is defined, and unpickles in Python. These compile only `__init__`, and
leave it to the type checker to refuse a change.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def identity_class(cls: type[T]) -> type[T]:
    """Its instances are equal only to themselves."""
    # Without a docstring, `dataclass` spends as long again on making one.
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(cls, repr=False, eq=False)
    made.__repr__ = _repr
    return cls


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value_class(cls: type[T]) -> type[T]:
    """Its instances compare and hash by their fields."""
    made: Any = identity_class(cls)
    key = attrgetter("__class__.__name__", *(one.name for one in fields(made) if one.compare))
    made.__eq__ = lambda self, other: self.__class__ is other.__class__ and key(self) == key(other)
    made.__hash__ = lambda self: hash(key(self))
    return cls


def changed(value: T, **changes: object) -> T:
    """As `dataclasses.replace`, for one of these classes, in a tenth of the time."""
    copy = object.__new__(type(value))
    copy.__dict__.update(value.__dict__, **changes)
    return copy


def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
