"""What a puppy does for its own sake, and how those who are there take it."""

import re

from storyrunner.puppy.gm.cues import cues, gist, rulings
from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.narration.room import way_name
from storyrunner.puppy.gm.nouns import look_up
from storyrunner.puppy.gm.replies.response import Interruption, Response, reply
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.words import words
from storyrunner.puppy.gm.world.scope import Item, scope
from storyrunner.puppy.rules.actions import Wait
from storyrunner.puppy.rules.legality import hindrance

_SEEN_ONE_IN = 3
_PROPER = re.compile(r"[A-Z]\w+(?: [A-Z]\w+)*")


def antic(scene: Scene, frame: Frame, at: Item | None, *, briefly: bool, prepared: bool) -> str:
    """The GM has lines of its own for the plain ones. Any other is told back in the player's words."""
    briefly |= prepared
    if _sets_out(frame, at) and not prepared:
        raise Interruption(which_way(scene))
    trick, table = next(iter(cues("antics", frame.words)), ""), rulings()["deeds"]
    hampered = [f"antics.{trick}_{held.id}" for held in reversed(scene.state.dog.conditions)]
    plain = len(gist(frame.words)) <= table["words_of_a_plain_antic"] and not (at or prepared)
    if stock := scene.say_first(*hampered, f"antics.{trick}" if plain and not (frame.places or frame.tool) else ""):
        return f"{stock} {'' if briefly else _onlooker(scene, trick)}".strip()
    if not frame.retold:
        return scene.say("antics.other")
    retold, kinds = in_full(frame), cues("efforts", frame.words)
    if not (trick or kinds or prepared or _is_a_deed(frame)):
        raise Interruption(reply(scene.say("antics.unclear"), kind="unknown")._replace(idle=True))
    # It would change something that the GM has no way to change, so it must not be told as done.
    beyond = frame.verb in table["efforts"] and not trick and not (at and at.size == "small") and any(frame.nouns)
    if (kinds or beyond) and not prepared:
        return scene.say_first(*(f"antics.tried_{kind}" for kind in kinds), "antics.tried", deed=retold)
    told = scene.say("antics.own", deed=retold)
    return told if briefly else f"{told} {_outcome(scene, frame, trick, at)}"


def _sets_out(frame: Frame, at: Item | None) -> bool:
    """Whether it is a journey that was not read as one. The puppy must not be told that it has gone."""
    afar = at is None or "compass" in cues("prose", at.text if at.kind == "scenery" else "")
    bound = frame.usual == "go" or any(place.relation == "to" for place in frame.places)
    walks = frame.usual == "go" or frame.verb in rulings()["deeds"]["walks"]
    return (walks and bound and afar) or not {"going", "trail"}.isdisjoint(cues("efforts", frame.words))


def _is_a_deed(frame: Frame) -> bool:
    """Whether a clause could follow "You" at all."""
    first = next((word for word in words(frame.retold) if not word.is_a("@adverb")), None)
    verb = first and ("v" in look_up(first).parts[:2] or (frame.verb and first in frame.said.split()))
    return bool(first and verb and (frame.verb or gist(first) or frame.objects))


def which_way(scene: Scene) -> Response:
    here = scene.situation
    ways = [way_name(scene, way) for way in here.room.exits.values() if here.meets(way.needs)]
    if here.complication or not ways:
        barring = listing(definite(one.name) for one in here.obstacles)
        return reply(scene.say("bearings.held_up", it=barring) if barring else scene.say("bearings.no_exits"))
    return reply(scene.say("antics.which_way", ways=listing(ways, "or")))


def _outcome(scene: Scene, frame: Frame, trick: str, at: Item | None) -> str:
    """The closest line that there is: for that deed, for that sort of thing, or from whoever is watching."""
    if at is None or not (at.alive or trick or frame.objects):
        return scene.say_first(f"antics.after_{trick}") or _onlooker(scene, trick) or scene.say("antics.after_alone")
    contact = next(iter(cues("contact", frame.words[:1] if frame.objects or at.alive else "")), "")
    if at.alive:
        keys = [f"after_{kind}_{at.nature}" for kind in (trick, contact)] + [f"after_{at.nature}"]
        return scene.say_first(*(f"antics.{key}" for key in keys), it=at.name)
    traits = ["noisy"] * at.has("noisy") + ["liquid"] * at.has("liquid") + [at.sort, at.material]
    keys = [f"antics.after_{kind}_{trait}" for kind in (trick, contact) for trait in traits]
    keys += [f"senses.taste_{trait}" for trait in traits if trick == "lick"]
    keys += [f"antics.after_{trick}", f"antics.after_{contact}"]
    matter = "obstacle" if at.kind == "obstacle" and not at.cleared else "thing"
    closest = scene.say_first(*keys, it=at.name) or _onlooker(scene, trick)
    return closest or scene.say(f"antics.after_{matter}", it=at.name)


def in_full(frame: Frame) -> str:
    """The deed as retold, with the names of things that the player put tersely: "lick ball" is told with its "the"."""
    told = frame.retold
    for noun in frame.nouns:
        if not (noun.item and noun.words) or noun.marker or noun.owner or noun.item.kind in ("self", "exit"):
            continue
        proper = next((name for name in _PROPER.findall(noun.item.name) if noun.text.lower() in name.lower()), "")
        typed = proper if proper and proper.lower() in told.lower() else noun.text
        full = noun.item.name if noun.item.kind in ("puppy", "devil") else proper or definite(noun.text.lower())
        told = re.sub(rf"(?i)(?<!the )\b{re.escape(typed)}\b", full.replace("\\", ""), told, count=1)
    return told


def _onlooker(scene: Scene, trick: str) -> str:
    if trouble := scene.situation.complication:
        return scene.say("antics.in_trouble", it=definite(trouble.name))
    watchers = [item for item in scope(scene) if item.kind in ("puppy", "devil")]
    turn, loud = scene.passing.tally("antics"), trick in rulings()["deeds"]["loud"]
    watchers = [one for one in watchers if trick or one.kind == "puppy"]
    if not watchers or (turn % _SEEN_ONE_IN != 1 and not loud):
        return ""
    who = watchers[turn // _SEEN_ONE_IN % len(watchers)]
    return scene.say_first(f"antics.{who.kind}_{trick}", f"antics.{who.kind}_{'loud' if loud else 'seen'}", it=who.name)


def wait(scene: Scene) -> Response:
    here = scene.situation
    if not hindrance(here, Wait()):
        return reply(then=Wait())
    if here.complication:
        return reply(scene.say("antics.wait_in_trouble", it=definite(here.complication.name)))
    standing = [scene.say("antics.wait_obstacle", it=definite(obstacle.name)) for obstacle in here.obstacles[:1]]
    return reply(scene.say("antics.wait"), *standing)
