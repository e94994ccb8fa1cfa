"""The bots that follow a plan. They look one action ahead, with the true odds, and take the worth of each result from it."""

from collections.abc import Sequence

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, best_of_each, spans
from storyrunner.puppy.analysis.playtest.checks import (
    ILLEGAL,
    NO_CHECK,
    PASSED,
    PERMANENT_SLOTS,
    REMOVABLE_SLOTS,
    RESULTS,
    SECOND,
    SLOTS,
)
from storyrunner.puppy.analysis.playtest.games import Games, Moves, Worlds, glance
from storyrunner.puppy.analysis.playtest.planning import Plan
from storyrunner.puppy.analysis.playtest.program import ENDING
from storyrunner.puppy.tables import MARKS_PER_CONDITION as MARKS

# Where the plan is a little wrong, putting things off can look best for ever. So an action that gains nothing by the
# plan's own lights keeps only this much of its worth.
_IDLING, _IDLING_IF_EXACT = np.float32(0.7), np.float32(1e-6)
# In a sketch, what is left of an action's worth each time that it is repeated more than a few times.
_WEARIED = np.float32(0.93) ** np.arange(-3, 253, dtype=np.float32).clip(0)
_SUSPICIOUS = 2  # repeats after which a bot stops counting on a removal that the sketch promised
_SENSITIVITY = 3  # the power of a puppy's trouble by which its odds of losing grow


