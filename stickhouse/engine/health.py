"""Wounds, stat damage and healing; flight and death."""

from stickhouse.content.model import Harm, Stat
from stickhouse.engine.events import Died, Fled, Healed, ItemHurt, Paralysed, Transported, Wounded
from stickhouse.engine.house import HALL
from stickhouse.engine.inventory import discard_card, lay_card, set_overflow, set_stat
from stickhouse.engine.play import Play
from stickhouse.engine.state import Hero
from stickhouse.engine.steps import Act, FallBelowMinimum, Recover, SplitDamage

FATAL_WOUNDS = 5
HEALER = "durkon"
HARMED: dict[Harm, tuple[Stat, Stat]] = {"physical": ("might", "speed"), "mental": ("knowledge", "sanity")}


def harm_to(stat: Stat) -> Harm:
    return "physical" if stat in HARMED["physical"] else "mental"


def wound(play: Play, hero: Hero, count: int = 1, cause: str = "") -> None:
    hero.wounds = min(hero.wounds + count, FATAL_WOUNDS)
    play.tell(Wounded(hero.id, count, hero.wounds, cause))
    if hero.wounds == FATAL_WOUNDS:
        _fall(play, hero)


def change_stats(play: Play, hero: Hero, changes: dict[Stat, int], cause: str) -> None:
    broken = [stat for stat, amount in changes.items() if hero.stats[stat] + amount < hero.minimum(stat)]
    for stat, amount in changes.items():
        set_stat(play, hero, stat, hero.stats[stat] + amount, cause)
        if amount < 0 < hero.overflow.get(stat, 0):  # or giving the card away and getting it back would heal this
            set_overflow(hero, stat, 0)
    if broken:
        _fall(play, hero, broken[0], hero.minimum(broken[0]))


def paralyse(play: Play, hero: Hero, cause: str = "") -> None:
    if hero.status == "active":
        hero.paralysed = True
        play.tell(Paralysed(hero.id, cause))


def fall_below_minimum(play: Play, step: FallBelowMinimum) -> None:
    hero = play.hero(step.who)
    _fall(play, hero, step.stat, hero.minimum(step.stat))


def hurt_item(play: Play, hero: Hero) -> None:
    """Take a life from the item that the character protects, after it has lost a battle to the other side."""
    if item := play.protected_item(hero):
        play.table.item_hits += (item,)
        play.tell(ItemHurt(item, max(0, play.item_lives(item))))
        if play.item_lives(item) <= 0:
            discard_card(play, hero, item)


def _fall(play: Play, hero: Hero, stat: str = "", minimum: int = 0) -> None:
    """Die, or before the haunt flee (S21)."""
    hero.paralysed = False
    if play.table.haunt:
        hero.status = "dead"
        play.tell(Died(hero.id, hero.place, stat, minimum))
        for card in hero.cards:
            if play.pack.cards[card].tradeable:
                lay_card(play, hero.place, card)
            else:
                play.discard(card)
        hero.cards = hero.flipped = hero.fees = ()
    elif hero.status == "active":
        hero.status = "fleeing"
        play.tell(Fled(hero.id, stat, minimum))
        if hero.place not in play.table.house.distances(HALL):
            hero.place = HALL
            play.tell(Transported(hero.id, HALL))


def damage_splits(play: Play, step: SplitDamage) -> list[Act]:
    """The ways to split the damage that the victim survives, or else any one (S7)."""
    hero, (first, second) = play.hero(step.who), HARMED[step.harm]
    spare_first, spare_second = (hero.stats[stat] - hero.minimum(stat) for stat in (first, second))
    shares = range(min(step.points, spare_first), max(0, step.points - spare_second) - 1, -1) or [spare_first]
    return [Act("lose", " ".join([first] * share + [second] * (step.points - share))) for share in shares]


def split_damage(play: Play, step: SplitDamage, act: Act) -> None:
    change_stats(
        play, play.hero(step.who), {stat: -act.what.split().count(stat) for stat in HARMED[step.harm]}, step.cause
    )


def heal_wounds(play: Play, hero: Hero, count: int, source: str) -> None:
    if healed := min(count, hero.wounds):
        hero.wounds -= healed
        play.tell(Healed(hero.id, healed, hero.wounds, source))


def heal_stat(play: Play, hero: Hero, stat: Stat, points: int) -> None:
    """Heal a stat, no higher than its limit (S10)."""
    limit = play.healing_limit(hero, stat)
    if hero.stats[stat] < limit:
        set_stat(play, hero, stat, min(hero.stats[stat] + points, limit))
    if hero.stats[stat] >= limit and hero.overflow.get(stat, 0) < 0:
        set_overflow(hero, stat, 0)


def recoveries(play: Play, step: Recover) -> list[Act]:
    hero = play.hero(step.who)
    stats = play.hurt_stats(hero) if step.points else []
    return [Act("heal", what) for what in (["wounds"] if hero.wounds and step.wounds else []) + [*stats]]


def recover(play: Play, step: Recover, act: Act) -> None:
    hero = play.hero(step.who)
    if act.what == "wounds":
        heal_wounds(play, hero, step.wounds, step.source)
    else:
        heal_stat(play, hero, next(stat for stat in hero.stats if stat == act.what), step.points)


def heal_in_hall(play: Play, hero: Hero) -> None:
    """Heal all Wounds, or else perhaps a stat point (S13)."""
    if not play.hall_heals:
        return
    healer = play.table.heroes.get(HEALER)
    if hero.wounds:
        heal_wounds(play, hero, hero.wounds, HALL)
    elif not healer or healer.status == "dead":
        play.then(Recover(hero.id, HALL, wounds=0, points=1))
