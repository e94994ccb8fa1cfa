"""Reads a file, or a folder merged section by section, against a schema."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from storyrunner.content import limits
from storyrunner.content.decoding import decode
from storyrunner.content.files import name_of, read_files
from storyrunner.content.nodes import ABSENT, Node
from storyrunner.content.outline import block_end
from storyrunner.content.parsing import Unparsed, parse, report_duplicate
from storyrunner.content.problems import Position, Problem
from storyrunner.content.quoting import swallowed_keys
from storyrunner.content.recovery import SourceFile
from storyrunner.content.report import Report, Stop
from storyrunner.content.schema import Schema, load_schema
from storyrunner.content.validation import validate
from storyrunner.content.wording import folded, listed

_TOO_MANY_MARKS = (
    f"This is too big: the limit is {limits.MAX_MARKS:,} lines and signs (commas, colons, dashes, brackets), "
    "for all the files together."
)
_FORMAT = re.compile(r"""["']?format["']? *: *["']?([0-9]{1,20}(?:\.[0-9]{1,9})?)""", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Document:
    root: Node
    report: Report
    whole: bool  # False: some file could not be read, so what seems to be missing may only be unseen

    @property
    def data(self) -> Any:
        """Plain dicts, lists and scalars. They fit the schema unless `report.failed`."""
        return self.root.plain()

    def at(self, *path: str | int, key: bool = False) -> Position:
        """Where the value at this path is written (or its key), or else the nearest thing around it."""
        node = self.root
        for step in path:
            child = node[step] if isinstance(step, str) else (node.items[step : step + 1] or [ABSENT])[0]
            if child is ABSENT:
                return node.head
            node = child
        return node.head if key or node.style == "block" else node.at


def read_document(path: Path, schema_name: str, main: str = "") -> Document:
    """`main` is the stem of the file that a folder must have. Raises UserError only if nothing can be opened."""
    report, schema = Report(), load_schema(schema_name)
    try:
        contents = read_files(path, main, report)
    except Stop as stop:
        return _refused(report, stop)
    sources, effort, marks = [], limits.Effort(), 0
    for file, raw in contents.items():
        if (marks := marks + limits.count_marks(raw)) > limits.MAX_MARKS:
            return _refused(report, Stop("too-big", Position(file, 1, 1), _TOO_MANY_MARKS))
        try:
            sources.append(SourceFile(file, decode(raw, file, report), schema, effort))
        except Stop as stop:
            report.found.append(stop.problem)
    whole, top = not report.failed, Position(next(iter(contents), name_of(path)), 1, 1)
    document = _assemble(sources, schema, top, whole)
    if document.report.failed and [source for source in sources if source.fix_misplaced_lines(document.report.found)]:
        document = _assemble(sources, schema, top, whole)
    report.found += document.report.found
    return Document(document.root, report, document.whole)


def _refused(report: Report, stop: Stop) -> Document:
    report.found.append(stop.problem)
    return Document(Node(None, stop.problem.at), report, whole=False)


def _assemble(sources: list[SourceFile], schema: Schema, top: Position, whole: bool) -> Document:
    report, parts = Report(), []
    unread = Document(Node(None, top), report, whole=False)
    for source in sources:
        if newer := _newer_format(source, schema):
            report.found[:] = [newer]  # It may use any key or syntax, so nothing else is said.
            return unread
        try:
            parts.append(source.parse(report))
            report.found += swallowed_keys(source.lines, source.file, schema.all_keys)
        except Stop as stop:
            report.found.append(stop.problem)
            whole = False
            if stop.problem.code == "too-big":
                return unread
    root = _merge([part for part in parts if part.value is not None], schema, report)
    if root.value is None:
        if whole and not report.failed:
            cure = f" It needs at least {listed(schema['required'], 'and')}." if schema.get("required") else ""
            report.error("empty-file", top, f"This file is empty. Has it been saved?{cure}")
        return unread
    invalid = Report()
    valid = validate(root, schema, invalid)
    report.found += [p for p in invalid.found if whole or (p.code, p.at) != ("missing-key", root.at)]
    return Document(valid, report, whole)


def _merge(parts: list[Node], schema: Schema, report: Report) -> Node:
    if len(parts) < 2:
        return parts[0] if parts else ABSENT
    sections: dict[str, Node] = {}
    for part in parts:
        if not isinstance(part.value, dict):
            validate(part, schema, report)
        for written, section in part.entries.items():
            key = schema.spellings.get(folded(written), written)
            sections[key] = _joined(key, sections[key], section, schema, report) if key in sections else section
    return Node(sections, parts[0].at)


def _joined(key: str, first: Node, second: Node, schema: Schema, report: Report) -> Node:
    if first.value is None or second.value is None:
        return first if second.value is None else second
    if (
        key in schema.properties
        and "array" in schema.properties[key].types
        and "string" not in schema.properties[key].types
    ):
        return first.holding([*first.items, *second.items])
    if isinstance(first.value, dict) and isinstance(second.value, dict):
        entries = dict(first.entries)
        for name, node in second.entries.items():
            if name in entries:
                report_duplicate(name, node, entries[name], report)
                entries[name].add_twin(node)
            else:
                entries[name] = node
        return first.holding(entries)
    # Each file may say which format and game it is written for.
    if not (key in ("format", "game") and first.value == second.value):
        report_duplicate(key, second, first, report)
        first.add_twin(second)
    return first


def _newer_format(source: SourceFile, schema: Schema) -> Problem | None:
    known = (
        [n for n in schema.properties["format"].choices if isinstance(n, int)] if "format" in schema.properties else []
    )
    for number, line in enumerate(source.lines if known else (), 1):
        if (found := _FORMAT.match(line)) and float(found[1]) > max(known):
            message = (
                f"This is written in format {found[1]}, which is newer than this storyrunner can read. Upgrade "
                f"storyrunner or, if the number is a slip, write `format: {max(known)}`."
            )
            return Problem("error", "newer-format", Position(source.file, number, found.start(1) + 1), message)
    return None


def read_sections(path: Path, schema_name: str, keys: Collection[str]) -> Node:
    """A quick look at some top-level keys of one file. Whatever is wrong with them, they are just left out."""
    report = Report()
    try:
        file, raw = next(iter(read_files(path, "", report).items()), ("", b""))
        lines = decode(raw, file, report)
        starts = [index for index, line in enumerate(lines) if line.partition(":")[0].lower() in keys]
        wanted = [line for start in starts[: len(keys)] for line in lines[start : block_end(lines, start)]]
        return validate(parse(wanted, file, report), load_schema(schema_name), report)
    except (Stop, Unparsed):
        return ABSENT
