"""The exits that some words lead along: by their headings, or by what they say of the place."""

import re
from collections.abc import Mapping
from itertools import islice

from storyrunner.puppy.gm.answering.bearings import rooms_seen, standing_in
from storyrunner.puppy.gm.answering.cues import has_cue
from storyrunner.puppy.gm.answering.mentions import sentences_of
from storyrunner.puppy.gm.stems import stems
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.gm.understanding.cast import names_of
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.phrases import Word, Words
from storyrunner.puppy.gm.understanding.signposts import place_names, signposts
from storyrunner.puppy.gm.understanding.ways import way_headed
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Exit

_MOST_ROOMS, _FARTHEST = 40, 12
_ENOUGH, _FURTHER_OFF = 0.45, 0.75
_VAGUE = ("in", "out", "on", "back")
COMPASS = ("north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest")
Route = tuple[str, ...]


def named_route(line: Line, clauses: list[Clause]) -> Route:
    """In "back to the hall, and on north to the porch", the heading is only the last leg."""
    headed = by_headings(line, clauses)
    if headed and not clauses[1:]:
        return headed
    described = by_description(line, [word for clause in clauses for word in clause.words])
    return described if len(described) > len(headed) and described[-len(headed) :] in (headed, described) else headed


def by_headings(line: Line, clauses: list[Clause]) -> Route:
    """It stops at the first room that has not been seen, which the player must have a look at."""
    there, route = line.situation, list[str]()
    for heading in (heading for clause in clauses for heading in _headings(line, clause.words)):
        way = way_headed(line, there.room, heading)
        if heading == "back" and not route and clauses[1:]:
            way = way or next((way for way in there.room.exits.values() if way.to == line.scene.came_from), None)
        if way is None or not there.meets(way.needs):
            break
        route.append(way.word)
        if way.to not in line.scene.visited:
            break
        there = standing_in(line.scene, way.to)
    return tuple(route)


def _headings(line: Line, words: Words) -> list[str]:
    times = 2 if any(word.is_a("twice") for word in words) else _FARTHEST if line.shows("all_the_way") else 1
    heading = heading_in(line, words)
    return [heading] * (times if heading in COMPASS else 1) if heading else []


def heading_in(line: Line, words: Words) -> str | None:
    """ "Ride it up" has one. "Creep up to the man" has none."""
    for found in reversed(list(line.vocabulary.directions.within(words))):
        last = words[min(found.end, len(words)) - 1]
        slight = last.is_a("@preposition", "@particle") or found.meaning in (*_VAGUE, "left", "right")
        if not (slight and found.end < len(words)) and (len(last.text) > 1 or found.end >= len(words)):
            return found.meaning
    return None


def by_description(line: Line, words: Words) -> Route:
    """The way that the words fit best. What is in this very room is no reason to leave it."""
    vocabulary, signs = line.vocabulary, list(line.vocabulary.signs.within(words))
    passed = {word for found in signs if found.meaning == "waypoint" for word in words[found.places[0] : found.end + 2]}
    if passed and (beyond := by_description(line, [word for word in words if word not in passed])):
        return beyond
    verbs = {place for found in signs if found.meaning == "travelling" for place in found.places}
    verbs -= {place + 1 for place, word in enumerate(words) if word.is_a("@determiner")}  # the leaves
    plain = (word for place, word in enumerate(words) if place not in verbs and not word.is_a("@small", "@preposition"))
    afar = line.shows("afar", words)
    telling = (word for word in plain if not line.shows("anyplace", [word]) and not is_here(line, word, afar))
    said = {_plainest(line, word) for word in telling}
    fits: dict[Route, float] = {}
    for there, route in islice(rooms_seen(line.scene, open_only=True), _MOST_ROOMS):
        if route:
            fits[route] = max(fits.get(route, 0), _fit(line, said, _known_by(line, there)) * 0.99 ** len(route))
        for way, posts in signposts(vocabulary, there.story, there.room).items():
            if not route or _leads_somewhere_new(line, there, way):
                fits[(*route, way.word)] = _fit(line, said, posts) * (_FURTHER_OFF if route else 1)
    ranked = sorted(fits, key=lambda route: -fits[route])
    if not ranked or fits[ranked[0]] < _ENOUGH or (ranked[1:] and fits[ranked[1]] == fits[ranked[0]]):
        return ()
    first = line.situation.room.exits[ranked[0][0]]
    only_going = line.shows("trail", words) or (afar and not any(one.weight > 0.5 for one in line.gist.skilled))
    return ranked[0] if line.situation.meets(first.needs) or only_going else ()


def _known_by(line: Line, there: Situation) -> Mapping[str, float]:
    """A room that has been seen goes by its name, by who and what is in it, and by what stood in the way there."""
    in_it = [there.story.obstacles[id].name for id in there.room.obstacles] + [one.name for one in there.present]
    met = (names_of(line.vocabulary, name) for name in in_it)
    dwellers = (word for one in there.present for word in line.words_of(one.name) if word.is_a("@name"))
    return {
        **{stem: 0.6 * sure for names in met for stem, sure in names.items()},
        **{word.stem: 0.9 for word in dwellers},
        **place_names(line.vocabulary, there.room),
    }


def _plainest(line: Line, word: Word) -> str:
    """The muddy place is where the mud is, and the snorer is where the snoring is."""
    root = re.sub(r"(?<=\w{3})(?:e?y|er)$", "", word.text)
    forms = (line.vocabulary.root(form) for form in (word.text, root, f"{root}e", root[:-1]) if form)
    return next((form for form in forms if form in line.cast.prose), word.stem)


def _leads_somewhere_new(line: Line, there: Situation, way: Exit) -> bool:
    return way.to in there.story.rooms and way.to not in line.scene.visited and there.meets(way.needs)


def is_here(line: Line, word: Word, afar: bool) -> bool:
    """To go to the dresser by the north door is not to go north. To follow its smell may be."""
    met = [one for one in line.cast.figures if one.here and line.cast.pointing(word.stem, one) > 0.85]
    # Nobody sets off to find a friend who is at their heels.
    met = [one for one in met if not (one.nature and one.referent.id in line.situation.world.facts)]
    if any(one.nature for one in met):
        return True
    rooms, ways = line.situation.story.rooms, line.situation.room.exits.values()
    next_door = [place_names(line.vocabulary, rooms[way.to]) for way in ways if way.to in rooms]
    if any(names.get(word.stem) == 1 for names in next_door):
        return False
    told = [one for one in sentences_of(line.scene, line.situation.room.text) if word.stem in stems(one)]
    named_there = any(word.stem in names for names in next_door)
    if not met and (named_there or (told and all(has_cue(one, "prose", "afar") for one in told))):
        return False
    thing = thing_named(word.text, exact=True)
    topics = {stem for topic, ask in line.situation.topics() if ask.owner in rooms for stem in stems(topic)}
    furniture = (
        thing is not None
        and not (thing.way or thing.uncounted)
        and thing.size != "vast"
        and (word.stem in line.cast.prose or (word.stem in topics and not thing.alive))
    )
    return not afar and (furniture or bool(met))


def _fit(line: Line, said: set[str], signs: Mapping[str, float]) -> float:
    likeness = line.vocabulary.likeness
    fits = (max((likeness(stem, sign) * sure for sign, sure in signs.items()), default=0) for stem in said)
    return sum(fit for fit in fits if fit >= _ENOUGH)
