"""The GM's rulings on ideas, apart from how a line is read."""

import re
from dataclasses import replace
from typing import get_args

import pytest

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.intents import Improvise, Manner, Referent
from storyrunner.puppy.gm.prose import prose_file
from storyrunner.puppy.story.model import Need
from tests.support.table import Player, bundled_story, cellar

DOOR, CRATE = Referent("obstacle", "door", "the door"), Referent("obstacle", "crate", "the crate")
GATE = Referent("obstacle", "gate", "the gate")
TWINS, STICK = Referent("devil", "twins", "the twins"), Referent("scenery", "stick", "the stick")
CHAIR = Referent("prop", "chair", "the chair")
SKILLS = {
    "bark": "threaten call tell",
    "eyes": "beg charm",
    "sleight": "hide sneak fiddle squeeze climb steal carry trick",
    "speed": "run jump dodge chase swim",
    "strength": "bite push pull dig smash",
    "tail": "befriend play",
}


def idea(manner, target, **details):
    skill = next(skill for skill, manners in SKILLS.items() if manner in manners.split())
    return Improvise(manner, details.pop("skills", (skill,)), target, bite=manner == "bite", **details)


@pytest.fixture
def propose(monkeypatch):
    def as_if_typed(player, intent):
        monkeypatch.setattr("storyrunner.puppy.gm.understanding.understand", lambda scene, line: intent)
        return player("an idea")

    return as_if_typed


def check(reply):
    return reply["state"]["proposal"]["check"]


@pytest.mark.parametrize("manner", get_args(Manner))
@pytest.mark.parametrize("rolls", [(6, 6), (3, 3), (1, 1)])
def test_every_manner_is_harder_than_the_listed_ways_and_told_in_whole_sentences(propose, manner, rolls):
    player = Player(at="kitchen", rolls=rolls)
    proposed = propose(player, idea(manner, Referent("obstacle", "watch", "the dozing Keeper")))
    assert min(check(proposed).values()) > 7
    assert "{" not in proposed["text"] + player("yes")["text"]


def test_steel_is_14_and_smelt_first_and_other_words_do_not_lower_it(propose):
    player = Player(cellar())
    reply = propose(player, idea("bite", DOOR))
    assert check(reply) == {"strength": 14}
    assert reply["text"].index("steel") < reply["text"].index("against 14")
    rope = Referent("scenery", "rope", "the rope")
    assert check(propose(player, idea("pull", DOOR, subject=rope))) == {"strength": 14}


def test_sad_eyes_do_nothing_to_a_door(propose):
    assert propose(Player(cellar()), idea("beg", DOOR))["kind"] == "refused"


def test_leaning_on_the_best_skill_makes_it_harder_and_undo_does_not_take_that_ruling_back(propose):
    player = Player(cellar(), puppy="whippet", rolls=(1, 2, 6, 6))
    fresh = check(propose(player, idea("jump", CRATE)))["speed"]
    player("try door.speed", "yes", "try gm_slippery_floor.ride", "yes")
    assert check(propose(player, idea("jump", CRATE)))["speed"] == fresh + 1
    player("no", "undo", "undo")
    assert check(propose(player, idea("jump", CRATE)))["speed"] == fresh + 1


def test_a_thing_that_was_won_helps_a_later_idea_and_stays_above_the_listed_way(propose):
    player = Player(rolls=(6, 6))
    assert check(propose(player, idea("climb", GATE))) == {"sleight": 9}
    assert propose(player, idea("pull", CHAIR))["state"]["proposal"]["action"] == "chair.improvised"
    player("yes")
    assert check(propose(player, idea("climb", GATE))) == {"sleight": 8}
    assert propose(player, idea("pull", CHAIR))["kind"] == "answer"


def test_two_skills_are_each_lower_than_one(propose):
    player = Player(cellar(), at="hall")
    assert check(propose(player, idea("sneak", None))) == {"sleight": 7}
    assert check(propose(player, idea("run", None, skills=("sleight", "speed")))) == {"speed": 4, "sleight": 6}


