"""Going somewhere in a player's own words: after a smell, to a place some rooms away, or two ways in one line."""

import re
from collections.abc import Mapping
from itertools import islice

from storyrunner.puppy.engine.actions import Go
from storyrunner.puppy.engine.world import Situation
from storyrunner.puppy.gm.answering.bearings import rooms_seen, standing_in
from storyrunner.puppy.gm.answering.cues import has_cue
from storyrunner.puppy.gm.answering.mentions import sentences_of
from storyrunner.puppy.gm.intents import Act, Choose, Improvise, Inquire, Intent, Remark, Travel
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.gm.understanding.aims import aimed_at
from storyrunner.puppy.gm.understanding.cast import names_of
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import Line, spoken
from storyrunner.puppy.gm.understanding.phrases import Word, Words
from storyrunner.puppy.gm.understanding.plain import MOVING, STRONG
from storyrunner.puppy.gm.understanding.signposts import place_names, signposts
from storyrunner.puppy.gm.understanding.ways import any_way, heading_of, open_ways
from storyrunner.puppy.gm.words import stems
from storyrunner.puppy.story import Exit

_MOST_ROOMS, _FARTHEST = 40, 12
_ENOUGH, _FURTHER_OFF = 0.45, 0.75
_WAYS_OF_GOING = (*MOVING, "chase")
_WAYS_THROUGH = ("run", "jump", "sneak", "squeeze", "fiddle", "push")
_VAGUE = ("in", "out", "on", "back")
_COMPASS = ("north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest")
Route = tuple[str, ...]


def journey(line: Line) -> Intent | None:
    """A line that names a way and does nothing but go. What is aimed at a shut way is left for whatever shuts it."""
    clauses = _from_setting_off(line)
    if not clauses or line.situation.complication:
        return None
    deeds = (one for one in line.gist.skilled if one.weight >= STRONG and one.clause in clauses and not _is_sought(one))
    if any(one.deed.manner not in _WAYS_OF_GOING for one in deeds):
        return None
    if aimed_at(line):
        return _along(_by_headings(line, [one for one in clauses if _heading(line, one.words) in _COMPASS]))
    if going := _along(_named_route(line, clauses)):
        return going
    words = [word for clause in clauses for word in clause.words]
    return any_way(line, onward=True) if _says(line, "trail", words) and open_ways(line) else None


def journey_after_all(line: Line, reading: Intent) -> Intent:
    """A line that would come to nothing is given the benefit, if it speaks of going: "off to the rocks"."""
    if line.situation.complication or line.shows("offstage") or not _comes_to_nothing(line, reading):
        return reading
    clauses = _from_setting_off(line)
    if not clauses and isinstance(reading, Remark) and reading.kind == "unknown":
        deeds = line.gist.having("deed")
        clauses = [clause for clause in line.clauses if _heading(line, clause.words) in _COMPASS]
        clauses = clauses or [clause for clause in deeds if clause.words[0].is_a("the") and len(clause.words) < 4]
    if going := _along(_named_route(line, clauses)):
        return going
    if clauses and (going := _along(_by_description(line, line.words))):
        return going
    words = [word for clause in clauses for word in clause.words]
    onward = _says(line, "progress", words) or _says(line, "a_way", words)
    hindered = line.situation.obstacles and not isinstance(reading, Remark)
    if onward and open_ways(line) and not (hindered or aimed_at(line) or _stays_in_the_room(line, words)):
        return any_way(line, onward=True)
    return reading


def _from_setting_off(line: Line) -> list[Clause]:
    """The first clause that speaks of going, and those after it."""
    if line.shows("offstage"):
        return []
    clauses = [clause for clause in line.clauses if clause.role != "unwanted"]
    bound = line.shows("off_to_see")
    for place, clause in enumerate(clauses):
        said = clause.role in ("deed", "request") or len(clauses) == 1
        goes = clause.role != "question" and (_is_a_way(line, clause) or (said and _is_going(line, clause)))
        if goes or (bound and (clause.role == "deed" or clause is clauses[-1])):
            return [one for one in clauses[place:] if bound or one.role in ("deed", "request", "aim") or one is clause]
    return []


def _is_sought(doing: Doing) -> bool:
    """The singing is what is gone towards, and to carry on is to carry nothing."""
    words = doing.clause.words
    place = words.index(doing.words[0]) if doing.words else 0
    return (place > 0 and words[place].is_a("@ing")) or spoken(words[place : place + 2]) == "carry on"


def _is_going(line: Line, clause: Clause) -> bool:
    led = clause.words[0].is_a("to", "toward", "into", "through", "out", "up", "down", "off", "on", "after")
    goes = led or line.vocabulary.directions.whole(clause.words) in _COMPASS or _says(line, "travelling", clause.words)
    return clause.role != "aside" and goes


def _comes_to_nothing(line: Line, reading: Intent) -> bool:
    match reading:
        case Improvise(target=None, wanted=None):
            return reading.manner in _WAYS_THROUGH or _says(line, "travelling", line.words)
        case Remark(kind):
            return kind != "refused" or line.vocabulary.directions.whole(line.words[-3:]) in ("up", "down")
        case Choose(options=options):
            return bool(options) and all(option.line.startswith("go ") for option in options)
        case Inquire("antic", None, words=antic):
            return antic in ("run", "jump")
        case Inquire("take" | "search" | "examine", None) | Inquire("talk" | "order"):
            return not line.situation.obstacles
        case Inquire(verb):
            return verb == "enter"
    return False


