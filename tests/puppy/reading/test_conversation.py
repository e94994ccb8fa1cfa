"""Lines as they come in a whole game: after other lines, with friends along, and in character."""

from pathlib import Path

import pytest

from storyrunner.core.playthrough import Playthrough
from storyrunner.puppy.story.loading import load_story
from tests.support.table import Player

MILL = Path(__file__).parents[2] / "data" / "mill.yaml"


@pytest.fixture(scope="module")
def play():
    story = load_story(MILL)
    return lambda *lines, **options: Player(story, **options)(*lines)


def plan(reply):
    return (reply["state"]["proposal"] or {}).get("action")


@pytest.mark.parametrize(
    "line",
    [
        "ya",
        "ok fine yes",
        "oh all right, yes",
        "I promised the others. Do it",
        "Sure, why not.",
        "not what I said, but fine, go on then",
    ],
)
def test_a_yes_may_come_after_making_up_ones_mind(play, line):
    assert play("gnaw the hinge", line, rolls=[6, 6])["kind"] == "result"


@pytest.mark.parametrize("line", ["I can't do it", "no, don't try it", "maybe yes", "should I do it?", "if I do it"])
def test_a_doubt_is_no_yes(play, line):
    assert play("gnaw the hinge", line)["events"] == []


@pytest.mark.parametrize("line", ["I try that again, harder", "I try again", "same as last time", "once more, then"])
def test_again_is_what_was_last_rolled_for_and_not_the_last_line(play, line):
    assert plan(play("gnaw the hinge", "yes", "smell the cork", line, rolls=[4, 4])) == "hatch.gnaw"


def test_a_thing_is_taken_on_the_way_to_using_it_in_one_move(play):
    reply = play("grab the peg and lever the hatch with it")
    assert (plan(reply), reply["state"]["carrying"]) == ("hatch.lever", ["peg"])
    assert play("grab the peg and lever the hatch with it", "no", "undo")["state"]["carrying"] == []


def test_a_doubt_about_the_rest_of_a_line_is_asked_and_not_dropped(play):
    reply = play("take the cork and open the hatch")
    assert (reply["kind"], reply["state"]["carrying"]) == ("clarify", ["cork"])
    assert plan(play("take the cork and open the hatch", "1")) == "hatch.gnaw"


@pytest.mark.parametrize(
    "keeping", ["keep it safe", "hold the peg tight", "hang on to the peg", "carry it with me", "put it in my mouth"]
)
def test_holding_on_to_a_tool_is_not_using_it(play, keeping):
    for reply in (play("take the peg", keeping), play(f"take the peg and {keeping}")):
        assert (plan(reply), reply["state"]["carrying"]) == (None, ["peg"])


def test_two_things_are_taken_in_one_line(play):
    assert sorted(play("take the peg and the cork")["state"]["carrying"]) == ["cork", "peg"]


@pytest.mark.parametrize("line", ["bran jump on the hatch", "Bran, now! Jump!", "could Bran jump on it instead?"])
def test_an_order_to_a_friend_is_the_approach_that_needs_them(play, line):
    assert plan(play(line, holding=["bran"])) == "hatch.stamp"


def test_a_friend_with_no_part_in_an_approach_is_said_to_join_in(play):
    reply = play("Wisp, gnaw that hinge", holding=["wisp"])
    assert plan(reply) == "hatch.gnaw"
    assert "Wisp" in reply["text"]


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("my own way, Bran, sit on her feet!", "get Bran to sit on her feet"),
        ("ok I kick flour into the Miller's face", "kick flour into the Miller's face"),
        ("I roll on my back and wag at her", "roll on your back and wag at her, to get past"),
    ],
)
def test_an_idea_is_told_back_in_the_players_words(play, line, label):
    assert f"Your plan: {label}" in play(line, at="floor", holding=["bran"])["text"]


@pytest.mark.parametrize("line", ["Hello, Bran. What are you called?", "bran whats ur name", "Hi! Who are you?"])
def test_a_greeting_before_a_question_is_only_manners(play, line):
    assert "After what I ate" in play(line)["text"]


@pytest.mark.parametrize("line", ["cuddle Bran to warm him up", "Bran, sit down for a bit", "i missed u so much bran"])
def test_fondness_for_a_friend_risks_no_roll(play, line):
    reply = play(line, at="pond", holding=["bran"])
    assert (reply["kind"], "Bran" in reply["text"]) == ("answer", True)


def test_she_is_not_a_friend_who_is_a_he(play):
    assert "The Miller" in play("x Bran", "look at her", at="floor", holding=["bran"])["text"]


