"""What an idea is aimed at: something alive, or something made of something."""

from storyrunner.puppy.gm.intents import Improvise, Manner, Referent
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import Material, material_of, thing_named, things_in
from storyrunner.puppy.gm.words import tokens
from storyrunner.puppy.story.model import Entity, Obstacle

# These need someone to be aimed at. `call` does not: a noise is for whoever hears it.
SOCIAL: tuple[Manner, ...] = ("threaten", "tell", "beg", "charm", "befriend", "play")
BREAKING: tuple[Manner, ...] = ("bite", "smash")
SHIFTING: tuple[Manner, ...] = ("push", "pull")
# These are for dealing with someone, and do little to a door.
_OUTWITTING: tuple[Manner, ...] = ("hide", "sneak", "steal", "trick", "run", "dodge", "chase")
_PERSONAL = frozenset({"he", "she", "him", "her", "his", "someone", "somebody", "devil", "devils"})
_ARTICLES = frozenset({"a", "an", "the", "of", "old", "big", "little", "small"})


def obstacle_of(scene: Scene, referent: Referent | None) -> Obstacle | None:
    known = referent and referent.kind == "obstacle" and referent.id in scene.engine.catalogue
    return scene.situation.obstacle(referent.id) if referent and known else None


def worked_on(idea: Improvise) -> Referent | None:
    return idea.subject or idea.target


def is_alive(scene: Scene, referent: Referent) -> bool:
    """An obstacle is if its name says so: "the dozing Keeper", and not "the raised stick"."""
    if referent.kind in ("devil", "puppy", "self"):
        return True
    thing = thing_named(referent.name)
    return thing.alive if thing else referent.kind == "obstacle" and _names_someone(scene, referent.name)


def can_be_moved_by_feeling(scene: Scene, referent: Referent) -> bool:
    """Whether there is anyone in it to frighten or to win over. What the GM does not know gets the benefit."""
    obstacle = obstacle_of(scene, referent)
    if is_alive(scene, referent) or not (thing_named(referent.name) or (obstacle and obstacle.material)):
        return True
    if obstacle is None:
        return False
    words = " ".join((obstacle.name, *obstacle.aka, _text(scene, obstacle)))
    return _names_someone(scene, words) or any(thing.alive and thing.sort != "body" for thing in things_in(words))


def suits_it_badly(scene: Scene, idea: Improvise) -> bool:
    """A far-fetched way past a lifeless barrier, which the GM allows at a price."""
    obstacle = obstacle_of(scene, idea.target)
    if not (obstacle and idea.target) or scene.state.world.complication or can_be_moved_by_feeling(scene, idea.target):
        return False
    made_of = material_of(obstacle.name, obstacle.material, _text(scene, obstacle))
    if idea.manner == "swim":
        return made_of is not None and made_of.id != "water"
    if idea.manner == "call":
        return audience(scene, idea.manner) is None and not (idea.subject and is_alive(scene, idea.subject))
    solid = made_of is not None and made_of.id not in ("air", "water", "fire")
    return solid and idea.manner in (*_OUTWITTING, "carry")


def audience(scene: Scene, manner: Manner) -> Entity | None:
    """Who is here for an idea that names nobody."""
    kinds = ("puppy",) if manner in ("tell", "befriend", "play") else ("devil",)
    return next((entity for entity in scene.situation.in_reach if entity.kind in kinds), None)


def is_out_of_sight(scene: Scene, referent: Referent) -> bool:
    return referent.kind in ("devil", "puppy") and all(e.id != referent.id for e in scene.situation.in_reach)


def material(scene: Scene, idea: Improvise) -> Material | None:
    """The tougher of the part and the whole, so that naming a part makes no steel door softer."""
    part, whole = worked_on(idea), obstacle_of(scene, idea.target)
    if part is None or is_alive(scene, part):
        return None
    found = [None if part.kind == "obstacle" and whole else material_of(part.name)]
    if whole and (whole.material or (part.kind == "obstacle" and not can_be_moved_by_feeling(scene, part))):
        found.append(material_of(whole.name, whole.material, _text(scene, whole)))
    return max(filter(None, found), key=lambda made_of: made_of.toughness, default=None)


def _text(scene: Scene, obstacle: Obstacle) -> str:
    variant = scene.situation.told(obstacle.text)
    return variant.text if variant else ""


def _names_someone(scene: Scene, text: str) -> bool:
    characters = (entity for entity in scene.story.entities.values() if entity.kind != "thing")
    names = {word for entity in characters for name in (entity.name, *entity.aka) for word in tokens(name)[-1:]}
    return not (_PERSONAL | names - _ARTICLES).isdisjoint(tokens(text))
