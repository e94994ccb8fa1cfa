"""Reading a line as an idea of the player's own: one reading for each obstacle and each skill that it calls for."""

from collections.abc import Iterator, Mapping

from storyrunner.puppy.gm.frames import SKILL_OF, SOCIAL, Frame, Manner, Noun, Referent
from storyrunner.puppy.gm.intents import Choose, Improvise, Option
from storyrunner.puppy.gm.reading.facts import is_a_devil, moves_on, sort_of
from storyrunner.puppy.gm.reading.gist import Deed
from storyrunner.puppy.gm.reading.lexicon import OWN, tuning
from storyrunner.puppy.gm.reading.line import Line
from storyrunner.puppy.gm.reading.weighing import Evidence, Reading
from storyrunner.puppy.gm.world.scope import Item
from storyrunner.puppy.rules.actions import Attempt, trial_id
from storyrunner.puppy.tables import Skill

_FEATS = ("smash", "bite", "steal", "push", "pull", "carry", "fiddle")
_FEAT_VERBS = ("", "break", "topple", "chew", "move", "take", "doff", "pour")


def idea_readings(line: Line) -> Iterator[Reading]:
    """With no obstacle, an idea is a feat: something hard that is done for its own sake."""
    retold = _retold(line)
    yield from _gains(line, retold)
    for item in (*map(line.item, line.situation.obstacles), None):
        called, leading = line.skills(item), _leading(line, item)
        for skill, (deed, manner) in leading.items():
            if not (_is_aimed(line, item, deed) if item else _is_a_feat(line, deed.frame, manner)):
                continue
            idea, strength = _idea(line, item, deed, manner, retold), called.get(skill, tuning().slight_term)
            evidence = {
                "skill": strength,
                "best_skill": strength / max([strength, *called.values()]),
                f"by:{manner}": 1,
                "social": skill in SOCIAL,
                **_of_deed(line, deed),
                **_of_object(deed.frame, item),
                **(_of_aim(line, item, manner, deed.frame) if item else {}),
            }
            if item or idea.subject:
                yield Reading(idea, "idea" if item else "feat", evidence)


def _gains(line: Line, retold: str) -> Iterator[Reading]:
    """Begging or stealing something from someone: "persuade him to give me the stick"."""
    here = {item.id: item for item in line.resolver.here}
    asked_for = [use for use in line.uses if use.role in ("object", "goal") and _is_anothers(use.noun, here)]
    owner = next((item for item in here.values() if item.kind == "devil"), None)
    if not (asked_for and owner) or line.situation.complication or line.acting[1:]:
        return
    noun, _, frame = asked_for[0]
    for skill, (deed, manner) in _leading(line, owner).items():
        seeks = (
            frame.usual in ("take", "give") or manner == "steal" or any(one.relation == "for" for one in frame.places)
        )
        if seeks and manner in ("beg", "charm", "steal"):
            wanted = noun.item.referent if noun.item else None
            idea = Improvise(manner, (skill,), None, owner.referent, wanted=wanted, words=retold, frames=(deed.frame,))
            takes = frame.usual in ("take", "give") or frame is deed.frame
            yield Reading(idea, "feat", {"gain": takes, "skill": line.skills(owner)[skill], "best_skill": 1})


def _is_anothers(noun: Noun, here: Mapping[str, Item]) -> bool:
    item = noun.item
    holder = here.get(item.part_of) if item and item.kind == "scenery" else None
    return bool(item and item.thing and item.thing.portable and holder and holder.nature == "devil")


def _is_aimed(line: Line, item: Item, deed: Deed) -> bool:
    """Whether anything ties a deed to an obstacle. One that is aimed at none never clears one."""
    sorts = {sort_of(use.noun) for use in line.uses} - {"self", ""}
    return bool(
        line.aims[item.id]
        or line.situation.complication
        or line.signs.intersection(tuning().purposes)
        or any(frame.mood == "aim" or (frame.mood != "do" and frame.senses) for frame in line.wanted)
        or any(place.relation == "through" for place in deed.frame.places)
        or deed.verb in tuning().purposeful_verbs
        or "way" in sorts
        or any(moves_on(line, frame) for frame in line.acting)
        or (item.alive and not sorts)
        or any(is_a_devil(noun) for noun, _ in line.nouns)
    )


