"""What each action is worth to a puppy: one step ahead with its true odds, and from there on by the plan."""

from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, best_of_each, spans
from storyrunner.puppy.analysis.playtest.checks import (
    NO_CHECK,
    PASSED,
    PERMANENT_SLOTS,
    REMOVABLE_SLOTS,
    RESULTS,
    SECOND,
    SLOTS,
)
from storyrunner.puppy.analysis.playtest.games import Games, Moves
from storyrunner.puppy.analysis.playtest.planning import WORN_KINDS, Plan
from storyrunner.puppy.tables import MARKS_PER_CONDITION as MARKS

_AFFLICTED, _CURED = 1, 1 + bodies.COUNT  # where each starts among a game's columns
_NO_RETREAT = 0.7  # the least share of the careful choice's success that the stubborn one's must be worth


class Worth(NamedTuple):
    """Of each move."""

    expected: Array
    passed: Array  # if it succeeds
    hoped: Array  # its best result


class Weigher:
    """Its moves are options of the plan's graph."""

    def __init__(self, games: Games, plan: Plan) -> None:
        self.games, self.plan, self.options, self._size = games, plan, plan.graph.options, len(plan.graph)
        self.kept = plan.aim.kept(plan.graph.program.is_turn.take(self.options.rules, mode="clip"))
        # Each puppy's column in the plan: as it is, after a condition on each skill, and after a removal.
        self._columns = np.zeros((len(games.marks), _CURED + bodies.COUNT), np.intp)
        self._present = np.zeros(len(games.marks), np.intp)
        self.note_bodies(np.arange(len(games.marks)))

    def note_bodies(self, games: Array) -> None:
        if len(games):
            now, places = np.unique(self.games.bodies.take(games), return_inverse=True)
            now, skills = now[:, None], np.arange(bodies.COUNT)
            related = np.hstack([now, bodies.afflicted(now, skills, self.plan.digit), bodies.cured(now, skills)])
            self._columns[games] = columns = self.plan.columns(related).take(places, axis=0)
            self._present[games] = columns[:, 0] * MARKS

    def starts(self, games: Array) -> Array:
        """Where each game's puppy starts in the plan's values. Add a node to find its worth."""
        return (self._present.take(games) + self.games.marks.take(games)) * self._size

    def offered(self, games: Array, nodes: Array) -> tuple[Array, Array]:
        """The options of each game's node: their owners, and the options."""
        lists = WORN_KINDS.take(self.games.held.take(games) & bodies.WORN_BITS) * self._size + nodes
        owners, places = spans(self.plan.counts.take(lists), self.plan.firsts.take(lists))
        return owners, self.plan.offered.take(places)

    def weigh(self, live: Array, starts: Array, legal: Moves) -> Worth:
        table, starts = self.games.trials, starts.take(legal.owners)
        onward = self.options.targets.take(legal.moves * SLOTS)
        passed = self.plan.values.take(starts + onward)
        expected, hoped = passed.copy(), passed.copy()
        if len(those := np.flatnonzero(legal.trials != NO_CHECK)):
            checks, games = legal.picked(those), live.take(legal.owners.take(those))
            if len(cures := np.flatnonzero(table.cures.take(checks.trials))):
                which, cured = _CURED + table.first.take(checks.trials.take(cures)), games.take(cures)
                passed[those[cures]] = self._worth(cured, which, self.games.marks.take(cured), onward[those[cures]])
            expected[those], hoped[those] = self._checks(games, checks, starts.take(those), passed.take(those))
        return Worth(expected * self.kept.take(legal.moves), passed, hoped)

    def best(self, live: Array, legal: Moves, scores: Array, passed: Array) -> Array:
        """Where in `legal` each game's choice is, for the games in which a move scores anything."""
        best = best_of_each(legal.owners, scores)
        return best[scores.take(best) > 0]

    def _checks(self, games: Array, legal: Moves, starts: Array, passed: Array) -> tuple[Array, Array]:
        """The worth of each check, and of its best result."""
        table, marks, slots = self.games.trials, self.games.marks.take(games), legal.moves * SLOTS
        results = np.arange(1, RESULTS if table.size.take(legal.trials).max() > 1 else SECOND)[:, None]
        rows = table.row(legal.trials, self.games.modifiers, games) * RESULTS
        success, chances = table.chances.take(rows), table.chances.take(rows + results)
        given, slots = table.marks.take(legal.trials * RESULTS + results), slots + results
        places = starts + given * np.intp(self._size) + self.options.targets.take(slots)
        worth = self.plan.values.take(places, mode="clip")
        failures, those = ((marks + given >= MARKS) & (chances > 0)).nonzero()
        if len(those):
            cells, before = failures * len(games) + those, marks.take(those)
            skills = table.struck(legal.trials.take(those), failures + 1, before)
            left = before + given.take(cells) - MARKS
            worth.put(cells, self._after_third(games.take(those), skills, left, slots.take(cells)))
        expected = passed * success + (worth * chances).sum(axis=0) * np.float32(self.plan.aim.mark)
        return expected, np.maximum(passed * (success > 0), (worth * (chances > 0)).max(axis=0))

    def _after_third(self, games: Array, skills: Array, marks: Array, slots: Array) -> Array:
        held = self.games.held.take(games)
        lasting = held & bodies.WORN_BITS > 0
        nodes = self.options.targets.take(slots + np.where(lasting, PERMANENT_SLOTS, REMOVABLE_SLOTS))
        worth, taken = self._worth(games, _AFFLICTED + skills, marks, nodes), (held >> bodies.COUNT) * lasting
        by_skill = self.plan.rules.conditions == "by_skill"
        if len(thrown := np.flatnonzero(taken >> skills & 1) if by_skill else np.arange(len(games))):
            every = np.arange(bodies.COUNT)[:, None]
            is_open = ~taken.take(thrown) >> every & 1
            each = self._worth(games.take(thrown), _AFFLICTED + every, marks.take(thrown), nodes.take(thrown))
            worth[thrown] = (each * is_open).sum(axis=0) / is_open.sum(axis=0)
        return worth * np.float32(self.plan.aim.condition)

    def _worth(self, games: Array, which: Array, marks: Array, nodes: Array) -> Array:
        """To one of each game's related bodies."""
        columns = self._columns.take(games * self._columns.shape[1] + which)
        return self.plan.values.take((columns * MARKS + marks) * self._size + nodes)


