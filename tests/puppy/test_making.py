import pytest

from storyrunner.content.errors import UserError
from storyrunner.puppy.breeds import all_builds, breeds, parse_puppy
from storyrunner.puppy.table.looks import concerns
from tests.support.table import MIX, Player


def test_there_are_720_builds_and_every_breed_is_a_different_one():
    bases = {breed.base for breed in breeds().values()}
    assert len(bases) == len(breeds()) >= 8
    assert bases <= {build.base for build in all_builds()}
    assert len(all_builds()) == 720


def test_enter_alone_makes_a_puppy():
    player = Player(puppy=None)
    assert "harm done to dogs" in player.opening["text"]
    reply = player("", "", "")
    assert (reply["kind"], reply["state"]["name"], reply["state"]["modifiers"]) == (
        "scene",
        "Pip",
        breeds()["mutt"].modifiers,
    )


@pytest.mark.parametrize("line", ["2", "Beagle", "bea", "beagel"])
def test_a_breed_is_chosen_by_number_or_name(line):
    assert Player(puppy=None)("Bo", line, "")["state"]["modifiers"] == breeds()["beagle"].modifiers


@pytest.mark.parametrize("line", ["431", "4, 3, 1", "speed sleight then bark", "sp sl b"])
def test_a_mix_is_placed_best_first(line):
    modifiers = Player(puppy=None)("Bo", "mix", line, "")["state"]["modifiers"]
    assert modifiers == {"speed": 3, "sleight": 2, "bark": 1, "eyes": 0, "strength": -1, "tail": -2}


@pytest.mark.parametrize("lines", [("x" * 41,), ("Bo", "99"), ("Bo", "mix", "1 1"), ("Bo", "mix", "s")])
def test_a_bad_answer_is_asked_again(lines):
    player = Player(puppy=None)
    before = player(*lines[:-1])["choices"] if lines[1:] else player.opening["choices"]
    reply = player(lines[-1])
    assert (reply["kind"], reply["choices"]) == ("clarify", before)


def test_a_puppy_described_without_a_tail_starts_docked_after_a_warning():
    player = Player(puppy=None, rolls=(1,))
    warning = player("Bo", "", "brown, with no tail")
    assert "That is permanent" in warning["text"] and warning["state"]["conditions"] == []
    state = player("yes")["state"]
    assert (state["conditions"], state["modifiers"]["tail"]) == (["docking"], -5)


def test_exaggerated_traits_are_advised_against_and_allowed():
    player = Player(puppy=None)
    assert "advises against" in player("Bo", "", "a flat little face")["text"]
    assert "a flat little face" in player("yes", "sheet")["text"]
    assert player.state["conditions"] == []


@pytest.mark.parametrize(
    ("description", "lacking", "exaggerated"),
    [
        ("no tail, ears or teeth", {"tail", "eyes", "sleight"}, 0),
        ("She doesn't have a tail and can't bark", {"tail", "bark"}, 0),
        ("toothless, with cropped ears", {"sleight", "eyes"}, 0),
        ("a long tail and big ears, no spots", set(), 0),
        ("not docked, and no flat face", set(), 0),
        ("very short legs, bulging eyes and an underbite", set(), 3),
    ],
)
def test_what_a_description_says(description, lacking, exaggerated):
    found = concerns(description)
    assert (set(found.lacking), len(found.exaggerated)) == (lacking, exaggerated)


def test_a_script_that_starts_to_play_gets_the_default_puppy():
    assert Player(puppy=None)("try gate.latch")["state"]["proposal"]["action"] == "gate.latch"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("beagel", "Did you mean beagle"),
        ("bark=3", "eyes is missing"),
        (MIX.replace("eyes=2", "eyes=3"), r"no skill has \+2"),
        (MIX.replace("tail", "wag"), '"wag" is not a skill'),
    ],
)
def test_a_bad_puppy_flag_names_the_fault(text, named):
    with pytest.raises(UserError, match=named):
        parse_puppy(text)
