"""Stories on disk: edits of the bundled Back Door, and small ones made from data."""

import json
import re

from storyrunner.content.bundled import bundled
from storyrunner.content.documents import read_document
from storyrunner.puppy.story.loading import load_story, read_story
from tests.support.problem_pages import ROOT

BACK_DOOR = (bundled("scenes") / "back-door.yaml").read_text(encoding="utf-8")
NIGHT_ROUND = ROOT / "tests/data/night-round.yaml"
RECIPES_PAGE = (ROOT / "docs/recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"(?ms)^## ([^\n]*)\n(?:(?!^## ).)*?^```yaml\n(.*?)^```", RECIPES_PAGE))


def edited(find, replace, text=BACK_DOOR):
    """The text with its first `find` replaced, and the line of that edit."""
    return text.replace(find, replace, 1), text[: text.index(find)].count("\n") + 1


def saved(folder, content, name="story.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def data_of(path):
    """What a story with no problems says, as plain data."""
    assert [str(problem) for problem in read_story(path).problems] == []
    return read_document(path, "story", "story").data


def told(path):
    """The code and line of each problem."""
    return [(problem.code, problem.at.line) for problem in read_story(path).problems]


def made(folder, **sections):
    """A story of three rooms in a row, `a`, `b` and `c`, with these sections merged into it."""
    ways = {"a": {"east": "b"}, "b": {"west": "a", "east": "c"}, "c": {"west": "b", "out": "free"}}
    rooms = {id: {"name": f"room {id}", "text": "Walls.", "exits": exits} for id, exits in ways.items()}
    endings = {"free": {"result": "won", "text": "Grass."}, "kept": {"result": "lost", "text": "Bars."}}
    story = {"format": 1, "game": "puppy", "title": "Three rooms", "start": "a", "rooms": rooms, "endings": endings}
    return load_story(saved(folder, json.dumps(_merged(story, sections), indent=1)))


def _merged(under, over):
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: _merged(under.get(key), value) for key, value in over.items()}
