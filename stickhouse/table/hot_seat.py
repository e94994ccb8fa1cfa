"""Who has the keyboard, and so what the screen may show."""

import dataclasses

from msgspec.structs import replace

from stickhouse.engine.rules import Rules, View
from stickhouse.engine.setup import Seat, new_state
from stickhouse.engine.state import Hero, State
from stickhouse.engine.steps import TakeTurn
from stickhouse.table.session import Session


def bot_must_move(rules: Rules, game: State) -> bool:
    hero = game.table.heroes.get(rules.actor(game))
    return not game.table.winner and (hero is None or hero.bot)


def view(rules: Rules, session: Session) -> View:
    """The view of whoever has the keyboard. While it is passed, an onlooker's; before the deal, an empty table's."""
    game = session.game
    if not game:
        seats = (Seat(next(iter(rules.pack.characters))),)
        return rules.view(new_state(rules.pack, rules.options, "haunt", seats, 0), "")
    if game.table.winner:
        return rules.view(game, viewer(rules, session).id if session.shown else "")
    seen = rules.view(game, "" if session.paused else rules.actor(game))
    return seen if seen.side == session.shown else dataclasses.replace(seen, plot=None)


def viewer(rules: Rules, session: Session) -> Hero:
    """The character that `sheet`, `look` and `map` are about."""
    if not session.game:
        return next(iter(view(rules, session).table.heroes.values()))
    heroes = session.game.table.heroes
    actor = None if session.game.table.winner else heroes.get(rules.actor(session.game))
    return actor or min(heroes.values(), key=lambda hero: hero.bot)


def after_move(rules: Rules, session: Session, has_secrets_to_read: bool) -> Session:
    """Decide whose secrets may be shown. With people on both sides, play pauses before the other side's are.

    They are shown on a character's turn, and at first. Any other question is put on a cleared screen, with none.
    A side whose last move told it a secret keeps the screen until it has read that.
    """
    game = session.game
    assert game
    board = rules.view(game, "")
    sides = {board.side_of(seat.character) for seat in session.seats if not seat.bot} if game.table.haunt else set()
    if len(sides) < 2:
        return replace(session, paused=bot_must_move(rules, game), shown=next(iter(sides), None))
    if game.table.winner:
        return replace(session, shown=None)
    side = board.side_of(rules.actor(game))
    if session.shown == side:
        return session
    if side in session.briefed and not (has_secrets_to_read or isinstance(game.agenda[-1], TakeTurn)):
        return replace(session, shown=None)
    return replace(session, paused=True, shown=session.shown if has_secrets_to_read else None)


def must_clear(rules: Rules, session: Session) -> bool:
    """Whether a pause still has one side's secrets on the screen, with the other side to move."""
    game = session.game
    return bool(game and session.paused and session.shown and not bot_must_move(rules, game))


def after_ready(rules: Rules, session: Session) -> Session:
    """The session once the players have typed `ready`."""
    game = session.game
    assert game
    if must_clear(rules, session):
        return replace(session, shown=None)
    side = rules.view(game, rules.actor(game)).side if game.table.haunt else None
    return replace(session, paused=False, shown=side)
