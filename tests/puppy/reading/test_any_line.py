"""What holds for every line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from storyrunner.content.bundled import bundled
from storyrunner.puppy.gm.intents import Command, Remark
from storyrunner.puppy.gm.reading.explaining import explain
from storyrunner.puppy.gm.reading.ranking import understand
from storyrunner.puppy.gm.words import tokens
from tests.support.table import Player, cellar

_FILES = [file for folder in ("patterns", "verbs") for file in sorted((bundled("scenes") / "gm" / folder).iterdir())]
_SMALL = sorted({word for file in _FILES[:3] for word in tokens(file.read_text(encoding="utf-8"))})
_ALL = sorted({word for file in _FILES for word in tokens(file.read_text(encoding="utf-8"))})
_HERE = ["gate", "biscuit", "keeper", "spoon", "stick", "door", "it", "him", "the", "i", "to", ",", "?", "."]
_WORDS = st.one_of(*map(st.sampled_from, (_SMALL, _ALL, _HERE)))
LINES = st.one_of(st.text(max_size=60), st.lists(_WORDS, max_size=9).map(" ".join))
PLACES = st.sampled_from(
    [{}, {"holding": ["spoon", "muzzle"]}, {"at": "kitchen", "facing": "angry"}, {"story": cellar(), "marks": 2}]
)


def scene_of(player):
    return player.playthrough.state.scene(player.playthrough.game.engine)


@settings(max_examples=60)
@given(PLACES, st.lists(LINES, min_size=1, max_size=3))
def test_no_line_crashes_the_gm_or_costs_anything_without_a_yes(place, lines):
    player = Player(**place)
    before = player.state
    for line in lines:
        if player.state["proposal"] and understand(scene_of(player), line)[0] == Command("yes"):
            return
        assert explain(scene_of(player), line)
        after = player(line)["state"]
        assert (after["marks"], after["conditions"]) == (before["marks"], before["conditions"])


@pytest.mark.parametrize("line", ["a" * 2**20, "bite him " * 2**17], ids=["one word", "many words"])
def test_a_line_of_a_megabyte_is_refused_unread(line):
    intent, _ = understand(scene_of(Player()), line)
    assert isinstance(intent, Remark)
    assert intent.kind == "refused"
