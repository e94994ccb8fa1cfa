"""Questions are answered from the world's state and the story's facts, and spoil nothing."""

import pytest

from storyrunner.puppy.gm.prose import ways_to_say
from storyrunner.puppy.table.completing import completions
from tests.support.answers import in_data, in_house, in_launderette, said, scene_in, shed
from tests.support.table import Player


@pytest.mark.parametrize(
    ("room", "question", "answer"),
    [
        ("drying_room", "what is the door made of?", "plywood"),
        ("drying_room", "is the door open?", "shut"),
        ("drying_room", "what's in the bucket?", "water"),
        ("drying_room", "anything to climb on?", "stool"),
        ("shop", "what time is it?", "ten past three"),
        ("shop", "what is stopping me?", "spin dryer"),
        ("shop", "who is here?", "Mrs Starch"),
        ("landing", "what can I hear?", "snoring"),
        ("flat", "is Mr Mangle asleep?", "fast asleep"),
        ("flat", "how heavy is the chair?", "drag"),
    ],
)
def test_a_question_gets_the_fact_that_bears_on_it(room, question, answer):
    reply = in_launderette(room)(question)
    assert reply["kind"] == "answer" and answer in reply["text"]


@pytest.mark.parametrize(
    ("room", "question", "answer"),
    [
        ("crate", "who licked my ear?", "somebody licked your ear"),
        ("hall", "which way is my mother's smell?", "from the north"),
        ("hall", "where is mum?", "from the north"),
        ("hall", "what's upstairs?", "jam has been up the stairs"),
        ("quiet_room", "who is Clean Hands?", "dropped a whole tray"),
        ("boiler_room", "look behind the boiler", "Two pipes"),
        ("boiler_room", "smell", "Soot and scorched dust."),
    ],
)
def test_what_is_out_of_sight_is_told_as_the_story_has_it(room, question, answer):
    assert answer in said(in_house(room, *["inspection"] * (room == "hall")), question)


def test_a_topic_with_a_preposition_is_not_about_its_noun_alone():
    assert "Two pipes" not in said(in_house("boiler_room"), "is the boiler dangerous?")


def test_prose_that_is_out_of_date_is_not_quoted():
    answer = said(in_launderette("landing"), "turn on the lamp", "is the lamp on?")
    assert "is on" in answer and "switched off" not in answer


def test_what_was_heard_and_done_is_remembered():
    player = in_launderette("drying_room")
    assert "pitiful" not in said(player, "what have I learned?")
    player("ask Bobbin about Mrs Starch", "try door.chew", "yes", "go north")
    assert "pitiful" in said(player, "what did Bobbin say about Mrs Starch?")
    assert "chew through the soft corner" in said(player, "what just happened?")


def test_someone_absent_is_described_only_once_met():
    player = in_data("shed")
    assert "rake" not in said(player, "who is Bucket?")
    assert "rake" in said(player, "go out", "go in", "who is Bucket?")


def test_who_and_what_was_left_behind():
    player = in_data("shed", "shed", "crowbar")
    player("drop crowbar", "go out")
    assert "the twins in the shed" in said(player, "have I left anyone behind?")
    assert "the crowbar in the shed" in said(player, "what did I leave behind?")


@pytest.mark.parametrize("thing", ["a window", "a skylight", "a dragon", "a key", "a tractor", "a flurble"])
def test_the_denied_the_decisive_and_the_implausible_are_never_there(thing):
    assert not said(in_data("shed"), f"is there {thing}?").startswith("Yes")


@pytest.mark.parametrize("thing", ["a screwdriver", "a samovar", "a box", "a zither"])
def test_the_plausible_is_never_denied(thing):
    assert all(said(in_data("shed", seed=seed), f"is there {thing}?").startswith("Yes") for seed in range(5))


def test_a_catch_depends_on_the_seed_survives_undo_and_is_lifted_by_a_roll():
    players = [in_data("shed", "lounge", seed=seed) for seed in range(12)]
    caught = [player for player in players if ", but " in said(player, "is there a stool?")]
    assert 0 < len(caught) < len(players)
    assert caught[0]("undo", "take the stool")["state"]["proposal"]["action"] == "stool.improvised"


