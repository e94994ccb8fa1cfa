"""How often a line gets what the player meant at the first try, and how often it gets a wrong proposal.

usage: python -m benchmarks.understanding [FOLDER or TSV...] [--misses]

Each NAME.tsv goes with the NAME.yaml beside it, or else with the bundled story of that name.
"""

import argparse
import csv
import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from storyrunner.content.bundled import bundled_stories
from storyrunner.core.game import Document
from storyrunner.core.history import History, Start
from storyrunner.core.playthrough import Playthrough
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.table.game import PuppyGame

SETS = Path(__file__).parent / "phrasings"
Verdict = Literal["right", "missed", "wrong"]


class Result(NamedTuple):
    story: str
    row: dict[str, str]
    got: str
    verdict: Verdict
    seconds: float

    def __str__(self) -> str:
        place = " ".join(self.row[column] for column in ("room", "facing", "with") if self.row[column] != "-")
        return f"{self.verdict:6} {self.story} {place}: {self.row['line']}  [{self.row['expect']}, got {self.got}]"


def rows_of(table: Path) -> tuple[Story, list[dict[str, str]]]:
    beside = table.with_suffix(".yaml")
    story = load_story(beside if beside.exists() else bundled_stories()[table.stem])
    with table.open(encoding="utf-8", newline="") as file:
        return story, list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def game_at(story: Story, row: dict[str, str]) -> Playthrough:
    options = {"at": row["room"], "facing": row["facing"], "with": row["with"].replace(",", " ").split()}
    given = {flag: value for flag, value in options.items() if value not in ("-", ["-"])}
    return Playthrough(PuppyGame(story, {"puppy": "beagle", **given}), History(Start("puppy", None, seed=1)))


def results(path: Path) -> Iterator[Result]:
    """Each line is the first of a new game, and is judged by what `--json` would show."""
    for table in sorted(path.glob("*.tsv")) if path.is_dir() else [path]:
        story, rows = rows_of(table)
        for row in rows:
            game = game_at(story, row)
            before, began = game.summary(), time.process_time()
            kind = game.play(row["line"]).kind
            seconds = time.process_time() - began
            yield Result(table.stem, row, *_judge(row["expect"], kind, before, game.summary()), seconds)


def _judge(expect: str, kind: str, before: Document, after: Document) -> tuple[str, Verdict]:
    if proposal := after["proposal"]:
        action, skills = proposal["action"], proposal["check"]
        if not action.endswith(".improvised"):
            return action, "right" if action == expect else "wrong"
        return f"{action} {'+'.join(skills)}", "right" if expect.removeprefix("skill:") in skills else "wrong"
    if after != before:
        # An answer may hand something over. Any other change was not asked for, and counts with the wrong proposals.
        return f"{kind} and a change", "right" if expect == kind else "wrong"
    return kind, "right" if expect in ("no-action", kind) else "missed"


def shares(found: Sequence[Result]) -> tuple[float, float]:
    """Right, and wrong, in per cent."""
    right, wrong = (100 * sum(each.verdict == verdict for each in found) / len(found) for verdict in ("right", "wrong"))
    return right, wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", type=Path, default=sorted(path for path in SETS.iterdir() if path.is_dir()))
    parser.add_argument("--misses", action="store_true", help="list each line that was not understood")
    arguments = parser.parse_args()
    print(f"{'':14}{'lines':>6}{'right':>8}{'wrong':>8}{'median':>10}\n{'target':20}{'≥ 85%':>8}{'≤ 3%':>8}")
    for path in arguments.sets:
        found = list(results(path))
        right, wrong = shares(found)
        median = 1000 * statistics.median(each.seconds for each in found)
        print(f"{path.stem:14}{len(found):6}{right:7.1f}%{wrong:7.1f}%{median:7.1f} ms")
        if arguments.misses:
            print(*(each for each in found if each.verdict != "right"), sep="\n")


if __name__ == "__main__":
    main()
