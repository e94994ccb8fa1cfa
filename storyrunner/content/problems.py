"""What is wrong with a file, and where."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from storyrunner.content.errors import UserError

Severity = Literal["error", "warning", "advice"]


class Position(NamedTuple):
    """Lines and columns count from 1."""

    file: str
    line: int
    column: int


NOWHERE = Position("", 1, 1)


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    code: str
    at: Position
    message: str
    source: str = field(default="", compare=False, repr=False)  # the line at that place, as it was written

    @property
    def heading(self) -> str:
        return f"{self.at.file}:{self.at.line}:{self.at.column}: {self.severity} [{self.code}]"

    def __str__(self) -> str:
        return f"{self.heading}: {self.message}"


class ContentError(UserError):
    """A story or pack has errors, so it cannot be played."""

    exit_status = 1

    def __init__(self, problems: Sequence[Problem], rendered: str = "") -> None:
        super().__init__(rendered or "\n".join(map(str, problems)))
        self.problems = tuple(problems)
