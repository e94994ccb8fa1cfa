"""All that the GM answers with no roll: looks, questions, harmless deeds, speech and orders."""

from storyrunner.puppy.gm.cues import cues, gist
from storyrunner.puppy.gm.frames import Noun, Referent
from storyrunner.puppy.gm.improvise.preparation import study
from storyrunner.puppy.gm.intents import Aside, Handle, Inquire, Mention, Order, Question, Speak
from storyrunner.puppy.gm.nouns import main_words
from storyrunner.puppy.gm.replies import bearings, existence, looking, oneself, talking
from storyrunner.puppy.gm.replies.antics import wait
from storyrunner.puppy.gm.replies.finding import away, found, known
from storyrunner.puppy.gm.replies.friends import is_an_order, order
from storyrunner.puppy.gm.replies.handling import handle
from storyrunner.puppy.gm.replies.hints import hint
from storyrunner.puppy.gm.replies.questions import question
from storyrunner.puppy.gm.replies.response import Interruption, Response, reply
from storyrunner.puppy.gm.replies.topics import has_topic, lead_in, room_topic, topics_mentioned
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import classes, is_noun
from storyrunner.puppy.gm.words import words
from storyrunner.puppy.gm.world.scope import by_id, item_of, scope

__all__ = ["Response", "completions", "has_topic", "lead_in", "respond"]

Answered = Handle | Inquire | Question | Speak | Order | Mention | Aside

_PLAIN = {
    "exits": bearings.exits,
    "map": bearings.map_of_rooms,
    "inventory": bearings.inventory,
    "hint": hint,
    "options": hint,
    "wait": wait,
}


def respond(scene: Scene, intent: Answered, *, briefly: bool = False) -> Response:
    """It changes only the scene's notes. Whatever would change the game is left to the table."""
    try:
        match intent:
            case Handle():
                return handle(scene, intent, briefly=briefly)
            case Aside(frames) if talking.is_for_a_character(scene, frames):
                return talking.say(scene, None, frames)
            case Aside(frames):
                return talking.table_talk(scene, frames)
            case Question(frame) if who := talking.addressed(scene, frame):
                return talking.speak(scene, who, [frame])
            case Question(frame):
                return question(scene, frame)
            case Speak(to, frames):
                return talking.say(scene, to, frames)
            case Order():
                who = talking.listener(scene, intent.who)
                if who and not is_an_order(intent):
                    return talking.speak(scene, who, [intent.frame])
                return order(scene, who, intent) if who else talking.talk(scene, None)
            case Mention(frames):
                return oneself.pointed_out(scene, frames)
            case Inquire():
                return _PLAIN[intent.verb](scene) if intent.verb in _PLAIN else _inquire(scene, intent)
    except Interruption as stopped:
        looked = isinstance(intent, Inquire | Question) and stopped.response.kind == "refused"
        return stopped.response._replace(kind="answer") if looked else stopped.response


