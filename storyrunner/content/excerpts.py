"""Problems as an author reads them: each with its line, and a mark under the place."""

import textwrap
import unicodedata
from collections.abc import Sequence

from storyrunner.content.problems import Problem
from storyrunner.content.safe_text import visible

MOST_SHOWN = 100
_WIDEST_EXCERPT = 110
_MARGIN = 14  # the line number, and the dots at each end


def render(problems: Sequence[Problem], width: int | None = None) -> str:
    """Without a width, a message stays on the line of its place, for editors and scripts."""
    # When there are too many to show, the errors must be among those shown.
    chosen = set(sorted(problems, key=lambda problem: problem.severity != "error")[:MOST_SHOWN])
    shown = [_message(problem, width) + _excerpt(problem, width) for problem in problems if problem in chosen]
    if len(problems) > MOST_SHOWN:
        shown.append(f"... and {len(problems) - MOST_SHOWN:,} more. `check --json` lists them all.")
    return "\n\n".join(shown)


def _message(problem: Problem, width: int | None) -> str:
    if width is None:
        return visible(str(problem))
    lines = textwrap.wrap(problem.message, max(width - 3, 20), break_on_hyphens=False)
    return visible("\n  ".join([problem.heading, *lines]))


def _excerpt(problem: Problem, width: int | None) -> str:
    line, column = problem.source, problem.at.column - 1
    if not line.strip():
        return ""
    room = min(_WIDEST_EXCERPT, max(width - _MARGIN, 20)) if width else _WIDEST_EXCERPT
    start = column - room // 2 if len(line) > room and column > room * 3 // 4 else 0
    before = "..." * (start > 0) + line[start:column]
    after = line[column : start + room] + "..." * (len(line) > start + room)
    shown = visible((before + after).replace("\t", "→"))
    return f"\n{problem.at.line:>5} | {shown}\n{'':>5} | {' ' * _width(before)}^"


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
