"""Reading a clause as something that needs no roll: handling, looking, asking, speaking or giving an order."""

from collections.abc import Iterator, Sequence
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
from storyrunner.puppy.gm.reading.facts import sort_of
from storyrunner.puppy.gm.reading.going import going_readings
from storyrunner.puppy.gm.reading.lexicon import book, tuning
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.resolving import PARTING
from storyrunner.puppy.gm.reading.tokens import has, is_content
from storyrunner.puppy.gm.reading.weighing import Evidence, Reading, own_worth

_OF_ITSELF = ("enter", "leave", "antic")  # these need no object
_SURE_STEPS = (
    "takes",
    "drops",
    "settles",
    "direction",
    "room",
    "back",
    "its_door",
)  # these are done before the rest is read
_NEEDS_A_PLACE = ("put", "hide", "move", "throw", "pour", "tie", "give", "show", "enter", "leave", "use", "wet")


def clause_readings(line: Line) -> Iterator[Reading]:
    """Any clause may be the one that matters. Those that do something after it are read once it has been done."""
    skipped, weights = 0.0, [_weight(line, frame) for frame in line.wanted]
    for number, frame in enumerate(line.wanted, 1):
        later = [one for one, weight in zip(line.wanted[number:], weights[number:], strict=True) if weight]
        if frame.mood == "do" and any(
            one.mood == "order" and "caused" in one.signs for one in line.wanted[number:][:1]
        ):
            continue  # "tell Moss" only leads up to the order
        rest = [one for one in later if one.mood == "do" or (one.mood == "ask" and frame.mood != "say")]
        around = {
            "skipped": skipped,
            "more": bool(later) and frame.mood == "do",
            "deed_later": max(
                (line.force(one) for one in line.deeds if any(one.frame is at for at in later)), default=0
            ),
            "slight": not any(map(is_content, frame.words)) and not frame.said,
        }
        readings = list(_readings(line, frame))
        for intent, kind, evidence, _ in readings:
            step = bool(rest) and any(map(evidence.get, _SURE_STEPS)) and not evidence.get("to_something_here")
            if kind == "go" and has(frame.words, "@twice"):
                intent = Then((intent,), " ".join(word.text for word in frame.words if not word.is_a("@twice")))
            elif rest:
                steps = intent.steps if isinstance(intent, Then) else (intent,)
                intent = Then(steps, line.text[rest[0].start :], (*line.earlier, frame))
            yield Reading(intent, kind, {**evidence, **around, "step_first": step}, frame)
        asks_someone = frame.who and (frame.mood == "ask" or "request" in frame.signs)
        if rest and (asks_someone or any(one.evidence.get(step) for one in readings for step in ("takes", "carried"))):
            return  # a question by name, or what is plainly picked up or put down, is never passed over
        skipped = max(skipped, weights[number - 1])


def _weight(line: Line, frame: Frame) -> float:
    """How much would be lost if the clause were passed over."""
    if frame.mood != "do":
        return float(tuning().minor_clause * (frame.mood in ("ask", "order") and any(map(is_content, frame.words))))
    goes = book("directions").whole(frame.words) or (not frame.said and any(map(_leads_on, frame.nouns)))
    one_more = "same" in frame.signs and any(noun.item and noun.item.kind == "thing" for noun in frame.objects)
    return 1 if frame.usual or goes or one_more else tuning().minor_clause * bool(frame.said)


def _leads_on(noun: Noun) -> bool:
    return _is_a_room(noun) or sort_of(noun) == "way" or bool(noun.item and noun.item.cleared)


