"""The order in which the readings of a line are tried."""

from storyrunner.puppy.commands import read_command
from storyrunner.puppy.engine.actions import Attempt, Go, Take
from storyrunner.puppy.engine.legality import hindrance
from storyrunner.puppy.gm.intents import Act, Choose, Command, Improvise, Inquire, Intent, Remark, Weigh
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.understanding import remarks
from storyrunner.puppy.gm.understanding.aims import aim_at
from storyrunner.puppy.gm.understanding.cast import referent_of
from storyrunner.puppy.gm.understanding.cures import cure
from storyrunner.puppy.gm.understanding.gist import Doing
from storyrunner.puppy.gm.understanding.ideas import idea, main_doing, missing_tool
from storyrunner.puppy.gm.understanding.lines import NAMED, Line
from storyrunner.puppy.gm.understanding.matching import Match, matches
from storyrunner.puppy.gm.understanding.questions import question
from storyrunner.puppy.gm.understanding.replies import chosen, command
from storyrunner.puppy.gm.understanding.usual import SENSES, sense, usual_verb
from storyrunner.puppy.gm.understanding.ways import exit_named, going
from storyrunner.puppy.gm.words import tokens

LONGEST_LINE = 600
CLOSE_CALL = 0.3  # two approaches whose scores are this near get a question
_DOUBT = -1.2  # from here up to 0, the GM asks whether the approach is meant
_CLEAR = 3.0  # a score that leaves no doubt
_STRONG = 0.6  # a deed of this weight is more than a way of putting one of the usual verbs


def understand(scene: Scene, text: str) -> Intent:
    if len(text) > LONGEST_LINE:
        return Remark("refused", scene.say("understanding.too_long"))
    line = Line(scene, text)
    intent = read(line)
    if isinstance(intent, Inquire | Improvise) and intent.target and intent.target.kind != "self":
        line.remember(intent.target)
    elif isinstance(intent, Inquire) and (scenery := line.scenery(line.words_of(intent.words))):
        line.remember(scenery)
    elif isinstance(intent, Act) and (named := line.named("obstacle", "thing", "puppy", "devil")):
        line.remember(named[0].referent)
    return intent


def read(line: Line) -> Intent:
    if not line.words:
        return remarks.remark(line, "silence")
    if option := chosen(line):
        return _picked(line, option.line)
    order = command(line)
    if isinstance(order, Command) and order.name in ("yes", "no") and line.scene.proposal:
        return order
    intent = _word_for_word(line) or order or cure(line) or _meaning(line)
    weighed = any("weigh" in clause.openings for clause in line.clauses)
    return Weigh(intent) if weighed and isinstance(intent, Act | Improvise) else intent


def _picked(line: Line, text: str) -> Intent:
    action = read_command(line.situation, text)
    scene = line.scene.at(line.scene.state)
    return Act(action) if action else read(Line(scene, text))


def _word_for_word(line: Line) -> Act | None:
    said = tokens(line.text)
    found = [
        Attempt(obstacle.id, approach.id)
        for obstacle in line.situation.obstacles
        for approach in obstacle.approaches.values()
        if any(tokens(phrase) == said for phrase in approach.say) and line.situation.meets(approach.needs)
    ]
    return Act(found[0]) if len(found) == 1 else None


def _meaning(line: Line) -> Intent:
    talk = remarks.table_talk(line)
    asked = line.gist.having("question")
    if not line.gist.having("deed", "request"):
        return _without_deed(line, talk)
    ranked = matches(line, line.situation.obstacles)
    best = ranked[0] if ranked else None
    fits = best is not None and best.score > _CLEAR and talk != "fantasy"
    if talk and not fits and (talk in remarks.REFUSED or not _is_purposeful(line)):
        return remarks.remark(line, talk)
    doing = main_doing(line)
    if asked and not (doing and doing.weight >= _STRONG and not doing.cue) and not (best and best.score > _CLEAR):
        return question(line, asked[-1])
    plain = _plain(line, doing)
    if plain and not (best and _outweighs(line, best, plain)):
        return plain
    own_way = any("own" in clause.openings for clause in line.clauses)
    if best and best.score > _DOUBT and not own_way and not _is_aside_from(line, doing, best):
        if best.score > 0:
            return _approach(line, ranked)
        if not best.approach.hidden and not hindrance(line.situation, best.attempt) and not _behind_complication(line):
            return remarks.listed_or_own(line, best, doing)
    if blocked := _behind_complication(line):
        return blocked
    return _unlisted(line, doing, ranked)


def _is_purposeful(line: Line) -> bool:
    """Whether chatter is followed by a deed: "ha, I bite him"."""
    later = [clause for clause in line.clauses[1:] if clause.role == "deed"]
    return any(d.clause in later and d.weight >= _STRONG and not d.cue for d in line.gist.doings)


def _without_deed(line: Line, talk: str | None) -> Intent:
    gist = line.gist
    if talk:
        return remarks.remark(line, talk)
    if asked := gist.having("question"):
        return question(line, asked[-1])
    if gist.having("unwanted"):
        ranked = matches(line, line.situation.obstacles)
        if line.scene.proposal:
            return Command("no")
        if ranked and ranked[0].evidence["deed"] > 0.7 and ranked[0].score > _CLEAR:
            return _approach(line, ranked)
        return remarks.remark(line, "unwanted")
    if line.clauses and line.clauses[-1].queried:
        return question(line, line.clauses[-1])
    return remarks.not_understood(line) if line.unknown else remarks.remark(line, "chatter")


