"""Events into passages: in full where a person is concerned, and a line for each turn of a bot."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from typing import Any

from stickhouse.content.model import Side
from stickhouse.engine import events as ev
from stickhouse.engine.board import Board
from stickhouse.engine.house import THRONE_ROOM
from stickhouse.engine.odds import NO_SHTICK
from stickhouse.engine.state import XYKON
from stickhouse.table import cards
from stickhouse.table.words import capital, counted, joined, lines, name, names, percent, say, term, title
from storyrunner.core.game import Memo, Passage, Style

_FOR_ALL = (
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
_GOOD = (ev.Slew, ev.Learned, ev.Healed, ev.StairsFound, ev.Advanced, ev.Escaped)
_BAD = (ev.Wounded, ev.Died, ev.Fled, ev.Paralysed, ev.TrapSprung, ev.FloorFell, ev.CarriedOut)
_MILESTONES = (ev.HauntBegan, ev.Died, ev.Fled, ev.CollapseBegan, ev.StairsFound, ev.CarriedOut)
SHORT_SENTENCE = 70
_AS_WRITTEN = ("text", "label", "deck", "stance", "result", "direction")


def is_known_to(event: object, side: Side | None) -> bool:
    return getattr(event, "secret_of", None) in (None, side)


def _key(event: object) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", type(event).__name__).lower()


def _fields(board: Board, event: Any) -> dict[str, object]:
    found: dict[str, object] = {}
    for field in fields(event):
        value = getattr(event, field.name)
        if isinstance(value, str) and field.name not in _AS_WRITTEN:
            value = name(board, value)
        elif isinstance(value, tuple) and all(isinstance(item, str) for item in value):
            value = names(board, value)
        found[field.name] = value
    return found | {"count": abs(getattr(event, "amount", getattr(event, "left", 0)) or 0)}


def _variant(event: object) -> str:
    """What is added to an event's key where it can be told in more than one way."""
    match event:
        case ev.Learned(boosts=0) | ev.Used(target="") | ev.HauntBegan(traitor="") | ev.StairsFound(who=""):
            return "_plain"
        case ev.Slew(loot=0) | ev.HauntRolled(revealed=False) | ev.TrapSprung(caught=()):
            return "_plain"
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


def _line(file: str, board: Board, event: object, **more: object) -> str:
    known, key = lines(file), _key(event)
    key += _variant(event) if key + _variant(event) in known else ""
    return say(f"{file}.{key}", **(_fields(board, event) | more)) if key in known else ""


def memos(board: Board, events: Iterable[object]) -> tuple[Memo, ...]:
    """Only what everyone knows."""
    told = (
        (_line("memos", board, event), isinstance(event, _MILESTONES)) for event in events if is_known_to(event, None)
    )
    return tuple(Memo(capital(text), milestone) for text, milestone in told if text)


def end_of_reveal(events: Sequence[object]) -> int:
    """How many of the events come before a side's brief: up to the haunt's setting out, or else all."""
    began = next((index for index, event in enumerate(events) if isinstance(event, ev.HauntBegan)), len(events))
    setting_out = (ev.HauntBegan, ev.StairsFound, ev.FoeAppeared, ev.ItemAppeared)
    return next((at for at in range(began, len(events)) if not isinstance(events[at], setting_out)), len(events))


def sum_text(board: Board, faces: tuple[int, ...], modifiers: tuple[ev.Modifier, ...], d12: bool = True) -> str:
    """Every part of a total, with its source."""
    extra_dice = "".join(f", {m.amount:+} for {name(board, m.source)}" for m in modifiers if m.why == "dice")
    dice = say(
        "events.d12" if d12 else "events.dice", faces=" ".join(map(str, faces)), sum=sum(faces), extra=extra_dice
    )
    parts = [dice] if faces else []
    for modifier, count in Counter(modifier for modifier in modifiers if modifier.why != "dice").items():
        source = say(f"events.source_{modifier.why or 'plain'}", source=title(board, modifier.source), count=count)
        sign = "- " if modifier.amount < 0 else "+ " if parts else ""
        parts.append(f"{sign}{abs(modifier.amount) * count} {source}")
    return " ".join(parts)


def _fought(board: Board, event: ev.Fought) -> Iterator[Passage]:
    by_stat = event.shtick != NO_SHTICK and not getattr(board.pack.cards.get(event.shtick), "type", None)
    ours = sum_text(board, event.faces, event.modifiers, d12=not by_stat)
    theirs = sum_text(board, event.their_faces, event.their_modifiers, d12=not by_stat)
    plain = not event.their_faces and len(event.their_modifiers) == 1
    against = str(event.their_total) if plain else f"{event.their_total} ({theirs})"
    verdict = say(f"events.because_{event.because}" if event.because else f"events.{event.result}")
    yield Passage(
        _line("events", board, event, verb=say(f"events.{event.stance}"), ours=ours, against=against, verdict=verdict),
        "dice",
    )


