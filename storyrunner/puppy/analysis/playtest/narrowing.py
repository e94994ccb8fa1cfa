"""A part of a large story that can be solved: its exact worlds, with only the options that a sketch recommends.

Whatever can be won in the part can be won in the story, so it proves a lower bound.
"""

from math import inf
from time import monotonic

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, spans
from storyrunner.puppy.analysis.playtest.checks import PASSED
from storyrunner.puppy.analysis.playtest.graph import UNSEEN, Explorer
from storyrunner.puppy.analysis.playtest.liveness import KeepOnly
from storyrunner.puppy.analysis.playtest.matching import Matcher
from storyrunner.puppy.analysis.playtest.planning import Plan
from storyrunner.puppy.analysis.playtest.stage import Stage

_MATCHES = 12


def narrowed(
    stage: Stage, plan: Plan, matcher: Matcher, tried: Array, some: Array, most: int, deadline: float = inf
) -> Explorer:
    """Along the routes that suit `some` bodies, by the rules marked `tried` and the other ways past their obstacles.

    It stops at `most` nodes, or at the deadline.
    """
    program, subjects = stage.program, stage.subject_of
    menu = stage.own_menu.only(tried | np.isin(subjects, subjects[tried & (subjects >= 0)]))
    guide = _Guide(plan, matcher, some, tried)
    explorer = Explorer(program, menu, KeepOnly(stage.footprints.live(menu), program), guide)
    explorer.begin(program.start[None])
    while not explorer.explore(min(len(explorer) * 2, most)) and len(explorer) < most and monotonic() < deadline:
        pass
    return explorer


class _Guide:
    def __init__(self, plan: Plan, matcher: Matcher, some: Array, tried: Array) -> None:
        self._graph, self._match, options, program = plan.graph, matcher, plan.graph.options, plan.graph.program
        self._values, self._rules = plan.values[np.unique(plan.columns(some)), 0], len(program.actions)
        moves_on = options.targets[:, PASSED] != options.nodes
        # Of what leaves a node as it is: a removal, or a turn to let a patrol go by.
        self._wanted = moves_on | (program.is_turn & tried).take(options.rules, mode="clip")

    def __call__(self, worlds: Array, owners: Array, rules: Array) -> Array:
        """Which of these rules, each in its owner's world, are worth exploring. All are where the sketch is lost."""
        graph, (nodes, faults, kinds) = self._graph, self._match(worlds, _MATCHES)
        nodes = nodes.clip(UNSEEN)
        best = np.take_along_axis(nodes, self._values.take(nodes, axis=1).argmax(axis=1), axis=0)
        kind, node = np.divmod(np.unique(np.arange(best.shape[1]) * len(graph) + best), len(graph))
        which, positions = spans(graph.counts.take(node))
        options = graph.firsts.take(node).take(which) + positions
        advised = (kind.take(which) * self._rules + graph.options.rules.take(options))[self._wanted.take(options)]
        is_lost = (faults != 0).take(kinds)
        return np.isin(kinds.take(owners) * self._rules + rules, advised) | is_lost.take(owners)
