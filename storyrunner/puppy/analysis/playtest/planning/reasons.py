"""What a player who has read the story knows: why a move is open, and which facts are worth having.

This guides plans, and whatever a bot then does is on the engine's own menu.
"""

from collections.abc import Iterable

from storyrunner.puppy.analysis.playtest.model.atlas import Atlas, Move
from storyrunner.puppy.analysis.playtest.model.facts import MUZZLE, union
from storyrunner.puppy.analysis.playtest.model.groups import rivals
from storyrunner.puppy.rules.actions import Ask, Attempt, Go, Removal, Take
from storyrunner.puppy.story.model import AnyOf, Needs, Room, mentioned


class Reasons:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas, self._facts, self._story = atlas, atlas.facts, atlas.story
        story, facts = atlas.story, atlas.facts
        self.wanted = facts.ids(entity.id for entity in facts.carriable if entity.removes or facts.answers(entity))
        self.unwanted = self._needed = 0
        for obstacle in story.obstacles.values():
            self._weigh(obstacle.needs + tuple(need for way in obstacle.approaches.values() for need in way.needs))
        for room in story.rooms.values():
            self._weigh(tuple(need for way in room.exits.values() for need in way.needs))
        for entity in story.entities.values():
            if entity.portable or entity.removes or facts.answers(entity):
                self._weigh(entity.needs)
        for owner in facts.answerers:
            for index, answer in enumerate(owner.answers):
                if facts.told(answer):
                    # Hearing an answer commonly sets the flag that retires it, and that loses nothing.
                    self._weigh(answer.needs, but=facts.told(answer))
                    for earlier in rivals(owner, index):
                        self._weigh(earlier.needs, inverted=True, but=facts.told(answer))

    @property
    def idle(self) -> int:
        """The things and flags that only the prose takes any notice of."""
        facts, ids = self._facts, (*self._story.entities, *self._story.flags)
        idle = [id for id in ids if not facts.helpers.get(id) and not facts.bit(id) & self._needed]
        return facts.ids(idle) | facts.ids(idle, "gone")

    def gain(self, move: Move, bits: int = 0) -> int:
        """The facts that taking or asking would add."""
        return self._atlas.effect(move).adds & ~bits if type(move.action) in (Take, Ask) else 0

    def may_help(self, move: Move) -> bool:
        return type(move.action) not in (Take, Ask) or bool(self.gain(move) & self.wanted)

    def windfall(self, menu: Iterable[Move], bits: int) -> Move | None:
        """One that costs nothing, may help, and can shut no other way."""
        for move in menu:
            if (gain := self.gain(move, bits)) & self.wanted and not gain & self.unwanted:
                return move
        return None

    def grounds(self, move: Move, bits: int) -> int:
        """Bits that, as they stand, keep the move legal unless it has been done already."""
        room = self._story.rooms[move.place.room]
        match move.action:
            case Go(word):
                return self._witness(room.exits[word].needs, room, bits)
            case Take(id):
                return self._in_reach(id, room, bits)
            case Removal(id):
                return self._in_reach(id, room, bits) | self._facts.bit(id, "spent") | move.reads
            case Ask(id, index):
                owner = room if id == room.id else self._story.entities[id]
                others = union(self._facts.needs(answer.needs) for answer in rivals(owner, index))
                mask = self._witness(owner.answers[index].needs, room, bits) | others
                if (gain := self.gain(move, bits)).bit_count() == 1:
                    mask &= ~gain
                return mask if owner is room else mask | self._in_reach(id, room, bits)
            case Attempt(id, name):
                obstacle = self._atlas.engine.catalogue[id]
                approach = obstacle.approaches[name]
                raises = any(outcome and outcome.obstacle for outcome in (obstacle.success, approach.success))
                mask = self._witness(obstacle.needs + approach.needs, room, bits)
                return mask | MUZZLE * approach.bite | move.reads * raises
        raise AssertionError("bots neither drop things nor try unlisted ideas")

    def _in_reach(self, id: str, room: Room, bits: int) -> int:
        if carried := self._facts.bit(id) & bits:
            return carried
        return self._facts.bit(id, "gone") | self._witness(self._story.entities[id].needs, room, bits)

    def _witness(self, needs: Needs, room: Room, bits: int) -> int:
        def holds(id: str) -> bool:
            return id == room.id or bool(self._facts.bit(id) & bits)

        mask = 0
        for need in needs:
            if isinstance(need, AnyOf):
                mask |= self._witness(
                    next(
                        ((one,) for one in need.needs if any(holds(n.id) != n.negated for n in mentioned((one,)))), ()
                    ),
                    room,
                    bits,
                )
            else:
                mask |= self._facts.bit(need.id)
        return mask

    def _weigh(self, needs: Needs, inverted: bool = False, but: int = 0) -> None:
        self._needed |= self._facts.needs(needs)
        for need in mentioned(needs):
            if need.negated == inverted:
                self.wanted |= self._facts.bit(need.id)
            else:
                self.unwanted |= self._facts.bit(need.id) & ~but
