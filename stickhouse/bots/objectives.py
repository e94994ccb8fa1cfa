"""What a bot is trying to do: explore, reach Xykon, or win its side of a haunt."""

from stickhouse.bots.fighting import has_xykon, is_ready_for, is_time_short, target_value
from stickhouse.bots.navigation import OUT_OF_REACH, Navigator
from stickhouse.engine import goals, stairs
from stickhouse.engine.house import BASEMENT_STAIRS, FOYER, HALL, HOUSE_FLOORS, LAIR, THRONE_ROOM
from stickhouse.engine.rules import View
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act

GOOD_SEARCH = 0.5
STARTING_ROOMS = {"ground": 3, "upper": 1, "basement": 1}
FLOOR_LEAD = 3  # rooms by which a bot lets its own floor get ahead of the others
OMENS_TO_FEAR = 6


def pursue(nav: Navigator) -> Act | None:
    if nav.table.haunt:
        return _play_haunt(nav)
    if _is_bound_for_xykon(nav):
        return nav.toward([THRONE_ROOM])
    if nav.table.turn.done_fighting and not nav.starts_battle(nav.hero.place):
        return None
    return _descend(nav) if nav.table.mode == "dungeon" else _explore_house(nav)


def delivery(nav: Navigator) -> Act | None:
    """The walk that hands over an item of its stage this turn, if there is one."""
    stage, plot = nav.view.stage, nav.view.plot
    if not (stage and plot and stage.bring and stage.bring.what in nav.hero.cards):
        return None
    return next((act for act in nav.acts["go"] if act.what in plot.sites[stage.bring.to]), None)


def is_hurt(view: View, hero: Hero) -> bool:
    """Whether it should recover before anything else. With the clock about to beat its side, it never should."""
    table, left = view.table, view.rounds_left()
    on_our_side = table.haunt and view.pack.haunts[table.haunt].clock.winner == view.side
    if left is not None and left <= (2 if table.haunt else 4) and not on_our_side:
        return False
    if table.mode == "haunt" and not table.haunt:  # a flight is only a walk to the Hall, until the reveal is near
        return hero.wounds >= 3 and table.omens >= OMENS_TO_FEAR
    return hero.wounds >= 3 or (not table.haunt and hero.spare_points <= 1 and bool(view.hurt_stats(hero)))


def is_pressing(nav: Navigator) -> bool:
    """Whether its objective comes before any other fight, since one miss ends a turn's fighting."""
    if nav.table.haunt:
        return True
    if THRONE_ROOM in nav.table.house.tiles:
        return _is_bound_for_xykon(nav)
    return is_time_short(nav.view)


def needs_fighting(nav: Navigator, target: str) -> bool:
    """Whether that fight serves its objective, or clears its way out of the room."""
    if target in nav.table.stacks:
        return has_xykon(nav.view, target) or has_prize_at(nav, target)
    if foe := nav.table.foes.get(target):
        return wants_dead(nav, foe.kind) or (foe.place == nav.hero.place and not foe.stunned)
    return wants_dead(nav, target)


def _is_bound_for_xykon(nav: Navigator) -> bool:
    return nav.distance(THRONE_ROOM) != OUT_OF_REACH and is_ready_for(nav.view, nav.hero)


def _explore_house(nav: Navigator) -> Act | None:
    floor, here = _floor_to_explore(nav), nav.view.floor_of(nav.hero)
    is_cut_off = BASEMENT_STAIRS not in nav.table.house.tiles and (floor == "basement") != (here == "basement")
    if is_cut_off:
        return _find_stairs(nav) or (None if stairs.can_search(nav.view, nav.hero.place) else nav.explore(here))
    return nav.explore(floor) or (None if nav.places_with_doors(floor) else nav.explore() or _find_stairs(nav))


def _floor_to_explore(nav: Navigator) -> str:
    """The least explored, but each seat has a floor of its own to begin with, and none is left for a small lead."""
    view, table = nav.view, nav.table
    here, rooms = view.floor_of(nav.hero), table.house.rooms_by_floor
    own = HOUSE_FLOORS[list(table.heroes).index(nav.hero.id) % 3] if len(table.heroes) > 1 else here
    floors = table.growing
    if (
        BASEMENT_STAIRS not in table.house.tiles
        and view.explored_on("basement" if here == "basement" else "ground") < 12 * GOOD_SEARCH - 1
    ):
        floors = tuple(floor for floor in floors if (floor == "basement") == (here == "basement")) or floors

    def lead(floor: str) -> float:
        return len(rooms[floor]) - STARTING_ROOMS[floor] - FLOOR_LEAD * ((floor == here) / 2 + (floor == own))

    return min(floors, key=lead, default=here)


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
    """Whether the bot's stage calls for fighting that character, or that kind of haunt monster."""
    view, stage = nav.view, nav.view.stage
    if other := nav.table.heroes.get(enemy):
        holds_prize = stage and (stage.bring.what if stage.bring else stage.destroy) in other.cards
        return bool(holds_prize or (stage and ((stage.kill and not _can_wait(view)) or stage.slay == goals.TRAITOR)))
    if view.side != "heroes" or not stage:
        return False
    return stage.slay == enemy or bool(stage.hold and has_business_at(nav, nav.hero.place))


