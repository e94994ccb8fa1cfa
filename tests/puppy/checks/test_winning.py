"""Stories that look winnable until it is asked where a thing was left, or which puppy rolls."""

import pytest

from storyrunner.puppy.analysis.check import problems_in_play
from tests.support.playtests import made_story

KEY = {"key": {"portable": True}}
OUT = {"out": {"to": "free", "needs": "key"}, "down": "dark"}


def told(story, severity="error"):
    return [problem for problem in problems_in_play(story) if problem.severity == severity]


def narrow_door(folder):
    """The key opens the way out of `b`, and does not fit through the door to it."""
    rooms = {
        "a": {"here": ["key"], "exits": {"east": {"to": "b", "needs": "not key"}, "up": "c"}},
        "b": {"exits": {"west": "a", **OUT}},
        "c": {"exits": {"down": "a"}},
    }
    return made_story(folder, rooms, things=KEY)


def test_a_dropped_thing_stays_where_it_was_left(tmp_path):
    (problem,) = told(narrow_door(tmp_path))
    assert problem.code == "cannot-be-won" and "needs `key`" in problem.message


def test_it_is_no_longer_where_it_was_found(tmp_path):
    rooms = {
        "a": {
            "here": ["key"],
            "exits": {"on": {"to": "b", "needs": "key"}, "out": {"to": "free", "needs": ["key", "rung"]}},
        },
        "b": {"exits": {"slide": {"to": "c", "needs": "not key"}}},
        "c": {"answers": [{"about": ["bell"], "text": "Ding.", "set": "rung"}], "exits": {"on": "d"}},
        "d": {"exits": {"home": "a"}},
    }
    assert [problem.code for problem in told(made_story(tmp_path, rooms, things=KEY))] == ["cannot-be-won"]
    rooms["d"]["exits"]["up"] = "b"
    rooms["b"]["exits"]["back"] = "a"
    assert told(made_story(tmp_path, rooms, things=KEY)) == []


@pytest.mark.parametrize(
    ("checks", "can_be_won"),
    [
        ({"strength": 15, "speed": 15}, False),
        ({"strength": 15, "speed": 14}, True),
        ({"strength": 14, "speed": 14, "tail": 14}, False),
        ({"strength": 14, "speed": 14, "tail": 13}, True),
    ],
    ids=str,
)
def test_one_build_must_pass_every_check(tmp_path, checks, can_be_won):
    obstacles = {f"by_{skill}": {"approaches": {"go": {"check": {skill: need}}}} for skill, need in checks.items()}
    room = {"obstacles": list(obstacles), "exits": {"out": {"to": "free", "needs": list(obstacles)}, "down": "dark"}}
    found = [
        (p.code, "`by_speed.go` (speed 1" in p.message) for p in told(made_story(tmp_path, {"a": room}, obstacles))
    ]
    assert found == [("cannot-be-won", True)] * (not can_be_won)
    room["exits"]["out"]["needs"] = {"any": list(obstacles)}
    assert told(made_story(tmp_path, {"a": room}, obstacles)) == []
