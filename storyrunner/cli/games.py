"""From the STORY of a command line to a game's package and its file."""

import os
import re
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NoReturn

from storyrunner.content.bundled import bundled_stories
from storyrunner.content.errors import UserError
from storyrunner.content.values import value_class
from storyrunner.content.wording import closest
from storyrunner.core.files import from_os, to_os
from storyrunner.core.game import Document, Game
from storyrunner.plugin import GamePackage, Printable
from storyrunner.puppy import NAME as PUPPY
from storyrunner.puppy.package import PACKAGE as PUPPY_PACKAGE

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

DEFAULT_STORY = "house"
STORY_HELP = "a file, a folder, or the name of a bundled story"
_GAME_KEY = re.compile(rb"""^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?["']?game["']? *: *["']?([\w-]+)""", re.M | re.I)
_HEAD_BYTES = 65536


@value_class
class Located:
    """A story that has been found, and the game that it is for."""

    game: str
    path: Path | None  # None: the game itself was named
    source: str | None  # as saves keep it: a bundled story's name, or an absolute path

    @property
    def package(self) -> GamePackage:
        return package_of(self.game)

    def open(self, options: Document) -> Game[Any]:
        return self.package.open(self.path, options)

    def printable(self, command: str) -> Printable:
        if not isinstance(package := self.package, Printable):
            raise UserError(f"{command} is for stories with rooms written in advance, and {self.game} has none.")
        return package


def locate(story: str) -> Located:
    """A file or a story's folder comes before a bundled story or a game of the same name."""
    path, stories = Path(story), bundled_stories()
    if os.path.isfile(path) or _main_file(path):  # noqa: PTH113 (Path's own raises for a name that is too long)
        return Located(_game_of(path), path, from_os(path.resolve()))
    name = story.lower().removesuffix(".yaml")
    if name in stories:
        return Located(PUPPY, stories[name], name)
    if name in _other_games():
        return Located(name, None, None)
    if story and os.path.lexists(path):
        return Located(PUPPY, path, from_os(path.absolute()))
    beside = [f"{story}{suffix}" for suffix in (".yaml", ".yml") if os.path.lexists(f"{story}{suffix}")]
    meant = next(iter(beside), None) or closest(name, [*stories, *_other_games()])
    cure = f"Did you mean {meant}?" if meant else "Check the name, or see storyrunner list."
    raise UserError(f'There is no file, folder or bundled story "{story}". {cure}')


def locate_source(game: str, source: str | None) -> Located:
    """The story that a save names."""
    if source is None:
        return Located(game, None, None)
    return Located(game, bundled_stories().get(source, Path(to_os(source))), source)


def package_of(game: str) -> GamePackage:
    if game == PUPPY:
        return PUPPY_PACKAGE
    if game not in _other_games():
        raise UserError(f'The game "{game}" is not installed. Install its package, or upgrade storyrunner.')
    package: GamePackage = _other_games()[game].load()
    return package


def package_for(words: Sequence[str], command: ModuleType) -> GamePackage:
    """The game whose flags this command line takes.

    A word after a flag may be that flag's value or the story, and only a game's own flags can tell which.
    """
    for index, word in enumerate(words):
        with suppress(UserError):
            after_flag = index > 0 and words[index - 1].startswith("--") and "=" not in words[index - 1]
            if word[:1] != "-":
                package = locate(word).package
                if not after_flag or _story_in(words, command, package) == word:
                    return package
    return PUPPY_PACKAGE


class _TrialParser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def _story_in(words: Sequence[str], command: ModuleType, package: GamePackage) -> str:
    parser = _TrialParser(add_help=False, allow_abbrev=False)
    command.add_arguments(parser)
    command.add_game_flags(parser, package)
    arguments, unknown = parser.parse_known_args(words)
    return "" if set(unknown) - {"-h", "--help"} else str(arguments.story)


@cache
def _other_games() -> Mapping[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="storyrunner.games")}


def _main_file(folder: Path) -> Path | None:
    with suppress(OSError, ValueError):
        mains = (file for file in sorted(folder.iterdir()) if re.fullmatch(r"(?i)(story|pack)\.ya?ml", file.name))
        return next((file for file in mains if file.is_file() and file.resolve().parent == folder.resolve()), None)
    return None


def _game_of(path: Path) -> str:
    """The file's `game:`, read without parsing it. Where that is missing or wrong, the story loader says so."""
    with suppress(OSError), (_main_file(path) or path).open("rb") as file:
        found = _GAME_KEY.search(file.read(_HEAD_BYTES).replace(b"\0", b"").replace(b"\r", b"\n"))
        game = found[1].decode().lower() if found else PUPPY
        return game if game == PUPPY or game in _other_games() else PUPPY
    return PUPPY
