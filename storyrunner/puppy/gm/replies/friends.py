"""Orders to other puppies. An order never moves the player."""

from storyrunner.puppy.gm.cues import cues, rulings
from storyrunner.puppy.gm.frames import SKILL_OF, SOCIAL, Frame
from storyrunner.puppy.gm.improvise.preparation import enlist
from storyrunner.puppy.gm.improvise.ruling import has_feelings
from storyrunner.puppy.gm.intents import Act, Handle, Improvise, Inquire, Order, Travel
from storyrunner.puppy.gm.replies import bearings, looking
from storyrunner.puppy.gm.replies.antics import in_full
from storyrunner.puppy.gm.replies.finding import named_in, obstacle_meant
from storyrunner.puppy.gm.replies.handling import as_meant, handle
from storyrunner.puppy.gm.replies.response import Response, refusal, reply, result
from storyrunner.puppy.gm.replies.topics import topic_for
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.scope import Item, standing
from storyrunner.puppy.gm.world.state import place
from storyrunner.puppy.rules.actions import Drop, Go, Perform, Removal, Take
from storyrunner.puppy.rules.legality import hindrance, is_useful


def is_an_order(given: Order) -> bool:
    """ "Thank you, Moss" and "Moss, I will come back" have the shape of one."""
    said, frame = given.frame.words, given.frame
    if {"promise", "thanks", "sorry"}.intersection(cues("speech", said)) or "hint" in cues("asks", said):
        return False
    doable = frame.verb or frame.usual not in ("", "say") or cues("orders", said) or cues("antics", said)
    return bool(doable) or any(noun.item and noun.words for noun in frame.nouns)


def order(scene: Scene, who: Item, given: Order) -> Response:
    frame, deed = given.frame, as_meant(given.deed) if isinstance(given.deed, Handle) else given.deed
    aims = deed.aims if isinstance(deed, Handle) else ()
    kinds = cues("orders", [word for one in (frame, *aims) for word in one.words])
    ask = topic_for(scene, (who.id,), frame.words)
    if who.kind != "puppy":
        return reply(then=ask) if ask else reply(scene.say(f"friends.unbiddable_{who.nature or 'thing'}", it=who.name))
    if frame.negated:
        return reply(scene.say("friends.refrains", it=who.name), about=[who])
    if any(held.id in frame.words for held in scene.state.dog.removable):
        return reply(then=Removal(who.id), about=[who])
    if kinds[:1] == ["quiet"]:
        return reply(scene.say("friends.quiet", it=who.name), about=[who])
    if "stay" in (frame.usual, *kinds[:1]) and not (kinds[:1] == ["help"] and standing(scene)):
        return reply(then=Drop(who.id), about=[who]) if who.carried else reply(scene.say("friends.stays", it=who.name))
    if "follow" in (frame.usual, *kinds[:1]):
        return reply(then=ask) if ask and not who.carried else follow(scene, who)
    if ask and is_useful(scene.situation, ask) and not scene.situation.answer(ask).give:
        return reply(then=ask)
    everyone = frame.who and "everyone" in cues("orders", frame.who.text)
    if everyone and isinstance(deed, Act) and isinstance(deed.action, Perform):
        return reply(then=deed.action)  # the puppy is one of them
    aimed = any(item.obstacle and not item.cleared and item.id != who.id for item in named_in(scene, frame))
    errand = isinstance(deed, Act | Travel) or (isinstance(deed, Handle) and deed.verb not in ("antic", "enter"))
    # A noise or a show is for the benefit of whoever is in the way.
    aimed |= bool(
        frame.manner and SKILL_OF[frame.manner] in SOCIAL and any(has_feelings(scene, one) for one in standing(scene))
    )
    if "help" not in kinds and (idea := _on_the_obstacle(scene, who, frame)):
        return reply(then=idea)
    if standing(scene) and ("help" in kinds or (aimed and not errand)):
        return _enlisted(scene, who, frame)
    vague = frame.places and not any(noun.words or noun.item for noun in frame.nouns)  # "get your back under there"
    match deed:
        case Act(Go(word)) | Travel((word, *_)) if word in scene.situation.room.exits:
            way = scene.situation.room.exits[word]
            key = "friends.scouts" if scene.situation.meets(way.needs) else "friends.cannot_go"
            return reply(scene.say(key, it=who.name, word=word), *bearings.that_way(scene, way)[1:], about=[who])
        case Handle() if deed.verb != "antic" and not vague:
            return _errand(scene, who, deed, fetches="fetch" in kinds)
        case Inquire() if items := [item for item in named_in(scene, frame) if item.here and item is not who]:
            seen = looking.examine(scene, items[0])
            return reply(scene.say("friends.looks", it=who.name), seen.passages, then=seen.then, about=items[:1])
    if (vague or not isinstance(deed, Handle | Inquire | None)) and standing(scene):
        return _enlisted(scene, who, frame)
    return reply(
        scene.say("friends.obliges" if frame.retold else "talk.obliges", it=who.name, deed=in_full(frame)), about=[who]
    )


def _enlisted(scene: Scene, who: Item, frame: Frame) -> Response:
    return result(
        scene.say("friends.gets_ready", it=who.name, deed=in_full(frame)), enlist(scene, who, frame), about=[who]
    )


def _on_the_obstacle(scene: Scene, who: Item, frame: Frame) -> Improvise | None:
    """A friend who is set to work on what is in the way makes a plan of it, and the roll is for the asking."""
    handy = frame.manner and SKILL_OF[frame.manner] in ("sleight", "strength")
    works = handy or not frame.verb or frame.usual in rulings()["deeds"]["work"]
    worked_on = (*frame.objects, *(place.noun for place in frame.places if place.relation == "through"))
    it = next((one for noun in worked_on if (one := obstacle_meant(scene, noun))), None)
    if not (works and it) or it.alive:
        return None
    words = scene.say("understanding.errand", who=who.name, deed=in_full(frame))
    return Improvise("befriend", ("tail",), it.referent, words=words, frames=(frame,))


def follow(scene: Scene, who: Item) -> Response:
    if who.carried and who.relation:
        place(scene, who.id, None)
        return result(scene.say("friends.comes_back", it=who.name), about=[who])
    if who.carried:
        return reply(scene.say("friends.following", it=who.name), about=[who])
    if hindrance(scene.situation, Take(who.id)) in (None, "complication"):
        return reply(then=Take(who.id), about=[who])
    brings = (ask for _, ask in scene.situation.topics() if who.id in scene.situation.answer(ask).give)
    if ask := topic_for(scene, (who.id,), scene.say("friends.invitation")) or next(brings, None):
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
        return reply(scene.say("friends.tries", it=who.name, deed=in_full(deed.frame)), about=[who])
    return done._replace(passages=reply(scene.say("friends.does", it=who.name, deed=in_full(deed.frame))).passages)
