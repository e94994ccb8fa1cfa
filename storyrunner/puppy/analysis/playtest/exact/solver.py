"""Value iteration for one build, a layer at a time.

Permanent conditions are never lost, so puppies with five are solved first, then those with four. Within a layer each
set of them, with its rolls, is a column that depends on no other. Marks only rise and stages only fall, so one pass
settles a layer, unless a removal can take the puppy back. Every value is approached from below.
"""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import cache, partial
from itertools import product

import numpy as np

from storyrunner.puppy.analysis.playtest.exact.equations import Equations, Stage, Thirds
from storyrunner.puppy.analysis.playtest.exact.graph import UNKNOWN, WON
from storyrunner.puppy.analysis.playtest.fast.arrays import Array
from storyrunner.puppy.analysis.playtest.model import harm
from storyrunner.puppy.analysis.playtest.model.harm import FAILURES, LEVELS, LOWEST
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.tables import REMOVAL_DIFFICULTY, SKILLS, Check, RuleOptions

DEEPEST = len(SKILLS) - 1
_SETTLED = 1e-12
_ROUNDING = 1e-6  # layers are kept in single precision
_REMOVAL_ERROR = 2e-5
_MOST_FAILURES = 200  # expected in a game, generously
_BLOCK_CELLS = 600_000


