"""The turns of a haunt's monsters."""

from itertools import count

from msgspec.structs import replace

from stickhouse.engine import monsters, movement
from stickhouse.engine.events import FoeAppeared, Moved, Recovered
from stickhouse.engine.play import BETRAYAL_DIE, Play
from stickhouse.engine.state import HOUSE_SEAT, Foe, Table
from stickhouse.engine.steps import Act, FoeAttack, MoveFoe, WakeFoe

MOST_FOES = 10


def controller(table: Table) -> str:
    """The seat that moves the monsters. A dead traitor's player still does."""
    return table.traitor or HOUSE_SEAT


def summon(play: Play, kind: str) -> None:
    table = play.table
    if len(table.foes) >= MOST_FOES:
        return
    number = next(number for number in count(1) if f"{kind}:{number}" not in table.foes)
    places = play.state.plots["evil"].sites[play.pack.haunt_monsters[kind].at]
    foe = Foe(f"{kind}:{number}", kind, places[(number - 1) % len(places)])
    table.foes[foe.id] = foe
    table.sort_foes()
    play.tell(FoeAppeared(foe.id, foe.place))
    if play.options.haunt_stacks and foe.place not in table.stacks:
        monsters.form_stack(play, foe.place)


def reinforce(play: Play) -> None:
    table = play.table
    for kind in play.pack.haunts[table.haunt].monsters:
        every, rounds = play.pack.haunt_monsters[kind].every, table.round - table.haunt_round
        if every and rounds and not rounds % every:
            summon(play, kind)


def wake(play: Play, step: WakeFoe) -> None:
    foe = play.table.foes[step.foe]
    if foe.stunned:
        play.table.foes[foe.id] = replace(foe, stunned=False)
        play.tell(Recovered(foe.id))
    else:
        kind = play.kind_of(foe)
        faces = (
            play.roll(controller(play.table), BETRAYAL_DIE, kind.speed, f"move of {kind.name}") if kind.speed else ()
        )
        play.then(MoveFoe("", foe.id, sum(faces)))


def foe_acts(play: Play, step: MoveFoe) -> list[Act]:
    foe = play.table.foes[step.foe]
    places = movement.reach(play, foe.place, "evil", step.moves, first=play.kind_of(foe).speed > 0, crossing=True)
    strikes = [Act("strike", hero.id) for hero in play.present("heroes") if hero.place in places]
    return [*strikes, *(Act("go", place) for place in places if place != foe.place), Act("end")]


def move_foe(play: Play, step: MoveFoe, act: Act) -> None:
    foe = play.table.foes[step.foe]
    place = play.hero(act.what).place if act.verb == "strike" else act.what or foe.place
    if place != foe.place:
        play.table.foes[foe.id] = replace(foe, place=place)
        play.tell(Moved(foe.id, place, play.table.house.distances(foe.place, crossing=True)[place]))
    if act.verb == "strike":
        others = [hero.id for hero in play.present("heroes") if hero.place == place and hero.id != act.what]
        victims = [act.what, *others] if "overlord" in play.abilities_of(foe.kind) else [act.what]
        play.then(*(FoeAttack(victim, foe.id) for victim in victims))
