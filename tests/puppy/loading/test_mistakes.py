"""A mistake is told once, at its line, by its cause."""

import csv
from pathlib import Path

import pytest

from benchmarks.mistakes import trials
from storyrunner.puppy.analysis.check import check_story
from storyrunner.puppy.package import PACKAGE
from storyrunner.puppy.story.loading import read_story
from tests.support.fuzzing import SMALL_STORY
from tests.support.story_files import BACK_DOOR, edited, saved, told

with Path(__file__).with_name("mistakes.tsv").open(encoding="utf-8") as table:
    ROWS = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
PROSE = "One eye is not quite shut."


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["case"])
def test_the_table_of_mistakes(row, tmp_path):
    text, line = edited(*(row[column].replace("\\n", "\n").replace("\\t", "\t") for column in ("find", "replace")))
    problems = [problem for problem in check_story(saved(tmp_path, text)) if problem.severity != "advice"]
    if row["result"] == "fine":
        assert problems == []
    else:
        near = [p.message for p in problems if p.severity == row["result"] and abs(p.at.line - line) <= 2]
        assert row["names"] in " ".join(near).lower()
        assert row["result"] == "warning" or len(problems) == 1


def test_each_kind_of_mistake_at_sampled_places(tmp_path):
    made = list(trials(saved(tmp_path / "sound", SMALL_STORY), tmp_path, most=3))
    assert len({trial.mistake.kind for trial in made}) > 20
    assert [str(trial) for trial in made if trial.verdict == "wrong"] == []


@pytest.mark.parametrize(
    ("find", "replace", "code", "below", "names"),
    [
        (PROSE, "'It's shut.'", "needs-quotes", 0, "apostrophe"),
        (PROSE, '"C:\\dogs"', "needs-quotes", 0, "backslash"),
        ("aka: [hook]", "aka: #hook", "needs-quotes", 0, "comment"),
        (PROSE, "[sighs]", "needs-quotes", 0, "Square brackets"),
        (PROSE, "{name}", "needs-quotes", 0, '"{name}"'),
        (PROSE, "#1 in the county", "needs-quotes", 0, "comment"),
        (PROSE, "One eye is\n      #1 of two", "cut-text", 0, "#1 of two"),
        (PROSE, "One eye\n      reads: shut", "needs-quotes", 1, "colon"),
        (PROSE, "One eye\n      # is shut\n      or so.", "needs-quotes", 1, "comment"),
        (PROSE, "One eye\n    is shut.", "indent", 1, "goes on"),
        (PROSE, "|\n      One\n     two", "indent", 2, "6 spaces"),
        (PROSE, '"One eye.\n    material: skin"', "needs-quotes", 0, "never closed"),
        (PROSE, "&eye is shut.", "cut-text", 0, "&eye"),
        ("{tail: 8}", "{tail: 8 speed: 4}", "syntax", 0, "comma"),
        ("{tail: 8}", "{Wiggling tail:8}", "missing-space", 0, "Wiggling tail: 8"),
        ("{tail: 8}", "(tail: 8)", "syntax", 0, "{tail: 8}"),
        ("{tail: 8}", "{tail: 8, Tail: 9}", "duplicate-key", 0, "tail"),
        ("{tail: 8}", "{tail: 8.5}", "wrong-type", 0, "whole number"),
        ("needs: spoon", "needs: not: spoon", "syntax", 0, "`not spoon`"),
        ("needs: spoon", "needs: not_spoon", "unknown-id", 0, "`not spoon`"),
        ("needs: spoon", "needs: wooden spoon", "unknown-id", 0, "`spoon`"),
        ("needs: spoon", "needs: spoon and gate", "bad-id", 0, "any"),
        ("needs: spoon", "needs: spoon, gate", "missing-brackets", 0, "[spoon, gate]"),
        ("needs: spoon", "needs: “spoon”", "curly-quotes", 0, "`spoon`"),
        ("disaster: {goto: dark}", "disaster:\n            goto:dark", "missing-space", 1, "goto: dark"),
        ("disaster: {goto: dark}", "disaster:\n            goto dark", "syntax", 1, "goto: dark"),
        ("disaster: {goto: dark}", "disaster: goto dark", "effect-as-text", 0, "{goto: dark}"),
        ("disaster: {goto: dark}", "disaster: {text: Slow, set}", "needs-quotes", 0, "comma"),
        ("[beg to be let out]", "[beg, and then whine]", "cut-text", 0, "and then whine"),
        ("[beg to be let out]", "[beg at door #2]", "needs-quotes", 0, "comment"),
        ("aka: [hook]", "aka:\n      -hook", "missing-space", 1, "- hook"),
        ("    text: Cold", "    description: Cold", "unknown-key", 0, "`text`"),
        ("  scullery:", "   scullery:", "indent", 0, "2 spaces"),
        ("  scullery:", "    scullery:", "indent", 0, "2 spaces"),
        ("        needs: gate", "\tneeds: gate", "tab", 0, "8 spaces"),
        ("  kitchen:", "kitchen:", "indent", 0, "`rooms`"),
        ("      lever:", "        lever:", "indent", 0, "`approaches`"),
        ("    exits:", "---\n    exits:", "syntax", 0, "dashes"),
        ("format: 1", "```yaml\nformat: 1", "syntax", 0, "backticks"),
        ("format: 1", "My story\n\nformat: 1", "syntax", 0, "note to yourself"),
    ],
)
def test_other_mistakes(find, replace, code, below, names, tmp_path):
    text, line = edited(find, replace)
    [problem] = read_story(saved(tmp_path, text)).problems
    assert (problem.code, problem.at.line) == (code, line + below)
    assert names in problem.message


