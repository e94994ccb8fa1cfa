"""What authors and keepers of the vocabulary are told."""

from dataclasses import replace

from storyrunner.puppy.gm.reading.explaining import explain
from storyrunner.puppy.gm.reading.lexicon import lexicon_for, weights
from storyrunner.puppy.gm.reading.profiles import twins
from storyrunner.puppy.gm.reading.weighing import SHARED, factors, worths
from storyrunner.puppy.rules.actions import Attempt
from storyrunner.puppy.tables import SKILLS
from tests.support.table import Player, bundled_story, cellar


def explained(player, line):
    scene = player.playthrough.state.scene(player.playthrough.game.engine)
    return [passage.text for passage in explain(scene, line)]


def test_why_shows_the_spelling_the_frames_and_the_readings_in_rank():
    told = explained(Player(), "don't chew, flick the lacth")
    for part in ("Read as gate.latch", "lacth → latch", "“chew”: mood = do; negated", "objects = the latch [gate]"):
        assert part in "\n".join(told)
    readings = [line for line in told if line[0] in "+-"]
    scores = [float(line.split()[0]) for line in readings]
    assert "gate.latch:" in readings[0]
    assert scores == sorted(scores, reverse=True)


def test_why_gives_no_hidden_approach_away():
    assert "chute" not in "\n".join(explained(Player(cellar()), "bark at the door"))


def test_approaches_that_differ_only_in_small_words_are_twins():
    gate = bundled_story().obstacles["gate"]
    assert twins([gate]) == []
    copy = replace(gate.approaches["chew"], say=("Lifting a latch",))
    [pair] = twins([replace(gate, approaches={**gate.approaches, "chew": copy})])
    assert (pair.first, pair.second) == (Attempt("gate", "latch"), Attempt("gate", "chew"))


def test_each_class_of_verbs_names_only_classes_and_skills_that_exist():
    verbs = lexicon_for(bundled_story()).verbs
    assert {kin for verb in verbs.values() for kin in verb.kin} <= verbs.keys()
    assert {skill for verb in verbs.values() for skill in verb.other_skills} <= set(SKILLS)


def test_every_kind_of_reading_has_weights_that_can_be_looked_up():
    assert {*SHARED, *SHARED.values()} <= weights().keys()
    assert all(factors(name)[0][1] for section in weights().values() for name in section)


def test_a_combined_weight_counts_as_far_as_each_of_its_parts_holds():
    name = next(name for name in weights()["listed"] if [wanted for _, wanted in factors(name)] == [True, False])
    (holds, _), (lacking, _) = factors(name)
    assert dict(worths("listed", {holds: 0.5, lacking: 0.5}))[name] == weights()["listed"][name] / 4
    assert name not in dict(worths("listed", {holds: 1, lacking: 1}))
