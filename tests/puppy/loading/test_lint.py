"""Slips under `targets`, `vocabulary.prose` and `say` that fit the schema."""

import pytest

from storyrunner.puppy.story.loading import load_story, read_story
from tests.support.problem_pages import SMALLEST_STORY
from tests.support.story_files import edited, saved
from tests.support.table import MIX

WON = "targets: {bot: careful, figure: won"
PROSE = "vocabulary:\n  prose:\n    "


@pytest.mark.parametrize(
    ("more", "severity", "code", "told"),
    [
        (WON + ", at_least: 60, puppy: beagel}", "error", "bad-value", "Did you mean beagle"),
        (WON + ", at_least: 60, puppy: bark=3}", "error", "bad-value", "eyes is missing"),
        (WON + "}", "error", "missing-key", "no bounds"),
        (WON + ", at_leest: 60}", "error", "unknown-key", "`at_least`"),
        (WON + ", at_least: lots}", "error", "wrong-type", "`lots`"),
        (PROSE + "condition.arrival: Steps.", "warning", "unknown-line", "`conditions.arrival`"),
        (PROSE + "lost_time: Days.", "warning", "unknown-line", "`conditions.lost_time`"),
        (PROSE + "examine.nothing_at_all: Hm.", "advice", "unknown-line", "no line called"),
        (PROSE + "../things.x: Days.", "warning", "unknown-line", "its file and its key"),
        (PROSE + "conditions.arrival: [Steps., 'So {devl|is|are}.']", "warning", "unknown-placeholder", "`{devil}`"),
        (PROSE + "making.about: All about {name}.", "warning", "unknown-placeholder", "Delete it"),
        (PROSE + "conditions.lost_time: Days with {devil}.", "advice", "unknown-placeholder", "may be told"),
    ],
)
def test_a_slip_gets_one_problem_at_its_line(tmp_path, more, severity, code, told):
    (problem,) = read_story(saved(tmp_path, SMALLEST_STORY + more)).problems
    assert (problem.severity, problem.code, problem.source) == (severity, code, more.splitlines()[-1])
    assert told in problem.message


@pytest.mark.parametrize(
    "more",
    [
        *(f"{WON}, at_most: 0, puppy: {puppy}}}" for puppy in ("Beagle", "breeds", "all", f"'{MIX}'")),
        PROSE + "conditions.arrival: '{Devil} {devil|comes|come} for {name} :-{'",
    ],
)
def test_what_works_gets_none(tmp_path, more):
    assert read_story(saved(tmp_path, SMALLEST_STORY + more)).problems == ()


@pytest.mark.parametrize(
    ("say", "advised"),
    [
        ("lever it, prise it open", True),
        ("'lever it, prise it open'", False),
        ("lever it, then push", False),
        ("lever it, gently", False),
    ],
)
def test_phrases_without_brackets_get_advice_at_most(tmp_path, say, advised):
    path = saved(tmp_path, edited("[lever the latch with the spoon]", say)[0])
    found = [(problem.severity, problem.code) for problem in read_story(path).problems]
    assert found == [("advice", "missing-brackets")] * advised and not load_story(path).misreadings
