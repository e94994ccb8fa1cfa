"""Reading a line as an idea of the player's own: one reading for each obstacle and each skill that it calls for."""

from collections.abc import Iterator

from storyrunner.puppy.gm.frames import SKILL_OF, SOCIAL, Frame, Manner, Noun, Referent
from storyrunner.puppy.gm.intents import Choose, Improvise, Option
from storyrunner.puppy.gm.reading.lexicon import tuning
from storyrunner.puppy.gm.reading.line import Deed, Evidence, Line, Reading
from storyrunner.puppy.gm.world.scope import Item
from storyrunner.puppy.rules.actions import Attempt, trial_id
from storyrunner.puppy.tables import Skill


_FEATS = ("smash", "bite", "steal", "push", "pull", "carry", "fiddle")
_FEAT_VERBS = ("", "break", "topple", "chew", "move", "take", "doff", "pour")


def idea_readings(line: Line) -> Iterator[Reading]:
    """With no obstacle, an idea is a feat: something hard that is done for its own sake."""
    for item in (*map(line.item, line.situation.obstacles), None):
        called, leading = line.skills(item), dict[Skill, tuple[Deed, Manner]]()
        for deed in line.deeds:
            if manner := line.lexicon.verbs[deed.verb].manner_with(line.nature(deed.frame, item)):
                leading.setdefault(SKILL_OF[manner], (deed, manner))
        if not leading and item and (frame := next((one for one in line.wanted if one.mood == "do" and one.said), None)):
            # The verb tells no skill, so it is taken for something done with care.
            leading, called = {"sleight": (Deed(tuning().unknown_verb, 0, frame), "fiddle")}, {"sleight": tuning().slight_term}
        for skill, (deed, manner) in leading.items():
            idea = _idea(line, item, deed, manner)
            how = {"skill": called[skill], "best_skill": called[skill] / max(called.values()), **_of_deed(line, deed)}
            what = {f"to_{manner}": 1, **_of_object(line, deed.frame, item, skill)}
            if item:
                yield Reading(idea, line.as_plan("idea", how | what | _of_aim(line, item, skill)))
            elif idea.subject and manner in _FEATS and _is_apart(line, deed.frame):
                yield Reading(idea, {"feat": how | what, "plan": line.context})


def vague_readings(line: Line) -> Iterator[Reading]:
    """ "Open the gate" and "get past him" do not say how, so the GM asks."""
    for obstacle in line.situation.obstacles if "somehow" in line.signs or not line.context["acts"] else ():
        ways = (one for one in obstacle.approaches.values() if not one.hidden and line.situation.meets(one.needs))
        options = tuple(Option(one.label, f"try {trial_id(Attempt(obstacle.id, one.id))}") for one in ways)
        question = Choose(line.scene.say("understanding.how", obstacle=line.item(obstacle).name), options)
        means = any(noun.words and not (noun.item and noun.item.obstacle) for frame in line.wanted for noun in frame.nouns)
        evidence = {"means": means, "aimed": line.aims[obstacle.id], "somehow": "somehow" in line.signs, "force": line.context["force"]}
        yield Reading(question, {"how": evidence, "plan": line.context})


def _idea(line: Line, item: Item | None, deed: Deed, manner: Manner) -> Improvise:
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
        words=_retold(line),
        frames=(frame, *(one for one in (*line.earlier, *line.wanted) if one is not frame)),
    )


def _is_apart(line: Line, frame: Frame) -> bool:
    """Whether a deed has nothing to do with what is in the way, and is more than everyday handling."""
    barring = any(one and one.item and one.item.obstacle for noun in frame.nouns for one in (noun, noun.owner))
    placed = frame.usual in ("move", "pour") and any(place.noun.item for place in frame.places)
    items = [one.item for noun in frame.objects for one in (noun, noun.owner) if one and one.item]
    hard = not items or any(item.alive or item.part_of or item.has("heavy", "anchored") for item in items)
    hard = hard or (frame.manner in ("smash", "steal") and all(item.kind != "thing" for item in items))
    return hard and frame.usual in _FEAT_VERBS and not (barring or placed or line.situation.complication)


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
            told += (
                f" {frame.joint} {frame.retold}"
                if told and frame.joint
                else f", {frame.retold}"
                if told
                else frame.retold
            )
    spoken = any(frame.mood in ("say", "ask") and (frame.who or "quoted" in frame.signs) for frame in line.wanted)
    quoted = say("understanding.speech", words=line.text.strip(' "“”'))
    return told or (quoted if spoken else ", ".join(frame.retold for frame in line.wanted))


