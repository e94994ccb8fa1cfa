"""A transcript played again, and how it went this time."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any
from unicodedata import normalize

from storyrunner.content.errors import UserError
from storyrunner.content.problems import Position
from storyrunner.core.game import Document, Game
from storyrunner.core.history import History
from storyrunner.core.playthrough import Playthrough
from storyrunner.core.transcript import Exchange, Transcript, replay


@dataclass(frozen=True, slots=True)
class Replay:
    recorded: Transcript
    now: Transcript
    summary: Document  # of its last state
    endings: frozenset[str]  # more than one, with `undo` or `restart`
    shown: frozenset[Position]

    @property
    def changes(self) -> list[tuple[Exchange, Exchange]]:
        pairs = zip(self.recorded.exchanges, self.now.exchanges, strict=True)
        return [(old, new) for old, new in pairs if _words(old) != _words(new)]


def _words(exchange: Exchange) -> list[str]:
    """Spaces, line breaks and the form of accents are an editor's to change."""
    return normalize("NFC", " ".join(exchange.told)).split()


def play_again(recorded: Transcript, game_name: str, open_game: Callable[[Document], Game[Any]]) -> Replay:
    """Raises UserError if the game can no longer begin as it did."""
    if recorded.start.game != game_name:
        raise UserError(f'It is a transcript of another game, "{recorded.title}". Test it with that.')
    game = open_game(recorded.start.options)
    playthrough = Playthrough(game, History(recorded.start))
    exchanges, endings, shown = [], set[str | None](), set[Position | None]()
    for exchange, reply in replay(playthrough, recorded.exchanges):
        exchanges.append(exchange)
        endings.add(playthrough.summary().get("ending"))
        shown.update(getattr(passage.origin, "at", None) for passage in reply.passages)
    now = replace(recorded, title=game.identity.title, exchanges=tuple(exchanges))
    return Replay(
        recorded, now, playthrough.summary(), frozenset(filter(None, endings)), frozenset(filter(None, shown))
    )
