"""What the map and the sheet both need: a story's parts in order, and its checks and needs in a few words."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from storyrunner.puppy.story.model import AnyOf, Entity, Failure, Need, Needs, Obstacle, Outcome, Room, Story
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.tables import SEVERITIES, Check

MOMENTS = {
    "turn": "each turn",
    "enter": "on entering",
    "failure": "after a failed check",
    "condition": "when a condition comes",
}


class Case(NamedTuple):
    """One set of effects within an outcome."""

    when: tuple[str, ...]  # the steps that lead to it: "if noise >= 2", "on 1-2"
    effects: Outcome
    is_rolled: bool  # whether it stands under a face of a roll


def check_words(check: Check) -> str:
    return " + ".join(f"{skill} {difficulty}" for skill, difficulty in check) or "no roll"


def as_written(need: Need) -> str:
    forms = {"holds": need.id, "visited": f"visited {need.id}", "here": f"{need.id} here"}
    return "not " * need.negated + forms.get(need.test, f"{need.id} {need.test} {need.number}")


def need_words(needs: Needs, word: Callable[[Need], str] = as_written, joint: str = " and ") -> str:
    said = []
    for need in needs:
        if isinstance(need, Need):
            said.append(word(need))
        else:
            group = need_words(need.needs, word, " or " if isinstance(need, AnyOf) else " and ") or "the story goes on"
            said.append(f"({group})" if len(needs) > 1 else group)
    return joint.join(said)


def if_words(needs: Needs, index: int, word: Callable[[Need], str] = as_written) -> str:
    """For one of a list in which the first that holds is taken."""
    return f"{'else ' * bool(index)}if {need_words(needs, word)}" if needs else "otherwise" * bool(index)


def cases(outcome: Outcome, word: Callable[[Need], str] = as_written, when: tuple[str, ...] = ()) -> Iterator[Case]:
    """An outcome with its list of cases and its rolls laid flat."""
    for index, case in enumerate(outcome.cases):
        yield from cases(case, word, (*when, *filter(None, [if_words(case.needs, index, word)])))
    if not outcome.cases:
        yield Case(when, outcome, False)
    for faces, then in outcome.roll:
        span = f"{faces[0]}-{faces[-1]}" if faces[1:] else faces[0]
        yield from (case._replace(is_rolled=True) for case in cases(then, word, (*when, f"on a {span}")))


def branches(failure: Failure) -> Iterator[tuple[str, Outcome]]:
    """From the mildest to the worst, whatever the order written."""
    return ((entry, outcome) for entry in (*SEVERITIES, "third") for key, outcome in failure.items() if key == entry)


def name_of(story: Story, id: str) -> str:
    tables = story.rooms, story.obstacles, story.entities, story.endings
    return next((table[id].name for table in tables if id in table), None) or id.replace("_", " ")


def complications(story: Story) -> list[Obstacle]:
    """The obstacles that stand in no room, but for those that are only there for others to be `like`."""
    placed = {id for room in story.rooms.values() for id in room.obstacles}
    patterns = {obstacle.like for obstacle in story.obstacles.values()} - {o.obstacle for o in parts(story, Outcome)}
    return [obstacle for id, obstacle in story.obstacles.items() if id not in placed and id not in patterns]


def walkers(story: Story) -> list[Entity]:
    return [entity for entity in story.entities.values() if entity.route]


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
    room = story.rooms.get(id)
    direct = [*room.obstacles, *(way.to for way in room.exits.values())] if room else []
    outcomes = parts(room or story.obstacles[id], Outcome)
    return direct + [place for outcome in outcomes for place in (outcome.goto, outcome.obstacle) if place]
