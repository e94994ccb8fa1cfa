"""What a question is about. The reader takes a noun for the likeliest thing, where an answer needs the very one."""

from dataclasses import replace

from storyrunner.puppy.gm import talk
from storyrunner.puppy.gm.cues import cues, gist, whole_cue
from storyrunner.puppy.gm.frames import Frame, Noun, Place
from storyrunner.puppy.gm.grammar import is_plural
from storyrunner.puppy.gm.nouns import main_words, singulars
from storyrunner.puppy.gm.replies.finding import is_concrete, is_stand_in, known, seen_earlier
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.world.describing import is_changed
from storyrunner.puppy.gm.world.props import is_plausible
from storyrunner.puppy.gm.world.scope import Item, by_id, prose_here, scope


def tidied(scene: Scene, frame: Frame, matters: list[str]) -> Frame:
    """With only the nouns that are asked about."""

    def kept(noun: Noun) -> Noun | None:
        if noun.marker in ("me", "you", "there") or (noun.words and not gist(noun.text) and not noun.marker):
            return None
        if whole_cue("idioms", noun.text):
            return None
        if noun.marker == "their" and not noun.item and "name" in matters:
            noun = Noun(noun.text.split()[0], marker="him")
        return _by_name(scene, noun, matters) if noun.words else _by_pronoun(scene, frame, noun, matters)

    places = (Place(place.relation, noun) for place in frame.places if (noun := kept(place.noun)))
    return replace(frame, objects=tuple(filter(None, map(kept, frame.objects))), places=tuple(places))


def _by_pronoun(scene: Scene, frame: Frame, noun: Noun, matters: list[str]) -> Noun | None:
    """The "it" of "is it late?" is no thing, nor is the "that" of "who said that?"."""
    item = noun.item
    named = (is_concrete(one) if frame.asks == "exists" else one.words and known(scene, one) for one in frame.objects)
    idle = "weather" in matters or (frame.asks in ("exists", "what") and any(named) and "material" not in matters)
    if idle or (
        item
        and frame.asks == "who"
        and not (item.alive or (item.obstacle and "speech" not in matters))
        and "where" not in matters
    ):
        return None
    several = (
        noun.marker == "them"
        and item
        and ([one.marker for one in frame.objects].count("them") > 1 or is_plural(item.name))
    )
    if noun.marker not in ("him", "them") or several or (item and not item.here):
        return noun if item else None
    someone = _someone(scene, noun) or (item if "count" in matters else None)
    return replace(noun, item=someone) if someone else None


def _someone(scene: Scene, pronoun: Noun) -> Item | None:
    """Whoever the author has called "he" or "she", the one last spoken of first, and then the one in the way."""
    gender, latest = cues("genders", pronoun.text), [id for _, id in talk.topics(scene)[:2]]

    def likeliness(one: Item) -> tuple[bool, ...]:
        used = cues("genders", one.text)
        called = bool(gender) and gender[0] in used
        fits = called or (one.alive and not used)
        standing = one.kind == "obstacle" and not one.cleared
        return fits and one.id in latest, called and standing, fits and one == pronoun.item, fits, one.nature == "devil"

    here = (one for one in scope(scene) if one.kind != "self" and not one.implied)
    fitting = (one for one in here if (one.alive or one.kind == "obstacle") and (gender or is_plural(one.name)))
    return max(fitting, key=likeliness, default=None)


def _by_name(scene: Scene, noun: Noun, matters: list[str]) -> Noun | None:
    item, room = noun.item, scene.situation.room
    if item is None and "look" in cues("matters", noun.text):
        return None  # "in this room"
    if item is None:
        return noun if is_concrete(noun) or known(scene, noun.owner) or noun.marker in ("a", "the") else None
    if item.kind == "scenery" and not is_changed(scene, item) and "where" in matters:
        alike = (one for one in scope(scene) if one.noun == noun.head and is_changed(scene, one))
        return replace(noun, item=next(alike, item))  # of two paints, the one that was spilt
    if item.kind == "obstacle" and main_words(room.name)[-1:] == (noun.head,) and noun.head not in item.names[0]:
        return replace(noun, item=by_id(scene, room.id))  # the box, though its door also goes by that name
    return replace(noun, item=None) if is_stand_in(noun) and _is_its_own_thing(scene, noun) else noun


def _is_its_own_thing(scene: Scene, noun: Noun) -> bool:
    spoken_of = any(noun.head in singulars(text) for text in prose_here(scene))
    return spoken_of or is_plausible(scene, noun.head) or seen_earlier(scene, noun) is not None
