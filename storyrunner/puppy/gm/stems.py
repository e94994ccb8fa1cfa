"""Words as the GM compares them: cut from a line, reduced to stems, and mended when they are misspelt."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable
from functools import cache, lru_cache

from storyrunner.content.bundled import bundled

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_APOSTROPHES = str.maketrans("’‘`´", "''''")
_CONTRACTED = {"n't": "not", "'ll": "will", "'re": "are", "'ve": "have", "'m": "am", "'d": "would"}
_CLIPPED = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_BEFORE_IS = frozenset({"it", "he", "she", "that", "there", "here", "what", "who", "where", "how", "when", "why"})
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_LONGEST_WORD = 24


def tokens(text: str) -> list[str]:
    """The words in lower case, without accents or possessives, and with contractions written out."""
    plain = text.casefold().translate(_APOSTROPHES)
    if not plain.isascii():
        plain = "".join(mark for mark in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(mark))
    return [part for word in _WORD.findall(plain) for part in _written_out(word)]


def _written_out(word: str) -> tuple[str, ...]:
    if "'" not in word:
        return (word,)
    if word.endswith("'s"):
        base = word[:-2].replace("'", "")
        return (base, "is") if base in _BEFORE_IS else (base, "us") if base == "let" else (base,)
    for ending, full in _CONTRACTED.items():
        if word.endswith(ending) and (base := word.removesuffix(ending).replace("'", "")):
            return _CLIPPED.get(base, base), full
    return (word.replace("'", ""),)


@cache
def _stemmer() -> Callable[[str], str]:
    import snowballstemmer

    stem_word: Callable[[str], str] = snowballstemmer.stemmer("english").stemWord
    return stem_word


@lru_cache(maxsize=32768)
def stem(word: str) -> str:
    """What the regular forms of one word share: "nudging" and "nudges" give "nudg"."""
    return _stemmer()(word)


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, tokens(text)))


@cache
def _english() -> tuple[frozenset[str], list[str]]:
    words = (bundled("scenes") / "gm" / "english.txt").read_text(encoding="ascii").split()
    return frozenset(words), words


def is_english(word: str) -> bool:
    return word in _english()[0]


def corrected(word: str, at_hand: Iterable[str] = (), known: Container[str] = ()) -> str | None:
    """The word itself if it is sound, else the likeliest one meant, else None.

    `at_hand` are the words of the scene, which are preferred. `known` holds the stems that the caller knows.
    """
    near = list(at_hand)
    if len(word) < 3 or not word.isalpha() or word in near or is_english(word):
        return word
    if len(word) > _LONGEST_WORD:
        return None
    near_stems = set(map(stem, near))
    if stem(word) in near_stems or (stem(word) in known and not word.endswith("ly")):
        return word

    def cost(match: tuple[str, int]) -> tuple[float, str]:
        meant, edits = match
        favour = 0.7 if stem(meant) in near_stems else 0.5 if stem(meant) in known else 0
        return edits + _unlikeliness(word, meant) - favour, meant

    costs = [cost(match) for match in _within_reach(word, near)]
    best = min(costs, default=None)
    return best[1] if best and best[0] <= (1.9 if len(word) > 5 else 1.3) else None


def _within_reach(word: str, near: list[str]) -> list[tuple[str, int]]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    limit = 2 if len(word) > 4 else 1
    return [
        (meant, int(edits))
        for choices in (near, _english()[1])
        for meant, edits, _ in process.extract(word, choices, scorer=OSA.distance, score_cutoff=limit, limit=None)
    ]


def _unlikeliness(typed: str, meant: str) -> float:
    """Fingers swap, double and drop letters more often than they hit a far key, and seldom miss the first."""
    first = 0.3 if typed[0] != meant[0] and sorted(typed[:2]) != sorted(meant[:2]) else 0
    if sorted(typed) == sorted(meant) or _undoubled(typed) == _undoubled(meant):
        return first - 0.35 - 0.9 * (len(typed) - len(meant) > 1)
    if len(typed) < len(meant):
        return first - 0.15
    if len(typed) > len(meant):
        return first + 0.1
    slips = [{one, other} for one, other in zip(typed, meant, strict=True) if one != other]
    return first + (0.05 if all(map(_easily_confused, slips)) else 0.4)


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _easily_confused(letters: set[str]) -> bool:
    if letters <= set("aeiouy") or letters <= set("csk") or letters <= set("sz"):
        return True
    places = [(row, keys.index(letter)) for letter in letters for row, keys in enumerate(_KEY_ROWS) if letter in keys]
    return len(places) == 2 and all(abs(one - other) <= 1 for one, other in zip(*places, strict=True))
