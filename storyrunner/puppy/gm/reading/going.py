"""Reading a clause as going somewhere: by a direction, a room's name, or what the room says of a way."""

from collections.abc import Iterator

from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.intents import Act, Choose, Command, Option, Remark, Travel
from storyrunner.puppy.gm.narration.room import way_name
from storyrunner.puppy.gm.nouns import main_words, singulars
from storyrunner.puppy.gm.reading.lexicon import book, tuning
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.resolving import PARTING
from storyrunner.puppy.gm.reading.tokens import is_content
from storyrunner.puppy.gm.reading.weighing import Evidence, Reading
from storyrunner.puppy.gm.words import root, words
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.rules.actions import Go
from storyrunner.puppy.story.model import Exit, Room, mentioned

_VAGUE = {"back", "on", "in", "out"}  # directions that any way may have


def going_readings(line: Line, frame: Frame) -> Iterator[Reading]:
    if frame.said and not _moves(line, frame):
        return
    here, rooms, directions = line.situation, line.scene.story.rooms, _directions(frame)
    said = {form for word in frame.words if is_content(word) and word != frame.said for form in (word, root(word.text))}
    beyond = {head for way in here.room.exits.values() if way.to in rooms for head in _heads(rooms[way.to])}
    things = [noun.item for noun in frame.nouns if noun.item and _is_at_hand(noun, beyond)]
    how = {
        "verb": frame.usual == "go" or "going" in frame.signs,
        "other_verb": bool(frame.said) and frame.usual != "go",
        "bare": not frame.said and "self" not in frame.signs and len(frame.words) <= tuning().short_clause,
        "to_something_here": any(
            not (item.cleared or item.carried or (item.thing and item.thing.way)) for item in things
        ),
        "to_and_fro": "to_and_fro" in frame.signs,
        "own_body": any("@body" in noun.classes for noun in frame.nouns),
    }
    far = any(map(_is_elsewhere, frame.nouns))
    open_ways = [way for way in here.room.exits.values() if here.meets(way.needs) and not _loses(line, way)]
    new_ways = [way for way in open_ways if way.to != line.scene.came_from and way.to not in line.scene.visited]
    for way in here.room.exits.values():
        found = {**_of_way(line, frame, way, directions, said), **_of_room(line, frame, rooms.get(way.to), said)}
        pointed = any(found.values())
        own = book("directions").labels(words(way.word))
        found |= {
            "other_direction": bool(own and directions - _VAGUE and not own & directions) and not _names(frame),
            "only_way": open_ways == [way] and not pointed,
            "new_way": new_ways == [way] and not pointed and "back" not in directions,
            "other_room": far and not found["room"],
            "guess": not pointed,
            "shut": not here.meets(way.needs),
        }
        if found["direction"] or found["word"] or (not _loses(line, way) and (pointed or frame.usual == "go")):
            yield Reading(Act(Go(way.word)), "go", how | found)
    for room, route in _routes(line).items() if any(frame.nouns) else ():
        if route[1:] and (named := _of_room(line, frame, rooms[room], said)["room"]):
            yield Reading(Travel(route), "go", how | {"room": named, "far": 1})
    leads_there = any(directions & book("directions").labels(words(word)) for word in here.room.exits)
    if (frame.usual == "go" or how["bare"]) and not leads_there:
        yield _lost(line, frame, directions, how)


def _moves(line: Line, frame: Frame) -> bool:
    """ "Go and see the cook" does, and "bounce the ball" does not."""
    if frame.usual in ("take", *PARTING) or any(noun.item and noun.item.kind == "thing" for noun in frame.objects):
        return False
    visits = "going" in frame.signs and any(noun.item and not noun.item.here for noun in frame.nouns)
    travels = frame.verb == "walk" or any(line.lexicon.verbs[verb].manner in tuning().moving for verb in frame.senses)
    return visits or travels or frame.usual in ("go", "enter", "leave", "follow")


