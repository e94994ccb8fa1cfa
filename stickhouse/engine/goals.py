"""Each side's way to win a haunt: stages, met in order."""

from msgspec.structs import replace

from stickhouse.content.model import Roll, Side, Stage
from stickhouse.engine import events as ev
from stickhouse.engine.board import Board
from stickhouse.engine.inventory import discard_card
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero, Plot, Sign
from stickhouse.engine.steps import Act, Resolve, Trial

SIDES: tuple[Side, ...] = ("heroes", "evil")
TRAITOR = "traitor"  # as the object of `slay`
CHANGE_NO_GOAL = frozenset(
    {ev.TurnBegan, ev.Fought, ev.Hired, ev.Drew, ev.Wounded, ev.StatChanged, ev.Learned, ev.Used}
)
WORK = Act("work")
ROOM_MARK = "{room}"  # in a sign
NEARLY_DEAD = 3  # Wounds


def stage_of(board: Board, side: Side, plot: Plot) -> Stage | None:
    goal = board.half(side).goal
    return goal[plot.stage] if plot.stage < len(goal) else None


def places_of(stage: Stage, plot: Plot) -> tuple[str, ...]:
    """Where something is still to be done for that stage."""
    places = plot.sites.get(stage.site, ())
    once_each = stage.task and (stage.task.contested or not stage.task.times)
    return tuple(place for place in places if place not in plot.done) if once_each else places


def progress(board: Board, side: Side, stage: Stage, plot: Plot) -> tuple[int, int]:
    """How much of the stage is done, out of how much."""
    table, places = board.table, plot.sites.get(stage.site, ())
    if stage.task:
        return len(plot.done), board.for_party(stage.task.times) if stage.task.times else len(places)
    if stage.hold:
        return len(plot.done), board.for_party(stage.hold.rounds)
    if stage.destroy:
        return table.item_hits.count(stage.destroy), board.for_party(board.pack.cards[stage.destroy].lives)
    if stage.bring:
        starts = board.pack.haunts[table.haunt].sites[board.pack.cards[stage.bring.what].at]
        return len(plot.done), board.for_party(starts.count)
    if stage.escort:
        return int(any(foe.kind == stage.escort.what and foe.place in places for foe in table.foes.values())), 1
    if stage.gather:
        members = board.present(side)
        return sum(hero.place in places for hero in members), max(1, len(members))
    if stage.kill:
        return table.haunt_party - len(board.present("heroes")), min(board.for_party(stage.kill), table.haunt_party)
    if stage.slay == TRAITOR:
        return int(not board.present("evil")), 1
    return int(all(foe.kind != stage.slay for foe in table.foes.values())), 1


def is_about_to_win(play: Play, side: Side) -> bool:
    """Whether the side has one step of its last stage left, or for evil one hero of several left to kill."""
    plot, table = play.state.plots[side], play.table
    stage = stage_of(play, side, plot)
    if side == "evil" and len(play.present("heroes")) == 1 < table.haunt_party:
        return True
    if not stage or plot.stage + 1 < len(play.half(side).goal):
        return False
    done, needed = progress(play, side, stage, plot)
    if stage.slay and stage.slay != TRAITOR:
        return sum(play.lives_of(foe) - foe.hits for foe in table.foes.values() if foe.kind == stage.slay) <= 2
    if errand := stage.bring or stage.escort:
        return _about_to_arrive(play, side, errand.what, plot.sites[errand.to]) >= needed - done
    if needed - done > 1:
        return False
    if stage.slay or stage.kill:
        enemies = play.present("evil" if side == "heroes" else "heroes")
        return bool(done) or any(enemy.wounds >= NEARLY_DEAD or enemy.spare_points <= 1 for enemy in enemies)
    return bool(done or plot.stage)


def _about_to_arrive(play: Play, side: Side, what: str, ends: tuple[str, ...]) -> int:
    """How many of that item or monster are within one turn's move of their goal."""
    movers = [(hero.place, hero.stats["speed"]) for hero in play.present(side) for card in hero.cards if card == what]
    movers += [(foe.place, play.kind_of(foe).speed + 1) for foe in play.table.foes.values() if foe.kind == what]
    gaps = [play.table.house.distances(end, crossing=True) for end in ends]
    return sum(any(gap[place] <= one_move for gap in gaps) for place, one_move in movers)