class Careful:
    def __init__(self, games: Games, plan: Plan, looks_ahead: bool) -> None:
        """With `looks_ahead` it tries each action with no check on a copy of the world, for what drifts."""
        self._games, self._plan, self._looks_ahead, count = games, plan, looks_ahead, len(games.marks)
        self._options, self._size = plan.graph.options, len(plan.graph)
        self._kept = plan.aim.kept(plan.graph.program.is_turn.take(self._options.rules))
        # For each game: its puppy as it is, after a condition on each skill, and after a removal from each.
        self._columns = np.zeros((count, 1 + 2 * bodies.COUNT), np.intp)
        self._misfits = np.ones(self._columns.shape, np.float32)
        self._uses = np.zeros((count, 0 if plan.is_exact else len(plan.graph.program.actions)), np.uint8)
        self._uncured = np.zeros(count, np.intp)
        self._note_bodies(np.arange(count))

    def choose(self, live: Array) -> Moves:
        board, plan, options = self._games.board, self._plan, self._options
        nodes = plan.nodes(board.worlds.take(live, axis=0)) if isinstance(board, Worlds) else board.nodes.take(live)
        owners, positions = spans(plan.counts.take(nodes))
        moves = plan.offered.take(plan.firsts.take(nodes).take(owners) + positions)
        there = self._games.held.take(live).take(owners) & options.tested.take(moves) == options.held.take(moves)
        owners, moves = owners[there], moves[there]
        legal = Moves(owners, moves, options.trials.take(moves))
        if isinstance(board, Worlds) and not plan.is_exact:
            trials = board.program.test(board.worlds, live.take(owners), options.guards.take(moves))
            legal = Moves(owners, moves, trials).picked(np.flatnonzero(trials != ILLEGAL))
        scores, passed = self._scores(live, nodes, legal)
        best = best_of_each(legal.owners, scores)
        chosen = legal.picked(self._preferred(live, legal, passed, best[scores.take(best) > 0]))
        chosen = chosen._replace(moves=options.rules.take(chosen.moves)) if isinstance(board, Worlds) else chosen
        if len(chosen.owners) == len(live):
            return chosen
        astray = np.setdiff1d(np.arange(len(live)), chosen.owners, assume_unique=True)
        others = self._groping(live.take(astray))
        both = zip(chosen, others._replace(owners=astray.take(others.owners)), strict=True)
        joined = Moves(*map(np.concatenate, both))
        return joined.picked(joined.owners.argsort())

    def learn(self, games: Array, moves: Array, results: Array, changed: Array) -> None:
        if not self._plan.is_exact:
            uses = self._uses[games, moves]
            self._uses[games, moves] = uses + ((results == PASSED) & (uses < 255))
            worn = self._games.held.take(games) & bodies.WORN_BITS > 0
            self._uncured[
                games[worn & (uses >= _SUSPICIOUS) & (self._plan.graph.program.leads_to.take(moves) >= 0)]
            ] = self._plan.uncured
        self._note_bodies(changed)

    def _preferred(self, live: Array, legal: Moves, passed: Array, best: Array) -> Array:
        return best

    def _note_bodies(self, games: Array) -> None:
        plan, skills = self._plan, np.arange(bodies.COUNT)
        now, places = np.unique(self._games.bodies.take(games), return_inverse=True)
        now = now[:, None]
        related = np.concatenate([now, bodies.afflicted(now, skills, plan.digit), bodies.cured(now, skills)], axis=1)
        self._columns[games], self._uncured[games] = plan.columns(related).take(places, axis=0), 0
        if not plan.tells_apart and len(games):
            misfits = np.divide(*plan.trouble(np.array([related, plan.simplify(related)])))
            self._misfits[games] = ((misfits / misfits[:, :1]) ** _SENSITIVITY).take(places, axis=0)

    def _scores(self, live: Array, nodes: Array, legal: Moves) -> tuple[Array, Array]:
        """The worth of each move, and of its success."""
        plan, table, size = self._plan, self._games.trials, self._size
        columns = self._columns[:, 0].take(live) + self._uncured.take(live)
        bases = (columns * MARKS + self._games.marks.take(live)) * size
        now, games, bases = (
            plan.values.take(bases + nodes).take(legal.owners),
            live.take(legal.owners),
            bases.take(legal.owners),
        )
        onward = self._options.targets.take(legal.moves * SLOTS)
        passed = plan.values.take(bases + onward)
        if len(cures := np.flatnonzero(table.cures.take(legal.trials))):
            which = 1 + bodies.COUNT + table.first.take(legal.trials.take(cures))
            marks = self._games.marks.take(games.take(cures))
            passed[cures] = self._worth(games.take(cures), which, marks, onward.take(cures))
        gains, unchecked = passed > now, legal.trials == NO_CHECK
        if self._looks_ahead and len(those := np.flatnonzero(unchecked)):
            passed[those] = plan.values.take(
                bases.take(those) + self._tried(games.take(those), legal.moves.take(those))
            )
            # The way on is unlucky just now, so biding its time is no idling.
            waits = np.zeros(len(live), bool)
            waits[legal.owners[gains & (passed < now)]] = True
            gains |= unchecked & (waits.take(legal.owners) | (passed > now))
        scores = passed.copy()
        if len(checked := np.flatnonzero(~unchecked)):
            scores[checked], tempting = self._weighed(
                games.take(checked), legal.picked(checked), passed.take(checked), bases.take(checked)
            )
            gains[checked] |= tempting > now.take(checked)
        scores *= self._kept.take(legal.moves) * np.where(
            gains, np.float32(1), _IDLING_IF_EXACT if plan.is_exact else _IDLING
        )
        if not plan.is_exact:
            rules = self._options.rules.take(legal.moves)
            uses = self._uses[games, rules]
            scores *= np.where(gains & ~unchecked, np.float32(1), _WEARIED.take(uses))
            # What the sketch leaves out does it no harm, so whatever of that is free is worth having.
            free = ~plan.graph.program.is_turn.take(rules) & (uses == 0) & (onward == nodes.take(legal.owners))
            scores[free & (passed >= now)] = 2
        return scores, passed

    def _weighed(self, games: Array, legal: Moves, passed: Array, bases: Array) -> tuple[Array, Array]:
        """The worth of each check, and of the best of its failures."""
        plan, table = self._plan, self._games.trials
        rows = table.row(legal.trials, self._games.modifiers, games) * RESULTS
        chances, marks, slots = table.chances.take(rows), self._games.marks.take(games), legal.moves * SLOTS
        passed[chances == 0] = 0
        total, tempting = passed * chances, np.zeros(len(games), np.float32)
        for result in range(1, RESULTS):
            those = np.flatnonzero(table.size.take(legal.trials) > 1) if result == SECOND else slice(None)
            trials, before, slot = legal.trials[those], marks[those], slots[those] + result
            given, chances = table.marks.take(trials * RESULTS + result), table.chances.take(rows[those] + result)
            worth = plan.values.take(
                bases[those] + given * np.intp(self._size) + self._options.targets.take(slot), mode="clip"
            )
            if len(third := np.flatnonzero((before + given >= MARKS) & (chances > 0))):
                skills, left = (
                    table.struck(trials.take(third), result, before.take(third)),
                    (before + given).take(third) - MARKS,
                )
                worth[third] = self._after_third(games[those].take(third), skills, left, slot.take(third))
            total[those] += worth * chances * np.float32(plan.aim.mark)
            tempting[those] = np.maximum(tempting[those], worth * (chances > 0))
        return total, tempting

    def _after_third(self, games: Array, skills: Array, marks: Array, slots: Array) -> Array:
        held = self._games.held.take(games)
        lasting = held & bodies.WORN_BITS > 0
        nodes = self._options.targets.take(slots + np.where(lasting, PERMANENT_SLOTS, REMOVABLE_SLOTS))
        worth, taken = self._worth(games, 1 + skills, marks, nodes), (held >> bodies.COUNT) * lasting
        by_skill = self._plan.rules.conditions == "by_skill"
        if len(thrown := np.flatnonzero(taken >> skills & 1) if by_skill else np.arange(len(games))):
            every = np.arange(bodies.COUNT)[:, None]
            is_open = ~taken.take(thrown) >> every & 1
            each = self._worth(games.take(thrown), 1 + every, marks.take(thrown), nodes.take(thrown))
            worth[thrown] = (each * is_open).sum(axis=0) / is_open.sum(axis=0)
        return worth * np.float32(self._plan.aim.condition)

    def _worth(self, games: Array, which: Array, marks: Array, nodes: Array) -> Array:
        """To a related body. Where the plan's body fits it worse than the present one does, that is allowed for."""
        cells = games * self._columns.shape[1] + which
        worth = self._plan.values.take((self._columns.take(cells) * MARKS + marks) * self._size + nodes)
        return worth if self._plan.tells_apart else worth / (worth + (1 - worth) * self._misfits.take(cells))

    def _tried(self, games: Array, moves: Array) -> Array:
        """The node to which each would lead. Any die is thrown afresh when the action is taken."""
        board, rng = self._games.board, self._games.rng
        assert isinstance(board, Worlds)
        worlds, blocks = board.worlds.take(games, axis=0), board.program.blocks[self._options.rules.take(moves), PASSED]
        board.program.run(worlds, np.arange(len(games)), blocks, lambda some: rng.integers(6, size=len(some)))
        nodes = worlds[:, ENDING].astype(np.intp)
        nodes[nodes == 0] = self._plan.nodes(worlds[nodes == 0])
        return nodes

    def _groping(self, games: Array) -> Moves:
        """Where the plan knows no way to a win. If it is a sketch there may be one, so try what is new and likely."""
        board = self._games.board
        if self._plan.is_exact or not isinstance(board, Worlds):
            return board.at_random(games)
        legal = glance(board.program, board.menu, board.worlds, games, self._games.rng)
        owners = games.take(legal.owners)
        odds = self._games.trials.odds(legal.trials, self._games.modifiers, owners) + 0.1 * self._games.rng.random(
            len(owners)
        )
        return legal.picked(best_of_each(legal.owners, odds / (1.0 + self._uses[owners, legal.moves]) ** 2))