def _named_route(line: Line, clauses: list[Clause]) -> Route:
    """In "back to the hall, and on north to the porch", the heading is only the last leg."""
    headed = _by_headings(line, clauses)
    if headed and not clauses[1:]:
        return headed
    described = _by_description(line, [word for clause in clauses for word in clause.words])
    return described if len(described) > len(headed) and described[-len(headed) :] in (headed, described) else headed


def _along(route: Route) -> Intent | None:
    return Travel(route) if route[1:] else Act(Go(route[0])) if route else None


def _stays_in_the_room(line: Line, words: Words) -> bool:
    """Whether it is headed for something here. What stood in the way, and the room itself, are gone through."""
    here = line.situation
    passed = (here.story.obstacles[id] for id in here.room.obstacles)
    own = {stem for one in passed for stem in names_of(line.vocabulary, one.name, one.aka)}
    own |= {*place_names(line.vocabulary, here.room)}
    if _says(line, "a_way", words) or _says(line, "out_of", words):
        return False
    return any(word.stem not in own and _is_here(line, word, afar=False) for word in words)


def _says(line: Line, sign: str, words: Words) -> bool:
    return any(found.meaning == sign for found in line.vocabulary.signs.within(words))


def _is_a_way(line: Line, clause: Clause) -> bool:
    """As in "try the west door"."""
    rest = [word for word in clause.words if not (word.is_a("@determiner") or _says(line, "anyplace", [word]))]
    return len(rest) < len(clause.words) and line.vocabulary.directions.whole(rest) is not None


def _by_headings(line: Line, clauses: list[Clause]) -> Route:
    """It stops at the first room that has not been seen, which the player must have a look at."""
    there, route = line.situation, list[str]()
    for heading in (heading for clause in clauses for heading in _headings(line, clause.words)):
        way = next((way for way in there.room.exits.values() if heading_of(line, way) == heading), None)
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
    times = (
        2 if any(word.is_a("twice") for word in words) else _FARTHEST if _says(line, "all_the_way", line.words) else 1
    )
    heading = _heading(line, words)
    return [heading] * (times if heading in _COMPASS else 1) if heading else []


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
    plain = [word for place, word in enumerate(words) if place not in verbs and not word.is_a("@small", "@preposition")]
    passed = {
        word
        for found in vocabulary.signs.within(words)
        if found.meaning == "waypoint"
        for word in words[found.end : found.end + 2]
    }
    if passed and (
        beyond := _by_description(
            line, [word for word in words if word not in passed and not word.is_a("past", "beyond", "of")]
        )
    ):
        return beyond
    afar = _says(line, "afar", words)
    telling = (word for word in plain if not _says(line, "anyplace", [word]) and not _is_here(line, word, afar))
    said = {_plainest(line, word) for word in telling}
    fits: dict[Route, float] = {}
    for there, route in islice(rooms_seen(line.scene, open_only=True), _MOST_ROOMS):
        if route:
            dwellers = {
                word.stem: 0.9 for one in there.present for word in line.words_of(one.name) if word.is_a("@name")
            }
            met = (story.obstacles[id].name for id in there.room.obstacles)
            dwellers = {
                stem: 0.6 * sure for name in met for stem, sure in names_of(vocabulary, name).items()
            } | dwellers
            named = _fit(line, said, {**dwellers, **place_names(vocabulary, there.room)})
            fits[route] = max(fits.get(route, 0), named * 0.99 ** len(route))
        for way, signs in signposts(vocabulary, story, there.room).items():
            if not route or _leads_somewhere_new(line, there, way):
                fits[(*route, way.word)] = _fit(line, said, signs) * (_FURTHER_OFF if route else 1)
    ranked = sorted(fits, key=lambda route: -fits[route])
    if not ranked or fits[ranked[0]] < _ENOUGH or (ranked[1:] and fits[ranked[1]] == fits[ranked[0]]):
        return ()
    first = line.situation.room.exits[ranked[0][0]]
    only_going = _says(line, "trail", words) or (afar and not any(one.weight > 0.5 for one in line.gist.skilled))
    return ranked[0] if line.situation.meets(first.needs) or only_going else ()


def _plainest(line: Line, word: Word) -> str:
    """The muddy place is where the mud is, and the snorer is where the snoring is."""
    root = re.sub(r"(?<=\w{3})(?:e?y|er)$", "", word.text)
    forms = (line.vocabulary.root(form) for form in (word.text, root, f"{root}e", root[:-1]) if form)
    return next((form for form in forms if form in line.cast.prose), word.stem)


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
    told = [one for one in sentences_of(line.scene, line.situation.room.text) if word.stem in stems(one)]
    named_there = any(word.stem in place_names(line.vocabulary, rooms[way.to]) for way in ways if way.to in rooms)
    if not met and (named_there or (told and all(has_cue(one, "prose", "afar") for one in told))):
        return False
    thing = thing_named(word.text, exact=True)
    furniture = (
        thing is not None
        and not (thing.way or thing.uncounted)
        and thing.size != "vast"
        and word.stem in line.cast.prose
    )
    return not afar and (furniture or bool(met))


def _fit(line: Line, said: set[str], signs: Mapping[str, float]) -> float:
    likeness = line.vocabulary.likeness
    fits = (max((likeness(stem, sign) * sure for sign, sure in signs.items()), default=0) for stem in said)
    return sum(fit for fit in fits if fit >= _ENOUGH)
