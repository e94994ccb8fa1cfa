"""Finding the vocabulary's phrases among the words of a line.

In a phrase, `a|b` is either word, `*` is up to three words, `~` is up to two that are no prepositions, `...` is any
number, `$` is the end of the clause, and `@name` is any word of that class.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_GAPS = {"~": 2, "*": 3, "...": 40}
_END = frozenset("$")


class Word(NamedTuple):
    text: str  # spelt right, in lower case
    stem: str
    keys: frozenset[str]  # its stem and its classes

    def is_a(self, *classes: str) -> bool:
        return self.text in classes or not self.keys.isdisjoint(classes)

    @property
    def is_inflected(self) -> bool:
        """Of a verb, by its ending: "pulls", "pulled" or "pulling"."""
        return self.is_a("@ing", "@ed") or (self.text.endswith("s") and not self.text.endswith("ss"))


Words = Sequence[Word]


class Slot(NamedTuple):
    keys: frozenset[str]
    gap: int  # how many words of any kind may come before it


@dataclass(frozen=True, slots=True)
class Found(Generic[T]):
    meaning: T
    places: tuple[int, ...]

    @property
    def end(self) -> int:
        return self.places[-1] + 1


class Phrasebook(Generic[T]):
    def __init__(self, root: Callable[[str], str], *, supple: bool = False) -> None:
        """In a supple book, "slip past" is also "slip quietly past", and "knock over" is also "knock him over"."""
        self._keys = cache(lambda part: frozenset(w if w[0] in "@$" else root(w) for w in part.split("|")))
        self._supple = supple
        self._by_first: defaultdict[str, list[tuple[tuple[Slot, ...], T]]] = defaultdict(list)

    def add(self, phrase: str, meaning: T) -> None:
        slots, gap = [], 0
        for part in phrase.split():
            if part == "..." and phrase.endswith(" ...") and phrase.count("...") == 1:
                slots.append(Slot(_END, _GAPS[part]))
            elif part in _GAPS:
                gap = _GAPS[part]
            else:
                slots.append(Slot(self._keys(part), gap))
                gap = 0
        for key in slots[0].keys if slots else ():
            self._by_first[key].append((tuple(slots[1:]), meaning))

    def __contains__(self, stem: str) -> bool:
        return stem in self._by_first

    def at(self, words: Words, start: int) -> list[Found[T]]:
        """Every phrase that starts there, the longest first."""
        found = [
            Found(meaning, (start, *places))
            for key in sorted(words[start].keys, reverse=True)
            for slots, meaning in self._by_first.get(key, ())
            if (places := self._follow(slots, words, start + 1)) is not None
        ]
        return sorted(found, key=lambda match: -len(match.places))

    def opening(self, words: Words) -> Found[T] | None:
        return next(iter(self.at(words, 0)), None) if words else None

    def whole(self, words: Words) -> T | None:
        return next((match.meaning for match in self.at(words, 0) if match.end >= len(words)), None) if words else None

    def within(self, words: Words) -> Iterator[Found[T]]:
        return (match for start in range(len(words)) for match in self.at(words, start))

    def _follow(self, slots: tuple[Slot, ...], words: Words, start: int) -> tuple[int, ...] | None:
        if not slots:
            return ()
        keys, gap = slots[0]
        for place in range(start, len(words)):
            if not keys.isdisjoint(words[place].keys):
                rest = self._follow(slots[1:], words, place + 1)
                if rest is not None:
                    return place, *rest
            if not (self._supple and words[place].is_a("@adverb", "@determiner", "@possessive")):
                gap -= 1
            if gap < 0 or (slots[0].gap == _GAPS["~"] and words[place].is_a("@preposition")):
                return self._parted(slots, words, place)
        return (len(words),) if keys >= _END else None

    def _parted(self, slots: tuple[Slot, ...], words: Words, start: int) -> tuple[int, ...] | None:
        if not self._supple or len(slots) > 1:
            return None
        for place in range(start, min(start + 6, len(words))):
            if words[place].is_a("@particle") and not slots[0].keys.isdisjoint(words[place].keys):
                last = place + 1 == len(words) or words[place + 1].is_a("@preposition", "@adverb")
                return (place,) if last else None
            if words[place].is_a("@preposition") and not words[place].is_a("of"):
                break
        return None
