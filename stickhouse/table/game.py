"""Betrayal of the Stick as the runner's `Game`."""

import dataclasses
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from stickhouse import bots
from stickhouse.engine import events as ev
from stickhouse.engine.play import BETRAYAL_DIE, D12
from stickhouse.engine.rules import Rules, View
from stickhouse.engine.setup import Seat
from stickhouse.engine.state import Mode, State
from stickhouse.engine.steps import Act, TakeTurn
from stickhouse.table import (
    commands,
    glossary,
    hot_seat,
    json_state,
    lobby,
    narration,
    pace,
    queries,
    scene,
    session,
    sheets,
    walks,
)
from stickhouse.table.entries import Entry
from stickhouse.table.floor_map import floor_map
from stickhouse.table.menu import menu
from stickhouse.table.session import Session
from stickhouse.table.words import name, names, say, title
from storyrunner.content.errors import UserError
from storyrunner.core.dice import D6, Dice, DiceNeeded, Die
from storyrunner.core.game import Document, Identity, Kind, Passage, PausedForDice, Turn

NAME = "stickhouse"
READY = "ready"
MOST_BOT_MOVES = 5000  # in one reply, which only a game with no clock and no person left can reach
_REVEALS = (
    ev.Explored,
    ev.Drew,
    ev.Learned,
    ev.MonstersAppeared,
    ev.HauntBegan,
    ev.StairsFound,
    ev.MonsterPlayed,
    ev.RoomsLoosened,
)


def _narrate(
    narrator: narration.Narrator, view: View, events: list[object], briefing: bool
) -> tuple[tuple[Passage, ...], bool]:
    """The events as passages, with a side's brief after the reveal, and whether the prompt needs a turn's heading."""
    brief_at = narration.end_of_reveal(events) if briefing else 0
    turn_at = max(brief_at, narration.start_of_turn(events, view.question.who if view.question else ""))
    told = narrator.tell(events[:brief_at]) + (
        tuple(scene.goal(view, with_signs=brief_at == len(events))) if briefing else ()
    )
    told += narrator.tell(events[brief_at:turn_at])
    if turn_at < len(events) - 1:  # something has happened in the turn before its first question
        return (*told, *scene.turn_heading(view), *narrator.tell(events[turn_at:])), False
    return told, not events or any(isinstance(event, ev.TurnBegan) for event in events)


