"""What a look or a question is about, with all that the GM knows of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.answering.cues import word_list
from storyrunner.puppy.gm.answering.mentions import Mention, mention
from storyrunner.puppy.gm.answering.naming import character_called
from storyrunner.puppy.gm.answering.phrases import is_called, meanings, noun_phrase
from storyrunner.puppy.gm.grammar import definite
from storyrunner.puppy.gm.intents import Referent
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.places import place_words
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.stems import tokens
from storyrunner.puppy.gm.things import Thing, material_named, material_of, thing_named
from storyrunner.puppy.story.model import Entity, Obstacle, Story, Text

_SORT_OF = {"devil": "person", "puppy": "dog"}


@dataclass(frozen=True, slots=True)
class Subject:
    referent: Referent
    thing: Thing | None = None
    material: str = ""
    text: Text = ()  # the author's own description
    mention: Mention | None = None
    character: Entity | None = None  # who it is, also when the obstacle is a devil or a puppy

    @property
    def kind(self) -> str:
        return self.referent.kind

    @property
    def name(self) -> str:
        return definite(self.referent.name)

    @property
    def sort(self) -> str:
        return _SORT_OF[self.character.kind] if self.character else self.thing.sort if self.thing else ""

    @property
    def alive(self) -> bool:
        return bool(self.character or (self.thing and self.thing.alive))


def characters(scene: Scene) -> list[Entity]:
    return [entity for entity in scene.situation.in_reach if entity.kind != "thing"]


def devil_here(scene: Scene) -> Entity | None:
    return next((entity for entity in scene.situation.present if entity.kind == "devil"), None)


def of_entity(entity: Entity) -> Subject:
    referent = Referent(entity.kind, entity.id, entity.name)
    if entity.kind != "thing":
        return Subject(referent, text=entity.text, character=entity)
    return _described(referent, entity.aka, entity.text)


def of_obstacle(scene: Scene, obstacle: Obstacle) -> Subject:
    referent = Referent("obstacle", obstacle.id, obstacle.name)
    called = _last_word(obstacle.name)
    at_hand = (who for who in characters(scene) if _last_word(who.name) == called)
    if who := next(at_hand, None) or _named_in(scene.story, called, obstacle.name):
        return Subject(referent, text=obstacle.text, character=who)
    return _described(referent, (), obstacle.text, obstacle.material)


def _last_word(name: str) -> str:
    return "".join(singulars(noun_phrase(name))[-1:])


@lru_cache(maxsize=4)
def _cast(story: Story) -> Mapping[str, Entity]:
    """The characters with proper names, so that a devil called Bucket is never taken for a bucket."""
    named = (who for who in story.entities.values() if who.kind != "thing" and who.name.rpartition(" ")[2].istitle())
    return {_last_word(who.name): who for who in named}


def _named_in(story: Story, word: str, text: str) -> Entity | None:
    """Only where it is written as a name: a gate is not Forty Gates."""
    who = _cast(story).get(word)
    return who if who and who.name.rpartition(" ")[2] in text else None


def of_prop(referent: Referent, seen: Mention | None = None) -> Subject:
    thing, material = thing_named(referent.name, exact=True), material_of(referent.name)
    return Subject(referent, thing, material.id if material and thing else "", mention=seen)


def _described(referent: Referent, aka: tuple[str, ...], text: Text, stated: str | None = None) -> Subject:
    named = filter(None, (thing_named(name, exact=True) for name in (referent.name, *aka)))
    # A name may be a figure of speech: "the green snake", made of rubber, is a hose.
    lifeless = referent.kind == "thing" or (stated and (made_of := material_named(stated)) and made_of.id != "fur")
    thing = next((one for one in named if not (lifeless and one.material == "fur")), None)
    name = referent.name if thing is thing_named(referent.name, exact=True) or not thing else thing.noun
    material = material_of(name, stated, text[-1].text if text else "") if thing or stated else None
    return Subject(referent, thing, material.id if material else "", text)


def of_referent(scene: Scene, referent: Referent) -> Subject | None:
    here = scene.situation
    match referent.kind:
        case "obstacle" if referent.id in here.catalogue:
            return of_obstacle(scene, here.obstacle(referent.id))
        case "devil" | "puppy" | "thing":
            return next((of_entity(entity) for entity in here.in_reach if entity.id == referent.id), None)
        case "prop":
            return of_prop(referent)
        case "room" | "self" | "exit":
            return Subject(referent)
        case _:
            return find(scene, referent.name)


def in_view(scene: Scene) -> Iterator[tuple[Subject, tuple[str, ...]]]:
    """The story's own characters, things and obstacles here, each with all its names."""
    here = scene.situation
    yield from ((of_entity(entity), (entity.name, *entity.aka)) for entity in here.in_reach)
    for obstacle in dict.fromkeys((*here.obstacles, *here.room_obstacles)):
        yield of_obstacle(scene, obstacle), (obstacle.name, *obstacle.aka)


