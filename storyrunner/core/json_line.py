"""One line of JSON from a stranger's save or transcript, within limits that no real game comes near."""

import json
from typing import Any

MAX_LENGTH = 1_000_000
# What is read must be written again, and Python can read deeper and longer values than it can always write.
MAX_DEPTH = 100
MAX_DIGITS = 1000


def read_json_line(line: str | bytes) -> Any:
    """Raises ValueError or RecursionError."""
    if len(line) > MAX_LENGTH:
        raise ValueError("too long")
    value = json.loads(line, parse_int=_whole) if len(line) > MAX_DIGITS else json.loads(line)
    text = line if isinstance(line, str) else line.decode("latin-1")
    if text.count("[") + text.count("{") > MAX_DEPTH and _too_deep(value):
        raise ValueError("too deep")
    return value


def _whole(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise ValueError("too many digits")
    return int(digits)


def _too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        holders = (one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list))
        level = [inner for holder in holders for inner in holder]
    return bool(level)
