"""Is there a chair? Where is it?"""

import re

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.answering import bearings
from storyrunner.puppy.gm.answering.cues import first_cue, has_cue
from storyrunner.puppy.gm.answering.deciding import chance_there, decide, denial
from storyrunner.puppy.gm.answering.mentions import mention, prose_here, sentences_of
from storyrunner.puppy.gm.answering.phrases import alternatives, noun_phrase
from storyrunner.puppy.gm.answering.recalling import from_a_friend, someone_absent, that_way, way_named, which_way
from storyrunner.puppy.gm.answering.response import Part, Response, reply, say_first
from storyrunner.puppy.gm.answering.subjects import (
    Subject,
    characters,
    devil_here,
    find,
    in_view,
    is_carried,
    is_cleared,
    of_prop,
    of_referent,
)
from storyrunner.puppy.gm.answering.topics import room_topic
from storyrunner.puppy.gm.grammar import capitalised, definite, is_plural, listing
from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.nouns import head
from storyrunner.puppy.gm.places import places_of
from storyrunner.puppy.gm.props import Prop
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import Thing, all_things, general_words, plausibility, thing_named, things_in


def exists(scene: Scene, inquire: Inquire) -> Response:
    words = inquire.words or (inquire.target.name if inquire.target else inquire.line)
    if more := re.search(rf"\b{re.escape(words)},? (?:or|and) .*", inquire.line, re.IGNORECASE):
        words = more[0]
    elif not noun_phrase(words) and not inquire.target:
        words = inquire.line
    if ask := room_topic(scene, words, *alternatives(words), inquire.line):
        return reply(action=ask)
    line = inquire.line or words
    phrases = [phrase for phrase in alternatives(words) if not first_cue(phrase, "asks")]
    if has_cue(line, "asks", "way_out") and not any(map(thing_named, phrases)):
        return bearings.exits(scene, inquire)
    if has_cue(words if things_in(words) else line, "asks", "anyone"):
        return reply(company(scene))
    vague = has_cue(line, "asks", "anything") and not any(thing_named(one) or find(scene, one) for one in phrases)
    if not inquire.target and (vague or not phrases):
        return reply(*_something(scene, line))
    if len(phrases) < 2 and inquire.target and (subject := of_referent(scene, inquire.target)):
        return reply(*_confirmed(scene, subject))
    return reply(*(reply(*_is_there(scene, phrase, line)).passages for phrase in phrases or [words]))


def where(scene: Scene, inquire: Inquire) -> Response:
    words = inquire.words or (inquire.target.name if inquire.target else inquire.line)
    line = inquire.line or words
    if has_cue(words, "asks", "anyone"):
        return reply(company(scene))
    if word := way_named(scene, line):
        return reply(*that_way(scene, word))
    from_afar = has_cue(line, "asks", "direction") or first_cue(line, "matters") in ("smell", "listen")
    if from_afar and not inquire.target:
        if ask := room_topic(scene, line):
            return reply(action=ask)
        if pointed := which_way(scene, line) or bearings.remembered(scene, noun_phrase(words)):
            return reply(pointed)
        lead = "" if has_cue(line, "asks", "way_out") and not things_in(line) else scene.say("questions.no_trail")
        return from_a_friend(scene, line) or reply(lead, bearings.exits(scene, inquire).passages)
    if has_cue(line, "asks", "way_out"):
        return bearings.exits(scene, inquire)
    subject = of_referent(scene, inquire.target) if inquire.target else find(scene, words)
    if who := None if inquire.target else someone_absent(scene, line):
        if ask := room_topic(scene, words):
            return reply(action=ask)
        if known := bearings.remembered(scene, noun_phrase(who.name)) or which_way(scene, who.name):
            return reply(known)
        friend = from_a_friend(scene, words, definite(who.name)) if who.kind == "puppy" else None
        return friend or reply(scene.say("exists.not_here"))
    if (subject and subject.kind in ("self", "room")) or not (subject or noun_phrase(words)):
        return bearings.whereabouts(scene)
    if ask := room_topic(scene, words) if subject is None or subject.kind in ("scenery", "obstacle") else None:
        return reply(action=ask)
    if pointed := which_way(scene, words) if subject is None or subject.kind == "scenery" else "":
        return reply(pointed)
    if subject is None:
        phrase = noun_phrase(words)
        thing = thing_named(phrase, exact=True)
        if thing and not thing.decisive and (prop := decide(scene, phrase)).there:
            return reply(scene.say("exists.near", it=prop.name), catch_line(scene, of_prop(prop.referent)))
        return reply(bearings.remembered(scene, phrase) or denial(scene, phrase) or scene.say("exists.not_here"))
    if subject.kind == "exit":
        return reply(*bearings.one_exit(scene, subject.referent.id))
    if is_carried(scene, subject):
        return reply(scene.say("exists.with_you", it=subject.name))
    if subject.mention and subject.character:
        return reply(subject.mention.sentence)
    seen = subject.mention or mention(scene, noun_phrase(subject.name))
    if seen and seen.standing == "there":
        return reply(scene.say("exists.near", it=subject.name), seen.sentence)
    return reply(scene.say("exists.near", it=subject.name), scene.tell(subject.text), catch_line(scene, subject))


