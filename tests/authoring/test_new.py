import json
import re

import pytest

from storyrunner.puppy.story.loading import load_story
from tests.support.author import write
from tests.support.table import run


@pytest.mark.parametrize(
    ("name", "title"), [("wet-shed", "Wet Shed"), ("1984", "1984"), ("null", "Null"), ("café #2 {x}", "Café #2 {x}")]
)
def test_it_is_sound_and_has_its_folder_s_name(tmp_path, name, title):
    folder = tmp_path / "stories" / name
    assert run("new", folder).status == 0
    assert json.loads(run("check", folder, "--strict", "--json").out)["problems"] == []
    assert load_story(folder).title == title


def test_the_editor_s_schema_is_beside_it(tmp_path):
    run("new", tmp_path)
    named = re.match(r"# yaml-language-server: \$schema=(.*)", (tmp_path / "story.yaml").read_text(encoding="utf-8"))
    assert "rooms" in json.loads((tmp_path / named[1]).read_bytes())["properties"]


@pytest.mark.parametrize("there", ["mine/story.yaml", "mine/Story.yml", "mine/rooms.yaml", "mine"])
def test_it_changes_nothing_that_is_there(tmp_path, there):
    write(tmp_path / there, "my work")
    before = sorted(tmp_path.rglob("*"))
    status, _, err = run("new", tmp_path / "mine")
    assert status == 2 and "Nothing has been changed" in err
    assert (sorted(tmp_path.rglob("*")), (tmp_path / there).read_text()) == (before, "my work")
