"""Finds unquoted text that YAML has cut short or read as keys, with no syntax error."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from storyrunner.content.nodes import Node
from storyrunner.content.outline import after, indent_of, opens_text, split
from storyrunner.content.problems import Position, Problem
from storyrunner.content.report import IGNORE, Report
from storyrunner.content.schema import Schema
from storyrunner.content.wording import closest, folded, in_quotes, ticked

_CURLY = re.compile("[“„”]([^“„”]*)[”“]|[‘’]([^‘]*)’")
_FINISHED = re.compile(r"""[.!?…。！？]["'”’»)\]*_]*$""")
_LEADS_ON = re.compile(r"(?:\b(?:a|an|the|of|and|or|to|is|no|number|marked)|,)$", re.IGNORECASE)
_GLUED = re.compile(r"([\w ]{1,40}?) ?(:|=) ?(\S.*)")
_UNJOINED = re.compile(r"(\w{1,40})( )(\S.*)")
_LONE_KEY = re.compile(r"([a-z_]{2,20})(:| )(\S.*)")
_GOES_ON = re.compile(r"(?:and|but|then|or|which|because) ")
_ONE_PHRASE = re.compile(
    rf"{_GOES_ON.pattern}|(?:so|as|if|while|until|with|like|not|very) |\w+(?:ly|ing)$|\d{{3}}|please"
)
_TEXT_FORMS = ("word", "phrase", "prose")


def takes_text(schema: Schema) -> bool:
    return any(b.form in _TEXT_FORMS or (not b.form and _is_free_string(b)) for b in schema.branches)


def _is_free_string(schema: Schema) -> bool:
    return schema.types[:1] == ("string",) and not schema.choices and "pattern" not in schema


def is_hash_word(comment: str) -> bool:
    """As in `#2`: people put a space after the # of a real comment."""
    return bool(re.match(r" #[^\s#]| +#\d", comment)) and not IGNORE.search(comment)


def check_plain(text: str, node: Node, schema: Schema, report: Report) -> None:
    if node.cut and takes_text(schema) and _is_cut(text, node.cut, schema):
        report.warning(
            "cut-text",
            node.at,
            f"A # after a space starts a comment, so this text stops before {ticked(node.cut)}. Put the whole text in "
            f"quotes: {in_quotes(text + node.cut)}. If it is a comment, write two spaces before the # and one after.",
        )
    if schema.form in ("word", "phrase") and text[:1] == "-" and text[1:2].isalpha():
        message = f"An item of a list starts with a dash and a space. Write {ticked('- ' + text[1:])}"
        report.error("missing-space", node.at, message)
    if text[0:1] in "“„”‘’" and takes_text(schema) and _CURLY.fullmatch(text):
        report.warning(
            "curly-quotes",
            node.at,
            "These curly quotes are not YAML's quotes, so they would be part of the text. Delete them, or type "
            f"straight ones: {in_quotes(text[1:-1])}. To keep them for speech, put straight quotes around them.",
        )


def _is_cut(text: str, comment: str, schema: Schema) -> bool:
    if is_hash_word(comment):
        return True
    if comment.startswith("  ") or IGNORE.search(comment):
        return False
    if re.match(r" # *\d", comment):
        return True
    return not _FINISHED.search(text) if schema.form == "prose" else bool(_LEADS_ON.search(text[-10:]))


def without_curly_quotes(text: str) -> str | None:
    return text[1:-1] if _CURLY.fullmatch(text) else None


def is_bracketed_text(
    node: Node,
    schema: Schema,
) -> bool:
    """`{name}`, `[sighs]` or a `Beware: ...` on a line of its own, where text may stand."""
    fitting = schema.branches_for("array" if isinstance(node.value, list) else "object", node.entries)
    if not fitting or not takes_text(schema):
        return False
    if isinstance(node.value, list):
        return all(isinstance(item.value, str) for item in node.value) and fitting[0].item.types == ("object",)
    if fitting[0].others is not None or len(node.entries) != 1:
        return False
    [(key, child)] = node.entries.items()
    if child.value is None and re.split("[: ]", key)[0] in fitting[0].spellings:
        return False
    if folded(key) in fitting[0].spellings or (" " not in key and any(closest(key, b.properties) for b in fitting)):
        return False
    return child.value is None or ((not key.islower() or " " in key) and isinstance(child.value, str))


def report_misreading(node: Node, schema: Schema, key: str, report: Report) -> bool:
    """Reports a value that YAML took for a comment, or a key that it took for text. True if there was one."""
    if node.value is None and schema.types and is_hash_word(node.cut):
        report_commented_out(node, key, report)
    elif schema.is_union and isinstance(node.value, str) and (found := lone_key(node, schema)):
        name, joint, rest = found.groups()
        if joint == ":":
            report_glued(name, rest, Node(None, node.at), report)
        else:
            report.error("syntax", node.at, f"A key needs a colon after it. Write {ticked(f'{name}: {rest}')}")
    else:
        return False
    return True


