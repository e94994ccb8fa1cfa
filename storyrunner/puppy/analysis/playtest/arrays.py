"""Small helpers for NumPy arrays."""

from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]


def spans(counts: Array) -> tuple[Array, Array]:
    """For lists of these lengths laid end to end: each item's list, and its position in that list."""
    owners = np.arange(len(counts)).repeat(counts)
    return owners, np.arange(len(owners)) - (counts.cumsum() - counts).take(owners)


def run_starts(owners: Array) -> Array:
    """Where each run of equal values starts."""
    return np.flatnonzero(np.diff(owners, prepend=-1))


def best_of_each(owners: Array, scores: Array) -> Array:
    """The position of each owner's highest score; of equal ones, the first. `owners` is sorted."""
    if not len(owners):
        return owners
    starts = run_starts(owners)
    best = np.maximum.reduceat(scores, starts).repeat(np.diff(starts, append=len(owners)))
    winners = np.flatnonzero(scores >= best)
    return winners.take(run_starts(owners.take(winners)))


def row_bytes(rows: Array) -> list[bytes]:
    """Each row as a key for a dictionary."""
    return np.ascontiguousarray(rows).view(f"V{rows.shape[1] * rows.itemsize}").ravel().tolist()


def bits_to_flags(bits: int, size: int) -> Array:
    packed = np.frombuffer(bits.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").astype(bool)


def flags_to_bits(flags: Array) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
