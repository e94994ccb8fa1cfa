"""From the bytes that an editor saved to lines of text."""

import re
import unicodedata

from charset_normalizer import CharsetMatch, from_bytes

from storyrunner.content.problems import Position
from storyrunner.content.report import Report, Stop
from storyrunner.content.safe_text import ENCODINGS, UNSAFE, visible

_DOCUMENTS = {
    b"PK\x03\x04": "a Word document (or another zipped file)",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"{\\rtf": "a rich text (RTF) document, as Word, WordPad and TextEdit save them",
    b"%PDF": "a PDF document",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}
_SAVE_AS_TEXT = "Save it as plain text (UTF-8), with a name that ends in .yaml."
# macOS writes an accent apart from its letter. Joining them is slow on a very long run, so runs are cut.
_ACCENTED = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,300}")
_ODD_SPACES = "\xa0\u2000-\u200a\u202f\u3000"
# Web pages and word processors put no-break spaces where YAML needs real ones.
_LAYOUT = re.compile(f"^[ {_ODD_SPACES}]*(?:-[ {_ODD_SPACES}]+)?(?:[\\w-]+:[ {_ODD_SPACES}]+)?")
_ODD_SPACE = re.compile(f"[{_ODD_SPACES}]")


def decode(raw: bytes, file: str, report: Report) -> list[str]:
    """The lines to parse. The report keeps them as they were written, to show beside problems."""
    text = re.sub(r"\r\r?\n|\r", "\n", _text(raw, file, report).rstrip("\x1a"))
    if not text.isascii():
        text = _ACCENTED.sub(lambda run: unicodedata.normalize("NFC", run[0]), text.replace("\ufeff", ""))
    lines = text.split("\n")
    report.lines[file] = lines
    tidied = (
        line if line.isascii() and line.isprintable() else _tidy(line, Position(file, number, 1), report)
        for number, line in enumerate(lines, 1)
    )
    return ["" if line.isspace() else line for line in tidied]


def best_match(raw: bytes) -> CharsetMatch | None:
    """The library ranks by samples, and can put cp1252 first for a file that is sound UTF-8."""
    matches = from_bytes(raw, cp_isolation=ENCODINGS, preemptive_behaviour=False)
    return next((match for match in matches if "utf_8" in match.could_be_from_charset), matches.best())


def _text(raw: bytes, file: str, report: Report) -> str:
    top = Position(file, 1, 1)
    for signature, kind in _DOCUMENTS.items():
        if raw.lstrip().startswith(signature):
            raise Stop("not-text", top, f"This is {kind}, not plain text. {_SAVE_AS_TEXT}")
    match = best_match(raw)
    if match is None:
        message = f"This file is damaged, is not text, or is in an old encoding that cannot be read. {_SAVE_AS_TEXT}"
        raise Stop("encoding", top, message)
    if match.encoding == "cp1252":
        message = (
            "This file is not in Unicode, so it was read as Windows-1252 (Western European). If any letters look "
            "wrong, open it in your editor, choose Save As, and pick the encoding UTF-8."
        )
        report.advice("not-unicode", top, message)
    return str(match)


def _tidy(line: str, at: Position, report: Report) -> str:
    """Every change keeps the columns. Only tabs in the indent are left for the parser to judge."""
    line = re.sub("[\u2028\u2029]", " ", line)
    if found := UNSAFE.search(line):
        warn_of_control(found[0], at._replace(column=found.start() + 1), report)
    words = line.lstrip(" \t")
    indent = line[: len(line) - len(words)]
    if words[:1] in ("", "#"):
        indent = indent.replace("\t", " ")
    line = indent + visible(words)
    return _LAYOUT.sub(lambda layout: _ODD_SPACE.sub(" ", layout[0]), line)


def warn_of_control(character: str, at: Position, report: Report) -> None:
    report.warning(
        "control-character",
        at,
        f"There is an invisible control character here (U+{ord(character):04X}). "
        f"Players will see {visible(character)} in its place. Delete it.",
    )
