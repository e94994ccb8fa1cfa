"""Playing many runs of any game, and the figures that every game reports."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from typing import Literal, get_args

from storyrunner.core.dice import below
from storyrunner.playtest.batches import run_batches
from storyrunner.playtest.estimates import Estimate, mean, share
from storyrunner.playtest.output import fields
from storyrunner.playtest.progress import progress
from storyrunner.playtest.report import Bars, Cell, Columns, Figures, Section, Table

Result = Literal["won", "lost", "died", "unfinished"]
RESULTS: tuple[Result, ...] = get_args(Result)
_BATCHES = 100
_LARGEST_BATCH = 25  # Ctrl-C loses the batches under way
_COLUMNS = 30


@dataclass(frozen=True, slots=True)
class Run:
    result: Result
    turns: int
    groups: Sequence[tuple[str, str]] = ()  # what it also counts under, such as ("character", "Roy")
    counts: Sequence[tuple[str, int]] = ()  # anything else to be averaged over runs


@dataclass(slots=True)
class Tally:
    results: Counter[Result] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    counts: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    groups: dict[str, dict[str, "Tally"]] = field(default_factory=dict)
    interrupted: bool = False

    @property
    def runs(self) -> int:
        return self.results.total()

    def add(self, run: Run) -> None:
        groups = (self.groups.setdefault(kind, {}).setdefault(name, Tally()) for kind, name in run.groups)
        for tally in (self, *groups):
            tally.results[run.result] += 1
            tally.lengths[run.turns] += 1
            for name, count in run.counts:
                tally.counts[name][count] += 1

    def figures(self) -> dict[str, Estimate]:
        """By the names in RESULTS, then `turns`, then those of the counts."""
        shares: dict[str, Estimate] = {result: share(self.results[result], self.runs) for result in RESULTS}
        return shares | {name: average(seen) for name, seen in {"turns": self.lengths, **self.counts}.items()}

    def data(self) -> dict[str, object]:
        figures = self.figures()
        data = common_data(self.runs, self.results["unfinished"], figures)
        data |= {"counts": {name: figures[name] for name in self.counts}} if self.counts else {}
        for kind, groups in self.groups.items():
            data[f"by_{kind}"] = {name: groups[name].data() for name in sorted(groups)}
        return data

    def section(self, kind: str, brief_rows: int = 0) -> Section:
        """The groups of one kind, the most often won first."""
        groups = {name: (group.runs, group.figures()) for name, group in sorted(self.groups.get(kind, {}).items())}
        ranked = sorted(groups.items(), key=lambda item: -item[1][1]["won"].value)
        rows: list[list[Cell]] = [[name, runs, found["won"], found["turns"]] for name, (runs, found) in ranked]
        chart = Bars(f"Won, by {kind}", [(name, found["won"]) for name, (_, found) in ranked])
        table = Table((kind.capitalize(), "Runs", "Won", "Turns"), rows)
        return Section(f"By {kind}", table=table, charts=[chart], brief_rows=brief_rows)


def play_many(play: Callable[[int], Run], runs: int, seed: int, jobs: int | None = None) -> Tally:
    """`play` is given each run's own seed. It must pickle: a module's function, or a `partial` of one."""
    tally, size = Tally(), min(max(runs // _BATCHES, 1), _LARGEST_BATCH)
    with progress("Playing", runs) as advance:

        def take(played: Sequence[Run]) -> None:
            for run in played:
                tally.add(run)
            advance(len(played))

        batches = (range(first, min(first + size, runs)) for first in range(0, runs, size))
        tally.interrupted = not run_batches(partial(_play_batch, play, seed), batches, take, jobs)
    return tally


def _play_batch(play: Callable[[int], Run], seed: int, numbers: Iterable[int]) -> list[Run]:
    return [play(below(2**32, seed, "run", number)) for number in numbers]


def average(seen: Counter[int]) -> Estimate:
    return mean(
        sum(n * times for n, times in seen.items()), sum(n * n * times for n, times in seen.items()), seen.total()
    )


def common_data(runs: int, unfinished: int, figures: Figures) -> dict[str, object]:
    """The JSON fields that every game's playtest has."""
    return {
        "runs": runs,
        "win": {**fields(figures["won"]), "exact": False},
        "unfinished": unfinished,
        "results": {result: figures[result] for result in RESULTS},
        "turns": figures["turns"],
    }


def quantile(seen: Counter[int], part: float) -> int:
    """The least value that at least this part of those seen do not exceed."""
    values, total = sorted(seen), seen.total()
    return next(
        value
        for value, so_far in zip(values, accumulate(map(seen.__getitem__, values)), strict=True)
        if so_far >= part * total
    )


def length_section(lengths: Counter[int]) -> Section:
    """The longest hundredth shares one column, so that a stray run does not flatten the chart."""
    if not lengths:
        return Section("Length")
    marks = {part: quantile(lengths, part) for part in (0, 0.5, 0.9, 0.99, 1)}
    step = (marks[0.99] - marks[0]) // _COLUMNS + 1
    starts = range(marks[0] // step * step, marks[0.99] + 1, step)
    counts = [0] * len(starts)
    for turns, times in lengths.items():
        counts[min((turns - starts[0]) // step, len(starts) - 1)] += times
    names = [f"{start}{'+' * (start == starts[-1] and marks[1] >= start + step)}" for start in starts]
    text = f"Half the runs take at most {marks[0.5]:,} actions, and nine in ten at most {marks[0.9]:,}."
    chart = Columns("How long a run is", list(zip(names, counts, strict=True)), "actions", "runs")
    table = Table(("Actions, from", "Runs"), list(zip(names, counts, strict=True)))
    text += f" The shortest took {marks[0]:,} and the longest {marks[1]:,}."
    return Section("Length", [text], table, [chart], full_rows=0)
