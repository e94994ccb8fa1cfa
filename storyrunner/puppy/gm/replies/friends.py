"""Orders to other puppies. An order never moves the player."""

from storyrunner.puppy.gm.cues import cues
from storyrunner.puppy.gm.improvise.preparation import enlist
from storyrunner.puppy.gm.intents import Act, Handle, Improvise, Inquire, Order, Travel
from storyrunner.puppy.gm.replies import bearings, looking
from storyrunner.puppy.gm.replies.finding import named_in
from storyrunner.puppy.gm.replies.handling import as_meant, handle
from storyrunner.puppy.gm.replies.response import Response, refusal, reply, result
from storyrunner.puppy.gm.replies.topics import topic_for
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.scope import Item
from storyrunner.puppy.gm.world.state import place
from storyrunner.puppy.rules.actions import Drop, Go, Take
from storyrunner.puppy.rules.legality import hindrance, is_useful


def order(scene: Scene, who: Item, given: Order) -> Response:
    frame, deed = given.frame, as_meant(given.deed) if isinstance(given.deed, Handle) else given.deed
    aims = deed.aims if isinstance(deed, Handle) else ()
    kinds = cues("orders", [word for one in (frame, *aims) for word in one.words])
    ask = topic_for(scene, (who.id,), frame.words)
    if who.kind != "puppy":
        return reply(then=ask) if ask else reply(scene.say(f"friends.unbiddable_{who.nature or 'thing'}", it=who.name))
    if frame.negated:
        return reply(scene.say("friends.refrains", it=who.name), about=[who])
    if "stay" in (frame.usual, *kinds[:1]):
        return reply(then=Drop(who.id), about=[who]) if who.carried else reply(scene.say("friends.stays", it=who.name))
    if "follow" in (frame.usual, *kinds[:1]):
        return reply(then=ask) if ask and not who.carried else follow(scene, who)
    if ask and is_useful(scene.situation, ask) and not scene.situation.answer(ask).give:
        return reply(then=ask)
    aimed = any(item.obstacle and not item.cleared and item.id != who.id for item in named_in(scene, frame))
    errand = isinstance(deed, Act | Travel) or (isinstance(deed, Handle) and deed.verb != "antic")
    if ("help" in kinds or (aimed and not errand)) and (helps := enlist(scene, who, frame)):
        return result(scene.say("friends.gets_ready", it=who.name, deed=frame.retold), helps, about=[who])
    match deed:
        case Act(Go(word)) | Travel((word, *_)) if word in scene.situation.room.exits:
            way = scene.situation.room.exits[word]
            key = "friends.scouts" if scene.situation.meets(way.needs) else "friends.cannot_go"
            return reply(scene.say(key, it=who.name, word=word), *bearings.that_way(scene, way)[1:], about=[who])
        case Handle() if deed.verb != "antic":
            return _errand(scene, who, deed, fetches="fetch" in kinds)
        case Inquire() if items := [item for item in named_in(scene, frame) if item.here and item is not who]:
            seen = looking.examine(scene, items[0])
            return reply(scene.say("friends.looks", it=who.name), seen.passages, then=seen.then, about=items[:1])
    if not isinstance(deed, Handle | Inquire | None) and (helps := enlist(scene, who, frame)):
        return result(scene.say("friends.gets_ready", it=who.name, deed=frame.retold), helps, about=[who])
    return reply(
        scene.say("friends.obliges" if frame.retold else "talk.obliges", it=who.name, deed=frame.retold), about=[who]
    )


def follow(scene: Scene, who: Item) -> Response:
    if who.carried and who.relation:
        place(scene, who.id, None)
        return result(scene.say("friends.comes_back", it=who.name), about=[who])
    if who.carried:
        return reply(scene.say("friends.following", it=who.name), about=[who])
    if hindrance(scene.situation, Take(who.id)) in (None, "complication"):
        return reply(then=Take(who.id), about=[who])
    if ask := topic_for(scene, (who.id,), scene.say("friends.invitation")):
        return reply(then=ask, about=[who])
    return refusal(scene.say("friends.will_not_come", it=who.name))


def _errand(scene: Scene, who: Item, deed: Handle, fetches: bool) -> Response:
    """The friend does it, in the same world."""
    if fetches and deed.thing:
        brought = handle(scene, Handle("take", deed.frame, deed.thing))
        takes = (
            [brought.then] if isinstance(brought.then, Take) and not hindrance(scene.situation, brought.then) else []
        )
        if not (brought.moved or takes):
            return brought
        told = scene.say("friends.fetches", it=who.name, thing=brought.about[0].name)
        return result(told, quiet=brought.quiet or takes, about=brought.about)
    done = handle(scene, deed, who)
    if isinstance(done.then, Improvise):
        return refusal(done.passages, scene.say("friends.dares_not", it=who.name))
    if done.then or done.kind == "refused":
        return done
    if not done.moved:
        return reply(scene.say("friends.tries", it=who.name, deed=deed.frame.retold), about=[who])
    return done._replace(passages=reply(scene.say("friends.does", it=who.name, deed=deed.frame.retold)).passages)
