"""Finding things by part of their names, with slips forgiven."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

T = TypeVar("T")

FILLERS = frozenset(
    {"the", "a", "an", "to", "with", "on", "at", "in", "into", "from", "of", "for", "my", "i", "please", "door"}
)


def words_of(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", re.sub(r"['’]", "", text.lower())) if word not in FILLERS]


def is_slip(typed: str, word: str) -> bool:
    most = 1 if len(typed) < 8 else 2
    if len(typed) <= 3 or abs(len(typed) - len(word)) > most:
        return False
    alike = sum(block.size for block in SequenceMatcher(None, typed, word).get_matching_blocks())
    return max(len(typed), len(word)) - alike <= most


def _fit(typed: Sequence[str], own: Collection[str], slips: bool) -> int:
    """2 if every word is one of its own, 1 if each at least begins one, else 0."""
    if all(word in own for word in typed):
        return 2
    return int(all(any(other.startswith(word) or (slips and is_slip(word, other)) for other in own) for word in typed))


def best_matches(typed: Sequence[str], things: Mapping[T, Iterable[str]]) -> list[T]:
    """The things whose names fit best: a whole name, then whole words, then their beginnings, then typos."""
    phrases = {thing: [words_of(text) for text in texts] for thing, texts in things.items()}
    if whole := [thing for thing, own in phrases.items() if typed and list(typed) in own]:
        return whole
    vocabulary = {thing: {word for phrase in own for word in phrase} for thing, own in phrases.items()}
    for slips in (False, True):
        fits = {thing: _fit(typed, own, slips) for thing, own in vocabulary.items()}
        if best := max(fits.values(), default=0):
            return [thing for thing, fit in fits.items() if fit == best]
    return []
