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
