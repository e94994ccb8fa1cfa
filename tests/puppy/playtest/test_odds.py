"""The known answers, and `--exact` against a slow solver that knows only `Engine.apply`."""

import csv
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from benchmarks.playtest import BARKER, WAGGER
from storyrunner.core.dice import DiceNeeded, DiceTape
from storyrunner.playtest.estimates import beyond_noise, difference, exactly, share
from storyrunner.puppy.analysis.playtest import bodies, exact, values
from storyrunner.puppy.analysis.playtest.layout import Layout
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.tally import Batch
from storyrunner.puppy.breeds import parse_puppy
from storyrunner.puppy.rules.engine import Engine
from storyrunner.puppy.start import starting_state
from storyrunner.puppy.story.loading import load_story
from tests.support.playtests import ALL_RULES, made_story, played, varied_story

ODDS = list(csv.DictReader(Path(__file__).with_name("odds.tsv").read_text().splitlines(), delimiter="\t"))
NEARLY_LOST = ["cropping", "docking", "muscle_loss", "obesity", "debarking"]


def solved(story, build=BARKER, placing=None, seconds=600):
    return exact.best_play(Stage(story, placing), [build], seconds, jobs=1)[0][0]


@pytest.mark.parametrize("row", ODDS, ids=lambda row: f"{row['story']} {row['play']} {row['wins']}")
def test_the_known_odds_are_met(known, row):
    story, builds, wins = known[row["story"]], [parse_puppy(row["puppy"])], float(row["wins"])
    if row["play"] == "random":
        found = played(story, runs=400_000, builds=builds, detailed=False).figures["won"]
        assert not beyond_noise(difference(found, exactly(wins)), 20)
    else:
        found = solved(story, *builds)
        assert found.low - 0.00005 <= wins <= found.high + 0.00005 and found.width < exact.EXACT


def test_intervals_hold_the_true_chance_about_95_times_in_100(known):
    player, held = played(known["gauntlet 10"], runs=1).player, 0
    for seed in range(10):
        games = player.play(replace(player, seed=seed).start(Batch(range(10_000))))
        for wins in player.came_to(games, "won").reshape(50, 200).sum(axis=1):
            held += share(wins, 200).low <= 0.4725 <= share(wins, 200).high
    assert 0.92 < held / 500 < 0.98


