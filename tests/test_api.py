import re
from pathlib import Path

import pytest

from storyrunner.api import Session, UserError


def test_the_example_in_the_manual_runs(capsys):
    page = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1])
    assert capsys.readouterr().out == "0.8333\nkitchen\n"


def test_a_session_keeps_no_files(home):
    assert Session("back-door", puppy="husky").send("save")["kind"] == "refused"
    assert not list(home.iterdir())


def test_a_story_that_is_not_there():
    with pytest.raises(UserError, match="no file"):
        Session(Path("nowhere.yaml"))
