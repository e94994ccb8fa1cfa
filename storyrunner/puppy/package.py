"""House of Tortured Puppies, as the command line sees it."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from storyrunner.content.errors import UserError
from storyrunner.content.problems import Problem
from storyrunner.core.game import Document, Game
from storyrunner.puppy import flags

if TYPE_CHECKING:
    from storyrunner.authoring.maps.model import Chart
    from storyrunner.authoring.sheets import Block
    from storyrunner.puppy.story.model import Story


class PuppyPackage:
    def add_play_flags(self, parser: ArgumentParser) -> None:
        flags.add_puppy_flags(parser)
        flags.add_placing_flags(parser)

    def options(self, arguments: Namespace) -> Document:
        given = {"puppy": arguments.puppy, "name": arguments.name}
        return {flag: value for flag, value in given.items() if value is not None} | flags.placing_options(arguments)

    def open(self, source: Path | None, options: Document) -> Game[Any]:
        from storyrunner.puppy.table.game import PuppyGame

        return PuppyGame(_load(source), options)

    def chart(self, source: Path | None, brief: bool) -> "Chart":
        from storyrunner.puppy.authoring.chart import chart

        return chart(_load(source), brief)

    def sheet(self, source: Path | None) -> "tuple[str, Sequence[Block]]":
        from storyrunner.puppy.authoring.gm_sheet import GmSheet

        story = _load(source)
        return story.title, list(GmSheet(story).blocks())

    def check(self, source: Path | None) -> Sequence[Problem]:
        from storyrunner.puppy.analysis.check import check_story
        from storyrunner.puppy.gm.reading.profiles import twins

        return check_story(_required(source), twins)

    def add_playtest_flags(self, parser: ArgumentParser) -> None:
        from storyrunner.puppy.analysis.playtest.flags import add_flags

        add_flags(parser)

    def playtest(self, source: Path | None, arguments: Namespace) -> int:
        # Playtests use the cores themselves, and the threads of NumPy's algebra would only slow the start.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        from storyrunner.puppy.analysis.playtest.command import Borrowed, run

        return run(_required(source), arguments, Borrowed(_open_game, _brief_chart))


def _open_game(story: "Story", options: Document) -> "Game[Any]":
    from storyrunner.puppy.table.game import PuppyGame

    return PuppyGame(story, options)


def _brief_chart(story: "Story") -> "Chart":
    from storyrunner.puppy.authoring.chart import chart

    return chart(story, brief=True)


def _load(source: Path | None) -> "Story":
    from storyrunner.puppy.story.loading import load_story

    story = load_story(_required(source))
    if story.misreadings:
        _warn_once(story.misreadings)
    return story


@cache
def _warn_once(problems: tuple[Problem, ...]) -> None:
    """On standard error, unless a program that uses the API has set up its own logging."""
    import logging

    from storyrunner.content.excerpts import render

    logging.getLogger("storyrunner").warning("%s\n", render(problems))


def _required(source: Path | None) -> Path:
    if source is None:
        raise UserError("No story is named. Give a file, a folder or a bundled story.")
    return source


PACKAGE = PuppyPackage()
