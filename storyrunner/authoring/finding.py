"""Which files near a story are its transcripts. They are known by what they hold, whatever they are called."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from storyrunner.content.bundled import bundled_stories
from storyrunner.content.errors import UserError
from storyrunner.content.files import is_litter, is_main
from storyrunner.core.game import Identity
from storyrunner.core.transcript import is_transcript, read_transcript

FOLDER = "transcripts"


def find_transcripts(story: Path, identity: Identity) -> list[Path]:
    """A damaged one is included, so that it is reported and not passed over."""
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
    return [path for path in _files(folder, within) if not is_litter(path.name) and is_transcript(path)]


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
