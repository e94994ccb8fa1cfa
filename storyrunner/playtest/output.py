"""Printing a report, as text or JSON, and writing its page."""

import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from storyrunner.content.errors import UserError
from storyrunner.core.files import write_text
from storyrunner.playtest.estimates import Estimate
from storyrunner.playtest.report import Report

JSON_FORMAT = 1
INTERRUPTED = 130
_STOPPED = "Stopped by Ctrl-C: these are the figures so far, and no target is judged on them."


def deliver(report: Report, arguments: Namespace) -> int:
    """Print the report, write its page if one is wanted, and give the exit status."""
    if report.interrupted:
        if report.data.get("runs") == 0:
            raise KeyboardInterrupt
        report = replace(report, notes=[_STOPPED, *report.notes])
    fault = None
    if arguments.html:
        from storyrunner.playtest.page import render

        # First, in case the reader of the output leaves; but a page that cannot be written must not cost the figures.
        try:
            check_page_path(arguments.html)
            write_text(arguments.html, render(report))
        except UserError as error:
            fault = error
    if arguments.json:
        whole = {"format": JSON_FORMAT, "title": report.title, "verdict": report.verdict, **report.data}
        print(json.dumps({**whole, "interrupted": report.interrupted, "notes": report.notes}, default=fields))
    else:
        from storyrunner.playtest.screen import show

        show(report, arguments.full)
    if fault:
        raise fault
    return INTERRUPTED if report.interrupted else int(report.failed)


def fields(estimate: Estimate) -> dict[str, float]:
    numbers = {estimate.kind: estimate.value, "low": estimate.low, "high": estimate.high}
    return {name: round(float(number), 9) for name, number in numbers.items()}


def check_page_path(path: Path | None) -> None:
    """Call before playing, so that a slip such as `--html story.yaml` costs neither the story nor the wait."""
    if path and path.exists() and (path.is_dir() or path.suffix.lower() not in (".html", ".htm")):
        raise UserError(f"--html: {path} exists and is not a page. It has been left as it is. Try playtest.html.")
