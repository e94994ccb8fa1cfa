"""Candidate corrections for a line with a wrong quote, bracket, colon or dash, each with its message."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from storyrunner.content.nodes import SKIPPED
from storyrunner.content.outline import Line, after, before, block_end, indent_of, is_blank, split
from storyrunner.content.wording import in_quotes, ticked

_UNREADABLE = (
    "This line cannot be read. A line is a `key: value` or a `- item`, indented to line up with its neighbours; "
    "a text with a colon or other signs in it goes in quotes; and a note to yourself starts with #."
)
_CLOSERS = {"[": "]", "{": "}"}
_CURLY_TO_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')


class Fix(NamedTuple):
    """New text for some lines, by index, and what to tell the author if it turns out to be what was meant."""

    edits: Mapping[int, str]
    code: str
    line: int  # an index, like the column
    column: int
    message: str


def value_fixes(lines: Sequence[str], index: int, keys: Collection[str]) -> Iterator[Fix]:
    """For a value that breaks YAML's rules."""
    line = split(lines[index])
    if not line.value or line.value[0] == "#" or re.fullmatch(r"[|>][-+\d]{0,2}( +#.*)?", line.value):
        return
    if not line.key and "-" not in line.lead:
        owner = next(before(lines, index), index)
        if not split(lines[owner]).key or split(lines[owner]).value:
            return
    yield from _bracket_fixes(line, index)
    yield from _quote_fixes(lines, index, keys)
    if found := re.fullmatch(r"not: *(\w+)", line.value):
        message = f"`not` takes no colon. Write {ticked(f'not {found[1]}')}."
        yield Fix({index: f"{line.head}not {found[1]}"}, "syntax", index, len(line.head) + 3, message)
    if found := re.fullmatch(r"\(?([\w ]{1,40}: [\w ,:\[\]]{1,200})\)?", line.value):
        better = f"{line.head}{{{found[1]}}}"
        message = f"A second key on the same line needs curly brackets: {ticked(better)}"
        yield Fix({index: better}, "syntax", index, len(line.head), message)
    if line.value.startswith("- "):
        better = ticked(f"{line.key}: [{line.value[2:]}]")
        message = f"A list cannot start on the line of its key. Write {better}, or start it on the next line."
        yield Fix({index: f"{line.head}[{line.value[2:]}]"}, "syntax", index, len(line.head), message)


def _bracket_fixes(line: Line, index: int) -> Iterator[Fix]:
    if line.value[0] not in _CLOSERS:
        return
    value, _, comment = line.value.partition(" #")
    value = value.rstrip()
    if _CLOSERS[value[0]] in comment and value[-1] != _CLOSERS[value[0]]:
        message = (
            "A # after a space starts a comment, which here takes the closing bracket with it. "
            "Put the text that holds the # in quotes."
        )
        yield Fix({index: skipped(line)}, "needs-quotes", index, len(line.head) + line.value.index(" #") + 1, message)
    body = value.rstrip("]})")
    unclosed: list[str] = []
    for character in re.sub(r'"[^"]*"', "", body):
        if character in _CLOSERS:
            unclosed.append(_CLOSERS[character])
        elif unclosed and character == unclosed[-1]:
            unclosed.pop()
    closing = "".join(reversed(unclosed))
    if closing and body + closing != value:
        message = f"The brackets on this line do not match. End it with {ticked(closing)}."
        yield Fix({index: line.head + body + closing}, "syntax", index, len(line.head) + len(body), message)
    inner = value[1:-1]
    for pattern, better, message in (
        (r"(?<=[\w\"\]}])[;.]? +(?=\w+: )", ", ", "A comma is missing between two entries here."),
        (r'(?<=") +(?=")', ", ", "A comma is missing between two items here."),
        (r", *,", ",", "There are two commas here with nothing between them. Delete one."),
    ):
        if found := re.search(pattern, inner):
            mended = value[0] + re.sub(pattern, better, inner) + value[-1]
            yield Fix({index: line.head + mended}, "syntax", index, len(line.head) + 1 + found.start(), message)
    if value[-1] in ",.;" and value[-2:-1] in "]}":
        message = f"Nothing may follow the closing bracket. Delete the {ticked(value[-1])}."
        yield Fix({index: line.head + value[:-1]}, "syntax", index, len(line.head) + len(value) - 1, message)
    if value[-1] == _CLOSERS[value[0]] and not re.fullmatch(r"\{\w+\} .*", value):
        message = (
            f"Inside {value[0]}...{value[-1]}, a text that holds a comma, a colon, a bracket, a # or a quotation mark "
            "must be in quotes as a whole. Put straight quotes around it."
        )
        yield Fix({index: skipped(line)}, "needs-quotes", index, len(line.head), message)