class Stubborn(Careful):
    """Goes the careful bot's way, but with the skill that it was born best at whenever an approach has it."""

    def __init__(self, games: Games, plan: Plan, looks_ahead: bool, subjects: Sequence[int]) -> None:
        """`subjects` numbers each rule's obstacle, or is -1."""
        super().__init__(games, plan, looks_ahead)
        self._subjects = np.take(subjects, self._options.rules)
        self._best = bodies.digits(games.bodies, 0).argmax(axis=1)

    def _preferred(self, live: Array, legal: Moves, passed: Array, best: Array) -> Array:
        table, choices = self._games.trials, np.full(len(live), -1)
        choices[legal.owners.take(best)] = best
        choices, subjects = choices.take(legal.owners), self._subjects.take(legal.moves)
        favourite, games = self._best.take(live).take(legal.owners), live.take(legal.owners)
        suits = (table.first.take(legal.trials) == favourite) | (table.second.take(legal.trials) == favourite)
        suits &= (legal.trials > NO_CHECK) & (subjects >= 0) & (subjects == subjects.take(choices))
        # Not a surrender or a retreat, nor what a condition has made hopeless.
        suits &= (passed > _IDLING * passed.take(choices)) & (
            self._options.targets[legal.moves, PASSED] != self._options.nodes.take(legal.moves)
        )
        scores = np.where(
            suits, 2 + table.odds(legal.trials, self._games.modifiers, games), np.arange(len(games)) == choices
        )
        found = best_of_each(legal.owners, scores)
        return found[choices.take(found) >= 0]