def can_be_slain(play: Play, kind: str) -> bool:
    """Whether beating it kills it: if it is mortal, or the heroes' stage is to slay it (S19)."""
    stage = stage_of(play, "heroes", play.state.plots["heroes"])
    return play.pack.haunt_monsters[kind].mortal or (stage is not None and stage.slay == kind)


def task_acts(play: Play, hero: Hero) -> list[Act]:
    side = play.side_of(hero.id)
    plot = play.state.plots[side]
    stage = stage_of(play, side, plot)
    possible = stage and stage.task and hero.place in places_of(stage, plot) and not play.is_guarded(hero)
    return [WORK] if possible and WORK.verb not in play.table.turn.tried else []


def work(play: Play, hero: Hero, act: Act) -> None:
    side = play.side_of(hero.id)
    stage = stage_of(play, side, play.state.plots[side])
    assert stage and stage.task
    play.table.turn.tried += (act.verb,)
    play.then(Trial(hero.id, play.room(hero.place).id, Roll(stage.task.using, stage.task.needs), "task"))


def score(play: Play, side: Side, place: str) -> None:
    """Count one success at that place toward the side's stage."""
    plots = play.state.plots
    plots[side] = replace(plots[side], done=(*plots[side].done, place))
    stage = stage_of(play, side, plots[side])
    if stage and stage.task and stage.task.contested:
        other: Side = "evil" if side == "heroes" else "heroes"
        if stage.site in (known := plots[other].sites):
            still_open = tuple(room for room in known[stage.site] if room != place)
            plots[other] = replace(plots[other], sites=known | {stage.site: still_open})


def headcount(board: Board, place: str, side: Side) -> int:
    """The side's characters there, and for evil its monsters that are awake."""
    awake = sum(not foe.stunned for foe in board.foes_at(place)) if side == "evil" else 0
    return awake + sum(board.side_of(hero.id) == side for hero in board.heroes_at(place))


def score_holds(play: Play) -> None:
    """Score a round for each side that must hold a room and outnumbers the other there."""
    for side, other in (SIDES, SIDES[::-1]):
        plot = play.state.plots[side]
        stage = stage_of(play, side, plot)
        places = places_of(stage, plot) if stage and stage.hold else ()
        if held := [place for place in places if headcount(play, place, side) > headcount(play, place, other)]:
            score(play, side, held[0])


def _tell_progress(play: Play, side: Side, stage: Stage, done: int, needed: int) -> None:
    """The side learns its count, and everyone sees a sign. The last of a stage's signs is for its completion."""
    plot = play.state.plots[side]
    play.tell(ev.Advanced(stage.label, min(done, needed), needed, side))
    play.state.plots[side] = replace(plot, told=done)
    if done >= needed and plot.stage + 1 == len(play.half(side).goal):
        return  # the ending tells it
    final = stage.signs[-1:] if plot.stage + 1 < len(play.half(side).goal) else ()
    on_the_way = stage.signs[: len(stage.signs) - len(final)] or stage.signs
    fitting = final if done >= needed else on_the_way[:done]
    text, places = fitting[-1] if fitting else "", plot.done[-1:] or plot.sites.get(stage.site, ())
    sign = Sign(side, text, places[0] if places and ROOM_MARK in text else "")
    play.table.signs += (sign,)
    play.tell(ev.SignSeen(side, sign.text, sign.place))


def judge(play: Play) -> None:
    """Move each side past the stages that it has met, and end the game if one has won."""
    if not play.present("heroes"):
        play.finish("evil", "no_heroes")
    for side in SIDES:
        while not play.table.winner and (stage := stage_of(play, side, play.state.plots[side])):
            if stage.bring:
                _deliver(play, side, stage.bring.what, play.state.plots[side].sites[stage.bring.to])
            plot = play.state.plots[side]
            done, needed = progress(play, side, stage, plot)
            if done >= needed or (done > plot.told and not stage.gather):
                _tell_progress(play, side, stage, done, needed)
            if done < needed:
                break
            if stage.then:
                play.then(Resolve("", play.table.haunt, stage.then))
            play.state.plots[side] = Plot(plot.sites, plot.stage + 1)
            if plot.stage + 1 == len(play.half(side).goal):
                play.finish(side, "goal")


def _deliver(play: Play, side: Side, card: str, places: tuple[str, ...]) -> None:
    for hero in play.present(side):
        while hero.place in places and card in hero.cards:
            play.tell(ev.Delivered(hero.id, card, hero.place))
            discard_card(play, hero, card)
            score(play, side, hero.place)
