"""Talking to characters, asking them things, and offering or showing them something."""

from dataclasses import replace

from storyrunner.puppy.gm import pronouns, props
from storyrunner.puppy.gm.answering import bearings
from storyrunner.puppy.gm.answering.addressing import likeliest_listener, said_to
from storyrunner.puppy.gm.answering.cues import cue_keys, has_cue
from storyrunner.puppy.gm.answering.existence import exists
from storyrunner.puppy.gm.answering.hints import hint
from storyrunner.puppy.gm.answering.inviting import invitation
from storyrunner.puppy.gm.answering.looking import locate
from storyrunner.puppy.gm.answering.naming import character_called, characters_named
from storyrunner.puppy.gm.answering.phrases import noun_phrase, position
from storyrunner.puppy.gm.answering.recalling import gist, that_way, way_named
from storyrunner.puppy.gm.answering.response import Response, refusal, reply, say_first
from storyrunner.puppy.gm.answering.subjects import (
    Subject,
    characters,
    devil_here,
    find,
    in_view,
    is_carried,
    is_cleared,
    of_entity,
    of_referent,
)
from storyrunner.puppy.gm.answering.topics import room_topic, topic_for
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.intents import Inquire, Referent
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.things import things_in
from storyrunner.puppy.rules.actions import Ask
from storyrunner.puppy.story.model import Entity


def talk(scene: Scene, inquire: Inquire) -> Response:
    if inquire.other:
        return ask(scene, inquire)
    listener = _listener(scene, inquire.target, "" if inquire.target else inquire.words)
    if isinstance(listener, Response):
        return listener
    who = listener.character
    # "The other puppies" may be the room's own, though one with a name is here too.
    others = has_cue(inquire.line, "asks", "others") and who not in characters_named(scene.story, inquire.line)
    if (who is None or others) and (topic := room_topic(scene, inquire.words or inquire.line)):
        return reply(action=topic)
    if who is None:
        return reply(_no_reply(scene, listener))
    pronouns.remember(scene, who.kind, who.id)
    line = inquire.line or inquire.words
    if topic := topic_for(scene, (who.id,), [said_to(who, part) for part in (line.partition("?")[0], line)]):
        return reply(action=topic)
    scene.passing.write(f"talked:{who.id}", 1)
    said = scene.tell(who.says) or scene.say(f"talk.{who.kind}", it=definite(who.name))
    return reply(said, invitation(scene, who))


def order(scene: Scene, inquire: Inquire) -> Response:
    who = next((one for one in characters(scene) if inquire.target and one.id == inquire.target.id), None)
    if who is None:
        return talk(scene, inquire)
    topic = topic_for(scene, (who.id,), [said_to(who, inquire.line)], loosely=False)
    return reply(action=topic) if topic else reply(scene.say("talk.obliges", it=definite(who.name)))


def ask(scene: Scene, inquire: Inquire) -> Response:
    phrases = [inquire.words, *_names(scene, inquire.other)]
    if not any(phrases) and "?" not in inquire.line:
        return talk(scene, replace(inquire, other=None))
    target = inquire.target
    if target is None and (stranger := _stranger_asked(scene, inquire)):
        return stranger
    if target is None:
        owners = {scene.situation.room.id, *(who.id for who in characters(scene))}
        if topic := topic_for(scene, owners, phrases):
            return reply(_speaker(scene, topic), action=topic)
        if likeliest := likeliest_listener(scene, inquire.line):
            target = of_entity(likeliest).referent
        elif len(characters(scene)) != 1:
            return exists(scene, replace(inquire, target=inquire.other))
    listener = _listener(scene, target, "")
    if isinstance(listener, Response):
        return listener
    who = listener.character
    if who:
        pronouns.remember(scene, who.kind, who.id)
        itself = inquire.other and inquire.other.id == who.id
        said = said_to(who, inquire.line) or inquire.words
        phrases = [said] if itself else [said, *phrases]
        # In "will you come? I'm off to find my mum", the question is what wants an answer.
        if (question := inquire.line.partition("?")[0]) != inquire.line:
            phrases.insert(0, said_to(who, question) or said)
        if topic := topic_for(scene, (who.id,), phrases):
            expected = who in characters_named(scene.story, inquire.line) or not scene.situation.holds(who.id)
            return reply("" if expected else _speaker(scene, topic), action=topic)
        if topic := topic_for(scene, (who.id,), [_implied(scene, who, inquire)]):
            return reply(action=topic)
    # What is asked of someone about themselves is not answered by the room.
    if not has_cue(inquire.line, "asks", "you") and (topic := room_topic(scene, *phrases)):
        return reply(scene.say("talk.see_for_yourself", it=listener.name), action=topic)
    return _no_topic(scene, who, inquire, phrases[0]) if who else reply(_no_reply(scene, listener))


