"""Asking the engine about many states at once.

The engine is run on a world whose sets are unknown. Whenever it looks into one, the look is noted and answered, and
the run is repeated with the other answer. Each run then stands for every state that would have answered alike.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar, cast

from storyrunner.puppy.rules.catalogue import Catalogue
from storyrunner.puppy.rules.world import Situation, World
from storyrunner.puppy.story.model import Needs, Story

T = TypeVar("T")
# The first three are the world's sets. `left`: dropped somewhere. `held_after`: held once the dice have fallen.
Kind = Literal["facts", "gone", "spent", "left", "held", "held_after"]


class Fact(NamedTuple):
    kind: Kind
    id: str


@dataclass(frozen=True, slots=True)
class Meets:
    needs: Needs


@dataclass(frozen=True, slots=True)
class Outranked:
    """Every word of an answer is taken by an earlier answer that holds. For each word, the needs of those."""

    rivals: tuple[tuple[Needs, ...], ...]


Question = Fact | Meets | Outranked
Guard = dict[Question, bool]
Writes = frozenset[tuple[Fact, bool]]


def branches(run: Callable[[Guard], T], known: Guard) -> Iterator[tuple[Guard, T]]:
    """Each result of `run`, with the answers that lead to it. `run` adds what it asks to its guard, as False."""
    pending = [dict(known)]
    while pending:
        guard = pending.pop()
        given = len(guard)
        result = run(guard)
        answers = list(guard.items())
        pending += ({**dict(answers[:at]), answers[at][0]: True} for at in range(given, len(answers)))
        yield guard, result


class Unknown:
    """Stands in for a frozenset of ids. With `only`, any other id is taken to be absent, unasked."""

    __slots__ = ("changes", "guard", "kind", "only")

    def __init__(self, kind: Kind, guard: Guard, only: Container[str] | None, changes: dict[str, bool]) -> None:
        self.kind, self.guard, self.only, self.changes = kind, guard, only, changes

    def __contains__(self, id: str) -> bool:
        if id in self.changes:
            return self.changes[id]
        if self.only is None or id in self.only:
            return self.guard.setdefault(Fact(self.kind, id), False)
        return False

    def __and__(self, ids: Iterable[str]) -> frozenset[str]:
        return frozenset(id for id in sorted(ids) if id in self)

    def union(self, ids: Iterable[str]) -> "Unknown":
        return Unknown(self.kind, self.guard, self.only, self.changes | dict.fromkeys(ids, True))

    def difference(self, ids: Iterable[str]) -> "Unknown":
        return Unknown(self.kind, self.guard, self.only, self.changes | dict.fromkeys(ids, False))

    __or__ = union
    __sub__ = difference


def unknown(kind: Kind, guard: Guard, only: Container[str] | None = None) -> frozenset[str]:
    return cast(frozenset[str], Unknown(kind, guard, only, {}))


def written(world: World) -> Writes:
    """What the engine has added to and taken from the sets of a probed world."""
    sets = cast(tuple[Unknown, ...], (world.facts, world.gone, world.spent))
    return frozenset((Fact(ids.kind, id), value) for ids in sets for id, value in ids.changes.items())


class Probe(Situation):
    """Takes a whole `needs` as one question, so that a long one costs two runs."""

    def __init__(
        self,
        story: Story,
        catalogue: Catalogue,
        room: str,
        complication: str | None,
        guard: Guard,
        only: Container[str] | None = None,
    ) -> None:
        facts, gone, spent = unknown("facts", guard, only), unknown("gone", guard), unknown("spent", guard)
        super().__init__(
            story, catalogue, World(room, complication, facts, gone=gone, spent=spent), unknown("held", guard)
        )
        self._guard = guard

    def meets(self, needs: Needs) -> bool:
        return not needs or self._guard.setdefault(Meets(needs), False)
