"""Seeded dice and shuffles, and asking a player for real dice.

Everything is a hash of the seed and a position, so a seed gives the same game on every Python version,
and going back to an earlier position gives the same rolls again.
"""

import re
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple, Protocol, TypeVar

T = TypeVar("T")


class Die(NamedTuple):
    low: int
    high: int

    @property
    def faces(self) -> range:
        return range(self.low, self.high + 1)


D6 = Die(1, 6)


class Dice(Protocol):
    def roll(self, die: Die, count: int, purpose: str, *, secret: bool = False) -> tuple[int, ...]:
        """Throw `count` dice. A player with real dice is told `purpose`, and is never asked for a secret roll."""


def below(limit: int, seed: int, *key: object) -> int:
    """A number in `range(limit)` that depends on the seed and the key alone."""
    digest = blake2b("\x1f".join(map(str, (seed, *key))).encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest) % limit


def pick(options: Sequence[T], seed: int, *key: object) -> T:
    return options[below(len(options), seed, *key)]


def shuffled(items: Iterable[T], seed: int, *key: object) -> tuple[T, ...]:
    deck = list(items)
    for last in range(len(deck) - 1, 0, -1):
        other = below(last + 1, seed, *key, last)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)


class DiceNeeded(Exception):
    """The player must throw. The runner asks, then plays the same line again with the throw known."""

    def __init__(self, die: Die, count: int, purpose: str, position: int) -> None:
        super().__init__(purpose)
        self.die, self.count, self.purpose, self.position = die, count, purpose, position

    def prompt(self) -> str:
        die, several = self.die, self.count > 1
        what = f"{self.count} dice" if several else "1 die"
        example = " ".join(str(die.faces[(2 * index + 2) % len(die.faces)]) for index in range(self.count))
        return (
            f"Throw {what} ({die.low} to {die.high}) for {self.purpose}, and type the face{'s' * several}, "
            f"such as {example}. Or type roll to have {'them' if several else 'it'} thrown for you."
        )

    def read_faces(self, line: str) -> list[int] | None:
        """Some or all of the faces asked for. None when the line is anything else."""
        words = re.findall(r"[^\s,+&]+", line.replace(" and ", " "))
        if len(words) == 1 and self.die.high < 10 and len(words[0]) == self.count:
            words = list(words[0])
        if not all(word.isascii() and word.isdigit() for word in words):
            return None
        faces = [int(word) for word in words]
        fits = 0 < len(faces) <= self.count and all(face in self.die.faces for face in faces)
        return faces if fits else None


class DiceTape:
    """The game's dice as a numbered sequence: fixed rolls first, then the seed or the player's own throws."""

    def __init__(
        self,
        seed: int,
        fixed: Sequence[int] = (),
        *,
        position: int = 0,
        thrown: dict[int, int] | None = None,
        ask: bool = False,
    ) -> None:
        self.seed, self.fixed, self.position, self.ask = seed, fixed, position, ask
        self.thrown = {} if thrown is None else thrown
        self.impossible: list[tuple[int, Die]] = []  # fixed faces that their die does not have

    def roll(self, die: Die, count: int, purpose: str, *, secret: bool = False) -> tuple[int, ...]:
        faces = []
        for remaining in range(count, 0, -1):
            fixed = self.fixed[self.position] if self.position < len(self.fixed) else None
            face = fixed if fixed in die.faces else self.thrown.get(self.position)
            if fixed is not None and fixed not in die.faces:
                self.impossible.append((fixed, die))
            if face is None or face not in die.faces:
                if self.ask and not secret:
                    raise DiceNeeded(die, remaining, purpose, self.position)
                face = die.low + below(len(die.faces), self.seed, "die", self.position)
            faces.append(face)
            self.position += 1
        return tuple(faces)
