"""The original's notes to GMs, held against a story. Advice fails nothing."""

from collections.abc import Iterator

from storyrunner.content.problems import Problem
from storyrunner.content.wording import ticked
from storyrunner.puppy.story import Obstacle, Story


def advise(story: Story) -> Iterator[Problem]:
    for obstacle in story.obstacles.values():
        yield from _two_skills_no_lower(obstacle)


def _two_skills_no_lower(obstacle: Obstacle) -> Iterator[Problem]:
    singles = [approach for approach in obstacle.approaches.values() if len(approach.check) == 1]
    for double in obstacle.approaches.values():
        for single in singles if len(double.check) == 2 else ():
            ((skill, alone),) = single.check
            if (paired := dict(double.check).get(skill, 0)) >= alone:
                message = (
                    f"{ticked(double.id)} asks for two skills, yet its {skill} {paired} is no lower than the "
                    f"{skill} {alone} that {ticked(single.id)} asks for alone. Lower it to {alone - 1} or less."
                )
                yield Problem("advice", "two-skills-no-lower", double.at, message)
                break
