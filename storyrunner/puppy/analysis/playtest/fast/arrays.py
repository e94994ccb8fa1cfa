"""Arrays that grow, and a cache that is asked many questions at once."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]
WORD = 64
_CACHE_BITS = 19


class Column:
    """`data` has room to spare, filled with zeros."""

    def __init__(self, dtype: DTypeLike, *width: int) -> None:
        self.data: Array = np.zeros((16, *width), dtype)
        self.size = 0

    def reserve(self, size: int) -> None:
        if size > len(self.data):
            grown = np.zeros((max(size, len(self.data) * 3 // 2), *self.data.shape[1:]), self.data.dtype)
            grown[: len(self.data)] = self.data
            self.data = grown
        if size > self.size:
            self.size = size

    def extend(self, rows: Any) -> int:
        """Gives the index of the first."""
        first = self.size
        self.reserve(first + len(rows))
        self.data[first : self.size] = rows
        return first

    def append(self, row: Any) -> int:
        self.reserve(self.size + 1)
        self.data[self.size - 1] = row
        return self.size - 1


def to_words(bits: int, count: int) -> list[int]:
    return [bits >> WORD * word & (1 << WORD) - 1 for word in range(count)]


def from_words(columns: Array) -> list[int]:
    """A number for each column."""
    numbers = columns[0].tolist()
    for word in range(1, len(columns)):
        numbers = [low | high << WORD * word for low, high in zip(numbers, columns[word].tolist(), strict=True)]
    return numbers


def ragged(firsts: Array, counts: Array) -> tuple[Array, Array, Array]:
    """Runs of numbers laid end to end; which run each number belongs to; and where each run starts."""
    starts, whose = np.cumsum(counts) - counts, np.repeat(np.arange(len(counts)), counts)
    return (firsts - starts).take(whose) + np.arange(len(whose)), whose, starts


def mixed(keys: Array) -> Array:
    """Scatters 64-bit keys, one to one."""
    keys = (keys ^ keys >> 31) * np.uint64(0x9E3779B97F4A7C15)
    scattered: Array = (keys ^ keys >> 29) * np.uint64(0xBF58476D1CE4E5B9)
    return scattered


class Cache:
    """Numbers by well-scattered 64-bit keys, in a fixed space. A new key pushes out the one in its slot."""

    def __init__(self) -> None:
        self._keys = np.zeros(1 << _CACHE_BITS, np.uint64)
        self._keys[0] = 1 << WORD - 1  # belongs in another slot, as zero does everywhere else
        self._values = np.zeros(1 << _CACHE_BITS, np.uint32)

    def get(self, keys: Array, work_out: Callable[[Array], Any]) -> Array:
        """`work_out` is given the position of one example of each unknown key."""
        slots = (keys >> WORD - _CACHE_BITS).view(np.int64)
        values = self._values.take(slots)
        missed = np.flatnonzero(self._keys.take(slots) != keys)
        if len(missed):
            _, examples, kinds = np.unique(keys[missed], return_index=True, return_inverse=True)
            values[missed] = np.asarray(work_out(missed[examples]))[kinds]
            _, alone = np.unique(slots[missed[examples]], return_index=True)
            kept = missed[examples[alone]]
            self._keys[slots[kept]], self._values[slots[kept]] = keys[kept], values[kept]
        return values
