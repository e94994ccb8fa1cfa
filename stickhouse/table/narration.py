"""Turns events into passages: in full when they involve a person or are a highlight, otherwise as a summary."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from stickhouse.content.model import Side
from stickhouse.engine import events as ev
from stickhouse.engine.board import Board
from stickhouse.engine.house import THRONE_ROOM
from stickhouse.engine.odds import NO_SHTICK
from stickhouse.engine.state import XYKON, Sign
from stickhouse.table import bot_turns, card_text
from stickhouse.table.event_text import event_line, sign_text
from stickhouse.table.words import capital, name, names, percent, say, suffix, term, title
from storyrunner.core.game import Memo, Passage, Style

_GOOD = (ev.Slew, ev.Learned, ev.Healed, ev.StairsFound, ev.Advanced, ev.Escaped)
_BAD = (ev.Wounded, ev.ItemHurt, ev.Died, ev.Fled, ev.Paralysed, ev.TrapSprung, ev.FloorFell, ev.CarriedOut)
_MILESTONES = (
    ev.HauntBegan,
    ev.ClimaxBegan,
    ev.Died,
    ev.Fled,
    ev.CollapseBegan,
    ev.StairsFound,
    ev.CarriedOut,
    ev.Delivered,
)
_FOR_ALL = (
    ev.HauntBegan,
    ev.Died,
    ev.CollapseBegan,
    ev.FloorFell,
    ev.CarriedOut,
    ev.Advanced,
    ev.Delivered,
    ev.SignSeen,
    ev.TwistCame,
    ev.ClimaxBegan,
    ev.ClockMoved,
    ev.Empowered,
    ev.Roused,
    ev.RoomsLoosened,
    ev.RoomsSwapped,
    ev.ItemHurt,
)
_ARRIVALS = (ev.FoeAppeared, ev.ItemAppeared)
_HARMS = (ev.Wounded, ev.StatChanged, ev.Paralysed)
_OUTCOMES = (*_HARMS, ev.Fled, ev.Stole, ev.Slew, ev.Staggered, ev.Stunned, ev.ItemHurt)
_POWER_OUTCOMES = (*_HARMS, ev.Rolled, ev.Transported, ev.Said, ev.Stunned)
SHORT_SENTENCE = 100


def is_known_to(event: object, side: Side | None) -> bool:
    return getattr(event, "secret_of", None) in (None, side)


def memos(board: Board, events: Iterable[object]) -> tuple[Memo, ...]:
    """The lines for `recap`, of the events that everyone knows."""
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


def start_of_turn(events: Sequence[object], who: str) -> int:
    """Where that character's turn begins among the events, if it is the turn in hand; otherwise their end."""
    last = max((index for index, event in enumerate(events) if isinstance(event, ev.TurnBegan)), default=None)
    return last if last is not None and events[last] == ev.TurnBegan(who) else len(events)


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
    if event.whom in board.table.heroes and event.result != "draw" and not event.because:
        verdict = say("events.duel_won", who=name(board, event.who if event.result == "win" else event.whom))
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
        case ev.Dodged():
            parts, verdict = sum_text(board, event.faces, event.modifiers), "unhurt" if event.passed else "caught"
            line = event_line("events", board, event, parts=parts, verdict=say(f"events.{verdict}"))
            yield Passage(capital(line), "dice")
        case ev.SignSeen():
            yield Passage(sign_text(board, Sign(event.side, event.text, event.place)), "aside")
        case ev.ClimaxBegan():
            yield Passage(say("events.climax_heading"), "heading")
            yield Passage(event.text or say("events.climax"))
        case ev.Used() if pack.cards[event.card].kind == "power":
            yield Passage(f"{event_line('events', board, event)} {pack.cards[event.card].text}".strip())
        case ev.OneWayToFight():
            monster = pack.monsters.get(event.whom)
            reach = [say("cards.range", count=monster.range)] if monster and monster.range else []
            traits = ", ".join([*reach, *map(term, event.abilities)])
            where = suffix("events.from_afar", event.place, place=name(board, event.place))
            more = {
                "traits": (traits and f" ({traits})") + where,
                "flavour": f" {monster.text}".rstrip() if monster else "",
            }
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


