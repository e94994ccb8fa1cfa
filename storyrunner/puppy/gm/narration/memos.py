"""A line for `recap` about each thing that happened. The ones that mattered most make the tale."""

from collections.abc import Iterator, Sequence

from storyrunner.core.game import Memo
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.narration.names import condition_name, devil_name, entity_name, room_name
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules import events as ev
from storyrunner.puppy.rules.actions import Action, Attempt, Idea, Perform, Reply
from storyrunner.puppy.tables import PERMANENT_IDS

DEEDS_OF_A_SORT = 2


def memos(before: Scene, scene: Scene, action: Action, events: Sequence[ev.Event], label: str) -> Iterator[Memo]:
    def memo(key: str, milestone: bool = False, **names: str) -> Memo:
        return Memo(scene.say(f"memos.{key}", label=label, **names), milestone)

    for event in events:
        match event:
            case ev.Succeeded() if isinstance(action, Attempt | Idea):
                chance = before.state.dog.chance(before.engine.check(before.state, action), scene.story.rules)
                kind = "lucky" if chance < 0.5 else "success"
                # A tale needs a few deeds of each sort, and is spoilt by all of them.
                sort = "idea" if isinstance(action, Idea) else kind
                notable = sort != "success" or not before.state.world.complication
                met = action.obstacle if isinstance(action, Attempt) else ""
                kind += "_at" if met else ""
                name = definite(before.situation.obstacle(met).name) if met else ""
                told = _is_a_turning_point(before, scene, action, events) or (
                    notable and scene.passing.tally(f"tale:{sort}") < DEEDS_OF_A_SORT
                )
                yield memo(kind, obstacle=name, milestone=told)
            case ev.Succeeded() if isinstance(action, Perform | Reply):
                yield memo("deed")
            case ev.Failed():
                yield memo("failure")
            case ev.Raised(obstacle):
                yield memo("raised", obstacle=definite(scene.situation.obstacle(obstacle).name))
            case ev.ConditionGiven(condition):
                told = condition in PERMANENT_IDS or not scene.passing.tally("tale:condition")
                name = condition_name(scene.story, condition)
                yield memo("condition", told, devil=devil_name(before), condition=name)
            case ev.ConditionRemoved(condition, _, helper):
                told, name = not scene.passing.tally("tale:removal"), condition_name(scene.story, condition)
                yield memo("removal", told, helper=entity_name(scene, helper), condition=name)
            case ev.Moved(room):
                yield memo("moved", room=room_name(scene, room))
            case ev.Gained(id) | ev.Lost(id) | ev.Left(id):
                kind = scene.story.entities[id].kind
                yield memo(f"{type(event).__name__.lower()}_{kind}", kind == "puppy", it=entity_name(scene, id))
    if (status := scene.engine.status(scene.state)) != "playing":
        yield memo(status, True)


def _is_a_turning_point(before: Scene, scene: Scene, action: Action, events: Sequence[ev.Event]) -> bool:
    """It ends the story, or something is given up for it, or the player had to think of it."""
    hidden = (
        isinstance(action, Attempt) and before.situation.obstacle(action.obstacle).approaches[action.approach].hidden
    )
    thought_of = hidden and scene.passing.tally("tale:hidden") < DEEDS_OF_A_SORT
    return bool(thought_of or scene.state.world.ending or any(isinstance(event, ev.Lost) for event in events))
