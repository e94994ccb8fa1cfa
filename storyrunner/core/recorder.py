"""`--record`: a transcript that grows turn by turn."""

from pathlib import Path

from storyrunner.content.errors import UserError
from storyrunner.content.safe_text import tidy_line
from storyrunner.core import transcript
from storyrunner.core.files import reason, write_atomically
from storyrunner.core.history import Entry
from storyrunner.core.playthrough import MAX_LINE, Playthrough
from storyrunner.core.reply import Reply


class Recorder:
    """Its methods give what the player must be told."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not (path.is_file() and (not path.stat().st_size or transcript.is_transcript(path))):
            raise UserError(f"{path} exists and is not a transcript. It has been left as it is. Use another name.")
        self._path, self._stopped = path, False

    def begin(self, playthrough: Playthrough) -> list[str]:
        """A resumed game is written from its first turn, since only that replays."""
        history = playthrough.history
        whole = transcript.record(playthrough.game, history.start, transcript.typed_so_far(history))
        try:
            write_atomically(self._path, transcript.format_transcript(whole).encode())
        except OSError as error:
            return self._stop(error)
        self._stopped = False
        return []

    def add(self, playthrough: Playthrough, line: str, reply: Reply, entry: Entry | None) -> list[str]:
        """Talk about real dice is left out: the line that called for them is written once, with its throw."""
        if self._stopped or len(line) > MAX_LINE or (playthrough.spoke_of_dice and not entry):
            return []
        thrown = {int(at): face for at, face in entry.get("thrown", {}).items()} if entry else {}
        played = transcript.exchange(entry["line"] if entry else tidy_line(line), reply, thrown)
        try:
            with self._path.open("ab") as file:
                file.write(transcript.format_exchange(played).encode())
        except OSError as error:
            return self._stop(error)
        return []

    def _stop(self, error: OSError) -> list[str]:
        self._stopped = True
        return [f"The transcript {self._path} could not be written: {reason(error)}. Recording has stopped."]
