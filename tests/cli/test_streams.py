"""Closed and full streams, which only a real process can have."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a POSIX shell and /dev/full")


@pytest.mark.parametrize(
    ("command", "status", "told"),
    [
        ("map back-door >/dev/full", 2, "No space left"),
        ("play back-door --puppy mutt </dev/null >/dev/full", 2, "No space left"),
        ("playtest back-door --obstacle gate >/dev/full", 2, "No space left"),
        ("play back-door --puppy mutt 0>/dev/null", 2, "input or output"),
        ("play back-door --puppy mutt <&-", 0, ""),
        ("check back-door >&-", 0, ""),
        ("check no-such-story 2>/dev/full", 2, ""),
    ],
)
def test_no_stream_brings_a_traceback(command, status, told):
    shell = ["sh", "-c", f'"$0" -m storyrunner {command}', sys.executable]
    ran = subprocess.run(shell, capture_output=True, text=True, cwd=Path(__file__).parents[2], check=False)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (status, bool(told)) and told in ran.stderr
