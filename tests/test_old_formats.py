"""What an earlier release wrote must open, whole. The samples in `data/format-N` are never edited."""

import json
import shutil
from pathlib import Path

import pytest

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
