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
from storyrunner.puppy.analysis.playtest.games import Games, Moves, Worlds, glance, joined
from storyrunner.puppy.analysis.playtest.planning import Plan
from storyrunner.puppy.analysis.playtest.program import ENDING
from storyrunner.puppy.tables import MARKS_PER_CONDITION as MARKS

_TRIES = 3  # nodes of a sketch, before it gropes
_UNLUCKY, _PATIENCE = (
    0.995,
    3,
)  # it waits so many turns for a way on that is now worth less than this share of the usual
_SENSITIVITY = 3  # the power of a puppy's trouble by which its odds of losing grow


class Careful:
    def __init__(self, games: Games, plan: Plan, looks_ahead: bool) -> None:
        """With `looks_ahead` it tries each action with no check on a copy of the world, for what drifts."""
        self._games, self._plan, self._looks_ahead, count = games, plan, looks_ahead, len(games.marks)
        self._options, self._size = plan.graph.options, len(plan.graph)
        self._is_turn = plan.graph.program.is_turn.take(self._options.rules)
        self._kept = plan.aim.kept(self._is_turn)
        self._waited = np.zeros(count, np.intp)
        # For each game: its puppy as it is, after a condition on each skill, and after a removal from each.
        self._columns = np.zeros((count, 1 + 2 * bodies.COUNT), np.intp)
        self._misfits = np.ones(self._columns.shape, np.float32)
        # When each game last took each action, and when it last did something new or failed.
        self._used = np.zeros((count, 0 if plan.is_exact else len(plan.graph.program.actions)), np.int32)
        self._fresh, self._now = np.zeros(count, np.int32), 0
        self._uncured = np.zeros(count, np.intp)
        self._note_bodies(np.arange(count))

    def choose(self, live: Array) -> Moves:
        board, plan, waiting = self._games.board, self._plan, np.arange(len(live))
        columns = self._columns[:, 0].take(live) + self._uncured.take(live)
        starts = (columns * MARKS + self._games.marks.take(live)) * self._size
        if isinstance(board, Worlds):
            matches, worth = plan.nodes(board.worlds.take(live, axis=0), starts)
            found = []
            # A node of a sketch may offer nothing that the game can do, and then the next best is tried.
            for _ in range(1 if plan.is_exact else _TRIES):
                best = worth.argmax(axis=1)
                chosen = self._best_moves(live.take(waiting), matches[waiting, best], starts.take(waiting))
                found.append(Moves(waiting.take(chosen.owners), self._options.rules.take(chosen.moves), chosen.trials))
                worth[np.arange(len(best)), best] = 0
                waiting, worth = np.delete(waiting, chosen.owners), np.delete(worth, chosen.owners, axis=0)
                if not worth.any():
                    break
        else:
            found = [self._best_moves(live, board.nodes.take(live), starts)]
            waiting = np.delete(waiting, found[0].owners)
        if len(waiting):
            others = self._groping(live.take(waiting))
            found.append(others._replace(owners=waiting.take(others.owners)))
        return joined(found)

    def _best_moves(self, live: Array, nodes: Array, starts: Array) -> Moves:
        """For the games in which one is worth anything."""
        board, plan, options, held = self._games.board, self._plan, self._options, self._games.held.take(live)
        owners, positions = spans(plan.counts.take(nodes + self._size * (held & bodies.WORN_BITS > 0)))
        moves = plan.offered.take(plan.firsts.take(nodes).take(owners) + positions)
        if isinstance(board, Worlds) and not plan.is_exact:
            trials = board.program.test(board.worlds, live.take(owners), options.guards.take(moves))
        else:
            trials = options.trials.take(moves) * (
                held.take(owners) & options.tested.take(moves) == options.held.take(moves)
            )
        legal = Moves(owners, moves, trials).picked(np.flatnonzero(trials != ILLEGAL))
        scores, passed = self._scores(live, nodes, starts, legal)
        best = best_of_each(legal.owners, scores)
        return legal.picked(self._preferred(live, legal, passed, best[scores.take(best) > 0]))

    def learn(self, games: Array, moves: Array, results: Array, changed: Array) -> None:
        if not self._plan.is_exact:
            program, self._now = self._plan.graph.program, self._now + 1
            used, failed = self._used[games, moves], results != PASSED
            self._uncured[games[program.is_cure.take(moves)]] = self._plan.uncured
            self._waited[games] = (self._waited.take(games) + 1) * (~failed & (used > 0))
            self._used[games, moves], self._fresh[games[failed | (used == 0)]] = self._now, self._now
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

    def _scores(self, live: Array, nodes: Array, starts: Array, legal: Moves) -> tuple[Array, Array]:
        """The worth of each move, and of its success."""
        plan, table, games, bases = self._plan, self._games.trials, live.take(legal.owners), starts.take(legal.owners)
        now, onward = (
            plan.values.take(starts + nodes).take(legal.owners),
            self._options.targets.take(legal.moves * SLOTS),
        )
        passed, cures = plan.values.take(bases + onward), table.cures.take(legal.trials)
        if len(those := np.flatnonzero(cures)):
            which, marks = (
                1 + bodies.COUNT + table.first.take(legal.trials.take(those)),
                self._games.marks.take(games.take(those)),
            )
            passed[those] = self._worth(games.take(those), which, marks, onward.take(those))
        scores, hopes = passed.copy(), passed.copy()
        if len(those := np.flatnonzero(legal.trials != NO_CHECK)):
            scores[those], tempting = self._weighed(
                games.take(those), legal.picked(those), passed.take(those), bases.take(those)
            )
            hopes[those] = np.maximum(tempting, passed.take(those))
        scores *= self._kept.take(legal.moves)
        if plan.is_exact:
            # Where the plan is a little wrong, putting things off could look best for ever.
            return scores * (hopes > now), passed
        idle, used = (
            (onward == nodes.take(legal.owners)) & ~cures,
            self._used[games, self._options.rules.take(legal.moves)],
        )
        again = used > self._fresh.take(games)
        # A removal is no way on, so it is worth it only if something else is too.
        onwards = np.zeros(len(live), np.float32)
        np.maximum.at(onwards, legal.owners, scores * ~(idle | again | cures))
        scores *= (~(idle | again) | (idle & (legal.trials != NO_CHECK) & (hopes > now))) & (
            onwards.take(legal.owners) > 0
        )
        # What the sketch leaves out does it no harm, so whatever of that is free is worth having.
        is_turn = self._is_turn.take(legal.moves)
        scores[idle & ~is_turn & (used == 0)] = 2
        if self._looks_ahead and len(those := np.flatnonzero(is_turn & (legal.trials == NO_CHECK) & (scores > 0))):
            self._look_ahead(
                games, legal, bases, scores, those, np.flatnonzero(idle & is_turn & (legal.trials == NO_CHECK))
            )
        return scores, passed

    def _look_ahead(self, games: Array, legal: Moves, bases: Array, scores: Array, onward: Array, idle: Array) -> None:
        """Where the way on leads into trouble just now, weigh it as it is, and against biding a turn."""
        onward = onward[self._waited.take(games.take(onward)) < _PATIENCE]
        worth = self._tried(games.take(onward), legal.moves.take(onward), bases.take(onward))
        unlucky = worth < scores.take(onward) * _UNLUCKY
        usual = np.zeros(legal.owners.max() + 1, np.float32)
        usual[legal.owners.take(onward[unlucky])] = scores.take(onward[unlucky]) * _UNLUCKY
        scores[onward[unlucky]] = np.maximum(worth[unlucky], 1e-9)
        idle = idle[usual.take(legal.owners.take(idle)) > 0]
        safe = self._tried(games.take(idle), legal.moves.take(idle), bases.take(idle))
        scores[idle] = np.minimum(safe, usual.take(legal.owners.take(idle))) * self._kept.take(legal.moves.take(idle))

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

    def _tried(self, games: Array, moves: Array, bases: Array) -> Array:
        """The worth of where each would lead. Any die is thrown afresh when the action is taken."""
        board, rng = self._games.board, self._games.rng
        assert isinstance(board, Worlds)
        worlds, blocks = board.worlds.take(games, axis=0), board.program.blocks[self._options.rules.take(moves), PASSED]
        board.program.run(worlds, np.arange(len(games)), blocks, lambda some: rng.integers(6, size=len(some)))
        worth, going = self._plan.values.take(bases + worlds[:, ENDING]), worlds[:, ENDING] == 0
        worth[going] = self._plan.nodes(worlds[going], bases[going])[1].max(axis=1)
        return worth

    def _groping(self, games: Array) -> Moves:
        """Where the plan knows no way to a win. If it is a sketch there may be one, so try what is new and likely."""
        board = self._games.board
        if self._plan.is_exact or not isinstance(board, Worlds):
            return board.at_random(games)
        legal = glance(board.program, board.menu, board.worlds, games, self._games.rng)
        owners = games.take(legal.owners)
        used = self._used[owners, legal.moves]
        odds = self._games.trials.odds(legal.trials, self._games.modifiers, owners) + 0.1 * self._games.rng.random(
            len(owners)
        )
        return legal.picked(
            best_of_each(legal.owners, np.where(used > self._fresh.take(owners), -used, odds + 0.2 * (used == 0)))
        )


