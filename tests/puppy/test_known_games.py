import json
from functools import cache
from pathlib import Path

import pytest

from storyrunner.puppy.story.loading import load_story
from tests.support.table import Player, bundled_story

DATA = Path(__file__).parents[1] / "data"
GAMES = [
    pytest.param(name, json.loads(line), id=f"{name}-{number}")
    for name in ("back-door", "night-round")
    for number, line in enumerate((DATA / f"{name}-games.jsonl").read_text().splitlines(), 1)
]


@cache
def story(name):
    return bundled_story() if name == "back-door" else load_story(DATA / f"{name}.yaml")


@pytest.mark.parametrize(("name", "game"), GAMES)
def test_a_known_game_replays_to_the_same_states(name, game):
    player = Player(story(name), puppy=game["puppy"], rolls=game["rolls"])
    for turn in game["turns"]:
        state = player(turn["do"], *["yes"] * turn["do"].startswith("try "))["state"]
        assert {key: state[key] for key in turn["then"]} == turn["then"], turn["do"]
