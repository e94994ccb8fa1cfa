"""What a save holds: the game, once it has been dealt, and who has the keyboard."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from stickhouse.content.model import Side
from stickhouse.engine import invariants, tiles
from stickhouse.engine.play import Play
from stickhouse.engine.rules import Rules
from stickhouse.engine.setup import Seat
from stickhouse.engine.state import Mode, State
from stickhouse.table.pace import Pace
from storyrunner.core.dice import DiceTape
from storyrunner.core.game import Document

FORMAT = 2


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
    done_unasked: tuple[str, ...] = ()  # the verbs carried out for a person since their last move


def dump(session: Session) -> Document:
    game = session.game and replace(session.game, offered=())
    return {"format": FORMAT, **msgspec.to_builtins(replace(session, game=game))}


def load(rules: Rules, saved: Any) -> Session:
    """Read a saved session of any format. Raises ValueError if it is not a valid state of this game."""
    is_old = saved["format"] == 1
    if is_old:
        saved = _from_format_1(saved)
    elif saved["format"] != FORMAT:
        raise ValueError("another format")
    try:
        session = msgspec.convert(saved, Session)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None
    if any(seat.character not in rules.pack.characters for seat in session.seats):
        raise ValueError("an unknown character")
    if game := session.game:
        if fault := next(invariants.violations(rules.pack_for(game), game), None):
            raise ValueError(fault)
        if any(who not in game.table.heroes for who in session.headings):
            raise ValueError("an unknown nav")
        if is_old and not game.table.slayer:  # some tiles have changed floors
            tiles.keep_open(Play(rules.pack_for(game), rules.options, game, DiceTape(0)))
        game.offered = rules.answers(game)
        if not (game.offered or game.table.winner):
            raise ValueError("no move")
    return session


def _from_format_1(saved: Any) -> Any:
    """Format 1 locked cards by name and not by copy (S24), and was written when the bundled haunts were others."""
    if not (game := saved.get("game")):
        return saved
    table, turn = game["table"], game["table"]["turn"]
    held = [[id, card] for id, hero in table["heroes"].items() for card in hero["cards"]]
    turn = turn | {key: [pair for pair in held if pair[1] in turn[key]] for key in ("handled", "traded")}
    table = table | {"turn": turn, "retired_haunt": bool(table["haunt"])}
    plots = {side: plot | {"told": len(plot["done"])} for side, plot in game["plots"].items()}
    return saved | {"game": game | {"table": table, "plots": plots}}
