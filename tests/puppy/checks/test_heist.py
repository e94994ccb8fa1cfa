"""A heist with every device: it is proved sound, and each fault that is planted in it is explained."""

import pytest

from storyrunner.puppy.package import PACKAGE
from tests.support.problem_pages import ROOT
from tests.support.story_files import NIGHT_ROUND

HEIST = (ROOT / "benchmarks/heist.yaml").read_text(encoding="utf-8")
BOLT = "bolt: {say: [bolt], check: {speed: 7}"
NO_LISTENING = ("      listen: {say: [listen to the tumblers], check: {eyes: 9}}\n", "")


def way_home(need):
    return "needs: papers}", f"needs: [papers, {need}]}}"


@pytest.fixture(autouse=True)
def any_way_in(monkeypatch):
    monkeypatch.setattr("storyrunner.puppy.analysis.check.dead_ends.SECONDS_TO_SHORTEN", 0)


def test_it_is_sound(edited):
    assert edited(story=HEIST).problems == ()


def test_the_night_round_is_sound():
    assert [problem.code for problem in PACKAGE.check(NIGHT_ROUND)] == ["no-cure"]


def test_a_key_lost_to_a_random_encounter(edited):
    checked = edited(("1: {obstacle: cat}", "1: {obstacle: cat}\n        2: {lose: key}"), story=HEIST)
    checked.only("dead-end", "2: {lose: key}", "a roll of 2 in the event `mice`", "needs `key`", "(the die shows 2).")


def test_a_key_lost_in_getting_away_from_the_patrol(edited):
    checked = edited((BOLT, f"{BOLT}, success: {{lose: key}}"), story=HEIST)
    checked.only("dead-end", BOLT, "`office_door.unlock` needs `key`", "`try torch.bolt`, `yes` (succeeds).")


def test_a_friend_who_takes_the_secret_away(edited):
    offence = ("{add: {trust: -3}}", "{unset: combination, move: {mop: none}}")
    edited(NO_LISTENING, offence, story=HEIST).only("dead-end", offence[1], "`safe.dial` needs `combination`")


def test_noise_that_never_falls(edited):
    checked = edited(
        ("needs: office_door}", "needs: [office_door, noise < 4]}"),
        ("success: {add: {noise: -1}}", "success: Nothing changes."),
        (", add: {noise: -2}}", "}"),
        ("    success: {add: {noise: -2}}\n", ""),
        story=HEIST,
    )
    checked.only("dead-end", "add: {noise: 1}", "the event `racket`", "needs `noise < 4`", "put `noise` back")


def test_a_door_that_shuts_long_before_dawn(edited):
    checked = edited(way_home("clock < 40"), story=HEIST)
    checked.only("dead-end", "add: {clock: 1}", "needs `clock < 40`", "way in: `wait` 40 times.")


def test_running_out_of_time_is_no_dead_end(edited):
    assert edited(way_home("clock < 60"), story=HEIST).faults == []


def test_a_night_too_short_for_any_win(edited):
    checked = edited(("clock >= 60", "clock >= 6"), story=HEIST)
    checked.only("cannot-be-won", "goto: morning", "in time", "the event `dawn`")
