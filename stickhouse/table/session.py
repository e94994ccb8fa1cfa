"""A sitting's state: the game, once it has been dealt, and who has the keyboard."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from stickhouse.content.model import Side
from stickhouse.engine import invariants
from stickhouse.engine.rules import Rules
from stickhouse.engine.setup import Seat
from stickhouse.engine.state import Mode, State
from stickhouse.table.pace import Pace
from storyrunner.core.game import Document

FORMAT = 1


class Session(Struct, frozen=True, omit_defaults=True):
    seed: int
    mode: Mode | None = None
    seats: tuple[Seat, ...] = ()
    game: State | None = None  # None until the mode and the seats are known
    shown: Side | None = None  # whose secrets may be on the screen
    briefed: tuple[Side, ...] = ()
    paused: bool = False  # until someone types `ready`
    headings: dict[str, str] = {}  # where, or to whom, each character was last sent
    paces: dict[str, Pace] = {}  # how much each wants to be asked
    can_back_out: bool = False  # the last move only opened the question in hand


def dump(session: Session) -> Document:
    game = session.game and replace(session.game, offered=())
    return {"format": FORMAT, **msgspec.to_builtins(replace(session, game=game))}


def load(rules: Rules, saved: Any) -> Session:
    """Raises ValueError for what is no state of this game."""
    if saved["format"] != FORMAT:
        raise ValueError("another format")
    try:
        session = msgspec.convert(saved, Session)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None
    if any(seat.character not in rules.pack.characters for seat in session.seats):
        raise ValueError("an unknown character")
    if game := session.game:
        if fault := next(invariants.violations(rules.pack, game), None):
            raise ValueError(fault)
        if any(who not in game.table.heroes for who in session.headings):
            raise ValueError("an unknown nav")
        game.offered = rules.answers(game)
        if not (game.offered or game.table.winner):
            raise ValueError("no move")
    return session
