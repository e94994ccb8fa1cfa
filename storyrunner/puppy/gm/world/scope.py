"""All that can be spoken of here: the story's own things, the nouns of its prose, and what the GM has added."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from storyrunner.content.values import changed, value_class
from storyrunner.puppy.gm.cues import rulings
from storyrunner.puppy.gm.frames import Referent
from storyrunner.puppy.gm.grammar import definite, is_plural
from storyrunner.puppy.gm.heard import was_heard
from storyrunner.puppy.gm.nouns import main_words, singulars, words_for
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import Thing, kin, material_named, material_of, nouns, thing_called, thing_named
from storyrunner.puppy.gm.world.scenery import Phrase, phrases, sentences, states_in
from storyrunner.puppy.gm.world.state import OPPOSITE, SELF, Spot, changes, spot_of, spots
from storyrunner.puppy.rules.actions import Ask
from storyrunner.puppy.rules.world import Situation
from storyrunner.puppy.story.model import Entity, Obstacle, Text, mentioned

_CHANGING = ("on", "off", "open", "closed", "empty")
_PLACES = ("building", "landscape", "ground", "")
_THING_OF = {"devil": "person", "puppy": "dog"}


@value_class
class Item:
    referent: Referent
    names: tuple[tuple[str, ...], ...]  # each in singular words, of which the last says what it is: ("wooden", "stool")
    thing: Thing | None = None
    described: frozenset[str] = frozenset()  # the words of its own description
    material: str = ""
    part_of: str = ""  # the obstacle, character or thing whose text speaks of it: a latch is part of its gate
    obstacle: str = ""  # that it is, is part of, or as a character stands for
    character: str = ""  # who it is, also when it is an obstacle
    room: str = ""  # where it is, or was last seen
    here: bool = True
    carried: bool = False  # or following
    cleared: bool = False
    implied: bool = False  # only an approach, or prose that is not now told, speaks of it
    relation: str = ""  # to its holder: in, on, under, behind, near, over, held, worn, or gone
    holder: str = ""  # an item's id
    states: frozenset[str] = frozenset()
    text: str = ""  # the author's description, or the sentence that speaks of it

    @property
    def kind(self) -> str:
        return self.referent.kind

    @property
    def id(self) -> str:
        return self.referent.id

    @property
    def name(self) -> str:
        return self.referent.name

    @property
    def noun(self) -> str:
        return self.names[0][-1] if self.names and self.names[0] else ""

    @property
    def sort(self) -> str:
        return self.thing.sort if self.thing else ""

    @property
    def size(self) -> str:
        return self.thing.size if self.thing else "medium"

    @property
    def fragile(self) -> bool:
        return bool(self.thing and self.thing.fragile)

    @property
    def alive(self) -> bool:
        return bool(self.character or (self.thing and self.thing.alive))

    @property
    def nature(self) -> str:
        """devil, puppy or animal, if it is alive."""
        return {sort: kind for kind, sort in _THING_OF.items()}.get(self.sort, "animal") if self.alive else ""

    def has(self, *traits: str) -> bool:
        return self.thing is not None and not self.thing.traits.isdisjoint(traits)

    def fit(self, noun: str) -> float:
        """From 0 to 1, how well a noun in the singular stands for it."""
        own = [name[-1] for name in self.names if name] + ([self.thing.noun] if self.thing else [])
        return max((kin(noun, word) for word in own), default=0)


def scope(scene: Scene) -> tuple[Item, ...]:
    """What is here or carried, the story's own first."""
    return tuple(item for item in _known(scene) if item.here)


def elsewhere(scene: Scene) -> tuple[Item, ...]:
    """What is eaten or left behind, and the story's other rooms, characters and things, met or not."""
    known, story = _known(scene), scene.story
    ids = {item.id for item in known}
    others = [_of_entity(entity, "") for entity in story.entities.values() if entity.id not in ids]
    others += [_named("room", room.id, room.name) for room in story.rooms.values() if room.id not in ids]
    away = (changed(_as_left(scene, item, spot_of(scene, item.id)), here=False) for item in others)
    return (*(item for item in known if not item.here), *away)


def item_of(scene: Scene, referent: Referent | None) -> Item | None:
    if referent is None:
        return None
    here = (item for item in _known(scene) if item.id == referent.id and item.kind == referent.kind)
    return next(here, None) or next((item for item in elsewhere(scene) if item.id == referent.id), None)


def by_id(scene: Scene, id: str) -> Item | None:
    return next((item for item in _known(scene) if item.id == id and item.kind != "exit"), None)


def standing(scene: Scene) -> list[Item]:
    return [item for item in scope(scene) if item.kind == "obstacle" and not item.cleared]


