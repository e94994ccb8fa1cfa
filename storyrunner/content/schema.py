"""Loads the JSON Schemas in `schemas/`, and answers questions about what a part of one accepts.

Where `type` is a list, the loader makes the first, and the others are how a YAML reader may see the same value:
`["string", "number"]` is a text that may look like a number.

Beside the standard keywords, these shape the messages: `title` (a noun phrase: "a room"), `examples`, `x-aliases`
(other names of a key), `x-mistaken` (wrong names that people try), `x-takes` (a union's forms, in words), `x-keys`
(what the keys are: "skill"), `x-code` (the code of a value out of bounds), `x-form` (what a string is: id, need,
word, phrase or prose), `x-mistakes` (advice, by a pattern of the wrong text that calls for it), `x-keys-advice` (told
of any unknown key here) and, at the top, `x-hints` (advice, each with the unknown keys that call for it).
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any

from storyrunner.content.bundled import bundled
from storyrunner.content.wording import closest, folded

TYPE_NAMES = {
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    list: "array",
    dict: "object",
    type(None): "null",
}


class Schema(dict[str, Any]):
    """A subschema with its `$ref` replaced by the keywords that it refers to, so a recursive one holds itself."""

    list_branch: "Schema | None" = None  # in a union of "one item, or a list of them", the list

    @cached_property
    def form(self) -> str:
        return str(self.get("x-form", ""))

    @cached_property
    def choices(self) -> list[Any]:
        return [self["const"]] if "const" in self else list(self.get("enum", ()))

    @cached_property
    def is_union(self) -> bool:
        return ("anyOf" in self or "oneOf" in self) and "type" not in self and "properties" not in self

    @cached_property
    def branches(self) -> list["Schema"]:
        """The alternatives, with nested unions flattened."""
        if not self.is_union:
            return [self]
        return [branch for option in self.get("anyOf") or self["oneOf"] for branch in _schema(option).branches]

    @cached_property
    def types(self) -> tuple[str, ...]:
        """Empty if any type will do."""
        if self.is_union:
            return tuple(dict.fromkeys(name for branch in self.branches for name in branch.types))
        stated = self.get("type") or [TYPE_NAMES[type(choice)] for choice in self.choices]
        if not stated and "properties" in self:
            stated = "object"
        return (stated,) if isinstance(stated, str) else tuple(dict.fromkeys(stated))

    def accepts(self, type_name: str) -> bool:
        return not self.types or type_name in self.types or (type_name == "integer" and "number" in self.types)

    def branches_for(self, type_name: str, keys: Iterable[str] = ()) -> list["Schema"]:
        """The alternatives that accept this type, the likeliest first: for a map, the one that knows most keys."""
        fitting = [branch for branch in self.branches if branch.accepts(type_name)]
        if len(fitting) > 1:
            written = [folded(key) for key in keys]
            known = [spelling for branch in fitting for spelling in branch.spellings]
            if not any(key in known for key in written):
                written = [closest(key, known) or key for key in written[:5]]
            fitting.sort(key=lambda b: (b.types[:1] != (type_name,), -sum(key in b.spellings for key in written)))
        return fitting

    @cached_property
    def properties(self) -> dict[str, "Schema"]:
        return {key: _schema(schema) for key, schema in self.get("properties", {}).items()}

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each key by every name that it may be written under."""
        return {
            folded(name): key for key, value in self.properties.items() for name in [key, *value.get("x-aliases", ())]
        }

    @cached_property
    def others(self) -> "Schema | None":
        """The schema for keys of the author's choosing, where there may be any."""
        schema = self.get("additionalProperties", True)
        return None if schema is False else _schema(schema)

    def value_of(self, key: str) -> "Schema | None":
        """The schema of the value under this key, or None if the key is not allowed."""
        if key in self.properties:
            return self.properties[key]
        patterns = self.get("patternProperties", {})
        return next((_schema(patterns[pattern]) for pattern in patterns if re.search(pattern, key)), self.others)

    @cached_property
    def item(self) -> "Schema":
        return _schema(self.get("items"))

    @cached_property
    def all_keys(self) -> frozenset[str]:
        """Every key that the schema names, at any depth."""
        return frozenset(key for part in self.parts() for key in part.properties)

    def parts(self) -> Iterator["Schema"]:
        """This schema and all those inside it."""
        seen: dict[int, Schema] = {}
        waiting = [self]
        while waiting:
            if id(part := waiting.pop()) not in seen:
                seen[id(part)] = part
                yield part
                inner = [*part.properties.values(), *part.branches, part.get("items"), part.get("additionalProperties")]
                waiting += [schema for schema in inner if isinstance(schema, Schema)]


_ANYTHING = Schema()


def _schema(value: object) -> Schema:
    return value if isinstance(value, Schema) else _ANYTHING


@cache
def load_schema(name: str) -> Schema:
    """By a file's name in `schemas/`, without `.schema.json`."""
    file = f"{name}.schema.json"
    root, parts = _read(file)
    for part in parts:
        _resolve(part, file)
    return root


@cache
def _read(file: str) -> tuple[Schema, list[Schema]]:
    """The file's schema, and every JSON object in it."""
    parts: list[Schema] = []

    def collect(keywords: dict[str, Any]) -> Schema:
        parts.append(schema := Schema(keywords))
        if isinstance(options := keywords.get("anyOf"), list):
            options = [option for option in options if option != {"type": "null"}]
            lists = (option for option in options if len(options) == 2 and option.get("items") in options)
            schema.list_branch = next(lists, None)
        return schema

    root: Schema = json.loads((bundled("schemas") / file).read_bytes(), object_hook=collect)
    # With these, jsonschema would change to its stock validator part of the way down.
    root.pop("$schema", None)
    root.pop("$id", None)
    return root, parts


def _resolve(schema: Schema, file: str) -> None:
    if "$ref" not in schema:
        return
    other, _, pointer = schema.pop("$ref").partition("#")
    target: Any = load_schema(other.removesuffix(".schema.json")) if other not in ("", file) else _read(file)[0]
    for step in pointer.split("/")[1:]:
        target = target[int(step) if isinstance(target, list) else step]
    _resolve(target, file)
    schema.update(target | schema)
    schema.list_branch = schema.list_branch or target.list_branch
