"""Words as the GM compares them: cut from a text, and reduced to their dictionary forms."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled

WORD = re.compile(r"[^\W_]+(?:['’‘`´][^\W_]+)*")
_APOSTROPHES = str.maketrans("’‘`´", "''''")
_SHORT_SYLLABLE = re.compile(r"[^aeiou][aeiou][^aeiouwxy]$|[^aeiou][aeiou]{0,2}[cv]$")
_HAS_VOWEL = re.compile(r"[aeiouy].|.[aeiouy]")


class Word(str):
    """A word in its dictionary form. It keeps the form that was typed, and all that a pattern may call it."""

    text: str
    keys: frozenset[str]

    def __new__(cls, text: str, *classes: str) -> "Word":
        word = super().__new__(cls, lemma(text))
        word.text, word.keys = text, _keys(text).union(classes)
        return word

    def is_a(self, *keys: str) -> bool:
        return not self.keys.isdisjoint(keys)


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[Word, ...]:
    return tuple(map(Word, tokens(text)))


def tokens(text: str) -> list[str]:
    """The words in lower case, without accents or possessives, and with contractions written out."""
    return [part for word in WORD.findall(plain(text)) for part in written_out(word)]


def plain(text: str) -> str:
    text = text.casefold().translate(_APOSTROPHES)
    if text.isascii():
        return text
    return "".join(mark for mark in unicodedata.normalize("NFKD", text) if not unicodedata.combining(mark))


def written_out(word: str) -> Sequence[str]:
    if "'" not in word:
        return _by_word("short").get(word, word).split()
    if word.endswith("'s"):
        base = word[:-2].replace("'", "")
        return (base, *_by_word("apostrophe_s").get(base, "").split())
    for ending, full in _english()["contractions"].items():
        if word.endswith(ending) and (base := word.removesuffix(ending).replace("'", "")):
            return _english()["clipped"].get(base, base), full
    return (word.replace("'", ""),)


@lru_cache(maxsize=16384)
def lemma(word: str) -> str:
    """ "Nudging" and "nudges" give "nudge"."""
    return _by_word("forms").get(word) or next(_bases(word, "tenses"), None) or singular(word)


def singular(word: str) -> str:
    """For a noun, which keeps any other ending: "railings" gives "railing"."""
    irregular = _by_word("forms").get(word)
    if irregular and not word.endswith(tuple(_english()["tenses"])):
        return irregular
    return next(_bases(word, "plurals"), word)


def root(word: str) -> str:
    """ "Quietly" gives "quiet", "saddest" gives "sad", and "mossy" gives "moss"."""
    return next(_bases(word, "degrees"), word)


def is_english(word: str) -> bool:
    known = dictionary()
    place = bisect_left(known, word)
    return place < len(known) and known[place] == word


@cache
def dictionary() -> Sequence[str]:
    """In sorted order, so that it needs no index."""
    return (bundled("scenes") / "gm" / "english.txt").read_text(encoding="ascii").split()


def listed(text: str) -> list[str]:
    """The items of one of the vocabulary's lists, which are parted by commas."""
    return [item.strip() for item in text.split(",") if item.strip()]


def _bases(word: str, endings: str) -> Iterator[str]:
    if word.endswith(tuple(_english()["uninflected"])):
        return
    for ending, replacements in _english()[endings].items():
        stem = word.removesuffix(ending)
        if stem == word or not _HAS_VOWEL.search(stem + replacements[0]):
            continue
        # A short syllable would have doubled its consonant, so "hoping" is of "hope" and "hopping" of "hop".
        silent_e = endings != "plurals" and _SHORT_SYLLABLE.search(stem)
        bases = [stem + end for end in (reversed(replacements) if silent_e else replacements)]
        bases += [stem[:-1]] if stem[-2:-1] == stem[-1] else []
        yield from (base for base in bases if len(base) > 2 and is_english(base))


@lru_cache(maxsize=16384)
def _keys(text: str) -> frozenset[str]:
    keys = {text, lemma(text), *(f"@{name}" for name, members in _classes().items() if text in members)}
    if lemma(text) != text:
        keys.update(f"@{ending}" for ending in _english()["tenses"] if text.endswith(ending))
    if text.endswith(tuple(_english()["adverbs"])) and root(text) != text and "@noun" not in keys:
        keys.add("@adverb")
    return frozenset(keys)


@cache
def _english() -> Any:
    return read_bundled(bundled("scenes") / "gm" / "words.yaml", "gm-words")


@cache
def _by_word(section: str) -> Mapping[str, str]:
    return {word: meaning for meaning, text in _english()[section].items() for word in listed(text)}


@cache
def _classes() -> Mapping[str, frozenset[str]]:
    return {name: frozenset(listed(text)) for name, text in _english()["classes"].items()}