class StickGame:
    def __init__(self, rules: Rules, mode: Mode | None = None, seats: tuple[Seat, ...] = (), haunt: str = "") -> None:
        """A mode or seats that are not given are asked for."""
        self.rules, self._mode, self._seats, self._haunt = rules, mode, seats, haunt

    @property
    def identity(self) -> Identity:
        pack = self.rules.pack
        endings = (f"{part}_{result}" for part in ("dungeon", *pack.haunts) for result in ("won", "lost"))
        return Identity(NAME, pack.title, frozenset(pack.rooms), frozenset(endings))

    @property
    def dice(self) -> Sequence[Die]:
        return BETRAYAL_DIE, D12, D6

    def start(self, seed: int, dice: Dice) -> Turn[Session]:
        opening = Passage(self.rules.pack.title, "heading"), Passage(say("screen.welcome"))
        return self._deal(Session(seed, self._mode, self._seats), dice, opening)

    def _deal(self, now: Session, dice: Dice, told: tuple[Passage, ...] = ()) -> Turn[Session]:
        if not (now.mode and now.seats):
            return Turn(now, "scene", (*told, *lobby.prompt(self.rules.pack, now)), step="move")
        game, events = self.rules.begin(now.mode, now.seats, now.seed, dice, self._haunt)
        view = self.rules.view(game, "")
        party = say("screen.party", party=names(view, game.table.heroes))
        told += (Passage(f"{party} {say(f'screen.goal_{now.mode}')}"), *floor_map(view, "ground"))
        told += (Passage(say("screen.first_steps"), "aside"),)
        return self._play_on(replace(now, game=game), list(events), dice, mover="", told=told, kind="scene")

    def respond(self, state: Session, line: str, dice: Dice) -> Turn[Session]:
        game = state.game
        if not (line or game):
            line = "1"
        if not line:
            return self._resume(state, dice) if state.paused else Turn(state, "scene", self._prompt(state, fresh=False))
        if game and not game.table.winner and not state.paused:
            return self._obey(state, game, line, dice)
        topics = commands.QUERIES if game else ("help", "rule", "options")
        if (query := commands.query_in(line)) and query.topic in topics and query.topic not in ("more", "hint"):
            return self._answer(state, query)
        if not game:
            try:
                return self._deal(lobby.answer(self.rules.pack, state, line, self._haunt), dice)
            except UserError as error:
                return Turn(state, "unknown", (Passage(str(error)),))
        if state.paused and commands.split_verb(line.lower().split())[0] in (READY, "yes", "accept", "go"):
            return self._resume(state, dice)
        return Turn(state, "refused", self._prompt(state, False) if state.paused else (Passage(say("refusals.over")),))

    def _obey(self, state: Session, game: State, line: str, dice: Dice) -> Turn[Session]:
        view, entries, actor = self._view(state), self._menu(state), self.rules.actor(game)
        match commands.read(view, entries, line, state.headings.get(actor, "")):
            case commands.Do(act, heading):
                if act.verb in ("go", "explore") and isinstance(view.question, TakeTurn):
                    hero, listed = game.table.heroes[actor], any(e.main and e.act == act for e in entries)
                    if heading and not listed and walks.battle_after(view, hero, act):
                        return self._warned(state, view, act, heading)
                    state = replace(state, headings=walks.after_walk(view, state.headings, hero, act.what, heading))
                return self._move(state, game, act, dice)
            case commands.SetPace(chosen, first):
                is_new = state.paces.get(actor, "normal") != chosen
                state, note = (
                    replace(state, paces=state.paces | {actor: chosen}),
                    Passage(say(f"screen.pace_{chosen}"), "aside"),
                )
                return self._move(state, game, first, dice, (note,) * is_new) if first else Turn(state, "meta", (note,))
            case commands.Back() if state.can_back_out:
                return Turn(state, "meta", request="undo")
            case commands.Back():
                return Turn(state, "refused", (Passage(say("refusals.back")),))
            case commands.Query("more"):
                return Turn(state, "answer", tuple(scene.numbered(entries, entries)))
            case commands.Query("hint"):
                advised = bots.choose(view, game.offered)
                advice = scene.numbered(entries, [entry for entry in entries if entry.act == advised])
                return Turn(state, "answer", (Passage(say("screen.hint")), *advice))
            case commands.Query() as query:
                return self._answer(state, query)
            case commands.Which(options):
                return Turn(state, "clarify", (Passage(say("screen.which")), *scene.numbered(entries, options)))
            case commands.Refusal(verb=verb, instead=[]) if verb in state.done_unasked:
                return Turn(state, "answer", (Passage(say("screen.already_done")), *self._prompt(state, fresh=False)))
            case commands.Refusal(reason, understood, instead):
                told = (Passage(reason), *scene.numbered(entries, instead))
                return Turn(state, "refused" if understood else "unknown", told)

    def _warned(self, state: Session, view: View, walk: Act, heading: str) -> Turn[Session]:
        """Warn of a walk into a battle. It becomes the heading, so that the same words will now make it."""
        hero = hot_seat.viewer(self.rules, state)
        state = replace(state, headings=state.headings | {hero.id: heading})
        entries = self._menu(state)
        calm = [e.act for e in entries if e.act.verb == "go" and not view.battle_at_end(hero, e.act.what)]
        ways = (walk, walks.step_toward(view, hero.place, calm, view.place_of(heading)))
        listed = scene.numbered(entries, [entry for entry in entries if entry.act in ways])
        return Turn(state, "clarify", (Passage(say("screen.walk_warning")), *listed))

    def _move(self, state: Session, game: State, act: Act, dice: Dice, told: tuple[Passage, ...] = ()) -> Turn[Session]:
        mover, events = game.table.turn.who, list[object]()
        try:
            after, _ = self.rules.apply(game, act, dice, events)
            turn = self._play_on(replace(state, game=after), events, dice, mover, told)
        except DiceNeeded as needed:
            so_far = narration.Narrator(self._view(state), state.shown, mover).tell(events)
            raise PausedForDice(needed, (*told, *so_far)) from None
        only_opened = act.verb in ("fight", "spend") and not events and turn.step == "move"
        return dataclasses.replace(turn, state=replace(turn.state, can_back_out=only_opened))

    def _unasked(self, state: Session, game: State, events: list[object]) -> Act | None:
        """A bot's move, or a person's if there is only one sensible one."""
        if hot_seat.bot_must_move(self.rules, game):
            return bots.move(self.rules, game)
        if game.table.winner:
            return None
        actor = self.rules.actor(game)
        view, chosen = self.rules.view(game, actor), state.paces.get(actor, "normal")
        act = pace.answer(view, game.offered, chosen)
        if act and chosen != "all":
            events += pace.unseen_odds(view, act)
        return act

    def _answer(self, state: Session, query: commands.Query) -> Turn[Session]:
        kind: Kind = "meta" if query.topic in ("help", "sheet", "options") else "answer"
        return Turn(state, kind, tuple(queries.answer(self._view(state), hot_seat.viewer(self.rules, state), query)))

    def _resume(self, state: Session, dice: Dice) -> Turn[Session]:
        assert state.game
        turn = self._play_on(hot_seat.after_ready(self.rules, state), [], dice, state.game.table.turn.who, kind="scene")
        passed = not hot_seat.bot_must_move(self.rules, state.game)
        return dataclasses.replace(turn, step="reveal", clears_screen=True) if passed else turn

    def _play_on(
        self,
        now: Session,
        events: list[object],
        dice: Dice,
        mover: str,
        told: tuple[Passage, ...] = (),
        kind: Kind = "result",
    ) -> Turn[Session]:
        """Play on until a person must decide, and tell what that person may know."""
        assert now.game
        game, unasked = now.game, list[str]()
        for _ in range(MOST_BOT_MOVES):
            if not (act := self._unasked(now, game, events)):
                break
            unasked += [] if hot_seat.bot_must_move(self.rules, game) or act.verb in unasked else [act.verb]
            game, _ = self.rules.apply(game, act, dice, events)
        now = replace(
            now, done_unasked=tuple(unasked), headings=walks.still_to_reach(self.rules.view(game, ""), now.headings)
        )
        was_shown = now.shown
        secrets = any(was_shown and getattr(event, "secret_of", None) == was_shown for event in events)
        now = hot_seat.after_move(self.rules, replace(now, game=game), secrets)
        view = self._view(now)
        briefing = now.shown not in (None, *now.briefed) and not now.paused
        if briefing and now.shown:
            now = replace(now, briefed=(*now.briefed, now.shown))
        story, fresh = _narrate(narration.Narrator(view, now.shown, mover), view, events, briefing)
        crowded = sum(not seat.bot for seat in now.seats) > 1
        hidden = bool(was_shown and not now.shown and not game.table.winner)
        revealed = crowded and (
            briefing or hidden or now.paused or any(isinstance(event, _REVEALS) for event in events)
        )
        return Turn(
            now,
            kind,
            (*told, *story, *self._prompt(now, fresh)),
            tuple(event for event in events if narration.is_known_to(event, now.shown)),
            "reveal" if revealed else "move",
            narration.memos(view, events),
            clears_screen=hidden,
        )

    def _view(self, state: Session) -> View:
        return hot_seat.view(self.rules, state)

    def _menu(self, state: Session) -> list[Entry]:
        assert state.game
        return menu(
            self._view(state), state.game.offered, state.headings.get(hot_seat.viewer(self.rules, state).id, "")
        )

    def _prompt(self, state: Session, fresh: bool) -> tuple[Passage, ...]:
        if not state.game:
            return lobby.prompt(self.rules.pack, state)
        view, actor = self._view(state), self.rules.actor(state.game)
        if state.game.table.winner:
            return tuple(scene.ending(view))
        if hot_seat.must_clear(self.rules, state):
            return (Passage(say("screen.clear_first"), "aside"),)
        if state.paused:
            key = "bots_go_on" if hot_seat.bot_must_move(self.rules, state.game) else f"pass_to_{view.side_of(actor)}"
            return Passage(say(f"screen.{key}", who=name(view, actor)), "heading"), Passage(say("screen.type_ready"))
        return (*scene.question(view, fresh), *scene.offer(self._menu(state)))

    def in_setup(self, state: Session) -> bool:
        return state.game is None

    def claims(self, state: Session, line: str) -> bool:
        return False

    def describe(self, state: Session) -> tuple[Passage, ...]:
        return self._prompt(state, fresh=True)

    def choices(self, state: Session) -> Sequence[str]:
        if not state.game:
            return lobby.choices(self.rules.pack, state)
        if state.game.table.winner:
            return ()
        return (READY,) if state.paused else [str(entry.act) for entry in self._menu(state)]

    def completions(self, state: Session) -> Sequence[str]:
        lines = [*self.choices(state), *commands.QUERIES]
        if state.game:
            view, house = self._view(state), state.game.table.house
            lines += [f"go {place}" for place in house.exits] + [f"map {floor}" for floor in house.floors]
            lines += [f"sheet {id}" for id in view.table.heroes]
            lines += [
                f"rule {(title(view, id) if id in view.pack.names else ways[0]).lower()}"
                for id, ways in glossary.topics(view).items()
            ]
        return list(dict.fromkeys(lines))

    def summary(self, state: Session) -> Document:
        game = state.game
        if not game:
            return {
                "status": "playing",
                "actor": None,
                "mode": state.mode,
                "question": "character" if state.mode else "mode",
            }
        status, over = self.rules.status(game), bool(game.table.winner)
        known = {"status": status, "actor": None if over else self.rules.actor(game), "mode": state.mode}
        ending = {"ending": f"{game.table.haunt or 'dungeon'}_{status}"} if over else {}
        return known | ending | json_state.summary(self._view(state)) | ({"question": READY} if state.paused else {})

    def status_bar(self, state: Session) -> Sequence[str]:
        return (
            sheets.status_bar(self._view(state), hot_seat.viewer(self.rules, state))
            if state.game
            else (self.rules.pack.title,)
        )

    def dump(self, state: Session) -> Document:
        return session.dump(state)

    def load(self, saved: Document, earlier: Iterator[Document]) -> tuple[Session, Sequence[str]]:
        return session.load(self.rules, saved), ()

    def rewind(self, state: Session, earlier: Session) -> Session:
        return earlier
