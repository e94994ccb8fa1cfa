import json
from dataclasses import replace

import pytest

from benchmarks.playtest import BARKER, WAGGER
from benchmarks.shapes import pantry
from storyrunner.puppy.analysis.playtest import exact
from storyrunner.puppy.analysis.playtest.bots import Bots
from storyrunner.puppy.analysis.playtest.stage import Stage
from storyrunner.puppy.analysis.playtest.tally import TRIES, Batch
from storyrunner.puppy.breeds import all_builds
from storyrunner.puppy.rules.actions import Attempt, Idea, Removal, Take
from storyrunner.puppy.story.loading import load_story
from tests.support.playtests import QUIET, made_story, played, studied, varied_story

OUT = {"success": {"goto": "free"}}
DEADLY = {"near": {"goto": "dark"}, "bad": {"goto": "dark"}}


def one_door(folder, approaches, room=(), **sections):
    return made_story(
        folder, {"hall": {"obstacles": ["door"], **dict(room)}}, {"door": {"approaches": approaches}}, **sections
    )


def tries(found, obstacle, approach):
    rule = found.stage.program.actions.index(Attempt(obstacle, approach))
    return found.tally.details["rule"][rule, TRIES] / found.tally.runs


def tried(found):
    return {found.stage.program.actions[rule] for rule in found.tally.tried}


@pytest.mark.parametrize(("build", "least"), [(BARKER, 0.42), (WAGGER, 0.93)])
def test_careful_minds_where_the_third_mark_lands(known, build, least):
    """Always taking the best odds wins 12% and 60%; best play 47% and 96%."""
    assert played(known["gauntlet 40"], "careful", builds=[build], detailed=False).figures["won"].low > least


def test_careful_takes_worse_odds_over_a_deadly_failure_and_stubborn_does_not(tmp_path):
    story = one_door(
        tmp_path, {"leap": {"check": {"bark": 7}, "failure": DEADLY, **OUT}, "dig": {"check": {"eyes": 8}, **OUT}}
    )
    assert tries(played(story, "careful", max_turns=3), "door", "leap") == 0
    assert played(story, "stubborn").figures["died"].value == pytest.approx(3 / 36, abs=0.02)


def test_careful_spares_no_skill_when_a_third_mark_ends_the_game(tmp_path):
    ways = {"howl": {"check": {"bark": 11}, **OUT}, "wag": {"check": {"tail": 12}, **OUT}}
    door = {"approaches": ways, "failure": QUIET | {"third": {"goto": "dark"}}}
    found = played(made_story(tmp_path, {"hall": {"obstacles": ["door"]}}, {"door": door}), "careful")
    assert tries(found, "door", "wag") == 0


def test_careful_fetches_a_tool_from_another_room(tmp_path):
    ways = {"force": {"check": {"strength": 9}, **OUT}, "unlock": {"needs": "key", "check": {"bark": 4}, **OUT}}
    rooms = {
        "hall": {"obstacles": ["door"], "exits": {"in": "shed"}},
        "shed": {"here": ["key"], "exits": {"out": "hall"}},
    }
    found = played(
        made_story(tmp_path, rooms, {"door": {"approaches": ways}}, things={"key": {"portable": True}}), "careful"
    )
    assert (tries(found, "door", "unlock"), tries(found, "door", "force")) == (1, 0)


def test_careful_leaves_a_thing_that_shuts_the_way(tmp_path):
    room = {"here": ["bell"], "exits": {"out": {"to": "free", "needs": "not bell"}}}
    found = played(
        made_story(tmp_path, {"hall": room}, things={"bell": {"portable": True, "removes": ["collar"]}}), "careful"
    )
    assert Take("bell") not in tried(found) and found.figures["won"].value == 1


def test_careful_walks_back_for_a_cure(tmp_path):
    rooms = {
        "hall": {"obstacles": ["door"], "exits": {"in": "shed"}},
        "shed": {"here": ["nail"], "exits": {"out": "hall"}},
    }
    door = {"door": {"approaches": {"howl": {"check": {"bark": 7}, **OUT}}}}
    story = made_story(tmp_path, rooms, door, things={"nail": {"removes": ["collar"]}})
    careful = played(story, "careful", placing={"with": ["collar"]})
    assert Removal("nail") in tried(careful) and not careful.results["unfinished"]


def test_each_build_takes_the_route_that_suits_it(tmp_path):
    rooms = {
        "fork": {"exits": {"left": "left", "right": "right"}},
        "left": {"obstacles": ["dog"]},
        "right": {"obstacles": ["child"]},
    }
    doors = {
        id: {"approaches": {"try": {"check": {skill: 8}, **OUT}}} for id, skill in (("dog", "bark"), ("child", "tail"))
    }
    found = played(made_story(tmp_path, rooms, doors), "careful", builds=[BARKER, WAGGER], max_turns=2)
    assert tries(found, "dog", "try") == tries(found, "child", "try") == 0.5 and found.figures["won"].low > 0.8


def test_careful_shuns_a_failure_that_would_strand_it(tmp_path):
    breaks = {severity: {"lose": "key", "obstacle": "none"} for severity in QUIET}
    ways = {"lever": {"check": {"bark": 7}, "failure": breaks}, "dig": {"check": {"eyes": 8}}}
    room = {"here": ["key"], "exits": {"out": {"to": "free", "needs": ["door", "key"]}}}
    found = played(one_door(tmp_path, ways, room, things={"key": {"portable": True}}), "careful")
    assert found.figures["won"].value > 0.97


