"""What the careful bot knows before it plays: the worth of every node of a graph, to every kind of puppy.

A small story is solved whole. The larger it is, the fewer kinds of puppy are told apart, and past some size the graph is
only a sketch.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array, run_starts
from storyrunner.puppy.analysis.playtest.bodies import COUNT, FIELD, LASTING, WORN, Bodies, Simplify
from storyrunner.puppy.analysis.playtest.checks import NO_CHECK, PASSED
from storyrunner.puppy.analysis.playtest.graph import UNSEEN, Graph, Index
from storyrunner.puppy.analysis.playtest.sketch import Matcher
from storyrunner.puppy.analysis.playtest.values import Aim, Layout, solve
from storyrunner.puppy.tables import MARKS_PER_CONDITION, RuleOptions

# Winning comes first. Of ways that win alike, the bot prefers the less harmful, and then the shorter.
CAREFUL = Aim(action=1 - 1e-5, turn=1 - 2e-5, mark=1 - 2e-4, condition=1 - 2e-3, rounds=3, settled=1e-3, tolerance=1e-6)
_BODIES_OF_A_BUILD, _BODIES_OF_A_FAMILY = 63 * 7, 6 * 7
# Classes of the modifiers at birth, as digits, with the most bodies that all builds then have.
_CLASSES = (((0, 1, 2, 3, 4, 5), 94_000), ((1, 1, 3, 3, 5, 5), 15_000), ((1, 1, 1, 4, 4, 4), 4_100))
_SPOILING = (0, 2, 1, 4, 3, 5)  # the order in which a family loses its skills, by rank from the worst
_MOST_FAMILIES = 24
_MATCHES = 16  # nodes of a sketch that are weighed for each world
_DOUBT = 0.2 ** np.arange(20, dtype=np.float32)  # what is left of a node's worth, by the variables on which it is wrong
_TROUBLE_NODES = 200


class Plan:
    def __init__(
        self, graph: Graph, finder: Index | Matcher, born: Array, rules: RuleOptions, effort: int, aim: Aim
    ) -> None:
        """`effort` is the most options times bodies to solve for."""
        self.graph, self.aim, self.rules, self._finder = graph, aim, rules, finder
        layout, self.digit = Layout(graph), int(bodies.lowered_digits(rules)[2])
        room = effort // max(len(layout.kinds), 1) // (aim.rounds if layout.cures.any() else 1)
        self.simplify, self.tells_apart = _finest(np.unique(born), room, self.digit)
        dogs = Bodies(born, self.simplify, np.array([self.digit]), rules)
        solved = list(solve(layout, dogs, aim))
        listed = np.concatenate([np.zeros(0, np.int64), *(dogs.groups[one.group] for one in solved)])
        self._order, self._listed = listed.argsort(), np.sort(listed)
        defeated = np.zeros((MARKS_PER_CONDITION, len(graph), 1), np.float32)
        tables = [one.values for one in solved]
        self.uncured = len(listed) if layout.cures.any() and not self.is_exact else 0  # added to a column
        tables += [one.values if one.uncured is None else one.uncured for one in solved] * bool(self.uncured)
        # [column, marks, node], so that one puppy's values lie together.
        self.values = np.empty((sum(table.shape[2] for table in tables) + 1, *defeated.shape[:2]), np.float32)
        np.concatenate([table.transpose(2, 0, 1) for table in (*tables, defeated)], out=self.values)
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
        if not len(self._listed):
            return np.zeros(some.shape, np.intp)
        found = self._order.take(self._listed.searchsorted(self.simplify(some)), mode="clip")
        return np.where(bodies.count(some, LASTING) == COUNT, len(self.values) - 1, found)

    def nodes(self, worlds: Array, rows: Array) -> tuple[Array, Array]:
        """[world, match]: the nodes that can stand for each world in which the game goes on, and their worth.

        `rows` is where each one's puppy starts in `values`.
        """
        if isinstance(self._finder, Index):
            nodes = self._finder(worlds)[:, None]
            return nodes, self.values.take(rows[:, None] + nodes)
        nodes, faults = self._finder(worlds, _MATCHES)
        nodes = nodes.clip(UNSEEN)
        return nodes, self.values.take(rows[:, None] + nodes) * _DOUBT.take(faults, mode="clip")

    def trouble(self, some: Array) -> Array:
        """The failures that each body can expect at an average obstacle, using its best approach."""
        trials, starts = self._obstacles
        kinds, places = np.unique(
            bodies.modifiers(some.ravel()).astype(np.int64) @ (16 ** np.arange(COUNT)), return_inverse=True
        )
        modifiers, table = kinds // 16 ** np.arange(COUNT)[:, None] % 16, self.graph.program.trials
        odds = table.chances[trials[..., None], modifiers[table.first[trials]], modifiers[table.second[trials]], PASSED]
        best = np.maximum.reduceat(odds, starts).clip(0.15)
        return ((1 / best).mean(axis=0) - 0.95).take(places).reshape(some.shape)

    @cached_property
    def _obstacles(self) -> tuple[Array, Array]:
        """Lists of checks that lead from one node to the same other: their trials, and where each list starts."""
        options, table = self.graph.options, self.graph.program.trials
        options = options.picked((options.trials > NO_CHECK) & ~table.cures.take(options.trials))
        options = options.picked(options.nodes % (len(self.graph) // (10 * _TROUBLE_NODES) + 1) == 0)
        lists: dict[tuple[int, int], set[int]] = {}
        for node, target, trial in np.array([options.nodes, options.targets[:, PASSED], options.trials]).T.tolist():
            lists.setdefault((node, target), set()).add(trial)
        distinct = list(dict.fromkeys(map(frozenset, lists.values())))[:_TROUBLE_NODES] or [frozenset([NO_CHECK])]
        counts = np.array([len(trials) for trials in distinct])
        return np.array([trial for trials in distinct for trial in trials]), counts.cumsum() - counts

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
    return replace(aim, turn=1 - cost)


def _finest(born: Array, room: int, digit: int) -> tuple[Simplify, bool]:
    """The finest way of telling bodies apart that makes no more than so many, and whether it tells every build."""
    for classes, most in _CLASSES:
        if min(len(born) * _BODIES_OF_A_BUILD, most) <= max(room, _BODIES_OF_A_BUILD):
            return partial(_by_class, np.array(classes), digit), classes == _CLASSES[0][0]
    heads = np.array(list(_families(born, min(max(room // _BODIES_OF_A_FAMILY, 1), _MOST_FAMILIES))))
    orders = heads.argsort(axis=1, kind="stable")[:, _SPOILING]
    spoilt = np.pad(np.left_shift(digit, 3 * orders, dtype=np.int64).cumsum(axis=1), ((0, 0), (1, 0)))
    bases = np.union1d(born & FIELD, bodies.packed(heads))
    nearest = ((bodies.digits(bases, 0)[:, None] - heads) ** 2).sum(axis=2).argmin(axis=1)
    return partial(_by_family, bases, nearest, bodies.packed(heads)[:, None] | spoilt << LASTING, digit), False


def _by_class(classes: Array, digit: int, some: Array) -> Array:
    """Every condition leaves the middling modifier, and what a permanent one has spoilt is forgotten."""
    lasting, base = bodies.affected(some, LASTING), some & FIELD
    if len(set(classes.tolist())) < len(classes):
        base = bodies.packed(classes.take(bodies.digits(some, 0)))
    return base & ~(lasting * 7) | bodies.affected(some, WORN) * digit << WORN | lasting * digit << LASTING


def _by_family(bases: Array, nearest: Array, members: Array, digit: int, some: Array) -> Array:
    """Each build stands for its family's head, which loses its skills in one order."""
    family = nearest.take(bases.searchsorted(some & FIELD))
    return members[family, bodies.count(some, LASTING)] | bodies.affected(some, WORN) * digit << WORN


def _families(born: Array, count: int) -> Iterator[Array]:
    """Builds that are as unlike each other as can be."""
    builds = bodies.digits(born, 0)
    distances = np.full(len(builds), 10**6)
    for _ in range(min(count, len(builds))):
        yield (head := builds[distances.argmax()])
        distances = np.minimum(distances, ((builds - head) ** 2).sum(axis=1))