def _stranger_asked(scene: Scene, inquire: Inquire) -> Response | None:
    """In "ask the rat what is upstairs", a rat that is no character here is still who is asked."""
    words, topic = tokens(inquire.line), tokens(inquire.words)
    before = words[: position(tuple(topic[:1]), tuple(words)) or 0]
    asked = next((one for one in things_in(" ".join(before)) if one.alive and one.sort != "dog"), None)
    if asked is None:
        return None
    found = locate(scene, Inquire("talk", words=asked.noun))
    if isinstance(found, Response):
        return found
    if is_cleared(scene, found):
        return reply(scene.say("examine.cleared", it=found.name))
    return None if found.character else reply(_no_reply(scene, found))


def _implied(scene: Scene, who: Entity, inquire: Inquire) -> str:
    """The topic that a name or a pronoun stands for: the listener itself, or the devil who is here."""
    words = tokens(inquire.line)
    if "about" in words and character_called(scene.story, inquire.words) is who:
        return "yourself"
    devil = devil_here(scene)
    return devil.name if devil and devil is not who and {"he", "she", "him", "her"} & set(words[2:]) else ""


def _speaker(scene: Scene, topic: Ask) -> str:
    """Who answers, where several might have."""
    who, told = scene.story.entities.get(topic.owner), scene.tell(scene.situation.answer(topic).text)
    if who is None or len(characters(scene)) < 2 or any(who.name in passage.text for passage in told):
        return ""
    return scene.say("talk.speaks_up", it=definite(who.name))


def _no_topic(scene: Scene, who: Entity, inquire: Inquire, asked: str) -> Response:
    name, said = definite(who.name), scene.tell(who.says)
    about = inquire.other.name if inquire.other else inquire.words
    wanted = singulars(noun_phrase(about))[-1:] if gist(noun_phrase(about)) else ()
    held = scene.state.dog.curable_by(who.removes)
    if held and (wanted == singulars(held.id) or (inquire.other and inquire.other.kind == "self")):
        return reply(scene.say("examine.cure", it=name, burden=scene.say(f"hints.burden_{held.id}")))
    kinds, seen = cue_keys(asked, "topics"), find(scene, about)
    # What it says to anyone will do for how it is, and for a thing that those very words bring up.
    spoken_of = said and wanted and wanted[0] in singulars(said[0].text) and not (seen and seen.character is who)
    open_ended = has_cue(asked, "asks", "knows") and not gist(asked)
    if said and (spoken_of or open_ended or kinds[:1] in (["feelings"], ["self"])):
        scene.passing.write(f"talked:{who.id}", 1)
        return reply(said, invitation(scene, who))
    if who.kind == "puppy":
        if way := way_named(scene, asked):
            return reply(scene.say("talk.see_for_yourself", it=name), *that_way(scene, way))
        if "way_out" in kinds:
            return reply(scene.say("talk.see_for_yourself", it=name), bearings.exits(scene, inquire).passages)
        if way_on := _approach_about(scene, asked):
            return reply(scene.say("talk.speaks_of_way", it=name, way=way_on))
        if "advice" in kinds or (seen and seen.kind == "obstacle" and has_cue(asked, "asks", "how")):
            return reply(scene.say("talk.conferring", it=name), hint(scene, inquire).passages)
        if kinds and scene.can_say(f"talk.puppy_{kinds[0]}") and not (who.unsure and kinds[0] == "name"):
            return reply(scene.say(f"talk.puppy_{kinds[0]}", it=name))
        if seen and seen.kind in ("obstacle", "devil", "thing", "puppy") and seen.character is not who:
            return reply(scene.say(f"talk.on_{seen.kind}", it=name, thing=seen.name), invitation(scene, who))
        if seen and seen.kind == "scenery" and seen.mention:
            return reply(scene.say("talk.see_for_yourself", it=name), seen.mention.sentence)
    # A character's one line would wear thin, so the GM's own take turns with it.
    own = scene.tell(who.unsure) if who.unsure and scene.passing.tally(f"unsure:{who.id}") % 2 == 0 else ()
    return reply(own or scene.say(f"talk.{who.kind}_shrugs", it=name), invitation(scene, who))


