"""Whether a line, in a player's own words, sets off somewhere."""

from storyrunner.puppy.gm.intents import Act, Choose, Improvise, Inquire, Intent, Remark, Travel
from storyrunner.puppy.gm.understanding.aims import aimed_at
from storyrunner.puppy.gm.understanding.cast import names_of
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import Line, spoken
from storyrunner.puppy.gm.understanding.phrases import Words
from storyrunner.puppy.gm.understanding.plain import MOVING, STRONG
from storyrunner.puppy.gm.understanding.routes import (
    COMPASS,
    Route,
    by_description,
    by_headings,
    heading_in,
    is_here,
    named_route,
)
from storyrunner.puppy.gm.understanding.signposts import place_names
from storyrunner.puppy.gm.understanding.ways import any_way, open_ways
from storyrunner.puppy.rules.actions import Go

_WAYS_OF_GOING = (*MOVING, "chase")
_WAYS_THROUGH = ("run", "jump", "sneak", "squeeze", "fiddle", "push")


def journey(line: Line) -> Intent | None:
    """A line that names a way and does nothing but go. What is aimed at a shut way is left for whatever shuts it."""
    clauses = _from_setting_off(line)
    if not clauses or line.situation.complication:
        return None
    deeds = (one for one in line.gist.skilled if one.weight >= STRONG and one.clause in clauses and not _is_sought(one))
    if any(one.deed.manner not in _WAYS_OF_GOING for one in deeds):
        return None
    if aimed_at(line):
        return _along(by_headings(line, [one for one in clauses if heading_in(line, one.words) in COMPASS]))
    if going := _along(named_route(line, clauses)):
        return going
    words = [word for clause in clauses for word in clause.words]
    return any_way(line, onward=True) if line.shows("trail", words) and open_ways(line) else None


def journey_after_all(line: Line, reading: Intent) -> Intent:
    """A line that would come to nothing is given the benefit, if it speaks of going: "off to the rocks"."""
    if line.situation.complication or line.shows("offstage") or not _comes_to_nothing(line, reading):
        return reading
    clauses = _from_setting_off(line)
    if not clauses and not (isinstance(reading, Remark) and reading.kind != "unknown"):
        deeds = line.gist.having("deed")
        unread = line.clauses if isinstance(reading, Remark) else []
        clauses = [clause for clause in unread if heading_in(line, clause.words) in COMPASS]
        clauses = clauses or [clause for clause in deeds if clause.words[0].is_a("the") and len(clause.words) < 4]
    if going := _along(named_route(line, clauses)):
        return going
    reasons = [word for clause in line.gist.having("aside") for word in clause.words]
    if clauses and (going := _along(by_description(line, reasons))):
        return going
    words = [word for clause in clauses for word in clause.words]
    onward = line.shows("progress", words) or line.shows("a_way", words)
    hindered = line.situation.obstacles and not (isinstance(reading, Remark) and reading.kind == "unknown")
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
    goes = led or line.vocabulary.directions.whole(clause.words) in COMPASS or line.shows("travelling", clause.words)
    return clause.role != "aside" and goes


def _comes_to_nothing(line: Line, reading: Intent) -> bool:
    match reading:
        case Improvise(target=None) if not reading.wanted or line.shows("a_way"):
            return reading.manner in _WAYS_THROUGH or line.shows("travelling")
        case Remark(kind):
            return kind != "refused" or line.vocabulary.directions.whole(line.words[-3:]) in ("up", "down")
        case Choose(options=options):
            return bool(options) and all(option.line.startswith("go ") for option in options)
        case Inquire("antic", None, words=antic):
            return antic in ("run", "jump")
        case Inquire("take" | "search" | "examine", None) | Inquire("talk" | "order" | "inventory"):
            return not line.situation.obstacles
        case Inquire(verb):
            return verb == "enter"
    return False


def _along(route: Route) -> Intent | None:
    return Travel(route) if route[1:] else Act(Go(route[0])) if route else None


def _stays_in_the_room(line: Line, words: Words) -> bool:
    """Whether it is headed for something here. What stood in the way, and the room itself, are gone through."""
    here = line.situation
    passed = (here.story.obstacles[id] for id in here.room.obstacles)
    own = {stem for one in passed for stem in names_of(line.vocabulary, one.name, one.aka)}
    own |= {*place_names(line.vocabulary, here.room)}
    if line.shows("a_way", words) or line.shows("out_of", words):
        return False
    return any(word.stem not in own and is_here(line, word, afar=False) for word in words)


def _is_a_way(line: Line, clause: Clause) -> bool:
    """As in "try the west door"."""
    rest = [word for word in clause.words if not (word.is_a("@determiner") or line.shows("anyplace", [word]))]
    return len(rest) < len(clause.words) and line.vocabulary.directions.whole(rest) is not None
