import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from storyrunner.content.bundled import bundled, bundled_stories
from storyrunner.core import patch
from storyrunner.core.session import MemoryStore, PlaySession
from tests.support.playtests import write_story
from tests.support.table import CELLAR, MIX, Player, run

TO_THE_KITCHEN = "take spoon\ntry gate.latch\nyes\ngo north\n"


@pytest.fixture
def story(tmp_path):
    return Path(shutil.copy(bundled_stories()["back-door"], tmp_path / "story.yaml"))


@pytest.fixture
def save(tmp_path, story):
    path = tmp_path / "game.jsonl"
    play(story, path, TO_THE_KITCHEN, "--puppy", MIX, "--rolls", "6,6", "--seed", 3)
    return path


def play(story, save, typed="", *flags):
    ran = run("play", story, "--json", "--save", save, *flags, typed=typed)
    assert ran.status == 0, ran.err
    return [json.loads(line) for line in ran.out.splitlines()]


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_save_fits_its_schema(story, save):
    play(story, save, "try watch.beg\nyes\n1 1\nundo\n", "--dice", "ask")
    validator = Draft202012Validator(json.loads((bundled("schemas") / "save.schema.json").read_text()))
    for line in save.read_text().splitlines():
        validator.validate(json.loads(line))
    assert not validator.is_valid({"step": "sideways"})


def test_resuming_ignores_the_flags_that_start_a_game(story, save):
    state = play(story, save, "", "--puppy", "husky", "--at", "nowhere")[0]["state"]
    assert (state["room"], state["carrying"], state["modifiers"]["bark"]) == ("kitchen", ["spoon"], 3)


def test_reloading_gives_the_same_roll(story, save, tmp_path):
    copy = shutil.copy(save, tmp_path / "copy.jsonl")
    assert play(story, save, "try watch.beg\nyes\n") == play(story, copy, "try watch.beg\nyes\n", "--seed", 99)


def test_undo_goes_back_to_the_start_across_a_resume(story, save):
    replies = play(story, save, "undo\n" * 4)
    assert (replies[3]["state"]["room"], replies[3]["state"]["carrying"]) == ("scullery", [])
    assert "nothing to undo" in replies[4]["text"]


def test_a_save_cut_at_any_byte_of_its_last_turn_loses_only_that_turn(story, save):
    whole = save.read_bytes()
    last = whole.rindex(b"\n", 0, -1) + 1
    for cut in (last, last + 1, (last + len(whole)) // 2, len(whole) - 2):
        save.write_bytes(whole[:cut])
        assert play(story, save, "go north\n")[0]["state"]["room"] == "scullery"
        assert save.read_bytes() == whole


def test_a_save_opens_after_prose_numbers_and_rooms_are_edited(story, save):
    edit(story, "title: The Back Door", "title: Out the Back")
    edit(story, "check: {eyes: 9}", "check: {eyes: 5}")
    edit(story, "rooms:\n", "rooms:\n  attic: {name: The attic, text: Dust.}\n")
    opening, proposal = play(story, save, "try watch.beg\n")
    assert (opening["state"]["room"], proposal["state"]["proposal"]["check"]) == ("kitchen", {"eyes": 5})


def test_when_the_room_is_gone_play_goes_on_from_the_last_that_is_not(story, save):
    edit(story, "to: kitchen", "to: galley")
    edit(story, "  kitchen:\n", "  galley:\n")
    opening, moved = play(story, save, "go north\n")
    assert "the room you were in is gone" in opening["text"]
    assert (opening["state"]["room"], opening["state"]["carrying"]) == ("scullery", ["spoon"])
    assert moved["state"]["room"] == "galley"


def test_what_was_cleared_stays_so_when_its_room_is_renamed(story, save):
    play(story, save, "go south\n")
    edit(story, "scullery", "pantry")
    edit(story, "kitchen", "galley")
    opening, moved = play(story, save, "go north\n")
    assert (opening["state"]["room"], moved["state"]["room"]) == ("pantry", "galley")


@pytest.mark.parametrize("success", [{"goto": "yard"}, {"obstacle": "drop"}], ids=str)
def test_only_an_obstacle_that_was_the_way_on_stands_again(tmp_path, success):
    obstacles = {
        "rope": {"approaches": {"slip": {}}},
        "wall": {"approaches": {"climb": {"success": success}}},
        "drop": {"approaches": {"jump": {"success": {"goto": "yard"}}}},
    }
    story = write_story(tmp_path, {"shed": {"obstacles": ["rope", "wall"]}, "yard": {}}, obstacles)
    lines, save = "try rope.slip\nyes\ntry wall.climb\nyes\ntry drop.jump\nyes\n", tmp_path / "game.jsonl"
    assert play(story, save, lines, "--puppy", MIX)[-1]["state"]["room"] == "yard"
    edit(story, "shed", "hut")
    edit(story, "yard", "lawn")
    assert play(story, save, "")[0]["choices"] == ["try wall.climb"]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('"version":1', '"version":2', "newer storyrunner"),
        ('{"step":"move"', '{"stop":"move"', "damaged at line"),
        ('["marks"],0', '["marks"],7', "damaged"),
        ('{"storyrunner"', 'Dear diary {"storyrunner"', "not a storyrunner save"),
    ],
)
def test_a_save_that_cannot_be_read_is_left_alone(story, save, old, new, named):
    edit(save, old, new)
    before = save.read_bytes()
    ran = run("play", story, "--save", save, typed="look\n")
    assert (ran.status, named in ran.err, save.read_bytes()) == (2, True, before)


