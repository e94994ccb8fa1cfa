"""One event as one line, from a file of words."""

import re
from dataclasses import fields
from typing import Any

from stickhouse.engine import events as ev
from stickhouse.engine.board import Board
from stickhouse.engine.goals import ROOM_MARK
from stickhouse.engine.odds import NO_SHTICK
from stickhouse.engine.state import Sign
from stickhouse.table.words import capital, lines, name, names, nth_name, say, suffix

_NOT_IDS = ("text", "label", "deck", "stance", "result", "direction", "side")


def event_line(file: str, board: Board, event: object, **more: object) -> str:
    """The event's line from that file of words, or nothing if the file has none for it."""
    known, key = lines(file), re.sub(r"(?<=.)(?=[A-Z])", "_", type(event).__name__).lower()
    key += _variant(event) if key + _variant(event) in known else ""
    return say(f"{file}.{key}", **(_fields(board, event) | more)) if key in known else ""


def sign_text(board: Board, sign: Sign) -> str:
    return capital(sign.text.replace(ROOM_MARK, name(board, sign.place))) or say(f"events.sign_of_{sign.side}")


def _fields(board: Board, event: Any) -> dict[str, object]:
    found: dict[str, object] = {}
    for field in fields(event):
        value = getattr(event, field.name)
        if isinstance(value, str) and field.name not in _NOT_IDS:
            value = name(board, value)
        elif isinstance(value, tuple) and all(isinstance(item, str) for item in value):
            value = names(board, value)
        found[field.name] = value
    if "nth" in found:
        found["whom"] = nth_name(board, event.whom, event.nth)
    count = abs(getattr(event, "amount", getattr(event, "left", 0)) or 0)
    return found | {"count": count, "cause": _cause(board, event)}


def _cause(board: Board, event: object) -> str:
    """The words that follow a harm or a gain, to say what did it."""
    if not (isinstance(event, ev.Wounded | ev.StatChanged | ev.Paralysed) and event.cause):
        return ""
    key = "by" if isinstance(event, ev.Paralysed) else "from"
    if isinstance(event, ev.StatChanged):
        key = "without" if event.parted else "to" if event.amount < 0 else "from"
    card, cause = board.pack.cards.get(event.cause), name(board, event.cause)
    is_harm = not isinstance(event, ev.StatChanged) or key == "to"
    if card and card.trap and is_harm:
        cause = say("events.a_trap", card=cause)
    elif event.cause == board.table.haunt:
        cause = say("events.the_haunt")
    return suffix(f"events.cause_{key}", cause=cause)


def _variant(event: object) -> str:
    """What is added to an event's key where it can be told in more than one way."""
    match event:
        case ev.Learned(boosts=0) | ev.Used(target="") | ev.HauntBegan(traitor="") | ev.StairsFound(who=""):
            return "_plain"
        case ev.Used() if event.target == event.who:
            return "_plain"
        case ev.Moved(who=id) | ev.Stunned(whom=id) if ":" in id:
            return "_monster"
        case ev.Slew(loot=0) | ev.HauntRolled(revealed=False) | ev.TrapSprung(caught=()):
            return "_plain"
        case ev.ItemHurt(left=0) | ev.BarricadeHit(left=0):
            return "_gone"
        case ev.ClockMoved() | ev.Empowered() if event.amount < 0:
            return "_down"
        case ev.Died(stat="") | ev.Fled(stat=""):
            return "_wounds"
        case ev.OneWayToFight() if event.shtick == NO_SHTICK:
            return "_bare"
        case ev.OneWayToFight(had_others=True):
            return "_best"
        case ev.HauntRolled() if event.total >= event.omens:
            return "_last"
        case ev.StatChanged() if event.amount < 0:
            return "_down"
        case ev.Advanced() if event.done == event.needed:
            return "_fully"
        case ev.Rolled(low_wins=True):
            return "_stairs"
        case ev.Drew(deck="loot"):
            return "_loot"
        case ev.Explored(direction="down"):
            return "_down"
    return ""