class StubbornWeigher(Weigher):
    """Goes the careful way, but with the skill that the puppy was born best at whenever an approach has it."""

    def __init__(self, games: Games, plan: Plan, subjects: Array) -> None:
        """`subjects` numbers each rule's obstacle, or is -1."""
        super().__init__(games, plan)
        self._subjects = subjects.take(self.options.rules, mode="clip")
        self._favourites = bodies.digits(games.bodies, 0).argmax(axis=1)

    def best(self, live: Array, legal: Moves, scores: Array, passed: Array) -> Array:
        table, careful, choices = self.games.trials, super().best(live, legal, scores, passed), np.full(len(live), -1)
        choices[legal.owners.take(careful)] = careful
        choices, subjects = choices.take(legal.owners), self._subjects.take(legal.moves)
        favourite, games = self._favourites.take(live).take(legal.owners), live.take(legal.owners)
        suits = (table.first.take(legal.trials) == favourite) | (table.second.take(legal.trials) == favourite)
        suits &= (legal.trials > NO_CHECK) & (subjects >= 0) & (subjects == subjects.take(choices))
        suits &= passed > _NO_RETREAT * passed.take(choices)
        suits &= self.options.targets[legal.moves, PASSED] != self.options.nodes.take(legal.moves)
        odds = table.odds(legal.trials, self.games.modifiers, games)
        found = best_of_each(legal.owners, np.where(suits, 2 + odds, np.arange(len(games)) == choices))
        return found[choices.take(found) >= 0]
