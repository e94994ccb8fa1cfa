"""The searches forget variables, take short cuts and handle states in sets. None of that may change an answer."""

import os
import re
from contextlib import suppress
from itertools import count, islice

import pytest

from storyrunner.puppy.analysis.check import problems_in_play, win_test
from storyrunner.puppy.analysis.check.backward import Backward, Terms
from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.analysis.check.survey import Survey
from storyrunner.puppy.commands import command
from tests.support.brute_force import BruteForce, TooBig
from tests.support.random_stories import DEVICES, random_story

# For a longer run: WALK_STORIES=100 WALK_STATES=1000 pytest ...
STORIES, MOST_STATES = int(os.environ.get("WALK_STORIES", 3)), int(os.environ.get("WALK_STATES", 120))
FEWEST_STATES = 8
KINDS = {"plain": frozenset(), **{device: frozenset([device]) for device in sorted(DEVICES)}, "several": DEVICES}


@pytest.mark.parametrize("kind", KINDS)
def test_check_agrees_with_playing_every_state(tmp_path, kind):
    wanted = STORIES * (4 if kind == "plain" else 1)
    for seed, story, brute, dropping in islice(small_stories(tmp_path, kind), wanted):
        try:
            compare(story, brute, dropping)
        except AssertionError as error:
            pytest.fail(f"seed {seed}: {error}")


def small_stories(folder, kind):
    """Those that have the devices and can be played through, each with its states without dropping and with it."""
    for seed in count(1000 * list(KINDS).index(kind)):
        story = random_story(folder, seed, devices=KINDS[kind])
        if KINDS[kind] and not has_a_device(story):
            continue
        with suppress(TooBig):
            brute, burdens = BruteForce(story, MOST_STATES), Outline(story).burdens
            dropping = BruteForce(story, 3 * MOST_STATES, burdens) if burdens else brute
            if len(brute.distance) >= FEWEST_STATES:
                yield seed, story, brute, dropping


def has_a_device(story):
    walks = any(entity.route for entity in story.entities.values())
    does = any(way.do for room in story.rooms.values() for way in room.exits.values())
    return any((story.events, story.actions, story.conversations, walks, does, "twin" in story.obstacles))


def compare(story, brute, dropping):
    outline, problems, hopeful = Outline(story), problems_in_play(story), dropping.hopeful()
    survey, codes = Survey(outline, Budget(60), outline.burdens), [problem.code for problem in problems]
    assert "too-many-states" not in codes
    assert_same_parts(survey, brute)
    assert_same_states(survey, brute, brute.hopeful())
    lengths = [assert_leads_to_a_dead_end(brute, hopeful, one.message) for one in problems if one.code == "dead-end"]
    if not any("any one puppy" in problem.message for problem in problems):
        assert ("cannot-be-won" in codes) == (brute.start not in hopeful)
    if "cannot-be-won" in codes:
        return
    # Only a losing ending can excuse a state with no way to win.
    ending = dropping.hopeful(("won", "lost", "died"))
    assert lengths or ending.issuperset(brute.distance)
    chosen = (after for steps in dropping.onward.values() for _, severity, after in steps if not severity)
    if not survey.flow.has_limits and not any(brute.engine.status(state) == "lost" for state in chosen):
        stuck = [far for state, far in brute.distance.items() if state not in hopeful and not state.world.ending]
        assert bool(lengths) == bool(stuck)
        assert survey.flow.walking or outline.burdens or min(lengths, default=None) == min(stuck, default=None)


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


def assert_leads_to_a_dead_end(brute, hopeful, message):
    """Plays the way that the message gives, and gives its length."""
    runs = (re.fullmatch(r"(.*?)(?: (\d+) times)?\.?", run) for run in message.partition(" way in: ")[2].split("; "))
    turns = [run[1] for run in runs for _ in range(int(run[2] or 1))]
    states = {brute.start}
    for turn in turns:
        typed, failed = re.match("`(.*?)`", turn)[1], "`yes`" in turn and "succeeds" not in turn
        states = {
            after
            for state in states
            for action, severity, after in brute.onward[state]
            if command(brute.engine.view(state), action) == typed and bool(severity) == failed
        }
    assert states - hopeful, message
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
