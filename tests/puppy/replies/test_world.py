"""Deeds leave a trace, which later looks and questions show."""

import pytest

from storyrunner.core.saves import format_save, parse_save
from storyrunner.puppy.gm.frames import Frame, Noun
from storyrunner.puppy.gm.intents import Handle
from storyrunner.puppy.gm.replies import respond
from storyrunner.puppy.gm.world.scenery import phrases
from storyrunner.puppy.gm.world.scope import by_id
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.rules.spare import is_spare
from tests.support.answers import in_data, in_launderette, said, scene_in


@pytest.mark.parametrize(
    ("prose", "nouns"),
    [
        ("A wicker hamper stands beside the radiator.", ["hamper", "radiator"]),
        ("Strip lights hum over a row of washing machines.", ["light", "washing machine"]),
        ("The men have dug a trench at the foot of the stairs.", ["man", "trench", "stair"]),
        ("It smells of soap. A pipe drums like a hammer, and there are no windows.", ["pipe"]),
        ("Mr Mangle keeps a sextant and an ocelot.", ["sextant", "ocelot"]),
    ],
)
def test_the_things_that_prose_puts_in_a_room(prose, nouns):
    assert [one.noun for one in phrases(prose) if one.standing == "there"] == nouns


def test_prose_gives_places_and_states():
    bucket, water, lamp = phrases("A bucket full of grey water, and a lamp that is switched off.")
    assert (water.relation, water.anchor, lamp.states) == ("in", bucket.noun, {"off"})


@pytest.mark.parametrize(
    ("room", "deed", "trace"),
    [
        ("drying_room", "put the sock in the hamper", "sock is in the wicker hamper"),
        ("drying_room", "hide the sock under the stool", "sock is under the wooden stool"),
        ("drying_room", "wear the sock", "wearing the striped sock"),
        ("drying_room", "give the sock to Bobbin", "Bobbin has the striped sock"),
        ("drying_room", "tie the sock to the radiator", "sock is tied to the radiator"),
        ("drying_room", "hide in the hamper", "You are in the wicker hamper"),
        ("flat", "open the cupboard", "cupboard is open"),
        ("flat", "turn on the television", "television is on"),
        ("flat", "climb on the table", "You are on the table"),
    ],
)
def test_a_deed_shows_in_a_look_until_it_is_undone(room, deed, trace):
    player = in_launderette(room, "sock", "door", "window")
    assert player(deed)["kind"] == "result"
    assert trace in said(player, "look")
    assert trace not in said(player, "undo", "look")


def test_the_world_survives_a_save():
    player = in_launderette("drying_room", "sock", "door")
    player("put the sock in the hamper", "go north")
    game = player.playthrough
    saved = parse_save(format_save(game.history, game.game.identity), "a save")
    player.playthrough = saved.resume(game.game, None)
    assert "hamper" in said(player, "where is the sock?")
    assert player("go south", "take the sock")["state"]["carrying"] == ["sock"]


def test_what_a_friend_holds_goes_along_and_can_be_had_back():
    player = in_launderette("drying_room", "sock", "door", "bobbin")
    assert player("give the sock to Bobbin", "go north")["state"]["carrying"] == ["bobbin"]
    assert "sock" in player("take the sock")["state"]["carrying"]


def test_scenery_can_be_carried_off():
    player = in_launderette("drying_room", "door")
    player("take a sheet", "go north", "put the sheet in the trolley")
    assert "sheet is in" in said(player, "what is in the trolley?")


@pytest.mark.parametrize("deed", ["take the radiator", "put the hamper in the bucket", "turn on the stool"])
def test_what_cannot_be_done_changes_nothing(deed):
    player = in_launderette("drying_room", "door")
    before = said(player, "look")
    assert player(deed)["kind"] == "refused"
    assert said(player, "look") == before


def test_a_spare_thing_is_eaten_for_good():
    player = in_launderette("flat", "sausage")
    assert player("eat the sausage")["state"]["carrying"] == []
    assert "You ate" in said(player, "what happened to the sausage?")
    assert player("take the sausage")["state"]["carrying"] == []


def test_what_a_win_or_a_cure_needs_is_not_spare():
    story = in_launderette("flat").playthrough.game.engine.story
    assert [is_spare(story, id) for id in ("sock", "broom", "peg", "bobbin")] == [True, True, False, False]
    assert not is_spare(in_data("strand").playthrough.game.engine.story, "key")


