"""No idea of the player's leaves a sound story unwinnable."""

import os
import random

from storyrunner.puppy.analysis.check import problems_in_play, win_test
from storyrunner.puppy.gm.frames import SKILL_OF, Referent
from storyrunner.puppy.gm.improvise.ruling import Ruling, rule_on
from storyrunner.puppy.gm.intents import Improvise
from storyrunner.puppy.gm.memory import Memory
from storyrunner.puppy.gm.scene import Scene
from storyrunner.puppy.rules.actions import Attempt, Discard, Idea
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.engine import Engine, State
from storyrunner.puppy.rules.legality import hindrance
from storyrunner.puppy.rules.model import SUCCESS
from storyrunner.puppy.rules.world import World
from tests.support.random_stories import DEVICES, random_story

UNSOUND = ("cannot-be-won", "dead-end", "too-many-states")
GAMES, TURNS = 8, 8


class AnyDice:
    def __init__(self, rng):
        self.rng = rng

    def roll(self, die, count, purpose, *, secret=False):
        return tuple(self.rng.choice((1, 2, 3, 4, 5, 6, 6, 6)) for _ in range(count))


def own_moves(engine, state, rng):
    """An idea against each obstacle, as the GM rules it, and eating or breaking each thing."""
    scene = Scene(engine, state, "Pip", 1, Memory())
    moves = [Discard(thing.id) for thing in scene.situation.in_reach]
    for obstacle in scene.situation.obstacles:
        manner = rng.choice(sorted(SKILL_OF))
        ruling = rule_on(
            scene, Improvise(manner, (SKILL_OF[manner],), Referent("obstacle", obstacle.id, obstacle.name))
        )
        moves += [ruling.trial] if isinstance(ruling, Ruling) else []
    return [move for move in moves if not hindrance(scene.situation, move)]


def test_no_idea_strands_the_player_in_a_story_that_the_checker_passes(tmp_path):
    rng, tried = random.Random(1), 0
    for seed in range(int(os.environ.get("STORYRUNNER_STORIES", 20))):
        # With a clock, any turn at all can be the one too many.
        story = random_story(tmp_path, seed, devices=frozenset({"actions", "conversation", "like", "exits"}))
        if any(problem.code in UNSOUND for problem in problems_in_play(story, seconds=1)):
            continue
        engine, can_win = Engine(story), win_test(story)
        for _ in range(GAMES):
            state = State(World(story.start), Dog((3, 2, 1, 0, -1, -2)))
            for _ in range(TURNS):
                own = own_moves(engine, state, rng)
                move = rng.choice([*own, *own, *engine.legal(state)])
                state, _ = engine.apply(state, move, AnyDice(rng))
                if engine.status(state) != "playing":
                    break
                if move in own:
                    tried += 1
                    assert can_win(state), (seed, move)
    assert tried > 30


def test_a_successful_idea_leaves_the_world_as_a_listed_way_that_is_open_would(tmp_path):
    rng, tried = random.Random(2), 0
    for seed in range(25):
        engine = Engine(random_story(tmp_path, seed, devices=DEVICES))
        state = State(World(engine.story.start), Dog((3, 2, 1, 0, -1, -2)))
        while engine.status(state) == "playing" and engine.legal(state) and rng.random() < 0.95:
            here = engine.view(state)
            for idea in (move for move in own_moves(engine, state, rng) if isinstance(move, Idea)):
                listed = Attempt(idea.target, idea.borrows)
                assert hindrance(here, listed) in (None, "muzzle")
                results = [here.results(engine.rule(state, one).block(SUCCESS)) for one in (idea, listed)]
                assert results[0] == results[1], (seed, idea)
                tried += 1
            state, _ = engine.apply(state, rng.choice(engine.legal(state)), AnyDice(rng))
    assert tried > 30
