"""Caches built stories, so that one that has not changed opens without its YAML being read."""

import io
import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from storyrunner.content.cache import Entry, code_digest
from storyrunner.content.files import read_files
from storyrunner.content.problems import Position, Problem
from storyrunner.content.report import Report, Stop
from storyrunner.puppy import tables
from storyrunner.puppy.story import model

Made = TypeVar("Made")
_PARTS = [Position, Problem, *filter(is_dataclass, vars(model).values())]
_PARTS_BY_NAME = {(part.__module__, part.__name__): part for part in cast(list[type], _PARTS)}


class _StoryUnpickler(pickle.Unpickler):
    """It can make the parts of a story and nothing else."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in _PARTS_BY_NAME:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a story")
        return _PARTS_BY_NAME[module, name]


def cached(make: Callable[[Path], Made], path: Path) -> Made:
    """What `make` gives for this story, from the cache unless one of its files has changed."""
    entry = _entry(make.__name__, path)
    if body := entry and entry.read():
        with suppress(pickle.UnpicklingError):
            return cast(Made, _StoryUnpickler(io.BytesIO(body)).load())
    made = make(path)
    # An editor may have saved the story while it was being read.
    if entry and (again := _entry(make.__name__, path)) and again.sources == entry.sources:
        entry.write(pickle.dumps(made))
    return made


def _entry(purpose: str, path: Path) -> Entry | None:
    """None if there is something to say about the files themselves."""
    report = Report()
    try:
        contents = read_files(path, "story", report)
    except Stop:
        return None
    code = code_digest(Path(__file__).parent, Path(tables.__file__))
    files = (part for name, raw in contents.items() for part in (name.encode(), raw))
    return None if report.found else Entry(f"{purpose} {path.absolute()}", code, *files)
