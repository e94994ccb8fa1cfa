"""The GM's answer to an idea: a check to roll, or a word on why there is none."""

from typing import Literal, NamedTuple

from storyrunner.puppy.gm.cues import cues, gist, rulings
from storyrunner.puppy.gm.frames import SOCIAL, Referent
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.improvise.leaning import best_skill, penalty, times_worked
from storyrunner.puppy.gm.improvise.preparation import eased
from storyrunner.puppy.gm.intents import Act, Improvise
from storyrunner.puppy.gm.narration import names
from storyrunner.puppy.gm.places import is_outdoors
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import classes, material_named
from storyrunner.puppy.gm.world.props import catch_on, conjure
from storyrunner.puppy.gm.world.scope import Item, by_id, item_of, prop, prose_here, scope
from storyrunner.puppy.rules.actions import Attempt, Idea
from storyrunner.puppy.rules.ideas import ORDINARY, price, stand_in
from storyrunner.puppy.story.model import Obstacle
from storyrunner.puppy.tables import DIFFICULTIES, SKILLS, Check


class Ruling(NamedTuple):
    trial: Idea
    label: str
    reasons: tuple[str, ...]


class NoRoll(NamedTuple):
    kind: Literal["answer", "refused"]
    text: str


def obstacle_of(scene: Scene, idea: Improvise) -> Obstacle | None:
    target = idea.target
    return (
        scene.situation.obstacle(target.id)
        if target and target.kind == "obstacle" and target.id in scene.engine.catalogue
        else None
    )


def left_to_a_friend(scene: Scene, attempt: Attempt, act: Act) -> Improvise | None:
    """A puppy in a collar cannot join in a growl. It can still ask for one, which is a roll of tail."""
    dog, obstacle = scene.state.dog, scene.situation.obstacle(attempt.obstacle)
    hampered = [skill for skill, base in zip(SKILLS, dog.base, strict=True) if dog.modifier(skill) < base]
    if (
        not obstacle.improvise
        or "tail" in hampered
        or set(hampered).isdisjoint(dict(scene.situation.approach(attempt).check))
    ):
        return None
    deed = next((frame.retold for frame in act.frames if frame.mood == "order"), names.label(scene, attempt))
    words, target = (
        scene.say("understanding.errand", who=act.helper, deed=deed),
        Referent("obstacle", obstacle.id, obstacle.name),
    )
    return Improvise("befriend", ("tail",), target, words=words, frames=act.frames)


def as_item(scene: Scene, referent: Referent | None) -> Item | None:
    if referent is None:
        return None
    return item_of(scene, referent) or conjure(scene, referent.name) or prop(referent.id, definite(referent.name), "")


def bare_trial(scene: Scene, idea: Improvise) -> Idea:
    """Before any ruling: enough to ask the engine whether it is allowed."""
    if obstacle := obstacle_of(scene, idea):
        return Idea(obstacle.id, (), idea.bite)
    aim = idea.subject or idea.wanted or idea.target
    id = aim.id.partition("__")[0] if aim else ""
    return Idea(id if id.isidentifier() and id not in scene.engine.catalogue else scene.state.world.room, (), idea.bite)


def rule_on(scene: Scene, idea: Improvise) -> Ruling | NoRoll:
    obstacle, label = obstacle_of(scene, idea), _label(scene, idea)
    if objection := _objection(scene, idea, obstacle):
        return objection
    borrowed = stand_in(scene.situation, obstacle, idea.skills[0]) if obstacle else None
    if obstacle and not borrowed:
        return NoRoll("refused", scene.say("ideas.needs_more", it=definite(obstacle.name)))
    target = bare_trial(scene, idea).target
    if idea.frames and not obstacle:
        scene.passing.write("feat", idea.frames[0].usual)  # a waiting idea is saved without its frames
    check, reasons = _check(scene, idea, obstacle)
    trial = Idea(target, check, idea.bite, borrowed.id if borrowed else None)
    if max(difficulty for _, difficulty in check) < rulings()["ideas"]["past_helping"] or not reasons:
        trial, helps = eased(scene, trial, idea.frames, idea.words)
        reasons += helps
    tools = filter(None, (as_item(scene, one) for one in idea.using))
    reasons += [scene.say("ideas.caught", it=tool.name) for tool in tools if catch_on(scene, tool)]
    return Ruling(trial, label, tuple(reasons))


def _objection(scene: Scene, idea: Improvise, obstacle: Obstacle | None) -> NoRoll | None:
    it, manners = as_item(scene, idea.subject or idea.target), rulings()["ideas"]["manners"]
    if it and it.kind == "puppy" and idea.manner in manners["breaking"]:
        return NoRoll("refused", scene.say("ideas.not_a_friend", it=it.name))
    if missing := next(
        (one for one in map(item_of, [scene] * len(idea.using), idea.using) if one and not one.here), None
    ):
        return NoRoll(
            "refused", scene.say("exists.not_present" if missing.character else "talk.not_held", it=missing.name)
        )
    if it and idea.subject and idea.manner in manners["social"] and not has_feelings(scene, it):
        return NoRoll("refused", scene.say_first(f"ideas.unmoved_{idea.skills[0]}", "ideas.stays_put", it=it.name))
    return None if obstacle else _nothing_at_stake(scene, idea)


