"""Setting each bot up to play a story."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import inf
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from storyrunner.playtest.flags import MAX_TURNS
from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.careful import Careful, MakeWeigher, Wayfinder
from storyrunner.puppy.analysis.playtest.games import Bot, Games, Random, Step, Worlds
from storyrunner.puppy.analysis.playtest.graph import Explorer, Graph, Index
from storyrunner.puppy.analysis.playtest.matching import Matcher
from storyrunner.puppy.analysis.playtest.narrowing import narrowed
from storyrunner.puppy.analysis.playtest.newcomer import Newcomer
from storyrunner.puppy.analysis.playtest.planning import CAREFUL, WARY, Plan, hurried
from storyrunner.puppy.analysis.playtest.player import Player
from storyrunner.puppy.analysis.playtest.scouting import Findings, scout
from storyrunner.puppy.analysis.playtest.sketch import sketch
from storyrunner.puppy.analysis.playtest.sprint import Sprint, can_sprint
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.tally import Batch
from storyrunner.puppy.analysis.playtest.values import Aim
from storyrunner.puppy.analysis.playtest.weighing import StubbornWeigher, Weigher
from storyrunner.puppy.breeds import Build

WHOLE = 60_000  # the most nodes of a story that is planned whole; for one build, twice that
_LEISURELY = 5_000  # the most nodes that are listed only to speed up random play
# The most options times bodies to solve for.
_WHOLE_EFFORT, _SKETCH_EFFORT, _DRIFTING_EFFORT, _DRAFT_EFFORT = 300_000_000, 10_000_000, 35_000_000, 1_200_000
_NO_DRAFT = 20_000  # options times builds that are solved in full at once
_HURRIES = (0.0005, 0.005, 0.02)  # what a turn may cost where time passes; rehearsals choose
_REHEARSAL, _REHEARSED_TURNS = Batch(range(2**52, 2**52 + 720)), 400
# Shares of a rehearsal: won, beyond which a finer plan, or other scouts, could add little.
_ALWAYS, _GOOD_ENOUGH = 0.99, 0.96
_SELDOM, _SOME = 0.25, 0.005  # with a permanent condition, and ended by a clock
_PROBES = 30  # builds, and puppies as a rehearsal leaves them, whose routes a part of a story follows
_SCOUTINGS, _FEW_RULES = 4, 400
MakeBot = Callable[[Games], Bot]


class Strategy(NamedTuple):
    """A plan, with the means to find a game's place in it."""

    plan: Plan
    finder: Index | Matcher
    drifts: bool = False

    def bot(self, make_weigher: MakeWeigher) -> MakeBot:
        if isinstance(self.finder, Index):
            return partial(Careful, make_weigher=make_weigher, index=self.finder)
        return partial(Wayfinder, make_weigher=make_weigher, matcher=self.finder, drifts=self.drifts)

    @property
    def careful(self) -> MakeBot:
        return self.bot(partial(Weigher, plan=self.plan))


class Rehearsal(NamedTuple):
    """Some careful games, which are played while planning and count for nothing."""

    strategy: Strategy
    games: Games
    won: float
    ran_out: float  # the share that an event ended, as a clock does
    seen: Array  # the worlds in which they took a turn and went on


