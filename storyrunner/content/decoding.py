"""From the bytes that an editor saved to lines of text."""

import codecs
import re
import unicodedata

from storyrunner.content.garbling import garbled_at
from storyrunner.content.problems import Position
from storyrunner.content.report import Report, Stop
from storyrunner.content.safe_text import UNSAFE, visible

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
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
    text = re.sub(r"\r\r?\n|\r", "\n", _text(raw, file).rstrip("\x1a"))
    if not text.isascii():
        text = _ACCENTED.sub(lambda run: unicodedata.normalize("NFC", run[0]), text.replace("\ufeff", ""))
    lines = text.split("\n")
    report.lines[file] = lines
    tidied = (
        line if line.isascii() and line.isprintable() else _tidy(line, Position(file, number, 1), report)
        for number, line in enumerate(lines, 1)
    )
    return ["" if line.isspace() else line for line in tidied]


def _text(raw: bytes, file: str) -> str:
    top = Position(file, 1, 1)
    for signature, kind in _DOCUMENTS.items():
        if raw.lstrip().startswith(signature):
            raise Stop("not-text", top, f"This is {kind}, not plain text. {_SAVE_AS_TEXT}")
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), None) or _unmarked(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        text = _windows_1252(raw, file, error)
    if len(UNSAFE.findall(text[:2000].replace("\r", ""))) > max(20, len(text[:2000]) // 12):
        raise Stop("not-text", top, f"This file holds something other than text. {_SAVE_AS_TEXT}")
    return text


def _unmarked(raw: bytes) -> str:
    """UTF-16 without its mark shows by the zero in every other byte."""
    start = raw[:200]
    if start[1::2].count(0) > len(start) // 4:
        return "utf-16-le"
    return "utf-16-be" if start[::2].count(0) > len(start) // 4 else "utf-8"


def _windows_1252(raw: bytes, file: str, error: UnicodeDecodeError) -> str:
    """Not UTF-8. Read it as older Windows editors save, unless that would plainly garble it."""
    read = error.object[: error.start].decode(error.encoding, "replace")
    text = raw.decode("cp1252", "replace")
    if error.encoding == "utf-8" and not raw.startswith(codecs.BOM_UTF8):
        as_utf8 = raw.decode("utf-8", "ignore")
        mixed = len(as_utf8.encode()) - len(as_utf8) >= max(1, (len(raw) - len(as_utf8.encode())) // 4)
        if not (mixed or "\ufffd" in text):
            if (garbled := garbled_at(text)) is None:
                return text
            read = text[:garbled]
    raise Stop(
        "encoding",
        Position(file, read.count("\n") + 1, len(read) - read.rfind("\n")),
        "A letter here cannot be read: the file is damaged, mixes two encodings, or is in an old encoding other "
        "than Windows-1252. Open it in your editor, mend what looks wrong, and save it as UTF-8.",
    )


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
