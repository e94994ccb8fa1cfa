"""One line of a menu, and the labels and limits that the menus of turns and of battles share."""

from typing import NamedTuple

from stickhouse.bots import fighting
from stickhouse.engine import odds, powers, steps
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act
from stickhouse.table import card_text
from stickhouse.table.words import name, say, suffix, term

MOST_CARDS = 2
LONG_ODDS = 0.4
WORTH_A_FLIP = 0.1  # in chance of a win


class Entry(NamedTuple):
    act: Act
    label: str
    main: bool = True


def act_label(view: View, act: Act, key: str = "", **more: object) -> str:
    return say(f"menu.{key or act.verb}", what=name(view, act.what), whom=name(view, act.whom), **more)


def use_label(view: View, hero: Hero, act: Act) -> str:
    card, target = view.pack.cards[act.what], "" if act.whom == hero.id else powers.target_of(view, act)
    assert card.use
    effects = card_text.use_text(view, card.use, odds.boosted_effects(view, hero, card), brief=True)
    key = "favour" if act.verb == "ask" else "use_on" if target else "use"
    return act_label(view, Act("use", act.what, target), key, effects=effects)


def fatal_warning(view: View, giver: Hero, card: str) -> str:
    stat = view.fatal_stat(giver, card, -1)
    return suffix("menu.fatal", stat, stat=term(stat or ""))


def likely_tactics(view: View, battle: steps.Battle, opponent: odds.Opponent) -> dict[odds.Tactic, float]:
    """Those worth listing, the best first, with their chances. One that flips must be needed, and much better."""
    rated = odds.rated_tactics(view, battle, opponent)
    worthwhile = odds.worthwhile_tactics(view, battle, rated)
    free = next((win for tactic, win, _ in rated if not tactic.flips), 0)
    is_needed = fighting.is_worth_aid(view, battle, opponent, free) or all(way.flips for way in worthwhile)
    least_for_a_flip = free + WORTH_A_FLIP * bool(free) if is_needed else 2
    return {way: win for way, win, _ in rated if way in worthwhile and (not way.flips or win >= least_for_a_flip)}
