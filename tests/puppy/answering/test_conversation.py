"""Questions get an answer to what was asked, or are plainly told that there is none."""

import pytest

from storyrunner.puppy.gm.answering import answer
from storyrunner.puppy.gm.intents import Inquire
from storyrunner.puppy.rules.actions import Ask
from tests.support.answers import scene_in, shed, told
from tests.support.table import Player, bundled_story


def in_house(room, *holding):
    return Player(bundled_story("house"), at=room, holding=list(holding))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Spare, do you know the way out of here?", "north and north again"),
        ("ask Spare why he's called that", "They counted us"),
        ("Spare, have you seen my mum?", "no straw in the house"),
        ("What can you tell me about Bucket?", "He picked me up once"),
        ("Spare, who is the vet?", "all your bits"),
        ("does Spare know how to get out?", "north and north again"),
    ],
)
def test_a_question_put_to_a_puppy_finds_its_topic_in_other_words(line, reply):
    assert reply in in_house("rows")(line)["text"]


def test_a_puppy_with_nothing_on_a_topic_says_so_and_offers_what_it_has():
    said = in_house("rows")("ask Spare about geometry")["text"]
    assert said.startswith('"I don\'t know that one," says Spare.')
    assert "You could ask Spare about" in said


def test_a_greeting_is_never_passed_off_as_an_answer():
    assert "Mind the cellar" not in told(scene_in(shed()), "ask", "geometry")


def test_a_puppy_speaks_up_unless_its_answer_has_to_be_asked_for():
    assert "dropped a whole tray" in in_house("quiet_room")("who is Clean Hands?")["text"]
    scene = scene_in(shed())
    assert answer(scene, Inquire("question", line="why a badger?")).action == Ask("twins", 1)
    assert answer(scene, Inquire("question", line="why treasure?")).action is None


def test_someone_absent_is_described_only_once_met():
    assert "rake" in told(scene_in(shed(), visited=["yard"]), "question", "who is Bucket?")
    assert told(scene_in(shed()), "question", "who is Bucket?").startswith("Whoever that is")


def test_who_is_not_answered_with_a_thing():
    assert told(scene_in(shed(), "yard"), "question", "who is behind the fence?") == "You cannot tell who, from here."


def test_the_opening_of_the_story_answers_too():
    assert "somebody licked your ear" in in_house("crate")("who licked my ear?")["text"]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("which way is my mother's smell?", "from the north"),
        ("where is mum?", "from the north"),
        ("what's upstairs?", "jam has been up the stairs"),
        ("where is the wax?", "Wax"),
    ],
)
def test_which_way_something_lies(line, reply):
    assert reply in in_house("hall", "inspection")(line)["text"]


@pytest.mark.parametrize("line", ["can I eat some of the kibble?", "eat some food", "eat"])
def test_eating_goes_to_the_food(line):
    assert "off the floor" in in_house("feed_store", "rag")(line)["text"]


def test_a_smell_that_the_author_gives_is_not_contradicted():
    assert "milk and straw" in in_house("rows", "rag")("sniff mum's blanket")["text"]
    assert told(scene_in(shed()), "smell", "crowbar").endswith("Cold and bent.")


def test_what_the_prose_has_stopped_naming_is_still_there():
    scene = scene_in(bundled_story("house"), "chain_ring", holding=["guard", "chain", "getem"])
    assert not told(scene, "examine", "circle").startswith(("No", "Your nose finds", "You cast about"))


def test_naming_what_an_answer_is_about_opens_its_approach():
    player = in_house("wash_room")
    assert player("try snake.tap")["kind"] == "refused"
    reply = player("It's a hose! I turn the little wheel to shut the water off")
    assert reply["kind"] == "proposal"
    assert reply["text"].startswith("Bucket always twists")
    assert "Sleight roll" in player("yes")["text"]


@pytest.mark.parametrize("line", ["what about onions?", "onions", "and how about the cook"])
def test_a_topic_by_itself_goes_on_with_the_talk(line):
    assert "She means it kindly" in in_house("pantry")("talk to Allgone", line)["text"]


def test_a_topic_with_a_preposition_is_not_about_its_noun_alone():
    assert "Two pipes" not in in_house("boiler_room")("is the boiler dangerous?")["text"]
    assert "Two pipes" in in_house("boiler_room")("look behind the boiler")["text"]


def test_asking_how_to_be_rid_of_something_names_the_help_at_hand():
    assert "Spare for the pants" in told(
        scene_in(bundled_story("house"), "rows", holding=["pants"]), "question", "how else can I get these pants off?"
    )


def test_a_thing_is_not_taken_for_a_character_with_a_like_name():
    assert "forty gates" not in in_house("rows", "clamour")("is the gate heavy?")["text"]


def test_a_puppy_asked_for_ideas_gives_a_hint():
    assert "padded cupboard" in told(
        scene_in(bundled_story("house"), "quiet_room"), "ask", "any ideas", "Hush, any ideas?"
    )


def test_a_room_that_opens_with_a_list_smells_of_it():
    assert told(scene_in(bundled_story("house"), "boiler_room"), "smell").startswith("Soot and scorched dust.")


def test_what_is_only_smelt_from_afar_is_not_described_as_near():
    said = told(scene_in(bundled_story("house"), "wash_room"), "examine", "mould")
    assert said.startswith("Egg sandwich drifts")
    assert "up your nose" not in said


def test_a_question_for_an_animal_is_not_answered_by_a_puppy():
    assert "Squeak" not in in_house("linen_room", "dropit", "rat")("ask the rat what is upstairs")["text"]


def test_asking_about_an_obstacle_proposes_nothing():
    assert in_house("rows", "clamour")("ask Spare about the gate")["kind"] == "answer"


def test_what_friends_can_do():
    scene = scene_in(bundled_story("house"), "rows", holding=["clamour", "spare", "pants"])
    said = told(scene, "question", "can my friends help?")
    assert "“send Spare along the gutter”" in said
    assert "Spare could get you out of the pants" in said


def test_who_was_left_behind():
    assert "the twins in the shed" in told(
        scene_in(shed(), "yard", visited=["shed"]), "question", "anyone left behind?"
    )
    assert "twins" not in told(scene_in(shed(), "yard"), "question", "anyone left behind?")


def test_the_question_in_a_line_is_what_is_answered():
    assert '"Oh, yes.' in in_house("rows")("Spare, do you want to come with me? I'm going to find my mum.")["text"]


def test_an_approach_that_is_speech_is_heard_inside_a_longer_line():
    assert "refuse to go without her" in in_house("long_shed", "searching")("I'm not leaving without you, Mum")["text"]