def _readings(line: Line, frame: Frame) -> Iterator[Reading]:
    spoken = tuple(one for one in line.wanted if one.mood in ("say", "order", "ask", "remark") or one is frame)
    named = frame.who is not None
    if frame.mood == "ask":
        asked = Speak(frame.who, spoken) if named or "quoted" in frame.signs else Question(frame)
        yield Reading(asked, "question", {"named": named, "open": frame.asks != "whether"})
    elif frame.mood == "order":
        who = frame.who or _nearest_friend(line)
        deed = max(_deeds(line, replace(frame, mood="do")), key=own_worth, default=None)
        settles = frame.usual in ("stay", "follow")
        intent = Order(who, frame, deed.intent if deed else None) if who else Speak(None, spoken)
        yield Reading(intent, "order", {"named": named, "everyday_verb": bool(frame.usual), "settles": settles})
        yield from _handing_over(frame, who)
    elif frame.mood in ("say", "remark") or frame.usual == "say" or (not frame.said and "courtesy" in frame.signs):
        alive = (noun for noun in frame.nouns if noun.item and noun.item.alive and noun.marker != "me")
        hearer = frame.who or next(alive, None)
        evidence = {
            "said": frame.mood == "say" or frame.usual == "say",
            "named": hearer is not None,
            "courtesy": "courtesy" in frame.signs,
            "alone": not any(item.character for item in line.resolver.here),
        }
        yield Reading(Speak(hearer if frame.mood != "remark" else None, spoken), "speech", evidence)
    if frame.mood == "do":
        yield from _deeds(line, frame)


def _handing_over(frame: Frame, who: Noun | None) -> Iterator[Reading]:
    """To tell someone to take what the puppy has is to give it."""
    held = [noun for noun in frame.objects if noun.item and noun.item.carried and not noun.item.alive]
    if (
        who
        and who.item
        and not who.item.obstacle
        and held
        and (frame.usual in ("take", "keep") or frame.words[0].is_a("@having"))
    ):
        steps = [Handle("give", frame, noun, "to", who) for noun in held]
        yield Reading(_in_turn(steps), "handle", {"handed_over": 1, "carried": 1, "placed": 1})


def _nearest_friend(line: Line) -> Noun | None:
    recent = [id for _, id in talk.topics(line.scene)]
    friends = sorted(
        (item for item in line.resolver.here if item.kind == "puppy"), key=lambda item: item.id not in recent
    )
    return Noun(friends[0].name, (friends[0].noun,), item=friends[0]) if friends else None


def _deeds(line: Line, frame: Frame) -> Iterator[Reading]:
    if frame.usual == "drop" and any(map(_is_a_room, frame.objects)):
        frame = replace(frame, usual="go", objects=())  # leave the library
    yield from going_readings(line, frame)
    usual: Any = frame.usual
    named = next((noun for noun in frame.nouns if noun.item and noun.item.kind == "puppy"), None)
    only_names = not (frame.said or usual) and any(noun.item for noun in frame.objects)
    implied = _implied(line, frame) if only_names else ""
    if implied and (reading := _handling(line, replace(frame, usual=implied))):
        yield reading
    elif usual == "locate":
        yield Reading(Question(replace(frame, mood="ask", asks="where")), "question", {})
    elif usual in get_args(Inquiry) or only_names:
        yield _inquiry(line, frame)
        if usual:
            return
    elif usual in ("follow", "stay") and (who := named or (_nearest_friend(line) if usual == "follow" else None)):
        yield Reading(Order(who, frame), "order", {"named": named is not None, "everyday_verb": 1})
    elif usual in (*get_args(Handling), "swap", "keep") and usual != "antic" and (reading := _handling(line, frame)):
        yield reading
        if usual not in ("use", "enter", "leave", "throw"):
            return
    if frame.said or (frame.senses and not has(frame.words[:2], "@path")):
        yield _antic(line, frame)


def _implied(line: Line, frame: Frame) -> str:
    """The verb that naming a thing may stand for: "rag in basket", "the peg, please", "the peg, then north"."""
    items = [noun.item for noun in frame.objects if noun.item and noun.item.kind == "thing"]
    if items and all(item.carried for item in items):
        return "put" if any(place.noun.item and not place.noun.item.obstacle for place in frame.places) else ""
    goes_on = any("then" in one.signs for one in line.wanted if one.start > frame.start)
    return "take" if items and (goes_on or "wanting" in book("signs").labels(line.words)) else ""


