"""`storyrunner check`: every problem in a story, in one pass."""

import gc
import json
import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from storyrunner.cli.games import STORY_HELP, locate
from storyrunner.cli.streams import say
from storyrunner.content.collector import collector_paused
from storyrunner.content.excerpts import render
from storyrunner.content.files import main_file, name_of, yaml_files
from storyrunner.content.problems import Problem

_NOUNS = {
    "error": ("error", "errors"),
    "warning": ("warning", "warnings"),
    "advice": ("piece of advice", "pieces of advice"),
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", metavar="STORY", help=STORY_HELP)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too (never on advice)")
    parser.add_argument("--json", action="store_true", help="print the problems as one JSON object")
    parser.epilog = "Exit status: 0 if it passes, 1 if it does not, 2 if it cannot be opened."


def run(arguments: Namespace) -> int:
    located = locate(arguments.story)
    with collector_paused():
        problems = located.package.check(located.path)
        gc.freeze()  # collecting what a large story leaves would only delay the exit, by seconds
    if arguments.json:
        print(json.dumps({"problems": [_as_json(problem) for problem in problems]}))
    else:
        if problems:
            print(render(problems, shutil.get_terminal_size().columns if sys.stdout.isatty() else None), end="\n\n")
        say(f"{arguments.story}: {_tally(problems)}.", *_hints(problems, located.path))
    failing = ("error", "warning") if arguments.strict else ("error",)
    return int(any(problem.severity in failing for problem in problems))


def _as_json(problem: Problem) -> dict[str, str | int]:
    return {"severity": problem.severity, "code": problem.code, **problem.at._asdict(), "message": problem.message}


def _tally(problems: Sequence[Problem]) -> str:
    counts = Counter[str](problem.severity for problem in problems)
    parts = [f"{counts[kind]:,} {nouns[counts[kind] > 1]}" for kind, nouns in _NOUNS.items() if counts[kind]]
    return ", ".join(parts) or "no problems"


def _hints(problems: Sequence[Problem], path: Path | None) -> Iterator[str]:
    if any(problem.severity == "error" for problem in problems):
        if path and _may_be_a_part(path, problems):
            yield f"Only this file was read. To check its folder as one story: storyrunner check {name_of(path.parent)}"
    elif problems:
        yield f"If one is as you mean it, end its line with its code, like this:  # ignore: {problems[0].code}"


def _may_be_a_part(path: Path, problems: Sequence[Problem]) -> bool:
    with suppress(OSError):
        in_a_story = path.is_file() and main_file(path.parent, "story").is_file() and len(yaml_files(path.parent)) > 1
        return in_a_story and any(problem.code in ("missing-key", "unknown-id") for problem in problems)
    return False
