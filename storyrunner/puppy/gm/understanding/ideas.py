"""Reading a line as an idea that the author did not list."""

from storyrunner.puppy.gm.intents import Improvise, Manner, Referent
from storyrunner.puppy.gm.things import thing_named
from storyrunner.puppy.gm.understanding.aims import (
    addressee,
    aim_at,
    direct_object,
    is_purposeful,
    manner_of,
    object_of,
)
from storyrunner.puppy.gm.understanding.cast import Figure
from storyrunner.puppy.gm.understanding.doings import Doing
from storyrunner.puppy.gm.understanding.lines import NAMED, Line
from storyrunner.puppy.gm.understanding.orders import errands
from storyrunner.puppy.gm.understanding.retelling import retold
from storyrunner.puppy.gm.understanding.vocabulary import SKILL_OF, SOCIAL
from storyrunner.puppy.tables import Skill

_FETCHING: frozenset[Manner] = frozenset({"steal", "pull", "push", "carry", "chase"})
_EVADING: frozenset[Manner] = frozenset({"hide", "sneak", "run", "dodge"})
_ENOUGH = 0.33


def main_doing(line: Line) -> Doing | None:
    """The weightiest deed of the skill that the line, as a whole, calls for most."""
    obstacle = _obstacle(line)
    by_skill: dict[Skill, list[Doing]] = {}
    for doing in line.gist.skilled:
        by_skill.setdefault(SKILL_OF[manner_of(line, doing, obstacle)], []).append(doing)

    def pull(doings: list[Doing]) -> float:
        skill = SKILL_OF[manner_of(line, doings[0], obstacle)]
        willing = [one for one in line.gist.skilled if skill in one.deed.other_skills and doings[0].cue]
        others = (one for one in [*doings[1:], *willing] if one.words != doings[0].words)
        return doings[0].weight + sum(one.weight * (0.6 if one in willing else 0.4) for one in others)

    doings = max(by_skill.values(), key=pull, default=None)
    return doings[0] if doings and pull(doings) >= _ENOUGH else None


def idea(line: Line, doing: Doing) -> Improvise:
    obstacle = _obstacle(line)
    manner, using = manner_of(line, doing, obstacle), _tools(line, doing)
    if SKILL_OF[manner] in SOCIAL:
        subject = _audience(line, doing, obstacle, manner)
        manner = "tell" if manner == "call" and subject and subject.kind == "puppy" else manner
        bite = False
    else:
        subject = _worked_on(line, doing, using)
        bite = doing.deed.bite or any(other.deed.bite and other.weight > 0.4 for other in line.gist.doings)
        if manner in _EVADING and (not subject or subject.kind in ("scenery", "prop", "thing")):
            # That is where the puppy goes, and not what it gets away from.
            using = tuple(dict.fromkeys((*using, subject))) if subject and manner == "hide" else using
            subject = _pursuer(line, obstacle)
    wanted = _wanted(line, doing, manner, subject, obstacle)
    target = (
        obstacle.referent if obstacle and not wanted and not _is_apart(line, doing, manner, subject, obstacle) else None
    )
    subject = None if subject == target and SKILL_OF[manner] not in SOCIAL else subject
    return Improvise(manner, _skills(line, manner), target, subject, using, wanted, bite, retold(line, doing))


def _pursuer(line: Line, obstacle: Figure | None) -> Referent | None:
    """The one behind a complication that is not named after them, such as a game of fetch."""
    behind = line.cast.behind(obstacle) if obstacle and line.situation.complication else []
    return next((one.referent for one in behind if obstacle and not one.names.keys() & obstacle.names), None)


def _is_at_leisure(line: Line, doing: Doing, subject: Referent | None, obstacle: Figure | None) -> bool:
    """Whether nothing presses, and the line speaks neither of getting on nor of what is in the way."""
    named = obstacle and not obstacle.nature and line.mentions.get(obstacle, 0) >= NAMED
    pressed = line.situation.complication or is_purposeful(line, doing)
    return not pressed and (not named or bool(subject and subject.kind == "prop"))


def _wanted(
    line: Line, doing: Doing, manner: Manner, subject: Referent | None, obstacle: Figure | None
) -> Referent | None:
    if not _is_at_leisure(line, doing, subject, obstacle):
        return None
    return _begged_for(line, doing) if SKILL_OF[manner] in SOCIAL else _fetched(line, doing, manner, subject)


def _is_apart(line: Line, doing: Doing, manner: Manner, subject: Referent | None, obstacle: Figure) -> bool:
    """Whether an idea has a subject of its own, and nothing in the line ties it to what is in the way."""
    if not subject or line.situation.complication:
        return False
    at_leisure = _is_at_leisure(line, doing, subject, obstacle)
    if subject.kind in ("prop", "scenery"):
        return at_leisure and manner in ("jump", "climb") and _is_onto(doing)
    if subject.kind == "obstacle" or obstacle.nature or aim_at(line, obstacle) >= NAMED:
        return False
    if line.clauses[1:] or line.shows("anyone") or line.shows("enlisting") or errands(line):
        return False
    return (
        SKILL_OF[manner] not in SOCIAL and (at_leisure or manner in _EVADING) if subject.kind == "devil" else at_leisure
    )


