"""Each way in which a rule can go, with the puppy's marks and conditions as variables beside the world's."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import combinations, product
from typing import Literal

from storyrunner.core.dice import D6
from storyrunner.puppy.rules.actions import Action, Drop, Idea
from storyrunner.puppy.rules.compiler import Model
from storyrunner.puppy.rules.dog import Condition, Dog
from storyrunner.puppy.rules.model import (
    FALSE,
    SUCCESS,
    TRUE,
    Block,
    Expr,
    If,
    Roll,
    Rule,
    Set,
    Shift,
    Value,
    Variable,
    Verdict,
    and_,
    is_,
    not_,
    or_,
    within_range,
)
from storyrunner.puppy.tables import (
    DIFFICULTIES,
    MARKS_PER_CONDITION,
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

MARKS = Variable("puppy", "marks")
WORN = Variable("puppy", "worn")  # the skill that a removable condition lowers
PUPPY: dict[Variable, tuple[Value, ...]] = {MARKS: tuple(range(MARKS_PER_CONDITION)), WORN: (None, *SKILLS)}
PLAIN_DOG = Dog((0,) * len(SKILLS))
Failed = tuple[Skill, ...]
Result = tuple[Severity | None, Failed]
Brings = Literal["removable", "permanent"] | None


class Play(IntEnum):
    """Each kind allows all that those before it do."""

    LISTED = 0
    DROPPING = 1
    IMPROVISED = 2  # unlisted ideas that fail; one that succeeds does what a listed approach does


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    rule: Rule
    play: Play
    verdict: Verdict = SUCCESS
    failed: Failed = ()
    guard: Expr = TRUE  # besides the rule's
    harm: Block = ()  # what becomes of the puppy


@cache
def results(check: Check, rules: RuleOptions) -> tuple[Result, ...]:
    """How a check can go for some puppy, from the best made to the worst harmed. Success, if possible, is first."""
    lowest = 2 * D6.low + rules.lowered_modifier(D6.low)
    found: dict[Result, None] = {}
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


class Moves:
    def __init__(self, model: Model, keeps_permanents: bool) -> None:
        self._model, self._rules, self._keeps_permanents = model, model.story.rules, keeps_permanents
        self.checks, self._harms = cache(self._checks), cache(self._harms_of)

    def every(self, droppable: Iterable[str]) -> Iterator[list[Move]]:
        """The moves of each rule that can change something."""
        model = self._model
        yield from (list(self.of(rule, Play.LISTED)) for rule in model.rules if rule.useful != FALSE)
        yield from (list(self.of(model.rule(Drop(id)), Play.DROPPING)) for id in droppable)
        for idea in self._ideas():
            yield [move for move in self.of(model.rule(idea), Play.IMPROVISED) if move.failed]

    def of(self, rule: Rule, play: Play) -> Iterator[Move]:
        checks, thirds = self.checks(rule), set[tuple[Failed, Brings]]()
        for result in dict.fromkeys(result for check in checks for result in results(check, self._rules)):
            how, failed = result
            possible = self.whenever(rule, lambda check: result in results(check, self._rules))  # noqa: B023
            if how is None:
                yield Move(rule, play, guard=possible, harm=(Set(WORN, None),) if rule.cures else ())
                continue
            if how in rule.fatal:
                yield Move(rule, play, Verdict(how, failed[0]), failed, and_(possible, rule.fatal[how]))
                possible = and_(possible, not_(rule.fatal[how]))
            for brings, due, harm in self._harms(failed) if possible != FALSE else ():
                if (failed, brings) in thirds:
                    continue
                if brings and possible is TRUE:  # what follows a third mark is the same for every severity
                    thirds.add((failed, brings))
                guard = due if possible is TRUE else and_(possible, due)
                yield Move(rule, play, Verdict(how, failed[0], brings), failed, guard, harm)

    def whenever(self, rule: Rule, wanted: Callable[[Check], bool]) -> Expr:
        """When the rule's check, with the modifiers of the moment, is a wanted one."""
        checks = self.checks(rule)
        guards = [guard for check, guard in checks.items() if wanted(check)]
        return TRUE if len(guards) == len(checks) else or_(*guards)

    def _checks(self, rule: Rule) -> dict[Check, Expr]:
        if rule.cures:
            worn = {skill: _wearing(skill).removal_check(rule.cures) for skill in SKILLS}
            return {check: is_(WORN, skill) for skill, check in worn.items() if check}
        sums: dict[Check, Expr] = {rule.check: TRUE}
        for shift in rule.shifts:
            sums = _gathered(
                (tuple((skill, hard + by * (skill in shift.skills)) for skill, hard in check), and_(before, now))
                for check, before in sums.items()
                for by, now in self._amounts(shift)
            )
        return _gathered((tuple((s, within_range(hard)) for s, hard in check), when) for check, when in sums.items())

    def _amounts(self, shift: Shift) -> Iterator[tuple[int, Expr]]:
        if shift.guard != TRUE:
            yield 0, not_(shift.guard)
        if not shift.counter:
            yield shift.by, shift.guard
            return
        for value in self._model.domain(shift.counter):
            yield shift.by * int(value or 0), and_(shift.guard, is_(shift.counter, value))

    def _ideas(self) -> Iterator[Action]:
        """Any skill can fail at nothing in particular. At an obstacle, only the kind of failure adds to that."""
        hard = DIFFICULTIES[-1]
        yield from (Idea("", ((skill, hard),)) for skill in SKILLS)
        for obstacle in self._model.story.obstacles.values():
            if obstacle.failure:
                yield Idea(obstacle.id, ((SKILLS[0], hard),))
            if "partial" in obstacle.failure:
                yield Idea(obstacle.id, tuple((skill, hard) for skill in SKILLS[:2]))

    def _harms_of(self, failed: Failed) -> list[tuple[Brings, Expr, Block]]:
        """For each kind of condition that these failures can bring: when they do, and the puppy afterwards."""
        counts = range(MARKS_PER_CONDITION)
        spare, due = counts[: -len(failed)], counts[-len(failed) :]

        def marked(before: Sequence[int], given: Callable[[Skill], Block]) -> Block:
            cases = []
            for marks in before:
                condition = given(failed[counts[-1] - marks]) if marks in due else ()
                cases.append((is_(MARKS, marks), (Set(MARKS, (marks + len(failed)) % len(counts)), *condition)))
            return (If(tuple(cases)),)

        third, bare = is_(MARKS, *due), is_(WORN, None)
        unheld = [is_(Variable("held", id), False) for id in PERMANENT.values()]
        survives = or_(*(and_(*two) for two in combinations(unheld, 2))) if self._keeps_permanents else TRUE
        return [
            (None, is_(MARKS, *spare), marked(spare, self._removable)),
            ("removable", and_(third, bare), marked(due, self._removable)),
            ("permanent", and_(third, not_(bare), survives), marked(due, self._permanent)),
        ]

    def _removable(self, skill: Skill) -> Block:
        if PLAIN_DOG.condition_due(skill, self._rules):
            return (Set(WORN, skill),)
        return (Roll(tuple(((), (Set(WORN, one),)) for one in SKILLS)),)

    def _permanent(self, skill: Skill) -> Block:
        if not self._keeps_permanents:
            return ()
        held = [Variable("held", id) for id in PERMANENT.values()]
        gains = {one.id: (is_(one, False), (Set(one, True),)) for one in held}
        # The table is thrown on again until it gives one that the puppy does not have.
        table = (Roll(tuple(((), (If((first, *gains.values())),)) for first in gains.values())),)
        due = _wearing(skill).condition_due(skill, self._rules)
        return (If((gains[due], (TRUE, table))),) if due else table


def _wearing(skill: Skill) -> Dog:
    return PLAIN_DOG._replace(conditions=(Condition(REMOVABLE[skill], skill, 0),))


def _gathered(cases: Iterable[tuple[Check, Expr]]) -> dict[Check, Expr]:
    guards = defaultdict(list)
    for check, guard in cases:
        guards[check].append(guard)
    return {check: or_(*alike) for check, alike in guards.items()}
