"""What an earlier release wrote must open, whole. The samples in `data/format-N` are never edited."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.author import replies
from tests.support.table import run


@pytest.fixture(params=sorted((Path(__file__).parent / "data").glob("format-*")), ids=lambda path: path.name)
def samples(request, tmp_path):
    return Path(shutil.copytree(request.param, tmp_path / "samples"))


def play(samples, *flags, typed=""):
    ran = run("play", samples / "story.yaml", "--json", *flags, typed=typed)
    assert (ran.status, ran.err) == (0, "")
    return [json.loads(line) for line in ran.out.splitlines()]


def test_the_save_opens_with_its_puppy_plan_and_past(samples):
    opening, *undone = play(samples, "--save", samples / "save.jsonl", typed="undo\n" * 7)
    state = opening["state"]
    assert (state["name"], state["marks"], state["conditions"]) == ("Bo", 1, ["docking"])
    assert (state["carrying"], state["proposal"]["action"]) == (["key", "moss"], "door.improvised")
    assert [reply["state"]["carrying"] for reply in undone[1:3]] == [["bone", "key", "moss"], ["bone", "moss"]]
    assert undone[3]["state"]["complication"] == "gm_slippery_floor"


def test_the_transcript_replays_to_its_ending(samples):
    assert play(samples, "--replay", samples / "transcript.txt")[0]["state"]["ending"] == "free"


# Games of the bundled stories and pack, as version 0.1.0 left them. NAME.states.json has what that version showed on
# resuming NAME.jsonl, and then after each of four undos. `home` is its data folder.
RELEASED = Path(__file__).parent / "data" / "release-0.1.0"
STORIES = {"back-door": "back-door", "house": "house", "haunt": "stickhouse", "dungeon": "stickhouse"}


@pytest.fixture
def released(tmp_path, monkeypatch):
    folder = Path(shutil.copytree(RELEASED, tmp_path / "released"))
    monkeypatch.setenv("STORYRUNNER_HOME", str(folder / "home"))
    return folder


def holds(now, then):
    """Later versions may add fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return now == then


@pytest.mark.parametrize("name", STORIES)
def test_a_released_save_resumes_and_undoes_as_it_did(released, name):
    then = json.loads((released / f"{name}.states.json").read_bytes())
    now = replies(STORIES[name], "--save", released / f"{name}.jsonl", typed="undo\n" * 4)
    assert [holds(reply["state"], state) for reply, state in zip(now, then, strict=True)] == [True] * 5


def test_a_released_save_keeps_its_waiting_idea_and_conjured_props(released):
    _, done, carried = replies("back-door", "--save", released / "back-door.jsonl", typed="yes\ninventory\n")
    assert (done["events"][0]["skill"], done["events"][0]["difficulty"]) == ("strength", 10)
    assert "towel" in carried["text"]


def test_saves_that_the_release_filed_by_title_are_found(released):
    assert replies("back-door", "--continue")[0]["state"]["modifiers"]["eyes"] == 3
    assert replies("back-door", "--puppy", "mutt", typed="restore den\n")[1]["state"]["name"] == "Zoë"
    assert replies("stickhouse", typed="restore den\n")[1]["state"]["round"] == 6


@pytest.mark.parametrize("name", STORIES)
def test_a_released_transcript_opens_and_tells_where_it_differs(released, name):
    path = released / f"{name}.txt"
    rows = path.read_text(encoding="utf-8").split("\n")
    at = next(index for index, row in enumerate(rows) if row.startswith(">"))
    rows.insert(at + 1, "  Words that were never said.")
    path.write_text("\n".join(rows), encoding="utf-8")
    ran = run("test", STORIES[name], path, "--full")
    assert (ran.status, ran.err) == (1, "")
    assert f"{name}.txt:{at + 1}: {rows[at]}" in ran.out and "- Words that were never said." in ran.out


def test_a_released_transcript_replays_its_exact_forms_while_its_story_is_unchanged(released):
    state = replies(released / "back-door.yaml", "--replay", released / "back-door.txt")[0]["state"]
    assert (state["room"], state["carrying"], state["marks"]) == ("kitchen", ["spoon"], 0)
