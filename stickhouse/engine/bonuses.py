"""What cards and rooms add to a roll, converted between the two games' dice (S11, S12)."""

from collections.abc import Collection, Iterable
from functools import cache

from stickhouse.content.model import Bonus, Scope, Stat
from stickhouse.engine.board import Board
from stickhouse.engine.events import Modifier
from stickhouse.engine.house import room_of
from stickhouse.engine.play import MOST_DICE
from stickhouse.engine.state import Hero


def total(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.amount for modifier in modifiers if modifier.why != "dice"])


def stat_modifier(value: int) -> int:
    """What a stat adds to its shticks (S6)."""
    return (value - 3) // 2


def on_d12(bonus: Bonus) -> int:
    return bonus.d12 + 2 * (bonus.trait + bonus.dice)


def _applying(board: Board, hero: Hero, scopes: Collection[Scope]) -> list[tuple[str, Bonus]]:
    table, known, held = board.table, board.pack.bonuses, board.usable_cards(hero)
    sources = dict.fromkeys((*held, *hero.shticks, room_of(hero.place), *table.lingering.get(hero.place, ())))
    return [
        (source, bonus)
        for source in sources
        if source in known
        for bonus in known[source]
        if bonus.to == "every_roll" or bonus.to in scopes
    ]


def d12_modifiers(board: Board, hero: Hero, *scopes: Scope) -> tuple[Modifier, ...]:
    return tuple(Modifier(source, on_d12(bonus)) for source, bonus in _applying(board, hero, scopes))


def trait_modifiers(board: Board, hero: Hero, *scopes: Scope) -> tuple[Modifier, ...]:
    modifiers = []
    for source, bonus in _applying(board, hero, ("trait_rolls", *scopes)):
        if bonus.dice:
            modifiers.append(Modifier(source, bonus.dice, "dice"))
        if amount := bonus.trait + int(bonus.d12 / 2):
            modifiers.append(Modifier(source, amount))
    return tuple(modifiers)


def trait_dice(hero: Hero, stat: Stat, modifiers: Iterable[Modifier]) -> int:
    extra = sum(modifier.amount for modifier in modifiers if modifier.why == "dice")
    return max(1, min(hero.stats[stat] + extra, MOST_DICE))


@cache
def trait_totals(dice: int) -> tuple[float, ...]:
    """The chance of each total, from 0 up."""
    if not dice:
        return (1.0,)
    fewer = trait_totals(dice - 1)
    return tuple(sum(fewer[max(0, value - 2) : value + 1]) / 3 for value in range(2 * dice + 1))


def trait_chance(board: Board, hero: Hero, stat: Stat, needs: int, *scopes: Scope) -> float:
    modifiers = trait_modifiers(board, hero, *scopes)
    return sum(trait_totals(trait_dice(hero, stat, modifiers))[max(0, needs - total(modifiers)) :])
