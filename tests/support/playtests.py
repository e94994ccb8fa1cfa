"""Stories for the playtester's tests, and the plain engine to hold it against."""

import json
from collections import Counter
from dataclasses import replace
from itertools import product

from benchmarks.playtest import BARKER, QuickDice
from storyrunner.playtest.runs import play_out
from storyrunner.puppy.analysis.playtest.fast.player import Player
from storyrunner.puppy.analysis.playtest.settings import Setup
from storyrunner.puppy.analysis.playtest.study import study
from storyrunner.puppy.rules.events import ConditionGiven
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.tables import RuleOptions
from tests.support.random_stories import random_story

ALL_RULES = [
    RuleOptions(*options) for options in product(("succeeds", "fails"), ("toward_zero", "down"), ("by_skill", "random"))
]
QUIET = {"near": {"obstacle": "none"}, "bad": {"obstacle": "none"}}


def varied_story(folder, seed, rooms=4):
    """Consecutive seeds go through every mix of the `rules:` options."""
    return replace(random_story(folder, seed, rooms), rules=ALL_RULES[seed % len(ALL_RULES)])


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


def played(story, bot="random", runs=2000, builds=(BARKER,), **more):
    return study(Player(Setup(story, bot, builds, runs, **more)), jobs=1)


def plain_runs(setup):
    """Random play by the engine alone: the result, length and conditions given of each run."""
    engine, start = setup.start()
    dice, given, apply = QuickDice(setup.seed), Counter(), engine.apply

    def noting(*arguments):
        state, events = apply(*arguments)
        given.update(event.condition for event in events if isinstance(event, ConditionGiven))
        return state, events

    engine.apply = noting
    for _ in range(setup.runs):
        given.clear()
        _, result, turns = play_out(engine, start, lambda _, legal: dice.choice(legal), dice, setup.max_turns)
        yield result, turns, Counter(given)
