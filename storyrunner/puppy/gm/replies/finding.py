"""What a noun of the player's comes to: something here, something that the GM adds, or the reason why it is not."""

from dataclasses import replace

from storyrunner.puppy.gm.cues import cues, gist, rulings, whole_cue
from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.grammar import definite, is_plural, listing
from storyrunner.puppy.gm.heard import heard
from storyrunner.puppy.gm.nouns import look_up, singular, singulars, words_for
from storyrunner.puppy.gm.replies.bearings import rooms_seen
from storyrunner.puppy.gm.replies.response import Interruption, refusal, reply
from storyrunner.puppy.gm.replies.topics import room_topic
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import classes, general_words, nouns, plausibility, thing_called, thing_named
from storyrunner.puppy.gm.world.describing import place_of
from storyrunner.puppy.gm.world.props import conjure, denial
from storyrunner.puppy.gm.world.scenery import phrases, sentences
from storyrunner.puppy.gm.world.scope import Item, by_id, elsewhere, item_of, prose_here, scope, standing, written
from storyrunner.puppy.gm.world.state import SELF, noticed_in


def known(scene: Scene, noun: Noun | None) -> Item | None:
    """What it names, here or not, as that is now. The GM adds nothing for it."""
    if noun is None:
        return None
    if noun.head in words_for("amounts") and (whole := known(scene, noun.owner)) and whole.here:
        return whole  # "the tower of tins", "loads of grease"
    if noun.item:
        item = item_of(scene, noun.item.referent) or noun.item
        if item.character and _is_secret(scene, item, noun) and (noun.head,) in item.names and noun.marker == "the":
            return replace(item, referent=replace(item.referent, name=noun.text))  # "the manager", and no name yet
        return None if _is_another(item, noun) or _is_secret(scene, item, noun) else _as_called(item, noun)
    thing = thing_named(" ".join(noun.words), exact=True)
    own = noun.marker == "my" or (noun.marker != "their" and noun.head in nouns())
    if noun.marker == "me" or noun.head == SELF or (own and not noun.owner and thing and thing.sort == "body"):
        return by_id(scene, SELF)
    # A part that the prose does not speak of, such as Moss's ears, is as good as the whole.
    whole = known(scene, noun.owner)
    return whole if whole and whole.here and (thing is None or "anchored" in thing.traits) else None


def _is_another(item: Item, noun: Noun) -> bool:
    """A costume is not a costume trunk, and an ice cream is not a tap."""
    if item.kind == "scenery":
        return (
            noun.marker != "the"
            and noun.head in item.names[0][:-1]
            and noun.head in nouns()
            and not item.fit(noun.head)
        )
    unlike = classes(noun.head).isdisjoint((item.sort, "object"))
    return item.kind == "thing" and unlike and is_stand_in(noun) and is_concrete(noun)


def _is_secret(scene: Scene, item: Item, noun: Noun) -> bool:
    """Whether naming it would tell of something not yet come across, which the words only happen to fit."""
    if item.here or item.relation or item.id not in scene.story.entities or item.id in scene.state.world.gone:
        return False
    named = bool(item.character) and (not noun.words or noun.head in item.names[0])
    return not (named or last_seen(scene, item) or hearsay(scene, item))


def _as_called(item: Item, noun: Noun) -> Item:
    """An obstacle also goes by its parts and its people. "The twins" who built a wall are alive, though it is not."""
    if item.kind != "obstacle" or item.character or not noun.words or item.fit(noun.head) == 0:
        return item
    called = [thing for name in item.names if name and (thing := thing_called(name[-1]))]
    someone = next((thing for thing in called if thing.alive), None)
    owner, owns, _ = item.name.partition("'s ")
    if owns and someone and (noun.head in singulars(owner) or noun.head in someone.names or "@alive" in noun.classes):
        return replace(item, referent=replace(item.referent, name=owner), thing=someone)
    thing = thing_named(" ".join(noun.words), exact=True)
    if thing is None or noun.head in item.names[0] or (item.thing and thing.sort == item.sort):
        return item
    name = definite(" ".join(noun.text.lower().split()[-len(noun.words) :]))
    own = " ".join(line for line in sentences(item.text) if noun.head in singulars(line))
    made_of = item.material if thing.material == "wood" and not thing.alive else thing.material
    text = own or ("" if item.thing and not thing.alive else item.text)  # it may be only another name for the whole
    part = replace(item, names=(noun.words,), thing=thing, material=made_of, text=text)
    return replace(part, referent=replace(item.referent, name=name))


