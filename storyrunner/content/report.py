"""The problems found in a set of files, with the lines that they point at."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from storyrunner.content.excerpts import render
from storyrunner.content.limits import Copied
from storyrunner.content.outline import block_end, is_blank
from storyrunner.content.problems import ContentError, Position, Problem

IGNORE = re.compile(r"(?:^|\s)#\s*ignore:\s*([\w-]+(?:\s*,\s*[\w-]+)*)", re.IGNORECASE)


class Stop(Exception):
    """A problem after which no more of a file can be read."""

    def __init__(self, code: str, at: Position, message: str) -> None:
        super().__init__(message)
        self.problem = Problem("error", code, at, message)


class Report:
    def __init__(self) -> None:
        self.found: list[Problem] = []
        self.lines: dict[str, Sequence[str]] = {}
        self.copied = Copied()
        self._silences: dict[str, dict[str, list[range]]] = {}

    def error(self, code: str, at: Position, message: str) -> None:
        self.found.append(Problem("error", code, at, message))

    def warning(self, code: str, at: Position, message: str) -> None:
        self.found.append(Problem("warning", code, at, message))

    def advice(self, code: str, at: Position, message: str) -> None:
        self.found.append(Problem("advice", code, at, message))

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self.found)

    def problems(self, later: Iterable[Problem] = ()) -> tuple[Problem, ...]:
        """What was found and what a later check adds, each once, in file order, less those silenced."""
        heard = (problem for problem in dict.fromkeys([*self.found, *later]) if not self._silenced(problem))
        return tuple(self._with_source(problem) for problem in sorted(heard, key=lambda problem: problem.at))

    def failure(self) -> ContentError:
        errors = [problem for problem in self.problems() if problem.severity == "error"]
        return ContentError(errors, render(errors))

    def _with_source(self, problem: Problem) -> Problem:
        lines = self.lines.get(problem.at.file, ())
        return replace(problem, source=lines[problem.at.line - 1]) if 0 < problem.at.line <= len(lines) else problem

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
