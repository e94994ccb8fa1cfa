"""Turns events into passages: in full when they involve a person or are a highlight, otherwise as a summary."""

from collections.abc import Iterable, Iterator, Sequence

from stickhouse.content.model import Side
from stickhouse.engine import events as ev
from stickhouse.engine.board import Board
from stickhouse.engine.house import THRONE_ROOM
from stickhouse.engine.odds import NO_SHTICK
from stickhouse.engine.state import XYKON
from stickhouse.table import bot_turns, card_text
from stickhouse.table.event_text import event_line
from stickhouse.table.words import capital, name, percent, say, term, title
from storyrunner.core.game import Memo, Passage, Style

_GOOD = (ev.Slew, ev.Learned, ev.Healed, ev.StairsFound, ev.Advanced, ev.Escaped)
_BAD = (ev.Wounded, ev.Died, ev.Fled, ev.Paralysed, ev.TrapSprung, ev.FloorFell, ev.CarriedOut)
_MILESTONES = (ev.HauntBegan, ev.Died, ev.Fled, ev.CollapseBegan, ev.StairsFound, ev.CarriedOut)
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
SHORT_SENTENCE = 70


def is_known_to(event: object, side: Side | None) -> bool:
    return getattr(event, "secret_of", None) in (None, side)


def memos(board: Board, events: Iterable[object]) -> tuple[Memo, ...]:
    """Only what everyone knows."""
    told = (
        (event_line("memos", board, event), isinstance(event, _MILESTONES))
        for event in events
        if is_known_to(event, None)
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
    amounts: dict[tuple[str, str], list[int]] = {}
    for modifier in (modifier for modifier in modifiers if modifier.why != "dice"):
        amounts.setdefault((modifier.why or "plain", modifier.source), []).append(modifier.amount)
    for (why, id), each in amounts.items():
        source = say(f"events.source_{why}", source=title(board, id), count=len(each))
        sign = "- " if sum(each) < 0 else "+ " if parts else ""
        parts.append(f"{sign}{abs(sum(each))} {source}")
    return " ".join(parts)


def _fought(board: Board, event: ev.Fought) -> Iterator[Passage]:
    by_stat = event.shtick != NO_SHTICK and not getattr(board.pack.cards.get(event.shtick), "type", None)
    ours = sum_text(board, event.faces, event.modifiers, d12=not by_stat)
    theirs = sum_text(board, event.their_faces, event.their_modifiers, d12=not by_stat)
    plain = not event.their_faces and len(event.their_modifiers) == 1
    against = str(event.their_total) if plain else f"{event.their_total} ({theirs})"
    verdict = say(f"events.because_{event.because}" if event.because else f"events.{event.result}")
    yield Passage(
        event_line(
            "events", board, event, verb=say(f"events.{event.stance}"), ours=ours, against=against, verdict=verdict
        ),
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
            yield Passage(event_line("events", board, event, parts=parts, verdict=verdict), "dice")
        case ev.OneWayToFight():
            monster = pack.monsters.get(event.whom)
            reach = [say("cards.range", count=monster.range)] if monster and monster.range else []
            traits = ", ".join([*reach, *map(term, event.abilities)])
            more = {"traits": traits and f" ({traits})", "flavour": f" {monster.text}".rstrip() if monster else ""}
            line = event_line("events", board, event, win=percent(event.chance), **more)
            yield from [Passage(line, "aside")] if event.chance < 1 else ()
        case ev.HauntRolled() | ev.ElevatorMoved():
            yield Passage(event_line("events", board, event, faces=" ".join(map(str, event.faces))), "dice")
        case ev.Explored():
            room = board.room(event.place)
            rules = card_text.room_text(board, room, found=True)
            yield Passage(f"{event_line('events', board, event)} {room.text} {rules}".strip())
        case ev.Drew() | ev.Took() | ev.Learned(boosts=0):
            card = pack.cards[event.card]
            parts = " ".join(filter(None, (card.text, card_text.lasting_text(board, card))))
            yield Passage(f"{event_line('events', board, event)} {parts}".strip())
        case ev.HauntBegan():
            yield Passage(say("events.haunt_heading", haunt=name(board, event.haunt)), "heading")
            yield Passage(pack.haunts[event.haunt].text)
            yield Passage(event_line("events", board, event), "bad")
        case _ if text := event_line("events", board, event):
            fall = isinstance(event, _BAD) or (isinstance(event, ev.StatChanged) and event.amount < 0)
            style: Style = "bad" if fall else "good" if isinstance(event, _GOOD) else "prose"
            yield Passage(capital(text), style)


class Narrator:
    def __init__(self, board: Board, side: Side | None, mover: str) -> None:
        """`mover` is whose turn it was when the events began."""
        self.board, self.side, self.mover = board, side, mover
        self.passages: list[Passage] = []
        self._untold: list[tuple[str, object]] = []  # of bots, not yet told, each with who did it
        self._follows_person = False

    def tell(self, events: Sequence[object]) -> tuple[Passage, ...]:
        big = highlights(self.board, events)
        for index, event in enumerate(events):
            if isinstance(event, ev.TurnBegan | ev.RoundBegan):
                self._summarise()
                self.mover, self._follows_person = getattr(event, "who", ""), False
            elif not self._may_tell(event):
                if isinstance(event, ev.Rolled):
                    self._untold.append((event.who, event))
            elif self._concerns_a_person(event) or index in big:
                self._summarise()
                for passage in _in_full(self.board, event):
                    self._add(passage)
            else:
                self._untold.append((getattr(event, "who", "") or self.mover, event))
        self._summarise()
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
        if isinstance(event, ev.Hired):
            return self._is_person(event.who)
        if self._is_person(self.mover):
            return True
        if isinstance(event, ev.Gave):  # the giver's doing
            return self._is_person(event.who)
        if isinstance(event, ev.StatChanged) and self._came_with_a_gift(event):
            return False
        involved = [getattr(event, field) for field in ("who", "whom", "target") if hasattr(event, field)]
        heroes = self.board.table.heroes
        if isinstance(event, ev.Stunned | ev.Staggered):
            return self._follows_person
        self._follows_person = any(
            id in heroes and self._is_person(id) for id in (*involved, *getattr(event, "caught", ()))
        )
        return self._follows_person

    def _came_with_a_gift(self, event: ev.StatChanged) -> bool:
        return any(isinstance(action, ev.Hired | ev.Gave) and action.card == event.cause for _, action in self._untold)

    def _summarise(self) -> None:
        if text := bot_turns.summary(self.board, self._untold, self._may_tell):
            self.passages.append(Passage(text, "item"))
        self._untold = []


def highlights(board: Board, events: Sequence[object]) -> set[int]:
    """By their indexes."""
    big: set[int] = set()
    for index, event in enumerate(events):
        after = events[index + 1] if index + 1 < len(events) else None
        if isinstance(event, ev.Fought) and _is_big_fight(board, event, after):
            big |= {index, *_outcomes(events, index)}
        elif isinstance(event, ev.Died):
            big |= {index, *_fatal_blow(events, index, event.who)}
        elif isinstance(event, _FOR_ALL) or _involves_xykon(event):
            big.add(index)
    return big


def _involves_xykon(event: object) -> bool:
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
