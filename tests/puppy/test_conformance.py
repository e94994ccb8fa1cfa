import pytest

from storyrunner.core.history import Start
from storyrunner.puppy.table.game import PuppyGame
from tests.support.conformance import assert_conforms
from tests.support.table import bundled_story


@pytest.mark.parametrize("seed", range(6))
def test_the_game_conforms(seed, tmp_path):
    options = {"puppy": "husky"} if seed % 2 else {}
    assert_conforms(PuppyGame(bundled_story(), options), Start("puppy", None, options, seed), tmp_path)
