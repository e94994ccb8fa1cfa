"""Names the cause of each syntax error."""

from storyrunner.content.nodes import Node
from storyrunner.content.parsing import Unparsed, parse
from storyrunner.content.problems import Position
from storyrunner.content.report import Report, Stop
from storyrunner.content.schema import Rule


def parse_and_mend(lines: list[str], file: str, rule: Rule, report: Report) -> Node:
    try:
        return parse(lines, file, report)
    except Unparsed as error:
        at = Position(file, error.index + 1, error.column + 1)
        raise Stop(
            "syntax", at, "This cannot be read. Check the indent, and put text with a colon in quotes."
        ) from None
