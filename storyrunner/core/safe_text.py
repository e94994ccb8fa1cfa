"""Text from stories, saves and players stays text."""

import re

# Controls, the overrides that reorder a line, line separators, and halves of characters.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """The text with every character that a terminal would obey spelt out instead."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text.replace("\t", " "))


def tidy_line(line: str) -> str:
    """A typed line as games, saves and transcripts all get it, so that it replays the same."""
    return " ".join(_UNSAFE.sub(" ", line).replace("\ufeff", "").split())
