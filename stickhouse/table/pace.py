"""Questions that the rules ask, but that are not worth a person's time."""

from collections.abc import Sequence
from typing import Literal

from stickhouse.engine import odds
from stickhouse.engine.events import OneWayToFight
from stickhouse.engine.rules import View
from stickhouse.engine.steps import Act, Battle, TakeTurn
from stickhouse.table.menu import LONG_ODDS, has_high_stakes, menu

Pace = Literal["careful", "normal", "all"]


def answer(view: View, acts: Sequence[Act], pace: Pace = "normal") -> Act | None:
    """The only choice that the menu would list. At the pace of `fight all`, also any ordinary exchange."""
    question = view.question
    if pace == "careful" or not isinstance(question, Battle | TakeTurn):
        return None
    if pace == "all" and isinstance(question, Battle) and question.kind == "stack":
        act = best_free_tactic(view, question)
        if not has_high_stakes(view, question) and _chance(view, question, act) >= LONG_ODDS:
            return act
    listed = [entry.act for entry in menu(view, acts) if entry.main]
    return listed[0] if len(listed) == 1 else None


def best_free_tactic(view: View, battle: Battle, stances: Sequence[str] = ("attack", "defend")) -> Act:
    """The best tactic that costs nothing, if there is one."""
    ways = [tactic for tactic, _, _ in odds.rated_tactics(view, battle) if tactic.stance in stances]
    best = next((way for way in ways if not way.flips), ways[0])
    return Act(best.stance, best.shtick)


def unseen_odds(view: View, act: Act) -> list[OneWayToFight]:
    """What the menu would have told."""
    battle = view.question
    if not isinstance(battle, Battle) or not (opponent := odds.opponent_in(view, battle)):
        return []
    chance, others = round(_chance(view, battle, act), 4), len(odds.tactics(view, battle, opponent)) > 1
    return [OneWayToFight(battle.who, opponent.id, act.what, chance, opponent.abilities, others)]


def _chance(view: View, battle: Battle, act: Act) -> float:
    return next(win for way, win, _ in odds.rated_tactics(view, battle) if Act(way.stance, way.shtick) == act)
