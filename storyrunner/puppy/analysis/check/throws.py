"""What the dice can do, without their odds: to a check, and to the puppy."""

from collections.abc import Iterator
from functools import cache
from itertools import count, product
from typing import Literal

from storyrunner.core.dice import D6, Die
from storyrunner.puppy.rules.dog import Condition, Dog, mark
from storyrunner.puppy.tables import MODIFIERS, SKILLS, Check, RuleOptions, Severity, Skill, severity

Failed = tuple[Skill, ...]
Brings = Literal["removable", "permanent"] | None


@cache
def results(check: Check, rules: RuleOptions) -> tuple[tuple[Severity | None, Failed], ...]:
    """How a check can go for some puppy, from the best made to the worst harmed. Success, if possible, is first."""
    lowest = 2 * D6.low + rules.lowered_modifier(D6.low)
    found: dict[tuple[Severity | None, Failed], None] = {}
    for best in (MODIFIERS[:2], MODIFIERS[1::-1]):
        shortfalls = [
            dict.fromkeys(
                None if rules.succeeds(total, difficulty) else difficulty - total
                for total in range(2 * D6.high + modifier, lowest - 1, -1)
            )
            for (_, difficulty), modifier in zip(check, best, strict=False)
        ]
        for short in product(*shortfalls):
            failed = tuple(skill for (skill, _), by in zip(check, short, strict=True) if by is not None)
            found[severity(short), failed] = None
    return tuple(sorted(found, key=lambda result: len(result[1])))


def can_pass(check: Check, rules: RuleOptions) -> bool:
    return results(check, rules)[0][0] is None


def plain_dog(conditions: tuple[Condition, ...] = (), marks: int = 0) -> Dog:
    """A puppy whose modifiers are all 0."""
    return Dog((0,) * len(SKILLS), conditions, marks)


class _CountingDie:
    """Shows each face in turn, so that throwing again on a table always ends."""

    def __init__(self, first: int) -> None:
        self._throws = count(first - 1)
        self.thrown = 0

    def roll(self, die: Die, count: int, purpose: str, *, secret: bool = False) -> tuple[int, ...]:
        self.thrown += count
        return tuple(die.faces[next(self._throws) % len(die.faces)] for _ in range(count))


def marked(dog: Dog, failed: Failed, rules: RuleOptions) -> Iterator[tuple[Dog, Brings]]:
    """Each puppy that this one can become by failing these skills, and the kind of condition that it gets."""
    for face in D6.faces:
        dice = _CountingDie(face)
        after, _ = mark(dog, failed, rules, dice)
        if len(after.conditions) == len(dog.conditions):
            yield after, None
        else:
            yield after, "permanent" if after.conditions[-1].permanent else "removable"
        if dice.thrown <= 1:  # no table was consulted, and modifiers do not matter here
            return
