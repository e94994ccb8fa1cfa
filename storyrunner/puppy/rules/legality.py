"""What may be done, written once for the menu, the parser, the bots, the checker and the solver."""

from collections.abc import Iterator
from typing import Literal

from storyrunner.puppy.rules.actions import Action, Ask, Attempt, Drop, Go, Idea, Removal, Take
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Answer
from storyrunner.puppy.tables import REMOVABLE_IDS

Hindrance = Literal[
    "absent",  # no such obstacle, approach, exit, thing or topic here
    "complication",
    "cleared",
    "needs",
    "muzzle",
    "listed_only",
    "shut",
    "fixed",
    "carried",
    "no_cure",
    "spent",
]


def legal(situation: Situation) -> list[Action]:
    """The story's own actions, hidden approaches too. Dropping and unlisted ideas are left to people."""
    if situation.world.ending:
        return []
    return [action for action in _candidates(situation) if hindrance(situation, action) is None]


def hindrance(situation: Situation, action: Action) -> Hindrance | None:
    """Why an action is not possible now, if it is not."""
    match action:
        case Attempt():
            return _attempt_hindrance(situation, action)
        case Idea():
            return _idea_hindrance(situation, action)
        case Removal(helper):
            return _removal_hindrance(situation, helper)
        case Ask():
            return None if any(ask == action for _, ask in situation.topics()) else "absent"
        case Go(word):
            way = situation.room.exits.get(word)
            if way is None:
                return "absent"
            return _held_up(situation) or (None if situation.meets(way.needs) else "shut")
        case Take(id):
            return _take_hindrance(situation, id)
        case Drop(id):
            return _held_up(situation) if any(entity.id == id for entity in situation.carried) else "absent"


def changes_something(situation: Situation, answer: Answer) -> bool:
    return not situation.world.facts.issuperset(answer.set + answer.give)


def _candidates(situation: Situation) -> Iterator[Action]:
    for obstacle in situation.obstacles:
        yield from (Attempt(obstacle.id, approach) for approach in obstacle.approaches)
    yield from (Go(word) for word in situation.room.exits)
    yield from (Take(entity.id) for entity in situation.present)
    if situation.held:
        yield from (Removal(entity.id) for entity in situation.in_reach if entity.removes)
    asks = dict.fromkeys(ask for _, ask in situation.topics())
    yield from (ask for ask in asks if changes_something(situation, situation.answer(ask)))


def _held_up(situation: Situation) -> Hindrance | None:
    return "complication" if situation.world.complication else None


def _obstacle_hindrance(situation: Situation, id: str) -> Hindrance | None:
    if any(obstacle.id == id for obstacle in situation.obstacles):
        return None
    if any(obstacle.id == id for obstacle in situation.room_obstacles):
        return "complication"
    return "cleared" if id in situation.room.obstacles and id in situation.world.facts else "absent"


def _muzzled(situation: Situation, bite: bool) -> Hindrance | None:
    return "muzzle" if bite and "muzzle" in situation.held else None


def _attempt_hindrance(situation: Situation, attempt: Attempt) -> Hindrance | None:
    if reason := _obstacle_hindrance(situation, attempt.obstacle):
        return reason
    approach = situation.obstacle(attempt.obstacle).approaches.get(attempt.approach)
    if approach is None:
        return "absent"
    return _muzzled(situation, approach.bite) if situation.meets(approach.needs) else "needs"


def _idea_hindrance(situation: Situation, idea: Idea) -> Hindrance | None:
    if idea.target not in situation.story.obstacles and idea.target != situation.world.complication:
        return _held_up(situation) or _muzzled(situation, idea.bite)
    if reason := _obstacle_hindrance(situation, idea.target):
        return reason
    obstacle = situation.obstacle(idea.target)
    if idea.borrows and idea.borrows not in obstacle.approaches:
        return "absent"
    return _muzzled(situation, idea.bite) if obstacle.improvise else "listed_only"


def _removal_hindrance(situation: Situation, id: str) -> Hindrance | None:
    helper = next((entity for entity in situation.in_reach if entity.id == id), None)
    if helper is None:
        return "absent"
    if not situation.held & REMOVABLE_IDS.intersection(helper.removes):
        return "no_cure"
    return "spent" if id in situation.world.spent else None


def _take_hindrance(situation: Situation, id: str) -> Hindrance | None:
    entity = next((entity for entity in situation.in_reach if entity.id == id), None)
    if entity is None:
        return "absent"
    if id in situation.world.facts:
        return "carried"
    if not entity.portable and (id, situation.room.id) not in situation.world.placed:
        return "fixed"
    return _held_up(situation)
