"""The fast path plays the games that the engine plays."""

import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.playtest import BARKER, WAGGER
from benchmarks.shapes import pantry
from storyrunner.core.dice import DiceTape
from storyrunner.playtest.estimates import beyond_noise, difference, mean_of, share
from storyrunner.playtest.runs import RESULTS, average
from storyrunner.puppy.analysis.playtest.fast import crowded, details, worlds
from storyrunner.puppy.analysis.playtest.fast.player import Player, results
from storyrunner.puppy.analysis.playtest.fast.tally import Batch, RunId
from storyrunner.puppy.analysis.playtest.model import groups, harm
from storyrunner.puppy.analysis.playtest.replays import replay
from storyrunner.puppy.analysis.playtest.settings import Setup
from storyrunner.puppy.rules import events
from storyrunner.puppy.rules.actions import Ask, Attempt, Removal, Take
from storyrunner.puppy.rules.dog import Dog
from storyrunner.puppy.rules.forecast import failures
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.tables import CONDITION_IDS
from tests.support.playtests import ALL_RULES, made_story, plain_runs, played, varied_story

GAMES = 10


@pytest.fixture(scope="module")
def larder(tmp_path_factory):
    path = tmp_path_factory.mktemp("larder") / "larder.yaml"
    story = pantry(rooms=4, optional=6)
    for way in (way for obstacle in story["obstacles"].values() for way in obstacle["approaches"].values()):
        way["check"] = {skill: difficulty + 3 for skill, difficulty in way["check"].items()}
    path.write_text(json.dumps(story))
    return load_story(path)


def follow_with_the_engine(setup):
    """Gives the engine each game's actions and dice. It must find the same menus, endings and harm."""
    player, batch = Player(setup), Batch(range(GAMES))
    tally, (herd, _) = player.tally(batch), player.play(batch, lambda: None)
    met, marks = set(), Counter()
    for run, game in replay(player, [RunId(batch, game) for game in range(GAMES)]):
        (engine, state), dice, atlas = setup.start(game.build), DiceTape(0, game.rolls, ask=True), player.atlas
        for action in game.actions:
            menu = atlas.menu(atlas.place(*state.world[:2]), atlas.facts.of_state(state))
            assert Counter(move.action for move in menu) == Counter(engine.legal(state))
            assert action in engine.legal(state)
            room, (state, happened) = state.world.room, engine.apply(state, action, dice)
            marks[room] += sum(isinstance(event, events.Marked) for event in happened)
            met |= {type(action), *map(type, happened), sum(isinstance(event, events.Rolled) for event in happened)}
            met |= {"stock" for event in happened if isinstance(event, events.Raised) and event.stock}
        assert dice.position == len(game.rolls)
        assert engine.status(state).replace("playing", "unfinished") == results(setup)[herd.ends[run.game]]
        assert harm.held_bits(state.dog.conditions) == herd.held[run.game]
    counted = {id: sums[details.MARKS] for (kind, id), sums in tally.details.sums.items() if kind == "room"}
    # The fast path also counts a second failure that comes with the sixth condition.
    assert all(0 <= counted[room] - count <= GAMES * (events.Defeated in met) for room, count in marks.items())
    return met


def test_every_turn_is_the_engines(tmp_path, larder):
    stories = [varied_story(tmp_path, seed) for seed in range(24)] + [replace(larder, rules=r) for r in ALL_RULES[::3]]
    met = set().union(*(follow_with_the_engine(Setup(s, "random", [BARKER, WAGGER], 1, max_turns=50)) for s in stories))
    wanted = {Attempt, Ask, Take, Removal, 2, "stock", events.ConditionRemoved, events.HelperSpent, events.Lost}
    assert met >= wanted | {events.Defeated, events.Ended}


def test_a_story_may_replace_a_stock_complication_with_one_that_has_needs_and_effects(tmp_path):
    rooms = {
        "a": {"here": ["bone"], "exits": {"on": "b"}},
        "b": {"obstacles": ["door"]},
        "c": {"exits": {"out": {"to": "free", "needs": "bone"}}},
    }
    ways = {"trade": {"needs": "bone", "success": {"goto": "c"}}, "wait": {}}
    door = {"approaches": {"howl": {"check": {"bark": 12}}}, "failure": {"third": "It is dark."}}
    doors = {
        "door": door,
        "gm_far_footsteps": {"approaches": ways},
        "gm_looking_in": {"approaches": ways, "needs": "bone"},
    }
    story = made_story(tmp_path, rooms, doors, things={"bone": {"portable": True}})
    assert events.Ended in follow_with_the_engine(Setup(story, "random", [BARKER], 1, max_turns=50))


