"""Smelling, listening, tasting and touching."""

import re

from storyrunner.puppy.gm.answering.cues import has_cue, word_list
from storyrunner.puppy.gm.answering.existence import catch_line
from storyrunner.puppy.gm.answering.looking import locate, topic_on
from storyrunner.puppy.gm.answering.mentions import room_sentence, sentences_of
from storyrunner.puppy.gm.answering.phrases import is_called, noun_phrase
from storyrunner.puppy.gm.answering.recalling import that_way
from storyrunner.puppy.gm.answering.response import Part, Response, refusal, reply, say_first
from storyrunner.puppy.gm.answering.subjects import Subject, characters, of_prop
from storyrunner.puppy.gm.answering.topics import room_topic
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.intents import Inquire, Referent
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.places import places_of
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import thing_named

_FROM_AFAR = ("smell", "listen")
_AIR = ("air", "smell", "sound")


def sense(scene: Scene, inquire: Inquire) -> Response:
    verb = inquire.verb
    if verb == "taste" and "muzzle" in scene.situation.held:
        return refusal(scene.say("senses.taste_muzzled"))
    subject = locate(scene, inquire)
    if isinstance(subject, Response):
        return subject
    if subject.kind == "room" or (subject.thing and subject.thing.id in _AIR):
        ask = room_topic(scene, inquire.words, verb, *(("sound", "noise") if verb == "listen" else ()))
        return reply(action=ask) if ask else reply(*surroundings(scene, verb))
    if subject.kind == "exit":
        return reply(*that_way(scene, subject.referent.id))
    if subject.kind == "self":
        smelly = verb == "smell" and "smelly" in scene.situation.held
        return reply(scene.say("examine.self_smelly" if smelly else f"senses.{verb}_self"))
    if verb == "listen" and subject.character in characters(scene) and subject.character and subject.character.says:
        return reply(scene.tell(subject.character.says))
    ask = topic_on(scene, subject, inquire.words)
    return reply(action=ask) if ask else reply(_sensed(scene, verb, _part(subject, inquire.words)))


def _part(subject: Subject, words: str) -> Subject:
    """The shoe, where the obstacle is a crowd of feet and goes by that word too."""
    phrase = noun_phrase(words)
    thing = thing_named(phrase, exact=True)
    unlike = subject.thing is None or subject.thing.size == "vast"
    if (
        subject.kind == "obstacle"
        and thing
        and unlike
        and not (subject.alive or is_called(singulars(phrase), subject.name))
    ):
        return of_prop(Referent("scenery", thing.id, f"the {phrase}"))
    return subject


def _first_impression(scene: Scene) -> str:
    """An opening sentence that only lists things, such as "Soot and warm brick", is what the nose gets."""
    opening = "".join(sentences_of(scene, scene.situation.room.text)[:1])
    words = singulars(re.split(r",| and ", opening)[0])
    return opening if 0 < len(words) <= 2 and word_list("filler").isdisjoint(words) else ""


def _sensed(scene: Scene, verb: str, subject: Subject) -> str:
    if verb not in _FROM_AFAR and (catch := catch_line(scene, subject)):
        return catch
    seen = subject.mention
    prose = (
        (seen.sentence,)
        if seen and (seen.telling or has_cue(seen.name, "prose", verb))
        else sentences_of(scene, subject.text)
    )
    authored = next((line for line in prose if has_cue(line, "prose", verb)), "")
    if authored and (not subject.alive or verb == "smell"):
        return f"{scene.say(f'senses.{verb}_closely', it=subject.name)} {authored}"
    if subject.thing and subject.thing.size == "vast" and subject.sort != "water" and verb not in _FROM_AFAR:
        return scene.say("senses.too_vast", it=subject.name)
    keys = (f"senses.{verb}_{key}" for key in (subject.sort, subject.material, "other"))
    if not (subject.sort or subject.material) and subject.text:
        return " ".join([scene.say(f"senses.{verb}_closely", it=subject.name), *prose])
    name = definite(subject.character.name) if subject.character else subject.name
    if subject.kind == "thing" and prose and verb == "smell" and subject.sort != "food":
        return " ".join([scene.say("senses.smell_closely", it=name), *prose])
    return f"{authored if verb in _FROM_AFAR else ''} {say_first(scene, *keys, it=name)}".lstrip()


def surroundings(scene: Scene, verb: str) -> list[Part]:
    """The author's own word for how the room smells or sounds, else the GM's for that kind of place."""
    if verb not in _FROM_AFAR:
        return [scene.say(f"senses.{verb}_room")]
    stock = (f"surroundings.{verb}_{place}" for place in places_of(scene.situation.room))
    authored = (_first_impression(scene) if verb == "smell" else "") or room_sentence(scene, verb)
    parts: list[Part] = [authored, scene.say(f"surroundings.{verb}_more") if authored else say_first(scene, *stock)]
    for who in characters(scene)[:2]:
        parts.append(scene.say(f"surroundings.{verb}_{who.kind}", it=definite(who.name)))
    return parts
