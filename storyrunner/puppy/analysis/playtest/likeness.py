"""Which puppies a plan tells apart. All builds, with all their conditions, are too many for a large story."""

from functools import cache
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest import bodies
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.bodies import COUNT, FIELD, LASTING, WORN

_HALF_BITS = 3 * COUNT // 2
_HALF, _ONES = (1 << _HALF_BITS) - 1, FIELD // 7


class Likeness(NamedTuple):
    """Which puppies count as the same."""

    classes: tuple[int, ...]  # what each modifier at birth is taken for, as digits from the lowest
    keeps_worn: bool  # whether it is known which of its conditions is the removable one
    blurred: bool  # whether it is forgotten on which of the lowest class's skills conditions fell
    of_one: int  # how many bodies one build then has
    of_all: int
    shallow: bool = False  # whether it holds only until a permanent condition, after which little is told apart


_LIKENESSES = (
    Likeness((0, 1, 2, 3, 4, 5), True, False, 441, 93_282),
    Likeness((0, 2, 2, 4, 4, 5), True, False, 441, 27_048),
    Likeness((1, 1, 1, 4, 4, 5), True, False, 441, 10_556),
    Likeness((1, 1, 1, 4, 4, 5), False, False, 630, 4_706),
    Likeness((1, 1, 1, 4, 4, 4), True, False, 441, 4_074),
    Likeness((1, 1, 1, 4, 4, 4), False, False, 630, 1_882),
    Likeness((1, 1, 1, 4, 4, 5), True, True, 217, 3_297),
    Likeness((1, 1, 1, 4, 4, 4), True, True, 217, 1_169),
    Likeness((1, 1, 1, 4, 4, 4), False, True, 86, 394),
    Likeness((2, 2, 2, 2, 2, 5), True, True, 77, 287),
    Likeness((2, 2, 2, 2, 2, 5), False, True, 24, 84),
)
_SHALLOW = (
    Likeness((0, 1, 2, 3, 4, 5), True, False, 77, 5_285, shallow=True),
    Likeness((0, 2, 2, 4, 4, 5), True, False, 77, 1_505, shallow=True),
    Likeness((1, 1, 1, 4, 4, 5), True, False, 77, 665, shallow=True),
)
_BEYOND_SHALLOW = Likeness((0, 0, 0, 0, 0, 5), True, True, 70, 245)  # it errs low, so that no bot seeks harm
_RATHER_THAN_BLUR = 4  # times the effort


def finest(builds: int, room: int, curable: bool, seldom_maimed: bool) -> Likeness:
    """The finest that makes no more than so many bodies, or else the coarsest."""
    listed = (_LIKENESSES[0], *_SHALLOW) if seldom_maimed else _LIKENESSES
    usable = [one for one in listed if one.keeps_worn or not curable]
    fitting = [one for one in usable if min(one.of_one * builds, one.of_all) <= room]
    stretched = [one for one in usable if min(one.of_one * builds, one.of_all) <= room * _RATHER_THAN_BLUR]
    sharp = [one for one in fitting if not one.blurred] or [one for one in stretched if not one.blurred][-1:]
    return (sharp or fitting or usable[-1:])[0]


class Simplifier:
    """Gives the body that stands for each. Every condition leaves one modifier, and what it has spoilt is forgotten."""

    def __init__(self, likeness: Likeness, digit: int) -> None:
        self._likeness, self._digit, self._lowest = likeness, digit, likeness.classes[0]
        classed = np.take(likeness.classes, bodies.digits(np.arange(_HALF + 1), 0)[:, : COUNT // 2], mode="clip")
        self._classed = classed @ 8 ** np.arange(COUNT // 2)  # by half of a field
        self._beyond = Simplifier(_BEYOND_SHALLOW, digit) if likeness.shallow else None

    def __call__(self, some: Array) -> Array:
        worn, lasting = bodies.affected(some, WORN), bodies.affected(some, LASTING)
        spoilt = lasting if self._likeness.keeps_worn else lasting | worn
        born = self._classed.take(some & _HALF) | self._classed.take(some >> _HALF_BITS & _HALF) << _HALF_BITS
        born = born & ~(spoilt * 7) | spoilt * self._lowest
        # Conditions are dealt out again among these skills: permanent ones from the first, removable from the last.
        among = bodies.affected(born ^ _ONES * self._lowest, 0) ^ _ONES if self._likeness.blurred else spoilt
        fields, first, last = _dealt()
        rows = fields.searchsorted(among) * (COUNT + 1)
        lasting = first.take(rows + np.bitwise_count(lasting))
        worn = worn if self._likeness.keeps_worn else last.take(rows + np.bitwise_count(worn))
        simple: Array = born | worn * self._digit << WORN | lasting * self._digit << LASTING
        return np.where(lasting, self._beyond(some), simple) if self._beyond else simple


@cache
def _dealt() -> tuple[Array, Array, Array]:
    """Each set of skills, as a field of ones; and [set, count], so many of its first skills, and of its last."""
    sets = np.arange(2**COUNT)[:, None, None] >> np.arange(COUNT) & 1
    counts = np.arange(COUNT + 1)[:, None]
    first, last = sets.cumsum(axis=2) <= counts, sets[..., ::-1].cumsum(axis=2)[..., ::-1] <= counts
    return bodies.packed(sets[:, 0]), bodies.packed(sets * first), bodies.packed(sets * last)
