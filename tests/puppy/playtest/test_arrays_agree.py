"""Games played in arrays, against the engine that people play on."""

import numpy as np
import pytest

from benchmarks.playtest import BARKER
from storyrunner.content.errors import UserError
from storyrunner.puppy.analysis.playtest import assembler, bodies
from storyrunner.puppy.analysis.playtest.bots import Bots
from storyrunner.puppy.analysis.playtest.flags import BOTS
from storyrunner.puppy.analysis.playtest.games import DEFEATED, Worlds, glance
from storyrunner.puppy.analysis.playtest.replays import replay
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.tally import Batch, RunId
from storyrunner.puppy.breeds import all_builds
from storyrunner.puppy.rules.legality import hindrance
from tests.support.playtests import played, studied, varied_story

BATCH = Batch(range(6))


def assert_replays(study):
    """Given the same actions and dice, the engine allows each action, and ends with the same puppy and ending."""
    games = study.player.play(study.player.start(BATCH))
    engine, endings = study.stage.engine, [None, *study.story.endings]
    for run, again in replay(study, [RunId(BATCH, game) for game in BATCH.runs]):
        assert not any(
            hindrance(engine.view(state), action) for state, action in zip(again.states, again.actions, strict=False)
        )
        end, number = again.states[-1], run.game
        assert (bodies.body_of(end.dog), len(again.actions)) == (games.bodies[number], games.lengths[number])
        assert (DEFEATED if end.dog.defeated else endings.index(end.world.ending)) == games.ends[number]
        assert end.dog.defeated or end.dog.marks == games.marks[number]
        yield from again.states


def assert_same_choices(stage, states):
    program, rng = stage.program, np.random.default_rng(0)
    for state in states:
        if stage.engine.status(state) == "playing":
            board, read = Worlds(program, stage.own_menu, 1, rng), stage.engine.view(state).read
            for column, variable in enumerate(program.variables):
                board.worlds[0, column] = program.domains[column].index(read(variable)) if variable else 0
            board.hold(np.arange(1), bodies.held(np.array([bodies.body_of(state.dog)])))
            legal = glance(program, stage.own_menu, board.worlds, np.arange(1), rng)
            found = {
                program.actions[rule]: program.trials.listed[trial].check
                for rule, trial in zip(legal.moves, legal.trials, strict=True)
            }
            assert found == {action: stage.engine.check(state, action) for action in stage.engine.legal(state)}
            assert len(found) == len(legal.moves)


@pytest.mark.parametrize("bot", ["random", "newcomer"])
def test_generated_stories_go_as_the_engine_plays_them(tmp_path, bot):
    for seed in range(24) if bot == "random" else range(60, 72):
        placing = {"with": ["muzzle", "collar"], "marks": 1} if seed % 5 == 0 else None
        study = played(varied_story(tmp_path, seed), bot, 1, all_builds()[::97], placing, max_turns=30)
        assert_same_choices(study.stage, set(assert_replays(study)))


@pytest.mark.parametrize("name", ["back-door.yaml", "night-round.yaml"])
def test_every_bot_plays_by_the_rules(known, name):
    bots = Bots(Stage(known[name]), [BARKER])
    for bot in BOTS:
        assert_same_choices(bots.stage, set(assert_replays(studied(bots, bot, 1))))


def test_a_story_past_the_limits_is_refused(known, monkeypatch):
    monkeypatch.setattr(assembler, "MOST_ROOMS", 39)
    with pytest.raises(UserError, match="has 40 rooms, and playtest takes at most 39"):
        Stage(known["gauntlet 40"])
