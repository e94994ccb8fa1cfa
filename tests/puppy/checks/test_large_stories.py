"""Stories whose states are far too many to list, and what `check` says when they are too many even for it."""

import json
import subprocess
import sys

import pytest

from benchmarks.gauntlet import gauntlet
from benchmarks.shapes import SHAPES, grid, tangle, trap
from storyrunner.cli.main import main
from storyrunner.puppy.analysis.check import checking, dead_ends, problems_in_play, sets
from storyrunner.puppy.story.loading import load_story
from tests.support.story_files import saved

PIT = ("rooms:\n", "rooms:\n  pit: {name: A pit, text: Deep.}\n")


def written(story):
    return json.dumps(story, indent=1, ensure_ascii=False)


def test_a_gauntlet_is_proved_whole(edited):
    assert edited(story=gauntlet(100)).faults == []


def test_a_grid_of_a_hundred_rooms_is_proved_whole(edited):
    assert edited(story=written(grid(10))).faults == []


def test_a_grid_with_keys_in_far_corners_is_proved_whole(edited):
    story = grid(8) | {"things": {id: {"name": id, "text": "Small.", "portable": True} for id in ("red", "blue")}}
    story["rooms"]["room_7"]["here"], story["rooms"]["room_56"]["here"] = ["red"], ["blue"]
    story["rooms"]["room_63"]["exits"]["out"] = {"to": "free", "needs": ["red", "blue"]}
    assert edited(story=written(story)).faults == []


@pytest.mark.parametrize("side", [6, 10])
def test_the_one_dead_end_in_a_grid_is_found(edited, monkeypatch, side):
    monkeypatch.setattr(dead_ends, "SECONDS_TO_SHORTEN", 0)
    edited(story=written(trap(side))).only("dead-end", "success", "needs `key`", "One way in: `take key`", ".swim`")


@pytest.mark.parametrize("shape", SHAPES)
def test_forty_independent_flags_are_proved_whole(edited, shape):
    assert edited(story=written(SHAPES[shape](40, True))).faults == []


def test_one_flag_among_forty_that_can_be_missed_is_found(edited):
    story = SHAPES["side rooms"](40, True)
    story["obstacles"]["box_17"]["approaches"]["smash"] = {"say": "smash it"}
    way_in = "The shortest way in: `go door 17`; `try box_17.smash`, `yes` (succeeds)."
    edited(story=written(story)).only("dead-end", "smash", "`flag_17`", way_in)


def test_a_long_way_in_is_cut_in_the_middle(edited):
    checked = edited(PIT, ("goto: room_90}", "goto: pit}"), story=gauntlet(100))
    checked.only("dead-end", "goto: pit", "try door_1.", "; 29 more turns; ", "try door_89.")


@pytest.mark.parametrize(("seconds", "nodes"), [(0.3, sets.MOST_NODES), (60, 20_000)], ids=["time", "memory"])
def test_giving_up_is_a_warning_that_names_what_is_not_proved(tmp_path, monkeypatch, seconds, nodes):
    monkeypatch.setattr(sets, "MOST_NODES", nodes)
    story = tangle(60)
    story["rooms"]["hall"]["exits"]["out"] = {"to": "free", "needs": [f"flag_{n}" for n in range(0, 60, 3)]}
    last = problems_in_play(load_story(saved(tmp_path, written(story))), seconds)[-1]
    assert (last.severity, last.code) == ("warning", "too-many-states")
    assert "that it has no dead end" in last.message


def test_giving_up_fails_a_strict_check(monkeypatch, capsys):
    monkeypatch.setattr(checking, "SECONDS", -10)
    assert (main(["check", "back-door"]), main(["check", "--strict", "back-door"])) == (0, 1)
    assert "could not prove" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_it_works_with_little_address_space():
    command = f'ulimit -v 800000 && exec "{sys.executable}" -m storyrunner check --strict back-door'
    run = subprocess.run(["sh", "-c", command], capture_output=True, text=True, timeout=60, check=False)
    assert (run.returncode, run.stderr) == (0, "")
