"""Reads a file, or a folder merged section by section, against a schema."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from storyrunner.content.decoding import decode
from storyrunner.content.files import name_of, read_files
from storyrunner.content.mending import parse_and_mend
from storyrunner.content.nodes import ABSENT, Node
from storyrunner.content.parsing import Unparsed, parse, report_duplicate
from storyrunner.content.problems import Position
from storyrunner.content.report import Report, Stop, block_end
from storyrunner.content.schema import Rule, rule_of
from storyrunner.content.shaping import shape
from storyrunner.content.wording import folded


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


def read_document(path: Path, schema: str, main: str = "") -> Document:
    """`main` is the stem of the file that a folder must have. Raises UserError only if nothing can be opened."""
    report, rule = Report(), rule_of(schema)
    unread = Document(Node(None, Position(name_of(path), 1, 1)), report, whole=False)
    try:
        contents = read_files(path, main, report)
    except Stop as stop:
        report.found.append(stop.problem)
        return unread
    whole, parts = not report.failed, []
    for file, raw in contents.items():
        try:
            parts.append(parse_and_mend(decode(raw, file, report), file, rule, report))
        except Stop as stop:
            report.found.append(stop.problem)
            whole = False
            if stop.problem.code == "too-big":
                return unread
    root = _merge([part for part in parts if part.value is not None], rule, report)
    if root.value is None:
        if whole:
            first_keys = " and ".join(f"`{key}`" for key in rule.get("required", ())[:3])
            at = Position(next(iter(contents), name_of(path)), 1, 1)
            report.error("empty-file", at, f"This file is empty. Was it saved? It needs at least {first_keys}.")
        return unread
    if _is_foreign(root, rule, report):
        return unread
    shaping = Report()
    shaped = shape(root, rule, shaping)
    report.found += [p for p in shaping.found if whole or (p.code, p.at) != ("missing-key", root.at)]
    return Document(shaped, report, whole)


def _merge(parts: list[Node], rule: Rule, report: Report) -> Node:
    if len(parts) < 2:
        return parts[0] if parts else ABSENT
    sections: dict[str, Node] = {}
    for part in parts:
        if not isinstance(part.value, dict):
            shape(part, rule, report)
        for written, section in part.entries.items():
            key = rule.spellings.get(folded(written), written)
            sections[key] = _joined(key, sections[key], section, rule, report) if key in sections else section
    return Node(sections, parts[0].at)


def _joined(key: str, first: Node, second: Node, rule: Rule, report: Report) -> Node:
    if first.value is None or second.value is None:
        return first if second.value is None else second
    if key in rule.properties and "array" in rule.properties[key].types and "string" not in rule.properties[key].types:
        return first.holding([*first.items, *second.items])
    if isinstance(first.value, dict) and isinstance(second.value, dict):
        entries = dict(first.entries)
        for name, node in second.entries.items():
            if name in entries:
                report_duplicate(name, node, entries[name], report)
                entries[name].twins += (node,)
            else:
                entries[name] = node
        return first.holding(entries)
    # Each file may say which format and game it is written for.
    if not (key in ("format", "game") and first.value == second.value):
        report_duplicate(key, second, first, report)
        first.twins += (second,)
    return first


def _is_foreign(root: Node, rule: Rule, report: Report) -> bool:
    """A file of a newer format may use any key, so nothing else is said of it."""
    known, written = rule.properties.get("format"), root["format"]
    if not (known and known.choices and isinstance(written.value, str)):
        return False
    try:
        newer: bool = float(written.value) > max(known.choices)
    except (ValueError, TypeError):
        return False
    if newer:
        report.error(
            "newer-format",
            written.at,
            f"This is written in format {written.value[:20]}, which is newer than this storyrunner can read (format "
            f"{max(known.choices)}). Upgrade storyrunner or, if the number is a slip, "
            f"write `format: {max(known.choices)}`.",
        )
    return newer


def read_sections(path: Path, schema: str, keys: Collection[str]) -> Node:
    """A quick look at some top-level keys of one file. Whatever is wrong with them, they are just left out."""
    report = Report()
    try:
        [(file, raw)] = read_files(path, "", report).items()
        lines = decode(raw, file, report)
        starts = [index for index, line in enumerate(lines) if line.partition(":")[0].lower() in keys]
        wanted = [line for start in starts[: len(keys)] for line in lines[start : block_end(lines, start)]]
        return shape(parse(wanted, file, report), rule_of(schema), report)
    except (Stop, Unparsed):
        return ABSENT
