"""Where the puppy is, where it has been, the ways on, and what it has with it."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from storyrunner.core.game import Passage
from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.answering.phrases import is_called
from storyrunner.puppy.gm.answering.response import Part, Response, reply
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Exit

_MOST_ROOMS_RECALLED = 60


def standing_in(scene: Scene, room: str) -> Situation:
    here = scene.situation
    return here if room == here.room.id else here.after(here.world._replace(room=room, complication=None))


def rooms_seen(scene: Scene, *, open_only: bool = False) -> Iterator[tuple[Situation, tuple[str, ...]]]:
    """The visited rooms that exits lead to, nearest first, each with the exit words that reach it."""
    start = scene.situation.room.id
    queue, reached = deque[tuple[str, tuple[str, ...]]]([(start, ())]), {start}
    while queue:
        room, route = queue.popleft()
        there = standing_in(scene, room)
        yield there, route
        for way in there.room.exits.values():
            if way.to in scene.visited and way.to in scene.story.rooms and way.to not in reached:
                if open_only and not there.meets(way.needs):
                    continue
                reached.add(way.to)
                queue.append((way.to, (*route, way.word)))


def whereabouts(scene: Scene) -> Response:
    room = scene.situation.room
    return reply(scene.say("bearings.here", room=definite(room.name)), scene.tell(room.text))


def leads_to(scene: Scene, there: Situation, way: Exit) -> str:
    seen = scene.story.rooms.get(way.to) if way.to in scene.visited else None
    to = definite(seen.name) if seen else scene.say("bearings.unexplored")
    return to if there.meets(way.needs) else scene.say("bearings.shut", to=to)


def exits(scene: Scene, inquire: Inquire) -> Response:
    here = scene.situation
    ways = here.room.exits.values()
    if not ways:
        blocking = listing(definite(obstacle.name) for obstacle in here.obstacles)
        return reply(scene.say("bearings.only_past", it=blocking) if blocking else scene.say("bearings.no_exits"))
    lines = []
    for way in ways:
        why = "".join(f" {told.text}" for told in scene.tell(way.text)) if not here.meets(way.needs) else ""
        lines.append(Passage(f"{way.word}: {leads_to(scene, here, way)}.{why}", "item"))
    first = scene.say("bearings.held_up", it=definite(here.complication.name)) if here.complication else ""
    return reply(scene.say("bearings.exits"), tuple(lines), first)


def one_exit(scene: Scene, word: str) -> list[Part]:
    here = scene.situation
    way = here.room.exits.get(word)
    if way is None:
        return [scene.say("bearings.no_such_way")]
    if not here.meets(way.needs):
        return [scene.tell(way.text) or scene.say("bearings.way_shut")]
    if way.to in scene.visited and way.to in scene.story.rooms:
        return [scene.say("bearings.way_known", room=definite(scene.story.rooms[way.to].name))]
    return [scene.say("bearings.way_new", word=word)]


def inventory(scene: Scene, inquire: Inquire) -> Response:
    carried = scene.situation.carried
    things = [entity.name for entity in carried if entity.kind == "thing"]
    things += [held.name for held in props.carried(scene)]
    friends = [definite(entity.name) for entity in carried if entity.kind != "thing"]
    return reply(
        scene.say("bearings.carrying", things=listing(things)) if things else scene.say("bearings.empty"),
        scene.say("bearings.followed", who=listing(friends)) if friends else "",
        *(scene.say(f"examine.self_{held.id}") for held in scene.state.dog.removable),
    )


def remembered(scene: Scene, phrase: str) -> str:
    """Where a room, or something met in one, was seen. Nothing if the puppy has not seen it."""
    run = singulars(phrase)
    for there, route in islice(rooms_seen(scene), _MOST_ROOMS_RECALLED):
        if not (route and run):
            continue
        room = definite(there.room.name)
        if is_called(run, there.room.name):
            return scene.say("bearings.room_is", room=room, word=route[0])
        for name in [one.name for one in there.present] + [one.name for one in there.room_obstacles]:
            if is_called(run, name):
                return scene.say("bearings.last_seen", it=definite(name), room=room, word=route[0])
    return ""
