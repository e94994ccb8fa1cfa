"""Is there a chair?"""

import pytest

from storyrunner.puppy.gm import props
from tests.support.answers import scene_in, shed, told
from tests.support.table import Player, bundled_story

SEEDS = range(40)


def ruling(scene, noun):
    told(scene, "exists", noun)
    return props.rulings(scene).get(props.prop_id(noun))


def seed_for(noun, story, room, wanted):
    return next(seed for seed in SEEDS if wanted(ruling(scene_in(story, room, seed=seed), noun)))


def test_a_chair_is_there_or_not_or_has_an_angry_puppy_on_it():
    rulings = [ruling(scene_in(bundled_story(), seed=seed), "a chair") for seed in SEEDS]
    assert {(one.there, one.catch) for one in rulings} == {(True, None), (False, None), (True, "puppy")}
    sat_on = Player(seed=next(seed for seed in SEEDS if rulings[seed].catch))("Is there a chair in the room?")
    assert sat_on["kind"] == "answer"
    assert "but an angry puppy is sitting on it" in sat_on["text"]


def test_nothing_has_a_catch_where_nothing_is_in_the_way():
    rulings = [ruling(scene_in(bundled_story(), seed=seed, holding=["gate"]), "a chair") for seed in SEEDS]
    assert {one.catch for one in rulings} == {None}


def test_the_storys_own_answer_about_windows_comes_first():
    for line in ("Are there any windows in the room?", "is there a window", "x windowsill", "any panes?"):
        assert Player()(line)["text"] == "One, high over the sink, and painted shut."


def test_a_window_that_the_gm_adds_is_never_a_way_out():
    rulings = [ruling(scene_in(shed(), "lounge", seed=seed), "windows") for seed in SEEDS]
    assert {one.catch for one in rulings if one.there} == {"shut"}


def test_synonyms_and_plurals_share_one_ruling():
    scene = scene_in(shed(), "lounge")
    for words in ("a sofa", "any couches", "a big red settee"):
        told(scene, "exists", words)
    assert list(props.rulings(scene)) == ["sofa"]


def test_undo_keeps_the_ruling_and_takes_back_the_taking():
    player = Player(seed=seed_for("a towel", bundled_story(), None, lambda one: one.there and not one.catch))
    assert player("is there a towel?", "take towel")["kind"] == "result"
    assert "towel" in player("i")["text"]
    assert "towel" not in player("undo", "i")["text"]
    assert "towel" in player("search")["text"]


@pytest.mark.parametrize("words", ["a window", "any windows", "a windowsill", "a skylight", "a doorknob"])
def test_what_the_prose_denies_is_never_there(words):
    for seed in range(8):
        assert told(scene_in(shed(), seed=seed), "exists", words).startswith("No. There are no windows")


def test_a_denial_does_not_reach_past_a_preposition():
    assert not told(scene_in(shed()), "exists", "a door").startswith("No")


@pytest.mark.parametrize("noun", ["a key", "a gun", "a dragon", "a tractor", "a flurble"])
def test_the_decisive_and_the_implausible_are_never_there(noun):
    assert not any(ruling(scene_in(shed(), "lounge", seed=seed), noun).there for seed in SEEDS)


def test_the_gm_makes_no_copy_of_a_thing_of_the_storys():
    scene = scene_in(shed(), holding=["crowbar"])
    assert "with you" in told(scene, "exists", "a crowbar")
    assert all(ruling(scene_in(shed(), "yard", seed=seed), "a crowbar") is None for seed in range(8))


def test_what_a_hidden_approach_takes_for_granted_is_never_ruled_out():
    rulings = {ruling(scene_in(shed(), "yard", seed=seed), "a wheelbarrow") for seed in SEEDS}
    assert rulings == {props.Prop("wheelbarrow", "the wheelbarrow")}


def test_a_story_adds_what_is_plausible():
    assert ruling(scene_in(shed()), "a theremin").there
    assert not ruling(scene_in(shed(), "yard"), "a theremin").there


def test_a_biscuit_is_not_biscuit():
    assert "terrier" not in told(scene_in(bundled_story()), "exists", "a biscuit")
    assert "terrier" in told(scene_in(bundled_story()), "exists", "Biscuit")


def test_each_alternative_is_ruled_on():
    scene = scene_in(bundled_story())
    told(scene, "exists", "a box", "Is there a box or a stool in here?")
    assert set(props.rulings(scene)) == {"box", "stool"}


def test_a_prop_helps_only_once_its_catch_is_lifted():
    scene = scene_in(bundled_story(), seed=seed_for("a chair", bundled_story(), None, lambda one: one.catch))
    chair = ruling(scene, "a chair").referent
    assert not props.helps(scene, chair, "climb")
    props.lift_catch(scene, chair)
    assert props.helps(scene, chair, "climb")
    assert not props.helps(scene, chair, "beg")
