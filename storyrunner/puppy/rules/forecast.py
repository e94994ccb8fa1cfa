"""What a trial could come to, before it is rolled."""

from collections import Counter
from itertools import product
from math import prod

from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.model import SUCCESS, Rule, Verdict
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Obstacle
from storyrunner.puppy.tables import SKILLS, Check, RuleOptions, Severity, Skill, severity


def failures(dog: Dog, check: Check, rules: RuleOptions) -> dict[tuple[Severity, tuple[Skill, ...]], float]:
    """The chance of each way to fail: its severity, and the skills that failed."""
    ways = Counter[tuple[Severity, tuple[Skill, ...]]]()
    for throws in product(range(2, 13), repeat=len(check)):
        totals = [pips + dog.modifier(skill) for pips, (skill, _) in zip(throws, check, strict=True)]
        short = {
            skill: None if rules.succeeds(total, difficulty) else difficulty - total
            for total, (skill, difficulty) in zip(totals, check, strict=True)
        }
        if failure := severity(tuple(short.values())):
            failed = tuple(skill for skill, by in short.items() if by is not None)
            ways[failure, failed] += prod(6 - abs(7 - pips) for pips in throws)
    return {way: count / 36 ** len(check) for way, count in ways.items()}


def chance_of_ending(situation: Situation, rule: Rule, verdict: Verdict, result: str) -> float:
    """That the deed itself ends the story with that result. What the world does next is not foretold."""
    endings = situation.story.endings
    worlds = situation.results(rule.deed(verdict))
    return sum(chance for chance, world in worlds if world.ending and endings[world.ending].result == result)


def is_safe(situation: Situation, rule: Rule) -> bool:
    """Whether an action needs no roll, ends nothing, raises no complication and costs nothing that is carried."""
    before = situation.world
    return not (rule.check or rule.cures) and not any(
        world.ending
        or world.complication not in (None, before.complication)
        or any(entity.id not in world.facts for entity in situation.carried)
        for _, world in situation.results(rule.deed(SUCCESS))
    )


def easiest_skill(obstacle: Obstacle, rules: RuleOptions) -> Skill | None:
    """For a puppy with no modifiers. None where there is a tie, or no check."""
    plain = Dog((0,) * len(SKILLS))
    chances = {way.check: plain.chance(way.check, rules) for way in obstacle.approaches.values() if way.check}
    skills = {skill for check, chance in chances.items() if chance == max(chances.values()) for skill, _ in check}
    return skills.pop() if len(skills) == 1 else None
