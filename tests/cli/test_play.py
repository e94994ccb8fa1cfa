import json

import pytest

from storyrunner.content.bundled import bundled_stories
from tests.support.table import MIX, run

WIN = "try gate.latch\nyes\ngo north\ntry watch.sneak\nyes\ngo out\n"
FIXED = ("--puppy", MIX, "--rolls", "6,6,6,6")


def test_json_gives_one_object_at_the_start_and_one_for_each_line():
    typed = b"look\r\n\n\xff\xfe\n" + b"x" * 1_000_000 + b"\na\rb\nsheet"
    replies = [json.loads(line) for line in run("play", "back-door", "--json", *FIXED, typed=typed).out.splitlines()]
    assert len(replies) == 7
    assert all(list(reply) == ["kind", "text", "events", "state", "choices"] for reply in replies)
    assert [replies[index]["kind"] for index in (0, 1, 4, 6)] == ["scene", "answer", "refused", "meta"]


def test_quit_ends_the_game():
    assert "Pip the mix\n" not in run("play", "back-door", *FIXED, typed="quit\nsheet\n").out


def test_flags_may_come_before_the_story():
    assert "You have won." in run("play", *FIXED, "back-door", typed=WIN).out


def test_starting_in_the_middle():
    flags = ("--at", "kitchen", "--with", "spoon,muzzle", "--with", "gate", "--facing", "angry", "--marks", 2)
    state = json.loads(run("play", "back-door", "--json", *flags).out)["state"]
    assert [state[key] for key in ("room", "carrying", "conditions", "complication", "marks")] == [
        *("kitchen", ["spoon"], ["muzzle"], "angry", 2)
    ]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("play", "back-dor"), "Did you mean back-door?"),
        (("play", "x" * 5000), "There is no file"),
        (("play", "back-door", "--at", "kichen"), "Did you mean `kitchen`?"),
        (("play", "back-door", "--with", "keeper"), "--with"),
        (("play", "back-door", "--facing", "spoon"), "--facing"),
        (("play", "back-door", "--marks", "3"), "--marks"),
        (("play", "back-door", "--rolls", "1,7"), "no die of this game shows 7"),
        (("play", "back-door", "--rolls", "one"), "such as 2,5,3"),
        (("play", "back-door", "--puppy", "cat"), "The breeds are"),
        (("play", "back-door", "--continue"), "no game of this story"),
        (("paly",), "Did you mean play?"),
    ],
)
def test_bad_usage_names_the_cure(arguments, named):
    ran = run(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert named in ran.err


def test_a_faulty_story_is_not_played(tmp_path):
    story = tmp_path / "story.yaml"
    story.write_text(bundled_stories()["back-door"].read_text().replace("start: scullery", "start: sculery"))
    ran = run("play", story)
    assert (ran.status, ran.out) == (1, "")
    assert f"{story}:" in ran.err


def test_control_characters_stay_text(tmp_path):
    story = tmp_path / "story.yaml"
    story.write_text(bundled_stories()["back-door"].read_text().replace("name: The scullery", r'name: "\e[2J<b>"'))
    out = run("play", story, *FIXED, "--name", "\x1b]0;Bo\x07", typed="\x1b[31m\n").out
    assert "[2J<b>" in out and "\x1b" not in out and "\x07" not in out


def test_a_transcript_replays_and_play_goes_on(tmp_path):
    transcript = tmp_path / "game.txt"
    run("play", "back-door", *FIXED, "--record", transcript, typed="try gate.latch\nyes\ngo north\n")
    ran = run("play", "back-door", "--replay", transcript, typed="try watch.sneak\nyes\ngo out\n")
    assert "The latch lifts" in ran.out and "You have won." in ran.out


def test_recording_never_overwrites_another_file(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    assert (run("play", "back-door", "--record", notes).status, notes.read_text()) == (2, "mine")


def test_list_gives_each_story_a_line_with_its_name_first():
    assert sorted(line.split()[0] for line in run("list").out.splitlines()) == sorted(bundled_stories())


def test_with_no_command_a_story_is_picked_from_a_menu():
    out = run(*FIXED, typed="99\nback-door\n" + WIN).out
    assert "Type a number from 1" in out and "You have won." in out


def test_a_game_with_real_dice_is_recorded_whole_and_replays(tmp_path):
    transcript, flags = tmp_path / "game.txt", ("--puppy", MIX, "--at", "kitchen", "--dice", "ask")
    run("play", "back-door", *flags, "--record", transcript, typed="try watch.dash\nyes\n6 6\n1 1\n")
    assert "Speed roll: 6 + 6" in transcript.read_text()
    assert run("test", "back-door", transcript).status == 0
