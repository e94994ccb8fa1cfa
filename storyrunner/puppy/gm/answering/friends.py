"""Questions about the puppy's companions as a whole."""

from storyrunner.puppy.gm.answering.bearings import rooms_seen
from storyrunner.puppy.gm.answering.cues import has_cue
from storyrunner.puppy.gm.answering.response import Response, reply
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.story.model import mentioned


def about_friends(scene: Scene, line: str) -> Response | None:
    if has_cue(line, "asks", "left_behind"):
        return _left_behind(scene)
    if has_cue(line, "asks", "friends") and has_cue(line, "asks", "helping"):
        return _their_help(scene)
    return None


def _left_behind(scene: Scene) -> Response:
    """Only those already met, in rooms that the puppy can still get back to."""
    left = [
        scene.say("questions.waiting_in", it=definite(who.name), room=definite(there.room.name))
        for there, route in rooms_seen(scene)
        for who in there.present
        if route and who.kind == "puppy"
    ]
    return reply(*left) if left else reply(scene.say("questions.none_left"))


def _their_help(scene: Scene) -> Response:
    here = scene.situation
    friends = [who for who in here.carried if who.kind == "puppy"]
    if not friends:
        return reply(scene.say("questions.no_friends"))
    ids = {who.id for who in friends}
    ways = [
        f"“{way.label.replace('{name}', scene.name)}”"
        for obstacle in here.obstacles
        for way in obstacle.approaches.values()
        if not way.hidden and here.meets(way.needs) and any(need.id in ids for need in mentioned(way.needs))
    ]
    cures = [
        scene.say("questions.friend_cures", it=definite(who.name), burdens=listing(burdens, "or"))
        for who in friends
        if (burdens := [scene.say(f"hints.burden_{id}") for id in who.removes if id in here.held])
    ]
    now = (
        scene.say("questions.friends_can", ways=listing(ways, "or")) if ways else scene.say("questions.friends_cannot")
    )
    return reply(now, *cures)
