"""Fits scenes/gm/weights.yaml to the labelled lines, and rewrites it.

usage: python -m benchmarks.weights [--folds N]

The right reading of each line should have the best score. Each weight is drawn toward the one set by judgement in
benchmarks/prior-weights.yaml, so that evidence which the lines seldom show keeps a sensible worth. In each round, the
combinations of evidence that would help most get weights of their own.
"""

import argparse
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from ruamel.yaml import YAML
from scipy import optimize, sparse

from benchmarks.labelled import Case, cases
from storyrunner.content.bundled import bundled
from storyrunner.puppy.gm.reading.weighing import AND, BASE, CLAUSE, NOT, PLAN, factors

PRIOR = Path(__file__).parent / "prior-weights.yaml"
HEADER = """\
# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
"""
SHARES = {"first lines": 1.3, "templates": 0.4, "practice": 1.5, "examples": 6.0, "talks": 2.5}
# The lines say much about plans and little about the rest, where judgement is therefore trusted more.
PULL, PULL_ON_PLANS, PLANS = 6.0, 2.0, (PLAN, "listed", "idea", "feat")
ROUNDS, EACH_ROUND, MOST_FACTORS, LEAST_SEEN, LEAST_GAIN, SMALLEST, STEPS = 8, 30, 3, 40, 2.5, 0.15, 45
Term = tuple[str, str]  # a section, and a name in it
Floats = NDArray[np.float64]


class Table:
    """The evidence of every reading of some cases, as a column for each name in each section."""

    def __init__(self, found: Sequence[Case]) -> None:
        self.cases, readings = found, [reading for case in found for reading in case.readings]
        self.sizes = [len(case.readings) for case in found]
        self.starts, self.right = np.cumsum([0, *self.sizes[:-1]]), np.array([one.right for one in readings])
        self.rows: dict[str, list[int]] = defaultdict(list)
        self.own: set[Term] = set()
        cells: dict[Term, list[tuple[int, float]]] = defaultdict(list)
        for row, reading in enumerate(readings):
            self.own.update((next(iter(reading.sections)), name) for name in reading.own)
            for section, evidence in reading.sections.items():
                place = len(self.rows[section])
                self.rows[section].append(row)
                for name, amount in evidence.items():
                    cells[section, name].append((place, amount))
        self.cells = {term: np.array(some, np.float32).T for term, some in cells.items()}
        self._places = defaultdict(lambda: np.zeros(0, int), {name: np.array(some) for name, some in self.rows.items()})
        self._columns: dict[Term, sparse.csc_array] = {}

    def amounts(self, section: str, name: str) -> NDArray[np.float32]:
        """For each reading that the section weighs."""
        product = np.ones(len(self.rows[section]), np.float32)
        for factor, wanted in factors(name):
            places, some = self.cells.get((section, factor), np.zeros((2, 0)))
            amounts = np.zeros_like(product)
            amounts[places.astype(int)] = some
            product *= amounts if wanted else 1 - amounts
        return product

    def matrix(self, terms: Sequence[Term]) -> sparse.csr_array:
        for term in set(terms) - self._columns.keys():
            amounts = self.amounts(*term)
            rows = self._places[term[0]][amounts != 0]
            self._columns[term] = sparse.csc_array((amounts[amounts != 0], rows, [0, len(rows)]), (len(self.right), 1))
        return sparse.csr_array(sparse.hstack([self._columns[term] for term in terms]))

    def chances(self, scores: Floats) -> tuple[Floats, Floats]:
        """Of each reading: among all those of its line, and among the right ones."""
        scores = scores.astype(float)
        odds = np.exp(np.maximum(scores - self.each(np.maximum.reduceat(scores, self.starts)), -30))
        every, right = (np.add.reduceat(part, self.starts) for part in (odds, odds * self.right))
        return odds / self.each(every), odds * self.right / self.each(np.maximum(right, 1e-300))

    def each(self, by_case: Floats) -> Floats:
        return np.repeat(by_case, self.sizes)


