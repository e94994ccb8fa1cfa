import pytest

from storyrunner.authoring.sheets import Aloud
from storyrunner.puppy.authoring.gm_sheet import GmSheet
from storyrunner.puppy.story.model import Variant
from storyrunner.puppy.story.parts import parts
from tests.support.author import BACK_DOOR, write
from tests.support.table import bundled_story, run


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_it_has_prose_odds_branches_and_a_puppy_sheet(form):
    out = run("print", "back-door", "--format", form).out
    wanted = ("Cold tiles", "28% / 58% / 92%", "30% / 66% / 97%", "Raise the raised stick (C2)", "Puppy sheet")
    assert [part for part in wanted if part not in out] == [] and "{name}" not in out


def test_the_odds_follow_the_story_s_rules(tmp_path):
    out = run("print", write(tmp_path / "a.yaml", BACK_DOOR + "rules: {tie: fails, rounding: down}\n")).out
    assert "| Nose the latch open | sleight 7 | 17% / 42% / 83% |" in out and "1 gives -6" in out


@pytest.mark.parametrize("name", ["back-door", "house"])
def test_no_passage_is_left_out(name):
    story = bundled_story(name)
    blocks = tuple(GmSheet(story).blocks())
    cells = [cell for block in blocks for row in getattr(block, "rows", ()) for cell in row if isinstance(cell, list)]
    notes = [note for listed in (*cells, *(getattr(block, "notes", ()) for block in blocks)) for note in listed]
    printed = {block.text for block in blocks if isinstance(block, Aloud)} | {note.aloud for note in notes}
    assert {variant.text.replace("{name}", "(name)").strip() for variant in parts(story, Variant)} - printed <= {""}