def test_a_save_from_another_story_is_left_alone(save):
    before = save.read_bytes()
    ran = run("play", CELLAR, "--save", save, typed="look\n")
    assert (ran.status, 'another story, "The Back Door"' in ran.err, save.read_bytes()) == (2, True, before)


def test_a_save_that_cannot_be_written_is_reported_once_and_play_goes_on(story):
    replies = play(story, story / "game.jsonl", "take spoon\n", "--puppy", MIX)
    assert ["could not be saved" in reply["text"] for reply in replies] == [True, False]
    assert replies[1]["state"]["carrying"] == ["spoon"]


def test_named_saves(story, save):
    replies = play(story, save, "save ../den\ngo south\nsaves\nrestore den\nrestore before-restore\nrestore attic\n")
    assert "restore den" in replies[3]["text"]
    assert [reply["state"]["room"] for reply in replies[4:6]] == ["kitchen", "scullery"]
    assert replies[6]["kind"] == "refused"


def test_piped_play_writes_nothing_by_itself(home):
    assert run("play", "back-door", "--puppy", MIX, typed=TO_THE_KITCHEN).status == 0
    assert not list(home.iterdir())


values = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab") | st.frozensets(st.sampled_from("abc")),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xyz"), inner),
)


@given(values, values)
def test_edits_turn_one_document_into_another_and_back(old, new):
    document = patch.plain({"state": old})
    way_back = [patch.apply(document, edit) for edit in list(patch.edits(document, {"state": new}))]
    assert patch.plain(document) == patch.plain({"state": new})
    for step in reversed(way_back):
        patch.apply(document, step)
    assert patch.plain(document) == patch.plain({"state": old})


def test_saves_and_transcripts_need_only_the_standard_library():
    modules = "storyrunner.core.session, storyrunner.core.transcript, storyrunner.terminal.lines"
    subprocess.run([sys.executable, "-S", "-c", f"import {modules}"], check=True, cwd=Path(__file__).parents[2])


def test_a_session_saves_and_restores_without_files(home):
    playthrough = Player().playthrough
    session = PlaySession(playthrough, lambda _: playthrough.game, MemoryStore())
    for line in ("take spoon", "save den", "drop spoon", "restore den"):
        session.play(line)
    assert session.summary()["carrying"] == ["spoon"] and not list(home.iterdir())