def obstacle_meant(scene: Scene, noun: Noun) -> Item | None:
    """The standing obstacle that a noun is, or is part of. A catch that nobody has spoken of is the door's."""
    item = known(scene, noun)
    if "fastens" in classes(noun.head) and (item is None or (item.kind in ("scenery", "prop") and not item.part_of)):
        return next((one for one in standing(scene) if not one.alive), None)
    return next((one for one in standing(scene) if item and not item.alive and one.id == item.obstacle), None)


def singled_out(scene: Scene, noun: Noun | None, item: Item | None) -> Item | None:
    """Whoever takes "a sheet" of "the wet sheets" has dealt with one of them, which is how it is told from then on."""
    if not (noun and item and item.kind == "scenery"):
        return item
    *rest, last = item.name.split()
    one = is_plural(item.name) and noun.words and not is_plural(noun.text)
    scene.passing.write(f"one:{item.id}", " ".join((*rest, singular(last) if one else last)))
    return by_id(scene, item.id)


def found(scene: Scene, noun: Noun) -> Item:
    """What it names here, which the GM adds if it can. Otherwise the reply is cut short with the reason."""
    item, phrase = known(scene, noun), " ".join(noun.words)
    if (item is None or not (item.here or item.relation or item.character)) and (ask := room_topic(scene, noun.text)):
        raise Interruption(reply(then=ask))
    if item is None and phrase:
        item = conjure(scene, noun.text if singulars(noun.text)[-1:] == noun.words[-1:] else phrase)
    if item is None or not item.here:
        raise Interruption(refusal(away(scene, item) if item else absent(scene, noun)))
    return item


def is_stand_in(noun: Noun) -> bool:
    """Whether what it was taken for is only something like it, as a bench is like a stool."""
    item = noun.item
    if item is None or not noun.words or noun.head in item.described:
        return False
    several = bool(item.character) and is_plural(noun.text)
    own = (
        any(name[-1] in noun.words or noun.head in name for name in item.names if name)
        or item.fit(noun.head) >= rulings()["same_thing"]
    )
    return (several and not is_plural(item.name)) or not (own or item.character)


def is_concrete(noun: Noun) -> bool:
    """Whether it could name a thing. Without an article, a word that is mostly a verb or an adjective does not."""
    thing = thing_named(" ".join(noun.words), exact=True)
    likely = noun.marker in ("a", "the", "my", "their") or look_up(noun.head).parts[:1] == "n" or noun.head in nouns()
    if thing is None or not likely:
        return False
    return thing.sort not in ("sound", "smell") and not (thing.sort == "sky" and cues("matters", noun.head))


def named_in(scene: Scene, frame: Frame) -> list[Item]:
    """All that a clause names, in order: by its nouns, and else by any word that is the story's own for something."""
    said = [noun for noun in frame.nouns if general_words().get(noun.head) != "object"]
    items = [item for noun in said for one in (noun, noun.owner) if (item := known(scene, one)) and item.id != SELF]
    for word in () if items or any(map(is_concrete, said)) else singulars(frame.text):
        named = (
            item for item in (*scope(scene), *elsewhere(scene)) if any(name[-1:] == (word,) for name in item.names)
        )
        items += [
            item
            for item in [next(named, None)]
            if item and item.kind not in ("exit", "self") and not _is_secret(scene, item, Noun(word, (word,)))
        ]
    return list({item.id: item for item in items}.values())


