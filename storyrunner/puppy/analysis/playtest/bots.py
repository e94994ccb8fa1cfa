"""Setting each bot up to play a story."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from storyrunner.playtest.flags import MAX_TURNS
from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.careful import Careful, Stubborn
from storyrunner.puppy.analysis.playtest.games import Bot, Games, Random
from storyrunner.puppy.analysis.playtest.graph import Graph, Index
from storyrunner.puppy.analysis.playtest.newcomer import Newcomer
from storyrunner.puppy.analysis.playtest.planning import CAREFUL, Plan, hurried
from storyrunner.puppy.analysis.playtest.player import Player
from storyrunner.puppy.analysis.playtest.program import ROOM
from storyrunner.puppy.analysis.playtest.scouting import scout
from storyrunner.puppy.analysis.playtest.sketch import sketch
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.tally import WON, Batch
from storyrunner.puppy.breeds import Build

# The most nodes of a whole graph, and the most options times bodies to solve for: for one build, and for several.
WHOLE_FOR_ONE, WHOLE_FOR_MANY = 40_000, 5_000
_FIRST_LOOK = 1_000
_EFFORT_FOR_ONE, _EFFORT_FOR_MANY = 100_000_000, 12_000_000
_SKETCH_EFFORT = 5_000_000
_HURRIES = (0.002, 0.01, 0.03)  # what a turn may cost in a story with a clock; rehearsals choose
_REHEARSAL = Batch(range(2**52, 2**52 + 720))


class Bots:
    """The bots for some builds. Those that plan share one plan, which no seed changes."""

    def __init__(self, stage: Stage, builds: Sequence[Build]) -> None:
        self.stage, self.builds, self._born = stage, builds, stage.bodies(builds)
        self._plan: Plan | None = None
        self._drifts = False

    def player(self, bot: str, seed: int = 1, max_turns: int = MAX_TURNS) -> Player:
        if bot == "newcomer":
            return self._player(Newcomer, None, seed, max_turns, shown=True)
        if bot == "random":
            return self._player(Random, self._whole(WHOLE_FOR_MANY), seed, max_turns)
        plan = self.plan()
        make = partial(Careful, plan=plan, looks_ahead=self._drifts)
        if bot == "stubborn":
            make = partial(Stubborn, plan=plan, looks_ahead=self._drifts, subjects=self.stage.subject_of)
        return self._player(make, plan.graph if plan.is_exact else None, seed, max_turns)

    def plan(self) -> Plan:
        if self._plan is None:
            one, stage = len(self.builds) == 1, self.stage
            if graph := self._whole(WHOLE_FOR_ONE if one else WHOLE_FOR_MANY):
                effort = _EFFORT_FOR_ONE if one else _EFFORT_FOR_MANY
                self._plan = Plan(
                    graph, Index(graph, stage.explorer.forget), self._born, stage.story.rules, effort, CAREFUL
                )
            else:
                self._plan = self._sketched()
        return self._plan

    def _whole(self, most: int) -> Graph | None:
        """It gives up early on a story that has many worlds in its first few rooms."""
        explorer = self.stage.explorer
        for limit in (_FIRST_LOOK, most):
            if explorer.explore(limit):
                return explorer.graph()
            seen = np.unique(explorer.worlds(np.arange(len(explorer)))[:, ROOM])
            if (
                len(explorer.frontier()) * (self.stage.program.menu.rooms / len(seen)) ** 2 > most / 2
                and len(explorer.frontier()) > limit / 5
            ):
                break
        return None

    def _sketched(self) -> Plan:
        stage, some = self.stage, np.random.default_rng(0).permutation(self._born)
        found = scout(stage.footprints, stage.own_menu, bodies.modifiers(some), int(bodies.held(some)[0]))
        graph, matcher = sketch(stage.program, stage.own_menu, found, stage.subject_of)
        self._drifts = bool(found.drifting.any())
        aims = [hurried(CAREFUL, cost) for cost in _HURRIES] if found.hurried else [CAREFUL]
        plans = [Plan(graph, matcher, self._born, stage.story.rules, _SKETCH_EFFORT, aim) for aim in aims]
        return max(plans, key=self._rehearsed) if len(plans) > 1 else plans[0]

    def _rehearsed(self, plan: Plan) -> int:
        player = self._player(partial(Careful, plan=plan, looks_ahead=self._drifts), None, 0, 500)
        return int(player.tally(_REHEARSAL).by_build[WON].sum())

    def _player(
        self, make: Callable[[Games], Bot], graph: Graph | None, seed: int, most: int, shown: bool = False
    ) -> Player:
        stage = self.stage
        menu, graph = stage.shown_menu if shown else stage.own_menu, None if stage.program.has_rolls else graph
        return Player(
            stage.program,
            menu,
            graph,
            make,
            self._born,
            stage.dog.marks,
            stage.story.rules,
            stage.subject_of,
            seed,
            most,
        )
