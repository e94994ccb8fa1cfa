"""All of `check`: what the loader finds, and what playing the story finds."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from oxidd.util import DDMemoryError

from storyrunner.content.problems import Problem
from storyrunner.puppy.checks.advice import advise
from storyrunner.puppy.checks.budget import Budget, OutOfTime
from storyrunner.puppy.checks.dead_ends import dead_ends
from storyrunner.puppy.checks.moves import Move, learn_moves
from storyrunner.puppy.checks.no_chance import no_chance
from storyrunner.puppy.checks.outline import Outline, Part
from storyrunner.puppy.checks.space import Space
from storyrunner.puppy.checks.unreached import unreached
from storyrunner.puppy.checks.walk import Walk
from storyrunner.puppy.loading import read_story
from storyrunner.puppy.story import Story

SECONDS = 6.0
_CLAIMS = (
    "that it can be won and that every part can be reached",
    "that it has no dead end",
    "that every puppy has a chance everywhere",
)


def check_story(path: Path) -> Sequence[Problem]:
    """Every error, warning and piece of advice that the author has not silenced, in file order."""
    reading = read_story(path)
    return reading.with_later(problems_in_play(reading.story) if reading.story else ())


def problems_in_play(story: Story, seconds: float = SECONDS) -> list[Problem]:
    """What is not proved within that much processor time is named in a piece of advice."""
    outline, budget = Outline(story), Budget(seconds)
    problems: list[Problem] = []
    moves: dict[str, list[Move]] = {}
    proved = 0
    try:
        moves = learn_moves(outline, budget)
        walk = Walk(Space(outline, moves, budget))
        problems += list(unreached(outline, walk.shown(walk.listed), walk))
        for check in (dead_ends, no_chance):
            proved += 1
            for problem in check(walk) if walk.can_be_won else ():
                problems.append(problem)  # one by one, so that those found in time are kept
    except (OutOfTime, DDMemoryError):
        if moves and not proved:
            problems += unreached(outline, frozenset(_linked(story, moves)), None)
        problems.append(_unproved(story, _CLAIMS[proved:]))
    return [*problems, *advise(outline)]


def _linked(story: Story, moves: dict[str, list[Move]]) -> Iterator[Part]:
    """All that could be reached if every need were met."""
    for room, local in moves.items():
        yield story.rooms[room]
        for move in local:
            yield from move.parts
            if move.to and move.to in story.endings:
                yield story.endings[move.to]


def _unproved(story: Story, claims: Sequence[str]) -> Problem:
    message = (
        f"The story has too many states to walk in a few seconds, so `check` could not prove {', nor '.join(claims)}. "
        "Nothing need be wrong. `playtest` can still sample it; to have it proved, let fewer flags depend on each "
        "other, or part the story into chapters with no way back."
    )
    return Problem("advice", "too-many-states", story.at, message)
