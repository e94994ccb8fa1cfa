"""The puppy's half of the engine: how a check can go, and what marks bring.

How an action went is a `slot`: success, one of five failures, the condition that it brought, or defeat.
The conditions held are a set of bits, in the order of CONDITIONS.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from storyrunner.core.dice import D6, DiceNeeded, DiceTape
from storyrunner.puppy.rules.dog import Condition, Dog, mark
from storyrunner.puppy.rules.events import ConditionGiven
from storyrunner.puppy.tables import (
    MODIFIERS,
    PERMANENT,
    REMOVABLE,
    SKILLS,
    Check,
    RuleOptions,
    Severity,
    Skill,
    severity,
)

CONDITIONS = tuple((table[skill], skill) for table in (REMOVABLE, PERMANENT) for skill in SKILLS)
WORN = (1 << len(SKILLS)) - 1
LASTING = WORN << len(SKILLS)
HELD = WORN | LASTING

SUCCESS = 0
FAILURES = range(1, 6)
SEVERITY: dict[int, Severity] = {1: "near", 2: "bad", 3: "disaster", 4: "partial", 5: "partial"}
FIRST_CONDITION = FAILURES.stop
DEFEAT = FIRST_CONDITION + len(CONDITIONS)
SLOTS = DEFEAT + 1

# Tables are indexed by a modifier less LOWEST, and by two dice less 2.
LOWEST = -6
LEVELS = max(MODIFIERS) - LOWEST + 1
WAYS = np.convolve([1] * 6, [1] * 6)
TOTALS = LEVELS + len(WAYS) - 1


@cache
def failed_skills(check: Check, slot: int) -> tuple[Skill, ...]:
    skills = tuple(skill for skill, _ in check)
    return {SUCCESS: (), 4: skills[:1], 5: skills[1:]}.get(slot, skills)


@cache
def slots_by_total(check: Check, rules: RuleOptions) -> NDArray[np.uint8]:
    """With an axis for each skill of the check."""
    slots = np.zeros((TOTALS,) * len(check), np.uint8)
    for indices in np.ndindex(slots.shape):
        totals = zip((index + LOWEST + 2 for index in indices), check, strict=True)
        short = tuple(None if rules.succeeds(total, needed) else needed - total for total, (_, needed) in totals)
        if failure := severity(short):
            slots[indices] = next(slot for slot in FAILURES if SEVERITY[slot] == failure) + (short[0] is None)
    return slots


@cache
def odds(check: Check, rules: RuleOptions) -> NDArray[np.float64]:
    """The chance of success and of each failure, as [first skill's level, second skill's level, slot]."""
    ways = np.array([np.pad(WAYS, (level, LEVELS - 1 - level)) for level in range(LEVELS)])
    hits = slots_by_total(check, rules)[..., None] == np.arange(FAILURES.stop)
    if len(check) == 2:
        hits = np.einsum("ax,by,xys->abs", ways, ways, hits)
    elif check:
        hits = (ways @ hits)[:, None]
    return np.broadcast_to(hits / 36 ** len(check), (LEVELS, LEVELS, FAILURES.stop))


@cache
def possible_failures(check: Check, rules: RuleOptions) -> tuple[int, ...]:
    return tuple(slot for slot in FAILURES if odds(check, rules)[..., slot].any())


@cache
def skill_numbers(check: Check) -> tuple[int, int]:
    """For `odds`, which ignores the level of a skill that the check does not have."""
    numbers = [SKILLS.index(skill) for skill, _ in check] or [0]
    return numbers[0], numbers[-1]


def held_bits(conditions: Sequence[Condition]) -> int:
    return sum(1 << CONDITIONS.index((condition.id, condition.skill)) for condition in conditions)


def bits_named(id: str) -> int:
    return sum(1 << number for number, (other, _) in enumerate(CONDITIONS) if other == id)


@cache
def holding(held: int) -> tuple[Condition, ...]:
    return tuple(Condition(id, skill, LOWEST) for number, (id, skill) in enumerate(CONDITIONS) if held >> number & 1)


@cache
def marking(marks: int, failures: int) -> tuple[int, int | None]:
    """The marks after so many failures in one action, and which of those failures brought a condition."""
    dog, events = mark(Dog(MODIFIERS, (), marks), SKILLS[:failures], RuleOptions(), DiceTape(0))
    return dog.marks, next((SKILLS.index(event.skill) for event in events if isinstance(event, ConditionGiven)), None)


@cache
def brought(held: int, skill: int, rules: RuleOptions) -> tuple[int, ...]:
    """The conditions that a third mark on that skill can bring, all equally likely."""
    dog = Dog(MODIFIERS, holding(held), 2)
    due = dog.condition_due(SKILLS[skill], rules)
    return (CONDITIONS.index((due, SKILLS[skill])),) if due else _from_the_table(held & LASTING, bool(held & WORN))


@cache
def _from_the_table(lasting: int, wearing: bool) -> tuple[int, ...]:
    dog, found = Dog(MODIFIERS, holding(lasting | wearing), 2), []
    for face in D6.faces:
        try:
            after, _ = mark(dog, SKILLS[:1], RuleOptions(conditions="random"), DiceTape(0, (face, 1), ask=True))
        except DiceNeeded:
            continue  # that one is held already, and the die is thrown again
        found.append(held_bits(after.conditions[-1:]).bit_length() - 1)
    return tuple(found)


def lowered_levels(rules: RuleOptions) -> list[int]:
    """By the face of the d6."""
    return [rules.lowered_modifier(face) - LOWEST for face in D6.faces]


def lowered_chances(rules: RuleOptions) -> dict[int, float]:
    return {level: count / len(D6.faces) for level, count in Counter(lowered_levels(rules)).items()}


@cache
def condition_chances(rules: RuleOptions) -> NDArray[np.float64]:
    """`brought` for every puppy, as [permanent conditions, whether it wears one, failed skill, skill lowered]."""
    chances = np.zeros((WORN + 1, 2, len(SKILLS), len(SKILLS)))
    for lasting, wearing, skill in product(range(WORN), (0, 1), range(len(SKILLS))):
        found = brought(lasting << len(SKILLS) | wearing, skill, rules)
        chances[lasting, wearing, skill, [number % len(SKILLS) for number in found]] = 1 / len(found)
    return chances