def contents(scene: Scene, holder: str, *relations: str) -> list[Item]:
    return [item for item in scope(scene) if item.holder == holder and (not relations or item.relation in relations)]


def local_id(noun: str, room: str) -> str:
    return f"{'_'.join(singulars(noun))}__{room}"


def prop(id: str, name: str, room: str) -> Item:
    """Something that the story does not list, known by its name alone."""
    item = _named("prop", id, name)
    made_of = material_of(name) if item.thing else None
    return changed(item, room=room, material=made_of.id if made_of else "")


def _known(scene: Scene) -> tuple[Item, ...]:
    """Worked out again only when the situation or a note on the world has changed."""
    noted = [
        *scene.lasting.under("prop:"),
        *(note for key in ("at:", "is:", "one:", "heard:") for note in scene.passing.under(key)),
    ]
    kept = scene.__dict__.get("_known")
    if kept is None or kept[0] != noted:
        kept = scene.__dict__["_known"] = noted, tuple(_gather(scene))
    known: tuple[Item, ...] = kept[1]
    return known


def _gather(scene: Scene) -> Iterator[Item]:
    here = scene.situation
    found = {item.id: item for item in written(scene, here)}
    for id, note in scene.lasting.under(f"prop:{here.room.id}:"):
        verdict, _, name = str(note).partition("|")
        if verdict != "no":
            found.setdefault(own := local_id(id, here.room.id), prop(own, name or id, here.room.id))
    for id, spot in spots(scene):
        if id not in found and id not in scene.story.entities:
            found[id] = changed(prop(id, spot.name, spot.room), here=False)
    yield from (_as_left(scene, item, spot_of(scene, id)) for id, item in found.items())
    for way in here.room.exits.values():
        yield Item(Referent("exit", way.word, way.word), (singulars(way.word),), room=here.room.id)


def _as_left(scene: Scene, item: Item, spot: Spot | None) -> Item:
    """The rules know best where the story's own things are, so a note counts only while it agrees with them."""
    if done := changes(scene, item.id):
        item = changed(item, states=item.states.difference(OPPOSITE.get(state, "") for state in done).union(done))
    if one := scene.passing.text(f"one:{item.id}"):
        item = changed(item, referent=changed(item.referent, name=one))
    if spot is None:
        return item
    placed = changed(item, relation=spot.relation, holder=spot.anchor, room=spot.room)
    if item.kind == "puppy":
        return placed if item.room == spot.room else item
    if item.id in scene.story.entities:
        return placed if spot.on_puppy == item.carried and (item.carried or item.room in ("", spot.room)) else item
    bearer = spot.relation in ("held", "worn") and (spot.on_puppy or scene.situation.holds(spot.anchor))
    here = spot.relation != "gone" and (bearer or spot.room == scene.situation.room.id)
    return changed(placed, here=here or item.id == SELF, carried=spot.on_puppy)


def written(scene: Scene, there: Situation) -> list[Item]:
    """What the story itself puts in a room."""
    room = there.room
    items = [
        changed(_of_entity(entity, told(scene, there, entity.text)), room=room.id, carried=there.holds(entity.id))
        for entity in there.in_reach
    ]
    standing = dict.fromkeys((*there.obstacles, *there.room_obstacles))
    done = (there.obstacle(id) for id in room.obstacles if there.holds(id))
    for obstacle in dict.fromkeys((*standing, *done)):
        item = _of_obstacle(obstacle, told(scene, there, obstacle.text), tuple(items))
        items = [
            changed(one, obstacle=one.obstacle or item.id) if one.id == item.character and obstacle in standing else one
            for one in items
        ]
        items.append(changed(item, room=room.id, cleared=obstacle not in standing))
    own = tuple(items)
    items.append(
        changed(_named("room", room.id, room.name, room.kind or ""), text=told(scene, there, room.text), thing=None)
    )
    items.append(Item(Referent("self", SELF, scene.name), (singulars(scene.name),), thing_called("dog"), room=room.id))
    items += [changed(_named("self", held, held), carried=True) for held in sorted(there.held)]
    near = (scene.story.rooms.get(id) for id in (room.id, *(way.to for way in room.exits.values())))
    rooms = {main_words(one.name)[-1:] for one in near if one}
    scenery = _scenery(own, room.id, tuple(_prose(scene, there, own)))
    others = (item for item in scenery if (item.noun,) != main_words(room.name)[-1:] or item.part_of)
    return [*items, *(item for item in others if (item.noun,) not in rooms or item.sort not in _PLACES)]


