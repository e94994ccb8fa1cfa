"""No command, flag or edit costs a game or a file."""

import io
import json
import os
import shutil
import sys
import tempfile
from functools import cache
from itertools import count
from unittest import mock

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from storyrunner.cli.games import locate
from storyrunner.cli.main import main
from tests.support.author import BACK_DOOR, edit, replies, write
from tests.support.table import run

# With two at the keyboard, stickhouse's undo stops at every secret shown.
GAMES = {
    "back-door": {"puppy": "husky"},
    "stickhouse": {"mode": "haunt", "players": "roy,haley"},
}
FLAGS = {story: [f"--{flag}={value}" for flag, value in options.items()] for story, options in GAMES.items()}
FIRST_MOVE = {"back-door": "take spoon", "stickhouse": "go foyer"}
NAMES = st.sampled_from(["", "den", "den-2", "before-restore", "before-restore-2", "before-restart", "x" * 50])
PROCESS_IDS = count(1)
either_game = pytest.mark.parametrize("story", GAMES)


def listed(text):
    return [row.split()[1] for row in text.splitlines() if row.strip().startswith("restore ")]


def at_the_keyboard(*arguments, typed=""):
    """Play with input that claims to be a terminal, which turns on automatic saves."""

    class Keyboard(io.BytesIO):
        def isatty(self):
            return True

    keyboard = io.TextIOWrapper(Keyboard(typed.encode()))
    with mock.patch.object(sys, "stdin", keyboard), mock.patch.object(os, "getpid", return_value=next(PROCESS_IDS)):
        assert main([*map(str, arguments), "--json"]) == 0


@either_game
def test_no_sequence_of_commands_makes_a_game_unreachable(story, home):
    from storyrunner.core.history import History, Start
    from storyrunner.core.playthrough import Playthrough
    from storyrunner.core.reply import jsonable
    from storyrunner.core.save_folder import SaveFolder
    from storyrunner.core.saves import parse_save
    from storyrunner.core.session import PlaySession

    located = locate(story)
    game = located.open(GAMES[story])

    def position(playthrough):
        return json.dumps(jsonable(playthrough.summary()), sort_keys=True)

    @cache
    def reached_by_undo(save):
        playthrough = parse_save(save, "").resume(game, located.source)
        found = {position(playthrough)}
        while playthrough.history.moves:
            playthrough.play("undo")
            found.add(position(playthrough))
        return found

    class Player(RuleBasedStateMachine):
        """Only `undo` may give a position up, since that is what the player asks of it."""

        @initialize(seed=st.integers(0, 3))
        def begin(self, seed):
            os.environ["STORYRUNNER_HOME"] = tempfile.mkdtemp(dir=home)
            playthrough = Playthrough(game, History(Start(located.game, located.source, GAMES[story], seed)))
            self.session = PlaySession(playthrough, lambda _: game, SaveFolder(game.identity, located.source))
            self.owed = set()
            self.move(0)

        @rule(pick=st.integers(0, 5))
        def move(self, pick):
            moves = [line for line in self.session.choices() if not self.session.playthrough.over]
            if moves and self.session.play(moves[pick % len(moves)]).kind == "proposal":
                self.session.play("yes")

        @rule()
        def undo(self):
            self.session.play("undo")

        @rule(verb=st.sampled_from(["save", "restore"]), name=NAMES)
        def save_or_restore(self, verb, name):
            self.leave(f"{verb} {name}")

        @rule()
        def restart(self):
            if len(self.session.playthrough.history.entries) > 1:
                self.leave("restart")

        def leave(self, line):
            before = position(self.session.playthrough)
            if self.session.play(line).kind != "refused":
                self.owed.add(before)
            names = listed("\n".join(passage.text for passage in self.session.play("saves").passages))
            assert not self.owed.difference(*(reached_by_undo(self.session.store.read(name)) for name in names))

    run_state_machine_as_test(Player, settings=settings(max_examples=25, stateful_step_count=20))


@either_game
@pytest.mark.parametrize("commands", ["restore den\nrestore den", "save den\nundo\nsave den", "restart"])
def test_the_game_in_hand_can_be_had_back(story, commands, tmp_path):
    flags = (*FLAGS[story], "--seed", 1, "--save", tmp_path / "game")
    played = replies(story, *flags, typed=f"save den\n{FIRST_MOVE[story]}\n{commands}\nsaves\n")
    typed = "".join(f"restore {name}\n" for name in listed(played[-1]["text"]))
    assert played[2]["state"] != played[0]["state"]
    assert played[2]["state"] in [reply["state"] for reply in replies(story, *FLAGS[story], typed=typed)[1:]]


def test_saving_a_game_as_it_goes_on_leaves_one_save():
    assert listed(replies("back-door", "--puppy", "mutt", typed="save\ntake spoon\nsave\nsaves\n")[-1]["text"]) == [
        "quicksave"
    ]