def skipped(line: Line) -> str:
    return line.head + _quoted(SKIPPED + line.value)


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _quote_fixes(lines: Sequence[str], index: int, keys: Collection[str]) -> Iterator[Fix]:
    line = split(lines[index])
    run = [index]
    for other in after(lines, index):
        inside = indent_of(lines[other]) > len(line.lead) - (not line.key)
        if not inside or split(lines[other]).key in keys or len(run) > 200:
            break
        run.append(other)
    pieces = [line.value, *(lines[other].strip() for other in run[1:])]
    whole = " ".join(pieces)
    edits = dict.fromkeys(run, "") | {index: line.head + _quoted(whole)}
    if cause := _opening_cause(whole):
        yield Fix(edits, "needs-quotes", index, len(line.head), cause)
        if whole[0] in "\"'" and whole.count(whole[0]) == 1:
            yield Fix(edits | {index: line.head + _quoted(whole[1:])}, "needs-quotes", index, len(line.head), cause)
        return
    for other, piece in zip(run, pieces, strict=True):
        if found := re.search(r":( |$)| #(?=.*\S)", piece):
            if found[0] == " #" and other == run[-1]:
                return
            sign = "A # after a space starts a comment" if found[0] == " #" else "A colon in a text ends a key"
            curly = " Curly quotes do not count as quotes." * (whole[0] in "“„‘")
            bare = whole[1:-1] if curly and whole[-1] in "”“’" else whole
            cure = f"Put the whole text in straight quotes: {in_quotes(bare)}"
            column = lines[other].index(piece) + found.end() - len(found[0].lstrip())
            yield Fix(edits, "needs-quotes", other, column, f"{sign}.{curly} {cure}")
            return


def _opening_cause(text: str) -> str | None:
    first, cure = text[0], f"Put the whole text in quotes: {in_quotes(text)}"
    if first in "\"'":
        inner = re.sub(r"\\.", "", text[1:]) if first == '"' else text[1:].replace("''", "")
        if first not in inner:
            curly = " (a curly one does not close it)" * (text.translate(_CURLY_TO_STRAIGHT)[-1] == first)
            return f"The quotation mark that opens this text is never closed{curly}. End the text with {first} too."
        if inner.index(first) == len(inner) - 1 and "\\" in text:
            return f"Inside double quotes a backslash starts a special code. Use single quotes: {in_quotes(text[1:-1])}"
        if first == "'" and re.fullmatch(r"'.*\w'\w.*'", text):
            return f"An apostrophe ends a text in single quotes. Use double quotes: {in_quotes(text[1:-1])}"
        return f"A text that starts with a quotation mark ends at the next one, and the rest is left over. {cure}"
    if first in "|>":
        return (
            f"After {first} the text must start on the next line, indented. Move it there, or delete the {first}; "
            "if that is part of the text, put the whole text in quotes."
        )
    if first in "[]{}*&!%@`," or text[:2] in ("- ", "? ", ": ", "-", "?"):
        opening = text.split()[0] if first == "{" else first
        return f"A text cannot start with {ticked(opening)} unless it is in quotes. {cure}"
    return None


def key_fixes(lines: Sequence[str], index: int, keys: Collection[str]) -> Iterator[Fix]:
    """For a key whose colon, or the space after it, is missing or mistyped."""
    lead = split(lines[index]).lead
    rest = lines[index][len(lead) :].rstrip()

    def fix(code: str, better: str, column: int, cause: str) -> Fix:
        return Fix({index: lead + better}, code, index, len(lead) + column, f"{cause} Write {ticked(better)}")

    if found := re.fullmatch(r"([\w -]{1,40}):([^\s:].*)", rest):
        glued = fix("missing-space", f"{found[1]}: {found[2]}", found.end(1), "A colon needs a space after it.")
        yield glued
        yield glued._replace(edits={index: f"{lead}{found[1]}: {_quoted(found[2])}"})
    if found := re.fullmatch(r"(?:-(?=[^\s-])|[*•–—] *)(.+)", rest):
        yield fix("missing-space", f"- {found[1]}", 0, "An item of a list starts with a plain dash and a space.")
    found = re.fullmatch(r"(\w{1,40})(?: *(::|[=;：,.]|- ) *| +|$)(.*)", rest)
    if found and not found[3].startswith(":") and _is_key_and_value(found[1], found[3], keys):
        yield fix("syntax", f"{found[1]}: {found[3]}".rstrip(), found.end(1), "A key needs a colon after it.")
    if rest.startswith("//"):
        yield fix("syntax", f"#{rest[2:]}", 0, "A comment starts with #.")


