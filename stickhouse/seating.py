"""Reading a list of players, such as `roy,haley:bot,durkon:bot:speed`."""

import re
from collections.abc import Collection
from typing import Any

from stickhouse.content.model import STATS, Pack
from stickhouse.engine.setup import Seat
from storyrunner.content.errors import UserError
from storyrunner.content.wording import closest, folded, listed, ticked

MOST_PLAYERS = 6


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
    """For a haunt that was asked for by name."""
    if haunt and size < (fewest := pack.haunts[haunt].fewest_characters):
        raise UserError(f"The haunt {haunt} needs {fewest} characters or more. Add a bot, or choose another haunt.")


def known(word: str, choices: Collection[str], what: str) -> str:
    """The choice that the word is, or alone begins."""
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
