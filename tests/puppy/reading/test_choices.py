"""Answering a character in one's own words, and other wordy lines."""

import pytest

from storyrunner.content.bundled import bundled
from storyrunner.puppy.story.loading import load_story
from tests.support.story_files import made
from tests.support.table import Player

CHOICES = {
    "confess": {"say": "confess that nobody has paid", "success": {"set": "honest"}},
    "fib": {"say": "tell him that you are paid for", "check": {"sleight": 9}},
}


@pytest.fixture
def play(tmp_path):
    devils = {"porter": {"name": "the Porter", "text": "Brass.", "talk": "paid", "route": "a"}}
    play = Player(made(tmp_path, devils=devils, conversations={"paid": {"text": "Paid for?", "choices": CHOICES}}))
    play("talk to porter")
    return play


@pytest.mark.parametrize("line", ["No, sir. Nobody has, not yet.", "I tell him the truth, that nobody has paid."])
def test_a_denial_is_not_the_choice_that_asserts(play, line):
    state = play(line)["state"]
    assert (state["proposal"], state["conversation"]) == (None, None)


def test_an_assertion_is_not_the_choice_that_denies(play):
    assert play("Yes, I am paid for.")["state"]["proposal"]["action"] == "paid.fib"


def test_a_question_makes_no_choice(play):
    state = play("Who has paid you?")["state"]
    assert (state["proposal"], state["conversation"]) == (None, "paid")


def test_a_look_keeps_its_object_whatever_its_adjectives():
    play = Player(load_story(bundled("scenes") / "back-door.yaml"))
    assert play("I take a closer look at the spoon.")["text"] == play("examine the spoon")["text"]


@pytest.mark.parametrize("end", [",", " &", ", "])
def test_a_line_may_end_in_a_comma(end):
    play = Player(load_story(bundled("scenes") / "back-door.yaml"))
    assert play(f"grab the spoon{end}")["state"]["carrying"] == ["spoon"]
