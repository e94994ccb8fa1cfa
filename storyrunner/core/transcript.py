"""A game as text that people can read and compare, and that replays by its seed.

storyrunner transcript 1
start: {"title": ..., "game": ..., "source": ..., "options": ..., "seed": ..., "rolls": ...}
  What the GM said first, indented.
> a line that was typed
thrown: {"4": 6}            (real dice, by their place in the game's sequence)
  What the GM said to it.
# A comment.

With `"compare": "events"` in its start line, a reply is not the GM's words but the turn's events and what changed in
the state, one a line.
"""

import json
import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path
from typing import Any

from storyrunner.content.errors import UserError
from storyrunner.content.safe_text import tidy_line, visible
from storyrunner.content.values import value_class
from storyrunner.core.files import back_up, read_json_line, read_limited, reason, write_atomically
from storyrunner.core.game import Document, Game
from storyrunner.core.history import Entry, History, Start
from storyrunner.core.playthrough import LOAD_ERRORS, MAX_LINE, Playthrough
from storyrunner.core.reply import Reply, jsonable
from storyrunner.core.saves import read_start, start_fields

VERSION = 1
MAGIC = "storyrunner transcript"


@value_class
class Exchange:
    line: str | None  # None for the opening
    told: tuple[str, ...] = ()
    thrown: Mapping[int, int] = field(default_factory=dict)
    at: int = field(default=0, compare=False)  # its line in the file


@value_class
class Transcript:
    title: str
    start: Start
    exchanges: tuple[Exchange, ...]
    comments: Mapping[int, Sequence[str]] = field(default_factory=dict)  # by the exchange that they stand before
    of_events: bool = False


def exchange(line: str | None, reply: Reply, thrown: Mapping[int, int] | None = None) -> Exchange:
    rows = (
        row.rstrip() for passage in reply.told_earlier + reply.passages for row in visible(passage.text).split("\n")
    )
    return Exchange(line, tuple(row for row in rows if row), thrown or {})


def event_rows(reply: Reply, before: Document, after: Document) -> tuple[str, ...]:
    """A turn without its words. Empty fields are left out, so that adding one to the game alters no transcript."""
    rows = []
    for event in jsonable(reply.events):
        details = (f"{name} {_compact(value)}" for name, value in event.items() if name != "type" and _is_set(value))
        rows.append(f"{event['type']}: {', '.join(details)}".removesuffix(": "))
    for name, value in sorted(after.items()):
        if value != before.get(name) and (_is_set(value) or _is_set(before.get(name))):
            rows.append(f"{name} = {_compact(value)}")
    return tuple(map(visible, rows))


def _is_set(value: object) -> bool:
    return bool(value) or type(value) is int


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True).replace('"', "")


def typed_so_far(history: History) -> Iterator[Exchange]:
    for entry in history.entries[1:]:
        yield Exchange(entry.get("line", ""), thrown={int(at): face for at, face in entry.get("thrown", {}).items()})


def replay(playthrough: Playthrough, typed: Iterable[Exchange]) -> Iterator[tuple[Exchange, Reply]]:
    """Type those lines into a game just begun, giving each exchange as it goes now, the opening first."""
    yield exchange(None, playthrough.opening()), playthrough.opening()
    for old in typed:
        if old.line is not None:
            reply = playthrough.play(old.line, old.thrown)
            yield exchange(old.line, reply, old.thrown), reply


def record(game: Game[Any], start: Start, typed: Iterable[Exchange | str]) -> Transcript:
    """The transcript of playing those lines from that start."""
    lines = (Exchange(line) if isinstance(line, str) else line for line in typed)
    exchanges = tuple(played for played, _ in replay(Playthrough(game, History(start)), lines))
    return Transcript(game.identity.title, start, exchanges)


def format_exchange(played: Exchange) -> str:
    rows = [] if played.line is None else [f"> {visible(played.line)}".rstrip()]
    rows += [f"thrown: {json.dumps(played.thrown)}"] if played.thrown else []
    return "\n" + "".join(f"{row}\n" for row in (*rows, *(f"  {row}" for row in played.told)))


def format_transcript(transcript: Transcript) -> str:
    # A transcript travels with its story, so it keeps the story's name and not its place on one machine.
    start = replace(transcript.start, source=transcript.start.source and Path(transcript.start.source).name)
    compare = {"compare": "events"} if transcript.of_events else {}
    fields = json.dumps({"title": transcript.title, **start_fields(start), **compare})
    parts = [f"{MAGIC} {VERSION}\nstart: {fields}\n"]
    for index, played in enumerate([*map(format_exchange, transcript.exchanges), ""]):
        comments = "".join(f"\n{visible(row)}" for row in transcript.comments.get(index, ()))
        parts.append(comments + (played or "\n" * bool(comments)))
    return "".join(parts)


