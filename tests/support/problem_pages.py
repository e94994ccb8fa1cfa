"""Reads the manual's pages of problem codes, so that tests can run their examples.

An entry is a heading `### code`, then prose, a ```yaml block that has the problem, and a ```text block with what
`check` says of it (line breaks and spaces may differ).
"""

import ast
import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
SMALLEST_STORY = """\
format: 1
game: puppy
title: Out
start: hall
rooms:
  hall:
    name: The hall
    text: Coats and boots.
    exits: {out: free}
endings:
  free:
    result: won
    text: Grass.
"""
_REPORTERS = {"error", "warning", "advice", "Problem", "Stop", "Fix", "fix"}


class Entry(NamedTuple):
    code: str
    example: str
    said: str

    def completed(self, base=SMALLEST_STORY):
        """The example, followed by each top-level section of `base` that it lacks."""
        own = set(re.findall(r"(?m)^(\w+):", self.example))
        sections = re.split(r"(?m)^(?=\w+:)", base)
        return self.example + "".join(section for section in sections if section.partition(":")[0] not in own)

    def assert_told(self, problems):
        messages = [" ".join(problem.message.split()) for problem in problems if problem.code == self.code]
        assert " ".join(self.said.split()) in messages, [str(problem) for problem in problems]


def entries(page):
    """The entries of a page, by its path from the top of the project."""
    _, *sections = re.split(r"(?m)^### +", (ROOT / page).read_text(encoding="utf-8"))
    return [Entry(text.split()[0].strip("`"), _block(text, "yaml"), _block(text, "text")) for text in sections]


def _block(text, language):
    found = re.search(rf"(?ms)^```{language}\n(.*?)^```", text)
    return found[1] if found else ""


def codes_in(*folders, reporters=_REPORTERS):
    """Every code that the source in these folders passes, as a literal, to a function that reports a problem."""
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    calls = [n for file in files for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.Call)]
    return {
        argument.value
        for call in calls
        if getattr(call.func, "attr", getattr(call.func, "id", "")) in reporters
        for argument in call.args[:2]
        if isinstance(argument, ast.Constant) and re.fullmatch(r"[a-z]+(-[a-z]+)*", str(argument.value))
    } - {"error", "warning", "advice"}
