"""All of `check`: what the loader finds, and what playing the story finds."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from storyrunner.content.collector import collector_paused
from storyrunner.content.problems import Problem
from storyrunner.puppy.analysis.check.advice import advise, shared_obstacles
from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.rules.engine import State
from storyrunner.puppy.story.loading import read_story
from storyrunner.puppy.story.model import Story

if TYPE_CHECKING:
    from storyrunner.puppy.analysis.check.twins import FindTwins

SECONDS, SECONDS_AN_APPROACH = 30.0, 0.03


@collector_paused()
def check_story(path: Path, find_twins: "FindTwins | None" = None) -> Sequence[Problem]:
    """Every error, warning and piece of advice that the author has not silenced, in file order.

    Only the GM knows which phrases read the same, so twin approaches are looked for only with its `find_twins`.
    """
    reading = read_story(path)
    warned = {problem.at[:2] for problem in reading.problems if problem.severity == "warning"}
    found = problems_in_play(reading.story, find_twins=find_twins) if reading.story else ()
    return reading.with_later(one for one in found if not ("unreachable" in one.code and one.at[:2] in warned))


def problems_in_play(
    story: Story, seconds: float | None = None, find_twins: "FindTwins | None" = None
) -> list[Problem]:
    """What is not proved within that much processor time is named in a warning."""
    outline = Outline(story)
    budget = Budget(SECONDS + SECONDS_AN_APPROACH * len(outline.approaches) if seconds is None else seconds)
    with _deep_recursion():
        if find_spec("oxidd"):
            from storyrunner.puppy.analysis.check.proofs import Proofs

            found = Proofs(outline, budget).problems(find_twins)
        else:
            found = [_no_library(story)]
    return [*found, *shared_obstacles(outline), *advise(outline)]


def won_only_by_dropping(story: Story, seconds: float = 2) -> bool:
    """False too if that cannot be proved in time."""
    outline = Outline(story)
    if not outline.burdens or not find_spec("oxidd"):
        return False
    from storyrunner.puppy.analysis.check.survey import GIVING_UP, Survey

    with _deep_recursion(), suppress(*GIVING_UP):
        survey = Survey(outline, Budget(seconds), outline.burdens)
        return not survey.listed.find(survey.wins) and bool(survey.win)
    return False


def win_test(story: Story, seconds: float = 60) -> Callable[[State], bool]:
    """Gives a test of whether a game can still be won, by listed play and dropping, with the best of dice.

    The test raises OutOfTime once all its calls together have taken that long.
    """
    from storyrunner.puppy.analysis.check.backward import Terms
    from storyrunner.puppy.analysis.check.moves import Play
    from storyrunner.puppy.analysis.check.survey import Survey

    outline = Outline(story)
    survey = Survey(outline, Budget(seconds), outline.movable)

    def can_be_won(state: State) -> bool:
        if state.world.ending or state.dog.defeated:
            return state.world.ending in survey.wins
        start = survey.states.of(state)
        plays = [Play.DROPPING] if state.world.placed else [Play.LISTED, Play.DROPPING]
        with _deep_recursion():
            return any(survey.search(Terms(play), [start]).find(survey.wins) for play in plays)

    return can_be_won


def _no_library(story: Story) -> Problem:
    message = (
        "The package `oxidd` is not installed, so `check` could not prove that the story can be won, nor that it has "
        "no dead end, nor that every part can be reached. "
        "Install it with `pip install oxidd`, which on this kind of computer needs Rust (https://rustup.rs)."
    )
    return Problem("warning", "not-proved", story.at, message)


@contextmanager
def _deep_recursion() -> Iterator[None]:
    """A turn is followed by recursion, a few calls for each event and character."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 20_000))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
