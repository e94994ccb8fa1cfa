"""`play --watch`: reloading an edited story, the `why` command, and the list of lines that were not understood."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from storyrunner.content.errors import UserError
from storyrunner.content.files import read_files
from storyrunner.content.report import Report, Stop
from storyrunner.content.safe_text import tidy_line
from storyrunner.core.files import reason
from storyrunner.core.game import Document, Game, Inspectable, Passage
from storyrunner.core.playthrough import LOAD_ERRORS, MAX_LINE
from storyrunner.core.reply import Reply, said
from storyrunner.core.session import PlaySession

# With no quotation marks, a question is left to the GM: why is the door locked?
_WHY = re.compile(r"""why\??|why:? *["“”'‘](?P<quoted>.*?)["“”'’]?\??|why:? +(?P<bare>.*[^?])""", re.IGNORECASE)
_COMMANDS = ('why "', "missed")


class Watch:
    """The files are looked at before each line, which needs no thread and cannot interrupt typing."""

    def __init__(
        self, session: PlaySession, story: Path, open_game: Callable[[Document], Game[Any]], missed: Path
    ) -> None:
        self._session, self._story, self._open_game, self._missed_path = session, story, open_game, missed
        self._files = self._read_files()
        self._broken, self._last_line, self._proposed_by = False, "", ""
        self._missed: list[str] = []

    def opening(self) -> Reply:
        return self._session.opening().with_notes(
            "Watching the story: save an edit, then press Enter here. "
            'why "a phrase" shows how it is read, and missed lists the lines that were not understood.'
        )

    def summary(self) -> Document:
        return self._session.summary()

    def choices(self) -> Sequence[str]:
        return self._session.choices()

    def completions(self) -> Sequence[str]:
        return (*self._session.completions(), *_COMMANDS)

    def status_bar(self) -> Sequence[str]:
        return (*["story has errors"] * self._broken, *self._session.status_bar())

    def play(self, line: str) -> Reply:
        news, new_terms = self._reload()
        playthrough = self._session.playthrough
        typed = tidy_line(line[: MAX_LINE + 1])
        if new_terms:
            news += self._described()
        if new_terms and (not typed or playthrough.would_move(line)):
            reply = Reply("proposal" if self.summary().get("proposal") else "meta")
            reply = reply.with_notes("The edit has changed what you were shown, so nothing has been done yet.")
        elif news and not typed:
            reply = Reply("meta", () if self._broken else self._described())
        elif typed.lower() == "missed":
            reply = self._list_missed()
        elif (why := _WHY.fullmatch(typed)) and isinstance(playthrough.game, Inspectable):
            phrase = why["quoted"] or why["bare"] or self._last_line
            told = playthrough.game.explain(playthrough.state, phrase) if phrase else ()
            reply = Reply("meta", tuple(told)) if told else said("meta", 'Give a phrase, as in: why "lift the latch"')
        else:
            reply = self._play(line, typed)
        return replace(reply, passages=(*news, *reply.passages))

    def _play(self, line: str, typed: str) -> Reply:
        """A wrong guess shows only as a plan that is turned down at once, so that is kept too."""
        waiting = self.summary().get("proposal")
        reply, self._last_line = self._session.play(line), typed or self._last_line
        if reply.kind == "unknown" and typed:
            return reply.with_notes(*self._log_missed(typed))
        if waiting and reply.kind == "meta" and not self.summary().get("proposal") and " " in self._proposed_by:
            return reply.with_notes(
                *self._log_missed(f"{self._proposed_by} (read as {waiting['action']}, and turned down)")
            )
        if reply.kind == "proposal" and (proposal := self.summary().get("proposal")):
            action = proposal["action"]
            self._proposed_by = "" if typed.lower() == f"try {action}" else typed
        return reply

    def _read_files(self) -> dict[str, bytes] | None:
        """Their bytes are compared, since two quick saves can have one time of change."""
        try:
            return read_files(self._story, "", Report())
        except (UserError, Stop):
            return None

    def _described(self) -> tuple[Passage, ...]:
        playthrough = self._session.playthrough
        return tuple(playthrough.game.describe(playthrough.state))

    def _terms(self) -> object:
        """All that the player has been told of a waiting proposal."""
        proposal = self.summary().get("proposal")
        return proposal and (proposal, [passage.text for passage in self._described()])

    def _reload(self) -> tuple[list[Passage], bool]:
        """What to tell of an edit, and whether it has changed the terms of a waiting proposal."""
        files = self._read_files()
        if files == self._files:
            return [], False
        self._files, terms = files, self._terms()
        return self._change_game(), bool(terms) and terms != self._terms()

    def _change_game(self) -> list[Passage]:
        self._broken = True
        try:
            notes = self._session.change_game(self._open_game(self._session.playthrough.history.start.options))
        except UserError as error:
            kept = Passage("The edit cannot be played, so you go on with the last good version.", "bad")
            return [*_as_passages(str(error)), kept]
        except LOAD_ERRORS:
            return [Passage("This game does not fit the edit, so you go on with the last good version.", "bad")]
        self._broken = False
        return [Passage("The story has been reloaded.", "good"), *(Passage(note, "aside") for note in notes)]

    def _log_missed(self, line: str) -> list[str]:
        state = self.summary()
        place = ", ".join(str(state[key]) for key in ("room", "complication") if state.get(key))
        entry = f"[{place or 'anywhere'}] {line}"
        if entry in self._missed:
            return []
        self._missed.append(entry)
        try:
            if self._missed_path.is_symlink() or (self._missed_path.exists() and not self._missed_path.is_file()):
                raise OSError("it is not an ordinary file")
            self._missed_path.parent.mkdir(parents=True, exist_ok=True)
            with self._missed_path.open("a", encoding="utf-8") as file:
                file.write(f"{entry}\n")
        except OSError as error:
            return [f"That line could not be kept in {self._missed_path}: {reason(error)}. Type missed to see it."]
        first = len(self._missed) == 1
        return [
            f"Lines that are not understood are kept in {self._missed_path}. Type why to see how it was read."
        ] * first

    def _list_missed(self) -> Reply:
        if not self._missed:
            return said("meta", "Every line so far was understood, and no plan was turned down.")
        lead = Passage(f"Not understood so far, and kept in {self._missed_path}:")
        return Reply("meta", (lead, *(Passage(entry, "item") for entry in self._missed)))


def _as_passages(report: str) -> Iterator[Passage]:
    """Messages wrap. The indented excerpts must not, or their marks would point at the wrong place."""
    for excerpt, rows in groupby(filter(None, report.split("\n")), key=lambda row: row.startswith(" ")):
        yield Passage("\n".join(rows), "diagram" if excerpt else "prose")
