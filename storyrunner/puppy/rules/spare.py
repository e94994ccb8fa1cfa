"""Which of a story's things no win can depend on, so that the puppy may eat or break them."""

from dataclasses import fields, replace

from storyrunner.puppy.story.model import Approach, Need, Outcome, Story


def is_spare(story: Story, id: str) -> bool:
    """Whether all that needs it is approaches, each beside another that needs nothing and does the same."""
    entity = story.entities[id]
    if entity.kind != "thing" or entity.removes or entity.answers:
        return False
    replaceable = sum(
        way.needs.count(Need(id))
        for obstacle in story.obstacles.values()
        for way in obstacle.approaches.values()
        if Need(id) in way.needs and any(_stands_in(other, way, id) for other in obstacle.approaches.values())
    )
    return replaceable == story.usage.gates.get(id, 0)


def _stands_in(other: Approach, way: Approach, id: str) -> bool:
    open_to_all = not (other.needs or other.bite or other.hidden)
    return open_to_all and _effects(other.success, id) == _effects(way.success, id)


def _effects(outcome: Outcome | None, id: str) -> list[object]:
    """Less the loss of the thing itself."""
    outcome = outcome or Outcome()
    outcome = replace(outcome, lose=tuple(lost for lost in outcome.lose if lost != id))
    return [getattr(outcome, field.name) for field in fields(outcome) if field.name not in ("text", "at")]
