"""From lines of YAML to nodes, within the limits. Nothing is constructed but text, lists and maps."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from storyrunner.content import limits
from storyrunner.content.decoding import warn_of_control
from storyrunner.content.nodes import SKIPPED, Node, Style, Unread
from storyrunner.content.outline import indent_of, split
from storyrunner.content.problems import Position
from storyrunner.content.report import Report, Stop
from storyrunner.content.safe_text import UNSAFE, visible
from storyrunner.content.wording import elsewhere, in_quotes, ticked

# ruamel.yaml takes its C parser, which is ten times as fast, if that is installed.
HAS_C_PARSER = YAML(typ="base").Parser is not YAML(typ="base", pure=True).Parser
_STYLES: dict[str | None, Style] = {"'": "quoted", '"': "quoted", "|": "block", ">": "block"}
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map", "merge")}
# Corners of YAML that the two parsers read differently. The pure one decides those.
_CORNERS = re.compile(r"\t|^%| [|>][-+\d]{0,2}#", re.MULTILINE)
# They also disagree on where the name of an anchor ends, so one that runs into a colon or the like is refused.
_ODD_LABEL = re.compile(r"[&*][\w-]*[:?%@`]")


class Unparsed(Exception):
    """Not YAML. The parser gave up on the line at `index`, while reading something that began on line `began`."""

    def __init__(self, index: int, column: int, began: int) -> None:
        self.index, self.column, self.began = index, column, began


def parse(lines: Sequence[str], file: str, report: Report) -> Node:
    """The C parser is only a short cut: whatever it refuses, the pure one reads again."""
    with contextlib.suppress(Unparsed):
        if node := parse_quickly(lines, file, report):
            return node
    return parse_purely(lines, file, report)


def parse_quickly(lines: Sequence[str], file: str, report: Report) -> Node | None:
    """None if the C parser is missing, or might read this differently."""
    text = "\n".join(lines) + "\n"
    if not HAS_C_PARSER or _CORNERS.search(text):
        return None
    try:
        return _Builder(YAML(typ="base").parse(text), lines, file).build(report)
    except (YAMLError, UnicodeError) as error:
        raise _unparsed(error, len(lines)) from None


def parse_purely(lines: Sequence[str], file: str, report: Report) -> Node:
    return _Builder(_pure_events(lines), lines, file).build(report)


def _pure_events(lines: Sequence[str]) -> Iterator[Any]:
    try:
        yield from YAML(typ="base", pure=True).parse("\n".join(lines) + "\n")
    except Exception as error:  # On odd input it also raises ValueError, AssertionError and others.
        raise _unparsed(error, len(lines)) from None


def _unparsed(error: Exception, lines: int) -> Unparsed:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return Unparsed(0, 0, 0)
    began = getattr(error, "context_mark", None) or mark
    if "block" in (getattr(error, "context", None) or "") and "scalar" not in str(getattr(error, "context", "")):
        began = mark  # The start of a whole block says nothing about the cause.
    return Unparsed(min(mark.line, lines - 1), mark.column, min(began.line, lines - 1))


class _Builder:
    def __init__(self, stream: Iterator[Any], lines: Sequence[str], file: str) -> None:
        self.stream, self.lines, self.file = stream, lines, file
        self.report = Report()
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}  # each with its values, characters and height
        self.unused: dict[str, Position] = {}
        self.values = self.characters = self.deepest = 0
        self.copied = limits.Copied()

    def build(self, report: Report) -> Node:
        self.copied = replace(report.copied)
        documents = [self._node(next(self.stream), 0) for e in self.stream if type(e) is events.DocumentStartEvent]
        first, *others = [node for node in documents if node.value is not None] or [Node(None)]
        if others:
            index = min(others[0].at.line, len(self.lines)) - 1
            raise Unparsed(index, 0, index)
        for name, at in self.unused.items():
            self.report.warning(
                "cut-text",
                at,
                f"A word that starts with & is a label for reuse, so {ticked('&' + name)} is left out of the text. "
                "If it is part of the text, put the whole text in quotes; if not, delete it.",
            )
        report.found += self.report.found
        report.copied = self.copied
        return first

    def _node(self, event: Any, depth: int) -> Node:
        kind, mark = type(event), event.start_mark
        at = Position(self.file, mark.line + 1, mark.column + 1)
        if event.anchor is not None and _ODD_LABEL.match(self.lines[mark.line], mark.column):
            raise Unparsed(mark.line, mark.column, mark.line)
        if kind is events.AliasEvent:
            return self._alias(event.anchor, at, depth)
        self.values += 1
        if depth > self.deepest:
            self._descend(depth, at)
        if event.ctag is not None and str(event.tag) not in _HARMLESS_TAGS:
            return self._tagged(event, at, depth)
        if event.anchor is not None:
            return self._anchored(event, at, depth)
        return self._content(event, at, depth)

    def _content(self, event: Any, at: Position, depth: int) -> Node:
        if type(event) is events.ScalarEvent:
            return self._scalar(event, at)
        style: Style = "flow" if event.flow_style else "block"
        if type(event) is events.MappingStartEvent:
            return Node(self._entries(depth + 1), at, None, style)
        items = []
        while type(item := next(self.stream)) is not events.SequenceEndEvent:
            items.append(self._node(item, depth + 1))
        return Node(items, at, None, style)

    def _scalar(self, event: Any, at: Position) -> Node:
        text: str = event.value
        self.characters += len(text)
        if event.end_mark.line >= at.line and event.style not in ("|", ">"):
            self._check_run_on(event, at)
        if event.style:
            if text[:1] == SKIPPED and event.style == "'":
                return Node(Unread(text), at)
            if event.style == '"' and (found := UNSAFE.search(text)):
                warn_of_control(found[0], at, self.report)
                text = visible(text)
            return Node(text, at, None, _STYLES[event.style])
        if text in ("", "~"):
            return Node(None, at, None, "plain")
        return Node(text, at, None, "plain", self._comment_after(event.end_mark.line, event.end_mark.column, at))

    def _check_run_on(self, event: Any, at: Position) -> None:
        """YAML lets an unclosed quote swallow keys, and an item swallow the next if that is indented too far."""
        first = split(self.lines[at.line - 1])
        for index in range(at.line, min(event.end_mark.line + 1, len(self.lines))):
            line = split(self.lines[index])
            is_outside = indent_of(line.lead) < len(first.lead) + bool(first.key)
            if event.style and (line.key or "-" in line.lead) and is_outside:
                raise Unparsed(at.line - 1, at.column - 1, at.line - 1)
            if not event.style and "-" in line.lead and "-" in first.lead and not first.key:
                raise Unparsed(index, indent_of(line.lead), index)

    def _comment_after(self, index: int, column: int, start: Position) -> str:
        line = self.lines[index]
        if column < len(line):
            return line[column:] if line[column] == " " and line[column:].lstrip().startswith("#") else ""
        below = self.lines[index + 1] if index + 1 < len(self.lines) else ""
        if "#" in below and re.match(r" +#\w", below) and indent_of(below) > indent_of(self.lines[start.line - 1]):
            return " " + below.lstrip()
        return ""

    def _entries(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while type(event := next(self.stream)) is not events.MappingEndEvent:
            key, node = self._node(event, depth), self._node(next(self.stream), depth)
            node.key_at = key.at
            if node.value is None:
                node.at, node.cut = key.at, self._comment_in_place_of_value(key.at)
            if isinstance(key.value, Unread):
                entries[f"{SKIPPED}{len(entries)}"] = node
            elif not isinstance(key.value, str):
                entries[f"{SKIPPED}{len(entries)}"] = node
                message = "A colon here has no plain word before it. If this is text, put all of it in quotes."
                self.report.error("needs-quotes", key.at, message)
            elif key.value == "<<" and key.style == "plain":
                merged = self._merged(node) | merged
            elif key.value in entries:
                report_duplicate(key.value, node, entries[key.value], self.report)
                entries[key.value].add_twin(node)
            else:
                entries[key.value] = node
        return merged | entries if merged else entries

    def _comment_in_place_of_value(self, key: Position) -> str:
        line = self.lines[key.line - 1] if key.line <= len(self.lines) else ""
        found = re.match(r"[^:#]*:( +#.*)", line[key.column - 1 : key.column + 200])
        return found[1] if found else ""

    def _merged(self, node: Node) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for source in node.items or [node]:
            if not isinstance(source.value, dict | Unread):
                message = "`<<` copies keys from a part labelled with &, so it needs that label, as in `<<: *door`."
                self.report.error("unknown-anchor", node.head, message)
            entries |= {key: value for key, value in source.entries.items() if key not in entries}
        return entries

    def _anchored(self, event: Any, at: Position, depth: int) -> Node:
        values, characters, deepest = self.values - 1, self.characters, self.deepest
        self.deepest = depth
        node = self._content(event, at, depth)
        self.anchors[event.anchor] = node, self.values - values, self.characters - characters, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        if node.style == "plain" and " " in (node.value or ""):
            self.unused[event.anchor] = at
        return node

    def _alias(self, name: str, at: Position, depth: int) -> Node:
        if name not in self.anchors:
            self.report.error(
                "unknown-anchor",
                at,
                f"{ticked('*' + name)} reuses a part labelled {ticked('&' + name)}, but no such part ends above it in "
                f"this file. If it is text, put it in quotes: {in_quotes('*' + name)}",
            )
            return Node(Unread(name), at)
        node, values, characters, height = self.anchors[name]
        self.unused.pop(name, None)
        self.values += values
        self.characters += characters
        self.copied.values += values
        self.copied.characters += characters
        if self.copied.values > limits.MAX_ALIAS_VALUES or self.copied.characters > limits.MAX_ALIAS_CHARACTERS:
            raise Stop(
                "too-big",
                at,
                f"The aliases (*name) up to here copy more than {limits.MAX_ALIAS_VALUES:,} values or "
                f"{limits.MAX_ALIAS_CHARACTERS:,} characters, which is the limit. Reuse less.",
            )
        self._descend(depth + height, at)
        return Node(node.value, at if isinstance(node.value, str) else node.at, None, node.style)

    def _descend(self, depth: int, at: Position) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > limits.MAX_DEPTH:
            message = f"This is nested more than {limits.MAX_DEPTH} levels deep, which is the limit. Flatten it."
            raise Stop("too-big", at, message)

    def _tagged(self, event: Any, at: Position, depth: int) -> Node:
        self._content(event, at, depth)
        self.report.error(
            "tag",
            at,
            "A word that starts with ! is a YAML tag, and tags do nothing here: these files are only data. "
            "If it is part of a text, put the whole text in quotes. For the opposite of an id, write `not` and the id.",
        )
        return Node(Unread(self.lines[at.line - 1][at.column :][:200]), at)


def report_duplicate(key: str, node: Node, first: Node, report: Report) -> None:
    report.error(
        "duplicate-key",
        node.head,
        f"{ticked(key)} is written twice: it is also {elsewhere(first.head, node.head)}, and one would hide the other. "
        "Rename one, or join them.",
    )