@pytest.mark.parametrize(("rolls", "told"), [((2, 2), "play|game"), ((1, 1), "angry.* hit you with")])
def test_asking_for_the_stick_fails_mildly_or_badly(propose, rolls, told):
    player = Player(cellar(), at="hall", rolls=rolls, puppy="mutt", seed=3)
    propose(player, idea("beg", None, subject=TWINS, wanted=STICK))
    reply = player("yes")
    assert re.search(told, reply["text"]) and "the stick" in reply["text"]


def test_the_stick_is_remembered_once_won(propose):
    player = Player(cellar(), at="hall", rolls=(6, 6))
    propose(player, idea("beg", None, subject=TWINS, wanted=STICK))
    player("yes", "go down")
    game = player.playthrough
    assert [held.id for held in props.carried(game.state.scene(game.game.engine))] == ["stick"]


def test_a_success_gives_what_the_listed_way_would(propose):
    player = Player(cellar(), puppy="husky", rolls=(6, 6))
    propose(player, idea("smash", CRATE))
    reply = player("yes")
    assert reply["state"]["carrying"] == ["key"]
    assert "A key." not in reply["text"]


def with_crate(**changes):
    story = cellar()
    return replace(story, obstacles={**story.obstacles, "crate": replace(story.obstacles["crate"], **changes)})


def needing(id):
    return with_crate(approaches={"tip": replace(cellar().obstacles["crate"].approaches["tip"], needs=(Need(id),))})


def test_a_lock_can_be_forced_only_if_its_key_matters_nowhere_else(propose):
    assert check(propose(Player(needing("bone")), idea("fiddle", CRATE))) == {"sleight": 11}
    assert propose(Player(needing("key")), idea("fiddle", CRATE))["kind"] == "refused"


def test_ideas_are_under_the_rules(propose):
    assert propose(Player(with_crate(improvise=False)), idea("jump", CRATE))["kind"] == "refused"
    assert "muzzle" in propose(Player(cellar(), holding=["muzzle"]), idea("bite", CRATE))["text"]
    player = Player(rolls=(4, 4))
    propose(player, idea("jump", GATE))
    assert player("yes")["state"]["complication"] == "playful"


def test_an_idea_with_nothing_at_stake_has_no_roll(propose):
    reply = propose(Player(cellar()), idea("run", None))
    assert (reply["kind"], reply["state"]["proposal"]) == ("answer", None)


def test_every_stock_complication_has_several_ways_to_arrive():
    stock = Player(bundled_story()).playthrough.game.engine.catalogue.stock
    assert all(len(prose_file("complications")[id]) >= 3 for id in stock)


def test_barking_at_a_door_does_nothing_and_calling_for_help_is_a_long_shot(propose):
    player = Player(cellar())
    assert propose(player, idea("call", DOOR, subject=DOOR))["kind"] == "refused"
    assert check(propose(player, idea("call", DOOR))) == {"bark": 11}


def test_a_far_fetched_idea_is_harder_and_leaves_a_fitting_one_alone(propose):
    player = Player(cellar())
    assert [check(propose(player, idea(manner, DOOR)))["sleight"] for manner in ("hide", "squeeze")] == [11, 9]


def test_a_trick_that_has_worked_is_harder_the_next_time(propose):
    player = Player(cellar(), rolls=(6, 6))
    propose(player, idea("jump", CRATE))
    player("yes")
    assert check(propose(player, idea("jump", DOOR))) == {"speed": 10}


def test_a_puppy_who_follows_makes_an_idea_easier(propose):
    asking = idea("befriend", CRATE, subject=Referent("puppy", "moss", "Moss"))
    assert [check(propose(Player(cellar(), holding=held), asking))["tail"] for held in ([], ["moss"])] == [8, 7]
