"""Which files make up a story or a pack, and their bytes. Nothing outside its folder is read."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from storyrunner.content import limits
from storyrunner.content.errors import UserError
from storyrunner.content.problems import Position
from storyrunner.content.report import Report, Stop
from storyrunner.content.safe_text import visible

_SUFFIXES = (".yaml", ".yml")
# Hidden files, and what editors and file managers leave beside the real one.
_LITTER = re.compile(r"^[.~#]|~$|[.](bak|backup|old|orig|swp|tmp)[.]ya?ml$", re.IGNORECASE)
_COPY = re.compile(r"(.+?)(?: - Copy(?: \(\d+\))?| copy(?: \d+)?| \(copy\)| \(.*conflicted copy.*\))")


def read_files(path: Path, main: str, report: Report) -> dict[str, bytes]:
    """Each file's bytes by its name, the main file first."""
    try:
        paths = _folder_files(path, main, report) if path.is_dir() else [path]
        contents, room = {}, limits.MAX_BYTES
        for file in paths:
            contents[name_of(file)] = raw = _read(file, room)
            room -= len(raw)
    except (OSError, ValueError) as error:
        raise UserError(visible(_why_unreadable(path, error))) from None
    return contents


def name_of(path: Path) -> str:
    return visible(str(path)).replace("\n", " ")


def is_litter(name: str) -> bool:
    return bool(_LITTER.search(name))


def is_main(path: Path, main: str) -> bool:
    return path.stem.lower() == main and path.suffix.lower() in _SUFFIXES


def main_file(path: Path, main: str) -> Path:
    """The file itself, or the main one of a folder."""
    return next((file for file in sorted(path.iterdir()) if is_main(file, main)), path) if path.is_dir() else path


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES and not _LITTER.search(path.name)]


def _why_unreadable(path: Path, error: Exception) -> str:
    name = getattr(error, "filename", None) or path
    if isinstance(error, FileNotFoundError):
        return f"There is no file or folder {name}. Check the name, and the folder that you are in."
    return f"{name} cannot be read: {getattr(error, 'strerror', None) or error}."


def _read(path: Path, room: int) -> bytes:
    if path.exists() and not path.is_file():
        raise UserError(f"{name_of(path)} is not an ordinary file, so it cannot be read.")
    too_big = path.stat().st_size > room
    if too_big:
        message = f"This is too big: the limit is {limits.MAX_BYTES // 1_000_000} MB, for all the files together."
        raise Stop("too-big", Position(name_of(path), 1, 1), message)
    with path.open("rb") as stream:
        return stream.read(room + 1)


def _folder_files(folder: Path, main: str, report: Report) -> list[Path]:
    files = []
    for path in sorted(_entries(folder), key=lambda path: (not is_main(path, main), path.name)):
        at = Position(name_of(path), 1, 1)
        if path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in _SUFFIXES:
            message = f"This file is not read, since its name ends in .txt. Rename it to {name_of(Path(path.stem))}."
            report.warning("skipped-file", at, message)
        elif path.suffix.lower() not in _SUFFIXES or path.is_dir():
            continue
        elif (copy := _COPY.fullmatch(path.stem)) and (original := path.with_stem(copy[1])).exists():
            message = (
                f"This file is not read, since its name marks it as a copy of {name_of(Path(original.name))}. "
                "Move it out of the folder or, if it is a part of its own, rename it."
            )
            report.warning("skipped-file", at, message)
        elif not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            message = "This is a link to a file outside the folder, which is never read. Copy the file in instead."
            report.error("outside-folder", at, message)
        else:
            files.append(path)
    if main and not report.failed and not any(is_main(path, main) for path in files):
        seen = "".join(f" {problem.at.file}: {problem.message}" for problem in report.found)
        cure = seen or f" Name its main file {main}.yaml, or give the path of one file."
        raise UserError(f"The folder {name_of(folder)} has no {main}.yaml.{cure}")
    return files


def _entries(folder: Path) -> Iterator[Path]:
    for count, path in enumerate(folder.iterdir()):
        if count == limits.MAX_FILES:
            message = f"This folder holds more than {limits.MAX_FILES:,} files, which is the limit."
            raise Stop("too-big", Position(name_of(folder), 1, 1), message)
        if not is_litter(path.name):
            yield path