def _is_elsewhere(noun: Noun) -> bool:
    return noun.item is not None and noun.item.kind == "room" and not noun.item.here


def _names(frame: Frame) -> bool:
    return any(noun.item and noun.item.kind != "self" for noun in frame.nouns)


def _of_way(line: Line, frame: Frame, way: Exit, directions: set[str], said: set[str]) -> dict[str, float]:
    own, doors = words(way.word), {need.id for need in mentioned(way.needs)}
    return {
        "direction": bool(book("directions").labels(own) & directions) or frame.words[bool(frame.said) :] == own,
        "word": not said.isdisjoint(own),
        "back": "back" in directions and way.to == line.scene.came_from and not _names(frame),
        "its_door": any(noun.item and noun.item.cleared and noun.item.id in doors for noun in frame.nouns),
        "its_sentence": bool(said and said & _told_with(line, way)),
    }


def _directions(frame: Frame) -> set[str]:
    """ "Back" is none in "on my back"."""
    owned = {place for place, word in enumerate(frame.words, 1) if word.is_a("@possessive", "@article")}
    found = (book("directions").first(frame.words, place) for place in range(len(frame.words)))
    return {one.label for one in found if one and not (one.label == "back" and one.places[0] in owned)} - {"stop"}


def _lost(line: Line, frame: Frame, directions: set[str], how: Evidence) -> Reading:
    """The GM says which ways there are."""
    scene, ways = line.scene, line.situation.room.exits.values()
    compass = sorted(directions - _VAGUE)
    evidence = {**how, "direction": bool(compass), "back": "back" in directions and not _names(frame)}
    if evidence["back"]:
        return Reading(Command("back"), "lost", evidence)
    if compass or not ways:
        key, named = "no_way" if ways else "no_way_at_all", ", ".join(way_name(scene, way) for way in ways)
        names = {"way": compass[0] if compass else frame.text, "ways": named}
        return Reading(Remark("refused", f"understanding.{key}", names), "lost", evidence)
    options = tuple(Option(f"go {way_name(scene, way)}", f"go {way.word}") for way in ways)
    return Reading(Choose(scene.say("understanding.which_way"), options), "lost", evidence)


def _of_room(line: Line, frame: Frame, room: Room | None, said: set[str]) -> Evidence:
    if room is None:
        return {"room": 0}
    heads = _heads(room)
    nouns = [noun for noun in frame.nouns if noun.words and not _is_at_hand(noun, heads)]
    alike = (
        line.lexicon.likeness(noun.head, head) for noun in nouns for head in heads if not words(head)[0].is_a("@place")
    )
    named = any(
        noun.item and not noun.item.here and noun.item.id in (room.id, *room.here) and noun.item.kind != "thing"
        for noun in nouns
    )
    return {
        "room": max([float(named), *(tuning().by_part * fit for fit in alike)]),
        "room_word": any(word in said for word in main_words(room.name) if not words(word)[0].is_a("@place")),
        "its_prose": "yonder" in frame.signs and any(said & set(singulars(variant.text)) for variant in room.text),
    }


def _heads(room: Room) -> set[str]:
    return {*main_words(room.name)[-1:], *singulars(room.kind or "")}


def _is_at_hand(noun: Noun, rooms: set[str]) -> bool:
    """Whether it names something here. Prose that speaks of the next room does not bring it here."""
    item = noun.item
    if item is None or not item.here or item.kind in ("room", "self"):
        return False
    return noun.head not in rooms or (item.kind != "scenery" and noun.head == item.noun)


def _told_with(line: Line, way: Exit) -> set[str]:
    """The words that the room's text puts beside a way's direction."""
    text, own = line.situation.told(line.situation.room.text), set(words(way.word))
    parts = (set(words(part)) for sentence in sentences(text.text if text else "") for part in sentence.split(","))
    return {form for part in parts if own <= part for word in part - own for form in (word, root(word.text))}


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
