"""The first state of a game: at the story's start, or where `--at`, `--with`, `--facing` and `--marks` put it."""

from collections.abc import Collection

from storyrunner.content.errors import UserError
from storyrunner.content.wording import closest, listed, ticked
from storyrunner.core.game import Document
from storyrunner.puppy.rules.dog import Condition, Dog
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.model import Set, Variable
from storyrunner.puppy.rules.world import World
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.tables import CONDITION_IDS, MARKS_PER_CONDITION, PERMANENT, REMOVABLE

PLACING = ("at", "with", "facing", "marks")
# A condition given by `--with` throws no die, so that `--rolls` starts with the first check.
_MIDDLING_FACE = 3


def starting_state(engine: Engine, base: tuple[int, ...], options: Document | None = None) -> State:
    """`options` are as `flags.placing_options` gives them, or a save's. Raises UserError for any that do not fit."""
    story, options = engine.story, options or {}
    given, marks = options.get("with", []), options.get("marks", 0)
    if not isinstance(given, list) or type(marks) is not int or marks not in range(MARKS_PER_CONDITION):
        raise UserError("--with takes a list of ids, and --marks takes 0, 1 or 2.")
    room = _known("--at", "room", options.get("at", story.start), story.rooms)
    counts = [str(id) for id in given if "=" in str(id) or str(id).lower() in story.counters]
    ids = [id for id in given if str(id) not in counts]
    holdable = {id for id, entity in story.entities.items() if entity.kind != "devil"} if ids else set()
    known = [*sorted(holdable), *sorted(story.flags), *story.obstacles, *sorted(CONDITION_IDS)] if ids else []
    held = dict.fromkeys(_known("--with", "thing, puppy, flag, obstacle or condition", id, known) for id in ids)
    skills = {id: skill for table in (REMOVABLE, PERMANENT) for skill, id in reversed(table.items())}
    modifier = story.rules.lowered_modifier(_MIDDLING_FACE)
    dog = Dog(base, tuple(Condition(id, skills[id], modifier) for id in held if id in skills), marks)
    situation = engine.situation(World(room, facts=frozenset(held.keys() - CONDITION_IDS)), dog.held)
    ((_, world),) = situation.results((*(_counted(story, one) for one in counts), *engine.model.effects.first_look))
    state = State(world, dog)
    return _facing(engine, state, options["facing"]) if "facing" in options else state


def _counted(story: Story, written: str) -> Set:
    name, _, wanted = written.partition("=")
    counter = story.counters[_known("--with", "counter", name, story.counters)]
    values = {key.lower(): n for n in range(counter.max + 1) for key in (counter.word(n), str(n))}
    if wanted.strip().lower() not in values:
        cure = f"Give a number from 0 to {counter.max}, such as {counter.id}={counter.max}."
        raise UserError(f"--with: {ticked(written)} is no value of the counter {ticked(counter.id)}. {cure}")
    return Set(Variable("counters", counter.id), values[wanted.strip().lower()])


def _facing(engine: Engine, state: State, wanted: object) -> State:
    in_stock = isinstance(wanted, str) and wanted in engine.catalogue
    id = str(wanted) if in_stock else _known("--facing", "obstacle", wanted, engine.story.obstacles)
    if not engine.view(state).meets(engine.catalogue[id].needs):
        raise UserError(f"--facing: {ticked(id)} is not in play until its needs hold. Give them with --with.")
    return state._replace(world=state.world._replace(complication=id))


def _known(flag: str, kind: str, wanted: object, known: Collection[str]) -> str:
    id = str(wanted).strip().lower()
    if id in known:
        return id
    meant = closest(id, known)
    cure = f"Did you mean {ticked(meant)}?" if meant else f"Use {listed(known, most=12)}." if known else "It has none."
    raise UserError(f"{flag}: the story has no {kind} {ticked(wanted)}. {cure}")
