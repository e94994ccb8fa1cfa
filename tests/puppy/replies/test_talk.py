"""Speech, questions to characters, and orders."""

import pytest

from tests.support.answers import in_data, in_house, in_launderette, said
from tests.support.story_files import made
from tests.support.table import Player


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Spare, do you know the way out of here?", "north and north again"),
        ("ask Spare why he's called that", "They counted us"),
        ("Spare, have you seen my mum?", "no straw in the house"),
        ("ask Spare about Bucket", "He picked me up once"),
        ("Spare, who is the vet?", "all your bits"),
        ("Spare, do you want to come with me? I'm going to find my mum.", "Oh, yes."),
        ("ask Spare about geometry", "I don't know that one"),
    ],
)
def test_a_question_put_to_a_puppy_finds_its_topic_in_other_words(line, reply):
    assert reply in said(in_house("rows"), line)


def test_a_topic_is_offered_only_once_it_has_come_up():
    player = in_data("shed")
    assert "“cellar”" in (greeting := said(player, "talk to the twins")) and "badger" not in greeting
    assert "“badger”" in said(player, "ask the twins about the cellar", "talk to the twins")


def test_naming_what_an_answer_is_about_opens_its_approach():
    player = in_house("wash_room")
    assert player("try snake.tap")["kind"] == "refused"
    assert player("turn the little wheel to shut the water off")["state"]["proposal"]["action"] == "snake.tap"


def test_a_friend_stays_and_comes_again():
    player = in_launderette("drying_room", "door", "bobbin")
    assert player("Bobbin, stay here")["state"]["carrying"] == []
    assert player("Bobbin, follow me")["state"]["carrying"] == ["bobbin"]


def test_an_order_never_moves_the_player_and_one_to_someone_absent_says_so():
    player = in_launderette("drying_room", "door", "bobbin")
    assert player("Bobbin, go north")["state"]["room"] == "drying_room"
    assert "Pudding is not here" in said(player, "Pudding, take the sock")


def test_a_friend_takes_for_itself_and_fetches_for_the_puppy():
    player = in_launderette("drying_room", "door", "bobbin")
    assert player("Bobbin, take the sock")["state"]["carrying"] == ["bobbin"]
    assert "Bobbin has" in said(player, "where is the sock?")
    assert "peg" in player("Bobbin, bring me the peg")["state"]["carrying"]


def test_a_friend_remarks_now_and_then():
    player = in_launderette("shop", "door", "bobbin")
    assert ["Bobbin" in said(player, f"try {way}", "yes") for way in ("watch.dash", "spinner.dart")] == [True, False]


def test_a_promise_is_no_invitation_and_a_greeting_is_not_said_twice():
    player = in_launderette("drying_room")
    assert player("Bobbin, I will come back for you")["state"]["carrying"] == []
    assert "whispers" in said(player, "talk to Bobbin") and "whispers" not in said(player, "Bobbin, are you ok?")


def test_a_friend_stays_where_it_is_sent_until_it_is_called():
    player = in_launderette("flat", "bobbin")
    assert "in the low cupboard" in said(player, "Bobbin, hide in the cupboard", "where is Bobbin?")
    assert "cupboard" not in said(player, "Bobbin, come here", "where is Bobbin?")


def test_an_order_that_would_take_a_roll_is_never_told_as_done():
    player = in_launderette("drying_room", "bobbin", "harness", "door")
    assert player("Bobbin, can you get this horrible harness undone?")["state"]["proposal"]["action"] == "remove.bobbin"
    assert in_launderette("drying_room")("Bobbin, undo the bolt")["state"]["proposal"]["action"].startswith("door.")


def test_what_a_friend_carries_is_not_news_in_every_room():
    player = in_launderette("drying_room", "sock", "door", "bobbin")
    assert "striped" not in said(player, "give the sock to Bobbin", "go north") and "striped" in said(player, "look")


def test_words_that_are_no_choice_do_not_start_a_conversation_again(tmp_path):
    offer = {"text": "Well, what is it to be?", "choices": {"stay": {"say": "say you will stay"}}}
    moss = {"name": "Moss", "text": "A dog.", "talk": "offer"}
    story = made(tmp_path, puppies={"moss": moss}, conversations={"offer": offer}, rooms={"a": {"here": "moss"}})
    told = said(Player(story), "talk to Moss", "Moss, where is the moon?")
    assert "what is it to be" not in told and "“say you will stay”" in told


def test_a_friend_can_be_asked_for_what_a_condition_keeps_the_puppy_from():
    plan = in_launderette("yard", "bobbin", "collar")("Bobbin, growl at the goose")["state"]["proposal"]
    assert list(plan["check"]) == ["tail"]


def test_a_question_that_has_lapsed_can_still_be_answered(tmp_path):
    choices = {"stay": {"say": "admit that the moon frightens you", "success": "He sighs."}}
    moss, offer = {"name": "Moss", "text": "A dog.", "talk": "offer"}, {"text": "Well?", "choices": choices}
    story = made(tmp_path, puppies={"moss": moss}, conversations={"offer": offer}, rooms={"a": {"here": "moss"}})
    assert (
        said(Player(story), "talk to Moss", "go east", "go west", "I tell Moss that the moon frightens me")
        == "He sighs."
    )


def test_a_cry_for_advice_is_no_order():
    assert "hint" in said(in_launderette("landing", "bobbin"), "bobbin help what do i do")


def test_what_a_friend_carries_can_be_used_in_trouble(tmp_path):
    ways = {"soap": {"say": "throw the soap under his boots", "needs": "soap", "check": {"sleight": 4}}}
    slip = {"say": "slip", "success": {"obstacle": "boots"}}
    story = made(
        tmp_path,
        puppies={"moss": {"name": "Moss", "text": "A dog."}},
        things={"soap": {"name": "the soap", "text": "Wet.", "portable": True}},
        obstacles={"boots": {"name": "the boots", "text": "Big.", "approaches": ways}},
        actions={"slip": slip},
    )
    player = Player(story, holding=["moss", "soap"])
    assert player("give the soap to Moss", "try slip", "yes")["state"]["complication"] == "boots"
    assert player("throw the soap under his boots")["state"]["proposal"]["action"] == "boots.soap"


def test_what_a_friend_carries_is_not_announced_at_each_step_of_a_clock(tmp_path):
    story = made(
        tmp_path,
        puppies={"moss": {"name": "Moss", "text": "A dog."}},
        things={"soap": {"name": "the soap", "text": "Wet.", "portable": True}},
        events={"tick": {"when": "turn", "do": {"text": "Tick."}}},
    )
    told = said(Player(story, holding=["moss", "soap"]), "give the soap to Moss", "go east")
    assert "Tick." in told and "soap" not in told