def test_piped_play_keeps_a_restarted_game_without_writing(home):
    played = replies("back-door", "--puppy", "mutt", typed="take spoon\nrestart\nsaves\n")
    assert listed(played[-1]["text"]) == ["before-restart"] and not list(home.iterdir())


def restored(story, name="den"):
    reply = replies(story, "--puppy", "mutt", typed=f"restore {name}\n")[1]
    return None if reply["kind"] == "refused" else reply["state"]["name"]


def save_as(story, puppy):
    assert replies(story, "--puppy", "mutt", "--name", puppy, typed="save den\n")[1]["kind"] == "meta"


def test_two_stories_with_one_title_keep_their_own_saves(tmp_path):
    one, other = write(tmp_path / "a" / "story.yaml"), write(tmp_path / "b" / "story.yaml")
    save_as(one, "Ann")
    assert restored(other) is restored("back-door") is None
    save_as(other, "Bob")
    assert (restored(one), restored(other), restored(one.parent)) == ("Ann", "Bob", "Ann")


def test_saves_follow_a_story_that_is_retitled_and_then_moved(tmp_path):
    story = write(tmp_path / "door.yaml")
    save_as(story, "Ann")
    edit(story, "title: The Back Door", "title: Out")
    assert restored(story) == "Ann"
    save_as(story, "Bob")
    assert restored(story.rename(tmp_path / "gate.yaml")) == "Bob"


def test_another_story_in_the_same_place_does_not_write_over_a_save(tmp_path):
    story = write(tmp_path / "story.yaml")
    save_as(story, "Ann")
    shutil.copy(locate("seaside").path, story)
    assert restored(story) is None
    save_as(story, "Bob")
    assert restored(write(story, BACK_DOOR)) == "Ann"


@pytest.mark.parametrize(("story", "answer"), [("back-door", "Bo"), ("stickhouse", "1")])
def test_a_game_left_at_its_first_questions_does_not_take_over_continue(story, answer, capsys):
    at_the_keyboard("play", story, *FLAGS[story], typed=f"{FIRST_MOVE[story]}\n")
    left = json.loads(capsys.readouterr().out.splitlines()[-1])["state"]
    for typed in ("quit\n", f"help\n{answer}\nquit\n"):
        at_the_keyboard("play", story, typed=typed)
    assert replies(story, "--continue")[0]["state"] == left


def test_an_earlier_game_can_be_restored_after_a_new_one_is_begun():
    for name in ("Ann", "Bob"):
        at_the_keyboard("play", "back-door", "--puppy", "mutt", "--name", name, typed="take spoon\n")
    names = listed(replies("back-door", "--puppy", "mutt", typed="saves\n")[1]["text"])
    assert [restored("back-door", name) for name in names] == ["Bob", "Ann"]


@either_game
def test_starting_flags_that_a_save_overrides_are_named(story, tmp_path):
    save = ("--save", tmp_path / "game")
    assert run("play", story, *FLAGS[story], *save).err == run("play", story, *save, "--plain").err == ""
    told = run("play", story, *FLAGS[story], "--seed", 0, *save).err
    assert all(f"--{flag}" in told for flag in (*GAMES[story], "seed")) and "ignored" in told


@either_game
def test_recording_keeps_each_older_transcript(story, tmp_path):
    path, recorded = tmp_path / "walk.txt", []
    for seed in (1, 2, 3):
        opening = replies(story, *FLAGS[story], "--seed", seed, "--record", path, typed="look\n")[0]
        recorded.append(path.read_bytes())
    assert [file.read_bytes() for file in sorted(tmp_path.iterdir())] == recorded
    assert "walk.old-2.txt" in opening["text"]
    assert "1 transcript: 1 the same" in run("test", story, tmp_path).out


def test_restoring_keeps_what_was_recorded_of_the_game_left(tmp_path):
    replies("back-door", "--puppy", "mutt", "--record", tmp_path / "walk.txt", typed="save\ntake spoon\nrestore\n")
    assert any("> take spoon" in file.read_text(encoding="utf-8") for file in tmp_path.iterdir())


@pytest.mark.parametrize(
    "command",
    [
        "map back-door -o notes.txt",
        "print back-door -o README.md",
        "playtest back-door --obstacle gate --html index.html",
        "playtest stickhouse --runs 1 --max-turns 5 --html index.html",
    ],
)
def test_a_flag_that_writes_a_file_keeps_what_it_held(command, tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    path = write(tmp_path / command.split()[-1], "mine")
    assert run(*command.split()).status == run(*command.split()).status == 0
    (copy,) = set(tmp_path.iterdir()) - {path}
    assert copy.read_text() == "mine" != path.read_text(encoding="utf-8") and copy.name in caplog.text
