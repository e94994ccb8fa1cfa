import json
from pathlib import Path

import pytest

from storyrunner.core.history import Start
from storyrunner.puppy.table.game import PuppyGame
from tests.support.conformance import assert_conforms
from tests.support.table import Player, bundled_story

GAMES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "data/back-door-games.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("game", GAMES, ids=range(1, len(GAMES) + 1))
def test_a_known_game_replays_to_the_same_states(game):
    player = Player(puppy=game["puppy"], rolls=game["rolls"])
    for turn in game["turns"]:
        state = player(turn["do"], *["yes"] * turn["do"].startswith("try "))["state"]
        assert {key: state[key] for key in turn["then"]} == turn["then"], turn["do"]


@pytest.mark.parametrize("seed", range(6))
def test_the_game_conforms(seed, tmp_path):
    options = {"puppy": "husky"} if seed % 2 else {}
    assert_conforms(PuppyGame(bundled_story(), options), Start("puppy", None, options, seed), tmp_path)
