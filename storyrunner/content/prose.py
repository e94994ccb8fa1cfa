"""The ways in which YAML cuts or misreads unquoted text without complaint."""

import re
from collections.abc import Sequence

from storyrunner.content.nodes import Node
from storyrunner.content.report import IGNORE, Report
from storyrunner.content.schema import Rule
from storyrunner.content.wording import closest, folded, in_quotes, ticked

_CURLY = re.compile("[“„”]([^“„”]*)[”“]|[‘’]([^‘]*)’")
_FINISHED = re.compile(r"""[.!?…。！？]["'”’»)\]*_]*$""")
_LEADS_ON = re.compile(r"(?:\b(?:a|an|the|of|and|or|to|is|no|number|marked)|,)$", re.IGNORECASE)
_TEXT_FORMS = ("word", "phrase", "prose")


def takes_text(rule: Rule) -> bool:
    return any(b.form in _TEXT_FORMS or (not b.form and _is_free_string(b)) for b in rule.branches)


def _is_free_string(rule: Rule) -> bool:
    return "string" in rule.types and not rule.choices and not rule.pattern


def is_hash_word(comment: str) -> bool:
    """As in `#2`: people put a space after the # of a real comment."""
    return bool(re.match(r" #[^\s#]| +#\d", comment)) and not IGNORE.search(comment)


def check_plain(text: str, node: Node, rule: Rule, report: Report, key: str) -> str:
    if node.cut and takes_text(rule) and _is_cut(text, node.cut, rule):
        report.warning(
            "cut-text",
            node.at,
            f"A # after a space starts a comment, so this text stops before {ticked(node.cut)}. Put the whole text in "
            f"quotes: {in_quotes(text + node.cut)}. If it is a comment, write two spaces before the # and one after.",
        )
    if text[0:1] in "“„”‘’" and takes_text(rule) and _CURLY.fullmatch(text):
        report.warning(
            "curly-quotes",
            node.at,
            "These curly quotes are not YAML's quotes, so they would be part of the text. Delete them, or type "
            f"straight ones: {in_quotes(text[1:-1])}. To keep them for speech, put straight quotes around them.",
        )
    return text


def _is_cut(text: str, comment: str, rule: Rule) -> bool:
    if is_hash_word(comment):
        return True
    if comment.startswith("  ") or IGNORE.search(comment):
        return False
    if re.match(r" # *\d", comment):
        return True
    return not _FINISHED.search(text) if rule.form == "prose" else bool(_LEADS_ON.search(text[-10:]))


def without_curly_quotes(text: str) -> str | None:
    return text[1:-1] if _CURLY.fullmatch(text) else None


def is_bracketed_text(node: Node, rule: Rule, fitting: Sequence[Rule]) -> bool:
    """`{name}`, `[sighs]` or a `Beware: ...` on a line of its own, where text may stand."""
    if not takes_text(rule):
        return False
    if isinstance(node.value, list):
        return all(isinstance(item.value, str) for item in node.value) and fitting[0].item.types == {"object"}
    if fitting[0].others is not None or len(node.entries) != 1:
        return False
    [(key, child)] = node.entries.items()
    if child.value is None and re.split("[: ]", key)[0] in fitting[0].spellings:
        return False
    if folded(key) in fitting[0].spellings or (closest(key, fitting[0].properties) and " " not in key):
        return False
    return child.value is None or ((not key.islower() or " " in key) and isinstance(child.value, str))


def split_bare_list(node: Node, item: Rule, key: str, report: Report) -> list[Node]:
    """One item standing for a list, unless it is several with the brackets forgotten."""
    forms = {branch.form or ("id" if branch.choices else "") for branch in item.branches}
    if node.style != "plain" or not forms & {"id", "need", "word"} or "," not in node.value:
        return [node]
    words = list(re.finditer(r"[^,\s\]][^,\]]*", node.value))
    message = (
        f"Without square brackets this is one item with commas in it. For a list, write "
        f"{ticked(key + ': [' + ', '.join(word[0].strip() for word in words) + ']')}."
    )
    if "word" in forms:
        report.warning("missing-brackets", node.at, f"{message} For one item, put it in quotes.")
        return [node]
    report.error("missing-brackets", node.at, message)
    return [Node(word[0], node.at._replace(column=node.at.column + word.start()), style="plain") for word in words]


def mend_flow_map(node: Node, rule: Rule, report: Report) -> dict[str, Node]:
    """Inside `{...}`, a comma makes a key of the rest of a text, and so does a colon with no space after it."""
    if node.style != "flow":
        return node.entries
    entries: dict[str, Node] = {}
    text_key, in_tail = None, False
    for key, child in node.entries.items():
        known = folded(key) in rule.spellings
        if child.value is None and (glued := re.fullmatch(r"([\w ]+?) ?(:|=| ) ?(\S.*)", key)):
            name, joint, rest = glued.groups()
            if (folded(name) in rule.spellings and (joint == ":" or not text_key)) or (joint == ":" and not text_key):
                report_glued(name, rest, child, report)
                entries[name] = Node(rest, child.head, child.head, "plain")
                continue
        if text_key and (child.value is None or (not known and (" " in key or in_tail))):
            if not in_tail:
                _report_comma(text_key, entries[text_key], key, child, report)
            in_tail = True
            continue
        entries[key] = child
        value_rule = rule.properties.get(rule.spellings.get(folded(key), "")) or rule.others
        is_text = child.style == "plain" and isinstance(child.value, str) and value_rule and takes_text(value_rule)
        text_key, in_tail = key if is_text else None, False
    return entries


def report_glued(name: str, rest: str, node: Node, report: Report) -> None:
    message = f"A key needs a colon and then a space before its value. Write {ticked(f'{name}: {rest}')}."
    report.error("missing-space", node.head, message)


def _report_comma(key: str, text: Node, tail: str, child: Node, report: Report) -> None:
    report.error(
        "needs-quotes",
        child.head,
        f"Inside {{...}} a comma ends the text, so {ticked(tail)} would be cut off. Put the whole text in quotes: "
        f"{key}: {in_quotes(f'{text.value}, {tail}')}",
    )