def _in_full(board: Board, event: object) -> Iterator[Passage]:
    pack = board.pack
    match event:
        case ev.Fought():
            yield from _fought(board, event)
        case ev.Rolled():
            parts = sum_text(board, event.faces, event.modifiers, event.using == "d12")
            verdict = say("events.passed" if event.passed else "events.failed")
            yield Passage(_line("events", board, event, parts=parts, verdict=verdict), "dice")
        case ev.OneWayToFight():
            traits = f" ({joined(map(term, event.abilities))})" if event.abilities else ""
            line = _line("events", board, event, traits=traits, win=percent(event.chance))
            yield from [Passage(line, "aside")] if event.chance < 1 else ()
        case ev.HauntRolled() | ev.ElevatorMoved():
            yield Passage(_line("events", board, event, faces=" ".join(map(str, event.faces))), "dice")
        case ev.Explored():
            room = board.room(event.place)
            yield Passage(
                f"{_line('events', board, event)} {room.text} {cards.room_text(board, room, found=True)}".strip()
            )
        case ev.Drew() | ev.Took() | ev.Learned(boosts=0):
            card = pack.cards[event.card]
            yield Passage(
                " ".join(filter(None, (_line("events", board, event), card.text, cards.lasting_text(board, card))))
            )
        case ev.HauntBegan():
            yield Passage(say("events.haunt_heading", haunt=name(board, event.haunt)), "heading")
            yield Passage(pack.haunts[event.haunt].text)
            yield Passage(_line("events", board, event), "bad")
        case _ if text := _line("events", board, event):
            fall = isinstance(event, _BAD) or (isinstance(event, ev.StatChanged) and event.amount < 0)
            style: Style = "bad" if fall else "good" if isinstance(event, _GOOD) else "prose"
            yield Passage(capital(text), style)


class Narrator:
    def __init__(self, board: Board, side: Side | None, mover: str) -> None:
        """`mover` is whose turn it was when the events began."""
        self.board, self.side, self.mover = board, side, mover
        self.passages: list[Passage] = []
        self._deeds: list[tuple[str, object]] = []  # of bots, not yet told, each with who did it
        self._follows_person = False

    def tell(self, events: Iterable[object]) -> tuple[Passage, ...]:
        for event in events:
            if isinstance(event, ev.TurnBegan | ev.RoundBegan):
                self._sum_up()
                self.mover, self._follows_person = getattr(event, "who", ""), False
            elif not self._may_tell(event):
                if isinstance(event, ev.Rolled):
                    self._deeds.append((event.who, event))
            elif self._concerns_a_person(event):
                self._sum_up()
                for passage in _in_full(self.board, event):
                    self._add(passage)
            else:
                self._deeds.append((getattr(event, "who", "") or self.mover, event))
        self._sum_up()
        told, self.passages = tuple(self.passages), []
        return told

    def _may_tell(self, event: object) -> bool:
        """The end of the game is the end of secrets."""
        return is_known_to(event, self.side) or bool(self.board.table.winner)

    def _add(self, passage: Passage) -> None:
        """Short sentences of one tone run on as a paragraph."""
        last = self.passages[-1] if self.passages else None
        if last and last.style == passage.style in ("prose", "good", "bad") and len(passage.text) < SHORT_SENTENCE:
            passage = Passage(f"{self.passages.pop().text} {passage.text}", passage.style)
        self.passages.append(passage)

    def _is_person(self, id: str) -> bool:
        table = self.board.table
        hero = table.heroes.get(table.traitor if id in table.foes else id)
        return hero is not None and not hero.bot

    def _concerns_a_person(self, event: object) -> bool:
        if isinstance(event, _FOR_ALL) or self._is_person(self.mover):
            return True
        if isinstance(event, ev.Slew | ev.Staggered) and event.whom == XYKON:
            return True
        if isinstance(event, ev.Explored) and event.place == THRONE_ROOM:
            return True
        if isinstance(event, ev.Hired | ev.Gave):  # the giver's doing
            return self._is_person(event.who)
        involved = [getattr(event, field) for field in ("who", "whom", "target") if hasattr(event, field)]
        heroes = self.board.table.heroes
        if isinstance(event, ev.Stunned | ev.Staggered):
            return self._follows_person
        self._follows_person = any(
            id in heroes and self._is_person(id) for id in (*involved, *getattr(event, "caught", ()))
        )
        return self._follows_person

    def _sum_up(self) -> None:
        by_subject: dict[str, list[object]] = {}
        for subject, event in self._deeds:
            by_subject.setdefault(subject, []).append(event)
        phrases = {subject: joined(self._phrases(events)) for subject, events in by_subject.items()}
        sentences = [
            f"{name(self.board, subject)} {phrase}." for subject, phrase in phrases.items() if phrase and subject
        ]
        if sentences:
            self.passages.append(Passage(" ".join(sentences), "item"))
        self._deeds = []

    def _phrases(self, events: list[object]) -> list[str]:
        """Kills, finds and new shticks are each told once, together. A walk that only leads on is left out."""
        phrases = []
        for event, after in zip(events, [*events[1:], None], strict=True):
            alike = [other for other in events if type(other) is type(event)]
            if isinstance(event, ev.Slew | ev.Explored | ev.Learned) and len(alike) > 1:
                phrases += [self._together(alike)] if event is alike[0] else []
            elif not (isinstance(event, ev.Moved) and isinstance(after, ev.Moved | ev.Explored)):
                phrases.append(self._phrase(event))
        return counted(filter(None, phrases))

    def _together(self, alike: list[Any]) -> str:
        places = [event.place for event in alike if isinstance(event, ev.Explored)]
        return say(f"briefly.{_key(alike[0])}_many", count=len(alike), places=names(self.board, places))

    def _phrase(self, event: object) -> str:
        board = self.board
        if isinstance(event, ev.Fought):
            kill_will_tell = event.result == "win" and not (
                event.whom in board.table.heroes or event.whom in board.pack.cards
            )
            return "" if kill_will_tell else say(f"briefly.{event.result}", whom=name(board, event.whom))
        if isinstance(event, ev.Rolled):
            key = "schemed" if not self._may_tell(event) else "searched" if event.low_wins else "worked"
            return say(f"briefly.{key}") if event.low_wins or event.secret_of else ""
        return _line("briefly", board, event)