def starts_as_transcript(text: str) -> bool:
    rows = (row.strip() for row in text[:8192].splitlines() if not row.startswith("#"))
    return next(filter(None, rows), "").startswith(MAGIC)


def is_transcript(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return starts_as_transcript(_decode(file.read(8192)))
    except OSError:
        return False


def read_transcript(path: Path) -> Transcript:
    return parse_transcript(_decode(read_limited(path, "transcript")), path)


def parse_transcript(text: str, path: str | Path) -> Transcript:
    """Raises UserError, which calls the transcript by `path`."""
    lines = re.split(r"\r\n|\r|\n", text)
    rows = [(number, row.rstrip()) for number, row in enumerate(lines, 1) if row.strip() and not row.startswith("#")]
    version = re.fullmatch(rf"{MAGIC} ([0-9]{{1,9}})", rows[0][1].strip()) if len(rows) > 1 else None
    if not version:
        raise UserError(f"{path}:1: this is not a storyrunner transcript. Make one with play --record.")
    if int(version[1]) > VERSION:
        raise UserError(f"{path}:1: a newer storyrunner wrote this transcript. Upgrade storyrunner to replay it.")
    try:
        fields = read_json_line(rows[1][1].removeprefix("start:"))
        title, start = str(fields["title"]), read_start(fields)
    except LOAD_ERRORS:
        raise UserError(f"{path}:{rows[1][0]}: the start line is damaged. Record the transcript again.") from None
    exchanges = tuple(_exchanges(path, rows[2:]))
    starts, comments = [played.at for played in exchanges], dict[int, list[str]]()
    for number, row in enumerate(lines, 1):
        if row.startswith("#"):
            comments.setdefault(bisect(starts, number), []).append(row.rstrip())
    return Transcript(title, start, exchanges, comments, fields.get("compare") == "events")


def _decode(content: bytes) -> str:
    from storyrunner.content.decoding import best_match

    return str(best_match(content) or "")


def _exchanges(path: str | Path, rows: list[tuple[int, str]]) -> Iterator[Exchange]:
    current, told = Exchange(None, at=rows[0][0] if rows else 2), list[str]()
    for number, row in rows:
        if row.startswith(">"):
            yield replace(current, told=tuple(told))
            current, told = Exchange(row[1:].strip(), at=number), []
        elif row.startswith(("  ", "\t")):
            told.append(row[1:] if row[0] == "\t" else row[2:])
        else:
            current = replace(current, thrown=_thrown(path, number, row))
    yield replace(current, told=tuple(told))


def _thrown(path: str | Path, number: int, row: str) -> dict[int, int]:
    try:
        return {int(at): abs(int(face)) for at, face in read_json_line(row.removeprefix("thrown:")).items()}
    except LOAD_ERRORS:
        cure = 'Start a command with "> ", a reply with two spaces, and a comment with "#".'
        raise UserError(f"{path}:{number}: this line is neither a command nor a reply. {cure}") from None


class Recorder:
    """Writes the file of `--record`, turn by turn. Its methods give what the player must be told."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not (path.is_file() and (not path.stat().st_size or is_transcript(path))):
            raise UserError(f"{path} exists and is not a transcript. It has been left as it is. Use another name.")
        self._path, self._stopped = path, False

    def begin(self, playthrough: Playthrough, keep_old: bool = True) -> list[str]:
        """Write the game from its first turn, since only a whole game replays."""
        history = playthrough.history
        whole = record(playthrough.game, history.start, typed_so_far(history))
        content = format_transcript(whole).encode()
        try:
            copy = back_up(self._path, content) if keep_old else None
            write_atomically(self._path, content)
        except OSError as error:
            return self._stop(error)
        self._stopped = False
        return [f"The older transcript is kept as {copy}."] if copy else []

    def add(self, playthrough: Playthrough, line: str, reply: Reply, entry: Entry | None) -> list[str]:
        """Talk about real dice is left out: the line that called for them is written once, with its throw."""
        if self._stopped or len(line) > MAX_LINE or (playthrough.asked_for_dice and not entry):
            return []
        thrown = {int(at): face for at, face in entry.get("thrown", {}).items()} if entry else {}
        played = exchange(entry["line"] if entry else tidy_line(line), reply, thrown)
        try:
            with self._path.open("ab") as file:
                file.write(format_exchange(played).encode())
        except OSError as error:
            return self._stop(error)
        return []

    def _stop(self, error: OSError) -> list[str]:
        self._stopped = True
        return [f"The transcript {self._path} could not be written: {reason(error)}. Recording has stopped."]