def test_a_shown_counter_is_told_and_a_devil_on_its_rounds_is_only_heard():
    player = in_data("night-round")
    story = player.playthrough.game.engine.story
    counter = next(one for one in story.counters.values() if one.shown)
    assert str(counter.word(counter.start)) in said(player, f"what is the {counter.name} at?")
    walker = next(one for one in story.entities.values() if one.route and one.route[0] != story.start)
    assert story.rooms[walker.route[0]].name not in said(player, f"where is {walker.name}?")


def test_the_map_has_only_rooms_seen():
    drawn = said(in_data("shed"), "go out", "map")
    assert "the shed" in drawn and "lounge" not in drawn


def test_completions_name_nothing_hidden():
    offered = " ".join(completions(scene_in(shed(), "yard")))
    assert "examine the sock" in offered and "wheelbarrow" not in offered


@pytest.mark.parametrize(
    ("line", "answer", "never"),
    [
        ("how old am I?", "first teeth", "terrier"),
        ("what's my name?", "You are", "sleight"),
        ("what am I good at?", "bark, at +3", "sleight"),
        ("what's sleight?", "Yours is +1", "bark"),
        ("what do marks do?", "Each failed throw", "Nanzku"),
        ("who is the Keeper?", "not met", "boots"),
        ("what's behind the gate?", "kitchen", "latch"),
    ],
)
def test_a_question_gets_its_own_answer_and_no_more(line, answer, never):
    assert answer in (told := said(Player(), line)) and never not in told


def test_the_stakes_and_a_safer_way_are_told_of_the_plan_that_waits():
    player = Player()
    assert "first mark" in (told := said(player, "try gate.boost", "what happens if I fail?")) and "dice" not in told
    assert "nose the latch open, at 72%" in said(player, "is there a safer way?")
    assert player.state["proposal"]["action"] == "gate.boost"


def test_a_description_is_not_passed_off_as_an_answer():
    told = said(in_launderette("drying_room"), "who knitted the sock?")
    assert told.startswith(tuple(ways_to_say("questions.no_telling")))


@pytest.mark.parametrize("line", ["take the banger", "where is the coin?", "x the landlord"])
def test_what_has_not_been_met_is_not_named_for_a_word_that_fits_it(line):
    told = said(in_launderette("drying_room"), line)
    assert not any(name in told for name in ("cold sausage", "machine token", "Mangle"))


def test_a_waiting_plan_is_mentioned_now_and_then():
    player = Player()
    player("try gate.latch")
    assert ["Still waiting" in said(player, "x spoon") for _ in range(4)] == [True, False, False, True]


def test_that_is_the_trouble_that_has_just_come_and_what_happened_tells_of_it():
    player = Player(at="kitchen", rolls=(1, 1))
    assert "over his head" in said(player, "try watch.sneak", "yes", "what is that?")
    assert "brings the raised stick" in said(player, "what just happened?")


@pytest.mark.parametrize("line", ["peek north", "I want to see what's over to the north"])
def test_a_look_in_a_direction_tells_of_that_way(line):
    assert "the shop" in said(in_launderette("drying_room", "door"), line)


def test_a_description_is_not_read_out_again_for_each_question_that_it_does_not_answer():
    player = in_launderette("drying_room")
    assert "Thick wool" in said(player, "who knitted the sock?")
    assert "Thick wool" not in said(player, "when was the sock knitted?")


def test_she_is_whoever_the_author_has_called_she():
    assert "beagle" in said(in_launderette("flat"), "x Mr Mangle", "what does she look like?")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Do marks ever wear off?", "do not wear off"),
        ("Can a permanent condition be cured?", "for good"),
        ("Do I get a bonus for a clever idea?", "up to 2"),
        ("Does talking use up a turn?", "Nothing here is against the clock"),
        ("Is Biscuit around?", "Yes"),
    ],
)
def test_a_newcomers_doubts_are_answered(line, answer):
    assert answer in said(Player(), line)


def test_a_pronoun_does_not_keep_a_question_from_the_rooms_answer():
    assert "ten past three" in said(in_launderette("shop"), "x the towel", "is it true what the clock says?")
    assert "Marks" not in said(in_launderette("shop"), "what condition is the towel in?")


def test_a_question_after_what_was_left_open_or_how_far_it_is_gets_that():
    assert "is open" in said(in_launderette("drying_room"), "open the hamper", "did I leave the hamper open?")
    assert "four puppies wide" in said(in_launderette("yard", "goose"), "how far would I have to jump?")
