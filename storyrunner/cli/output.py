"""Printing for the author's commands. Whatever came from a story stays text."""

import sys
from pathlib import Path

from storyrunner.content.safe_text import visible


def say(*lines: str) -> None:
    print(visible("\n".join(lines)), flush=True)


def complain(message: str) -> None:
    print(visible(message), file=sys.stderr)


def from_here(path: Path) -> Path:
    """Shorter, where it lies below the current folder."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
