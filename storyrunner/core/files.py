"""Reading saves and transcripts within limits, and writing files without losing what they held."""

import json
import os
import re
import shutil
from itertools import count
from pathlib import Path
from typing import Any

from storyrunner.content.errors import UserError
from storyrunner.content.safe_text import visible

MAX_BYTES = 64 * 1024 * 1024
MAX_LINES = 1_000_000
MAX_JSON_LENGTH = 1_000_000
# What is read must be written again, and Python can read deeper and longer values than it can always write.
MAX_DEPTH = 100
MAX_DIGITS = 1000


def to_os(text: str) -> str:
    """Text as a file name. Where the locale cannot spell it, as the C locale cannot, the name is UTF-8."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        return os.fsdecode(text.encode(errors="replace"))
    return text


def from_os(name: str | Path) -> str:
    """A file name or a command-line argument as text: the reverse of `to_os`."""
    undecoded = re.compile("[\udc80-\udcff]+")
    return undecoded.sub(lambda run: os.fsencode(run[0]).decode(errors="surrogateescape"), str(name))


def read_limited(path: Path, what: str) -> bytes:
    try:
        if not path.is_file():
            cause = "is not a file" if path.exists() else "does not exist"
            raise UserError(f"{path} {cause}. Give the name of a {what}.")
        with path.open("rb") as file:
            return within_limits(file.read(min(path.stat().st_size, MAX_BYTES) + 1), path, what)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {reason(error)}. Check its name and permissions.") from None


def within_limits(content: bytes, name: str | Path, what: str) -> bytes:
    if len(content) > MAX_BYTES:
        raise UserError(f"{name} is larger than any {what} ({MAX_BYTES >> 20} MB). It has been left as it is.")
    if max(content.count(b"\n"), content.count(b"\r")) > MAX_LINES:
        raise UserError(f"{name} is longer than any {what} ({MAX_LINES:,} lines). It has been left as it is.")
    return content


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file in one step, so that a crash leaves either the old content or the new."""
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise OSError("it is not an ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.{path.name[:50]}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def back_up(path: Path, content: bytes) -> Path | None:
    """Copy `map.html` to `map.old-1.html`, or the next free number, unless `content` holds all that it does."""
    if not path.is_file() or (path.stat().st_size <= len(content) and content.startswith(path.read_bytes())):
        return None
    copies = (path.with_name(f"{path.stem}.old-{number}{path.suffix}") for number in count(1))
    return Path(shutil.copy2(path, next(copy for copy in copies if not os.path.lexists(copy))))


def is_backup(path: Path) -> bool:
    return bool(re.search(r"\.old-[0-9]+(\.[^.]*)?$", path.name))


def write_text(path: Path, text: str, *, keep_old: bool = True) -> None:
    """Write a file that the user asked for. What it held is kept beside it, with a notice on standard error."""
    import logging

    content = text.encode(errors="replace")
    try:
        copy = back_up(path, content) if keep_old else None
        write_atomically(path, content)
    except OSError as error:
        raise UserError(f"{path} cannot be written: {reason(error)}. Choose another place.") from None
    if copy:
        logging.getLogger("storyrunner").warning("%s", visible(from_os(f"The older {path.name} is kept as {copy}.")))


def reason(error: OSError) -> str:
    """The system's message, to go in the middle of a sentence."""
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def read_json_line(line: str | bytes) -> Any:
    """Parse JSON within limits that no real game comes near. Raises ValueError or RecursionError."""
    if len(line) > MAX_JSON_LENGTH:
        raise ValueError("too long")
    value = json.loads(line, parse_int=_limited_int) if len(line) > MAX_DIGITS else json.loads(line)
    text = line if isinstance(line, str) else line.decode("latin-1")
    if text.count("[") + text.count("{") > MAX_DEPTH and _too_deep(value):
        raise ValueError("too deep")
    return value


def _limited_int(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise ValueError("too many digits")
    return int(digits)


def _too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        holders = (one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list))
        level = [inner for holder in holders for inner in holder]
    return bool(level)
