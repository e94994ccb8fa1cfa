"""The table's procedure: proposing, committing, and what is shown."""

from dataclasses import replace

import pytest

from tests.support.table import Player, bundled_story, cellar


def test_a_proposal_changes_nothing_and_gives_the_chance():
    player = Player()
    reply = player("try gate.latch")
    assert (reply["kind"], reply["choices"], reply["events"]) == ("proposal", ["yes", "no"], [])
    assert reply["state"]["proposal"] == {"action": "gate.latch", "check": {"sleight": 7}, "chance": 0.7222}
    assert "fairly easy for you, 72%" in reply["text"]
    assert player("no")["state"] == player.opening["state"]


@pytest.mark.parametrize("line", ["1", "1.", "Nose the latch open.", "TRY GATE.LATCH"])
def test_an_approach_is_chosen_by_number_label_or_id(line):
    assert Player()(line)["state"]["proposal"]["action"] == "gate.latch"


def test_the_dice_are_shown_with_their_sum():
    assert "2 + 5 - 1 = 6 against 14" in Player(rolls=(2, 5))("try gate.chew", "yes")["text"]


def test_looking_leaves_a_proposal_waiting_and_a_refused_one_withdraws_it():
    player = Player()
    assert player("try gate.latch", "look", "sheet", "ask about window", "")["state"]["proposal"]
    assert player("try gate.lever", "yes")["kind"] == "refused"


@pytest.mark.parametrize(
    ("action", "options", "warning"),
    [
        ("door.bark", {"marks": 2}, "a devil would bring the anti-bark collar"),
        ("door.bark", {"marks": 2, "holding": ["smelly"]}, "debarking (a permanent condition)"),
        ("door.bark", {"marks": 2, "holding": ["smelly", "debarking"]}, "a permanent condition, chosen by a die"),
        ("door.both", {"marks": 1}, "Two would reach the third, and a devil would bring the tight pants"),
        ("door.both", {"marks": 2}, "harness (a removable condition) if speed fails, or the tight pants"),
        ("door.wire", {}, "you could die of this. The chance of that is 58%"),
    ],
)
def test_a_proposal_says_what_a_failure_would_cost(action, options, warning):
    assert warning in Player(cellar(), **options)(f"try {action}")["text"]


def test_a_hidden_approach_is_never_offered_but_can_be_tried():
    player = Player(cellar())
    assert player("try door.chute")["text"] == player("try door.nothing")["text"]
    reply = player("ask about draught", "look")
    assert "chute" not in " ".join([reply["text"], *reply["choices"], *player.playthrough.completions()])
    assert player("try door.chute")["state"]["proposal"] == {"action": "door.chute", "check": {}, "chance": 1}
    assert player("yes")["state"]["room"] == "hall"


def test_undo_and_the_same_action_give_the_same_roll_and_words():
    player = Player(cellar(), seed=5)
    first = player("try door.tail", "yes")
    assert player("undo")["state"] == player.opening["state"]
    assert player("try door.tail", "yes") == first


def test_a_seed_gives_the_same_dice_on_every_python():
    rolled = Player(seed=2026)("try gate.latch", "yes")["events"][0]
    assert rolled["dice"] == [3, 5]


def test_an_ending_tells_the_tale_and_can_be_undone():
    player = Player(rolls=(6, 6, 6, 6))
    reply = player("try gate.latch", "yes", "go north", "try watch.sneak", "yes", "go out")
    assert (reply["state"]["status"], reply["state"]["ending"]) == ("won", "free")
    assert "nose the latch open" in reply["text"]
    assert player("go south")["kind"] == "refused"
    assert player("undo")["state"]["status"] == "playing"


def test_restart_can_be_undone():
    player = Player()
    assert player("take spoon", "restart")["state"]["carrying"] == []
    assert player("undo")["state"]["carrying"] == ["spoon"]


def test_real_dice_are_asked_for_one_throw_at_a_time():
    player = Player(cellar(), real_dice=True, marks=2)
    assert player("try door.bark", "yes")["kind"] == "clarify"
    assert "not the faces" in player("7 1")["text"]
    assert "1 + 2 + 3 = 6 against 7" in player("1 2")["text"]
    assert "too late" in player("no")["text"]
    reply = player("6")
    assert (reply["state"]["modifiers"]["bark"], "against 7" in reply["text"]) == (-3, False)


def test_braces_in_a_name_stay_text():
    assert "You are {devil}%s." in Player(name="{devil}%s").opening["text"]


def test_a_huge_line_is_refused():
    assert Player()("a " * 500_000)["kind"] == "refused"


def test_a_story_can_rename_a_condition_and_replace_a_stock_complication():
    story = cellar()
    gentler = replace(story.obstacles["crate"], id="gm_narrow_gap", name="a deckchair")
    words = replace(story.vocabulary, prose={"conditions.harness_name": ("the rubber ring",)})
    story = replace(story, obstacles={**story.obstacles, gentler.id: gentler}, vocabulary=words)
    assert "Trouble: a deckchair." in Player(story, rolls=(1, 1))("try door.speed", "yes")["text"]
    player = Player(story, holding=["harness"])
    assert "the rubber ring" in player("sheet")["text"]
    assert "rubber ring" in player.playthrough.status_bar()


def test_no_withdraws_the_plan_whatever_else_the_line_does():
    reply = Player()("try gate.latch", "no, I look at the spoon")
    assert (reply["state"]["proposal"], "gravy" in reply["text"]) == (None, True)


def test_the_options_are_given_with_their_chances():
    assert "1. nose the latch open (sleight): 72%" in Player()("what's my safest option?")["text"]


def test_a_crowd_of_helpers_is_one_entry_of_the_menu():
    player = Player(bundled_story("house"), at="rows", holding=["clamour", "muzzle", "dropit", "getem", "mother"])
    assert player("look")["text"].count("the muzzle") == 1
    assert "ask Getem to help with the muzzle" in player("get help with the muzzle")["text"]
    assert player("getem")["state"]["proposal"]["action"] == "remove.getem"


def test_the_tale_keeps_what_was_given_up():
    player = Player(bundled_story("house"), at="rows", holding=["clamour", "rag"])
    player("give Spare your rag", "yes")
    assert any("give Spare your rag" in memo.text for memo in player.playthrough.history.memos if memo.milestone)
