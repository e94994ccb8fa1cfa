"""A playthrough with its saves: the commands `save`, `restore`, `saves` and `quit`, autosaving and recording.

No command loses a game. `restore` and `restart` first save the game in hand, and a save that is written over is kept
under a numbered name unless `undo` leads back to it.
"""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, Protocol

from storyrunner.content.errors import UserError
from storyrunner.core.files import reason
from storyrunner.core.game import Document, Game, Passage
from storyrunner.core.history import History
from storyrunner.core.playthrough import Playthrough
from storyrunner.core.reply import Reply, said
from storyrunner.core.saves import SaveError, SaveWriter, encode, format_save, parse_save
from storyrunner.core.transcript import Recorder

DEFAULT_NAME = "quicksave"
BEFORE_RESTORE, BEFORE_RESTART = "before-restore", "before-restart"
_EARLIER_GAMES_LISTED = 10


def save_name(text: str) -> str:
    """Text as the name of a save, which is also safe in a file name."""
    return "-".join(re.findall(r"[^\W_]+", text.casefold()))[:40].rstrip("-")


class SaveStore(Protocol):
    """Where one story's named saves are kept. `read` and `write` raise UserError."""

    def names(self) -> list[str]:
        """The named saves, newest first."""

    def earlier_games(self) -> list[str]:
        """Names under which `read` gives the automatic saves of other games, newest first."""

    def read(self, name: str) -> bytes: ...

    def write(self, name: str, content: bytes) -> None: ...

    def add_ending(self, ending: str) -> set[str]:
        """Record an ending, and give all those found so far."""


class MemoryStore:
    """A `SaveStore` that needs no file system."""

    def __init__(self) -> None:
        self.saves: dict[str, bytes] = {}
        self.endings: set[str] = set()

    def names(self) -> list[str]:
        return list(reversed(self.saves))

    def earlier_games(self) -> list[str]:
        return []

    def read(self, name: str) -> bytes:
        return self.saves[name]

    def write(self, name: str, content: bytes) -> None:
        self.saves.pop(name, None)
        self.saves[name] = content

    def add_ending(self, ending: str) -> set[str]:
        self.endings.add(ending)
        return self.endings


