"""What a bot is trying to do: explore, reach Xykon, or win its side of a haunt."""

from stickhouse.bots.fighting import is_ready_for, is_time_short, target_value
from stickhouse.bots.navigation import OUT_OF_REACH, Navigator
from stickhouse.engine import goals, stairs
from stickhouse.engine.house import BASEMENT_STAIRS, FOYER, HALL, LAIR, THRONE_ROOM
from stickhouse.engine.steps import Act

GOOD_SEARCH = 0.5


def pursue(nav: Navigator) -> Act | None:
    if nav.table.haunt:
        return _play_haunt(nav)
    if _is_bound_for_xykon(nav):
        return nav.toward([THRONE_ROOM])
    if nav.table.turn.done_fighting and not nav.starts_battle(nav.hero.place):
        return None
    return _descend(nav) if nav.table.mode == "dungeon" else _explore_house(nav)


def is_pressing(nav: Navigator) -> bool:
    """Whether its aim comes before any other fight, since one miss ends a turn's fighting."""
    if nav.table.haunt:
        stage = nav.view.stage
        return bool(stage and (stage.slay or stage.kill))
    if THRONE_ROOM in nav.table.house.tiles:
        return _is_bound_for_xykon(nav)
    return is_time_short(nav.view)


def _is_bound_for_xykon(nav: Navigator) -> bool:
    return nav.distance(THRONE_ROOM) != OUT_OF_REACH and is_ready_for(nav.view, nav.hero)


def _explore_house(nav: Navigator) -> Act | None:
    if nav.places_with_doors():
        cut_off = nav.distance(HALL) == OUT_OF_REACH
        return (_search_if_likely(nav) if cut_off else None) or nav.explore()
    return _find_stairs(nav)


def _search_if_likely(nav: Navigator) -> Act | None:
    return nav.may("search") if stairs.search_chance(nav.view, nav.hero) >= GOOD_SEARCH else None


def _find_stairs(nav: Navigator) -> Act | None:
    places = nav.table.house.distances(nav.hero.place)
    return nav.may("search") or nav.toward([place for place in places if stairs.can_search(nav.view, place)])


def _descend(nav: Navigator) -> Act | None:
    view, house = nav.view, nav.table.house
    if house.way_down:
        return next((act for act in nav.acts["explore"] if act.what == "down"), None) or nav.toward([house.way_down])
    if BASEMENT_STAIRS not in house.tiles:
        floor = "ground" if nav.distance(FOYER) != OUT_OF_REACH else "basement"
    else:
        floor = house.floors[-1]
    if floor == LAIR:
        return _hunt_xykon(nav)
    # Each room explored on a floor makes its stairs easier to find.
    if view.explored_on(floor) < 12 * GOOD_SEARCH and nav.places_with_doors(floor):
        return nav.explore(floor)
    return _find_stairs(nav)


def _hunt_xykon(nav: Navigator) -> Act | None:
    """Until it is ready for him, a bot gathers loot to buy help with, or failing that XP."""
    view, table, hero = nav.view, nav.table, nav.hero
    if THRONE_ROOM not in table.house.tiles:
        return nav.explore(LAIR)
    if is_ready_for(view, hero):
        return nav.toward([THRONE_ROOM])
    near = table.house.distances(hero.place)
    piles = [place for place in near if view.loot_at(place) and place not in table.stacks]
    if hero.place in piles:
        return nav.may("rest")
    return nav.toward(piles or [place for place in near if nav.starts_battle(place)], warily=bool(piles))


def wants_dead(nav: Navigator, enemy: str) -> bool:
    """Of a character, or a kind of haunt monster."""
    view, stage = nav.view, nav.view.stage
    if other := nav.table.heroes.get(enemy):
        holds_prize = stage and stage.bring and stage.bring.what in other.cards
        return bool(holds_prize or (stage and (stage.kill or stage.slay == goals.TRAITOR)))
    return view.side == "heroes" and stage is not None and stage.slay == enemy


