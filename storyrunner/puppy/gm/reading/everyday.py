"""Reading a clause as something that needs no roll: handling, looking, asking, speaking or giving an order."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.frames import Frame, Noun, Place
from storyrunner.puppy.gm.improvise.preparation import prepares
from storyrunner.puppy.gm.intents import (
    Choose,
    Handle,
    Handling,
    Inquire,
    Inquiry,
    Intent,
    Option,
    Order,
    Question,
    Speak,
    Then,
)
from storyrunner.puppy.gm.reading.going import going_readings
from storyrunner.puppy.gm.reading.lexicon import book, tuning
from storyrunner.puppy.gm.reading.line import Evidence, Line, Reading
from storyrunner.puppy.gm.reading.parser import is_content
from storyrunner.puppy.gm.reading.resolving import PARTING

_OF_ITSELF = ("enter", "leave", "antic")  # these need no object
_NEEDS_A_PLACE = ("put", "hide", "move", "throw", "pour", "tie", "give", "show", "enter", "leave", "use", "wet")


def clause_readings(line: Line) -> Iterator[Reading]:
    """Any clause may be the one that matters. Those that do something after it are read once it has been done."""
    skipped = 0.0
    for number, frame in enumerate(line.wanted, 1):
        later = [one for one in line.wanted[number:] if _weight(line, one)]
        ordered = frame.mood == "do" and any(one.joint and one.mood == "order" for one in line.wanted[number:][:1])
        around = {
            **line.context,
            "skipped": skipped,
            "more": bool(later) and frame.mood == "do",
            "deed_later": max((line.force(one) for one in line.deeds if one.frame in later), default=0),
            "slight": not any(map(is_content, frame.words)) and not frame.said,
        }
        for reading in () if ordered else _readings(line, frame):
            steps = reading.intent.steps if isinstance(reading.intent, Then) else (reading.intent,)
            rest = [one for one in later if one.mood == "do" or (one.mood == "ask" and frame.mood != "say")]
            intent = Then(steps, line.text[rest[0].start :], (*line.earlier, frame)) if rest else reading.intent
            step = reading.kind == "go" or any(
                reading.evidence.get("handle", {}).get(key) for key in ("takes", "drops")
            )
            yield Reading(intent, {**reading.evidence, "clause": around | {"step_first": bool(rest and step)}}, frame)
        skipped = max(skipped, 0 if ordered else _weight(line, frame))


def _weight(line: Line, frame: Frame) -> float:
    """How much would be lost if the clause were passed over."""
    if frame.mood == "do":
        goes = (
            not frame.said
            and any(
                one.evidence.get("go", {}).get(key)
                for one in going_readings(line, frame)
                for key in ("direction", "room")
            )
            or bool(book("directions").whole(frame.words))
        )
        return 1 if frame.usual or goes else tuning().minor_clause * bool(frame.said)
    return float(tuning().minor_clause * (frame.mood in ("ask", "order") and any(map(is_content, frame.words))))


def _readings(line: Line, frame: Frame) -> Iterator[Reading]:
    spoken = tuple(one for one in line.wanted if one.mood in ("say", "order", "ask", "remark") or one is frame)
    if frame.mood == "ask":
        to_someone = frame.who or ("quoted" in frame.signs)
        yield Reading(
            Speak(frame.who, spoken) if to_someone else Question(frame),
            {"question": {"named": frame.who is not None, "open": frame.asks != "whether"}},
            frame,
        )
    elif frame.mood == "order":
        who = frame.who or _nearest_friend(line)
        deed = max(_deeds(line, replace(frame, mood="do")), key=lambda reading: reading.score, default=None)
        intent = Order(who, frame, deed.intent if deed else None) if who else Speak(None, spoken)
        yield Reading(intent, {"order": {"named": frame.who is not None, "everyday_verb": bool(frame.usual)}}, frame)
    elif frame.mood in ("say", "remark") or frame.usual == "say" or (not frame.said and "courtesy" in frame.signs):
        hearer = frame.who or next(
            (noun for noun in frame.nouns if noun.item and noun.item.alive and noun.marker != "me"), None
        )
        evidence = {
            "said": frame.mood == "say" or frame.usual == "say",
            "named": hearer is not None,
            "courtesy": "courtesy" in frame.signs,
            "alone": not any(item.character for item in line.resolver.here),
        }
        yield Reading(Speak(hearer if frame.mood != "remark" else None, spoken), {"speech": evidence}, frame)
    if frame.mood == "do":
        yield from _deeds(line, frame)


def _nearest_friend(line: Line) -> Noun | None:
    recent = [id for _, id in talk.topics(line.scene)]
    friends = sorted(
        (item for item in line.resolver.here if item.kind == "puppy"), key=lambda item: item.id not in recent
    )
    return Noun(friends[0].name, (friends[0].noun,), item=friends[0]) if friends else None


def _deeds(line: Line, frame: Frame) -> Iterator[Reading]:
    yield from going_readings(line, frame)
    usual: Any = frame.usual
    named = next((noun for noun in frame.nouns if noun.item and noun.item.kind == "puppy"), None)
    if usual == "locate":
        yield Reading(Question(replace(frame, mood="ask", asks="where")), {"question": {}}, frame)
    elif usual in get_args(Inquiry) or (not (frame.said or usual) and any(noun.item for noun in frame.objects)):
        yield _inquiry(line, frame)
        if usual:
            return
    elif usual in ("follow", "stay") and (who := named or (_nearest_friend(line) if usual == "follow" else None)):
        yield Reading(Order(who, frame), {"order": {"named": named is not None, "everyday_verb": 1}}, frame)
    elif usual in (*get_args(Handling), "swap", "keep") and usual != "antic" and (reading := _handling(line, frame)):
        yield reading
        if usual not in ("use", "enter", "leave", "throw"):
            return
    if frame.said or frame.senses:
        thing, place = next(iter(frame.objects), None), next(iter(frame.places), None)
        antic = Handle(
            "antic", frame, thing, place.relation if place else None, place.noun if place else None, _aims(line)
        )
        verb = line.lexicon.verbs.get(frame.verb)
        evidence = {
            "known": bool(verb and verb.antic) or usual == "antic",
            "no_skill": bool(verb and not verb.manner),
            "unknown_verb": not verb and not usual,
            "no_verb": not frame.said,
            "prepares": bool(frame.said) and prepares(line.scene, antic),
            f"to_{frame.verb}": bool(verb and (verb.antic or not verb.manner)),
            "everyday_verb": usual not in ("", "antic"),
            "own_body": any("@body" in noun.classes and noun.marker == "my" for noun in frame.nouns),
        }
        yield Reading(antic, {"antic": evidence | _of_nouns(frame)}, frame)


def _inquiry(line: Line, frame: Frame) -> Reading:
    verb: Any = frame.usual or "examine"
    topic = next((place.noun for place in frame.places if place.relation in ("about", "for")), None)
    nouns = [noun for noun in frame.nouns if noun is not topic and noun is not frame.tool and noun.marker != "me"]
    nouns = list(frame.objects) if frame.objects[1:] and verb != "ask" else nouns or list(frame.objects)
    several = (
        nouns if all(noun.item for noun in nouns) and _is_list(frame) and verb not in ("ask", "talk") else nouns[:1]
    )
    steps = [
        Inquire(
            "ask" if verb == "talk" and topic else verb,
            noun.item.referent if noun and noun.item else None,
            topic.item.referent if topic and topic.item else None,
            " ".join((topic or noun).words) if topic or noun else "",  # type: ignore[union-attr]
            frame.text,
            frame,
        )
        for noun in (several or [None])
    ]
    evidence = {f"to_{frame.usual or 'name'}": 1, "topic": topic is not None, **_of_nouns(frame)}
    return Reading(_which(line, frame, several) or _in_turn(steps), {"inquiry": evidence}, frame)


def _is_list(frame: Frame) -> bool:
    return len(frame.objects) > 1 or any(word.is_a("@joint") for word in frame.words)


def _handling(line: Line, frame: Frame) -> Reading | None:
    verb: Any = frame.usual
    things = [noun for noun in frame.objects if noun.marker not in ("me", "there") and "@body" not in noun.classes]
    places = [place for place in frame.places if place.relation not in ("except", "like", "of", "about")]
    places += [Place("in", noun) for noun in frame.objects if noun.marker == "there"]
    if any("@body" in noun.classes and not noun.item for noun in list(frame.nouns)[:1]):
        return None
    if verb in ("give", "show") and things[1:] and things[0].item and things[0].item.alive:
        things, places = things[1:], [Place("to", things[0])]
    elif verb not in _OF_ITSELF and not things and places and verb != "hide":
        things, places = [places[0].noun], places[1:]  # "pick up the peg", "drink from the bowl"
    elif verb in ("enter", "leave") and things and not places:
        things, places = [], [Place("on" if verb == "enter" else "from", things[0])]
    # "Drag it over, so that it is under the window" says where in its aim.
    places += [place for aim in _aims(line) for place in aim.places if verb == "move" and place.noun.item]
    place = next((one for one in places if one.relation != "for" or verb == "swap"), None)
    if verb == "swap" and things and place:
        steps: list[Intent] = [Handle("drop", frame, things[0]), Handle("take", frame, place.noun)]
    else:
        verb = {"keep": "take", "swap": "drop", "drop": "put" if place else "drop"}.get(verb, verb)
        if verb == "put" and not place and "down" in frame.particles:
            verb = "drop"
        relation = place.relation if place else next(iter(frame.particles), None)
        steps = [
            Handle(verb, frame, thing, relation, place.noun if place else None, _aims(line))
            for thing in things or [None]
        ]
    items = [noun.item for noun in things if noun.item]
    missing = (verb not in (*_OF_ITSELF, "hide", "eat", "drink") and not things) or any(
        not noun.item and noun.marker in ("it", "them", "other") for noun in things
    )
    evidence = {
        f"to_{frame.usual}": 1,
        "takes": verb == "take" and any(item.kind == "thing" and item.here and not item.carried for item in items),
        "drops": verb == "drop" and any(item.carried for item in items),
        "carried": frame.usual in PARTING and any(item.carried for item in items),
        "placed": verb in _NEEDS_A_PLACE and bool(place and place.noun.item and not place.noun.item.obstacle),
        "missing": missing,
        "prepares": any(isinstance(step, Handle) and prepares(line.scene, step) for step in steps),
        **_of_nouns(frame),
    }
    if verb == "take" and items and all(item.carried for item in items) and frame is not line.wanted[-1]:
        return None  # "I take my spoon and..." is only a way of starting
    what = Choose(line.scene.say("understanding.what", verb=frame.said), awaits=frame.text) if missing else None
    return Reading(what or _which(line, frame, things) or _in_turn(steps), {"handle": evidence}, frame)


def _aims(line: Line) -> tuple[Frame, ...]:
    return tuple(frame for frame in line.wanted if frame.mood in ("aim", "remark"))


def _which(line: Line, frame: Frame, nouns: list[Noun]) -> Choose | None:
    """Two things of one name."""
    noun = next((noun for noun in nouns if noun.rivals), None)
    options = (Option(item.name, frame.text.replace(noun.text, item.name)) for item in noun.rivals) if noun else ()
    return Choose(line.scene.say("understanding.which"), tuple(options)) if noun else None


def _in_turn(steps: "list[Intent] | list[Inquire]") -> Intent:
    return Then(tuple(steps)) if steps[1:] else steps[0]


def _of_nouns(frame: Frame) -> Evidence:
    """What a clause touches: the more it has to do with an obstacle, the less likely it is to be harmless."""

    def bars(noun: Noun) -> bool:
        return any(one and one.item and one.item.obstacle and not one.item.cleared for one in (noun, noun.owner))

    items = [noun.item for noun in frame.nouns if noun.item and noun.item.kind != "self"]
    return {
        "to_an_obstacle": any(map(bars, frame.objects)),
        "at_an_obstacle": any(bars(place.noun) for place in frame.places),
        "to_a_thing": any(item.kind == "thing" for item in items),
        "to_scenery": any(item.kind in ("scenery", "prop") and not item.obstacle for item in items),
        "to_a_friend": any(item.kind == "puppy" and not item.obstacle for item in items),
        "to_a_stranger": any(noun.words and not noun.item and "@thing" in noun.classes for noun in frame.nouns),
        "to_nothing": not any(frame.nouns),
    }
