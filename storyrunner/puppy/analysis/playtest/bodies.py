"""A puppy's build and conditions as one integer, its *body*, and what a third mark or a removal does to it.

A body has three fields with three bits for each skill: the modifier that the puppy was born with, and those left by a
removable and by a permanent condition (0 where there is none).
"""

from collections.abc import Callable, Iterator
from copy import copy
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.checks import LEVELS, LOWEST
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.tables import MODIFIERS, PERMANENT, REMOVABLE, SKILLS, RuleOptions

COUNT = len(SKILLS)
WORN, LASTING = 3 * COUNT, 6 * COUNT  # where the fields of removable and permanent conditions start
FIELD = (1 << WORN) - 1
VAGUE = 7  # a condition's modifier that is no longer kept
# The conditions in the order of the bits of `held`.
CONDITIONS = (*(REMOVABLE[skill] for skill in SKILLS), *(PERMANENT[skill] for skill in SKILLS))
WORN_BITS = (1 << COUNT) - 1
LASTING_BITS = WORN_BITS << COUNT
_ONES = FIELD // 7
_PLACES = 3 * np.arange(COUNT)
_BORN = min(MODIFIERS) - LOWEST  # what is taken off a modifier at birth, to fit three bits
EVEN = 60  # any number of skills divides it
THROWN = np.array(
    [np.resize([skill for skill in range(COUNT) if ~taken >> skill & 1], EVEN) for taken in range(WORN_BITS)]
)


def body_of(dog: Dog) -> int:
    body = sum(modifier - min(MODIFIERS) << 3 * skill for skill, modifier in enumerate(dog.base))
    for one in dog.conditions:
        body |= one.modifier - LOWEST + 1 << (LASTING if one.permanent else WORN) + 3 * SKILLS.index(one.skill)
    return body


def digits(bodies: Array, field: int) -> Array:
    """[body, skill]"""
    return bodies[..., None] >> field + _PLACES & 7


def packed(values: Array) -> Array:
    """A field from its digits."""
    return (values.astype(np.int64) << _PLACES).sum(axis=-1)


def affected(bodies: Array, field: int) -> Array:
    """A field with the digit 1 for each skill that has such a condition."""
    values = bodies >> field
    return (values | values >> 1 | values >> 2) & _ONES


def count(bodies: Array, field: int) -> Array:
    return np.bitwise_count(affected(bodies, field))


def held(bodies: Array) -> Array:
    """One bit for each of CONDITIONS."""
    flags = np.concatenate([digits(bodies, WORN), digits(bodies, LASTING)], axis=-1) > 0
    return flags @ (1 << np.arange(2 * COUNT))


def modifiers(bodies: Array, vague: int = VAGUE) -> Array:
    """[body, skill], less LOWEST. `vague` stands in for each digit that is VAGUE."""
    worn, lasting = digits(bodies, WORN), digits(bodies, LASTING)
    lasting = np.where(lasting == VAGUE, vague, lasting)
    lowered = np.minimum(np.where(worn, worn - 1, LEVELS), np.where(lasting, lasting - 1, LEVELS))
    return np.minimum(lowered, digits(bodies, 0) + _BORN).astype(np.int8)


def lowered_digits(rules: RuleOptions) -> Array:
    """The digit that a condition leaves, for each face of its d6."""
    return np.array([rules.lowered_modifier(face) - LOWEST + 1 for face in range(1, 7)])


def afflicted(bodies: Array, skills: Array | int, digit: Array | int) -> Array:
    """With the condition that is due on that skill: a permanent one if a removable one is worn."""
    return bodies | np.left_shift(digit, np.where(bodies >> WORN & FIELD, LASTING, WORN) + 3 * skills, dtype=np.int64)


def cured(bodies: Array, skills: Array | int) -> Array:
    return bodies & ~np.left_shift(7, WORN + 3 * skills, dtype=np.int64)


def masked(bodies: Array) -> Array:
    """The same puppies, with no removable condition milder than the permanent one on its skill, which hides it."""
    bodies = bodies.copy()
    for place in _PLACES.tolist():
        worn, lasting = bodies >> WORN + place & 7, bodies >> LASTING + place & 7
        bodies -= (worn - lasting) * ((worn > lasting) & (lasting > 0)) << WORN + place
    return bodies


