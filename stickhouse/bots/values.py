"""What cards and effects are worth to a character, on a scale where one face of loot or one Wound is about 1."""

from stickhouse.content.model import Effect, Effects
from stickhouse.engine import bonuses, trading
from stickhouse.engine.board import Board
from stickhouse.engine.state import Hero


def card_value(board: Board, hero: Hero, id: str) -> float:
    card = board.pack.cards[id]
    if card.kind == "quest":
        return 20
    if not trading.has_power(board, hero, id):
        return board.drool(id, hero.id) + 0.1
    return 7 if card.boosts or card.boosts_type or card.weapon_dice else 4 if card.stats or card.bonuses else 3


def effects_value(board: Board, hero: Hero, effects: Effects) -> float:
    return sum(_effect_value(board, hero, effect) for effect in effects)


def _effect_value(board: Board, hero: Hero, effect: Effect) -> float:
    if roll := effect.roll:
        d12 = (13 - roll.needs) / 12
        passes = d12 if roll.using == "d12" else bonuses.trait_chance(board, hero, roll.using, roll.needs)
        return passes * effects_value(board, hero, roll.passed) + (1 - passes) * effects_value(board, hero, roll.failed)
    if chance := effect.chance:
        hit, miss = effects_value(board, hero, chance.then), effects_value(board, hero, chance.otherwise)
        return (hit + miss * (chance.one_in - 1)) / chance.one_in
    if effect.choose:
        return max(effects_value(board, hero, branch.then) for branch in effect.choose)
    if effect.summon or effect.rouse or effect.empower:
        gain = effect.empower or (1.5 if effect.summon else sum(foe.stunned for foe in board.table.foes.values()))
        return gain if board.side_of(hero.id) == "evil" else -gain
    if effect.clock and (haunt := board.pack.haunts.get(board.table.haunt)):
        return 2 * (-effect.clock if haunt.clock.winner == board.side_of(hero.id) else effect.clock)
    if effect.change:
        fatal = any(hero.stats[stat] + by < hero.minimum(stat) for stat, by in effect.change.items())
        return -10 if fatal else sum(by * (2 if stat == hero.high else 1.5) for stat, by in effect.change.items())
    if effect.damage:
        points = effect.damage.points + effect.damage.dice
        return -1.5 * points - 3 * (points > hero.spare_points)
    if effect.restore:
        return 1.5 * sum(max(0, board.healing_limit(hero, stat) - hero.stats[stat]) for stat in effect.restore)
    if effect.mend:
        return min(effect.mend, hero.wounds) or 1
    if effect.draw:
        return {"loot": 1.5, "item": 3, "shtick": 4}[effect.draw]
    gains = min(effect.heal, hero.wounds) + 1.3 * effect.xp + effect.drop_loot + 2 * effect.fetch / (effect.fetch or 1)
    gains += effect.unflip * len(hero.flipped) + 3 * (effect.cure and hero.paralysed) + 3 * effect.stairs
    gains += {"d12": 1.5, "trait": 1, None: 0}[effect.keep_roll]
    return gains - effect.wound * (1 + hero.wounds / 2) - effect.lose_loot - 2 * effect.paralyse - bool(effect.attack)
