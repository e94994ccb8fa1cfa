"""The report as one page that needs no other file, no network and no script."""

from math import floor, log10
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from storyrunner.content.safe_text import visible
from storyrunner.playtest.estimates import Estimate
from storyrunner.playtest.report import Bars, Columns, Report


def environment(*folders: Path) -> Environment:
    """Templates from these folders and the report's own. Every value put into one stays text."""
    return Environment(
        loader=FileSystemLoader([*folders, Path(__file__).with_name("templates")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )


def render(report: Report) -> str:
    templates = environment()
    for name, kind in (("estimate", Estimate), ("bars", Bars), ("columns", Columns)):
        templates.tests[name] = lambda value, kind=kind: isinstance(value, kind)
    return templates.get_template("page.html").render(report=report, ticks=_ticks)


def _ticks(highest: float) -> list[float]:
    """Round numbers from zero to just past the highest."""
    if highest <= 0:
        return [0, 1]
    unit = 10.0 ** floor(log10(highest / 4))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times * 4 >= highest)
    return [step * count for count in range(5) if step * (count - 1) < highest]
