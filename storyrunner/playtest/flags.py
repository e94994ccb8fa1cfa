"""The flags that `playtest` has for every game. Cheap to import."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from storyrunner.content.wording import ticked

MAX_TURNS = 5000


def whole_number(least: int, most: int = 10**12) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.replace(",", "").replace("_", "").strip()
        if digits.isdecimal() and len(digits) < 40 and least <= int(digits) <= most:
            return int(digits)
        raise ArgumentTypeError(f"{ticked(text)} will not do. Give a whole number from {least:,} to {most:,}.")

    return read


def _jobs(text: str) -> int:
    from storyrunner.playtest.batches import worker_count

    return worker_count(whole_number(1)(text))


def add_common_flags(parser: ArgumentParser, runs_help: str = "how many games to play") -> None:
    """`runs` and `jobs` are None unless given."""
    add = parser.add_argument
    add("--runs", type=whole_number(1), metavar="N", help=runs_help)
    add("--seed", type=int, default=1, metavar="N", help="the same seed gives the same report (default: 1)")
    add(
        "--max-turns",
        type=whole_number(1, 10**7),
        default=MAX_TURNS,
        metavar="N",
        help=f"stop a run as unfinished after this many actions (default: {MAX_TURNS:,})",
    )
    add("--jobs", type=_jobs, metavar="N", help="how many cores to use (default, and at most: all)")
    add("--full", action="store_true", help="print each part of the report, not only what fits one screen")
    add("--json", action="store_true", help="print the figures as JSON")
    add("--html", type=Path, metavar="FILE", help="also write the report as one page with charts")