def _leading(line: Line, item: Item | None) -> dict[Skill, tuple[Deed, Manner]]:
    """The weightiest deed of each skill. A verb that tells no skill is taken for something done with care."""
    leading: dict[Skill, tuple[Deed, Manner]] = {}
    for deed in line.deeds:
        if manner := line.lexicon.verbs[deed.verb].manner_with(line.nature(deed.frame, item)):
            leading.setdefault(SKILL_OF[manner], (deed, manner))
    frame = next((one for one in line.wanted if one.mood == "do" and one.said), None)
    if item and frame and not any(deed.frame.mood == "do" for deed, _ in leading.values()):
        leading.setdefault("sleight", (Deed(tuning().unknown_verb, 0, frame), "fiddle"))
    return leading


def vague_readings(line: Line) -> Iterator[Reading]:
    """ "Open the gate" and "get past him" do not say how, so the GM asks."""
    somehow = "somehow" in line.signs
    means = any(sort_of(use.noun) in ("thing", "scenery", "friend", "stranger") for use in line.uses)
    vague = somehow or not (line.unknown or any(frame.said for frame in line.acting))
    for obstacle in line.situation.obstacles if vague else ():
        ways = (one for one in obstacle.approaches.values() if not one.hidden and line.situation.meets(one.needs))
        options = tuple(Option(one.label, f"try {trial_id(Attempt(obstacle.id, one.id))}") for one in ways)
        question = Choose(line.scene.say("understanding.how", obstacle=line.item(obstacle).name), options)
        yield Reading(question, "how", {"means": means, "aimed": line.aims[obstacle.id], "somehow": somehow})


def _idea(line: Line, item: Item | None, deed: Deed, manner: Manner, retold: str) -> Improvise:
    frame, social = deed.frame, SKILL_OF[manner] in SOCIAL
    acting = [one for one in line.wanted if one.mood in ("do", "order", "aim")] or [frame]
    worked_on = next((noun for noun in frame.nouns if noun is not frame.tool and _referent(noun)), None)
    hearer = line.hearer(frame) or (item if item and item.alive else None)
    subject = (hearer.referent if hearer else None) if social else _referent(worked_on)
    nouns = [noun for one in (*line.earlier, *acting) for noun in one.nouns if noun.item and noun.item.here]
    tools = [
        noun.item
        for noun in nouns
        if noun.item and noun.item.kind in ("thing", "prop", "scenery") and not noun.item.obstacle
    ]
    using = dict.fromkeys(one.referent for one in tools if item or one.referent != subject)
    manners = {line.lexicon.verbs[one.verb].manner for one in line.deeds if one.sure >= tuning().strong_deed}
    both = manner in ("run", "sneak") and "run" in manners and ("sneak" in manners or "unseen" in line.signs)
    return Improvise(
        manner,
        ("speed", "sleight") if both else (SKILL_OF[manner],),
        item.referent if item else None,
        None if item and subject == item.referent and not social else subject,
        tuple(using),
        bite=not social and any(line.lexicon.verbs[one.verb].bite and one.sure >= tuning().cue for one in line.deeds),
        words=retold,
        frames=(frame, *(one for one in (*line.earlier, *line.wanted) if one is not frame)),
    )


def _is_a_feat(line: Line, frame: Frame, manner: Manner) -> bool:
    """Whether a deed has nothing to do with what is in the way, and is more than everyday handling."""
    barring = any(one and one.item and one.item.obstacle for noun in frame.nouns for one in (noun, noun.owner))
    placed = frame.usual in ("move", "pour") and any(place.noun.item for place in frame.places)
    items = [one.item for noun in frame.objects for one in (noun, noun.owner) if one and one.item]
    hard = any(item.alive or item.part_of or item.has("heavy", "anchored") for item in items)
    hard = hard or (frame.manner in ("smash", "steal") and any(item.kind != "thing" for item in items))
    doubted = "try" in frame.signs or (hard and manner == "threaten")  # the player expects a roll
    forceful = hard and manner in _FEATS and frame.usual in _FEAT_VERBS
    return (doubted or forceful) and not (barring or placed or line.situation.complication)


