"""The message for each way in which a file can fail its schema, in the author's terms."""

import json
import re
from collections.abc import Sequence
from typing import Any

from storyrunner.content import quoting
from storyrunner.content.nodes import Node
from storyrunner.content.report import Report
from storyrunner.content.schema import Schema
from storyrunner.content.wording import closest, folded, in_quotes, listed, ticked, with_article

_KINDS = {"string": "text", "integer": "a whole number", "number": "a number", "boolean": "`true` or `false`"}


def _subject(key: str) -> str:
    return ticked(key) if key else "The file"


def _wanted(schema: Schema) -> str:
    forms = (_one_wanted(branch) for branch in schema.branches if branch.types != ("null",))
    return schema.get("x-takes") or ", or ".join(dict.fromkeys(forms))


def _one_wanted(schema: Schema) -> str:
    if schema.choices:
        return listed(schema.choices)
    if "array" in schema.types:
        return "a list"
    if "object" in schema.types:
        if not schema.properties:
            return "entries indented below it, each a name and a colon"
        required = schema.get("required") or schema.get("else", {}).get("required")
        return f"keys indented below it ({listed(required or schema.properties, 'and' if required else 'or')})"
    if "minimum" in schema and "maximum" in schema:
        return f"{_KINDS[schema.types[0]]} from {schema.get('minimum')} to {schema.get('maximum')}"
    title: str = schema.get("title", "") if schema.form else ""
    return title or _KINDS.get(schema.types[0] if schema.types else "", "nothing")


def _example(schema: Schema, key: str) -> str:
    examples = schema.get("examples")
    if not examples or not key:
        return ""
    written = json.dumps(examples[0], ensure_ascii=False).replace('"', "")
    return f" For example: `{key}: {written}`"


def bad_value(written: Node, value: Any, keyword: str, schema: Schema, key: str, report: Report) -> str | None:
    """Reports a value that fails this keyword. Gives the id that was probably meant, if it is one."""
    if value is None or (keyword == "minLength" and not value):
        _empty(written, schema, key, report)
    elif schema.choices and isinstance(written.value, str):
        _not_a_choice(written, schema, key, report)
    elif keyword in ("minimum", "maximum"):
        _out_of_range(written, schema, key, report)
    elif keyword in ("pattern", "minLength") and schema.types[:1] in ((), ("string",)):
        return _bad_pattern(written, schema, key, report)
    else:
        _wrong_type(written, schema, key, report)
    return None


def _wrong_type(node: Node, schema: Schema, key: str, report: Report) -> None:
    value = node.value
    if isinstance(value, str):
        if _curly(node, report):
            return
        if "object" in schema.types and (glued := re.match(r"([\w ]+):([^\s:]+)", value)):
            quoting.report_glued(glued[1], glued[2], Node(None, node.at), report)
            return
    elif quoting.takes_text(schema) and (cause := _misread_text(node)):
        report.error("needs-quotes", node.at, cause)
        return
    found = ticked(value) if isinstance(value, str) else "a list" if isinstance(value, list) else "keys"
    advice = _example(schema, key)
    if isinstance(value, list) and any("needs" in item.entries for item in value) and _has_key(schema, "text"):
        advice = " If these are variants of its text, indent them under a line `text:`."
    elif isinstance(value, str) and "text" in schema.get("required", ()) and not node.key_at:
        advice = f" If this is its text, write {ticked('text: ' + value)}."
    elif isinstance(value, list) and "object" in schema.types and node.style == "block":
        unnamed = not schema.properties and any(len(item.entries) > 1 for item in value)
        name_them = "Give each entry a name in place of its dash: a line such as `my_name:`, with its keys below it."
        advice = f" {name_them if unnamed else 'Take away the dashes.'}"
    elif isinstance(value, list) and "object" in schema.types and any(item.entries for item in value):
        advice = " Use {curly} brackets in place of [square] ones."
    elif isinstance(value, dict) and node.style == "flow" and all(child.value is None for child in value.values()):
        advice = " A list goes in [square] brackets."
    at = node.at if node.style != "block" or not key else node.head
    report.error("wrong-type", at, f"{_subject(key)} takes {_wanted(schema)}, but here it has {found}.{advice}")


def _has_key(schema: Schema, key: str) -> bool:
    return any(key in branch.properties for branch in schema.branches)