class Bots:
    """The bots for some builds. Those that plan share one strategy, which no seed changes."""

    def __init__(self, stage: Stage, builds: Sequence[Build]) -> None:
        self.stage, self.builds, self._born = stage, builds, stage.bodies(builds)

    def player(self, bot: str, seed: int = 1, max_turns: int = MAX_TURNS) -> Player:
        if bot == "newcomer":
            return self._player(Newcomer, None, seed, max_turns, shown=True)
        if bot == "random":
            has_clues = self.whole and self.stage.program.is_clue.any()
            graph = self.stage.leisurely_graph(_LEISURELY) if has_clues else self.whole
            player = self._player(Random, graph, seed, max_turns)
            fast = player.graph and can_sprint(player.graph)
            return replace(player, sprint=Sprint(graph, self.stage.story.rules)) if graph and fast else player
        stubborn = partial(StubbornWeigher, plan=self.plan, subjects=self.stage.subject_of)
        make = self.strategy.careful if bot == "careful" else self.strategy.bot(stubborn)
        return self._player(make, self.whole, seed, max_turns)

    @property
    def plan(self) -> Plan:
        return self.strategy.plan

    @cached_property
    def strategy(self) -> Strategy:
        if not (graph := self.whole):
            return self._in_part() if self.sketched.drifts and self._is_small else self.sketched
        index = Index(graph, self.stage.explorer.forget)
        if len(self._born) * len(graph.options.nodes) <= _NO_DRAFT:
            return Strategy(self._solved(graph, _WHOLE_EFFORT, CAREFUL), index)
        player = self._player(Strategy(self._solved(graph, _DRAFT_EFFORT, CAREFUL), index).careful, graph)
        games = player.play(player.start(_REHEARSAL))
        effort = _SKETCH_EFFORT if player.came_to(games, "won").mean() > _ALWAYS else _WHOLE_EFFORT
        return Strategy(self._solved(graph, effort, CAREFUL, games), index)

    def _in_part(self) -> Strategy:
        """If the exact worlds along a sketch's routes are few, a plan for those can time its moves."""
        rough = self.rehearsal(self.sketched)
        if rough.won > _ALWAYS or len((part := self.narrowed(rough, False, WHOLE // 2)).frontier()):
            return rough.strategy
        plan = self._solved(graph := part.graph(), _WHOLE_EFFORT // 3, CAREFUL, rough.games)
        return max(self.rehearsal(Strategy(plan, Index(graph, part.forget))), rough, key=attrgetter("won")).strategy

    def narrowed(self, rehearsal: Rehearsal, curing: bool, most: int, deadline: float = inf) -> Explorer:
        """The part of the story that a sketch's rehearsal went through, with or without its removals."""
        (plan, matcher, _), games = rehearsal.strategy, rehearsal.games
        assert isinstance(matcher, Matcher)
        tried = np.any(games.done, axis=1) & (curing | ~self.stage.program.is_cure)
        some = np.append(self._born[:: len(self._born) // _PROBES + 1], games.bodies[:: len(games.bodies) // _PROBES])
        return narrowed(self.stage, plan, matcher, tried, some, most, deadline)

    @property
    def _is_small(self) -> bool:
        return len(self.stage.program.actions) <= _FEW_RULES

    @cached_property
    def sketched(self) -> Strategy:
        found = self._scouted(0)
        if not found.drifting.any():
            graph, matcher = self._sketch(found, found.seen)
            return Strategy(self._solved(graph, _SKETCH_EFFORT, WARY), matcher)
        best = self._redrafted(found)
        # What drifts makes a sketch rough, so in a story that is quick to rehearse other scouts have a try.
        for seed in range(1, _SCOUTINGS if self._is_small else 1):
            if best.won <= _GOOD_ENOUGH:
                best = max(best, self._redrafted(self._scouted(seed)), key=attrgetter("won"))
        graph, aim = best.strategy.plan.graph, best.strategy.plan.aim
        return best.strategy._replace(plan=self._solved(graph, _DRIFTING_EFFORT, aim, best.games))

    def _scouted(self, seed: int) -> Findings:
        return scout(self.stage.footprints, self.stage.own_menu, self.stage.subject_of, self._born, seed)

    def _sketch(self, found: Findings, seen: Array) -> tuple[Graph, Matcher]:
        return sketch(self.stage.program, self.stage.own_menu, found, seen, self.stage.subject_of)

    def _redrafted(self, found: Findings) -> Rehearsal:
        """Scouts are slow and noisy, so what drifts is sampled again from a first draft's games."""

        def drafted(graph: Graph, matcher: Matcher, hurry: float) -> Rehearsal:
            plan = self._solved(graph, _DRAFT_EFFORT, hurried(WARY, hurry))
            return self.rehearsal(Strategy(plan, matcher, drifts=True))

        first = drafted(*self._sketch(found, found.seen), _HURRIES[1])
        graph, matcher = self._sketch(found, first.seen)
        hurries = _HURRIES if first.ran_out > _SOME else _HURRIES[:1]
        return max(first, *(drafted(graph, matcher, hurry) for hurry in hurries), key=attrgetter("won"))

    @cached_property
    def whole(self) -> Graph | None:
        return self.stage.whole_graph(WHOLE * (2 if len(self.builds) == 1 else 1))

    def _solved(self, graph: Graph, effort: int, aim: Aim, rehearsed: Games | None = None) -> Plan:
        seldom = rehearsed is not None and np.mean(rehearsed.held > bodies.WORN_BITS) < _SELDOM
        return Plan(graph, self._born, self.stage.story.rules, effort, aim, bool(seldom))

    def rehearsal(self, strategy: Strategy) -> Rehearsal:
        player = self._player(strategy.careful, None)
        games = player.start(_REHEARSAL)
        player.play(games, diary := _Diary(games))
        won = float(player.came_to(games, "won").mean())
        return Rehearsal(strategy, games, won, diary.overtaken / len(games.ends), np.concatenate(diary.worlds))

    def _player(
        self, make: MakeBot, graph: Graph | None, seed: int = 0, most: int = _REHEARSED_TURNS, shown: bool = False
    ) -> Player:
        stage, rules = self.stage, self.stage.story.rules
        menu, graph = stage.shown_menu if shown else stage.own_menu, None if stage.program.has_rolls else graph
        return Player(
            stage.program, menu, graph, make, self._born, stage.dog.marks, rules, stage.subject_of, seed, most
        )


class _Diary:
    """Keeps the worlds in which a turn was taken that did not end the game, and counts the games that events end."""

    def __init__(self, games: Games) -> None:
        assert isinstance(games.board, Worlds)
        self._board, self._before = games.board, games.board.worlds.copy()
        self.worlds, self.overtaken = [self._before[:1]], 0

    def __call__(self, step: Step) -> None:
        went_on = (step.ends == 0) & self._board.program.is_turn.take(step.moves)
        self.worlds.append(self._before.take(step.games[went_on], axis=0))
        self._before, deeds = self._board.worlds.copy(), self._board.program.deeds
        ended = zip(step.ends[step.ends > 0].tolist(), step.moves[step.ends > 0].tolist(), strict=True)
        self.overtaken += sum(end not in deeds[rule].endings for end, rule in ended)
