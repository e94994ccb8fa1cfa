"""Gives each node the type that its schema asks for, before validation.

Every scalar is parsed as text, so `no`, `1984` and `"7"` become what their key needs. A lone item becomes a list, an
empty value an empty list or map, and a key in capitals its proper spelling. What cannot be converted is left as it
is, for the validator to refuse.
"""

import re
from typing import Any, NamedTuple

from storyrunner.content import quoting
from storyrunner.content.nodes import SKIPPED, Node, Unread
from storyrunner.content.parsing import report_duplicate
from storyrunner.content.report import Report
from storyrunner.content.schema import Schema
from storyrunner.content.wording import folded

_INTEGER = re.compile(r"[-+]?[0-9]{1,18}(\.0+)?")
_NUMBER = re.compile(r"[-+]?([0-9]{1,18}\.[0-9]{0,18}|\.[0-9]{1,18})")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Origin(NamedTuple):
    """What a converted node was made from."""

    written: Node
    declared: Schema
    schema: Schema  # the same or, of a union, the alternative that was taken
    key: str  # that it stands under, for messages


class Coercion:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.origins: dict[Node, Origin] = {}

    def convert(self, node: Node, declared: Schema, key: str = "") -> Node:
        """A new node. The old one may be shared through an alias, so it is never changed."""
        schema = self._branch(node, declared)
        if type(node.value) is Unread or quoting.report_misreading(node, schema, key, self.report):
            made = node.dropped()
        elif _is_empty(node, schema):
            made = node.holding(_empty(schema))
        elif not schema.is_union and "array" in schema.types and not _fits_unwrapped(node, schema):
            made = self._list(node, schema, key)
        elif isinstance(node.value, str):
            made = node.holding(self._scalar(node, schema, key))
        elif isinstance(node.value, list) and schema.accepts("array") and not schema.is_union:
            made = self._list(node, schema, key)
        elif isinstance(node.value, dict) and schema.accepts("object") and not schema.is_union:
            made = self._map(node, schema)
        else:
            made = node.holding(node.value)
        self.origins[made] = Origin(node, declared, schema, key)
        return made

    def _branch(self, node: Node, schema: Schema) -> Schema:
        """The alternative of a union that this node is meant as, or the union itself if there is none."""
        if not schema.is_union or _is_empty(node, schema):
            return schema
        if schema.list_branch:
            return schema.list_branch
        if isinstance(node.value, str):
            if quoting.lone_key(node, schema):
                return schema
            # Text fits nearly anything, so a number is tried first.
            ordered = sorted(schema.branches, key=lambda branch: branch.types[:1] == ("string",))
            fitting = [branch for branch in ordered if _typed(node, branch) is not None]
        elif quoting.is_bracketed_text(node, schema):
            return schema
        else:
            fitting = schema.branches_for("array" if isinstance(node.value, list) else "object", node.entries)
        return fitting[0] if fitting else schema

    def _scalar(self, node: Node, schema: Schema, key: str) -> Any:
        value = None if schema.is_union else _typed(node, schema)
        if isinstance(value, str) and node.style == "plain":
            quoting.check_plain(value, node, schema, self.report)
        return node.value.strip() if value is None else value

    def _list(self, node: Node, schema: Schema, key: str) -> Node:
        if isinstance(node.value, list):
            items = node.value
            quoting.check_flow_list(node, schema.item, self.report)
        else:
            lone = Node(node.value, node.at, None, node.style, node.cut)
            items = quoting.split_bare_list(lone, schema.item, key, self.report)
        return node.holding([self.convert(item, schema.item, key) for item in items])

    def _map(self, node: Node, schema: Schema) -> Node:
        entries: dict[str, Node] = {}
        skipped: dict[str, Node] = {}
        for written, child in quoting.repair_flow_map(node, schema, self.report).items():
            name = written if written in schema.properties else _spelling(written, schema)
            if name.startswith(SKIPPED):
                skipped[name] = child
            elif name in entries:
                report_duplicate(name, child, entries[name], self.report)
                entries[name].add_twin(child)
            elif (inner := schema.value_of(name)) is not None:
                entries[name] = self.convert(child, inner, name)
            else:
                entries[name] = child.holding(child.value)
        made = node.holding(entries)
        made.unread = Node(skipped) if skipped else None
        return made


def _is_empty(node: Node, schema: Schema) -> bool:
    if node.value == "null" and node.style == "plain":
        return "null" in schema.types or "string" not in schema.types
    return node.value is None


def _empty(schema: Schema) -> Any:
    if schema.get("default") in ([], {}):
        return type(schema["default"])()
    return [] if "null" in schema.types and "array" in schema.types else None


def _fits_unwrapped(node: Node, schema: Schema) -> bool:
    if isinstance(node.value, str):
        return _typed(node, schema) is not None
    return isinstance(node.value, dict) and "object" in schema.types


def _spelling(written: str, schema: Schema) -> str:
    if written.startswith(SKIPPED):
        return written
    if schema.others is None:
        return schema.spellings.get(folded(written), written)
    names = schema.get("propertyNames")
    if names is None:
        return written
    return (_choice(written.strip(), names) if names.choices else None) or written.strip()


def _typed(node: Node, schema: Schema) -> Any:
    """The scalar as the first type that it can be, or None."""
    text = node.value.strip()
    types = schema.types or (("integer", "number", "boolean", "string") if node.style == "plain" else ("string",))
    for name in types:
        value: Any = None
        if name == "string":
            value = text
        elif name == "boolean" and (schema.types or text.lower() in ("true", "false")):
            value = _TRUTH.get(text.lower())
        elif name in ("integer", "number") and _INTEGER.fullmatch(number := text.replace("−", "-")):
            value = int(number.partition(".")[0])
        elif name == "number" and _NUMBER.fullmatch(number := text.replace("−", "-")):
            value = float(number)
        if value is not None:
            return _choice(value, schema) if schema.choices else value
    return None


def _choice(value: Any, schema: Schema) -> Any:
    spellings = (value, re.sub("[ -]", "_", value.lower())) if isinstance(value, str) else (value,)
    return next((choice for choice in schema.choices if type(choice) is type(value) and choice in spellings), None)
