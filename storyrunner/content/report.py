"""The problems found in a set of files, with the lines that they point at."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from storyrunner.content.outline import block_end, is_blank
from storyrunner.content.problems import ContentError, Position, Problem
from storyrunner.content.safe_text import visible

IGNORE = re.compile(r"(?:^|\s)#\s*ignore:\s*([\w-]+(?:\s*,\s*[\w-]+)*)", re.IGNORECASE)
EXCERPT_WIDTH = 100
MOST_SHOWN = 100


class Stop(Exception):
    """A problem after which no more of a file can be read."""

    def __init__(self, code: str, at: Position, message: str) -> None:
        super().__init__(message)
        self.problem = Problem("error", code, at, message)


class Report:
    def __init__(self) -> None:
        self.found: list[Problem] = []
        self.lines: dict[str, Sequence[str]] = {}
        self._silences: dict[str, dict[str, list[range]]] = {}

    def error(self, code: str, at: Position, message: str) -> None:
        self.found.append(Problem("error", code, at, message))

    def warning(self, code: str, at: Position, message: str) -> None:
        self.found.append(Problem("warning", code, at, message))

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self.found)

    def problems(self, later: Iterable[Problem] = ()) -> tuple[Problem, ...]:
        """What was found and what a later check adds, each once, in file order, less those silenced."""
        heard = (problem for problem in dict.fromkeys([*self.found, *later]) if not self._silenced(problem))
        return tuple(sorted(heard, key=lambda problem: problem.at))

    def failure(self) -> ContentError:
        errors = [problem for problem in self.problems() if problem.severity == "error"]
        return ContentError(errors, self.render(errors))

    def render(self, problems: Sequence[Problem]) -> str:
        """Each problem with its line, and a mark under the place."""
        shown = [visible(str(problem)) + self._excerpt(problem.at) for problem in problems[:MOST_SHOWN]]
        if len(problems) > MOST_SHOWN:
            shown.append(f"... and {len(problems) - MOST_SHOWN} more. `check --json` lists them all.")
        return "\n\n".join(shown)

    def _excerpt(self, at: Position) -> str:
        lines = self.lines.get(at.file, ())
        if not 0 < at.line <= len(lines) or not lines[at.line - 1].strip():
            return ""
        line, column = lines[at.line - 1], at.column - 1
        start = column - EXCERPT_WIDTH // 2 if column > EXCERPT_WIDTH - 20 else 0
        before = "..." * (start > 0) + line[start:column]
        after = line[column : start + EXCERPT_WIDTH] + "..." * (len(line) > start + EXCERPT_WIDTH)
        shown = visible((before + after).replace("\t", "→"))
        return f"\n{at.line:>5} | {shown}\n{'':>5} | {' ' * _width(before)}^"

    def _silenced(self, problem: Problem) -> bool:
        if problem.severity == "error":
            return False
        file = problem.at.file
        if file not in self._silences:
            self._silences[file] = _silences(self.lines.get(file, ()))
        return any(problem.at.line in span for span in self._silences[file].get(problem.code, ()))


def _silences(lines: Sequence[str]) -> dict[str, list[range]]:
    """`# ignore: code` covers its own line, or the next if it stands alone, and all that is indented below."""
    spans: dict[str, list[range]] = {}
    waiting: set[str] = set()
    for index, line in enumerate(lines):
        if found := IGNORE.search(line):
            waiting.update(re.findall(r"[\w-]+", found[1].lower().replace("_", "-")))
        if waiting and not is_blank(line) and line.strip() != "---":
            everywhere = line.lower().startswith("format:")
            span = range(1, len(lines) + 1) if everywhere else range(index + 1, block_end(lines, index) + 1)
            while waiting:
                spans.setdefault(waiting.pop(), []).append(span)
    return spans


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
