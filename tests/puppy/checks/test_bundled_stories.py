import pytest

from storyrunner.content.bundled import bundled_stories
from storyrunner.puppy.package import PACKAGE


@pytest.mark.parametrize("name", ["house", "lost-property", "seaside", "last-ship"])
def test_it_is_proved_whole_and_silences_nothing(name):
    path = bundled_stories()[name]
    assert [str(problem) for problem in PACKAGE.check(path)] == []
    files = path.glob("*.yaml") if path.is_dir() else [path]
    assert [file.name for file in files if "# ignore:" in file.read_text(encoding="utf-8")] == []
