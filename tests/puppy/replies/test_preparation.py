"""Preparation makes the fitting attempt easier, within the cap."""

import pytest

from tests.support.answers import in_launderette, said


def difficulty(player, *lines):
    return max(player(*lines)["state"]["proposal"]["check"].values())


@pytest.mark.parametrize(
    ("room", "deed", "helped", "by", "unhelped"),
    [
        ("drying_room", "put the stool under the handle", "door.handle", 2, "door.chew"),
        ("drying_room", "pour the water on the corner", "door.chew", 1, "door.whine"),
        ("shop", "turn on the radio", "watch.sneak", 1, "spinner.unplug"),
        ("shop", "throw the sock under the bench", "watch.sneak", 1, "watch.beg"),
        ("landing", "wear the sock", "boards.tiptoe", 1, None),
    ],
)
def test_a_deed_helps_what_it_fits_and_nothing_else(room, deed, helped, by, unhelped):
    fresh, player = in_launderette(room, "sock"), in_launderette(room, "sock")
    player(deed)
    assert difficulty(player, f"try {helped}") == difficulty(fresh, f"try {helped}") - by
    assert unhelped is None or difficulty(player, f"try {unhelped}") == difficulty(fresh, f"try {unhelped}")


def test_there_is_a_cap_and_the_reasons_are_given():
    player = in_launderette("shop", "sock", "token")
    player("turn on the radio", "wear the sock", "throw the token under the bench")
    assert difficulty(player, "try watch.sneak") == 9 - 2
    assert "radio" in player("try watch.sneak")["text"]


def test_an_aid_goes_with_its_cause():
    player = in_launderette("shop")
    assert difficulty(player, "turn on the radio", "turn off the radio", "try watch.sneak") == 9


def test_a_decoy_is_good_for_one_roll():
    player = in_launderette("shop", "sock")
    player("throw the sock under the bench", "try spinner.unplug", "yes")
    assert difficulty(player, "try watch.sneak") == 9


def test_a_clue_helps_an_attempt_in_the_players_words_and_leaves_the_exact_form_alone():
    player = in_launderette("drying_room", "door")
    player("ask Bobbin about Mrs Starch", "go north")
    assert difficulty(player, "try watch.beg") == 8
    assert difficulty(player, "no", "I look as pitiful as I can and beg her") == 7
    assert difficulty(player, "no", "I creep past her") == 9


def test_help_can_be_pointed_out_after_the_odds_once():
    player = in_launderette("shop", "bobbin")
    assert difficulty(player, "try watch.sneak", "but Bobbin is helping me") == 8
    assert difficulty(player, "but Bobbin is helping me") == 8
    assert player("yes")["events"][0]["difficulty"] == 8


def test_climbing_on_a_step_that_is_in_place_loses_nothing():
    player = in_launderette("drying_room")
    assert "takes 2 off" in said(player, "drag the stool to the door", "climb on the stool", "try door.handle")


def test_a_kindness_helps_only_with_the_one_who_had_it():
    player = in_launderette("flat", "bobbin", "sock")
    assert difficulty(player, "give the sock to Bobbin", "try window.boost") == 7
    assert difficulty(player, "no", "take the sock", "give the sock to Pudding", "try window.boost") == 6


def test_doing_it_together_brings_a_friend_in():
    assert "Bobbin is helping" in said(in_launderette("shop", "bobbin"), "we pull out the plug together")
