"""Long walks: where one is bound, how far it gets this turn, and what waits where it stops."""

from collections.abc import Mapping, Sequence

from stickhouse.engine import movement
from stickhouse.engine.board import Board
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act


def step_toward(board: Board, start: str, acts: Sequence[Act], goal: str) -> Act | None:
    """The legal walk that ends nearest to the goal."""
    left = board.table.house.distances(goal, crossing=True)
    walks = [act for act in acts if act.verb == "go" and left.get(act.what, len(left)) < left.get(start, 0)]
    return min(walks, key=lambda act: left[act.what], default=None)


def after_walk(board: Board, headings: Mapping[str, str], hero: Hero, stop: str, heading: str) -> dict[str, str]:
    """The headings after a move. One is kept for as long as each move brings it nearer."""
    heading = heading or headings.get(hero.id, "")
    goal = board.place_of(heading)
    left = board.table.house.distances(goal, crossing=True) if goal else {}
    others = {who: bound for who, bound in headings.items() if who != hero.id}
    return others | {hero.id: heading} if 0 < left.get(stop, 0) < left.get(hero.place, 0) else others


def still_to_reach(board: Board, headings: Mapping[str, str]) -> dict[str, str]:
    heroes = board.table.heroes
    return {who: bound for who, bound in headings.items() if board.place_of(bound) not in ("", heroes[who].place)}


def battle_after(board: Board, hero: Hero, walk: Act) -> int:
    """The size of the battle that a walk would start, if it leaves no move to walk on with."""
    turn = board.table.turn
    if hero.id == board.table.traitor:  # who can let the monsters be (S20)
        return 0
    costs = movement.reach(board, hero.place, board.side_of(hero.id), turn.moves, first=not turn.moved)
    return board.battle_at_end(hero, walk.what) if costs[walk.what] >= turn.moves else 0
