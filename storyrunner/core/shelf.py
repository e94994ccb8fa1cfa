"""The user's data folder: for each story its automatic saves, its named saves and the endings found."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from storyrunner.core.dice import below
from storyrunner.core.files import write_atomically
from storyrunner.core.game import Identity

SUFFIX = ".jsonl"
_AUTOMATIC, _NAMED = "auto-", "named-"  # the prefix also keeps a name such as "con" from Windows


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("STORYRUNNER_HOME") or user_data_path("storyrunner", appauthor=False))


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern + SUFFIX), key=lambda path: path.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []


def last_automatic_save() -> Path | None:
    """Of any story."""
    return next(iter(_newest_first(data_folder(), f"*/{_AUTOMATIC}*")), None)


def file_name(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.casefold()))[:40]


class Shelf:
    def __init__(self, identity: Identity) -> None:
        digest = below(16**6, 0, identity.game, identity.title)
        self.folder = data_folder() / f"{file_name(identity.title) or identity.game}-{digest:06x}"

    def new_automatic_save(self) -> Path:
        """Every game has a file of its own, so that beginning one never costs another."""
        return self.folder / f"{_AUTOMATIC}{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}{SUFFIX}"

    def last_automatic_save(self) -> Path | None:
        return next(iter(_newest_first(self.folder, f"{_AUTOMATIC}*")), None)

    def named(self, name: str) -> Path:
        return self.folder / f"{_NAMED}{file_name(name)}{SUFFIX}"

    def names(self) -> list[str]:
        """Newest first."""
        return [path.stem.removeprefix(_NAMED) for path in _newest_first(self.folder, f"{_NAMED}*")]

    def note_ending(self, ending: str) -> set[str]:
        """All the endings found so far."""
        path, found = self.folder / "endings.txt", {ending}
        with suppress(OSError):
            found.update(path.read_text(encoding="utf-8", errors="replace").split())
        with suppress(OSError):
            write_atomically(path, "".join(f"{id}\n" for id in sorted(found)).encode())
        return found
