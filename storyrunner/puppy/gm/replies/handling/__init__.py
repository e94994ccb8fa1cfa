"""Deeds aimed at no obstacle: what each is taken to be, which function carries it out, and what it prepares."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from storyrunner.puppy.gm.cues import cues, rulings
from storyrunner.puppy.gm.frames import Noun
from storyrunner.puppy.gm.improvise.preparation import prepare
from storyrunner.puppy.gm.improvise.ruling import has_feelings
from storyrunner.puppy.gm.intents import Handle, Handling, Improvise
from storyrunner.puppy.gm.replies.antics import antic, in_full
from storyrunner.puppy.gm.replies.finding import known, obstacle_meant
from storyrunner.puppy.gm.replies.handling import changing, moving, perching
from storyrunner.puppy.gm.replies.handling.deed import Deed
from storyrunner.puppy.gm.replies.response import Interruption, Response, reply, result
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import classes
from storyrunner.puppy.gm.world.describing import owner_of
from storyrunner.puppy.gm.world.scope import Item, by_id, standing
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
    if idea := _at_the_obstacle(scene, intent) or (scene.situation.complication and _as_a_trick(scene, intent)):
        return reply(then=idea)
    try:
        return _told(Deed(scene, intent, friend), briefly)
    except Interruption as stopped:
        trick = _as_a_trick(scene, intent) if stopped.response.kind == "refused" and not friend else None
        too_much = trick and (it := intent.thing and known(scene, intent.thing)) and it.here
        return reply(then=trick) if too_much else stopped.response


def _told(deed: Deed, briefly: bool) -> Response:
    scene, frame = deed.scene, deed.intent.frame
    if briefly and deed.verb == "take" and deed.thing and deed.thing.carried and deed.thing.relation != "worn":
        return reply()  # "pick it up and hold it tight"
    told = _carry_out(deed)
    if frame.retold and not deed.friend and (deed.changed or cues("antics", frame.words)):
        note_deed(scene, scene.say("world.did", deed=in_full(frame)))
    fresh = by_id(scene, deed.thing.id) if deed.thing else None
    helps = prepare(scene, deed.intent, fresh or deed.thing, deed.place, deed.tool)
    about = [item for item in (deed.thing, deed.place, deed.tool) if item]
    aimed_at = next((one for one in about if one.kind != "self"), None)
    if aimed_at and aimed_at.sort == "body":
        aimed_at = owner_of(scene, aimed_at) or aimed_at
    told = told or antic(scene, frame, aimed_at, briefly=briefly, prepared=bool(helps))
    return result(told, helps, quiet=deed.quiet, about=about) if deed.changed or helps else reply(told, about=about)


def _at_the_obstacle(scene: Scene, intent: Handle) -> Improvise | None:
    """ "Tongue the peg out" is no antic, whatever its verb, and a door's own catch is never conjured to be opened."""
    frame = intent.frame
    it = obstacle_meant(scene, intent.thing) if intent.thing and not intent.aims else None
    shifts = intent.verb == "antic" and (
        {"out", "off"}.intersection(frame.particles) or (frame.tool and frame.tool.item)
    )
    undoes = intent.verb in ("open", "untie") and intent.thing and "fastens" in classes(intent.thing.head)
    if not (it and (shifts or undoes)):
        return None
    return Improvise("fiddle", ("sleight",), it.referent, words=in_full(frame), frames=(frame,))


def _as_a_trick(scene: Scene, intent: Handle) -> Improvise | None:
    """A decoy that cannot simply be made, because it is heavy or there is trouble, is a plan with a roll."""
    frames = (intent.frame, *intent.aims)
    meant = "decoy" in cues("purposes", [word for frame in frames for word in frame.words])
    watching = (one for one in standing(scene) if has_feelings(scene, one))
    if not meant or (it := next(watching, None)) is None:
        return None
    using = tuple(noun.item.referent for noun in intent.frame.objects if noun.item and noun.item.here)
    return Improvise("trick", ("sleight",), it.referent, using=using, words=in_full(intent.frame), frames=frames)


def _carry_out(deed: Deed) -> str:
    it = deed.thing
    if it and deed.verb in ("enter", "leave"):
        deed.thing, deed.place, it = None, it, None
    if it is None or it.id == SELF:
        return perching.by_itself(deed)
    if it.kind == "self" and deed.verb in ("show", "antic"):
        return ""
    if it.kind == "self":
        deed.refuse("burden", it=deed.scene.say(f"hints.burden_{it.id}"))
    if deed.verb == "use" and it.has("switches", "wears", "opens") and not deed.place:
        flip: Handling = "switch_off" if "on" in it.states else "switch_on"
        deed.intent = replace(deed.intent, verb=flip if it.has("switches") else "open" if it.has("opens") else "wear")
    if deed.verb == "use":
        return deed.say("use_how")
    return _VERBS[deed.verb](deed, it) if deed.verb in _VERBS and it.kind not in ("room", "exit") else ""


def as_meant(deed: Handle) -> Handle:
    """By `taken_as` in rulings.yaml. Where a thing goes may also be told late in the line, or in what it is for."""
    table = rulings()["deeds"]
    deed = next(filter(None, (_taken_as(deed, rule) for rule in table["taken_as"] if deed.verb in rule["read"])), deed)
    if deed.verb not in table["go_somewhere"] or (deed.place and deed.relation not in ("from", "off")):
        return deed
    aimed = (place for frame in deed.aims if deed.verb == "move" for place in frame.places if place.noun.item)
    onward = next(
        (one for one in (*deed.frame.places, *aimed) if one.relation not in ("from", "off", "of", "for")), None
    )
    return replace(deed, relation=onward.relation, place=onward.noun) if onward else replace(deed, place=None)


def _taken_as(deed: Handle, rule: Mapping[str, Any]) -> Handle | None:
    frame = deed.frame
    relation = deed.relation or next((place.relation for place in frame.places), None)
    said = {
        frame.usual,
        relation,
        *frame.particles,
        *cues("deeds", frame.words),
        *(noun.marker for noun in frame.objects),
    }
    said.update([] if frame.objects else ["objectless"], ["trick"] if cues("antics", frame.words[:1]) else [])
    if not all(said.intersection(need.split("|")) for need in rule.get("if", ())) or said.intersection(
        rule.get("unless", ())
    ):
        return None
    nouns = [one for noun in frame.nouns for one in (noun, noun.owner) if one]
    roles = {"thing": deed.thing, "place": deed.place, "tool": frame.tool, "none": None}
    found: dict[str, Any] = {}
    for role in filter(rule.__contains__, ("thing", "place")):
        source, _, wanted = rule[role].partition(" ")
        fitting = (one for one in ([roles[source]] if source in roles else nouns) if one and _is(one, wanted))
        if (noun := next(fitting, None)) is None and source != "none":
            return None
        found[role] = noun
    return replace(deed, verb=rule["as"], relation=rule.get("relation", relation), **found)


def _is(noun: Noun, wanted: str) -> bool:
    if not wanted or (it := noun.item) is None or it.kind == "self" or (it.obstacle and not it.alive):
        return not wanted
    loose = bool(it.thing and it.thing.movable)
    sorts = ("alive",) if it.alive else ("free", it.size, "loose" * loose, "carried" * it.carried)
    return wanted in sorts or (it.has(wanted) and not it.alive)
