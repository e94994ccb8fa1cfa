"""How much the files of one story may ask of us, all together. docs/problems.md states these figures."""

from dataclasses import dataclass

MAX_BYTES = 4_000_000
MAX_FILES = 2_000  # in its folder
MAX_DEPTH = 40
MAX_MARKS = 400_000
MAX_ALIAS_VALUES = 100_000
MAX_ALIAS_CHARACTERS = 4_000_000


def count_marks(raw: bytes) -> int:
    """Every value needs one of these beside it, and they can be counted without parsing."""
    return max(raw.count(b"\n"), raw.count(b"\r")) + sum(
        raw.count(mark) for mark in (b",", b":", b"[", b"{", b"- ", b"? ")
    )


@dataclass(slots=True)
class Copied:
    """What aliases have copied so far."""

    values: int = 0
    characters: int = 0


@dataclass(slots=True)
class Effort:
    """How many more characters may be parsed in search of the causes of errors."""

    trials: int = 1_000_000  # while guessing
    rereads: int = 10_000_000  # after a guess was taken