def has_business_at(nav: Navigator, place: str) -> bool:
    stage, plot = nav.view.stage, nav.view.plot
    return has_prize_at(nav, place) or bool(stage and plot and stage.task and place in goals.places_of(stage, plot))


def has_prize_at(nav: Navigator, place: str) -> bool:
    stage = nav.view.stage
    return bool(stage and stage.bring and stage.bring.what in nav.table.face_up.get(place, ()))


def _play_haunt(nav: Navigator) -> Act | None:
    view, table, hero = nav.view, nav.table, nav.hero
    stage, plot = view.stage, view.plot
    if not stage or not plot:
        return _keep_away(nav) if view.side == "heroes" else _hoard(nav) or _hinder(nav)
    places = goals.places_of(stage, plot)
    if stage.task:
        return nav.toward(_best_for_this_bot(nav, list(places)), warily=True)
    if stage.gather:
        return nav.toward(places[:1], warily=True)
    if stage.bring:
        if stage.bring.what in hero.cards:
            return nav.toward(places, warily=True)
        lying = [place for place, cards in sorted(table.face_up.items()) if stage.bring.what in cards]
        thieves = [
            other.place
            for other in view.present()
            if view.side_of(other.id) != view.side and stage.bring.what in other.cards
        ]
        return nav.toward(_best_for_this_bot(nav, lying + thieves) or places, warily=True)
    if stage.slay and stage.slay != goals.TRAITOR:
        return nav.toward([foe.place for foe in table.foes.values() if foe.kind == stage.slay])
    return _hunt(nav)


def _best_for_this_bot(nav: Navigator, places: list[str]) -> list[str]:
    """The place that is best for this bot, leaving to friends those that they are nearer to."""
    house = nav.table.house
    friends = [other for other in nav.view.present(nav.view.side) if other is not nav.hero]

    def bother(place: str) -> int:
        ours, gaps = nav.distance(place), house.distances(place)
        return ours + 3 * sum(gaps.get(friend.place, OUT_OF_REACH) < ours for friend in friends)

    return sorted(places, key=bother)[:1]


def _hunt(nav: Navigator) -> Act | None:
    view = nav.view
    enemies = [other for other in view.present() if view.side_of(other.id) != view.side]
    if not enemies or any(enemy.id in nav.table.turn.attacked for enemy in enemies):
        return None
    return nav.toward([min(enemies, key=lambda enemy: nav.distance(enemy.place) - target_value(view, enemy)).place])


def _hoard(nav: Navigator) -> Act | None:
    """A traitor with no goal does not know the heroes', but can see that a haunt's items must matter."""
    cards = nav.view.pack.cards
    if any(cards[card].kind == "quest" for card in nav.hero.cards):
        return None
    piles = sorted(nav.table.face_up.items())
    return nav.toward([place for place, pile in piles if any(cards[card].kind == "quest" for card in pile)])


def _hinder(nav: Navigator) -> Act | None:
    carrying = any(nav.view.pack.cards[card].kind == "quest" for card in nav.hero.cards)
    return _keep_away(nav) if carrying else _hunt(nav)


def _keep_away(nav: Navigator) -> Act | None:
    view, house = nav.view, nav.table.house
    threats = [other.place for other in view.present() if view.side_of(other.id) != view.side]
    threats += [foe.place for foe in nav.table.foes.values() if view.side == "heroes"]

    def safety(place: str) -> float:
        gap = min((house.distances(threat, crossing=True).get(place, 6) for threat in threats), default=6)
        return min(gap, 6) - 1.5 * nav.starts_battle(place) + (place == HALL) * nav.hero.wounds

    best = max(nav.acts["go"], key=lambda act: safety(act.what), default=None)
    return best if best and safety(best.what) > safety(nav.hero.place) + 0.5 else None
