"""A progress bar that shows only on a terminal, and only once a playtest proves long."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import perf_counter
from typing import Any

QUIET_SECONDS = 0.7
_REDRAW_SECONDS = 0.1


@contextmanager
def progress(label: str, total: float) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with each amount that has been done."""
    due, done = perf_counter() + QUIET_SECONDS, 0.0
    bar: Any = None

    def advance(amount: float) -> None:
        nonlocal bar, due, done
        done += amount
        if perf_counter() >= due and sys.stderr.isatty():
            bar = bar or stack.enter_context(_bar(label, total))
            bar.update(bar.task_ids[0], completed=done, refresh=True)
            due = perf_counter() + _REDRAW_SECONDS

    with ExitStack() as stack:
        yield advance


def _bar(label: str, total: float) -> Any:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    columns = (label, BarColumn(20), TaskProgressColumn(), TimeRemainingColumn(), "Ctrl-C reports now")
    # No thread redraws it, since a process with threads cannot fork safely.
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
    bar.add_task(label, total=total)
    return bar
