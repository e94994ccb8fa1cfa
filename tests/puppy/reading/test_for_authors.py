"""What authors and keepers of the vocabulary are told."""

from dataclasses import replace

from storyrunner.puppy.gm.prose import prose_file
from storyrunner.puppy.gm.understanding import explain, twins
from storyrunner.puppy.gm.understanding.evidence import WORTH
from storyrunner.puppy.gm.understanding.vocabulary import vocabulary_for
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.story.model import StoryVocabulary
from storyrunner.puppy.tables import SKILLS
from tests.support.table import Player, bundled_story, cellar


def explained(player, line):
    scene = player.playthrough.state.scene(player.playthrough.game.engine)
    return "\n".join(passage.text for passage in explain(scene, line))


def test_a_reading_is_shown_with_its_spelling_deeds_and_scores():
    text = explained(Player(), "don't chew, flick the lacth")
    for part in ("the approach gate.latch", "lacth → latch", "“not chew” (not wanted)", "flick → nudge", "gate.chew"):
        assert part in text


def test_a_reading_gives_no_hidden_approach_away():
    assert "chute" not in explained(Player(cellar(), holding=["knows_chute"]), "bark at the door")


def test_approaches_that_differ_only_in_small_words_are_twins():
    story = bundled_story()
    gate = story.obstacles["gate"]
    assert twins(story, [gate]) == []
    copy = replace(gate.approaches["chew"], say=("Lifting a latch",))
    [pair] = twins(story, [replace(gate, approaches={**gate.approaches, "chew": copy})])
    assert (pair.first, pair.second) == (Attempt("gate", "latch"), Attempt("gate", "chew"))


def test_each_deed_names_only_deeds_and_skills_that_exist():
    deeds = vocabulary_for(StoryVocabulary()).deed
    assert {kin for deed in deeds.values() for kin in deed.kin} <= deeds.keys()
    assert {skill for deed in deeds.values() for skill in deed.other_skills} <= set(SKILLS)


def test_each_kind_of_evidence_can_be_put_in_words():
    assert {f"evidence_{kind}" for kind in WORTH if kind != "base"} <= prose_file("why").keys()
