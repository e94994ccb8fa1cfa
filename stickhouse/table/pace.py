"""Answers for a person the questions that have only one sensible answer."""

from collections.abc import Sequence
from typing import Literal

from stickhouse.bots.fighting import best_chances, has_high_stakes, has_xykon
from stickhouse.engine import battles, odds, trading
from stickhouse.engine.events import OneWayToFight
from stickhouse.engine.goals import WORK
from stickhouse.engine.health import FATAL_WOUNDS
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act, Battle, Choose, MoveFoe, Spoils, TakeTurn, Truce
from stickhouse.engine.turns import END, SEARCH
from stickhouse.table.entries import LONG_ODDS
from stickhouse.table.menu import menu

Pace = Literal["careful", "normal", "all"]


def answer(view: View, acts: Sequence[Act], pace: Pace = "normal") -> Act | None:
    """The move to make unasked, if any: a free gain, or the only choice that the menu would list.

    At the pace of `fight all`, so is any ordinary exchange. A turn's first real move is always the person's own.
    """
    question = view.question
    if pace == "careful" or not isinstance(question, Battle | TakeTurn | Choose | MoveFoe | Spoils | Truce):
        return None
    if pace == "all" and isinstance(question, Battle) and question.kind == "stack":
        act, opponent = best_free_tactic(view, question), odds.top_of_stack(view, question.against)
        if not has_high_stakes(view, question, opponent) and _chance(view, question, act) >= LONG_ODDS:
            return act
    if isinstance(question, TakeTurn) and (gain := _free_gain(view, view.table.heroes[question.who], acts)):
        return gain
    listed = [entry.act for entry in menu(view, acts) if entry.main]
    if isinstance(question, TakeTurn) and (shot := _parting_shot(view, view.table.heroes[question.who], listed)):
        return shot
    return listed[0] if len(listed) == 1 else None


def _parting_shot(view: View, hero: Hero, listed: list[Act]) -> Act | None:
    """The likeliest shot at a stack, if all that is left of the turn is such shots, and a miss would cost nothing."""
    table, shots = view.table, [act for act in listed if act != END]
    if not table.turn.acted or hero.id == table.traitor or view.battle_at_end(hero, hero.place):
        return None
    if not all(act.verb == "fight" and act.what in table.stacks and not has_xykon(view, act.what) for act in shots):
        return None
    chances = {act: best_chances(view, hero, act.what) for act in shots}
    harmless = all(act.what != hero.place and not hurt for act, (_, hurt) in chances.items())
    return max(shots, key=lambda act: chances[act][0], default=None) if harmless else None


def _free_gain(view: View, hero: Hero, acts: Sequence[Act]) -> Act | None:
    """A task's roll on getting to it, or a pick-up that rules out nothing else and cannot kill."""
    table, stage = view.table, view.stage
    if WORK in acts and table.turn.acted:
        return WORK
    takes = [act for act in acts if act.verb == "take"]
    if not takes or hero.place in table.stacks or SEARCH in acts:
        return None
    if stage and stage.bring and (wanted := Act("take", stage.bring.what)) in takes:
        return None if view.pack.cards[wanted.what].max_moves else wanted
    near = table.house.distances(hero.place)
    has_rival = any(near.get(place, table.turn.moves + 1) <= table.turn.moves for place in table.face_up)
    is_safe = hero.wounds < FATAL_WOUNDS - 1
    return takes[0] if takes[0].what == trading.FACE_DOWN and is_safe and not has_rival else None


def best_free_tactic(view: View, battle: Battle, stances: Sequence[str] = ("attack", "defend")) -> Act:
    """The best tactic that costs nothing, if there is one."""
    ways = [tactic for tactic, _, _ in odds.rated_tactics(view, battle) if tactic.stance in stances]
    best = next((way for way in ways if not way.flips), ways[0])
    return Act(best.stance, best.shtick)


def unseen_odds(view: View, act: Act) -> list[OneWayToFight]:
    """The odds of a battle roll made unasked, which the menu would have shown."""
    battle = view.question
    if not isinstance(battle, Battle) or battle.help or not (opponent := odds.opponent_in(view, battle)):
        return []
    ways = (way for way in odds.tactics(view, battle, opponent) if Act(way.stance, way.shtick) == act)
    return [battles.unasked_odds(view, battle, opponent, way) for way in ways]


def _chance(view: View, battle: Battle, act: Act) -> float:
    return next(win for way, win, _ in odds.rated_tactics(view, battle) if Act(way.stance, way.shtick) == act)