def test_nothing_is_handled_while_trouble_stands():
    player = in_launderette("shop", "sock", facing="mopping")
    player("put the sock in the trolley", "no")
    assert player.state["carrying"] == ["sock"]


def test_what_a_devil_has_takes_a_roll():
    player = in_launderette("flat", "window")
    assert player("take the newspaper")["state"]["proposal"]["action"] == "newspaper.improvised"
    assert "newspaper" in said(player, "yes", "inventory")


@pytest.mark.parametrize(
    ("deeds", "question", "answer"),
    [
        (["tip the bucket over"], "is the floor wet?", "Yes"),
        (["tip the bucket over", "roll in the puddle"], "am I wet?", "You are wet"),
        (["get in the bucket", "shake myself dry"], "am I wet?", "You are dry"),
        (["put the sock in the hamper", "close the hamper", "take the sock"], "is the hamper open?", "is open"),
        (["pull down a sheet"], "where is the sheet?", "sheet is on the ground"),
        (["bury the sock in the hamper", "dig up the sock"], "what am I carrying?", "sock"),
        (["fill the hamper with the sock"], "what does the hamper have in it?", "sock"),
    ],
)
def test_what_follows_from_a_deed_is_known(deeds, question, answer):
    assert answer in said(in_launderette("drying_room", "sock", "door"), *deeds, question)


@pytest.mark.parametrize("deed", ["free Bobbin", "mend the radiator", "follow the smell"])
def test_what_the_gm_cannot_carry_out_is_not_told_as_done(deed):
    assert not said(in_launderette("drying_room"), deed).startswith(f"You {deed}")


def test_a_flourish_that_repeats_a_deed_adds_nothing():
    assert "already" not in said(in_launderette("drying_room"), "pick up the sock and grab the sock")


def test_a_tool_that_lies_at_hand_is_picked_up_for_the_plan_that_needs_it():
    state = in_launderette("drying_room")("work the handle with the broom")["state"]
    assert (state["carrying"], state["proposal"]["action"]) == (["broom"], "door.poke")
    assert in_launderette("drying_room")("try door.poke")["kind"] == "refused"


def test_a_gift_that_the_story_has_a_scene_for_plays_that_scene():
    scene = scene_in(in_launderette("yard").playthrough.game.engine.story, "yard", holding=["sausage"])
    sausage, goose = (Noun(id, (id,), item=by_id(scene, id)) for id in ("sausage", "goose"))
    assert respond(scene, Handle("give", Frame("do", ""), sausage, "to", goose)).then == Attempt("goose", "bribe")


def test_a_thing_that_a_line_names_twice_is_thrown_once():
    assert (
        said(in_launderette("shop", "sock"), "I fling the sock at the bench so that Bobbin chases it").count("sock")
        == 1
    )


@pytest.mark.parametrize(
    ("room", "deeds", "trace"),
    [
        ("drying_room", ["dunk myself in the bucket"], "You are in the mop bucket"),
        ("drying_room", ["cover the stool with the sock"], "sock is over the wooden stool"),
        ("drying_room", ["tie the sock to the radiator", "untie the sock"], "sock is untied"),
        ("drying_room", ["put the sock on Bobbin"], "Bobbin is wearing the striped sock"),
        ("drying_room", ["shut the sock in the hamper"], "sock is in the wicker hamper"),
        ("shop", ["put the radio on"], "radio is on"),
        ("shop", ["dig up the rubber plant"], "plant is dug up"),
        ("yard", ["take the lid off the dustbin"], "dustbin is open"),
        ("yard", ["break a flowerpot"], "flowerpot is broken"),
    ],
)
def test_a_deed_is_taken_for_what_it_does(room, deeds, trace):
    player = in_launderette(room, "sock", "door", "watch", "spinner", "goose", "trench")
    assert trace in said(player, *deeds, "look")


def test_what_is_in_something_that_is_carried_goes_along():
    player = in_launderette("drying_room", "door")
    player("put the peg in the bucket", "take the bucket", "go north")
    assert "peg is in the mop bucket" in said(player, "where is the peg?")
    assert player("take the peg")["state"]["carrying"] == ["peg"]


def test_the_puppy_is_never_told_that_it_has_gone_where_it_has_not():
    reply = in_launderette("drying_room", "door")("run to the lighthouse")
    assert "You run to" not in reply["text"]


def test_a_decoy_in_trouble_is_a_plan_against_that_trouble():
    player = in_launderette("shop", "sock", facing="mopping")
    assert player("drop the sock so that it distracts her")["state"]["proposal"]["action"] == "mopping.improvised"
