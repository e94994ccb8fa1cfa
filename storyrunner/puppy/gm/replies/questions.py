"""Which answer a question gets: one about the game, the room's own, or one about a thing."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.cues import as_words, cues
from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.intents import Question
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.replies import bearings, existence, looking, oneself, recalling
from storyrunner.puppy.gm.replies.finding import away, found, is_concrete, known, named_in, on_rounds, seen_earlier
from storyrunner.puppy.gm.replies.hints import hint
from storyrunner.puppy.gm.replies.particulars import about_one, about_the_room, asked_of, closest, told_here
from storyrunner.puppy.gm.replies.response import Response, reply
from storyrunner.puppy.gm.replies.subjects import tidied
from storyrunner.puppy.gm.replies.topics import room_topic
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import is_changed
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.gm.world.scope import Item, by_id, contents, scope, standing, told

_OF_THE_SHEET = ("stakes", "odds", "rules", "own", "health", "goal")
# No answer of a room's can know these.
_OF_THE_PUPPY = (*_OF_THE_SHEET, "safest", "helps", "riddance", "learned", "left_behind", "inventory")
HOLDING = ("in", "on", "under", "behind")

# By the keys of `asks` in replies.yaml. One that gives None leaves the question to the rest.
_GENERAL: Mapping[str, Callable[[Scene, Frame, list[Item]], Response | None]] = {
    "stakes": oneself.stakes,
    "safest": oneself.safest,
    "helps": oneself.helps,
    "odds": oneself.odds,
    "rules": oneself.rules,
    "options": lambda scene, _, items: None if items else hint(scene),
    "rooms": lambda scene, _, items: bearings.map_of_rooms(scene),
    "own": oneself.own,
    "riddance": oneself.riddance,
    "learned": recalling.learned,
    "left_behind": recalling.left_behind,
    "happened": recalling.happened,
    "tried": recalling.happened,
    "health": oneself.health,
    "friends_help": recalling.friends_help,
    "inventory": lambda scene, _, items: None if items else bearings.inventory(scene),
    "blocking": existence.in_the_way,
    "way_past": existence.way_past,
    "company": existence.company,
    "whereabouts": lambda scene, _, items: bearings.whereabouts(scene),
    "exits": lambda scene, _, items: None if items else bearings.exits(scene),
    "survey": lambda scene, _, items: None if items else looking.noticed(scene),
    "hint": lambda scene, _, items: hint(scene),
    "goal": recalling.goal,
    "listen": lambda scene, _, items: None if items else looking.surroundings(scene, "listen"),
    "smell": lambda scene, _, items: None if items else looking.surroundings(scene, "smell"),
}


def narrowed(scene: Scene, line: str) -> Question | None:
    """A line that calls for the sheet, the rules or the odds, as a question, if it asks only one thing of them."""
    frame = Frame("ask", line, tuple(as_words(line)))
    keys = (key for key in cues("asks", line) if key in _OF_THE_SHEET and frame.words[1:])
    wary = "danger" in cues("matters", line) and not (scene.proposal or cues("asks", line))
    if wary or any(item.alive and item.kind != "self" and item.noun in singulars(line) for item in scope(scene)):
        return Question(frame)
    return Question(frame) if any(_GENERAL[key](scene.aside(), frame, []) for key in keys) else None


def question(scene: Scene, frame: Frame) -> Response:
    matters = cues("matters", frame.words)
    frame = tidied(scene, frame, matters)
    items = [item for item in named_in(scene, frame) if item.id != scene.situation.room.id]
    if all(not noun.words for noun in frame.nouns if noun.item) and room_topic(scene, frame.words):
        items = [
            item for item in items if all(noun.item != item for noun in frame.nouns)
        ]  # the "it" of "what play is it?"
    it, ask = next(iter(items), None), room_topic(scene, frame.words, items[:1])
    if ask and it:  # it must speak of what is asked about, and not of what has since been changed
        answer = scene.situation.answer(ask)
        words = singulars(" ".join((*answer.about, told(scene, scene.situation, answer.text))))
        ask = ask if any(name[-1] in words for name in it.names if name) and not is_changed(scene, it) else None
    for key in cues("asks", frame.words):
        if (not ask or key in _OF_THE_PUPPY) and (general := _GENERAL[key](scene, frame, items)):
            return general
    if counted := None if any(item.here for item in items) else recalling.counter(scene, frame):
        return counted._replace(then=ask)
    if it and not it.here and "where" in matters and (rounds := on_rounds(scene, it)):
        return reply(rounds, about=[it])
    if ask and (it is None or it.kind in ("scenery", "prop", "exit") or not it.here):
        return reply(then=ask, about=items[:1])
    if ask and it:
        whole = not asked_of(frame, it) and frame.asks not in ("who", "exists")
        own = sentences(it.text) if whole else closest(scene, frame, [it], matters)
        return reply(*(line for line in own if line in it.text and not it.cleared), then=ask, about=[it])
    if not items and (way := bearings.pointed_at(scene, frame)):
        return reply(*bearings.that_way(scene, way))
    return _about_things(scene, frame, items, matters)


def _about_things(scene: Scene, frame: Frame, items: list[Item], matters: list[str]) -> Response:
    named = next((noun for noun in frame.objects if noun.item or is_concrete(noun)), None)
    holder = next((place for place in frame.places if place.relation in HOLDING), None)
    unnamed = not named or (frame.asks == "what" and not named.words)  # "what is that on the shelf?"
    someone = (one for one in scope(scene) if one.character and holder and holder.noun.head in singulars(one.text))
    if frame.asks == "who" and (there := next(someone, None)):
        return reply(*about_one(scene, replace(frame, words=()), there, []), about=[there])  # "who is on the sacks?"
    if holder and holder.relation == "behind" and items and items[0].kind == "obstacle" and not items[0].alive:
        matters = ["beyond", *matters]
    if holder and (unnamed or frame.asks == "exists") and not {"beyond", "wanted"} & set(matters):
        there = known(scene, holder.noun) or (found(scene, holder.noun) if is_concrete(holder.noun) else None)
        if there and there.here and there.kind not in ("room", "self"):
            if "read" in matters:
                return looking.read(scene, there)
            if unnamed or there.kind != "scenery" or is_changed(scene, there) or contents(scene, there.id):
                return looking.search(scene, there, holder.relation, frame.text)
    if "within" in matters and not (items or named):
        items = [item for _, id in talk.topics(scene)[:1] if (item := by_id(scene, id)) and item.has("holds")]
    if "within" in matters and items and items[0].here and not items[0].alive:
        return looking.search(scene, items[0], "in")
    searching = frame.asks == "exists" or "wanted" in matters
    if searching and not (items or named or cues("uses", frame.words)):
        items = [one for one in standing(scene) if closest(scene, frame, [one], matters)][:1]
        if items:
            return reply(*about_one(scene, frame, items[0], matters), about=items)
    particular = items and items[0].obstacle and (not (named and named.words) or asked_of(frame, items[0]))
    useful = "awake" not in matters and cues("uses", frame.words)
    if searching and (useful or not particular) and (exists := existence.exists(scene, frame, items)):
        return exists
    if named and not known(scene, named) and not any(item.here for item in items):
        if earlier := seen_earlier(scene, named):
            return reply(away(scene, earlier))
        lines = told_here(scene)
        if quoted := closest(scene, frame, []) or [line for line in lines if named.head in singulars(line)][:1]:
            return reply(*quoted)
        items = [found(scene, named)]
    if not items and "distance" in matters and frame.asks == "how" and not any(noun.words for noun in frame.nouns):
        items = standing(scene)[:1]  # "how far would I have to jump?"
    if not items:
        return about_the_room(scene, frame, matters)
    it = items[0]
    if not it.here:
        return recalling.someone_absent(scene, frame, it) if it.character else reply(away(scene, it), about=[it])
    if it.kind in ("exit", "self"):
        return reply(*looking.described(scene, it))
    return reply(*about_one(scene, frame, it, matters), about=items)
