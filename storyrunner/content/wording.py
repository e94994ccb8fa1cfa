"""Helpers for the wording of messages: quoting, lists and spelling suggestions."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from storyrunner.content.problems import Position


def shorten(text: str, width: int = 50) -> str:
    text = " ".join(text[: width * 4].split())
    return text if len(text) <= width else text[: width - 3].rstrip() + "..."


def ticked(text: object) -> str:
    return f"`{shorten(str(text))}`"


def listed(words: Iterable[object], joint: str = "or", most: int = 20) -> str:
    *others, last = map(ticked, words)
    if len(others) >= most:
        return ", ".join(others[:most]) + ", ..."
    return f"{', '.join(others)} {joint} {last}" if others else last


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def in_quotes(text: str) -> str:
    """How to write this text so that YAML takes all of it."""
    text = shorten(text, 70)
    return f'"{text}"' if not {'"', "\\"} & set(text) else "'" + text.replace("'", "''") + "'"


def elsewhere(other: Position, here: Position) -> str:
    return f"on line {other.line}" + ("" if other.file == here.file else f" of {other.file}")


def folded(word: str) -> str:
    """A word without the differences that nobody means: capitals, and spaces or dashes for underscores."""
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", word[:200]).lower()).strip("_")


def closest(word: str, known: Collection[str]) -> str | None:
    """The known word that this one is probably a misspelling of."""
    from difflib import SequenceMatcher

    word = folded(word[:100])
    allowed = min(1 if len(word) < 5 else 2 if len(word) < 10 else 3, len(word) - 1)
    matcher, letters, best = SequenceMatcher(b=word), set(word), None
    for other in known:
        if abs(len(other) - len(word)) <= allowed and len(letters.difference(other)) <= allowed:
            matcher.set_seq1(other)
            typos = sum(max(j - i, n - m) for edit, i, j, m, n in matcher.get_opcodes() if edit != "equal")
            typos -= typos > 1 and sorted(word) == sorted(other)  # Two letters that change places are one slip.
            if typos <= allowed:
                best, allowed = other, typos - 1
    parts = set(word.split("_"))
    return best or next((other for other in known if _overlap(word, parts, other)), None)


def _overlap(word: str, parts: set[str], other: str) -> bool:
    return other in parts or word in other.split("_") or (len(word) > 3 and other.startswith(word))
