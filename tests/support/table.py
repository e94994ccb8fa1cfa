"""A puppy game to type into, and the command line without a subprocess."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from storyrunner.cli.main import main
from storyrunner.content.bundled import bundled_stories
from storyrunner.core.history import History, Start
from storyrunner.core.playthrough import Playthrough
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.table.game import PuppyGame
from storyrunner.terminal.lines import as_json

MIX = "bark=3,eyes=2,sleight=1,speed=0,strength=-1,tail=-2"
CELLAR = Path(__file__).parents[1] / "data" / "cellar.yaml"


@cache
def bundled_story(name="back-door"):
    return load_story(bundled_stories()[name])


class Player:
    """Gives each reply as `--json` shows it. `holding` is `--with`."""

    def __init__(self, story=None, *, puppy=MIX, rolls=(), seed=1, real_dice=False, holding=None, **options):
        options = {key: value for key, value in {"puppy": puppy, "with": holding, **options}.items() if value}
        game = PuppyGame(story or bundled_story(), options)
        start = Start("puppy", None, options, seed, tuple(rolls))
        self.playthrough = Playthrough(game, History(start), real_dice=real_dice)
        self.opening = as_json(self.playthrough, self.playthrough.opening())

    def __call__(self, *lines):
        return [as_json(self.playthrough, self.playthrough.play(line)) for line in lines][-1]

    @property
    def state(self):
        return self.playthrough.summary()


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, typed=""):
    out, err = io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(io.BytesIO(typed if isinstance(typed, bytes) else typed.encode()))
    with redirect_stdout(out), redirect_stderr(err), mock.patch.object(sys, "stdin", stdin):
        status = main([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


@cache
def cellar(**rules):
    story = load_story(CELLAR)
    return replace(story, rules=replace(story.rules, **rules))
