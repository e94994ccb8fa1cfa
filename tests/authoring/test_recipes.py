"""Each story in docs/recipes.md is sound, and plays as its recipe says."""

import json
import re

import pytest

from storyrunner.content.bundled import bundled
from storyrunner.puppy.analysis.check import check_story
from storyrunner.puppy.story.loading import load_story
from tests.support.story_files import RECIPES, RECIPES_PAGE, saved
from tests.support.table import Player

# For each recipe, its games: the dice, and then lines to type, each followed by what must then be so.
# `check` is the difficulty that is proposed, and `told` is a part of the author's own text.
GAMES = {
    "A clock": [
        ([], "wait", {"minutes": 3}, "look", "wait", {"told": "are 2 minutes"}, "go up", {"ending": "aboard"}),
        ([], "wait", "wait", "wait", {"ending": None}, "wait", {"ending": "left_behind"}),
    ],
    "Rising noise": [
        (
            [1, 1],
            *("try flap.barge", "yes", {"noise": 1}, "try flap.ease", {"check": 8, "told": "house is stirring"}),
            *("no", "try lie_still", "yes", {"noise": 0}, "try flap.ease", {"check": 7}),
        )
    ],
    "Counting supplies": [
        ([], "try raid", "yes", {"biscuits": 3}, "try goat.pay", "yes", "try raid", "yes", {"biscuits": 1}),
    ],
    "A random encounter": [
        ([2], "go north", {"complication": "cat"}),
        ([4, 6], "go north", {"complication": None, "carrying": []}, "go south", "go north", {"carrying": ["pie"]}),
    ],
    "A guard on his rounds": [
        ([], "go out", {"complication": "torch"}),
        ([], "wait", "wait", "go out", {"complication": None}, "go out", {"ending": "free"}),
    ],
    "A chase": [
        ([], "wait", "wait", "take sausages", "go south", "go hole", {"ending": "feast"}),
        ([], "take sausages", "wait", {"ending": None}, "wait", {"ending": "caught"}),
    ],
    "Hiding": [
        ([], "try hide", "yes", "wait", {"told": "goes by"}, "go up", "go up", {"ending": "free"}),
        ([], "wait", "wait", {"ending": "caught"}),
        ([], "try hide", "yes", "go up", {"ending": "caught"}),
    ],
    "A decoy": [
        (
            [],
            *("go north", "go larder", {"ending": None}, "go south", "try ring", "yes"),
            *("go north", "go larder", {"ending": "ham"}),
        )
    ],
    "Trust": [
        (
            [6, 6],
            *("take crust", "talk to tatter", "try strangers.share", "yes", {"trust": 1, "conversation": None}),
            *("talk to tatter", "try strangers.wag", "yes", "talk to tatter", {"conversation": "friends"}),
            *("try friends.invite", "yes", {"ending": "together"}),
        )
    ],
    "A conversation that remembers": [
        (
            [],
            *("talk to major", "try greeting.mock", "yes", "talk to major", {"conversation": "sulking"}),
            *("try sulking.apologise", "yes", "try greeting.ask", "yes", "try the_price.promise", "yes"),
            *("try greeting.ask", "yes", {"conversation": "greeting"}, "go down", {"ending": "away"}),
        )
    ],
    "A second visit": [
        (
            [],
            *("go gate", {"ending": None}, "go east", {"told": "A frog"}, "go west", {"told": "where you left"}),
            *("go east", {"told": "no frog"}, "go west", "go gate", {"ending": "lane"}),
        )
    ],
    "Something happens on entering": [
        ([], "go down", {"told": "slams"}, "go up", {"room": "cellar"}, "go chute", {"told": "black dog"}),
    ],
    "A locked door": [
        ([], "go in", {"ending": None}, "take key", "try door.unlock", "yes", "go in", {"ending": "fireside"}),
    ],
    "Two doors alike": [
        (
            [6, 6],
            *("try inner_gate.latch", {"check": 6}, "yes", "go north", "go north", {"room": "run", "ending": None}),
            *("try outer_gate.latch", {"check": 9}, "no", "try outer_gate.dig", {"check": 7}),
        )
    ],
    "Combining things": [([], "take rope", "take hook", "try tie", "yes", {"carrying": ["grapple"]})],
    "A dark room": [
        ([], "try hatch.bolt", {"check": 9}, "no", "try hatch.heave", {"check": 8}),
        ([], "take lamp", "try hatch.bolt", {"check": 6}),
    ],
}


@pytest.mark.parametrize("title", RECIPES)
def test_it_plays_as_it_says(title, tmp_path):
    story = load_story(saved(tmp_path, RECIPES[title]))
    for rolls, *steps in GAMES[title]:
        player = Player(story, rolls=rolls)
        for number, step in enumerate(steps):
            if isinstance(step, str):
                reply = player(step)
                continue
            state, wanted = reply["state"], dict(step)
            checks = state["proposal"]["check"] if state["proposal"] else {}
            facts = state | state["counters"] | {"check": sum(checks.values())}
            assert wanted.pop("told", "") in reply["text"], steps[:number]
            assert {key: facts[key] for key in wanted} == wanted, steps[:number]


@pytest.mark.parametrize("title", RECIPES)
def test_it_passes_a_strict_check(title, tmp_path):
    problems = check_story(saved(tmp_path, RECIPES[title]))
    assert [str(problem) for problem in problems if problem.severity != "advice"] == []


def test_every_recipe_is_listed_and_is_pointed_to_by_an_unknown_key():
    hints = json.loads((bundled("schemas") / "story.schema.json").read_bytes())["x-hints"]
    assert {re.search('recipe "(.*)"', hint)[1] for hint in hints} == set(RECIPES) == set(GAMES)
    assert [title for title in RECIPES if f"[{title}](#{title.lower().replace(' ', '-')})" not in RECIPES_PAGE] == []
