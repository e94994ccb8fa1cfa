"""The save format: JSON lines, a header and then one entry a turn (`schemas/save.schema.json`).

`format_save` and `parse_save` work on bytes and need no file system. `read_save` and `SaveWriter` use files.
"""

import codecs
import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from storyrunner.content.errors import UserError
from storyrunner.content.values import value_class
from storyrunner.core.dice import below
from storyrunner.core.files import read_json_line, read_limited, write_atomically
from storyrunner.core.game import Game, Identity
from storyrunner.core.history import History, Start
from storyrunner.core.playthrough import LOAD_ERRORS, Playthrough

VERSION = 1
LANDMARKS_KEPT = 40


class SaveError(UserError):
    def __init__(self, name: object, cause: str, cure: str = "Move it away, or use another file.") -> None:
        super().__init__(f"{name} {cause}. It has been left as it is. {cure}")


def _damaged(name: object, where: str) -> SaveError:
    return SaveError(name, f"is damaged{where}", "Restore it from a copy, or start a new game with another file.")


@value_class
class Header:
    title: str
    landmarks: frozenset[str]
    start: Start

    def fits(self, identity: Identity, same_place: bool) -> bool:
        """Whether this is a save of that story. An edited story keeps its title or its place, and some of its ids."""
        kept = len(self.landmarks & identity.landmarks) / len(self.landmarks) if self.landmarks else 1
        same_title = self.title == identity.title
        edited = (same_title and (same_place or kept > 0)) or (same_place and kept >= 0.5)
        return self.start.game == identity.game and edited


@value_class
class Save:
    path: Path  # or only a name, for messages
    header: Header
    history: History
    whole_bytes: int  # before any torn last line
    file_bytes: int

    @property
    def over(self) -> bool:
        return bool(self.history.entries[-1].get("over"))

    def require_game(self, game: str) -> None:
        if self.header.start.game != game:
            raise self._from_another_story()

    def require_story(self, identity: Identity, source: str | None) -> None:
        if not self.header.fits(identity, self.header.start.source == source):
            raise self._from_another_story()

    def resume(self, game: Game[Any], source: str | None, real_dice: bool = False) -> Playthrough:
        """Go on with the saved game. `source` is where its story is now."""
        self.require_story(game.identity, source)
        self.history.start = replace(self.history.start, source=source)
        try:
            return Playthrough(game, self.history, real_dice=real_dice)
        except LOAD_ERRORS:
            raise _damaged(self.path, ": what it holds is no state of this game") from None

    def _from_another_story(self) -> SaveError:
        cure = "Play it with that story, or use another file."
        return SaveError(self.path, f'is a save from another story, "{self.header.title}"', cure)


def encode(entry: Mapping[str, Any]) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode() + b"\n"


def start_fields(start: Start) -> dict[str, Any]:
    return {
        "game": start.game,
        "source": start.source,
        "options": start.options,
        "seed": start.seed,
        "rolls": list(start.rolls),
    }


def read_start(fields: Mapping[str, Any]) -> Start:
    """Raises one of LOAD_ERRORS for fields that `start_fields` could not have written."""
    start = Start(fields["game"], fields["source"], fields["options"], fields["seed"], tuple(fields["rolls"]))
    named = isinstance(start.game, str) and isinstance(start.source, str | None) and "\0" not in (start.source or "")
    if not (named and isinstance(start.options, dict) and all(type(n) is int for n in (start.seed, *start.rolls))):
        raise TypeError("not the start of a game")
    return start


def format_save(history: History, identity: Identity) -> bytes:
    sample = sorted(identity.landmarks, key=lambda id: below(2**64, 0, id))[:LANDMARKS_KEPT]
    fields = {"title": identity.title, "landmarks": sorted(sample), **start_fields(history.start)}
    return b"".join(map(encode, ({"storyrunner": "save", "version": VERSION, **fields}, *history.entries)))


def parse_header(line: bytes, name: object) -> Header:
    line = line.removeprefix(codecs.BOM_UTF8)
    fields = read_json_line(line) if _is_json(line) else None
    if not isinstance(fields, dict) or fields.get("storyrunner") != "save":
        raise SaveError(name, "is damaged at line 1, or is not a storyrunner save")
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise _damaged(name, " at line 1")
    if version > VERSION:
        cause = f"was saved by a newer storyrunner (save version {version}; this one reads up to {VERSION})"
        raise SaveError(name, cause, "Upgrade storyrunner to go on with it.")
    try:
        return Header(str(fields["title"]), frozenset(map(str, fields["landmarks"])), read_start(fields))
    except LOAD_ERRORS:
        raise _damaged(name, " at line 1") from None


def parse_save(content: bytes, name: str | Path) -> Save:
    """Raises SaveError, which calls the save by `name`. A last line that a crash cut short is left out."""
    first, *rest = content.split(b"\n")
    header = parse_header(first, name)
    torn = rest.pop() if rest and not _is_json(rest[-1]) else b""
    history = History(header.start)
    for number, line in enumerate(rest, 2):
        try:
            if line.strip():
                history.replay(read_json_line(line))
        except LOAD_ERRORS:
            raise _damaged(name, f" at line {number}") from None
    if not history.entries:
        raise _damaged(name, ": it ends before the first turn")
    return Save(Path(name), header, history, len(content) - len(torn), len(content))


def read_save(path: Path) -> Save:
    return parse_save(read_limited(path, "save"), path)


def _is_json(line: bytes) -> bool:
    try:
        read_json_line(line)
    except LOAD_ERRORS:
        return False
    return True


class SaveWriter:
    """Appends each turn to a save file. After a failure it catches up at the next turn that can be written."""

    def __init__(self, path: Path, resumed: Save | None = None) -> None:
        self.path = path
        self._history = resumed.history if resumed else None
        self._story = (resumed.header.title, resumed.header.start.source) if resumed else None
        self._entries = len(resumed.history.entries) if resumed else 0
        self._whole_bytes = resumed.whole_bytes if resumed else 0
        self._file_bytes = resumed.file_bytes if resumed else 0

    def update(self, history: History, identity: Identity) -> None:
        """Raises OSError when the file cannot be written, or is no longer this game's alone."""
        size = self.path.stat().st_size if self.path.exists() else 0
        if size and size != self._file_bytes:
            raise OSError("something else has changed it, perhaps this game in another window")
        story, grown = (identity.title, history.start.source), len(history.entries) > self._entries
        # The header follows a story that is retitled or moved, so that it may later be the other as well.
        if not size or history is not self._history or (grown and story != self._story):
            content = format_save(history, identity)
            write_atomically(self.path, content)
            self._whole_bytes = self._file_bytes = len(content)
            self._story = story
        elif grown:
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
