"""Deeds aimed at no obstacle: what each is taken to be, which function carries it out, and what it prepares."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from storyrunner.puppy.gm.cues import cues, rulings
from storyrunner.puppy.gm.improvise.preparation import prepare
from storyrunner.puppy.gm.intents import Handle, Improvise
from storyrunner.puppy.gm.replies.antics import antic, in_full
from storyrunner.puppy.gm.replies.finding import obstacle_meant
from storyrunner.puppy.gm.replies.handling import changing, moving, perching
from storyrunner.puppy.gm.replies.handling.deed import Deed
from storyrunner.puppy.gm.replies.response import Interruption, Response, reply, result
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import classes
from storyrunner.puppy.gm.world.describing import owner_of
from storyrunner.puppy.gm.world.scope import Item, by_id
from storyrunner.puppy.gm.world.state import SELF, note_deed

# Each gives what the GM says of it, or nothing, and then the deed is told as an antic.
_VERBS: Mapping[str, Callable[[Deed, Item], str]] = {
    "take": moving.take,
    "drop": moving.drop,
    **dict.fromkeys(("put", "hide", "throw", "move"), moving.put),
    "give": moving.give,
    "show": moving.show,
    "wear": moving.wear,
    "doff": moving.doff,
    "tie": moving.tie,
    "untie": moving.untie,
    **dict.fromkeys(("open", "close", "switch_on", "switch_off"), changing.set_state),
    "topple": changing.topple,
    "pour": changing.pour,
    "fill": changing.fill,
    "wet": changing.wet,
    "dry": changing.dry,
    "eat": changing.eat,
    "drink": changing.drink,
    "chew": changing.chew,
    "break": changing.shatter,
    "unearth": changing.unearth,
}


def handle(scene: Scene, intent: Handle, friend: Item | None = None, *, briefly: bool = False) -> Response:
    """With `friend`, it is that one who does it. `briefly` is for one of several steps in a line."""
    intent = as_meant(intent)
    if idea := _at_the_obstacle(scene, intent):
        return reply(then=idea)
    try:
        return _told(Deed(scene, intent, _verb(intent), friend), briefly)
    except Interruption as stopped:
        return stopped.response


def _told(deed: Deed, briefly: bool) -> Response:
    scene, frame = deed.scene, deed.intent.frame
    if briefly and deed.verb == "take" and deed.thing and deed.thing.carried and deed.thing.relation != "worn":
        return reply()  # "pick it up and hold it tight"
    told = _carry_out(deed)
    if frame.retold and not deed.friend and (deed.changed or cues("antics", frame.words)):
        note_deed(scene, scene.say("world.did", deed=in_full(frame)))
    fresh = by_id(scene, deed.thing.id) if deed.thing else None
    helps = prepare(scene, deed.intent, fresh or deed.thing, deed.place, deed.tool)
    about = [item for item in (deed.thing, deed.place) if item]
    aimed_at = next((one for one in about if one.kind != "self"), None)
    if aimed_at and aimed_at.sort == "body":
        aimed_at = owner_of(scene, aimed_at) or aimed_at
    told = told or antic(scene, frame, aimed_at, briefly=briefly, prepared=bool(helps))
    return result(told, helps, quiet=deed.quiet, about=about) if deed.changed or helps else reply(told, about=about)


def _at_the_obstacle(scene: Scene, intent: Handle) -> Improvise | None:
    """ "Tongue the peg out" is no antic, whatever its verb, and a door's own catch is never conjured to be opened."""
    frame = intent.frame
    it = obstacle_meant(scene, intent.thing) if intent.thing and not intent.aims else None
    shifts = intent.verb == "antic" and not {"out", "off"}.isdisjoint(frame.particles)
    undoes = intent.verb in ("open", "untie") and intent.thing and "fastens" in classes(intent.thing.head)
    if not (it and (shifts or undoes)):
        return None
    return Improvise("fiddle", ("sleight",), it.referent, words=in_full(frame), frames=(frame,))