def told(scene: Scene, there: Situation, text: Text) -> str:
    """The author's words as they stand, without moving on to the next of words that vary."""
    if there is scene.situation:
        return scene.wording(text, of_room=text is there.room.text).strip()
    variant = there.told(text)
    return scene.filled(variant.text).strip() if variant else ""


def prose_here(scene: Scene) -> Iterator[str]:
    """Each text that the player has been told of this room and what is in it, the room's own first."""
    own = tuple(item for item in scope(scene) if item.kind not in ("scenery", "prop", "room") and not item.cleared)
    return (text for text, _, implied in _prose(scene, scene.situation, own) if not implied)


def _prose(scene: Scene, there: Situation, own: tuple[Item, ...]) -> Iterator[tuple[str, Item | None, bool]]:
    """Each text, with what it describes, and whether the player may not have been told it."""
    room = there.room
    yield told(scene, there, room.text), None, False
    yield from ((item.text, item, False) for item in sorted(own, key=lambda item: item.kind != "obstacle"))
    yield from (
        (told(scene, there, way.text), None, False) for way in room.exits.values() if not there.meets(way.needs)
    )
    for index, answer in enumerate(room.answers):
        if was_heard(scene, Ask(room.id, index)) and there.meets(answer.needs):
            yield told(scene, there, answer.text), None, False
    # What was here before the puppy had done anything is still here, though the text has moved on.
    earlier = (variant for variant in room.text if all(need.negated for need in mentioned(variant.needs)))
    yield from ((variant.text, None, True) for variant in earlier)
    for item in own:
        if item.kind == "obstacle" and not item.cleared:
            for approach in there.obstacle(item.id).approaches.values():
                if there.meets(approach.needs):
                    yield ". ".join((*approach.say, told(scene, there, approach.hint))), item, True


@lru_cache(maxsize=64)
def _scenery(own: tuple[Item, ...], room: str, prose: tuple[tuple[str, Item | None, bool], ...]) -> list[Item]:
    found: dict[str, Item] = {}
    seen: dict[str, Phrase] = {}
    for text, owner, implied in prose:
        for phrase in phrases(text):
            unsure = implied and owner is not None and phrase.opener not in ("the", *words_for("possessives"))
            unsure = unsure or (implied and not phrase.text.islower())  # "give the Cook puppy eyes"
            # "The last of a litter" and "rolled off his plate" are history, and put nothing in the room.
            past = owner and owner.kind in ("thing", "puppy") and phrase.link in words_for("history")
            if phrase.standing != "there" or phrase.opener in words_for("own") or unsure or past:
                continue
            if _is_among(phrase, own, owner):
                continue
            id = local_id(phrase.noun, room)
            if id in seen and _is_another(phrase, seen[id]) and not implied:
                id = local_id(phrase.text, room)
            if id not in found:
                found[id], seen[id] = _of_phrase(id, phrase, room, owner, implied), phrase
            elif (
                owner
                and owner.kind == "obstacle"
                and not (implied or found[id].obstacle)
                and _is_same(phrase, seen[id])
            ):
                found[id] = changed(found[id], obstacle=owner.id)
    holders = {item.noun: item.id for item in (*found.values(), *own)}
    for id, phrase in seen.items():
        if (holder := holders.get(phrase.anchor.rpartition(" ")[2], id)) != id:
            found[id] = changed(found[id], relation=phrase.relation, holder=holder)
    return list(found.values())


def _is_same(phrase: Phrase, first: Phrase) -> bool:
    return is_plural(phrase.text) == is_plural(first.text)


def _is_another(phrase: Phrase, first: Phrase) -> bool:
    """A red box and a blue box are two."""
    one, other = (set(singulars(each.text)) - set(each.noun.split()) for each in (phrase, first))
    return bool(one and other and one.isdisjoint(other))


def _is_among(phrase: Phrase, own: tuple[Item, ...], owner: Item | None) -> bool:
    """Whether it only names one of the story's own things again, as "a small brown spaniel" does Bobbin."""
    words = singulars(phrase.text)
    if owner and owner.kind != "obstacle" and owner.text.startswith(phrase.sentence) and phrase.start <= 1:
        return True
    alive = phrase.thing is not None and phrase.thing.alive
    if alive and any(item.character and item.sort == phrase.thing.sort for item in own if phrase.thing) and owner:
        return True
    for item in own:
        for name in item.names[:1] if item.kind == "obstacle" and not item.character else item.names:
            rivals = set(words[:-1]) and set(name[:-1]) and not set(words[:-1]) & (set(name) | item.described)
            if name[-1:] == words[-1:] and not (rivals and owner is not item):
                return True
    return False


