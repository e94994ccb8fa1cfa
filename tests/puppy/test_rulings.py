"""The rulings, one by one, as a player meets them. The puppy has bark +3, eyes +2, sleight +1, speed 0, and so on."""

from dataclasses import replace

import pytest

from storyrunner.puppy.story.model import Need, Variant
from storyrunner.puppy.tables import PERMANENT, REMOVABLE
from tests.support.table import Player, cellar

FAIL, PASS = (1, 1), (6, 6)


def attempt(action, *rolls, story=None, **options):
    return Player(story or cellar(), rolls=rolls, **options)(f"try {action}", "yes")


def types(reply):
    return [event["type"] for event in reply["events"]]


def test_success_keeps_the_marks():
    assert attempt("door.bark", *PASS, marks=2)["state"]["marks"] == 2


@pytest.mark.parametrize(("skill", "condition"), REMOVABLE.items())
def test_the_third_mark_brings_the_removable_condition_of_the_skill(skill, condition):
    state = attempt(f"door.{skill}", *FAIL, 3, marks=2)["state"]
    assert (state["conditions"], state["marks"], state["complication"]) == ([condition], 0, None)
    assert [name for name, modifier in state["modifiers"].items() if modifier == -4] == [skill]


@pytest.mark.parametrize(("skill", "condition"), PERMANENT.items())
def test_with_a_removable_condition_the_next_is_permanent(skill, condition):
    reply = attempt(f"door.{skill}", *FAIL, 1, marks=2, holding=["smelly"])
    assert reply["state"]["conditions"] == sorted(["smelly", condition])
    assert reply["state"]["modifiers"][skill] == -5


def test_a_permanent_condition_that_is_held_is_thrown_again_until_a_new_one_comes():
    reply = attempt("door.bark", *FAIL, 5, 5, 2, 6, marks=2, holding=["smelly", "debarking"])
    assert "docking" in reply["state"]["conditions"]
    assert reply["state"]["modifiers"]["tail"] == -3
    assert "5, then 5, then 2" in reply["text"]


@pytest.mark.parametrize(
    ("face", "condition", "skill"),
    [(1, "collar", "bark"), (2, "harness", "speed"), (3, "harness", "strength"), (6, "smelly", "eyes")],
)
def test_random_conditions(face, condition, skill):
    state = attempt("door.tail", *FAIL, face, 1, marks=2, story=cellar(conditions="random"))["state"]
    assert (state["conditions"], state["modifiers"][skill]) == ([condition], -5)


def test_the_worse_of_two_conditions_applies_and_removing_one_restores_the_other():
    player = Player(cellar(), rolls=(*FAIL, 6, *PASS), marks=2, holding=["collar"])
    assert player("try door.bark", "yes")["state"]["modifiers"]["bark"] == -4
    assert player("go down", "try remove.hook", "yes")["state"]["modifiers"]["bark"] == -3


def test_two_checks_are_rolled_before_any_mark_and_a_failure_after_the_third_starts_the_next_three():
    reply = attempt("door.both", *FAIL, *FAIL, 4, marks=2)
    assert [event["modifier"] for event in reply["events"] if event["type"] == "rolled"] == [0, -2]
    assert (reply["state"]["conditions"], reply["state"]["marks"]) == (["harness"], 1)


@pytest.mark.parametrize(
    ("action", "rolls", "complication"),
    [
        ("door.speed", (3, 3), "gm_slippery_floor"),
        ("door.speed", (2, 2), "gm_narrow_gap"),
        ("door.both", (*PASS, *FAIL), "gm_own_tail"),
    ],
)
def test_a_stock_complication_fits_the_skill_and_the_severity(action, rolls, complication):
    assert attempt(action, *rolls)["state"]["complication"] == complication


def test_a_hard_complication_is_never_swapped_for_an_easy_one():
    assert attempt("gm_narrow_gap.wriggle", 2, 3, facing="gm_narrow_gap")["state"]["complication"] == "gm_narrow_gap"
    assert attempt("gm_burrs.flick", *FAIL, facing="gm_burrs")["state"]["complication"] == "gm_barking_dogs"


