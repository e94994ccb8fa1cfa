"""The standard streams, which may be closed, full or gone."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from storyrunner.content.safe_text import visible


def prepare() -> None:
    """A closed stream counts as an empty one."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def settle(stream: TextIO) -> None:
    """Throws away what cannot be written, or Python would complain again as it closed the stream."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def last_words(message: str) -> None:
    with suppress(OSError):
        print(visible(message), file=sys.stderr)
    settle(sys.stderr)