def _misread_text(node: Node) -> str | None:
    if isinstance(node.value, list):
        if node.style == "flow":
            return "Square brackets make a list, and one text belongs here. Take them away, or put it all in quotes."
        if all(isinstance(item.value, str) for item in node.value):
            return (
                "Lines that start with a dash make a list, and one text belongs here. Take the dashes away, or "
                "keep them as text by quoting it or by writing `|` after the colon above."
            )
        return None
    if node.style == "flow" and all(child.value is None for child in node.entries.values()):
        whole = "{" + ", ".join(node.entries) + "}"
        return f"Text that starts with {{ is read as keys. Put it in quotes: {in_quotes(whole)}"
    if len(node.entries) == 1:
        [(key, child)] = node.entries.items()
        if child.value is None or isinstance(child.value, str):
            whole = f"{key}: {child.value or ''}"
            return f"The colon makes a key of {ticked(key)}. Put the whole text in quotes: {in_quotes(whole)}"
    return None


def _curly(node: Node, report: Report) -> str | None:
    inner = quoting.without_curly_quotes(node.value.strip())
    if inner:
        message = (
            f"These curly quotes are not YAML's quotes, so they count as part of the value. Write {ticked(inner)}."
        )
        report.error("curly-quotes", node.at, message)
    return inner


def _empty(node: Node, schema: Schema, key: str, report: Report) -> None:
    if quoting.is_hash_word(node.cut) or (node.cut and quoting.takes_text(schema)):
        quoting.report_commented_out(node, key, report)
        return
    subject = _subject(key) if node.key_at else f"An item of {ticked(key)}"
    message = f"{subject} is empty. It takes {_wanted(schema)}. Fill it in, or delete it.{_example(schema, key)}"
    report.error("empty-value", node.head, message)


def _not_a_choice(node: Node, schema: Schema, key: str, report: Report) -> None:
    if _curly(node, report):
        return
    guess = closest(node.value, [choice for choice in schema.choices if isinstance(choice, str)])
    cure = f"Did you mean {ticked(guess)}?" if guess else f"Write {listed(dict.fromkeys(map(str, schema.choices)))}."
    what = schema.get("title") or f"something that {ticked(key)} can be"
    report.error(schema.get("x-code", "bad-value"), node.at, f"{ticked(node.value)} is not {what}. {cure}")


def _out_of_range(node: Node, schema: Schema, key: str, report: Report) -> None:
    low, high = schema.get("minimum"), schema.get("maximum")
    span = f"at least {low}" if high is None else f"at most {high}" if low is None else f"from {low} to {high}"
    message = f"{ticked(node.value)} is out of range: {schema.get('title') or ticked(key)} must be {span}."
    report.error(schema.get("x-code", "bad-value"), node.at, message)


def _bad_pattern(node: Node, schema: Schema, key: str, report: Report) -> str | None:
    """Gives the id that was probably meant."""
    text = node.value.strip()
    if inner := _curly(node, report):
        return inner
    for pattern, advice in schema.get("x-mistakes", {}).items():
        if found := re.fullmatch(pattern, text[:200]):
            report.error(f"bad-{schema.form}", node.at, f"{ticked(text)} cannot be read. {found.expand(advice)}")
            return None
    if schema.form not in ("id", "need"):
        what = schema.get("title") or f"written as {ticked(key)} needs"
        advice = f" {schema.get('description', '')}".rstrip() + _example(schema, key)
        report.error(schema.get("x-code", "bad-value"), node.at, f"{ticked(text)} is not {what}.{advice}")
        return None
    if schema.form == "need" and re.search(r"\s(and|or|&&?|\|\|?)\s", text, re.IGNORECASE):
        message = "Needs are not joined with words. Write `[key, lamp]` for both, or `{any: [key, lamp]}` for either."
        report.error("bad-id", node.at, f"{ticked(text)} is not one id. {message}")
        return None
    negation = re.match(r"(?i)(not|no)\s+|[!-]\s*", text) if schema.form == "need" else None
    meant = ("not " + folded(text[negation.end() :])) if negation else folded(text)
    plausible = meant.removeprefix("not ") and len(text.split()) <= 4
    cure = f"Did you mean {ticked(meant)}?" if plausible else "Write one such as `back_door`."
    form_of_ids = "an id is one word of small letters, digits and underscores"
    report.error("bad-id", node.at, f"{ticked(text)} is not an id: {form_of_ids}. {cure}")
    return meant if plausible else None


