"""What a `Game` may offer an author, beyond what it offers a player."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from storyrunner.content.problems import Position
from storyrunner.core.game import Passage


@runtime_checkable
class Inspectable(Protocol):
    def authored(self) -> Mapping[Position, str]:
        """Each text that the author wrote, by its place. A passage that tells one has that place as `origin.at`."""

    def explain(self, state: Any, line: str) -> Sequence[Passage]:
        """How the line would be read now. It changes nothing."""