def last_seen(scene: Scene, item: Item) -> tuple[str, tuple[str, ...]] | None:
    """The room in which the puppy knows it to be, and the way there."""
    for there, route in rooms_seen(scene):
        stays = any(one.id == item.id for one in there.present) and not scene.story.entities[item.id].route
        if route and (stays or there.room.id in (item.id, item.room)):
            return definite(there.room.name), route
    return (definite(scene.story.rooms[item.room].name), ()) if item.room in scene.story.rooms else None


def away(scene: Scene, item: Item) -> str:
    """Only what the puppy has seen or been told, so that asking spoils nothing."""
    if item.relation == "gone":
        return place_of(scene, item)
    if rounds := on_rounds(scene, item):
        return rounds
    if seen := last_seen(scene, item):
        room, route = seen
        key = "bearings.room_was" if item.kind == "room" else "bearings.seen_in"
        way = scene.say("bearings.way_there", route=", ".join(route)) if route else ""
        return " ".join(filter(None, (scene.say(key, it=item.name, room=room), place_of(scene, item), way)))
    if item.id in scene.state.world.gone:
        return scene.say("world.gone_lost", it=item.name)
    if item.kind == "room":
        return hearsay(scene, item) or scene.say("questions.no_trail")
    missing = scene.say("exists.not_present" if item.character else "exists.none_here", it=item.name)
    return f"{missing} {hearsay(scene, item)}".strip()


def on_rounds(scene: Scene, who: Item) -> str:
    """Whether someone on a route can be heard next door, and where they have been noticed so far."""
    here, entity = scene.situation, scene.story.entities.get(who.character)
    if not (entity and entity.route):
        return ""
    if not (here.meets(entity.needs) and (station := here.station(who.id))):
        return scene.say("questions.unheard", it=who.name)
    way = next((way for way in here.room.exits.values() if way.to == station), None)
    now = scene.say("questions.next_door" if way else "questions.far_off", it=who.name, word=way.word if way else "")
    rooms = [definite(scene.story.rooms[id].name) for id in noticed_in(scene, who.id) if id in scene.story.rooms]
    return f"{now} {scene.say('questions.round', it=who.name, rooms=listing(rooms))}" if rooms else now


def hearsay(scene: Scene, item: Item) -> str:
    """The first sentence that the puppy has had about something that it has not seen."""
    name = gist(" ".join(name[-1] for name in item.names[:1]))
    texts = (
        *prose_here(scene),
        *(one.text for one in heard(scene) if one.by != item.id),
        scene.wording(scene.story.intro),
    )
    return next((line for text in texts for line in sentences(text) if name & gist(line)), "")


def absent(scene: Scene, noun: Noun) -> str:
    """Why there is no such thing here."""
    phrase = " ".join(noun.words)
    if whole_cue("directions", phrase):
        return scene.say("bearings.nothing_that_way")
    if sentence := denial(scene, phrase):
        return f"{scene.say('exists.denied')} {sentence}"
    thing = thing_named(phrase, exact=True)
    if figure := next((one for text in prose_here(scene) for one in phrases(text) if one.noun == noun.head), None):
        return f"{figure.sentence} {scene.say('exists.figure')}"
    if earlier := seen_earlier(scene, noun):
        return away(scene, earlier)
    if not phrase or (thing is None and noun.marker not in ("a", "the", "any")):
        return scene.say("exists.unheard_of")
    odd = thing and plausibility(thing, scene.situation.room) == "no" and not thing.decisive
    keys = (f"exists.no_{thing.sort}" if thing else "", "exists.out_of_place" if odd else "exists.none")
    return scene.say_first(*keys, noun=" ".join(noun.text.split()[-len(noun.words) :]))


def seen_earlier(scene: Scene, noun: Noun) -> Item | None:
    """Scenery or an obstacle of a room that the puppy has been in."""
    for there, route in rooms_seen(scene, most=rulings()["rooms_recalled"]):
        for item in written(scene, there) if route and noun.head else ():
            if (
                item.kind in ("scenery", "obstacle")
                and not item.implied
                and item.fit(noun.head) >= rulings()["same_thing"]
            ):
                return replace(item, here=False)
    return None
