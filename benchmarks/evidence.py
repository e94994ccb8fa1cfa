"""Fits what each kind of evidence is worth to the labelled lines, and prints it beside the worth in use.

usage: python -m benchmarks.evidence [FOLDER...]

It is a logistic regression over the approaches at hand and "none of them", held near the values in use.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.understanding import SETS, game_at, rows_of
from storyrunner.puppy.gm.understanding.evidence import WORTH
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.matching import matches
from storyrunner.puppy.gm.understanding.remarks import table_talk
from storyrunner.puppy.rules.actions import trial_id
from storyrunner.puppy.table.game import PuppyGame

Array = NDArray[np.float64]
# Their worth is a decision, and is not fitted.
_RULES = ("base", "hidden", "withdrawn", "offered", "repeated", "other_object", "other_hearer", "other_friend")
_UNLISTED = 0.12  # each line also counts this much as an idea, in a story that lacks its approach
_IDLE = 0.3  # most lines that ask for nothing are told apart before any approach is weighed
_STEPS = 15


class Case(NamedTuple):
    evidence: Array  # a row for each approach, then one of zeros for none of them
    meant: int
    weight: float


def cases(tables: Iterable[Path]) -> Iterator[Case]:
    for table in tables:
        story, rows = rows_of(table)
        for row in rows:
            played = game_at(story, row)
            assert isinstance(played.game, PuppyGame)
            line = Line(played.state.scene(played.game.engine), row["line"])
            if not line.gist.having("deed", "request"):
                continue
            found = matches(line, line.situation.obstacles)
            ids = [trial_id(match.attempt) for match in found]
            evidence = np.array([*([match.evidence[kind] for kind in WORTH] for match in found), [0.0] * len(WORTH)])
            if row["expect"] in ids:
                meant = ids.index(row["expect"])
                yield Case(evidence, meant, 1)
                yield Case(np.delete(evidence, meant, 0), len(ids) - 1, _UNLISTED)
            elif row["expect"].startswith("skill:") or (row["expect"] == "no-action" and not table_talk(line)):
                yield Case(evidence, len(ids), _IDLE if row["expect"] == "no-action" else 1)


def fitted(known: list[Case], start: Array) -> Array:
    stiffness, worth = np.array([1000.0 if kind in _RULES else 0.7 for kind in WORTH]), start.copy()
    for _ in range(_STEPS):
        slope, curve = stiffness * (worth - start), np.diag(stiffness)
        for evidence, meant, weight in known:
            odds = np.exp(evidence @ worth)
            chances = odds / odds.sum()
            mean = chances @ evidence
            slope += weight * (mean - evidence[meant])
            curve += weight * ((evidence.T * chances) @ evidence - np.outer(mean, mean))
        worth -= 0.7 * np.linalg.solve(curve, slope)
    return worth


def main() -> None:
    folders = [Path(name) for name in sys.argv[1:]] or sorted(SETS.iterdir())
    known = list(cases(table for folder in folders for table in sorted(folder.glob("*.tsv"))))
    print(f"{'':14}{'in use':>8}{'fitted':>8}")
    for kind, worth in zip(WORTH, fitted(known, np.array(list(WORTH.values()))), strict=True):
        print(f"{kind:14}{WORTH[kind]:8.1f}{worth:8.1f}")


if __name__ == "__main__":
    main()
