"""Deeds that the puppy does with itself: getting on, in or under things and down again, and getting wet or dry."""

from collections.abc import Iterator

from storyrunner.puppy.gm.cues import cues, rulings
from storyrunner.puppy.gm.replies.antics import in_full, which_way
from storyrunner.puppy.gm.replies.handling import changing, moving
from storyrunner.puppy.gm.replies.handling.deed import Deed
from storyrunner.puppy.gm.replies.response import Interruption, reply
from storyrunner.puppy.gm.world.describing import at, catch_line
from storyrunner.puppy.gm.world.props import catch_on
from storyrunner.puppy.gm.world.scope import Item, by_id, contents, scope
from storyrunner.puppy.gm.world.state import SELF, Spot, place, spot_of


def by_itself(deed: Deed) -> str:
    scene, verb, to = deed.scene, deed.verb, deed.place
    me = by_id(scene, deed.friend.id if deed.friend else SELF)
    assert me
    if verb == "leave":
        return _get_down(deed, me)
    if verb in ("wet", "pour"):
        deed.mark(me, "wet")
        return deed.say("wetted_self")
    if verb == "dry" or "shake" in cues("antics", deed.intent.frame.words[:1]):
        return changing.dry(deed, me)
    if verb in ("eat", "drink") and (meal := to or next(_at_hand(deed, "edible" if verb == "eat" else "liquid"), None)):
        deed.thing = meal
        return changing.eat(deed, meal) if verb == "eat" else changing.drink(deed, meal)
    if verb in ("wear", "put") and (cover := deed.tool or to) and cover.has("wears"):
        deed.thing, deed.place = cover, None
        return moving.wear(deed, cover)
    if verb == "hide" and to is None:
        to = deed.place = next((one for one in _at_hand(deed, "shelters") if one.size != "small"), None)
    if to and to.kind not in ("room", "exit", "self") and to.sort != "ground":
        if verb in ("enter", "hide", "put", "move"):
            return _get_to(deed, me, to)
        if deed.intent.relation in ("in", "through") and to.has("liquid"):
            deed.mark(me, "wet")
    if verb in rulings()["deeds"]["need_no_thing"] or deed.intent.frame.objects or to:
        return ""
    raise Interruption(reply(deed.say("what", verb=deed.intent.frame.said or verb), kind="clarify"))


def _get_down(deed: Deed, me: Item) -> str:
    was = spot_of(deed.scene, me.id)
    if was is None:
        if deed.intent.frame.places or "out" in deed.intent.frame.particles:
            raise Interruption(which_way(deed.scene))
        return deed.say("on_the_floor")
    place(deed.scene, me.id, None)
    deed.changed = True
    return deed.say("got_down", place=was.anchor_name)


def _get_to(deed: Deed, me: Item, to: Item) -> str:
    scene, intent = deed.scene, deed.intent
    usual = "in" if to.has("holds") and not to.has("bears") else "on"
    hiding = "in" if to.has("holds") else "under" if to.has("soft") or to.sort == "table" else "behind"
    relation = rulings()["deeds"]["relations"].get(intent.relation or "", hiding if deed.verb == "hide" else usual)
    if to.kind == "obstacle" and not to.cleared and relation in ("in", "on"):
        deed.refuse("in_the_way", it=to.name)
    if relation in ("in", "on") and ((to.has("hot") and "off" not in to.states) or "locked" in to.states):
        deed.refuse("locked" if "locked" in to.states else "too_hot", it=to.name)
    if relation == "in" and to.size == "small" and not (to.has("soft", "covers") or to.sort == "container"):
        return deed.say("too_small")
    roomy = to.has("holds", "shelters", "soft", "liquid", "covers", "bears", "opens")
    if relation == "in" and to.thing and not (to.thing.kind_of or roomy):
        deed.refuse("solid")
    if to.alive or catch_on(scene, to):
        return catch_line(scene, to)
    spot = Spot(scene.situation.room.id, relation, to.id, to.name, me.name)
    place(scene, me.id, spot)
    deed.changed = True
    if relation == "in":
        deed.reach_into(to)
        if any(one.has("liquid") for one in (to, *contents(scene, to.id, "in"))):
            deed.mark(me, "wet")
    retold = in_full(intent.frame) if intent.place or intent.thing else ""
    arrived = scene.say("antics.own", deed=retold) if retold else deed.say("got_to", where=at(scene, spot))
    being = "" if to.has("liquid", "anchored") else scene.say_first(f"handling.being_{relation}")
    return f"{arrived} {being}".strip()


def _at_hand(deed: Deed, trait: str) -> Iterator[Item]:
    return (item for item in scope(deed.scene) if item.has(trait) and not item.part_of and not item.implied)
