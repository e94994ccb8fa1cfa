"""The atlas's moves and the puppy's tables, as arrays."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array, Column
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move
from storyrunner.puppy.analysis.playtest.model.harm import FAILURES, HELD, TOTALS
from storyrunner.puppy.tables import MARKS_PER_CONDITION, SKILLS, Check, RuleOptions

# A puppy's six levels are packed into one number, with this many bits each.
NIBBLE = 4
# A move's `roll` holds, from the lowest bit: where its first skill is in the levels, whether it is a removal or has
# a second skill, and where its table of results starts.
SHIFT = 0x1F
REMOVAL = 0x20
DOUBLE = 0x40
TABLE_SHIFT = 7
# A `result` holds the slot, and above it the number of marks.
MARKS_SHIFT = 5
SLOT = (1 << MARKS_SHIFT) - 1
# Every number of equally likely conditions divides this.
PICKS = 60


class MoveTables:
    """Indexed by a move's number plus one. Row 0 is the rest that a finished game takes."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self.rolls, self.results = Column(np.uint32), Column(np.uint8)
        self.second_shifts, self.cures = Column(np.uint32), Column(np.uint16)
        # The skill that brings the condition, by slot and by how far the marks have gone past three.
        self.blamed = Column(np.uint8, FAILURES.stop, 2)
        self._kinds: dict[tuple[Check, tuple[int, ...]], tuple[int, Array]] = {}
        self._add((), (), 0)

    def rows(self, moves: Sequence[Move]) -> list[int]:
        for move in self._atlas.moves[self.rolls.size - 1 :]:
            self._add(move.check, move.final, move.cures)
        return [move.number + 1 for move in moves]

    def _add(self, check: Check, final: tuple[int, ...], cures: int) -> None:
        if (check, final) not in self._kinds:
            self._kinds[check, final] = self._tabulate(check, final)
        roll, blamed = self._kinds[check, final]
        self.rolls.append(roll | REMOVAL * bool(cures))
        self.second_shifts.append(harm.skill_numbers(check)[1] * NIBBLE)
        self.cures.append(cures)
        self.blamed.append(blamed)

    def _tabulate(self, check: Check, final: tuple[int, ...]) -> tuple[int, Array]:
        failed = [() if slot in final else harm.failed_skills(check, slot) for slot in range(FAILURES.stop)]
        slots = harm.slots_by_total(check, self._atlas.story.rules) if check else np.zeros(TOTALS, np.uint8)
        table = self.results.extend(
            (slots | np.array([len(skills) for skills in failed])[slots] << MARKS_SHIFT).T.ravel()
        )
        blamed = np.zeros(self.blamed.data.shape[1:], np.uint8)
        for (slot, skills), marks in product(enumerate(failed), range(MARKS_PER_CONDITION)):
            left, culprit = harm.marking(marks, len(skills))
            if culprit is not None:
                blamed[slot, left] = SKILLS.index(skills[culprit])
        return harm.skill_numbers(check)[0] * NIBBLE | DOUBLE * (len(check) == 2) | table << TABLE_SHIFT, blamed


class ConditionTable:
    """What a third mark brings, filled in for each set of conditions as it is met."""

    def __init__(self, rules: RuleOptions) -> None:
        self._rules = rules
        self.levels = np.array(harm.lowered_levels(rules), np.uint32)
        self._brought = np.zeros(((HELD + 1) * len(SKILLS), PICKS), np.uint8)  # plus one; zero is not yet known

    def draw(self, held: Array, skills: Array, picks: Array) -> Array:
        rows = held * len(SKILLS) + skills
        found = self._brought.take(rows * np.uint32(PICKS) + picks)
        if not found.all():
            for row in set(rows[found == 0].tolist()):
                conditions = harm.brought(row // len(SKILLS), row % len(SKILLS), self._rules)
                self._brought[row] = np.add(conditions * (PICKS // len(conditions)), 1)
            found = self._brought.take(rows * np.uint32(PICKS) + picks)
        return found - np.uint8(1)


def pack_levels(levels: Array) -> Array:
    packed: Array = (levels << NIBBLE * np.arange(len(SKILLS))).sum(axis=-1).astype(np.uint32)
    return packed
