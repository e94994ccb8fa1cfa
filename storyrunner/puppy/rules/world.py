"""Everything in a game but the puppy, and what is at hand there."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from storyrunner.puppy.rules.actions import Ask
from storyrunner.puppy.rules.catalogue import Catalogue
from storyrunner.puppy.story.model import Answer, Entity, Needs, Obstacle, Room, Story, Text, Variant, met, told


class World(NamedTuple):
    room: str
    complication: str | None = None
    facts: frozenset[str] = frozenset()  # things carried, puppies following, obstacles cleared and flags set
    placed: frozenset[tuple[str, str]] = frozenset()  # what was dropped or told to stay, and in which room
    gone: frozenset[str] = frozenset()
    spent: frozenset[str] = frozenset()  # helpers with which a removal has failed
    ending: str | None = None


class Situation:
    """A world as a puppy with these conditions meets it."""

    def __init__(self, story: Story, catalogue: Catalogue, world: World, held: frozenset[str]) -> None:
        self.story, self.catalogue, self.world, self.held = story, catalogue, world, held
        self.room: Room = story.rooms[world.room]

    def after(self, world: World) -> "Situation":
        return Situation(self.story, self.catalogue, world, self.held)

    def holds(self, id: str) -> bool:
        return id in self.world.facts or id == self.world.room or id in self.held

    def meets(self, needs: Needs) -> bool:
        return not needs or met(needs, self.holds)

    def told(self, text: Text) -> Variant | None:
        return told(text, self.holds)

    def obstacle(self, id: str) -> Obstacle:
        return self.catalogue[id]

    @property
    def complication(self) -> Obstacle | None:
        return self.obstacle(self.world.complication) if self.world.complication else None

    @cached_property
    def room_obstacles(self) -> tuple[Obstacle, ...]:
        """Those in the way here, whether or not a complication comes first."""
        listed = (self.story.obstacles[id] for id in dict.fromkeys(self.room.obstacles) if id not in self.world.facts)
        return tuple(obstacle for obstacle in listed if self.meets(obstacle.needs))

    @property
    def obstacles(self) -> tuple[Obstacle, ...]:
        """Those that can be tried now."""
        complication = self.complication
        return (complication,) if complication else self.room_obstacles

    @cached_property
    def carried(self) -> tuple[Entity, ...]:
        """Things in the puppy's keeping, and puppies who follow."""
        return tuple(entity for entity in self.story.entities.values() if entity.id in self.world.facts)

    @cached_property
    def present(self) -> tuple[Entity, ...]:
        """Who and what is in the room, and not carried."""
        world, entities = self.world, self.story.entities
        moved = {id for id, _ in world.placed}
        listed = (
            entities[id]
            for id in dict.fromkeys(self.room.here)
            if id not in world.facts and id not in world.gone and id not in moved
        )
        left_here = (entities[id] for id, room in sorted(world.placed) if room == world.room)
        return (*(entity for entity in listed if self.meets(entity.needs)), *left_here)

    @property
    def in_reach(self) -> tuple[Entity, ...]:
        return self.present + self.carried

    @property
    def devil(self) -> Entity | None:
        """Who comes to give a condition. None: a nameless one."""
        if self.room.devil:
            return self.story.entities[self.room.devil]
        everyone = (entity for group in (self.present, self.story.entities.values()) for entity in group)
        return next((entity for entity in everyone if entity.kind == "devil"), None)

    def answer(self, ask: Ask) -> Answer:
        owner = self.room if ask.owner == self.room.id else self.story.entities[ask.owner]
        return owner.answers[ask.index]

    def topics(self) -> Iterator[tuple[str, Ask]]:
        """Each word that can be asked about, the room's first, with the first answer of that owner that holds."""
        owners: tuple[Room | Entity, ...] = (self.room, *self.in_reach)
        for owner in owners:
            taken: set[str] = set()
            for index, answer in enumerate(owner.answers):
                if self.meets(answer.needs):
                    for word in answer.about:
                        if word.casefold() not in taken:
                            taken.add(word.casefold())
                            yield word, Ask(owner.id, index)
