"""What a point of difficulty at each obstacle is worth to a figure.

A check that is one easier is the same check with dice that come up one higher. So each run can be weighted by how
much likelier its throws would then have been, and one set of runs measures every obstacle at once.
"""

from dataclasses import dataclass
from functools import partial
from math import sqrt

import numpy as np

from storyrunner.playtest.batches import run_batches
from storyrunner.playtest.estimates import Estimate, Z
from storyrunner.playtest.progress import progress
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.checks import NO_CHECK, THROWS
from storyrunner.puppy.analysis.playtest.games import Games, Step
from storyrunner.puppy.analysis.playtest.player import Player
from storyrunner.puppy.analysis.playtest.study import Study
from storyrunner.puppy.analysis.playtest.tally import Batch

RUNS = 20_000
_APART = 2**50  # run numbers that no other playing uses
_WAYS = np.bincount(THROWS)[2:]
# By the total, from two. A thirteen, which two dice cannot show, is counted with the twelves.
_EASIER = np.array([0, *_WAYS[:-2], _WAYS[-2] + _WAYS[-1]]) / _WAYS - 1


@dataclass(frozen=True, slots=True)
class Lever:
    obstacle: str
    change: int  # to each of its difficulties
    effect: Estimate  # on the figure
    harm: float  # on the share of runs that get a condition


class _Weigher:
    def __init__(self, subjects: Array, change: int, games: Games) -> None:
        self._scores = (_EASIER if change < 0 else _EASIER[::-1]).take(THROWS - 2)
        self._subjects = subjects.take(games.board.rules)
        self.weights = np.zeros((subjects.max(initial=0) + 2, len(games.marks)), np.float32)  # the last is for none

    def __call__(self, step: Step) -> None:
        subjects, (two, throws) = (
            np.where(step.trials > NO_CHECK, self._subjects.take(step.moves), -1),
            step.second_throws,
        )
        self.weights[subjects, step.games] += self._scores.take(step.throws)
        self.weights[subjects[two], step.games[two]] += self._scores.take(throws)


def levers(study: Study, figure: str, change: int, jobs: int | None) -> list[Lever]:
    """For each obstacle whose checks were rolled, with the bot choosing as it does now."""
    found: list[Array] = []
    batches = list(study.player.batches(range(_APART, _APART + RUNS)))
    with progress("Weighing difficulties", len(batches)) as advance:

        def take(sums: Array) -> None:
            found.append(sums)
            advance(1)

        if not run_batches(partial(_weigh, study.player, figure, change), batches, take, jobs):
            raise KeyboardInterrupt
    means = zip(study.story.obstacles, (sum(found[1:], found[0]) / RUNS).T.tolist(), strict=False)
    return [
        Lever(id, change, Estimate(effect, effect - reach, effect + reach), harm)
        for id, (effect, squares, harm, used) in means
        if used and (reach := Z * sqrt(max(squares - effect * effect, 0) / RUNS)) >= 0
    ]


def _weigh(player: Player, figure: str, change: int, batch: Batch) -> Array:
    games, weigher = player.play(batch, partial(_Weigher, player.subjects, change))
    assert weigher
    hits, harmed, weights = player.came_to(games, figure), games.given.any(axis=1), weigher.weights[:-1]
    terms = weights * (hits - hits.mean()).astype(np.float32)
    harm = (weights * (harmed - harmed.mean()).astype(np.float32)).sum(axis=1)
    return np.array([terms.sum(axis=1), (terms * terms).sum(axis=1), harm, weights.any(axis=1)], np.float64)
