"""What the GM notes after each of the story's own actions, and what a friend makes of it."""

from collections.abc import Sequence

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.cues import rulings
from storyrunner.puppy.gm.frames import Referent
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.heard import note_heard
from storyrunner.puppy.gm.improvise.leaning import note_roll
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.talk import note_topics
from storyrunner.puppy.gm.world.state import SELF, Spot, note_deed, note_noticed, place, spots
from storyrunner.puppy.rules import events as ev
from storyrunner.puppy.rules.actions import Action, Ask, Talk
from storyrunner.puppy.rules.engine import State


def note_action(
    before: Scene, scene: Scene, action: Action, events: Sequence[ev.Event], label: str = ""
) -> tuple[Passage, ...]:
    """`label` is the plan as the GM understood it, where there was one."""
    match action:
        case Ask():
            note_heard(scene, action)
        case Talk(who):
            scene.passing.write("conversing", who)
            scene.passing.write(f"conversed:{who}", 1)
    rolls = [event for event in events if isinstance(event, ev.Rolled)]
    note_roll(before, tuple((roll.skill, roll.difficulty) for roll in rolls))
    failed = any(isinstance(event, ev.Failed) for event in events)
    if label:
        note_deed(scene, scene.say("world.did_fail" if failed else "world.did_work", deed=label.rstrip(".")))
    moved = before.state.world.room != scene.state.world.room
    if rolls or moved:
        for id in (SELF, *(who.id for who in before.situation.carried if who.kind == "puppy")):
            place(scene, id, None)
        for key, _ in list(scene.passing.under("aid:once:")):
            scene.passing.erase(f"aid:once:{key}")
    for event in events:
        _note(scene, event, label)
    told = (
        before.situation.after(e.world).told(e.source.text)
        for e in events
        if isinstance(e, ev.Applied) and not e.silent
    )
    if cleared := next((event.obstacle for event in events if isinstance(event, ev.Cleared)), None):
        words = " ".join(scene.filled(variant.text) for variant in told if variant)
        how = scene.say("world.cleared_as" if words else "world.cleared_by", text=words, deed=label.rstrip("."))
        if cleared in before.situation.room.obstacles and (words or label):
            scene.passing.write(f"how:{cleared}", how)
    return _remark(before, scene, events, failed) if scene.engine.status(scene.state) == "playing" else ()


def brought_along(before: Scene, state: State) -> State:
    """What is with a friend, or in a bag that is carried, goes along, as if the puppy had put it down in each room."""
    was, now, here = before.state.world.room, state.world.room, dict(spots(before))

    def is_borne(spot: Spot, depth: int = len(here)) -> bool:
        bearer = spot.on_puppy or spot.anchor in state.world.facts
        within = depth and spot.anchor in here and is_borne(here[spot.anchor], depth - 1)
        return spot.relation in ("held", "worn", "in") and bool(bearer or within)

    borne = {id: spot for id, spot in here.items() if spot.room == was != now and id != SELF and is_borne(spot)}
    for id, spot in borne.items():
        place(before, id, spot._replace(room=now))
    placed = frozenset((id, now if id in borne else room) for id, room in state.world.placed)
    return state._replace(world=state.world._replace(placed=placed)) if borne else state


def _note(scene: Scene, event: ev.Event, label: str) -> None:
    match event:
        case ev.Gained(id) | ev.Left(id):
            place(scene, id, None)
            note_deed(scene, _did(scene, event, id))
        case ev.Lost(id):
            place(scene, id, Spot(relation="gone", anchor="used" if label else "lost", anchor_name=label.rstrip(".")))
        case ev.ConditionGiven():
            harm = scene.say(f"examine.self_{scene.state.dog.conditions[-1].id}") if scene.state.dog.conditions else ""
            note_deed(scene, scene.say("world.did_suffer", harm=harm))
        case ev.Raised() if trouble := scene.situation.complication:
            note_topics(scene, [Referent("obstacle", trouble.id, trouble.name)])
            note_deed(scene, scene.say("world.did_trouble", it=definite(trouble.name)))
        case ev.Stepped(who, room) if room in _within_earshot(scene):
            note_noticed(scene, who, room)
        case ev.Moved(room):
            note_deed(scene, scene.say("world.did_go", room=definite(scene.story.rooms[room].name)))


def _within_earshot(scene: Scene) -> set[str]:
    return {scene.situation.room.id, *(way.to for way in scene.situation.room.exits.values())}


def _did(scene: Scene, event: ev.Event, id: str) -> str:
    entity = scene.story.entities[id]
    kind = "thing" if entity.kind == "thing" else "puppy"
    return scene.say(f"world.did_{type(event).__name__.lower()}_{kind}", it=definite(entity.name))


def _remark(before: Scene, scene: Scene, events: Sequence[ev.Event], failed: bool) -> tuple[Passage, ...]:
    """One friend at a time, and not every turn, except on what nobody could let pass."""
    friends = [who for who in scene.situation.carried if who.kind == "puppy" and before.situation.holds(who.id)]
    kinds = set(map(type, events))
    matters = {
        "condition": ev.ConditionGiven in kinds,
        "cure": ev.ConditionRemoved in kinds,
        "failure": failed,
        "success": ev.Rolled in kinds,
        "arrival": scene.state.world.room not in before.visited,
    }
    matter = next((name for name, happened in matters.items() if happened), None)
    authored = [variant.text for e in events if isinstance(e, ev.Applied) for variant in e.source.text]
    # The author's words for a friend, or for an arrival, come before the GM's.
    told = any(who.name in text or matter == "arrival" for text in authored for who in friends)
    if not (friends and matter) or told:
        return ()
    turn, between = scene.passing.tally("remarks"), rulings()["talk"]["turns_between_remarks"]
    if turn % between and matter not in ("condition", "cure"):
        return ()
    friend = friends[turn // between % len(friends)]
    return (Passage(scene.say(f"friends.on_{matter}", it=definite(friend.name))),)


def handed_back(scene: Scene, id: str) -> State:
    """What a friend carries is as good as the puppy's own, even in trouble, when nothing can be picked up."""
    world = scene.state.world
    place(scene, id, None)
    placed = frozenset(pair for pair in world.placed if pair[0] != id)
    return scene.state._replace(world=world._replace(facts=world.facts | {id}, placed=placed))
