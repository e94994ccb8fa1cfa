"""A game so far, as a list of entries: what a save holds, and what `undo` walks back through."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Any, Literal, NamedTuple

from storyrunner.content.values import value_class
from storyrunner.core import patch
from storyrunner.core.game import Document, Memo, Step

Entry = Mapping[str, Any]
# In characters of states copied. That is thousands of real moves, and keeps a swollen save from taking minutes.
_LOOK_BACK = 10_000_000


@value_class
class Start:
    """The story, options, seed and fixed dice that a game began with."""

    game: str
    source: str | None  # a bundled story's name, or a path
    options: Document = field(default_factory=dict)
    seed: int = 0
    rolls: tuple[int, ...] = ()


class _UndoPoint(NamedTuple):
    """Where things stood just before a move."""

    edits: int
    memos: int
    dice_position: int


class History:
    def __init__(self, start: Start) -> None:
        self.start = start
        self.entries: list[Entry] = []
        self.memos: list[Memo] = []
        self.dice_position = 0
        self.thrown: dict[int, int] = {}  # real dice by position; undo keeps them, as it keeps the seed's
        self._document: dict[str, Any] = {}
        self._undo_edits: list[patch.Edit] = []
        self._undo_points: list[_UndoPoint] = []

    @property
    def moves(self) -> int:
        """How many can be taken back."""
        return len(self._undo_points)

    def can_undo_to(self, length: int) -> bool:
        """Whether `undo` leads back to where the game stood when it had this many entries."""
        depth = 0
        for entry in self.entries[length:]:
            depth += {"move": 1, "undo": -1}.get(entry["step"], 0)
            if depth < 0 or entry["step"] == "reveal":
                return False
        return True

    def document(self) -> Document:
        document: Document = patch.plain(self._document)
        return document

    def earlier(self) -> Iterator[Document]:
        """The state before each move, latest first, up to a limit on the amount copied."""
        copied = 0
        document, position = patch.plain(self._document), len(self._undo_edits)
        for point in reversed(self._undo_points):
            for edit in reversed(self._undo_edits[point.edits : position]):
                patch.apply(document, edit)
            position = point.edits
            yield patch.plain(document)
            if (copied := copied + len(repr(document))) > _LOOK_BACK:
                return

    def record(
        self,
        line: str | None,
        step: Step | Literal["undo"],
        document: Document,
        dice_position: int | None = None,
        thrown: Mapping[int, int] | None = None,
        memos: tuple[Memo, ...] = (),
        over: bool = False,
    ) -> None:
        """Add a turn. Talk that changed nothing leaves no entry."""
        self._apply_step(step)
        details = {
            "edits": list(patch.edits(self._document, document)),
            "dice": None if dice_position == self.dice_position else dice_position,
            "thrown": {str(position): face for position, face in (thrown or {}).items()},
            "memos": [[memo.text, memo.milestone] for memo in memos],
        }
        entry = {key: value for key, value in details.items() if value}
        ended = {"over": True} if over else {}
        if entry or step != "talk":
            self._apply_details({"step": step, **({} if line is None else {"line": line}), **entry, **ended})

    def replay(self, entry: Entry) -> None:
        """Add a turn from a save. A damaged one raises a built-in error."""
        if entry["step"] not in ("talk", "move", "reveal", "undo") or not isinstance(entry.get("line", ""), str):
            raise ValueError("unknown step")
        self._apply_step(entry["step"])
        self._apply_details(entry)

    def _apply_step(self, step: str) -> None:
        if step == "move":
            self._undo_points.append(_UndoPoint(len(self._undo_edits), len(self.memos), self.dice_position))
        elif step == "reveal":
            self._undo_points.clear()
        elif step == "undo":
            point = self._undo_points.pop()
            while len(self._undo_edits) > point.edits:
                patch.apply(self._document, self._undo_edits.pop())
            del self.memos[point.memos :]
            self.dice_position = point.dice_position

    def _apply_details(self, entry: Entry) -> None:
        self._undo_edits += [patch.apply(self._document, edit) for edit in entry.get("edits", ())]
        self.dice_position = _whole_number(entry.get("dice", self.dice_position))
        self.thrown.update({int(position): _whole_number(face) for position, face in entry.get("thrown", {}).items()})
        self.memos += [Memo(str(text), bool(milestone)) for text, milestone in entry.get("memos", ())]
        self.entries.append(entry)


def _whole_number(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError("not a whole number")
    return value