def company(scene: Scene) -> str:
    names = [definite(who.name) for who in characters(scene)]
    standing = scene.situation.obstacles
    names += [one.name for one, _ in in_view(scene) if one.kind == "obstacle" and one.alive and not one.character]
    if any(prop.catch == "puppy" for prop in props.rulings(scene).values()):
        names.append(scene.say("exists.angry_puppy"))
    if names:
        return scene.say("exists.company", who=listing(names))
    for sentence in sentences_of(scene, scene.situation.room.text):
        if any(thing.alive for thing in things_in(sentence)):
            return f"{sentence} {scene.say('exists.nobody_else')}"
    return scene.say("exists.nobody_to_see" if standing else "exists.nobody")


def catch_line(scene: Scene, subject: Subject, form: str = "") -> str:
    """What stands between the puppy and a prop, as a sentence, or with `form` "but_" as a clause."""
    catch, devil = props.catch_on(scene, subject.referent), devil_here(scene)
    if catch is None:
        return ""
    who = definite(devil.name) if devil else scene.say("exists.some_devil")
    return say_first(scene, f"exists.{form}{catch}_{subject.sort}", f"exists.{form}{catch}", it=subject.name, devil=who)


def absent(scene: Scene, phrase: str) -> str:
    """Why there is no such thing to look at."""
    if sentence := denial(scene, phrase):
        return f"{scene.say('exists.denied')} {sentence}"
    if elsewhere := bearings.remembered(scene, phrase):
        return elsewhere
    thing, seen = thing_named(phrase, exact=True), mention(scene, phrase)
    if seen and seen.standing == "figure":
        return f"{seen.sentence} {scene.say('exists.figure')}"
    if thing is None:
        return scene.say("exists.unheard_of")
    noun = phrase if len(phrase.split()) < 4 else thing.noun
    odd = "exists.out_of_place" if plausibility(thing, scene.situation.room) == "no" and not thing.decisive else ""
    return say_first(scene, f"exists.no_{thing.sort}", odd or "exists.no", noun=noun)


def _is_there(scene: Scene, phrase: str, line: str) -> list[Part]:
    subject = find(scene, phrase)
    thing = thing_named(phrase, exact=True)
    # Whoever asks for a biscuit does not mean Biscuit.
    namesake = subject and subject.character and thing and not thing.alive and _follows("an?|any|some", phrase, line)
    if subject and not namesake:
        if _follows("another|other|second|more", phrase, line) and subject.kind not in ("room", "self", "exit"):
            return [scene.say("exists.no_other", it=subject.name)]
        return _confirmed(scene, subject)
    if not thing and (general := head(phrase, general_words(), exact=True)):
        sort = general_words()[general]
        fitting = [thing for thing in all_things() if thing.sort == sort]
        return _one_of(scene, fitting) or [denial(scene, phrase) or scene.say("exists.no", noun=phrase)]
    prop = decide(scene, phrase)
    return _added(scene, prop) if prop.there else [absent(scene, phrase)]