def test_every_problem_is_told_in_one_pass(tmp_path):
    text, expected = BACK_DOOR, []
    for find, replace, code in [
        ("text: Long, thin", "text: Spoon #2, thin", "cut-text"),
        ("    kind: kitchen", "\tkind: kitchen", "tab"),
        ("to: kitchen", "to: kichen", "unknown-id"),
        ("    material: steel", "   material: steel", "indent"),
        ("{sleight: 7}", "{slight: 7}", "unknown-skill"),
        ("{strength: 14}", "{strength: 41}", "difficulty-range"),
        (PROSE, "Beware: an eye.", "needs-quotes"),
        ("result: died", "reslut: died", "unknown-key"),
    ]:
        text, line = edited(find, replace, text)
        expected.append((code, line))
    assert told(saved(tmp_path, text)) == expected


@pytest.mark.parametrize(
    ("written", "left"),
    [
        ("  spoon:  # ignore: name-placeholder", []),
        ("  # ignore: cut-text, name-placeholder\n  spoon:", []),
        ("  spoon:  # ignore: cut-text", ["name-placeholder"]),
        ("    # ignore: name-placeholder\n    portable: false\n  spoon:", ["name-placeholder"]),
    ],
)
def test_a_warning_is_silenced_by_its_code_in_place(written, left, tmp_path):
    text = BACK_DOOR.replace("Long, thin", "For {Name}").replace("  spoon:", written)
    assert [code for code, _ in told(saved(tmp_path, text))] == left


def test_the_format_line_silences_a_whole_file_but_no_error(tmp_path):
    text = BACK_DOOR.replace("format: 1", "format: 1  # ignore: name-placeholder, unknown-id")
    text, line = edited("to: kitchen", "to: attic", text.replace("Long, thin", "For {Name}"))
    assert told(saved(tmp_path, text)) == [("unknown-id", line)]


def test_a_guess_never_buries_a_problem_in_the_text_above_it(tmp_path):
    text = BACK_DOOR.replace("success: The latch lifts", "success: >\n          The latch lifts")
    text, line = edited("needs: spoon", "say: {sleight: 7}", text)
    assert set(told(saved(tmp_path, text))) == {("duplicate-key", line), ("needs-quotes", line)}


def test_play_does_not_cut_a_text_in_silence(tmp_path, caplog):
    path = saved(tmp_path, BACK_DOOR.replace("Long, thin", "Spoon #2, thin"))
    for _ in range(2):
        PACKAGE.open(path, {"puppy": "beagle"})
    assert caplog.text.count("[cut-text]") == 1


def test_the_first_entry_of_a_part_slips_to_the_margin(tmp_path):
    head, obstacles = BACK_DOOR.split("\nobstacles:\n  ")
    saved(tmp_path, head + obstacles[obstacles.index("\nendings:") :])
    saved(tmp_path, "obstacles:\n" + obstacles[: obstacles.index("\nendings:")], "obstacles.yaml")
    assert told(tmp_path) == [("indent", 2)]


def test_approaches_written_as_a_list_are_told_so_and_nothing_else_is_blamed(tmp_path):
    listed = (
        "  {}:\n    name: a door\n    text: Shut.\n    approaches:\n      - say: push\n        check: {{bark: 7}}\n"
    )
    text, _ = edited("obstacles:\n  gate:", f"obstacles:\n{listed.format('a')}{listed.format('b')}  gate:")
    problems = read_story(saved(tmp_path, text)).problems
    assert [problem.code for problem in problems] == ["wrong-type"] * 2
    assert "a name in place of its dash" in problems[0].message