@pytest.mark.parametrize("bot", ["random", "careful", "stubborn"])
def test_a_start_in_the_middle_is_the_engines(known, bot):
    placing = {"with": ["pants", "collar", "docking", "spoon"], "facing": "angry", "marks": 2}
    assert Attempt in follow_with_the_engine(Setup(known["back-door.yaml"], bot, [WAGGER], 1, placing=placing))


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_both_give_the_same_distributions(larder, rules):
    fast = played(replace(larder, rules=rules), runs=4000, max_turns=40, detailed=False)
    runs = list(plain_runs(replace(fast.setup, runs=120)))
    plain = {result: share(sum(run[0] == result for run in runs), len(runs)) for result in RESULTS}
    plain["turns"], plain["conditions"] = mean_of([run[1] for run in runs]), mean_of([run[2].total() for run in runs])
    plain |= {id: mean_of([run[2][id] for run in runs]) for id in CONDITION_IDS}
    figures = fast.figures | {id: average(fast.given(harm.bits_named(id))) for id in CONDITION_IDS}
    assert plain["conditions"].value > 1
    assert not [name for name in plain if beyond_noise(difference(figures[name], plain[name]), 2000)]


@pytest.mark.parametrize("rules", ALL_RULES[::4], ids=str)
@pytest.mark.parametrize("check", [(("bark", 15),), (("tail", 2),), (("eyes", 9), ("tail", 6))])
def test_the_odds_of_a_check_are_the_engines(check, rules):
    first, second = (BARKER.base[number] - harm.LOWEST for number in harm.skill_numbers(check))
    odds = harm.odds(check, rules)[first, second]
    found = {(harm.SEVERITY[slot], harm.failed_skills(check, slot)): odds[slot] for slot in harm.FAILURES if odds[slot]}
    assert found == pytest.approx(failures(Dog(BARKER.base), check, rules))


@pytest.mark.parametrize("bot", ["random", "careful"])
def test_how_worlds_are_kept_changes_no_game(larder, bot, monkeypatch):
    monkeypatch.setattr(details, "_MOST_WAITING", 500)
    monkeypatch.setattr(crowded, "FEW_VIEWS", 3)
    monkeypatch.setattr(groups, "_MOST_BITS", 2)
    setup, batch, tallies = Setup(larder, bot, [BARKER, WAGGER], 1, max_turns=40), Batch(range(100)), []
    first = Player(setup)
    for most in (10**6, 1):
        player = Player(setup, like=first)
        player.worlds = worlds.WholeWorlds(player.atlas, player.moves, player.bot, most)
        tallies.append(player.tally(batch))
        monkeypatch.setattr(worlds, "MOST_OPTIONS", 150 + worlds.COUNT * (bot == "random"))
    whole, local = tallies
    assert isinstance(player.worlds, worlds.LocalWorlds) and player.worlds.rows.size < worlds.MOST_OPTIONS + 1000
    assert (whole.fates, whole.lengths, whole.tried, whole.reached) == (
        local.fates,
        local.lengths,
        local.tried,
        local.reached,
    )
    assert all(np.array_equal(sums, local.details.sums[subject]) for subject, sums in whole.details.sums.items())


def test_a_run_that_cannot_end_is_unfinished(tmp_path):
    rooms = {"a": {"exits": {"on": "b", "pit": "c"}}, "b": {"exits": {"back": "a"}}, "c": {}}
    found = played(made_story(tmp_path, rooms), runs=1000, max_turns=6)
    assert found.results == {"unfinished": 1000}
    assert set(found.tally.lengths) == {1, 3, 5, 6}


def test_a_win_on_the_last_turn_allowed_counts(tmp_path):
    story = made_story(tmp_path, {"a": {"exits": {"on": "b"}}, "b": {"exits": {"out": "free"}}})
    assert [played(story, runs=5, max_turns=turns).results["won"] for turns in (1, 2)] == [0, 5]
