"""Which fights to pick, and how to fight them."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from stickhouse.bots.values import card_value
from stickhouse.engine import battles, goals, hiring, odds
from stickhouse.engine.events import Modifier
from stickhouse.engine.health import FATAL_WOUNDS, HARMED
from stickhouse.engine.house import THRONE_ROOM
from stickhouse.engine.rolls import USE_KEPT
from stickhouse.engine.rules import View
from stickhouse.engine.state import XYKON, Hero
from stickhouse.engine.steps import Act, Battle, MoveFoe, Spoils

FLIP_COST = 0.2
LONG_SHOT, POOR_CHANCE, FAIR_CHANCE = 0.15, 0.3, 0.55
WORTH_AID, WORTH_AID_AT_HIGH_STAKES = 0.6, 0.85  # a card is spent only on a chance below these
SHORT_TIME = 3  # rounds left


def best_chances(view: View, hero: Hero, target: str) -> tuple[float, float]:
    """The chances of winning, and of being hurt, in the first exchange of `fight TARGET`."""
    battle = battles.battle_with(view.table, hero.id, target)
    opponent = odds.opponent_in(view, battle)
    assert opponent
    tactics = odds.tactics(view, battle, opponent)
    best = max(tactics, key=lambda way: way.bonus - opponent.number(way.stance))
    win, loss = odds.chances(view, battle, opponent, best)
    return win, 0 if odds.is_out_of_reach(view, hero, opponent) else loss


def has_high_stakes(view: View, battle: Battle, opponent: odds.Opponent) -> bool:
    """Whether the battle is against a character, a haunt's monster or Xykon, or with one Wound to go."""
    last_wound = view.table.heroes[battle.who].wounds == FATAL_WOUNDS - 1
    return opponent.rolls or opponent.haunts or "overlord" in opponent.abilities or last_wound


def is_worth_aid(view: View, battle: Battle, opponent: odds.Opponent, win: float) -> bool:
    """Whether that chance of a win is low enough to spend a card on. The menu goes by the same line."""
    stage, foe = view.stage, view.table.foes.get(opponent.id)
    if foe and foe.stunned and not (stage and stage.slay == foe.kind):  # it cannot hit back, and can wait
        return False
    if battle.bystander and opponent.stunned:  # nothing can be won or lost
        return False
    if has_high_stakes(view, battle, opponent):
        return win < WORTH_AID_AT_HIGH_STAKES
    is_harmless = odds.is_out_of_reach(view, view.table.heroes[battle.who], opponent)
    return win < WORTH_AID and (not is_harmless or has_xykon(view, opponent.place))


def in_battle(view: View, battle: Battle, acts: Sequence[Act]) -> Act:
    hero, opponent = view.table.heroes[battle.who], odds.opponent_in(view, battle)
    assert opponent
    boss = "overlord" in opponent.abilities and not battle.bystander
    stakes = 3 if has_high_stakes(view, battle, opponent) else 1
    rated = odds.rated_tactics(view, battle, opponent)
    tactic, win, loss = max(rated, key=lambda way: stakes * (way[1] - way[2] / 2) - FLIP_COST * way[0].flips)
    plain = Act(tactic.stance, tactic.shtick)
    aids = [act for act in acts if act.verb not in ("attack", "defend")]
    if not aids or not is_worth_aid(view, battle, opponent, rated[0][1]):
        return plain
    if hire := _help_to_break_through(view, battle, opponent, acts, win):
        return hire
    # At no chance at all, one card may buy nothing but a start.
    if not win and (stakes == 1 or hiring.chance_with_help(view, battle, opponent) < LONG_SHOT):
        aids = [act for act in aids if act.verb == "use" and act != USE_KEPT and not _boosts(view, act)]
    if tactic.stat or tactic.shtick == odds.NO_SHTICK:
        aids = [act for act in aids if not _boosts(view, act) and not (tactic.stat and act.verb == "hire")]
    if odds.is_out_of_reach(view, hero, opponent):
        loss = 0
    gains = ((stakes * _gain(view, hero, act, win, loss) - _cost(view, hero, act, boss), act) for act in aids)
    gain, aid = max(gains, key=lambda rating: rating[0], default=(0, plain))
    return aid if gain > 0 else plain


def _boosts(view: View, act: Act) -> bool:
    card = view.pack.cards.get(act.what) if act.verb != "hire" else None
    return bool(card and card.use and any(effect.boost for effect in card.use.effects))


def has_xykon(view: View, place: str) -> bool:
    """Whether the stack there has the end of the Dungeon at its bottom."""
    return view.table.mode == "dungeon" and XYKON in view.table.stacks.get(place, ())


def is_time_short(view: View) -> bool:
    left = view.rounds_left()
    return left is not None and left <= SHORT_TIME


def _help_to_break_through(
    view: View, battle: Battle, opponent: odds.Opponent, acts: Sequence[Act], win: float
) -> Act | None:
    """A fight that was picked on the strength of help gets it, though the cards would otherwise be kept."""
    guard = battle.kind == "stack" and opponent.id != XYKON and has_xykon(view, battle.against)
    least, enough = (POOR_CHANCE, FAIR_CHANCE) if guard else (LONG_SHOT, POOR_CHANCE)
    if not (guard or battle.stance == "attack") or win >= (enough if battle.help else least):
        return None
    hero, hires = view.table.heroes[battle.who], [act for act in acts if act.verb == "hire"]
    if not hires or hiring.chance_with_help(view, battle, opponent) < LONG_SHOT:
        return None
    return min(hires, key=lambda act: card_value(view, hero, act.what) / view.drool(act.what, act.whom))


