"""Keeping a save file level with a game."""

from pathlib import Path

from storyrunner.core.files import write_atomically
from storyrunner.core.game import Identity
from storyrunner.core.history import History
from storyrunner.core.save_format import Save, encode, header


def write_whole(path: Path, history: History, identity: Identity) -> int:
    content = header(history.start, identity) + b"".join(map(encode, history.entries))
    write_atomically(path, content)
    return len(content)


class SaveWriter:
    """Appends each turn. After a failure it catches up at the next turn that can be written."""

    def __init__(self, path: Path, resumed: Save | None = None) -> None:
        self.path = path
        self._history = resumed.history if resumed else None
        self._entries = len(resumed.history.entries) if resumed else 0
        self._whole_bytes = resumed.whole_bytes if resumed else 0
        self._file_bytes = resumed.file_bytes if resumed else 0

    def update(self, history: History, identity: Identity) -> None:
        """Raises OSError when the file cannot be written, or is no longer this game's alone."""
        size = self.path.stat().st_size if self.path.exists() else 0
        if size and size != self._file_bytes:
            raise OSError("something else has changed it, perhaps this game in another window")
        if not size or history is not self._history:
            self._whole_bytes = self._file_bytes = write_whole(self.path, history, identity)
        elif len(history.entries) > self._entries:
            self._append(b"".join(map(encode, history.entries[self._entries :])))
        self._history, self._entries = history, len(history.entries)

    def _append(self, lines: bytes) -> None:
        try:
            with self.path.open("r+b") as file:
                if self._file_bytes != self._whole_bytes:
                    file.truncate(self._whole_bytes)
                file.seek(self._whole_bytes - 1)
                file.write(lines if file.read(1) == b"\n" else b"\n" + lines)
        finally:
            self._file_bytes = self.path.stat().st_size
        self._whole_bytes = self._file_bytes
