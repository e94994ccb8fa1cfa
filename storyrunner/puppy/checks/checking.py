"""All of `check`: what the loader finds, and what playing the story finds."""

from collections.abc import Sequence
from pathlib import Path

from storyrunner.content.problems import Problem
from storyrunner.puppy.checks.advice import advise
from storyrunner.puppy.loading import read_story
from storyrunner.puppy.story import Story


def check_story(path: Path) -> Sequence[Problem]:
    """Every error, warning and piece of advice that the author has not silenced, in file order."""
    reading = read_story(path)
    return reading.with_later(problems_in_play(reading.story) if reading.story else ())


def problems_in_play(story: Story) -> list[Problem]:
    return list(advise(story))
