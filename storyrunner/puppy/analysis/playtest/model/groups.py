"""The actions of a place, in groups that each depend on few facts.

The engine is asked about one group at a time. Otherwise every mix of followers, and of twenty flags in one room,
would need an answer of its own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from storyrunner.puppy.analysis.playtest.model.facts import MUZZLE, Facts, union
from storyrunner.puppy.analysis.playtest.model.harm import WORN
from storyrunner.puppy.rules.actions import Action, Ask, Attempt, Go, Removal, Take
from storyrunner.puppy.rules.catalogue import Catalogue
from storyrunner.puppy.story.model import Answer, Entity, Need, Needs, Room

_MOST_BITS = 8


class _Candidate(NamedTuple):
    action: Action
    reads: int
    needs: Needs = ()


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    complication: str | None  # the one to ask the engine with
    actions: tuple[Action, ...]
    reads: int
    gate: int  # none of them is legal unless these bits
    opens_at: int  # have these values


class Groups:
    def __init__(self, facts: Facts, catalogue: Catalogue) -> None:
        self._facts, self._catalogue = facts, catalogue
        self._talk: dict[str, list[Group]] = {}

    def at(self, room_id: str, complication: str | None) -> list[Group]:
        room = self._facts.story.rooms[room_id]
        if room_id not in self._talk:
            self._talk[room_id] = list(self._talk_in(room))
        return [*self._packed(self._ways(room, complication), complication), *self._talk[room_id]]

    def _ways(self, room: Room, complication: str | None) -> Iterator[_Candidate]:
        facts = self._facts
        for obstacle in map(
            self._catalogue.__getitem__, [complication] if complication else dict.fromkeys(room.obstacles)
        ):
            for way in obstacle.approaches.values():
                needs = way.needs + (() if complication else (*obstacle.needs, Need(obstacle.id, negated=True)))
                yield _Candidate(Attempt(obstacle.id, way.id), facts.needs(needs) | MUZZLE * way.bite, needs)
        if not complication:
            yield from (_Candidate(Go(word), facts.needs(way.needs), way.needs) for word, way in room.exits.items())
            things = (id for id in dict.fromkeys(room.here) if facts.story.entities[id].portable)
            yield from (_Candidate(Take(id), facts.presence(id)) for id in things)

    def _talk_in(self, room: Room) -> Iterator[Group]:
        """A complication hinders neither asking nor removal."""
        facts = self._facts
        yield from self._packed(self._offers(room, 0))
        for id in dict.fromkeys(room.here):
            yield from self._packed(self._offers(facts.story.entities[id], facts.presence(id)))
        for entity in facts.carriable:
            if facts.helpers[entity.id] and entity.id not in room.here:
                yield from self._packed(self._offers(entity, facts.bit(entity.id)), carried=facts.bit(entity.id))

    def _offers(self, owner: Room | Entity, reach: int) -> Iterator[_Candidate]:
        facts = self._facts
        if isinstance(owner, Entity) and (cures := facts.ids(owner.removes) & WORN):
            yield _Candidate(Removal(owner.id), reach | cures | facts.bit(owner.id, "spent"))
        for index, answer in enumerate(owner.answers):
            if told := facts.told(answer):
                needs = union(facts.needs(one.needs) for one in (answer, *rivals(owner, index)))
                yield _Candidate(Ask(owner.id, index), reach | told | needs, answer.needs)

    def _packed(
        self, candidates: Iterable[_Candidate], complication: str | None = None, carried: int = 0
    ) -> Iterator[Group]:
        packs: list[list[_Candidate]] = []
        for candidate in candidates:
            if not packs or union(one.reads for one in (*packs[-1], candidate)).bit_count() > _MOST_BITS:
                packs.append([])
            packs[-1].append(candidate)
        for pack in packs:
            # An action alone may need any number of facts, and then nearly every world fails it in a new way.
            plain = [need for need in pack[0].needs if isinstance(need, Need)] if len(pack) == 1 else []
            single = [(bit, need.negated) for need in plain if (bit := self._facts.bit(need.id)).bit_count() == 1]
            gate, opens_at = union(bit for bit, _ in single), union(bit for bit, negated in single if not negated)
            actions, reads = tuple(one.action for one in pack), union(one.reads for one in pack)
            yield Group(complication, actions, reads, gate | carried, opens_at | carried)


def rivals(owner: Room | Entity, index: int) -> list[Answer]:
    """The earlier answers that would be given in place of this one."""
    words = {word.casefold() for word in owner.answers[index].about}
    return [answer for answer in owner.answers[:index] if any(word.casefold() in words for word in answer.about)]
