"""What a look, a sniff or a word with someone is aimed at, and which reply it gets."""

from storyrunner.puppy.gm.cues import cues, gist
from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.improvise.preparation import study
from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.nouns import main_words
from storyrunner.puppy.gm.replies import bearings, existence, looking, talking
from storyrunner.puppy.gm.replies.finding import away, found, known
from storyrunner.puppy.gm.replies.questions import HOLDING, question
from storyrunner.puppy.gm.replies.response import Response, reply
from storyrunner.puppy.gm.replies.topics import room_topic
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import classes, is_noun
from storyrunner.puppy.gm.words import words
from storyrunner.puppy.gm.world.scope import by_id, item_of


def inquire(scene: Scene, inquiry: Inquire) -> Response:
    verb, frame, target = inquiry.verb, inquiry.frame or Frame("do", ""), inquiry.target
    noun = next((one for one in frame.nouns if one.item and one.item.referent == target), None)
    noun = noun or (Noun(target.name, main_words(target.name), item=item_of(scene, target)) if target else None)
    if verb in ("talk", "ask"):
        return _converse(scene, verb, frame, noun)
    noun = noun or _looked_at(frame, verb)
    meant = known(scene, noun)
    if not (meant and meant.here and meant.kind != "exit") and (way := bearings.pointed_at(scene, frame)):
        return reply(*bearings.that_way(scene, way))
    if verb == "search" and "company" in cues("asks", frame.words):
        return existence.company(scene, frame, []) or reply()
    unseen = noun and not (meant.here if meant else is_noun(noun.head))
    if noun and unseen and (ask := room_topic(scene, noun.text, filter(None, [meant]))):
        return reply(away(scene, meant) if meant and meant.character else "", then=ask)
    named = noun and (meant or is_noun(noun.head) or noun.marker in ("the", "a"))
    item = found(scene, noun) if noun and named else by_id(scene, scene.situation.room.id)
    assert item
    if noun and ((verb == "search" and not named) or {"count", "beyond"} & set(cues("matters", frame.words[:2]))):
        return question(scene, frame)
    relation = next((place.relation for place in frame.places[:1] if place.relation in HOLDING), "")
    if verb == "search" or (relation and verb in ("look", "examine") and not frame.objects):
        return looking.search(scene, item, relation, frame.text)
    unharmed = item.kind == "self" and not scene.state.dog.conditions
    if noun and verb == "examine" and unharmed and (own := scene.say_first(f"examine.own_{noun.head}")):
        return reply(own)
    if verb in ("look", "examine"):
        seen = looking.examine(scene, item, frame.text)
        return seen._replace(passages=reply(seen.passages, study(scene, item, frame)).passages)
    return looking.read(scene, item) if verb == "read" else looking.sense(scene, verb, item)


def _looked_at(frame: Frame, verb: str) -> Noun | None:
    """ "Have a nose around" and "look about me" are no looks at the puppy."""
    sought = [one for one in frame.places if one.relation != "for" or one.noun.item or verb == "search"]
    places = (place.noun for place in sought if place.relation not in ("around", "about") or place.noun.words)
    nouns = [one for one in (*frame.objects, *places) if not ("body" in classes(one.head) and one.marker == "a")]
    nouns.sort(key=lambda one: (not one.item, not is_noun(one.head)))
    return next((one for one in nouns if one.item or one.words), None)


def _converse(scene: Scene, verb: str, frame: Frame, noun: Noun | None) -> Response:
    about = next((place.noun for place in frame.places if place.relation in ("about", "for")), None)
    named = [one for one in (frame.who, *frame.nouns) if one and one is not about]
    noun = noun or next((one for one in named if one.item and one.item.alive), None)
    topic = about.text if about else ""
    if not topic and verb == "ask":  # "ask Moss why he is here"
        own = {word for name in noun.item.names for word in name} if noun and noun.item else set()
        rest = " ".join(word.text for word in frame.words[1:] if own.isdisjoint((word, word.text)))
        topic = rest if gist(rest) or cues("topics", rest) else ""
    if noun is None and topic and (ask := room_topic(scene, topic)):
        return reply(then=ask)
    who = talking.listener(scene, noun or (named[0] if named and verb == "talk" else None), words(topic))
    if not topic:
        return talking.talk(scene, who)
    subject = known(scene, about)
    if who is None and subject and subject.here:
        return looking.examine(scene, subject)
    return talking.speak(scene, who, [frame] if frame.asks else [], topic, subject)