class PlaySession:
    def __init__(
        self,
        playthrough: Playthrough,
        open_game: Callable[[Document], Game[Any]],
        store: SaveStore,
        *,
        writer: SaveWriter | None = None,
        recorder: Recorder | None = None,
        writes_unasked: bool = True,
    ) -> None:
        """`open_game` is given a restored game's options.

        Without `writes_unasked`, as in piped play, only `save` and `restore` write to the store.
        """
        self.playthrough, self.store = playthrough, store
        self._open_game, self._writer, self._recorder = open_game, writer, recorder
        self._memory = MemoryStore()
        self._unasked_store = store if writes_unasked else self._memory
        self._autosaving = self._unsaved = False
        self.first_reply = playthrough.opening()

    def opening(self) -> Reply:
        return self.first_reply

    def summary(self) -> Document:
        return self.playthrough.summary()

    def choices(self) -> Sequence[str]:
        return self.playthrough.choices()

    def completions(self) -> Sequence[str]:
        return self.playthrough.completions()

    def status_bar(self) -> Sequence[str]:
        return self.playthrough.status_bar()

    def play(self, line: str) -> Reply:
        history = self.playthrough.history
        entries_before = len(history.entries)
        reply = self._answer(line)
        if reply.request:
            reply = self._run_command(reply.request)
            return reply if reply.leaves else reply.with_notes(*self._autosave_once_begun())
        entry = history.entries[-1] if len(history.entries) > entries_before else None
        notes = self._recorder.add(self.playthrough, line, reply, entry) if self._recorder else []
        if reply.restarted:
            notes += self._keep_restarted_game()
        if entry and entry["step"] in ("move", "reveal"):
            notes += self._endings_found()
        return reply.with_notes(*notes, *self._autosave_once_begun())

    def change_game(self, game: Game[Any]) -> list[str]:
        """Go on in an edited story. A transcript is written again, as the edited story tells it."""
        notes = self.playthrough.change_game(game)
        return [*notes, *(self._recorder.begin(self.playthrough, keep_old=False) if self._recorder else ())]

    def autosave(self) -> list[str]:
        """Bring the save file up to date, and give what the player must be told of it."""
        if not self._writer:
            return []
        self._autosaving, was_unsaved = True, self._unsaved
        try:
            self._writer.update(self.playthrough.history, self.playthrough.game.identity)
        except OSError as error:
            self._unsaved = True
            warning = f"The game could not be saved to {self._writer.path}: {reason(error)}."
            return [] if was_unsaved else [f"{warning} You can play on; save NAME keeps it in another file."]
        self._unsaved = False
        return ["The game is being saved again."] if was_unsaved else []

    def _autosave_once_begun(self) -> list[str]:
        """A glance at a story must not become the game that `--continue` resumes."""
        playthrough = self.playthrough
        begun = len(playthrough.history.entries) > 1 and not playthrough.game.in_setup(playthrough.state)
        return self.autosave() if begun or self._autosaving else []

    def _answer(self, line: str) -> Reply:
        try:
            return self.playthrough.play(line)
        except UserError as error:
            return said("refused", str(error))
        except Exception as error:
            # A turn changes nothing until it is complete, so play can go on after a bug.
            if os.environ.get("STORYRUNNER_DEBUG"):
                raise
            fault = f"That line ran into a fault in storyrunner ({type(error).__name__}), and nothing has changed."
            return said("unknown", f"{fault} Try it in other words, and please report it.")

    def _run_command(self, request: str) -> Reply:
        verb, _, name = request.partition(" ")
        name = "" if name.lower() in ("game", "the game", "my game") else save_name(name.removeprefix("as "))
        try:
            match verb:
                case "save":
                    return self._save_as(name or DEFAULT_NAME)
                case "restore":
                    return self._restore(name)
                case "saves":
                    return self._list_saves()
                case _:
                    return self._quit()
        except UserError as error:
            return said("refused", str(error))

    def _quit(self) -> Reply:
        notes = self._autosave_once_begun()
        if self._unsaved:
            notes = ["The last turns could not be saved."]
        elif self._autosaving and not self.playthrough.over:
            notes = ["Your game is saved."]
        return replace(said("meta", " ".join((*notes, "Goodbye."))), leaves=True)

    def _save_as(self, name: str) -> Reply:
        notes = self._write(self._store_of(name), name)
        return said("meta", f"Saved. To come back here, type restore {name}.").with_notes(*notes)

    def _write(self, store: SaveStore, name: str, history: History | None = None) -> list[str]:
        """Save a game, by default the one in hand. Gives a note if an older save had to be renamed."""
        history, names, notes = history or self.playthrough.history, store.names(), []
        if name in names and not _leads_back_to(history, old := store.read(name)):
            stem = name[:34].rstrip("-")
            copies = (other for other in names if re.fullmatch(rf"{re.escape(stem)}-[0-9]+", other))
            copy = next((other for other in copies if store.read(other) == old), None)
            if copy is None:
                taken = self._names()
                copy = next(f"{stem}-{number}" for number in count(2) if f"{stem}-{number}" not in taken)
                store.write(copy, old)
            notes.append(f"The older {name} is kept as {copy}.")
        store.write(name, format_save(history, self.playthrough.game.identity))
        return notes

    def _keep_restarted_game(self) -> list[str]:
        """`undo` alone will not do: it stops at a secret shown, and would cost the new game."""
        history = self.playthrough.history
        before = History(history.start)
        for entry in history.entries[:-1]:
            before.replay(entry)
        if len(before.entries) == 1:
            return []
        try:
            notes = self._write(self._unasked_store, BEFORE_RESTART, before)
        except UserError as error:
            notes = [str(error), *self._write(self._memory, BEFORE_RESTART, before)]
        return [" ".join((f"The game that you left is kept as {BEFORE_RESTART}.", *notes))]

    def _names(self) -> list[str]:
        return list(dict.fromkeys((*self._memory.names(), *self.store.names())))

    def _store_of(self, name: str) -> SaveStore:
        return self._memory if name in self._memory.saves else self.store

    def _list_saves(self, lead: str = "") -> Reply:
        groups = {
            "Your saves, newest first:": self._names(),
            "Earlier games, by when they began:": self.store.earlier_games()[:_EARLIER_GAMES_LISTED],
        }
        passages = [Passage(lead)] if lead else []
        for heading, names in groups.items():
            if names:
                passages += [Passage(heading), *(Passage(f"restore {name}", "item") for name in names)]
        if not self._names():
            passages.append(Passage("This story has no named saves yet. Make one with save NAME."))
        return Reply("meta", tuple(passages))

    def _restore(self, name: str) -> Reply:
        names = self._names()
        name = name or next((kept for kept in names if not kept.startswith((BEFORE_RESTORE, BEFORE_RESTART))), "")
        if name not in names and name not in self.store.earlier_games():
            return replace(self._list_saves(name and f"No save is called {name}."), kind="refused")
        save, start = parse_save(self._store_of(name).read(name), f"The save {name}"), self.playthrough.history.start
        save.require_game(start.game)
        restored = save.resume(self._open_game(save.header.start.options), start.source, self.playthrough.real_dice)
        notes = self._write(self.store, BEFORE_RESTORE)
        self.playthrough = restored
        note = " ".join((f"Restored {name}. The game that you left is kept as {BEFORE_RESTORE}.", *notes))
        reply = Reply("meta", (Passage(note, "aside"), *restored.opening().passages))
        return reply.with_notes(*(self._recorder.begin(restored) if self._recorder else ()))

    def _endings_found(self) -> list[str]:
        ending, endings = self.summary().get("ending"), self.playthrough.game.identity.endings
        if ending not in endings:
            return []
        found = self._unasked_store.add_ending(ending)
        tally = f"{len(found & endings)} of {len(endings)} ending{'s' * (len(endings) > 1)}"
        return [f"You have found {tally}. You can undo, restart or quit."]


def _leads_back_to(history: History, content: bytes) -> bool:
    """Whether that save is an earlier point of this game, which `undo` can reach."""
    try:
        old = parse_save(content, "").history
    except SaveError:
        return False
    length = len(old.entries)
    same_start = replace(old.start, source=history.start.source) == history.start
    same_turns = list(map(encode, old.entries)) == list(map(encode, history.entries[:length]))
    return same_start and same_turns and history.can_undo_to(length)
