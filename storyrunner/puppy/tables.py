"""The tables and arithmetic of House of Tortured Puppies."""

from dataclasses import dataclass
from typing import Literal, get_args

Skill = Literal["bark", "eyes", "sleight", "speed", "strength", "tail"]
Severity = Literal["partial", "near", "bad", "disaster"]
# One or two skills with their difficulties, in the order written. Empty: it simply succeeds.
Check = tuple[tuple[Skill, int], ...]

SKILLS: tuple[Skill, ...] = get_args(Skill)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
MODIFIERS = (3, 2, 1, 0, -1, -2)
DIFFICULTIES = range(2, 16)
MARKS_PER_CONDITION = 3
REMOVAL_DIFFICULTY = 4

# Both tables are in the order of their d6.
REMOVABLE: dict[Skill, str] = {
    "bark": "collar",
    "speed": "harness",
    "strength": "harness",
    "tail": "pants",
    "sleight": "muzzle",
    "eyes": "smelly",
}
PERMANENT: dict[Skill, str] = {
    "eyes": "cropping",
    "tail": "docking",
    "strength": "muscle_loss",
    "speed": "obesity",
    "bark": "debarking",
    "sleight": "teeth_and_nails",
}
REMOVABLE_IDS = frozenset(REMOVABLE.values())
PERMANENT_IDS = frozenset(PERMANENT.values())
CONDITION_IDS = REMOVABLE_IDS | PERMANENT_IDS


@dataclass(frozen=True, slots=True)
class RuleOptions:
    """The three places where the original can be read two ways."""

    tie: Literal["succeeds", "fails"] = "succeeds"
    rounding: Literal["toward_zero", "down"] = "toward_zero"
    conditions: Literal["by_skill", "random"] = "by_skill"

    def succeeds(self, total: int, difficulty: int) -> bool:
        return total > difficulty or (total == difficulty and self.tie == "succeeds")

    def lowered_modifier(self, face: int) -> int:
        """The modifier that a condition leaves: half the d6, less six."""
        return (face + (self.rounding == "toward_zero")) // 2 - 6

    def ways_to_pass(self, modifier: int, difficulty: int) -> int:
        """Out of the 36 throws of two dice."""
        return sum(6 - abs(7 - pips) for pips in range(2, 13) if self.succeeds(pips + modifier, difficulty))


def severity(shortfalls: tuple[int | None, ...]) -> Severity | None:
    """How badly an action failed, from how far each check fell short (None: it passed). None is success."""
    missed = [short for short in shortfalls if short is not None]
    if not missed:
        return None
    if len(missed) < len(shortfalls):
        return "partial"
    if max(missed) >= 6:
        return "disaster"
    return "near" if len(missed) == 1 and missed[0] <= 2 else "bad"


def is_hard(failure: Severity) -> bool:
    return failure in ("bad", "disaster")
