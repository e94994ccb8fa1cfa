"""Reading and writing the runner's own files, so that a crash or a stranger's file does no harm."""

import os
from pathlib import Path

from storyrunner.content.errors import UserError

MAX_BYTES = 64 * 1024 * 1024
MAX_LINES = 1_000_000


def read_limited(path: Path, what: str) -> bytes:
    try:
        if not path.is_file():
            cause = "is not a file" if path.exists() else "does not exist"
            raise UserError(f"{path} {cause}. Give the name of a {what}.")
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is larger than any {what} ({MAX_BYTES >> 20} MB). It has been left as it is.")
        content = path.read_bytes()
        if max(content.count(b"\n"), content.count(b"\r")) > MAX_LINES:
            raise UserError(f"{path} is longer than any {what} ({MAX_LINES:,} lines). It has been left as it is.")
        return content
    except OSError as error:
        raise UserError(f"{path} cannot be read: {reason(error)}. Check its name and permissions.") from None


def write_atomically(path: Path, content: bytes) -> None:
    """The file is at every moment either whole and old, or whole and new."""
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise OSError("it is not an ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.{path.name[:100]}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    """Write a file that the user asked for, or tell them why not."""
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise UserError(f"{path} cannot be written: {reason(error)}. Choose another place.") from None


def reason(error: OSError) -> str:
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]