def test_careful_fails_on_purpose_where_only_that_leads_on(tmp_path):
    rooms = {
        "hall": {"obstacles": ["door"], "exits": {"round": "hall"}},
        "cellar": {"exits": {"out": "free", "round": "cellar"}},
    }
    falls = {"approaches": {"jump": {"check": {"tail": 15}}}, "failure": {"bad": {"goto": "cellar"}}}
    assert played(made_story(tmp_path, rooms, {"door": falls}), "careful").tally.lengths == {2: 2000}


def test_careful_does_not_flee_a_fight_for_ever(tmp_path):
    fight = {"flee": {}, "stand": {"check": {"speed": 9}, **OUT}}
    doors = {
        "door": {"approaches": {"enter": {"success": {"obstacle": "fight", "unset": "door"}}}},
        "fight": {"approaches": fight},
    }
    assert not played(made_story(tmp_path, {"hall": {"obstacles": ["door"]}}, doors), "careful").results["unfinished"]


def test_careful_finishes_a_story_with_too_many_worlds_to_list(tmp_path):
    (tmp_path / "pantry.yaml").write_text(json.dumps(pantry(rooms=12, optional=16)))
    found = played(load_story(tmp_path / "pantry.yaml"), "careful", runs=300, builds=[BARKER, WAGGER], detailed=False)
    assert not found.results["unfinished"] and found.figures["won"].low > 0.9


@pytest.mark.parametrize("seed", [5, 8, 19, 29])
def test_careful_is_within_three_points_of_best_play(tmp_path, seed):
    """Generated stories that are neither always won nor always lost."""
    bots = Bots(Stage(varied_story(tmp_path, seed, 6)), [all_builds()[seed * 37 % 720]])
    (best,), _ = exact.best_play(bots.stage, bots.builds, 600, jobs=1)
    assert 0.05 < best.high < 0.95 and studied(bots, "careful", 5000, False).figures["won"].value > best.high - 0.03


def test_a_choice_that_only_loses_does_not_raise_careful_and_an_optional_one_does_not_lower_it(tmp_path):
    def won(**more):
        ways = {"dig": {"check": {"speed": 8}, "failure": DEADLY, **OUT}, **more}
        return played(one_door(tmp_path, ways), "careful", 5000).figures["won"].value

    assert (
        won(submit={"success": {"goto": "dark"}}) == won() < won(howl={"check": {"bark": 9}, "failure": DEADLY, **OUT})
    )


@pytest.fixture
def sketched(monkeypatch):
    """Small stories are planned as large ones are."""
    monkeypatch.setattr(Stage, "whole_graph", lambda *_: None)


def test_a_sketch_counts_a_last_chance(tmp_path, sketched):
    """Two tries at 58% are worth less than one at 92%."""
    once_more = [{"needs": "warned", "goto": "dark"}, {"set": "warned", "obstacle": "none"}]
    rooms = {"fork": {"exits": {"left": "left", "right": "right"}}, "left": {"obstacles": ["dog"]}}
    rooms["right"] = {"obstacles": ["child"]}
    doors = {
        "dog": {"approaches": {"try": {"check": {"bark": 10}, **OUT}}, "failure": dict.fromkeys(QUIET, once_more)},
        "child": {"approaches": {"try": {"check": {"bark": 7}, **OUT}}, "failure": DEADLY},
    }
    assert tries(played(made_story(tmp_path, rooms, doors), "careful"), "dog", "try") == 0


def test_a_plan_for_a_part_of_a_story_times_its_moves_against_a_clock_and_a_patrol(known, sketched):
    """Best play wins 56.3%."""
    assert played(known["night-round.yaml"], "careful", 5000, detailed=False).figures["won"].value > 0.563 - 0.03


def test_a_plan_for_all_builds_serves_each_as_well_as_its_own(known):
    bots = Bots(Stage(known["gauntlet 40"]), all_builds())
    player = replace(bots.player("careful"), born=bots.stage.bodies([BARKER]))
    assert player.came_to(player.play(player.start(Batch(range(4000)))), "won").mean() > 0.4661 - 0.03


def test_newcomer_misses_what_is_hidden_and_sometimes_has_an_idea(tmp_path):
    ways = {
        "secret": {"hidden": True, **OUT},
        "dig": {"check": {"speed": 7}, **OUT},
        "wag": {"check": {"tail": 7}, **OUT},
    }
    story = one_door(tmp_path, ways)
    found = played(story, "newcomer")
    assert tries(played(story, "careful"), "door", "secret") == 1 and tries(found, "door", "secret") == 0
    assert tries(found, "door", "dig") > 3 * tries(found, "door", "wag")
    ideas = [action for action in tried(found) if isinstance(action, Idea)]
    assert ideas and all(difficulty > 7 for idea in ideas for _, difficulty in idea.check)


def test_newcomer_does_not_know_where_an_exit_leads_and_comes_back_for_a_shut_one(tmp_path):
    rooms = {
        "hall": {"exits": {"out": {"to": "free", "needs": "key"}, "left": "shed", "right": "cellar"}},
        "shed": {"here": ["key"], "exits": {"back": "hall"}},
        "cellar": {"exits": {"back": "hall"}},
    }
    found = played(made_story(tmp_path, rooms, things={"key": {"portable": True}}), "newcomer")
    assert found.figures["won"].value == 1 and set(found.tally.lengths) == {4, 6}
