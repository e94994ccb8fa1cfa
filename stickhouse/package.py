"""How the game joins the command line. Cheap to import: the engine loads when it is needed."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from stickhouse import flags
from storyrunner.content.problems import Problem
from storyrunner.core.game import Document, Game
from storyrunner.plugin import GamePackage


class _StickPackage:
    def add_play_flags(self, parser: ArgumentParser) -> None:
        flags.add_game_flags(parser)

    def options(self, arguments: Namespace) -> Document:
        return flags.game_options(arguments)

    def open(self, source: Path | None, options: Document) -> Game[Any]:
        from stickhouse.start import read_setup
        from stickhouse.table.game import StickGame

        setup = read_setup(source, options)
        return StickGame(setup.rules, setup.mode, setup.seats, setup.haunt)

    def check(self, source: Path | None) -> Sequence[Problem]:
        from stickhouse.content.loading import check_pack

        return check_pack(source)

    def add_playtest_flags(self, parser: ArgumentParser) -> None:
        flags.add_playtest_flags(parser)

    def playtest(self, source: Path | None, arguments: Namespace) -> int:
        from stickhouse.playtest import playtest

        return playtest(source, arguments)


PACKAGE: GamePackage = _StickPackage()
