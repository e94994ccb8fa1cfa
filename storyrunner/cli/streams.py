"""The standard streams: their encoding, and what to do when one is closed or full."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from storyrunner.content.safe_text import visible
from storyrunner.core.files import from_os


def prepare() -> None:
    """Pipes and files get UTF-8, as does a terminal in the C locale. A closed stream counts as an empty one."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            keeps_encoding = stream.isatty() and stream.encoding != "ascii"
            with suppress(io.UnsupportedOperation):  # a calling program has read from it already
                stream.reconfigure(encoding=stream.encoding if keeps_encoding else "utf-8", errors="replace")


def flush_or_discard(stream: TextIO) -> None:
    """Throws away what cannot be written, or Python would complain again as it closed the stream."""
    try:
        stream.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(*lines: str) -> None:
    """Print lines that may hold a story's text or a file's name."""
    print(visible(from_os("\n".join(lines))), flush=True)


def print_error(message: str) -> None:
    with suppress(OSError):
        print(visible(from_os(message)), file=sys.stderr)
    flush_or_discard(sys.stderr)
