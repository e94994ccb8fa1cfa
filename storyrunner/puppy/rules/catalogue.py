"""Every obstacle that a story can put in the way: its own, and the GM's stock."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from storyrunner.puppy.rules.stock import STOCK_PREFIX, read_stock
from storyrunner.puppy.story.model import Approach, Need, Obstacle, Outcome, Room, Story, Variant, mentioned
from storyrunner.puppy.story.parts import parts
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
        return id in self._listed or id in self._needed

    @cached_property
    def gates(self) -> Counter[str]:
        """How many times each id is needed for something other than a choice of words."""
        every = Counter(need.id for need in parts(self._story, Need))
        return every - Counter(need.id for text in parts(self._story, Variant) for need in mentioned(text.needs))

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

    @cached_property
    def _needed(self) -> frozenset[str]:
        return frozenset(need.id for need in parts(self._story, Need))

    @cached_property
    def easy(self) -> frozenset[str]:
        """An authored complication counts as easy when only near misses and partial failures raise it."""
        story = self._story
        tried: list[Obstacle | Approach] = [*story.obstacles.values(), *parts(story, Approach)]
        near = (outcome for one in tried for how, outcome in one.failure.items() if how in ("near", "partial"))
        mild = {inner for outcome in near for inner in parts(outcome, Outcome)}
        hard = {outcome.obstacle for outcome in parts(story, Outcome) if outcome not in mild}
        authored = {outcome.obstacle for outcome in mild} - hard
        stock = read_stock().easy
        return frozenset(id for id in (*story.obstacles, *self.stock) if id in authored or id.rstrip("_") in stock)
