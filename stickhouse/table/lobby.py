"""The two questions before a game: which mode, and which character."""

from msgspec.structs import replace

from stickhouse.content.model import Pack
from stickhouse.engine.setup import Seat
from stickhouse.engine.state import MODES
from stickhouse.start import read_seats, require_party
from stickhouse.table.matching import best_matches, words_of
from stickhouse.table.session import Session
from stickhouse.table.words import say, term
from storyrunner.content.errors import UserError
from storyrunner.core.dice import shuffled
from storyrunner.core.game import Passage

COMPANIONS = 3
ALONE = ("alone", "solo")


def choices(pack: Pack, session: Session) -> list[str]:
    return list(pack.characters if session.mode else MODES)


def prompt(pack: Pack, session: Session) -> tuple[Passage, ...]:
    if not session.mode:
        modes = (Passage(f"{number}. {say(f'screen.mode_{mode}')}", "item") for number, mode in enumerate(MODES, 1))
        return Passage(say("screen.which_mode")), *modes
    lines = (
        say("screen.character", number=number, name=character.name, high=term(character.high), text=character.text)
        for number, character in enumerate(pack.characters.values(), 1)
    )
    items = (Passage(line, "item") for line in lines)
    return Passage(say("screen.which_character")), *items, Passage(say("screen.company"), "aside")


def answer(pack: Pack, session: Session, line: str, haunt: str) -> Session:
    """Take the line as the answer to the question in hand. Raises UserError if it is none."""
    numbered = {str(number): choice for number, choice in enumerate(choices(pack, session), 1)}
    words = [numbered.get(word, word) for word in line.lower().split() if word not in ("the", "play", "as")]
    if any(word.isdigit() for word in words):
        raise UserError(say("refusals.no_such_number", most=len(numbered)))
    if not session.mode:
        modes = best_matches(words_of(" ".join(words)), {mode: [mode] for mode in MODES})
        if len(modes) != 1:
            raise UserError(say("refusals.no_mode"))
        return replace(session, mode=modes[0])
    seats = read_seats(pack, " ".join(word for word in words if word not in ALONE))
    if len(seats) == 1 and not {*ALONE} & {*words}:
        others = shuffled((id for id in pack.characters if id != seats[0].character), session.seed, "company")
        seats += tuple(Seat(id, bot=True) for id in others[:COMPANIONS])
    require_party(pack, haunt, len(seats))
    return replace(session, seats=seats)
