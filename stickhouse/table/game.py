"""Betrayal of the Stick as the runner's `Game`."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from stickhouse import bots
from stickhouse.content.model import Side
from stickhouse.engine import events as ev
from stickhouse.engine.play import BETRAYAL_DIE, D12
from stickhouse.engine.rules import Rules, View
from stickhouse.engine.setup import Seat, new_state
from stickhouse.engine.state import Hero, Mode, State
from stickhouse.engine.steps import Act, Battle, TakeTurn
from stickhouse.table import commands, explaining, lobby, narration, queries, scene, session, sheets, summary
from stickhouse.table.floor_map import floor_map
from stickhouse.table.menu import Entry, menu
from stickhouse.table.session import Session
from stickhouse.table.words import name, names, say, title
from storyrunner.content.errors import UserError
from storyrunner.core.dice import D6, Dice, Die
from storyrunner.core.game import Document, Identity, Kind, Passage, Turn

NAME = "stickhouse"
READY = "ready"
MOST_BOT_MOVES = 5000  # in one reply, which only a game with no clock and no person left can reach
_REVEALS = (ev.Explored, ev.Drew, ev.Learned, ev.MonstersAppeared, ev.HauntBegan, ev.StairsFound)


class StickGame:
    def __init__(self, rules: Rules, mode: Mode | None = None, seats: tuple[Seat, ...] = (), haunt: str = "") -> None:
        """What is not given is asked for."""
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
        return self._play_on(replace(now, game=game), events, dice, mover="", told=told, kind="scene")

    def respond(self, state: Session, line: str, dice: Dice) -> Turn[Session]:
        game = state.game
        if not line:
            return self._resume(state, dice) if state.paused else Turn(state, "scene", self._prompt(state, fresh=False))
        if game and not game.table.winner and not state.paused:
            return self._obey(state, game, line, dice)
        if (query := commands.query_in(line)) and query.topic not in ("more", "hint"):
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
            case commands.Do(act, heading, fights_on):
                if act.verb in ("go", "explore") and isinstance(view.question, TakeTurn):
                    state = replace(state, headings=self._headings(state, view, act.what, heading))
                after, events = self._fight_on(game, act, dice) if fights_on else self.rules.apply(game, act, dice)
                return self._play_on(replace(state, game=after), events, dice, mover=game.table.turn.who)
            case commands.Query("more"):
                return Turn(state, "answer", tuple(scene.numbered(entries, entries)))
            case commands.Query("hint"):
                advised = bots.choose(view, game.offered)
                chosen = scene.numbered(entries, [entry for entry in entries if entry.act == advised])
                return Turn(state, "answer", (Passage(say("screen.hint")), *chosen))
            case commands.Query() as query:
                return self._answer(state, query)
            case commands.Which(options):
                return Turn(state, "clarify", (Passage(say("screen.which")), *scene.numbered(entries, options)))
            case commands.Refusal(reason, understood):
                return Turn(state, "refused" if understood else "unknown", (Passage(reason),))

    def _fight_on(self, game: State, act: Act, dice: Dice) -> tuple[State, Sequence[object]]:
        fighter, events = self.rules.actor(game), list[object]()
        while True:
            game, more = self.rules.apply(game, act, dice)
            events += more
            view = self.rules.view(game, fighter)
            battle = view.question
            turn_over = any(isinstance(event, ev.TurnBegan) for event in more)
            if turn_over or not (isinstance(battle, Battle) and battle.kind == "stack"):
                return game, events
            act = commands.steadiest(view, battle)

    def _headings(self, state: Session, view: View, stop: str, heading: str) -> dict[str, str]:
        """A long walk is remembered for as long as each move brings it nearer."""
        hero = self._eyes(state)
        heading = heading or state.headings.get(hero.id, "")
        left = view.table.house.distances(heading, crossing=True) if heading in view.table.house.exits else {}
        others = {who: place for who, place in state.headings.items() if who != hero.id}
        return others | {hero.id: heading} if 0 < left.get(stop, 0) < left.get(hero.place, 0) else others

    def _answer(self, state: Session, query: commands.Query) -> Turn[Session]:
        kind: Kind = "meta" if query.topic in ("help", "sheet", "options") else "answer"
        if not state.game and query.topic not in ("help", "rule", "options"):
            return Turn(state, "scene", self.describe(state))
        return Turn(state, kind, tuple(queries.answer(self._view(state), self._eyes(state), query)))

    def _resume(self, state: Session, dice: Dice) -> Turn[Session]:
        assert state.game
        side = self._side_to_move(state.game)
        turn = self._play_on(replace(state, paused=False, shown=side), (), dice, state.game.table.turn.who)
        shows_secrets = not turn.state.paused and not turn.state.game.table.winner if turn.state.game else False
        return Turn(turn.state, "scene", turn.passages, turn.events, "reveal", turn.memos, clears_screen=shows_secrets)

    def _play_on(
        self,
        now: Session,
        events: Iterable[object],
        dice: Dice,
        mover: str,
        told: tuple[Passage, ...] = (),
        kind: Kind = "result",
    ) -> Turn[Session]:
        """Let the bots move until a person must decide, and tell what that person may know."""
        assert now.game
        game, events = now.game, list(events)
        for _ in range(MOST_BOT_MOVES):
            if game.table.winner or not self._is_bot(game, actor := self.rules.actor(game)):
                break
            game, more = self.rules.apply(game, bots.choose(self.rules.view(game, actor), game.offered), dice)
            events += more
        was_shown, now = now.shown, self._hand_over(replace(now, game=game))
        view = self._view(now)
        told += narration.Narrator(view, view.side, mover).tell(events)
        briefing = now.shown and now.shown not in now.briefed and not now.paused and not game.table.winner
        if briefing and now.shown:
            told, now = (*told, *scene.goal(view)), replace(now, briefed=(*now.briefed, now.shown))
        fresh = not events or any(isinstance(event, ev.TurnBegan) for event in events)
        crowded = sum(not seat.bot for seat in now.seats) > 1
        revealed = crowded and (briefing or any(isinstance(event, _REVEALS) for event in events))
        return Turn(
            now,
            kind,
            (*told, *self._prompt(now, fresh)),
            tuple(event for event in events if narration.is_known_to(event, view.side)),
            "reveal" if revealed else "move",
            narration.memos(view, events),
            clears_screen=bool(was_shown and now.paused),
        )

    def _hand_over(self, now: Session) -> Session:
        """With people on both sides, nothing secret is shown until the keyboard has been passed."""
        game = now.game
        assert game
        view = self.rules.view(game, "")
        sides = {view.side_of(seat.character) for seat in now.seats if not seat.bot}
        stalled = not game.table.winner and self._is_bot(game, self.rules.actor(game))
        if not game.table.haunt or len(sides) < 2:
            return replace(now, paused=stalled, shown=sides.pop() if game.table.haunt and sides else None)
        if game.table.winner:
            return replace(now, shown=None)
        return now if now.shown == self._side_to_move(game) else replace(now, paused=True, shown=None)

    def _side_to_move(self, game: State) -> Side | None:
        return self.rules.view(game, self.rules.actor(game)).side if game.table.haunt else None

    @staticmethod
    def _is_bot(game: State, seat: str) -> bool:
        return seat not in game.table.heroes or game.table.heroes[seat].bot

    def _view(self, state: Session) -> View:
        """Of whoever has the keyboard. Before the deal, that of an empty table."""
        game = state.game
        if not game:
            seats = (Seat(next(iter(self.rules.pack.characters))),)
            return self.rules.view(new_state(self.rules.pack, self.rules.options, "haunt", seats, 0), "")
        if game.table.winner:
            return self.rules.view(game, self._eyes(state).id if state.shown else "")
        return self.rules.view(game, "" if state.paused else self.rules.actor(game))

    def _eyes(self, state: Session) -> Hero:
        """The character that `sheet`, `look` and `map` are about."""
        if not state.game:
            return next(iter(self._view(state).table.heroes.values()))
        heroes = state.game.table.heroes
        actor = None if state.game.table.winner else heroes.get(self.rules.actor(state.game))
        return actor or min(heroes.values(), key=lambda hero: hero.bot)

    def _menu(self, state: Session) -> list[Entry]:
        assert state.game
        return menu(self._view(state), state.game.offered, state.headings.get(self._eyes(state).id, ""))

    def _prompt(self, state: Session, fresh: bool) -> tuple[Passage, ...]:
        if not state.game:
            return lobby.prompt(self.rules.pack, state)
        view, actor = self._view(state), self.rules.actor(state.game)
        if state.game.table.winner:
            return tuple(scene.ending(view))
        if state.paused:
            key = "screen.bots_go_on" if self._is_bot(state.game, actor) else f"screen.pass_to_{view.side_of(actor)}"
            return (Passage(say(key, who=name(view, actor)), "heading"), Passage(say("screen.type_ready")))
        return (*scene.question(view, fresh), *scene.offer(self._menu(state)))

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
                for id, ways in explaining.topics(view).items()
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
        return known | ending | summary.summary(self._view(state)) | ({"question": READY} if state.paused else {})

    def status_bar(self, state: Session) -> Sequence[str]:
        return sheets.status_bar(self._view(state), self._eyes(state)) if state.game else (self.rules.pack.title,)

    def dump(self, state: Session) -> Document:
        return session.dump(state)

    def load(self, saved: Document, earlier: Iterator[Document]) -> tuple[Session, Sequence[str]]:
        return session.load(self.rules, saved), ()

    def rewind(self, state: Session, earlier: Session) -> Session:
        """Whoever has the keyboard keeps it, so going back to the other side's move asks for it to be passed."""
        changes_hands = (
            earlier.game and earlier.shown and earlier.shown != state.shown and state.game and state.game.table.haunt
        )
        return self._hand_over(replace(earlier, shown=None)) if changes_hands else earlier