class Solver:
    def __init__(
        self, story: Story, equations: Equations, dog: Dog, threads: Executor, tick: Callable[[], None]
    ) -> None:
        """`tick` is called often, and may raise to stop the work."""
        self._equations, self._dog, self._rules, self._threads, self._tick = equations, dog, story.rules, threads, tick
        chances = harm.lowered_chances(story.rules)
        self._rolls, self._roll_chances = np.array(list(chances)), np.array(list(chances.values()))
        fixed = tuple((held.skill, held.modifier - LOWEST) for held in dog.conditions if held.permanent)
        self._layers = _layers(fixed, tuple(chances))
        self.deepest = len(self._layers) - 1
        # A helper serves until a removal with it fails, which bounds how many removals can be expected to succeed.
        ways = story.rules.ways_to_pass(int(self._rolls.max()) + LOWEST, REMOVAL_DIFFICULTY)
        self._removals = sum(bool(entity.removes) for entity in story.entities.values()) * ways / (36 - ways)

    @property
    def error(self) -> float:
        """How far `solve` can fall short: what iteration leaves at each step, times the steps to be expected."""
        steps = 36 * _MOST_FAILURES * self._equations.nodes
        return 2 * _ROUNDING + _SETTLED * steps + _REMOVAL_ERROR * self._equations.removals

    def work(self, depth: int) -> int:
        return sum(map(len, self._layers[: depth + 1])) * len(self._rolls) * self._equations.nodes

    def memory(self, depth: int) -> int:
        """In bytes, for two layers."""
        return 2 * 4 * max(map(len, self._layers[: depth + 1])) * len(self._rolls) * len(self._equations.kept)

    def solve(self, depth: int, unknown: float) -> float:
        """The chance of winning, if it is `unknown` at unexplored sites and past `depth` more permanents."""
        equations, rolls = self._equations, len(self._rolls)
        beyond: Array | float = unknown if depth < self.deepest else 0.0
        width = max(_BLOCK_CELLS // (equations.rows * rolls), 8)
        for number in range(depth, -1, -1):
            size = len(self._layers[number])
            rows = equations.kept if number else np.array([equations.row(self._dog.marks, equations.graph.start)])
            kept = np.empty((len(rows), rolls, size), np.float32)
            blocks = [slice(first, first + width) for first in range(0, size, width)]
            work = partial(self._solve_block, number, beyond, unknown, rows)
            for block, values in zip(
                blocks, (self._threads.map if len(blocks) > 1 else map)(work, blocks), strict=True
            ):
                kept[..., block] = values
                self._tick()
            beyond = kept
        worn = [condition.modifier - LOWEST for condition in self._dog.removable]
        return max(float(kept[0, self._rolls.tolist().index(worn[0]) if worn else 0, 0]) - _ROUNDING, 0)

    def _solve_block(self, layer: int, beyond: Array | float, unknown: float, wanted: Array, block: slice) -> Array:
        equations, columns = self._equations, self._layers[layer][block]
        cube = np.zeros((equations.rows, len(self._rolls), len(columns)))
        cube[WON], cube[UNKNOWN] = 1, unknown
        values, weights = cube.reshape(len(cube), -1), self._weights(columns)
        thirds = self._after_permanent(layer, columns, beyond) if isinstance(beyond, np.ndarray) else beyond
        cube[equations.permanent_thirds.at] = thirds
        for worn, removable, unworn, loops in equations.passes:
            while True:
                for stage in worn:
                    self._work_out(stage, values, weights)
                cube[removable.at] = self._after_removable(removable, cube)[:, None]
                change = max((self._work_out(stage, values, weights, loops) for stage in unworn), default=0)
                if change * self._removals <= _REMOVAL_ERROR:
                    break
        return cube[wanted]

    def _weights(self, columns: Array) -> Array:
        healthy = np.where(columns < LEVELS, columns, np.array(self._dog.base) - LOWEST).T[:, None]
        levels = np.broadcast_arrays(healthy, np.minimum(healthy, self._rolls[:, None]))

        @cache
        def places(skills: tuple[int, int], worn: int) -> Array:
            first, second = (levels[worn >> skill & 1][skill].ravel() for skill in skills)
            found: Array = first * LEVELS + second
            return found

        weights = np.empty((len(self._equations.weights), len(self._rolls) * len(columns)))
        for row, (check, worn, slots, repeated) in zip(weights, self._equations.weights, strict=True):
            chances = _chance_of(check, slots, repeated, self._rules)
            chances.take(places(harm.skill_numbers(check), worn), out=row, mode="clip")
        return weights

    def _after_permanent(self, layer: int, columns: Array, beyond: Array) -> Array:
        """The thirds of a puppy that wears something, which lead to the next layer."""
        _, skills, rows = self._equations.permanent_thirds
        places = (LEVELS + 1) ** np.arange(len(SKILLS))[::-1]
        codes, following = columns @ places, self._layers[layer + 1] @ places
        chances = harm.condition_chances(self._rules)[(columns < LEVELS) @ (1 << np.arange(len(SKILLS))), 1]
        total = np.zeros((len(rows), len(self._rolls), len(columns)))
        for lowered, place in enumerate(places):
            # Where the skill has its permanent condition already, the column found is no matter: its chance is nil.
            found = np.searchsorted(following, codes - (LEVELS - self._rolls[:, None]) * place)
            rolled = (beyond.take(column, axis=2, mode="clip") for column in found)
            mean = sum(chance * values for chance, values in zip(self._roll_chances, rolled, strict=True))
            total += np.take(mean, rows[:, lowered], axis=0) * chances[:, skills, lowered].T[:, None]
        return total

    def _after_removable(self, thirds: Thirds, cube: Array) -> Array:
        _, skills, rows = thirds
        reached, places = np.unique(rows, return_inverse=True)
        means = self._roll_chances @ cube.take(reached, 0)
        chances = harm.condition_chances(self._rules)[0, 0, skills]
        total: Array = np.einsum("ns,nsc->nc", chances, means.take(places.reshape(rows.shape), 0))
        return total

    def _work_out(self, stage: Stage, values: Array, weights: Array, measured: bool = False) -> float:
        """Gives the largest change, if that is to be measured."""
        self._tick()
        last = before = values.take(stage.rows, 0) if stage.loops or measured else None
        (chances, targets), *failures = stage.terms
        success = weights.take(chances, 0)
        failing = None
        for weight, value in failures:
            term = weights.take(weight, 0)
            term *= values.take(value, 0)
            if failing is None:
                failing = term
            else:
                failing[: len(term)] += term
        while True:
            arcs = values.take(targets, 0)
            arcs *= success
            if failing is not None:
                arcs[: len(failing)] += failing
            best = arcs.take(stage.ranks[0], 0)
            for rank in stage.ranks[1:]:
                np.maximum(best[: len(rank)], arcs.take(rank, 0), out=best[: len(rank)])
            values[stage.rows] = best
            if last is None or not stage.loops or (best - last).max() <= _SETTLED:
                return 0 if before is None or not measured else float((best - before).max())
            last = best
            self._tick()


@cache
def _layers(fixed: tuple[tuple[str, int], ...], rolls: tuple[int, ...]) -> list[Array]:
    """By the number of permanent conditions to come: the level at which one leaves each skill, or LEVELS for none."""
    given = {skill: [level] for skill, level in fixed}
    columns = np.array(list(product(*(given.get(skill, [*sorted(rolls), LEVELS]) for skill in SKILLS))))
    counts = (columns < LEVELS).sum(axis=1)
    return [columns[counts == count] for count in range(len(fixed), len(SKILLS))]


@cache
def _chance_of(check: Check, slots: tuple[int, ...], repeated: bool, rules: RuleOptions) -> Array:
    odds = harm.odds(check, rules)
    failing = np.maximum(odds[..., FAILURES].sum(axis=-1), _SETTLED) if repeated else 1
    return (odds[..., list(slots)].sum(axis=-1) / failing).ravel()
