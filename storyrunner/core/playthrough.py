"""A game in progress: it answers lines, and handles undo, restart, recap and real dice. It uses no files."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from storyrunner.content.errors import UserError
from storyrunner.content.safe_text import tidy_line
from storyrunner.core.dice import DiceNeeded, DiceTape, below
from storyrunner.core.game import Document, Game, Memo, Passage, PausedForDice, Turn
from storyrunner.core.history import History
from storyrunner.core.reply import Reply, said

MAX_LINE = 1000
RECAP_LENGTH = 12
# What reading a damaged save or transcript can raise.
LOAD_ERRORS = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)

_BARE_COMMANDS = {
    **{word: word for word in ("undo", "restart", "recap", "quit", "saves")},
    "q": "quit",
    "load": "restore",
}
_RESTARTED = Memo("You began again.")


class _Waiting(NamedTuple):
    line: str
    needed: DiceNeeded
    told: tuple[Passage, ...] = ()


class Playthrough:
    def __init__(self, game: Game[Any], history: History, *, real_dice: bool = False) -> None:
        """Begins the game, or resumes it where the history has entries, which may raise any of LOAD_ERRORS."""
        self.game, self.history, self.real_dice = game, history, real_dice
        self._waiting: _Waiting | None = None
        self._thrown: dict[int, int] = {}  # for the turn in hand
        self.asked_for_dice = False  # in the last reply
        self.state: Any
        if history.entries:
            self._opening = self._resume()
        else:
            tape = self._tape(ask=False)
            self._opening = self._commit(None, replace(game.start(history.start.seed, tape), step="reveal"), tape)

    @property
    def over(self) -> bool:
        return bool(self.summary()["status"] != "playing")

    def opening(self) -> Reply:
        return self._opening

    def summary(self) -> Document:
        return self.game.summary(self.state)

    def choices(self) -> Sequence[str]:
        if self._waiting:
            return ("roll",) if self._waiting.told else ("roll", "no")
        return self.game.choices(self.state)

    def completions(self) -> Sequence[str]:
        if self._waiting:
            return self.choices()
        return (*self.game.completions(self.state), "undo", "recap", "save", "restore", "saves", "restart", "quit")

    def status_bar(self) -> Sequence[str]:
        return self.game.status_bar(self.state)

    def play(self, line: str, thrown: Mapping[int, int] | None = None) -> Reply:
        """`thrown` has the real dice of a turn that is being replayed."""
        if len(line) > MAX_LINE:
            return said("refused", f"That is too long to follow. Say it in under {MAX_LINE:,} characters.")
        line = tidy_line(line)
        self._thrown.update(thrown or {})
        self.asked_for_dice = False
        command = self._runner_command(line)
        if self._waiting and (command in (None, "undo")):
            return self._take_throw(line, self._waiting)
        self._waiting = None
        return self._run_command(command) if command else self._respond(line)

    def would_move(self, line: str) -> bool:
        """Whether the game would take a step or throw a die for this line. Nothing is kept."""
        line = tidy_line(line[: MAX_LINE + 1])
        if len(line) > MAX_LINE or self._runner_command(line):
            return False
        try:
            return self.game.respond(self.state, line, self._tape(ask=False)).step != "talk"
        except UserError:
            return False

    def change_game(self, game: Game[Any]) -> Sequence[str]:
        """Continue in an edited story, and give notes on what the edits changed for the player."""
        self.state, notes = game.load(self.history.document(), self.history.earlier())
        self.game, self._waiting = game, None
        return notes

    def _resume(self) -> Reply:
        notes = [Passage(note, "aside") for note in self.change_game(self.game)]
        return Reply("scene", (*notes, *self.game.describe(self.state)))

    def _runner_command(self, line: str) -> str | None:
        word, _, rest = line.partition(" ")
        word = word.lower().rstrip(".!")
        if word in ("save", "restore") or (word in _BARE_COMMANDS and not rest):
            return None if self.game.claims(self.state, line) else f"{_BARE_COMMANDS.get(word, word)} {rest}".strip()
        return None

    def _run_command(self, command: str) -> Reply:
        match command:
            case "undo":
                return self._undo()
            case "restart":
                return self._restart()
            case "recap":
                return self._recap()
            case _:
                return Reply("meta", request=command)

    def _tape(self, ask: bool) -> DiceTape:
        history = self.history
        thrown = {**history.thrown, **self._thrown} if self._thrown else history.thrown
        return DiceTape(history.start.seed, history.start.rolls, position=history.dice_position, thrown=thrown, ask=ask)

    def _respond(self, line: str, shown: tuple[Passage, ...] = ()) -> Reply:
        """`shown` is what was told of this turn before the last throw."""
        tape = self._tape(self.real_dice)
        try:
            turn = self.game.respond(self.state, line, tape)
        except DiceNeeded as needed:
            return self._ask_for_dice(_Waiting(line, needed)).following(shown)
        except PausedForDice as paused:
            return self._ask_for_dice(_Waiting(line, paused.needed, paused.told)).following(shown)
        return self._run_command(turn.request) if turn.request else self._commit(line, turn, tape).following(shown)

    def _ask_for_dice(self, waiting: _Waiting) -> Reply:
        self._waiting, self.asked_for_dice = waiting, True
        return Reply("clarify", (*waiting.told, Passage(waiting.needed.prompt())))

    def _commit(self, line: str | None, turn: Turn[Any], tape: DiceTape) -> Reply:
        document, over = self.game.dump(turn.state), self.game.summary(turn.state)["status"] != "playing"
        self.history.record(line, turn.step, document, tape.position, self._thrown, turn.memos, over)
        self.state, self._thrown = turn.state, {}
        passages = turn.passages + (self._epilogue() if turn.step != "talk" and over else ())
        notes = (f"A die of {die.low} to {die.high} has no {face}, so it was thrown." for face, die in tape.impossible)
        return Reply(turn.kind, passages, turn.events, turn.clears_screen).with_notes(*notes)

    def _take_throw(self, line: str, waiting: _Waiting) -> Reply:
        needed, self.asked_for_dice = waiting.needed, True
        if line.lower() in ("no", "cancel", "undo"):
            if waiting.told:
                return said("clarify", f"It is too late to back out. {needed.prompt()}")
            self._waiting = None
            return said("meta", "You put the dice down. Nothing has happened yet.")
        if line.lower() in ("", "roll"):
            tape = DiceTape(self.history.start.seed, position=needed.position)
            faces: Sequence[int] | None = tape.roll(needed.die, needed.count, needed.purpose)
        else:
            faces = needed.read_faces(line)
        if faces is None:
            return said("clarify", f"Those are not the faces of that throw. {needed.prompt()}")
        self._thrown.update(enumerate(faces, needed.position))
        self._waiting = None
        return self._respond(waiting.line, waiting.told)

    def _undo(self) -> Reply:
        if not self.history.moves:
            begun = any(entry["step"] == "reveal" for entry in self.history.entries[1:])
            reason = "Something hidden has been shown, and that cannot be taken back."
            return said("meta", reason if begun else "There is nothing to undo.")
        try:
            documents = self.history.earlier()
            earlier, notes = self.game.load(next(documents), documents)
        except LOAD_ERRORS:
            return said("refused", "The save is damaged before this turn, so you cannot go back any further.")
        self.state = self.game.rewind(self.state, earlier)
        self.history.record("undo", "undo", self.game.dump(self.state), over=self.over)
        asides = (Passage(note, "aside") for note in ("You take that back.", *notes))
        return Reply("meta", (*asides, *self.game.describe(self.state)))

    def _restart(self) -> Reply:
        """A move like any other, so that `undo` brings the old game back."""
        tape = self._tape(ask=False)
        seed = below(2**32, self.history.start.seed, "restart", self.history.moves, tape.position)
        turn = self.game.start(seed, tape)
        note = Passage("You begin again. If that was a slip, undo.", "aside")
        turn = replace(turn, step="move", passages=(note, *turn.passages), memos=(_RESTARTED, *turn.memos))
        return replace(self._commit("restart", turn, tape), restarted=True)

    def _memos(self) -> list[Memo]:
        memos = self.history.memos
        return memos[max((index + 1 for index, memo in enumerate(memos) if memo == _RESTARTED), default=0) :]

    def _recap(self) -> Reply:
        memos = self._memos()
        if not memos:
            return said("meta", "Nothing has happened yet.")
        older, recent = memos[:-RECAP_LENGTH], memos[-RECAP_LENGTH:]
        told = [memo for memo in older if memo.milestone][-RECAP_LENGTH:] + recent
        return Reply("meta", (Passage("So far", "heading"), *(Passage(memo.text, "item") for memo in told)))

    def _epilogue(self) -> tuple[Passage, ...]:
        milestones = [memo.text for memo in self._memos() if memo.milestone]
        if len(milestones) > 2 * RECAP_LENGTH:
            milestones[RECAP_LENGTH:-RECAP_LENGTH] = ["Much more happened."]
        return (Passage("The tale in brief", "heading"), Passage(" ".join(milestones))) if milestones else ()
