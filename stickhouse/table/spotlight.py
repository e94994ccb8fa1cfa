"""The moments that are told in full, with their dice, even when only bots are in them."""

from collections.abc import Iterator, Sequence

from stickhouse.engine import events as ev
from stickhouse.engine.board import Board
from stickhouse.engine.house import THRONE_ROOM
from stickhouse.engine.state import XYKON

_FOR_ALL = (
    ev.HauntRolled,
    ev.HauntBegan,
    ev.Died,
    ev.StairsFound,
    ev.CollapseBegan,
    ev.FloorFell,
    ev.CarriedOut,
    ev.Advanced,
    ev.FoeAppeared,
    ev.ItemAppeared,
)
_HARMS = (ev.Wounded, ev.StatChanged, ev.Paralysed)
_OUTCOMES = (*_HARMS, ev.Fled, ev.Stole, ev.Slew, ev.Staggered, ev.Stunned)


def big_moments(board: Board, events: Sequence[object]) -> set[int]:
    """By their indexes."""
    big: set[int] = set()
    for index, event in enumerate(events):
        after = events[index + 1] if index + 1 < len(events) else None
        if isinstance(event, ev.Fought) and _is_big_fight(board, event, after):
            big |= {index, *_outcomes(events, index)}
        elif isinstance(event, ev.Died):
            big |= {index, *_fatal_blow(events, index, event.who)}
        elif isinstance(event, _FOR_ALL) or _is_xykons(event):
            big.add(index)
    return big


def _is_xykons(event: object) -> bool:
    if isinstance(event, ev.Explored):
        return event.place == THRONE_ROOM
    return isinstance(event, ev.Slew | ev.Staggered) and event.whom == XYKON


def _is_big_fight(board: Board, fought: ev.Fought, after: object) -> bool:
    """With Xykon, between characters, or the death of a haunt's main monster."""
    kind = board.pack.haunt_monsters.get(fought.whom.partition(":")[0])
    return fought.whom in (XYKON, *board.table.heroes) or bool(kind and kind.main and isinstance(after, ev.Slew))


def _outcomes(events: Sequence[object], fight: int) -> Iterator[int]:
    for index in range(fight + 1, len(events)):
        if not isinstance(events[index], _OUTCOMES):
            return
        yield index


def _fatal_blow(events: Sequence[object], death: int, victim: str) -> Iterator[int]:
    """The last harm, and the roll or trap just before it."""
    for index in reversed(range(death)):
        event = events[index]
        if isinstance(event, ev.Fought | ev.Rolled | ev.TrapSprung):
            involved = (getattr(event, "who", ""), getattr(event, "whom", ""), *getattr(event, "caught", ()))
            yield from [index] if victim in involved else ()
            return
        if not isinstance(event, (*_HARMS, ev.Said)):
            return
        yield index
