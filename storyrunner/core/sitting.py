"""A playthrough with its files: the automatic save, named saves, the endings found and a transcript."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from storyrunner.content.errors import UserError
from storyrunner.core.files import reason
from storyrunner.core.game import Document, Game, Passage
from storyrunner.core.history import Start
from storyrunner.core.playthrough import DAMAGE, Playthrough
from storyrunner.core.recorder import Recorder
from storyrunner.core.reply import Reply, said
from storyrunner.core.save_format import Save, damaged, read_save
from storyrunner.core.save_writer import SaveWriter, write_whole
from storyrunner.core.shelf import Shelf, file_name

DEFAULT_NAME = "quicksave"
BEFORE_RESTORE = "before-restore"
Opener = Callable[[Start], Game[Any]]


def resume(save: Save, game: Game[Any], source: str | None, real_dice: bool) -> Playthrough:
    save.require_story(game.identity, source)
    try:
        return Playthrough(game, save.history, real_dice=real_dice)
    except DAMAGE:
        raise damaged(save.path, ": what it holds is no state of this game") from None


class Sitting:
    def __init__(
        self,
        playthrough: Playthrough,
        source: str | None,
        open_game: Opener,
        *,
        writer: SaveWriter | None = None,
        recorder: Recorder | None = None,
        keeps_endings: bool = False,
    ) -> None:
        self.playthrough, self.source = playthrough, source
        self._open_game, self._writer, self._recorder = open_game, writer, recorder
        self._keeps_endings = keeps_endings
        self._unsaved = False
        self.first_reply = playthrough.opening()

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.playthrough.game.identity)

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
            reply = self._obey(reply.request)
            return reply if reply.leaves else reply.with_notes(*self.save())
        entry = history.entries[-1] if len(history.entries) > entries_before else None
        notes = self._recorder.add(self.playthrough, line, reply, entry) if self._recorder else []
        if entry and entry["step"] in ("move", "reveal"):
            notes += self._endings_found()
        return reply.with_notes(*notes, *self.save())

    def change_game(self, game: Game[Any]) -> list[str]:
        """Go on in an edited story. A transcript is written again, as the edited story tells it."""
        notes = self.playthrough.change_game(game)
        return [*notes, *(self._recorder.begin(self.playthrough) if self._recorder else ())]

    def save(self) -> list[str]:
        """Bring the save up to date, and give what the player must be told of it."""
        if not self._writer:
            return []
        was_unsaved = self._unsaved
        try:
            self._writer.update(self.playthrough.history, self.playthrough.game.identity)
        except OSError as error:
            self._unsaved = True
            warning = f"The game could not be saved to {self._writer.path}: {reason(error)}."
            return [] if was_unsaved else [f"{warning} You can play on; save NAME keeps it in another file."]
        self._unsaved = False
        return ["The game is being saved again."] if was_unsaved else []

    def _answer(self, line: str) -> Reply:
        try:
            return self.playthrough.play(line)
        except UserError as error:
            return said("refused", str(error))
        except Exception as error:
            # A turn changes nothing until it is whole, so a fault of ours need not end the player's evening.
            if os.environ.get("STORYRUNNER_DEBUG"):
                raise
            fault = f"That line ran into a fault in storyrunner ({type(error).__name__}), and nothing has changed."
            return said("unknown", f"{fault} Try it in other words, and please report it.")

    def _obey(self, request: str) -> Reply:
        verb, _, name = request.partition(" ")
        name = "" if name.lower() in ("game", "the game", "my game") else file_name(name.removeprefix("as "))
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
        notes = self.save()
        if self._unsaved:
            notes = ["The last turns could not be saved."]
        elif self._writer and not self.playthrough.over:
            notes = ["Your game is saved."]
        return replace(said("meta", " ".join((*notes, "Goodbye."))), leaves=True)

    def _save_as(self, name: str) -> Reply:
        path, identity = self.shelf.named(name), self.playthrough.game.identity
        try:
            if path.exists():
                read_save(path).require_story(identity, self.source)
            write_whole(path, self.playthrough.history, identity)
        except OSError as error:
            raise UserError(f"The game could not be saved to {path}: {reason(error)}. You can play on.") from None
        return said("meta", f"Saved. To come back here, type restore {name}.")

    def _list_saves(self, lead: str = "") -> Reply:
        names = self.shelf.names()
        if not names:
            return said("meta", "This story has no named saves yet. Make one with save NAME.")
        heading = Passage(f"{lead} Your saves, newest first:".strip())
        return Reply("meta", (heading, *(Passage(f"restore {name}", "item") for name in names)))

    def _restore(self, name: str) -> Reply:
        names = self.shelf.names()
        name = name or next((kept for kept in names if kept != BEFORE_RESTORE), "")
        if name not in names:
            return replace(self._list_saves(f"No save is called {name}."), kind="refused")
        save = read_save(self.shelf.named(name))
        save.require_game(self.playthrough.history.start.game)
        restored = resume(save, self._open_game(save.history.start), self.source, self.playthrough.real_dice)
        self._save_as(BEFORE_RESTORE)
        self.playthrough = restored
        note = Passage(f"Restored {name}. The game that you left is kept as {BEFORE_RESTORE}.", "aside")
        reply = Reply("meta", (note, *restored.opening().passages))
        return reply.with_notes(*(self._recorder.begin(restored) if self._recorder else ()))

    def _endings_found(self) -> list[str]:
        ending, endings = self.summary().get("ending"), self.playthrough.game.identity.endings
        if ending not in endings:
            return []
        found = self.shelf.note_ending(ending) if self._keeps_endings else {ending}
        count = f"{len(found & endings)} of {len(endings)} ending{'s' * (len(endings) > 1)}"
        return [f"You have found {count}. You can undo, restart or quit."]
