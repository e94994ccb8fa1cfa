"""How an idea went, in the player's own terms, and the trace that it leaves."""

from collections.abc import Sequence
from dataclasses import replace

from storyrunner.puppy.gm.cues import as_words, cues, rulings
from storyrunner.puppy.gm.frames import SOCIAL
from storyrunner.puppy.gm.improvise.leaning import note_success
from storyrunner.puppy.gm.improvise.preparation import Aid, impress, note_aid
from storyrunner.puppy.gm.improvise.ruling import as_item, obstacle_of
from storyrunner.puppy.gm.intents import Improvise
from storyrunner.puppy.gm.nouns import look_up
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import state_of
from storyrunner.puppy.gm.world.scope import Item, by_id
from storyrunner.puppy.gm.world.state import FREED, SELF, Spot, change, place
from storyrunner.puppy.rules.events import Event, Failed, Rolled
from storyrunner.puppy.tables import is_hard


def settle_idea(scene: Scene, after: Scene, idea: Improvise, events: Sequence[Event]) -> str:
    """`scene` is as it was before the roll."""
    words, room = idea.words or scene.say("ideas.unsaid"), scene.state.world.room
    if failed := next((event for event in events if isinstance(event, Failed)), None):
        skill = next(event.skill for event in events if isinstance(event, Rolled) and not event.passed)
        how = scene.say(f"ideas.{'bad' if is_hard(failed.severity) else 'near'}_{skill}")
        return f"{scene.say('ideas.tried', label=words)} {how}"
    verb = [word for word in as_words(words)[:1] if "v" in look_up(word).parts[:2]]
    keys = (f"ideas.done_{kind}" for kind in cues("attempts", verb))
    done = f"{scene.say('antics.own', deed=words)} {scene.say_first(*keys, 'ideas.done')}"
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
    if obstacle is scene.situation.complication:
        return f"{done} {scene.say('ideas.past_trouble', it=it.name)}"
    owned = "'s " in it.name  # "your mother's pen" is not your mother
    who = replace(it, character="", thing=None) if owned else by_id(scene, it.character) or it
    kind = "someone" if who.alive else "door" if it.has("opens") else "thing"
    asked = as_item(scene, idea.subject)
    if asked and asked.nature == "devil" and not who.alive and idea.skills[0] in SOCIAL:
        return f"{done} {scene.say('ideas.past_asked', it=it.name, who=asked.name)}"
    keys = (f"ideas.past_{one}_{kind}" for one in (idea.manner, *idea.skills))
    return f"{done} {scene.say_first(*keys, f'ideas.past_{kind}', it=who.name)}"


def thrown(scene: Scene, idea: Improvise) -> list[str]:
    """The story's things that an idea has thrown, which the puppy has no more."""
    throws = "throwing" in cues("purposes", as_words(idea.words)[:1])
    return [one.id for one in idea.using[:1] if throws and one.kind == "thing" and scene.situation.holds(one.id)]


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
