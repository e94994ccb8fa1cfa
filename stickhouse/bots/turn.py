"""A bot's turn: what is free first, then its health, then a good fight, then its aim."""

from collections.abc import Sequence

from stickhouse.bots import objectives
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
from stickhouse.bots.values import card_value, effects_value, spare_points
from stickhouse.engine import trading
from stickhouse.engine.house import HALL, LAIR, THRONE_ROOM
from stickhouse.engine.rules import View
from stickhouse.engine.state import XYKON, Hero
from stickhouse.engine.steps import Act
from stickhouse.engine.turns import END


def take_turn(view: View, hero: Hero, acts: Sequence[Act]) -> Act:
    nav = Navigator(view, hero, acts)
    if act := nav.may("work") or _take(nav) or _buy(nav) or _use(nav) or _trade(nav):
        return act
    if view.table.slayer:
        return nav.toward([HALL], warily=True) or END
    if _is_hurt(view, hero):
        return _recover(nav) or END
    if objectives.is_pressing(nav) and (act := _fight(nav, any_stack=False) or objectives.pursue(nav)):
        return act
    return _fight(nav) or _rest_if_useful(nav) or objectives.pursue(nav) or _stay_put(nav)


def _take(nav: Navigator) -> Act | None:
    def worth(act: Act) -> float:
        return 1.5 if act.what == trading.FACE_DOWN else card_value(nav.view, nav.hero, act.what)

    return max(nav.acts["take"], key=worth, default=None)


def _buy(nav: Navigator) -> Act | None:
    view, hero = nav.view, nav.hero
    saving_for_help = LAIR in view.table.house.floors and not view.table.slayer
    if (
        nav.may("buy")
        and not saving_for_help
        and sum(card_value(view, hero, card) for card in trading.cheapest_payment(view, hero)) < 8
    ):
        return trading.BUY
    return None


def _use(nav: Navigator) -> Act | None:
    return next((act for act in nav.acts["use"] if _use_value(nav, act) > 0), None)


def _use_value(nav: Navigator, act: Act) -> float:
    view, table, hero = nav.view, nav.table, nav.hero
    card = view.pack.cards[act.what]
    assert card.use
    verbs = {effect.verb for effect in card.use.effects}
    if "blast" in verbs:
        there = view.heroes_at(act.whom)
        friends = sum(view.side_of(other.id) == view.side for other in there)
        foes = len(view.foes_at(act.whom)) * (1 if view.side == "heroes" else -1)
        return len(table.stacks.get(act.whom, ())) + 3 * (foes + len(there)) - 9 * friends - 2
    if "stun" in verbs:
        return act.whom in table.foes and view.side == "heroes"
    if any(effect.move_to == HALL for effect in card.use.effects):
        return bool(table.slayer) or (bool(table.haunt) and _is_hurt(view, hero) and nav.distance(HALL) > 3)
    patient = table.heroes[act.whom] if card.use.target == "character" else hero
    is_spent = card.use.cost == "discard" and card.kind != "shtick"
    return effects_value(view, patient, card.use.effects) - 1.9 * is_spent


def _trade(nav: Navigator) -> Act | None:
    """Cards go to whoever values them more. People are given things, and never pestered for them."""
    view, heroes = nav.view, nav.table.heroes

    def gain(act: Act) -> float:
        return card_value(view, heroes[act.whom], act.what) - card_value(view, nav.hero, act.what)

    gifts = (act for act in nav.acts["give"] if gain(act) > 1)
    requests = (act for act in nav.acts["ask"] if heroes[act.whom].bot and gain(act) < -1)
    return next(gifts, None) or next(requests, None)


def _is_hurt(view: View, hero: Hero) -> bool:
    """With the clock about to beat its side, nobody is."""
    table, left = view.table, view.rounds_left()
    on_our_side = table.haunt and view.pack.haunts[table.haunt].clock.winner == view.side
    if left is not None and left <= (2 if table.haunt else 4) and not on_our_side:
        return False
    return hero.wounds >= 3 or (not table.haunt and spare_points(hero) <= 1 and bool(view.hurt_stats(hero)))


def _recover(nav: Navigator) -> Act | None:
    view, hero = nav.view, nav.hero
    heals = hero.wounds and (view.options.hall_heals_in_haunt or not view.table.haunt)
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


def _fight(nav: Navigator, any_stack: bool = True) -> Act | None:
    stacks = nav.table.stacks
    fights = (act for act in nav.acts["fight"] if any_stack or act.what not in stacks or has_xykon(nav.view, act.what))
    rated = [(_fight_value(nav, act.what), act) for act in fights]
    worth, act = max(rated, key=lambda rating: rating[0], default=(0, None))
    return act if worth > 0 else None


def _fight_value(nav: Navigator, target: str) -> float:
    view, table, hero = nav.view, nav.table, nav.hero
    if target in table.heroes and view.side_of(target) == view.side:
        return 0
    win, hurt = best_chances(view, hero, target)
    if hurt and win < LONG_SHOT and chance_with_help(view, hero, target) < LONG_SHOT and not is_time_short(view):
        return 0
    if target in table.heroes:
        return 2 + win - hurt if objectives.wants_dead(nav, target) else win - hurt - 0.1
    if foe := table.foes.get(target):
        in_the_way = not foe.stunned and foe.place == hero.place and objectives.has_business_at(nav, foe.place)
        if in_the_way or objectives.wants_dead(nav, foe.kind):
            return 2 + win - hurt
        return win - hurt if not foe.stunned or view.kind_of(foe).mortal else 0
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
    """Bots do not start on Xykon without the people at the table, until time is short."""
    people = [other for other in view.present() if not other.bot]
    absent = bool(people) and all(person.place != THRONE_ROOM for person in people)
    return hero.bot and absent and not is_time_short(view)


def _rest_if_useful(nav: Navigator) -> Act | None:
    """When one rest would do several things."""
    view, hero = nav.view, nav.hero
    if not nav.may("rest") or view.table.haunt:
        return None
    gains = len(hero.flipped) + bool(hero.wounds or view.hurt_stats(hero)) + bool(view.loot_at(hero.place))
    return nav.may("rest") if gains + (hero.wounds > 1) >= 3 else None


def _stay_put(nav: Navigator) -> Act:
    """Resting starts no battle, which in a haunt is a reason to."""
    return (nav.may("rest") if nav.table.haunt else None) or END
