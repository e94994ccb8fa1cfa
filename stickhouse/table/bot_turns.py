"""Sums up a bot's turn in a sentence or two."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import Any

from stickhouse.engine import events as ev
from stickhouse.engine.board import Board
from stickhouse.table.event_text import event_line
from stickhouse.table.words import counted, joined, name, names, nth_name, say, suffix, term

MOST_PHRASES = 4  # in a sentence
_AFTER_A_TURN = (ev.TurnBegan, ev.RoundBegan, ev.Advanced, ev.SignSeen, ev.RoomsSwapped, ev.ClimaxBegan)
MayTell = Callable[[object], bool]


def summary(board: Board, actions: Sequence[tuple[str, object]], may_tell: MayTell) -> str:
    """One paragraph for those events, each of which comes with who did it."""
    by_subject: dict[str, list[object]] = {}
    for subject, event in actions:
        by_subject.setdefault(subject, []).append(event)
    sentences = []
    for subject, events in by_subject.items():
        phrases, who = _phrases(board, events, may_tell) if subject else [], name(board, subject)
        half = (len(phrases) + 1) // 2 if len(phrases) > MOST_PHRASES else len(phrases)
        sentences += [f"{who} {joined(phrases[:half])}."] if phrases else []
        sentences += [say("bot_turns.then", who=who, phrases=joined(phrases[half:]))] if phrases[half:] else []
    return " ".join(sentences)


def idle_monsters(board: Board, events: Sequence[object]) -> dict[int, str]:
    """Joint sentences for haunt monsters of one kind whose whole turns are alike: to get up, or to move to one room.

    Each sentence is given by the index of the first one's event. The others' indexes have an empty one.
    """
    alike: dict[tuple[int, str, str], dict[int, str]] = {}
    round = 0
    for index, (began, event) in enumerate(pairwise(events), 1):
        round += isinstance(event, ev.RoundBegan)
        is_whole_turn = all(isinstance(after, _AFTER_A_TURN) for after in events[index + 1 : index + 2])
        kind, _, number = (began.who if isinstance(began, ev.TurnBegan) else "").partition(":")
        if number and is_whole_turn and isinstance(event, ev.Moved | ev.Recovered):
            alike.setdefault((round, kind, getattr(event, "place", "")), {})[index] = number
    lines: dict[int, str] = {}
    for (_, kind, place), numbers in alike.items():
        if len(numbers) > 1:
            who = f"{name(board, kind)} {joined(numbers.values())}"
            line = say(f"bot_turns.{'moved' if place else 'recovered'}_together", who=who, place=name(board, place))
            lines |= dict.fromkeys(numbers, "") | {min(numbers): line}
    return lines


def _phrases(board: Board, events: list[object], may_tell: MayTell) -> list[str]:
    """A phrase for each kind of event. A walk that only leads on to something is left out."""
    groups: dict[Hashable, list[object]] = {}
    leg = 0  # of the journey: nothing is told ahead of a fall or a ride that came before it
    for index, (event, after) in enumerate(zip(events, [*events[1:], None], strict=True)):
        leg += isinstance(event, ev.Transported | ev.ElevatorMoved)
        if not (isinstance(event, ev.Moved) and isinstance(after, ev.Moved | ev.Explored)):
            groups.setdefault((leg, _kind(board, event) or index), []).append(event)
    return counted(filter(None, (_phrase(board, alike, may_tell) for alike in groups.values())))


def _kind(board: Board, event: object) -> Hashable:
    match event:
        case ev.Explored() | ev.Hired():
            return type(event).__name__
        case ev.Slew() if event.whom in board.pack.monsters:  # a haunt's monster is always named
            return ev.Slew
        case ev.Rolled() if event.secret_of:
            return ev.Rolled
        case ev.Learned():
            return ev.Learned, bool(event.boosts)
        case ev.StatChanged():
            return ev.StatChanged, event.cause, event.parted, event.amount < 0
    return None


def _where(board: Board, kills: list[ev.Slew]) -> str:
    """Where the kills were, if a person stands there, or all were shots into one room."""
    places = [kill.place for kill in kills]
    watched = next((place for place in places if any(not hero.bot for hero in board.heroes_at(place))), "")
    if len(set(places)) > 1:
        return suffix("bot_turns.some_there", watched, count=places.count(watched), place=name(board, watched))
    return suffix("bot_turns.where", kills[0].from_afar or watched, place=name(board, places[0]))


def _phrase(board: Board, alike: list[Any], may_tell: MayTell) -> str:
    match event := alike[0]:
        case ev.Fought():
            return _exchange(board, event)
        case ev.Rolled():
            key = "schemed" if not may_tell(event) else "searched" if event.low_wins else "worked"
            return say(f"bot_turns.{key}") if event.low_wins or event.secret_of else ""
        case ev.Hired():
            return _hiring(board, alike)
        case ev.Slew():
            return event_line("bot_turns", board, event, count=len(alike)) + _where(board, alike)
        case ev.Explored():
            return event_line("bot_turns", board, event, place=names(board, (each.place for each in alike)))
        case ev.Learned():
            return event_line("bot_turns", board, event, card=names(board, (each.card for each in alike)))
        case ev.StatChanged() if event.amount > 0 and board.table.heroes[event.who].bot:
            return ""
        case ev.StatChanged():
            points = {each.stat: sum(abs(one.amount) for one in alike if one.stat == each.stat) for each in alike}
            return event_line(
                "bot_turns", board, event, stats=joined(f"{n} {term(stat)}" for stat, n in points.items())
            )
    return event_line("bot_turns", board, event)


def _exchange(board: Board, event: ev.Fought) -> str:
    if event.result == "win" and event.whom not in board.pack.cards:
        return ""  # the kill will tell
    harmless = event.because == "out_of_range" or (event.place and event.result == "draw")
    where = suffix("bot_turns.where", event.place, place=name(board, event.place))
    return say(f"bot_turns.{'miss' if harmless else event.result}", whom=nth_name(board, event.whom, event.nth)) + where


def _hiring(board: Board, hires: list[ev.Hired]) -> str:
    """Who was hired. The cards are named only where a person now holds them."""
    helpers = dict.fromkeys(hire.whom for hire in hires)
    people = (id for id in helpers if id in board.table.heroes and not board.table.heroes[id].bot)
    gains = [
        say("bot_turns.gets", who=name(board, id), cards=names(board, (hire.card for hire in hires if hire.whom == id)))
        for id in people
    ]
    return say("bot_turns.hired", helpers=names(board, helpers)) + (f" ({'; '.join(gains)})" if gains else "")
