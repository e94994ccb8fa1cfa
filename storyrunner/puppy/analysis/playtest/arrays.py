"""Small helpers for NumPy arrays."""

from functools import cache
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]


def spans(counts: Array, firsts: Array | int = 0) -> tuple[Array, Array]:
    """For lists of these lengths laid end to end: each item's list, and its position there, counted from `firsts`."""
    owners = np.arange(len(counts)).repeat(counts)
    return owners, np.arange(len(owners)) + (firsts + counts - counts.cumsum()).take(owners)


def run_starts(owners: Array) -> Array:
    """Where each run of equal values starts."""
    is_first = np.ones(len(owners), bool)
    np.not_equal(owners[1:], owners[:-1], out=is_first[1:])
    return is_first.nonzero()[0]


def best_of_each(owners: Array, scores: Array) -> Array:
    """The position of each owner's highest score; of equal ones, the first. `owners` is sorted."""
    if not len(owners):
        return owners
    best = np.full(owners[-1] + 1, scores.min())
    np.maximum.at(best, owners, scores)
    winners = (scores >= best.take(owners)).nonzero()[0]
    return winners.take(run_starts(owners.take(winners)))


def row_bytes(rows: Array) -> list[bytes]:
    """Each row as a key for a dictionary."""
    return np.ascontiguousarray(rows).view(f"V{rows.shape[1] * rows.itemsize}").ravel().tolist()


def distinct_rows(rows: Array, mask: Array) -> tuple[Array, Array]:
    """One of each kind of row, and each row's kind. They are told apart by a 64-bit hash of the bits of `mask`.

    A row must fill whole words.
    """
    words = (rows & mask).view(np.uint64)
    words ^= words >> np.uint64(29)  # or a word's last byte could move only the hash's last
    hashes = np.einsum("rw,w->r", words, _odd_numbers(words.shape[1]))
    order = hashes.argsort()
    is_first, kinds = np.ones(len(rows), bool), np.empty(len(rows), np.intp)
    np.not_equal(hashes.take(order[1:]), hashes.take(order[:-1]), out=is_first[1:])
    kinds[order] = is_first.cumsum() - 1
    return order[is_first], kinds


@cache
def _odd_numbers(count: int) -> Array:
    return np.random.default_rng(0).integers(2**64, size=count, dtype=np.uint64) | np.uint64(1)


def bits_to_flags(bits: int, size: int) -> Array:
    packed = np.frombuffer(bits.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").astype(bool)


def flags_to_bits(flags: Array) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def keep_freed_memory() -> None:
    """Once a block this large has been freed, glibc stops handing smaller ones back to the system at every step."""
    np.empty(30_000_000, np.uint8)
