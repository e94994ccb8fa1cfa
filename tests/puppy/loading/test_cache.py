"""A story that comes from the cache is the story on disk."""

import os
import pickle
import re
import subprocess
import sys

import pytest

from storyrunner.content import cache
from storyrunner.content.bundled import bundled_stories
from storyrunner.content.problems import ContentError
from storyrunner.puppy.story import cache as story_cache
from storyrunner.puppy.story import loading
from storyrunner.puppy.story.loading import load_story
from tests.support.problem_pages import SMALLEST_STORY
from tests.support.story_files import saved


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("STORYRUNNER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize("name", bundled_stories())
def test_the_second_opening_reads_nothing_and_gives_the_same(name, monkeypatch):
    first = load_story(bundled_stories()[name])
    monkeypatch.setattr(loading, "read_story", None)
    second = load_story(bundled_stories()[name])
    assert second.flags == first.flags
    assert repr([second.rooms, second.obstacles, second.entities]) == repr(
        [first.rooms, first.obstacles, first.entities]
    )


def imported_by(script, *arguments):
    script = f"import pathlib, sys; {script}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script, *arguments], text=True).split()
    return {name.partition(".")[0] for name in modules}


def test_play_from_a_warm_cache_imports_no_parser_or_validator(tmp_path):
    script = "from storyrunner import api; api.Session(sys.argv[1], puppy='beagle').send('sniff the coats')"
    path, heavy = saved(tmp_path, SMALLEST_STORY), {"ruamel", "jsonschema", "charset_normalizer"}
    assert imported_by(script, path) >= heavy
    assert not imported_by(script, path) & heavy


def test_a_story_as_json_is_the_same_story_and_needs_no_library(tmp_path):
    path = bundled_stories()["back-door"]
    content = loading.story_to_json(path)
    assert str(path.parent).encode() not in content
    built, read = (
        re.sub(r"Position\(.*?\)", "", repr([story.rooms, story.obstacles, story.entities, story.endings]))
        for story in (loading.story_from_json(content), load_story(path))
    )
    assert built == read
    script = (
        "from storyrunner.puppy.story.loading import story_from_json; "
        "story_from_json(pathlib.Path(sys.argv[1]).read_bytes())"
    )
    assert not imported_by(script, saved(tmp_path, content)) & {"ruamel", "jsonschema", "platformdirs", "msgspec"}


def test_an_edit_or_a_new_file_is_seen(tmp_path):
    story = saved(tmp_path, SMALLEST_STORY, "tale/story.yaml").parent
    load_story(story)
    saved(story, SMALLEST_STORY.replace("Out", "Off"))
    assert load_story(story).title == "Off"
    saved(story, "colour: red", "more.yaml")
    with pytest.raises(ContentError):
        load_story(story)


def test_an_edit_during_the_reading_is_not_kept_as_the_older_text(tmp_path, monkeypatch):
    path, read_story = saved(tmp_path, SMALLEST_STORY), loading.read_story
    with monkeypatch.context() as patch:
        patch.setattr(loading, "read_story", lambda _: read_story(saved(tmp_path, SMALLEST_STORY + "author: Me")))
        assert load_story(path).author == "Me"
    assert load_story(saved(tmp_path, SMALLEST_STORY)).author is None


def test_the_cache_can_make_only_a_story(tmp_path):
    class Intruder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    path = saved(tmp_path, SMALLEST_STORY)
    story_cache._entry("_playable", path).write(pickle.dumps(Intruder()))
    assert load_story(path).title == "Out"
    assert not (tmp_path / "made").exists()


def test_the_cache_is_bounded(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 3)
    for number in range(5):
        load_story(saved(tmp_path, SMALLEST_STORY, f"{number}.yaml"))
    assert len(list(folder.iterdir())) == 3


def test_a_text_that_was_cut_short_is_known_at_every_opening(tmp_path):
    path = saved(tmp_path, SMALLEST_STORY.replace("Coats and", "Coat #2 and"))
    assert [[problem.code for problem in load_story(path).misreadings] for _ in range(2)] == [["cut-text"]] * 2
