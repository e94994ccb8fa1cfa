"""Going somewhere in a player's own words: after a smell, to a place some rooms away, or two ways in one line."""

from collections.abc import Mapping
from itertools import islice

from storyrunner.puppy.engine.actions import Go
from storyrunner.puppy.engine.world import Situation
from storyrunner.puppy.gm.answering.bearings import rooms_seen, standing_in
from storyrunner.puppy.gm.intents import Act, Improvise, Inquire, Intent, Remark, Travel
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.gm.understanding.aims import aimed_at
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.phrases import Word, Words
from storyrunner.puppy.gm.understanding.plain import MOVING, STRONG
from storyrunner.puppy.gm.understanding.signposts import place_names, signposts
from storyrunner.puppy.gm.understanding.ways import any_way, heading_of
from storyrunner.puppy.story import Exit

_MOST_ROOMS = 40
_ENOUGH, _FURTHER_OFF = 0.45, 0.75
_WAYS_OF_GOING = (*MOVING, "chase")
_WAYS_THROUGH = ("run", "sneak", "squeeze", "fiddle", "push")
_VAGUE = ("in", "out", "on", "back")
Route = tuple[str, ...]


def journey(line: Line) -> Intent | None:
    """A deed that is aimed at a shut way is left for whatever shuts it."""
    clauses = line.gist.having("deed", "aim", "request")
    moving = [clause for clause in clauses if _says(line, "travelling", clause.words) or _is_a_way(line, clause)]
    moving = moving or [clause for clause in line.clauses if len(line.clauses) == 1 and _is_a_way(line, clause)]
    clauses = clauses or moving
    moving = moving or (clauses[:1] if _says(line, "off_to_see", line.words) else [])
    if not moving or line.situation.complication or line.shows("offstage") or aimed_at(line):
        return None
    clauses = clauses[clauses.index(moving[0]) :]
    deeds = (one for one in line.gist.skilled if one.weight >= STRONG and one.clause in clauses)
    if any(one.deed.manner not in _WAYS_OF_GOING for one in deeds):
        return None
    words = [word for clause in clauses for word in clause.words]
    route = _by_headings(line, clauses) or _by_description(line, words)
    if route:
        return Travel(route) if route[1:] else Act(Go(route[0]))
    here = line.situation
    if _says(line, "trail", words) and any(here.meets(way.needs) for way in here.room.exits.values()):
        return any_way(line, onward=True)
    return None


def journey_after_all(line: Line, reading: Intent) -> Intent:
    """A line that would come to nothing is given the benefit, if a way can be made out in it: "on to the hall"."""
    aimless = (
        isinstance(reading, Improvise)
        and (reading.manner in _WAYS_THROUGH or _says(line, "travelling", line.words))
        and not (reading.wanted or (reading.target and reading.target.kind == "obstacle"))
    )
    pointed = _says(line, "a_way", line.words) or _says(line, "afar", line.words)
    unread = isinstance(reading, Remark) and (
        reading.kind == "unknown" or (reading.kind == "meta" and pointed and not line.shows("offstage"))
    )
    if line.situation.complication or not (
        aimless or unread or (isinstance(reading, Inquire) and reading.verb == "enter")
    ):
        return reading
    clauses = [clause for clause in line.clauses if clause.role not in ("unwanted", "question")]
    words = [word for clause in clauses for word in clause.words]
    compass = [clause for clause in clauses if _heading(line, clause.words) not in (None, "up", "down", *_VAGUE)]
    somewhere = (
        _says(line, "going_to", line.words)
        or _says(line, "a_way", words)
        or pointed
        or _says(line, "off_to_see", line.words)
    )
    if route := _by_headings(line, compass) or (_by_description(line, words) if somewhere else ()):
        return Travel(route) if route[1:] else Act(Go(route[0]))
    through = not unread or _says(line, "onwards", line.words[:3])
    clear = (_says(line, "a_way", words) or unread) and line.situation.room.exits and not line.situation.obstacles
    return any_way(line, onward=True) if clear and through else reading


def _says(line: Line, sign: str, words: Words) -> bool:
    return any(found.meaning == sign for found in line.vocabulary.signs.within(words))


def _is_a_way(line: Line, clause: Clause) -> bool:
    """As in "try the west door"."""
    rest = [word for word in clause.words if not (word.is_a("@determiner") or _says(line, "anyplace", [word]))]
    return len(rest) < len(clause.words) and line.vocabulary.directions.whole(rest) is not None


