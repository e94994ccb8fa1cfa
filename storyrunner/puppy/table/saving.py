"""A table as a document of stable ids, and back again into a story that may have been edited since."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any, TypeVar, get_args

from storyrunner.content.wording import ticked
from storyrunner.core.game import Document
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.intents import Improvise, Manner, Option, Referent
from storyrunner.puppy.gm.memory import Memory, Notes
from storyrunner.puppy.gm.world.state import upgraded
from storyrunner.puppy.rules.actions import Attempt, Idea, Perform, Removal, Reply, Trial
from storyrunner.puppy.rules.dog import Condition, Dog
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.rules.stock import STOCK_PREFIX
from storyrunner.puppy.rules.world import PAIRS, World
from storyrunner.puppy.story.model import Outcome, Story
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.table.state import Proposal, Question, Table
from storyrunner.puppy.tables import CONDITION_IDS, DIFFICULTIES, MARKS_PER_CONDITION, MODIFIERS, SKILLS

T = TypeVar("T")
_TEXTS = ("name", "breed", "looks", "came_from", "last_line")
_LOWERED = range(-6, -2)


def dump(engine: Engine, table: Table) -> Document:
    world, dog = table.state
    return {
        "seed": table.seed,
        **{key: getattr(table, key) for key in _TEXTS},
        "making": table.making,
        "modifiers": dict(zip(SKILLS, dog.base, strict=True)),
        "conditions": [condition._asdict() for condition in dog.conditions],
        "marks": dog.marks,
        **world._asdict(),
        **{field: dict(sorted(getattr(world, field))) for field in PAIRS},
        # A thing whose id the author changes is known again by its name.
        "names": {id: engine.story.entities[id].name for id in sorted(_handled(world) & engine.story.entities.keys())},
        "visited": table.visited,
        "lasting": table.memory.lasting,
        "passing": table.memory.passing,
        "proposal": asdict(table.proposal) if table.proposal else None,
        "asked": [asdict(option) for option in table.asked],
    }


def load(engine: Engine, saved: Document, earlier: Iterator[Document]) -> tuple[Table, list[str]]:
    world, renamed = _with_todays_ids(engine.story, _world(saved), saved.get("names", {}))
    world, notes = _fitted(engine, world, earlier)
    visited = frozenset(engine.story.rooms.keys() & _ids(saved["visited"])) | {world.room}
    world, notes = _with_todays_devices(engine, world, visited), notes + renamed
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
        memory=Memory(_notes(saved["lasting"]), upgraded(_notes(saved["passing"]))),
        visited=visited,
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
        # A save of a story with no devices need not have the rest.
        _typed(saved.get("conversation") or "", str) or None,
        frozenset((id, _typed(value, int)) for id, value in saved.get("counters", {}).items()),
        frozenset((id, room and _typed(room, str)) for id, room in saved.get("stations", {}).items()),
        frozenset((id, _typed(step, int)) for id, step in saved.get("steps", {}).items()),
        *(_ids(saved.get(field, [])) for field in ("met", "used", "left")),
    )


def _handled(world: World) -> frozenset[str]:
    return world.facts | {id for id, _ in world.placed}


def _with_todays_ids(story: Story, world: World, names: Document) -> tuple[World, list[str]]:
    """Follows a thing or a puppy to its new id, and tells of all else that the game holds and the story has lost."""
    unknown = _handled(world) - story.entities.keys() - story.obstacles.keys() - story.flags
    unused = [one for one in story.entities.values() if one.kind != "devil" and one.id not in _handled(world)]
    renamed, missing, notes = {}, [], []
    for id in sorted(unknown):
        name = _typed(names.get(id, id.replace("_", " ")), str)
        alike = [one for one in unused if definite(name).lower() in map(_called, (one.name, *one.aka))]
        if len(alike) == 1:
            renamed[id] = alike[0].id
            notes.append(f"The story has changed: {definite(name)} has a new id, and is still in your game.")
        elif not id.startswith(STOCK_PREFIX):
            missing.append(definite(name) if id in names else ticked(id))
    if missing and not world.ending:
        notes.append(
            f"The story has changed, and no longer has {listing(missing)}, which you had got or done. "
            "You may have to find or do something again. If that cannot be done, use undo or restart."
        )
    facts = frozenset(renamed.get(id, id) for id in world.facts)
    placed = frozenset((renamed.get(id, id), room) for id, room in world.placed)
    return world._replace(facts=facts, placed=placed), notes


def _called(name: str) -> str:
    return definite(name).lower()


def _with_todays_devices(engine: Engine, world: World, visited: frozenset[str]) -> World:
    """A counter is kept within its range, and a character whose room or route has gone starts again."""
    story, guards = engine.story, engine.model.guards
    counters = ((id, min(max(n, 0), story.counters[id].max)) for id, n in world.counters if id in story.counters)
    places = {None, *story.rooms}
    return world._replace(
        conversation=world.conversation if world.conversation in story.conversations else None,
        counters=frozenset(counters),
        stations=frozenset((id, room) for id, room in world.stations if id in guards.movers and room in places),
        steps=frozenset(
            (id, n) for id, n in world.steps if id in guards.movers and 0 <= n < len(story.entities[id].route)
        ),
        left=world.left | (visited - {world.room}).intersection(guards.rooms_remembered),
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
        successes = (obstacle.success, *(way.success for way in obstacle.approaches.values()))
        for outcome in parts(successes if obstacle.id == id else obstacle, Outcome):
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
    ease = _among(fields.get("ease", 0), range(len(DIFFICULTIES)))
    trial: Trial
    if "approach" in fields:
        trial = Attempt(_typed(fields["obstacle"], str), _typed(fields["approach"], str), ease)
    elif "action" in fields:
        trial = Perform(_typed(fields["action"], str), ease)
    elif "choice" in fields:
        trial = Reply(_typed(fields["conversation"], str), _typed(fields["choice"], str), ease)
    elif "helper" in fields:
        trial = Removal(_typed(fields["helper"], str))
    else:
        check = tuple(
            (_among(skill, SKILLS), _among(difficulty, DIFFICULTIES)) for skill, difficulty in fields["check"]
        )
        _among(len(dict(check)), (len(check),) if 0 < len(check) < 3 else ())
        borrows = fields["borrows"] and _typed(fields["borrows"], str)
        trial = Idea(_typed(fields["target"], str), check, bool(fields["bite"]), borrows, ease)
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
