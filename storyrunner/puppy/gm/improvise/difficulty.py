"""How hard an idea is, and the GM's reasons."""

from collections.abc import Iterator

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.improvise import aims, gains
from storyrunner.puppy.gm.improvise.leaning import best_skill, penalty, times_worked
from storyrunner.puppy.gm.intents import Improvise, Referent
from storyrunner.puppy.gm.places import is_outdoors
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.story.model import Obstacle
from storyrunner.puppy.tables import DIFFICULTIES, SKILLS, Check, RuleOptions

ORDINARY = 7  # the original's figure for sneaking through a room
# Two above the easiest listed way, so that it is still above with a thing to help.
ABOVE_LISTED = 2
LONG_SHOT = 2
WITHOUT_THE_KEY = 11
THROUGH_A_FLOOR = 13
TOO_TOUGH_FOR_HELP = 14


def rule_difficulty(scene: Scene, idea: Improvise, target: str) -> tuple[Check, list[str]]:
    obstacle = aims.obstacle_of(scene, idea.target)
    least = _least(scene, obstacle, idea) if obstacle else ORDINARY
    difficulty, reasons = _fitted(scene, idea, least)
    floor = TOO_TOUGH_FOR_HELP if difficulty >= TOO_TOUGH_FOR_HELP else min(DIFFICULTIES)
    if best_skill(scene) in idea.skills and (habit := penalty(scene)):
        difficulty += habit
        reasons.append(scene.say("ideas.leaning", skill=best_skill(scene)))
    if obstacle and (times := times_worked(scene, idea.manner)):
        difficulty += times
        reasons.append(scene.say("ideas.old_trick"))
    # Other words for the same kind of idea get no better answer than the first did.
    apart = idea.manner == "dig" or (idea.manner != "call" and aims.suits_it_badly(scene, idea))
    key = f"ruled:{target}:{idea.manner if apart else '+'.join(sorted(idea.skills))}"
    difficulty = min(max(difficulty, scene.lasting.number(key)), max(DIFFICULTIES))
    scene.lasting.write(key, difficulty)
    aid = next(_aids(scene, idea), None) if difficulty > floor else None
    reasons += [aid] if aid else []
    if len(idea.skills) == 1:
        return ((idea.skills[0], difficulty - bool(aid)),), reasons
    # As in the original: where sneaking is 7, running unnoticed is speed 4 and sleight 6.
    first, second = sorted(idea.skills[:2], key=lambda skill: skill == "sleight")
    return ((first, max(difficulty - 3 - bool(aid), min(DIFFICULTIES))), (second, difficulty - 1)), reasons


def _least(scene: Scene, obstacle: Obstacle, idea: Improvise) -> int:
    """What the listed approaches leave room for."""
    rolled = [approach for approach in obstacle.approaches.values() if approach.check]
    free = [approach for approach in rolled if not approach.needs]
    shown = [approach for approach in free if not approach.hidden] or free
    plain = [approach for approach in shown if len(approach.check) == 1] or shown or rolled
    easiest = min((_as_one(approach.check) for approach in plain), default=ORDINARY - ABOVE_LISTED)
    alike = (a for a in free if tuple(dict(a.check)) == idea.skills and (idea.bite or not a.bite) and len(a.check) == 1)
    lacks_the_key = not any(scene.situation.meets(approach.needs) for approach in obstacle.approaches.values())
    return max(
        easiest + ABOVE_LISTED + (not free and bool(rolled)),
        min((_as_one(approach.check) for approach in alike), default=0),
        WITHOUT_THE_KEY if lacks_the_key else 0,
    )


def _as_one(check: Check) -> int:
    """The difficulty of a single check that is no easier."""
    average, rules = Dog((0,) * len(SKILLS)), RuleOptions()
    harder = (d for d in DIFFICULTIES if average.chance((("bark", d),), rules) <= average.chance(check, rules))
    return max(next(harder), *(difficulty for _, difficulty in check))


def _fitted(scene: Scene, idea: Improvise, least: int) -> tuple[int, list[str]]:
    it = aims.worked_on(idea)
    if idea.manner == "dig" and not is_outdoors(scene.situation.room) and not scene.state.world.complication:
        return max(least, THROUGH_A_FLOOR), [scene.say("ideas.hard_floor")]
    pushes_through = idea.manner in aims.SHIFTING and idea.target is not None and idea.target.kind == "obstacle"
    if it and (idea.manner in aims.BREAKING or pushes_through) and (made_of := aims.material(scene, idea)):
        tough = made_of.toughness
        key = "unyielding" if tough >= TOO_TOUGH_FOR_HELP else "tough"
        return max(least, tough), [scene.say(f"ideas.{key}", it=it.name, material=made_of.id)] * (tough >= least)
    if it and idea.manner in aims.BREAKING and it.kind == "devil":
        return least + 1, [scene.say("ideas.much_bigger", it=it.name)]
    if it and idea.manner != "call" and aims.is_out_of_sight(scene, it) and not scene.state.world.complication:
        return least + LONG_SHOT, [scene.say("ideas.far_off", it=it.name)]
    if idea.target and aims.suits_it_badly(scene, idea):
        key = "nobody_near" if idea.manner == "call" else "ill_suited"
        return least + LONG_SHOT, [scene.say(f"ideas.{key}", it=idea.target.name)]
    return least, []


def _aids(scene: Scene, idea: Improvise) -> Iterator[str]:
    carried = (Referent("thing", e.id, definite(e.name)) for e in scene.situation.carried if e.kind == "thing")
    won = (held for held in props.at_hand(scene) if props.is_gained(scene, held))
    for thing in (*idea.using, *won, *carried):
        if thing not in (idea.wanted, idea.target) and props.helps(scene, thing, idea.manner):
            yield scene.say("ideas.aid", it=thing.name)
    for friend in filter(None, (*idea.using, idea.subject if idea.target else None)):
        if friend.kind == "puppy" and friend.id in scene.state.world.facts:
            yield scene.say("ideas.aid_friend", it=friend.name)
    yield from gains.advantages(scene, idea)
