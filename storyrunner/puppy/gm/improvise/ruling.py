"""The GM's answer to an idea: a check to roll, or a word on why there is none."""

from dataclasses import dataclass, replace
from typing import Literal

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.improvise import aims, gains
from storyrunner.puppy.gm.improvise.borrowing import borrowed, skips_something_needed
from storyrunner.puppy.gm.improvise.difficulty import rule_difficulty
from storyrunner.puppy.gm.intents import Improvise
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Idea
from storyrunner.puppy.story.model import Obstacle, mentioned

_PASTIMES = ("call", "threaten", "beg", "charm", "befriend", "play")


@dataclass(frozen=True, slots=True)
class Ruling:
    trial: Idea
    label: str
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NoRoll:
    kind: Literal["answer", "refused"]
    text: str


def bare_trial(scene: Scene, idea: Improvise) -> Idea:
    """Before any ruling: enough to ask the engine whether it is allowed."""
    if obstacle := aims.obstacle_of(scene, idea.target):
        return Idea(obstacle.id, (), idea.bite)
    aim = idea.target or idea.subject or idea.wanted
    usable = aim and aim.kind != "self" and aim.id.isidentifier() and aim.id not in scene.story.obstacles
    return Idea(aim.id if aim and usable else scene.state.world.room, (), idea.bite)


def rule_on(scene: Scene, idea: Improvise) -> Ruling | NoRoll:
    obstacle = aims.obstacle_of(scene, idea.target)
    if objection := _objection(scene, idea) or (None if obstacle else _nothing_at_stake(scene, idea)):
        return objection
    if obstacle and skips_something_needed(scene, obstacle):
        return NoRoll("refused", scene.say("ideas.needs_more", it=definite(obstacle.name)))
    target = bare_trial(scene, idea).target
    check, reasons = rule_difficulty(scene, idea, target)
    caught = [scene.say("ideas.caught", it=thing.name) for thing in idea.using if props.catch_on(scene, thing)]
    borrows = borrowed(scene, obstacle, idea.skills[0]) if obstacle else None
    return Ruling(Idea(target, check, idea.bite, borrows), _label(scene, idea), (*reasons, *caught))


def _objection(scene: Scene, idea: Improvise) -> NoRoll | None:
    it = aims.worked_on(idea)
    if it and it.kind == "puppy" and idea.manner in aims.BREAKING:
        return NoRoll("refused", scene.say("ideas.not_a_friend", it=it.name))
    addressed = idea.manner in aims.SOCIAL or (idea.manner == "call" and idea.subject is not None)
    if it and addressed and not aims.can_be_moved_by_feeling(scene, it):
        caught_by_someone = props.catch_on(scene, it) in ("devil", "puppy")
        if not caught_by_someone and (idea.subject or not aims.audience(scene, idea.manner)):
            return NoRoll("refused", scene.say(f"ideas.unmoved_{idea.skills[0]}", it=it.name))
    return None


def _nothing_at_stake(scene: Scene, idea: Improvise) -> NoRoll | None:
    at_stake = gains.stake(scene, idea)
    if at_stake is None:
        # The player's own words may claim a result, such as to free the dogs.
        idle = scene.say(f"ideas.idle_{idea.skills[0]}", label=_label(scene, replace(idea, words="")))
        tried = scene.say("ideas.idle_own", label=idea.words) if idea.words and idea.manner not in _PASTIMES else idle
        return NoRoll("answer", f"{tried} {scene.say('ideas.learn_first')}" if _has_more_to_learn(scene) else tried)
    if gains.is_won(scene, at_stake):
        return NoRoll("answer", scene.say(f"ideas.had_{at_stake.kind}", it=at_stake.it.name))
    if gains.cannot_be_had(scene, at_stake):
        return NoRoll("refused", scene.say("ideas.stays_put", it=at_stake.it.name))
    return None


def _has_more_to_learn(scene: Scene) -> bool:
    """Whether something here is out of play until the right question is asked."""
    here = scene.situation
    dormant = (here.obstacle(id) for id in here.room.obstacles if not here.holds(id))
    wanted = {need.id for obstacle in dormant for need in mentioned(obstacle.needs) if not here.holds(need.id)}
    return any(wanted.intersection(here.answer(ask).set) for _, ask in here.topics())


def _label(scene: Scene, idea: Improvise) -> str:
    """What the GM understood, in words that fit after "Your plan:"."""
    obstacle, it = aims.obstacle_of(scene, idea.target), idea.subject
    if idea.words:
        unnamed = obstacle and obstacle.name.split()[-1].casefold() not in idea.words.casefold()
        return f"{idea.words}, {_purpose(scene, obstacle)}" if obstacle and unnamed else idea.words
    if it is None and (
        idea.manner not in (*aims.SOCIAL, "call") or (idea.target and aims.is_alive(scene, idea.target))
    ):
        it = idea.target
    if obstacle and it and it.kind == "puppy" and idea.manner == "befriend" and it != idea.target:
        return scene.say("ideas.get_help", it=it.name, obstacle=definite(obstacle.name))
    unfitting = obstacle and it == idea.target and (idea.manner in ("steal", "carry") or _only_for_things(scene, idea))
    if it and (unfitting or it.kind in ("self", "room", "exit")):
        it = None
    manner = "run_unseen" if len(idea.skills) > 1 and idea.manner in ("run", "sneak") else idea.manner
    form = "alone" if it is None else "someone" if aims.is_alive(scene, it) else "thing" if not obstacle else "way"
    forms = (f"ideas.do_{manner}_{form}", f"ideas.do_{manner}_thing", f"ideas.do_{manner}_someone")
    parts = [scene.say(next(filter(scene.can_say, forms)), it=it.name if it else "")]
    if idea.using:
        parts.append(scene.say("ideas.using", it=listing(thing.name for thing in idea.using)))
    if obstacle and it and it != idea.target and it.name.split()[-1] in obstacle.name.split():
        parts.append(scene.say("ideas.to_get_by"))
    elif obstacle and it != idea.target:
        parts.append(_purpose(scene, obstacle))
    elif idea.wanted and idea.wanted != it:
        parts.append(scene.say("ideas.to_get", it=idea.wanted.name))
    return " ".join(parts)


def _purpose(scene: Scene, obstacle: Obstacle) -> str:
    purpose = "to_deal_with" if obstacle is scene.situation.complication else "to_get_past"
    return scene.say(f"ideas.{purpose}", it=definite(obstacle.name))


def _only_for_things(scene: Scene, idea: Improvise) -> bool:
    return idea.manner in ("dig", "fiddle") and idea.target is not None and aims.is_alive(scene, idea.target)
