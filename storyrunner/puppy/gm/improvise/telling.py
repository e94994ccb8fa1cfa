"""How an idea went, in the player's own terms, and the trace that it leaves."""

from collections.abc import Sequence

from storyrunner.puppy.gm.cues import rulings
from storyrunner.puppy.gm.improvise.leaning import note_success
from storyrunner.puppy.gm.improvise.preparation import Aid, impress, note_aid
from storyrunner.puppy.gm.improvise.ruling import as_item, obstacle_of
from storyrunner.puppy.gm.intents import Improvise
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import say_first, state_of
from storyrunner.puppy.gm.world.scope import Item, by_id
from storyrunner.puppy.gm.world.state import FREED, SELF, Spot, change, place
from storyrunner.puppy.rules.events import Event, Failed, Rolled
from storyrunner.puppy.tables import is_hard


def settle_idea(scene: Scene, after: Scene, idea: Improvise, events: Sequence[Event]) -> str:
    """`scene` is as it was before the roll."""
    words, room = idea.words or scene.say(f"ideas.do_{idea.manner}_alone"), scene.state.world.room
    if failed := next((event for event in events if isinstance(event, Failed)), None):
        skill = next(event.skill for event in events if isinstance(event, Rolled) and not event.passed)
        how = scene.say(f"ideas.{'bad' if is_hard(failed.severity) else 'near'}_{skill}")
        return f"{scene.say('ideas.tried', label=words)} {how}"
    done = scene.say("ideas.done_own", label=words)
    obstacle, it = obstacle_of(scene, idea), as_item(scene, idea.target or idea.wanted or idea.subject)
    if it is None:
        return done
    if obstacle is None:
        return f"{done} {_feat(after, idea, it)}".strip()
    note_success(scene, idea.manner)
    for used in filter(None, (as_item(scene, one) for one in (idea.subject, *idea.using))):
        if used.kind in ("scenery", "prop") and not (used.carried or used.part_of or used.has("anchored")):
            place(scene, used.id, Spot(room, "near", it.id, it.name, used.name))
    if obstacle in after.situation.obstacles:
        return done
    kind = "someone" if it.alive else "thing"
    return f"{done} {say_first(scene, f'ideas.past_{idea.skills[0]}_{kind}', f'ideas.past_{kind}', it=it.name)}"


def _feat(scene: Scene, idea: Improvise, it: Item) -> str:
    """What an idea that is aimed at no obstacle leaves. The story's own things move only as the story says."""
    room, feats = scene.state.world.room, rulings()["ideas"]["feats"]
    effect = "gain" if idea.wanted else feats.get(scene.passing.text("feat")) or feats.get(idea.manner, "")
    if it.alive:
        return impress(scene, it, idea.skills)
    if it.room != room or not effect or it.kind == "exit":
        return ""
    change(scene, it.id, FREED)
    if effect == "perch":
        place(scene, SELF, Spot(room, "on", it.id, it.name, scene.name))
        return note_aid(scene, Aid("step", it.id, it.name))
    if effect != "gain":
        change(scene, it.id, effect)
        return state_of(scene, by_id(scene, it.id) or it)
    if it.kind == "thing" or it.has("anchored"):
        return scene.say("ideas.no_gain", it=it.name)
    small = it.thing is None or it.thing.portable
    place(scene, it.id, Spot(room, "held", SELF, scene.name, it.name) if small else Spot(room, name=it.name))
    return scene.say("ideas.won_carried" if small else "ideas.won_thing", it=it.name)
