"""Replaces the control characters in text from stories, saves and players, so that no terminal obeys them."""

import re

# What a file that people edit may be saved in.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Controls, line separators, the overrides that reorder a line, halves of characters, and what is no character.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0\ufffe\uffff]")


def visible(text: str) -> str:
    """Each character that a terminal would obey becomes one that it only shows, so columns stay as they were."""
    return UNSAFE.sub(_picture, text.replace("\t", " "))


def _picture(found: re.Match[str]) -> str:
    return chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd"


def tidy_line(line: str) -> str:
    """A typed line as games, saves and transcripts all get it, so that it replays the same."""
    return " ".join(UNSAFE.sub(" ", line).replace("\ufeff", "").split())
