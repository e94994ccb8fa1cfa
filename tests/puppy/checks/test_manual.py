import pytest

from storyrunner.puppy.analysis.check import checking, problems_in_play
from storyrunner.puppy.analysis.check.unreached import CODES
from storyrunner.puppy.package import PACKAGE
from storyrunner.puppy.story.loading import load_story
from tests.support.problem_pages import codes_in, entries

ENTRIES = entries("docs/problems-in-play.md")


def test_every_code_has_an_entry():
    assert codes_in("storyrunner/puppy/analysis/check") | set(CODES.values()) == {entry.code for entry in ENTRIES}


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.code)
def test_each_example_gets_its_message_and_no_other_warning(entry, tmp_path, monkeypatch):
    path = tmp_path / "story.yaml"
    path.write_text(entry.completed(), encoding="utf-8")
    if entry.code == "not-proved":
        monkeypatch.setattr(checking, "find_spec", lambda name: None)
    problems = PACKAGE.check(path) if entry.example else problems_in_play(load_story(path), seconds=0)
    entry.assert_told(problems)
    assert {problem.code for problem in problems if problem.severity != "advice"} <= {entry.code}
