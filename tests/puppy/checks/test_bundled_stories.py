import re

import pytest

from storyrunner.content.bundled import bundled_stories
from storyrunner.puppy.package import PACKAGE
from tests.support.problem_pages import entries

FOUND_IN_PLAY = {entry.code for entry in entries("docs/problems-in-play.md")}


@pytest.mark.parametrize("name", ["house", "lost-property", "seaside", "last-ship"])
def test_it_is_proved_whole_and_silences_no_problem_in_play(name):
    path = bundled_stories()[name]
    assert [str(problem) for problem in PACKAGE.check(path)] == []
    text = "".join(file.read_text(encoding="utf-8") for file in (path.glob("*.yaml") if path.is_dir() else [path]))
    assert FOUND_IN_PLAY.isdisjoint(re.findall(r"[\w-]+", " ".join(re.findall("# ignore:(.*)", text))))
