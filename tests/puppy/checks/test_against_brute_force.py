"""The searches forget variables, take short cuts and handle states in sets. None of that may change an answer."""

import os
import re

import pytest

from storyrunner.puppy.analysis.check import problems_in_play, win_test
from storyrunner.puppy.analysis.check.backward import Backward, Terms
from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.analysis.check.survey import Survey
from storyrunner.puppy.commands import command
from tests.support.brute_force import BruteForce, TooBig
from tests.support.random_stories import DEVICES, random_story

# For a longer run: WALK_STORIES=1000 WALK_STATES=1000 pytest ...
STORIES, MOST_STATES = int(os.environ.get("WALK_STORIES", 40)), int(os.environ.get("WALK_STATES", 200))


@pytest.mark.parametrize("devices", [frozenset(), DEVICES], ids=["plain", "devices"])
def test_check_agrees_with_playing_every_state(tmp_path, devices):
    compared = dead_ends = 0
    for seed in range(STORIES):
        story = random_story(tmp_path, seed, devices=devices)
        try:
            problems = problems_in_play(story)
            assert "too-many-states" not in [problem.code for problem in problems]
            brute = BruteForce(story, MOST_STATES)
            dead_ends += compare(story, brute, problems)
            compared += 1
        except TooBig:
            continue
        except AssertionError as error:
            pytest.fail(f"seed {seed}: {error}")
    assert compared > STORIES / 4
    assert dead_ends > 0


def compare(story, brute, problems):
    outline = Outline(story)
    survey, hopeful = Survey(outline, Budget(60), outline.burdens), brute.hopeful()
    assert_same_parts(survey, brute)
    assert_same_states(survey, brute, hopeful)
    codes = [problem.code for problem in problems]
    ways = [each.message for each in problems if each.code == "dead-end" and each.severity == "warning"]
    lengths = [assert_leads_to_a_dead_end(brute, message) for message in ways]
    if outline.burdens:  # brute force never drops a thing
        return bool(lengths)
    if not any("any one puppy" in problem.message for problem in problems):
        assert ("cannot-be-won" in codes) == (brute.start not in hopeful)
    chosen = (after for steps in brute.onward.values() for _, severity, after in steps if not severity)
    losing = survey.flow.has_limits or any(brute.engine.status(state) == "lost" for state in chosen)
    if "cannot-be-won" not in codes and not losing:
        stuck = [far for state, far in brute.distance.items() if state not in hopeful and not state.world.ending]
        assert bool(lengths) == bool(stuck)
        assert survey.flow.walking or min(lengths, default=None) == min(stuck, default=None)
    return bool(lengths)


def assert_same_parts(survey, brute):
    """By a search that has explored nothing, so that each answer comes from the diagrams."""
    story, outline, search = survey.story, survey.outline, survey.search(Terms())
    for place in (*story.rooms.values(), *story.endings.values()):
        assert bool(search.find({place.id: survey.sets.anything})) == (place in brute.shown), place.id
    for part in (*outline.approaches, *story.events.values(), *(one for one in outline.outcomes if not one.cases)):
        if part not in outline.outcomes or outline.outcomes[part].key != "answer":  # `legal` skips idle answers
            assert search.meets(part) == (part in brute.shown), outline.name(part)


def assert_same_states(survey, brute, hopeful):
    exact = Backward(survey.listed.steps, survey.wins, survey.budget).whole()
    retraced = survey.hopeful(Terms(), survey.wins)
    for state in (state for state in brute.distance if not state.world.ending):
        bits = survey.states.of(state)
        assert not bits & ~survey.layout.values[state.world.room], state
        assert survey.sets.among(exact, bits) == (state in hopeful), state
        assert survey.flow.has_limits or survey.sets.among(retraced, bits) == (state in hopeful), state


def assert_leads_to_a_dead_end(brute, message):
    """Plays the way that the message gives, and gives its length."""
    turns = message.partition(" way in: ")[2].split("; ")
    states = {brute.start}
    for turn in turns:
        typed, failed = re.match("`(.*?)`", turn)[1], "`yes`" in turn and "succeeds" not in turn
        states = {
            after
            for state in states
            for action, severity, after in brute.onward[state]
            if command(brute.engine.view(state), action) == typed and bool(severity) == failed
        }
    assert states - brute.hopeful(), message
    return len(turns)


def test_the_win_test_knows_each_state(tmp_path):
    answers = set()
    for seed in range(12):
        story = random_story(tmp_path, seed, features=frozenset({"bite", "answers"}))
        if not Outline(story).burdens:
            brute, can_be_won = BruteForce(story, 5000), win_test(story)
            hopeful, states = brute.hopeful(), list(brute.distance)[:20]
            assert [can_be_won(state) for state in states] == [state in hopeful for state in states]
            answers |= {state in hopeful for state in states}
    assert answers == {True, False}
