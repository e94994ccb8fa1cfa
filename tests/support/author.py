"""An author's files, and playing them."""

import json

from storyrunner.content.bundled import bundled_stories
from tests.support.table import run

BACK_DOOR = bundled_stories()["back-door"].read_text(encoding="utf-8")


def write(path, text=BACK_DOOR):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    write(path, text.replace(old, new))


def replies(story, *flags, typed=""):
    ran = run("play", story, "--json", *flags, typed=typed)
    assert ran.status == 0, ran.err
    return [json.loads(line) for line in ran.out.splitlines()]
