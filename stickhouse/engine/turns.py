"""Rounds and turns: who moves next, what a character may do, and how a turn ends."""

from collections.abc import Callable

from stickhouse.engine import (
    battles,
    collapse,
    goals,
    haunt_monsters,
    health,
    movement,
    powers,
    setup,
    stairs,
    tiles,
    trading,
    twists,
)
from stickhouse.engine.events import MissedTurn, Rested, RoundBegan, TurnBegan
from stickhouse.engine.house import HALL
from stickhouse.engine.inventory import limit_moves, unflip
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero, Turn
from stickhouse.engine.steps import Act, Encounter, FinishTurn, NextTurn, Recover, Resolve, TakeTurn, WakeFoe

_ALLOWED_WITH_REST = ("take", "high", "without")  # the last two belong to the deal
END, REST, SEARCH = Act("end"), Act("rest"), Act("search")


def next_turn(play: Play, step: NextTurn) -> None:
    table = play.table
    play.then(step)
    if table.haunt and table.waiting and twists.begin_climax_if_due(play):
        return
    if not table.waiting:
        _end_round(play)
        if not table.winner:
            _begin_round(play)
        return
    who, table.waiting = table.waiting[0], table.waiting[1:]
    if who in table.foes:
        table.turn = Turn(who)
        play.tell(TurnBegan(who))
        play.then(WakeFoe("", who))
    elif who in table.heroes and play.hero(who).present:
        _begin_turn(play, play.hero(who))


def _end_round(play: Play) -> None:
    table = play.table
    if table.haunt and table.round > table.haunt_round:
        goals.score_holds(play)
        goals.judge(play)
        tiles.swap_rooms(play)
    if table.slayer:
        collapse.end_round(play)
    elif table.round == table.deadline:
        if table.haunt:
            play.finish(play.pack.haunts[table.haunt].clock.winner, "clock")
        else:
            play.finish("evil", "ritual")


def _begin_round(play: Play) -> None:
    """Start a round: the heroes move, then the traitor, then the haunt's monsters."""
    table = play.table
    table.round += 1
    table.turn, table.stunned = Turn(), ()
    play.tell(RoundBegan(table.round, play.rounds_left()))
    if table.haunt:
        haunt_monsters.reinforce(play)
        each_round = ((hero, play.half(play.side_of(hero.id)).each_round) for hero in play.present())
        play.then(*(Resolve(hero.id, table.haunt, effects) for hero, effects in each_round if effects))
        twists.begin_round(play)
    table.waiting = (*(hero.id for side in goals.SIDES for hero in play.present(side)), *table.foes)


def _begin_turn(play: Play, hero: Hero) -> None:
    turn = play.table.turn = Turn(hero.id, hero.stats["speed"])
    limit_moves(play, hero)
    play.tell(TurnBegan(hero.id))
    play.then(FinishTurn(hero.id))
    if hero.status == "fleeing":
        turn.spent_on = "flight"
        movement.flee(play, hero)
        return
    if hero.paralysed:
        turn.spent_on = "paralysis"
    due = (Resolve(hero.id, card.id, card.each_turn) for card in play.holdings(hero) if card.each_turn)
    play.then(*due, TakeTurn(hero.id))


def turn_acts(play: Play, step: TakeTurn) -> list[Act]:
    hero, table, turn = play.hero(step.who), play.table, play.table.turn
    if hero.status != "active" or turn.spent_on == "search":
        return [END]
    if hero.paralysed:
        cures = {card.id for card in play.holdings(hero) if card.use and any(e.cure for e in card.use.effects)}
        return [*(act for act in powers.use_acts(play, hero) if act.what in cures and act.whom in ("", hero.id)), END]
    if turn.spent_on == "rest":
        return [*trading.take_acts(play, hero), END]
    acts = goals.task_acts(play, hero) if table.haunt else []
    acts += trading.take_acts(play, hero) + trading.buy_acts(play, hero) + battles.fight_acts(play, hero)
    acts += movement.move_acts(play, hero) + powers.use_acts(play, hero) + trading.trade_acts(play, hero)
    if not turn.acted:
        acts += [SEARCH] if not turn.picked_up and stairs.can_search(play, hero.place) else []
        acts += [REST] if _can_rest(play, hero) else []
    if all(_is_friendly_fire(play, hero, act) for act in acts):  # not worth keeping a finished turn open for
        return [END]
    return [*acts, END] if hero.settled else [*acts, END, *setup.retraining_acts(play, hero)]


def _is_friendly_fire(play: Play, hero: Hero, act: Act) -> bool:
    target = play.table.heroes.get(act.what) if act.verb == "fight" else None
    return target is not None and target.place != hero.place and play.side_of(target.id) == play.side_of(hero.id)


def _can_rest(play: Play, hero: Hero) -> bool:
    if hero.id == play.table.traitor:
        return hero.place not in play.table.stacks or play.options.traitor_rests_with_monsters
    return hero.place not in play.table.stacks and not play.foes_at(hero.place)


def _rest(play: Play, hero: Hero, act: Act) -> None:
    """Spend the turn to heal one point and get back what is flipped (S9)."""
    play.table.turn.spent_on = "rest"
    play.tell(Rested(hero.id))
    unflip(play, hero)
    play.then(Recover(hero.id, "", wounds=1, points=1))


_VERBS: dict[str, Callable[[Play, Hero, Act], None]] = {
    "go": movement.go,
    "explore": movement.explore,
    "cross": movement.cross,
    "ride": movement.ride,
    "fight": battles.pick_fight,
    "take": trading.take,
    "give": trading.give,
    "ask": trading.ask,
    "buy": trading.buy,
    "spend": trading.spend,
    "use": powers.use,
    "search": stairs.search,
    "rest": _rest,
    "work": goals.work,
    "high": setup.retrain,
    "without": setup.retrain,
}


def take_turn(play: Play, step: TakeTurn, act: Act) -> None:
    hero = play.hero(step.who)
    hero.settled |= act.verb not in ("high", "without")
    play.table.turn.acted |= act.verb not in _ALLOWED_WITH_REST
    if act != END:
        play.then(step)
        _VERBS[act.verb](play, hero, act)
    elif play.would_meet_monsters(hero):
        play.then(Encounter(hero.id))


def finish_turn(play: Play, step: FinishTurn) -> None:
    hero = play.hero(step.who)
    if play.table.turn.spent_on == "paralysis":
        hero.paralysed = False
        play.tell(MissedTurn(hero.id))
    if hero.place == HALL:
        hero.status = "active"
        health.heal_in_hall(play, hero)
        collapse.escape_if_out(play, hero)
