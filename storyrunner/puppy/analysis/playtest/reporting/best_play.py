"""The report of `--exact`."""

from argparse import Namespace
from collections.abc import Sequence
from math import ceil, floor
from statistics import fmean

from storyrunner.playtest.estimates import Estimate
from storyrunner.playtest.output import fields
from storyrunner.playtest.report import Bars, Cell, Report, Section, Table
from storyrunner.puppy.analysis.playtest.exact import EXACT, Bounds, best_play
from storyrunner.puppy.analysis.playtest.reporting.parts import DROPPING, build_name, needs_dropping, where, who
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.breeds import Build

_CHARTED = 12


def best_play_report(stage: Stage, other: Stage | None, builds: Sequence[Build], arguments: Namespace) -> Report:
    seconds = arguments.seconds / (2 if other else 1)
    solution, interrupted = best_play(stage, builds, seconds, arguments.jobs)
    whole, sections = _mean(solution), []
    data: dict[str, object] = {"runs": 0, "win": _data(whole), "unfinished": 0, "bot": "best"}
    if whole.high <= EXACT and needs_dropping(stage):
        verdict = f"Never won, but it can be: {DROPPING}."
    elif whole.width <= EXACT:
        verdict = f"Best play wins {_estimate(whole).value:.2%} of games: proven {_told(whole)}."
    else:
        why = "Ctrl-C stopped the work" if interrupted else f"This is too large to solve in {seconds:g} seconds"
        verdict = f"Best play wins {_told(whole)} of games. {why}, so those are only bounds."
    if len(builds) == 1:
        data["puppy"] = builds[0].modifiers
    else:
        pairs = list(zip(builds, solution, strict=True))
        data["builds"] = [{"puppy": build.modifiers, "win": _data(bounds)} for build, bounds in pairs]
        pairs.sort(key=lambda pair: -pair[1].low)
        rows: list[list[Cell]] = [[build_name(build), _told(bounds)] for build, bounds in pairs]
        shown = pairs if len(pairs) <= _CHARTED else pairs[: _CHARTED // 2] + pairs[-_CHARTED // 2 :]
        chart = Bars("Won by best play", [(build_name(build), _estimate(bounds)) for build, bounds in shown])
        brief = [
            f"{word} puppy, {_estimate(bounds)} won: {build_name(build)}"
            for word, (build, bounds) in (("Best", pairs[0]), ("Worst", pairs[-1]))
        ]
        if (solved := sum(bounds.width <= EXACT for bounds in solution)) < len(pairs):
            brief = [f"Solved exactly: {solved} of the {len(pairs)}. --full has the bounds of each."]
        sections.append(Section("Puppies", brief, Table(("Build", "Won"), rows), [chart], brief, full_rows=None))
    if other and not interrupted:
        before = _mean(best_play(other, builds, seconds, arguments.jobs)[0])
        proven = before.high < whole.low or whole.high < before.low
        told = f"Against {arguments.against}, which gives {_told(before)}: {'a' if proven else 'no'} change is proven."
        sections.append(Section("What changed", [told], brief=[told]))
        data["against"] = [{"figure": "won", "before": _data(before), "now": _data(whole), "beyond_noise": proven}]
    cures = f"More --seconds{', one --puppy,' * (len(builds) > 1)} or a later start with --at may narrow the bounds."
    notes = [cures] * (whole.width > EXACT)
    notes.append("The bounds are proven for the story's own actions, with no drop or unlisted idea.")
    method = f"{who(builds)}{where(stage)}"
    headline = {"won by best play": _estimate(whole)}
    return Report(stage.story.title, verdict, method, headline, sections, notes, data, interrupted=interrupted)


def _mean(solution: Sequence[Bounds]) -> Bounds:
    return Bounds(fmean(bounds.low for bounds in solution), fmean(bounds.high for bounds in solution))


def _estimate(bounds: Bounds) -> Estimate:
    """Between wide bounds it is the lower, which some way of playing is known to reach."""
    return Estimate(bounds.low + bounds.width / 2 * (bounds.width <= EXACT), bounds.low, bounds.high)


def _data(bounds: Bounds) -> dict[str, object]:
    return {**fields(_estimate(bounds)), "exact": bounds.width <= EXACT}


def _told(bounds: Bounds) -> str:
    return f"between {floor(bounds.low * 1e4) / 1e4:.2%} and {ceil(bounds.high * 1e4) / 1e4:.2%}"
