"""What a player's description of their puppy says that the original warns of."""

from collections.abc import Sequence
from typing import NamedTuple

from storyrunner.puppy.breeds import puppy_tables
from storyrunner.puppy.gm.words import tokens
from storyrunner.puppy.tables import Skill

_LISTING = frozenset({"or", "nor", "and"})
_DENIALS = frozenset({"not", "no", "without", "never"})


class Concerns(NamedTuple):
    lacking: dict[Skill, str]  # the part, by the skill that suffers
    exaggerated: list[str]


def concerns(description: str) -> Concerns:
    tables = puppy_tables()
    words = [word for word in tokens(description) if word not in tables["passed_over"]]
    parts = {name: skill for skill, part in tables["parts"].items() for name in part["names"]}
    listed = {
        parts[name] for name in _said_to_be_lacking(words, tables["lacking"], parts.keys() | _LISTING) & set(parts)
    }
    lacking = {
        skill: part["names"][0]
        for skill, part in tables["parts"].items()
        if skill in listed or _affirms(words, part["without"])
    }
    return Concerns(lacking, [trait for trait, phrases in tables["exaggerated"].items() if _affirms(words, phrases)])


def _said_to_be_lacking(words: list[str], denials: Sequence[str], listable: set[str]) -> set[str]:
    """The words in each list that follows "no" or the like: "no tail, ears or teeth"."""
    found = set()
    for start, end in _places(words, denials):
        if words[start - 1 : start] != ["not"]:
            while end < len(words) and words[end] in listable:
                found.add(words[end])
                end += 1
    return found


def _affirms(words: list[str], phrases: Sequence[str]) -> bool:
    return any(not _DENIALS.intersection(words[start - 1 : start]) for start, _ in _places(words, phrases))


def _places(words: list[str], phrases: Sequence[str]) -> list[tuple[int, int]]:
    patterns = [[slot.split("/") for slot in phrase.split()] for phrase in phrases]
    return [
        (start, start + len(pattern))
        for pattern in patterns
        for start in range(len(words) - len(pattern) + 1)
        if all(word in slot for word, slot in zip(words[start:], pattern, strict=False))
    ]
