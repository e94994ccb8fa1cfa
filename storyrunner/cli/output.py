"""Printing for the author's commands. Whatever came from a story stays text."""

import sys

from storyrunner.content.safe_text import visible


def say(*lines: str) -> None:
    print(visible("\n".join(lines)), flush=True)


def complain(message: str) -> None:
    print(visible(message), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
