"""Readings, and what their evidence is worth by `weights.yaml`."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.intents import Intent
from storyrunner.puppy.gm.reading.lexicon import weights

Evidence = Mapping[str, float]  # each from 0 to 1
BASE, AND, NOT = "base", " & ", "not "
PLAN, CLAUSE = "plan", "clause"
# Beside its own section of the weights, a kind of reading has one that it shares with others.
SHARED = {
    **dict.fromkeys(("listed", "removal", "idea", "feat", "how"), PLAN),
    **dict.fromkeys(("go", "lost", "question", "order", "speech", "inquiry", "handle", "antic"), CLAUSE),
}


class Reading(NamedTuple):
    """One thing that a line could mean."""

    intent: Intent
    kind: str
    evidence: Evidence
    frame: Frame | None = None  # the clause that it reads, if not the whole line


def sections(reading: Reading, facts: Evidence) -> dict[str, Evidence]:
    """The evidence that each section weighs, given the facts of the line. `plan` weighs those alone."""
    every = {BASE: 1, **facts, **{name: amount for name, amount in reading.evidence.items() if amount}}
    shared = SHARED.get(reading.kind)
    return {reading.kind: every} | ({shared: {BASE: 1, **facts} if shared == PLAN else every} if shared else {})


def worths(section: str, evidence: Evidence) -> Iterator[tuple[str, float]]:
    """Each weight that counts, and for how much. One for `a & not b` counts as far as a holds and b does not."""
    terms = _terms(section)
    for first in terms.keys() & evidence.keys():
        for name, worth, others in terms[first]:
            worth *= evidence[first]
            for other, wanted in others:
                worth *= evidence.get(other, 0) if wanted else 1 - evidence.get(other, 0)
            if worth:
                yield name, worth


def own_worth(reading: Reading) -> float:
    """By its own evidence alone."""
    return sum(worth for _, worth in worths(reading.kind, {BASE: 1, **reading.evidence}))


def factors(name: str) -> list[tuple[str, bool]]:
    return [(factor.removeprefix(NOT), not factor.startswith(NOT)) for factor in name.split(AND)]


@cache
def _terms(section: str) -> dict[str, list[tuple[str, float, list[tuple[str, bool]]]]]:
    """By their first factor, which is never a `not`."""
    terms: dict[str, list[tuple[str, float, list[tuple[str, bool]]]]] = {}
    for name, worth in weights()[section].items():
        (first, _), *others = factors(name)
        terms.setdefault(first, []).append((name, worth, others))
    return terms
