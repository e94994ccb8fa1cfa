"""Deeds that change where a thing is."""

from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.replies.handling.changing import crash, pour
from storyrunner.puppy.gm.replies.handling.deed import Deed, is_bigger
from storyrunner.puppy.gm.replies.response import Interruption, refusal, reply
from storyrunner.puppy.gm.replies.topics import topic_for
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import at, place_of, put_there
from storyrunner.puppy.gm.world.scope import Item, by_id, contents, scope
from storyrunner.puppy.gm.world.state import SELF
from storyrunner.puppy.rules.actions import Attempt, Drop, Listed, Take
from storyrunner.puppy.rules.legality import hindrance, is_useful
from storyrunner.puppy.story.model import Outcome
from storyrunner.puppy.story.parts import parts


def take(deed: Deed, it: Item) -> str:
    scene, was = deed.scene, put_there(deed.scene, it)
    if it.id in scene.story.entities and not (was and was.anchor_name) and not deed.friend:
        raise Interruption(reply(then=Take(it.id), about=[it]))
    if it.carried and not deed.friend:
        return doff(deed, it) if it.relation == "worn" else deed.say("had")
    deed.check_movable(it)
    if is_bigger(it, "medium" if it.has("long", "soft", "wears") else "small"):
        deed.refuse("take_medium")
    deed.settle(it, "held", deed.friend or by_id(scene, SELF))
    if not (was and was.anchor_name) or was.relation == "near":
        return deed.say("taken")
    return deed.say("taken_from_friend" if was.relation in ("held", "worn") else "taken_back", who=was.anchor_name)


def drop(deed: Deed, it: Item) -> str:
    if deed.place or (it.relation == "held" and not it.carried):
        return put(deed, it)
    if it.id in deed.scene.story.entities and it.carried:
        raise Interruption(reply(then=Drop(it.id), about=[it]))
    if not it.carried:
        raise Interruption(refusal(deed.scene.say("talk.not_held", it=it.name), place_of(deed.scene, it)))
    deed.settle(it)
    return deed.say("dropped")


def put(deed: Deed, it: Item) -> str:
    """Also hiding, throwing and dragging, which differ in how they are told."""
    scene, verb, to, relation = deed.scene, deed.verb, deed.place, deed.intent.relation
    if to and to.id == SELF and (it.has("wears") or (it.size == "small" and not it.has("liquid"))):
        return wear(deed, it)
    if it.has("liquid") and (it.size != "small" or it.relation == "in"):
        return pour(deed, it)
    if to and to.nature == "puppy" and (relation == "to" or (verb in ("put", "drop") and it.has("edible"))):
        return give(deed, it)
    deed.check_movable(it)
    if it.size != "small" and (verb == "throw" or not it.has("long", "soft")):
        verb = "move"
    elif verb == "move" and to:
        verb = "put"  # a rag takes no shoving
    spot = deed.send(it, "near" if verb == "throw" and relation in ("over", "around", "through") else None)
    if to and spot.relation == "in" and any(one.has("liquid") for one in (to, *contents(scene, to.id, "in"))):
        deed.mark(it, "wet")
    if spot.relation == "worn":
        return deed.say("dressed")
    key = verb if scene.can_say(f"handling.{verb}_to") else "put"
    told = deed.say(f"{key}_to" if spot.anchor_name else f"{key}_away", where=at(scene, spot))
    if to and to.nature == "devil" and spot.relation != "near":
        told += f" {deed.say('on_devil')}"
    return f"{told} {crash(deed, it)}" if verb == "throw" and it.fragile and it.kind != "thing" else told


def _receiver(deed: Deed) -> Item | None:
    deed.place = deed.place or next((one for one in scope(deed.scene) if one.alive and one.kind != "self"), None)
    return deed.place


def _bargain(scene: Scene, it: Item, to: Item) -> Listed | None:
    """The story's own way of handing that thing to that character, which a plain gift must not pass over."""
    for trial, way in scene.situation.approaches():
        parts_with = any(it.id in outcome.lose for outcome in parts(way.success, Outcome))
        theirs = isinstance(trial, Attempt) and trial.obstacle == to.obstacle
        if parts_with and (theirs or to.noun in singulars(" ".join(way.say))) and not hindrance(scene.situation, trial):
            return trial
    return None


def give(deed: Deed, it: Item) -> str:
    if it.alive:
        return ""  # "offer him a paw"
    scene, to = deed.scene, _receiver(deed)
    if to is None or not to.alive:
        return put(deed, it) if to else deed.say("nobody_to_give")
    if (ask := topic_for(scene, (to.character,), it.name, [it])) and is_useful(scene.situation, ask):
        raise Interruption(reply(then=ask))
    if way := _bargain(scene, it, to):
        raise Interruption(reply(then=way))
    deed.check_movable(it)
    if it.has("edible") and to.nature != "devil" and deed.use_up(it, "fed", to):
        return scene.say("talk.fed", thing=it.name, it=to.name)
    deed.settle(it, "held" if to.nature == "puppy" else "near", to)
    return deed.say(f"given_{to.nature}")


def show(deed: Deed, it: Item) -> str:
    scene, to = deed.scene, _receiver(deed)
    if to is None:
        return scene.say("talk.nobody")
    if ask := topic_for(scene, (to.character,), it.name, [it]):
        raise Interruption(reply(then=ask))
    other = "talk.offer_animal" if to.alive else "talk.offer_thing"
    return scene.say_first(f"talk.show_{to.sort}", other, it=to.name, thing=it.name)


def wear(deed: Deed, it: Item) -> str:
    if deed.place and deed.place.id != SELF:
        return put(deed, it)
    if it.relation == "worn" and it.carried:
        return place_of(deed.scene, it)
    if not it.carried:
        deed.check_movable(it)
    if not it.has("wears") and (it.has("long", "bears") or is_bigger(it, "medium")):
        deed.refuse("unwearable")
    deed.settle(it, "worn", by_id(deed.scene, SELF))
    return deed.say("worn" if it.has("wears") else "worn_oddly")


def doff(deed: Deed, it: Item) -> str:
    if it.relation != "worn":
        return deed.say("not_worn") if it.carried else take(deed, it)
    key = "doffed" if it.carried else "taken_from_friend"
    wearer = by_id(deed.scene, it.holder)
    deed.settle(it, "held", by_id(deed.scene, SELF))
    return deed.say(key, who=wearer.name if wearer else "")


def tie(deed: Deed, it: Item) -> str:
    if deed.place and deed.place.id == SELF:
        return wear(deed, it)
    at_hand = (it, deed.tool, deed.place, *(one for one in scope(deed.scene) if one.carried))
    if not any(one and one.has("ties") for one in at_hand):
        deed.refuse("nothing_to_tie")
    if deed.place and not it.alive and not it.has("anchored"):
        deed.check_free(it)
        deed.settle(it, "tied", deed.place)
        return deed.say("tied_to")
    if it.alive:
        deed.refuse("alive_handled")
    return deed.become(it, "tied")


def untie(deed: Deed, it: Item) -> str:
    if it.relation == "worn":
        return doff(deed, it)
    if it.alive:
        return ""
    deed.check_free(it)
    if it.relation == "tied":
        deed.settle(it)
    elif not (it.has("ties", "wears") or "tied" in it.states):
        return deed.say("not_tied")
    return deed.become(it, "untied")
