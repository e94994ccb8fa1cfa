"""What the GM keeps in mind between turns. It has no bearing on the story's own actions."""

from collections.abc import Iterator, Mapping
from dataclasses import field

from storyrunner.content.values import value_class

Notes = Mapping[str, str | int]


@value_class
class Memory:
    lasting: Notes = field(default_factory=dict)  # rulings, such as "there is a chair here", which undo leaves alone
    passing: Notes = field(default_factory=dict)  # what has happened, which undo takes back


class Page:
    """Notes being changed during one turn. Saves can hold anything, so a value of the wrong type reads as unset."""

    def __init__(self, notes: Notes) -> None:
        self.notes = notes

    def text(self, key: str, default: str = "") -> str:
        value = self.notes.get(key)
        return value if isinstance(value, str) else default

    def number(self, key: str, default: int = 0) -> int:
        value = self.notes.get(key)
        return value if isinstance(value, int) else default

    def under(self, prefix: str) -> Iterator[tuple[str, str | int]]:
        """The rest of each key that starts so, with its value."""
        return ((key.removeprefix(prefix), value) for key, value in self.notes.items() if key.startswith(prefix))

    def write(self, key: str, value: str | int) -> None:
        if self.notes.get(key) != value:
            self.notes = {**self.notes, key: value}

    def erase(self, key: str) -> None:
        if key in self.notes:
            self.notes = {other: value for other, value in self.notes.items() if other != key}

    def tally(self, key: str) -> int:
        """How many times this has come up before."""
        before = self.number(key)
        self.write(key, before + 1)
        return before
