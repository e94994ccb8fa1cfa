"""Setting each bot up to play a story."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from storyrunner.playtest.flags import MAX_TURNS
from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.careful import Careful, MakeWeigher, Wayfinder
from storyrunner.puppy.analysis.playtest.games import Bot, Games, Random, Step, Worlds
from storyrunner.puppy.analysis.playtest.graph import Graph, Index
from storyrunner.puppy.analysis.playtest.matching import Matcher
from storyrunner.puppy.analysis.playtest.newcomer import Newcomer
from storyrunner.puppy.analysis.playtest.planning import CAREFUL, WARY, Plan, hurried
from storyrunner.puppy.analysis.playtest.player import Player
from storyrunner.puppy.analysis.playtest.scouting import scout
from storyrunner.puppy.analysis.playtest.sketch import sketch
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.tally import Batch
from storyrunner.puppy.analysis.playtest.values import Aim
from storyrunner.puppy.analysis.playtest.weighing import StubbornWeigher, Weigher
from storyrunner.puppy.breeds import Build

WHOLE = 60_000  # the most nodes of a story that is planned whole
# The most options times bodies to solve for.
_WHOLE_EFFORT, _SKETCH_EFFORT, _DRIFTING_EFFORT, _DRAFT_EFFORT = 300_000_000, 10_000_000, 35_000_000, 1_200_000
_NO_DRAFT = 20_000  # options times builds that are solved in full at once
_HURRIES = (0.0005, 0.005, 0.02)  # what a turn may cost where time passes; rehearsals choose
_REHEARSAL, _REHEARSED_TURNS = Batch(range(2**52, 2**52 + 720)), 400
# Shares of a rehearsal: won, beyond which a finer plan or more haste adds little; and with a permanent condition.
_ALWAYS, _NO_HURRY, _SELDOM = 0.99, 0.95, 0.25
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


class Bots:
    """The bots for some builds. Those that plan share one strategy, which no seed changes."""

    def __init__(self, stage: Stage, builds: Sequence[Build]) -> None:
        self.stage, self.builds, self._born = stage, builds, stage.bodies(builds)

    def player(self, bot: str, seed: int = 1, max_turns: int = MAX_TURNS) -> Player:
        if bot == "newcomer":
            return self._player(Newcomer, None, seed, max_turns, shown=True)
        if bot == "random":
            # A graph leaves no clue for later, as a random player would.
            return self._player(Random, None if self.stage.program.is_clue.any() else self._whole, seed, max_turns)
        stubborn = partial(StubbornWeigher, plan=self.plan, subjects=self.stage.subject_of)
        make = self.strategy.careful if bot == "careful" else self.strategy.bot(stubborn)
        return self._player(make, self._whole, seed, max_turns)

    @property
    def plan(self) -> Plan:
        return self.strategy.plan

    @cached_property
    def strategy(self) -> Strategy:
        if not (graph := self._whole):
            return self.sketched
        index = Index(graph, self.stage.explorer.forget)
        if len(self._born) * len(graph.options.nodes) <= _NO_DRAFT:
            return Strategy(self._solved(graph, _WHOLE_EFFORT, CAREFUL), index)
        player = self._player(Strategy(self._solved(graph, _DRAFT_EFFORT, CAREFUL), index).careful, graph)
        games = player.play(player.start(_REHEARSAL))
        effort = _SKETCH_EFFORT if self._wins(games) > _ALWAYS else _WHOLE_EFFORT
        return Strategy(self._solved(graph, effort, CAREFUL, games), index)

    @cached_property
    def sketched(self) -> Strategy:
        stage, some = self.stage, np.random.default_rng(0).permutation(self._born)
        found = scout(stage.footprints, stage.own_menu, stage.subject_of, some)
        graph, matcher = sketch(stage.program, stage.own_menu, found, found.seen, stage.subject_of)
        if not found.drifting.any():
            return Strategy(self._solved(graph, _SKETCH_EFFORT, WARY), matcher)
        # Scouts are slow and noisy, so what drifts is taken from the games of a first draft.
        aims = [hurried(WARY, cost) for cost in _HURRIES]
        games, seen = self.rehearsal(Strategy(self._solved(graph, _DRAFT_EFFORT, aims[1]), matcher, drifts=True))
        graph, matcher = sketch(stage.program, stage.own_menu, found, seen, stage.subject_of)

        def wins(aim: Aim) -> float:
            return self._wins(
                self.rehearsal(Strategy(self._solved(graph, _DRAFT_EFFORT, aim), matcher, drifts=True))[0]
            )

        aim = aims[0] if self._wins(games) > _NO_HURRY else max(aims, key=wins)
        return Strategy(self._solved(graph, _DRIFTING_EFFORT, aim, games), matcher, drifts=True)

    @cached_property
    def _whole(self) -> Graph | None:
        return self.stage.whole_graph(WHOLE)

    def _solved(self, graph: Graph, effort: int, aim: Aim, rehearsed: Games | None = None) -> Plan:
        seldom = rehearsed is not None and np.mean(rehearsed.held > bodies.WORN_BITS) < _SELDOM
        return Plan(graph, self._born, self.stage.story.rules, effort, aim, bool(seldom))

    def _wins(self, games: Games) -> float:
        return float((np.array([*self.stage.program.results, "lost"]) == "won").take(games.ends).mean())

    def rehearsal(self, strategy: Strategy) -> tuple[Games, Array]:
        """Some careful games, and the worlds in which they took a turn and went on."""
        player = self._player(strategy.careful, None)
        games = player.start(_REHEARSAL)
        player.play(games, diary := _Diary(games))
        return games, np.concatenate(diary.worlds)

    def _player(
        self, make: MakeBot, graph: Graph | None, seed: int = 0, most: int = _REHEARSED_TURNS, shown: bool = False
    ) -> Player:
        stage, rules = self.stage, self.stage.story.rules
        menu, graph = stage.shown_menu if shown else stage.own_menu, None if stage.program.has_rolls else graph
        return Player(
            stage.program, menu, graph, make, self._born, stage.dog.marks, rules, stage.subject_of, seed, most
        )


class _Diary:
    """Keeps the worlds in which a turn was taken that did not end the game."""

    def __init__(self, games: Games) -> None:
        assert isinstance(games.board, Worlds)
        self._board, self._before = games.board, games.board.worlds.copy()
        self.worlds = [self._before[:1]]

    def __call__(self, step: Step) -> None:
        went_on = (step.ends == 0) & self._board.program.is_turn.take(step.moves)
        self.worlds.append(self._before.take(step.games[went_on], axis=0))
        self._before = self._board.worlds.copy()