def find(scene: Scene, words: str) -> Subject | None:
    """What is here by that name. The GM adds nothing for it."""
    phrase, room = noun_phrase(words), scene.situation.room
    said = singulars(phrase)
    thing = thing_named(phrase, exact=True)
    # "My paw" is the puppy, and "my mother" and "my bowl" are not.
    own = thing is None or thing.sort == "body" or not scene.situation.held.isdisjoint(said)
    mine = "my" in tokens(words) and own and not character_called(scene.story, phrase)
    if mine or (said and said[-1] in word_list("self")):
        return _own_part(scene, phrase)
    if not said:
        return None
    runs, visible = meanings(scene.story, phrase), list(in_view(scene))
    for run in runs:
        for subject, names in visible:
            if any(is_called(run, name) for name in names):
                return subject
    if worn := next((id for id in scene.situation.held if singulars(id) in runs), None):
        return Subject(Referent("self", worn, phrase))
    if held := next((prop for prop in props.at_hand(scene) if prop.id == props.prop_id(phrase)), None):
        return of_prop(held)
    names_room = any(is_called(said, name) for name in (room.name, room.kind or ""))
    if said[-1] in word_list("room") or (names_room and said[-1] in place_words()):
        return Subject(Referent("room", room.id, room.name))
    way = next((word for word in room.exits if singulars(word) == said), None)
    seen = mention(scene, phrase) if thing_named(phrase) or not way else None
    if seen and seen.standing == "there" and not props.is_gone(scene, props.prop_id(seen.name)):
        if who := _named_in(scene.story, said[-1], seen.sentence):
            return Subject(Referent("scenery", who.id, who.name), mention=seen, character=who)
        return of_prop(Referent("scenery", props.prop_id(seen.name), seen.name), seen)
    if way:
        return Subject(Referent("exit", way, way))
    if names_room:
        return of_prop(Referent("scenery", props.prop_id(phrase), f"the {phrase}"))
    return _by_sort(scene, phrase, [subject for subject, _ in visible]) or _cleared(scene, runs)


def _own_part(scene: Scene, phrase: str) -> Subject:
    last = singulars(phrase)[-1:]
    worn = next((id for id in scene.situation.held if singulars(id) == last), None)
    return Subject(Referent("self", worn or "".join(last), phrase))


def _by_sort(scene: Scene, phrase: str, visible: list[Subject]) -> Subject | None:
    """ "The man" is the devil here, "the beak" is its bird, and "the puppy" may be one that the GM sat on a chair."""
    thing = thing_named(phrase, exact=True)
    if thing and thing.sort == "body":
        living = [subject for subject in visible if subject.alive]
        return min(living, key=lambda subject: subject.kind != "obstacle", default=None)
    if thing is None or thing.id not in ("devil", "dog"):
        return None
    if thing.id == "dog" and any(prop.catch == "puppy" for prop in props.rulings(scene).values()):
        return of_prop(Referent("scenery", "dog", scene.say("exists.angry_puppy")))
    return next((subject for subject in visible if subject.sort == thing.sort), None)


def _cleared(scene: Scene, runs: list[tuple[str, ...]]) -> Subject | None:
    here = scene.situation
    done = (here.obstacle(id) for id in here.room.obstacles if here.holds(id))
    named = (one for one in done for run in runs if any(is_called(run, name) for name in (one.name, *one.aka)))
    return next((of_obstacle(scene, obstacle) for obstacle in named), None)


def is_cleared(scene: Scene, subject: Subject) -> bool:
    id, here = subject.referent.id, scene.situation
    return subject.kind == "obstacle" and here.holds(id) and id != here.world.complication


def is_carried(scene: Scene, subject: Subject) -> bool:
    if subject.kind == "prop":
        return any(held.id == subject.referent.id for held in props.carried(scene))
    return subject.kind in ("thing", "puppy") and scene.situation.holds(subject.referent.id)
