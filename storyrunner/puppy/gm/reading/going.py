"""Reading a clause as going somewhere: by a direction, a room's name, or what the room says of a way."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import lru_cache
from typing import get_args

from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.intents import Act, Choose, Command, Inquiry, Option, Remark, Travel
from storyrunner.puppy.gm.narration.room import way_name
from storyrunner.puppy.gm.nouns import main_words, singulars
from storyrunner.puppy.gm.reading.facts import sort_of
from storyrunner.puppy.gm.reading.lexicon import Bag, book, tuning
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.resolving import PARTING
from storyrunner.puppy.gm.reading.tokens import has, is_content
from storyrunner.puppy.gm.reading.weighing import Evidence, Reading
from storyrunner.puppy.gm.words import Word, root, words
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.rules.actions import Go
from storyrunner.puppy.story.model import Exit, Room, Story, mentioned

_VAGUE = {"back", "on", "in", "out"}  # directions that any way may have
_WALKS = ("walk", "follow", "track", "tread")


def going_readings(line: Line, frame: Frame) -> Iterator[Reading]:
    """One for each room that an exit leads to, and for each further room that the clause names."""
    how, directions = _of_verb(line, frame), _directions(frame)
    if not (how["verb"] or how["travels"] or _may_travel(frame)):
        return
    said, rooms = _forms(word for word in frame.words if word != frame.said), line.scene.story.rooms
    stays = {"to_something_here": _stays(frame, _room_heads(line.scene.story))}
    routes = _routes(line) if any(frame.nouns) and not how["other_verb"] else {}
    fits = {route: _of_room(line, frame, rooms[room], said)["room"] for room, route in routes.items() if route}
    further = {route: fit for route, fit in fits.items() if route[1:] and fit}
    yield from (Reading(Travel(route), "go", how | stays | {"room": fit, "far": 1}) for route, fit in further.items())
    if not further or any(fit >= max(further.values()) for route, fit in fits.items() if not route[1:]):
        yield from _by_exits(line, frame, how, directions, said)
    leads_there = any(directions & _directions_of(way) for way in line.situation.room.exits.values())
    if (how["verb"] or (how["bare"] and directions)) and not leads_there:
        yield _lost(line, frame, directions, how | stays)


def _by_exits(
    line: Line, frame: Frame, how: dict[str, float], directions: set[str], said: set[str]
) -> Iterator[Reading]:
    here, rooms, ways = line.situation, line.scene.story.rooms, dict[str, list[Exit]]()
    for way in sorted(here.room.exits.values(), key=lambda way: not here.meets(way.needs)):
        ways.setdefault(way.to, []).append(way)
    open_to = [to for to, alike in ways.items() if here.meets(alike[0].needs) and not _loses(line, alike[0])]
    new = [to for to in open_to if to != line.scene.came_from and to not in line.scene.visited]
    onward, told = new[0] if len(new) == 1 and "back" not in directions else None, _told_of(line, ways)
    for to, alike in ways.items():
        named = [way for way in alike if _is_named(frame, way, directions, said)]
        way, own = (named or alike)[0], {label for one in alike for label in _directions_of(one)}
        found = {
            **_of_ways(line, frame, alike, directions, said),
            **_of_prose(line, frame, told[to], rooms.get(to)),
            **_of_room(line, frame, rooms.get(to), said),
        }
        pointed, shut = any(found.values()), not here.meets(way.needs)
        guessed = (how["verb"] or (how["travels"] and directions)) and onward in (None, to)
        # "Lie down" goes nowhere.
        idle = (
            how["other_verb"] and frame.verb and not any(map(found.get, ("word", "its_sentence", "room", "its_door")))
        )
        if idle or (shut and any(_is_twin(way, ways[one]) for one in open_to)):
            continue
        found |= {
            "other_direction": bool(own and directions - _VAGUE and not own & directions) and not _names(frame),
            "only_way": open_to == [to] and not pointed,
            "new_way": to == onward and not pointed,
            "guess": not pointed,
            "shut": shut,
            "to_something_here": _stays(frame, told[to] | (_heads(rooms[to]) if to in rooms else set())),
        }
        if named or (not _loses(line, way) and (pointed or guessed)):
            yield Reading(Act(Go(way.word)), "go", how | found)


def _of_verb(line: Line, frame: Frame) -> dict[str, float]:
    """ "Look for her in the hall" travels, by naming a room."""
    elsewhere = any(noun.item and noun.item.kind == "room" and not noun.item.here for noun in frame.nouns)
    moves = any(line.lexicon.verbs[verb].manner in tuning().moving or verb in _WALKS for verb in frame.senses)
    goes = frame.usual == "go" or "going" in frame.signs
    travels = moves or frame.usual in ("enter", "leave", "follow") or (elsewhere and "try" in frame.signs)
    travels = travels and bool(frame.said) and frame.usual not in ("take", "say", *PARTING)
    return {
        "verb": goes,
        "travels": travels and not goes,
        "other_verb": bool(frame.said) and not (goes or travels),
        "bare": not frame.said and "self" not in frame.signs and len(frame.words) <= tuning().short_clause,
        "to_and_fro": "to_and_fro" in frame.signs,
        "own_body": any("@body" in noun.classes for noun in frame.objects),
    }


def _may_travel(frame: Frame) -> bool:
    """Any verb may, if it has a path and handles nothing: "we patter off", "I haul myself up", "take the ladder"."""
    if not frame.said:
        return not frame.signs & {"courtesy", "because"} and all(place.relation != "like" for place in frame.places)
    handled = [noun for noun in frame.objects if sort_of(noun) not in ("self", "friend", "way", "")]
    has_a_path = has(frame.words, "@path") or any(place.relation == "to" for place in frame.places)
    does_more = frame.manner and frame.usual not in ("take", "use") and frame.manner not in ("push", "pull")
    if does_more or frame.usual in ("say", "stay", "keep", *get_args(Inquiry)):
        return False
    return (has_a_path and not handled) or (frame.usual in ("take", "use") and not any(map(_is_loose, handled)))


def _is_loose(noun: Noun) -> bool:
    return noun.item is None or noun.item.kind != "scenery"


def _stays(frame: Frame, of_the_way: Set[str]) -> bool:
    """Whether the clause ends at something in this room, as "run to the sofa" does."""
    passed = [place.noun for place in frame.places if place.relation in ("over", "past", "with", "like", "from")]
    nouns = [noun for noun in frame.nouns if noun not in passed or not frame.places[1:]]
    return any(
        noun.item and sort_of(noun) not in ("friend", "way") and not (noun.item.cleared or noun.item.carried)
        for noun in nouns
        if _is_at_hand(noun, of_the_way) and not (noun.item and noun.item.noun in of_the_way and not _is_loose(noun))
    )


def _is_twin(way: Exit, others: list[Exit]) -> bool:
    """Whether one of them has all its words, as "on the train together" has those of "on the train"."""
    return any(set(words(way.word)) < set(words(other.word)) for other in others)


def _names(frame: Frame) -> bool:
    """Whether it names more than the puppy and those who go with it."""
    return any(noun.item and noun.item.kind != "self" and not noun.item.carried for noun in frame.nouns)


def _forms(some: Iterable[Word]) -> set[str]:
    return {form for word in some if is_content(word) for form in (str(word), root(word.text))}


def _directions_of(way: Exit) -> set[str]:
    return set(book("directions").labels(words(way.word)))


def _is_named(frame: Frame, way: Exit, directions: set[str], said: set[str]) -> bool:
    own = words(way.word)
    return bool(_directions_of(way) & directions or said.intersection(own)) or frame.words[bool(frame.said) :] == own


def _of_ways(line: Line, frame: Frame, alike: list[Exit], directions: set[str], said: set[str]) -> Evidence:
    doors = {need.id for way in alike for need in mentioned(way.needs)}
    return {
        "direction": any(_is_named(frame, way, directions, set()) for way in alike),
        "word": any(said.intersection(words(way.word)) for way in alike),
        "back": "back" in directions and alike[0].to == line.scene.came_from and not _names(frame),
        "its_door": any(
            item and item.cleared and item.id in doors for one in frame.nouns for item in (one.item, *one.rivals)
        ),
    }


def _of_prose(line: Line, frame: Frame, told: set[str], room: Room | None) -> Evidence:
    """How well what the clause goes by, or makes for, fits what is told of a way and of the room beyond it."""
    by_way, beyond = Bag(line.lexicon, told), Bag(line.lexicon, _forms(_prose_of(room)))
    nouns = [noun for noun in frame.nouns if sort_of(noun) not in ("self", "friend")]
    named = [word for noun in nouns for one in (noun, noun.owner) if one for word in one.words]
    named += [noun.item.noun for noun in nouns if noun.item and not noun.words]
    named = [form for word in words(" ".join(named)) if not word.is_a("@sensed") for form in _forms([word])]
    fit = by_way.best(named)
    yonder = "yonder" in frame.signs or any(place.relation == "to" for place in frame.places)
    return {"its_sentence": fit, "makes_for_it": fit * yonder, "its_prose": beyond.best(named) * yonder}


def _prose_of(room: Room | None) -> list[Word]:
    return [word for variant in (room.text if room else ()) for word in words(variant.text)]


def _directions(frame: Frame) -> set[str]:
    """ "Back" is none in "on my back"."""
    owned = {place for place, word in enumerate(frame.words, 1) if word.is_a("@possessive", "@article")}
    found = (book("directions").first(frame.words, place) for place in range(len(frame.words)))
    return {one.label for one in found if one and not (one.label == "back" and one.places[0] in owned)} - {"stop"}


def _lost(line: Line, frame: Frame, directions: set[str], how: Evidence) -> Reading:
    """The GM says which ways there are."""
    scene, ways = line.scene, line.situation.room.exits.values()
    compass = sorted(directions - _VAGUE)
    evidence = {**how, "direction": bool(compass), "back": directions == {"back"} and not _names(frame)}
    if evidence["back"]:
        return Reading(Command("back"), "lost", evidence)
    if compass or not ways:
        key, named = "no_way" if ways else "no_way_at_all", ", ".join(way_name(scene, way) for way in ways)
        names = {"way": compass[0] if compass else frame.text, "ways": named}
        return Reading(Remark("refused", f"understanding.{key}", names), "lost", evidence)
    options = tuple(way_option(line, way) for way in ways)
    return Reading(Choose(scene.say("understanding.which_way"), options), "lost", evidence)


def is_plain_way_out(reading: Reading) -> bool:
    """Whether it names a way and just goes by it. To sneak or run that way may well be a plan."""
    holds = reading.evidence.get
    named = reading.kind == "go" and holds("verb") and (holds("direction") or holds("room") == 1)
    return bool(named and holds("skipped") != 1 and not (holds("to_something_here") or holds("deed_later")))


def way_option(line: Line, way: Exit) -> Option:
    return Option(f"go {way_name(line.scene, way)}", f"go {way.word}")


def _of_room(line: Line, frame: Frame, room: Room | None, said: set[str]) -> Evidence:
    if room is None:
        return {"room": 0}
    heads = _heads(room)
    nouns = [noun for noun in frame.nouns if noun.words and not _is_at_hand(noun, heads)]
    heads = {head for head in heads if not Word(head).is_a("@place")}
    if any(noun.head in heads for noun in nouns):
        return {"room": 1, "room_word": 1}
    nouns = [noun for noun in nouns if noun.head not in _room_heads(line.scene.story)]
    alike = (line.lexicon.likeness(noun.head, head) for noun in nouns for head in heads)
    named = any(
        noun.item and not noun.item.here and noun.item.id in (room.id, *room.here) and noun.item.kind != "thing"
        for noun in nouns
    )
    return {
        "room": max([float(named), *(tuning().by_part * fit for fit in alike)]),
        "room_word": any(word in said for word in main_words(room.name) if not words(word)[0].is_a("@place")),
    }


def _heads(room: Room) -> set[str]:
    last = main_words(room.name)[-2:]
    return {*last[-1:], "".join(last), *singulars(room.kind or "")}


@lru_cache(maxsize=8)
def _room_heads(story: Story) -> frozenset[str]:
    return frozenset(head for room in story.rooms.values() for head in _heads(room))


def _is_at_hand(noun: Noun, rooms: Set[str]) -> bool:
    """Whether it names something here. Prose that speaks of the next room does not bring it here."""
    item = noun.item
    if item is None or not item.here or item.kind in ("room", "self"):
        return False
    return noun.head not in rooms or (item.kind != "scenery" and noun.head == item.noun)


def _told_of(line: Line, ways: Mapping[str, list[Exit]]) -> dict[str, set[str]]:
    """For each place that an exit leads to, the words of the room's text that are about the way there.

    A part of a sentence that names no way goes with the last that did: "steps go down, where water slaps".
    """
    rooms, text = line.scene.story.rooms, line.situation.told(line.situation.room.text)
    told = {to: _forms(word for way in alike for word in words(way.word)) for to, alike in ways.items()}
    marks = {to: told[to] | (_heads(rooms[to]) if to in rooms else set()) for to in ways}
    labels = {to: {label for way in alike for label in _directions_of(way)} - {"in"} for to, alike in ways.items()}
    for sentence in sentences(text.text if text else ""):
        parts = [words(part) for part in re.split(r"[,;]", sentence)]
        about = [
            [to for to in ways if marks[to] & _forms(part) or labels[to] & set(book("directions").labels(part))]
            for part in parts
        ]
        last = next(filter(None, about), [])
        for part, own in zip(parts, about, strict=True):
            # What stands "by the way north" is here, and does not lie that way.
            beside = [one.places[0] for one in book("relations").find(part) if one.label == "near"]
            for to in (last := own or last):
                told[to] |= _forms(part[max(beside, default=0) :])
    return told


def _loses(line: Line, way: Exit) -> bool:
    ending = line.scene.story.endings.get(way.to)
    return ending is not None and ending.result != "won"


def _routes(line: Line) -> dict[str, tuple[str, ...]]:
    """The shortest way to each room through exits that are open now."""
    rooms, routes = line.scene.story.rooms, {line.situation.room.id: tuple[str, ...]()}
    waiting = list(routes)
    for room in waiting:
        for way in rooms[room].exits.values():
            if way.to in rooms and way.to not in routes and line.situation.meets(way.needs):
                routes[way.to] = (*routes[room], way.word)
                waiting.append(way.to)
    return routes
