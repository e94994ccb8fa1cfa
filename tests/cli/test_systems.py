"""Locales, terminals, Windows' ways and Ctrl-C."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
from argparse import ArgumentParser

import pytest

from storyrunner.cli.main import main
from storyrunner.playtest import batches
from storyrunner.playtest.flags import add_common_flags
from tests.support.author import BACK_DOOR, replies, write
from tests.support.table import run

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX locales, signals or pseudo-terminals")
C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def process(*arguments, typed="", **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, input=typed.encode(), capture_output=True, env=os.environ | environment, timeout=100)


@posix_only
def test_the_c_locale_saves_what_any_other_restores(tmp_path):
    story = write(tmp_path / "café.yaml", BACK_DOOR.replace("The Back Door", "Čapek’s Door"))
    flags = ("--puppy", "mutt", "--name", "Zoë")
    ran = process("-m", "storyrunner", "play", story, *flags, typed="save naïve\nsaves\n", **C_LOCALE)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert "Čapek’s Door" in ran.stdout.decode() and "  restore naïve" in ran.stdout.decode()
    assert replies(story, "--puppy", "mutt", typed="restore naïve\n")[1]["state"]["name"] == "Zoë"


def test_a_cp1252_pipe_gets_utf_8(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe := io.BytesIO(), "cp1252"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["play", "back-door", "--puppy", "mutt", "--name", "Žofka Łoś"]) == 0
    assert "Žofka Łoś".encode() in pipe.getvalue()


@posix_only
def test_a_dumb_terminal_gets_a_prompt_and_no_escapes():
    import pexpect

    words = ["-m", "storyrunner", "play", "back-door", "--puppy", "mutt"]
    child = pexpect.spawn(sys.executable, words, env=os.environ | {"TERM": "dumb"}, timeout=60)
    child.logfile_read = shown = io.BytesIO()
    child.expect_exact("> ")
    child.sendline("quit")
    child.expect(pexpect.EOF)
    assert b"Goodbye" in shown.getvalue() and b"\x1b" not in shown.getvalue()


def test_a_closed_pipe_on_windows_ends_quietly(monkeypatch, capsys):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Closed())
    assert (main(["list"]), capsys.readouterr().err) == (0, "")


@pytest.mark.parametrize(("platform", "cores", "most"), [("linux", 8, 8), ("linux", 96, 96), ("win32", 96, 61)])
def test_jobs_are_capped(monkeypatch, platform, cores, most):
    add_common_flags(parser := ArgumentParser())
    monkeypatch.setattr(batches, "cores", lambda: cores)
    monkeypatch.setattr(sys, "platform", platform)
    assert [parser.parse_args(["--jobs", jobs]).jobs for jobs in ("2", "1000")] == [2, most]


@pytest.mark.parametrize("story", ["back-door", "stickhouse"])
@pytest.mark.parametrize("finished", [0, 1])
def test_ctrl_c_in_a_playtest_exits_130_and_judges_no_target(monkeypatch, story, finished):
    def cut_short(work, all_batches, jobs):
        yield from (work(next(all_batches)) for _ in range(finished))
        raise KeyboardInterrupt

    monkeypatch.setattr(batches, "_results", cut_short)
    ran = run("playtest", story, "--runs", 100, "--json")
    assert (ran.status, bool(ran.out)) == (130, bool(finished))
    if finished:
        report = json.loads(ran.out)
        assert report["interrupted"] and report["runs"] and not report.get("targets")


def test_ctrl_c_during_start_up_shows_no_traceback():
    script = """
import sys
class Interrupt:
    def find_spec(self, name, *_):
        if name == "argparse":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
from storyrunner.cli.main import main
sys.exit(main(["list"]))
"""
    ran = process("-c", script)
    assert (ran.returncode, ran.stderr) == (130, b"")


SPAWNING = """
import signal, time
from storyrunner.playtest import batches

def work(seconds):
    if seconds:
        print(flush=True)
        time.sleep(seconds)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job begins with it ignored
    batches.START_METHOD, batches.PATIENCE, batches.cores = "spawn", 0, lambda: 2
    raise SystemExit(0 if batches.run_batches(work, [0] + [{seconds}] * 9, bool) else 130)
signal.raise_signal(signal.SIGINT)
"""


@posix_only
def test_ctrl_c_does_not_break_into_a_spawned_worker_s_imports(tmp_path):
    ran = process(write(tmp_path / "pool.py", SPAWNING.format(seconds=0)))
    assert (ran.returncode, ran.stderr) == (0, b"")


@posix_only
def test_ctrl_c_stops_busy_workers_at_once_and_quietly(tmp_path):
    command = [sys.executable, write(tmp_path / "pool.py", SPAWNING.format(seconds=600))]
    child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True)
    child.stdout.readline()
    os.killpg(child.pid, signal.SIGINT)
    assert (child.communicate(timeout=60)[1], child.returncode) == (b"", 130)