@pytest.mark.parametrize("line", ["go up", "take bone", "try crate.tip"])
def test_a_complication_comes_first(line):
    reply = Player(cellar(), facing="gm_tangle", holding=["door"])(line)
    assert (reply["kind"], "tangle" in reply["text"]) == ("refused", True)


def test_a_complication_allows_a_removal_and_a_question():
    player = Player(cellar(), facing="gm_tangle", holding=["collar"])
    assert [player(line)["kind"] for line in ("ask about draught", "try remove.hook")] == ["answer", "proposal"]


@pytest.mark.parametrize(("held", "left"), [([], "gm_tangle"), (["smelly"], None)])
def test_only_a_permanent_condition_ends_a_complication(held, left):
    reply = attempt("gm_tangle.spin", *FAIL, 1, facing="gm_tangle", marks=2, holding=held)
    assert reply["state"]["complication"] == left


def test_a_failure_that_ends_the_story_comes_before_any_mark():
    reply = attempt("door.wire", *FAIL, marks=2)
    assert (reply["state"]["status"], reply["state"]["conditions"]) == ("died", [])
    assert "marked" not in types(reply)


def test_the_third_outcome_comes_after_the_condition():
    reply = attempt("door.tail", *FAIL, 1, marks=2)
    assert reply["state"]["room"] == "hall"
    assert reply["text"].index("They have ducks on.") < reply["text"].index("You are put upstairs.")


def test_a_removal_is_a_check_of_the_lowered_skill_at_four():
    proposal = Player(cellar(), holding=["pants"])("try remove.moss")["state"]["proposal"]
    assert proposal == {"action": "remove.moss", "check": {"tail": 4}, "chance": 0.4167}


def test_a_failed_removal_spends_the_helper_and_is_a_mark_with_no_complication():
    player = Player(cellar(), rolls=FAIL, holding=["pants"])
    state = player("try remove.moss", "yes")["state"]
    assert (state["marks"], state["complication"], state["conditions"]) == (1, None, ["pants"])
    assert player("try remove.moss")["kind"] == "refused"


def test_a_muzzle_forbids_biting():
    player = Player(cellar(), holding=["muzzle"])
    assert "try door.wire" not in player.opening["choices"]
    assert "muzzle" in player("try door.wire")["text"]


def test_the_sixth_permanent_condition_loses_at_once():
    held = ["collar", *(condition for condition in PERMANENT.values() if condition != "obesity")]
    player = Player(cellar(), rolls=(*FAIL, 1), marks=2, holding=held)
    assert "you would lose" in player("try door.speed")["text"]
    reply = player("yes")
    assert (reply["state"]["status"], reply["state"]["room"]) == ("lost", "cellar")
    assert "Nothing is left of Pip." in reply["text"]


def test_a_tie_fails_where_the_story_says_so():
    reply = attempt("door.speed", 3, 4, story=cellar(tie="fails"))
    assert (reply["state"]["marks"], "A tie, which fails." in reply["text"]) == (1, True)


def test_what_is_dropped_stays_there_and_can_be_fetched():
    player = Player(cellar(), holding=["door"])
    assert player("take bone", "ask about leaving", "go up")["state"]["carrying"] == ["bone", "moss"]
    assert player("drop bone", "drop moss", "go down")["state"]["carrying"] == []
    assert "take bone" not in player("look")["choices"]
    assert player("go up", "take moss", "take bone")["state"]["carrying"] == ["bone", "moss"]


def test_a_condition_is_told_as_things_stood_before_the_third_outcome():
    variants = (Variant("Upstairs.", (Need("hall"),)), Variant("Downstairs.", (Need("pants"),)), Variant("Neither."))
    reply = attempt("door.tail", *FAIL, 1, marks=2, story=replace(cellar(), conditions={"pants": variants}))
    assert (reply["state"]["room"], "Downstairs." in reply["text"]) == ("hall", True)
