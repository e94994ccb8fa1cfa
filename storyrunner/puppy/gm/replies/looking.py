"""Looking at, searching and reading a thing, and smelling, hearing, tasting and touching it."""

from storyrunner.puppy.gm.cues import cues
from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.places import places_of
from storyrunner.puppy.gm.replies.bearings import that_way
from storyrunner.puppy.gm.replies.response import Part, Response, refusal, reply
from storyrunner.puppy.gm.replies.topics import greeting, room_topic, topic_for
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import (
    at,
    catch_line,
    changes_here,
    facts,
    is_changed,
    place_of,
    put_there,
    state_of,
)
from storyrunner.puppy.gm.world.scenery import is_list, phrases, sentences
from storyrunner.puppy.gm.world.scope import Item, contents, prose_here, scope
from storyrunner.puppy.gm.world.state import SELF, Spot
from storyrunner.puppy.rules.actions import Ask

_CROWDED = 4  # a sentence that names this many things says little of any
_FROM_AFAR = ("smell", "listen")


def is_crowded(sentence: str) -> bool:
    return len(phrases(sentence)) >= _CROWDED


def own_topic(scene: Scene, item: Item, words: str = "") -> Ask | None:
    """The room's answer about a thing, or the thing's own."""
    if item.kind in ("room", "self", "exit") or (item.character and not words):
        return None
    return room_topic(scene, words, [item]) or (topic_for(scene, (item.id,), words) if item.kind == "thing" else None)


def examine(scene: Scene, item: Item, words: str = "") -> Response:
    if ask := own_topic(scene, item, words):
        own = item.text if item.kind != "scenery" and not item.cleared else ""
        return reply(own, state_of(scene, item), *_holding(scene, item), then=ask, about=[item])
    return reply(*described(scene, item), about=[item])


def described(scene: Scene, item: Item) -> list[Part]:
    here = scene.situation
    match item.kind:
        case "self":
            return _oneself(scene, item)
        case "room":
            return [scene.tell(here.room.text), *changes_here(scene)]
        case "exit":
            return that_way(scene, here.room.exits[item.id])
    if item.cleared:
        return [cleared(scene, item)]
    now = [place_of(scene, item), state_of(scene, item), *_holding(scene, item)]
    if item.kind not in ("scenery", "prop") and item.text:
        own = here.obstacle(item.id) if item.kind == "obstacle" else scene.story.entities[item.id]
        return [scene.tell(own.text), *now, _cure(scene, item)]
    if is_changed(scene, item) and any(now):
        return list(now)
    # The GM's stock look is of a thing close by, which a part of something else, or a creature spoken of, may not be.
    stock = "" if item.part_of or item.alive else scene.say_first(f"examine.{item.sort}", it=item.name)
    said = item.text or ("" if item.thing else " ".join(facts(scene, item)[:1]))
    quoted = said if not is_crowded(said) or not stock else ""
    # A sentence about it says enough, and knows better than the GM whether bats are for hitting or hang in the rafters.
    enough = quoted and not item.part_of and [one.noun for one in phrases(quoted)[:1] if not one.link] == [item.noun]
    stock = "" if enough else stock or scene.say("examine.other", it=item.name)
    return [quoted, catch_line(scene, item) or stock, *now]


def cleared(scene: Scene, item: Item) -> str:
    how = scene.passing.text(f"how:{item.id}")
    told = scene.say_first(f"world.cleared_{item.nature or item.sort}", "examine.cleared", it=item.name)
    return f"{told} {how}".strip()


def _holding(scene: Scene, item: Item) -> list[str]:
    return [place_of(scene, one) for one in contents(scene, item.id) if one.relation != "near"]


def _cure(scene: Scene, item: Item) -> str:
    helper = scene.story.entities.get(item.character or item.id)
    held = scene.state.dog.curable_by(helper.removes) if helper else None
    if helper is None or held is None or helper.id in scene.situation.world.spent:
        return ""
    return scene.say("examine.cure", it=item.name, burden=scene.say(f"hints.burden_{held.id}"))


def _oneself(scene: Scene, item: Item) -> list[Part]:
    if item.id != SELF:
        return [scene.say(f"examine.self_{item.id}")]
    harms = [scene.say(f"examine.self_{condition.id}") for condition in scene.state.dog.conditions]
    now = [place_of(scene, item), state_of(scene, item), *_holding(scene, item)]
    return [scene.say("examine.self_harmed" if harms else "examine.self"), *harms, *now]


def search(scene: Scene, item: Item, relation: str = "", words: str = "") -> Response:
    """What is in, on, under or behind it."""
    if item.kind == "room":
        return noticed(scene)
    if item.kind in ("self", "exit", "puppy") or (item.cleared and not contents(scene, item.id)):
        return reply(*described(scene, item))
    if relation == "on" and item.has("broadcasts") and not contents(scene, item.id, "on"):
        return reply(scene.say("examine.playing" if "on" in item.states else "examine.not_playing", it=item.name))
    there = [one for one in contents(scene, item.id) if one.relation not in ("near", "of") and one.id != SELF]
    there = [one for one in there if one.relation == relation] or [
        one for one in there if relation in ("", "in") or put_there(scene, one)
    ]
    written = [one for one in there if not put_there(scene, one)]
    told = [place_of(scene, one) for one in there if one not in written]
    if written:
        where = at(scene, Spot(item.room, written[0].relation, item.id, item.name))
        told.append(scene.say("world.found", where=where, things=listing(one.name for one in written)))
    if ask := None if any(put_there(scene, one) for one in there) else own_topic(scene, item, words):
        return reply(then=ask, about=[item])
    if told or is_changed(scene, item):
        empty = "" if told else scene.say("examine.search", it=item.name)
        return reply(place_of(scene, item), state_of(scene, item), *told, empty, about=there or [item])
    # The author's words may say what is there, which "nothing" would contradict.
    said = [line for line in facts(scene, item) if item.kind != "scenery" or item.part_of or not is_crowded(line)]
    key = "search_alive" if item.alive else "search_obstacle" if item.kind == "obstacle" else "search_described"
    if said:
        return reply(*said[:3], scene.say(f"examine.{key}", it=item.name), about=[item])
    keys = (f"examine.search_{relation}", f"examine.search_{item.sort}", "examine.search")
    nothing = scene.say_first(*keys, it=item.name)
    return reply(catch_line(scene, item) or nothing, about=[item])