def unknown_key(written: str, parent: Node, schema: Schema, root: Schema, key: str, report: Report) -> str | None:
    """Gives the key that was probably meant, if it is not there already."""
    noun, word = schema.get("x-keys", "key"), folded(written)
    guess = _by_meaning(written, schema)
    hint = next((hint for hint, words in root.get("x-hints", {}).items() if word in words), None)
    if not guess and not hint and not re.search(r"[:{\[]", written) and (near := closest(written, schema.spellings)):
        guess = schema.spellings[near]
    if guess in parent.entries:
        guess = None
    if guess:
        cure = f"Did you mean {ticked(guess)}?"
    elif advice := schema.get("x-keys-advice") or hint:
        cure = advice
    elif len(schema.properties) == 1:
        cure = f"Its only key is {listed(schema.properties)}."
    else:
        cure = f"{_belongs_elsewhere(word, root)}The {noun}s are {listed(schema.properties, 'and', most=30)}."
        if (" " in written or parent.style == "flow") and noun == "key" and word not in root.all_keys:
            cure += " If this is part of a text, put the whole text in quotes."
    what = f"a key of {schema.get('title') or _subject(key).lower()}" if noun == "key" else with_article(noun)
    report.error(f"unknown-{noun}", parent[written].head, f"{ticked(written)} is not {what}. {cure}")
    return guess


def _belongs_elsewhere(key: str, root: Schema) -> str:
    if key not in root.all_keys:
        return ""
    owners = sorted({part["title"] for part in root.parts() if key in part.properties and "title" in part})
    return f"It belongs in {' or '.join(owners)}. " if 0 < len(owners) <= 3 else ""


def _by_meaning(written: str, schema: Schema) -> str | None:
    word = folded(written)
    return next((key for key, known in schema.properties.items() if word in known.get("x-mistaken", ())), None)


def missing(node: Node, schema: Schema, required: Sequence[str], key: str, report: Report) -> None:
    names = [name for name in required if name not in node.entries]
    if len(node.unread.entries if node.unread else ()) >= len(names):
        return  # Probably the unknown keys were meant for them, and those have been told.
    title = schema.get("title", "")
    subject = "The file" if not key else ticked(key) if node.key_at else f"This entry of {ticked(key)}"
    why = f", which {title} must have" if title else ""
    cure = f"Add {'it' if len(names) == 1 else 'them'}."
    first = schema.properties.get(names[0], schema)
    if len(names) == 1 and len(first.choices) == 1:
        cure = f"Add the line `{names[0]}: {first.choices[0]}`."
    elif len(names) == 1 and (about := first.get("description")):
        cure = f"Add it: {about[0].lower()}{about[1:]}"
    report.error("missing-key", node.head, f"{subject} has no {listed(names)}{why}. {cure}{_example(first, names[0])}")


def count(node: Node, schema: Schema, key: str, report: Report) -> None:
    is_list = isinstance(node.value, list)
    noun, counted = ("item", "Items") if is_list else (schema.get("x-keys", "key"), "Properties")
    has, least, most = len(node.value), schema.get(f"min{counted}", 0), schema.get(f"max{counted}", len(node.value))
    if least <= has <= most or (has < least and node.unread):
        return  # An unknown key made the difference, and that has been reported.
    limit, bound, cure = (least, "at least", "Add") if has < least else (most, "at most", "Take away")
    message = f"{_subject(key)} takes {bound} {limit} {noun}{'s' * (limit != 1)}, and has {has}."
    report.error("wrong-count", node.head, f"{message} {cure} {abs(has - limit)}.")


def other(node: Node, error: Any, key: str, report: Report) -> None:
    """Any other error of jsonschema's, explained by the schema's own description."""
    if error.validator == "uniqueItems":
        report.error("bad-value", node.head, f"{_subject(key)} lists the same item twice. Delete one.")
    else:
        about = error.schema.get("description", "") if isinstance(error.schema, dict) else ""
        report.error("bad-value", node.head, f"{_subject(key)} cannot be written this way. {about}".rstrip())
