import json
from pathlib import Path

import pytest

from tests.support.table import Player

GAMES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "data/back-door-games.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("game", GAMES, ids=range(1, len(GAMES) + 1))
def test_a_known_game_replays_to_the_same_states(game):
    player = Player(puppy=game["puppy"], rolls=game["rolls"])
    for turn in game["turns"]:
        state = player(turn["do"], *["yes"] * turn["do"].startswith("try "))["state"]
        assert {key: state[key] for key in turn["then"]} == turn["then"], turn["do"]
