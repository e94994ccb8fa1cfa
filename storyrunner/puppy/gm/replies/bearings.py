"""Where the puppy is and has been, the ways on, the map, and what it has with it."""

from collections import deque
from collections.abc import Iterator, Mapping

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.cues import cues
from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.grammar import capitalised, definite, listing
from storyrunner.puppy.gm.replies.response import Part, Response, reply
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import place_of
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.gm.world.scope import prose_here, scope
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Exit

_MOST_DRAWN = 20
_DEEPEST = 8  # a diagram does not wrap, so its indent must stay within a narrow terminal
_MOST_NAMED = 12

Route = tuple[str, ...]


def rooms_seen(scene: Scene, *, open_only: bool = False, most: int = 200) -> Iterator[tuple[Situation, Route]]:
    """The visited rooms that exits lead to, nearest first, each with the exit words that reach it."""
    here = scene.situation
    queue, reached = deque[tuple[str, Route]]([(here.room.id, ())]), {here.room.id}
    while queue:
        room, route = queue.popleft()
        there = here.after(here.world._replace(room=room, complication=None)) if route else here
        yield there, route
        for way in there.room.exits.values():
            new = way.to in scene.visited and way.to in scene.story.rooms and way.to not in reached
            if new and len(reached) < most and (not open_only or there.meets(way.needs)):
                reached.add(way.to)
                queue.append((way.to, (*route, way.word)))


def whereabouts(scene: Scene) -> Response:
    room = scene.situation.room
    own = [place_of(scene, item) for item in scope(scene) if item.kind == "self"]
    return reply(scene.say("bearings.here", room=definite(room.name)), *own, scene.tell(room.text))


def leads_to(scene: Scene, there: Situation, way: Exit) -> str:
    seen = scene.story.rooms.get(way.to) if way.to in scene.visited else None
    to = definite(seen.name) if seen else scene.say("bearings.unexplored")
    return to if there.meets(way.needs) else scene.say("bearings.shut", to=to)


def exits(scene: Scene) -> Response:
    here = scene.situation
    if not here.room.exits:
        blocking = listing(definite(obstacle.name) for obstacle in here.obstacles)
        return reply(scene.say("bearings.only_past", it=blocking) if blocking else scene.say("bearings.no_exits"))
    lines = []
    for way in here.room.exits.values():
        why = "".join(f" {told.text}" for told in scene.tell(way.text)) if not here.meets(way.needs) else ""
        lines.append(Passage(f"{way.word}: {leads_to(scene, here, way)}.{why}", "item"))
    first = scene.say("bearings.held_up", it=definite(here.complication.name)) if here.complication else ""
    return reply(scene.say("bearings.exits"), tuple(lines), first)


def pointed_at(scene: Scene, frame: Frame) -> Exit | None:
    words, rooms = cues("directions", frame.words), {noun.item.id for noun in frame.nouns if noun.item}
    return next((way for way in scene.situation.room.exits.values() if way.word in words or way.to in rooms), None)


def that_way(scene: Scene, way: Exit) -> list[Part]:
    """What the room's prose says of a direction, and how the way stands."""
    told = sentences(next(prose_here(scene), ""))
    pointing = next((line for line in told if way.word in cues("directions", line)), "")
    room = scene.story.rooms.get(way.to)
    if not scene.situation.meets(way.needs):
        return [pointing, scene.tell(way.text) or scene.say("bearings.way_shut")]
    key = "bearings.way_known" if way.to in scene.visited else "bearings.way_glimpsed"
    named = scene.say(key, room=definite(room.name), word=way.word) if room else ""
    return [pointing, named or scene.say("bearings.way_new", word=way.word)]


def inventory(scene: Scene) -> Response:
    carried = [item for item in scope(scene) if item.carried and item.kind != "self"]
    things = [item.name for item in carried if not item.character and item.relation != "worn"]
    worn = [place_of(scene, item) for item in carried if item.relation == "worn"]
    friends = [item.name for item in carried if item.character]
    held = scene.say("bearings.carrying" if things else "bearings.empty", things=listing(things))
    followed = scene.say("bearings.followed", who=listing(friends)) if friends else ""
    burdens = (scene.say(f"examine.self_{one.id}") for one in scene.state.dog.removable)
    return reply(held if things or not worn else "", *worn, followed, *burdens, about=carried)


def map_of_rooms(scene: Scene) -> Response:
    """The rooms seen, drawn as a tree of the ways from here."""
    tree = {route: there for there, route in rooms_seen(scene, most=_MOST_DRAWN) if len(route) <= _DEEPEST}
    title = scene.say("bearings.you_are_here", room=capitalised(scene.situation.room.name))
    spoken = []
    for route, there in tree.items():
        ways = [f"{capitalised(way.word)}: {leads_to(scene, there, way)}." for way in _branches(tree, route)]
        if ways or not route:
            spoken.append(" ".join([f"{capitalised(there.room.name) if route else title}.", *ways]))
    drawn = Passage("\n".join([title, *_drawn(scene, tree, (), "")]), "diagram", spoken="\n".join(spoken))
    # Those far off, or left by a fall or a one-way door.
    others = scene.visited - {there.room.id for there in tree.values()}
    names = [definite(room.name) for id, room in scene.story.rooms.items() if id in others]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [scene.say("bearings.more_rooms", count=len(names) - _MOST_NAMED)]
    return reply(drawn, scene.say("bearings.also_seen", rooms=listing(names)) if names else "")


def _branches(tree: Mapping[Route, Situation], route: Route) -> list[Exit]:
    """Each room is drawn once, so beyond this one the ways back are left out."""
    shown = {there.room.id for there in tree.values()}
    ways = tree[route].room.exits.values()
    return [way for way in ways if not route or (*route, way.word) in tree or way.to not in shown]


def _drawn(scene: Scene, tree: Mapping[Route, Situation], route: Route, indent: str) -> Iterator[str]:
    ways = _branches(tree, route)
    for way in ways:
        last = way is ways[-1]
        yield f"{indent}{'└' if last else '├'}─ {way.word}: {leads_to(scene, tree[route], way)}"
        if (*route, way.word) in tree:
            yield from _drawn(scene, tree, (*route, way.word), indent + ("   " if last else "│  "))
