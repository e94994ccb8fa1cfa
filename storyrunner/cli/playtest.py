"""`storyrunner playtest`: each game has its own flags and its own bots."""

from argparse import ArgumentParser, Namespace

from storyrunner.cli.games import STORY_HELP, locate
from storyrunner.plugin import GamePackage


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", metavar="STORY", help=STORY_HELP)


def add_game_flags(parser: ArgumentParser, package: GamePackage) -> None:
    package.add_playtest_flags(parser)


def run(arguments: Namespace) -> int:
    located = locate(arguments.story)
    return located.package.playtest(located.path, arguments)
