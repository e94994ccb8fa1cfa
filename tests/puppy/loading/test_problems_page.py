"""docs/problems.md is true: every code has an entry, and every example gives the message shown."""

import re

import pytest

from storyrunner.content import limits
from storyrunner.puppy.story.loading import read_story
from tests.support.problem_pages import ROOT, SMALLEST_STORY, codes_in, entries
from tests.support.story_files import saved

PAGE = "docs/problems.md"


def example_on_disk(entry, folder):
    """Most examples are the start of a story. A few are about how a file is saved or named."""
    if entry.code == "skipped-file":
        saved(folder, entry.example, "things.yaml.txt")
    elif entry.code == "outside-folder":
        (folder / "things.yaml").symlink_to(saved(folder.parent, entry.example, "elsewhere.yaml"))
    else:
        text = entry.example if entry.code == "empty-file" else entry.completed()
        return saved(folder, text.encode({"encoding": "sjis", "not-unicode": "cp1252"}.get(entry.code, "utf-8")))
    return saved(folder, SMALLEST_STORY).parent


@pytest.mark.parametrize("entry", entries(PAGE), ids=lambda entry: entry.code)
def test_the_example_gives_its_problem_and_no_other(entry, tmp_path):
    (folder := tmp_path / "story").mkdir()
    problems = read_story(example_on_disk(entry, folder)).problems
    entry.assert_told(problems)
    assert len(problems) == 1


def test_every_code_has_an_entry():
    schema = (ROOT / "schemas/story.schema.json").read_text(encoding="utf-8")
    codes = codes_in("storyrunner/content", "storyrunner/puppy/story") | {"unknown-key"}
    codes |= set(re.findall(r'"x-code": "([\w-]+)"', schema))
    codes |= {f"unknown-{noun}" for noun in re.findall(r'"x-keys": "(\w+)"', schema)}
    codes |= {"bad-need"}  # from the schema's `x-mistakes`
    assert sorted(codes) == sorted(entry.code for entry in entries(PAGE))


def test_the_limits_are_stated():
    page = (ROOT / PAGE).read_text(encoding="utf-8")
    for name, figure in vars(limits).items():
        assert not name.startswith("MAX_") or f"| {figure:,} " in page, name