def _nothing_at_stake(scene: Scene, idea: Improvise) -> NoRoll | None:
    it = as_item(scene, idea.wanted or idea.subject)
    if it is None:
        return NoRoll("answer", scene.say("ideas.idle_own", label=_label(scene, idea)))
    if not it.here:
        return NoRoll("refused", scene.say("exists.not_present" if it.character else "exists.none_here", it=it.name))
    if idea.wanted and it.carried:
        return NoRoll("answer", scene.say("ideas.had_thing", it=it.name))
    return None


def has_feelings(scene: Scene, item: Item) -> bool:
    """Whether there is anyone in it to frighten or to win over. What the GM does not know gets the benefit."""
    unknown = not (item.thing or item.material) or item.sort == "body"
    peopled = any(one.alive and one.part_of == item.id for one in scope(scene))
    peopled = peopled or any("alive" in classes(name[-1]) for name in item.names if name)
    return item.alive or unknown or peopled or "watched" in cues("prose", f"{item.name}. {item.text}")


def _check(scene: Scene, idea: Improvise, obstacle: Obstacle | None) -> tuple[Check, list[str]]:
    least = price(scene.situation, obstacle, idea.skills, bite=idea.bite) if obstacle else ORDINARY
    difficulty, reasons = _fitted(scene, idea, least)
    if best_skill(scene) in idea.skills and (habit := penalty(scene)):
        difficulty += habit
        reasons.append(scene.say("ideas.leaning", skill=best_skill(scene)))
    if obstacle and (times := times_worked(scene, idea.manner)):
        difficulty += times
        reasons.append(scene.say("ideas.old_trick"))
    difficulty = min(difficulty, max(DIFFICULTIES))
    if len(idea.skills) == 1:
        return ((idea.skills[0], difficulty),), reasons
    # As in the original: where sneaking is 7, running unnoticed is speed 4 and sleight 6.
    skills = sorted(idea.skills[:2], key=lambda skill: skill == "sleight")
    less = rulings()["ideas"]["two_skills"]
    return tuple(
        (skill, max(difficulty - by, min(DIFFICULTIES))) for skill, by in zip(skills, less, strict=True)
    ), reasons


def _fitted(scene: Scene, idea: Improvise, least: int) -> tuple[int, list[str]]:
    """What the deed is done to may make it harder."""
    table, here = rulings()["ideas"], scene.situation
    whole = by_id(scene, idea.target.id) if idea.target else None
    it = as_item(scene, idea.subject) or whole
    soft = is_outdoors(here.room) or (it and it.has("soft")) or "earth" in cues("prose", " ".join(prose_here(scene)))
    if idea.manner == "dig" and not (soft or here.complication):
        return max(least, table["through_a_floor"]), [scene.say("ideas.hard_floor")]
    if it is None:
        return least, []
    if idea.manner in table["manners"]["breaking"]:
        if it.nature == "devil":
            return least + 1, [scene.say("ideas.much_bigger", it=it.name)]
        # Naming a part that the prose does not have makes no steel door softer.
        solid = it if it.kind == "scenery" and it.material and not it.implied else whole or it
        made_of = None if solid.alive or solid.sort == "body" else material_named(solid.material)
        if made_of and made_of.toughness > least and made_of.id not in table["formless"]:
            key = "unyielding" if made_of.toughness >= table["past_helping"] else "tough"
            return made_of.toughness, [scene.say(f"ideas.{key}", it=solid.name, material=made_of.id)]
    if it.character and not it.here:
        return least + table["long_shot"], [scene.say("ideas.far_off", it=it.name)]
    lifeless = whole and not here.complication and not has_feelings(scene, whole)
    nobody = not any(one.alive and one.kind != "self" for one in scope(scene))
    if whole and lifeless and nobody and idea.skills[0] in SOCIAL:
        return least + table["long_shot"], [scene.say("ideas.nobody_near", it=whole.name)]
    if whole and lifeless and idea.manner in table["manners"]["outwitting"] and whole.has("opens") and not idea.using:
        return least + table["long_shot"], [scene.say("ideas.ill_suited", it=whole.name)]
    return least, []


def _label(scene: Scene, idea: Improvise) -> str:
    """The player's own words, to follow "Your plan:", with what they are for if they do not say."""
    obstacle = obstacle_of(scene, idea)
    words = idea.words or scene.say("ideas.unsaid")
    if obstacle is None or any(gist(name) & gist(words) for name in (obstacle.name, *obstacle.aka)):
        return words
    purpose = "to_deal_with" if obstacle is scene.situation.complication else "to_get_past"
    return f"{words}, {scene.say(f'ideas.{purpose}', it=definite(obstacle.name))}"
