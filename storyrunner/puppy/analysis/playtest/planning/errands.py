"""Short walks off the way, through open exits and back, to fetch a cure or to use one."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move, Place
from storyrunner.puppy.analysis.playtest.model.facts import union
from storyrunner.puppy.analysis.playtest.planning.reasons import Reasons
from storyrunner.puppy.rules.actions import Go

_FARTHEST = 3  # rooms


class Errand(NamedTuple):
    distance: int
    removal: bool
    move: Move


class Errands:
    def __init__(self, atlas: Atlas, reasons: Reasons) -> None:
        self._atlas, self._reasons = atlas, reasons
        self._cures = atlas.facts.ids(entity.id for entity in atlas.facts.carriable if entity.removes)
        # A condition that opens some way is taken off only if the prices say so, and is worth no walk.
        self._burdens = atlas.facts.curable & ~reasons.wanted
        self._visits = Counter[tuple[Place, int]]()
        self.at: dict[Place, dict[tuple[int, int], Errand]] = defaultdict(dict)

    def nearest(self, place: Place, bits: int, menu: tuple[Move, ...]) -> tuple[Move, bool] | None:
        """The next move of an errand, and whether that errand is a removal."""
        if removal := next((move for move in menu if move.cures & self._burdens), None):
            return removal, True
        fitting = (errand for (mask, value), errand in self.at[place].items() if bits & mask == value)
        errand = min(fitting, key=lambda errand: (errand.removal, errand.distance), default=None)
        return (errand.move, errand.removal) if errand else None

    def look_around(self, place: Place, bits: int) -> None:
        """Learn the errands that can be run from here."""
        kind = place, bits & self._atlas.facts.curable
        self._visits[kind] += 1
        # Ever more seldom, since later visits seldom find anything new.
        if not self._atlas.facts.curable or place.complication or self._visits[kind].bit_count() > 1:
            return
        for there, out in self._walks(place, bits).items():
            for move in self._atlas.menu(there, bits) if out else ():
                fetched = self._reasons.gain(move, bits) & self._cures
                if move.cures & self._burdens or (fetched and self._reasons.windfall([move], bits)):
                    back = self._walks(there, bits).get(place)
                    if back is not None:
                        self._add(
                            out, fetched | union(self._reasons.grounds(leg, bits) for leg in (move, *back)), bits, move
                        )

    def _add(self, out: tuple[Move, ...], mask: int, bits: int, aim: Move) -> None:
        for distance, move in enumerate(reversed(out), 1):
            mask |= self._reasons.grounds(move, bits)
            known = self.at[move.place].get((mask, bits & mask))
            if known is None or distance < known.distance:
                self.at[move.place][mask, bits & mask] = Errand(distance, bool(aim.cures), move)

    def _walks(self, start: Place, bits: int) -> dict[Place, tuple[Move, ...]]:
        walks: dict[Place, tuple[Move, ...]] = {start: ()}
        for _ in range(_FARTHEST):
            for place, so_far in list(walks.items()):
                for move, there in self._exits(place, bits):
                    walks.setdefault(there, (*so_far, move))
        return walks

    def _exits(self, place: Place, bits: int) -> Iterator[tuple[Move, Place]]:
        for move in self._atlas.menu(place, bits):
            if isinstance(move.action, Go) and not (there := self._atlas.effect(move).place).ending:
                yield move, there
