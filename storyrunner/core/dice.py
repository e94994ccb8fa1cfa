"""Dice, and the choices that must not draw on them.

Everything is a hash of the seed and a position, so a seed gives the same game on every Python version,
and going back to an earlier position gives the same rolls again.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from storyrunner.core.game import Passage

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
    """The player must throw. The runner asks, then plays the same line again with the throw known.

    A game may catch it and set `told` to the turn's passages so far, so that the player knows what is at stake.
    """

    told: "tuple[Passage, ...]" = ()

    def __init__(self, die: Die, count: int, purpose: str, position: int) -> None:
        super().__init__(purpose)
        self.die, self.count, self.purpose, self.position = die, count, purpose, position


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
        self.misfits: list[tuple[int, Die]] = []

    def roll(self, die: Die, count: int, purpose: str, *, secret: bool = False) -> tuple[int, ...]:
        faces = []
        for remaining in range(count, 0, -1):
            fixed = self.fixed[self.position] if self.position < len(self.fixed) else None
            face = fixed if fixed in die.faces else self.thrown.get(self.position)
            if fixed is not None and fixed not in die.faces:
                self.misfits.append((fixed, die))
            if face is None or face not in die.faces:
                if self.ask and not secret:
                    raise DiceNeeded(die, remaining, purpose, self.position)
                face = die.low + below(len(die.faces), self.seed, "die", self.position)
            faces.append(face)
            self.position += 1
        return tuple(faces)
