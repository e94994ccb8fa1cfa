"""A quick share of `benchmarks.stickhouse_soak`, and the core's conformance test."""

import pytest

from benchmarks.stickhouse_soak import audited_game
from stickhouse.package import PACKAGE
from storyrunner.core.history import Start
from tests.support.conformance import assert_conforms


@pytest.mark.parametrize("seed", range(12))
def test_bots_finish_and_every_position_is_sound(seed):
    assert audited_game(seed, at_random=False, most_moves=5000) in ("won", "lost")


@pytest.mark.parametrize("seed", range(8))
def test_random_moves_keep_every_position_sound(seed):
    assert audited_game(seed, at_random=True, most_moves=400) in ("playing", "won", "lost")


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"mode": "dungeon", "players": "haley,durkon:bot"},
        {"haunt": "plot_coupons", "players": "roy,elan,belkar:bot,haley:bot,durkon:bot"},
    ],
    ids=["lobby", "dungeon", "shared_keyboard"],
)
def test_conformance(options, tmp_path):
    assert_conforms(PACKAGE.open(None, options), Start("stickhouse", None, options, seed=2), tmp_path, turns=60)