def _arrivals(board: Board, events: Sequence[object], index: int) -> str:
    """A haunt's monsters or items of one kind that appear together are told in one line, at the first of them."""

    def kind(event: object) -> str:
        if isinstance(event, ev.ItemAppeared):
            return event.card
        return event.whom.partition(":")[0] if isinstance(event, ev.FoeAppeared) else ""

    first = kind(events[index])
    if index and kind(events[index - 1]) == first:
        return ""
    together = takewhile(lambda event: kind(event) == first, events[index:])
    places = [event.place for event in together if isinstance(event, _ARRIVALS)]
    if len(places) == 1:
        return event_line("events", board, events[index])
    rooms = names(board, places if len(set(places)) > 1 else places[:1])
    key = "items" if first in board.pack.cards else "foes"
    return say(f"events.{key}_appeared", whom=name(board, first), count=len(places), places=rooms)


class Narrator:
    def __init__(self, board: Board, side: Side | None, mover: str) -> None:
        """`mover` is whose turn it was when the events began."""
        self.board, self.side, self.mover = board, side, mover
        self.passages: list[Passage] = []
        self._untold: list[tuple[str, object]] = []  # of bots, not yet told, each with who did it
        self._joint = ""  # tells this monster's turn together with others like it
        self._monsters_at: int | None = None  # the passage that sums up the monsters' turns so far
        self._may_join = False  # the last passage is of this turn, and told in full

    def tell(self, events: Sequence[object]) -> tuple[Passage, ...]:
        big, idle = highlights(self.board, events), bot_turns.idle_monsters(self.board, events)
        for index, event in enumerate(events):
            if isinstance(event, ev.TurnBegan | ev.RoundBegan):
                self._begin_turn(getattr(event, "who", ""))
            elif index in idle:
                self._joint = idle[index]
            elif not self._may_tell(event):
                if isinstance(event, ev.Rolled):
                    self._untold.append((event.who, event))
            elif isinstance(event, _ARRIVALS):
                self._summarise()
                if line := _arrivals(self.board, events, index):
                    self._add(Passage(line))
            elif self._concerns_a_person(event) or index in big:
                self._summarise()
                for passage in _in_full(self.board, event):
                    self._add(passage)
            else:
                self._untold.append((getattr(event, "who", "") or self.mover, event))
        self._begin_turn(self.mover)
        told, self.passages, self._monsters_at = tuple(self.passages), [], None
        return told

    def _begin_turn(self, mover: str) -> None:
        """Each character's turn has paragraphs of its own. The haunt's monsters share theirs."""
        characters, count = self.board.table.heroes, len(self.passages)
        self._summarise()
        is_monsters_turn = bool(self.mover) and self.mover not in characters
        if is_monsters_turn and self._monsters_at == count - 1 and len(self.passages) > count:
            self.passages[-2:] = [Passage(f"{self.passages[-2].text} {self.passages[-1].text}")]
        elif len(self.passages) > count:
            self._monsters_at = count if is_monsters_turn else None
        self._may_join = False
        self.mover = mover

    def _may_tell(self, event: object) -> bool:
        """Whether this side may hear of the event. Once the game is over, nothing is secret."""
        return is_known_to(event, self.side) or bool(self.board.table.winner)

    def _add(self, passage: Passage) -> None:
        """Add a passage, joining short sentences of one style into a paragraph."""
        last = self.passages[-1] if self.passages and self._may_join else None
        if last and last.style == passage.style in ("prose", "good", "bad") and len(passage.text) < SHORT_SENTENCE:
            passage = Passage(f"{self.passages.pop().text} {passage.text}", passage.style)
        self.passages.append(passage)
        self._may_join = True

    def _is_person(self, id: str) -> bool:
        table = self.board.table
        hero = table.heroes.get(table.traitor if id in table.foes else id)
        return hero is not None and not hero.bot

    def _concerns_a_person(self, event: object) -> bool:
        if isinstance(event, ev.Hired | ev.MonsterPlayed):
            return self._is_person(event.who) or self._is_person(event.whom)
        if self._is_person(self.mover):
            return True
        if isinstance(event, ev.Gave):  # the giver's doing
            return self._is_person(event.who)
        if isinstance(event, ev.StatChanged) and self._came_with_a_gift(event):
            return False
        involved = [getattr(event, field) for field in ("who", "whom", "target") if hasattr(event, field)]
        heroes = self.board.table.heroes
        return any(id in heroes and self._is_person(id) for id in (*involved, *getattr(event, "caught", ())))

    def _came_with_a_gift(self, event: ev.StatChanged) -> bool:
        return any(isinstance(action, ev.Hired | ev.Gave) and action.card == event.cause for _, action in self._untold)

    def _summarise(self) -> None:
        if text := self._joint or bot_turns.summary(self.board, self._untold, self._may_tell):
            self.passages.append(Passage(text))
            self._may_join = False
        self._untold, self._joint = [], ""


