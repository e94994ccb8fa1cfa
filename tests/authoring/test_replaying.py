import pytest

from tests.support.author import BACK_DOOR, edit, write
from tests.support.table import run

WIN = "try gate.latch\nyes\ngo north\ntry watch.sneak\nyes\ngo out\n"


def record(story, path, *flags):
    assert (
        run("play", story, "--puppy", "collie", "--rolls", "6,6,6,6", "--record", path, *flags, typed=WIN).status == 0
    )
    return path


@pytest.fixture
def story(tmp_path):
    return write(tmp_path / "door.yaml")


def test_an_edit_is_shown_at_its_line_and_can_be_accepted(story, tmp_path):
    walk = record(story, tmp_path / "walk.log")
    edit(walk, "> go north", "# Now the kitchen.\n> go north")
    write(walk, f"# The shortest way.\n{walk.read_text(encoding='utf-8')}# Done.\n")
    assert run("test", story).status == 0
    edit(story, "Cold tiles", "Warm tiles")
    edit(story, "smallest click", "loudest click")
    before, line = walk.read_bytes(), walk.read_text(encoding="utf-8").split("\n").index("> yes") + 1
    status, out, _ = run("test", story)
    assert (status, walk.read_bytes()) == (1, before)
    assert f"walk.log:{line}: > yes" in out and '"Cold" is now "Warm"' in out
    assert "- The latch lifts with the smallest click." in out and "+ The latch lifts with the loudest click." in out
    assert run("test", story, "--accept").status == run("test", story).status == 0
    accepted = walk.read_text(encoding="utf-8")
    assert "# Now the kitchen.\n> go north" in accepted and "# The shortest way." in accepted
    assert accepted.endswith("# Done.\n")


def test_it_lists_the_passages_and_endings_never_shown(story, tmp_path):
    record(story, tmp_path / "walk.txt")
    out = run("test", story, "--full").out
    line = BACK_DOOR.split("\n").index("        success: One bar was rust all the way through.") + 1
    assert f"door.yaml:{line}: One bar was rust" in out and "no transcript reaches: dark." in out
    assert "smallest click" not in out and "Cold tiles" not in out


@pytest.mark.parametrize("place", ["a", "transcripts/a.txt", "door/a.txt", "transcripts/door/a.transcript"])
def test_a_file_s_transcripts_are_found(story, tmp_path, place):
    record(story, tmp_path / place)
    assert "1 transcript: 1 the same" in run("test", story).out


@pytest.mark.parametrize("place", ["a.txt", "door/a.txt", "door/transcripts/a.txt"])
def test_a_folder_s_transcripts_are_found_however_it_is_named(tmp_path, place, monkeypatch):
    write(tmp_path / "door" / "story.yaml")
    record(tmp_path / "door", tmp_path / place)
    monkeypatch.chdir(tmp_path / "door")
    assert "1 transcript: 1 the same" in run("test", ".").out


def test_stories_in_one_folder_take_only_their_own_even_with_one_title(story, tmp_path):
    twin = write(tmp_path / "twin.yaml", BACK_DOOR.replace("Cold tiles", "Warm tiles"))
    record(story, tmp_path / "a.txt"), record(twin, tmp_path / "b.txt")
    write(tmp_path / "a.txt~", (tmp_path / "a.txt").read_text(encoding="utf-8"))
    assert all("1 transcript: 1 the same" in run("test", path).out for path in (story, twin))


def test_a_story_keeps_its_transcripts_when_renamed_or_retitled(story, tmp_path):
    record(story, tmp_path / "a.txt")
    assert "1 the same" in run("test", story.rename(tmp_path / "gate.yaml")).out
    write(story, BACK_DOOR.replace("The Back Door", "Out"))
    assert "1 different" in run("test", story).out


def test_one_that_cannot_be_replayed_does_not_stop_the_others(story, tmp_path):
    record(story, tmp_path / "b.txt")
    edit(record(story, tmp_path / "a.txt", "--at", "scullery"), '"at": "scullery"', '"at": "attic"')
    status, out, err = run("test", story, "--accept")
    assert status == 1 and "1 the same, 1 not replayed" in out and "a.txt" in err and "attic" in err
    edit(tmp_path / "a.txt", '"seed"', "seed")
    status, out, err = run("test", story)
    assert status == 2 and "1 the same" in out and "a.txt:2: the start line is damaged" in err


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    story = write(tmp_path / "door" / "story.yaml").parent
    outside = record(story, tmp_path / "far" / "a.txt")
    (story / "a.txt").symlink_to(outside)
    (story / "transcripts").symlink_to(outside.parent)
    assert "no transcripts yet" in run("test", story).out


def test_a_broken_story_is_told_once(story, tmp_path):
    record(story, tmp_path / "a.txt"), record(story, tmp_path / "b.txt")
    edit(story, "start: scullery", "start: skullery")
    status, _, err = run("test", story)
    assert (status, err.count("door.yaml:5")) == (1, 1)


def test_a_transcript_of_events_outlasts_new_words_but_not_new_rules(story, tmp_path):
    walk = record(story, tmp_path / "walk.txt")
    assert run("test", story, "--compare", "events").status == 2
    assert run("test", story, "--accept", "--compare", "events").status == 0
    edit(story, "smallest click", "loudest click")
    assert run("test", story).status == 0
    edit(story, "check: {sleight: 7}", "check: {sleight: 8}")
    status, out, _ = run("test", story)
    assert status == 1 and "difficulty 7" in out and "difficulty 8" in out
    assert run("test", story, "--accept").status == run("test", story).status == 0
    assert "loudest click" not in walk.read_text(encoding="utf-8")
    assert run("test", story, "--accept", "--compare", "words").status == 0
    assert "loudest click" in walk.read_text(encoding="utf-8")
