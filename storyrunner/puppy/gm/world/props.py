"""Whether a room has something that its author did not mention: yes, no, or yes with a catch.

A ruling is in the lasting notes, so that undo cannot be used to ask again.
"""

from storyrunner.puppy.gm.cues import cues, rulings
from storyrunner.puppy.gm.nouns import look_up, singulars
from storyrunner.puppy.gm.places import is_indoors, is_outdoors
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import Thing, general_words, plausibility, story_props, thing_named
from storyrunner.puppy.gm.words import tokens
from storyrunner.puppy.gm.world.scenery import phrases
from storyrunner.puppy.gm.world.scope import Item, by_id, local_id, prop, prose_here, scope
from storyrunner.puppy.gm.world.state import FREED, changes


def conjure(scene: Scene, phrase: str, *, with_catch: bool = False) -> Item | None:
    """The thing, if such a room could have one. Only one that is asked after may come with a catch."""
    room, thing = scene.situation.room, thing_named(phrase, exact=True)
    noun = _noun(phrase, thing)
    key, id = f"prop:{room.id}:{_key(noun)}", local_id(_key(noun), room.id)
    if not scene.lasting.text(key):
        if not is_plausible(scene, noun):
            return None  # not remembered, since the story may yet bring it
        catch = _catch(scene, prop(id, noun, room.id)) if with_catch or (thing and thing.way) else ""
        scene.lasting.write(key, f"{catch or 'yes'}|the {noun}")
    return by_id(scene, id)


def is_plausible(scene: Scene, noun: str) -> bool:
    room, thing = scene.situation.room, thing_named(noun, exact=True)
    if _key(noun) in map(_key, story_props(scene.story, room)):
        return True
    if thing is None:
        # The dictionary does not know a crossword for a thing, but the prose may speak of one.
        return look_up(_key(noun)).parts[:1] == "n" and any(_key(noun) in singulars(text) for text in prose_here(scene))
    if thing.decisive or denial(scene, noun) or _is_the_authors(scene, noun):
        return False
    bare = "bare" in cues("prose", next(prose_here(scene), "")) and "anchored" not in thing.traits
    commonplace = thing.sort in rulings()["props"]["commonplace"] and thing.traits.isdisjoint(("anchored", "heavy"))
    stray = commonplace and not is_outdoors(room) and any(map(is_indoors, thing.usual | thing.maybe))
    return not bare and (stray or plausibility(thing, room) != "no")


def denial(scene: Scene, phrase: str) -> str:
    """The sentence of the prose that rules it out, if one does."""
    thing = thing_named(phrase, exact=True)
    for found in (one for text in prose_here(scene) for one in phrases(text) if one.standing == "denied"):
        if thing and (found.thing is thing or general_words().get(found.noun) == thing.sort):
            return found.sentence
    return ""


def catch_on(scene: Scene, item: Item) -> str:
    """What must be dealt with before a prop is any use: one of `catches` in rulings.yaml."""
    key = item.id.rpartition("__")[0]
    verdict = scene.lasting.text(f"prop:{item.room}:{key}").partition("|")[0] if item.kind == "prop" else ""
    return verdict if verdict in rulings()["props"]["catches"] and FREED not in changes(scene, item.id) else ""


def _key(noun: str) -> str:
    """The same for a thing's synonyms and plurals."""
    thing = thing_named(noun, exact=True)
    return thing.id if thing else "_".join(singulars(noun)[-1:])


def _noun(phrase: str, thing: Thing | None) -> str:
    """The player's own word for it, without adjectives: asking for a golden chair gets a chair."""
    said = singulars(phrase)
    sizes = (len(run) for name in (thing.names if thing else ()) if said[-len(run := singulars(name)) :] == run)
    return " ".join(tokens(phrase)[-max(sizes, default=1) :])


def _is_the_authors(scene: Scene, noun: str) -> bool:
    """Whether the story keeps such a thing for elsewhere or for later, so that a second one would mislead."""
    story, room = scene.story, scene.situation.room
    names = [one.name for one in story.entities.values() if one.kind == "thing" and (one.portable or one.removes)]
    names += [story.entities[id].name for id in room.here] + [story.obstacles[id].name for id in room.obstacles]
    names += [word for answer in room.answers for word in answer.about]
    return _key(noun) in map(_key, names)


def _catch(scene: Scene, item: Item) -> str:
    here, table = scene.situation, rulings()["props"]
    if item.thing and item.thing.way:
        return "" if item.has("bears") else "shut"
    tempting = here.obstacles and item.thing and item.thing.movable and item.has(*table["tempting"])
    if not tempting or scene.choose(range(100), "catch", item.id) >= table["chance_of_catch"]:
        return ""
    catches = ["high"] if item.thing and item.thing.portable else ["stuck", "noisy"]
    if item.sort in table["claimed"] and "alone" not in cues("prose", next(prose_here(scene), "")):
        catches.append("puppy")
    if any(one.kind == "devil" for one in scope(scene)):
        catches.append("devil")
    return scene.choose(catches, "which catch", item.id)
