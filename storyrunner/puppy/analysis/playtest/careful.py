"""The bots that follow a plan: one for a graph of exact worlds, and one for a sketch."""

from collections.abc import Callable

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, best_of_each
from storyrunner.puppy.analysis.playtest.checks import ILLEGAL, NO_CHECK, PASSED, SLOTS
from storyrunner.puppy.analysis.playtest.games import Games, Moves, Worlds, glance, joined
from storyrunner.puppy.analysis.playtest.graph import UNSEEN, Index
from storyrunner.puppy.analysis.playtest.matching import Matcher
from storyrunner.puppy.analysis.playtest.program import ENDING
from storyrunner.puppy.analysis.playtest.weighing import Weigher

MakeWeigher = Callable[[Games], Weigher]
_MATCHES, _TRIES = 8, 2  # nodes of a sketch that are weighed for each world, and tried before the bot gropes
_PATIENCE = 10  # actions that bring a win no nearer, after which none is repeated
_UNLUCKY, _RESTLESS = np.float32(0.997), np.float32(0.995)  # shares of the usual worth: see `_look_ahead`
_UNFORESEEN = np.float32(0.97)  # of the usual worth, for a world that the sketch lacks
_PICKUP, _LAST_RESORT = 2, 1e-12  # scores


class Careful:
    """Takes the option that is worth most. Where none can win, it plays at random."""

    def __init__(self, games: Games, make_weigher: MakeWeigher, index: Index) -> None:
        self._games, self._weigher, self._index = games, make_weigher(games), index

    def choose(self, live: Array) -> Moves:
        board, weigher, options = self._games.board, self._weigher, self._weigher.options
        nodes = self._index(board.worlds.take(live, axis=0)) if isinstance(board, Worlds) else board.nodes.take(live)
        (owners, moves), starts = weigher.offered(live, nodes), weigher.starts(live)
        there = self._games.held.take(live).take(owners) & options.tested.take(moves) == options.held.take(moves)
        legal = Moves(owners, moves, options.trials.take(moves)).picked(np.flatnonzero(there))
        worth, now = weigher.weigh(live, starts, legal), weigher.plan.values.take(starts + nodes)
        # Where the plan is a little wrong, putting things off could look best for ever.
        scores = worth.expected * (worth.hoped > now.take(legal.owners))
        chosen = legal.picked(weigher.best(live, legal, scores, worth.passed))
        if isinstance(board, Worlds):
            chosen = chosen._replace(moves=options.rules.take(chosen.moves))
        return _completed([chosen], live, board.at_random)

    def learn(self, games: Array, moves: Array, results: Array, changed: Array) -> None:
        self._weigher.note_bodies(changed)


