"""Nouns as the GM's tables list them: in the singular, and found inside longer phrases."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.puppy.gm.words import listed as listed
from storyrunner.puppy.gm.words import singular as singular
from storyrunner.puppy.gm.words import tokens

_LONGEST_PHRASE = 3


class Entry(NamedTuple):
    parts: str = ""  # of speech, the commonest first: n, v, a, r (adverb)
    kind: str = ""


@cache
def _dictionary() -> bytes:
    return b"\n" + (bundled("scenes") / "gm" / "dictionary.txt").read_bytes()


@lru_cache(maxsize=8192)
def look_up(word: str) -> Entry:
    """The file is sorted, so it is searched where it lies and needs no index."""
    text, wanted = _dictionary(), word.encode()
    low, high = 0, len(text) - 1
    while low < high:
        start = text.rindex(b"\n", 0, (low + high) // 2 + 1)
        end = text.index(b"\n", start + 1)
        found, *rest = text[start + 1 : end].split(b" ", 2)
        if found == wanted:
            return Entry(*(field.decode() for field in rest))
        low, high = (end, high) if found < wanted else (low, start)
    return Entry()


@cache
def word_lists(file: str) -> Any:
    return read_bundled(bundled("scenes") / "gm" / f"{file}.yaml", "gm-word-lists")


@cache
def words_for(name: str) -> frozenset[str]:
    """One of the lists under `words` in `scenery.yaml`."""
    return frozenset(listed(word_lists("scenery")["words"][name]))


@lru_cache(maxsize=4096)
def singulars(text: str) -> tuple[str, ...]:
    return tuple(map(singular, tokens(text)))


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
    main = re.split(rf",| (?:{'|'.join(words_for('qualifiers'))}) ", name.lower().replace("_", " "))[0]
    for part in (main, *main.split(" of ")):
        words = singulars(part)
        found = list(spans(words, known))
        if found and ("of" not in words or "of" in found[-1][2].split()) and (found[-1][1] == len(words) or not exact):
            return found[-1][2]
    return None


@lru_cache(maxsize=4096)
def main_words(name: str) -> tuple[str, ...]:
    """A name's words in the singular, with the one that says what it is last: "a coil of wet rope" ends in rope."""
    words = [word for word in singulars(name) if word not in words_for("articles")]
    end = next((at for at, word in enumerate(words) if at and word in words_for("qualifiers")), len(words))
    if "of" in words[1:end] and words[words.index("of", 1) - 1] not in words_for("amounts"):
        end = words.index("of", 1)
    return tuple(word for word in (*words[end:], *words[:end]) if word not in words_for("links"))
