"""A game that the runner has never heard of joins through its entry point alone."""

import json

import pytest

from storyrunner.cli import games
from storyrunner.core.dice import D6
from storyrunner.core.game import Identity, Passage, Turn
from storyrunner.core.history import Start
from tests.support.author import replies, write
from tests.support.conformance import assert_conforms
from tests.support.table import run


class Race:
    """Roll until the total reaches the goal."""

    identity, dice = Identity("race", "The Race"), (D6,)

    def __init__(self, goal):
        self.goal = goal

    def start(self, seed, dice):
        return Turn(0, "scene", self.describe(0))

    def respond(self, total, line, dice):
        if line != "roll":
            return Turn(total, "unknown", (Passage("Type roll."),))
        total += sum(dice.roll(D6, 1, "the race"))
        return Turn(total, "result", self.describe(total), step="move")

    def describe(self, total):
        return (Passage(f"{total} of {self.goal}."),)

    def summary(self, total):
        return {"status": "won" if total >= self.goal else "playing", "total": total, "goal": self.goal}

    def choices(self, total):
        return ["roll"]

    completions = status_bar = choices

    def in_setup(self, total):
        return False

    def claims(self, total, line):
        return False

    def dump(self, total):
        return {"total": total}

    def load(self, saved, earlier):
        return saved["total"], []

    def rewind(self, total, earlier):
        return earlier


class RacePackage:
    def add_play_flags(self, parser):
        parser.add_argument("--goal", type=int, default=20)
        parser.add_argument("--sprint", action="store_true")

    def options(self, arguments):
        return {"goal": 3 if arguments.sprint else arguments.goal}

    def open(self, source, options):
        return Race(options.get("goal", 20))

    def check(self, source):
        return []

    def add_playtest_flags(self, parser):
        parser.add_argument("--laps", type=int)

    def playtest(self, source, arguments):
        print(json.dumps({"laps": arguments.laps}))
        return 0


PACKAGE = RacePackage()


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    write(tmp_path / "race-1.dist-info" / "METADATA", "Name: race\nVersion: 1\n")
    write(tmp_path / "race-1.dist-info" / "entry_points.txt", f"[storyrunner.games]\nrace = {__name__}:PACKAGE\n")
    monkeypatch.syspath_prepend(tmp_path)
    games._other_games.cache_clear()
    yield
    games._other_games.cache_clear()


def test_it_plays_saves_and_is_tested_with_its_own_flags(tmp_path):
    files = ("--save", tmp_path / "game", "--record", tmp_path / "walk.txt")
    assert replies("race", "--goal", 9, "--rolls", "4,5", *files, typed="roll\n")[-1]["state"]["total"] == 4
    assert replies("race", *files, typed="roll\n")[-1]["state"]["status"] == "won"
    assert "--goal is ignored" in run("play", "race", "--goal", 5, *files[:2]).err
    assert run("test", "race", tmp_path / "walk.txt").status == run("check", "race").status == 0
    assert json.loads(run("playtest", "--laps", 3, "race").out) == {"laps": 3}
    assert assert_conforms(Race(20), Start("race", None, {}, 1), tmp_path) == "won"


def test_each_game_has_only_its_own_flags(tmp_path):
    shown = run("play", "--plain", "race", "--help").out
    assert "--goal" in shown and "--puppy" not in shown
    assert run("play", "race", "--puppy", "mutt").status == run("play", "back-door", "--goal", 3).status == 2
    assert replies(write(tmp_path / "track.yaml", "game: race\n"), "--sprint")[0]["state"]["goal"] == 3
    assert run("map", "race").status == 2


def test_a_flag_s_value_is_not_taken_for_the_game():
    assert json.loads(run("play", "--sprint", "race", "--json").out)["state"]["goal"] == 3
    assert json.loads(run("play", "--name", "race", "--puppy", "mutt", "--json").out)["state"]["name"] == "race"
