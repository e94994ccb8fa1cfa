"""The turns of a haunt's monsters."""

from itertools import count

from msgspec.structs import replace

from stickhouse.engine import monsters, movement
from stickhouse.engine.events import BarricadeHit, FoeAppeared, Moved, Recovered
from stickhouse.engine.play import BETRAYAL_DIE, Play
from stickhouse.engine.state import HOUSE_SEAT, MOST_FOES, Foe, Table
from stickhouse.engine.steps import Act, FoeAttack, MoveFoe, WakeFoe


def controller(table: Table) -> str:
    """The seat that moves the monsters. A dead traitor's player still does."""
    return table.traitor or HOUSE_SEAT


def summon(play: Play, kind: str, place: str = "") -> None:
    """Add a monster of that kind, at that place or else at its site."""
    table = play.table
    if len(table.foes) >= MOST_FOES:
        return
    number = next(number for number in count(table.summoned.get(kind, 0) + 1) if f"{kind}:{number}" not in table.foes)
    table.summoned = table.summoned | {kind: number}
    places = (play.state.sites or play.state.plots["evil"].sites)[play.pack.haunt_monsters[kind].at]
    foe = Foe(f"{kind}:{number}", kind, place or places[(number - 1) % len(places)])
    table.foes[foe.id] = foe
    table.sort_foes()
    if table.round > table.haunt_round and foe.id not in table.waiting:
        table.waiting += (foe.id,)
    play.tell(FoeAppeared(foe.id, foe.place))
    if play.options.haunt_stacks and foe.place not in table.stacks:
        monsters.form_stack(play, foe.place)


def reinforce(play: Play) -> None:
    table = play.table
    for kind in play.pack.haunts[table.haunt].monsters:
        every, rounds = play.pack.haunt_monsters[kind].every, table.round - table.haunt_round
        if every and rounds and not rounds % play.for_party(every):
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
    foe = play.table.foes.get(step.foe)
    if not foe:
        return []
    places = movement.reach(play, foe.place, "evil", step.moves, first=play.kind_of(foe).speed > 0, crossing=True)
    exposed = (hero for hero in play.present("heroes") if not (play.protected_item(hero) and play.friends_with(hero)))
    strikes = [Act("strike", hero.id) for hero in exposed if hero.place in places]
    return [*strikes, *(Act("go", place) for place in places if place != foe.place), Act("end")]


def move_foe(play: Play, step: MoveFoe, act: Act) -> None:
    foe = play.table.foes[step.foe]
    place = play.hero(act.what).place if act.verb == "strike" else act.what or foe.place
    place, blocked = _stop_at_barricade(play, foe.place, place)
    if place != foe.place:
        play.table.foes[foe.id] = replace(foe, place=place)
        play.tell(Moved(foe.id, place, play.table.house.distances(foe.place, crossing=True)[place]))
    if blocked:
        left = play.table.barricades[blocked] - 1
        play.table.barricades = {at: n for at, n in (play.table.barricades | {blocked: left}).items() if n}
        play.tell(BarricadeHit(foe.id, blocked, left))
    elif act.verb == "strike":
        others = [hero.id for hero in play.present("heroes") if hero.place == place and hero.id != act.what]
        victims = [act.what, *others] if "overlord" in play.abilities_of(foe.kind) else [act.what]
        play.then(*(FoeAttack(victim, foe.id) for victim in victims))


def _stop_at_barricade(play: Play, start: str, end: str) -> tuple[str, str]:
    """Where a monster's walk stops, and the barricaded room that stopped it, if any."""
    barricades = play.table.barricades
    for place in play.table.house.path(start, end, crossing=True) if barricades else ():
        if place in barricades:
            return start, place
        start = place
    return end, ""
