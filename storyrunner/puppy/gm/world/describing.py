"""The world's state in words: where a thing is, how it has been left, and what the story has said of it."""

from collections.abc import Iterator

from storyrunner.puppy.gm.grammar import definite, listing
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.props import catch_on
from storyrunner.puppy.gm.world.scenery import sentences
from storyrunner.puppy.gm.world.scope import Item, by_id, prose_here, scope
from storyrunner.puppy.gm.world.state import SELF, Spot, changes, spot_of


def at(scene: Scene, spot: Spot) -> str:
    """ "Under the bench"."""
    return scene.say_first(
        f"world.at_{spot.relation}" if spot.anchor_name else "", "world.at_floor", place=spot.anchor_name
    )


def put_there(scene: Scene, item: Item) -> Spot | None:
    """Where the puppy left it, if it is still there."""
    spot = spot_of(scene, item.id)
    return spot if spot and (spot.relation, spot.anchor) == (item.relation, item.holder) else None


def place_of(scene: Scene, item: Item) -> str:
    """A sentence on where the puppy has left it, or nothing."""
    spot = put_there(scene, item)
    if spot is None:
        return ""
    if spot.relation == "gone":
        return scene.say_first(f"world.gone_{spot.anchor}", "world.gone_lost", it=item.name, who=spot.anchor_name)
    if spot.relation in ("held", "worn"):
        return scene.say(f"world.{spot.relation}{'_self' * spot.on_puppy}", it=item.name, who=spot.anchor_name)
    if item.has("liquid") and not spot.anchor_name:
        return scene.say("world.spilt", it=item.name)
    where, holder = at(scene, spot), by_id(scene, spot.anchor)
    if holder and holder.relation == "in" and (outer := by_id(scene, holder.holder)):
        where += f", {scene.say('world.at_in', place=outer.name)}"
    return scene.say("world.self_is" if item.id == SELF else "world.lies", it=item.name, where=where)


def state_of(scene: Scene, item: Item) -> str:
    """A sentence on what the puppy has done to it, or nothing."""
    state = _states(scene, item)
    return (
        scene.say("world.self_state" if item.id == SELF else "world.state", it=item.name, state=state) if state else ""
    )


def _states(scene: Scene, item: Item) -> str:
    keys = (f"world.is_{state}" for state in changes(scene, item.id) if state not in item.name.split())
    return listing(scene.say(key) for key in keys if scene.can_say(key))


def is_changed(scene: Scene, item: Item) -> bool:
    """Whether the author's words on it may be out of date."""
    return bool(put_there(scene, item) or changes(scene, item.id))


def catch_line(scene: Scene, item: Item, form: str = "") -> str:
    """What stands between the puppy and a prop, as a sentence, or with `form` "but_" as a clause."""
    catch = catch_on(scene, item)
    devil = next((one.name for one in scope(scene) if one.kind == "devil"), scene.say("exists.some_devil"))
    keys = (f"exists.{form}{catch}_{item.sort}", f"exists.{form}{catch}")
    return scene.say_first(*keys, it=item.name, devil=devil) if catch else ""


def facts(scene: Scene, item: Item) -> list[str]:
    """The author's sentences on it: its own description first, and then any other that names it."""
    twins = [one for one in scope(scene) if item.character and one.character == item.character and not one.cleared]
    own = [line for one in (item, *twins) for line in sentences(one.text)]
    trouble = by_id(scene, scene.situation.complication.id) if scene.situation.complication else None
    if trouble and item.character and item.character in _named_in(scene, f"{trouble.name}. {trouble.text}"):
        return list(sentences(trouble.text))  # he is no longer dozing in his chair
    names = () if item.kind in ("room", "self") else item.names[:1] if item.character else item.names
    nouns = {name[-1] for name in names if name}
    barred = {scene.wording(way.text).strip() for way in scene.situation.room.exits.values()} if own else set()
    texts = (text for text in prose_here(scene) if text not in barred)
    named = (line for text in texts for line in sentences(text) if nouns.intersection(singulars(line)))
    return list(dict.fromkeys([*own, *named]))


def _named_in(scene: Scene, text: str) -> set[str]:
    said = singulars(text)
    return {one.character for one in scope(scene) if one.character and one.noun in said}


def changes_here(scene: Scene, *, arriving: bool = False) -> Iterator[str]:
    """What a look round shows that the author's description does not."""
    for item in scope(scene):
        # What is worn, or with a friend, is not news in every room.
        spot = put_there(scene, item)
        borne = (
            item.carried
            or (arriving and item.id == SELF)
            or bool((holder := by_id(scene, item.holder)) and holder.carried)
        )
        if (
            item.kind == "exit"
            or (item.carried and item.relation in ("", "held"))
            or (borne and (arriving or not spot))
        ):
            continue
        dropped = item.id in scene.story.entities and spot and not spot.anchor_name  # the room's own list has it
        where = "" if dropped else place_of(scene, item)
        state = "" if item.id == SELF and "dry" in item.states else state_of(scene, item)
        if where and state and item.relation not in ("held", "worn"):
            where, state = scene.say("world.lies_so", where=where.rstrip("."), state=_states(scene, item)), ""
        yield from filter(None, (where, state))


def room_of(scene: Scene, item: Item) -> str:
    room = scene.story.rooms.get(item.room)
    return definite(room.name) if room else ""


def owner_of(scene: Scene, item: Item) -> Item | None:
    """Who has it: the one that it was given to, or whose description speaks of it."""
    given = item.relation in ("held", "worn") and item.holder != SELF
    owner = by_id(scene, item.holder if given else "" if put_there(scene, item) else item.part_of)
    return owner if owner and owner.alive else None
