"""The cheapest way onward from one spot, for one puppy.

A story may have too many worlds to search whole. The search then keeps, for each place and number of facts, only the
cheapest few worlds, and any that brings a fact to that place for the first time.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Effect, Move, Place, Spot
from storyrunner.puppy.analysis.playtest.model.facts import MUZZLE, union
from storyrunner.puppy.analysis.playtest.model.harm import SUCCESS
from storyrunner.puppy.analysis.playtest.planning.prices import FAILING_ON_PURPOSE, Hurdles, Prices
from storyrunner.puppy.analysis.playtest.planning.reasons import Reasons

Leg = tuple[int, Move, int]  # the bits before it, the move, and the slot that is hoped for
Edge = tuple[list[int], Move, int, Effect]  # with its price for each puppy
# The price of winning from a spot, where that is already known.
Known = Callable[[Place, int], int | None]


@dataclass(frozen=True, slots=True)
class Found:
    legs: list[Leg] | None
    end: Spot
    dearest: int  # the price of its hardest step
    whole: bool  # nothing was left unsearched


class Search:
    def __init__(self, atlas: Atlas, reasons: Reasons, hurdles: Hurdles, prices: Prices) -> None:
        self._atlas, self._reasons, self._hurdles, self._prices = atlas, reasons, hurdles, prices
        self._edges: dict[tuple[tuple[Move, ...], int, bool], list[Edge]] = {}
        self._troubles: dict[Place, int] = {}
        self.effort = 0

    def run(self, start: Spot, puppy: int, known: Known, width: int, limit: int, slack: int, failing: bool) -> Found:
        """Looks at `limit` worlds at most, and at `slack` more for a better way once it has one.

        With `failing`, a way may depend on a check going wrong.
        """
        came: dict[Spot, tuple[Spot, Move, int] | None] = {}
        kept, novel = Counter[tuple[Place, int]](), dict[Place, int]()
        order, whole = count(1), True
        queue: list[tuple[int, int, Spot, tuple[Spot, Move, int] | None]] = [(0, 0, start, None)]
        best, end = None, start
        while queue and len(came) < limit:
            cost, _, spot, leg = heappop(queue)
            if best is not None and cost >= best:
                break
            if spot in came:
                continue
            place, bits = spot
            kept[kind := (place, bits.bit_count())] += 1
            if kept[kind] > width and not bits & ~novel[place]:
                whole = False
                continue
            came[spot], novel[place] = leg, novel.get(place, 0) | bits
            rest = 0 if place.won else known(place, bits)
            if rest is not None and (best is None or cost + rest < best):
                best, end, limit = cost + rest, spot, min(limit, len(came) + slack)
            for prices, move, slot, effect in self._onward(place, bits, failing):
                if (after := effect.on(bits)) not in came:
                    heappush(queue, (cost + prices[puppy], next(order), after, (spot, move, slot)))
        self.effort += len(came)
        legs, spot, dearest = [], end, 0
        while leg := came[spot]:
            spot, move, slot = leg
            legs.append((spot[1], move, slot))
            dearest = max(dearest, self._prices.of(self._hurdles.step((move,), spot[1]))[puppy])
        return Found(None if best is None else legs[::-1], end, dearest, whole and (len(came) < limit or not queue))

    def _onward(self, place: Place, bits: int, failing: bool) -> list[Edge]:
        menu = self._atlas.menu(place, bits)
        if not menu:
            return []
        if place not in self._troubles:
            facts, room = self._atlas.facts, self._atlas.story.rooms[place.room]
            self._troubles[place] = union(map(facts.troubles, (place.complication, *room.obstacles)))
        key = menu, bits & self._troubles[place], failing
        if key not in self._edges:
            windfall = self._reasons.windfall(menu, bits)
            useful = [windfall] if windfall else filter(self._may_help, menu)
            self._edges[key] = [edge for move in useful for edge in self._edges_of(move, bits, failing)]
        return self._edges[key]

    def _may_help(self, move: Move) -> bool:
        if move.cures:
            return bool(move.cures & (self._reasons.unwanted | MUZZLE))
        return self._reasons.may_help(move)

    def _edges_of(self, move: Move, bits: int, failing: bool) -> Iterator[Edge]:
        prices = self._prices.of(self._hurdles.step((move,), bits)).tolist()
        for slot in (SUCCESS, *(move.failures if failing else ())):
            effect = self._atlas.effect(move, slot)
            if effect.place.won or not effect.place.ending:
                yield prices if slot == SUCCESS else [FAILING_ON_PURPOSE] * len(prices), move, slot, effect
