"""The puppy: its skills, marks and conditions."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from storyrunner.core.dice import D6, Dice
from storyrunner.puppy.rules.events import ConditionGiven, Event, Marked, Rolled
from storyrunner.puppy.tables import (
    MARKS_PER_CONDITION,
    PERMANENT,
    PERMANENT_IDS,
    REMOVABLE,
    REMOVAL_DIFFICULTY,
    SKILLS,
    Check,
    RuleOptions,
    Skill,
)


class Condition(NamedTuple):
    id: str
    skill: Skill
    modifier: int

    @property
    def permanent(self) -> bool:
        return self.id in PERMANENT_IDS


class Dog(NamedTuple):
    base: tuple[int, ...]  # in the order of SKILLS
    conditions: tuple[Condition, ...] = ()
    marks: int = 0

    @property
    def held(self) -> frozenset[str]:
        return frozenset(condition.id for condition in self.conditions)

    @property
    def defeated(self) -> bool:
        return len(self.conditions) >= len(PERMANENT) and self.held >= PERMANENT_IDS

    @property
    def removable(self) -> list[Condition]:
        return [condition for condition in self.conditions if not condition.permanent]

    @property
    def wears_removable(self) -> bool:
        return any(not condition.permanent for condition in self.conditions)

    def modifier(self, skill: Skill) -> int:
        lowered = [condition.modifier for condition in self.conditions if condition.skill == skill]
        return min(lowered) if lowered else self.base[SKILLS.index(skill)]

    def chance(self, check: Check, rules: RuleOptions) -> float:
        ways = 1
        for skill, difficulty in check:
            ways *= rules.ways_to_pass(self.modifier(skill), difficulty)
        return ways / float(36 ** len(check))

    def curable_by(self, removes: Iterable[str]) -> Condition | None:
        cures = set(removes)
        return next((held for held in self.conditions if held.id in cures and not held.permanent), None)

    def removal_check(self, cures: Iterable[str]) -> Check:
        condition = self.curable_by(cures)
        return ((condition.skill, REMOVAL_DIFFICULTY),) if condition else ()

    def brought(self, before: "Dog") -> Literal["removable", "permanent"] | None:
        """The kind of condition that a failure has brought since then, if any."""
        if len(self.conditions) == len(before.conditions):
            return None
        return "permanent" if self.conditions[-1].permanent else "removable"

    def without(self, condition: Condition) -> "Dog":
        return self._replace(conditions=tuple(held for held in self.conditions if held != condition))

    def condition_due(self, skill: Skill, rules: RuleOptions) -> str | None:
        """What a third mark on that skill would bring. None: a d6 on the table decides."""
        if rules.conditions == "random":
            return None
        if not self.wears_removable:
            return REMOVABLE[skill]
        return None if PERMANENT[skill] in self.held else PERMANENT[skill]


def roll_check(dog: Dog, check: Check, rules: RuleOptions, dice: Dice) -> list[Rolled]:
    rolls = []
    for skill, difficulty in check:
        faces, modifier = dice.roll(D6, 2, skill), dog.modifier(skill)
        total = sum(faces) + modifier
        rolls.append(Rolled(skill, faces, modifier, total, difficulty, rules.succeeds(total, difficulty)))
    return rolls


def mark(dog: Dog, failed: Sequence[Skill], rules: RuleOptions, dice: Dice) -> tuple[Dog, list[Event]]:
    """One mark for each failed skill, in order, and the condition that a third one brings."""
    events: list[Event] = []
    for skill in failed:
        events.append(Marked(skill, dog.marks + 1))
        dog = dog._replace(marks=(dog.marks + 1) % MARKS_PER_CONDITION)
        if dog.marks == 0:
            dog, given = _afflict(dog, skill, rules, dice)
            events.append(given)
            if dog.defeated:
                break
    return dog, events


def give_condition(
    dog: Dog, condition: str, skill: Skill, rules: RuleOptions, dice: Dice, table_rolls: tuple[int, ...] = ()
) -> tuple[Dog, ConditionGiven]:
    (face,) = dice.roll(D6, 1, f"how far the condition lowers your {skill}")
    given = Condition(condition, skill, rules.lowered_modifier(face))
    event = ConditionGiven(condition, skill, given.permanent, table_rolls, face, given.modifier)
    return dog._replace(conditions=(*dog.conditions, given)), event


def _afflict(dog: Dog, skill: Skill, rules: RuleOptions, dice: Dice) -> tuple[Dog, ConditionGiven]:
    table = list((PERMANENT if dog.wears_removable else REMOVABLE).items())
    condition = dog.condition_due(skill, rules)
    table_rolls: tuple[int, ...] = ()
    while condition is None or condition in dog.held:
        table_rolls += dice.roll(D6, 1, "the table of conditions")
        skill, condition = table[table_rolls[-1] - 1]
    return give_condition(dog, condition, skill, rules, dice, table_rolls)
