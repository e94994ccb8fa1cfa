"""From the options of a command line, save or transcript to what they ask for."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from stickhouse.content.loading import load_pack
from stickhouse.engine.rules import Rules
from stickhouse.engine.setup import Seat
from stickhouse.engine.state import Mode
from stickhouse.options import Options
from stickhouse.seating import known, read_seats, require_party
from storyrunner.content.errors import UserError
from storyrunner.core.game import Document


class _Asked(msgspec.Struct, frozen=True):
    mode: Mode | None = None
    players: str | None = None
    haunt: str | None = None
    rules: Options = Options()


class Opening(NamedTuple):
    rules: Rules
    mode: Mode | None
    seats: tuple[Seat, ...]
    haunt: str


def read_opening(source: Path | None, options: Document) -> Opening:
    try:
        asked = msgspec.convert(dict(options), _Asked)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise UserError(f"This game's options cannot be read: {error}. Start it again from its flags.") from None
    pack = load_pack(source)
    try:
        seats = () if asked.players is None else read_seats(pack, asked.players)
    except UserError as error:
        raise UserError(f"--players: {error}") from None
    if asked.haunt is None:
        return Opening(Rules(pack, asked.rules), asked.mode, seats, "")
    haunt = known(asked.haunt, pack.haunts, "a haunt")
    if asked.mode == "dungeon":
        raise UserError("--haunt: the Dungeon has no haunt. Leave it out, or use --mode haunt.")
    if seats:
        require_party(pack, haunt, len(seats))
    return Opening(Rules(pack, asked.rules), "haunt", seats, haunt)