def _follows(words: str, phrase: str, line: str) -> bool:
    return bool(re.search(rf"\b(?:{words}) {re.escape(phrase)}", line, re.IGNORECASE))


def _confirmed(scene: Scene, subject: Subject) -> list[Part]:
    if subject.kind == "exit":
        return bearings.one_exit(scene, subject.referent.id)
    if subject.kind == "self" and subject.referent.id in scene.situation.held:
        return [scene.say("exists.yes"), scene.say(f"examine.self_{subject.referent.id}")]
    if subject.kind in ("room", "self"):
        return [bearings.whereabouts(scene).passages]
    if is_carried(scene, subject):
        return [scene.say("exists.yes"), scene.say("exists.with_you", it=subject.name)]
    if is_cleared(scene, subject):
        return [scene.say("examine.cleared", it=subject.name)]
    if subject.mention:
        return [scene.say("exists.yes"), subject.mention.sentence]
    if subject.kind == "prop":
        return [scene.say("exists.still", it=subject.name), catch_line(scene, subject)]
    return [scene.say("exists.yes_named", it=subject.name), scene.tell(subject.text)]


def _added(scene: Scene, prop: Prop) -> list[Part]:
    subject = of_prop(prop.referent)
    noun = prop.name.removeprefix("the ")
    countless = is_plural(noun) or (subject.thing and subject.thing.uncounted)
    some = f"{'some' if countless else 'an' if noun[0] in 'aeio' or noun[:2] in ('um', 'ur') else 'a'} {noun}"
    if prop.catch:
        return [scene.say("exists.yes_but", some=some, catch=catch_line(scene, subject, "but_"))]
    look = say_first(scene, f"examine.{subject.sort}", it=prop.name)
    if subject.thing and subject.thing.size == "vast":
        return [scene.say("exists.yes"), look]
    if look.startswith(named := capitalised(prop.name)):
        look = scene.say("exists.pronoun", it=prop.name) + look.removeprefix(named)
    return [scene.say("exists.added", some=some, it=prop.name), look]


def _something(scene: Scene, line: str) -> list[Part]:
    """Is there anything to climb on? Anything useful?"""
    use = first_cue(line, "uses")
    if use is None:
        return noticed(scene)
    fitting = [thing for thing in all_things() if use in thing.helps or use == thing.sort]
    return _one_of(scene, fitting) or [scene.say("exists.nothing_for_that")]


def _one_of(scene: Scene, fitting: list[Thing]) -> list[Part]:
    """One that is here already, else one that the GM rules on. Asking again gets the same one."""
    own = [subject for subject, _ in in_view(scene) if subject.kind == "thing"]
    for subject in (*own, *map(of_prop, props.at_hand(scene))):
        if subject.thing in fitting:
            return _confirmed(scene, subject)
    for thing in (thing for _, sentence in prose_here(scene) for thing in things_in(sentence) if thing in fitting):
        if (found := find(scene, thing.noun)) and found.kind == "scenery" and not found.alive:
            return _confirmed(scene, found)
    room = scene.situation.room
    nearest = places_of(room)[0]
    likely = [thing for thing in fitting if not thing.way and plausibility(thing, room) != "no"]
    best = [thing for thing in likely if nearest in thing.usual] or likely
    if best and chance_there(scene, (pick := scene.choose(best[:6], "one of", room.id)).id, pick):
        prop = decide(scene, pick.noun)
        return _added(scene, prop) if prop.there else []
    return []


def _is_loose(scene: Scene, prop: Subject) -> bool:
    return not is_carried(scene, prop) and (prop.thing is None or prop.thing.movable)


def noticed(scene: Scene) -> list[Part]:
    """What a sniff round the whole room turns up."""
    names = [definite(entity.name) for entity in scene.situation.present if entity.kind == "thing"]
    names += [prop.name for prop in map(of_prop, props.at_hand(scene)) if _is_loose(scene, prop)]
    found = scene.say("exists.noticed", things=listing(names)) if names else scene.say("exists.nothing_loose")
    return [found, scene.say("exists.ask_by_name")]
