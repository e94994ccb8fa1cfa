import pytest

from storyrunner.content import data
from storyrunner.content.bundled import bundled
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
        patch.setattr(data, "_read_yaml", None)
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


def test_a_syntax_error_in_a_table_names_its_line(cache, tmp_path):
    with pytest.raises(ContentError, match=r"story.yaml:2:\d+: error \[needs-quotes\]"):
        data.read_bundled(saved(tmp_path, "a: One\nb: Beware: two.\n"), "gm-prose")


def test_compiled_tables_stand_in_for_the_yaml(tmp_path, monkeypatch):
    for name, content in data.compiled_gm_tables().items():
        saved(tmp_path, content, name)
    top = bundled("scenes").parent
    wanted = {(path, schema): data.read_bundled(path, schema) for path, schema in data.gm_tables().items()}
    folder = top / "scenes/gm/prose", "gm-prose"
    wanted[folder] = data.read_bundled(*folder)
    monkeypatch.setattr(data, "_as_json", None)
    for (path, schema), table in wanted.items():
        assert data.read_bundled(tmp_path / path.relative_to(top), schema) == table