def report_commented_out(node: Node, key: str, report: Report) -> None:
    message = f"A # starts a comment, so {ticked(key)} is left empty. If this is its text, put it in quotes: "
    report.error("needs-quotes", node.head, message + in_quotes(node.cut))


def lone_key(node: Node, schema: Schema) -> re.Match[str] | None:
    """Where text or keys may stand, the only key is read as text if its colon or its space is missing."""
    found = _LONE_KEY.match(node.value) if node.style == "plain" else None
    if not found or not any(found[1] in branch.properties for branch in schema.branches):
        return None
    key, joint, rest = found.groups()
    on_its_own_line = node.key_at is not None and node.at.line > node.key_at.line
    reads_as_text = (" " in rest and not rest[0].isupper()) or (_FINISHED.search(rest) and key != "text")
    return found if joint == ":" or (on_its_own_line and not reads_as_text) else None


def check_flow_list(node: Node, item: Schema, report: Report) -> None:
    forms = {branch.form for branch in item.branches} if node.style == "flow" else set()
    for first, second in pairwise(node.items if forms & {"phrase", "prose"} else ()):
        if not (first.style == second.style == "plain" and first.value and second.value):
            continue
        breaks_a_sentence = second.value[0].islower() and _FINISHED.search(second.value) and "prose" in forms
        if _GOES_ON.match(second.value) or (breaks_a_sentence and not _FINISHED.search(first.value)):
            message = (
                f"Inside [...] a comma starts a new item, so {ticked(second.value)} stands alone. If it goes on with "
                f"the phrase before it, put the two in quotes: {in_quotes(f'{first.value}, {second.value}')}"
            )
            report.warning("cut-text", second.at, message)


def swallowed_keys(lines: Sequence[str], file: str, keys: Collection[str]) -> Iterator[Problem]:
    """A key that is indented as far as the `|` or `>` text above it becomes part of that text."""
    end = 0
    for start, opening in enumerate(lines):
        if start >= end and opens_text(opening):
            depth = len(split(opening).lead)
            end = next((index for index in after(lines, start) if indent_of(lines[index]) <= depth), len(lines))
            for index in range(start + 2, end):
                if (key := split(lines[index]).key) in keys and _FINISHED.search(lines[index - 1].rstrip()[-20:]):
                    message = (
                        f"{ticked(key)} is indented as far as the text above it, so it would be told as part of that "
                        f"text. If it is a key, line it up with the key on line {start + 1}."
                    )
                    at = Position(file, index + 1, indent_of(lines[index]) + 1)
                    yield Problem("warning", "swallowed-key", at, message)
                    break


def split_bare_list(node: Node, item: Schema, key: str, report: Report) -> list[Node]:
    """One item standing for a list, unless it is several with the brackets forgotten."""
    forms = {branch.form or ("id" if branch.choices else "") for branch in item.branches}
    if node.style != "plain" or not forms & {"id", "need", "word", "phrase"} or "," not in node.value:
        return [node]
    words = list(re.finditer(r"[^,\s\]][^,\]]*", node.value))
    message = (
        f"Without square brackets this is one item with commas in it. For a list, write "
        f"{ticked(key + ': [' + ', '.join(word[0].strip() for word in words) + ']')}."
    )
    if not forms & {"id", "need", "word"}:
        # One phrase may well have a comma, so this fails nothing.
        if len(words) > 1 and not any(_ONE_PHRASE.match(word[0]) for word in words[1:]):
            report.advice("missing-brackets", node.at, f"{message} For one item, put it in quotes.")
        return [node]
    if "word" in forms:
        report.warning("missing-brackets", node.at, f"{message} For one item, put it in quotes.")
        return [node]
    report.error("missing-brackets", node.at, message)
    return [Node(word[0], node.at._replace(column=node.at.column + word.start()), style="plain") for word in words]


def repair_flow_map(node: Node, schema: Schema, report: Report) -> dict[str, Node]:
    """Inside `{...}`, a comma makes a key of the rest of a text, and so does a colon with no space after it."""
    if node.style != "flow":
        return node.entries
    entries: dict[str, Node] = {}
    text_key: str | None = None
    in_tail = False
    for key, child in node.entries.items():
        known = folded(key) in schema.spellings
        if child.value is None and (glued := _GLUED.fullmatch(key) or _UNJOINED.fullmatch(key)):
            name, joint, rest = glued.groups()
            may_be_text = text_key is not None and (in_tail or not _FINISHED.search(entries[text_key].value))
            is_key = folded(name) in schema.spellings
            if (is_key or not text_key) if joint == ":" else (is_key and not may_be_text):
                report_glued(name, rest, child, report)
                entries[name] = Node(rest, child.head, child.head, "plain")
                continue
        if text_key and (child.value is None or (not known and (" " in key or in_tail))):
            if not in_tail:
                _report_comma(text_key, entries[text_key], key, child, report)
            in_tail = True
            continue
        entries[key] = child
        inner = schema.properties.get(schema.spellings.get(folded(key), "")) or schema.others
        is_text = child.style == "plain" and isinstance(child.value, str) and inner and takes_text(inner)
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
