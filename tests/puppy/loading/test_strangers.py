"""Whatever a file holds, reading it ends with problems or a story, and does nothing else."""

import pytest

from storyrunner.content import limits
from storyrunner.content.excerpts import MOST_SHOWN, render
from storyrunner.content.safe_text import UNSAFE
from storyrunner.puppy.story.loading import load_story, read_blurb, read_story
from tests.support.fuzzing import SMALL_STORY, damaged
from tests.support.story_files import data_of, saved, told


def doubling(levels, form="[*a{0}, *a{0}]"):
    return "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {form.format(n)}\n" for n in range(levels))


BEYOND = {
    "bytes": lambda: "#" * limits.MAX_BYTES,
    "values": lambda: f"x: [{'a,' * limits.MAX_MARKS}]",
    "brackets": lambda: "x: " + "[" * 100_000,
    "dashes": lambda: "x:\n " + "- " * 100_000,
    "indents": lambda: "".join(f"{' ' * depth}a:\n" for depth in range(100)),
    "depth by aliases": lambda: doubling(100, "[*a{0}]"),
    "aliases": lambda: doubling(30),
    "merge keys": lambda: doubling(30, "{{<<: [*a{0}, *a{0}]}}"),
    "copied text": lambda: f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 50}]",
}


@pytest.mark.parametrize("limit", BEYOND)
def test_a_story_beyond_a_limit_is_refused(limit, tmp_path):
    assert [code for code, _ in told(saved(tmp_path, SMALL_STORY + BEYOND[limit]()))] == ["too-big"]


def test_the_limits_hold_for_a_folder_as_a_whole(tmp_path):
    saved(tmp_path, SMALL_STORY)
    for number in range(20):
        saved(tmp_path, doubling(11), f"{number}.yaml")
    assert [code for code, _ in told(tmp_path)] == ["too-big"]


def test_a_folder_of_too_many_files_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILES", 2)
    for name in ("story.yaml", "a.yaml", "b.yaml"):
        saved(tmp_path, "", name)
    assert told(tmp_path) == [("too-big", 1)]


def test_a_tag_constructs_nothing(tmp_path):
    made = tmp_path / "made"
    text = SMALL_STORY.replace('"Out"', f"!!python/object/apply:os.mkdir ['{made}']")
    assert told(saved(tmp_path, text)) == [("tag", 3)]
    assert not made.exists()


def test_a_part_that_holds_itself_is_an_error(tmp_path):
    assert told(saved(tmp_path, SMALL_STORY.replace("[key]", "&here [key, *here]"))) == [("unknown-anchor", 19)]


def test_a_link_out_of_the_folder_is_neither_read_nor_shown(tmp_path):
    saved(tmp_path, SMALL_STORY, "story/story.yaml")
    (tmp_path / "story/more.yaml").symlink_to(saved(tmp_path, "private: words", "diary.yaml"))
    problems = read_story(tmp_path / "story").problems
    assert [problem.code for problem in problems] == ["outside-folder"]
    assert "private" not in render(problems)


@pytest.mark.parametrize("title", ["\x1b[2J\x9b\u202e", '"\\e[2J\\x9b\\u202e"'])
def test_control_characters_reach_neither_the_story_nor_the_report(title, tmp_path):
    path = saved(tmp_path, SMALL_STORY.replace('"Out"', title))
    assert load_story(path).title == "␛[2J\ufffd\ufffd"
    assert told(path) == [("control-character", 3)]
    assert not UNSAFE.search(render(read_story(path).problems))


def test_a_flood_of_warnings_does_not_hide_an_error(tmp_path):
    text = "# \x1b is a control character\n" * (MOST_SHOWN + 5) + SMALL_STORY + "colour: red\n"
    shown = render(read_story(saved(tmp_path, "#" * 2000 + "\n" + text)).problems)
    assert "unknown-key" in shown
    assert "and 6 more" in shown


def test_the_story_that_is_damaged_below_is_sound(tmp_path):
    assert data_of(saved(tmp_path, SMALL_STORY))["title"] == "Out"


@pytest.mark.parametrize("seed", range(40))
def test_random_damage_gives_a_story_or_an_error_with_a_place(seed, tmp_path):
    path = saved(tmp_path, damaged(seed))
    reading = read_story(path)
    assert (reading.story is None) == any(problem.severity == "error" for problem in reading.problems)
    assert all(0 < problem.at.line <= len(reading.report.lines[str(path)]) for problem in reading.problems)
    assert not UNSAFE.search(render(reading.problems) + read_blurb(path)[0])