def _antic(line: Line, frame: Frame) -> Reading:
    thing, place = next(iter(frame.objects), None), next(iter(frame.places), None)
    antic = Handle("antic", frame, thing, place.relation if place else None, place.noun if place else None, _aims(line))
    verb = line.lexicon.verbs.get(frame.verb)
    evidence = {
        "known": bool(verb and verb.antic) or frame.usual == "antic",
        "no_skill": bool(verb and not verb.manner),
        "unknown_verb": not verb and not frame.usual,
        "verbless": not frame.said,
        "goes_nowhere": frame.usual == "go" and not any(noun.item for noun in frame.nouns),
        "unread": frame.said in line.unknown,
        "prepares": bool(frame.said) and prepares(line.scene, antic),
        "everyday_verb": frame.usual not in ("", "antic"),
        "own_body": any("@body" in noun.classes and noun.marker == "my" for noun in frame.nouns),
    }
    return Reading(antic, "antic", {**evidence, **_of_nouns(frame)})


def _inquiry(line: Line, frame: Frame) -> Reading:
    verb: Any = frame.usual or "examine"
    topic = next((place.noun for place in frame.places if place.relation in ("about", "for")), None)
    nouns = [noun for noun in frame.nouns if noun is not topic and noun is not frame.tool and noun.marker != "me"]
    nouns = list(frame.objects) if frame.objects[1:] and verb != "ask" else nouns or list(frame.objects)
    several = (
        nouns if all(noun.item for noun in nouns) and _is_list(frame) and verb not in ("ask", "talk") else nouns[:1]
    )
    steps: list[Intent] = [
        Inquire(
            "ask" if verb == "talk" and topic else verb,
            noun.item.referent if noun and noun.item else None,
            topic.item.referent if topic and topic.item else None,
            " ".join(topic.words if topic else noun.words if noun else ()),
            frame.text,
            frame,
        )
        for noun in several or (None,)
    ]
    # "I ask him if he can swim" has its topic in another clause.
    asked = tuple(replace(one, mood="ask") for one in line.wanted if one.mood in ("ask", "remark", "say"))
    if asked := asked if verb == "ask" and not topic else ():
        steps = [Speak(next(iter(nouns), None), asked)]
    evidence = {f"to_{frame.usual or 'name'}": 1, "has_topic": bool(topic or asked), **_of_nouns(frame)}
    return Reading(_which(line, frame, several) or _in_turn(steps), "inquiry", evidence)


def _is_list(frame: Frame) -> bool:
    return len(frame.objects) > 1 or any(word.is_a("@joint") for word in frame.words)


