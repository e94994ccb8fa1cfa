"""YAML values that know where they were written."""

from dataclasses import dataclass
from typing import Any, Literal

from storyrunner.content.problems import NOWHERE, Position

# A scalar is plain, quoted, or a block (`|`, `>`). A list or map is a block, or flow (in brackets).
Style = Literal["plain", "quoted", "block", "flow"]
# Starts a quoted value, or a key, that is to be passed over. No file holds it: decoding replaces it.
SKIPPED = "\ufdd0"


@dataclass(frozen=True, slots=True)
class Unread:
    """Stands for a value whose problem has been told, so that nothing more is said of it."""

    written: str


@dataclass(slots=True, eq=False)
class Node:
    """Until a schema has said what a scalar is, it is text: `no`, `1984` and `007` are never guessed at."""

    value: Any  # None, a scalar, list[Node] or dict[str, Node]
    at: Position = NOWHERE
    key_at: Position | None = None
    style: Style = "block"
    cut: str = ""  # the comment that ends a plain scalar, with the spaces before it
    twins: tuple["Node", ...] = ()  # later entries under the same key: errors, but what they hold is still checked
    unread: "Node | None" = None  # what was written here and did not fit the schema

    @classmethod
    def of(cls, data: Any, at: Position = NOWHERE) -> "Node":
        if isinstance(data, dict):
            return cls({key: cls.of(value, at) for key, value in data.items()}, at)
        return cls([cls.of(item, at) for item in data] if isinstance(data, list) else data, at)

    @property
    def head(self) -> Position:
        """Where its entry begins: at its key, if it has one."""
        return self.key_at or self.at

    @property
    def entries(self) -> dict[str, "Node"]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list["Node"]:
        """A single item may stand for a list."""
        if self.value is None:
            return []
        return self.value if isinstance(self.value, list) else [self]

    def __getitem__(self, key: str) -> "Node":
        """The entry under a key, or an empty node."""
        return self.entries.get(key, ABSENT)

    def holding(self, value: Any) -> "Node":
        return Node(value, self.at, self.key_at, self.style, self.cut, self.twins)

    def dropped(self) -> "Node":
        """An empty node in its place. What was written is kept aside: it may hold the only mention of a flag."""
        return Node(None, self.at, self.key_at, unread=self)

    def add_twin(self, twin: "Node") -> None:
        """A few are enough to go on with, and thousands of the same key would be slow."""
        self.twins = (*self.twins[:20], twin)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value.written if isinstance(self.value, Unread) else self.value


ABSENT = Node(None)
