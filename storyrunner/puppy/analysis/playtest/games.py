"""Many games played at once, one action of each at a step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, run_starts, spans
from storyrunner.puppy.analysis.playtest.checks import (
    ILLEGAL,
    LEVELS,
    PASSED,
    PERMANENT_SLOTS,
    REMOVABLE_SLOTS,
    RESULTS,
    SLOTS,
    THROWS,
)
from storyrunner.puppy.analysis.playtest.graph import Graph
from storyrunner.puppy.analysis.playtest.program import ENDING, HELD, OTHERS, PLACE, ROOM, Menu, Program
from storyrunner.puppy.tables import MARKS_PER_CONDITION, RuleOptions

UNFINISHED, DEFEATED = 0, -1  # how a game ended, if not by one of the story's endings
_GLANCE = 24  # candidates that are looked at in one go, where there are many more


class Moves(NamedTuple):
    """Legal actions. On `Worlds` a move is a rule, and on `Nodes` an option of the graph."""

    owners: Array  # places in the list of games that was asked about, in order
    moves: Array
    trials: Array

    def picked(self, which: Array) -> "Moves":
        return Moves(self.owners.take(which), self.moves.take(which), self.trials.take(which))


def joined(parts: Sequence[Moves]) -> Moves:
    if len(parts) == 1:
        return parts[0]
    whole = Moves(*map(np.concatenate, zip(*parts, strict=True)))
    return whole.picked(whole.owners.argsort(kind="stable"))


class Step(NamedTuple):
    """What each game that is still going did."""

    number: int
    games: Array
    moves: Array
    trials: Array
    rooms: Array  # before the action
    results: Array
    marks: Array  # given
    ends: Array  # of the story's endings; 0 where the game goes on
    throws: Array  # as places in THROWS
    second_throws: tuple[Array, Array]  # which games, and what they threw
    conditions: tuple[Array, Array, Array]  # which games, on which skill, and the face less one
    rolls: list[tuple[Array, Array]]  # for each d6 of the story's own, the games by number and the faces less one


Watch = Callable[[Step], None]


def glance(program: Program, menu: Menu, worlds: Array, games: Array, rng: np.random.Generator) -> Moves:
    """What is legal in each game. In a crowded room it is a fair sample, which is empty only if nothing is legal."""
    lists = menu.lists(worlds[games, PLACE])
    widths, waiting, size = menu.counts.take(lists).sum(axis=0), np.arange(len(games)), _GLANCE
    found = []
    while len(waiting):
        crowded = widths.take(waiting) > 2 * size
        places, positions = spans(np.where(crowded, size, widths.take(waiting)))
        owners = waiting.take(places)
        if crowded.any():
            drawn = (rng.random(len(owners)) * widths.take(owners)).astype(np.intp)
            positions = np.where(crowded.take(places), drawn, positions)
        entries = menu.candidates(lists, owners, positions)
        trials = program.test(worlds, games.take(owners), menu.guards.take(entries))
        legal = np.flatnonzero(trials != ILLEGAL)
        found.append(Moves(owners, menu.rules.take(entries), trials).picked(legal))
        crowded[places.take(legal)] = False
        waiting, size = waiting[crowded], size * 3
    return joined(found)


class Worlds:
    """The games' worlds, each in full. Any story can be played so."""

    def __init__(self, program: Program, menu: Menu, count: int, rng: np.random.Generator) -> None:
        self.program, self.menu, self._rng = program, menu, rng
        self.rules = np.arange(len(program.actions))  # by move
        self.worlds = np.tile(program.start, (count, 1))
        self._reached = np.zeros(len(program.reads), bool)

    def rooms(self, games: Array) -> Array:
        return self.worlds[:, ROOM].take(games)

    def hold(self, games: Array, held: Array) -> None:
        self.worlds[games, HELD:OTHERS] = held[:, None] >> np.arange(OTHERS - HELD) & 1

    def at_random(self, games: Array) -> Moves:
        legal = glance(self.program, self.menu, self.worlds, games, self._rng)
        starts = run_starts(legal.owners)
        counts = np.diff(starts, append=len(legal.owners))
        return legal.picked(starts + (self._rng.random(len(starts)) * counts).astype(np.intp))

    def advance(self, games: Array, slots: Array, rolls: list[tuple[Array, Array]]) -> Array:
        """`slots` are move * SLOTS + slot. Gives each game's ending."""

        def throw(throwers: Array) -> Array:
            rolls.append((throwers, self._rng.integers(6, size=len(throwers))))
            return rolls[-1][1]

        self.program.run(self.worlds, games, self.program.blocks.take(slots), throw, reached=self._reached)
        return self.worlds[:, ENDING].take(games)

    def reached(self, done: Array) -> Array:
        """The instructions that were carried out. `done` is [move, slot]."""
        return self._reached