def throws(engine, state, action, dice=(), chance=1.0):
    """Every way that an action can go. A die that is thrown again only scales the others."""
    try:
        yield engine.apply(state, action, DiceTape(0, dice, ask=True))[0], chance
    except DiceNeeded as needed:
        if needed.count == 2:
            for pips in range(2, 13):
                pair = (pips // 2, pips - pips // 2)
                yield from throws(engine, state, action, dice + pair, chance * (6 - abs(7 - pips)) / 36)
            return
        faces = [face for face in range(1, 7) if not asks_again(engine, state, action, (*dice, face), needed.purpose)]
        for face in faces:
            yield from throws(engine, state, action, (*dice, face), chance / len(faces))


def asks_again(engine, state, action, dice, purpose):
    try:
        engine.apply(state, action, DiceTape(0, dice, ask=True))
    except DiceNeeded as needed:
        return needed.purpose == purpose == "the table of conditions"
    return False


def slowly_solved(story, build, placing):
    """None if that would take too long."""
    engine = Engine(story)
    start = starting_state(engine, build.base, placing)
    moves, waiting = {}, [start]
    while waiting:
        if len(moves) > 400:
            return None
        if (state := waiting.pop()) not in moves:
            moves[state] = [Counter() for _ in engine.legal(state)]
            for action, chances in zip(engine.legal(state), moves[state], strict=True):
                for after, chance in throws(engine, state, action):
                    chances[after] += chance
                waiting += chances
    values = [float(engine.status(state) == "won") for state in moves]
    numbers = {state: number for number, state in enumerate(moves)}
    rows = [[[(numbers[after], chance) for after, chance in one.items()] for one in ways] for ways in moves.values()]
    for _, number in product(range(150), reversed(range(len(rows)))):
        worths = (sum(chance * values[after] for after, chance in option) for option in rows[number])
        values[number] = max(worths, default=values[number])
    return values[numbers[start]]


@pytest.mark.parametrize("rules", [ALL_RULES[0], ALL_RULES[-1]], ids=str)
def test_exact_agrees_with_plain_value_iteration(tmp_path, rules):
    """With a removal, a two-skill check, a death, a check that can be passed again and again, and a way back."""
    failure = {"near": {"obstacle": "none"}, "bad": {"obstacle": "none"}, "disaster": {"goto": "dark"}}
    door = {"push": {"check": {"sleight": 6, "tail": 2}, "success": {"goto": "free"}}}
    wheel = {"spin": {"check": {"sleight": 4}, "success": {"unset": "wheel"}, "failure": {"near": {"goto": "free"}}}}
    story = made_story(
        tmp_path,
        {
            "a": {"obstacles": ["door"], "exits": {"in": "b"}},
            "b": {"obstacles": ["wheel"], "here": ["nail"], "exits": {"out": "a"}},
        },
        {"door": {"approaches": door, "failure": failure}, "wheel": {"approaches": wheel}},
        things={"nail": {"removes": ["muzzle"]}},
    )
    placing = {"with": [*NEARLY_LOST, "muzzle"], "marks": 1}
    story = replace(story, rules=rules)
    if rules.conditions == "random":
        story = replace(story, entities={"nail": replace(story.entities["nail"], removes=())})
    found, truth = solved(story, WAGGER, placing), slowly_solved(story, WAGGER, placing)
    assert 0.05 < truth < 0.95 and found.low <= truth + 1e-9 and truth <= found.high and found.width < exact.EXACT


@pytest.mark.parametrize("seed", [14, 16, 25, 29, 32, 39, 47])
def test_exact_agrees_with_plain_value_iteration_on_generated_stories(tmp_path, seed):
    """Of the first sixty, these are small enough for the slow solver and are neither always won nor always lost."""
    story, placing = varied_story(tmp_path, seed, 3), {"with": [*NEARLY_LOST, "collar"]}
    found, truth = solved(story, placing=placing), slowly_solved(story, BARKER, placing)
    assert 0.01 < truth < 0.99 and found.low - 1e-4 <= truth <= found.high + 1e-9 and found.width < exact.EXACT


@pytest.fixture
def in_small_parts(monkeypatch):
    monkeypatch.setattr(values, "_FEW_BODIES", 0)
    monkeypatch.setattr(values, "_PART_CELLS", 20_000)


def solved_whole(story, placing):
    """With no node merged, and every body told apart and solved at once."""
    stage = Stage(story, placing)
    graph, born = stage.whole_graph(10_000), stage.bodies([BARKER])
    dogs = bodies.Bodies(born, lambda some: some, bodies.lowered_digits(story.rules), story.rules)
    found = dict(values.solve(Layout(graph), dogs, values.Aim(rounds=100, settled=1e-6)))
    group = next(group for group, some in dogs.groups.items() if born[0] in some)
    return found[group][stage.dog.marks, graph.start, dogs.groups[group].searchsorted(born[0])]


@pytest.mark.parametrize("held", [NEARLY_LOST[1:], [*NEARLY_LOST[:4], "collar", "harness"]], ids=["bare", "two worn"])
def test_merging_and_solving_in_parts_keep_the_chance_where_helpers_can_be_spent(in_small_parts, monkeypatch, held):
    monkeypatch.setattr(exact, "_DETAILS", exact._DETAILS[-1:])
    story = load_story(Path(__file__).parents[3] / "benchmarks/ferry.yaml")
    placing = {"with": held}
    found, truth = solved(story, placing=placing), solved_whole(story, placing)
    assert 0.005 < truth < 0.99 and found.low <= truth <= found.high and found.width < exact.EXACT


@pytest.mark.parametrize("seed", [29, 84])
def test_merging_and_solving_in_parts_keep_the_chance_on_generated_stories(in_small_parts, tmp_path, seed):
    story, placing = varied_story(tmp_path, seed, 3), {"with": NEARLY_LOST[:4]}
    found, truth = solved(story, placing=placing), solved_whole(story, placing)
    assert 0.01 < truth < 0.99 and found.low <= truth <= found.high and found.width < exact.EXACT


@pytest.mark.parametrize("name", ["night-round.yaml", "gauntlet 10"])
def test_a_part_of_a_story_proves_a_lower_bound(known, name, monkeypatch):
    monkeypatch.setattr(Stage, "whole_graph", lambda *_: None)
    monkeypatch.setattr(exact, "_DETAILS", exact._DETAILS[:2])
    best = next(float(row["wins"]) for row in ODDS if (row["story"], row["play"]) == (name, "best"))
    found = solved(known[name])
    assert best - 0.1 < found.low <= best + 0.00005 and found.high == 1


@pytest.mark.parametrize("rules", [ALL_RULES[0], ALL_RULES[-1]], ids=str)
def test_a_sprint_goes_like_any_random_play(known, rules):
    study = played(replace(known["gauntlet 10"], rules=rules), runs=1, placing={"with": ["collar"], "marks": 2})
    batch, player = Batch(range(10**6, 10**6 + 30_000)), replace(study.player, max_turns=24)
    fast, plain = (replace(study, tally=one.tally(batch)) for one in (player, replace(player, sprint=None)))
    assert player.sprint and fast.tally.tried == plain.tally.tried and fast.figures["unfinished"].value > 0
    assert not any(beyond_noise(difference(fast.figures[name], found), 50) for name, found in plain.figures.items())


GIFT = {"about": ["gift"], "text": "Here.", "set": "heard", "give": "key"}


@pytest.mark.parametrize(
    ("answers", "way_on", "success"),
    [
        ([GIFT], "not heard", {}),
        ([GIFT | {"needs": "not heard"}], "door", {"lose": "key"}),
        ([{"about": ["gift"], "text": "No.", "needs": "heard"}, GIFT], "door", {"lose": "key"}),
        ([GIFT], "door", {"obstacle": "thief"}),
    ],
    ids=["shuts a way", "is given once", "is outranked", "lets trouble in"],
)
def test_best_play_waits_with_a_question_that_can_do_harm(tmp_path, answers, way_on, success):
    """Each story is won for sure by asking last."""
    exits = {"on": {"to": "b", "needs": way_on}}
    rooms = {"a": {"here": ["pal"], "obstacles": ["door"], "exits": exits}, "b": {"here": ["pal"]}}
    rooms["b"]["exits"] = {"out": {"to": "free", "needs": "key"}}
    thief = {"needs": "heard", "approaches": {"yield": {"success": {"goto": "dark"}}}}
    obstacles = {"door": {"approaches": {"push": {"success": {"text": "Open.", **success}}}}, "thief": thief}
    story = made_story(tmp_path, rooms, obstacles, things={"key": {}}, puppies={"pal": {"answers": answers}})
    assert solved(story).low > 0.999


def test_with_no_time_the_bounds_are_nothing_and_everything(known):
    assert solved(known["gauntlet 10"], seconds=-1) == (0, 1)


@pytest.mark.parametrize("way_on", ["key", "not key", "not key here"])
def test_a_thing_is_taken_at_once_only_if_it_can_shut_no_way(tmp_path, way_on):
    exits = {"out": {"to": "free", "needs": way_on}, "on": {"to": "b", "needs": "key"}}
    stage = Stage(
        made_story(tmp_path, {"a": {"here": ["key"], "exits": exits}, "b": {}}, things={"key": {"portable": True}})
    )
    assert stage.program.is_clue.any() == (way_on == "key")


def test_trouble_that_follows_through_a_one_way_door_remembers_what_was_done(tmp_path):
    rooms = {"a": {"obstacles": ["chest"], "exits": {"on": {"to": "b", "do": {"obstacle": "dog"}}}}, "b": {}}
    feed = {"needs": "chest", "success": {"goto": "free"}}
    obstacles = {"chest": {"approaches": {"open": {}}}, "dog": {"approaches": {"feed": feed}}}
    assert solved(made_story(tmp_path, rooms, obstacles)).low > 0.999
