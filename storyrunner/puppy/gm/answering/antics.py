"""What a puppy does for its own sake, and how those present take it."""

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.answering.cues import first_cue
from storyrunner.puppy.gm.answering.existence import catch_line
from storyrunner.puppy.gm.answering.looking import locate
from storyrunner.puppy.gm.answering.response import Response, reply, say_first
from storyrunner.puppy.gm.answering.senses import sense
from storyrunner.puppy.gm.answering.subjects import Subject, characters, find, of_referent
from storyrunner.puppy.gm.answering.topics import room_topic
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import things_in

_WITH_THE_MOUTH = ("eat", "drink", "lick", "chew")
_MEALS = {"eat": "food", "drink": "water"}
_LOUD = ("bark", "howl", "growl", "whine", "sing")


def antic(scene: Scene, inquire: Inquire) -> Response:
    deed = _deed(scene, inquire)
    subject = of_referent(scene, inquire.target) if inquire.target else None
    if deed in _MEALS and subject and subject.sort != _MEALS[deed] and not _is_named(subject, inquire.line):
        subject = None
    if deed in _MEALS and not _hindered(scene, deed) and (meal := _meal(scene, deed, inquire.line, subject)):
        return meal
    if subject is None:
        named = (find(scene, thing.noun) for thing in things_in(inquire.line) if thing.sort != "body")
        subject = next((one for one in named if one and not one.text), None)
    if subject and subject.kind in ("room", "self", "exit"):
        subject = None
    hindered = _hindered(scene, deed)
    if subject and not hindered and deed in _WITH_THE_MOUTH:
        return _mouthed(scene, deed, subject)
    aimed = say_first(scene, f"antics.{deed}_at", it=subject.name) if subject and not hindered else ""
    return reply(hindered or aimed or scene.say(f"antics.{deed}"), _reaction(scene, deed, subject, bool(hindered)))


def wait(scene: Scene, inquire: Inquire) -> Response:
    here = scene.situation
    if here.complication:
        return reply(scene.say("antics.wait_in_trouble", it=definite(here.complication.name)))
    standing = scene.say("antics.wait_obstacle", it=definite(here.obstacles[0].name)) if here.obstacles else ""
    return reply(scene.say("antics.wait"), standing)


def _deed(scene: Scene, inquire: Inquire) -> str:
    """A trick that the line spells out, else the antic that it was understood as."""
    for deed in (first_cue(inquire.line, "tricks"), inquire.words, first_cue(inquire.words or inquire.line, "antics")):
        if deed and deed.isalpha() and scene.can_say(f"antics.{deed}"):
            return deed
    return "other"


def _hindered(scene: Scene, deed: str) -> str:
    return say_first(scene, *(f"antics.{deed}_{held.id}" for held in reversed(scene.state.dog.conditions)))


def _is_named(subject: Subject, line: str) -> bool:
    """Outright, or as "it". Food is like many things that are not to be eaten in its place."""
    names = {"it", "that", *singulars(subject.referent.name)[-1:]}
    return subject.thing in things_in(line) or not names.isdisjoint(singulars(line))


def _meal(scene: Scene, deed: str, line: str, subject: Subject | None) -> Response | None:
    """Eating or drinking, unless the line names something here that is no meal."""
    sort = _MEALS[deed]
    wanted = [thing.noun for thing in things_in(line) if thing.sort == sort]
    if subject and (subject.sort == sort or not wanted) and subject.kind not in ("scenery", "room"):
        return None
    if ask := room_topic(scene, line, *wanted) or (None if things_in(line) and not wanted else room_topic(scene, sort)):
        return reply(action=ask)
    if wanted and not (subject and subject.sort == sort):
        found = locate(scene, Inquire("taste", words=wanted[0]))
        return found if isinstance(found, Response) else _mouthed(scene, deed, found)
    return None


def _mouthed(scene: Scene, deed: str, subject: Subject) -> Response:
    if deed == "eat" and subject.sort == "food" and not catch_line(scene, subject):
        if subject.kind == "scenery":
            return reply(scene.say("antics.eat_a_little", it=subject.name))
        if subject.kind != "prop":
            return reply(scene.say("antics.eat_later", it=subject.name))
        props.lift_catch(scene, subject.referent)
        props.use_up(scene, subject.referent)
        return reply(scene.say("antics.eaten", it=subject.name), kind="result", moved=True)
    if deed == "drink" and any(thing.sort == "water" for thing in things_in(subject.name)):
        return reply(scene.say("senses.taste_water", it=subject.name))
    if deed == "drink" and subject.sort == "basin":
        return reply(scene.say("antics.drink_basin", it=subject.name))
    if deed == "chew" and subject.thing and subject.thing.movable and subject.sort != "chemical":
        return reply(catch_line(scene, subject) or scene.say("antics.chew_at", it=subject.name))
    return sense(scene, Inquire("taste", subject.referent))


def _reaction(scene: Scene, deed: str, subject: Subject | None, hindered: bool) -> str:
    """No reaction changes anything, so none may wake a sleeper or shift a guard."""
    if trouble := scene.situation.complication:
        return scene.say("antics.in_trouble", it=definite(trouble.name))
    everyone = characters(scene)
    who = subject.character if subject and subject.character else None
    if who is None and everyone:
        turn = scene.passing.tally("antics")
        who = everyone[turn % len(everyone)] if deed in _LOUD or turn % 3 != 2 else None
    if who is None:
        return ""
    manner = "sorry" if hindered else "loud" if deed in _LOUD else "seen"
    keys = [] if hindered else [f"antics.{who.kind}_{deed}"]
    return say_first(scene, *keys, f"antics.{who.kind}_{manner}", f"antics.{who.kind}_seen", it=definite(who.name))
