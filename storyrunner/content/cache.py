"""Keeps what was slow to make in the user's cache folder. A cache that is damaged or unwritable only costs time."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from storyrunner.content.bundled import bundled

MOST_ENTRIES = 200
MOST_BYTES = 40_000_000


class Entry:
    """One slot for each `name`. It holds only what was made from these very `sources`, by this very code."""

    def __init__(self, name: str, *sources: bytes) -> None:
        self.path = cache_folder() / f"{_digest(name.encode(errors='replace')).decode()[:24]}.entry"
        self.sources = _digest(code_digest(Path(__file__).parent), _schemas_digest(), *sources)

    def read(self) -> bytes | None:
        with suppress(OSError):
            seal, _, body = self.path.read_bytes().partition(b"\n")
            if seal == _digest(self.sources, body):
                with suppress(OSError):
                    os.utime(self.path)
                return body
        return None

    def write(self, body: bytes) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # A torn write fails the seal, so it need not be atomic.
            self.path.write_bytes(_digest(self.sources, body) + b"\n" + body)
            _drop_least_used(self.path.parent)


@cache
def code_digest(*places: Path) -> bytes:
    """Changes with these Python files, or with those in these folders."""
    files = [file for place in places for file in (sorted(place.glob("*.py")) if place.is_dir() else [place])]
    return _digest(sys.version.encode(), *(file.read_bytes() for file in files))


@cache
def _schemas_digest() -> bytes:
    return _digest(*(file.read_bytes() for file in sorted(bundled("schemas").glob("*.json"))))


def cache_folder() -> Path:
    if chosen := os.environ.get("STORYRUNNER_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("storyrunner", appauthor=False)


def _drop_least_used(folder: Path) -> None:
    size = 0
    entries = sorted(folder.glob("*.entry"), key=lambda entry: entry.stat().st_mtime_ns, reverse=True)
    for count, entry in enumerate(entries):
        size += entry.stat().st_size
        if count >= MOST_ENTRIES or size > MOST_BYTES:
            entry.unlink()


def _digest(*parts: bytes) -> bytes:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(len(part).to_bytes(8))
        whole.update(part)
    return whole.hexdigest().encode()
