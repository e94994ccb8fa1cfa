"""Validated plain data from the YAML that ships with the program, quickly enough for start-up."""

import json
import os
from pathlib import Path
from typing import Any

from storyrunner.content.cache import Entry


def read_bundled(path: Path, schema: str) -> Any:
    """A file or folder that fits the schema of that name in `schemas/`. Raises ContentError if it does not."""
    files = sorted(file for file in path.iterdir() if file.is_file()) if path.is_dir() else [path]
    entry = Entry(f"{schema} {path}", *(part for file in files for part in (os.fsencode(file), file.read_bytes())))
    if body := entry.read():
        return json.loads(body)
    data = _read(path, schema)
    entry.write(json.dumps(data).encode())
    return data


def _read(path: Path, schema: str) -> Any:
    from storyrunner.content.documents import read_document

    document = read_document(path, schema)
    if document.report.failed:
        raise document.report.failure()
    return document.data
