"""A world as one integer, and which of its bits each part of a story looks at.

The masks only say what may matter. What happens is always asked of the engine.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, reduce
from operator import or_

from storyrunner.puppy.analysis.playtest.model.harm import CONDITIONS, WORN, bits_named, held_bits
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.stock import STOCK_PREFIX
from storyrunner.puppy.rules.world import World
from storyrunner.puppy.story.model import NO_OBSTACLE, Answer, Entity, Needs, Obstacle, Outcome, Room, mentioned
from storyrunner.puppy.tables import CONDITION_IDS

MUZZLE = bits_named("muzzle")


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def each_bit(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def closure(ids: Iterable[str], onward: Callable[[str], Iterable[str]]) -> set[str]:
    found, waiting = set[str](), list(ids)
    while waiting:
        if (id := waiting.pop()) not in found:
            found.add(id)
            waiting += onward(id)
    return found


def outcomes(obstacle: Obstacle) -> list[Outcome]:
    owners = (obstacle, *obstacle.approaches.values())
    return [outcome for owner in owners for outcome in (owner.success, *owner.failure.values()) if outcome]  # type: ignore[attr-defined]


class Facts:
    """The lowest bits are the conditions held. Then come the world's facts, and what is gone or spent."""

    def __init__(self, engine: Engine, start: State) -> None:
        self.story = story = engine.story
        self._catalogue = engine.catalogue
        self.outcomes = {id: outcomes(obstacle) for id, obstacle in story.obstacles.items()}
        # These replace stock complications, so any failure may raise them.
        self.own_stock = [id for id in story.obstacles if id.startswith(STOCK_PREFIX)]
        written = [outcome for listed in self.outcomes.values() for outcome in listed]
        lost = {id for outcome in written for id in outcome.lose}
        self._names = [
            *(("held", id) for id, _ in CONDITIONS),
            *(("facts", id) for id in (*story.entities, *sorted(story.flags), *story.obstacles)),
            *(("gone", id) for id in sorted(lost)),
            *(("spent", id) for id, entity in story.entities.items() if entity.removes),
        ]
        self._bits = {name: 1 << number for number, name in enumerate(self._names) if name[0] != "held"}
        self.size = len(self._names)
        self.answerers: list[Room | Entity] = [*story.rooms.values(), *story.entities.values()]
        given = {id for outcome in written for id in outcome.give} | start.world.facts
        given |= {id for owner in self.answerers for answer in owner.answers for id in answer.give}
        self.carriable = [entity for entity in story.entities.values() if entity.portable or entity.id in given]
        self.curable = WORN & union(self.ids(entity.removes) for entity in story.entities.values())
        self.helpers = {id: self._helper(entity) for id, entity in story.entities.items()}
        talkers = (entity for entity in self.carriable if self.answers(entity))
        self._talk = self.curable | union(self.bit(entity.id) | self.answers(entity) for entity in talkers)
        self._raising: dict[str | None, int] = {}
        self._troubles: dict[str | None, int] = {}
        self._cures = {
            worn: union(self._tool(entity) for entity in self.carriable if self.ids(entity.removes) & worn)
            for worn in each_bit(self.curable)
        }

    def bit(self, id: str, kind: str = "facts") -> int:
        return bits_named(id) if id in CONDITION_IDS else self._bits.get((kind, id), 0)

    def ids(self, ids: Iterable[str], kind: str = "facts") -> int:
        return union(self.bit(id, kind) for id in ids)

    def needs(self, needs: Needs) -> int:
        return self.ids(need.id for need in mentioned(needs)) if needs else 0

    def answers(self, owner: Room | Entity) -> int:
        changes = union(map(self.told, owner.answers))
        return changes and changes | union(self.needs(answer.needs) for answer in owner.answers)

    def told(self, answer: Answer) -> int:
        return self.ids(answer.set + answer.give)

    def of_world(self, world: World) -> int:
        return self.ids(world.facts) | self.ids(world.gone, "gone") | self.ids(world.spent, "spent")

    def of_state(self, state: State) -> int:
        return self.of_world(state.world) | held_bits(state.dog.conditions)

    def world(self, room: str, complication: str | None, bits: int) -> tuple[World, frozenset[str]]:
        """With the conditions held."""
        sets: dict[str, list[str]] = {"held": [], "facts": [], "gone": [], "spent": []}
        for bit in each_bit(bits):
            kind, id = self._names[bit.bit_length() - 1]
            sets[kind].append(id)
        held, facts, gone, spent = map(frozenset, sets.values())
        return World(room, complication, facts, gone=gone, spent=spent), held

    def menu(self, room: str, complication: str | None) -> int:
        """What decides which actions are legal there and what they do, `cures` aside."""
        here = self.story.rooms[room]
        helpers = union(self.helpers[id] | self.presence(id) for id in here.here if self.helpers[id])
        return self._talk | self.answers(here) | helpers | self._ways(room, complication)

    def _ways(self, room: str, complication: str | None) -> int:
        """The part of `menu` that is about approaches, exits and things to take."""
        if complication:
            return self.obstacle(complication)
        here = self.story.rooms[room]
        things = union(self.presence(id) for id in here.here if self.story.entities[id].portable)
        exits = union(self.needs(way.needs) for way in here.exits.values())
        return things | exits | self.ids(here.obstacles) | union(map(self.obstacle, here.obstacles))

    def presence(self, id: str) -> int:
        return self.bit(id) | self.bit(id, "gone") | self.needs(self.story.entities[id].needs)

    def troubles(self, id: str | None) -> int:
        """What decides how an obstacle goes, with all the complications that it can lead to."""
        if id not in self._troubles:
            self._troubles[id] = MUZZLE | union(map(self.obstacle, closure([id] if id else [], self.raised)))
        return self._troubles[id]

    def cures(self, held: int) -> int:
        """What decides whether anything carried can take off what is worn."""
        return union(self._cures[worn] for worn in each_bit(held & self.curable))

    def obstacle(self, id: str | None) -> int:
        if id is None:
            return 0
        obstacle = self._catalogue[id]
        ways = (self.needs(way.needs) | MUZZLE * way.bite for way in obstacle.approaches.values())
        return self.needs(obstacle.needs) | union(ways) | self.raising(id)

    def raising(self, id: str | None) -> int:
        """What decides whether the complications that an obstacle raises are in play."""
        if id not in self._raising:
            self._raising[id] = union(self.needs(self._catalogue[raised].needs) for raised in self.raised(id))
        return self._raising[id]

    def raised(self, id: str | None) -> list[str]:
        named = (*(outcome.obstacle for outcome in self.outcomes.get(id or "", ())), *self.own_stock)
        return list(dict.fromkeys(raised for raised in named if raised and raised != NO_OBSTACLE))

    def cleared_by(self, id: str | None) -> int:
        """The facts that an obstacle's outcomes can take away."""
        return union(self.ids(outcome.unset + outcome.lose) for outcome in self.outcomes.get(id or "", ()))

    def onward(self, id: str) -> list[str]:
        """The rooms and obstacles to which a room or an obstacle can lead at once."""
        if room := self.story.rooms.get(id):
            return [*room.obstacles, *(way.to for way in room.exits.values())]
        return [*self.raised(id), *(outcome.goto for outcome in self.outcomes.get(id, ()) if outcome.goto)]

    @cached_property
    def live(self) -> Mapping[str, int]:
        """For each room and obstacle, all that can still matter from there on."""
        everywhere = MUZZLE | self.cures(WORN)
        live = {id: self.menu(id, None) | everywhere for id in self.story.rooms}
        live |= {id: self.obstacle(id) for id in self.story.obstacles}
        sources = defaultdict(list)
        for id in live:
            for other in self.onward(id):
                sources[other].append(id)
        changed = list(live)
        while changed:
            id = changed.pop()
            for source in sources[id]:
                if live[id] & ~live[source]:
                    live[source] |= live[id]
                    changed.append(source)
        return live

    def _helper(self, entity: Entity) -> int:
        """What decides whether it can be asked something new or can take something off, once it is in reach."""
        mask = self.answers(entity) | self.ids(entity.removes) & WORN
        return mask and mask | self._tool(entity)

    def _tool(self, entity: Entity) -> int:
        return self.bit(entity.id) | self.bit(entity.id, "spent")
