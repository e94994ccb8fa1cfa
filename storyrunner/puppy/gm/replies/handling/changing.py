"""Deeds that change the state of a thing, or use it up."""

from storyrunner.puppy.gm.cues import cues, rulings
from storyrunner.puppy.gm.grammar import listing
from storyrunner.puppy.gm.replies.handling.deed import Deed
from storyrunner.puppy.gm.replies.response import Interruption, refusal
from storyrunner.puppy.gm.world.describing import at, put_there
from storyrunner.puppy.gm.world.props import conjure
from storyrunner.puppy.gm.world.scope import Item, by_id, contents, scope
from storyrunner.puppy.gm.world.state import SELF


def _already(deed: Deed, it: Item, state: str) -> str:
    return deed.say("already", it=it.name, state=deed.scene.say(f"world.is_{state}"))


def set_state(deed: Deed, it: Item) -> str:
    """Opening, closing and switching."""
    scene, rule = deed.scene, rulings()["deeds"]["states"][deed.verb]
    state = rule["state"]
    if it.relation == "of" and (whole := by_id(scene, it.holder)) and whole.has(rule["trait"]):
        it = deed.thing = whole  # its lid, or its door
    if deed.place and deed.intent.relation == "in" and not it.has(rule["trait"]):
        deed.check_movable(it)  # shut it in the cupboard
        told = deed.say("put_to", where=at(scene, deed.send(it)))
        return f"{told} {deed.become(deed.place, state) if deed.place.has('opens') else ''}".strip()
    # Of some things the GM knows too little to contradict the player.
    guessed = it.thing is None or bool(it.thing.kind_of) or (it.sort == "object" and it.size != "small")
    if it.has("switches") and not it.has("opens") and "or" in rule:
        state = rule["or"]
    elif not it.has(rule["trait"]) and not (guessed or it.obstacle):
        deed.refuse("alive_handled" if it.alive else f"cannot_be_{rule['trait']}")
    if it.cleared and state == "open":
        return _already(deed, it, state)
    deed.check_free(it)
    if state in it.states:
        louder = state == "on" and "up" in deed.intent.frame.particles
        return deed.say("turned_up") if louder else _already(deed, it, state)
    leads_out = it.thing and it.thing.way and not it.part_of and it.kind == "prop"
    if state == "open" and ("locked" in it.states or leads_out):
        deed.refuse("locked")
    if "broken" in it.states:
        deed.refuse("broken")
    told, inside = deed.become(it, state), contents(scene, it.id, "in")
    if state == "open" and it.has("holds"):
        told += " " + deed.say("inside" if inside else "nothing_inside", things=listing(one.name for one in inside))
    return told


def topple(deed: Deed, it: Item) -> str:
    if "toppled" in it.states:
        return _already(deed, it, "toppled")
    deed.check_movable(it)
    frame, limp = deed.intent.frame, it.has("soft", "long") and not it.has("bears", "holds", "spans")
    if limp or "off" in (*frame.particles, *(place.relation for place in frame.places)):
        deed.settle(it)
        return " ".join(filter(None, (deed.say("fallen"), crash(deed, it) if it.fragile else _spill(deed, it))))
    if (deed.place and deed.place.id != SELF) or it.carried:
        deed.send(it)
    return " ".join(filter(None, (deed.become(it, "toppled"), _spill(deed, it))))


def _spill(deed: Deed, holder: Item) -> str:
    inside, onto = contents(deed.scene, holder.id, "in", "on"), deed.place
    for one in inside:
        deed.settle(one, *(("on", onto) if onto and one.has("liquid") else ()))
    if inside or holder.has("spills"):
        deed.mark(holder, "empty")
    if onto and any(one.has("liquid") for one in inside):
        deed.mark(onto, "wet")
    things = listing(one.name for one in inside if one.id != SELF)
    return deed.say("spilt_on" if onto and onto.id != SELF else "spilt", things=things) if things else ""


def pour(deed: Deed, it: Item) -> str:
    to = deed.place
    if (deed.tool or not (to or it.has("holds"))) and not it.has("liquid", "spills", "slippery"):
        return wet(deed, it)  # "oil the bolt": something is poured on it
    if it.has("anchored") and not (it.has("liquid", "spills") or it.sort == "basin"):
        return ""
    holder = by_id(deed.scene, it.holder) if it.relation == "in" else it
    if holder and "empty" in holder.states:
        raise Interruption(refusal(_already(deed, holder, "empty")))
    if to and to.id == (holder or it).id:
        to = deed.place = None
    spilt = ""
    if (holder and holder is not it) or not it.has("anchored"):
        deed.check_free(holder or it)
        spilt = _spill(deed, holder or it)
        if not (it.has("holds") and not it.has("liquid")) and it.kind != "thing":
            deed.settle(it, *(("on", to) if to and to.id != SELF else ()))
    if to and (it.has("liquid", "spills") or it.sort == "basin"):
        deed.mark(to, "wet")
    deed.changed = True
    if spilt and it.has("holds") and not it.has("liquid") and not (to and to.id == SELF):
        return f"{deed.say('tipped')} {spilt}"
    return deed.say("poured" if to is None else "poured_self" if to.id == SELF else "poured_on")