def open_skills(bodies: Array) -> Array:
    """[body, skill]: whether the next condition can fall on it."""
    return (digits(bodies, LASTING) == 0) | (bodies >> WORN & FIELD == 0)[..., None]


def thrown_skill(taken: Array, rng: np.random.Generator) -> Array:
    """The table of conditions, thrown until it gives a skill whose bit is not among those taken."""
    return THROWN.take(taken * EVEN + rng.integers(EVEN, size=len(taken), dtype=np.uint16))


Simplify = Callable[[Array], Array]


class Group(NamedTuple):
    """Bodies with equal numbers of permanent and of removable conditions."""

    lasting: int
    worn: int


class Bodies:
    """Every body that can come of the first ones, with those that `simplify` makes equal kept once."""

    def __init__(
        self, first: Array, simplify: Simplify, lowered: Array, rules: RuleOptions, deepest: int = COUNT
    ) -> None:
        """`lowered` lists the digits that a condition may leave. None has more permanent conditions than `deepest`."""
        self.simplify, self.by_skill = simplify, rules.conditions == "by_skill"
        self.digits, times = np.unique(lowered, return_counts=True)
        self.weights = (times / times.sum()).astype(np.float32)
        self.groups: dict[Group, Array] = {}
        new = np.unique(simplify(first))
        while len(new):
            found = [new[:0]]
            keys = count(new, LASTING).astype(int) * COUNT * 2 + count(new, WORN)
            for key in np.unique(keys).tolist():
                group = Group(*divmod(key, COUNT * 2))
                known = self.groups.get(group, new[:0])
                if group.lasting <= min(deepest, COUNT - 1) and len(
                    added := np.setdiff1d(new[keys == key], known, assume_unique=True)
                ):
                    self.groups[group] = np.sort(np.concatenate([known, added]))
                    found.append(self._worse(added)[open_skills(added).T].ravel())
                    found.append(self._better(added)[digits(added, WORN).T > 0])
            new = np.unique(np.concatenate(found))

    def __len__(self) -> int:
        return sum(map(len, self.groups.values()))

    def layer(self, lasting: int) -> list[Group]:
        """The groups with so many permanent conditions, from the most harmed."""
        return sorted((group for group in self.groups if group.lasting == lasting), reverse=True)

    def parts(self, lasting: int, size: int) -> "Iterator[Bodies]":
        """Those with so many permanent conditions, about `size` at a time, each part with those that one more leads to.

        `simplify` must leave the permanent conditions as they are when a removable one comes or goes.
        """
        layer = {group: self.groups[group] for group in self.layer(lasting)}
        cuts = np.unique(np.sort(np.concatenate([*layer.values()]))[::size] >> LASTING << LASTING)
        for first, last in pairwise([*cuts, 1 << LASTING + WORN]):
            groups = {}
            for group, every in layer.items():
                if len(some := every[slice(*every.searchsorted([first, last]))]):
                    groups[group] = some
                    if group.worn and (later := Group(lasting + 1, group.worn)) in self.groups:
                        groups[later] = np.unique(self._worse(some)[open_skills(some).T])
            yield self.only(groups)

    def only(self, groups: dict[Group, Array]) -> "Bodies":
        part = copy(self)
        part.groups = groups
        return part

    def after_condition(self, group: Group) -> tuple[Group, Array]:
        """The group that a condition leads to, and each body's place in it: [skill, body, digit]."""
        later = Group(group.lasting + 1, group.worn) if group.worn else Group(group.lasting, 1)
        return later, self._places(later, self._worse(self.groups[group]))

    def after_removal(self, group: Group) -> tuple[Group, Array]:
        """Likewise: [skill, body]."""
        later = Group(group.lasting, group.worn - 1)
        return later, self._places(later, self._better(self.groups[group]))

    def _places(self, group: Group, bodies: Array) -> Array:
        known = self.groups.get(group, np.zeros(1, np.int64))
        return known.searchsorted(bodies).clip(max=len(known) - 1)

    def _worse(self, bodies: Array) -> Array:
        return self.simplify(afflicted(bodies[:, None], np.arange(COUNT)[:, None, None], self.digits))

    def _better(self, bodies: Array) -> Array:
        return self.simplify(cured(bodies, np.arange(COUNT)[:, None]))