class Stubborn(Careful):
    """Goes the careful bot's way, but with the skill that it was born best at whenever an approach has it."""

    def __init__(self, games: Games, plan: Plan, looks_ahead: bool, subjects: Sequence[int]) -> None:
        """`subjects` numbers each rule's obstacle, or is -1."""
        super().__init__(games, plan, looks_ahead)
        self._subjects = np.take(subjects, self._options.rules)
        self._favourites = bodies.digits(games.bodies, 0).argmax(axis=1)

    def _preferred(self, live: Array, legal: Moves, passed: Array, best: Array) -> Array:
        table, choices = self._games.trials, np.full(len(live), -1)
        choices[legal.owners.take(best)] = best
        choices, subjects = choices.take(legal.owners), self._subjects.take(legal.moves)
        favourite, games = self._favourites.take(live).take(legal.owners), live.take(legal.owners)
        suits = (table.first.take(legal.trials) == favourite) | (table.second.take(legal.trials) == favourite)
        suits &= (legal.trials > NO_CHECK) & (subjects >= 0) & (subjects == subjects.take(choices))
        # Not a surrender or a retreat, nor what a condition has made hopeless.
        suits &= (passed > 0.7 * passed.take(choices)) & (
            self._options.targets[legal.moves, PASSED] != self._options.nodes.take(legal.moves)
        )
        scores = np.where(
            suits, 2 + table.odds(legal.trials, self._games.modifiers, games), np.arange(len(games)) == choices
        )
        found = best_of_each(legal.owners, scores)
        return found[choices.take(found) >= 0]
