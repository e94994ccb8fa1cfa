"""An author at the command line, in this process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from storyrunner.cli.main import main
from storyrunner.content.bundled import bundled_stories

BACK_DOOR = bundled_stories()["back-door"].read_text(encoding="utf-8")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*words, typed=()):
    stdin = io.TextIOWrapper(io.BytesIO("".join(f"{line}\n" for line in typed).encode()))
    with (
        patch.object(sys, "stdin", stdin),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        return Ran(main([str(word) for word in words]), out.getvalue(), err.getvalue())


def write(path, text=BACK_DOOR):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    write(path, text.replace(old, new))
