from functools import cache

import pytest

from storyrunner.authoring.sheets import Aloud
from storyrunner.puppy.authoring.gm_sheet import GmSheet
from storyrunner.puppy.story.loading import load_story
from storyrunner.puppy.story.model import Variant
from storyrunner.puppy.story.parts import parts
from tests.support.author import BACK_DOOR, write
from tests.support.story_files import NIGHT_ROUND
from tests.support.table import bundled_story, run


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_it_has_prose_odds_branches_and_a_puppy_sheet(form):
    out = run("print", "back-door", "--format", form).out
    wanted = ("Cold tiles", "28% / 58% / 92%", "30% / 66% / 97%", "Raise the raised stick (C2)", "Puppy sheet")
    assert [part for part in wanted if part not in out] == [] and "{name}" not in out


def test_the_odds_follow_the_story_s_rules(tmp_path):
    out = run("print", write(tmp_path / "a.yaml", BACK_DOOR + "rules: {tie: fails, rounding: down}\n")).out
    assert "| Nose the latch open | sleight 7 | 17% / 42% / 83% |" in out and "1 gives -6" in out


@pytest.mark.parametrize("name", ["back-door", "house", "night-round"])
def test_no_passage_is_left_out(name):
    story = load_story(NIGHT_ROUND) if name == "night-round" else bundled_story(name)
    sheet = GmSheet(story)
    blocks = tuple(sheet.blocks())
    cells = [cell for block in blocks for row in getattr(block, "rows", ()) for cell in row if isinstance(cell, list)]
    notes = [note for listed in (*cells, *(getattr(block, "notes", ()) for block in blocks)) for note in listed]
    printed = {block.text for block in blocks if isinstance(block, Aloud)} | {note.aloud for note in notes}
    assert {sheet.notes.with_blanks(variant.text) for variant in parts(story, Variant)} - printed <= {""}


@pytest.mark.parametrize(
    "wanted",
    [
        "■ 0 (asleep) · ☐ 1 (stirring)",
        "Harder by the number of “noise”, for sleight",
        "On a 1-2:** → Raise the robot vacuum (C2)",
        "only if “clock” is 9 or more:** → Go to “too late” (E2)",
        "☐ the corridor (2) → ☐ the side ward (4)",
        "Meeting Night Sister:** → Raise the torch (C1)",
        "Talking to Bishop:** turn to T1",
        "Lie still until the house settles, only if “noise” is more than 0",
        "Bad: if “noise” is 2 or more and the puppy does not have Bishop",
        "After going north: if “biscuits” is 2",
        "| Jump for the handle | speed 8 |",
    ],
)
def test_each_device_is_on_the_sheet(wanted):
    assert wanted in night_round_sheet()


@cache
def night_round_sheet():
    return run("print", NIGHT_ROUND).out
