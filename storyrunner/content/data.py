"""Validated plain data from the YAML that ships with the program, quickly enough for start-up."""

import contextlib
import hashlib
import json
import os
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from storyrunner.content.bundled import bundled


def read_bundled(path: Path, schema: str) -> Any:
    """A file or folder that fits the schema of that name in `schemas/`. Raises ContentError if it does not.

    The result is cached as JSON under a hash of all that it depends on. A cache that is damaged or cannot be
    written only costs time.
    """
    files = sorted(file for file in path.iterdir() if file.is_file()) if path.is_dir() else [path]
    sources = _digest(_reader_digest().encode(), schema.encode(), *(f.name.encode() + f.read_bytes() for f in files))
    entry = user_cache_path("storyrunner", appauthor=False) / f"{path.stem}-{_digest(os.fsencode(path))[:12]}.json"
    with contextlib.suppress(OSError, ValueError):
        seal, _, body = entry.read_bytes().partition(b"\n")
        if seal.decode() == _digest(sources.encode(), body):
            return json.loads(body)
    data = _read(path, schema)
    body = json.dumps(data).encode()
    with contextlib.suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        # A torn write fails the seal, so it need not be atomic.
        entry.write_bytes(_digest(sources.encode(), body).encode() + b"\n" + body)
    return data


def _read(path: Path, schema: str) -> Any:
    from storyrunner.content.documents import read_document

    document = read_document(path, schema)
    if document.report.failed:
        raise document.report.failure()
    return document.data


@cache
def _reader_digest() -> str:
    """Changes when a schema or the code that reads files does."""
    files = sorted([*bundled("schemas").glob("*.json"), *Path(__file__).parent.glob("*.py")])
    return _digest(*(file.read_bytes() for file in files))


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()
