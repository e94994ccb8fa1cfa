"""Walking, exploring, crossing and riding."""

from heapq import heappop, heappush
from itertools import takewhile

from stickhouse.content.model import Effect, Roll, Side
from stickhouse.engine import collapse, tiles
from stickhouse.engine.board import Board
from stickhouse.engine.events import ElevatorMoved, Explored, Moved
from stickhouse.engine.house import HALL, HOUSE_FLOORS
from stickhouse.engine.play import BETRAYAL_DIE, Play
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act, ChooseFloor, DrawCard, Encounter, Resolve, SplitDamage, Trial

LEAST_FLIGHT = 3
ELEVATOR_STOPS = {0: "basement", 1: "basement", 2: "ground", 3: "upper"}
RIDE, CROSS = Act("ride"), Act("cross")


def _exit_costs(board: Board, side: Side) -> dict[str, int]:
    """The extra cost of leaving each place that has one (S29)."""
    if not board.table.haunt:
        return {}
    places = [hero.place for hero in board.present("evil" if side == "heroes" else "heroes")]
    places += [foe.place for foe in board.table.foes.values() if side == "heroes" and not foe.stunned]
    return {place: places.count(place) for place in places}


def reach(board: Board, start: str, side: Side, moves: int, first: bool, crossing: bool = False) -> dict[str, int]:
    """The cost of each place within those moves. The `first` room of a turn can always be moved."""
    house, extra = board.table.house, _exit_costs(board, side)
    costs = dict(takewhile(lambda reached: reached[1] <= moves, house.distances(start, crossing).items()))
    if not extra.keys().isdisjoint(costs):
        costs, queue = {}, [(0, start)]
        while queue:
            cost, place = heappop(queue)
            if place not in costs:
                costs[place] = cost
                if (onward := cost + 1 + extra.get(place, 0)) <= moves:
                    for other in house.neighbours(place, crossing):
                        heappush(queue, (onward, other))
    for other in house.neighbours(start, crossing) if first else ():
        costs.setdefault(other, moves)
    return costs


def _reach_of(play: Play, hero: Hero) -> dict[str, int]:
    turn = play.table.turn
    return reach(play, hero.place, play.side_of(hero.id), turn.moves, first=not turn.moved)


def move_acts(play: Play, hero: Hero) -> list[Act]:
    turn, room = play.table.turn, play.room(hero.place)
    acts = [RIDE] if room.elevator and RIDE.verb not in turn.tried else []
    if not turn.moves:
        return acts
    costs, exit_costs = _reach_of(play, hero), _exit_costs(play, play.side_of(hero.id))
    house = play.table.house
    for place, cost in costs.items():
        if place not in house.doorways and place != house.way_down:
            continue
        if cost + 1 + exit_costs.get(place, 0) <= turn.moves or (place == hero.place and not turn.moved):
            acts += [Act("explore", door, place) for door in play.doors_from(place)]
    acts += [Act("go", place) for place in costs if place != hero.place]
    return [*acts, CROSS] if room.crossing and CROSS.verb not in turn.tried else acts


def go(play: Play, hero: Hero, act: Act) -> None:
    _walk(play, hero, act.what)
    collapse.escape_if_out(play, hero)


def _walk(play: Play, hero: Hero, place: str) -> None:
    turn = play.table.turn
    if place != hero.place:
        turn.moves -= _reach_of(play, hero)[place]
        play.tell(Moved(hero.id, place, play.table.house.distances(hero.place)[place]))
        hero.place, turn.moved = place, True


def explore(play: Play, hero: Hero, act: Act) -> None:
    """Lay a tile and enter it. Its own effect comes first, then its card, then the battle (S17)."""
    turn = play.table.turn
    _walk(play, hero, act.whom)
    cost = 1 + _exit_costs(play, play.side_of(hero.id)).get(hero.place, 0)
    hero.place = tiles.explore(play, hero.place, act.what)
    room = play.room(hero.place)
    turn.moves, turn.moved = 0 if room.icon else max(0, turn.moves - cost), True
    play.tell(Explored(hero.id, hero.place, act.what, play.floor_of(hero)))
    play.then(Encounter(hero.id))
    if room.icon:
        play.then(DrawCard(hero.id, room.icon))
    play.then(Resolve(hero.id, room.id, room.effects))


def cross(play: Play, hero: Hero, act: Act) -> None:
    room, turn = play.room(hero.place), play.table.turn
    assert room.crossing
    turn.tried += (act.verb,)
    over = Effect(move_to=play.table.house.other_side(hero.place) or "")
    play.then(Trial(hero.id, room.id, Roll(room.crossing.using, room.crossing.needs, passed=(over,))))


def ride(play: Play, hero: Hero, act: Act) -> None:
    turn = play.table.turn
    turn.tried += (act.verb,)
    faces = play.roll(hero.id, BETRAYAL_DIE, 2, f"ride ({play.room(hero.place).name})")
    floor = ELEVATOR_STOPS.get(sum(faces), "")
    if not floor:
        play.then(ChooseFloor(hero.id))
        return
    _arrive(play, hero, floor if floor in play.table.house.floors else "ground", faces)
    for rider in play.heroes_at(hero.place) if not sum(faces) else ():
        if points := play.roll(rider.id, BETRAYAL_DIE, 1, "physical damage")[0]:
            play.then(SplitDamage(rider.id, "physical", points, play.room(hero.place).id))


def floor_acts(play: Play, step: ChooseFloor) -> list[Act]:
    anywhere = play.options.elevator_to_dungeon == "chosen"
    return [Act("floor", floor) for floor in play.table.house.floors if anywhere or floor in HOUSE_FLOORS]


def choose_floor(play: Play, step: ChooseFloor, act: Act) -> None:
    _arrive(play, play.hero(step.who), act.what, (BETRAYAL_DIE.high,) * 2)


def _arrive(play: Play, hero: Hero, floor: str, faces: tuple[int, ...]) -> None:
    play.tell(ElevatorMoved(hero.id, floor, faces))
    tiles.move_elevator(play, hero.place, floor)


def flee(play: Play, hero: Hero) -> None:
    """One turn of flight (S21)."""
    house = play.table.house
    path = house.path(hero.place, HALL) if hero.place in house.distances(HALL) else [HALL]
    if steps := path[: max(LEAST_FLIGHT, hero.stats["speed"])]:
        hero.place = steps[-1]
        play.tell(Moved(hero.id, hero.place, len(steps)))
    if hero.place == HALL:
        hero.status = "active"
        collapse.escape_if_out(play, hero)
