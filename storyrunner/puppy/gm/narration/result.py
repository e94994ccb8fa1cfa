"""What an action came to, told from the engine's events."""

from collections.abc import Iterator, Sequence

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.grammar import capitalised, definite, listing
from storyrunner.puppy.gm.narration.conditions import tell_condition, tell_removal
from storyrunner.puppy.gm.narration.names import counter_lines, devil_name, entity_name, follower_names, label
from storyrunner.puppy.gm.narration.room import describe_changes, describe_room, introduce, tell_step
from storyrunner.puppy.gm.scene import VISIT, Scene
from storyrunner.puppy.rules import events as ev
from storyrunner.puppy.rules.actions import (
    Action,
    Attempt,
    Discard,
    Drop,
    Perform,
    Removal,
    Reply,
    Take,
    Wait,
    trial_id,
)
from storyrunner.puppy.tables import MARKS_PER_CONDITION, is_hard


def tell_result(
    before: Scene, scene: Scene, action: Action, events: Sequence[ev.Event], deed: str = "", wanted: str = ""
) -> Iterator[Passage]:
    """`deed` is how an unlisted idea went, which no author has words for, and `wanted` what it was after."""
    split = next((n for n, event in enumerate(events) if isinstance(event, ev.DeedDone)), len(events))
    own, later = events[:split], events[split:]
    done = next((event for event in later if isinstance(event, ev.DeedDone)), None)
    middle = before.at(scene.state._replace(world=done.world)) if done else scene
    yield from _tell_deed(before, middle, action, own, deed)
    yield from _tell_state(before, middle, own, wanted)
    if later[1:]:
        yield from _tell_world(middle, scene, later)
        yield from _tell_state(middle, scene, later)
    yield from _tell_counters(before, scene, own)
    if (talk := scene.situation.conversation) and any(isinstance(event, ev.Talking) for event in events):
        yield from scene.tell(talk.text)


def _tell_deed(before: Scene, scene: Scene, action: Action, events: Sequence[ev.Event], deed: str) -> Iterator[Passage]:
    yield from (tell_roll(scene, event) for event in events if isinstance(event, ev.Rolled))
    authored = [passage for event in events if isinstance(event, ev.Applied) for passage in _text(scene, action, event)]
    given = next((event for event in events if isinstance(event, ev.ConditionGiven)), None)
    if deed := deed or ("" if authored and not given else _own_words(before, action, events)):
        yield Passage(deed)
    if given:
        yield from _marks(scene, events)
        yield from tell_condition(before, scene, given)
    yield from authored
    if not given:
        yield from _marks(scene, events)
    for event in events:
        yield from _consequence(scene, action, event)


def _tell_world(before: Scene, scene: Scene, events: Sequence[ev.Event]) -> Iterator[Passage]:
    """Events, steps and meetings, in the order in which they came."""
    for event in events:
        if isinstance(event, ev.Applied):
            yield from _text(scene, None, event)
        elif isinstance(event, ev.Stepped):
            yield from tell_step(before, event.character, before.situation.station(event.character), event.room)
        else:
            yield from _consequence(scene, None, event)


def _tell_state(before: Scene, scene: Scene, events: Sequence[ev.Event], wanted: str = "") -> Iterator[Passage]:
    """Where those events have left the puppy."""
    if scene.engine.status(scene.state) != "playing":
        yield from tell_ending(scene)
    elif any(isinstance(event, ev.Moved) for event in events):
        if scene.state.world.room != before.state.world.room:
            scene.passing.tally(VISIT)
        yield from describe_room(scene, arriving=True)
    else:
        yield from describe_changes(before, scene, [one.character for one in events if isinstance(one, ev.Stepped)])
        yield from _complication(before, scene, events, wanted)


def _tell_counters(before: Scene, scene: Scene, own: Sequence[ev.Event]) -> Iterator[Passage]:
    """A new word is always told. A number is told only if the deed changed it, since a clock moves every turn."""
    counted = {event.counter for event in own if isinstance(event, ev.Counted)}
    worth_telling = {one.name for one in scene.story.counters.values() if one.words or one.id in counted}
    was = counter_lines(before)
    for name, value in counter_lines(scene).items():
        if name in worth_telling and value != was[name] and not scene.state.world.ending:
            yield Passage(scene.say("result.counter", counter=name, value=value), "aside")


def tell_ending(scene: Scene) -> Iterator[Passage]:
    ending, status = scene.story.endings.get(scene.state.world.ending or ""), scene.engine.status(scene.state)
    yield from (
        scene.tell(ending.text) if ending else scene.tell(scene.story.defeat) or [Passage(scene.say("result.defeat"))]
    )
    friends = follower_names(scene)
    if status == "won" and friends[1:]:
        yield Passage(scene.say("result.brought", who=listing(friends)), "aside")
    name = f"{capitalised(ending.name).rstrip('.')}. " if ending and ending.name else ""
    yield Passage(name + scene.say(f"result.{status}"), "good" if status == "won" else "bad")


