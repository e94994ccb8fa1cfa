"""The puppy game's flags for `playtest`. Cheap to import."""

from argparse import ArgumentParser
from pathlib import Path

from storyrunner.playtest.flags import add_common_flags, whole_number
from storyrunner.puppy.flags import add_placing_flags

BOTS = ("careful", "newcomer", "stubborn", "random")
EXACT_SECONDS = 30


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--bot", choices=BOTS, help="who plays (default: careful, with the others for comparison)")
    add(
        "--puppy", metavar="BREED", help="a breed, a mix, `breeds`, or `all` for the 720 builds (default: each in turn)"
    )
    add_common_flags(parser, "how many games each build plays; without --puppy, how many in all")
    add("--against", metavar="FILE", type=Path, help="compare with another version of the story")
    add("--transcripts", metavar="FOLDER", type=Path, help="write the longest run, and one for each way of ending")
    instead = parser.add_argument_group("instead of playing").add_mutually_exclusive_group()
    instead.add_argument("--obstacle", metavar="ID", help="the chance of each result, by approach and modifier")
    instead.add_argument("--exact", action="store_true", help="prove bounds on the chance of winning by best play")
    add(
        "--seconds",
        type=whole_number(1),
        default=EXACT_SECONDS,
        metavar="N",
        help=f"how long --exact may take (default: {EXACT_SECONDS})",
    )
    add_placing_flags(parser)