class Nodes:
    """The games' places in a whole graph, which makes a step a few look-ups. It does not throw the story's own d6."""

    def __init__(self, graph: Graph, count: int, rng: np.random.Generator) -> None:
        self.graph, self.program, self._rng = graph, graph.program, rng
        self.rules = graph.options.rules
        self.nodes, self._held = np.full(count, graph.start), np.zeros(count, np.intp)
        self._guarded, self._forks = bool(graph.options.tested.any()), bool(graph.is_chance.any())
        self._counts, self._stuck = graph.counts.astype(np.float32), not graph.counts[graph.ends :].all()

    def rooms(self, games: Array) -> Array:
        return self.graph.worlds[:, ROOM].take(self.nodes.take(games))

    def hold(self, games: Array, held: Array) -> None:
        self._held[games] = held

    def at_random(self, games: Array) -> Moves:
        graph, nodes, owners = self.graph, self.nodes.take(games), np.arange(len(games))
        shares = self._rng.random(len(games), np.float32)
        if self._guarded or self._stuck:
            owners, moves = self._open(games, nodes)
            starts = run_starts(owners)
            chosen = starts + (shares[: len(starts)] * np.diff(starts, append=len(owners))).astype(np.intp)
            owners, moves = owners.take(chosen), moves.take(chosen)
        else:
            shares *= self._counts.take(nodes)
            moves = graph.firsts.take(nodes) + shares.astype(np.intp)
        return Moves(owners, moves, graph.options.trials.take(moves))

    def advance(self, games: Array, slots: Array, rolls: list[tuple[Array, Array]]) -> Array:
        graph = self.graph
        nodes = graph.options.targets.take(slots)
        if self._forks and len(forks := np.flatnonzero(graph.is_chance.take(nodes))):
            nodes[forks] = graph.options.targets[self._open(games.take(forks), nodes.take(forks))[1], PASSED]
        self.nodes[games] = nodes
        return nodes * (nodes < graph.ends)

    def reached(self, done: Array) -> Array:
        moves, slots = done.nonzero()
        board = Worlds(self.program, self.program.menu, len(moves), self._rng)
        board.worlds[:] = self.graph.worlds[self.graph.options.nodes[moves]]
        board.hold(np.arange(len(moves)), self.graph.options.held[moves])
        board.advance(np.arange(len(moves)), self.rules[moves] * SLOTS + slots, [])
        return board.reached(done)

    def _open(self, games: Array, nodes: Array) -> tuple[Array, Array]:
        options, (owners, positions) = self.graph.options, spans(self.graph.counts.take(nodes))
        moves = self.graph.firsts.take(nodes).take(owners) + positions
        there = self._held.take(games).take(owners) & options.tested.take(moves) == options.held.take(moves)
        return owners[there], moves[there]


class Bot(Protocol):
    def choose(self, live: Array) -> Moves:
        """One move for each of these games in which anything is legal."""

    def learn(self, games: Array, moves: Array, results: Array, changed: Array) -> None:
        """What came of them. `changed` are the games whose puppies gained or lost a condition."""