def _plain(line: Line, doing: Doing | None) -> Intent | None:
    """The line as one of the usual verbs, unless it has a deed in it that needs skill."""
    clauses = line.gist.having("deed")
    readings = [(clause, going(line, clause) or usual_verb(line, clause)) for clause in clauses]
    found = [(clause, intent) for clause, intent in readings if intent]
    if not found:
        return None
    # "Go over and sniff it" is a sniff.
    clause, intent = next(
        (each for each in found if not (isinstance(each[1], Inquire) and each[1].verb == "enter")), found[0]
    )
    if not doing or doing.weight < 0.5:
        return intent
    perceiving = isinstance(intent, Inquire) and intent.verb in SENSES
    opens = doing.clause is clause and doing.words == clause.words[:1]
    if (
        isinstance(intent, Act)
        and isinstance(intent.action, Take | Go)
        and not hindrance(line.situation, intent.action)
    ):
        return intent if opens or doing.weight < _STRONG else None
    if isinstance(intent, Inquire) and intent.verb == "ask" and line.shows("inquiring"):
        return intent
    if perceiving and (opens or doing.cue or doing.weight < _STRONG):
        return intent
    return (
        intent
        if opens
        and isinstance(intent, Inquire)
        and intent.verb in ("give", "show", "talk", "drop")
        and doing.weight <= _STRONG
        else None
    )


def _outweighs(line: Line, match: Match, plain: Intent) -> bool:
    """Whether an approach is meant by what could also be one of the usual verbs."""
    evidence = match.evidence
    if isinstance(plain, Act) and not hindrance(line.situation, plain.action):
        return match.score > _CLEAR and (match.aim >= NAMED or evidence["phrase"] > 0.9) and len(line.gist.terms) > 2
    if isinstance(plain, Inquire) and plain.verb == "taste":
        return match.score > 0 and evidence["deed"] > 0.5
    if isinstance(plain, Inquire) and plain.verb == "talk":
        return match.score > _CLEAR and evidence["deed"] > 0.9
    if isinstance(plain, Inquire) and (plain.verb in SENSES or (plain.verb == "ask" and line.shows("inquiring"))):
        return match.score > _CLEAR and evidence["deed"] > 0.7 and (plain.verb != "ask" or evidence["phrase"] > 0.6)
    return match.score > (1.5 if isinstance(plain, Act | Command) else 0.5)


def _is_aside_from(line: Line, doing: Doing | None, match: Match) -> bool:
    """Whether the line is an antic, or is after a thing of its own, though it is of a kind with the approach."""
    if not doing or match.evidence["noun"] or match.evidence["means"]:
        return False
    if _is_antic(line, doing):
        return match.evidence["deed"] < 0.9
    return bool(idea(line, doing).wanted) and match.evidence["told"] < 0.5


def _is_antic(line: Line, doing: Doing) -> bool:
    """Whether it is done for its own sake: at nothing, for nothing, and with nobody to see."""
    situation, figures = line.situation, line.cast.obstacles
    watched = situation.complication or any(figures[one.id].nature for one in situation.obstacles)
    aimed = any(aim_at(line, figure) >= NAMED for figure in figures.values()) or line.named("puppy", "devil")
    purposeful = line.shows("onward") or line.shows("anyone") or len(line.gist.terms) > 2
    return bool(doing.deed.antic) and not (watched or aimed or purposeful)


def _approach(line: Line, ranked: list[Match]) -> Intent:
    best = ranked[0]
    close = [match for match in ranked if best.score - match.score < CLOSE_CALL and not match.approach.hidden]
    possible = [match for match in close if not hindrance(line.situation, match.attempt)]
    if best.approach.hidden and not close:
        return Act(best.attempt)
    if len(possible) < 2:
        return Act((possible or close)[0].attempt)
    options = tuple(remarks.option(match.obstacle, match.approach) for match in possible)
    return Choose(line.scene.say("understanding.close_call"), options)


def _behind_complication(line: Line) -> Act | None:
    """An approach to what must wait, so that the table can say why."""
    if not line.situation.complication:
        return None
    lifeless = [one for one in line.situation.room_obstacles if not line.cast.obstacles[one.id].nature]
    shown = (match for match in matches(line, lifeless) if not match.approach.hidden)
    best = next(shown, None)
    return Act(best.attempt) if best and best.score > _CLEAR and best.aim > 0.7 else None


def _unlisted(line: Line, doing: Doing | None, ranked: list[Match]) -> Intent:
    situation, clause = line.situation, line.gist.having("deed", "request")[0]
    figures = line.cast.obstacles
    aimed = [one for one in situation.obstacles if aim_at(line, figures[one.id]) >= NAMED]
    way = exit_named(line, doing.clause.words) if doing and doing.deed.passing and not aimed else None
    if way and not hindrance(situation, Go(way.word)):
        return Act(Go(way.word))
    first = line.gist.doings[0] if line.gist.doings else None
    if first and first.deed.antic and (not doing or _is_antic(line, first)):
        whom = next(iter(line.named("devil", "puppy", "thing", "prop", "obstacle")), None)
        return Inquire("antic", referent_of(whom), words=first.deed.antic, line=line.text)
    if tool := missing_tool(line):
        return Inquire("exists", words=tool, line=line.text)
    if doing and not (doing.deed.id == "open" and aimed):
        return idea(line, doing)
    bare = not line.gist.doings and len(clause.words) <= 3 and not line.unknown
    if bare and (
        clause.words[0].is_a("@determiner") or line.figures(clause.words[:1]) or line.scenery(clause.words[:1])
    ):
        return sense(line, "examine", clause.words)
    if clause.queried and not line.gist.doings and not line.unknown:
        return question(line, clause)
    if aimed and (line.gist.doings or line.shows("onward")):
        return remarks.how(line, aimed[0])
    return remarks.not_understood(line)
