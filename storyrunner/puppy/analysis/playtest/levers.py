"""What a point of difficulty at each obstacle is worth to a figure.

A check that is one easier is the same check with dice that come up one higher. So each run can be weighted by how
much likelier its throws would then have been, and one set of runs measures every obstacle at once.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import prod, sqrt

import numpy as np

from storyrunner.playtest.estimates import Estimate, Z
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.checks import NO_CHECK, THROWS
from storyrunner.puppy.analysis.playtest.games import Step

FIGURES = ("won", "lost", "died", "unharmed", "harmed")  # `harmed` is the share of runs that get a condition
_CHANGES = (-1, 1)
_WAYS = np.bincount(THROWS)[2:]
# By the total, from two. A thirteen, which two dice cannot show, is counted with the twelves.
_EASIER = np.array([0, *_WAYS[:-2], _WAYS[-2] + _WAYS[-1]]) / _WAYS - 1
_SCORES = np.array([_EASIER, _EASIER[::-1]]).take(THROWS - 2, axis=1)  # [change, throw]


@dataclass(frozen=True, slots=True)
class Lever:
    obstacle: str
    change: int  # to each of its difficulties
    effect: Estimate  # on the figure
    harm: float  # on the share of runs that get a condition


class Throws:
    """Keeps what each game threw at each obstacle."""

    def __init__(self, subjects: Array, count: int) -> None:
        """`subjects` numbers each move's obstacle, or is -1; there are `count` of them."""
        self._subjects, self._count = subjects, count
        self._thrown = [np.zeros((3, 0), np.int32)]  # games, subjects and throws

    def __call__(self, step: Step) -> None:
        rolled, (two, throws) = np.flatnonzero(step.trials > NO_CHECK), step.second_throws
        for those, thrown in ((rolled, step.throws.take(rolled)), (two, throws)):
            parts = step.games.take(those), self._subjects.take(step.moves.take(those)), thrown
            self._thrown.append(np.array(parts, np.int32))

    def sums(self, came_to: Mapping[str, Array]) -> Array:
        """[terms or their squares, change, subject, figure], from whether each game came to each of FIGURES."""
        hits = np.array([came_to[figure] for figure in FIGURES], float)
        hits -= hits.mean(axis=1, keepdims=True)
        thrown = np.hstack(self._thrown)
        games, subjects, throws = thrown[:, thrown[1] >= 0].astype(np.intp)
        cells, shape = subjects * hits.shape[1] + games, (self._count, hits.shape[1])
        weights = np.array([np.bincount(cells, one.take(throws), prod(shape)).reshape(shape) for one in _SCORES])
        return np.array([weights @ hits.T, (weights * weights) @ (hits * hits).T])


def levers(sums: Array, runs: int, obstacles: Iterable[str], figure: str, change: int) -> list[Lever]:
    """For each obstacle whose checks bore on a run, with the bot choosing as it does now."""
    means, squares = (sums[:, _CHANGES.index(change)] / runs).tolist()
    found, at = [], FIGURES.index(figure)
    for id, mean, square in zip(obstacles, means, squares, strict=False):
        if any(square):
            effect, reach = mean[at], Z * sqrt(max(square[at] - mean[at] ** 2, 0) / runs)
            found.append(Lever(id, change, Estimate(effect, effect - reach, effect + reach), mean[-1]))
    return found
