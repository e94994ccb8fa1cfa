"""Screens that write whole lines and never redraw: `--plain`, piped play and `--json`."""

import json
import sys

from storyrunner.content.safe_text import tidy_line
from storyrunner.core.playthrough import MAX_LINE
from storyrunner.core.reply import Conversation, Reply, jsonable
from storyrunner.terminal.layout import plain_text, screen_width, wrapped

# Enough bytes that a line cut here is still refused as too long.
_MOST_BYTES = 4 * (MAX_LINE + 1)
_BLANK_SCREEN = 60


def read_line() -> str | None:
    """The next line of input, cut short if it is huge. A pipe may hold UTF-8 or Windows' cp1252."""
    raw = rest = sys.stdin.buffer.readline(_MOST_BYTES)
    while rest and not rest.endswith(b"\n") and len(raw) == _MOST_BYTES:
        rest = sys.stdin.buffer.readline(1 << 20)
    if not raw:
        return None
    try:
        return raw.decode(sys.stdin.encoding).rstrip("\r\n")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace").rstrip("\r\n")


class LineScreen:
    def __init__(self, plain: bool) -> None:
        self._plain = plain

    def show(self, conversation: Conversation, reply: Reply) -> None:
        # With no way to wipe the screen, secrets are scrolled off it.
        hidden = "\n" * _BLANK_SCREEN if reply.clears_screen and sys.stdout.isatty() else ""
        print(hidden + plain_text(reply.passages, screen_width(), spoken=self._plain), end="\n\n", flush=True)

    def read(self, conversation: Conversation) -> str | None:
        if sys.stdin.isatty() and sys.stdout.isatty() and not self._plain:
            print("> ", end="", flush=True)
        line = read_line()
        if line is not None and not sys.stdin.isatty():
            print(*wrapped(f"> {tidy_line(line[:MAX_LINE])}", screen_width()), sep="\n")
        return line


class JsonScreen:
    def show(self, conversation: Conversation, reply: Reply) -> None:
        print(json.dumps(as_json(conversation, reply)), flush=True)

    def read(self, conversation: Conversation) -> str | None:
        return read_line()


def as_json(conversation: Conversation, reply: Reply) -> dict[str, object]:
    return {
        "kind": reply.kind,
        "text": plain_text(reply.passages),
        "events": [jsonable(event) for event in reply.events],
        "state": jsonable(conversation.summary()),
        "choices": list(conversation.choices()),
    }
