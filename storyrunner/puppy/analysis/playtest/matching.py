"""Finding the partial worlds that a world agrees with best. A partial world has some of its variables forgotten."""

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array, distinct_rows, run_starts, spans
from storyrunner.puppy.analysis.playtest.program import OTHERS, PLACE, Program


class Matcher:
    """Only those in the same place count. A *term* is a variable with a value that one of them wants."""

    def __init__(self, program: Program, partial: Array, order: Array, usable: Array, lax: Array | None = None) -> None:
        """Of those that agree as well, the ones that come earlier by `order` are given first.

        A term that is marked in `lax` is also met where its variable is forgotten.
        """
        self._sizes, self._forgotten = tuple(program.sizes[PLACE].tolist()), program.forgotten
        places = self._places(partial)
        self._numbers = np.flatnonzero(usable)[np.lexsort((order[usable], places[usable]))]
        self._sorted, partial = places.take(self._numbers), partial.take(self._numbers, axis=0)
        rows, columns = (partial[:, OTHERS:] != program.forgotten).nonzero()
        columns += OTHERS
        is_lax = False if lax is None else lax[self._numbers.take(rows), columns]
        terms, wanted = np.unique((columns << 16 | partial[rows, columns]) << 1 | is_lax, return_inverse=True)
        self._columns, self._values = terms >> 17, (terms >> 1 & 0xFFFF).astype(partial.dtype)
        self._lax, holds = np.flatnonzero(terms & 1), self._no_terms(len(partial))
        holds[rows, wanted] = True
        self._terms, self._mask = _words(holds), np.zeros(partial.shape[1], partial.dtype)
        self._mask[PLACE] = self._mask[self._columns] = program.forgotten

    def __call__(self, worlds: Array, most: int) -> tuple[Array, Array, Array]:
        """[rank, kind]: the nearest matches, or -1; on how many variables those disagree, or -1; each world's kind.

        Worlds are of one kind if they differ in nothing that a partial world knows.
        """
        examples, kinds = distinct_rows(worlds, self._mask)
        worlds = worlds.take(examples, axis=0)
        first, last = (self._sorted.searchsorted(self._places(worlds), side) for side in ("left", "right"))
        owners, listed = spans(last - first, first)
        faults = np.zeros(len(owners), np.uint16)
        for wanted, lacking in zip(self._terms, ~self._bits(worlds), strict=True):
            faults += np.bitwise_count(wanted.take(listed) & lacking.take(owners))
        least = np.full(len(worlds), -1, np.intp)
        least[last > first] = np.minimum.reduceat(faults, run_starts(owners))
        nearest = (faults == least.take(owners)).nonzero()[0]
        owners, ranks = spans(np.bincount(owners.take(nearest), minlength=len(worlds)))
        kept = (ranks < most).nonzero()[0]
        found = np.full((ranks.take(kept).max(initial=0) + 1, len(worlds)), -1)
        found[ranks.take(kept), owners.take(kept)] = self._numbers.take(listed.take(nearest.take(kept)))
        return found, least, kinds

    def _places(self, worlds: Array) -> Array:
        return np.ravel_multi_index(tuple(worlds[:, PLACE].T), self._sizes, mode="clip")

    def _no_terms(self, count: int) -> Array:
        return np.zeros((count, len(self._columns) // 64 * 64 + 64), bool)

    def _bits(self, worlds: Array) -> Array:
        """[word, world]: which of the terms hold."""
        holds, found = self._no_terms(len(worlds)), worlds.take(self._columns, axis=1)
        np.equal(found, self._values, out=holds[:, : len(self._columns)])
        holds[:, self._lax] |= found[:, self._lax] == self._forgotten
        return _words(holds)


def _words(holds: Array) -> Array:
    return np.packbits(holds, axis=1).view(np.uint64).T.copy()