def _handling(line: Line, frame: Frame) -> Reading | None:
    if any("@body" in noun.classes and not noun.item for noun in list(frame.nouns)[:1]):
        return None
    things, place = _handled(line, frame)
    if things and all(map(_is_a_room, things)) and frame.usual != "take":
        return None  # roll across the hall
    verb: Any = {"keep": "take", "swap": "drop", "drop": "put" if place else "drop"}.get(frame.usual, frame.usual)
    verb = "drop" if verb == "put" and not place and not {"on", "in"}.intersection(frame.particles) else verb
    items = [noun.item for noun in things if noun.item]
    if verb == "take" and items and all(item.carried for item in items) and frame is not line.wanted[-1]:
        return None  # "I take my spoon and..." is only a way of starting
    relation, where = (place.relation, place.noun) if place else (next(iter(frame.particles), None), None)
    steps: list[Intent] = [Handle(verb, frame, thing, relation, where, _aims(line)) for thing in things or (None,)]
    if frame.usual == "swap" and things and where:
        steps = [Handle("drop", frame, things[0]), Handle("take", frame, where)]
    elif verb in ("take", "move") and relation == "to" and where and _is_a_room(where):
        ways = going_readings(line, replace(frame, said="", objects=()))
        steps = [Handle("take", frame, thing) for thing in things if thing.item and not thing.item.carried]
        steps += [way.intent for way in ways if way.evidence.get("room")][:1]
    if not steps:
        return None
    unnamed = any(not noun.item and noun.marker in ("it", "them", "other") for noun in things)
    missing = unnamed or (not things and verb not in (*_OF_ITSELF, "hide", "eat", "drink"))
    if missing and not unnamed and any(frame.nouns):
        return None  # "dress up as a pirate" lacks nothing
    evidence = {
        f"to_{frame.usual}": 1,
        "takes": verb == "take" and any(item.kind == "thing" and item.here and not item.carried for item in items),
        "drops": verb == "drop" and any(item.carried for item in items),
        "carried": frame.usual in PARTING and any(item.carried for item in items),
        "placed": verb in _NEEDS_A_PLACE and bool(where and where.item and not where.item.obstacle),
        "missing": missing,
        "prepares": any(prepares(line.scene, step) for step in steps if isinstance(step, Handle)),
        **_of_nouns(frame),
    }
    what = Choose(line.scene.say("understanding.what", verb=frame.said or verb), awaits=frame.text) if missing else None
    return Reading(what or _which(line, frame, things) or _in_turn(steps), "handle", evidence)


def _handled(line: Line, frame: Frame) -> tuple[list[Noun], Place | None]:
    """The things that a clause handles, and where they go or come from."""
    verb = frame.usual
    things = [noun for noun in frame.objects if noun.marker not in ("me", "there") and sort_of(noun) != "self"]
    places = [place for place in frame.places if place.relation not in ("except", "like", "of", "about")]
    places = [place for place in places if place.noun.marker != "me" or verb != "take"]
    places += [Place("in", noun) for noun in frame.objects if noun.marker == "there"]
    if verb in ("give", "show") and things[1:] and things[0].item and things[0].item.alive:
        things, places = things[1:], [Place("to", things[0])]
    elif verb not in (*_OF_ITSELF, "hide") and not things and places:
        things, places = [places[0].noun], places[1:]  # "pick up the peg", "drink from the bowl"
    elif verb in ("enter", "leave") and things and not places:
        things, places = [], [Place("on" if verb == "enter" else "from", things[0])]
    # "Drag it over, so that it is under the window" says where in its aim.
    places += [place for aim in _aims(line) for place in aim.places if verb == "move" and place.noun.item]
    return things, next((one for one in places if one.relation != "for" or verb == "swap"), None)


def _aims(line: Line) -> tuple[Frame, ...]:
    return tuple(frame for frame in line.wanted if frame.mood in ("aim", "remark"))


def _which(line: Line, frame: Frame, nouns: list[Noun]) -> Choose | None:
    """Two things of one name."""
    noun = next((noun for noun in nouns if noun.rivals), None)
    options = (Option(item.name, frame.text.replace(noun.text, item.name)) for item in noun.rivals) if noun else ()
    return Choose(line.scene.say("understanding.which"), tuple(options)) if noun else None


def _in_turn(steps: Sequence[Intent]) -> Intent:
    return Then(tuple(steps)) if steps[1:] else steps[0]


def _of_nouns(frame: Frame) -> Evidence:
    """What a clause touches: the more it has to do with an obstacle, the less likely it is to be harmless."""
    sorts = {sort_of(noun) for noun in frame.nouns} - {""}
    return {
        **{f"to:{sort}": 1 for sort in sorts or ("nothing",)},
        "to_an_obstacle": any(sort_of(noun) in ("obstacle", "part") for noun in frame.objects),
    }


def _is_a_room(noun: Noun) -> bool:
    return noun.item is not None and noun.item.kind == "room"
