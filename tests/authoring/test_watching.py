import json
from unittest import mock

import pytest

from storyrunner.terminal import lines
from tests.support.author import BACK_DOOR, edit, write
from tests.support.table import run


@pytest.fixture
def story(tmp_path):
    return write(tmp_path / "door.yaml")


def watch(story, *steps, flags=()):
    """A step is a line, or something that the author does between two lines. Gives the replies after the opening."""

    def typed():
        for step in steps:
            if callable(step):
                step()
            else:
                yield step
        yield None

    with mock.patch.object(lines, "read_line", typed().__next__):
        status, out, _ = run("play", story, "--watch", "--json", "--puppy", "collie", "--rolls", "6,6", *flags)
    assert status == 0
    return [json.loads(reply) for reply in out.splitlines()[1:]]


def test_an_edit_is_played_from_the_same_place(story, tmp_path):
    steps = (
        "take spoon",
        "try gate.latch",
        "yes",
        "go north",
        lambda: edit(story, "One eye", "Neither eye"),
        "",
        "look",
    )
    *_, reloaded, later = watch(story, *steps, flags=("--record", tmp_path / "a.txt"))
    assert "reloaded" in reloaded["text"] and "Neither eye" in reloaded["text"] and "reloaded" not in later["text"]
    assert (later["state"]["room"], later["state"]["carrying"]) == ("kitchen", ["spoon"])
    assert "1 the same" in run("test", story).out


@pytest.mark.parametrize("harm", [lambda story: edit(story, "to: kitchen", "to: kichen"), lambda story: story.unlink()])
def test_a_broken_edit_is_told_once_and_play_goes_on(story, harm):
    mended = BACK_DOOR.replace("Cold tiles", "Warm tiles")
    broken, again, whole = watch(story, lambda: harm(story), "look", "look", lambda: write(story, mended), "look")
    assert all(part in broken["text"] for part in ("door.yaml", "last good version", "Cold tiles"))
    assert "last good version" not in again["text"] and "Warm tiles" in whole["text"]


def test_a_new_file_in_the_folder_is_an_edit(tmp_path):
    folder = write(tmp_path / "door" / "story.yaml").parent
    (reply,) = watch(folder, lambda: write(folder / "more.yaml", "author: Ann\n"), "")
    assert "reloaded" in reply["text"]


def test_the_room_that_the_puppy_is_in_may_go(story):
    (reply,) = watch(story, lambda: edit(story, "scullery", "pantry"), "")
    assert reply["state"]["room"] == "pantry"


def test_why_explains_and_changes_nothing(story):
    quoted, bare, question = watch(story, "why “lift the latch”", "why lift the latch", "why is the gate shut?")
    assert quoted == bare and "latch" in quoted["text"] and quoted["text"] != question["text"]
    assert (quoted["kind"], quoted["state"]["proposal"]) == ("meta", None)


def test_lines_that_were_not_understood_are_kept(story, tmp_path):
    *_, why, listed = watch(story, "xqzzv blorf", "look", "xqzzv blorf", "why", "missed")
    assert "xqzzv" in why["text"] and "[scullery] xqzzv blorf" in listed["text"]
    assert (tmp_path / "door-missed.txt").read_text() == "[scullery] xqzzv blorf\n"


def test_they_are_not_written_through_a_link(story, tmp_path):
    (tmp_path / "door-missed.txt").symlink_to(story)
    (reply,) = watch(story, "xqzzv blorf")
    assert "could not be kept" in reply["text"] and story.read_text(encoding="utf-8") == BACK_DOOR


def test_a_plan_that_is_turned_down_is_kept_but_not_one_chosen_by_id(story):
    *_, missed = watch(story, "lift the latch", "no", "try gate.chew", "no", "missed")
    assert "lift the latch (read as gate.latch, and turned down)" in missed["text"] and "chew" not in missed["text"]


@pytest.mark.parametrize("line", ["yes", "go on", "", "missed"])
def test_a_proposal_whose_terms_are_edited_is_made_again(story, line):
    _, again, rolled = watch(story, "try gate.latch", lambda: edit(story, "sleight: 7", "sleight: 15"), line, "yes")
    assert (again["events"], again["state"]["proposal"]["check"]) == ([], {"sleight": 15})
    assert again["text"].count("against 15") == 1 and rolled["events"][0]["difficulty"] == 15


def test_an_edit_elsewhere_does_not_hold_up_a_yes(story):
    _, rolled = watch(story, "try gate.latch", lambda: edit(story, "One eye", "Neither eye"), "yes")
    assert "reloaded" in rolled["text"] and rolled["events"][0]["passed"]
