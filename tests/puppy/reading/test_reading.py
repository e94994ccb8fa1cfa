"""Kinds of line, as a player meets them at the table."""

from dataclasses import replace

import pytest

from storyrunner.puppy.story.model import StoryVocabulary
from tests.support.table import Player, bundled_story, cellar


def proposed(reply):
    proposal = reply["state"]["proposal"]
    return proposal and proposal["action"]


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("don't bite him, just growl", "angry.growl"),
        ("instead of growling I'll bite", "angry.attack"),
        ("bite him rather than growl", "angry.attack"),
        ("bite, no wait, dodge", "angry.dodge"),
        ("when he swings I duck", "angry.dodge"),
        ("ummm ok so could I maybe just snarl?", "angry.growl"),
        ("Pip snarls at him", "angry.growl"),
        ("GRRRRRRR", "angry.growl"),
        ("how hard would it be to dodge?", "angry.dodge"),
        ("I won't bite him", None),
        ("he might bite", None),
        ("my own dog would growl at him", None),
        ("I growled at one like him yesterday", None),
        ("does he bite?", None),
        ("I cast fireball", None),
        ("growl or bite", None),
    ],
)
def test_only_what_the_puppy_is_to_do_is_proposed(line, action):
    assert proposed(Player(at="kitchen", facing="angry", name="Pip")(line)) == action


@pytest.mark.parametrize("line", ["n", "north", "go n", "head north", "go to the kitchen", "enter kitchen", "leave"])
def test_ways_of_going(line):
    assert Player(holding=["gate"])(line)["state"]["room"] == "kitchen"


def test_running_through_an_open_exit_is_only_going():
    assert Player(at="kitchen")("run south")["state"]["room"] == "scullery"


def test_a_direction_that_leads_nowhere_is_told_with_those_that_do():
    reply = Player()("west")
    assert reply["kind"] == "refused"
    assert "north" in reply["text"]


@pytest.mark.parametrize("line", ["get spoon", "pick the spoon up", "grab the wooden spon", "take all"])
def test_ways_of_taking(line):
    assert Player()(line)["state"]["carrying"] == ["spoon"]


def test_it_is_what_was_last_spoken_of():
    player = Player()
    assert player("x spoon", "take it")["state"]["carrying"] == ["spoon"]
    assert proposed(player("use it on the gate")) == "gate.lever"
    assert player("no", "x spoon", "put it down")["state"]["carrying"] == []


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("go for it", "result"),
        ("hmm ok, why not", "result"),
        ("oh yes, too good not to try", "result"),
        ("nah", "meta"),
    ],
)
def test_a_proposal_is_answered_in_any_words(line, kind):
    reply = Player()("lift the latch", line)
    assert (reply["kind"], proposed(reply)) == (kind, None)


@pytest.mark.parametrize("line", ["fine, but he is huge", "sure?", "ok that sounds hard", "yes but no", "not sure"])
def test_only_a_plain_yes_throws_the_dice(line):
    assert Player()("lift the latch", line)["events"] == []


def test_a_proposal_can_be_swapped_or_corrected():
    player = Player(holding=["spoon"])
    assert proposed(player("lift the latch", "actually, use the spoon")) == "gate.lever"
    assert proposed(player("chew the bars", "no, I meant ram the gate")) == "gate.improvised"


@pytest.mark.parametrize("answer", ["the third one", "the last", "the bars"])
def test_a_question_of_the_gms_is_answered_by_place_or_by_word(answer):
    player = Player()
    assert player("get past the gate")["kind"] == "clarify"
    assert proposed(player(answer)) == "gate.chew"


def test_a_player_can_insist_on_an_idea_of_their_own():
    assert proposed(Player()("my own way, gnaw the gate")) == "gate.improvised"


def test_an_approach_that_is_not_possible_is_refused_with_its_reason():
    reply = Player(holding=["muzzle"])("gnaw the gate")
    assert (reply["kind"], "muzzle" in reply["text"]) == ("refused", True)


def test_a_tool_that_lies_here_is_picked_up_for_its_approach():
    reply = Player()("pry the latch with the spoon")
    assert (proposed(reply), reply["state"]["carrying"]) == ("gate.lever", ["spoon"])


@pytest.mark.parametrize("line", ["get past the door", "frobnicate", "climb the chute", "go up the cole shute", "door"])
def test_a_hidden_approach_is_never_offered(line):
    reply = Player(cellar())(line)
    assert "coal chute" not in reply["text"]
    assert proposed(reply) != "door.chute"
    assert "try door.chute" not in reply["choices"]


def test_a_hidden_approach_is_found_by_thinking_of_it():
    assert Player(cellar(), holding=["knows_chute"])("scramble up the chute")["state"]["room"] == "hall"


def test_an_unknown_word_is_named_with_what_to_try_and_oops_mends_it():
    player = Player()
    reply = player("frobnicate the gate")
    assert reply["kind"] == "unknown"
    assert "frobnicate" in reply["text"]
    assert "nose the latch open" in reply["text"]
    assert proposed(player("oops chew")) == "gate.chew"


def test_an_idea_cannot_count_on_what_the_gm_has_ruled_out():
    player = Player()
    player("is there a tractor?")
    assert [proposed(player(line)) for line in ("push it over", "climb on the tractor")] == [None, None]


def test_a_story_adds_synonyms_and_verbs():
    words = StoryVocabulary(synonyms=(("latch", "doohickey"), ("chew", "scrobble")), skills={"speed": ("zorch",)})
    player = Player(replace(bundled_story(), vocabulary=words))
    assert proposed(player("nudge the doohickey")) == "gate.latch"
    assert proposed(player("scrobble the gate")) == "gate.chew"
    assert list(player("zorch the gate")["state"]["proposal"]["check"]) == ["speed"]


@pytest.mark.parametrize("line", ["Moss, follow me", "ask the dog to come along", "Moss, want to come with me?"])
def test_an_invitation_is_the_answer_that_brings_a_puppy(line):
    assert Player(cellar())(line)["state"]["carrying"] == ["moss"]


def test_stealing_is_taking_what_is_there_and_never_invents_what_is_elsewhere():
    assert Player(cellar())("steal the bone")["state"]["carrying"] == ["bone"]
    reply = Player(cellar(), at="hall")("steal the bone")
    assert (reply["state"]["carrying"], proposed(reply)) == ([], None)


def test_a_puppy_in_another_room_cannot_be_talked_to():
    assert Player(at="kitchen")("talk to Biscuit")["kind"] == "refused"


@pytest.mark.parametrize(
    ("options", "line", "missing"),
    [
        ({}, "smash the piano", "piano"),
        ({"holding": ["gate"]}, "bite the Keeper", "Keeper"),
        ({}, "hack the planet", "planet"),
    ],
)
def test_what_is_not_here_is_never_swapped_for_the_obstacle(options, line, missing):
    reply = Player(**options)(line)
    assert proposed(reply) is None
    assert missing in reply["text"]


@pytest.mark.parametrize("line", ["I love you Biscuit", "Biscuit, where is the way out?", "thank Biscuit"])
def test_words_to_a_friend_that_ask_for_nothing_are_talk(line):
    assert Player()(line)["kind"] == "answer"


def test_asking_how_to_be_rid_of_a_condition_offers_the_helpers():
    player = Player(holding=["pants"])
    assert "Biscuit" in player("how can I get these pants off?")["text"]
    assert proposed(player("Biscuit, can you pull these off?")) == "remove.biscuit"


def test_a_condition_that_is_waved_away_is_not_cured():
    assert proposed(Player(holding=["harness"])("never mind the harness, ask Biscuit to lift me")) == "gate.boost"
