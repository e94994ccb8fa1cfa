import pytest

from storyrunner.content.bundled import bundled
from storyrunner.puppy.package import PACKAGE

BACK_DOOR = (bundled("scenes") / "back-door.yaml").read_text(encoding="utf-8")


class Checked:
    def __init__(self, path):
        self.lines = path.read_text(encoding="utf-8").splitlines()
        self.problems = PACKAGE.check(path)
        self.faults = [problem for problem in self.problems if problem.severity != "advice"]

    def only(self, code, line, *words):
        """Asserts that there is one error or warning, on a line that holds `line`."""
        assert [problem.code for problem in self.faults] == [code], [str(problem) for problem in self.faults]
        (problem,) = self.faults
        assert line in self.lines[problem.at.line - 1], str(problem)
        assert all(word in problem.message for word in words), problem.message

    def advice(self, code):
        return [problem.message for problem in self.problems if problem.code == code]


@pytest.fixture
def edited(tmp_path):
    """Checks a story, The Back Door unless another is given, with the first of each `old` replaced by its `new`."""

    def check(*edits, story=BACK_DOOR):
        for old, new in edits:
            assert old in story, old
            story = story.replace(old, new, 1)
        path = tmp_path / "story.yaml"
        path.write_text(story, encoding="utf-8")
        return Checked(path)

    return check
