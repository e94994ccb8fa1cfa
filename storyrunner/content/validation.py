"""Validates nodes with jsonschema, and reports each error at its place in the file.

An invalid value is then emptied, and a misspelt key is read as the key that was meant, so that later checks see as
much of the file as they can and one mistake is reported once.
"""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from storyrunner.content import schema_errors
from storyrunner.content.coercion import Coercion
from storyrunner.content.nodes import Node
from storyrunner.content.parsing import report_duplicate
from storyrunner.content.report import Report
from storyrunner.content.schema import TYPE_NAMES, Schema

_COUNTS = {"minItems", "maxItems", "minProperties", "maxProperties"}
_VALUE_KEYWORDS = {"type", "anyOf", "enum", "const", "pattern", "minLength", "minimum", "maximum"}


def _any_of(validator: Any, options: list[Schema], instance: Any, schema: Schema) -> Iterator[ValidationError]:
    """The standard `anyOf`, but it gives the errors of the likeliest alternative in place of one about them all."""
    keys = instance if isinstance(instance, dict) else ()
    fitting = schema.branches_for(TYPE_NAMES[type(instance)], keys) if schema.is_union else options
    errors = list(validator.descend(instance, fitting[0])) if fitting else [ValidationError("wrong type")]
    if errors and not any(validator.evolve(schema=other).is_valid(instance) for other in fitting[1:]):
        yield from errors


_Validator = validators.extend(Draft202012Validator, {"anyOf": _any_of})  # type: ignore[no-untyped-call]


def validate(node: Node, schema: Schema, report: Report) -> Node:
    """A converted copy of the node, holding only what is valid."""
    return _Validation(schema, report).run(node, schema, "")


class _Validation:
    def __init__(self, root: Schema, report: Report) -> None:
        self.root, self.report = root, report

    def run(self, written: Node, schema: Schema, key: str) -> Node:
        coercion = Coercion(self.report)
        top = coercion.convert(written, schema, key)
        errors: dict[Node, list[ValidationError]] = {}
        for error in _Validator(schema).iter_errors(top.plain()):
            node = top
            for step in error.path:
                node = node.value[step]
            errors.setdefault(node, []).append(error)
        for node, (original, declared, chosen, under) in coercion.origins.items():
            if node.value is None and node.unread:
                pass  # Its problem has been reported.
            elif node in errors:
                self._report(node, errors[node], original, chosen, under)
            elif isinstance(original.value, dict | list) and chosen.is_union:
                self._report_value(node, "type", original, chosen, under)
            if node.twins:
                node.twins = tuple(self.run(twin, declared, under) for twin in node.twins)
        return top

    def _report(self, node: Node, errors: list[ValidationError], written: Node, schema: Schema, key: str) -> None:
        names = [error for error in errors if _is_name(error, node)]
        failed = {str(error.validator): error for error in errors if error not in names}
        # An alternative that was not taken may have other errors, which would only mislead.
        if schema.is_union or (keywords := failed.keys() & _VALUE_KEYWORDS):
            self._report_value(node, "type" if schema.is_union else max(keywords), written, schema, key)
            return
        for name in dict.fromkeys(str(error.instance) for error in names):
            self._report_name(node, name, schema, key)
        if failed.pop("additionalProperties", None):
            for name in [name for name in node.entries if schema.value_of(name) is None]:
                meant = schema_errors.unknown_key(name, node, schema, self.root, key, self.report)
                self._rename(node, name, meant)
                if meant:
                    node.value[meant] = self.run(node.value[meant], schema.properties[meant], meant)
        for keyword, error in failed.items():
            if keyword == "required":
                schema_errors.missing(node, schema, list(error.validator_value), key, self.report)  # type: ignore[arg-type]
            elif keyword in _COUNTS:
                schema_errors.count(node, schema, key, self.report)
            else:
                schema_errors.other(node, error, key, self.report)

    def _report_value(self, node: Node, keyword: str, written: Node, schema: Schema, key: str) -> None:
        meant = schema_errors.bad_value(written, node.value, keyword, schema, key, self.report)
        node.value, node.unread = meant, None if meant else written

    def _report_name(self, node: Node, name: str, schema: Schema, key: str) -> None:
        written = Node(name, node[name].head, style="quoted")
        keyword = "pattern" if name else "minLength"
        self._rename(
            node, name, schema_errors.bad_value(written, name, keyword, schema["propertyNames"], key, self.report)
        )

    def _rename(self, node: Node, name: str, meant: str | None) -> None:
        """With nothing meant, the entry is set aside."""
        if meant and meant not in node.entries:
            node.value = {meant if key == name else key: child for key, child in node.entries.items()}
            return
        child = node.value.pop(name)
        if meant:
            report_duplicate(meant, child, node[meant], self.report)
        node.unread = node.unread or Node({})
        node.unread.value[name] = child


def _is_name(error: ValidationError, node: Node) -> bool:
    """Whether the error is about one of a map's keys: jsonschema gives those the path of the map."""
    return isinstance(node.value, dict) and isinstance(error.instance, str)
