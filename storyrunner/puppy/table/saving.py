"""A table as a document of stable ids, and back again into a story that may have been edited since."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any, TypeVar, get_args

from storyrunner.core.game import Document
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.intents import Improvise, Manner, Option, Referent
from storyrunner.puppy.gm.memory import Memory, Notes
from storyrunner.puppy.rules.actions import Attempt, Idea, Removal, Trial
from storyrunner.puppy.rules.dog import Condition, Dog
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.rules.world import World
from storyrunner.puppy.story.model import Outcome, Story
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.table.state import Proposal, Question, Table
from storyrunner.puppy.tables import CONDITION_IDS, DIFFICULTIES, MARKS_PER_CONDITION, MODIFIERS, SKILLS

T = TypeVar("T")
_TEXTS = ("name", "breed", "looks", "came_from", "last_line", "unknown_word")
_LOWERED = range(-6, -2)


def dump(table: Table) -> Document:
    world, dog = table.state
    return {
        "seed": table.seed,
        **{key: getattr(table, key) for key in _TEXTS},
        "making": table.making,
        "modifiers": dict(zip(SKILLS, dog.base, strict=True)),
        "conditions": [condition._asdict() for condition in dog.conditions],
        "marks": dog.marks,
        **world._asdict(),
        "placed": dict(sorted(world.placed)),
        "visited": table.visited,
        "lasting": table.memory.lasting,
        "passing": table.memory.passing,
        "proposal": asdict(table.proposal) if table.proposal else None,
        "asked": [asdict(option) for option in table.asked],
    }


def load(engine: Engine, saved: Document, earlier: Iterator[Document]) -> tuple[Table, list[str]]:
    world, notes = _fitted(engine, _world(saved), earlier)
    state = State(world, _dog(saved))
    if (facing := engine.view(state).complication) and not engine.view(state).meets(facing.needs):
        state = state._replace(world=world._replace(complication=None))
    proposal = _proposal(saved["proposal"]) if saved["proposal"] and not notes else None
    if proposal and (hindrance(engine.view(state), proposal.trial) or engine.status(state) != "playing"):
        proposal = None
    table = Table(
        seed=_typed(saved["seed"], int),
        name="",
        breed="",
        state=state,
        making=_among(saved["making"], (None, *get_args(Question))),
        memory=Memory(_notes(saved["lasting"]), _notes(saved["passing"])),
        visited=frozenset(engine.story.rooms.keys() & _ids(saved["visited"])) | {world.room},
        proposal=proposal,
        asked=tuple(Option(_typed(asked["label"], str), _typed(asked["line"], str)) for asked in saved["asked"]),
    )
    texts: dict[str, Any] = {key: _typed(saved[key], str) for key in _TEXTS}
    return replace(table, **texts), notes


def _world(saved: Document) -> World:
    return World(
        _typed(saved["room"], str),
        saved["complication"] and _typed(saved["complication"], str),
        _ids(saved["facts"]),
        frozenset((id, _typed(room, str)) for id, room in saved["placed"].items()),
        _ids(saved["gone"]),
        _ids(saved["spent"]),
        saved["ending"] and _typed(saved["ending"], str),
    )


def _fitted(engine: Engine, world: World, earlier: Iterator[Document]) -> tuple[World, list[str]]:
    """Ids that the story no longer has are kept where they do no harm, in case the edit is taken back."""
    story, notes = engine.story, []
    lost_ending = world.ending and world.ending not in story.endings
    if world.room not in story.rooms or lost_ending:
        then = next((then for then in map(_world, earlier) if then.room in story.rooms), World(story.start))
        # An obstacle whose success took the puppy away must stand again, or that way on would be lost.
        standing = {id for id in story.rooms[then.room].obstacles if id not in then.facts and _leads_away(story, id)}
        ending = None if lost_ending else world.ending
        world = world._replace(room=then.room, complication=None, facts=world.facts - standing, ending=ending)
        gone, place = "ending you reached" if lost_ending else "room you were in", story.rooms[then.room].name
        notes.append(f"The story has changed, and the {gone} is gone. You go on from {definite(place)}.")
    if world.complication and world.complication not in engine.catalogue:
        world = world._replace(complication=None)
        notes.append("The story has changed, and the trouble that you were in is gone.")
    placed = ((id, room if room in story.rooms else world.room) for id, room in world.placed if id in story.entities)
    return world._replace(placed=frozenset(placed), complication=world.complication or None), notes


def _leads_away(story: Story, id: str) -> bool:
    """Whether clearing it has a `goto`, at once or by way of the complications that this raises."""
    met = [id]
    for obstacle in (story.obstacles[id] for id in met):
        outcomes: list[Outcome | None] = [obstacle.success, *(way.success for way in obstacle.approaches.values())]
        for outcome in filter(None, outcomes) if obstacle.id == id else parts(obstacle, Outcome):
            if outcome.goto:
                return True
            if (raised := outcome.obstacle) and raised in story.obstacles and raised not in met:
                met.append(raised)
    return False


def _dog(saved: Document) -> Dog:
    conditions = (
        Condition(_among(held["id"], CONDITION_IDS), _among(held["skill"], SKILLS), _among(held["modifier"], _LOWERED))
        for held in saved["conditions"]
    )
    base = tuple(_among(saved["modifiers"][skill], MODIFIERS) for skill in SKILLS)
    return Dog(base, tuple(conditions), _among(saved["marks"], range(MARKS_PER_CONDITION)))


def _proposal(saved: Document) -> Proposal:
    fields, idea = saved["trial"], saved["idea"]
    trial: Trial
    if "approach" in fields:
        trial = Attempt(_typed(fields["obstacle"], str), _typed(fields["approach"], str))
    elif "helper" in fields:
        trial = Removal(_typed(fields["helper"], str))
    else:
        check = tuple(
            (_among(skill, SKILLS), _among(difficulty, DIFFICULTIES)) for skill, difficulty in fields["check"]
        )
        _among(len(dict(check)), (len(check),) if 0 < len(check) < 3 else ())
        borrows = fields["borrows"] and _typed(fields["borrows"], str)
        trial = Idea(_typed(fields["target"], str), check, bool(fields["bite"]), borrows)
    return Proposal(trial, _typed(saved["label"], str), _idea(idea) if isinstance(trial, Idea) else None)


def _idea(saved: Document) -> Improvise:
    target, subject, wanted = (saved[key] and _referent(saved[key]) for key in ("target", "subject", "wanted"))
    skills = tuple(_among(skill, SKILLS) for skill in saved["skills"])
    using = tuple(map(_referent, saved["using"]))
    manner, words = _among(saved["manner"], get_args(Manner)), _typed(saved.get("words", ""), str)
    return Improvise(manner, skills, target or None, subject or None, using, wanted or None, bool(saved["bite"]), words)


def _referent(saved: Document) -> Referent:
    kind: Any = _typed(saved["kind"], str)
    return Referent(kind, _typed(saved["id"], str), _typed(saved["name"], str))


def _notes(saved: Document) -> Notes:
    return {key: value for key, value in saved.items() if isinstance(value, str | int)}


def _ids(saved: object) -> frozenset[str]:
    return frozenset(_typed(id, str) for id in _typed(saved, list))


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"not a {kind.__name__}")
    return value


def _among(value: Any, allowed: Any) -> Any:
    if value not in allowed or isinstance(value, bool | float):
        raise ValueError("out of range")
    return value
