"""How hard a trial is for this puppy, and what a failure would cost now."""

from collections.abc import Iterator

from storyrunner.puppy.gm.grammar import listing
from storyrunner.puppy.gm.narration.names import condition_name, entity_name, percent, signed
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Removal, Trial
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.forecast import failures
from storyrunner.puppy.rules.outcomes import ends_game, failure_outcome
from storyrunner.puppy.story.model import Outcome
from storyrunner.puppy.tables import MARKS_PER_CONDITION, PERMANENT_IDS, Skill

# The least chance for each word, after the original's table.
_WORDS = {
    "certain": 1,
    "very_easy": 0.9,
    "easy": 0.8,
    "rather_easy": 0.7,
    "better_than_even": 0.5,
    "worse_than_even": 0.38,
    "lucky": 0.25,
    "hard": 0.12,
    "very_hard": 1e-9,
    "impossible": 0,
}


def tell_odds(scene: Scene, trial: Trial) -> str:
    check, dog = scene.engine.check(scene.state, trial), scene.state.dog
    if not check:
        return scene.say("odds.no_roll")
    chance = dog.chance(check, scene.story.rules)
    checks = (scene.say("odds.check", skill=s, modifier=signed(dog.modifier(s)), difficulty=d) for s, d in check)
    word = next(word for word, least in _WORDS.items() if chance >= least)
    odds = scene.say(f"odds.{word}", checks=listing(checks), chance=percent(chance))
    return " ".join((*_why_that_skill(scene, trial), odds, *_costs(scene, trial)))


def _why_that_skill(scene: Scene, trial: Trial) -> Iterator[str]:
    """Said once, since nobody expects to bark a collar off."""
    held = (
        scene.state.dog.curable_by(scene.story.entities[trial.helper].removes) if isinstance(trial, Removal) else None
    )
    if held and not scene.passing.tally("removals explained"):
        yield scene.say("odds.hampered", condition=condition_name(scene.story, held.id))


def _costs(scene: Scene, trial: Trial) -> Iterator[str]:
    dog, situation = scene.state.dog, scene.situation
    check = scene.engine.check(scene.state, trial)
    ways = failures(dog, check, scene.story.rules)
    marking = dict.fromkeys(failed for severity, failed in ways if not ends_game(situation, trial, severity))
    until_due = MARKS_PER_CONDITION - dog.marks
    thirds = {failed[until_due - 1] for failed in marking if len(failed) >= until_due}
    due = {skill: _condition_due(scene, dog, skill) for skill, _ in check if skill in thirds}
    if any(len(failed) < until_due for failed in marking):
        yield scene.say(f"odds.{'mark' if len(check) == 1 else 'marks'}_{dog.marks}")
    if len(set(due.values())) > 1:
        (first, if_first), (second, if_second) = due.items()
        yield scene.say("odds.either_third", first=first, second=second, if_first=if_first, if_second=if_second)
    elif due:
        yield scene.say("odds.third" if until_due == 1 else "odds.both_third", condition=next(iter(due.values())))
    if due and dog.wears_removable and len(PERMANENT_IDS - dog.held) == 1:
        yield scene.say("odds.last_condition")
    elif due and (result := _result(scene, failure_outcome(situation, trial, "third"))):
        yield scene.say(f"odds.third_{result}")
    if ways and isinstance(trial, Removal):
        yield scene.say("odds.spends", helper=entity_name(scene, trial.helper))
    for result in ("died", "lost"):
        risk = sum(
            p for (how, _), p in ways.items() if _result(scene, failure_outcome(situation, trial, how)) == result
        )
        if risk:
            yield scene.say(f"odds.risk_{result}", chance=percent(risk))


def _condition_due(scene: Scene, dog: Dog, skill: Skill) -> str:
    condition, kind = dog.condition_due(skill, scene.story.rules), "permanent" if dog.wears_removable else "removable"
    if condition is None and dog.wears_removable and len(left := PERMANENT_IDS - dog.held) == 1:
        (condition,) = left
    return (
        scene.say(f"odds.{kind}", name=condition_name(scene.story, condition))
        if condition
        else scene.say(f"odds.any_{kind}")
    )


def _result(scene: Scene, outcome: Outcome | None) -> str | None:
    """`lost` or `died`, if the outcome ends the story so."""
    ending = scene.story.endings.get(outcome.goto or "") if outcome else None
    return ending.result if ending and ending.result != "won" else None
