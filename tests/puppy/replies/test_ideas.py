"""The GM's rulings on ideas, apart from how a line is read."""

from dataclasses import replace
from typing import get_args

import pytest

from storyrunner.puppy.gm.frames import SKILL_OF, Manner, Referent
from storyrunner.puppy.gm.intents import Improvise
from storyrunner.puppy.gm.prose import prose_file
from storyrunner.puppy.story.model import Need
from tests.support.answers import in_data, said
from tests.support.table import Player, bundled_story, cellar

DOOR, CRATE = Referent("obstacle", "door", "the door"), Referent("obstacle", "crate", "the crate")


def idea(manner, target, **details):
    return Improvise(manner, details.pop("skills", (SKILL_OF[manner],)), target, bite=manner == "bite", **details)


@pytest.fixture
def propose(monkeypatch):
    def as_if_typed(player, intent):
        with monkeypatch.context() as patch:
            patch.setattr("storyrunner.puppy.table.exchange.Exchange._read", lambda *_: intent)
            return player("an idea")

    return as_if_typed


def check(reply):
    return reply["state"]["proposal"]["check"]


def with_crate(**changes):
    story = cellar()
    return replace(story, obstacles={**story.obstacles, "crate": replace(story.obstacles["crate"], **changes)})


@pytest.mark.parametrize("manner", get_args(Manner))
@pytest.mark.parametrize("rolls", [(6, 6), (3, 3), (1, 1)])
def test_every_manner_is_harder_than_the_listed_ways_and_told_in_the_players_words(propose, manner, rolls):
    player = Player(at="kitchen", rolls=rolls)
    proposed = propose(player, idea(manner, Referent("obstacle", "watch", "the dozing Keeper"), words="do my thing"))
    assert min(check(proposed).values()) > 7
    told = said(player, "yes")
    assert "do my thing" in proposed["text"] and "do my thing" in told and "{" not in proposed["text"] + told


def test_an_idea_is_priced_from_the_way_that_gets_through():
    player = in_data("decoy")
    assert check(player("I growl at the mastiff"))["bark"] >= 13
    assert player("yes", "go north")["state"]["status"] == "won"


def test_an_idea_brings_what_the_listed_way_would():
    player = in_data("strand")
    assert player("I smash the chest", "yes")["state"]["complication"] == "wasps"
    assert player("try wasps.dodge", "yes", "go down")["state"]["status"] == "won"


def test_steel_is_14_and_smelt_first(propose):
    reply = propose(Player(cellar()), idea("bite", DOOR))
    assert check(reply) == {"strength": 14}
    assert reply["text"].index("steel") < reply["text"].index("against 14")


def test_sad_eyes_do_nothing_to_a_door(propose):
    assert propose(Player(cellar()), idea("beg", DOOR, subject=DOOR))["kind"] == "refused"


def test_leaning_on_the_best_skill_makes_it_harder(propose):
    player = Player(cellar(), puppy="whippet", rolls=(1, 2, 6, 6))
    fresh = check(propose(player, idea("jump", CRATE)))["speed"]
    player("try door.speed", "yes", "try gm_slippery_floor.ride", "yes")
    assert check(propose(player, idea("jump", CRATE)))["speed"] == fresh + 1


def test_a_trick_that_has_worked_is_harder_the_next_time(propose):
    player = Player(cellar(), rolls=(6, 6))
    fresh = check(propose(player, idea("jump", DOOR)))["speed"]
    propose(player, idea("jump", CRATE))
    player("yes")
    assert check(propose(player, idea("jump", DOOR)))["speed"] == fresh + 1


def test_two_skills_are_each_lower_than_one(propose):
    player, twins = Player(cellar(), at="hall"), Referent("devil", "twins", "the twins")
    assert check(propose(player, idea("sneak", None, subject=twins))) == {"sleight": 7}
    both = idea("run", None, subject=twins, skills=("sleight", "speed"))
    assert check(propose(player, both)) == {"speed": 4, "sleight": 6}


def test_an_idea_skips_nothing_that_every_way_through_needs(propose):
    tip = replace(cellar().obstacles["crate"].approaches["tip"], needs=(Need("bone"),))
    story = with_crate(approaches={"tip": tip})
    assert propose(Player(story), idea("fiddle", CRATE))["kind"] == "refused"
    assert propose(Player(story, holding=["bone"]), idea("fiddle", CRATE))["kind"] == "proposal"


def test_ideas_are_under_the_rules(propose):
    assert propose(Player(with_crate(improvise=False)), idea("jump", CRATE))["kind"] == "refused"
    assert "muzzle" in propose(Player(cellar(), holding=["muzzle"]), idea("bite", CRATE))["text"]


def test_an_idea_with_nothing_at_stake_has_no_roll(propose):
    reply = propose(Player(cellar()), idea("run", None))
    assert (reply["kind"], reply["state"]["proposal"]) == ("answer", None)


def test_every_stock_complication_has_several_ways_to_arrive():
    stock = Player(bundled_story()).playthrough.game.engine.catalogue.stock
    assert all(len(prose_file("complications")[id]) >= 3 for id in stock)


def test_what_an_idea_throws_is_left_on_the_floor(propose):
    player, spoon = Player(holding=["spoon"], rolls=(6, 6)), Referent("thing", "spoon", "the spoon")
    propose(player, idea("trick", Referent("obstacle", "gate", "the gate"), using=(spoon,), words="throw the spoon"))
    assert player("yes")["state"]["carrying"] == []
    assert player("take the spoon")["state"]["carrying"] == ["spoon"]


def test_a_tool_put_to_an_obstacle_is_a_plan_whatever_the_verb():
    assert Player(holding=["spoon"])("twiddle the latch with the spoon")["state"]["proposal"]["action"].startswith(
        "gate."
    )
