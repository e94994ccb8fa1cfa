"""Whether a room has something that its author did not mention: yes, no, or yes with a catch."""

from functools import lru_cache

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.answering.mentions import is_implied, mention, room_sentence
from storyrunner.puppy.gm.answering.phrases import is_called, meanings, noun_phrase, position
from storyrunner.puppy.gm.answering.subjects import devil_here
from storyrunner.puppy.gm.answering.topics import is_about
from storyrunner.puppy.gm.nouns import singulars
from storyrunner.puppy.gm.props import Catch, Prop
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.gm.things import Thing, general_words, plausibility, story_props, thing_named
from storyrunner.puppy.story.model import Story

# In per cent.
_CHANCE_THERE = {"usual": 90, "maybe": 55, "no": 0}
_CHANCE_OF_CATCH = 60
_FABRIC = frozenset({"wall", "ground", "sky", "dark", "sound", "smell", "control", "basin"})
_FURNITURE = frozenset({"seat", "table", "bed", "cupboard"})
_SHORT_CUTS = frozenset({"climb", "jump", "fiddle", "smash", "dig", "swim", "befriend"})


def decide(scene: Scene, phrase: str) -> Prop:
    """The standing ruling on a thing that is not in view, or a new one, which is then remembered."""
    id, thing = props.prop_id(phrase), thing_named(phrase, exact=True)
    name = f"the {_noun(phrase, thing)}"
    if props.is_gone(scene, id) or _is_the_authors(scene, phrase) or denial(scene, phrase):
        # Not remembered, since the story may yet bring it.
        return Prop(id, name, there=False)
    if ruled := props.rulings(scene).get(id):
        return ruled
    if not (thing and (thing.decisive or thing.alive)) and is_implied(scene, phrase):
        prop = Prop(id, name)
    else:
        there = scene.choose(range(100), "there", scene.state.world.room, id) < chance_there(scene, id, thing)
        prop = Prop(id, name, there, _catch(scene, thing) if there and thing else None)
    props.rule(scene, prop)
    return prop


def denial(scene: Scene, phrase: str) -> str:
    """The sentence of the prose that rules it out, if one does."""
    thing = thing_named(phrase, exact=True)
    sort = "" if thing is None else "seat" if thing.sort in _FURNITURE else thing.sort
    wider = [word for word, general in general_words().items() if general == sort]
    if thing and thing.sort == "window":
        wider.append("window")
    for seen in (mention(scene, words) for words in (phrase, *wider)):
        if seen and seen.standing == "denied":
            return seen.sentence
    return ""


def chance_there(scene: Scene, id: str, thing: Thing | None) -> int:
    room = scene.situation.room
    if id in map(props.prop_id, story_props(scene.story, room)):
        return 100
    if thing is None or thing.decisive:
        return 0
    likely = plausibility(thing, room)
    if (thing.sort in _FABRIC or id == "door") and likely == "usual":
        return 100
    if thing.sort not in _FABRIC and not thing.way and room_sentence(scene, "bare"):
        return 0
    return _CHANCE_THERE[likely]


def _noun(phrase: str, thing: Thing | None) -> str:
    """The player's own word for it, without adjectives: asking for a golden chair gets a chair."""
    words, said = phrase.split(), singulars(phrase)
    names = sorted(thing.names if thing else (), key=len, reverse=True)
    for name in names:
        run = singulars(name)
        if (start := position(run, said)) is not None:
            return " ".join(words[start : start + len(run)])
    return phrase


def _is_the_authors(scene: Scene, phrase: str) -> bool:
    """Whether the story keeps such a thing for elsewhere or for later, so that a second one would mislead."""
    here = scene.situation
    if props.prop_id(phrase) in _story_things(scene.story):
        return True
    if any(is_about(scene, word, phrase) for answer in here.room.answers for word in answer.about):
        return True
    waiting = [scene.story.entities[id].name for id in here.room.here]
    waiting += [scene.story.obstacles[id].name for id in here.room.obstacles]
    runs = meanings(scene.story, phrase)
    return any(is_called(run, name) for run in runs for name in waiting)


@lru_cache(maxsize=4)
def _story_things(story: Story) -> frozenset[str]:
    useful = (one for one in story.entities.values() if one.kind == "thing" and (one.portable or one.removes))
    return frozenset(props.prop_id(noun_phrase(entity.name)) for entity in useful)


def _catch(scene: Scene, thing: Thing) -> Catch | None:
    here = scene.situation
    if thing.id == "door" and here.room.exits:
        return None
    if thing.way:
        return "high" if thing.id == "windowsill" else "stuck" if thing.movable or thing.size == "large" else "shut"
    if not (here.obstacles and thing.movable and thing.helps & _SHORT_CUTS):
        return None
    if scene.choose(range(100), "catch", here.room.id, thing.id) >= _CHANCE_OF_CATCH:
        return None
    catches: list[Catch] = ["high"] if thing.portable else ["stuck", "noisy"]
    if thing.sort in ("seat", "food", "container") and not room_sentence(scene, "alone"):
        catches = ["puppy"] if thing.sort == "seat" else [*catches, "puppy"]
    if devil_here(scene):
        catches.append("devil")
    return scene.choose(catches, "which catch", here.room.id, thing.id)