def tell_roll(scene: Scene, roll: ev.Rolled) -> Passage:
    terms = f"{' + '.join(map(str, roll.dice))} {'-' if roll.modifier < 0 else '+'} {abs(roll.modifier)}"
    short = roll.difficulty - roll.total
    verdict = scene.say("result.passed" if roll.passed else "result.short" if short else "result.tied", by=short)
    names = {"skill": roll.skill, "sum": terms, "total": roll.total, "verdict": verdict}
    return Passage(scene.say("result.roll", difficulty=roll.difficulty, **names), "dice")


def _text(scene: Scene, action: Action | None, applied: ev.Applied) -> tuple[Passage, ...]:
    # A stock complication can come many times, and its one line for a success would wear thin.
    stock = isinstance(action, Attempt) and action.obstacle not in scene.story.obstacles
    if applied.silent or (isinstance(action, Attempt) and stock and scene.passing.tally(f"told:{trial_id(action)}")):
        return ()
    return scene.tell(applied.source.text, situation=scene.situation.after(applied.world))


def _own_words(scene: Scene, action: Action, events: Sequence[ev.Event]) -> str:
    rolls = [event for event in events if isinstance(event, ev.Rolled)]
    failed = next((event for event in events if isinstance(event, ev.Failed)), None)
    if isinstance(action, Removal):
        return scene.say("conditions.removal_fails", helper=entity_name(scene, action.helper)) if failed else ""
    if isinstance(action, Wait):
        looming = listing(definite(one.name) for one in scene.situation.present if one.kind == "devil" and one.route)
        return scene.say("result.waited_beside", it=looming) if looming else scene.say("result.waited")
    if isinstance(action, Perform | Reply):
        speaks_for_itself = not rolls and any(isinstance(event, ev.Talking | ev.Moved) for event in events)
        key = "deed_failed" if failed else "deed_done" if rolls else "deed_plain"
        return "" if speaks_for_itself else scene.say(f"result.{key}", label=label(scene, action).rstrip("."))
    if not isinstance(action, Attempt):
        return ""
    obstacle = definite(scene.situation.obstacle(action.obstacle).name)
    if not failed:
        return scene.say(f"result.success_{rolls[0].skill}" if rolls else "result.success", obstacle=obstacle)
    return tell_failure(scene, events, obstacle)


def tell_failure(scene: Scene, events: Sequence[ev.Event], obstacle: str) -> str:
    skill = next(event.skill for event in events if isinstance(event, ev.Rolled) and not event.passed)
    failed = next(event for event in events if isinstance(event, ev.Failed))
    line = scene.say(f"result.{'bad' if is_hard(failed.severity) else 'near'}_{skill}", obstacle=obstacle)
    if failed.severity == "partial":
        return f"{scene.say('result.partial')} {line}"
    return f"{line} {scene.say('result.disaster')}" if failed.severity == "disaster" else line


def _marks(scene: Scene, events: Sequence[ev.Event]) -> Iterator[Passage]:
    counts = [event.marks for event in events if isinstance(event, ev.Marked)]
    if counts:
        key = "marks_over" if MARKS_PER_CONDITION in counts[:-1] else "marks" if counts[1:] else "mark"
        yield Passage(scene.say(f"result.{key}", counts=listing(map(str, counts))), "bad")


def _consequence(scene: Scene, action: Action | None, event: ev.Event) -> Iterator[Passage]:
    match event:
        case ev.ConditionRemoved():
            yield from tell_removal(scene, event)
        case ev.HelperSpent(helper):
            yield Passage(scene.say("conditions.spent", helper=entity_name(scene, helper)), "aside")
        case ev.Gained(id) | ev.Lost(id) | ev.Left(id) if not scene.state.world.ending:
            verb = "taken" if isinstance(action, Take) else type(event).__name__.lower()
            if verb == "taken" and "muzzle" in scene.situation.held and scene.story.entities[id].kind == "thing":
                verb = "nosed"
            line = scene.say(f"result.{verb}_{scene.story.entities[id].kind}", it=entity_name(scene, id))
            yield Passage(line, "prose" if isinstance(action, Take | Drop | Discard) else "aside")


def _complication(before: Scene, scene: Scene, events: Sequence[ev.Event], wanted: str) -> Iterator[Passage]:
    was, now = before.situation.complication, scene.situation.complication
    raised = next((event for event in reversed(events) if isinstance(event, ev.Raised)), None)
    cleared = any(isinstance(event, ev.Cleared) for event in events)
    if now and now is was and not cleared:
        if any(isinstance(event, ev.Failed) for event in events):
            yield Passage(scene.say("result.still_facing", obstacle=definite(now.name)))
    elif now and raised and now.id not in scene.story.obstacles:
        key = f"complications.{now.id.rstrip('_')}"
        key = f"{key}_wanted" if wanted and scene.can_say(f"{key}_wanted") else key
        lead = scene.say("table.facing", obstacle=now.name)
        yield Passage(f"{lead} {scene.say(key, devil=devil_name(scene), wanted=wanted)}")
    elif now:
        yield introduce(scene, now)
    elif was and (waiting := [o for o in scene.situation.obstacles if o in before.situation.room_obstacles]):
        yield Passage(scene.say("result.back_to", obstacles=listing(definite(o.name) for o in waiting)))
