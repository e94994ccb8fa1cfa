"""All of `check`: what the loader finds, and what playing the story finds."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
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

SECONDS, SECONDS_AN_APPROACH = 8.0, 0.03
MOST_NAMED = 3
_WIN = "that it can be won"
_DEAD_ENDS = "that it has no dead end"
_REACH = "that every part can be reached"
_TWINS = "that the GM can tell its approaches apart"
_CHANCE = "that every puppy has a chance everywhere"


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
        found = _proofs(outline, budget, find_twins) if find_spec("oxidd") else [_no_library(story)]
    return [*found, *shared_obstacles(outline), *advise(outline)]


def won_only_by_dropping(story: Story, seconds: float = SECONDS / 4) -> bool:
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


def _proofs(outline: Outline, budget: Budget, find_twins: "FindTwins | None") -> list[Problem]:
    """No claim may use all the time that is left, so that one that is hard does not cost the others."""
    from storyrunner.puppy.analysis.check.builds import Builds
    from storyrunner.puppy.analysis.check.dead_ends import dead_ends
    from storyrunner.puppy.analysis.check.survey import GIVING_UP, Survey
    from storyrunner.puppy.analysis.check.twins import twin_approaches
    from storyrunner.puppy.analysis.check.unreached import unreached

    survey, found, unproved = Survey(outline, budget, outline.burdens), list[Problem](), list[str]()
    builds = Builds(survey)

    def prove(claim: str, problems: Callable[[], Iterable[Problem]], share: float = 1) -> None:
        try:
            with budget.share(share):
                for problem in problems():  # one by one, so that those found in time are kept
                    found.append(problem)
        except GIVING_UP:
            unproved.append(claim)

    prove(_WIN, lambda: builds.none_wins() if survey.win else (), 0.5)
    lost = not unproved and not survey.win
    if unproved:
        unproved.append(_DEAD_ENDS)
    elif survey.win and not found:
        prove(_DEAD_ENDS, partial(dead_ends, survey), 0.7)
    prove(_REACH, partial(unreached, survey, lost), 0.9)
    if survey.undecided and _REACH not in unproved:
        names, more = map(outline.name, survey.undecided[:MOST_NAMED]), len(survey.undecided) - MOST_NAMED
        unproved.append(f"that play reaches {' or '.join(names)}" + f" or {more} more parts" * (more > 0))
    if find_twins:
        prove(_TWINS, partial(twin_approaches, survey, find_twins))
    if lost and not any(problem.severity == "error" for problem in found):
        found.append(Problem("error", "cannot-be-won", outline.story.at, "No play leads to a winning ending."))
    if any(problem.severity == "error" for problem in found):
        return found
    prove(_CHANCE, builds.no_chance)
    return [*found, _too_many_states(outline.story, unproved)] if unproved else found


def _too_many_states(story: Story, claims: Sequence[str]) -> Problem:
    message = (
        f"The story has too many states to walk in a few seconds, so `check` could not prove {', nor '.join(claims)}. "
        "Nothing need be wrong. `playtest` can still sample it; to have it proved, let fewer flags depend on each "
        "other, or part the story into chapters with no way back."
    )
    return Problem("warning", "too-many-states", story.at, message)


def _no_library(story: Story) -> Problem:
    claims = ", nor ".join((_WIN, _DEAD_ENDS, _REACH))
    message = (
        f"The package `oxidd` is not installed, so `check` could not prove {claims}. "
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
