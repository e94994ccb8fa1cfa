"""Approaches that are open at the same time, and that the GM cannot tell apart."""

from collections.abc import Iterator

from storyrunner.content.problems import Problem
from storyrunner.content.wording import shorten, ticked
from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.analysis.check.walk import Walk
from storyrunner.puppy.gm.reading.approaches import twins
from storyrunner.puppy.rules.actions import trial_id
from storyrunner.puppy.story.model import Approach


def lookalikes(outline: Outline, walk: Walk | None) -> Iterator[Problem]:
    """Without a walk, only approaches of one obstacle with the same `needs` are known to be open together."""
    story = outline.story
    groups = [(room.obstacles, [room.id]) for room in story.rooms.values()]
    groups += [((obstacle.id,), list(story.rooms)) for obstacle in outline.complications]
    told: set[Approach] = set()
    for ids, rooms in groups:
        for pair in twins([story.obstacles[id] for id in ids]):
            first, second = (story.obstacles[each.obstacle].approaches[each.approach] for each in pair[:2])
            if second in told:
                continue
            if walk:
                together = any((walk.showing(first, room) & walk.showing(second, room)).satisfiable() for room in rooms)
            else:
                together = pair.first.obstacle == pair.second.obstacle and first.needs == second.needs
            if together:
                told.add(second)
                phrases = dict.fromkeys(f'"{shorten(phrase)}"' for phrase in (pair.second_phrase, pair.first_phrase))
                why = "{} and {} read the same" if len(phrases) == 2 else "both say {}"
                message = (
                    f"The GM cannot tell {ticked(trial_id(pair.second))} from {ticked(trial_id(pair.first))}: "
                    f"{why.format(*phrases)}. Reword one in its `say`, or give them `needs` that never hold together."
                )
                yield Problem("warning", "twin-approaches", second.at, message)
