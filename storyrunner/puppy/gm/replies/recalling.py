"""Questions about the game so far, and about what is out of sight. Only what the puppy could know is told."""

from storyrunner.core.game import Passage
from storyrunner.puppy.gm.cues import cues, gist
from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.heard import heard
from storyrunner.puppy.gm.replies.bearings import rooms_seen
from storyrunner.puppy.gm.replies.finding import away, hearsay, last_seen, on_rounds
from storyrunner.puppy.gm.replies.response import Response, reply
from storyrunner.puppy.gm.replies.topics import topic_for
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import place_of
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.gm.world.scope import Item, elsewhere, scope
from storyrunner.puppy.gm.world.state import deeds_done
from storyrunner.puppy.rules.legality import is_useful
from storyrunner.puppy.story.model import mentioned

_MOST_RECALLED = 5
_MOST_OF_THE_OPENING = 4


def learned(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    """All that was heard, or what one speaker said, or what was said of one thing."""
    told = list(heard(scene))
    by_one = [one for one in told if items and one.by == items[0].character]
    nouns = {word for item in items[bool(by_one) :] for name in item.names for word in gist(name[-1])}
    about = [one for one in by_one or told if nouns & gist(f"{one.text} {one.topics}")]
    if not (told := about or by_one or ([] if items else told)):
        if items and items[0].kind == "puppy" and items[0].here and "speech" in cues("matters", frame.words):
            return reply(scene.say("questions.not_asked", it=items[0].name))
        return None if items else reply(scene.say("questions.nothing_learned"))
    lines = []
    for one in told[-_MOST_RECALLED:]:
        who = scene.story.entities.get(one.by)
        lines.append(
            Passage(scene.say("questions.was_told", it=definite(who.name), text=one.text) if who else one.text, "item")
        )
    return reply(scene.say("questions.learned"), tuple(lines))


def happened(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    done, items = deeds_done(scene), items if any(noun.words for noun in frame.nouns) else []
    if items:
        nouns = {word for item in items for name in item.names for word in gist(name[-1])}
        done = [line for line in done if nouns & gist(line) and "tried" in cues("asks", frame.words)]
    if not done:
        return None if items else reply(scene.say("questions.nothing_happened"))
    return reply(scene.say("world.lately"), tuple(Passage(line, "item") for line in done[-_MOST_RECALLED:]))


def left_behind(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    """What was put down or told to stay, and the puppies met who have not come along."""
    if any(item.kind != "room" for item in items):
        return None
    rooms, placed = {item.id for item in items}, dict(scene.state.world.placed)
    met = {
        who.id: there.room.id
        for there, route in rooms_seen(scene)
        for who in there.present
        if route and who.kind == "puppy"
    }
    lines = []
    for item in (*scope(scene), *elsewhere(scene)):
        room = placed.get(item.id) or (met.get(item.id) if "someone" in cues("matters", frame.words) else None)
        if room and (room in rooms or not rooms):
            lines += [
                scene.say("questions.waiting_in", it=item.name, room=definite(scene.story.rooms[room].name)),
                place_of(scene, item),
            ]
    return reply(*lines) if lines else reply(scene.say("questions.nothing_left"))


def someone_absent(scene: Scene, frame: Frame, who: Item) -> Response:
    here, entity, where = scene.situation, scene.story.entities[who.character], "where" in cues("matters", frame.words)
    if frame.asks != "who" and (rounds := on_rounds(scene, who)):
        return reply(rounds, about=[who])
    friends = {item.id for item in scope(scene) if item.kind == "puppy"}
    ask = topic_for(scene, friends, who.name, [who])
    if ask and not is_useful(here, ask) and not last_seen(scene, who):
        friend = definite(scene.story.entities[ask.owner].name)
        return reply(scene.say("talk.knows_of", it=friend, who=who.name), then=ask)
    if where:
        return reply(away(scene, who), about=[who])
    if last_seen(scene, who):
        return reply(away(scene, who), scene.tell(entity.text), about=[who])
    return reply(scene.say(f"questions.unmet_{who.kind}", it=who.name), hearsay(scene, who), about=[who])


def counter(scene: Scene, frame: Frame) -> Response | None:
    """One that is shown is told as it stands. Of any other, a puppy has only a feeling."""
    kinds = cues("counters", frame.words)
    asked = (gist(frame.words) if kinds or frame.asks in ("how", "what", "when") else set()) | set(kinds)
    for one in scene.story.counters.values():
        names = f"{one.name} {one.id.replace('_', ' ')}"
        if asked & (gist(names) | set(cues("counters", names))):
            value = scene.situation.counter(one.id)
            if not one.shown:
                return reply(scene.say("questions.counter_unseen"))
            key = "questions.counter_word" if one.words else "questions.counter_number"
            return reply(
                scene.say(key, it=definite(one.name), value=one.words[value] if one.words else value, most=one.max)
            )
    return None


def friends_help(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    here = scene.situation
    if items and items[0].kind != "puppy":
        return None
    friends = [who for who in here.in_reach if who.kind == "puppy" and (not items or who.id == items[0].id)]
    if not friends:
        return None if items else reply(scene.say("questions.no_friends"))
    ways = [
        f"“{way.label.replace('{name}', scene.name)}”"
        for _, way in here.approaches()
        if not way.hidden and here.meets(way.needs)
        if any(who.name in way.label or who.id in (need.id for need in mentioned(way.needs)) for who in friends)
    ]
    cures = [
        scene.say("questions.friend_cures", it=definite(who.name), burdens=listing(burdens, "or"))
        for who in friends
        if (burdens := [scene.say(f"hints.burden_{id}") for id in who.removes if id in here.held])
    ]
    return reply(
        scene.say("questions.friends_can" if ways else "oneself.about_friends", ways=listing(ways, "or")), *cures
    )


def goal(scene: Scene, frame: Frame, items: list[Item]) -> Response:
    """A story's opening usually ends with what the puppy is after."""
    why = sentences(scene.wording(scene.story.intro))[-_MOST_OF_THE_OPENING:]
    return reply(scene.say("questions.began") if why else "", *why, scene.say("questions.goal"))
