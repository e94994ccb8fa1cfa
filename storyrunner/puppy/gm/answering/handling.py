"""Taking, dropping and getting into things, mostly those that the story does not list."""

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.answering import bearings
from storyrunner.puppy.gm.answering.existence import catch_line
from storyrunner.puppy.gm.answering.looking import locate
from storyrunner.puppy.gm.answering.phrases import is_called, noun_phrase
from storyrunner.puppy.gm.answering.response import Response, refusal, reply, say_first
from storyrunner.puppy.gm.answering.subjects import Subject, find, is_carried, is_cleared, of_referent
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Drop, Go, Take
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.story.model import Entity, Exit, Obstacle, mentioned


def take(scene: Scene, inquire: Inquire) -> Response:
    subject = locate(scene, inquire)
    if isinstance(subject, Response):
        return subject
    if subject.kind in ("room", "self", "exit"):
        return reply(scene.say("handling.take_what"), kind="clarify")
    if is_carried(scene, subject):
        return refusal(scene.say("exists.with_you", it=subject.name))
    if held_up := _held_up(scene):
        return held_up
    if subject.kind in ("thing", "puppy") and not hindrance(scene.situation, Take(subject.referent.id)):
        return reply(kind="result", action=Take(subject.referent.id))
    if reason := _why_not(scene, subject):
        return refusal(reason)
    props.gain(scene, subject.referent)
    return reply(scene.say("handling.taken", it=subject.name), kind="result", moved=True)


def _why_not(scene: Scene, subject: Subject) -> str:
    thing, it = subject.thing, subject.name
    owner = subject.mention.owner if subject.mention else None
    if subject.alive:
        return scene.say("handling.alive", it=it)
    if subject.kind in ("thing", "obstacle"):
        return scene.say("handling.stays", it=it)
    if catch := catch_line(scene, subject):
        return f"{catch} {scene.say('handling.needs_a_plan')}"
    if subject.kind == "prop" and props.is_gained(scene, subject.referent) and (thing is None or thing.portable):
        return ""
    if thing is None:
        return "" if subject.kind == "prop" else scene.say("handling.stays", it=it)
    if not thing.portable or thing.sort == "chemical":
        return say_first(scene, f"handling.take_{thing.sort}", f"handling.take_{thing.size}", it=it)
    if isinstance(owner, Entity) and owner.kind != "thing":
        return scene.say("handling.owned", it=it, who=definite(owner.name))
    if isinstance(owner, Obstacle | Entity) or thing.decisive:
        return f"{scene.say('handling.not_loose', it=it)} {scene.say('handling.needs_a_plan')}"
    if "muzzle" in scene.situation.held:
        return scene.say("handling.muzzled", it=it)
    return scene.say("handling.fragile", it=it) if thing.fragile else ""


def drop(scene: Scene, inquire: Inquire) -> Response:
    subject = of_referent(scene, inquire.target) if inquire.target else find(scene, inquire.words)
    if subject is None or not is_carried(scene, subject):
        return refusal(
            scene.say("talk.not_held", it=subject.name) if subject and subject.thing else scene.say("talk.no_item")
        )
    if held_up := _held_up(scene):
        return held_up
    if subject.kind != "prop":
        return reply(kind="result", action=Drop(subject.referent.id))
    props.put_down(scene, subject.referent)
    return reply(scene.say("handling.dropped", it=subject.name), kind="result", moved=True)


def enter(scene: Scene, inquire: Inquire) -> Response:
    if held_up := _held_up(scene):
        return held_up
    if way := _way_in(scene, inquire):
        if hindrance(scene.situation, Go(way.word)):
            return refusal(*bearings.one_exit(scene, way.word))
        return reply(kind="scene", action=Go(way.word))
    subject = locate(scene, inquire)
    if isinstance(subject, Response):
        return subject
    words = listing(scene.situation.room.exits, "or")
    ways = scene.say("handling.ways", words=words) if words else ""
    if subject.kind in ("room", "self", "exit"):
        return refusal(scene.say("handling.enter_room"), ways)
    if subject.kind == "obstacle" and not is_cleared(scene, subject):
        return refusal(scene.tell(subject.text), scene.say("handling.needs_a_plan"))
    if catch := catch_line(scene, subject):
        return refusal(catch, ways)
    if inside := say_first(scene, f"handling.enter_{subject.sort}", it=subject.name):
        return reply(inside)
    leads_on = subject.thing is None or subject.thing.way or subject.thing.size == "vast"
    return refusal(scene.say("handling.enter_way" if leads_on else "handling.enter_solid", it=subject.name), ways)


def _way_in(scene: Scene, inquire: Inquire) -> Exit | None:
    """The exit by that word, or to a room of that name, or behind that obstacle once it is cleared."""
    here = scene.situation
    said = singulars(noun_phrase(inquire.words or (inquire.target.name if inquire.target else "")))
    subject = of_referent(scene, inquire.target) if inquire.target else find(scene, inquire.words)
    passed = subject.referent.id if subject and is_cleared(scene, subject) else None
    for way in here.room.exits.values():
        beyond = scene.story.rooms.get(way.to)
        if said and (singulars(way.word) == said or (beyond and is_called(said, beyond.name))):
            return way
        if any(need.id == passed and not need.negated for need in mentioned(way.needs)):
            return way
    return None


def _held_up(scene: Scene) -> Response | None:
    trouble = scene.situation.complication
    return refusal(scene.say("bearings.held_up", it=definite(trouble.name))) if trouble else None
