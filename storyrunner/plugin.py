"""How a game joins the command line: a `GamePackage` under the entry point group `storyrunner.games`.

A package's module must be cheap to import. It loads its engine, and anything heavy, inside these methods.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from storyrunner.content.problems import Problem
from storyrunner.core.game import Document, Game

if TYPE_CHECKING:
    from storyrunner.authoring.maps.model import Chart
    from storyrunner.authoring.sheets import Block


class GamePackage(Protocol):
    """`source` is the story or pack named on the command line, or None when the game itself was named."""

    def add_play_flags(self, parser: ArgumentParser) -> None:
        """Add the game's own flags for starting a game."""

    def options(self, arguments: Namespace) -> Document:
        """Those flags as JSON, which saves and transcripts keep."""

    def open(self, source: Path | None, options: Document) -> Game[Any]:
        """Raises ContentError for a faulty story, and UserError for faulty options, which may come from a file."""

    def check(self, source: Path | None) -> Sequence[Problem]:
        """Every error, warning and piece of advice."""

    def add_playtest_flags(self, parser: ArgumentParser) -> None:
        """Add the game's own flags for `playtest`."""

    def playtest(self, source: Path | None, arguments: Namespace) -> int:
        """Run the bots, report, and give the exit status."""


@runtime_checkable
class Printable(Protocol):
    """What a package also offers if its stories can be mapped and printed."""

    def chart(self, source: Path | None, brief: bool) -> "Chart":
        """The story for `map`. A brief chart has only the rooms, the endings and the ways between them."""

    def sheet(self, source: Path | None) -> "tuple[str, Sequence[Block]]":
        """The title and the contents of the sheet that `print` makes."""
