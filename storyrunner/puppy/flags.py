"""The puppy game's own flags. Cheap to import, so that `--help` is quick."""

from argparse import ArgumentParser, Namespace
from typing import Any

from storyrunner.core.files import from_os


def add_puppy_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the puppy")
    mix = "bark=3,eyes=2,sleight=1,speed=0,strength=-1,tail=-2"
    group.add_argument("--puppy", metavar="BREED", help=f"skip making a puppy: a breed, or a mix such as {mix}")
    group.add_argument("--name", metavar="TEXT", type=from_os, help="the puppy's name")


def add_placing_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("starting in the middle")
    group.add_argument("--at", metavar="ROOM", help="start in this room")
    group.add_argument(
        "--with",
        metavar="ID,ID",
        action="append",
        help="things carried, puppies following, flags set, obstacles cleared, conditions held, counters as noise=2",
    )
    group.add_argument("--facing", metavar="OBSTACLE", help="start with this complication")
    group.add_argument("--marks", metavar="N", type=int, choices=range(3), help="start with 0, 1 or 2 marks")


def placing_options(arguments: Namespace) -> dict[str, Any]:
    """Those that were given, as JSON."""
    ids = [id for listed in getattr(arguments, "with") or () for id in listed.replace(",", " ").split()]
    given = {"at": arguments.at, "with": ids or None, "facing": arguments.facing, "marks": arguments.marks}
    return {flag: value for flag, value in given.items() if value is not None}
