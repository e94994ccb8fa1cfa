"""Reading a line as an idea that the author did not list."""

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.intents import Improvise, Manner, Referent
from storyrunner.puppy.gm.things import plausibility, thing_named
from storyrunner.puppy.gm.understanding.aims import addressee, aim_at, manner_of, object_of
from storyrunner.puppy.gm.understanding.cast import Figure
from storyrunner.puppy.gm.understanding.gist import Doing
from storyrunner.puppy.gm.understanding.lines import NAMED, Line
from storyrunner.puppy.gm.understanding.vocabulary import SKILL_OF, SOCIAL
from storyrunner.puppy.rules import Skill

_WINNING: frozenset[Manner] = frozenset({"beg", "charm", "befriend", "steal", "pull", "push", "carry", "chase"})
_TOOLS = frozenset({"weapon", "key", "tool", "blade", "machine", "gadget", "vehicle", "steps", "rope", "chemical"})
_ENOUGH = 0.33


def main_doing(line: Line) -> Doing | None:
    """The weightiest deed of the skill that the line, as a whole, calls for most."""
    obstacle = _obstacle(line)
    by_skill: dict[Skill, list[Doing]] = {}
    for doing in line.gist.skilled:
        by_skill.setdefault(SKILL_OF[manner_of(line, doing, obstacle)], []).append(doing)

    def pull(doings: list[Doing]) -> float:
        skill = SKILL_OF[manner_of(line, doings[0], obstacle)]
        willing = [
            one for one in line.gist.skilled if skill in one.deed.other_skills and one.words[:1] != doings[0].words[:1]
        ]
        others = (one for one in [*doings[1:], *willing] if one.words != doings[0].words)
        return doings[0].weight + sum(one.weight * (0.6 if one in willing else 0.4) for one in others)

    doings = max(by_skill.values(), key=pull, default=None)
    return doings[0] if doings and pull(doings) >= _ENOUGH else None


def idea(line: Line, doing: Doing) -> Improvise:
    obstacle = _obstacle(line)
    manner = manner_of(line, doing, obstacle)
    social = SKILL_OF[manner] in SOCIAL
    using = _tools(line)
    subject = _audience(line, doing, obstacle, manner) if social else _worked_on(line, doing, using)
    wanted = _wanted(line, doing, manner, obstacle, using)
    target = obstacle.referent if obstacle and not wanted else None
    bite = doing.deed.bite or any(other.deed.bite and other.weight > 0.4 for other in line.gist.doings)
    if subject == target and not social:
        subject = None
    return Improvise(manner, _skills(line, manner), target, subject, using, wanted, bite and not social)


def missing_tool(line: Line) -> str | None:
    """A tool that the idea counts on, and that could not be here."""
    for term in line.gist.terms:
        thing = thing_named(term.word.text, exact=True) if term.instrument and not term.verb else None
        if thing and thing.sort in _TOOLS and term.word not in line.figurative and line.cast.is_foreign(term.word):
            unlikely = thing.decisive or plausibility(thing, line.situation.room) == "no"
            return term.word.text if unlikely else None
    return None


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


def _tools(line: Line) -> tuple[Referent, ...]:
    """What is named after "with" or "use", and whatever else is named that the puppy has or the GM has put here."""
    carried = {entity.id for entity in line.situation.carried}
    instruments = [term.word for term in line.gist.terms if term.instrument and not term.verb and term.weight > 0.4]
    tools = [one.referent for one in line.cast.meant(instruments) if one.referent.kind in ("thing", "prop")]
    tools += [one.referent for one in line.named("thing") if one.referent.id in carried]
    props_named = [one.referent for one in line.named("prop")]
    tools += [prop for prop in props_named if line.shows("foothold") or props.is_gained(line.scene, prop)]
    if not tools and not line.cast.meant(instruments) and (scenery := line.scenery(instruments)):
        tools.append(scenery)
    return tuple(dict.fromkeys(tools))


def _audience(line: Line, doing: Doing, obstacle: Figure | None, manner: Manner) -> Referent | None:
    if whom := addressee(line, doing, obstacle):
        return whom.referent
    words = object_of(doing)
    at = next((n for n, word in enumerate(words) if word.is_a("at", "the") and n < 3), None)
    if at is not None and not line.shows("anyone") and (thing := line.figures(words[at : at + 4])):
        return thing[0].referent
    kind = "puppy" if SKILL_OF[manner] == "tail" or manner == "tell" else "devil"
    hearer = next((one for one in line.cast.entities if one.referent.kind == kind), None)
    if hearer and (hearer.here or line.shows("anyone")):
        return hearer.referent
    return Referent("devil", "someone", line.scene.say("understanding.someone")) if line.shows("anyone") else None


def _worked_on(line: Line, doing: Doing, using: tuple[Referent, ...]) -> Referent | None:
    words = object_of(doing)
    figures = [one.referent for one in line.figures(words) if one.referent not in using]
    obstacles = [referent for referent in figures if referent.kind == "obstacle"]
    return next(iter(obstacles or figures), None) or line.scenery(words[:4])


def _wanted(
    line: Line, doing: Doing, manner: Manner, obstacle: Figure | None, using: tuple[Referent, ...]
) -> Referent | None:
    """What the puppy is after, when that is a thing and not the way on."""
    if manner not in _WINNING or line.situation.complication or line.shows("onward"):
        return None
    if obstacle and not obstacle.nature and line.mentions.get(obstacle, 0) >= NAMED and not line.named("prop"):
        return None
    social = SKILL_OF[manner] in SOCIAL
    if social and not line.shows("wanting"):
        return None
    words = doing.clause.words[doing.end :] if social else object_of(doing)
    words = words[: next((n for n, word in enumerate(words) if n and not social and word.is_a("@preposition")), None)]
    nouns = [word for word in words if not word.is_a("@someone") and "body" not in line.vocabulary.families(word.stem)]
    if figures := [one for one in line.cast.meant(nouns) if not one.nature]:
        return next(
            (one.referent for one in figures if one.referent.kind in ("prop", "thing") and one.referent not in using),
            None,
        )
    return line.scenery(nouns) if social or manner in ("steal", "carry", "pull") else None
