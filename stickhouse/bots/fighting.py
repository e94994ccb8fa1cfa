"""Which fights to pick, and how to fight them."""

from collections.abc import Sequence

from stickhouse.bots.worth import card_worth, spare_points
from stickhouse.engine import battles, goals, odds, trading
from stickhouse.engine.events import Modifier
from stickhouse.engine.health import FATAL_WOUNDS, HARMED
from stickhouse.engine.rules import View
from stickhouse.engine.state import XYKON, Hero
from stickhouse.engine.steps import Act, Battle, MoveFoe, Spoils
from stickhouse.engine.trials import USE_KEPT

FLIP_COST = 0.2
LONG_SHOT, FAIR_CHANCE, GOOD_ENOUGH = 0.15, 0.55, 0.9


def best_chances(view: View, hero: Hero, target: str) -> tuple[float, float]:
    """Of winning, and of being hurt, in the first exchange of `fight TARGET`."""
    battle = battles.battle_with(view.table, hero.id, target)
    opponent = odds.opponent_in(view, battle)
    assert opponent
    tactics = odds.tactics(view, battle, opponent)
    best = max(tactics, key=lambda way: way.bonus - opponent.against(way.stance)[0].amount)
    win, loss = odds.chances(view, battle, opponent, best)
    return win, 0 if odds.is_out_of_reach(view, hero, opponent) else loss


def in_battle(view: View, battle: Battle, acts: Sequence[Act]) -> Act:
    hero, opponent = view.table.heroes[battle.who], odds.opponent_in(view, battle)
    assert opponent
    boss = "overlord" in opponent.abilities and not battle.bystander
    stakes = 3 if boss or battle.kind in ("foe", "hero") or hero.wounds == FATAL_WOUNDS - 1 else 1
    rated = odds.rated_tactics(view, battle)
    tactic, win, _ = max(rated, key=lambda way: stakes * (way[1] - way[2] / 2) - FLIP_COST * way[0].flips)
    plain = Act(tactic.stance, tactic.shtick)
    if win >= GOOD_ENOUGH or len(rated) == len(acts):
        return plain
    # At no chance at all, one card may buy nothing but a start.
    if not win and (stakes == 1 or trading.chance_with_help(view, battle, opponent) < LONG_SHOT):
        return plain
    aids = [(stakes * _gain(view, hero, act, win) - _cost(view, hero, act, boss), act) for act in acts[len(rated) :]]
    worth, aid = max(aids, key=lambda rating: rating[0])
    return aid if worth > 0 else plain


def is_ready_for_xykon(view: View, hero: Hero) -> bool:
    """By its chance with all its loot spent on help, were every helper in the lair. Late on, a long shot will do."""
    xykon, left = view.pack.monsters[XYKON], view.rounds_left()
    opponent = odds.Opponent(XYKON, hero.place, xykon.attack, xykon.defence, abilities=xykon.abilities)
    helpers = [id for id in view.pack.characters if id != hero.id]
    faces = sum(max((view.drool(card, id) for id in helpers), default=0) for card in dict.fromkeys(hero.cards))
    battle = Battle(hero.id, "stack", hero.place, help=(Modifier("", trading.HELP_PER_FACE * faces, "help"),))
    chance = max(odds.chances(view, battle, opponent, way)[0] for way in odds.tactics(view, battle, opponent))
    return chance >= (LONG_SHOT if left is not None and left <= 3 else FAIR_CHANCE)


def chance_with_help(view: View, hero: Hero, target: str) -> float:
    battle = battles.battle_with(view.table, hero.id, target)
    opponent = odds.opponent_in(view, battle)
    return trading.chance_with_help(view, battle, opponent) if opponent else 0


def _gain(view: View, hero: Hero, act: Act, win: float) -> float:
    """In chance of winning."""
    if act.verb == "hire":
        return min(1 - win, trading.HELP_PER_FACE * view.drool(act.what, act.whom) / 12)
    if act == USE_KEPT:
        return min(1 - win, ((hero.kept_d12 or 0) - 6.5) / 12)
    use = view.pack.cards[act.what].use
    assert use
    gains = {"boost": odds.BOOST / 12, "stun": (1 - win) / 3, "banish": (1 - win) / 2}
    return sum(gains.get(effect.verb, 0) for effect in use.effects)


def _cost(view: View, hero: Hero, act: Act, boss: bool) -> float:
    """In the Dungeon, loot is saved for Xykon."""
    if boss:
        return 0.03 * card_worth(view, hero, act.what) if act != USE_KEPT else 0
    if act == USE_KEPT:
        return 0.2
    use = view.pack.cards[act.what].use
    if act.verb == "use" and use:
        return 0.1 if use.cost != "discard" or view.pack.cards[act.what].kind == "shtick" else 0.3
    saving = view.table.mode == "dungeon" and not view.table.slayer
    return 0.12 * card_worth(view, hero, act.what) + (0.3 if saving else 0.1)


def spoils(view: View, step: Spoils, acts: Sequence[Act]) -> Act:
    """Whatever brings the loser nearest to death, unless it holds a haunt's item."""
    winner, loser = view.table.heroes[step.who], view.table.heroes[step.loser]
    spare = sum(loser.stats[stat] - loser.minimum(stat) for stat in HARMED[step.harm])

    def worth(act: Act) -> float:
        if act.verb == "steal":
            return card_worth(view, winner, act.what) / 40
        return 1 / (FATAL_WOUNDS - loser.wounds) if act.verb == "wound" else battles.spoils_damage(step) / (spare + 1)

    return max(acts, key=worth)


def frailty(view: View, hero: Hero) -> float:
    """How tempting a target it is."""
    carried = any(view.pack.cards[card].kind == "quest" for card in hero.cards)
    return hero.wounds - spare_points(hero) + 3 * carried - len(hero.shticks) / 4


def move_foe(view: View, step: MoveFoe, acts: Sequence[Act]) -> Act:
    """An escorted monster makes for its goal, a guard keeps to what it guards, and any other hunts."""
    table, foe, stage = view.table, view.table.foes[step.foe], view.stage
    heroes = view.present("heroes")
    escorted = stage and stage.escort and stage.escort.what == foe.kind
    goal = goals.places_of(stage, view.plot) if stage and view.plot and escorted else [hero.place for hero in heroes]

    def distance(act: Act) -> int:
        place = table.heroes[act.what].place if act.verb == "strike" else act.what or foe.place
        return min(table.house.distances(end, crossing=True)[place] for end in goal)

    if escorted:
        return min(acts, key=lambda act: (distance(act), act.verb != "strike"))
    guarding = any(view.pack.cards[card].kind == "quest" for card in table.face_up.get(foe.place, ()))
    strikes = [
        act for act in acts if act.verb == "strike" and (not guarding or table.heroes[act.what].place == foe.place)
    ]
    if strikes:
        return max(strikes, key=lambda act: frailty(view, table.heroes[act.what]))
    return Act("end") if guarding else min(acts, key=distance)
