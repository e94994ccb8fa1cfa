"""Where it hurts: figures for each obstacle, approach and room."""

from collections.abc import Callable, Iterator

import numpy as np

from storyrunner.authoring.maps.model import Chart
from storyrunner.playtest.estimates import Estimate, mean, ratio, share
from storyrunner.playtest.report import Bars, Cell, Columns, Drawing, Section, Table
from storyrunner.puppy.analysis.playtest.reporting.parts import Part, names_in
from storyrunner.puppy.analysis.playtest.stage import STOCK
from storyrunner.puppy.analysis.playtest.study import Study
from storyrunner.puppy.analysis.playtest.tally import (
    ARRIVAL,
    CLEARED,
    CONDITIONS,
    COUNTS,
    DEATHS,
    LOSSES,
    MARKS,
    MET,
    PRODUCTS,
    TRIES,
)
from storyrunner.puppy.rules.actions import Attempt

_CHARTED = 8
_WORTH_A_CHART = 0.01
_ON_SCREEN = 4
_OFTEN_MET = 0.05
_LARGEST_MAP = 150
_DEATH = 21  # in marks, for ranking: as many as lose the game


class Subject:
    """The figures of one room, obstacle or approach."""

    def __init__(self, study: Study, kind: str, number: int | None) -> None:
        sums = study.tally.details[kind]
        self.runs = study.tally.detailed_runs
        self.sums = [0] * (ARRIVAL + 1) if number is None or number >= len(sums) else sums[number].tolist()
        self.met, self.deaths = share(self.sums[MET], self.runs), share(self.sums[DEATHS], self.runs)
        self.losses = share(self.sums[LOSSES], self.runs)  # by a lost ending, not by a sixth condition
        self.tries, self.marks, self.conditions = (self._mean(count) for count in (TRIES, MARKS, CONDITIONS))
        self.undone = share(self.sums[DEATHS] + self.sums[LOSSES], self.runs)
        self.harm = self.marks.value + _DEATH * self.undone.value

    def _mean(self, count: int) -> Estimate:
        return mean(self.sums[count], self.sums[COUNTS + count], self.runs)

    def tries_over(self, other: "Subject", count: int) -> Estimate | None:
        if not other.sums[count]:
            return None
        top, products = self.sums[TRIES], self.sums[PRODUCTS]
        return ratio(top, other.sums[count], self.sums[COUNTS + TRIES], products, other.sums[COUNTS + count])

    def data(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("met", "marks", "conditions", "deaths", "losses")}


def obstacles_met(study: Study) -> dict[str, Subject]:
    """With the story's actions and conversations, and the most harmful first."""
    subjects = {id: Subject(study, "subject", number) for number, id in enumerate(study.stage.subjects)}
    subjects = {id: found for id, found in subjects.items() if found.met.value or id in study.story.obstacles}
    return dict(sorted(subjects.items(), key=lambda item: -item[1].harm))


