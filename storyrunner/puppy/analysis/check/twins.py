"""Approaches that are open at the same time, and that the GM cannot tell apart."""

from collections.abc import Iterator

from storyrunner.content.problems import Problem
from storyrunner.content.wording import shorten, ticked
from storyrunner.puppy.analysis.check.survey import Survey
from storyrunner.puppy.gm.reading.approaches import twins
from storyrunner.puppy.rules.actions import trial_id
from storyrunner.puppy.rules.model import and_
from storyrunner.puppy.story.model import Approach


def twin_approaches(survey: Survey) -> Iterator[Problem]:
    story, rule = survey.story, survey.outline.model.rule
    groups = dict.fromkeys((*(room.obstacles for room in story.rooms.values()), *((id,) for id in story.obstacles)))
    told: set[Approach] = set()
    for pair in (pair for ids in groups for pair in twins([story.obstacles[id] for id in ids])):
        second = story.obstacles[pair.second.obstacle].approaches[pair.second.approach]
        both = and_(rule(pair.first).guard, rule(pair.second).guard)
        if second not in told and survey.listed.find(survey.sets.in_rooms(both, story.rooms)):
            told.add(second)
            phrases = dict.fromkeys(f'"{shorten(phrase)}"' for phrase in (pair.second_phrase, pair.first_phrase))
            why = "{} and {} read the same" if len(phrases) == 2 else "both say {}"
            message = (
                f"The GM cannot tell {ticked(trial_id(pair.second))} from {ticked(trial_id(pair.first))}: "
                f"{why.format(*phrases)}. Reword one in its `say`, or give them `needs` that never hold together."
            )
            yield Problem("warning", "twin-approaches", second.at, message)