def _carry_out(deed: Deed) -> str:
    it = deed.thing
    if it and (
        deed.verb in ("enter", "leave")
        or (it == deed.place and any(one.marker == "me" for one in deed.intent.frame.objects))
    ):
        deed.thing, deed.place, it = None, it, None
    if it is None or it.id == SELF:
        return perching.by_itself(deed)
    if it.kind == "self" and deed.verb in ("show", "antic"):
        return ""
    if it.kind == "self":
        deed.refuse("burden", it=deed.scene.say(f"hints.burden_{it.id}"))
    if deed.verb == "use" and it.has("switches", "wears", "opens") and not deed.place:
        flip = "switch_off" if "on" in it.states else "switch_on"
        deed.recast(flip if it.has("switches") else "open" if it.has("opens") else "wear")
    if deed.verb == "use":
        return deed.say("use_how")
    return _VERBS[deed.verb](deed, it) if deed.verb in _VERBS and it.kind not in ("room", "exit") else ""


def _verb(intent: Handle) -> str:
    """Filling is read as a kind of pouring, and drying as an antic, though each does something of its own."""
    finer = (verb for verb in cues("deeds", intent.frame.words) if intent.verb in rulings()["deeds"]["read_as"][verb])
    return next(finer, intent.verb)


def as_meant(deed: Handle) -> Handle:
    """A verb that the GM does not know is judged by its nouns, and where a thing goes may be told late in the line."""
    it, to = (noun.item if noun else None for noun in (deed.thing, deed.place))
    usual: Any = "enter" if deed.frame.usual == "go" and deed.relation in ("in", "under") else deed.frame.usual
    if deed.verb == "antic" and usual in ("enter", "take", "use") and any(one and not one.obstacle for one in (it, to)):
        deed = replace(deed, verb=usual)
    if (
        deed.verb == "antic"
        and it
        and it.size == "small"
        and {"wish", "freeing"} & set(cues("efforts", deed.frame.words))
    ):
        return replace(deed, verb="take")  # "I want it"
    fetched = next((noun for noun in deed.frame.objects if noun.item and noun.item.kind == "thing"), None)
    if deed.verb == "leave" and fetched:  # "get my ball back out"
        return replace(deed, verb="take", thing=fetched, place=None)
    if deed.verb == "wear" and it and it.has("switches") and not to:  # "put the wireless on"
        return replace(deed, verb="switch_on")
    if deed.verb == "antic" and usual == "leave" and not it:
        return replace(deed, verb=usual)
    if deed.place and deed.relation in ("off", "from") and "lid" in cues("purposes", deed.frame.words):
        return replace(deed, verb="open", thing=deed.place, relation=None, place=None)
    loose = it and it.thing and it.thing.movable and not it.alive and it.kind != "self"
    placed = to and to.kind != "self" and deed.relation in rulings()["deeds"]["puts"]
    if _verb(deed) == "antic" and loose and placed and not cues("antics", deed.frame.words[:1]):
        return replace(deed, verb="put")  # whatever the verb, a thing and a place for it is putting
    named = [noun for one in deed.frame.nouns for noun in (one, one.owner) if noun and noun.item]
    gift = next((noun for noun in named if noun.item and noun.item.carried and not noun.item.alive), None)
    friend = next((noun for noun in named if noun.item and noun.item.alive and noun.item.id != SELF), None)
    if deed.verb == "antic" and gift and friend and "giving" in cues("purposes", deed.frame.words):
        return replace(deed, verb="give", thing=gift, relation="to", place=friend)
    if deed.verb == "antic" and "dressing" in cues("purposes", deed.frame.words[:1]):
        garment = next((noun for noun in named if noun.item and noun.item.has("wears")), None)
        if garment and not friend:
            return replace(deed, verb="wear", thing=garment, place=None)
    if deed.verb in ("put", "wear", "hide") and deed.frame.tool and deed.thing and not deed.place:
        return replace(deed, verb="put", thing=deed.frame.tool, relation="over", place=deed.thing)  # cover it with that
    if deed.verb not in rulings()["deeds"]["go_somewhere"] or (deed.place and deed.relation not in ("from", "off")):
        return deed
    aimed = (place for frame in deed.aims if deed.verb == "move" for place in frame.places if place.noun.item)
    onward = next(
        (place for place in (*deed.frame.places, *aimed) if place.relation not in ("from", "off", "of", "for")), None
    )
    return replace(deed, relation=onward.relation, place=onward.noun) if onward else replace(deed, place=None)
