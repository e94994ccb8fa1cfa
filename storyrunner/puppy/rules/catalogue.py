"""Every obstacle that a story can put in the way: its own, and the GM's stock."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from storyrunner.puppy.rules.stock import STOCK_PREFIX, read_stock
from storyrunner.puppy.story.model import Obstacle, Room, Story
from storyrunner.puppy.tables import Skill


class Catalogue:
    def __init__(self, story: Story) -> None:
        self._story = story

    def __getitem__(self, id: str) -> Obstacle:
        return self._story.obstacles.get(id) or self.stock[id]

    def __contains__(self, id: str) -> bool:
        return id in self._story.obstacles or (id.startswith(STOCK_PREFIX) and id in self.stock)

    @cached_property
    def stock(self) -> Mapping[str, Obstacle]:
        renamed = ((self._own_id(id), obstacle) for id, obstacle in read_stock().obstacles.items())
        return {id: replace(obstacle, id=id) for id, obstacle in renamed}

    def stock_complication(self, skill: Skill, hard: bool, room: Room) -> str:
        watched = any(self._story.entities[id].kind == "devil" for id in room.here)
        id = read_stock().complication(skill, hard, room, watched)
        # A story replaces a stock complication by having an obstacle with its id.
        return id if id in self._story.obstacles else self._own_id(id)

    def is_remembered(self, id: str) -> bool:
        """Whether clearing it can matter later. Most complications leave no trace, which keeps states few."""
        return id in self._listed or id in self._story.usage.needed

    @cached_property
    def easy(self) -> frozenset[str]:
        """The complications that the GM may swap for an easy one of its own."""
        stock = (id for id in (*self._story.obstacles, *self.stock) if id.rstrip("_") in read_stock().easy)
        return (self._story.usage.mild & self._story.obstacles.keys()).union(stock)

    @cached_property
    def gates(self) -> Counter[str]:
        return Counter(self._story.usage.gates)

    def _own_id(self, stock_id: str) -> str:
        story = self._story
        while any(
            stock_id in ids for ids in (story.obstacles, story.entities, story.rooms, story.endings, story.flags)
        ):
            stock_id += "_"
        return stock_id

    @cached_property
    def _listed(self) -> frozenset[str]:
        return frozenset(id for room in self._story.rooms.values() for id in room.obstacles)
