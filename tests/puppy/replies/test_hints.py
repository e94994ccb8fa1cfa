"""Nudges in steps."""

import re

import pytest

from tests.support.answers import scene_in, shed, told
from tests.support.table import Player, bundled_story


def hints(scene, count):
    return [told(scene, "hint") for _ in range(count)]


def test_only_the_last_step_speaks_of_a_hidden_approach():
    gentle, skill, plain, last = hints(scene_in(shed(), "yard", visited=["shed"]), 4)
    assert "the fence" in gentle
    assert "strength" in skill
    assert "dig under the fence" in plain
    assert not re.search("vault|wheelbarrow|speed", gentle + skill + plain)
    assert "vault off the wheelbarrow" in last


def test_a_cure_within_reach_comes_first():
    player = Player(shed(), holding=["muzzle"])
    assert "`ask the twins to help with the muzzle`" in player("hint", "hint")["text"]
    assert player("ask the twins to help with the muzzle")["kind"] == "proposal"


def test_a_stuck_puppy_is_led_back_to_what_it_left_and_never_to_its_death():
    said = hints(scene_in(shed(), "lounge", holding=["fence"], visited=["shed", "yard"]), 8)
    assert "the crowbar" in said[1]
    assert "back, in" in said[2]
    assert not any("down" in hint for hint in said)


@pytest.mark.parametrize("name", ["shed", "back-door", "house"])
def test_a_lucky_puppy_who_only_follows_hints_wins(name):
    player = Player(shed() if name == "shed" else bundled_story(name), rolls=[6] * 600)
    for _ in range(900):
        said = player("hint")["text"]
        if route := re.search(r"by going (.*?)\. ", said):
            player(*(f"go {word}" for word in route[1].split(", ")))
        elif plain := re.search(r"`(?!hint|undo)(.*?)`", said) or re.search(r"“(.*)”", said):
            player(plain[1], "yes")
        if player.state["status"] != "playing":
            break
    assert player.state["status"] == "won"
