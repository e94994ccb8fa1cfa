"""Reads what a command line, save or transcript asks for: the pack, the options, the haunt and the players."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from stickhouse.content.loading import load_pack
from stickhouse.content.model import STATS, Pack
from stickhouse.engine.rules import Rules
from stickhouse.engine.setup import Seat
from stickhouse.engine.state import Mode
from stickhouse.options import Options
from storyrunner.content.errors import UserError
from storyrunner.content.wording import closest, folded, listed, ticked
from storyrunner.core.game import Document

MOST_PLAYERS = 6


class _Requested(msgspec.Struct, frozen=True):
    mode: Mode | None = None
    players: str | None = None
    haunt: str | None = None
    rules: Options = Options()


class GameSetup(NamedTuple):
    rules: Rules
    mode: Mode | None
    seats: tuple[Seat, ...]
    haunt: str


def read_setup(source: Path | None, options: Document) -> GameSetup:
    try:
        asked = msgspec.convert(dict(options), _Requested)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise UserError(f"This game's options cannot be read: {error}. Start it again from its flags.") from None
    pack = load_pack(source)
    try:
        seats = () if asked.players is None else read_seats(pack, asked.players)
    except UserError as error:
        raise UserError(f"--players: {error}") from None
    if asked.haunt is None:
        return GameSetup(Rules(pack, asked.rules), asked.mode, seats, "")
    haunt = known(asked.haunt, pack.haunts, "a haunt")
    if asked.mode == "dungeon":
        raise UserError("--haunt: the Dungeon has no haunt. Leave it out, or use --mode haunt.")
    if seats:
        require_party(pack, haunt, len(seats))
    return GameSetup(Rules(pack, asked.rules), "haunt", seats, haunt)


def read_seats(pack: Pack, text: str) -> tuple[Seat, ...]:
    entries = re.sub(r"\s*([:=])\s*", r"\1", text).replace(",", " ").split()
    seats = tuple(_seat(pack, entry) for entry in entries if entry.lower() != "and")
    characters = [seat.character for seat in seats]
    if twice := next((id for id in characters if characters.count(id) > 1), None):
        raise UserError(f"{ticked(twice)} is named twice. Each character can be played once.")
    if not 0 < len(seats) <= MOST_PLAYERS:
        raise UserError(f"Name from one to {MOST_PLAYERS} characters, such as roy,haley:bot,durkon:bot.")
    return seats


def require_party(pack: Pack, haunt: str, size: int) -> None:
    """Raise UserError if a haunt that was asked for by name needs more characters."""
    if haunt and size < (fewest := pack.haunts[haunt].fewest_characters):
        raise UserError(f"The haunt {haunt} needs {fewest} characters or more. Add a bot, or choose another haunt.")


def known(word: str, choices: Collection[str], what: str) -> str:
    """The choice that the word is, or is the start of. Raises UserError unless there is exactly one."""
    word = folded(word)
    begun = [choice for choice in choices if word and choice.startswith(word)]
    if word in choices or len(begun) == 1:
        return word if word in choices else begun[0]
    guess = closest(word, choices)
    cure = f"Did you mean {ticked(guess)}?" if guess else f"Choose from {listed(choices, 'and')}."
    raise UserError(f"{ticked(word)} is not {what}. {cure}")


def _seat(pack: Pack, entry: str) -> Seat:
    first, *marks = entry.split(":")
    character = pack.characters[known(first, pack.characters, "a character")]
    fields: dict[str, Any] = {}
    for mark in marks:
        word, _, value = mark.partition("=")
        word = known(word, ("bot", *STATS, "without"), "something that can follow a character")
        if word == "without":
            fields[word] = known(value, character.basics, f"a basic shtick of {character.name}")
        else:
            fields |= {"bot": True} if word == "bot" else {"high": word}
    return Seat(character.id, **fields)
