"""Nouns as the GM's tables list them: in the singular, and found inside longer phrases."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from storyrunner.puppy.gm.words import tokens

_IRREGULAR = {
    "men": "man", "women": "woman", "children": "child", "people": "person", "geese": "goose", "mice": "mouse",
    "teeth": "tooth", "feet": "foot", "leaves": "leaf", "knives": "knife", "shelves": "shelf", "wolves": "wolf",
    "loaves": "loaf", "hooves": "hoof", "scarves": "scarf", "buses": "bus", "cookies": "cookie", "collies": "collie",
    "potatoes": "potato", "tomatoes": "tomato", "echoes": "echo", "canvas": "canvas", "gas": "gas",
}  # fmt: skip
_QUALIFIER = re.compile(
    r",| (?:with|in|on|at|from|under|by|behind|to|for|who|that|which|near|over|across|between|outside|beside) "
)
_LONGEST_PHRASE = 3


def singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "oxes")) else word[:-1]


@lru_cache(maxsize=4096)
def singulars(text: str) -> tuple[str, ...]:
    return tuple(map(singular, tokens(text)))


def listed(words: str) -> list[str]:
    """The entries of a table's list, which commas part."""
    return [word.strip() for word in words.split(",") if word.strip()]


def table_key(entry: str) -> str:
    return " ".join(map(singular, entry.split()))


def spans(words: Sequence[str], known: Container[str]) -> Iterator[tuple[int, int, str]]:
    """Where known phrases start and end among singular words, left to right, the longest winning."""
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_PHRASE), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in known), None)
        if end:
            yield start, end, " ".join(words[start:end])
        start = end or start + 1


def head(name: str, known: Container[str], *, exact: bool = False) -> str | None:
    """The known phrase that says what a name is: "a garden gate with a latch" is a gate.

    With `exact` it must be the last word, so that "a garden party" is no garden.
    """
    main = _QUALIFIER.split(name.lower().replace("_", " "))[0]
    for part in (main, *main.split(" of ")):
        words = singulars(part)
        found = list(spans(words, known))
        if found and ("of" not in words or "of" in found[-1][2].split()) and (found[-1][1] == len(words) or not exact):
            return found[-1][2]
    return None
