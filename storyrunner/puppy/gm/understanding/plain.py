"""Whether a line is one of the usual verbs, or only opens like one."""

from storyrunner.puppy.gm.intents import Act, Command, Inquire, Intent
from storyrunner.puppy.gm.understanding.aims import aimed_at, direct_object
from storyrunner.puppy.gm.understanding.clauses import Clause
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import NAMED, Line
from storyrunner.puppy.gm.understanding.matching import CLEAR, FAIR, LIKELY, Match
from storyrunner.puppy.gm.understanding.usual import SENSES, sense, usual_verb
from storyrunner.puppy.gm.understanding.ways import exit_named, going
from storyrunner.puppy.rules.actions import Go, Take
from storyrunner.puppy.rules.legality import hindrance

STRONG = 0.6  # a deed of this weight is more than a way of putting one of the usual verbs
MOVING = ("run", "jump", "sneak", "squeeze", "climb", "swim", "hide")


def plain_reading(line: Line, doing: Doing | None, best: Match | None) -> Intent | None:
    """None if the line has more in it: a deed that needs skill, or the likeliest approach."""
    readings = (
        (one, going(line, one) or usual_verb(line, one) or _bare_noun(line, one)) for one in line.gist.having("deed")
    )
    found = [(clause, intent) for clause, intent in readings if intent]
    if not found:
        return None
    # "Go over and sniff it" is a sniff.
    clause, intent = min(found, key=lambda each: (not isinstance(each[1], Act), _verb(each[1]) == "enter"))
    if doing and doing.weight >= 0.5 and not _survives(line, clause, intent, doing, best):
        return None
    return None if best and _outweighs(line, best, intent, doing) else intent


def only_keeping(line: Line, best: Match | None) -> Act | None:
    """To hold on to a tool is not to use it, unless that is the author's phrase."""
    if not line.shows("keeping") or line.gist.having("deed")[1:] or (best and best.evidence["phrase"] > 0.5):
        return None
    named = [figure.referent for figure in line.named("thing", "obstacle", "devil", "puppy")]
    if len(named) != 1 or named[0].kind != "thing":
        return None
    take = Take(named[0].id)
    return Act(take) if named[0].id in line.situation.world.facts or not hindrance(line.situation, take) else None


def simple_action(line: Line, doing: Doing, score: float) -> Act | None:
    """Running through an open door is only going, and stealing what lies there is only taking."""
    action: Go | Take | None = None
    if (
        doing.deed.manner in MOVING
        and doing.weight > 0.5
        and not line.shows("to_and_fro")
        and (way := exit_named(line, doing.clause.words))
    ):
        spelt_out = any(word.text == way.word.casefold() and not word.is_a("@particle") for word in line.words)
        action = Go(way.word) if spelt_out or not aimed_at(line) else None
    elif doing.deed.manner == "steal" and (things := line.cast.meant(direct_object(line, doing))):
        action = Take(things[0].referent.id) if score <= CLEAR else None
    return Act(action) if action and not hindrance(line.situation, action) else None


def _survives(line: Line, clause: Clause, intent: Intent, doing: Doing, best: Match | None) -> bool:
    """Whether the deed is only the usual verb itself, or a touch of colour on it."""
    same_word = doing.clause is clause and doing.words[:1] == clause.words[:1]
    verb, mild = _verb(intent), doing.weight < STRONG
    if isinstance(intent, Act) and isinstance(intent.action, Take | Go):
        first_step = bool(best and best.evidence["unmet"] and isinstance(intent.action, Take))
        carries = isinstance(intent.action, Take) and doing.deed.manner == "carry"
        return not hindrance(line.situation, intent.action) and (same_word or mild or first_step or carries)
    if verb == "listen" and doing.clause is clause:
        return True  # what is listened to may be any deed
    if verb in SENSES:
        return doing.cue or (len(doing.words) == 1 and doing.deed.id != "gaze" if same_word else mild)
    if verb == "ask" or (verb == "talk" and line.shows("inquiring")):
        tells = clause.words[0].is_a("tell") and best is not None and best.score > CLEAR
        return line.shows("inquiring") and not tells
    if verb == "talk" and len(line.clauses) == 1 and (len(clause.words) <= 3 or clause.words[-1].is_a("name")):
        return same_word
    in_the_way = isinstance(intent, Inquire) and intent.target and intent.target.kind == "obstacle" and verb == "take"
    return same_word and doing.weight <= STRONG and verb != "wait" and not in_the_way


def _outweighs(line: Line, match: Match, plain: Intent, doing: Doing | None) -> bool:
    evidence, score, verb = match.evidence, match.score, _verb(plain)
    if isinstance(plain, Act) and not hindrance(line.situation, plain.action):
        pointed = match.aim >= NAMED or evidence["phrase"] > 0.9
        return score > CLEAR and pointed and len(line.gist.terms) > 2 and not evidence["unmet"]
    goes_on = line.gist.skilled or (line.clauses[1:] and not evidence["means"])
    least = 0 if line.gist.having("request") and evidence["errand"] else CLEAR
    if score > least and verb in SENSES and goes_on and not line.gist.having("question"):
        return True
    if verb == "taste":
        return score > 0 and evidence["deed"] > 0.5
    if verb == "talk" and doing and doing.deed.id == "greet":
        return score > FAIR and match.aim >= NAMED and evidence["same_deed"] > 0.5
    # "Ask Spare about the gate" is not "ask Spare to open the gate".
    if verb == "ask" and all(" about " not in said for said in match.approach.say) and " about " in line.text:
        return bool(doing and doing.deed.id == "tell" and score > 2 * CLEAR)
    if verb == "talk" or (verb == "ask" and line.shows("inquiring")):
        if verb == "talk" and not line.gist.having("question") and (line.clauses[1:] or score > 2 * CLEAR):
            return score > (LIKELY if doing else CLEAR)
        return score > CLEAR and evidence["deed"] > 0.9 and evidence["phrase"] > 0.6
    if verb in SENSES:
        with_a_tool = len(line.gist.having("deed")) > 1 and any(term.instrument for term in line.gist.terms)
        return (score > CLEAR and evidence["deed"] > 0.7) or (with_a_tool and score > 0 and evidence["noun"] > 0)
    if isinstance(plain, Inquire) and verb in ("give", "show") and plain.target and plain.target.kind == "thing":
        return score > 0 and (
            evidence["deed"] > 0.55 or (evidence["means"] > 0 and (match.aim >= NAMED or not plain.other))
        )
    if line.situation.complication and verb in ("take", "enter") and match.aim >= NAMED:
        return True
    return score > (FAIR if isinstance(plain, Act | Command) else 0.5)


def _bare_noun(line: Line, clause: Clause) -> Intent | None:
    """A name alone, or "what about the window?", asks for a look at it."""
    words = clause.words
    if line.gist.doings or len(line.clauses) > 1 or len(words) > 3 or line.unknown or "try" in clause.openings:
        return None
    nouns = [word for word in words if not word.is_a("@determiner", "@possessive")]
    named = nouns and all(line.figures([word]) or word.stem in line.cast.prose for word in nouns[:-1])
    return sense(line, "examine", words) if named and (line.figures(nouns[-1:]) or line.thing(nouns[-1:])) else None


def _verb(intent: Intent) -> str:
    return intent.verb if isinstance(intent, Inquire) else ""
