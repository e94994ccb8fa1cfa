"""Help is a deal: the one asked may refuse or ask for more, and a fee never goes back."""

import pytest

from stickhouse import bots
from stickhouse.engine import events as ev
from stickhouse.table.json_state import summary
from tests.support.stick_table import OGRE, in_foyer


def offered(*cards, players="roy durkon"):
    """Roy offers Durkon the first of them."""
    table = in_foyer(players, OGRE).give("roy", *cards)
    for hero in table.table.heroes.values():
        hero.place = "foyer"
    return table.turn().do("fight foyer").do(f"hire {cards[0]} durkon")


def answer(table):
    return str(bots.move(table.rules, table.state))


def test_the_one_asked_decides_and_an_npc_never_refuses():
    table = offered("keg", "axe")
    assert (table.actor, table.legal) == ("durkon", ["yes", "ask axe", "no"])
    assert summary(table.view)["deal"] == {"asker": "roy", "helper": "durkon", "card": "keg", "extra": None}
    assert offered("keg", players="roy").told(ev.Hired)


def test_a_refusal_costs_nothing_and_stands_for_the_turn():
    table = offered("keg", "axe").do("no")
    assert table["roy"].cards == ("keg", "axe") and not [line for line in table.can("hire") if "durkon" in line]
    assert table.can("hire keg belkar") and "durkon" not in table.do("attack family_heirloom").sources()


def test_one_more_card_is_the_price_and_adds_nothing():
    table = offered("keg", "axe").do("ask axe")
    assert table.actor == "roy"
    assert table.do("yes").do("attack family_heirloom").sources()["durkon"] == 4
    assert (table["roy"].cards, table["durkon"].cards) == ((), ("keg", "axe"))
    assert offered("keg", "axe").do("ask axe").do("no")["roy"].cards == ("keg", "axe")


@pytest.mark.parametrize(("line", "event"), [("y", ev.Hired), ("n", ev.HelpRefused), ("ask for the axe", ev.MoreAsked)])
def test_an_offer_is_answered_in_loose_words(line, event):
    table = offered("keg", "axe")
    table.type(line)
    assert table.told(event)


def test_s24_a_fee_never_goes_back_to_its_payer_even_through_a_third_player():
    table = offered("axe", players="roy durkon elan").do("yes")
    assert table.turn("durkon").can("give") == ["give axe elan"] and not table.turn("roy").can("ask")
    assert not table.turn("durkon").do("fight foyer").can("hire axe roy")
    table.turn("durkon").do("give axe elan")
    assert table.turn("elan").can("give") == ["give axe durkon"]


@pytest.mark.parametrize(
    ("lead", "cards", "reply"),
    [(0, ["ring"], "yes"), (2, ["keg"], "yes"), (2, ["org_chart", "keg"], "ask keg"), (2, ["org_chart"], "no")],
)
def test_a_bot_helps_an_equal_or_for_a_good_fee_and_haggles_with_a_rival_who_is_ahead(lead, cards, reply):
    table = offered(*cards)
    table["roy"].shticks += ("sensible_plate",) * lead
    assert answer(table) == reply
    table["roy"].wounds = 3
    assert answer(table) == "yes"
