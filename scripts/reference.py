"""Regenerate what is made from the schemas: `python scripts/reference.py`.

That is the schemas for one file of a story's or a pack's folder, and the tables of keys in
docs/story-format.md and docs/stickhouse-packs.md. Each table stands between `<!-- keys: NAME -->` and
`<!-- end -->`, where NAME is its place in the schema.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PAGE, SCHEMA = ROOT / "docs" / "story-format.md", ROOT / "schemas" / "story.schema.json"
PAGES = {"story": PAGE, "stick-pack": ROOT / "docs" / "stickhouse-packs.md"}
Schema = dict[str, Any]

_TABLE = re.compile(r"(?ms)^<!-- keys: (\S+) -->\n.*?^<!-- end -->$")
_PLAIN = {"id": "id", "ids": "ids", "line": "phrase", "word": "word", "words": "words", "prose": "plain text"}
_PLAIN |= {"percent": "0 to 100", "removes": "conditions", "ids_or_none": "ids", "skill": "skill"}
_PLAIN |= {"boolean": "`true` or `false`", "faces": "faces"}
_PLAIN |= {"true": "`true`"}
_SPELLED_OUT_IN_PACKS = ("stat", "abilities", "bonuses", "effects")
_SECTIONS = {"answer": "answers", "answers": "answers", "check": "checks", "failure": "failures", "need": "needs"}
_SECTIONS |= {"needs": "needs", "puppy": "puppies", "approach": "approaches", "text": "texts", "modifiers": "modifiers"}
_SECTIONS |= {"choice": "conversations"}


def refreshed(page: str, schema: Schema) -> str:
    """Raises ValueError unless the page has a table for each group of keys in the schema, and no other."""
    groups = dict(_groups(schema, ""))
    if odd := groups.keys() ^ set(_TABLE.findall(page)):
        raise ValueError(f"The page and the schema do not both have: {', '.join(sorted(odd))}")
    return _TABLE.sub(
        lambda found: f"<!-- keys: {found[1]} -->\n{_table(groups[found[1]], schema)}\n<!-- end -->", page
    )


def part_schema(name: str) -> Schema:
    """For one file of a folder: any section of the whole, and none required."""
    whole = json.loads((SCHEMA.parent / f"{name}.schema.json").read_bytes())
    return {
        "$schema": whole["$schema"],
        "title": f"a part of {whole['title']}",
        "description": "One file of a folder. Any section may stand in any file. Made by scripts/reference.py.",
        "type": ["object", "null"],
        "additionalProperties": False,
        "properties": {key: {"$ref": f"{name}.schema.json#/properties/{key}"} for key in whole["properties"]},
    }


def _groups(schema: Schema, name: str) -> Iterator[tuple[str, Schema]]:
    if "properties" in schema:
        yield name or schema["title"].split()[-1], schema
    for key, inner in (schema.get("properties", {}) | schema.get("$defs", {})).items():
        yield from _groups(inner, f"{name}.{key}".lstrip("."))
    for inner in (*schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from _groups(inner, name)


def _table(group: Schema, root: Schema) -> str:
    rows = ["| key | value | meaning |", "| --- | --- | --- |"]
    for key, schema in group["properties"].items():
        name = f"**`{key}`**" if key in group.get("else", group).get("required", ()) else f"`{key}`"
        meaning = [schema["description"]]
        if schema.get("default", []) not in ([], {}):
            meaning.append(f"Default: {_code(schema['default'])}.")
        if "x-aliases" in schema:
            meaning.append(f"Also written {', '.join(map(_code, schema['x-aliases']))}.")
        rows.append(f"| {name} | {_value(schema, root)} | {' '.join(meaning)} |")
    return "\n".join(rows)


def _value(schema: Schema, root: Schema) -> str:
    if "$ref" in schema:
        return _named(schema["$ref"].rpartition("/")[2], root)
    if "anyOf" in schema:
        one, *others = (_value(option, root) for option in schema["anyOf"] if option != {"type": "null"})
        return f"{one}, or a list" if others == [f"list of {one}"] else " or ".join((one, *others))
    if "enum" in schema or "const" in schema:
        return " or ".join(dict.fromkeys(map(_code, schema.get("enum") or [schema["const"]])))
    kind = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
    if kind == "array":
        return f"list of {_value(schema['items'], root)}"
    if isinstance(inner := schema.get("additionalProperties"), dict):
        return f"{_value(schema['propertyNames'], root)}: {_value(inner, root)}"
    if "minimum" in schema:
        return f"{schema['minimum']} to {schema['maximum']}"
    return {"integer": "whole number", "object": "keys, given below"}[kind]


def _named(name: str, root: Schema) -> str:
    is_pack = root["title"] == "the pack"
    if name == "difficulty" or (is_pack and name in _SPELLED_OUT_IN_PACKS):
        return _value(root["$defs"][name], root)
    if is_pack and name not in _PLAIN:
        return f"[{name.replace('_', ' ')}](#{name.replace('_', '-')})"
    return _PLAIN.get(name) or f"[{name}](#{_SECTIONS.get(name, f'{name}s')})"


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


if __name__ == "__main__":
    for whole, page in PAGES.items():
        part = f"{json.dumps(part_schema(whole), indent=2)}\n"
        (SCHEMA.parent / f"{whole}-part.schema.json").write_bytes(part.encode())
        schema = json.loads((SCHEMA.parent / f"{whole}.schema.json").read_bytes())
        page.write_bytes(refreshed(page.read_text(encoding="utf-8"), schema).encode())
