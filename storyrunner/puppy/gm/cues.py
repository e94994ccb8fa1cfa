"""The GM's tables for replies and rulings: the patterns of `scenes/gm/replies.yaml`, and `scenes/gm/rulings.yaml`."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.puppy.gm.nouns import word_lists
from storyrunner.puppy.gm.patterns import Patterns
from storyrunner.puppy.gm.words import Word, listed, root, words

Text = str | Sequence[Word]


@cache
def rulings() -> Any:
    return read_bundled(bundled("scenes") / "gm" / "rulings.yaml", "gm-rulings")


@cache
def _patterns(section: str) -> Patterns:
    return Patterns(word_lists("replies")[section])


def as_words(text: Text) -> Sequence[Word]:
    return words(text) if isinstance(text, str) else text


def cues(section: str, text: Text) -> list[str]:
    """The keys of a section that the words bring up, in the order of the file."""
    found = _patterns(section).labels(as_words(text))
    return [key for key in word_lists("replies")[section] if key in found]


def whole_cue(section: str, text: Text) -> str | None:
    return _patterns(section).whole(as_words(text))


@cache
def _idle() -> frozenset[str]:
    return frozenset(listed(word_lists("replies")["words"]["idle"]))


def gist(text: Text) -> set[str]:
    """The words that carry its meaning, each in its plainest form."""
    return {root(word) for word in as_words(text) if not word.is_a(*_idle())}
