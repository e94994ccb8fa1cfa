"""What a haunt does by itself: its twists, round by round, and its climax."""

from stickhouse.content.model import Twist
from stickhouse.engine import goals
from stickhouse.engine.events import ClimaxBegan, TwistCame
from stickhouse.engine.play import Play
from stickhouse.engine.steps import Resolve

CLIMAX_ROUNDS = 2  # left on the clock, unless the haunt says otherwise


def begin_round(play: Play) -> None:
    table = play.table
    number, left = table.round - table.haunt_round, play.rounds_left()
    twists = play.pack.haunts[table.haunt].twists
    due = [t for t in twists if t.round == number or t.left == left or (t.every and not number % t.every)]
    play.events += [TwistCame(twist.text) for twist in due if twist.text]
    play.then(*(step for twist in due for step in _steps(play, twist)))


def begin_climax_if_due(play: Play) -> bool:
    """Start the climax, once, when time is short or a side is one step from winning. True if it has just begun."""
    table, climax = play.table, play.pack.haunts[play.table.haunt].climax
    if table.climax:
        return False
    time_is_short = (play.rounds_left() or 0) <= (climax.left or CLIMAX_ROUNDS)
    table.climax = time_is_short or any(goals.is_about_to_win(play, side) for side in goals.SIDES)
    if table.climax:
        play.tell(ClimaxBegan(climax.text))
        play.then(*_steps(play, climax))
    return table.climax


def _steps(play: Play, twist: Twist) -> list[Resolve]:
    haunt = play.table.haunt
    steps = [Resolve("", haunt, twist.house)]
    steps += [Resolve(hero.id, haunt, twist.heroes) for hero in play.present("heroes")]
    steps += [Resolve(hero.id, haunt, twist.evil) for hero in play.present("evil")]
    return [step for step in steps if step.effects]
