"""The rooms seen, drawn as a tree of the ways from here."""

from collections.abc import Iterator, Mapping
from itertools import islice

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.answering.bearings import leads_to, rooms_seen
from storyrunner.puppy.gm.answering.response import Response, reply
from storyrunner.puppy.gm.grammar import capitalised, definite, listing
from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Exit

_MOST_DRAWN = 20
_DEEPEST = 8  # a diagram does not wrap, so its indent must stay within a narrow terminal
_MOST_NAMED = 12

Route = tuple[str, ...]


def map_of_rooms(scene: Scene, inquire: Inquire) -> Response:
    tree = {route: there for there, route in islice(rooms_seen(scene), _MOST_DRAWN) if len(route) <= _DEEPEST}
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
