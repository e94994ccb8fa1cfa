"""Is there a chair? Anything to climb on? Who is here, and what is in the way?"""

from storyrunner.puppy.gm.cues import cues
from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.grammar import indefinite, listing
from storyrunner.puppy.gm.places import places_of
from storyrunner.puppy.gm.replies import bearings, looking
from storyrunner.puppy.gm.replies.finding import absent, away, is_concrete, is_stand_in, known
from storyrunner.puppy.gm.replies.response import Response, reply
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import all_things, general_words
from storyrunner.puppy.gm.world.describing import catch_line, facts, is_changed, place_of, state_of
from storyrunner.puppy.gm.world.props import conjure, is_plausible
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.gm.world.scope import Item, scope, standing

_MOST_OFFERED = 3


def exists(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    """None where it is really a question about one thing: "is there a weak spot in the door?"."""
    things = [noun for noun in frame.objects if noun.words and (noun.item or is_concrete(noun))]
    named = [noun for noun in things if noun.head not in general_words()]
    uses = cues("uses", frame.words) + [general_words()[noun.head] for noun in things if noun not in named]
    vague = "wanted" in cues("matters", frame.words)
    if named and not (uses and vague):
        if any(item.here for item in items) and not any(known(scene, noun) for noun in named) and not frame.places:
            return None
        answers = [_is_there(scene, noun) for noun in named]
        return reply(*(one.passages for one in answers), about=[item for one in answers for item in one.about])
    if uses := [use for use in uses if use != "object"]:
        found = _something_for(scene, uses[0])
        watchers = (one for one in standing(scene) if one.alive and uses[0] == "shelters")
        blind = [
            line for one in watchers for line in sentences(one.text) if {"awake", "denial"} <= set(cues("prose", line))
        ]
        return reply(*blind, found.passages, about=found.about)
    if items or "someone" in cues("matters", frame.words):
        return company(scene, frame, items)
    unknown = next((noun for noun in frame.objects if noun.words and "loose" not in cues("matters", frame.words)), None)
    return reply(absent(scene, unknown)) if unknown else looking.noticed(scene)


def _is_there(scene: Scene, noun: Noun) -> Response:
    item = known(scene, noun)
    if item and item.here and noun.marker == "other":
        return reply(scene.say("exists.no_other", it=item.name))
    if item and item.here and is_stand_in(noun):
        return reply(scene.say("exists.the_like", it=item.name), about=[item])
    if item and item.here:
        return reply(scene.say("exists.yes_named", it=item.name), *_told(scene, item), about=[item])
    if item and (item.relation or item.character):
        return reply(away(scene, item))
    added = conjure(scene, " ".join(noun.words), with_catch=True)
    return _added(scene, added) if added and added.here else reply(away(scene, added) if added else absent(scene, noun))


def _told(scene: Scene, item: Item) -> list[str]:
    if item.kind in ("exit", "room", "self") or item.cleared:
        return [passage.text for passage in reply(*looking.described(scene, item)).passages]
    if is_changed(scene, item) or item.carried:
        return [
            place_of(scene, item) or scene.say("exists.with_you", it=item.name) * item.carried,
            state_of(scene, item),
        ]
    return [*facts(scene, item)[:1], catch_line(scene, item)]


def _added(scene: Scene, item: Item) -> Response:
    some = indefinite(item.name, countless=bool(item.thing and item.thing.uncounted))
    if catch := catch_line(scene, item, "but_"):
        return reply(scene.say("exists.yes_but", some=some, catch=catch), about=[item])
    return reply(scene.say("exists.added", some=some, it=item.name), about=[item])


def _something_for(scene: Scene, use: str) -> Response:
    """What is here already, else one thing that the GM adds. `use` is a trait or a sort."""
    at_hand = (item for item in scope(scene) if item.kind in ("thing", "scenery", "prop") and not item.implied)
    fitting = [item for item in at_hand if (item.has(use) or item.sort == use) and item.sort != "body"]
    fitting.sort(key=lambda item: (bool(item.part_of), item.has("anchored"), use == "shelters" and item.has("soft")))
    if fitting := fitting[:_MOST_OFFERED]:
        return reply(scene.say("exists.would_do", things=listing((item.name for item in fitting), "or")), about=fitting)
    room = scene.situation.room
    likely = [thing for thing in all_things() if (use in thing.traits or use == thing.sort) and not thing.way]
    usual = (thing for place in places_of(room) for thing in likely if place in thing.usual)
    pick = next((thing for thing in usual if is_plausible(scene, thing.noun)), None)
    added = conjure(scene, pick.noun, with_catch=True) if pick else None
    if added and added.here:
        return _added(scene, added)
    return reply(scene.say_first(f"exists.nothing_{use}", "exists.nothing_for_that"))


def company(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    if items:
        return None
    here = [item for item in scope(scene) if item.alive and item.kind != "self" and not item.cleared]
    seen = [
        item for item in here if item.kind in ("devil", "puppy") or (item.kind == "obstacle" and not item.character)
    ]
    friends, others = [one for one in seen if one.carried], [one for one in seen if not one.carried]
    spoken_of = [item.name for item in here if item.kind == "scenery" and not (item.part_of or item.implied)]
    if unseen := [item.name for item in here if item.implied and item.part_of and not (seen or spoken_of)]:
        return reply(scene.say("exists.unseen", who=listing(unseen)))
    return reply(
        scene.say("bearings.followed", who=listing(one.name for one in friends)) if friends else "",
        scene.say("exists.company", who=listing(one.name for one in others)) if others else "",
        scene.say("exists.creatures", who=listing(spoken_of)) if spoken_of and not others else "",
        "" if others or spoken_of else scene.say("exists.nobody_else" if friends else "exists.nobody"),
        about=seen,
    )


def in_the_way(scene: Scene, frame: Frame, items: list[Item]) -> Response:
    barring = standing(scene)
    asked = {id for item in items for id in (item.id, item.character) if id}
    done = (one for one in scope(scene) if one.cleared and asked & {one.id, one.character})
    if past := next(done, None):
        return reply(looking.cleared(scene, past), about=[past])
    if not barring:
        return reply(scene.say("questions.nothing_in_the_way"), bearings.exits(scene).passages)
    lead = scene.say("questions.in_the_way", it=listing(item.name for item in barring))
    return reply(lead, *(item.text for item in barring[:1] if not barring[1:]), about=barring)


def way_past(scene: Scene, frame: Frame, items: list[Item]) -> Response | None:
    if not scene.situation.obstacles or any(item.cleared or not item.obstacle for item in items):
        return None if items else bearings.exits(scene)
    told = in_the_way(scene, frame, items)
    return reply(told.passages, scene.say("questions.for_you"), about=told.about)
