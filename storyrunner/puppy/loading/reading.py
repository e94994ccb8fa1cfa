"""The one way in which a story is read, for play and for `check` alike."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from storyrunner.content.documents import read_document
from storyrunner.content.problems import Problem
from storyrunner.content.report import Report
from storyrunner.puppy.loading.compiling import compile_story
from storyrunner.puppy.loading.references import check_references
from storyrunner.puppy.story import Story


@dataclass(frozen=True, slots=True)
class Reading:
    story: Story | None  # None if there is any error
    report: Report

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.report.problems()

    def with_later(self, later: Iterable[Problem]) -> tuple[Problem, ...]:
        """These problems and those of a later check, in file order, less the ones that the author has silenced."""
        return self.report.problems(later)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many objects and frees few. Searching them for cycles costs more the bigger the story is."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def read_story(path: Path) -> Reading:
    """Raises UserError only if there is no file to read."""
    document = read_document(path, "story", main="story")
    check_references(document)
    return Reading(None if document.report.failed else compile_story(document.root), document.report)


def load_story(path: Path) -> Story:
    """Raises ContentError, with every error, if the story cannot be played."""
    reading = read_story(path)
    if reading.story is None:
        raise reading.report.failure()
    return reading.story