def _of_deed(line: Line, deed: Deed) -> Evidence:
    frame = deed.frame
    return {
        "sure": deed.sure,
        "own_verb": frame.verb == deed.verb and bool(frame.said) and frame.mood == "do",
        f"to_{frame.usual}": bool(frame.usual),
        "idle_verb": line.lexicon.verbs[deed.verb].weight < tuning().weak_deed,
        "vague": line.lexicon.verbs[deed.verb].vague,
        "everyday_verb": bool(frame.usual),
        "antic": bool(line.lexicon.verbs[deed.verb].antic) and not any(noun.item for noun in frame.nouns),
        "clauses": sum(bool(one.said) for one in line.wanted if one.mood == "do") > 1,
        "own_way": "own" in line.signs,
    }


def _of_object(line: Line, frame: Frame, obstacle: Item | None, skill: Skill) -> Evidence:
    """What the deed is done to."""
    nouns = [one for noun in frame.nouns for one in (noun, noun.owner) if one and one.item and one.item.kind != "self"]
    first = nouns[0].item if nouns else None
    apart = bool(first) and not (obstacle and first and first.obstacle == obstacle.id)
    absent = any(noun.item and not noun.item.here and noun.item.kind != "room" for noun in frame.nouns)
    return {
        "to_nothing": not any(frame.nouns),
        "to_a_thing": apart and bool(first and first.kind == "thing"),
        "to_scenery": apart and bool(first and first.kind in ("scenery", "prop") and not first.alive),
        "to_a_friend": apart and bool(first and first.nature == "puppy"),
        "to_a_devil": apart and bool(first and first.nature in ("devil", "animal")),
        "to_a_stranger": any(not noun.item and noun.classes & {"@thing", "@someone"} for noun in frame.nouns),
        "to_the_absent": absent,
        "to_something_big": bool(first and first.thing and not first.thing.movable and not first.alive),
        "with_a_tool": frame.tool is not None,
        "own_body": any("@body" in noun.classes and noun.marker == "my" for noun in frame.objects),
        "social": skill in SOCIAL,
    }


def _of_aim(line: Line, item: Item, skill: Skill) -> Evidence:
    """What ties the line to the obstacle."""
    complication = line.situation.complication is not None
    aim, frames = line.aims[item.id], [frame for frame in line.wanted if frame.mood == "do"]

    def is_it(noun: Noun) -> bool:
        return any(one and one.item and one.item.obstacle == item.id for one in (noun, noun.owner))

    places = {place.relation for frame in frames for place in frame.places if is_it(place.noun)}
    watchful = item.alive or bool(item.character)
    manner = next((line.lexicon.verbs[deed.verb].manner for deed in line.deeds), None)
    suits_the_living = skill in SOCIAL or manner in ("hide", "sneak", "dodge", "trick", "chase")
    return {
        "aimed": aim,
        "done_to_it": any(is_it(noun) for frame in frames for noun in frame.objects),
        "across_it": bool(places & {"over", "through", "past", "around", "along"}),
        "at_it": "at" in places,
        "beside_it": bool(places & {"near", "under", "to"}),
        "into_it": bool(places & {"in", "on"}),
        "elsewhere": 0 if complication else max(line.aims.values()) - aim,
        "suits_it": suits_the_living == watchful,
        "unheard": skill in SOCIAL and not watchful and not aim and "anyone" not in line.signs,
        "listed_only": not line.situation.obstacle(item.id).improvise,
    }