def highlights(board: Board, events: Sequence[object]) -> set[int]:
    """The indexes of the events that are told in full, with their dice, even when only bots are in them."""
    big: set[int] = set()
    for index, event in enumerate(events):
        after = events[index + 1] if index + 1 < len(events) else None
        if isinstance(event, ev.Fought) and _is_big_fight(board, event, after):
            big |= {index, *_outcomes(events, index)}
        elif isinstance(event, ev.Died):
            big |= {index, *_fatal_blow(events, index, event.who)}
        elif isinstance(event, _FOR_ALL) or _is_turning_point(board, event):
            big |= {index, *(_outcomes(events, index, _POWER_OUTCOMES) if isinstance(event, ev.Used) else ())}
    return big


def _is_turning_point(board: Board, event: object) -> bool:
    """Whether it is the reveal, a traitor's power, a way into the dungeon, or Xykon being found or beaten."""
    if isinstance(event, ev.StairsFound):
        return event.floor != "basement" or not event.who
    if isinstance(event, ev.HauntRolled):
        return event.revealed
    if isinstance(event, ev.Used):
        return board.pack.cards[event.card].kind == "power" and board.side_of(event.who) == "evil"
    if isinstance(event, ev.Explored):
        return event.place == THRONE_ROOM
    return isinstance(event, ev.Slew | ev.Staggered) and event.whom == XYKON


def _is_big_fight(board: Board, fought: ev.Fought, after: object) -> bool:
    """Whether it is with Xykon, between characters, or the death of a haunt's main monster."""
    kind = board.pack.haunt_monsters.get(fought.whom.partition(":")[0])
    return fought.whom in (XYKON, *board.table.heroes) or bool(kind and kind.main and isinstance(after, ev.Slew))


def _outcomes(events: Sequence[object], cause: int, kinds: tuple[type, ...] = _OUTCOMES) -> Iterator[int]:
    for index in range(cause + 1, len(events)):
        if not isinstance(events[index], kinds):
            return
        yield index


def _fatal_blow(events: Sequence[object], death: int, victim: str) -> Iterator[int]:
    """The indexes of the harm that killed the victim, and of the roll or trap just before it."""
    for index in reversed(range(death)):
        event = events[index]
        if isinstance(event, ev.Fought | ev.Rolled | ev.TrapSprung):
            involved = (getattr(event, "who", ""), getattr(event, "whom", ""), *getattr(event, "caught", ()))
            yield from [index] if victim in involved else ()
            return
        if not isinstance(event, (*_HARMS, ev.Said)):
            return
        yield index
