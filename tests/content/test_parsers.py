"""The C parser is only a short cut: the pure one reads every file alike."""

import pytest

from storyrunner.content import parsing
from storyrunner.content.bundled import bundled_stories
from storyrunner.puppy.story.loading import read_story
from tests.support.fuzzing import SMALL_STORY, damaged, readings
from tests.support.story_files import saved

pytestmark = pytest.mark.skipif(not parsing.HAS_C_PARSER, reason="only the pure parser is installed")
FOUND_BY_FUZZING = ["a: {&b: c}", "&a: b", "a: &b c\n*b: d", "a: >#-\n  b", "a: |\n \n    b"]


@pytest.mark.parametrize("name", bundled_stories())
def test_on_the_bundled_stories(name):
    path = bundled_stories()[name]
    for file in path.glob("*.yaml") if path.is_dir() else [path]:
        quick, pure = readings(file.read_text(encoding="utf-8"))
        assert quick == pure


def test_on_damaged_stories():
    compared = {text: pair for text in [*FOUND_BY_FUZZING, *map(damaged, range(250))] if (pair := readings(text))}
    assert len(compared) > 80
    assert [text for text, (quick, pure) in compared.items() if quick != pure] == []


def test_problems_are_the_same_without_the_c_parser(tmp_path, monkeypatch):
    path = saved(tmp_path, SMALL_STORY.replace("Shut.", "Beware: shut.").replace("strength: 7", "strength:7"))
    with_it = read_story(path).problems
    monkeypatch.setattr(parsing, "HAS_C_PARSER", False)
    assert read_story(path).problems == with_it
    assert len(with_it) == 2
