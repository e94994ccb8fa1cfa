"""A devil comes; a condition is given, or got rid of."""

from collections.abc import Iterator

from storyrunner.core.dice import below
from storyrunner.core.game import Passage
from storyrunner.puppy.gm.grammar import listing
from storyrunner.puppy.gm.narration.names import condition_name, devil_name, entity_name, follower_names, signed
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.events import ConditionGiven, ConditionRemoved
from storyrunner.puppy.tables import PERMANENT_IDS


def tell_condition(before: Scene, scene: Scene, given: ConditionGiven) -> Iterator[Passage]:
    devil, name = before.situation.devil, devil_name(before)
    arrival = "arrival_here" if devil in before.situation.present else "arrival"
    entrance = before.tell(devil.arrives) if devil else ()
    # A devil may come many times in one game, and the author's one line for it would wear thin.
    fresh = entrance and scene.passing.tally(f"came:{below(10**6, 0, entrance[0].text)}") % 3 == 0
    yield from entrance if fresh else [Passage(scene.say(f"conditions.{arrival}", devil=name))]
    if given.permanent:
        yield Passage(scene.say("conditions.lost_time"))
    before_the_third = scene.situation.after(before.state.world)
    authored = scene.tell(scene.story.conditions.get(given.condition, ()), situation=before_the_third)
    yield from authored or [Passage(scene.say(f"conditions.{given.condition}", devil=name))]
    friends = follower_names(scene)
    goes_on = scene.engine.status(scene.state) == "playing"
    if goes_on and given.permanent and friends:
        yield Passage(scene.say("conditions.friends_waited", who=listing(friends)))
    elif goes_on and not given.permanent and arrival == "arrival" and not scene.state.world.complication:
        yield Passage(scene.say("conditions.left_loose", devil=name))
    yield from tell_effect(scene, given)


def tell_effect(scene: Scene, given: ConditionGiven) -> Iterator[Passage]:
    if given.table_rolls:
        yield Passage(scene.say("conditions.table", rolls=", then ".join(map(str, given.table_rolls))), "dice")
    now = scene.state.dog.modifier(given.skill)
    effect = scene.say(
        "conditions.effect" if now == given.modifier else "conditions.effect_outweighed",
        condition=condition_name(scene.story, given.condition),
        roll=given.roll,
        skill=given.skill,
        modifier=signed(now),
    )
    notes = ["no_biting"] * (given.condition == "muzzle") + ["lasts" if given.permanent else "curable"]
    count = len(PERMANENT_IDS & scene.state.dog.held)
    told = (scene.say(f"conditions.{note}", count=count, most=len(PERMANENT_IDS)) for note in notes)
    yield Passage(" ".join((effect, *told)), "bad")


def tell_removal(scene: Scene, removed: ConditionRemoved) -> Iterator[Passage]:
    names = {"helper": entity_name(scene, removed.helper), "condition": condition_name(scene.story, removed.condition)}
    by = "tool" if scene.story.entities[removed.helper].kind == "thing" else "friend"
    yield Passage(scene.say(f"conditions.{'washed' if removed.condition == 'smelly' else 'removed'}_by_{by}", **names))
    modifier = signed(scene.state.dog.modifier(removed.skill))
    yield Passage(scene.say("conditions.restored", skill=removed.skill, modifier=modifier, **names), "good")
