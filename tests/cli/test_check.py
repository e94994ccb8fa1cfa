import json
import sys

import pytest

from storyrunner.cli.main import main
from tests.support.problem_pages import SMALLEST_STORY
from tests.support.story_files import edited, saved

WITH_ERROR, LINE = edited("{out: free}", "{out: fre}", SMALLEST_STORY)
WITH_WARNING = SMALLEST_STORY.replace("Coats and", "Coat #2 and")
WITH_ADVICE = SMALLEST_STORY.replace("    exits:", "    obstacles: mat\n    exits:") + (
    "obstacles:\n  mat:\n    name: the mat\n    text: It slides.\n    approaches:\n"
    "      run: {say: run over it, check: {speed: 5}}\n"
    "      creep: {say: creep along the wall, check: {speed: 6, sleight: 6}}\n"
)


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(text, *flags):
        saved(tmp_path, text)
        return main(["check", "story.yaml", *flags]), capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("text", "plain", "strict", "tally"),
    [
        (SMALLEST_STORY, 0, 0, "story.yaml: no problems."),
        (WITH_ADVICE, 0, 0, "of advice."),
        (WITH_WARNING, 0, 1, "story.yaml: 1 warning."),
        (WITH_ERROR + "colour: red\n", 1, 1, "story.yaml: 2 errors."),
    ],
    ids=["sound", "advice", "warning", "errors"],
)
def test_the_exit_status_follows_the_worst_problem(check, text, plain, strict, tally):
    status, out = check(text)
    assert (status, check(text, "--strict")[0]) == (plain, strict)
    assert tally in out


def test_a_problem_is_shown_with_its_line_and_a_mark(check):
    assert check(WITH_ERROR)[1].splitlines()[:3] == [
        "story.yaml:9:18: error [unknown-id]: There is no room or ending called `fre`. Did you mean `free`?",
        "    9 |     exits: {out: fre}",
        "      |                  ^",
    ]


def test_a_terminal_gets_lines_that_fit_with_the_mark_still_in_place(check, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    *message, line, mark, _, _ = check(SMALLEST_STORY.replace("boots.", "boots " * 30 + "marked: wet."))[1].splitlines()
    assert max(map(len, [*message, line])) <= 60
    assert line[mark.index("^")] == ":"


def test_json_has_the_fixed_form(check):
    status, out = check(WITH_ERROR, "--json")
    [problem] = json.loads(out)["problems"]
    assert "`free`" in problem.pop("message")
    assert problem == {"severity": "error", "code": "unknown-id", "file": "story.yaml", "line": LINE, "column": 18}
    assert status == 1
    assert check(SMALLEST_STORY, "--json") == (0, '{"problems": []}\n')


def test_one_file_of_a_folder_points_to_the_folder(check, tmp_path):
    head, endings = SMALLEST_STORY.split("endings:")
    saved(tmp_path, f"endings:{endings}", "endings.yaml")
    assert check(head)[1].endswith("storyrunner check .\n")
    assert main(["check", "."]) == 0


def test_a_story_that_is_not_there_is_bad_usage(capsys):
    assert main(["check", "no-such-story.yaml", "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, "no-such-story.yaml" in err) == ("", True)


def test_a_faulty_game_line_is_told_before_the_flags_of_the_game_that_was_meant(tmp_path, capsys):
    (pack := tmp_path / "pack.yaml").write_text("format: 1\ngame: stickhose\n")
    assert main(["playtest", str(pack), "--haunt", "x"]) == 1
    assert "`stickhose` is not something that `game` can be" in capsys.readouterr().err
