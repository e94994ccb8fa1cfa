"""The habits that players bring from parser games."""

import pytest

from storyrunner.puppy.story.loading import load_story
from tests.support.table import Player

STORY = """
format: 1
game: puppy
title: The Lodge
start: porch
devils:
  warden: {name: Col. Pike, aka: [colonel], text: All moustache.}
puppies:
  fetch: {name: Fetch, text: A square bulldog., says: '"Evening," says Fetch.'}
things:
  twine: {name: a ball of twine, text: Hairy., portable: true}
  boot: {name: a boot, text: Wet., portable: true}
  brass_key: {name: a brass key, aka: [key], text: Long., portable: true}
  tin_key: {name: a tin key, aka: [key], text: Bent., portable: true}
  bun: {name: a bun, text: Sticky., portable: true}
rooms:
  porch:
    name: The porch
    text: A basket stands by the wall.
    here: [twine, boot, brass_key, tin_key, fetch]
    exits: {north: hall}
  hall: {name: The hall, text: Antlers., here: [warden, bun], exits: {south: porch, up: landing}}
  landing: {name: The landing, text: Carpet., exits: {down: hall, east: study}}
  study: {name: The study, text: Books., obstacles: [window], exits: {west: landing, out: {to: free, needs: window}}}
obstacles:
  window: {name: the window, text: Shut., approaches: {lift: {say: [lift the sash], check: {strength: 8}}}}
endings:
  free: {result: won, text: Out.}
"""
KEYS = {"brass_key", "tin_key"}


@pytest.fixture(scope="module")
def lodge(tmp_path_factory):
    path = tmp_path_factory.mktemp("habits") / "lodge.yaml"
    path.write_text(STORY)
    return load_story(path)


@pytest.mark.parametrize(
    ("lines", "carried"),
    [
        (["take all"], {"twine", "boot", *KEYS}),
        (["I'll have the lot"], {"twine", "boot", *KEYS}),
        (["take all except the boot"], {"twine", *KEYS}),
        (["get everything but the twine and the boot"], KEYS),
        (["take all", "drop all but twine"], {"twine"}),
        (["take all", "get rid of everything apart from the boot"], {"boot"}),
        (["take all", "ditch all of it except the twine"], {"twine"}),
        (["take boot, twine, brass key"], {"boot", "twine", "brass_key"}),
        (["take all", "drop boot, twine"], KEYS),
        (["take both keys"], KEYS),
        (["get boot. get twine. drop boot"], {"twine"}),
        (["take boot", "twine as well"], {"boot", "twine"}),
        (["take boot", "and the twine and the tin key"], {"boot", "twine", "tin_key"}),
        (["x boot", "x twine", "take them"], {"boot", "twine"}),
        (["look at the boot and the twine", "I want the second one"], {"twine"}),
        (["take", "boot"], {"boot"}),
        (["take boot", "twine too", "put them in the basket", "get the boot back out"], {"boot"}),
        (["take boot", "swap the boot for the twine"], {"twine"}),
        (["don't take the boot, take the twine"], {"twine"}),
        (["take neither the boot nor the twine"], set()),
    ],
)
def test_several_things(lodge, lines, carried):
    assert set(Player(lodge)(*lines)["state"]["carrying"]) == carried


def test_of_two_things_the_one_that_is_here_is_taken_and_the_other_is_named(lodge):
    reply = Player(lodge)("take the boot and the bun")
    assert (reply["state"]["carrying"], "bun" in reply["text"]) == (["boot"], True)


@pytest.mark.parametrize(
    ("lines", "room", "carried"),
    [
        (["take boot", "drop it then go north"], "hall", []),
        (["n. u. e"], "study", []),
        (["take boot, go north, take bun"], "hall", ["boot", "bun"]),
    ],
)
def test_several_commands_in_a_line(lodge, lines, room, carried):
    state = Player(lodge)(*lines)["state"]
    assert (state["room"], sorted(state["carrying"])) == (room, carried)


@pytest.mark.parametrize("slip", ["take the zorkle", "take fleem"])
def test_oops_puts_a_word_in_place_of_the_unknown_one(lodge, slip):
    assert Player(lodge)(slip, "oops boot")["state"]["carrying"] == ["boot"]


def test_a_full_stop_in_a_name_ends_no_sentence(lodge):
    assert "moustache" in Player(lodge, at="hall")("x Col. Pike")["text"]


def test_a_name_may_be_a_verb(lodge):
    player = Player(lodge)
    assert "bulldog" in player("look at Fetch")["text"]
    assert "Evening" in player("talk to fetch")["text"]
    assert player("fetch the boot")["state"]["carrying"] == ["boot"]
    assert player("Fetch can have the boot")["state"]["carrying"] == []


@pytest.mark.parametrize("answer", ["tin", "the tin one", "the second", "2"])
def test_two_things_of_one_name_are_asked_about(lodge, answer):
    player = Player(lodge)
    assert player("take key")["kind"] == "clarify"
    assert player(answer)["state"]["carrying"] == ["tin_key"]


def test_a_puppy_may_be_named_like_a_character(lodge):
    player = Player(lodge, name="Fetch")
    assert "bulldog" in player("x Fetch")["text"]
    assert "bulldog" not in player("x me")["text"]


@pytest.mark.parametrize("line", ["take it", "drop it", "give it to him", "wear it"])
@pytest.mark.parametrize("room", ["porch", "study"])
def test_a_pronoun_with_nothing_to_refer_to_is_asked_about(lodge, room, line):
    reply = Player(lodge, at=room)(line)
    assert (reply["kind"], reply["state"]["proposal"], reply["state"]["carrying"]) == ("clarify", None, [])


@pytest.mark.parametrize(
    "line",
    [
        "don't go north",
        "I am not going north yet",
        "I'd rather not go north",
        "go north? no thank you",
        "I never said I wanted to go north",
        "Fetch, go north",
        "tell Fetch to go north",
        'say "we can go north later"',
        "I roll onto my back",
    ],
)
def test_a_move_that_is_refused_ordered_or_only_spoken_of_is_not_made(lodge, line):
    assert Player(lodge)(line)["state"]["room"] == "porch"
