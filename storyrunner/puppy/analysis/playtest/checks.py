"""What the dice can do to a check, as tables.

A check has five results: success, and four ways to fail. A `slot` is a result together with the kind of condition that
it brought, which is all that a rule's block can depend on.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.rules.model import SUCCESS, Verdict
from storyrunner.puppy.tables import MARKS_PER_CONDITION, MODIFIERS, SKILLS, Check, RuleOptions, Severity, severity

LOWEST = -6  # of modifiers; arrays hold each modifier less this
LEVELS = max(MODIFIERS) - LOWEST + 1
THROWS = np.add.outer(np.arange(1, 7), np.arange(1, 7)).ravel()  # the total of each of the 36
# SLIGHT is a near miss, or of two skills the first alone; SECOND is the second alone.
PASSED, SLIGHT, BAD, DISASTER, SECOND = range(5)
RESULTS = 5
FAILURES = RESULTS - 1
REMOVABLE_SLOTS, PERMANENT_SLOTS = FAILURES, 2 * FAILURES  # added to a failure that brought such a condition
SLOTS = 1 + 3 * FAILURES


class Trial(NamedTuple):
    """What an action rolls, in the state at hand."""

    check: Check = ()
    cures: bool = False  # success takes off the removable condition of the check's skill
    fatal: frozenset[Severity] = frozenset()  # failures that end the story before any mark


ILLEGAL, NO_CHECK = range(2)  # the first two trials of every story


def severity_of(result: int, check: Check) -> Severity:
    return "bad" if result == BAD else "disaster" if result == DISASTER else "partial" if len(check) > 1 else "near"


def verdict_of(slot: int, check: Check) -> Verdict | None:
    """None where the check cannot end so."""
    if slot == PASSED:
        return SUCCESS
    kind, result = (slot - 1) // FAILURES, (slot - 1) % FAILURES + 1
    if len(check) <= (result == SECOND):
        return None
    skill = check[result == SECOND][0]
    return Verdict(severity_of(result, check), skill, "permanent" if kind == 2 else "removable" if kind else None)


@cache
def _pair_results() -> Array:
    """The result of two checks, from the result that each would have alone."""
    shortfalls, table = (None, 1, 3, 6), np.zeros((SECOND, SECOND), np.int8)
    for first, second in product(range(SECOND), repeat=2):
        failure = severity((shortfalls[first], shortfalls[second]))
        table[first, second] = {None: PASSED, "bad": BAD, "disaster": DISASTER}.get(
            failure, SLIGHT if first else SECOND
        )
    return table


@cache
def _single_results(difficulty: int, rules: RuleOptions) -> Array:
    """[modifier, throw]"""
    named = {None: PASSED, "near": SLIGHT, "bad": BAD, "disaster": DISASTER}
    totals = np.add.outer(np.arange(LEVELS), THROWS)
    shortfalls = (
        None if rules.succeeds(total, difficulty) else difficulty - total
        for total in range(LOWEST, totals.max() + LOWEST + 1)
    )
    return np.array([named[severity((short,))] for short in shortfalls], np.int8)[totals]


class Trials:
    """The tables of a list of trials. Without a second skill, `second` repeats the first."""

    def __init__(self, trials: Sequence[Trial], rules: RuleOptions) -> None:
        self.listed, count = trials, len(trials)
        self.pairs = _pair_results()
        self.size = np.array([len(trial.check) for trial in trials])
        self.cures = np.array([trial.cures for trial in trials])
        self.first, self.second = np.zeros((2, count), np.intp)
        self.throws = np.zeros((2, count, LEVELS, len(THROWS)), np.int8)  # the result of each check alone
        self.marks = np.zeros((count, RESULTS), np.int8)
        for number, (check, _, fatal) in enumerate(trials):
            if check:
                self.first[number], self.second[number] = (SKILLS.index(check[at][0]) for at in (0, -1))
                self.throws[: len(check), number] = [_single_results(needed, rules) for _, needed in check]
                for result in range(1, RESULTS):
                    given = len(check) if result in (BAD, DISASTER) else 1
                    self.marks[number, result] = given * (severity_of(result, check) not in fatal)
        self.chances = self._chances()  # [trial, first modifier, second modifier, result]

    def row(self, trials: Array, modifiers: Array, dogs: Array) -> Array:
        """Where in `chances`, as rows of results, each trial is found for its dog, a row of `modifiers`."""
        first, second = (modifiers.take(dogs * len(SKILLS) + at.take(trials)) for at in (self.first, self.second))
        return (trials * LEVELS + first) * LEVELS + second

    def odds(self, trials: Array, modifiers: Array, dogs: Array) -> Array:
        """The chance of success."""
        return self.chances.take(self.row(trials, modifiers, dogs) * RESULTS)

    def struck(self, trials: Array, results: Array | int, marks: Array | int) -> Array:
        """The skill that gets the third mark, when a dog with so many marks fails like that."""
        later = np.equal(results, SECOND) | np.less(marks, MARKS_PER_CONDITION - 1)
        return np.where(later, self.second.take(trials), self.first.take(trials))

    def _chances(self) -> Array:
        first, second = (self.throws[..., None] == np.arange(SECOND)).mean(axis=3)
        chances = np.zeros((len(self.listed), LEVELS, LEVELS, RESULTS))
        chances[..., :SECOND] = first[:, :, None]
        two, joined = self.size == 2, (self.pairs[..., None] == np.arange(RESULTS)).astype(float)
        chances[two] = np.einsum("tai,tbj,ijr->tabr", first[two], second[two], joined, optimize=True)
        chances[ILLEGAL] = 0
        return chances.astype(np.float32)