class Games:
    def __init__(
        self, board: Worlds | Nodes, born: Array, marks: int, rules: RuleOptions, rng: np.random.Generator
    ) -> None:
        self.board, self.rng, self.trials, count = board, rng, board.program.trials, len(born)
        self._by_skill, self._digits = rules.conditions == "by_skill", bodies.lowered_digits(rules)
        self.bodies, self.marks = born.copy(), np.full(count, marks, np.int8)
        kinds, places = np.unique(born, return_inverse=True)
        self.held, self.modifiers = bodies.held(kinds).take(places), bodies.modifiers(kinds).take(places, axis=0)
        self.given = np.zeros((count, len(bodies.CONDITIONS)), np.uint16)
        self.harmed = np.zeros(count, bool)
        self.ends, self.lengths = np.zeros((2, count), np.intp)
        self.done = np.zeros((len(board.rules), SLOTS), bool)
        board.hold(np.arange(count), self.held)

    def play(self, bot: Bot, most: int, watchers: Sequence[Watch] = ()) -> None:
        """Until every game has ended, has nothing left to do, or has taken so many actions."""
        live = np.arange(len(self.marks))
        self.ends[bodies.count(self.bodies, bodies.LASTING) == bodies.COUNT] = DEFEATED
        live = live[self.ends == UNFINISHED]
        for number in range(most):
            if not len(live):
                return
            owners, moves, trials = bot.choose(live)
            if len(owners) < len(live):
                self.lengths[live] = number
                live = live.take(owners)
            ends = self._step(bot, number, live, moves, trials, watchers)
            if len(over := np.flatnonzero(ends)):
                self.ends[live.take(over)], self.lengths[live.take(over)] = ends.take(over), number + 1
                live = live[ends == UNFINISHED]
        self.lengths[live] = most

    def _step(
        self, bot: Bot, number: int, games: Array, moves: Array, trials: Array, watchers: Sequence[Watch]
    ) -> Array:
        table, rooms = self.trials, self.board.rooms(games) if watchers else games
        results, throws = self._throw(0, games, trials)
        two = second = games[:0]
        if table.size.max() > 1 and len(two := np.flatnonzero(table.size.take(trials) > 1)):
            others, second = self._throw(1, games.take(two), trials.take(two))
            results[two] = table.pairs[results.take(two), others]
        given = table.marks.take(trials * RESULTS + results)
        marks, slots = self.marks.take(games) + given, moves * SLOTS + results
        third = np.flatnonzero(marks >= MARKS_PER_CONDITION)
        changed, before = games.take(third), marks.take(third) - given.take(third)
        marks[third] -= MARKS_PER_CONDITION
        self.marks[games] = marks
        skills, faces, lasting = self._afflict(changed, table.struck(trials.take(third), results.take(third), before))
        slots[third] += np.where(lasting, PERMANENT_SLOTS, REMOVABLE_SLOTS)
        beaten = third[self.held.take(changed) >= bodies.LASTING_BITS]
        if table.cures.any() and len(freed := np.flatnonzero(table.cures.take(trials) & (results == PASSED))):
            self._cure(games.take(freed), table.first.take(trials.take(freed)))
            changed = np.concatenate([changed, games.take(freed)])
        self.board.hold(changed, self.held.take(changed))
        rolls: list[tuple[Array, Array]] = []
        self.done.put(slots, True)
        ends = self._advance(games, slots, beaten, rolls)
        bot.learn(games, moves, results, changed)
        for watch in watchers:
            watch(
                Step(
                    number,
                    games,
                    moves,
                    trials,
                    rooms,
                    results,
                    given,
                    ends,
                    throws,
                    (two, second),
                    (third, skills, faces),
                    rolls,
                )
            )
        return ends

    def _advance(self, games: Array, slots: Array, beaten: Array, rolls: list[tuple[Array, Array]]) -> Array:
        """No block is run for a puppy that is defeated."""
        if not len(beaten):
            return self.board.advance(games, slots, rolls)
        ends, going = np.full(len(games), DEFEATED), np.ones(len(games), bool)
        going[beaten] = False
        ends[going] = self.board.advance(games[going], slots[going], rolls)
        return ends

    def _throw(self, which: int, games: Array, trials: Array) -> tuple[Array, Array]:
        skills = (self.trials.second if which else self.trials.first).take(trials)
        modifiers = self.modifiers.take(games * bodies.COUNT + skills)
        throws = self.rng.integers(len(THROWS), size=len(games), dtype=np.uint16)
        return self.trials.throws[which].take((trials * LEVELS + modifiers) * len(THROWS) + throws), throws

    def _afflict(self, games: Array, skills: Array) -> tuple[Array, Array, Array]:
        """Give each the condition of a third mark on that skill. Gives its skill, its face, and if it is permanent."""
        held = self.held.take(games)
        lasting = held & bodies.WORN_BITS > 0
        taken = (held >> bodies.COUNT) * lasting
        thrown = np.flatnonzero(taken >> skills & 1) if self._by_skill else np.arange(len(games))
        skills[thrown] = bodies.thrown_skill(taken.take(thrown), self.rng)
        faces = self.rng.integers(6, size=len(games), dtype=np.uint16)
        digits, kinds, cells = self._digits.take(faces), skills + bodies.COUNT * lasting, games * bodies.COUNT + skills
        self.bodies[games] = bodies.afflicted(self.bodies.take(games), skills, digits)
        self.held[games], self.harmed[games] = held | 1 << kinds, True
        self.modifiers.put(cells, np.minimum(self.modifiers.take(cells), digits - 1))
        self.given.reshape(-1)[games * len(bodies.CONDITIONS) + kinds] += 1
        return skills, faces, lasting

    def _cure(self, games: Array, skills: Array) -> None:
        self.bodies[games] = bodies.cured(self.bodies.take(games), skills)
        self.held[games] &= ~(1 << skills)
        self.modifiers[games] = bodies.modifiers(self.bodies.take(games))


class Random:
    """Picks evenly among the legal actions."""

    def __init__(self, games: Games) -> None:
        self.choose = games.board.at_random

    def learn(self, games: Array, moves: Array, results: Array, changed: Array) -> None:
        pass
