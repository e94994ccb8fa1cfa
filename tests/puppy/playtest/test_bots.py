import json

import pytest

from benchmarks.playtest import BARKER, WAGGER
from benchmarks.shapes import pantry
from storyrunner.puppy.analysis.playtest.tally import TRIES
from storyrunner.puppy.rules.actions import Attempt, Removal, Take
from storyrunner.puppy.story.loading import load_story
from tests.support.playtests import QUIET, made_story, played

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