def _of_phrase(id: str, phrase: Phrase, room: str, owner: Item | None, implied: bool) -> Item:
    owned = owner and owner.alive and phrase.opener in words_for("possessives")
    # "The silent radio" would be a poor name for one that has been turned on.
    *adjectives, noun = phrase.text.split()
    lasting = " ".join(
        (*(one for one in adjectives if _possible(states_in(one), phrase.thing).isdisjoint(_CHANGING)), noun)
    )
    name = f"{phrase.opener} {lasting}" if owned else definite(lasting)
    made_of = material_of(phrase.text)
    return Item(
        Referent("scenery", id, name),
        (singulars(phrase.text),),
        _as_found(phrase.thing),
        material=made_of.id if made_of else "",
        part_of=owner.id if owner else "",
        obstacle=owner.obstacle if owner and not owner.cleared else "",
        room=room,
        implied=implied,
        states=_possible(phrase.states, phrase.thing),
        text="" if implied and owner else phrase.sentence,
    )


def _as_found(thing: Thing | None) -> Thing | None:
    """Fish that are only spoken of are supper, and nobody to talk to."""
    meat = thing and thing.alive and "edible" in thing.traits and thing_called(rulings()["deeds"]["meat"])
    return replace(meat, names=thing.names) if thing and meat else thing


@lru_cache(maxsize=1024)
def _named(kind: str, id: str, name: str, *aka: str) -> Item:
    names = tuple(dict.fromkeys(filter(None, map(main_words, (name, *aka)))))
    # A dog that is called "the Major" is no soldier.
    common = sorted((name, *aka), key=lambda one: kind == "obstacle" and one.rpartition(" ")[2].istitle())
    whole = (thing_named(one, exact=True) for one in common)
    portion = thing_called(names[0][-1]) if names and names[0][0] in words_for("amounts") else None  # a wedge of cheese
    things = filter(None, (portion, *whole))
    thing = min(things, key=lambda thing: thing.sort == "body", default=None)
    return Item(Referent(kind, id, definite(name)), names, thing)  # type: ignore[arg-type]


@lru_cache(maxsize=1024)
def _of_entity(entity: Entity, text: str) -> Item:
    item = _described(_named(entity.kind, entity.id, entity.name, *entity.aka), text)
    if entity.kind != "thing":
        breeds = tuple(singulars(one.text) for one in phrases(text)[:1] if one.thing and one.thing.alive)
        thing = thing_called(_THING_OF[entity.kind])
        return changed(
            item, names=(*item.names, *breeds), thing=thing, character=entity.id, material="", states=frozenset()
        )
    # A name may be a figure of speech: "the green snake" that can be picked up is a hose.
    thing = item.thing if item.thing and item.thing.material != "fur" else None
    if entity.portable:
        thing = replace(thing or nouns()["object"], size="small")
    return changed(item, thing=thing)


@lru_cache(maxsize=256)
def _of_obstacle(obstacle: Obstacle, text: str, present: tuple[Item, ...]) -> Item:
    item = _described(_named("obstacle", obstacle.id, obstacle.name, *obstacle.aka), text, obstacle.material)
    called = {name[-1] for name in item.names}
    # "The Major" is not Marjorie, though both go by "dog".
    own_name = any(word[0].isupper() for word in obstacle.name.split()[1:])
    alike = (
        one for one in present if one.character and called & {name[-1] for name in one.names[: 1 if own_name else None]}
    )
    who = None if is_plural(obstacle.name) else next(alike, None)
    if obstacle.material and item.alive and (made_of := material_named(obstacle.material)) and made_of.id != "fur":
        item = changed(item, thing=None)
    lifeless = item.thing is not None and not item.alive and item.sort != "body"
    character = who.character if who and (not lifeless or who.name in obstacle.name) else ""
    return changed(
        item, obstacle=obstacle.id, character=character, thing=who.thing if who and character else item.thing
    )


def _described(item: Item, text: str, material: str | None = None) -> Item:
    made_of = material_of(item.name, material, text) if item.thing or material else None
    own = [phrase.states for phrase in phrases(text) if phrase.noun.endswith(item.noun)]
    bare = [states_in(sentence) for sentence in sentences(text) if not phrases(sentence)]
    states = _possible(states_in(item.name).union(*own, *bare), item.thing)
    return changed(
        item, described=frozenset(singulars(text)), material=made_of.id if made_of else "", states=states, text=text
    )


def _possible(states: frozenset[str], thing: Thing | None) -> frozenset[str]:
    """A cold stove is off, and a cold sausage is not."""
    return states if thing and "switches" in thing.traits else states - {"on", "off"}
