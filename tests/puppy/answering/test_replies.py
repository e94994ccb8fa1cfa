"""The usual verbs."""

import re
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from storyrunner.puppy.gm import props
from storyrunner.puppy.gm.answering import answer, completions
from storyrunner.puppy.gm.answering.mentions import sentences
from storyrunner.puppy.gm.intents import Inquire, Inquiry, Referent
from storyrunner.puppy.gm.things import all_things
from storyrunner.puppy.rules.actions import Ask
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.tables import CONDITION_IDS
from tests.support.answers import scene_in, shed, told
from tests.support.table import Player, bundled_story


def test_a_noun_that_the_gm_does_not_know_is_told_from_the_prose():
    assert told(scene_in(shed()), "examine", "zither").startswith("A zither hangs beside a glass cabinet.")


def test_a_material_before_a_noun_is_that_thing():
    assert "glass cabinet" in told(scene_in(shed()), "touch", "the glass")


def test_a_comparison_puts_nothing_in_the_room():
    scene = scene_in(shed())
    assert told(scene, "take", "hammer").startswith("Rain drums like a hammer.")
    assert props.at_hand(scene) == []


def test_the_authors_smell_comes_before_the_gms():
    assert told(scene_in(shed()), "smell").startswith("It smells of creosote.")


def test_sentences_keep_their_speech_and_titles_whole():
    prose = 'Mr. Cole waits. "Sit," he says. "Sit. Now!" A sign says 2.5 miles'
    assert sentences(prose) == ("Mr. Cole waits.", '"Sit," he says.', '"Sit. Now!"', "A sign says 2.5 miles")


def test_what_a_devil_holds_cannot_just_be_taken():
    scene = scene_in(shed(), "yard")
    assert told(scene, "take", "sandwich").startswith("Bucket has the sandwich.")
    assert props.carried(scene) == []


def test_scenery_that_is_taken_goes_along_and_stays_where_it_is_dropped():
    player = Player(shed(), at="yard")
    assert "sock" in player("take the sock", "go in", "i")["text"]
    assert "sock" in player("drop sock", "search")["text"]
    assert player("go out", "take sock")["kind"] != "result"


def test_a_question_is_answered_by_the_sentence_that_bears_on_it():
    assert "One eye is not quite shut." in Player(at="kitchen")("is he actually asleep?")["text"]
    assert "metal" in Player()("what is the gate made of?")["text"]


def test_a_topic_is_offered_only_once_it_has_come_up():
    player = Player(shed())

    def topics():
        return {line.rpartition(" ")[2] for line in player.playthrough.completions() if " about " in line}

    assert topics() == set()
    assert "cellar" in player("talk to the twins")["text"]
    assert topics() == {"cellar"}
    player("ask about cellar")
    assert topics() == {"cellar", "badger"}


def test_a_characters_answer_is_heard_only_in_talk():
    scene = scene_in(shed())
    assert answer(scene, Inquire("exists", words="any treasure")).action is None
    assert answer(scene, Inquire("ask", words="treasures")).action == Ask("twins", 2)


def test_completions_name_nothing_hidden():
    lines = completions(scene_in(shed(), "yard"))
    assert {"examine the sock", "talk to Bucket"} <= set(lines)
    assert not any("wheelbarrow" in line for line in lines)


def test_antics_show_conditions_and_agree_with_names():
    assert "collar" in told(scene_in(shed(), holding=["collar"]), "antic", "bark")
    assert "the twins catch it, and yawn too" in told(scene_in(shed()), "antic", "yawn").lower()


def test_an_antic_is_not_told_the_same_way_twice_running():
    scene = scene_in(shed(), "lounge")
    assert len({told(scene, "antic", "sit") for _ in range(3)}) == 3


def test_the_map_has_only_rooms_seen_and_can_be_spoken():
    (drawn,) = answer(scene_in(shed(), "yard", visited=["shed"]), Inquire("map")).passages
    assert "├─ in: the shed" in drawn.text
    assert "lounge" not in drawn.text
    assert drawn.spoken.startswith("The yard (you are here). In: the shed. Over: somewhere new (not open yet).")


def test_the_map_draws_each_room_once_and_shows_the_ways_not_taken():
    drawn = told(scene_in(shed(), visited=["yard", "lounge"], holding=["fence"]), "map")
    assert drawn.splitlines()[1:] == [
        "└─ out: the yard",
        "   └─ over: the lounge",
        "      ├─ down: somewhere new",
        "      └─ up: somewhere new (not open yet)",
    ]


def test_a_muzzle_that_is_worn_is_the_one_meant():
    scene = scene_in(shed(), holding=["muzzle"])
    assert told(scene, "examine", "the muzzle").startswith("The muzzle holds your mouth shut")
    assert props.rulings(scene) == {}


def test_where_recalls_what_was_left_in_another_room():
    assert "`go in`" in told(scene_in(shed(), "yard", visited=["shed"]), "where", "the crowbar")
    assert "shed" not in told(scene_in(shed(), "yard"), "where", "the crowbar")


WORDS = st.sampled_from([thing.noun for thing in all_things()]) | st.text("abst '{}-é", max_size=12)
REFERENTS = st.none() | st.builds(
    Referent,
    st.sampled_from(["obstacle", "devil", "puppy", "thing", "exit", "prop", "scenery", "room", "self"]),
    st.sampled_from(["fence", "bucket", "twins", "crowbar", "out", "sock"]),
    st.sampled_from(["the fence", "the twins", "a sock", "Bucket"]),
)


@settings(max_examples=25)
@pytest.mark.parametrize("verb", get_args(Inquiry))
@given(st.sampled_from(["shed", "yard"]), st.sets(st.sampled_from(sorted(CONDITION_IDS)), max_size=2), REFERENTS, WORDS)
def test_every_inquiry_gets_a_finished_reply(verb, room, held, target, words):
    scene = scene_in(shed(), room, holding=sorted(held))
    response = answer(scene, Inquire(verb, target, None, words, words))
    assert response.passages or response.action
    assert not any(re.search(r"\{\w+[|}]", passage.text) for passage in response.passages)
    assert response.action is None or hindrance(scene.situation, response.action) is None


@pytest.mark.parametrize("name", ["back-door", "house"])
def test_every_word_of_a_rooms_prose_can_be_examined(name):
    story = bundled_story(name)
    for room in list(story.rooms)[:6]:
        scene = scene_in(story, room)
        for word in set(re.findall(r"\b(?:an?|the) (\w+)", scene.tell(scene.situation.room.text)[0].text)):
            response = answer(scene, Inquire("examine", words=word))
            said = " ".join(passage.text for passage in response.passages)
            assert response.action or (said and not re.match(r"Not? |You cast about|Your nose finds nothing", said)), (
                word
            )