def _is_key_and_value(word: str, rest: str, keys: Collection[str]) -> bool:
    return word.lower() in keys or (len(rest.split()) < 2 and word.islower()) or rest[:1] in "[{"


def text_with_keys_fixes(lines: Sequence[str], index: int, keys: Collection[str]) -> Iterator[Fix]:
    """For `success: It works.` with `set: open` indented below it."""
    line, end = split(lines[index]), block_end(lines, index)
    below = next(after(lines, index), end)
    if line.key and line.value and below < end and split(lines[below]).key in keys:
        message = (
            f"{ticked(line.key)} has a value on its own line and keys indented below it, and it can have only one of "
            "the two. Move the value down under a key of its own, such as `text:`, or indent the keys less."
        )
        block = " ".join(lines[index:end])
        edits = dict.fromkeys(range(index, end), "") | {index: skipped(line._replace(value=block))}
        yield Fix(edits, "indent", index, len(line.head), message)


def divider_fixes(lines: Sequence[str]) -> Iterator[Fix]:
    """For Markdown's fences, and for `---` or `...` with something both above and below it."""
    fences = [index for index, line in enumerate(lines) if line.startswith("```")]
    if fences:
        message = "Lines of three backticks belong to the page that this was copied from. Delete each of them."
        yield Fix(dict.fromkeys(fences, ""), "syntax", fences[0], 0, message)
    message = (
        "A line of three dashes or dots ends the file here, and what follows would be lost. "
        "Delete it, or start it with # to keep it as a divider."
    )
    dividers = {index for index, line in enumerate(lines) if line[:4] in ("---", "--- ", "...", "... ")}
    filled = [
        i
        for i, line in enumerate(lines if dividers else ())
        if i not in dividers and not is_blank(line) and line[0] != "%"
    ]
    for index in sorted(dividers):
        if filled and filled[0] < index < filled[-1]:
            yield Fix({index: ""}, "syntax", index, 0, message)


def stray_fixes(lines: Sequence[str], index: int) -> Iterator[Fix]:
    """For a line of loose words, or the rest of a text after a line that starts with #."""
    line = split(lines[index])
    if line.key or "-" in line.lead:
        return
    if index and (above := lines[index - 1].lstrip()).startswith("#") and line.lead:
        message = (
            "A line that starts with # is a comment, and it ends the text above it, so the rest is left over. "
            "Delete it, or put the whole text in quotes."
        )
        yield Fix({index - 1: ""}, "needs-quotes", index - 1, len(lines[index - 1]) - len(above), message)
    yield Fix({index: ""}, "syntax", index, len(line.lead), _UNREADABLE)


def last_resorts(lines: Sequence[str], index: int, column: int) -> Iterator[Fix]:
    line = split(lines[index])
    message = _UNREADABLE
    column = min(column, len(lines[index]))
    if line.key and line.value:
        yield Fix({index: skipped(line)}, "syntax", index, column, message)
    # As a key that is passed over, it may stand for a missing one, and keeps the lines below it.
    for lead in dict.fromkeys(
        [line.lead, *(" " * len(split(lines[other]).lead) for other in _neighbours(lines, index))]
    ):
        key = _quoted(SKIPPED + line.key)
        value = _quoted(line.value) if line.value and block_end(lines, index) == index + 1 else ""
        yield Fix({index: f"{lead}{key}: {value}"}, "syntax", index, column, message)
    yield Fix({index: ""}, "syntax", index, column, message)


def _neighbours(lines: Sequence[str], index: int) -> list[int]:
    return [next(after(lines, index), index), next(before(lines, index), index)]
