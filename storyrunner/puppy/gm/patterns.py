"""Finding the vocabulary's phrases among words. It knows no English.

In a pattern, `a|b` is either word, `*` is up to three words, `~` is up to two that are no prepositions, `...` is any
number, `$` is the end, and `@name` is any word of that class. A word matches its own inflections.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from storyrunner.puppy.gm.words import Word

Words = Sequence[Word]
_GAPS = {"~": 2, "*": 3, "...": 40}
_FARTHEST_PARTICLE = 6


class Found(NamedTuple):
    label: str
    places: tuple[int, ...]  # of the words that were matched, less those in its gaps

    @property
    def end(self) -> int:
        return self.places[-1] + 1


class Patterns:
    def __init__(self, patterns: Mapping[str, str], *, supple: bool = False) -> None:
        """Each label has patterns, parted by commas.

        With `supple`, "slip past" is also "slip quietly past", and "knock over" is also "knock the vase over".
        """
        self._supple = supple
        self._by_first: dict[str, list[tuple[str, str]]] = {}
        self._starting = lru_cache(maxsize=4096)(self._compiled)
        for label, text in patterns.items():
            self.add(label, text)

    def add(self, label: str, text: str) -> None:
        self._starting.cache_clear()
        for pattern in text.split(","):
            first, _, rest = pattern.strip().partition(" ")
            for key in first.split("|"):
                self._by_first.setdefault(key, []).append((label, rest))

    @property
    def first_words(self) -> Mapping[str, object]:
        return self._by_first

    def at(self, words: Words, start: int = 0) -> list[Found]:
        """Every match that starts there, the longest first."""
        if start >= len(words) or self._by_first.keys().isdisjoint(words[start].keys):
            return []
        candidates, later = self._starting(words[start].keys), {"$"}.union(*[word.keys for word in words[start + 1 :]])
        found = [
            Found(label, (start, *places))
            for label, slots in candidates
            if not (slots and later.isdisjoint(slots[0].keys))
            and (places := self._follow(slots, words, start + 1)) is not None
        ]
        return sorted(found, key=lambda match: (-len(match.places), -match.end)) if found[1:] else found

    def first(self, words: Words, start: int = 0) -> Found | None:
        """The longest match that starts there."""
        found = self.at(words, start)
        return found[0] if found else None

    def _compiled(self, keys: frozenset[str]) -> "list[tuple[str, tuple[_Slot, ...]]]":
        """The patterns that start with a word. Each is compiled only when such a word is first met."""
        starting = (one for key in sorted(self._by_first.keys() & keys, reverse=True) for one in self._by_first[key])
        return [(label, _slots(rest)) for label, rest in starting]

    def find(self, words: Words) -> Iterator[Found]:
        """Every match, from left to right."""
        firsts = self._by_first.keys()
        starts = [start for start, word in enumerate(words) if not firsts.isdisjoint(word.keys)]
        return (match for start in starts for match in self.at(words, start))

    def labels(self, words: Words) -> set[str]:
        return {match.label for match in self.find(words)}

    def whole(self, words: Words) -> str | None:
        """The label of a pattern that matches from the first word to the last."""
        return next((match.label for match in self.at(words) if match.end >= len(words)), None)

    def _follow(self, slots: "tuple[_Slot, ...]", words: Words, start: int) -> tuple[int, ...] | None:
        if not slots:
            return ()
        keys, gap = slots[0]
        for place in range(start, len(words)):
            word = words[place]
            if not keys.isdisjoint(word.keys) and (rest := self._follow(slots[1:], words, place + 1)) is not None:
                return place, *rest
            gap -= not (self._supple and word.is_a("@adverb", "@determiner", "@possessive"))
            if gap < 0 or (slots[0].gap == _GAPS["~"] and word.is_a("@preposition")):
                return self._parted(keys, words, place) if self._supple and len(slots) == 1 else None
        return (len(words),) if "$" in keys else None

    def _parted(self, keys: frozenset[str], words: Words, start: int) -> tuple[int] | None:
        """A particle that has moved to behind the object."""
        for place, word in enumerate(words[start : start + _FARTHEST_PARTICLE], start):
            if word.is_a("@particle") and not keys.isdisjoint(word.keys):
                last = all(after.is_a("@preposition", "@adverb") for after in words[place + 1 : place + 2])
                return (place,) if last else None
            if word.is_a("@preposition") and not word.is_a("@of"):
                break
        return None


class _Slot(NamedTuple):
    keys: frozenset[str]
    gap: int  # how many words of any kind may come before it


@cache
def _slots(pattern: str) -> tuple[_Slot, ...]:
    slots, gap = [], 0
    for part in (f"{pattern} $" if pattern.endswith("...") else pattern).split():
        if part not in _GAPS:
            slots.append(_Slot(frozenset(part.split("|")), gap))
        gap = _GAPS.get(part, 0)
    return tuple(slots)
