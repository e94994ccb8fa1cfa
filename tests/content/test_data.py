import pytest

from storyrunner.content import data
from storyrunner.content.problems import ContentError
from tests.support.fuzzing import SMALL_STORY
from tests.support.story_files import saved


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("STORYRUNNER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_second_read_comes_from_the_cache_until_the_file_changes(cache, tmp_path, monkeypatch):
    path = saved(tmp_path, SMALL_STORY)
    first = data.read_bundled(path, "story")
    with monkeypatch.context() as patch:
        patch.setattr(data, "_read", None)
        assert data.read_bundled(path, "story") == first
    saved(tmp_path, SMALL_STORY.replace('"Out"', "In"))
    assert data.read_bundled(path, "story")["title"] == "In"


def test_a_damaged_cache_is_not_believed(cache, tmp_path):
    path = saved(tmp_path, SMALL_STORY)
    data.read_bundled(path, "story")
    [entry] = cache.iterdir()
    entry.write_bytes(entry.read_bytes().replace(b"Out", b"Owt"))
    assert data.read_bundled(path, "story")["title"] == "Out"


def test_a_cache_that_cannot_be_written_only_costs_time(cache, tmp_path):
    cache.write_text("in the way")
    assert data.read_bundled(saved(tmp_path, SMALL_STORY), "story")["title"] == "Out"


def test_faulty_data_is_refused(cache, tmp_path):
    with pytest.raises(ContentError, match="missing-key"):
        data.read_bundled(saved(tmp_path, "title: Out\n"), "story")
