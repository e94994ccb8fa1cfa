"""Testing a story by its transcripts: finding them, replaying them and showing what differs."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any
from unicodedata import normalize

from storyrunner.content.bundled import bundled_stories
from storyrunner.content.errors import UserError
from storyrunner.content.files import is_litter, is_main
from storyrunner.content.problems import Position
from storyrunner.content.wording import shorten
from storyrunner.core.files import is_backup
from storyrunner.core.game import Document, Game, Identity
from storyrunner.core.history import History
from storyrunner.core.playthrough import Playthrough
from storyrunner.core.reply import jsonable
from storyrunner.core.transcript import Exchange, Transcript, event_rows, is_transcript, read_transcript, replay

FOLDER = "transcripts"
_MOST_ROWS = 30
_MOST_WORDS = 2000  # matching takes quadratic time
_ALIKE = 0.6


def find_transcripts(story: Path, identity: Identity) -> list[Path]:
    """A story's transcripts, known by their content. A damaged one is included, so that it is reported."""
    story = Path(os.path.abspath(story)) if story.name in ("", "..") else story  # noqa: PTH100 (links stay links)
    home, name = story.parent, story.name if story.is_dir() else story.stem
    own = [home / name, home / name / FOLDER, home / FOLDER / name]
    # A folder with a story in it is that story's, even where a file beside it has the same name.
    if story.is_file() and any(is_main(file, "story") for file in _files(home / name, home)):
        own = own[2:]
    found = [
        (path, True)
        for folder in own
        for path in transcripts_in(folder, story if folder.is_relative_to(story) else home)
    ]
    found += [(path, False) for folder in (home, home / FOLDER) for path in transcripts_in(folder, home)]
    return list(dict.fromkeys(path for path, alone in found if _belongs(path, story, identity, alone)))


def transcripts_in(folder: Path, within: Path) -> list[Path]:
    return [
        path for path in _files(folder, within) if not (is_litter(path.name) or is_backup(path)) and is_transcript(path)
    ]


def _files(folder: Path, within: Path) -> Iterator[Path]:
    """A link that leads out is not followed: `--accept` would write through it."""
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            if os.path.isfile(path) and path.resolve().is_relative_to(within.resolve()):  # noqa: PTH113 (never raises)
                yield path


def _belongs(path: Path, story: Path, identity: Identity, alone: bool) -> bool:
    """By the story's file name or, once that is renamed, by its title. `alone`: no other story shares the place."""
    try:
        transcript = read_transcript(path)
    except UserError:
        return True
    source, same_title = Path(transcript.start.source or "").name, transcript.title == identity.title
    if transcript.start.game != identity.game:
        return False
    if source == story.name or (is_main(story, "story") and source == story.absolute().parent.name):
        return True
    if alone:
        return same_title or source not in bundled_stories() or source == story.stem
    if _is_story(story.parent / source) and source:
        return False
    return same_title or source == story.stem


def _is_story(path: Path) -> bool:
    return os.path.isfile(path) or any(is_main(file, "story") for file in _files(path, path))  # noqa: PTH113


@dataclass(frozen=True, slots=True)
class Replay:
    """A transcript as it was recorded, and as it plays now."""

    recorded: Transcript
    now: Transcript
    summary: Document  # of its last state
    endings: frozenset[str]  # more than one, with `undo` or `restart`
    shown: frozenset[Position]

    @property
    def changes(self) -> list[tuple[Exchange, Exchange]]:
        pairs = zip(self.recorded.exchanges, self.now.exchanges, strict=True)
        return [(old, new) for old, new in pairs if _words(old) != _words(new)]


def _words(exchange: Exchange) -> list[str]:
    """What is compared: an editor may change spaces, line breaks and the form of accents."""
    return normalize("NFC", " ".join(exchange.told)).split()


def play_again(recorded: Transcript, game_name: str, open_game: Callable[[Document], Game[Any]]) -> Replay:
    """Raises UserError if the game can no longer begin as it did."""
    if recorded.start.game != game_name:
        raise UserError(f'It is a transcript of another game, "{recorded.title}". Test it with that.')
    game = open_game(recorded.start.options)
    playthrough = Playthrough(game, History(recorded.start))
    exchanges, endings, shown = [], set[str | None](), set[Position | None]()
    state: Document = {}
    for exchange, reply in replay(playthrough, recorded.exchanges):
        before, state = state, jsonable(playthrough.summary())
        exchanges.append(replace(exchange, told=event_rows(reply, before, state)) if recorded.of_events else exchange)
        endings.add(state.get("ending"))
        shown.update(getattr(passage.origin, "at", None) for passage in reply.passages)
    now = replace(recorded, title=game.identity.title, exchanges=tuple(exchanges))
    return Replay(
        recorded, now, playthrough.summary(), frozenset(filter(None, endings)), frozenset(filter(None, shown))
    )


def diff(old: Exchange, new: Exchange) -> Iterator[str]:
    """`-` is on record and `+` is told now. Rows that are the same are left out."""
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old.told, new.told).get_opcodes():
        was, now = old.told[start:end], new.told[new_start:new_end]
        if tag == "equal":
            continue
        if len(was) == len(now):
            for before, after in zip(was, now, strict=True):
                yield from (f"- {before}", f"+ {after}", *_changed_words(before.split(), after.split()))
        else:
            yield from (f"- {row}" for row in was[:_MOST_ROWS])
            yield from [f"- ... and {len(was) - _MOST_ROWS:,} more lines"] * (len(was) > _MOST_ROWS)
            yield from (f"+ {row}" for row in now)


def _changed_words(before: list[str], after: list[str]) -> Iterator[str]:
    """One word changed in a paragraph is hard to spot."""
    if not 8 < len(before) < _MOST_WORDS:
        return
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    edits = [
        (" ".join(before[a:b]), " ".join(after[c:d])) for tag, a, b, c, d in matcher.get_opcodes() if tag != "equal"
    ]
    if matcher.ratio() >= _ALIKE and edits:
        yield "  (" + "; ".join(_edit(shorten(was), shorten(now)) for was, now in edits[:4]) + ")"


def _edit(was: str, now: str) -> str:
    return f'"{was}" is now "{now}"' if was and now else f'"{was}" is gone' if was else f'"{now}" is new'