def has_business_at(nav: Navigator, place: str) -> bool:
    stage, plot = nav.view.stage, nav.view.plot
    is_site = stage and plot and (stage.task or stage.hold) and place in goals.places_of(stage, plot)
    return bool(is_site) or has_prize_at(nav, place)


def has_prize_at(nav: Navigator, place: str) -> bool:
    stage = nav.view.stage
    return bool(stage and stage.bring and stage.bring.what in nav.table.face_up.get(place, ()))


def forfeits_prize(nav: Navigator, take: Act) -> bool:
    """Whether it would use up the turn's one pick-up while an item that the side needs lies within reach."""
    stage, moves = nav.view.stage, nav.table.turn.moves
    if not (stage and stage.bring) or take.what == stage.bring.what:
        return False
    return any(has_prize_at(nav, place) and nav.distance(place) <= moves for place in nav.table.face_up)


def _play_haunt(nav: Navigator) -> Act | None:
    view, table, hero = nav.view, nav.table, nav.hero
    stage, plot = view.stage, view.plot
    if not stage or not plot:
        return keep_away(nav) if view.side == "heroes" else _hoard(nav) or _hinder(nav)
    places = goals.places_of(stage, plot)
    if stage.task and places:
        return nav.toward(_best_for_this_bot(nav, list(places)), warily=True)
    if stage.gather or stage.hold:
        return nav.toward(places[:1], warily=True)
    if stage.bring:
        if stage.bring.what in hero.cards:
            return nav.toward(places, warily=not view.protected_item(hero))
        if guide := next((other for other in view.present(view.side) if view.protected_item(other)), None):
            return _stay_with(nav, guide, places)
        lying = [place for place, cards in sorted(table.face_up.items()) if stage.bring.what in cards]
        thieves = [
            other.place
            for other in view.present()
            if view.side_of(other.id) != view.side and stage.bring.what in other.cards
        ]
        return nav.toward(_best_for_this_bot(nav, lying + thieves) or places, warily=True)
    if stage.slay and stage.slay != goals.TRAITOR:
        return nav.toward([foe.place for foe in table.foes.values() if foe.kind == stage.slay])
    if stage.kill and _can_wait(view):
        return keep_away(nav)
    return _hunt(nav)


def _can_wait(view: View) -> bool:
    """Whether a traitor does better to run: it has the clock, is outnumbered, and sees no hero near death."""
    heroes = view.present("heroes")
    has_clock = view.pack.haunts[view.table.haunt].clock.winner == view.side
    return has_clock and len(heroes) > 1 and all(hero.wounds < 4 for hero in heroes)


def _stay_with(nav: Navigator, guide: Hero, goal: tuple[str, ...]) -> Act | None:
    """Go to where the friend who leads a fragile item will be when the monsters move."""
    house, limit = nav.table.house, nav.view.pack.cards[nav.view.protected_item(guide)].max_moves
    is_yet_to_move = guide.id in nav.table.waiting and goal[0] in house.distances(guide.place)
    ahead = house.path(guide.place, goal[0])[: min(limit or 8, guide.stats["speed"])] if is_yet_to_move else []
    return nav.toward([ahead[-1] if ahead else guide.place])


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
    """Fetch a haunt's item. A traitor with no goal does not know the heroes', but can see that those must matter."""
    cards = nav.view.pack.cards
    if any(cards[card].kind == "quest" for card in nav.hero.cards):
        return None
    piles = sorted(nav.table.face_up.items())
    return nav.toward([place for place, pile in piles if any(cards[card].kind == "quest" for card in pile)])


def _hinder(nav: Navigator) -> Act | None:
    carrying = any(nav.view.pack.cards[card].kind == "quest" for card in nav.hero.cards)
    return keep_away(nav) if carrying else _hunt(nav)


def keep_away(nav: Navigator) -> Act | None:
    """The walk that ends farthest from the other side, if that is better than staying."""
    view, house = nav.view, nav.table.house
    threats = [other.place for other in view.present() if view.side_of(other.id) != view.side]
    threats += [foe.place for foe in nav.table.foes.values() if view.side == "heroes"]

    def safety(place: str) -> float:
        gap = min((house.distances(threat, crossing=True).get(place, 6) for threat in threats), default=6)
        return min(gap, 6) - 1.5 * nav.starts_battle(place) + (place == HALL) * nav.hero.wounds

    best = max(nav.acts["go"], key=lambda act: safety(act.what), default=None)
    return best if best and safety(best.what) > safety(nav.hero.place) + 0.5 else None
