"""For the random bot: places with so many facts in play that games seldom meet there in the same state."""

from collections import Counter

import numpy as np

from storyrunner.puppy.analysis.playtest.fast.arrays import Array, Cache, Column, from_words, mixed, ragged, to_words
from storyrunner.puppy.analysis.playtest.fast.moves import MoveTables
from storyrunner.puppy.analysis.playtest.fast.worlds import COUNT, COUNT_BITS, STUCK, Chooser, LocalWorlds, resting
from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Place, Shelf

# A place is crowded once it has been met in so many states. The more runs, the more of them are worth knowing.
FEW_VIEWS, MANY_VIEWS, _RUNS_A_VIEW = 1000, 20_000, 5
FEWEST_GAMES = 16  # for the last few of a batch, the extra passes over arrays cost more than they save


class CrowdedWorlds(LocalWorlds):
    """At such a place each group of actions is looked up alone, and the choice is made over all that are open.

    The game then stands at a node that only counts its options, and `settle` finds the one that was picked.
    """

    def __init__(self, atlas: Atlas, moves: MoveTables, bot: Chooser, runs: int) -> None:
        self._most_views = min(FEW_VIEWS + runs // _RUNS_A_VIEW, MANY_VIEWS)
        self._views = Counter[Place]()
        self._shelves: list[Shelf] = []
        self._spans: dict[Place, tuple[int, int]] = {}  # the first of its shelves, and how many
        self._span_of_effect, self._spans_known = Column(np.intp, 2), 0
        super().__init__(atlas, moves, bot)
        self._reads, self._gates, self._opens_at = (Column(np.uint64, self._words) for _ in range(3))

    def begin(self, games: int) -> Array:
        self._earlier = np.zeros(games, np.int64)  # by game: the options of all the games before it
        return super().begin(games)

    def settle(self, options: Array, games: Array) -> None:
        at = np.flatnonzero(options - np.uint32(self.rests) < COUNT)
        if len(at):
            picks = self._earlier.take(games.take(at)) + options.take(at) - self.rests
            found = np.searchsorted(self._ends_of_runs, picks, side="right")
            nodes = self._open.take(found)
            options[at] = (nodes >> COUNT_BITS) + (nodes & COUNT) + picks - self._ends_of_runs.take(found)

    def _forget(self) -> None:
        super()._forget()
        self.rows.reserve(self.rests + COUNT)  # stand-ins, which `settle` replaces
        self._by_shelf = Cache()

    def _node(self, place: Place, bits: int, alone: bool) -> int:
        self._views[place] += 1
        if self._views[place] > self._most_views and place not in self._spans and not place.ending:
            shelves = self.atlas.shelves(place)
            self._spans[place], self._spans_known = (len(self._shelves), len(shelves)), 0
            self._shelves += shelves
            for shelf in shelves:
                self._reads.append(to_words(shelf.reads, self._words))
                self._gates.append(to_words(shelf.group.gate, self._words))
                self._opens_at.append(to_words(shelf.group.opens_at, self._words))
        return super()._node(place, bits, alone)

    def _look_up(self, effects: Array, games: Array) -> Array:
        if not self._spans or len(games) < FEWEST_GAMES:
            return super()._look_up(effects, games)
        if new := self._places[self._spans_known :]:
            self._span_of_effect.size = self._spans_known
            self._span_of_effect.extend([self._spans.get(place, (0, 0)) if place else (0, 0) for place in new])
            self._spans_known = len(self._places)
        firsts, counts = self._span_of_effect.data.take(effects, axis=0).T
        crowded, plain, nodes = np.flatnonzero(counts), np.flatnonzero(counts == 0), np.empty(len(games), np.uint32)
        if len(crowded):
            nodes[crowded] = self._count_options(firsts.take(crowded), counts.take(crowded), games.take(crowded))
        if len(plain):
            nodes[plain] = super()._look_up(effects.take(plain), games.take(plain))
        return nodes

    def _count_options(self, firsts: Array, counts: Array, games: Array) -> Array:
        shelves, whose, _ = ragged(firsts, counts)
        words = [column.take(games).take(whose) for column in self._bits]
        ajar = np.ones(len(shelves), bool)
        for word, bits in enumerate(words):
            cells = shelves * self._words + word
            ajar &= bits & self._gates.data.take(cells) == self._opens_at.data.take(cells)
        kept = np.flatnonzero(ajar)
        shelves, whose = shelves.take(kept), whose.take(kept)
        words = [bits.take(kept) & self._reads.data.take(shelves * self._words + n) for n, bits in enumerate(words)]
        keys = mixed(shelves.view(np.uint64) + np.uint64(1))
        for bits in words:
            keys = mixed(keys ^ bits)

        def work_out(examples: Array) -> list[int]:
            worlds = zip(
                shelves[examples].tolist(), from_words(np.array([bits[examples] for bits in words])), strict=True
            )
            menus = (self.atlas.on_shelf(self._shelves[shelf], bits) for shelf, bits in worlds)
            return [self._add_options((moves, None), alone=False) if moves else 0 for moves in menus]

        self._open = self._by_shelf.get(keys, work_out)
        sizes = self._open & COUNT
        self._ends_of_runs = np.cumsum(sizes, dtype=np.int64)
        totals = np.bincount(whose, sizes, len(games)).astype(np.int64)
        self._earlier[games] = np.cumsum(totals) - totals
        return np.where(totals, self.rests << COUNT_BITS | np.minimum(totals, COUNT), resting(STUCK))
