"""What the careful bot knows before it plays: the worth of every node of a graph, to every kind of puppy.

The larger the graph and the more builds there are, the fewer kinds of puppy are told apart.
"""

from dataclasses import replace

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, run_starts
from storyrunner.puppy.analysis.playtest.bodies import COUNT, LASTING, WORN_BITS, Bodies
from storyrunner.puppy.analysis.playtest.graph import Graph
from storyrunner.puppy.analysis.playtest.layout import Layout
from storyrunner.puppy.analysis.playtest.likeness import Simplifier, finest
from storyrunner.puppy.analysis.playtest.values import Aim, solve
from storyrunner.puppy.tables import MARKS_PER_CONDITION, RuleOptions

# Winning comes first. Of ways that win alike, the bot prefers the less harmful, and then the shorter.
CAREFUL = Aim(action=1 - 1e-5, turn=1 - 2e-5, mark=1 - 2e-4, condition=1 - 2e-3, rounds=3, settled=1e-3, tolerance=1e-6)

# A sketch's figures are rough, and a gain that is smaller than their errors is not worth a mark.
WARY = replace(CAREFUL, mark=1 - 1e-3, condition=1 - 6e-3, tolerance=1e-5)
# By the bits of the removable conditions that are worn: 0 for none, one more than its skill for one, and then several.
WORN_KINDS = np.array([bits.bit_length() if bits.bit_count() < 2 else COUNT + 1 for bits in range(WORN_BITS + 1)])
_OVERHEAD = 500  # what a body costs apart from the options, counted in options


class Plan:
    def __init__(
        self, graph: Graph, born: Array, rules: RuleOptions, effort: int, aim: Aim, seldom_maimed: bool = False
    ) -> None:
        """`effort` is the most options times bodies to solve for. A sketch is solved without its removals.

        Where permanent conditions seldom come, the effort goes to telling apart the puppies that have none.
        """
        self.graph, self.aim, self.rules, self.digit = graph, aim, rules, int(bodies.lowered_digits(rules)[2])
        layout = Layout(graph, None if graph.whole else ~graph.program.trials.cures.take(graph.options.trials))
        room = effort // (len(layout) + _OVERHEAD) // (aim.rounds if layout.has_cures else 1)
        self.likeness = finest(len(born), room, layout.has_cures, seldom_maimed)
        self.simplify = Simplifier(self.likeness, self.digit)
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
        """The options that the bot weighs; and where each list of them starts, and its length, by [what is worn, node].

        `WORN_KINDS` gives the first index. In a sketch a rule is offered once, for its guard to decide.
        """
        graph, options = self.graph, self.graph.options
        offered = np.flatnonzero(options.rules >= 0)
        if not self.is_exact:
            offered = np.intersect1d(offered, run_starts(options.nodes * len(graph.program.actions) + options.rules))
        cures, worn = graph.program.cures.take(options.rules.take(offered)), [0, *(1 << np.arange(COUNT)), WORN_BITS]
        lists = [offered[(cures == 0) | (cures & bits > 0)] for bits in worn[: None if cures.any() else 1]]
        counts = np.concatenate([np.bincount(options.nodes.take(some), minlength=len(graph)) for some in lists])
        firsts = counts.cumsum() - counts
        return (
            np.concatenate(lists),
            np.resize(firsts, len(worn) * len(graph)),
            np.resize(counts, len(worn) * len(graph)),
        )


def hurried(aim: Aim, cost: float) -> Aim:
    """With each turn costing this share of a win."""
    return replace(aim, turn=1 - cost, mark=aim.mark - cost, tolerance=cost / 2)