def _referent(noun: Noun | None) -> Referent | None:
    if noun and noun.item and noun.item.kind not in ("self", "room"):
        return noun.item.referent
    if noun and noun.owner and noun.owner.item:
        return noun.owner.item.referent
    return Referent("scenery", noun.head, noun.text) if noun and "@thing" in noun.classes else None


def _retold(line: Line) -> str:
    """The player's own words, as they would follow "Your plan:"."""
    told, say = "", line.scene.say
    acting = [frame for frame in line.wanted if frame.said and frame.mood in ("do", "order")]
    for frame in line.wanted[line.wanted.index(acting[0]) :] if acting else ():
        if frame.mood == "order" and frame.who and not told:
            told = say("understanding.errand", who=frame.who.text, deed=frame.retold)
        elif frame.joint or frame in acting:
            told += (f" {frame.joint} " if frame.joint else ", ") * bool(told) + frame.retold
    spoken = any(frame.mood in ("say", "ask") and (frame.who or "quoted" in frame.signs) for frame in line.wanted)
    quoted = say("understanding.speech", words=line.text.strip(' "“”'))
    return told or (quoted if spoken else ", ".join(frame.retold for frame in line.wanted))


def _of_deed(line: Line, deed: Deed) -> Evidence:
    frame, verb = deed.frame, line.lexicon.verbs[deed.verb]
    return {
        "sure": deed.sure,
        "own_verb": frame.verb == deed.verb and bool(frame.said) and frame.mood == "do",
        "hoped_for": frame.mood == "aim",
        "last_clause": len(line.acting) > 1 and frame is line.acting[-1],
        "idle_verb": verb.weight < tuning().weak_deed,
        "passing": verb.passing,
        "vague": verb.vague,
        "everyday_verb": bool(frame.usual),
        "antic": bool(verb.antic) and not any(noun.item for noun in frame.nouns),
        "with_a_tool": frame.tool is not None,
        "storys_verb": deed.verb.startswith(OWN),
        "own_way": "own" in line.signs,
    }


def _of_object(frame: Frame, obstacle: Item | None) -> Evidence:
    """What the deed is done to."""
    noun = next((noun for noun in frame.nouns if sort_of(noun) not in ("self", "")), None)
    item = noun.whole if noun else None
    its = bool(obstacle and item and item.obstacle == obstacle.id)
    return {
        f"to:{'it' if its else sort_of(noun) if noun else 'nothing'}": 1,
        "to_the_absent": any(noun.item and not noun.item.here and noun.item.kind != "room" for noun in frame.nouns),
        "to_something_big": bool(item and item.thing and not item.thing.movable and not item.alive),
        "to_something_small": bool(item and item.thing and item.thing.portable and not item.alive),
    }


def _of_aim(line: Line, item: Item, manner: Manner, frame: Frame) -> Evidence:
    """What ties the line to the obstacle."""
    aim, social = line.aims[item.id], SKILL_OF[manner] in SOCIAL
    uses = [use for use in line.uses if use.noun.whole and use.noun.whole.obstacle == item.id]
    return {
        **{f"it_is:{use.role}": 1 for use in uses},
        "aimed": aim,
        "this_clause": any(use.frame is frame for use in uses),
        "elsewhere": 0 if line.situation.complication else max(line.aims.values()) - aim,
        "alive": item.alive,
        "suits_it": (social or manner in tuning().for_the_living) == item.alive,
        "unheard": social and not item.alive and not aim and "anyone" not in line.signs,
        "listed_only": not line.situation.obstacle(item.id).improvise,
        "later_obstacle": item.id != line.situation.obstacles[0].id,
    }
