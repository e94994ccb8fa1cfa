"""The public Python API (docs/api.md). Every other module is private, and may change in any release."""

import os
from collections.abc import Sequence
from typing import Any

from storyrunner.cli.games import locate
from storyrunner.content.errors import UserError
from storyrunner.core.history import History, Start
from storyrunner.core.playthrough import Playthrough
from storyrunner.core.reply import said
from storyrunner.terminal.lines import as_json

__all__ = ["Session", "UserError"]


class Session:
    """One game, held in memory. `opening` and what `send` gives are the objects that `play --json` prints."""

    def __init__(
        self,
        story: str | os.PathLike[str],
        *,
        puppy: str | None = None,
        name: str | None = None,
        seed: int = 0,
        rolls: Sequence[int] = (),
    ) -> None:
        """Raises UserError if the story cannot be played, or there is no such puppy."""
        located = locate(os.fspath(story))
        options = {flag: value for flag, value in {"puppy": puppy, "name": name}.items() if value is not None}
        start = Start(located.game, located.source, options, seed, tuple(rolls))
        self._playthrough = Playthrough(located.open(options), History(start))
        self.opening: dict[str, Any] = as_json(self._playthrough, self._playthrough.opening())

    def send(self, line: str) -> dict[str, Any]:
        reply = self._playthrough.play(line)
        if reply.request:
            reply = said("refused", "A session in a program keeps no files, and ends when the program lets go of it.")
        return as_json(self._playthrough, reply)
