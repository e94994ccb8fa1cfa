"""The complications that the GM raises where a story names none."""

import re
from collections.abc import Mapping
from functools import cache

from storyrunner.content.bundled import bundled
from storyrunner.content.data import read_bundled
from storyrunner.content.values import value_class
from storyrunner.puppy.story.building import compile_obstacles
from storyrunner.puppy.story.model import Obstacle, Room
from storyrunner.puppy.tables import Skill

STOCK_PREFIX = "gm_"


@value_class
class Stock:
    obstacles: Mapping[str, Obstacle]
    raised: Mapping[tuple[str, str, bool], str]  # by setting, skill and whether it is hard
    easy: frozenset[str]
    outdoor_words: frozenset[str]

    def complication(self, skill: Skill, hard: bool, room: Room, watched: bool) -> str:
        return self.raised["watched" if watched else self._setting(room), skill, hard]

    def _setting(self, room: Room) -> str:
        # The last noun decides: a garden shed has a roof, and a kitchen garden has none.
        head = re.split(r" (?:of|at|in|on|by|behind|under) ", (room.kind or room.name).lower())[0]
        words = re.findall(r"[^\W\d_]+", head)
        return "outdoors" if words and {words[-1], words[-1].removesuffix("s")} & self.outdoor_words else "indoors"


@cache
def read_stock() -> Stock:
    table = read_bundled(bundled("scenes") / "gm" / "complications.yaml", "gm-complications")
    raised = {
        (setting, skill, weight == "hard"): id
        for setting, skills in table["raised"].items()
        for skill, weights in skills.items()
        for weight, id in weights.items()
    }
    easy = frozenset(id for (_, _, hard), id in raised.items() if not hard)
    return Stock(compile_obstacles(table["obstacles"]), raised, easy, frozenset(table["outdoors"]))
