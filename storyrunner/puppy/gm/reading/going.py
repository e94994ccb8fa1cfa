"""Reading a clause as going somewhere: by a direction, a room's name, or what the room says of a way."""

from collections.abc import Iterator

from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.intents import Act, Choose, Command, Option, Remark, Travel
from storyrunner.puppy.gm.narration.room import way_name
from storyrunner.puppy.gm.nouns import main_words, singulars
from storyrunner.puppy.gm.reading.lexicon import book, tuning
from storyrunner.puppy.gm.reading.line import Evidence, Line, Reading
from storyrunner.puppy.gm.reading.parser import is_content
from storyrunner.puppy.gm.reading.resolving import PARTING
from storyrunner.puppy.gm.words import root, words
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.rules.actions import Go
from storyrunner.puppy.story.model import Exit, Room, mentioned

_MOVING = ("run", "sneak", "jump", "climb", "squeeze", "dodge", "swim")


def going_readings(line: Line, frame: Frame) -> Iterator[Reading]:
    here, story = line.situation, line.scene.story
    moves = any(line.lexicon.verbs[verb].manner in _MOVING for verb in frame.senses)
    moves |= frame.usual in ("go", "enter", "leave", "follow") or frame.verb == "walk"
    if frame.said and not (moves and frame.usual not in ("take", *PARTING)):
        return
    directions = _directions(frame)
    said = {form for word in frame.words if is_content(word) and word != frame.said for form in (word, root(word.text))}
    things = [
        noun.item for noun in frame.nouns if noun.item and noun.item.here and noun.item.kind not in ("room", "self")
    ]
    how = {
        "verb": frame.usual == "go",
        "other_verb": bool(frame.said) and frame.usual != "go",
        "bare": not frame.said and "self" not in frame.signs and len(frame.words) <= tuning().short_clause,
        "to_something_here": any(
            not item.cleared and not (item.thing and item.thing.way) and not item.carried for item in things
        ),
        "to_and_fro": "to_and_fro" in frame.signs,
        "own_body": any("@body" in noun.classes for noun in frame.nouns),
    }
    open_ways = [way for way in here.room.exits.values() if here.meets(way.needs) and not _loses(line, way)]
    new_ways = [way for way in open_ways if way.to != line.scene.came_from and way.to not in line.scene.visited]
    for way in here.room.exits.values():
        own = book("directions").labels(words(way.word))
        found = {
            "direction": bool(own & directions) or frame.words[bool(frame.said) :] == words(way.word),
            "other_direction": bool(own and directions - {"back", "on", "in", "out"})
            and not own & directions
            and not any(noun.item for noun in frame.nouns),
            "word": any(word in said for word in words(way.word)),
            **_of_room(line, frame, story.rooms.get(way.to), said),
            "back": "back" in directions
            and way.to == line.scene.came_from
            and not any(noun.item for noun in frame.nouns),
            "its_door": any(item.cleared and item.id in (need.id for need in mentioned(way.needs)) for item in things),
            "its_sentence": bool(said & _told_with(line, way)),
        }
        pointed = any(found[key] for key in found if key != "other_direction")
        found |= {
            "only_way": open_ways == [way] and not pointed,
            "onward": new_ways == [way] and not pointed and "back" not in directions,
            "guess": not pointed,
            "shut": not here.meets(way.needs),
        }
        if found["direction"] or found["word"] or (not _loses(line, way) and (pointed or frame.usual == "go")):
            yield Reading(Act(Go(way.word)), {"go": how | found}, frame)
    for room, route in _routes(line).items():
        if route[1:] and (found := dict(_of_room(line, frame, story.rooms[room], said)))["room"]:
            yield Reading(Travel(route), {"go": how | {"room": found["room"], "far": 1}}, frame)
    leads_there = any(directions & book("directions").labels(words(word)) for word in here.room.exits)
    if (frame.usual == "go" or how["bare"]) and not leads_there:
        yield _lost(line, frame, directions, how)


def _directions(frame: Frame) -> set[str]:
    """ "Back" is none in "on my back"."""
    owned = {place for place, word in enumerate(frame.words, 1) if word.is_a("@possessive")}
    return {one.label for one in book("directions").find(frame.words) if one.places[0] not in owned}


def _lost(line: Line, frame: Frame, directions: set[str], how: Evidence) -> Reading:
    """The GM says which ways there are."""
    scene, ways = line.scene, line.situation.room.exits.values()
    compass = sorted(directions - {"back", "on", "in", "out"})
    evidence = {"lost": {**how, "direction": bool(compass), "back": "back" in directions and not any(frame.nouns)}}
    if evidence["lost"]["back"]:
        return Reading(Command("back"), evidence, frame)
    if compass or not ways:
        key, named = "no_way" if ways else "no_way_at_all", ", ".join(way_name(scene, way) for way in ways)
        names = {"way": compass[0] if compass else frame.text, "ways": named}
        return Reading(Remark("refused", f"understanding.{key}", names), evidence, frame)
    options = tuple(Option(f"go {way_name(scene, way)}", f"go {way.word}") for way in ways)
    return Reading(Choose(scene.say("understanding.which_way"), options), evidence, frame)


def _of_room(line: Line, frame: Frame, room: Room | None, said: set[str]) -> Evidence:
    if room is None:
        return {"room": 0}
    heads = {*main_words(room.name)[-1:], *singulars(room.kind or "")}
    nouns = [
        noun for noun in frame.nouns if noun.words and not (noun.item and noun.item.here and noun.item.kind != "room")
    ]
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
