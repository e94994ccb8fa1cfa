"""Each side's way to win a haunt: stages, met in order."""

from msgspec.structs import replace

from stickhouse.content.model import Roll, Side, Stage
from stickhouse.engine.board import Board
from stickhouse.engine.events import Advanced, Delivered
from stickhouse.engine.inventory import discard_card
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero, Plot
from stickhouse.engine.steps import Act, Trial

SIDES: tuple[Side, ...] = ("heroes", "evil")
TRAITOR = "traitor"  # as the object of `slay`
WORK = Act("work")


def stage_of(board: Board, side: Side, plot: Plot) -> Stage | None:
    goal = board.half(side).goal
    return goal[plot.stage] if plot.stage < len(goal) else None


def places_of(stage: Stage, plot: Plot) -> tuple[str, ...]:
    """Where something is still to be done for that stage."""
    places = plot.sites.get(stage.site, ())
    once_each = stage.task and not stage.task.times
    return tuple(place for place in places if place not in plot.done) if once_each else places


def progress(board: Board, side: Side, stage: Stage, plot: Plot) -> tuple[int, int]:
    """How much of the stage is done, out of how much."""
    table, places = board.table, plot.sites.get(stage.site, ())
    if stage.task:
        return len(plot.done), board.for_party(stage.task.times) if stage.task.times else len(places)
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


def can_be_slain(play: Play, kind: str) -> bool:
    """S19: only if the haunt says so, for good or from the stage that calls for it."""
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
    play.table.turn.acted = True
    play.then(Trial(hero.id, play.room(hero.place).id, Roll(stage.task.using, stage.task.needs), "task"))


def score(play: Play, side: Side, place: str) -> None:
    plot = play.state.plots[side]
    plot = play.state.plots[side] = replace(plot, done=(*plot.done, place))
    if stage := stage_of(play, side, plot):
        done, needed = progress(play, side, stage, plot)
        if done < needed:
            play.tell(Advanced(stage.label, done, needed, side))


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
            if done < needed:
                break
            play.tell(Advanced(stage.label, needed, needed, side))
            play.state.plots[side] = Plot(plot.sites, plot.stage + 1)
            if plot.stage + 1 == len(play.half(side).goal):
                play.finish(side, "goal")


def _deliver(play: Play, side: Side, card: str, places: tuple[str, ...]) -> None:
    for hero in play.present(side):
        while hero.place in places and card in hero.cards:
            play.tell(Delivered(hero.id, card, hero.place))
            discard_card(play, hero, card)
            score(play, side, hero.place)
