"""Which puppies fare best, and what each skill is worth."""

from collections import Counter
from math import comb

import numpy as np

from storyrunner.playtest.comparison import signed
from storyrunner.playtest.estimates import Estimate, difference, share
from storyrunner.playtest.output import fields
from storyrunner.playtest.report import Bars, Cell, Columns, Section, Table
from storyrunner.puppy.analysis.playtest.arrays import Array
from storyrunner.puppy.analysis.playtest.reporting.parts import LABELS, MORE_RUNS, Part, build_name, is_small, matters
from storyrunner.puppy.analysis.playtest.study import BY_BUILD, Study
from storyrunner.puppy.analysis.playtest.tally import PLAYED, UNHARMED, WON, Batch
from storyrunner.puppy.breeds import MIX
from storyrunner.puppy.rules.forecast import easiest_skill
from storyrunner.puppy.tables import MODIFIERS, SKILLS

_FINAL_RUNS = 600
_APART = 2**51  # run numbers that no other playing uses
_BINS = 25


def builds(study: Study, finals: bool) -> Part:
    listed, counts, figure = study.bots.builds, study.tally.by_build, study.telling_figure
    won, unharmed = ([share(*pair) for pair in counts[[row, PLAYED]].T.tolist()] for row in (WON, UNHARMED))
    data: dict[str, object] = {
        "builds": [
            {"puppy": build.modifiers, "runs": runs, "win": {**fields(win), "exact": False}, "unharmed": whole}
            | ({} if build.name == MIX else {"breed": build.name})
            for build, runs, win, whole in zip(listed, counts[PLAYED].tolist(), won, unharmed, strict=True)
        ]
    }
    if counts[PLAYED].min() < 2:
        return Part(None, data)
    figures, mixes = won if figure == "won" else unharmed, listed[0].name == MIX
    likely = _likely_rates(study) if mixes else np.array([found.value for found in figures])
    ranked = np.argsort(-likely, kind="stable").tolist()
    ends = [(ranked[0], figures[ranked[0]]), (ranked[-1], figures[ranked[-1]])]
    if mixes and finals:
        ends = _finals(study, (ranked[0], ranked[-1]))
    lines = []
    for word, (number, found) in zip(("best", "worst"), ends, strict=True):
        data[f"{word}_build"] = {"puppy": listed[number].modifiers, "by": figure, **fields(found)}
        lines.append(f"{word.capitalize()} puppy, {found} {figure}: {build_name(listed[number])}")
    gap = difference(ends[0][1], ends[1][1])
    if not matters(gap, among=1 if mixes and finals else comb(len(listed), 2)):
        lines = ["The puppies fare alike." if is_small(gap) else f"Which puppy fares best is {MORE_RUNS}."]
    rows: list[list[Cell]] = [[build_name(listed[n]), int(counts[PLAYED, n]), won[n], unharmed[n]] for n in ranked]
    caption = f"{LABELS[figure].capitalize()}, by {'build, with luck smoothed out' if mixes else 'breed'}"
    chart = (
        _spread(caption, likely.clip(0, 1)) if mixes else Bars(caption, [(listed[n].name, figures[n]) for n in ranked])
    )
    how = "Those two played fresh games once chosen, so that luck flatters neither."
    table = Table(("Build", "Runs", "Won", "Won unharmed"), rows)
    return Part(
        Section(
            "Puppies",
            [*lines, *[how] * (mixes and finals and len(lines) > 1)],
            table,
            [chart],
            lines,
            full_rows=0 if mixes else None,
        ),
        data,
    )


def _bases(study: Study) -> Array:
    return np.array([build.base for build in study.bots.builds])


def _likely_rates(study: Study) -> Array:
    """A sum of one term for each skill's modifier, and as much of each build's own record as is not noise."""
    counts, bases = study.tally.by_build, _bases(study)
    rates = counts[BY_BUILD[study.telling_figure]] / counts[PLAYED]
    terms = (bases[:, :, None] == np.array(MODIFIERS)).reshape(len(bases), -1).astype(float)
    fitted = terms @ np.linalg.lstsq(terms, rates)[0]
    noise, spread = np.mean(rates * (1 - rates) / (counts[PLAYED] - 1)), np.mean((rates - fitted) ** 2)
    trust = max(1 - noise / spread, 0) if spread > 1e-12 else 0
    likely: Array = (fitted + trust * (rates - fitted)).round(9)
    return likely


def _finals(study: Study, chosen: tuple[int, ...]) -> list[tuple[int, Estimate]]:
    """Those builds, measured on fresh games."""
    counts = study.player.tally(Batch(range(_APART, _APART + _FINAL_RUNS * len(chosen)), chosen)).by_build
    hits = counts[BY_BUILD[study.telling_figure]]
    return [(number, share(int(hits[number]), int(counts[PLAYED, number]))) for number in chosen]


def _spread(caption: str, rates: Array) -> Columns:
    points = rates * 100
    step = next(step for step in (0.1, 0.2, 0.5, 1, 2, 5) if np.ptp(points) <= step * _BINS)
    bins = np.minimum(np.floor(points / step + 1e-9), round(100 / step) - 1).astype(int)
    counts = np.bincount(bins - bins.min()).tolist()
    names = [f"{(bins.min() + number) * step:.4g}" for number in range(len(counts))]
    return Columns(caption, list(zip(names, counts, strict=True)), "% of games, from", "builds")


def skills(study: Study) -> Part:
    """Only over all builds can one skill be told apart from the others."""
    story, counts, bases = study.story, study.tally.by_build, _bases(study)
    rolled = [
        obstacle for obstacle in story.obstacles.values() if any(way.check for way in obstacle.approaches.values())
    ]
    easiest = Counter(easiest_skill(obstacle, story.rules) for obstacle in rolled)

    def at(skill: int, modifier: int, figure: str) -> Estimate:
        those = counts[:, bases[:, skill] == modifier].sum(axis=1).tolist()
        return share(those[BY_BUILD[figure]], those[PLAYED])

    figure, rows, data = study.telling_figure, [], {}
    for number, skill in enumerate(SKILLS):
        worth = {
            name: difference(at(number, max(MODIFIERS), name), at(number, min(MODIFIERS), name)) for name in BY_BUILD
        }
        rows.append(
            (
                skill,
                at(number, max(MODIFIERS), figure),
                at(number, min(MODIFIERS), figure),
                worth[figure],
                easiest[skill],
            )
        )
        data[skill] = {"worth": worth, "easiest_at": easiest[skill]}
    rows.sort(key=lambda row: -row[3].value)
    top, bottom = (f"{row[0]} ({signed(row[3])})" for row in (rows[0], rows[-1]))
    gap = difference(rows[0][3], rows[-1][3])
    if matters(gap, among=comb(len(SKILLS), 2)):
        told = f"A +3 is worth most in {top}, least in {bottom}."
    else:
        told = "The skills are worth about the same." if is_small(gap) else f"Which skill is worth most is {MORE_RUNS}."
    skill, count = max(((row[0], row[4]) for row in rows), key=lambda pair: pair[1])
    text = [told, f"Of the {len(rolled)} obstacles with a check, {skill} is the easiest way past the most: {count}."]
    table = Table(("Skill", "At +3", "At -2", "Worth", "Easiest at"), rows)
    charts = [Bars(f"More games {LABELS[figure]} with +3 than with -2", [(row[0], row[3]) for row in rows])]
    return Part(Section("Skills", text, table, charts, [told]), {"skills": data})
