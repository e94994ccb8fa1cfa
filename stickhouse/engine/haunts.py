"""The haunt roll, and setting a haunt out."""

from stickhouse.content.model import NO_TRAITOR, Haunt, Site
from stickhouse.engine import haunt_monsters, tiles
from stickhouse.engine.events import HauntBegan, HauntRolled, ItemAppeared, StairsFound
from stickhouse.engine.goals import SIDES
from stickhouse.engine.house import BASEMENT_LANDING, BASEMENT_STAIRS, FOYER, HALL
from stickhouse.engine.inventory import lay_card
from stickhouse.engine.play import BETRAYAL_DIE, Play
from stickhouse.engine.state import Hero, Plot
from stickhouse.engine.steps import HauntRoll, Resolve
from storyrunner.core.dice import pick

HAUNT_DICE = 6
FAR_ROOMS = 6  # rooms; any farther, and a haunt is spent walking


def haunt_roll(play: Play, step: HauntRoll) -> None:
    """Roll for the haunt, and begin it if it is revealed (S3)."""
    faces = play.roll(step.who, BETRAYAL_DIE, HAUNT_DICE, "haunt roll")
    last = all(play.pack.rooms[room].icon != "omen" for room in play.state.decks.get("room", ()))
    revealed = last or sum(faces) < play.table.omens
    play.tell(HauntRolled(step.who, faces, sum(faces), play.table.omens, revealed))
    if revealed:
        haunt = play.pack.haunts[_chosen_by(play, step.omen, step.room)]
        begin(play, haunt, play.hero(step.who), step.room)


def _chosen_by(play: Play, omen: str, room: str) -> str:
    """The haunt for that omen in that room, which is the same whatever the seed."""
    possible = [haunt for haunt in play.pack.haunts.values() if haunt.fewest_characters <= len(play.table.heroes)]
    if any(haunt.id == play.state.fixed_haunt for haunt in possible):
        return play.state.fixed_haunt
    called = [h for h in possible if omen in h.omens or room in h.rooms or not (h.omens or h.rooms)]
    return pick(called or possible, 0, omen, room).id


def begin(play: Play, haunt: Haunt, revealer: Hero, omen_room: str) -> None:
    table = play.table
    table.haunt, table.traitor = haunt.id, _traitor(play, haunt.traitor, revealer)
    table.haunt_party, table.haunt_round, table.waiting = len(play.present("heroes")), table.round, ()
    table.deadline = table.round + play.for_party(haunt.clock.rounds)
    play.tell(HauntBegan(haunt.id, table.traitor))
    for hero in play.present():
        if hero.status == "fleeing":  # the next Wound kills, so nobody is left at five
            hero.status, hero.wounds = "active", min(hero.wounds, 4)
    if BASEMENT_STAIRS not in table.house.tiles:  # or a side might have no way to the other
        tiles.lay_basement_stairs(play, BASEMENT_LANDING)
        play.tell(StairsFound("", FOYER, "basement"))
    sites: dict[str, tuple[str, ...]] = {}
    for id, site in haunt.sites.items():
        sites[id] = _places_for(play, site, omen_room, [place for taken in sites.values() for place in taken])
    play.state.sites = sites
    for side in SIDES:
        half = haunt.half(side)
        known = [stage.site for stage in half.goal if stage.site]
        known += [play.pack.haunt_monsters[kind].at for kind in haunt.monsters if side == "evil"]
        play.state.plots[side] = Plot({id: sites[id] for id in known})
        play.then(*(Resolve(hero.id, haunt.id, half.start) for hero in play.present(side)))
    for item in haunt.items:
        for place in sites[play.pack.cards[item].at]:
            lay_card(play, place, item)
            play.tell(ItemAppeared(item, place))
    for kind in haunt.monsters:
        for _ in range(play.for_party(play.pack.haunt_monsters[kind].count)):
            haunt_monsters.summon(play, kind)


def _traitor(play: Play, rule: str, revealer: Hero) -> str:
    """Who turns traitor by that rule. Ties go to the revealer, and then round the table."""
    heroes = play.present()
    at = heroes.index(revealer)
    heroes = heroes[at:] + heroes[:at]
    if rule in (NO_TRAITOR, "revealer", "next_player"):
        return "" if rule == NO_TRAITOR else heroes[(rule == "next_player") % len(heroes)].id
    extreme, _, measure = rule.partition("_")

    def value(hero: Hero) -> int:
        measures = {"loot": len(hero.cards), "shticks": len(hero.shticks)}
        return measures.get(measure, next((value for stat, value in hero.stats.items() if stat == measure), 0))

    return (max if extreme in ("highest", "most") else min)(heroes, key=value).id


def _places_for(play: Play, site: Site, omen_room: str, taken: list[str]) -> tuple[str, ...]:
    """A site's rooms. One that is `far`, or out of reach, keeps its distance from the Hall and the other sites."""
    house, count = play.table.house, play.for_party(site.count)
    reachable = [place for place in house.distances(HALL) if not play.room(place).elevator]
    named = omen_room if site.where == "omen_room" else site.where
    if named in reachable:
        return (named,) * count
    chosen: list[str] = []
    for _ in range(count):
        gaps = [house.distances(place) for place in (HALL, *taken, *chosen)]
        chosen.append(max(reachable, key=lambda place: min(FAR_ROOMS, *(gap[place] for gap in gaps))))
    return tuple(chosen)
