"""A story that comes from the cache is the story on disk."""

import os
import pickle
import subprocess
import sys

import pytest

from storyrunner.content import cache
from storyrunner.content.bundled import bundled_stories
from storyrunner.content.problems import ContentError
from storyrunner.puppy.story.loading import load_story, reading, remembering
from tests.support.problem_pages import SMALLEST_STORY
from tests.support.story_files import saved


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("STORYRUNNER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize("name", bundled_stories())
def test_the_second_opening_reads_nothing_and_gives_the_same(name, monkeypatch):
    first = load_story(bundled_stories()[name])
    monkeypatch.setattr(reading, "read_story", None)
    second = load_story(bundled_stories()[name])
    assert second.flags == first.flags
    assert repr([second.rooms, second.obstacles, second.entities]) == repr(
        [first.rooms, first.obstacles, first.entities]
    )


def test_the_second_opening_imports_no_parser(tmp_path):
    load_story(path := saved(tmp_path, SMALLEST_STORY))
    script = (
        "import pathlib, sys; from storyrunner.puppy.story.loading import load_story; "
        "print(load_story(pathlib.Path(sys.argv[1])).title, 'ruamel.yaml' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True) == "Out False\n"


def test_an_edit_or_a_new_file_is_seen(tmp_path):
    story = saved(tmp_path, SMALLEST_STORY, "tale/story.yaml").parent
    load_story(story)
    saved(story, SMALLEST_STORY.replace("Out", "Off"))
    assert load_story(story).title == "Off"
    saved(story, "colour: red", "more.yaml")
    with pytest.raises(ContentError):
        load_story(story)


def test_an_edit_during_the_reading_is_not_kept_as_the_older_text(tmp_path, monkeypatch):
    path, read_story = saved(tmp_path, SMALLEST_STORY), reading.read_story
    with monkeypatch.context() as patch:
        patch.setattr(reading, "read_story", lambda _: read_story(saved(tmp_path, SMALLEST_STORY + "author: Me")))
        assert load_story(path).author == "Me"
    assert load_story(saved(tmp_path, SMALLEST_STORY)).author is None


def test_the_cache_can_make_only_a_story(tmp_path):
    class Intruder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    path = saved(tmp_path, SMALLEST_STORY)
    remembering._entry("_playable", path).write(pickle.dumps(Intruder()))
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
