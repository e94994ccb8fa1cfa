"""The one way in which a story is read, for play and for `check` alike."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from storyrunner.content.collector import collector_paused
from storyrunner.content.problems import Problem
from storyrunner.content.report import Report
from storyrunner.puppy.story.cache import remembered
from storyrunner.puppy.story.model import Story

# The warnings that mean that a player would not get what the author wrote.
_MISREADINGS = {"cut-text", "swallowed-key", "missing-brackets", "effect-as-text", "skipped-file"}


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


@collector_paused()
def read_story(path: Path) -> Reading:
    """Raises UserError only if there is no file to read."""
    # A story that is remembered needs none of these, and play must start at once.
    from storyrunner.content.documents import read_document
    from storyrunner.puppy.story.building import compile_story
    from storyrunner.puppy.story.references import check_references

    document = read_document(path, "story", main="story")
    check_references(document)
    return Reading(None if document.report.failed else compile_story(document.root), document.report)


@collector_paused()
def load_story(path: Path) -> Story:
    """Raises ContentError, with every error, if the story cannot be played."""
    return remembered(_playable, path)


def _playable(path: Path) -> Story:
    reading = read_story(path)
    if reading.story is None:
        raise reading.report.failure()
    misread = (problem for problem in reading.problems if problem.code in _MISREADINGS and problem.severity != "advice")
    return replace(reading.story, misreadings=tuple(misread))
