"""A story's automatic saves, named saves and endings found, in the user's data folder.

New files go in a subfolder named after the story's place. Saves are found by their headers, in any subfolder, so they
follow a story that is retitled or moved, and those that version 0.1.0 filed by title are found too.
"""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from storyrunner.content.bundled import bundled_stories
from storyrunner.content.errors import UserError
from storyrunner.core.dice import below
from storyrunner.core.files import MAX_JSON_LENGTH, from_os, read_limited, reason, to_os, write_atomically
from storyrunner.core.game import Identity
from storyrunner.core.saves import SaveError, parse_header
from storyrunner.core.session import save_name

SUFFIX = ".jsonl"
_AUTOMATIC, _NAMED = "auto-", "named-"  # the prefix also keeps a name such as "con" from Windows
_ENDINGS = "endings.txt"


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("STORYRUNNER_HOME") or user_data_path("storyrunner", appauthor=False))


def last_automatic_save() -> Path | None:
    """The newest automatic save of any story."""
    return next(iter(_newest_first(_AUTOMATIC)), None)


def _newest_first(prefix: str) -> list[Path]:
    times = {}
    with suppress(OSError):
        for path in data_folder().glob(f"*/{prefix}*{SUFFIX}"):
            with suppress(OSError):
                times[path] = path.stat().st_mtime_ns
    return sorted(times, key=lambda path: (times[path], path), reverse=True)


class SaveFolder:
    """The `SaveStore` of a story on this computer."""

    def __init__(self, identity: Identity, source: str | None) -> None:
        self._identity, self._source = identity, source
        # A bundled story is the same story when it is named by its path.
        self._bundled = {from_os(path.resolve()): name for name, path in bundled_stories().items()}
        place = self._place(source)
        self.path = self._subfolder(Path(place).stem, "at", place)
        self._filed_by_title = self._subfolder(identity.title, identity.title)
        self._in_play: Path | None = None

    def automatic_save(self, resumed: Path | None = None) -> Path:
        """The file for the game in hand. Every game has its own, so that beginning one never costs another."""
        self._in_play = resumed or self._free_path(f"{_AUTOMATIC}{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}")
        return self._in_play

    def last_automatic_save(self) -> Path | None:
        return next(self._saves(_AUTOMATIC), None)

    def names(self) -> list[str]:
        return list(self._by_name(_NAMED))

    def earlier_games(self) -> list[str]:
        return [name for name, path in self._by_name(_AUTOMATIC).items() if path != self._in_play]

    def read(self, name: str) -> bytes:
        path = self._by_name(_NAMED).get(name) or self._by_name(_AUTOMATIC).get(name)
        return read_limited(path or self.path / to_os(name), "save")

    def write(self, name: str, content: bytes) -> None:
        path = self._by_name(_NAMED).get(name) or self._free_path(_NAMED + name)
        try:
            write_atomically(path, content)
            # The file system's own clock is too coarse to order saves made in quick succession.
            os.utime(path, ns=(time.time_ns(),) * 2)
        except OSError as error:
            raise UserError(f"The game could not be saved to {path}: {reason(error)}. You can play on.") from None

    def add_ending(self, ending: str) -> set[str]:
        found = {ending}
        for folder in {self.path, self._filed_by_title, *(path.parent for path in self._saves(""))}:
            with suppress(OSError):
                found.update((folder / _ENDINGS).read_text(encoding="utf-8", errors="replace").split())
        with suppress(OSError):
            write_atomically(self.path / _ENDINGS, "".join(f"{id}\n" for id in sorted(found)).encode())
        return found

    def _place(self, source: str | None) -> str:
        """A story's folder and its main file are one place."""
        place = re.sub(r"(?i)[/\\](story|pack)\.ya?ml$", "", source or "")
        return self._bundled.get(place, place)

    def _subfolder(self, label: str, *key: str) -> Path:
        game = self._identity.game
        return data_folder() / to_os(f"{save_name(label) or game}-{below(16**6, 0, game, *key):06x}")

    def _free_path(self, stem: str) -> Path:
        """The plain name may be taken by a save of another story that once stood in this one's place."""
        paths = (self.path / to_os(f"{stem}{f'.{number}' * (number > 1)}{SUFFIX}") for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def _by_name(self, prefix: str) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path in self._saves(prefix):
            stem = from_os(path.name).partition(".")[0]
            name = save_name(stem.removeprefix(_NAMED) if prefix == _NAMED else "-".join(stem.split("-")[:3]))
            # Two subfolders may each hold a save of one name.
            names = (f"{name[:34]}-{number}" if number > 1 else name for number in count(1))
            found[next(name for name in names if name not in found)] = path
        return found

    def _saves(self, prefix: str) -> Iterator[Path]:
        return (path for path in _newest_first(prefix) if path.is_file() and self._is_ours(path))

    def _is_ours(self, path: Path) -> bool:
        try:
            with path.open("rb") as file:
                header = parse_header(file.readline(MAX_JSON_LENGTH), path)
        except (OSError, SaveError):
            return path.parent in (self.path, self._filed_by_title)  # so that restoring it says what is wrong
        saved_at = header.start.source
        if self._place(saved_at) == self._place(self._source):
            return header.fits(self._identity, same_place=True)
        moved = saved_at is not None and saved_at not in self._bundled.values() and not os.path.lexists(to_os(saved_at))
        return moved and header.fits(self._identity, same_place=False)