def _obstacle(line: Line) -> Figure | None:
    """The one named, else the one that the deed suits."""
    figures = [line.cast.obstacles[obstacle.id] for obstacle in line.situation.obstacles]
    manner = next((doing.deed.manner for doing in line.gist.skilled), None)
    social = manner is not None and (SKILL_OF[manner] in SOCIAL or manner in ("hide", "sneak", "dodge", "trick"))
    return max(figures, key=lambda one: aim_at(line, one) + 0.2 * (social == bool(one.nature)), default=None)


def _skills(line: Line, manner: Manner) -> tuple[Skill, ...]:
    manners = {doing.deed.manner for doing in line.gist.skilled if not doing.loose}
    if manner in ("run", "sneak") and "run" in manners and ("sneak" in manners or line.shows("unseen")):
        return "speed", "sleight"
    if manner in ("jump", "fiddle") and "jump" in manners and line.shows("opening"):
        return "speed", "sleight"
    return (SKILL_OF[manner],)


def _tools(line: Line, doing: Doing) -> tuple[Referent, ...]:
    """What is named after "with" or "use", and what else is named that the puppy has or the GM has put here."""
    carried = {entity.id for entity in line.situation.carried}
    instruments = [term.word for term in line.gist.terms if term.instrument and not term.verb and term.weight > 0.4]
    tools = [one.referent for one in line.cast.meant(instruments) if one.referent.kind in ("thing", "prop")]
    if not line.cast.meant(instruments) and (scenery := line.scenery(instruments)):
        tools.append(scenery)
    worked_on = line.figures(direct_object(line, doing))
    only_aim = not line.named("obstacle") and not is_purposeful(line, doing)
    tools += [one.referent for one in line.named("thing") if one.referent.id in carried and one not in worked_on]
    tools += [one.referent for one in line.named("prop") if one not in worked_on and not only_aim]
    return tuple(dict.fromkeys(tools))


def _audience(line: Line, doing: Doing, obstacle: Figure | None, manner: Manner) -> Referent | None:
    if whom := addressee(line, doing, obstacle):
        return whom.referent
    words = object_of(doing)
    at = next(
        (n for n, word in enumerate(words) if (word.is_a("at") or (word.is_a("the") and manner != "call")) and n < 3),
        None,
    )
    anyone = line.shows("anyone") or any(
        clause.openings & {"so", "when"}
        and any(word.is_a("@person", "@someone", "some", "one") for word in clause.words[:3])
        for clause in line.gist.having("aside")
    )
    if manner == "call" and not anyone and line.gist.having("aside", "aim"):
        return None
    if at is not None and not anyone and (thing := line.figures(words[at : at + 4])):
        return thing[0].referent
    kind = "puppy" if SKILL_OF[manner] == "tail" or manner == "tell" else "devil"
    hearer = next((one for one in line.cast.entities if one.referent.kind == kind), None)
    hoped_for = anyone or (at is not None and kind == "devil")
    if hearer and (hearer.here or hoped_for):
        return hearer.referent
    return Referent("devil", "someone", line.scene.say("understanding.someone")) if hoped_for else None


def _worked_on(line: Line, doing: Doing, using: tuple[Referent, ...]) -> Referent | None:
    words = object_of(doing)
    end = next(
        (
            n
            for n, word in enumerate(words)
            if n and word.is_a("@preposition") and not words[n - 1].is_a("@preposition")
        ),
        None,
    )
    for phrase in (words[:end], words):
        figures = [one.referent for one in line.figures(phrase) if one.referent not in using]
        obstacles = [referent for referent in figures if referent.kind == "obstacle"]
        if found := next(iter(obstacles or figures), None) or line.scenery(
            [w for w in phrase[:4] if line.vocabulary.is_thing(w)]
        ):
            return found
    return line.thing(words[:end] if _is_onto(doing) else direct_object(line, doing))


def _is_onto(doing: Doing) -> bool:
    return any(word.is_a("on", "onto", "in", "into") for word in object_of(doing)[:2])


def _fetched(line: Line, doing: Doing, manner: Manner, subject: Referent | None) -> Referent | None:
    """The thing that the puppy is after, when it is after a thing and not the way on."""
    nouns = direct_object(line, doing)
    if manner not in _FETCHING or not (nouns or (subject and subject.kind == "prop")):
        return None
    if subject and subject.kind == "prop":
        return subject
    found = None if line.cast.meant(nouns) else line.thing(nouns)
    thing = thing_named(found.name) if found else None
    brings = manner in ("steal", "carry") or line.shows("hither")
    return found if thing and (thing.portable if manner == "steal" else thing.movable) and brings else None


def _begged_for(line: Line, doing: Doing) -> Referent | None:
    if not line.shows("wanting") or doing.deed.manner in ("threaten", "call", "tell"):
        return None
    nouns = [word for word in doing.clause.words[1:] if line.vocabulary.is_thing(word)]
    if figures := line.cast.meant(nouns):
        return next((one.referent for one in figures if one.referent.kind == "prop"), None)
    found = line.thing(nouns)
    thing = thing_named(found.name) if found else None
    return found if thing and thing.portable else None
