"""What to tell an author whose file does not fit its schema."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from storyrunner.content import prose
from storyrunner.content.nodes import Node
from storyrunner.content.report import Report
from storyrunner.content.schema import Rule
from storyrunner.content.wording import closest, folded, in_quotes, listed, ticked

_KINDS = {"string": "text", "integer": "a whole number", "number": "a number", "boolean": "`true` or `false`"}


def _subject(key: str) -> str:
    return ticked(key) if key else "The file"


def _wanted(rule: Rule) -> str:
    return rule.get("x-takes") or ", or ".join(dict.fromkeys(_one_wanted(branch) for branch in rule.branches))


def _one_wanted(rule: Rule) -> str:
    if rule.choices:
        return listed(rule.choices)
    if "array" in rule.types:
        return "a list"
    if "object" in rule.types:
        if not rule.properties:
            return "entries indented below it, each a name and a colon"
        required = rule.get("required")
        return f"keys indented below it ({listed(required or rule.properties, 'and' if required else 'or')})"
    if "minimum" in rule.keywords and "maximum" in rule.keywords:
        return f"{_KINDS[min(rule.types)]} from {rule.get('minimum')} to {rule.get('maximum')}"
    title: str = rule.get("title", "") if rule.form else ""
    return title or " or ".join(_KINDS.get(name, "nothing") for name in sorted(rule.types))


def _example(rule: Rule, key: str) -> str:
    examples = rule.get("examples")
    if not examples or not key:
        return ""
    written = json.dumps(examples[0], ensure_ascii=False).replace('"', "")
    return f" For example: `{key}: {written}`"


def wrong_kind(node: Node, rule: Rule, key: str, report: Report) -> None:
    value = node.value
    if isinstance(value, str):
        if _curly(node, report):
            return
        if "object" in rule.types and (glued := re.match(r"([\w ]+):([^\s:]+)", value)):
            prose.report_glued(glued[1], glued[2], Node(None, node.at), report)
            return
    elif prose.takes_text(rule) and (cause := _misread_text(node)):
        report.error("needs-quotes", node.at, cause)
        return
    found = ticked(value) if isinstance(value, str) else "a list" if isinstance(value, list) else "keys"
    advice = _example(rule, key)
    if isinstance(value, list) and any("needs" in item.entries for item in value) and _has_key(rule, "text"):
        advice = " If these are variants of its text, indent them under a line `text:`."
    elif isinstance(value, str) and "text" in rule.get("required", ()) and not node.key_at:
        advice = f" If this is its text, write {ticked('text: ' + value)}."
    elif isinstance(value, list) and "object" in rule.types and node.style == "block":
        unnamed = not rule.properties and any(len(item.entries) > 1 for item in value)
        name_them = "Give each entry a name in place of its dash: a line such as `my_name:`, with its keys below it."
        advice = f" {name_them if unnamed else 'Take away the dashes.'}"
    elif isinstance(value, list) and "object" in rule.types and any(item.entries for item in value):
        advice = " Use {curly} brackets in place of [square] ones."
    elif isinstance(value, dict) and node.style == "flow" and all(child.value is None for child in value.values()):
        advice = " A list goes in [square] brackets."
    at = node.at if node.style != "block" or not key else node.head
    report.error("wrong-type", at, f"{_subject(key)} takes {_wanted(rule)}, but here it has {found}.{advice}")


def _has_key(rule: Rule, key: str) -> bool:
    return any(key in branch.properties for branch in rule.branches)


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
    inner = prose.without_curly_quotes(node.value.strip())
    if inner:
        message = (
            f"These curly quotes are not YAML's quotes, so they count as part of the value. Write {ticked(inner)}."
        )
        report.error("curly-quotes", node.at, message)
    return inner


def empty(node: Node, rule: Rule, key: str, report: Report) -> None:
    if prose.is_hash_word(node.cut) or (node.cut and prose.takes_text(rule)):
        message = f"A # starts a comment, so {ticked(key)} is left empty. If this is its text, put it in quotes: "
        report.error("needs-quotes", node.head, message + in_quotes(node.cut))
        return
    subject = _subject(key) if node.key_at else f"An item of {ticked(key)}"
    message = f"{subject} is empty. It takes {_wanted(rule)}. Fill it in, or delete it.{_example(rule, key)}"
    report.error("empty-value", node.head, message)


def not_a_choice(node: Node, rule: Rule, key: str, report: Report) -> None:
    if _curly(node, report):
        return
    guess = closest(node.value, [choice for choice in rule.choices if isinstance(choice, str)])
    cure = f"Did you mean {ticked(guess)}?" if guess else f"Write {listed(rule.choices)}."
    what = rule.get("title") or f"something that {ticked(key)} can be"
    report.error(rule.get("x-code", "bad-value"), node.at, f"{ticked(node.value)} is not {what}. {cure}")


def out_of_range(node: Node, rule: Rule, key: str, report: Report) -> None:
    low, high = rule.get("minimum"), rule.get("maximum")
    span = f"at least {low}" if high is None else f"at most {high}" if low is None else f"from {low} to {high}"
    message = f"{ticked(node.value)} is out of range: {rule.get('title') or ticked(key)} must be {span}."
    report.error(rule.get("x-code", "bad-value"), node.at, message)


def bad_pattern(node: Node, rule: Rule, key: str, report: Report) -> str | None:
    """Gives the id that was probably meant."""
    text = node.value.strip()
    if inner := _curly(node, report):
        return inner
    if rule.form not in ("id", "need"):
        advice = f" {rule.get('description', '')}".rstrip() + _example(rule, key)
        report.error("bad-value", node.at, f"{ticked(text)} is not written as {ticked(key)} needs.{advice}")
        return None
    if rule.form == "need" and re.search(r"\s(and|or|&&?|\|\|?)\s", text, re.IGNORECASE):
        message = "Needs are not joined with words. Write `[key, lamp]` for both, or `{any: [key, lamp]}` for either."
        report.error("bad-id", node.at, f"{ticked(text)} is not one id. {message}")
        return None
    negation = re.match(r"(?i)(not|no)\s+|[!-]\s*", text) if rule.form == "need" else None
    meant = ("not " + folded(text[negation.end() :])) if negation else folded(text)
    plausible = meant.removeprefix("not ") and len(text.split()) <= 4
    cure = f"Did you mean {ticked(meant)}?" if plausible else "Write one such as `back_door`."
    rule_of_ids = "an id is one word of small letters, digits and underscores"
    report.error("bad-id", node.at, f"{ticked(text)} is not an id: {rule_of_ids}. {cure}")
    return meant if plausible else None


def unknown_key(written: str, child: Node, parent: Node, rule: Rule, key: str, report: Report) -> str | None:
    """Gives the key that was probably meant, if it is not there already."""
    noun = rule.get("x-keys", "key")
    near = None if re.search(r"[:{\[]", written) else closest(written, rule.spellings)
    guess = rule.spellings[near] if near else _by_meaning(written, rule)
    if guess in parent.entries:
        guess = None
    what = f"a key of {rule.get('title') or _subject(key).lower()}" if noun == "key" else f"a {noun}"
    cure = f"Did you mean {ticked(guess)}?" if guess else f"The {noun}s are {listed(rule.properties, 'and')}."
    if not guess and len(rule.properties) == 1:
        cure = f"Its only key is {listed(rule.properties)}."
    elif not guess and (" " in written or parent.style == "flow") and noun == "key":
        cure += " If this is part of a text, put the whole text in quotes."
    report.error(f"unknown-{noun}", child.head, f"{ticked(written)} is not {what}. {cure}")
    return guess


def _by_meaning(written: str, rule: Rule) -> str | None:
    word = folded(written)
    return next((key for key, known in rule.properties.items() if word in known.get("x-mistaken", ())), None)


def missing(node: Node, rule: Rule, names: Sequence[str], strays: Mapping[str, Node], key: str, report: Report) -> None:
    if len(strays) >= len(names):
        return  # Probably the unknown keys were meant for them, and those have been told.
    title = rule.get("title", "")
    subject = "The file" if not key else ticked(key) if node.key_at else f"This entry of {ticked(key)}"
    why = f", which {title} must have" if title else ""
    cure = f"Add {'it' if len(names) == 1 else 'them'}."
    first = rule.properties.get(names[0], rule)
    if len(names) == 1 and len(first.choices) == 1:
        cure = f"Add the line `{names[0]}: {first.choices[0]}`."
    elif len(names) == 1 and (about := first.get("description")):
        cure = f"Add it: {about[0].lower()}{about[1:]}"
    report.error("missing-key", node.head, f"{subject} has no {listed(names)}{why}. {cure}{_example(first, names[0])}")


def count(node: Node, least: int, most: int | None, noun: str, key: str, report: Report) -> None:
    has = len(node.entries) if noun != "item" else len(node.items)
    limit, bound, cure = (least, "at least", "Add") if has < least else (most, "at most", "Take away")
    message = f"{_subject(key)} takes {bound} {limit} {noun}{'s' * (limit != 1)}, and has {has}."
    report.error("wrong-count", node.head, f"{message} {cure} {abs(has - (limit or 0))}.")


def other(node: Node, complaint: Any, key: str, report: Report) -> None:
    """A finding of jsonschema's, told in the schema's own description and never in the library's words."""
    for step in complaint.absolute_path:
        node, key = (node.value[step], step if isinstance(step, str) else key)
    about = complaint.schema.get("description", "") if isinstance(complaint.schema, dict) else ""
    if complaint.validator == "required":
        absent = [name for name in complaint.validator_value if name not in node.entries]
        report.error("missing-key", node.head, f"{_subject(key)} also needs {listed(absent, 'and')}. {about}".rstrip())
    elif complaint.validator == "uniqueItems":
        report.error("bad-value", node.head, f"{_subject(key)} lists the same item twice. Delete one.")
    else:
        report.error("bad-value", node.head, f"{_subject(key)} cannot be written this way. {about}".rstrip())
