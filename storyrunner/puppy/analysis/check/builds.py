"""What the 720 builds can do. Elsewhere each check is rolled by the puppy that is best at it; a game has one."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import permutations

from storyrunner.content.problems import Problem
from storyrunner.content.wording import ticked
from storyrunner.puppy.analysis.check.backward import Steps, Terms, lucky
from storyrunner.puppy.analysis.check.moves import MARKS, Move, Play
from storyrunner.puppy.analysis.check.outline import Part
from storyrunner.puppy.analysis.check.sets import Places
from storyrunner.puppy.analysis.check.survey import Survey
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.model import COMPLICATION, FALSE, TRUE, Derive, Expr, Rule, and_, is_, not_, statements
from storyrunner.puppy.story.model import Approach, Obstacle
from storyrunner.puppy.tables import DIFFICULTIES, MODIFIERS, SKILLS, Check

MOST_NAMED = 4
MOST_TOLD = 20
Beyond = frozenset[Check]  # the checks that a build can never pass
Filter = Callable[[Move], Expr | None]


class Builds:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.outline, self.rules = survey, survey.outline, survey.story.rules
        self.moves = survey.flow.moves
        weakest = Dog((min(MODIFIERS),) * len(SKILLS))
        rules = [option.rule for option in survey.flow.options]
        ways = {rule: way for rule in rules for way in self.outline.parts_of(rule) if isinstance(way, Approach)}
        checks = {check for rule in ways for check in self.moves.checks(rule)}
        self.hard = frozenset(check for check in checks if not weakest.chance(check, self.rules))
        self.ways = {rule: way for rule, way in ways.items() if self.hard.intersection(self.moves.checks(rule))}
        self.limits = self._by_limits() if self.hard else {}
        self.told: set[Part] = set()
        self.rough = survey.flow.walking | survey.flow.long  # the puppy can choose its moment
        self.fair = cache(self._fair)

    def none_wins(self) -> Iterator[Problem]:
        survey = self.survey
        assert survey.win
        game = [(one.move.rule, one.earlier.state) for one in survey.win.way() if one.move and one.earlier]
        rolled = {
            c for rule, state in game for c, now in self.moves.checks(rule).items() if survey.states.holds(now, state)
        }
        if not self.limits or any(beyond.isdisjoint(rolled) for beyond in self.limits):
            return
        walls: set[Approach] = set()
        for beyond in (beyond for beyond in self.limits if not any(other < beyond for other in self.limits)):
            search = survey.search(Terms(Play.DROPPING, self._limited(beyond, lambda move: TRUE)))
            if search.find(survey.wins):
                return
            search.explore()
            visits = (visit for visits in search.known.values() for visit in visits)
            rules = {option.rule for visit in visits for option in survey.layout.at_hand(visit.state)}
            walls.update(
                self.ways[rule] for rule in rules & self.ways.keys() if beyond & self.moves.checks(rule).keys()
            )
        first = sorted(walls or self.ways.values(), key=lambda approach: approach.at)[:MOST_NAMED]
        named = (
            f"{ticked(self.outline.id_of(way))} ({' and '.join(f'{s} {d}' for s, d in way.check)})" for way in first
        )
        message = (
            "The story cannot be won by any one puppy. Each build is stopped by a check that it can never roll, such "
            f"as {' or '.join(named)}. Lower a difficulty, or add another way on."
        )
        yield Problem("error", "cannot-be-won", first[0].at, message)

    def no_chance(self) -> Iterator[Problem]:
        """Places that some unharmed puppy cannot get past, however the dice fall."""
        survey = self.survey
        if not self.hard:
            return
        by_luck = survey.hopeful(Terms(Play.DROPPING, self._limited(self.hard, lucky), self.rough), survey.wins)
        by_all = self._hopeful(self.hard, by_luck)
        hopeful = self._hopeful(frozenset(), by_all)
        unharmed = survey.search(Terms(only=self.fair))
        unharmed.explore()
        if not unharmed.may_reach(survey.sets.common(hopeful, survey.outside(by_all))):
            return
        for beyond, dog in self.limits.items():
            weakest = not any(beyond < other for other in self.limits)
            while weakest and len(self.told) < MOST_TOLD and (rule := self._wall(beyond, hopeful, by_all)):
                self.told.add(gate := self._gate(rule))
                yield Problem("warning", "no-chance", gate.at, self._message(rule, beyond, dog))

    def _by_limits(self) -> dict[Beyond, Dog]:
        """One build for each set of checks that is beyond any."""
        builds = {}
        passable = {(m, d) for m in MODIFIERS for d in DIFFICULTIES if self.rules.ways_to_pass(m, d)}
        for base in permutations(MODIFIERS):
            modifiers = dict(zip(SKILLS, base, strict=True))
            beyond = frozenset(c for c in self.hard if any((modifiers[skill], d) not in passable for skill, d in c))
            builds[beyond] = Dog(base)
        return builds

    def _gate(self, rule: Rule) -> Obstacle | Approach:
        owner = self.outline.approaches[self.ways[rule]]
        return owner if isinstance(owner, Obstacle) else self.ways[rule]

    def _fair(self, move: Move) -> Expr | None:
        """With no condition. Failing until the GM swaps a complication for a stock one is no way to get past it."""
        action = move.rule.action
        if move.verdict.condition or move.rule.cures:
            return None
        if move.failed and isinstance(action, Attempt) and action.obstacle in self.survey.story.obstacles:
            deed = statements(move.rule.deed(move.verdict))
            if any(isinstance(step, Derive) and step.variable == COMPLICATION for step in deed):
                return not_(is_(COMPLICATION, action.obstacle))
        return TRUE

    def _limited(self, beyond: Collection[Check], others: Filter) -> Filter:
        """A place that has been told of is let pass, so that the next can be found."""
        denied = {rule for rule in self.ways if self._gate(rule) not in self.told}
        passable = {rule: self.moves.whenever(rule, lambda check: check not in beyond) for rule in denied}

        @cache
        def allowed(move: Move) -> Expr | None:
            guard = others(move)
            if guard is None or move.failed or move.rule not in denied:
                return guard
            return None if passable[move.rule] == FALSE else and_(guard, passable[move.rule])

        return allowed

    def _hopeful(self, beyond: Beyond, goal: Places) -> Places:
        return self.survey.hopeful(Terms(Play.DROPPING, self._limited(beyond, self.fair), self.rough | {MARKS}), goal)

    def _wall(self, beyond: Beyond, hopeful: Places, by_all: Places) -> Rule | None:
        """The easiest approach whose success would save such a puppy, from a place that it can get to."""
        survey, sets = self.survey, self.survey.sets
        own = self._hopeful(beyond, by_all)
        hopeless = sets.common(hopeful, survey.outside(own))
        if not (met := survey.search(Terms(only=self._limited(beyond, self.fair))).find(hopeless, likely=False)):
            return None
        onward = survey.search(Terms(Play.DROPPING, self.fair), [met.state])
        for rule in sorted(self.ways, key=lambda rule: max(difficulty for _, difficulty in rule.check)):
            if self._gate(rule) not in self.told and beyond & self.moves.checks(rule).keys():
                steps = Steps(sets, Terms(Play.DROPPING, lambda move: lucky(move) if move.rule is rule else None))  # noqa: B023
                saving = {room: steps.into(room, own, {}) for room in survey.layout.rooms_marked(rule)}
                if onward.find(sets.common(saving, hopeless)):
                    return rule
        return None

    def _message(self, rule: Rule, beyond: Beyond, dog: Dog) -> str:
        rules, gate, way = self.rules, self._gate(rule), self.ways[rule]
        check = min(beyond & self.moves.checks(rule).keys())
        skill, difficulty = next(part for part in check if not dog.chance((part,), rules))
        most = max(modifier for modifier in MODIFIERS if not rules.ways_to_pass(modifier, difficulty))
        fair = max(d for d in DIFFICULTIES if rules.ways_to_pass(min(MODIFIERS), d))
        modifier = f"{most:+d}" if most else "0"
        several = isinstance(gate, Obstacle) and len(gate.approaches) > 1
        others = ", and weak in the other skills asked for here," if several else ""
        return (
            f"A puppy with no conditions can have no chance at all at {ticked(gate.id)}, and no way round it: "
            f"one with {skill} {modifier}{' or less' * (most > min(MODIFIERS))}{others} can never roll the "
            f"{difficulty} that {ticked(way.id)} asks for{' once `harder` is counted' * (check != way.check)}. Add an "
            f"approach that is always open with a difficulty of {fair} or less, or lower that one."
        )
