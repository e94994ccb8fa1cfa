"""The table says a thing in full once, and then keeps it short."""

import re

from tests.support.story_files import made
from tests.support.table import Player

STAY = {"near": {"obstacle": "none"}, "bad": {"obstacle": "none"}}


def listed(reply):
    return re.findall(r"(?m)^\s*\d+\. (.*)", reply["text"])


def crowded(tmp_path):
    ways = {skill: {"say": f"use {skill}", "check": {skill: 7}} for skill in ("tail", "speed", "bark", "eyes")}
    ways["key"] = {"say": "turn the key", "needs": "key"}
    things = {id: {"name": f"a {id}", "text": "So.", "portable": True} for id in ("key", "sock", "cup", "hat", "nail")}
    things["nail"]["removes"] = "collar"
    obstacles = {"door": {"name": "the door", "text": "Shut.", "approaches": ways, "failure": STAY}}
    return made(tmp_path, things=things, obstacles=obstacles, rooms={"a": {"obstacles": "door", "here": list(things)}})


def test_the_menu_is_short_and_options_goes_on_from_its_numbers(tmp_path):
    play = Player(crowded(tmp_path), holding=["key"])
    short, whole = listed(play.opening), listed(play(""))
    assert short == ["use tail (tail)", "use bark (bark)", "take the sock", "take the cup", "go east"]
    assert [line.split(":")[0] for line in whole[: len(short)]] == short
    assert "turn the key" in whole and "try door.key" in play.opening["choices"]
    assert play(str(len(short) + 1))["state"]["proposal"]["action"] == "door.speed"


def test_menu_off_lasts_through_undo_and_leaves_options(tmp_path):
    play = Player(crowded(tmp_path))
    assert not listed(play("go east", "menu off", "undo")) and not listed(play("look"))
    assert listed(play("")) and listed(play("menu on"))


def test_a_cure_is_listed_in_one_room_and_stays_possible(tmp_path):
    play = Player(crowded(tmp_path), holding=["nail", "collar"])
    replies = [play.opening, play("go east"), play("go west")]
    assert [any("collar" in line for line in listed(reply)) for reply in replies] == [True, False, False]
    assert all("try remove.nail" in reply["choices"] for reply in replies)


def test_plans_grow_brief_but_always_warn_of_a_condition(tmp_path):
    play = Player(crowded(tmp_path), rolls=[3, 3] * 2)
    assert ["mark" in play("try door.speed")["text"] for _ in range(5)] == [True, True, True, False, False]
    play("yes", "try door.speed", "yes")
    assert all("harness" in play("try door.speed")["text"] for _ in range(3))


def test_a_recap_tells_nothing_of_an_ending_that_was_taken_back(tmp_path):
    actions = {"give_up": {"say": "give yourself up", "success": {"goto": "kept"}}}
    play = Player(made(tmp_path, actions=actions))
    assert "give yourself up" in play("try give_up", "yes", "recap")["text"]
    assert "give yourself up" not in play("undo", "recap")["text"]


def test_a_number_past_the_menu_does_nothing_until_the_long_one_has_been_seen(tmp_path):
    play = Player(crowded(tmp_path))
    beyond = str(len(listed(play.opening)) + 1)
    assert play(beyond)["kind"] == "unknown" and play("options", beyond)["kind"] == "proposal"


def test_what_a_clue_has_opened_is_listed_first(tmp_path):
    ways = {skill: {"say": f"use {skill}", "check": {skill: 7}} for skill in ("tail", "bark")}
    ways["rust"] = {"say": "push the rust", "needs": "knows"}
    obstacles = {"door": {"name": "the door", "text": "Shut.", "approaches": ways}}
    room = {"obstacles": "door", "answers": [{"about": "corner", "text": "Rust.", "set": "knows"}]}
    assert "push the rust" in listed(Player(made(tmp_path, obstacles=obstacles, rooms={"a": room}))("x corner"))


def test_what_is_safe_just_happens_unless_the_author_has_a_warning_for_it(tmp_path):
    actions = {"hum": {"say": "hum a tune", "success": "La."}, "sup": {"say": "sup the broth", "hint": "It is hot."}}
    play = Player(made(tmp_path, actions=actions))
    assert play("hum a tune")["kind"] == "result"
    assert (reply := play("sup the broth"))["kind"] == "proposal" and "It is hot." in reply["text"]


def test_no_picks_the_choice_that_says_no(tmp_path):
    choices = {word: {"say": f"say {word}", "success": f"So it is {word}."} for word in ("yes", "no")}
    moss = {"name": "Moss", "text": "A dog.", "talk": "offer"}
    story = made(tmp_path, puppies={"moss": moss}, conversations={"offer": {"text": "Well?", "choices": choices}},
                 rooms={"a": {"here": "moss"}})  # fmt: skip
    assert "So it is no." in Player(story)("talk to Moss", "no")["text"]
