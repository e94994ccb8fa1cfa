"""What the careful bot knows before it plays: the worth of every node of a graph, to every kind of puppy.

The larger the graph and the more builds there are, the fewer kinds of puppy are told apart.
"""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, run_starts
from storyrunner.puppy.analysis.playtest.bodies import COUNT, LASTING, WORN, Bodies
from storyrunner.puppy.analysis.playtest.graph import Graph
from storyrunner.puppy.analysis.playtest.layout import Layout
from storyrunner.puppy.analysis.playtest.values import Aim, solve
from storyrunner.puppy.tables import MARKS_PER_CONDITION, RuleOptions

# Winning comes first. Of ways that win alike, the bot prefers the less harmful, and then the shorter.
CAREFUL = Aim(action=1 - 1e-5, turn=1 - 2e-5, mark=1 - 2e-4, condition=1 - 2e-3, rounds=3, settled=1e-3, tolerance=1e-6)

# A sketch's figures are rough, and a gain that is smaller than their errors is not worth a mark.
WARY = replace(CAREFUL, mark=1 - 1e-3, condition=1 - 6e-3, tolerance=1e-5)


class Likeness(NamedTuple):
    """Which puppies count as the same."""

    classes: tuple[int, ...]  # what each modifier at birth is taken for, as digits from the lowest
    keeps_worn: bool  # whether it is known which of its conditions is the removable one
    blurred: bool  # whether it is forgotten on which of the lowest class's skills conditions fell
    of_one: int  # how many bodies one build then has
    of_all: int


_LIKENESSES = (
    Likeness((0, 1, 2, 3, 4, 5), True, False, 441, 93_282),
    Likeness((0, 2, 2, 4, 4, 5), True, False, 441, 27_048),
    Likeness((1, 1, 1, 4, 4, 5), True, False, 441, 10_556),
    Likeness((1, 1, 1, 4, 4, 5), False, False, 630, 4_706),
    Likeness((1, 1, 1, 4, 4, 4), True, False, 441, 4_074),
    Likeness((1, 1, 1, 4, 4, 4), False, False, 630, 1_882),
    Likeness((1, 1, 1, 4, 4, 5), True, True, 217, 3_297),
    Likeness((1, 1, 1, 4, 4, 4), True, True, 217, 1_169),
    Likeness((1, 1, 1, 4, 4, 4), False, True, 86, 394),
    Likeness((2, 2, 2, 2, 2, 5), True, True, 77, 287),
    Likeness((2, 2, 2, 2, 2, 5), False, True, 24, 84),
)
_OVERHEAD = 2_500  # options that are added to a whole graph's, so that a tiny story does not take all the effort
_RATHER_THAN_BLUR = 3  # times the effort


class Plan:
    def __init__(self, graph: Graph, born: Array, rules: RuleOptions, effort: int, aim: Aim) -> None:
        """`effort` is the most options times bodies to solve for. A sketch is solved without its removals."""
        self.graph, self.aim, self.rules, self.digit = graph, aim, rules, int(bodies.lowered_digits(rules)[2])
        layout = Layout(graph, None if graph.whole else ~graph.program.trials.cures.take(graph.options.trials))
        room = effort // (len(layout) + _OVERHEAD * graph.whole + 1) // (aim.rounds if layout.has_cures else 1)
        self.simplify = partial(_simplified, _finest(len(born), room, layout.has_cures), self.digit)
        dogs = Bodies(born, self.simplify, np.array([self.digit]), rules)
        self._listed = np.sort(np.concatenate([born[:0], *dogs.groups.values()]))
        # [column, marks, node], so that one puppy's values lie together. The last column is for defeat.
        self.values = np.zeros((len(self._listed) + 1, MARKS_PER_CONDITION, len(graph)), np.float32)
        for group, values in solve(layout, dogs, aim):
            self.values[self._listed.searchsorted(dogs.groups[group])] = values.transpose(2, 0, 1)
        self.offered, self.firsts, self.counts = self._offered()

    @property
    def is_exact(self) -> bool:
        """Whether a game is always in exactly the world that its node says."""
        return self.graph.whole

    @property
    def knows_a_win(self) -> bool:
        return bool(self.values[:, :, self.graph.start].any())

    def columns(self, some: Array) -> Array:
        """Where these bodies are in `values`."""
        found = self._listed.searchsorted(self.simplify(some)).clip(max=len(self._listed))
        return np.where(bodies.count(some, LASTING) == COUNT, len(self._listed), found)

    def _offered(self) -> tuple[Array, Array, Array]:
        """The options that the bot weighs, by node; where each node's start; and how many there are, [worn, node].

        Removals come last, and are left out for a puppy that wears nothing. In a sketch a rule is offered once, for its
        guard to decide.
        """
        graph, options = self.graph, self.graph.options
        offered, cures = np.flatnonzero(options.rules >= 0), graph.program.is_cure.take(options.rules)
        if not self.is_exact:
            offered = np.intersect1d(offered, run_starts(options.nodes * len(graph.program.actions) + options.rules))
        offered = offered[(options.nodes * 2 + cures).take(offered).argsort(kind="stable")]
        counts = np.array(
            [
                np.bincount(options.nodes.take(some), minlength=len(graph))
                for some in (offered[~cures.take(offered)], offered)
            ]
        )
        return offered, counts[1].cumsum() - counts[1], counts


def hurried(aim: Aim, cost: float) -> Aim:
    """With each turn costing this share of a win."""
    return replace(aim, turn=1 - cost, mark=aim.mark - cost, tolerance=cost / 2)


def _finest(builds: int, room: int, curable: bool) -> Likeness:
    """The finest that makes no more than so many bodies, or else the coarsest."""
    usable = [one for one in _LIKENESSES if one.keeps_worn or not curable]
    fitting = [one for one in usable if min(one.of_one * builds, one.of_all) <= room]
    stretched = [one for one in usable if min(one.of_one * builds, one.of_all) <= room * _RATHER_THAN_BLUR]
    sharp = [one for one in fitting if not one.blurred] or [one for one in stretched if not one.blurred][-1:]
    return (sharp or fitting or usable[-1:])[0]


def _simplified(likeness: Likeness, digit: int, some: Array) -> Array:
    """Every condition leaves the middling modifier, and what one has spoilt for good is forgotten."""
    distinct, places = np.unique(some, return_inverse=True)
    born, worn, lasting = (bodies.digits(distinct, field) for field in (0, WORN, LASTING))
    worn, lasting, lowest = worn > 0, lasting > 0, likeness.classes[0]
    spoilt = lasting if likeness.keeps_worn else lasting | worn
    born = np.where(spoilt, lowest, np.take(likeness.classes, born))
    # Conditions are dealt out again among these skills: permanent ones from the first, and removable from the last.
    among = born == lowest if likeness.blurred else spoilt
    lasting = among & (among.cumsum(axis=1) <= lasting.sum(axis=1, keepdims=True))
    if not likeness.keeps_worn:
        worn = among & (among[:, ::-1].cumsum(axis=1)[:, ::-1] <= worn.sum(axis=1, keepdims=True))
    simple = bodies.packed(born) | bodies.packed(worn * digit) << WORN | bodies.packed(lasting * digit) << LASTING
    return simple.take(places).reshape(some.shape)
