from itertools import product

import pytest

from storyrunner.core.dice import DiceTape
from storyrunner.puppy.rules.dog import Dog, roll_check
from storyrunner.puppy.rules.stock import read_stock
from storyrunner.puppy.tables import RuleOptions, severity

ODDS = {13: 0, 12: 0.03, 11: 0.08, 10: 0.17, 9: 0.28, 8: 0.42, 7: 0.58, 6: 0.72, 5: 0.83, 4: 0.92, 3: 0.97, 2: 1}


def passes(dog, difficulty, rules):
    throws = product(range(1, 7), repeat=2)
    return sum(roll_check(dog, (("bark", difficulty),), rules, DiceTape(0, throw))[0].passed for throw in throws)


@pytest.mark.parametrize(("difficulty", "odds"), ODDS.items())
def test_the_original_table_of_odds(difficulty, odds):
    assert round(passes(Dog((0,) * 6), difficulty, RuleOptions()) / 36, 2) == odds


@pytest.mark.parametrize("tie", ["succeeds", "fails"])
def test_the_stated_chance_is_what_the_dice_give(tie):
    rules = RuleOptions(tie=tie)
    for modifier, difficulty in product(range(-6, 4), range(2, 16)):
        dog = Dog((modifier,) * 6)
        assert dog.chance((("bark", difficulty),), rules) == passes(dog, difficulty, rules) / 36


def test_a_tie_can_be_made_to_fail():
    assert passes(Dog((0,) * 6), 7, RuleOptions(tie="fails")) == 15


@pytest.mark.parametrize(
    ("rounding", "modifiers"), [("toward_zero", [-5, -5, -4, -4, -3, -3]), ("down", [-6, -5, -5, -4, -4, -3])]
)
def test_the_modifier_that_a_condition_leaves(rounding, modifiers):
    assert [RuleOptions(rounding=rounding).lowered_modifier(face) for face in range(1, 7)] == modifiers


@pytest.mark.parametrize(
    ("shortfalls", "expected"),
    [
        ((None,), None),
        ((2,), "near"),
        ((3,), "bad"),
        ((5,), "bad"),
        ((6,), "disaster"),
        ((None, 9), "partial"),
        ((1, 1), "bad"),
        ((1, 6), "disaster"),
    ],
)
def test_severity(shortfalls, expected):
    assert severity(shortfalls) == expected


def test_every_stock_complication_is_as_hard_as_it_should_be_and_passable_in_a_muzzle():
    stock = read_stock()
    assert len(stock.raised) == 36
    assert set(stock.raised.values()) == set(stock.obstacles)
    for (_, _, hard), id in stock.raised.items():
        approaches = stock.obstacles[id].approaches.values()
        assert sorted(approach.check[0][1] for approach in approaches) == ([7, 8, 8] if hard else [4, 5, 5])
        assert len({approach.check[0][0] for approach in approaches}) == 3
        assert not all(approach.bite for approach in approaches)
