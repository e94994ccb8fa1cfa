"""How hard a trial is for this puppy, and what a failure would cost now."""

from collections import defaultdict
from collections.abc import Iterator

from storyrunner.puppy.gm.grammar import listing
from storyrunner.puppy.gm.narration.names import condition_name, entity_name, percent, signed
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Removal, Trial
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.forecast import chance_of_ending, failures
from storyrunner.puppy.rules.model import Verdict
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
# How many plans are explained in full. After those, the odds are a few words and only a new cost is named.
_PLANS_IN_FULL = 3


def tell_odds(scene: Scene, trial: Trial, *, in_full: bool = False) -> str:
    check, dog = scene.engine.check(scene.state, trial), scene.state.dog
    if not check:
        return scene.say("odds.no_roll")
    chance = dog.chance(check, scene.story.rules)
    in_full = in_full or scene.passing.tally("odds explained") < _PLANS_IN_FULL
    form = "odds.check" if in_full else "odds.check_brief"
    checks = (scene.say(form, skill=s, modifier=signed(dog.modifier(s)), difficulty=d) for s, d in check)
    word = next(word for word, least in _WORDS.items() if chance >= least) if in_full or not chance else "brief"
    odds = scene.say(f"odds.{word}", checks=listing(checks), chance=percent(chance))
    return " ".join((*_why_that_skill(scene, trial), *_modifiers(scene, trial), odds, *_costs(scene, trial, in_full)))


def tell_stakes(scene: Scene, trial: Trial) -> str:
    """All that a failure would cost, for a player who asks."""
    costs, calm = list(_costs(scene, trial, in_full=True)), scene.state.dog.marks + 1 < MARKS_PER_CONDITION
    return " ".join((*costs, *[scene.say("odds.trouble")] * calm))


def _modifiers(scene: Scene, trial: Trial) -> Iterator[str]:
    for shift in scene.engine.rule(scene.state, trial).shifts:
        if amount := shift.amount(scene.situation.read):
            counter = scene.story.counters[shift.counter.id].name if shift.counter else ""
            why = " ".join(passage.text for passage in scene.tell(shift.source.text))
            key = "shift" if why else "shift_counter" if counter else "shift_unexplained"
            by = scene.say("odds.harder" if amount > 0 else "odds.easier", by=abs(amount))
            yield scene.say(f"odds.{key}", why=why.removesuffix("."), counter=counter, by=by)


def _why_that_skill(scene: Scene, trial: Trial) -> Iterator[str]:
    """Said once, since nobody expects to bark a collar off."""
    held = (
        scene.state.dog.curable_by(scene.story.entities[trial.helper].removes) if isinstance(trial, Removal) else None
    )
    if held and not scene.passing.tally("removals explained"):
        yield scene.say("odds.hampered", condition=condition_name(scene.story, held.id))


def _costs(scene: Scene, trial: Trial, in_full: bool) -> Iterator[str]:
    dog, situation, rule = scene.state.dog, scene.situation, scene.engine.rule(scene.state, trial)
    check, fatal = scene.engine.check(scene.state, trial), scene.engine.fatal(scene.state, trial)
    ways = failures(dog, check, scene.story.rules)
    marking = dict.fromkeys(failed for severity, failed in ways if severity not in fatal)
    until_due = MARKS_PER_CONDITION - dog.marks
    thirds = {failed[until_due - 1] for failed in marking if len(failed) >= until_due}
    due = {skill: _condition_due(scene, dog, skill) for skill, _ in check if skill in thirds}
    if any(len(failed) < until_due for failed in marking) and (in_full or (due and len(check) > 1)):
        yield scene.say(f"odds.{'mark' if len(check) == 1 else 'marks'}_{dog.marks}")
    if len(set(due.values())) > 1:
        (first, if_first), (second, if_second) = due.items()
        yield scene.say("odds.either_third", first=first, second=second, if_first=if_first, if_second=if_second)
    elif due:
        key = "both_third" if until_due > 1 else "third_brief" if scene.passing.tally("third explained") else "third"
        yield scene.say(f"odds.{key}", condition=next(iter(due.values())))
    if due and dog.wears_removable and len(PERMANENT_IDS - dog.held) == 1:
        yield scene.say("odds.last_condition")
    elif due:
        third = Verdict("near", next(iter(due)), "permanent" if dog.wears_removable else "removable")
        for result in ("died", "lost"):
            if risk := chance_of_ending(situation, rule, third, result):
                yield scene.say(f"odds.third_{result}" if risk == 1 else f"odds.third_maybe_{result}")
    if ways and isinstance(trial, Removal):
        yield scene.say("odds.spends", helper=entity_name(scene, trial.helper))
    # A failure that brings a condition skips its own outcome.
    own = defaultdict[Verdict, float](float)
    for (how, failed), chance in ways.items():
        if how in fatal or len(failed) < until_due:
            own[Verdict(how, failed[0])] += chance
    for result in ("died", "lost"):
        if risk := sum(chance * chance_of_ending(situation, rule, verdict, result) for verdict, chance in own.items()):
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
