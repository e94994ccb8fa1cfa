"""Walks nodes against a schema: gives each scalar its type, and says what does not fit.

What does not fit becomes an empty node, and a misspelt key is read as the key that was meant, so that later checks
see as much of the file as they can and one mistake is told once.
"""

import re
from dataclasses import replace
from typing import Any

from storyrunner.content import misfits, prose
from storyrunner.content.nodes import SKIPPED, Node, Unread
from storyrunner.content.parsing import report_duplicate
from storyrunner.content.report import Report
from storyrunner.content.schema import Rule
from storyrunner.content.wording import folded

_INTEGER = re.compile(r"[-+]?[0-9]{1,18}(\.0+)?")
_NUMBER = re.compile(r"[-+]?([0-9]{1,18}\.[0-9]{0,18}|\.[0-9]{1,18})")
_ONLY_TEXT = frozenset({"string"})
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def shape(node: Node, rule: Rule, report: Report, key: str = "") -> Node:
    """`key` is what the node stands under, for messages."""
    if type(node.value) is Unread:
        return _dropped(node)
    before = len(report.found)
    shaped = _by_kind(node, rule, report, key)
    if not rule.walked and not any(problem.severity == "error" for problem in report.found[before:]):
        for complaint in rule.complaints(shaped.plain()):
            misfits.other(shaped, complaint, key, report)
    if node.twins:
        shaped.twins = tuple(shape(twin, rule, report, key) for twin in node.twins)
    return shaped


def _dropped(node: Node) -> Node:
    """What was written is kept aside: it may hold the only mention of a flag."""
    return Node(None, node.at, node.key_at, unread=node)


def _by_kind(node: Node, rule: Rule, report: Report, key: str) -> Node:
    value, types = node.value, rule.types
    if value is None or (value == "null" and node.style == "plain" and ("null" in types or "string" not in types)):
        return _empty(node, rule, report, key)
    if rule.is_union:
        return _union(node, rule, report, key)
    if isinstance(value, list):
        if not types or "array" in types:
            return _list(node, rule, report, key)
    elif isinstance(value, dict):
        if not types or "object" in types:
            return _map(node, rule, report, key)
    elif rule.takes_scalar:
        return _scalar(node, rule, report, key)
    if "array" in types:
        return _list(node, rule, report, key)
    misfits.wrong_kind(node, rule, key, report)
    return _dropped(node)


def _empty(node: Node, rule: Rule, report: Report, key: str) -> Node:
    if not rule.types or "null" in rule.types:
        return node.holding(None)
    if rule.get("default") in ([], {}) and not prose.is_hash_word(node.cut):
        return node.holding(type(rule.get("default"))())
    misfits.empty(node, rule, key, report)
    return _dropped(node)


def _union(node: Node, rule: Rule, report: Report, key: str) -> Node:
    if rule.list_branch:
        return _only(node, rule.list_branch, report, key)
    kind = "object" if isinstance(node.value, dict) else "array" if isinstance(node.value, list) else "scalar"
    fitting = rule.branches_by_kind[kind]
    if not fitting or (kind != "scalar" and prose.is_bracketed_text(node, rule, fitting)):
        misfits.wrong_kind(node, rule, key, report)
        return _dropped(node)
    if node.style == "plain" and prose.report_lone_key(node, rule, report):
        return _dropped(node)
    if kind == "object":
        fitting = [max(fitting, key=lambda branch: len(branch.properties.keys() & node.entries.keys()))]
    if len(fitting) == 1:
        return _only(node, fitting[0], report, key)
    # Text fits nearly anything, so a number is tried first.
    trials = [(branch, Report()) for branch in sorted(fitting, key=lambda branch: "string" in branch.types)]
    shapes = [(_only(node, branch, trial, key), trial) for branch, trial in trials]
    shaped, trial = min(shapes, key=lambda pair: (pair[1].failed, len(pair[1].found)))
    report.found += trial.found
    return shaped


def _only(node: Node, rule: Rule, report: Report, key: str) -> Node:
    return shape(replace(node, twins=()) if node.twins else node, rule, report, key)