def _by_headings(line: Line, clauses: list[Clause]) -> Route:
    """It stops at the first room that has not been seen, which the player must have a look at."""
    there, route = line.situation, list[str]()
    for heading in filter(None, (_heading(line, clause.words) for clause in clauses)):
        way = next((way for way in there.room.exits.values() if heading_of(line, way) == heading), None)
        if way is None or not there.meets(way.needs):
            break
        route.append(way.word)
        if way.to not in line.scene.visited:
            break
        there = standing_in(line.scene, way.to)
    return tuple(route)


def _heading(line: Line, words: Words) -> str | None:
    """ "Ride it up" has one. "Creep up to the man" has none."""
    for found in reversed(list(line.vocabulary.directions.within(words))):
        last = words[min(found.end, len(words)) - 1]
        slight = last.is_a("@preposition", "@particle") or found.meaning in (*_VAGUE, "left", "right")
        if not (slight and found.end < len(words)) and (len(last.text) > 1 or found.end >= len(words)):
            return found.meaning
    return None


def _by_description(line: Line, words: Words) -> Route:
    """The way that the words fit best. What is in this very room is no reason to leave it."""
    vocabulary, story = line.vocabulary, line.situation.story
    verbs = {
        place for found in vocabulary.signs.within(words) if found.meaning == "travelling" for place in found.places
    }
    plain = (word for place, word in enumerate(words) if place not in verbs and not word.is_a("@small", "@preposition"))
    afar = _says(line, "afar", words)
    stems = {word.stem for word in plain if not _says(line, "anyplace", [word]) and not _is_here(line, word, afar)}
    fits: dict[Route, float] = {}
    for there, route in islice(rooms_seen(line.scene, open_only=True), _MOST_ROOMS):
        if route:
            dwellers = {
                word.stem: 0.9 for one in there.present for word in line.words_of(one.name) if word.is_a("@name")
            }
            named = _fit(line, stems, {**dwellers, **place_names(vocabulary, there.room)})
            fits[route] = max(fits.get(route, 0), named * 0.99 ** len(route))
        for way, signs in signposts(vocabulary, story, there.room).items():
            if not route or _leads_somewhere_new(line, there, way):
                fits[(*route, way.word)] = _fit(line, stems, signs) * (_FURTHER_OFF if route else 1)
    ranked = sorted(fits, key=lambda route: -fits[route])
    if not ranked or fits[ranked[0]] < _ENOUGH or (ranked[1:] and fits[ranked[1]] == fits[ranked[0]]):
        return ()
    first = line.situation.room.exits[ranked[0][0]]
    only_going = _says(line, "trail", words) or (afar and not any(one.weight > 0.5 for one in line.gist.skilled))
    return ranked[0] if line.situation.meets(first.needs) or only_going else ()


def _leads_somewhere_new(line: Line, there: Situation, way: Exit) -> bool:
    return way.to in there.story.rooms and way.to not in line.scene.visited and there.meets(way.needs)


def _is_here(line: Line, word: Word, afar: bool) -> bool:
    """To go to the dresser by the north door is not to go north. To follow its smell may be."""
    met = [one for one in line.cast.figures if one.here and line.cast.pointing(word.stem, one) > 0.85]
    # Nobody sets off to find a friend who is at their heels.
    met = [one for one in met if not (one.nature and one.referent.id in line.situation.world.facts)]
    if any(one.nature for one in met):
        return True
    rooms, ways = line.situation.story.rooms, line.situation.room.exits.values()
    if any(place_names(line.vocabulary, rooms[way.to]).get(word.stem) == 1 for way in ways if way.to in rooms):
        return False
    thing = thing_named(word.text, exact=True)
    furniture = (
        thing is not None
        and not (thing.way or thing.uncounted)
        and thing.size != "vast"
        and word.stem in line.cast.prose
    )
    return not afar and (furniture or bool(met))


def _fit(line: Line, stems: set[str], signs: Mapping[str, float]) -> float:
    likeness = line.vocabulary.likeness
    fits = (max((likeness(stem, sign) * sure for sign, sure in signs.items()), default=0) for stem in stems)
    return sum(fit for fit in fits if fit >= _ENOUGH)