def noticed(scene: Scene) -> Response:
    """What a sniff round the whole room turns up."""
    loose = [item for item in scope(scene) if item.kind == "thing" and not item.carried]
    loose += [
        item
        for item in scope(scene)
        if item.kind in ("scenery", "prop") and item.thing and item.thing.movable
        if not (item.carried or item.part_of or item.implied or item.thing.kind_of or item.has("edible"))
    ]
    found = scene.say("exists.noticed", things=listing(item.name for item in loose)) if loose else ""
    return reply(found or scene.say("exists.nothing_loose"), scene.say("exists.ask_by_name"), about=loose)


def read(scene: Scene, item: Item) -> Response:
    if item.kind in ("room", "self", "exit"):
        return reply(scene.say("examine.read_nothing"))
    if ask := own_topic(scene, item):
        return reply(then=ask)
    if item.text and (item.kind != "scenery" or item.has("reads")):
        return reply(item.text, scene.say("examine.read_described") if item.has("reads") else "", about=[item])
    return reply(scene.say("examine.read" if item.has("reads") else "examine.read_blank", it=item.name), about=[item])


def sense(scene: Scene, verb: str, item: Item) -> Response:
    if verb == "taste" and "muzzle" in scene.situation.held:
        return refusal(scene.say("senses.taste_muzzled"))
    if item.kind == "room" or item.sort in ("sound", "smell") or (item.sort == "sky" and item.kind == "prop"):
        return surroundings(scene, verb)
    if verb == "listen" and item.thing and item.thing.way and (walkers := _next_door(scene)):
        return reply(*walkers)
    if item.kind == "exit":
        return reply(*described(scene, item))
    if item.kind == "self":
        smelly = verb == "smell" and "smelly" in scene.situation.held
        return reply(scene.say("examine.self_smelly" if smelly else f"senses.{verb}_self"))
    if verb == "listen" and item.character and (said := greeting(scene, scene.story.entities[item.character])):
        return reply(said, about=[item])
    if ask := own_topic(scene, item):
        return reply(then=ask, about=[item])
    own = sentences(item.text) if item.kind != "scenery" or not is_crowded(item.text) else ()
    authored = [line for line in own if verb in cues("prose", line) and not item.cleared]
    if authored or (item.kind == "thing" and verb == "smell" and not item.has("edible")):
        return reply(scene.say(f"senses.{verb}_closely", it=item.name), *(authored or own), about=[item])
    made_of = "" if item.thing and item.thing.kind_of and item.material == item.thing.material else item.material
    vast = item.thing and item.thing.size == "vast" and not item.has("liquid") and verb not in _FROM_AFAR
    keys = ["senses.too_vast"] if vast else [f"senses.{verb}_{key}" for key in (item.sort, made_of, "other")]
    blocked = "" if verb in _FROM_AFAR else catch_line(scene, item)
    return reply(blocked or scene.say_first(*keys, it=item.name), state_of(scene, item), about=[item])


def surroundings(scene: Scene, verb: str) -> Response:
    """The author's own words for how the room smells or sounds, else the GM's for that kind of place."""
    if verb not in _FROM_AFAR:
        return reply(scene.say(f"senses.{verb}_room"))
    if ask := room_topic(scene, scene.say(f"senses.{verb}_topic")):
        return reply(then=ask)
    carried = {line for item in scope(scene) if item.kind in ("thing", "puppy") for line in sentences(item.text)}
    lines = [line for text in prose_here(scene) for line in sentences(text) if line not in carried]
    authored = [line for line in lines if verb in cues("prose", line)][:3]
    if verb == "smell" and not authored:
        authored = [line for line in lines[:1] if is_list(line)]  # such an opening is what the nose gets
    playing = [
        state_of(scene, item) for item in scope(scene) if verb == "listen" and item.has("noisy") and "on" in item.states
    ]
    stock = (f"surroundings.{verb}_{place}" for place in places_of(scene.situation.room))
    company = [item for item in scope(scene) if item.kind in ("devil", "puppy")][: 0 if authored else 2]
    return reply(
        *(authored or [scene.say_first(*stock)]),
        *playing,
        *(_next_door(scene) if verb == "listen" else ()),
        *(scene.say(f"surroundings.{verb}_{who.kind}", it=who.name) for who in company),
    )


def _next_door(scene: Scene) -> list[str]:
    here = scene.situation
    walkers = (one for one in scene.story.entities.values() if one.route and here.meets(one.needs))
    near = ((one, way) for one in walkers for way in here.room.exits.values() if way.to == here.station(one.id))
    return [scene.say("questions.next_door", it=definite(one.name), word=way.word) for one, way in near]