def _water(deed: Deed) -> Item | None:
    """What the line names to wet or fill with, or else what is at hand."""
    at_hand = (one for one in scope(deed.scene) if one.has("liquid") or one.sort == "basin")
    return deed.tool or deed.place or next(at_hand, None) or conjure(deed.scene, rulings()["deeds"]["wets"])


def fill(deed: Deed, it: Item) -> str:
    deed.check_free(it)
    if not it.has("holds"):
        deed.refuse("holds_nothing")
    source = _water(deed) or deed.refuse("nothing_to_fill")
    if source.size == "small" and not source.has("liquid", "spills"):
        return deed.say("put_to", it=source.name, where=at(deed.scene, deed.settle(source, "in", it)))
    deed.mark(it, "full")
    return deed.say("filled_with" if source.has("liquid") or deed.tool else "filled_from", place=source.name)


def wet(deed: Deed, it: Item) -> str:
    if it.has("liquid") or (it.has("spills") and deed.place and not deed.place.has("liquid", "spills")):
        return pour(deed, it)
    source = _water(deed)
    if "slick" in cues("purposes", deed.intent.frame.words):
        return deed.become(it, "greased")
    deed.mark(it, "wet")
    return deed.say("wetted_with" if source else "wetted", place=source.name if source else "")


def dry(deed: Deed, it: Item) -> str:
    if "wet" in it.states:
        deed.mark(it, "dry")
    return ""


def unearth(deed: Deed, it: Item) -> str:
    if put_there(deed.scene, it) and it.size == "small" and not it.carried:
        deed.settle(it, "held", by_id(deed.scene, SELF))
        return deed.say("unearthed")
    if it.sort != "plant" or it.kind == "obstacle":
        return ""
    deed.check_free(it)
    return deed.become(it, "dug")


def _check_jaws(deed: Deed) -> None:
    if "muzzle" in deed.scene.situation.held and not deed.friend:
        raise Interruption(refusal(deed.scene.say(f"antics.{'chew' if deed.verb == 'chew' else 'eat'}_muzzle")))


def eat(deed: Deed, it: Item) -> str:
    scene = deed.scene
    _check_jaws(deed)
    it = deed.thing = next((one for one in contents(scene, it.id, "in", "on") if one.has("edible")), it)
    if it.has("toxic"):
        deed.refuse("toxic")
    if not it.has("edible") and not (it.sort in ("", "object") and "food" in cues("prose", it.text)):
        return drink(deed, it) if it.has("liquid") else deed.say("alive_handled" if it.alive else "inedible")
    deed.check_free(it)
    if it.has("anchored"):
        return scene.say("antics.eat_a_little", it=it.name)
    if not deed.use_up(it, "fed" if deed.friend else "eaten", deed.friend):
        return scene.say("antics.eat_later", it=it.name)
    return deed.say("eaten_by_friend") if deed.friend else scene.say("antics.eaten", it=it.name)


def drink(deed: Deed, it: Item) -> str:
    inside = next((one for one in contents(deed.scene, it.id, "in") if one.has("liquid")), None)
    if (inside or it).has("toxic"):
        deed.refuse("toxic")
    if it.sort == "basin" and "off" in it.states:
        return deed.scene.say("antics.drink_basin", it=it.name)
    if "empty" in it.states or not (inside or "full" in it.states or it.has("liquid", "spills") or it.sort == "basin"):
        return deed.say("nothing_to_drink")
    holder = it if inside else by_id(deed.scene, it.holder) if it.relation == "in" else None
    if holder and holder.size == "small" and "wholly" in cues("deeds", deed.intent.frame.words):
        deed.use_up(inside or it, "drunk")
        deed.mark(holder, "empty")
        return deed.say("drained", it=holder.name)
    return deed.say("drunk" if it.has("liquid") else "drunk_from")


def chew(deed: Deed, it: Item) -> str:
    _check_jaws(deed)
    if it.alive or it.sort == "body":
        return ""
    if it.has("toxic"):
        deed.refuse("toxic")
    return deed.become(it, "chewed") if it.material in rulings()["deeds"]["chewable"] else deed.say("too_hard")


def shatter(deed: Deed, it: Item) -> str:
    table = rulings()["deeds"]
    deed.check_free(it)
    if "broken" in it.states:
        return _already(deed, it, "broken")
    weak = it.material in table["breakable"] or it.fragile or it.has("switches")
    if it.has("anchored", "heavy") or not (
        weak or (it.size == "small" and not {it.material, it.thing and it.thing.material}.isdisjoint(table["chewable"]))
    ):
        return deed.say("too_hard")
    if it.id in deed.scene.story.entities:
        return deed.say("now_broken" if deed.use_up(it, "broken") else "too_useful")
    return crash(deed, it)


def crash(deed: Deed, it: Item) -> str:
    if "on" in it.states:
        deed.mark(it, "off")
    return " ".join(filter(None, (deed.become(it, "broken"), _spill(deed, it))))
