"""Questions about the puppy itself, the rules, and the odds. Each gets its own answer, and not the whole sheet."""

from collections.abc import Sequence

from storyrunner.puppy.gm.cues import cues
from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.improvise.preparation import point_out
from storyrunner.puppy.gm.narration.names import label, percent, signed
from storyrunner.puppy.gm.narration.odds import tell_odds, tell_stakes
from storyrunner.puppy.gm.narration.sheet import rule_lines
from storyrunner.puppy.gm.replies import looking
from storyrunner.puppy.gm.replies.response import Response, reply
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import place_of
from storyrunner.puppy.gm.world.scope import Item, by_id, scope
from storyrunner.puppy.gm.world.state import SELF
from storyrunner.puppy.rules.actions import Attempt, Trial, Wait
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.tables import MARKS_PER_CONDITION, SKILLS, Skill


def own(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    """By the keys of `own` in replies.yaml."""
    matter, me, dog = next(iter(cues("own", frame.words)), ""), by_id(scene, SELF), scene.state.dog
    if me is None or not matter:
        return None
    if matter == "looks":
        return reply(*looking.described(scene, me))
    if matter == "smell":
        return looking.sense(scene, matter, me)
    if matter == "wet":
        return reply(
            scene.say("world.self_state", state=scene.say(f"world.is_{'wet' if 'wet' in me.states else 'dry'}"))
        )
    return reply(_of_skill(scene, matter, (min if matter == "worst" else max)(SKILLS, key=dog.modifier)))


def _of_skill(scene: Scene, key: str, skill: Skill) -> str:
    modifier, covers = signed(scene.state.dog.modifier(skill)), scene.say(f"manual.{skill}")
    return scene.say(f"oneself.{key}", skill=skill, modifier=modifier, covers=covers)


def health(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    if any(noun.words and noun.item and noun.item.kind not in ("self", "room") for noun in frame.nouns):
        return None  # "what condition is the wand in?"
    dog = scene.state.dog
    harms = [scene.say(f"examine.self_{condition.id}") for condition in dog.conditions]
    marks = scene.say("oneself.marks", count=dog.marks, most=MARKS_PER_CONDITION)
    worn = [place_of(scene, item) for item in scope(scene) if item.carried and item.relation == "worn"]
    return reply(*(harms or [scene.say("oneself.unharmed")]), *worn, marks)


def riddance(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    here, worn = scene.situation, scene.state.dog.removable
    meant = [one for one in worn if any(item.id == one.id for item in items)] or (
        [] if any(noun.words and noun.item for noun in frame.nouns) else list(worn)
    )
    if not meant:
        return None
    held = meant[-1]
    helpers = [definite(one.name) for one in here.in_reach if held.id in one.removes and one.id not in here.world.spent]
    key = "oneself.cures" if helpers else "oneself.no_cure"
    return reply(scene.say(key, who=listing(helpers, "or"), it=scene.say(f"hints.burden_{held.id}")))


def rules(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    """By the keys of `rules` in replies.yaml: skills, then common doubts, then the paragraphs of the rules."""
    about = cues("rules", frame.words)
    skills = [_of_skill(scene, "skill", one) for one in SKILLS if one in about]
    timeless = "_none" * bool(hindrance(scene.situation, Wait()) and not scene.situation.complication)
    doubt = scene.say_first(*(f"oneself.about_{key}{end}" for key in about for end in (timeless, "")))
    lines = skills or ([doubt] if doubt else [text for key, text in rule_lines(scene.story) if key in about])
    return reply(*lines) if lines else None


def odds(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    trial = scene.proposal
    return reply(tell_odds(scene, trial, in_full=True)) if trial else safest(scene, frame, [])


def stakes(scene: Scene, frame: Frame, items: list[Item]) -> Response:
    if scene.proposal and scene.engine.check(scene.state, scene.proposal):
        return reply(tell_stakes(scene, scene.proposal))
    return reply(*(text for key, text in rule_lines(scene.story) if key in ("marks", "conditions")))


def safest(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    def chance(trial: Trial) -> float:
        return scene.state.dog.chance(scene.engine.check(scene.state, trial), scene.story.rules)

    here = scene.situation
    ways = [trial for trial, way in here.approaches() if isinstance(trial, Attempt) and not way.hidden]
    rolled = (way for way in ways if not hindrance(here, way) and scene.engine.check(scene.state, way))
    best = max(rolled, key=chance, default=None)
    if best is None or any(item.kind == "puppy" for item in items):
        return None
    if scene.proposal and chance(scene.proposal) >= chance(best):
        return reply(scene.say("oneself.none_safer"))
    return reply(scene.say("oneself.safest", way=label(scene, best), chance=percent(chance(best))))


def helps(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    if scene.proposal and items:
        return pointed_out(scene, [frame])
    return None


def pointed_out(scene: Scene, frames: Sequence[Frame]) -> Response:
    eased, reason = point_out(scene, frames)
    return reply(reason)._replace(eased=eased)
