"""Putting inquiries to the GM directly, with no line to understand."""

from functools import cache
from pathlib import Path

from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.gm.memory import Memory
from storyrunner.puppy.gm.replies import respond
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.engine import Engine
from storyrunner.puppy.start import starting_state
from storyrunner.puppy.story.loading import load_story
from tests.support.table import Player


@cache
def shed():
    return load_story(Path(__file__).parents[1] / "data" / "shed.yaml")


def scene_in(story, room=None, *, seed=1, holding=(), visited=(), **options):
    engine, room = Engine(story), room or story.start
    state = starting_state(engine, (3, 2, 1, 0, -1, -2), {"at": room, "with": list(holding), **options})
    return Scene(engine, state, "Pip", seed, Memory(), visited=frozenset({room, *visited}))


def told(scene, verb):
    response = respond(scene, Inquire(verb))
    return " ".join(passage.text for passage in response.passages)


@cache
def _story(path):
    return load_story(Path(__file__).parents[2] / path)


def in_launderette(room, *holding, rolls=(6,) * 20, **options):
    story = _story("benchmarks/conversations/launderette/story.yaml")
    return Player(story, at=room, holding=list(holding), rolls=rolls, **options)


def in_house(room, *holding):
    return Player(_story("benchmarks/released-house"), at=room, holding=list(holding))


def in_data(name, room=None, *holding, rolls=(6,) * 20, **options):
    return Player(_story(f"tests/data/{name}.yaml"), at=room, holding=list(holding), rolls=rolls, **options)


def said(player, *lines):
    """The last reply, less its menu."""
    return " ".join(player(*lines)["text"].partition("You could:")[0].split())