def _inquire(scene: Scene, inquiry: Inquire) -> Response:
    verb, frame = inquiry.verb, inquiry.frame
    if verb in ("talk", "ask"):
        return _converse(scene, inquiry)
    places = [place for place in frame.places if place.relation != "for"] if frame else []
    nouns = [*frame.objects, *(place.noun for place in frame.places)] if frame else []
    # "Have a nose around" and "look about me" are no looks at the puppy.
    round_about = frame and any(place.relation in ("around", "about") for place in frame.places)
    nouns = [
        one
        for one in nouns
        if not ("body" in classes(one.head) and one.marker == "a") and not (round_about and one.marker == "me")
    ]
    nouns.sort(key=lambda one: not (one.item or is_noun(one.head)))
    typed = (one for one in nouns if one.item and one.item.referent == inquiry.target)
    noun = (
        next(typed, None)
        or _as_noun(scene, inquiry.target)
        or next((one for one in nouns if one.item or one.words), None)
    )
    meant = known(scene, noun)
    if frame and not (meant and meant.here and meant.kind != "exit") and (way := bearings.pointed_at(scene, frame)):
        return reply(*bearings.that_way(scene, way))
    if frame and verb == "search" and "company" in cues("asks", frame.words):
        return existence.company(scene, frame, []) or reply()
    if (
        noun
        and not (meant.here if meant else is_noun(noun.head))
        and (ask := room_topic(scene, noun.text, filter(None, [meant])))
    ):
        return reply(away(scene, meant) if meant and meant.character else "", then=ask)
    vague = noun is None or not (known(scene, noun) or is_noun(noun.head) or noun.marker in ("the", "a"))
    item = by_id(scene, scene.situation.room.id) if vague or noun is None else found(scene, noun)
    assert item
    said = frame.text if frame else ""
    relation = next((place.relation for place in places if place.relation in ("in", "under", "behind", "on")), "")
    if (
        frame
        and noun
        and ((verb == "search" and item.kind == "room") or {"count", "beyond"} & set(cues("matters", frame.words[:2])))
    ):
        return question(scene, frame)
    if verb == "search" or (relation and verb in ("look", "examine") and frame and not frame.objects):
        return looking.search(scene, item, relation, said)
    if verb in ("look", "examine"):
        seen, learned = looking.examine(scene, item, said), study(scene, item, frame) if frame else ""
        return seen._replace(passages=reply(seen.passages, learned).passages)
    return looking.read(scene, item) if verb == "read" else looking.sense(scene, verb, item)


def _converse(scene: Scene, inquiry: Inquire) -> Response:
    frame = inquiry.frame
    about = next((place.noun for place in frame.places if place.relation in ("about", "for")), None) if frame else None
    named = [noun for noun in (frame.who, *frame.nouns) if noun and noun is not about] if frame else []
    noun = _as_noun(scene, inquiry.target) or next((one for one in named if one.item and one.item.alive), None)
    topic = about.text if about else inquiry.other.name if inquiry.other else ""
    if not topic and inquiry.verb == "ask":  # "ask Moss why he is here"
        heard = {word for name in noun.item.names for word in name} if noun and noun.item else set()
        rest = [word.text for word in frame.words[1:] if word.text not in heard and word not in heard] if frame else []
        topic = (
            " ".join(rest)
            if gist(words(" ".join(rest))) or cues("topics", " ".join(rest))
            else ""
            if frame
            else inquiry.words
        )
    if noun is None and topic and (ask := room_topic(scene, topic)):
        return reply(then=ask)
    who = talking.listener(scene, noun or (named[0] if named and inquiry.verb == "talk" else None), words(topic))
    if not topic:
        return talking.talk(scene, who)
    subject = item_of(scene, inquiry.other) or known(scene, about)
    if who is None and subject and subject.here:
        return looking.examine(scene, subject)
    return talking.speak(scene, who, [frame] if frame and frame.asks else [], topic, subject)


def _as_noun(scene: Scene, referent: Referent | None) -> Noun | None:
    return Noun(referent.name, main_words(referent.name), item=item_of(scene, referent)) if referent else None


def completions(scene: Scene) -> list[str]:
    """Lines to offer at the prompt. They name only what the player has been told of."""
    items = [item for item in scope(scene) if item.kind not in ("exit", "room", "self") and not item.implied]
    told = [item for item in items if not item.cleared and (not item.part_of or item.obstacle == item.part_of)]
    lines = [scene.say(f"talk.line_{verb}", it=item.name) for verb in ("examine", "smell") for item in told]
    lines += [scene.say("talk.line_drop", it=item.name) for item in told if item.carried and item.kind != "puppy"]
    for who in (item for item in told if item.kind in ("puppy", "devil")):
        topics = topics_mentioned(scene, scene.story.entities[who.id]).values()
        lines += [scene.say("talk.line_talk", it=who.name)]
        lines += [scene.say("talk.line_ask", it=who.name, topic=word) for word in topics]
    return list(dict.fromkeys([*lines, *scene.say("talk.lines_bare").split()]))
