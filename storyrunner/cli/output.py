"""What the author's commands share: the flags --format and --output, and small pieces of their messages."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path

from storyrunner.cli.streams import say
from storyrunner.content.errors import UserError
from storyrunner.core.files import write_text
from storyrunner.core.transcript import is_transcript

# The endings of file names, by format. The first format is the default.
Formats = Mapping[str, Sequence[str]]


def from_here(path: Path) -> Path:
    """The path relative to the current folder, if it lies below that."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def as_typed(path: object) -> str:
    """The path as it must be typed in a command."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def add_output_flags(parser: ArgumentParser, formats: Formats, example: str) -> None:
    default = f"by the name of the output file, or else {next(iter(formats))}"
    parser.add_argument("--format", choices=formats, type=str.lower, help=f"(default: {default})")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help=f"write this file, such as {example}")


def chosen_format(arguments: Namespace, formats: Formats) -> str:
    """A slip such as `-o story.yaml` is refused here, before any work is done."""
    path: Path | None = arguments.output
    by_name = next((form for form, endings in formats.items() if path and path.suffix.lower() in endings), None)
    known = ", ".join(endings[0] for endings in formats.values())
    if path and path.exists() and (not by_name or not path.is_file() or is_transcript(path)):
        cure = f"Choose a new name that ends in one of {known}."
        raise UserError(f"{path} exists and is something else. It has been left as it is. {cure}")
    if path and not (by_name or arguments.format):
        raise UserError(f"The name {path} does not say which format to write. End it in one of {known}.")
    return arguments.format or by_name or next(iter(formats))


def write_or_print(text: str, form: str, path: Path | None) -> None:
    if path:
        write_text(path, text)
        say(f"Wrote {path}." + " Open it in a web browser." * (form in ("html", "svg")))
        return
    print(text, end="" if text.endswith("\n") else "\n")
