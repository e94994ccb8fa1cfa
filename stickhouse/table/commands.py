"""Reads a typed line as a move, a query or a refusal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from stickhouse.engine import steps
from stickhouse.engine.house import COMPASS
from stickhouse.engine.rules import View
from stickhouse.engine.steps import Act
from stickhouse.table import refusals, walks
from stickhouse.table.entries import Entry
from stickhouse.table.matching import best_matches, is_slip, words_of
from stickhouse.table.pace import Pace, best_free_tactic
from stickhouse.table.words import lines, name, say, title

MOST_INSTEAD = 6
QUERIES = ("look", "map", "sheet", "party", "goal", "rule", "help", "more", "hint", "options", "where")
_DIRECTIONS = {word[:length]: word for word in (*COMPASS, "up", "down") for length in (1, len(word))}
_PACES: dict[str, Pace] = {
    **dict.fromkeys(("all", "them all", "stack", "everything"), "all"),
    **dict.fromkeys(("carefully", "careful", "slowly"), "careful"),
    **dict.fromkeys(("normally", "normal"), "normal"),
}
# What a name alone never means, since a slip would cost too much.
_NEEDS_ITS_VERB = ("give", "ask", "hire", "high", "without")


@dataclass(frozen=True, slots=True)
class Do:
    act: Act
    heading: str = ""  # the place, or the one sought, that a walk is bound for


@dataclass(frozen=True, slots=True)
class SetPace:
    pace: Pace
    act: Act | None = None


@dataclass(frozen=True, slots=True)
class Back:
    pass


@dataclass(frozen=True, slots=True)
class Query:
    topic: str
    words: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Which:
    entries: Sequence[Entry]


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: str
    understood: bool = True
    instead: Sequence[Entry] = ()
    verb: str = ""


Meaning = Do | SetPace | Back | Query | Which | Refusal


@cache
def _verbs() -> Mapping[tuple[str, ...], str]:
    """The verb for each way to say one."""
    return {tuple(words_of(way)): verb for verb, ways in lines("verbs").items() for way in (verb, *ways.split(","))}


def split_verb(words: Sequence[str]) -> tuple[str, Sequence[str]]:
    verbs = _verbs()
    for length in (3, 2, 1):
        if len(words) >= length and (verb := verbs.get(tuple(words[:length]))):
            return verb, words[length:]
    return "", words


def _guess_verb(word: str) -> str:
    single = {way[0]: verb for way, verb in _verbs().items() if len(way) == 1}
    guesses = {verb for verb in single.values() if len(word) > 1 and verb.startswith(word)}
    guesses = guesses or {verb for way, verb in single.items() if is_slip(word, way)}
    return guesses.pop() if len(guesses) == 1 else ""


def query_in(line: str) -> Query | None:
    """The query that the line is, if it is one."""
    if line.lower() in ("i", "?"):
        return Query("sheet" if line.lower() == "i" else "help")
    verb, rest = split_verb(words_of(line))
    return Query(verb, rest) if verb in QUERIES else None


def read(view: View, entries: Sequence[Entry], line: str, heading: str) -> Meaning:
    text, words = line.lower().rstrip("."), words_of(line)
    if exact := next((entry for entry in entries if str(entry.act) == text), None):
        return Do(exact.act)
    if text.isascii() and text.isdigit():
        in_range = 0 < int(text) <= len(entries)
        return (
            Do(entries[int(text) - 1].act) if in_range else Refusal(say("refusals.no_such_number", most=len(entries)))
        )
    if query := query_in(line):
        return query
    if text == "n" and isinstance(view.question, steps.Request | steps.Offer | steps.Counteroffer):
        return Do(Act("no"))
    verb, rest = split_verb(words)
    meaning = _act(view, entries, verb, rest, heading) if verb else None
    if words and (meaning is None or isinstance(meaning, Refusal)):
        # The first word may begin a name, as in "look behind you", or be a slip.
        by_name = _by_name(view, entries, words, heading)
        if by_name and (meaning is None or (rest and not isinstance(by_name, Refusal))):
            return by_name
        if meaning is None and (verb := _guess_verb(words[0])):
            return Query(verb, words[1:]) if verb in QUERIES else _act(view, entries, verb, words[1:], heading)
    return meaning or Refusal(say("refusals.unknown"), understood=False)


def _names(view: View, entry: Entry) -> list[str]:
    act, question = entry.act, view.question
    if isinstance(question, steps.Choose):
        return [question.branches[int(act.what) - 1].label, act.what]
    ids = [id for id in (act.what, act.whom) if id]
    ids += view.table.stacks.get(act.whom or act.what, ())[:1] if act.verb in ("fight", "use") else ()
    return [text for id in ids for text in (id, title(view, id))]


def _among(view: View, entries: Sequence[Entry], words: Sequence[str]) -> Do | Which | None:
    found = best_matches(words, {entry: _names(view, entry) for entry in entries})
    if len(found) > 1 and not words:
        found = [entry for entry in found if entry.main] or found
    found = _without_spare_npcs(view, found)
    if len({entry.act.what for entry in found}) == 1 and {entry.act.verb for entry in found} <= {"attack", "defend"}:
        found = found[:1]  # one shtick, in its better stance
    return None if not found else Do(found[0].act) if len(found) == 1 else Which(found)


def _without_spare_npcs(view: View, entries: Sequence[Entry]) -> list[Entry]:
    """The entries with one NPC for each card: an NPC keeps no card, so the keenest is as good as any."""
    npcs = [entry for entry in entries if entry.act.verb == "hire" and entry.act.whom in view.table.npcs]
    keenest = {entry.act.what: entry for entry in reversed(npcs)}
    return [entry for entry in entries if entry not in npcs or entry in keenest.values()]


def _by_name(view: View, entries: Sequence[Entry], words: Sequence[str], heading: str) -> Meaning | None:
    if len(words) == 1 and words[0] in _DIRECTIONS and isinstance(view.question, steps.TakeTurn | steps.MoveFoe):
        return _walk(view, entries, words, heading)
    if min(map(len, words)) < 3 and len(words) == 1:
        return None
    safe = [
        e
        for e in entries
        if e.act.verb not in (*_NEEDS_ITS_VERB, "go", "explore") and (e.main or e.act.verb != "fight")
    ]
    if isinstance(view.question, steps.TakeTurn | steps.MoveFoe) and best_matches(words, _places(view)):
        return _walk(view, entries, words, heading)
    return _among(view, safe, words)


def _act(view: View, entries: Sequence[Entry], verb: str, words: Sequence[str], heading: str) -> Meaning:
    question, legal = view.question, {entry.act.verb for entry in entries}
    on_foot = isinstance(question, steps.TakeTurn | steps.MoveFoe)
    if verb == "back":
        return Back()
    if verb in ("fight", "attack", "defend") and (pace := _PACES.get(" ".join(words))):
        return SetPace(pace, _first_blow(view, entries, verb) if pace == "all" else None)
    if on_foot and (verb == "go" or (verb == "explore" and len(words) == 1 and words[0] in _DIRECTIONS)):
        walk = _walk(view, entries, words, heading, exploring=verb == "explore")
        if verb == "go" or isinstance(walk, Do):
            return walk
    verbs = {verb} if verb in legal else {*lines("verb_fallbacks").get(verb, "").split()} & legal
    if isinstance(question, steps.Battle) and verb == "use":
        verbs |= {"attack", "defend", "ask"}
    if isinstance(question, steps.Offer) and list(words) in (["more"], ["more", "card"], ["another"]):
        words = ()
    fitting = [entry for entry in entries if entry.act.verb in verbs]
    if verb == "heal" and verbs == {"use"}:
        fitting = [entry for entry in fitting if refusals.heals(view, entry.act.what)]
    if verb == "explore":
        words = [_DIRECTIONS.get(word, word) for word in words]
    in_battle = fitting and verbs <= {"attack", "defend"}
    if in_battle and isinstance(question, steps.Battle) and (not words or _names_opponent(view, words)):
        return Do(best_free_tactic(view, question, sorted(verbs)))
    if fitting and not words and verbs <= {"hire", "give", "ask"}:
        return Which(_without_spare_npcs(view, fitting))  # no card is spent unseen
    if fitting and not words and verb == "explore":
        return Do(fitting[0].act)
    if fitting and not words and verbs == {"fight"} and not any(entry.main for entry in fitting):
        return Which(fitting)  # never a friend, unless named
    found = _among(view, fitting, words if any(entry.act.what for entry in fitting) else ())
    giver = view.table.heroes[question.who] if question and isinstance(found, Do) and found.act.verb == "give" else None
    if giver and isinstance(found, Do) and view.fatal_stat(giver, found.act.what, -1):  # shown with its warning first
        return Which([entry for entry in fitting if entry.act == found.act])
    if found:
        return found
    instead = [entry for entry in fitting if entry.main] or _without_spare_npcs(view, fitting)
    return Refusal(refusals.why_not(view, verb, words, bool(fitting)), instead=instead[:MOST_INSTEAD], verb=verb)


def _first_blow(view: View, entries: Sequence[Entry], verb: str) -> Act | None:
    """What `fight all` does at once."""
    legal = {entry.act.verb for entry in entries}
    if isinstance(view.question, steps.Battle):
        return best_free_tactic(view, view.question, [verb] if verb in legal else ["attack", "defend"])
    fights = (entry.act for entry in entries if entry.act.verb == "fight")
    return next((act for act in fights if not act.what or act.what in view.table.stacks), None)


def _names_opponent(view: View, words: Sequence[str]) -> bool:
    battle = view.question
    assert isinstance(battle, steps.Battle)
    id = view.table.stacks[battle.against][0] if battle.kind == "stack" else battle.against
    return bool(best_matches(words, {id: [title(view, id)]}))


def _places(view: View) -> dict[str, list[str]]:
    return {place: [place, title(view, place)] for place in view.table.house.exits}


def _walk(view: View, entries: Sequence[Entry], words: Sequence[str], heading: str, exploring: bool = False) -> Meaning:
    """Read a walk: in a direction, or toward a room, a floor or somebody, as far as the moves allow."""
    question, table, acts = view.question, view.table, [entry.act for entry in entries]
    assert question
    start = table.foes[question.foe].place if isinstance(question, steps.MoveFoe) else table.heroes[question.who].place
    near, sought = table.house.distances(start, crossing=True), ""
    if len(words) == 1 and (direction := _DIRECTIONS.get(words[0])):
        if (door := Act("explore", direction, start)) in acts:
            return Do(door)
        if exploring or direction not in table.house.exits[start]:
            is_door = direction in view.doors_from(start)
            return Refusal(
                refusals.why_not(view, "go", ()) if is_door else say("refusals.no_door", direction=direction)
            )
        goals = [table.house.exits[start][direction]]
    elif not words:
        ways_on = [entry for entry in entries if entry.act.verb == "go"]
        goals, sought = [view.place_of(heading)], heading
        if goals[0] in ("", start):
            return Which(ways_on) if ways_on else Refusal(refusals.why_not(view, "go", ()))
    else:
        known = _places(view)
        for place, ways in known.items():
            ways += [
                title(view, thing.id) for things in (view.heroes_at(place), view.foes_at(place)) for thing in things
            ]
        for floor in table.house.floors:
            first = next((place for place in near if table.house.floor_of(place) == floor), None)
            known[first or table.house.rooms_on(floor)[0]] += [floor, title(view, floor)]
        goals = best_matches(words, known)
        goals = [goal for goal in goals if goal != start] or goals
        there = [
            thing.id for goal in goals for things in (view.heroes_at(goal), view.foes_at(goal)) for thing in things
        ]
        sought = next(iter(best_matches(words, {id: [title(view, id)] for id in there})), "")
    if len(goals) != 1:
        rooms = ", ".join(name(view, goal) for goal in goals)
        return Refusal(say("refusals.which_room", rooms=rooms) if goals else say("refusals.no_room"))
    if goals[0] == start or goals[0] not in near:
        return Refusal(
            say("refusals.already_there" if goals[0] == start else "refusals.no_way", place=name(view, goals[0]))
        )
    if act := walks.step_toward(view, start, acts, goals[0]):
        return Do(act, sought or goals[0])
    return Refusal(say("refusals.must_cross") if Act("cross") in acts else refusals.why_not(view, "go", ()))
