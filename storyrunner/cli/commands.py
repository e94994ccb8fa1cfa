"""Choosing and running a command, and reporting errors without a traceback.

A command is a module here with `add_arguments(parser)` and `run(arguments) -> int`. One whose flags depend on the
game also has `add_game_flags(parser, package)`. Only the given command's module is imported.
"""

import errno
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module

from storyrunner.cli import streams
from storyrunner.content.errors import UserError
from storyrunner.content.wording import closest

COMMANDS = {
    "play": ("play", "play a story"),
    "list": ("listing", "list the bundled stories"),
    "new": ("new", "start a story of your own"),
    "check": ("check", "find the problems in a story"),
    "map": ("map", "draw a story's rooms, obstacles and failure branches"),
    "print": ("printing", "make a story into a GM's sheet for a real table"),
    "test": ("test", "replay a story's recorded transcripts"),
    "playtest": ("playtest", "find out how hard a story is"),
    "publish": ("publish", "make a story into a web page that plays on a phone"),
}


def run(words: list[str]) -> int:
    """Run a command line, and give its exit status."""
    streams.prepare()
    try:
        status = _status(words)
        sys.stdout.flush()
    except OSError as error:
        streams.flush_or_discard(sys.stdout)
        # Whoever read the output has gone. Windows reports that as EINVAL.
        if isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and not error.filename):
            return 0
        what = error.filename or "its input or output"
        streams.print_error(f"storyrunner could not use {what}: {error.strerror or error}.")
        return UserError.exit_status
    return status


def _status(words: list[str]) -> int:
    try:
        return _dispatch(words)
    except UserError as error:
        streams.print_error(str(error))
        return error.exit_status
    except SystemExit as left:
        return int(left.code or 0)


def _dispatch(words: list[str]) -> int:
    first = words[0] if words else ""
    if first in COMMANDS:
        return _run(f"storyrunner {first}", *COMMANDS[first], words[1:])
    if first in ("-h", "--help", "help"):
        return _dispatch([words[1], "--help"]) if words[1:] and words[1] in COMMANDS else _show_help()
    if first == "--version":
        from importlib.metadata import version

        print("storyrunner", version("storyrunner"))
        return 0
    if not first or first.startswith("-"):
        return _run("storyrunner", "welcome", "go on with the last game, or pick a story", words)
    meant = closest(first, COMMANDS)
    cure = f"Did you mean {meant}?" if meant else f"To play a story of that name: storyrunner play {first}"
    raise UserError(f'There is no command "{first}". The commands are {", ".join(COMMANDS)}. {cure}')


def _run(name: str, module_name: str, purpose: str, words: list[str]) -> int:
    module = import_module(f"storyrunner.cli.{module_name}")
    parser = ArgumentParser(prog=name, description=f"{purpose[0].upper()}{purpose[1:]}.", allow_abbrev=False)
    module.add_arguments(parser)
    if hasattr(module, "add_game_flags"):
        from storyrunner.cli.games import locate, package_for

        module.add_game_flags(parser, package_for(words, module))
        arguments, unknown = parser.parse_known_args(words)
        if unknown and os.path.lexists(arguments.story):
            # A faulty `game:` line brings the wrong game's flags, so the file's faults are told first.
            locate(arguments.story).open({})
    return int(module.run(parser.parse_args(words)))


def _show_help() -> int:
    commands = "\n".join(f"  {name:<10}{purpose}" for name, (_, purpose) in COMMANDS.items())
    parser = ArgumentParser(
        prog="storyrunner",
        usage="storyrunner [COMMAND] ...",
        description="Play, write and balance a tabletop story without a game master.\n"
        f"With no command, it offers the last game and the bundled stories.\n\ncommands:\n{commands}",
        epilog="For a command's own flags: storyrunner COMMAND --help",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.print_help()
    return 0
