"""Approaches that are open at the same time, and that the GM cannot tell apart."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from storyrunner.content.problems import Problem
from storyrunner.content.wording import shorten, ticked
from storyrunner.puppy.analysis.check.survey import Survey
from storyrunner.puppy.rules.actions import Attempt, trial_id
from storyrunner.puppy.rules.model import and_
from storyrunner.puppy.story.model import Approach, Obstacle, Story

# Gives each two approaches among these obstacles that read the same, and the phrase of each.
FindTwins = Callable[[Sequence[Obstacle]], Iterable[tuple[Attempt, Attempt, str, str]]]


def twin_approaches(survey: Survey, find_twins: FindTwins) -> Iterator[Problem]:
    story, rule = survey.story, survey.outline.model.rule
    groups = dict.fromkeys((*(room.obstacles for room in story.rooms.values()), *((id,) for id in story.obstacles)))
    pairs = (pair for ids in groups for pair in find_twins([story.obstacles[id] for id in ids]))
    told: set[Approach] = set()
    for first, second, first_phrase, second_phrase in pairs:
        approach = story.obstacles[second.obstacle].approaches[second.approach]
        if _told_by_name(story, first, second):
            continue
        both = and_(rule(first).guard, rule(second).guard)
        if approach not in told and survey.listed.find(survey.sets.in_rooms(both, story.rooms)):
            told.add(approach)
            phrases = dict.fromkeys(f'"{shorten(phrase)}"' for phrase in (second_phrase, first_phrase))
            why = "{} and {} read the same" if len(phrases) == 2 else "both say {}"
            shared = story.obstacles[first.obstacle].approaches[first.approach].at == approach.at
            cure = "Give the two obstacles different names" if shared else "Reword one in its `say`"
            message = (
                f"The GM cannot tell {ticked(trial_id(second))} from {ticked(trial_id(first))}: "
                f"{why.format(*phrases)}. {cure}, or give them `needs` that never hold together."
            )
            yield Problem("warning", "twin-approaches", approach.at, message)


def _told_by_name(story: Story, first: Attempt, second: Attempt) -> bool:
    """Two obstacles that are `like` each other share their phrases, and the player says which is meant."""
    one, other = story.obstacles[first.obstacle], story.obstacles[second.obstacle]
    return one.approaches[first.approach].at == other.approaches[second.approach].at and one.name != other.name