def is_ready_for(view: View, hero: Hero, place: str = THRONE_ROOM) -> bool:
    """Whether it could take on Xykon, or the guard on top of him, at close quarters with all its loot spent on help.

    Every helper is taken to be in the lair. Late on, a long shot will do.
    """
    if place not in view.table.stacks:
        return True
    opponent = replace(odds.top_of_stack(view, place), place=hero.place)
    helpers = [id for id in view.pack.characters if id != hero.id and "duel" not in opponent.abilities]
    faces = sum(max((view.drool(card, id) for id in helpers), default=0) for card in dict.fromkeys(hero.cards))
    battle = Battle(hero.id, "stack", hero.place, help=(Modifier("", hiring.HELP_PER_FACE * faces, "help"),))
    chance = max(odds.chances(view, battle, opponent, way)[0] for way in odds.tactics(view, battle, opponent))
    return chance >= (LONG_SHOT if is_time_short(view) else FAIR_CHANCE if opponent.id == XYKON else POOR_CHANCE)


def chance_with_help(view: View, hero: Hero, target: str) -> float:
    battle = battles.battle_with(view.table, hero.id, target)
    opponent = odds.opponent_in(view, battle)
    return hiring.chance_with_help(view, battle, opponent) if opponent else 0


def _gain(view: View, hero: Hero, act: Act, win: float, loss: float) -> float:
    """What that aid is worth, as a gain in the chance of a win."""
    if act.verb == "hire":
        return min(1 - win, hiring.HELP_PER_FACE * view.drool(act.what, act.whom) / 12)
    if act == USE_KEPT:
        return min(1 - win, ((hero.kept_d12 or 0) - 6.5) / 12)
    use = view.pack.cards[act.what].use
    assert use
    gains = {"boost": odds.BOOST / 12, "stun": loss / 2, "banish": max(0, loss - win / 2)}
    return sum(gains.get(effect.verb, 0) for effect in use.effects)


def _cost(view: View, hero: Hero, act: Act, boss: bool) -> float:
    """What spending that aid costs, on the scale of `_gain`. In the Dungeon, loot is saved for Xykon."""
    if boss:
        return 0.03 * card_value(view, hero, act.what) if act != USE_KEPT else 0
    if act == USE_KEPT:
        return 0.2
    use = view.pack.cards[act.what].use
    if act.verb != "hire" and use:
        if act.verb == "ask" and not view.table.heroes[act.whom].bot:
            return 0.3  # a person is asked only when it matters
        return 0.1 if use.cost != "discard" or view.pack.cards[act.what].kind == "shtick" else 0.3
    saving = view.table.mode == "dungeon" and not view.table.slayer
    return 0.12 * card_value(view, hero, act.what) + (0.3 if saving else 0.1)


def spoils(view: View, step: Spoils, acts: Sequence[Act]) -> Act:
    """Choose whatever brings the loser nearest to death, unless it holds a haunt's item."""
    winner, loser = view.table.heroes[step.who], view.table.heroes[step.loser]
    spare = sum(loser.stats[stat] - loser.minimum(stat) for stat in HARMED[step.harm])

    def worth(act: Act) -> float:
        if act.verb == "steal":
            return card_value(view, winner, act.what) / 40
        return 1 / (FATAL_WOUNDS - loser.wounds) if act.verb == "wound" else battles.spoils_damage(step) / (spare + 1)

    return max(acts, key=worth)


def target_value(view: View, hero: Hero) -> float:
    """How much the other side gains by attacking that character."""
    carried = any(view.pack.cards[card].kind == "quest" for card in hero.cards)
    return hero.wounds - hero.spare_points + 3 * carried - len(hero.shticks) / 4


def is_on_guard(view: View, place: str) -> bool:
    """Whether a haunt monster there stands over one of the haunt's items."""
    return any(view.pack.cards[card].kind == "quest" for card in view.table.face_up.get(place, ()))


def move_foe(view: View, step: MoveFoe, acts: Sequence[Act]) -> Act:
    """A monster makes for the place that its side's stage needs it in; a guard stays; any other hunts."""
    table, foe, stage = view.table, view.table.foes[step.foe], view.stage
    heroes = view.present("heroes")
    has_post = stage and (stage.hold or (stage.escort and stage.escort.what == foe.kind))
    carriers = [hero for hero in heroes if stage and stage.destroy in hero.cards]
    posts = goals.places_of(stage, view.plot) if stage and view.plot and has_post else ()
    gaps = [table.house.distances(end, crossing=True) for end in posts or [hero.place for hero in carriers or heroes]]

    def distance(act: Act) -> int:
        place = table.heroes[act.what].place if act.verb == "strike" else act.what or foe.place
        return min(gap[place] for gap in gaps)

    def preference(act: Act) -> tuple[int, float]:
        return distance(act), -target_value(view, table.heroes[act.what]) if act.verb == "strike" else math.inf

    if posts or carriers:
        return min(acts, key=preference)
    guarding = is_on_guard(view, foe.place)
    strikes = [
        act for act in acts if act.verb == "strike" and (not guarding or table.heroes[act.what].place == foe.place)
    ]
    if strikes:
        return max(strikes, key=lambda act: target_value(view, table.heroes[act.what]))
    return Act("end") if guarding else min(acts, key=distance)