def obstacles(study: Study) -> Iterator[Part]:
    subjects, own = obstacles_met(study), study.story.obstacles
    names, rules = names_in(study.story), {action: rule for rule, action in enumerate(study.stage.program.actions)}
    names[STOCK] = STOCK
    rows: list[list[Cell]] = []
    choices: list[list[Cell]] = []
    data = {}
    for id, found in subjects.items():
        to_clear, approaches = found.tries_over(found, CLEARED), {}
        shares = {}
        for name, approach in own[id].approaches.items() if id in own and found.met.value else ():
            way = Subject(study, "rule", rules.get(Attempt(id, name)))
            chosen = _chosen(way, found)
            approaches[name] = {"chosen": chosen, "tries": way.tries, **way.data()}
            shares[approach.label] = chosen
        if len(shares) > 1 and found.met.value >= _OFTEN_MET:
            usual = sorted(shares, key=lambda label: -shares[label].value)
            choices.append(
                [
                    names[id],
                    ", ".join(f"{label} {shares[label].value:.0%}" for label in usual[:2] if shares[label].value),
                ]
            )
        if found.met.value:
            rows.append([names[id], found.met, to_clear, found.marks, found.conditions, found.deaths, found.losses])
        data[id] = {**found.data(), "tries": found.tries, "tries_to_clear": to_clear, "approaches": approaches}
    often_ends_badly = sum(found.undone.value for found in subjects.values()) >= _WORTH_A_CHART
    charted = {
        "Marks a run, at the worst obstacles": {id: found.marks for id, found in subjects.items()},
        "Runs that meet a bad ending there": {id: found.undone for id, found in subjects.items() if often_ends_badly},
        "Conditions a run": {id: found.conditions for id, found in subjects.items()},
    }
    charts = [
        Bars(caption, sorted(bars, key=lambda bar: -bar[1].value)[:_CHARTED], harm=True)
        for caption, figures in charted.items()
        if (bars := [(names[id], found) for id, found in figures.items() if found.value])
    ]
    table = Table(("Obstacle", "Met", "Tries to clear", "Marks", "Conditions", "Deaths", "Losses"), rows)
    text = ["An obstacle is met in a run that tries it. The harm is averaged over all runs; a loss is a lost ending."]
    text += ["Stock trouble is what the GM raises after a failure for which the story names no obstacle."] * (
        STOCK in data
    )
    stock = data.pop(STOCK, None)
    section = Section("Where it hurts", text, table, charts[:2], brief_rows=_ON_SCREEN)
    sections = {
        f"{kind}s": {id.removeprefix(f"{kind} "): data.pop(id) for id in list(data) if id.startswith(f"{kind} ")}
        for kind in ("action", "conversation")
    }
    yield Part(
        section,
        {"detailed_runs": study.tally.detailed_runs, "obstacles": data, "stock_complications": stock, **sections},
    )
    table = Table(("Obstacle", "Usual approaches, by share of the tries"), choices)
    yield Part(Section("Approaches", (), table) if choices else None)


def _chosen(approach: Subject, obstacle: Subject) -> Estimate:
    found = approach.tries_over(obstacle, TRIES)
    # Tries within a run go together, which only `ratio` allows for; only `share` is sound for a rare choice.
    plain = share(approach.sums[TRIES], obstacle.sums[TRIES])
    return Estimate(plain.value, min(found.low, plain.low), min(max(found.high, plain.high), 1)) if found else plain


def rooms(study: Study) -> Part:
    subjects = {id: Subject(study, "room", number) for number, id in enumerate(study.story.rooms)}
    names = names_in(study.story)
    met = {names[id]: found for id, found in subjects.items() if found.met.value}
    met = dict(sorted(met.items(), key=lambda item: item[1].sums[ARRIVAL] / item[1].sums[MET]))
    so_far = np.cumsum([found.conditions.value for found in met.values()]).tolist()
    marks = [(id, found.marks.value) for id, found in met.items()]
    order = "rooms, in the order in which they are usually met"
    charts = [
        Columns("Marks given in each room", marks, order, "marks a run", harm=True),
        Columns(
            "Conditions add up along the way",
            list(zip(met, so_far, strict=True)),
            order,
            "conditions so far",
            harm=True,
        ),
    ]
    rows: list[list[Cell]] = [[id, found.met, found.marks, found.conditions, found.deaths] for id, found in met.items()]
    section = Section(
        "Along the way", (), Table(("Room", "Met", "Marks", "Conditions", "Deaths"), rows), charts, full_rows=40
    )
    return Part(section, {"rooms": {id: found.data() for id, found in subjects.items()}})


def harm_map(study: Study, chart: "Callable[[], Chart]") -> Part:
    from storyrunner.authoring.maps.svg import Shade, draw

    def label(found: Subject) -> str:
        died = f", {found.deaths} die" * bool(found.deaths.value)
        return f"{found.marks} marks{died}" if found.met.value else "never entered"

    story = study.story
    if len(story.rooms) > _LARGEST_MAP:
        return Part(None)
    subjects = {id: Subject(study, "room", number) for number, id in enumerate(story.rooms)}
    worst = max(found.harm for found in subjects.values()) or 1
    shades = {id: Shade(found.harm / worst, label(found)) for id, found in subjects.items()}
    drawing = Drawing("The deeper the colour, the more harm is done there in a run", draw(chart(), shades))
    return Part(Section("The map", charts=[drawing]))
