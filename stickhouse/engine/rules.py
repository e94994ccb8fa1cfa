"""The game as the runner's `Rules`: work through the agenda until somebody has a real choice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stickhouse.content.loading import with_retired_haunts
from stickhouse.content.model import Pack, Side, Stage
from stickhouse.engine import (
    battles,
    effects,
    goals,
    haunt_monsters,
    haunts,
    health,
    hiring,
    inventory,
    monsters,
    movement,
    rolls,
    steps,
    trading,
    turns,
)
from stickhouse.engine.board import Board
from stickhouse.engine.play import Play
from stickhouse.engine.setup import Seat, new_state
from stickhouse.engine.state import Mode, Plot, State, Table
from stickhouse.engine.steps import Act, Step
from stickhouse.options import Options
from storyrunner.core.dice import Dice, DiceTape
from storyrunner.core.game import Status

MOST_IDLE_ROUNDS = 200  # a pack's card could take every turn away for good
_AUTOMATIC: dict[type, Callable[[Play, Any], None]] = {
    steps.NextTurn: turns.next_turn,
    steps.FinishTurn: turns.finish_turn,
    steps.Resolve: effects.resolve,
    steps.DrawCard: inventory.draw_card,
    steps.HauntRoll: haunts.haunt_roll,
    steps.Encounter: monsters.encounter,
    steps.DealStack: monsters.deal_stack,
    steps.FallBelowMinimum: health.fall_below_minimum,
    steps.Trial: rolls.attempt,
    steps.WakeFoe: haunt_monsters.wake,
    steps.FoeAttack: battles.foe_attack,
}
# For each question: its legal answers, and what an answer does.
_QUESTIONS: dict[type, tuple[Callable[[Play, Any], list[Act]], Callable[[Play, Any, Act], None]]] = {
    steps.TakeTurn: (turns.turn_acts, turns.take_turn),
    steps.Battle: (battles.battle_acts, battles.answer_battle),
    steps.Truce: (monsters.truce_acts, monsters.answer_truce),
    steps.Spoils: (battles.spoils_acts, battles.take_spoils),
    steps.SplitDamage: (health.damage_splits, health.split_damage),
    steps.Recover: (health.recoveries, health.recover),
    steps.SecondChance: (rolls.second_chances, rolls.take_second_chance),
    steps.Choose: (effects.branch_acts, effects.take_branch),
    steps.ChooseFloor: (movement.floor_acts, movement.choose_floor),
    steps.Request: (trading.request_acts, trading.answer_request),
    steps.Offer: (hiring.offer_acts, hiring.answer_offer),
    steps.Counteroffer: (hiring.counteroffer_acts, hiring.answer_counteroffer),
    steps.PlayMonster: (monsters.hand_acts, monsters.play_monster),
    steps.Pay: (trading.pay_acts, trading.pay),
    steps.MoveFoe: (haunt_monsters.foe_acts, haunt_monsters.move_foe),
}


@dataclass
class View(Board):
    """The table, with one side's secrets and none of the decks."""

    pack: Pack
    options: Options
    table: Table
    side: Side | None
    plot: Plot | None
    question: Step | None  # if it is this seat's to answer
    hand: tuple[str, ...] = ()  # of monster cards

    @property
    def stage(self) -> Stage | None:
        return goals.stage_of(self, self.side, self.plot) if self.plot and self.side else None


class Rules:
    def __init__(self, pack: Pack, options: Options) -> None:
        self.pack, self.options = pack, options

    def pack_for(self, state: State) -> Pack:
        return self._with_retired_haunts if state.table.retired_haunt else self.pack

    @cached_property
    def _with_retired_haunts(self) -> Pack:
        return with_retired_haunts(self.pack)

    def begin(
        self, mode: Mode, seats: tuple[Seat, ...], seed: int, dice: Dice, haunt: str = ""
    ) -> tuple[State, Sequence[object]]:
        return self.settle(
            Play(self.pack, self.options, new_state(self.pack, self.options, mode, seats, seed, haunt), dice)
        )

    def status(self, state: State) -> Status:
        winner = state.table.winner
        return "playing" if not winner else "won" if winner == "heroes" else "lost"

    def actor(self, state: State) -> str:
        who = state.agenda[-1].who if state.agenda else next(iter(state.table.heroes))
        return who or haunt_monsters.controller(state.table)

    def view(self, state: State, seat: str) -> View:
        """What that seat may know, or with no seat what an onlooker may."""
        view = View(self.pack_for(state), self.options, state.table, None, None, None)
        if seat:
            view.side = view.side_of(seat)
            view.hand = state.hands.get(seat, ())
            view.plot = state.plots.get(view.side)
            view.question = state.agenda[-1] if state.agenda and seat == self.actor(state) else None
        return view

    def legal(self, state: State) -> Sequence[Act]:
        return state.offered

    def apply(
        self, state: State, action: Act, dice: Dice, events: list[object] | None = None
    ) -> tuple[State, Sequence[object]]:
        """Make a move. Pass `events` to collect them in a list that survives a pause for real dice."""
        if action not in state.offered:
            raise ValueError(f"`{action}` is not legal now")
        play = Play(self.pack_for(state), self.options, state.fork(), dice, events)
        question, earlier = play.state.agenda.pop(), len(play.events)
        _QUESTIONS[type(question)][1](play, question, action)
        return self.settle(play, earlier)

    def answers(self, state: State) -> tuple[Act, ...]:
        """Work out `offered` afresh, for a state that was loaded."""
        if state.table.winner:
            return ()
        question = state.agenda[-1]
        return tuple(
            _QUESTIONS[type(question)][0](Play(self.pack_for(state), self.options, state, DiceTape(0)), question)
        )

    def settle(self, play: Play, judged: int = 0) -> tuple[State, Sequence[object]]:
        """Carry out the agenda until somebody has a choice. The goals have been judged up to event number `judged`."""
        state, table = play.state, play.table
        last_idle_round = table.round + MOST_IDLE_ROUNDS
        while True:
            if table.haunt and len(play.events) != judged:
                if not goals.CHANGE_NO_GOAL.issuperset(map(type, play.events[judged:])):
                    goals.judge(play)
                judged = len(play.events)
            if table.round > last_idle_round:
                play.finish("evil", "clock")
            if table.winner:
                state.agenda, state.offered = [], ()
                return state, play.events
            step = state.agenda.pop()
            if step.who and not table.heroes[step.who].present:
                continue
            if run := _AUTOMATIC.get(type(step)):
                run(play, step)
                continue
            offer, answer = _QUESTIONS[type(step)]
            acts = offer(play, step)
            if len(acts) > 1:
                state.agenda.append(step)
                state.offered = tuple(acts)
                return state, play.events
            if acts:
                answer(play, step, acts[0])
