import pytest

from storyrunner.content.bundled import bundled_stories
from storyrunner.puppy.package import PACKAGE


@pytest.mark.parametrize("name", ["lost-property", "seaside", "last-ship"])
def test_it_has_no_problems_and_silences_none(name):
    path = bundled_stories()[name]
    assert [str(problem) for problem in PACKAGE.check(path)] == []
    assert "ignore:" not in path.read_text(encoding="utf-8")
