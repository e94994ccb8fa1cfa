"""The end of the page that runs under Pyodide: one JSON request in, one JSON answer out.

An answer is the object of `play --json`, with the fields of `page.turn_fields`, `completions`, and `save`, the text of
the save file. A request that cannot be met is answered with `error` alone, and changes nothing.
"""

import json
import traceback
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from storyrunner.content.errors import UserError
from storyrunner.core import transcript
from storyrunner.core.files import within_limits
from storyrunner.core.game import Document
from storyrunner.core.history import History, Start
from storyrunner.core.playthrough import Playthrough
from storyrunner.core.reply import Reply
from storyrunner.core.saves import Save, encode, format_save, parse_save
from storyrunner.puppy import NAME
from storyrunner.puppy.story.loading import story_from_json
from storyrunner.puppy.story.model import Story
from storyrunner.puppy.table import page
from storyrunner.puppy.table.game import PuppyGame
from storyrunner.terminal.lines import as_json

STORY_FILE, SOURCE_FILE = "story.json", "source.json"
# The GM loads each of its parts when it is first needed. These lines need them, so that the player's do not wait.
_REHEARSAL = ("could I nudge teh door wiht my nose?", "yes", "is there a chair?", "put the stick on the floor", "hint")


def serve() -> Callable[[str], str]:
    """Opens the story that was unpacked beside this package."""
    top = Path(__file__).parents[2]
    story = story_from_json((top / STORY_FILE).read_bytes())
    session = PageSession(story, json.loads((top / SOURCE_FILE).read_bytes()))
    session.rehearse()
    return lambda request: json.dumps(session.answer(**json.loads(request)))


class PageSession:
    """Its requests are `begin`, `resume`, `load`, `play` and `transcript`."""

    def __init__(self, story: Story, source: str) -> None:
        self._story, self._source = story, source
        self._playthrough: Playthrough
        self._save, self._entries_saved = b"", 0

    def answer(self, request: str, **fields: Any) -> Document:
        last_save = self._save
        try:
            answered: Document = getattr(self, request)(**fields)
            return answered
        except UserError as error:
            message = str(error)
        except Exception as error:
            traceback.print_exc()
            message = f"That ran into a fault in storyrunner ({type(error).__name__}), and nothing has changed."
            message += " Try it in other words, and please report it." * (request == "play")
        if last_save:
            self._take_up(self._resumed(parse_save(last_save, "The game")))
        return {"error": message}

    def rehearse(self) -> None:
        playthrough = self._begun(Start(NAME, self._source, {"puppy": page.usual_breed()}))
        playthrough.completions()
        for line in _REHEARSAL:
            with suppress(Exception):  # if the player meets the same fault, they will be told then
                playthrough.play(line)

    def begin(self, options: Document, seed: int, rolls: list[int]) -> Document:
        self._take_up(self._begun(Start(NAME, self._source, options, seed, tuple(rolls))))
        return self._tell(self._playthrough.opening(), first=True)

    def resume(self, name: str, text: str) -> Document:
        self._take_up(self._resumed(parse_save(text.encode(), name)))
        return self._tell(self._playthrough.opening())

    def load(self, name: str, base64: str) -> Document:
        """A save, or a transcript, whose turns before the last are given in `earlier`."""
        content = within_limits(b64decode(base64), name, "save or transcript")
        text = content.decode(json.detect_encoding(content), errors="replace")
        if not transcript.starts_as_transcript(text):
            self._take_up(self._resumed(parse_save(content, name)))
            return {**self._tell(self._playthrough.opening()), "earlier": []}
        recorded = transcript.parse_transcript(text, name)
        if (recorded.start.game, recorded.title) != (NAME, self._story.title):
            raise UserError(f'{name} is a transcript of another story, "{recorded.title}". Load it there.')
        playthrough = self._begun(replace(recorded.start, source=self._source))
        earlier = [
            {"line": played.line, **page.turn_fields(playthrough, reply, played.line is None), "view": None}
            for played, reply in transcript.replay(playthrough, recorded.exchanges)
        ]
        self._take_up(playthrough)
        ended = Reply("meta").with_notes("The transcript ends here, and the game is yours.")
        return {**self._tell(ended), "earlier": earlier}

    def play(self, line: str) -> Document:
        """`request` is a command such as "save den", which the page obeys, since it has the storage."""
        reply = self._playthrough.play(line)
        return {**self._tell(reply), "request": reply.request, "restarted": reply.restarted}

    def transcript(self) -> Document:
        game, history = self._playthrough.game, self._playthrough.history
        recorded = transcript.record(game, history.start, transcript.typed_so_far(history))
        return {"text": transcript.format_transcript(recorded)}

    def _begun(self, start: Start) -> Playthrough:
        return Playthrough(PuppyGame(self._story, start.options), History(start))

    def _resumed(self, save: Save) -> Playthrough:
        save.require_game(NAME)
        return save.resume(PuppyGame(self._story, save.header.start.options), self._source)

    def _take_up(self, playthrough: Playthrough) -> None:
        self._save = format_save(playthrough.history, playthrough.game.identity)
        self._playthrough, self._entries_saved = playthrough, len(playthrough.history.entries)

    def _tell(self, reply: Reply, first: bool = False) -> Document:
        playthrough, entries = self._playthrough, self._playthrough.history.entries
        self._save += b"".join(map(encode, entries[self._entries_saved :]))
        self._entries_saved = len(entries)
        return {
            **as_json(playthrough, reply),
            **page.turn_fields(playthrough, reply, first),
            "completions": list(dict.fromkeys(playthrough.completions())),
            "save": self._save.decode(),
        }
