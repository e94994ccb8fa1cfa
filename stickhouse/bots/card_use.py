"""Whether a card or a haunt's power is worth using outside a battle."""

from stickhouse.bots import objectives
from stickhouse.bots.fighting import WORTH_AID, best_chances, is_on_guard, target_value
from stickhouse.bots.navigation import OUT_OF_REACH, Navigator
from stickhouse.bots.values import effects_value
from stickhouse.content.model import Effect, Use
from stickhouse.engine import goals
from stickhouse.engine.house import HALL
from stickhouse.engine.steps import Act

USED_UP = 1.9  # what it costs to discard a card
NEAR = 3  # rooms


def best_use(nav: Navigator) -> Act | None:
    value, act = max(
        ((use_value(nav, act), act) for act in nav.acts["use"]), key=lambda pair: pair[0], default=(0, None)
    )
    return act if value > 0 else None


def use_value(nav: Navigator, act: Act) -> float:
    """What that use gains, less what it costs."""
    view, table, hero = nav.view, nav.table, nav.hero
    card = view.pack.cards[act.what]
    assert card.use
    if card.kind == "power":
        return sum(_power_value(nav, card.use, effect, act.whom) for effect in card.use.effects)
    effects, is_spent = card.use.effects, card.use.cost == "discard" and card.kind != "shtick"
    if any(effect.blast for effect in effects):
        there = view.heroes_at(act.whom)
        friends = sum(view.side_of(other.id) == view.side for other in there)
        foes = len(view.foes_at(act.whom)) * (1 if view.side == "heroes" else -1)
        return len(table.stacks.get(act.whom, ())) + 3 * (foes + len(there)) - 9 * friends - 2
    if any(effect.stun for effect in effects):
        is_hostile = act.whom in table.foes and view.side == "heroes"
        return is_hostile and (not is_spent or best_chances(view, hero, act.whom)[0] < WORTH_AID)
    if any(effect.move_to == HALL for effect in effects):
        is_far = nav.distance(HALL) > table.turn.moves
        return is_far and (bool(table.slayer) or (bool(table.haunt) and objectives.is_hurt(view, hero)))
    patient = table.heroes[act.whom] if card.use.target == "character" else hero
    if is_spent and any(effect.heal or effect.restore for effect in effects):
        can_walk_it_off = view.hall_heals and nav.distance(HALL) <= table.turn.moves
        if (patient.wounds < 3 or can_walk_it_off) and patient.spare_points > 1:
            return 0
    return effects_value(view, patient, effects) - USED_UP * is_spent


def _power_value(nav: Navigator, use: Use, effect: Effect, target: str) -> float:
    view, table, hero = nav.view, nav.table, nav.hero
    there = view.place_of(target)
    if effect.jump or effect.swap:
        return _move_value(nav, use, target)
    if effect.charge:
        stage, gaps = view.stage, table.house.distances(there, crossing=True)
        if stage and (stage.hold or (stage.escort and stage.escort.what == table.foes[target].kind)):
            return 3
        reach = 0 if is_on_guard(view, there) else effect.charge
        return 2.5 * any(gaps[enemy.place] <= reach for enemy in view.present("heroes"))
    if effect.stun:  # worth most on one that will get to the user before it can be fought
        return 1.5 + 0.5 * (there == hero.place) if target in table.foes and view.side == "heroes" else 0
    if effect.barricade:
        return 2.5 * objectives.has_business_at(nav, hero.place)
    if use.target == "enemy":
        enemy = table.heroes[target]
        return max(0.5, -effects_value(view, enemy, (effect,)) + target_value(view, enemy) / 10)
    if effect.move_to:
        return _shortcut_value(nav, effect.move_to)
    renewable = effect.moves / 2 + effect.boost + effect.banish + bool(effect.swap_rooms)
    return renewable + effects_value(view, table.heroes.get(target, hero), (effect,))


def _shortcut_value(nav: Navigator, room_or_site: str) -> float:
    """The rooms of walking that it saves, on the way to the Hall if hurt and otherwise to the side's goal."""
    view, stage, plot = nav.view, nav.view.stage, nav.view.plot
    there = (plot.sites.get(room_or_site, (room_or_site,)) if plot else (room_or_site,))[0]
    aims = goals.places_of(stage, plot) if stage and plot else ()
    aims = (HALL,) if objectives.is_hurt(view, nav.hero) else aims
    if there not in view.table.house.exits or not aims:
        return 0
    gaps = view.table.house.distances(there)
    return min(map(nav.distance, aims)) - min(gaps.get(aim, OUT_OF_REACH) for aim in aims)


def _move_value(nav: Navigator, use: Use, target: str) -> float:
    """The value of a power that moves the user to its target, or an enemy to the user."""
    view, house, moves = nav.view, nav.table.house, nav.table.turn.moves
    there = view.place_of(target)
    gaps, enemies = house.distances(there), [other for other in view.present() if view.side_of(other.id) != view.side]
    nearest_enemy = min((gaps.get(enemy.place, 2 * NEAR) for enemy in enemies), default=2 * NEAR)
    if use.target == "goal":  # when none can be walked to, take the one that the other side would get first
        walkable = any(objectives.has_business_at(nav, place) for place in house.exits if nav.distance(place) <= moves)
        return 0 if walkable or "work" in nav.table.turn.tried else 2 + 1 / (1 + nearest_enemy)
    if use.target == "enemy":
        carrying = any(view.pack.cards[card].kind == "quest" for card in nav.table.heroes[target].cards)
        return 3 * (carrying and not objectives.is_hurt(view, nav.hero))
    if nav.hero.wounds:
        return nearest_enemy - min((nav.distance(enemy.place) for enemy in enemies), default=0) + nav.hero.wounds - 2
    return -2