def _approach_about(scene: Scene, asked: str) -> str:
    """The one approach on show that has a thing which the question names."""
    here, nouns = scene.situation, {thing.noun for thing in things_in(asked) if not thing.alive}
    shown = (
        way for one in here.obstacles for way in one.approaches.values() if not way.hidden and here.meets(way.needs)
    )
    labels = [way.label for way in shown if nouns.intersection(thing.noun for thing in things_in(way.label))]
    return labels[0].replace("{name}", scene.name) if len(labels) == 1 and not has_cue(asked, "asks", "how") else ""


def offer(scene: Scene, inquire: Inquire) -> Response:
    """Giving or showing. The story's things stay with the puppy, since only the story knows what they are for."""
    item = of_referent(scene, inquire.target) if inquire.target else find(scene, inquire.words)
    if item is None or item.kind in ("room", "exit") or (inquire.verb == "give" and not is_carried(scene, item)):
        return refusal(scene.say("talk.not_held", it=item.name) if item and item.thing else scene.say("talk.no_item"))
    listener = _listener(scene, inquire.other, "")
    if isinstance(listener, Response):
        return listener
    who = listener.character
    if who and (topic := topic_for(scene, (who.id,), _names(scene, item.referent))):
        return reply(action=topic)
    names = {"it": listener.name, "thing": scene.say("talk.yourself") if item.kind == "self" else item.name}
    if inquire.verb == "give" and item.kind == "prop" and item.sort == "food" and listener.sort == "dog":
        props.use_up(scene, item.referent)
        return reply(scene.say("talk.fed", **names), kind="result", moved=True)
    other = "talk.offer_animal" if listener.alive else "talk.offer_thing"
    return reply(say_first(scene, f"talk.{inquire.verb}_{listener.sort}", other, **names))


def _names(scene: Scene, referent: Referent | None) -> list[str]:
    if referent is None:
        return []
    own = scene.story.entities.get(referent.id) or scene.story.obstacles.get(referent.id)
    return [referent.name, *(own.aka if own and referent.kind not in ("prop", "scenery") else ())]


def _listener(scene: Scene, referent: Referent | None, words: str) -> Subject | Response:
    named = of_referent(scene, referent) if referent else find(scene, words)
    if named:
        return named
    everyone = list(map(of_entity, characters(scene))) or [one for one, _ in in_view(scene) if one.alive]
    if len(everyone) > 1 and not noun_phrase(words) and (who := likeliest_listener(scene, "")):
        return of_entity(who)
    if len(everyone) > 1:
        return reply(scene.say("talk.whom", who=listing((one.name for one in everyone), "or")), kind="clarify")
    if everyone:
        return everyone[0]
    return locate(scene, Inquire("talk", words=words)) if noun_phrase(words) else reply(scene.say("talk.nobody"))


def _no_reply(scene: Scene, listener: Subject) -> str:
    sort = {"person": "devil", "dog": "puppy"}.get(listener.sort, listener.sort)
    if listener.kind in ("self", "room"):
        return scene.say("talk.self")
    if listener.kind == "obstacle" and listener.material == "fur" and not listener.alive:
        return scene.say("talk.crowd", it=listener.name)
    return say_first(scene, f"talk.{sort}", "talk.thing", it=listener.name)
