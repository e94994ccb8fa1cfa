"""A story's checks, needs and effects in a few words."""

from collections.abc import Callable, Iterator

from storyrunner.puppy.story.model import AnyOf, Failure, Needs, Obstacle, Outcome, Room, Story
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.tables import SEVERITIES, Check


def check_words(check: Check) -> str:
    return " + ".join(f"{skill} {difficulty}" for skill, difficulty in check) or "no roll"


def need_words(needs: Needs, word: Callable[[str, bool], str] | None = None, joint: str = " and ") -> str:
    """`word` says one id, given whether it is negated. Without it, they read as the author wrote them."""
    said = []
    for need in needs:
        if isinstance(need, AnyOf):
            options = need_words(need.needs, word, " or ")
            said.append(f"({options})" if len(needs) > 1 else options)
        else:
            said.append(word(need.id, need.negated) if word else f"{'not ' * need.negated}{need.id}")
    return joint.join(said)


def branches(failure: Failure) -> Iterator[tuple[str, Outcome]]:
    """From the mildest to the worst, whatever the order written."""
    return ((entry, outcome) for entry in (*SEVERITIES, "third") for key, outcome in failure.items() if key == entry)


def name_of(story: Story, id: str) -> str:
    part = story.rooms.get(id) or story.obstacles.get(id) or story.entities.get(id) or story.endings.get(id)
    return (part.name if part else None) or id.replace("_", " ")


def complications(story: Story) -> list[Obstacle]:
    """The obstacles that stand in no room."""
    placed = {id for room in story.rooms.values() for id in room.obstacles}
    return [obstacle for id, obstacle in story.obstacles.items() if id not in placed]


def rooms_in_order(story: Story) -> list[Room]:
    """Nearest to the start first, whichever files they were written in."""
    order, seen = [story.start], {story.start}
    for id in order:
        for place in _leads_to(story, id):
            if place not in seen and (place in story.rooms or place in story.obstacles):
                seen.add(place)
                order.append(place)
    return [story.rooms[id] for id in dict.fromkeys((*order, *story.rooms)) if id in story.rooms]


def _leads_to(story: Story, id: str) -> list[str]:
    if room := story.rooms.get(id):
        return [*room.obstacles, *(way.to for way in room.exits.values())]
    outcomes = list(parts(story.obstacles[id], Outcome))
    return [place for outcome in outcomes for place in (outcome.goto, outcome.obstacle) if place]
