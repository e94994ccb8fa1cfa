"""The room as the puppy finds it, and what has changed in it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from storyrunner.core.game import Passage, Style
from storyrunner.puppy.gm.grammar import capitalised, definite, listing
from storyrunner.puppy.gm.narration.names import follower_names, room_name
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.state import is_disturbed, is_put_away
from storyrunner.puppy.story.model import Entity, Exit, Obstacle, mentioned


def describe_room(scene: Scene, *, arriving: bool = False) -> Iterator[Passage]:
    situation = scene.situation
    yield Passage(capitalised(situation.room.name), "heading")
    yield from scene.tell(situation.room.text, of_room=True)
    if is_disturbed(scene):
        from storyrunner.puppy.gm.world.describing import changes_here  # only now, so that play starts at once

        if changed := " ".join(changes_here(scene, arriving=arriving)):
            yield Passage(scene.say("world.since", changes=changed))
    for obstacle in situation.room_obstacles:
        if obstacle is not situation.complication:
            yield introduce(scene, obstacle)
    followers = follower_names(scene)
    facts = [
        _who_is_here(scene, (one for one in situation.present if not is_put_away(scene, one.id)), "here"),
        scene.say("table.following", who=listing(followers)) if followers else "",
        _ways_out(scene),
    ]
    if any(facts):
        yield Passage(" ".join(filter(None, facts)))
    if situation.complication:
        yield introduce(scene, situation.complication)


def describe_changes(before: Scene, scene: Scene, announced: Collection[str] = ()) -> Iterator[Passage]:
    """After an action that left the puppy in the same room. `announced` are those whose coming has been told."""
    was, now = before.situation, scene.situation
    if was.told(was.room.text) is not now.told(now.room.text):
        yield from scene.tell(now.room.text, of_room=True)
    for obstacle in now.room_obstacles:
        unchanged = obstacle in was.room_obstacles and was.told(obstacle.text) is now.told(obstacle.text)
        if not unchanged and obstacle is not now.complication:
            yield introduce(scene, obstacle)
    opened = [way for way in now.room.exits.values() if now.meets(way.needs) and not was.meets(way.needs)]
    new = [entity for entity in now.present if entity not in was.in_reach and entity.id not in announced]
    facts = [
        _who_is_here(scene, (one for one in new if not is_put_away(scene, one.id)), "newly_here"),
        scene.say("table.opened", ways=listing(way.word for way in opened)) if opened else "",
    ]
    if any(facts):
        yield Passage(" ".join(filter(None, facts)))


def tell_step(scene: Scene, id: str, start: str | None, end: str) -> Iterator[Passage]:
    """What the puppy sees or hears of someone on their rounds: in its own room, or one exit away."""
    situation, who = scene.situation, scene.story.entities[id]
    if start == end or not situation.meets(who.needs):
        return
    ways = {way.to: way for way in reversed(list(situation.room.exits.values()))}
    other = start if end == situation.room.id else end
    hunting = bool(who.hunts) and situation.meets(who.hunts)
    if end == situation.room.id:
        key = "follows" if hunting else "comes" if other in ways else "appears"
    elif start == situation.room.id:
        key = "goes" if other in ways else "vanishes"
    elif end in ways:
        key = "closes_in" if hunting else "near"
    elif start in ways:
        key, other = "recedes", start
    else:
        return
    place = {"room": room_name(scene, other), "way": ways[other].word} if other and other in ways else {}
    style: Style = "bad" if hunting else "aside" if key in ("near", "recedes") else "prose"
    yield Passage(scene.say(f"result.step_{key}", it=definite(who.name), **place), style)


def introduce(scene: Scene, obstacle: Obstacle) -> Passage:
    ways = scene.situation.room.exits.values()
    bars_a_way = not ways or any(need.id == obstacle.id for way in ways for need in mentioned(way.needs))
    key = "facing" if obstacle is scene.situation.complication else "in_the_way" if bars_a_way else "before_you"
    lead = scene.say(f"table.{key}", obstacle=obstacle.name.rstrip("."))
    text = scene.tell(obstacle.text, of_room=key != "facing")
    return next((replace(told, text=f"{lead} {told.text}") for told in text), Passage(lead))


def way_name(scene: Scene, way: Exit) -> str:
    place = room_name(scene, way.to) if way.to in scene.visited else ""
    return f"{way.word} to {place}" if place and way.word.lower() not in place.lower().split() else way.word


def _who_is_here(scene: Scene, entities: Iterable[Entity], key: str) -> str:
    names = [entity.name for entity in entities]
    return scene.say(f"table.{key}", who=listing(names)) if names else ""


def _ways_out(scene: Scene) -> str:
    ways = [
        way_name(scene, way) if scene.situation.meets(way.needs) else scene.say("table.shut_way", way=way.word)
        for way in scene.situation.room.exits.values()
    ]
    return scene.say("table.ways_out", ways=", ".join(ways)) if ways else ""
