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
from storyrunner.puppy.analysis.playtest.fast.arrays import Array, Column
from storyrunner.puppy.analysis.playtest.fast.herd import Turn
from storyrunner.puppy.analysis.playtest.fast.player import Player
from storyrunner.puppy.analysis.playtest.fast.tally import Batch
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas
from storyrunner.puppy.analysis.playtest.model.harm import WAYS

RUNS = 20_000
_BATCH = 5_000
_APART = 2**50  # run numbers that no other playing uses
# By the throw. A thirteen, which two dice cannot show, is counted with the twelves.
_EASIER = np.array([0, *WAYS[:-2], WAYS[-2] + WAYS[-1]]) / WAYS - 1


@dataclass(frozen=True, slots=True)
class Lever:
    obstacle: str
    change: int  # to each of its difficulties
    effect: Estimate  # on the figure
    harm: float  # on the share of runs that get a condition


class _Weigher:
    def __init__(self, atlas: Atlas, games: int, change: int) -> None:
        self._atlas, self._scores = atlas, _EASIER if change < 0 else _EASIER[::-1]
        self._numbers = {id: number for number, id in enumerate(atlas.story.obstacles, 1)}
        self._by_row = Column(np.intp)
        self._by_row.append(0)
        self.weights = np.zeros((len(self._numbers) + 1, games), np.float32)

    def watch(self, turn: Turn) -> None:
        for move in self._atlas.moves[self._by_row.size - 1 :]:
            self._by_row.append(self._numbers.get(move.obstacle or "", 0) if move.check else 0)
        obstacles = self._by_row.data.take(turn.rows)
        self.weights[obstacles, turn.games] += self._scores.take(turn.pips)
        if turn.second_pips:
            at, pips = turn.second_pips
            self.weights[obstacles[at], turn.games[at]] += self._scores.take(pips)


def levers(player: Player, figure: str, change: int, jobs: int | None) -> list[Lever]:
    """For each obstacle whose checks were rolled, with the bot choosing as it does now."""
    found: list[Array] = []
    batches = (Batch(range(first, first + _BATCH)) for first in range(_APART, _APART + RUNS, _BATCH))
    with progress("Weighing difficulties", RUNS) as advance:

        def take(sums: Array) -> None:
            found.append(sums)
            advance(_BATCH)

        if not run_batches(partial(_weigh, player, figure, change), batches, take, jobs):
            raise KeyboardInterrupt
    means = zip(player.setup.story.obstacles, (sum(found[1:], found[0]) / RUNS).T[1:].tolist(), strict=True)
    return [
        Lever(id, change, Estimate(effect, effect - reach, effect + reach), harm)
        for id, (effect, squares, harm, used) in means
        if used and (reach := Z * sqrt(max(squares - effect * effect, 0) / RUNS)) >= 0
    ]


def _weigh(player: Player, figure: str, change: int, batch: Batch) -> Array:
    herd, weigher = player.play(batch, lambda: _Weigher(player.atlas, len(batch.runs), change))
    harmed = ~player.untouched(herd)
    hits = player.came_to(herd, "won") & ~harmed if figure == "unharmed" else player.came_to(herd, figure)
    surprise, weights = (hits - hits.mean()).astype(np.float32), weigher.weights
    terms = weights * surprise
    harm = (weights * (harmed - harmed.mean()).astype(np.float32)).sum(axis=1)
    return np.array([terms.sum(axis=1), (terms * terms).sum(axis=1), harm, weights.any(axis=1)], np.float64)
