"""The JSON Schemas in `schemas/`, as rules that a file's nodes can be walked against.

Beside the standard keywords, these shape the messages: `title` (a noun phrase: "a room"), `examples`, `x-aliases`
(other names of a key), `x-mistaken` (wrong names that people try), `x-takes` (a union's forms, in words), `x-keys`
(what the keys are: "skill"), `x-code` (the code of a value out of bounds) and `x-form` (what a string is: id, need,
word, phrase or prose). A `default` of [] or {} lets a key be left empty.
"""

import json
import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from storyrunner.content.bundled import bundled
from storyrunner.content.wording import folded

# What the walk checks itself, being many times faster and knowing the place. jsonschema checks any other keyword.
_WALKED = {"type", "enum", "const", "pattern", "minLength", "minimum", "maximum", "items", "minItems", "maxItems"}
_WALKED |= {"properties", "required", "additionalProperties", "propertyNames", "minProperties", "maxProperties"}
_NOTES = {"$schema", "$id", "$defs", "$comment", "title", "description", "default", "examples", "deprecated"}
_TYPE_NAMES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}


class Rule:
    """One subschema, with its `$ref` followed."""

    def __init__(self, schema: Any) -> None:
        self.schema = schema
        self.keywords, exact = _flatten(schema)
        self.get = self.keywords.get
        self.form: str = self.get("x-form", "")
        self.pattern = re.compile(self.keywords["pattern"]) if "pattern" in self.keywords else None
        self.choices: list[Any] = [self.keywords["const"]] if "const" in self.keywords else self.get("enum", [])
        asserted = {word for word in self.keywords if word not in _NOTES and not word.startswith("x-")}
        self.is_union = bool(asserted & {"anyOf", "oneOf"}) and not asserted & _WALKED
        self.walked = exact and (asserted <= _WALKED or asserted == {"anyOf"})

    @cached_property
    def branches(self) -> list["Rule"]:
        """The alternatives, with nested unions laid flat."""
        if not self.is_union:
            return [self]
        return [leaf for option in self.get("anyOf") or self.keywords["oneOf"] for leaf in _branches(option)]

    @cached_property
    def types(self) -> frozenset[str]:
        """Empty: anything goes."""
        if self.is_union:
            return frozenset(name for branch in self.branches for name in branch.types)
        stated = self.get("type") or [_TYPE_NAMES.get(type(choice), "object") for choice in self.choices]
        if not stated and "properties" in self.keywords:
            stated = "object"
        return frozenset([stated] if isinstance(stated, str) else stated)

    @cached_property
    def takes_scalar(self) -> bool:
        return not self.types or bool(self.types - {"array", "object"})

    @cached_property
    def branches_by_kind(self) -> dict[str, list["Rule"]]:
        """The alternatives that could take an object, an array or a scalar."""
        kinds = {kind: [b for b in self.branches if not b.types or kind in b.types] for kind in ("object", "array")}
        return kinds | {"scalar": [branch for branch in self.branches if branch.takes_scalar]}

    @cached_property
    def list_branch(self) -> "Rule | None":
        """In a union of "one item, or a list of them", the list."""
        options = self.get("anyOf") or self.get("oneOf") or []
        lists = [option for option in options if isinstance(option, dict) and option.get("items") in options]
        return Rule(lists[0]) if self.is_union and len(options) == 2 and lists else None

    @cached_property
    def properties(self) -> dict[str, "Rule"]:
        return {key: Rule(schema) for key, schema in self.get("properties", {}).items()}

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each key by every name that it may be written under."""
        return {
            folded(name): key for key, rule in self.properties.items() for name in [key, *rule.get("x-aliases", ())]
        }

    @cached_property
    def others(self) -> "Rule | None":
        """The rule for keys of the author's choosing, where there may be any."""
        patterns = list(self.get("patternProperties", {}).values())
        schema = {"anyOf": patterns} if patterns else self.get("additionalProperties", True)
        return None if schema is False else Rule(schema)

    @cached_property
    def names(self) -> "Rule | None":
        return Rule({"type": "string", **self.keywords["propertyNames"]}) if self.get("propertyNames") else None

    @cached_property
    def item(self) -> "Rule":
        return Rule(self.get("items") or True)

    @cached_property
    def all_keys(self) -> frozenset[str]:
        """Every key that the schema names, at any depth."""
        keys: set[str] = set()
        seen: set[str] = set()
        waiting = [self.schema]
        while waiting:
            part = waiting.pop()
            if isinstance(part, dict):
                keys.update(part.get("properties", ()))
                if isinstance(reference := part.get("$ref"), str) and reference not in seen:
                    seen.add(reference)
                    waiting.append(_target(reference))
                waiting += [value for word, value in part.items() if word not in _NOTES and word != "properties"]
                waiting += part.get("properties", {}).values()
            elif isinstance(part, list):
                waiting += part
        return frozenset(keys)

    def complaints(self, data: Any) -> Iterator[Any]:
        """What jsonschema finds wrong with plain data."""
        found: Iterator[Any] = self._validator.iter_errors(data)
        return found

    @cached_property
    def _validator(self) -> Any:
        from jsonschema import Draft202012Validator
        from referencing import Registry
        from referencing.jsonschema import DRAFT202012

        registry: Any = Registry(retrieve=lambda name: DRAFT202012.create_resource(_document(name)))  # type: ignore[call-arg]
        return Draft202012Validator(self.schema, registry=registry)


@cache
def rule_of(schema: str) -> Rule:
    """By a file's name in `schemas/`, with or without `.schema.json`."""
    for name in (schema, f"{schema}.schema.json", f"{schema}.json"):
        if (bundled("schemas") / name).is_file():
            return Rule({"$ref": f"{name}#"})
    raise LookupError(f"No schema {schema} is bundled")


def _branches(schema: Any) -> list[Rule]:
    rule = Rule(schema)
    return rule.branches if rule.walked else [rule]


@cache
def _document(name: str) -> Any:
    def with_full_reference(schema: dict[str, Any]) -> dict[str, Any]:
        if isinstance(reference := schema.get("$ref"), str) and reference.startswith("#"):
            schema["$ref"] = name + reference
        return schema

    document = json.loads((bundled("schemas") / name).read_bytes(), object_hook=with_full_reference)
    document.pop("$id", None)
    return document


def _target(reference: str) -> Any:
    name, _, pointer = reference.partition("#")
    schema = _document(name)
    for step in pointer.split("/")[1:]:
        schema = schema[int(step) if isinstance(schema, list) else step]
    return schema


def _flatten(schema: Any) -> tuple[dict[str, Any], bool]:
    """The keywords of a schema and of those that it includes, and whether they say all that those did."""
    if isinstance(schema, bool):
        return {}, schema
    keywords = {word: value for word, value in schema.items() if word not in ("$ref", "allOf")}
    exact = "allOf" not in schema
    for part in [*([_target(schema["$ref"])] if "$ref" in schema else []), *schema.get("allOf", ())]:
        included, whole = _flatten(part)
        clashes = {word for word in included.keys() & keywords.keys() if included[word] != keywords[word]}
        exact = exact and whole and not {word for word in clashes - _NOTES if not word.startswith("x-")}
        if "properties" in clashes:
            keywords["properties"] = included["properties"] | keywords["properties"]
        keywords = included | keywords
    return keywords, exact