@pytest.mark.parametrize(
    ("line", "room"),
    [
        ("down we go, gang", "floor"),
        ("I lead my pack through the open hatch", "floor"),
        ("Well done, Bran! Through the hatch, everybody.", "floor"),
        ("off to the mud then", "pond"),
        ("I want a peek at the muddy place, past the dust", "pond"),
        ("I take a breath and push through the hatch", "floor"),
        ("jump up and down and sniff the cork", "loft"),
        ("running back and forth", "loft"),
        ("I jump for joy", "loft"),
        ("I run over to the cork", "loft"),
    ],
)
def test_a_line_that_goes_finds_its_way(play, line, room):
    assert play(line, holding=["hatch", "bran"])["state"]["room"] == room


def test_no_guess_at_the_way_loses_the_game(play):
    reply = play("we hurry on to the ship", at="nook")
    assert ("Which way" in reply["text"], reply["state"]["status"]) == (True, "playing")


def test_what_a_friend_would_have_advised_may_be_tried_unaided_as_an_idea(play):
    line = "I wait until it stops and run across"
    assert plan(play(line, at="race")) == "wheel.improvised"
    assert plan(play(line, at="race", holding=["knows_wheel"])) == "wheel.time"


def test_a_way_that_waits_for_advice_says_who_has_it(play):
    assert "Wisp could tell you" in play("try wheel.time", at="race", holding=["wisp"])["text"]


@pytest.mark.parametrize("line", ["Bran and I jump on the hatch", "me and bran jump on it"])
def test_what_is_done_as_a_pair_is_done_with_the_friend(play, line):
    assert plan(play(line, holding=["bran"])) == "hatch.stamp"


@pytest.mark.parametrize("line", ["no way. is there a chair?", "Not at those odds. Do I still have the peg?"])
def test_a_no_before_a_question_withdraws_the_plan(play, line):
    reply = play("gnaw the hinge", line, holding=["peg"])
    assert (reply["kind"], plan(reply)) == ("answer", None)


def test_a_plan_that_was_turned_down_can_be_recalled_by_a_word(play):
    assert plan(play("gnaw the hinge", "no", "x cork", "the hinge thing after all")) == "hatch.gnaw"


def test_a_line_that_retraces_and_goes_on_is_one_move(play):
    assert play("go east", "go back and then down", holding=["hatch"])["state"]["room"] == "floor"


def test_a_thing_that_cures_nothing_is_not_taken_for_a_friend_who_does():
    reply = Player(holding=["pants", "spoon"])("pry the pants off with the spoon")
    assert (reply["kind"], "spoon" in reply["text"]) == ("refused", True)


def test_an_idea_waiting_in_a_save_keeps_the_players_words():
    player = Player(load_story(MILL), at="floor")
    player("I kick flour into the Miller's face")
    resumed = Playthrough(player.playthrough.game, player.playthrough.history)
    assert resumed.state.proposal.idea.words == "kick flour into the Miller's face"


def test_a_won_ending_names_the_pack(play):
    assert "You brought Bran and Wisp with you." in play("across", at="race", holding=["wheel", "bran", "wisp"])["text"]


def test_a_yes_may_say_the_plan_again(play):
    assert play("gnaw the hinge", "Sure, I'll gnaw it.", rolls=[6, 6])["kind"] == "result"


@pytest.mark.parametrize("line", ["What are my chances for each?", "which of these has the best odds?"])
def test_the_odds_of_every_way_can_be_asked_for(play, line):
    assert "gnaw the hinge (strength): 28%" in play(line)["text"]


def test_a_line_goes_back_somewhere_and_acts_there(play):
    reply = play("go east", "go back to the loft, and gnaw the hinge")
    assert (reply["state"]["room"], plan(reply)) == ("loft", "hatch.gnaw")


def test_short_forms_reach_whoever_answers(play):
    assert "After what I ate" in play("bran, wat r u called?")["text"]


def test_a_question_about_marks_gets_only_the_rules_about_them(play):
    told = play("what happens if I get three marks?")["text"]
    assert "third mark" in told
    assert len(told) < len(play("rules")["text"])


def test_friends_are_not_said_to_wait_for_a_puppy_whose_story_is_over(play):
    worn = ["bran", "pants", "cropping", "docking", "debarking", "obesity"]
    options = {"marks": 2, "rolls": [1, 1]}
    assert "Bran" in play("gnaw the hinge", "yes", holding=worn, **options)["text"].partition("Condition")[0]
    lost = play("gnaw the hinge", "yes", holding=[*worn, "muscle_loss"], **options)
    assert (lost["state"]["status"], "Bran" in lost["text"].partition("Condition")[0]) == ("lost", False)
