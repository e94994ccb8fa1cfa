"""The walk forgets facts, skips errands and handles states in sets. None of that may change an answer."""

import os
import re

import pytest

from storyrunner.puppy.analysis.check import checking, problems_in_play
from storyrunner.puppy.analysis.check.budget import Budget
from storyrunner.puppy.analysis.check.moves import Reach, learn_moves
from storyrunner.puppy.analysis.check.outline import Outline
from storyrunner.puppy.analysis.check.probing import Fact
from storyrunner.puppy.analysis.check.space import Space
from storyrunner.puppy.analysis.check.spreading import backward
from storyrunner.puppy.analysis.check.walk import Walk
from storyrunner.puppy.commands import command
from storyrunner.puppy.tables import CONDITION_IDS
from tests.support.brute_force import BruteForce, TooBig
from tests.support.random_stories import random_story

# For a longer run: WALK_STORIES=2000 WALK_STATES=3000 pytest ...
STORIES, MOST_STATES = int(os.environ.get("WALK_STORIES", 80)), int(os.environ.get("WALK_STATES", 300))


def as_set(space, state):
    """The state, as far as the walk can tell it from others."""
    world, dog, story = state.world, state.dog, space.story
    states = space.during(world.complication)
    for kind in ("facts", "gone", "spent"):
        for id in [*story.flags, *story.entities, *story.obstacles]:
            if (holds := space.answering(Fact(kind, id), world.room)).satisfiable():
                states &= holds if id in getattr(world, kind) else ~holds
    if space.outline.conditions_matter:
        states &= space.dog.dials[0].shows(dog.marks)
        states &= space.dog.wears(next((held.skill for held in dog.conditions if not held.permanent), None))
        for id in CONDITION_IDS - dog.held:
            states &= ~space.dog.held(id)
        for id in dog.held:
            states &= space.dog.held(id)
    return states


def assert_same_states(story, brute):
    outline, budget = Outline(story), Budget(60)
    space = Space(outline, learn_moves(outline, budget), budget)
    walk = Walk(space)
    own = {*story.rooms.values(), *story.obstacles.values(), *story.endings.values(), *outline.approaches}
    own |= set(outline.outcomes)
    assert walk.shown(walk.listed, Reach.LISTED) & own == brute.shown & own

    hopeful, truly_hopeful = backward(space, walk.steps, walk.wins(walk.listed), walk.listed), brute.hopeful()
    for state in (state for state in brute.distance if not state.world.ending):
        room, states = state.world.room, as_set(space, state)
        assert (states & walk.listed[room]).satisfiable(), state
        assert (states & hopeful.get(room, space.nothing)).satisfiable() == (state in truly_hopeful), state
    return walk


def assert_leads_to_a_dead_end(brute, message):
    """Plays the way that the message gives, and gives its length."""
    turns = message.partition("The shortest way in: ")[2].split("; ")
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


def test_the_walk_agrees_with_playing_every_state(tmp_path, monkeypatch):
    compared = dead_ends = 0
    for seed in range(STORIES):
        story = random_story(tmp_path, seed)
        problems = problems_in_play(story)
        try:
            brute = BruteForce(story, MOST_STATES)
        except TooBig:
            continue
        compared += 1
        try:
            dead_ends += compare(story, brute, problems)
            with monkeypatch.context() as patch:
                patch.setattr(checking, "FEW_HELPERS", 0)
                assert_same_without_counting_helpers(brute, problems, problems_in_play(story))
        except AssertionError as error:
            pytest.fail(f"seed {seed}: {error}")
    assert compared > STORIES / 2
    assert dead_ends > STORIES / 20


def assert_same_without_counting_helpers(brute, exact, loose):
    for code in ("dead-end", "cannot-be-won", "no-chance"):
        assert any(each.code == code for each in loose) == any(each.code == code for each in exact)
    for each in loose:
        if each.code == "dead-end":
            assert_leads_to_a_dead_end(brute, each.message)


def compare(story, brute, problems):
    walk = assert_same_states(story, brute)
    hopeful, codes = brute.hopeful(), [problem.code for problem in problems]
    lengths = [assert_leads_to_a_dead_end(brute, each.message) for each in problems if each.code == "dead-end"]
    if not walk.space.outline.burdens:  # brute force never drops a thing
        assert ("cannot-be-won" in codes) == (brute.start not in hopeful)
        chosen = (after for steps in brute.onward.values() for _, severity, after in steps if not severity)
        if hopeful and not any(brute.engine.status(state) == "lost" for state in chosen):
            stuck = [far for state, far in brute.distance.items() if state not in hopeful and not state.world.ending]
            assert min(lengths, default=None) == min(stuck, default=None)
    return bool(lengths)