def _list(node: Node, rule: Rule, report: Report, key: str) -> Node:
    if isinstance(node.value, list):
        items = node.value
        prose.check_flow_list(node, rule.item, report)
    else:
        items = prose.split_bare_list(Node(node.value, node.at, None, node.style, node.cut), rule.item, key, report)
    if not rule.get("minItems", 0) <= len(items) <= rule.get("maxItems", len(items)):
        misfits.count(node, rule.get("minItems", 0), rule.get("maxItems"), "item", key, report)
    return node.holding([shape(item, rule.item, report, key) for item in items])


def _map(node: Node, rule: Rule, report: Report, key: str) -> Node:
    entries: dict[str, Node] = {}
    strays: dict[str, Node] = {}
    for written, child in prose.mend_flow_map(node, rule, report).items():
        name = written if written in rule.properties else _key(written, child, node, rule, report, key)
        if name is None:
            strays[written] = child
            continue
        shaped = shape(child, rule.properties.get(name) or rule.others or rule, report, name)
        if name in entries:
            report_duplicate(name, child, entries[name], report)
            entries[name] = entries[name].with_twin(shaped)
        else:
            entries[name] = shaped
    required = rule.get("required", () if "like" in entries else rule.get("x-required", ()))
    missing = [name for name in required if name not in entries]
    if missing:
        misfits.missing(node, rule, missing, strays, key, report)
    if not rule.get("minProperties", 0) <= len(entries) <= rule.get("maxProperties", len(entries)):
        noun = rule.get("x-keys", "key")
        misfits.count(node, rule.get("minProperties", 0), rule.get("maxProperties"), noun, key, report)
    return Node(entries, node.at, node.key_at, node.style, unread=Node(strays) if strays else None)


def _key(written: str, child: Node, parent: Node, rule: Rule, report: Report, key: str) -> str | None:
    """The key that is meant, or None if there is no telling."""
    if written.startswith(SKIPPED):
        return None
    if rule.others is None:
        return rule.spellings.get(folded(written)) or misfits.unknown_key(written, child, parent, rule, key, report)
    if rule.names is None:
        return written
    name = shape(Node(written, child.head, style="quoted"), rule.names, report, key).value
    return None if name is None else str(name)


def _scalar(node: Node, rule: Rule, report: Report, key: str) -> Node:
    text = node.value.strip()
    value = _typed(text, node, rule)
    if rule.choices:
        value = next((choice for choice in rule.choices if _same(choice, value)), None)
        if value is None:
            misfits.not_a_choice(node, rule, key, report)
    elif value is None:
        misfits.wrong_kind(node, rule, key, report)
    elif isinstance(value, str):
        value = _string(value, node, rule, report, key)
    elif not rule.get("minimum", value) <= value <= rule.get("maximum", value):
        misfits.out_of_range(node, rule, key, report)
        value = None
    return _dropped(node) if value is None else node.holding(value)


def _string(text: str, node: Node, rule: Rule, report: Report, key: str) -> str | None:
    if len(text) < rule.get("minLength", 0):
        misfits.empty(node, rule, key, report)
        return None
    if rule.pattern and not rule.pattern.search(text):
        return misfits.bad_pattern(node, rule, key, report)
    if node.style == "plain":
        return prose.check_plain(text, node, rule, report, key)
    return text


def _typed(text: str, node: Node, rule: Rule) -> Any:
    types = rule.types
    if types == _ONLY_TEXT:
        return text
    takes_text = not types or "string" in types
    if takes_text and node.style != "plain":
        return text
    if _INTEGER.fullmatch(number := text.replace("−", "-")) and (not types or types & {"integer", "number"}):
        return int(number.partition(".")[0])
    if _NUMBER.fullmatch(number) and (not types or "number" in types):
        return float(number)
    if (not types or "boolean" in types) and text.lower() in (("true", "false") if takes_text else _TRUTH):
        return _TRUTH[text.lower()]
    return text if takes_text else None


def _same(choice: Any, value: Any) -> bool:
    if isinstance(choice, str) and isinstance(value, str):
        return choice == value or choice == re.sub("[ -]", "_", value.lower())
    return type(choice) is type(value) and bool(choice == value)
