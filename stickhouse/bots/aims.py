"""What a bot is trying to do: explore, reach Xykon, or win its side of a haunt."""

from stickhouse.bots.fighting import frailty, is_last_call, is_ready_for
from stickhouse.bots.walking import OUT_OF_REACH, Walker
from stickhouse.engine import goals, stairs
from stickhouse.engine.house import BASEMENT_STAIRS, FOYER, HALL, LAIR, THRONE_ROOM
from stickhouse.engine.steps import Act

GOOD_SEARCH = 0.5


def pursue(walker: Walker) -> Act | None:
    if walker.table.haunt:
        return _play_haunt(walker)
    if _is_bound_for_xykon(walker):
        return walker.toward([THRONE_ROOM])
    if walker.table.turn.done_fighting and not walker.starts_battle(walker.hero.place):
        return None
    return _descend(walker) if walker.table.mode == "dungeon" else _explore_house(walker)


def is_pressing(walker: Walker) -> bool:
    """Whether its aim comes before any other fight, since one miss ends a turn's fighting."""
    if walker.table.haunt:
        stage = walker.view.stage
        return bool(stage and (stage.slay or stage.kill))
    if THRONE_ROOM in walker.table.house.tiles:
        return _is_bound_for_xykon(walker)
    return is_last_call(walker.view)


def _is_bound_for_xykon(walker: Walker) -> bool:
    return walker.distance(THRONE_ROOM) != OUT_OF_REACH and is_ready_for(walker.view, walker.hero)


def _explore_house(walker: Walker) -> Act | None:
    if walker.places_with_doors():
        cut_off = walker.distance(HALL) == OUT_OF_REACH
        return (_search_if_likely(walker) if cut_off else None) or walker.explore()
    return _find_stairs(walker)


def _search_if_likely(walker: Walker) -> Act | None:
    return walker.may("search") if stairs.search_chance(walker.view, walker.hero) >= GOOD_SEARCH else None


def _find_stairs(walker: Walker) -> Act | None:
    places = walker.table.house.distances(walker.hero.place)
    return walker.may("search") or walker.toward([place for place in places if stairs.can_search(walker.view, place)])


def _descend(walker: Walker) -> Act | None:
    view, house = walker.view, walker.table.house
    if house.way_down:
        return next((act for act in walker.acts["explore"] if act.what == "down"), None) or walker.toward(
            [house.way_down]
        )
    if BASEMENT_STAIRS not in house.tiles:
        floor = "ground" if walker.distance(FOYER) != OUT_OF_REACH else "basement"
    else:
        floor = house.floors[-1]
    if floor == LAIR:
        return _hunt_xykon(walker)
    # Each room explored on a floor makes its stairs easier to find.
    if view.explored_on(floor) < 12 * GOOD_SEARCH and walker.places_with_doors(floor):
        return walker.explore(floor)
    return _find_stairs(walker)


def _hunt_xykon(walker: Walker) -> Act | None:
    """Until it is ready for him, a bot gathers loot to buy help with, or failing that XP."""
    view, table, hero = walker.view, walker.table, walker.hero
    if THRONE_ROOM not in table.house.tiles:
        return walker.explore(LAIR)
    if is_ready_for(view, hero):
        return walker.toward([THRONE_ROOM])
    near = table.house.distances(hero.place)
    piles = [place for place in near if view.loot_at(place) and place not in table.stacks]
    if hero.place in piles:
        return walker.may("rest")
    return walker.toward(piles or [place for place in near if walker.starts_battle(place)], warily=bool(piles))


def wants_dead(walker: Walker, enemy: str) -> bool:
    """Of a character, or a kind of haunt monster."""
    view, stage = walker.view, walker.view.stage
    if other := walker.table.heroes.get(enemy):
        holds_prize = stage and stage.bring and stage.bring.what in other.cards
        return bool(holds_prize or (stage and (stage.kill or stage.slay == goals.TRAITOR)))
    return view.side == "heroes" and stage is not None and stage.slay == enemy


def has_business_at(walker: Walker, place: str) -> bool:
    stage, plot = walker.view.stage, walker.view.plot
    return has_prize_at(walker, place) or bool(stage and plot and stage.task and place in goals.places_of(stage, plot))


def has_prize_at(walker: Walker, place: str) -> bool:
    stage = walker.view.stage
    return bool(stage and stage.bring and stage.bring.what in walker.table.face_up.get(place, ()))


def _play_haunt(walker: Walker) -> Act | None:
    view, table, hero = walker.view, walker.table, walker.hero
    stage, plot = view.stage, view.plot
    if not stage or not plot:
        return _keep_away(walker) if view.side == "heroes" else _hoard(walker) or _hinder(walker)
    places = goals.places_of(stage, plot)
    if stage.task:
        return walker.toward(_own_share(walker, list(places)), warily=True)
    if stage.gather:
        return walker.toward(places[:1], warily=True)
    if stage.bring:
        if stage.bring.what in hero.cards:
            return walker.toward(places, warily=True)
        lying = [place for place, cards in sorted(table.face_up.items()) if stage.bring.what in cards]
        thieves = [
            other.place
            for other in view.present()
            if view.side_of(other.id) != view.side and stage.bring.what in other.cards
        ]
        return walker.toward(_own_share(walker, lying + thieves) or places, warily=True)
    if stage.slay and stage.slay != goals.TRAITOR:
        return walker.toward([foe.place for foe in table.foes.values() if foe.kind == stage.slay])
    return _hunt(walker)


def _own_share(walker: Walker, places: list[str]) -> list[str]:
    """The place that is best for this bot, leaving to friends those that they are nearer to."""
    house = walker.table.house
    friends = [other for other in walker.view.present(walker.view.side) if other is not walker.hero]

    def bother(place: str) -> int:
        ours, gaps = walker.distance(place), house.distances(place)
        return ours + 3 * sum(gaps.get(friend.place, OUT_OF_REACH) < ours for friend in friends)

    return sorted(places, key=bother)[:1]


def _hunt(walker: Walker) -> Act | None:
    view = walker.view
    enemies = [other for other in view.present() if view.side_of(other.id) != view.side]
    if not enemies or any(enemy.id in walker.table.turn.attacked for enemy in enemies):
        return None
    return walker.toward([min(enemies, key=lambda enemy: walker.distance(enemy.place) - frailty(view, enemy)).place])


def _hoard(walker: Walker) -> Act | None:
    """A traitor with no goal does not know the heroes', but can see that a haunt's items must matter."""
    cards = walker.view.pack.cards
    if any(cards[card].kind == "quest" for card in walker.hero.cards):
        return None
    piles = sorted(walker.table.face_up.items())
    return walker.toward([place for place, pile in piles if any(cards[card].kind == "quest" for card in pile)])


def _hinder(walker: Walker) -> Act | None:
    carrying = any(walker.view.pack.cards[card].kind == "quest" for card in walker.hero.cards)
    return _keep_away(walker) if carrying else _hunt(walker)


def _keep_away(walker: Walker) -> Act | None:
    view, house = walker.view, walker.table.house
    threats = [other.place for other in view.present() if view.side_of(other.id) != view.side]
    threats += [foe.place for foe in walker.table.foes.values() if view.side == "heroes"]

    def safety(place: str) -> float:
        gap = min((house.distances(threat, crossing=True).get(place, 6) for threat in threats), default=6)
        return min(gap, 6) - 1.5 * walker.starts_battle(place) + (place == HALL) * walker.hero.wounds

    best = max(walker.acts["go"], key=lambda act: safety(act.what), default=None)
    return best if best and safety(best.what) > safety(walker.hero.place) + 0.5 else None
