"""A bot's turn: free actions first, then its health, then its objective and the good fights on the way."""

from collections.abc import Sequence

from stickhouse.bots import card_use, deals, objectives
from stickhouse.bots.fighting import (
    FAIR_CHANCE,
    LONG_SHOT,
    best_chances,
    chance_with_help,
    has_xykon,
    is_ready_for,
    is_time_short,
)
from stickhouse.bots.navigation import OUT_OF_REACH, Navigator
from stickhouse.bots.values import card_value
from stickhouse.engine import trading
from stickhouse.engine.house import HALL, LAIR, THRONE_ROOM
from stickhouse.engine.rules import View
from stickhouse.engine.state import XYKON, Hero
from stickhouse.engine.steps import Act
from stickhouse.engine.turns import END, REST, SEARCH

GUIDES_RISK = 0.1  # the most that one who leads a fragile item risks in a fight of its own choosing


def take_turn(view: View, hero: Hero, acts: Sequence[Act]) -> Act:
    nav = Navigator(view, hero, acts)
    if act := nav.may("work") or card_use.best_use(nav):
        return act
    free = _take(nav) or _buy(nav) or _trade(nav)
    if free and not (nav.acts["search"] or (nav.acts["rest"] and free.verb != "take")):
        return free
    plan = _plan(nav)
    forfeits_plan = plan == SEARCH or (plan == REST and free and free.verb != "take")
    return plan if forfeits_plan else free or plan


def _plan(nav: Navigator) -> Act:
    if nav.table.slayer:
        return nav.toward([HALL], warily=True) or END
    if nav.table.haunt and (delivery := objectives.delivery(nav)):
        return delivery
    if objectives.is_hurt(nav.view, nav.hero):
        return _recover(nav) or END
    if objectives.is_pressing(nav) and (act := _fight(nav, only_needed=True) or objectives.pursue(nav)):
        return act
    return _fight(nav) or _rest_if_useful(nav) or objectives.pursue(nav) or _stay_put(nav)


def _take(nav: Navigator) -> Act | None:
    def value(act: Act) -> float:
        return 1.5 if act.what == trading.FACE_DOWN else card_value(nav.view, nav.hero, act.what)

    best = max(nav.acts["take"], key=value, default=None)
    return None if best and objectives.forfeits_prize(nav, best) else best


def _buy(nav: Navigator) -> Act | None:
    """Buy a shtick, but only with cards that do nothing for the bot, and not when it needs them for Xykon."""
    view, hero = nav.view, nav.hero
    if not nav.acts["buy"] or (LAIR in view.table.house.floors and not view.table.slayer):
        return None
    plain = not any(trading.has_power(view, hero, card) for card in trading.cheapest_payment(view, hero))
    return trading.BUY if plain else None


def _trade(nav: Navigator) -> Act | None:
    """Pass a card to whoever it does most for. People are given things, and never pestered for them."""
    view, heroes, hero = nav.view, nav.table.heroes, nav.hero
    gifts = (act for act in nav.acts["give"] if deals.is_good_trade(view, hero, act.what, heroes[act.whom]))
    of_bots = (act for act in nav.acts["ask"] if heroes[act.whom].bot)
    requests = (act for act in of_bots if deals.is_good_trade(view, heroes[act.whom], act.what, hero))
    return next(gifts, None) or next(requests, None)


def _recover(nav: Navigator) -> Act | None:
    view, hero = nav.view, nav.hero
    heals = hero.wounds and view.hall_heals
    if heals and nav.distance(HALL) <= hero.stats["speed"]:
        return nav.toward([HALL])
    if rest := nav.may("rest"):
        return rest
    if heals and nav.distance(HALL) <= 2 * hero.stats["speed"]:
        return nav.toward([HALL], warily=True)
    if hero.place not in view.table.stacks and not view.foes_at(hero.place):
        return None
    clear = [act for act in nav.acts["go"] if act.what not in view.table.stacks and not view.foes_at(act.what)]
    if calm := [act for act in clear if not nav.starts_battle(act.what)]:
        return calm[0]
    if view.table.turn.done_fighting and clear:
        return None
    # With nowhere to rest, a room must be cleared, or the Hall reached after all.
    if view.table.mode == "dungeon" or nav.distance(HALL) == OUT_OF_REACH:
        way_out = _fight(nav) or next(iter(clear), None)
    else:
        way_out = nav.toward([HALL], warily=True)
    return way_out or (None if nav.table.turn.acted else objectives.pursue(nav))


def _fight(nav: Navigator, only_needed: bool = False) -> Act | None:
    fights = (act for act in nav.acts["fight"] if not only_needed or objectives.needs_fighting(nav, act.what))
    rated = [(_fight_value(nav, act.what), act) for act in fights]
    value, act = max(rated, key=lambda rating: rating[0], default=(0, None))
    return act if value > 0 else None


def _fight_value(nav: Navigator, target: str) -> float:
    view, table, hero = nav.view, nav.table, nav.hero
    if target in table.heroes and view.side_of(target) == view.side:
        return 0
    win, hurt = best_chances(view, hero, target)
    if hurt > GUIDES_RISK and view.protected_item(hero):
        return 0
    if hurt and win < LONG_SHOT and chance_with_help(view, hero, target) < LONG_SHOT and not is_time_short(view):
        return 0
    if target in table.heroes:
        return 2 + win - hurt if objectives.wants_dead(nav, target) else win - hurt - 0.1
    if foe := table.foes.get(target):
        in_the_way = not foe.stunned and foe.place == hero.place and objectives.has_business_at(nav, foe.place)
        if foe.stunned and not view.kind_of(foe).mortal and not objectives.wants_dead(nav, foe.kind):
            return 0
        if in_the_way or objectives.wants_dead(nav, foe.kind):
            return 2 + win - hurt
        return win - hurt
    if has_xykon(view, target):
        if win < FAIR_CHANCE and Act("go", target) in nav.acts["go"]:  # more shticks work at close quarters
            return 0
        if table.stacks[target][0] == XYKON and _waits_for_a_person(view, hero):
            return 0
        return 2 * (is_ready_for(view, hero, target) and chance_with_help(view, hero, target) >= LONG_SHOT)
    if table.haunt:
        return win if objectives.has_prize_at(nav, target) else win - 4 * hurt - 0.3
    return win - 1.5 * hurt - 0.2


def _waits_for_a_person(view: View, hero: Hero) -> bool:
    """Whether a bot should leave Xykon alone until a person is there. It does, unless time is short."""
    people = [other for other in view.present() if not other.bot]
    absent = bool(people) and all(person.place != THRONE_ROOM for person in people)
    return hero.bot and absent and not is_time_short(view)


def _rest_if_useful(nav: Navigator) -> Act | None:
    """Rest when that would do several things at once."""
    view, hero = nav.view, nav.hero
    if not nav.may("rest") or view.table.haunt:
        return None
    gains = len(hero.flipped) + bool(hero.wounds or view.hurt_stats(hero)) + bool(view.loot_at(hero.place))
    return nav.may("rest") if gains + (hero.wounds > 1) >= 3 else None


def _stay_put(nav: Navigator) -> Act:
    """End the turn; in a haunt by resting, which starts no battle."""
    return (nav.may("rest") if nav.table.haunt else None) or END