def fit(table: Table, used: Sequence[bool]) -> dict[Term, float]:
    """By the likelihood that a right reading is picked, in the cases that are used."""
    priors = YAML(typ="safe").load(PRIOR)
    prior = {(section, name): worth for section, own in priors.items() for name, worth in own.items()}
    solvable = np.logical_or.reduceat(table.right, table.starts)
    shares = np.array([SHARES[case.source] for case in table.cases]) * used * solvable
    alone = sorted(term for term in table.cells if term in table.own or term[0] == PLAN)
    worths = dict.fromkeys(alone, 0.0) | prior
    for number in range(ROUNDS):
        worths = _settled(table, shares, worths, prior, STEPS // 3 if number else STEPS)
        worths |= dict.fromkeys(_promising(table, shares, worths), 0.0)
    worths = _settled(table, shares, worths, prior)
    kept = {term: worth for term, worth in worths.items() if abs(worth) >= SMALLEST or term[1] == BASE}
    return _settled(table, shares, kept, prior)


def _settled(
    table: Table, shares: Floats, worths: dict[Term, float], prior: dict[Term, float], steps: int = STEPS
) -> dict[Term, float]:
    matrix, start = table.matrix(list(worths)), np.array([prior.get(term, 0.0) for term in worths])
    pull = np.array([PULL_ON_PLANS if section in PLANS else PULL for section, _ in worths])
    # The search is quicker when common evidence is measured in smaller steps.
    scale, turned = 1 / np.sqrt(pull + matrix.power(2).sum(axis=0) / 100), sparse.csr_array(matrix.T)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        chance, wanted = table.chances(matrix @ (scaled * scale).astype(np.float32))
        picked, strayed = np.add.reduceat(chance * table.right, table.starts), scaled * scale - start
        slope = turned @ ((chance - wanted) * table.each(shares)).astype(np.float32) + pull * strayed
        return -shares @ np.log(np.maximum(picked, 1e-300)) + pull @ strayed**2 / 2, slope * scale

    first = np.array(list(worths.values())) / scale
    best = optimize.minimize(loss, first, jac=True, method="L-BFGS-B", options={"maxiter": steps})
    return dict(zip(worths, (best.x * scale).tolist(), strict=True))


def _promising(table: Table, shares: Floats, worths: dict[Term, float]) -> list[Term]:
    """The terms, each one factor longer than a present one, by which the loss would fall most."""
    chance, wanted = table.chances(table.matrix(list(worths)) @ np.array(list(worths.values())))
    slope, curve = (chance - wanted) * table.each(shares), chance * (1 - chance) * table.each(shares)
    gains = [
        gain for section in table.rows if section != CLAUSE for gain in _gains(table, section, worths, slope, curve)
    ]
    chosen, uses = list[Term](), Counter[Term]()
    known = {(section, frozenset(name.split(AND))) for section, name in worths}
    for gain, section, parts in sorted(gains, reverse=True):
        # Terms that share a factor would mostly explain the same lines.
        if (
            gain >= LEAST_GAIN
            and (section, frozenset(parts)) not in known
            and not any(uses[section, one] for one in parts)
        ):
            uses.update((section, one) for one in parts)
            chosen.append((section, AND.join(parts)))
    return chosen[:EACH_ROUND]


def _gains(
    table: Table, section: str, worths: dict[Term, float], slope: Floats, curve: Floats
) -> Iterator[tuple[float, str, list[str]]]:
    rows = np.array(table.rows[section], int)
    doubtful = (np.abs(slope[rows]) + curve[rows]) > 0.01
    seen = [name for (own, name), cells in table.cells.items() if own == section and cells.shape[1] >= LEAST_SEEN]
    stems = [name for own, name in worths if own == section and 1 < len(factors(name)) < MOST_FACTORS] + seen
    if not seen:
        return
    left = np.array([table.amounts(section, name)[doubtful] for name in stems])
    right = np.concatenate([left[-len(seen) :], 1 - left[-len(seen) :]])
    names = [*seen, *(NOT + name for name in seen)]
    pull = PULL_ON_PLANS if section in PLANS else PULL
    slopes, curves = (part[rows][doubtful].astype(np.float32) for part in (slope, curve))
    gains = ((left * slopes) @ right.T) ** 2 / ((left**2 * curves) @ (right**2).T + pull) / 2
    for stem, row in zip(stems, gains, strict=True):
        for best in np.argsort(row)[-2:]:
            parts = [part for part in dict.fromkeys((*stem.split(AND), names[best])) if part != BASE]
            if parts and not parts[0].startswith(NOT):
                yield float(row[best]), section, parts


def scores(table: Table, worths: dict[Term, float]) -> list[Floats]:
    """For each case."""
    return np.split(table.matrix(list(worths)) @ np.array(list(worths.values())), table.starts[1:])


def cross_validated(table: Table, folds: int) -> list[Floats]:
    """Each case's scores, by weights that were fitted without its story."""
    fold_of = [zlib.crc32(case.story.encode()) % folds for case in table.cases]
    by_fold = [scores(table, fit(table, [one != fold for one in fold_of])) for fold in range(folds)]
    return [by_fold[fold][number] for number, fold in enumerate(fold_of)]


def report(table: Table, scored: Sequence[Floats]) -> Iterator[str]:
    for source in SHARES:
        own = zip(table.cases, scored, strict=True)
        best = [case.readings[some.argmax()] for case, some in own if case.source == source]
        right, wrong = np.mean([(one.right, one.bold and not one.right) for one in best], axis=0)
        yield f"{source:12}{len(best):6} lines  right {right:6.1%}  wrong {wrong:6.1%}"


def write(table: Table, worths: dict[Term, float]) -> None:
    """The rarest factor of a term goes first, since the GM looks terms up by their first."""
    sections: dict[str, dict[str, float]] = defaultdict(dict)
    for (section, name), worth in worths.items():
        parts = sorted(name.split(AND), key=lambda part: (part.startswith(NOT), table.amounts(section, part).sum()))
        sections[section][AND.join(parts)] = round(worth, 2) + 0.0
    lines = [
        line
        for section, own in sorted(sections.items())
        for line in (
            f"{section}:",
            *(f"  {name}: {own[name]}" for name in sorted(own, key=lambda name: (name != BASE, name))),
        )
    ]
    (bundled("scenes") / "gm" / "weights.yaml").write_text(HEADER + "\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--folds", type=int, help="write nothing, and score each story by a fit to the other folds")
    folds, table = parser.parse_args().folds, Table(list(cases()))
    if folds:
        print(*report(table, cross_validated(table, folds)), sep="\n")
    else:
        worths = fit(table, [True] * len(table.cases))
        write(table, worths)
        print(*report(table, scores(table, worths)), sep="\n")


if __name__ == "__main__":
    main()
