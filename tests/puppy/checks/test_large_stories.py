import json

import pytest

from benchmarks.gauntlet import gauntlet
from benchmarks.shapes import SHAPES, tangle
from storyrunner.content.bundled import bundled
from storyrunner.puppy.analysis.check import check_story, problems_in_play, space, ways
from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.story.loading import load_story


def is_proved_sound(problems):
    return [str(each) for each in problems if each.severity != "advice" or each.code == "too-many-states"] == []


def test_the_house_is_proved_whole():
    assert is_proved_sound(check_story(bundled("scenes") / "house"))


def test_a_gauntlet_is_proved_whole(edited):
    assert is_proved_sound(edited(story=gauntlet(100)).problems)


@pytest.mark.parametrize("needed", [True, False])
@pytest.mark.parametrize("shape", SHAPES)
def test_forty_independent_flags_are_proved_whole(edited, shape, needed):
    assert is_proved_sound(edited(story=json.dumps(SHAPES[shape](40, needed), indent=1)).problems)


def test_one_flag_among_forty_that_can_be_missed_is_found(edited):
    story = SHAPES["side rooms"](40, True)
    story["obstacles"]["box_17"]["approaches"]["smash"] = {"say": "smash it"}
    way_in = "The shortest way in: `go door 17`; `try box_17.smash`, `yes` (succeeds)."
    edited(story=json.dumps(story, indent=1)).only("dead-end", "smash", "`flag_17`", way_in)


PIT = ("rooms:\n", "rooms:\n  pit: {name: A pit, text: Deep.}\n")


def test_a_long_way_in_is_cut_in_the_middle(edited):
    checked = edited(PIT, ("goto: room_90}", "goto: pit}"), story=gauntlet(100))
    checked.only("dead-end", "goto: pit", "try door_1.", "; 29 more turns; ", "try door_89.")


def test_a_way_that_is_not_known_to_be_the_shortest_says_so(edited, monkeypatch):
    monkeypatch.setattr(ways, "Budget", lambda seconds: Budget(0))
    checked = edited(PIT, ("goto: room_3}", "goto: pit}"), story=gauntlet(5))
    checked.only("dead-end", "goto: pit", "One way in: `try door_1.", "try door_2.")


@pytest.mark.parametrize(("seconds", "nodes"), [(0.5, space.MOST_NODES), (60, 100_000)], ids=["time", "memory"])
def test_a_story_too_tangled_to_walk_gets_advice_and_what_is_certain(tmp_path, monkeypatch, seconds, nodes):
    monkeypatch.setattr(space, "MOST_NODES", nodes)
    story = tangle(120)
    story["rooms"]["attic"] = {"name": "The attic", "text": "Dust."}
    path = tmp_path / "story.yaml"
    path.write_text(json.dumps(story, indent=1))
    problems = problems_in_play(load_story(path), seconds)
    assert [(each.severity, each.code) for each in problems] == [
        ("warning", "unreachable-room"),
        ("advice", "too-many-states"),
    ]
    assert "no dead end" in problems[1].message
