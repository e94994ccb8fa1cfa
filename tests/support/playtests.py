"""Stories for the playtester's tests."""

import json
from dataclasses import replace
from itertools import product

from benchmarks.playtest import BARKER
from storyrunner.puppy.analysis.playtest.bots import Bots
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.study import Study
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.tables import RuleOptions
from tests.support.random_stories import DEVICES, random_story

ALL_RULES = [
    RuleOptions(*options) for options in product(("succeeds", "fails"), ("toward_zero", "down"), ("by_skill", "random"))
]
QUIET = {"near": {"obstacle": "none"}, "bad": {"obstacle": "none"}}


def varied_story(folder, seed, rooms=4):
    """Consecutive seeds go through every mix of the `rules:` options. Two in three may have devices."""
    return replace(
        random_story(folder, seed, rooms, devices=DEVICES if seed % 3 else ()), rules=ALL_RULES[seed % len(ALL_RULES)]
    )


def write_story(folder, rooms, obstacles=None, name="story", **sections):
    """Fills in the prose. The endings are `free` and `dark`; obstacles fail quietly unless they say otherwise."""

    def named(parts):
        return {id: {"name": id, "text": "It is there.", **part} for id, part in parts.items()}

    def obstacle(part):
        ways = {id: {"say": [id], **way} for id, way in part["approaches"].items()}
        return {"failure": QUIET, **part, "approaches": ways}

    story = {"format": 1, "game": "puppy", "title": "Made", "start": next(iter(rooms)), "rooms": named(rooms)}
    story["endings"] = {"free": {"result": "won", "text": "Grass."}, "dark": {"result": "died", "text": "Dark."}}
    story |= {"obstacles": named({id: obstacle(part) for id, part in obstacles.items()})} if obstacles else {}
    story |= {key: named(part) if key in ("things", "puppies") else part for key, part in sections.items()}
    path = folder / f"{name}.yaml"
    path.write_text(json.dumps(story, indent=1), encoding="utf-8")
    return path


def made_story(folder, *parts, **sections):
    return load_story(write_story(folder, *parts, **sections))


def played(story, bot="random", runs=2000, builds=(BARKER,), placing=None, detailed=True, **more):
    return studied(Bots(Stage(story, placing), builds), bot, runs, detailed, **more)


def studied(bots, bot, runs=2000, detailed=True, **more):
    player = bots.player(bot, **more)
    return Study(bots, bot, player, player.play_all(runs, 1, detailed))