class Wayfinder:
    """At each step it finds the node of the sketch that suits its world best, and weighs what that node offers."""

    def __init__(self, games: Games, make_weigher: MakeWeigher, matcher: Matcher, drifts: bool) -> None:
        assert isinstance(games.board, Worlds)
        self._games, self._board, self._match, self._drifts = games, games.board, matcher, drifts
        self._weigher, self._program, count = make_weigher(games), games.board.program, len(games.marks)
        self._options, self._values = self._weigher.options, self._weigher.plan.values
        self._is_turn = self._program.is_turn.take(self._options.rules, mode="clip")
        self._is_idle = self._options.targets[:, PASSED] == self._options.nodes
        self._is_cure = self._program.is_cure.take(self._options.rules, mode="clip")
        self._now, self._used = 0, np.zeros((count, len(self._program.actions)), np.uint16)  # when each rule last was
        # The most that each game has been worth since its last failure, and when that was.
        self._record, self._advanced = np.zeros(count, np.float32), np.zeros(count, np.intp)

    def choose(self, live: Array) -> Moves:
        starts, waiting, found = self._weigher.starts(live), np.arange(len(live)), []
        nodes, worth, sure = self._nodes(self._board.worlds.take(live, axis=0), starts)
        self._now, most = min(self._now + 1, np.iinfo(self._used.dtype).max), worth.max(axis=0)
        better = np.flatnonzero(most > self._record.take(live))
        self._record[live.take(better)], self._advanced[live.take(better)] = most.take(better), self._now
        # A node may offer nothing that the game can do, and then the next best is tried.
        for _ in range(_TRIES):
            best = worth.argmax(axis=0) * len(waiting) + np.arange(len(waiting))
            chosen = self._best_moves(live.take(waiting), nodes.take(best), sure, starts.take(waiting))
            found.append(Moves(waiting.take(chosen.owners), self._options.rules.take(chosen.moves), chosen.trials))
            if len(chosen.owners) == len(waiting):
                break
            worth.put(best, 0)
            left = np.delete(np.arange(len(waiting)), chosen.owners)
            left = left[worth[:, left].any(axis=0)]
            waiting, nodes, worth, sure = (part.take(left, axis=-1) for part in (waiting, nodes, worth, sure))
            if not len(waiting):
                break
        return _completed(found, live, self._groping)

    def learn(self, games: Array, moves: Array, results: Array, changed: Array) -> None:
        self._used.put(games * self._used.shape[1] + moves, self._now)
        self._record[games[results != PASSED]] = self._record[changed] = 0
        self._weigher.note_bodies(changed)

    def _nodes(self, worlds: Array, starts: Array) -> tuple[Array, Array, Array]:
        """[match, world]: the nodes that can stand for each world, and their worth; and whether they agree with it."""
        nodes, faults, kinds = self._match(worlds, _MATCHES)
        nodes = np.maximum(nodes, UNSEEN).take(kinds, axis=1)
        return nodes, self._values.take(starts + nodes), (faults == 0).take(kinds)

    def _best_moves(self, live: Array, nodes: Array, sure: Array, starts: Array) -> Moves:
        """For the games in which one is worth anything."""
        owners, moves = self._weigher.offered(live, nodes)
        trials = self._program.test(self._board.worlds, live.take(owners), self._options.guards.take(moves))
        legal = Moves(owners, moves, trials).picked(np.flatnonzero(trials != ILLEGAL))
        (scores, passed, hoped), games = self._weigher.weigh(live, starts, legal), live.take(legal.owners)
        idle, is_turn = self._is_idle.take(legal.moves), self._is_turn.take(legal.moves)
        unchecked, cures = legal.trials == NO_CHECK, self._is_cure.take(legal.moves)
        used = self._used.take(games * self._used.shape[1] + self._options.rules.take(legal.moves))
        stalled = self._now - self._advanced.take(games)
        again = (stalled > _PATIENCE) & (self._now - used < stalled)
        scores *= ~again & (~idle | (hoped > self._values.take(starts + nodes).take(legal.owners)))
        if self._drifts:
            self._look_ahead(live, starts, legal, scores, unchecked & is_turn & ~again & sure.take(legal.owners))
        # A removal is no way on, so it is worth it only if something else is too.
        if cures.any():
            scores[cures] *= np.isin(legal.owners[cures], legal.owners[(scores > 0) & ~cures], kind="table")
        # What the sketch leaves out does it no harm, so whatever of that is free is worth having.
        scores[idle & ~is_turn & (used == 0)] = _PICKUP
        return legal.picked(self._weigher.best(live, legal, scores, passed))

    def _look_ahead(self, live: Array, starts: Array, legal: Moves, scores: Array, turns: Array) -> None:
        """Rescores turns with no check by trying them, since the sketch knows only where a patrol usually is.

        Where the way on is shut or leads into trouble just now, it bides a turn, the less gladly the longer it has.
        """
        onward, biding = np.flatnonzero(turns & (scores > 0)), np.flatnonzero(turns & self._is_idle.take(legal.moves))
        usual = np.zeros(len(live), np.float32)
        np.maximum.at(usual, legal.owners, scores)
        onward = onward[scores.take(onward) >= usual.take(legal.owners.take(onward)) * _UNLUCKY**10]
        scores[onward] = self._tried(live, starts, legal.picked(onward), scores.take(onward)).clip(_LAST_RESORT)
        best = np.zeros(len(live), np.float32)
        np.maximum.at(best, legal.owners, scores)
        biding = biding[((best < usual * _UNLUCKY) | (best == 0)).take(legal.owners.take(biding))]
        stalled = self._now - self._advanced.take(live.take(legal.owners.take(biding)))
        tried = self._tried(live, starts, legal.picked(biding), usual.take(legal.owners.take(biding)))
        scores[biding] = tried * _RESTLESS ** (1 + stalled) ** 2

    def _tried(self, live: Array, starts: Array, moves: Moves, usual: Array) -> Array:
        """The worth of where each would lead. Any die is thrown afresh when the action is taken."""
        if not len(moves.owners):
            return np.zeros(0, np.float32)
        worlds, starts = self._board.worlds.take(live.take(moves.owners), axis=0), starts.take(moves.owners)
        blocks, rng = self._program.blocks.take(self._options.rules.take(moves.moves) * SLOTS), self._games.rng
        self._program.run(worlds, np.arange(len(blocks)), blocks, lambda some: rng.integers(6, size=len(some)))
        _, worth, sure = self._nodes(worlds, starts)
        worth = np.where(sure, worth.max(axis=0), usual * _UNFORESEEN)
        worth = np.where(worlds[:, ENDING], self._values.take(starts + worlds[:, ENDING]), worth)
        return worth * self._weigher.kept.take(moves.moves)

    def _groping(self, games: Array) -> Moves:
        """Where the sketch knows no way to a win there may be one, so it tries what is new and likely."""
        board, rng = self._board, self._games.rng
        legal = glance(self._program, board.menu, board.worlds, games, rng)
        owners = games.take(legal.owners)
        used = self._used[owners, legal.moves].astype(np.intp)
        odds = self._games.trials.odds(legal.trials, self._games.modifiers, owners) + 0.1 * rng.random(len(owners))
        scores = np.where(used >= self._advanced.take(owners), -used, odds + 0.2 * (used == 0))
        return legal.picked(best_of_each(legal.owners, scores))


def _completed(found: list[Moves], live: Array, otherwise: Callable[[Array], Moves]) -> Moves:
    """With a move for each game that has none yet."""
    if sum(len(moves.owners) for moves in found) == len(live):
        return joined(found)
    waiting = np.delete(np.arange(len(live)), np.concatenate([moves.owners for moves in found]))
    others = otherwise(live.take(waiting))
    return joined([*found, others._replace(owners=waiting.take(others.owners))])
