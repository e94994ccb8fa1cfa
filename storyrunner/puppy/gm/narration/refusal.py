"""Why an action that was understood is not possible now."""

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.narration.names import condition_name, entity_name, removable_names
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.state import is_with_a_friend
from storyrunner.puppy.rules.actions import (
    Action,
    Attempt,
    Discard,
    Drop,
    Go,
    Idea,
    Listed,
    Perform,
    Removal,
    Reply,
    Take,
    Talk,
)
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.rules.model import Hindrance
from storyrunner.puppy.story.model import Approach, Need, Outcome, mentioned
from storyrunner.puppy.story.parts import parts
from storyrunner.puppy.tables import CONDITION_IDS


def tell_refusal(scene: Scene, action: Action, reason: Hindrance) -> tuple[Passage, ...]:
    if isinstance(action, Go) and reason == "shut":
        authored = scene.tell(scene.situation.room.exits[action.word].text)
        return authored or (Passage(scene.say("refusals.shut", way=action.word)),)
    return (Passage(_why(scene, action, reason)),)


def tool_to_take(scene: Scene, action: Action) -> Take | None:
    """What lies at hand and is all that an approach lacks, which is no reason to refuse it."""
    here = scene.situation
    if not isinstance(action, Listed) or hindrance(here, action) != "needs":
        return None
    things = (one.id for one in here.present if one.kind == "thing")
    takes = (Take(id) for id in things if not hindrance(here, Take(id)) or is_with_a_friend(scene, id))
    holding = ((take, here.after(here.world._replace(facts=here.world.facts | {take.id}))) for take in takes)
    return next((take for take, then in holding if not hindrance(then, action)), None)


def _why(scene: Scene, action: Action, reason: Hindrance) -> str:
    situation = scene.situation
    match reason, action:
        case "complication", _ if situation.complication:
            return scene.say("refusals.complication", obstacle=definite(situation.complication.name))
        case "cleared" | "listed_only", Attempt(id) | Idea(id):
            return scene.say(f"refusals.{reason}", obstacle=definite(situation.obstacle(id).name))
        case "needs" | "muzzle", Attempt() | Perform() | Reply():
            approach = situation.approach(action)
            if reason == "needs":
                # The same words as for an approach that does not exist, so that guessing ids gives nothing away.
                return scene.say("refusals.absent_approach") if approach.hidden else _lacking(scene, approach)
            return scene.say("refusals.muzzle")
        case "muzzle", _:
            return scene.say("refusals.muzzle")
        case "no_cure", Removal(id) if not scene.state.dog.wears_removable:
            return scene.say("refusals.nothing_to_remove")
        case "no_cure", Removal(id) if scene.story.entities[id].removes:
            return scene.say("refusals.other_cure", it=entity_name(scene, id), conditions=removable_names(scene))
        case "no_cure" | "spent" | "fixed" | "carried", Removal(id) | Take(id):
            key = f"{reason}_{scene.story.entities[id].kind}" if isinstance(action, Take) else reason
            return scene.say(f"refusals.{key}", it=entity_name(scene, id))
        case "used", _:
            return scene.say("refusals.used")
        case "silent" | "needed", Talk(id) | Discard(id):
            return scene.say(f"refusals.{reason}", it=entity_name(scene, id))
        case _, Drop():
            return scene.say("refusals.not_carried")
        case _, _ if isinstance(action, Listed):
            return scene.say("refusals.absent_approach")
        case _:
            return scene.say("refusals.absent")


def _lacking(scene: Scene, approach: Approach) -> str:
    """Only what the player has come across is named."""
    situation, needs = scene.situation, approach.needs
    results = {flag for outcome in parts(approach.success, Outcome) for flag in outcome.set}
    if any(need.negated and need.id in results and not situation.meets((need,)) for need in mentioned(needs)):
        return scene.say("refusals.done", deed=scene.filled(approach.label))
    unmet = [need for need in needs if isinstance(need, Need) and need.test == "holds" and not situation.meets((need,))]
    if hampering := [need.id for need in unmet if need.negated and need.id in situation.held]:
        return scene.say("refusals.hampered", condition=listing(condition_name(scene.story, id) for id in hampering))
    wanted = [need.id for need in unmet if not need.negated and need.id in scene.story.entities]
    if here := [entity for entity in situation.present if entity.id in wanted and entity.portable]:
        return scene.say("refusals.take_first", it=listing(entity_name(scene, entity.id) for entity in here))
    seen = [id for id in wanted if any(id in scene.story.rooms[room].here for room in scene.visited)]
    if seen and all(situation.meets(scene.story.entities[id].needs) for id in seen):
        return scene.say("refusals.needs_known", it=listing(entity_name(scene, id) for id in seen))
    missing = {need.id for need in mentioned(needs) if not need.negated and not situation.meets((need,))}
    if first := next((one for one in situation.obstacles if one.id in missing), None):
        return scene.say("refusals.deal_first", obstacle=definite(first.name))
    if ask := next((ask for _, ask in situation.topics() if missing.intersection(situation.answer(ask).set)), None):
        if ask.owner == situation.room.id:
            return scene.say("refusals.study_first", topic=situation.answer(ask).about[0])
        return scene.say("refusals.ask_first", it=entity_name(scene, ask.owner))
    if missing and missing <= set(CONDITION_IDS):
        return scene.say(
            "refusals.only_with", condition=listing((condition_name(scene.story, id) for id in sorted(missing)), "or")
        )
    return scene.say("refusals.needs_something" if wanted else "refusals.not_now")
