"""Reads a story, for play and for `check` alike.

The parser and the validator are imported only when they are needed: a story that is cached must open at once.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from storyrunner.content.collector import collector_paused
from storyrunner.content.problems import Problem
from storyrunner.content.values import value_class
from storyrunner.puppy.story.model import Blurb, Story

if TYPE_CHECKING:
    from storyrunner.content.documents import Document
    from storyrunner.content.report import Report

# The warnings that mean that a player would not get what the author wrote.
_MISREADINGS = {"cut-text", "swallowed-key", "missing-brackets", "effect-as-text", "skipped-file"}


@value_class
class Reading:
    story: Story | None  # None if there is any error
    report: "Report"

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.report.problems()

    def with_later(self, later: Iterable[Problem]) -> tuple[Problem, ...]:
        """These problems and those of a later check, in file order, less the ones that the author has silenced."""
        return self.report.problems(later)


@collector_paused()
def read_story(path: Path) -> Reading:
    """Raises UserError only if there is no file to read."""
    from storyrunner.puppy.story.building import compile_story

    document = _checked_document(path)
    return Reading(None if document.report.failed else compile_story(document.root), document.report)


@collector_paused()
def load_story(path: Path) -> Story:
    """Raises ContentError, with every error, if the story cannot be played."""
    from storyrunner.puppy.story.cache import cached

    return cached(_playable, path)


def read_blurb(path: Path) -> tuple[str, Blurb]:
    """A story's title and `about`, without the rest. For a folder, both must stand in its story.yaml."""
    from storyrunner.puppy.story.cache import cached

    return cached(_blurb, path)


def story_to_json(path: Path) -> bytes:
    """The validated story, with no file names in it. Raises ContentError if it cannot be played."""
    document = _checked_document(path)
    if document.report.failed:
        raise document.report.failure()
    return json.dumps(document.data, ensure_ascii=False, separators=(",", ":")).encode()


@collector_paused()
def story_from_json(content: bytes) -> Story:
    """From what `story_to_json` gave, with the standard library alone. Nothing is validated again."""
    from storyrunner.content.nodes import Node
    from storyrunner.puppy.story.building import compile_story

    return compile_story(Node.of(json.loads(content)))


def _checked_document(path: Path) -> "Document":
    from storyrunner.content.documents import read_document
    from storyrunner.puppy.story.references import check_references

    document = read_document(path, "story", main="story")
    check_references(document)
    return document


def _playable(path: Path) -> Story:
    reading = read_story(path)
    if reading.story is None:
        raise reading.report.failure()
    misread = (
        problem
        for problem in reading.problems
        if problem.code == "not-unicode" or (problem.code in _MISREADINGS and problem.severity != "advice")
    )
    return replace(reading.story, misreadings=tuple(misread))


def _blurb(path: Path) -> tuple[str, Blurb]:
    from storyrunner.content.documents import read_sections
    from storyrunner.content.files import main_file
    from storyrunner.puppy.story.building import compile_blurb

    head = read_sections(main_file(path, "story"), "story", ("title", "about"))
    return head["title"].value or path.stem, compile_blurb(head["about"])
