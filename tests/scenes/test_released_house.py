"""Games of the House as version 0.1.0 left them still open, and can still be won.

The archive was written by that version, and is never edited. It holds that version's transcripts, and these saves:
`bare-ROOM` was started in the room with nothing, `played-ROOM` got there by play, with obstacles cleared and friends
and things in tow, and `trouble-ROOM` stopped in a complication.
"""

import tarfile
from collections import Counter
from pathlib import Path

import pytest

from storyrunner.core.saves import parse_save
from storyrunner.puppy.rules.actions import Attempt, Go
from storyrunner.puppy.rules.engine import Engine
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.table.game import PuppyGame
from tests.support.table import bundled_story, run

ROOT = Path(__file__).parents[2]
with tarfile.open(ROOT / "tests" / "data" / "release-0.1.0" / "house-games.tar.xz") as archive:
    FILES = {member.name: archive.extractfile(member).read() for member in archive}
SAVES = [name for name in FILES if name.endswith(".jsonl")]


class Sixes:
    def roll(self, die, count, purpose, *, secret=False):
        return (die.high,) * count


@pytest.fixture(scope="module")
def engine():
    return Engine(bundled_story("house"))


def can_be_won(engine, state):
    """Plays on with lucky dice, by whichever approach or exit has been taken least and does not lose."""
    taken = Counter()
    for _ in range(500):
        room = state.world.room
        ways = [action for action in engine.legal(state) if isinstance(action, Attempt | Go)]
        action = min(ways, key=lambda way: (taken[room, way], isinstance(way, Go)))
        taken[room, action] += 1
        after, _ = engine.apply(state, action, Sixes())
        if engine.status(after) == "won":
            return True
        if engine.status(after) == "playing":
            state = after
    return False


def resumed(name):
    save = parse_save(FILES[name], name)
    return save.resume(PuppyGame(bundled_story("house"), save.header.start.options), "house")


def test_there_are_saves_from_every_room():
    rooms = load_story(ROOT / "benchmarks" / "released-house").rooms
    assert {f"{kind}-{room}.jsonl" for room in rooms for kind in ("bare", "played")} <= set(SAVES)


@pytest.mark.parametrize("name", SAVES)
def test_a_released_save_opens_where_it_was_and_can_be_won(engine, name):
    game = resumed(name)
    assert game.summary()["room"] == name.removesuffix(".jsonl").split("-")[1]
    assert can_be_won(engine, game.state.state)


def test_a_released_save_keeps_its_company_and_starts_the_night_afresh():
    state = resumed("played-lane.jsonl").summary()
    assert {"spare", "dropit", "mother", "page"} <= set(state["carrying"])
    assert set(state["counters"].values()) == {0}


@pytest.mark.parametrize("name", [name for name in FILES if name.endswith(".txt")])
def test_a_released_transcript_opens_and_tells_where_it_differs(tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name])
    ran = run("test", "house", tmp_path / name)
    assert (ran.status, ran.err) == (1, "")
    assert f"{name}:" in ran.out
