"""A save is a journal of JSON lines: a header, then one entry a turn (`schemas/save.schema.json`)."""

import codecs
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from storyrunner.content.errors import UserError
from storyrunner.core.dice import below
from storyrunner.core.files import read_limited
from storyrunner.core.game import Identity
from storyrunner.core.history import History, Start
from storyrunner.core.json_line import read_json_line
from storyrunner.core.playthrough import DAMAGE

VERSION = 1
LANDMARKS_KEPT = 40


class SaveError(UserError):
    def __init__(self, path: Path, cause: str, cure: str = "Move it away, or use another file.") -> None:
        super().__init__(f"{path} {cause}. It has been left as it is. {cure}")


def damaged(path: Path, where: str = "") -> SaveError:
    return SaveError(path, f"is damaged{where}", "Restore it from a copy, or start a new game with another file.")


@dataclass(frozen=True, slots=True)
class Save:
    path: Path
    title: str
    landmarks: frozenset[str]
    history: History
    whole_bytes: int  # before any torn last line
    file_bytes: int

    @property
    def over(self) -> bool:
        return bool(self.history.entries[-1].get("over"))

    def require_game(self, game: str) -> None:
        if self.history.start.game != game:
            raise self._from_another_story()

    def require_story(self, identity: Identity, source: str | None) -> None:
        """An edited story keeps its title or its place, and some of its ids. Another story does not."""
        start = self.history.start
        kept = len(self.landmarks & identity.landmarks) / len(self.landmarks) if self.landmarks else 1
        same_title, same_place = self.title == identity.title, start.source == source
        edited = (same_title and (same_place or kept > 0)) or (same_place and kept >= 0.5)
        if start.game != identity.game or not edited:
            raise self._from_another_story()

    def _from_another_story(self) -> SaveError:
        cure = "Play it with that story, or use another file."
        return SaveError(self.path, f'is a save from another story, "{self.title}"', cure)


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
    """Raises one of DAMAGE for fields that `start_fields` could not have written."""
    start = Start(fields["game"], fields["source"], fields["options"], fields["seed"], tuple(fields["rolls"]))
    named = isinstance(start.game, str) and isinstance(start.source, str | None) and "\0" not in (start.source or "")
    if not (named and isinstance(start.options, dict) and all(type(n) is int for n in (start.seed, *start.rolls))):
        raise TypeError("not the start of a game")
    return start


def header(start: Start, identity: Identity) -> bytes:
    sample = sorted(identity.landmarks, key=lambda id: below(2**64, 0, id))[:LANDMARKS_KEPT]
    fields = {"title": identity.title, "landmarks": sorted(sample), **start_fields(start)}
    return encode({"storyrunner": "save", "version": VERSION, **fields})


def read_save(path: Path) -> Save:
    content = read_limited(path, "save")
    first, *rest = content.removeprefix(codecs.BOM_UTF8).split(b"\n")
    fields = _read_header(path, first)
    torn = rest.pop() if rest and not _is_json(rest[-1]) else b""
    number = 1
    try:
        history = History(read_start(fields))
        title, landmarks = str(fields["title"]), frozenset(map(str, fields["landmarks"]))
        for line in rest:
            number += 1
            if line.strip():
                history.replay(read_json_line(line))
    except DAMAGE:
        raise damaged(path, f" at line {number}") from None
    if not history.entries:
        raise damaged(path, ": it ends before the first turn")
    return Save(path, title, landmarks, history, len(content) - len(torn), len(content))


def _is_json(line: bytes) -> bool:
    try:
        read_json_line(line)
    except DAMAGE:
        return False
    return True


def _read_header(path: Path, line: bytes) -> Mapping[str, Any]:
    fields = read_json_line(line) if _is_json(line) else None
    if not isinstance(fields, dict) or fields.get("storyrunner") != "save":
        raise SaveError(path, "is damaged at line 1, or is not a storyrunner save")
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise damaged(path, " at line 1")
    if version > VERSION:
        cause = f"was saved by a newer storyrunner (save version {version}; this one reads up to {VERSION})"
        raise SaveError(path, cause, "Upgrade storyrunner to go on with it.")
    return fields
