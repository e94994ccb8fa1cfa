"""Files as people really save them give the same story as a clean file, or a message that names the cause."""

import codecs
import re
import unicodedata

import pytest

from storyrunner.content.errors import UserError
from storyrunner.content.problems import ContentError
from storyrunner.puppy.story.blurbs import read_blurb
from storyrunner.puppy.story.loading import load_story, read_story
from tests.support.story_files import BACK_DOOR, data_of, edited, saved, told

STORY = BACK_DOOR.replace("The Back Door", "L’arrière-cour").replace("scullery", "café")
FORMS = {
    "byte-order mark": STORY.encode("utf-8-sig"),
    "CRLF": STORY.replace("\n", "\r\n"),
    "CR": STORY.replace("\n", "\r"),
    "UTF-16": STORY.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + STORY.encode("utf-16-be"),
    "UTF-16 unmarked": STORY.encode("utf-16-le"),
    "UTF-32": STORY.encode("utf-32"),
    "Windows-1252": STORY.encode("cp1252"),
    "accents apart from their letters": unicodedata.normalize("NFD", STORY),
    "document markers": f"%YAML 1.1\n---\n{STORY}...\n",
    "a comment, then dashes": f"# Mine\n---\n{STORY}---\n",
    "no last newline": STORY.rstrip(),
    "trailing blanks": STORY.replace("\n", " \t\n"),
    "no-break spaces": STORY.replace("  ", "\xa0 "),
    "four spaces": re.sub(r"(?m)^ +", lambda indent: indent[0] * 2, STORY).replace("- ", "-   "),
    "capital keys": STORY.replace("check:", "Check:").replace("speed:", "SPEED:"),
    "long skill names": STORY.replace("{bark", "{Barking and Growling").replace("sleight:", "Sleight of mouth:"),
    "quoted numbers": re.sub(r": (\d+)", r': "\1"', STORY),
    "yes for true": STORY.replace("true", "Yes"),
    "an item for a list": STORY.replace("[gate]", "gate").replace("[hook]", "hook"),
    "anchors": STORY.replace("kind: kitchen", "kind: &k kitchen", 1).replace("kind: kitchen", "<<: {kind: *k}"),
}


@pytest.fixture
def clean(tmp_path):
    return data_of(saved(tmp_path, STORY, "clean/story.yaml"))


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_story(form, clean, tmp_path):
    assert data_of(saved(tmp_path, FORMS[form], "щенок/小狗 é.yml")) == clean


def test_a_folder_is_merged_and_its_litter_left_alone(clean, tmp_path):
    head, rest = STORY.split("  kitchen:\n")
    saved(tmp_path, head, "tale/story.yml")
    saved(tmp_path, f"format: 1\nrooms:\n  kitchen:\n{rest}".encode("utf-16"), "tale/rest.YAML")
    saved(tmp_path, "# Nothing yet\n", "tale/later.yaml")
    for litter in ["story.yml~", ".story.yml.swp", "._rest.yaml", "#story.yml#", "~$story.yml", "old/story.yaml"]:
        saved(tmp_path, b"\x00\x05\x16\x07: [", f"tale/{litter}")
    assert data_of(tmp_path / "tale") == clean
    assert read_blurb(tmp_path / "tale")[0] == "L’arrière-cour"


def test_a_file_managers_copy_is_skipped_with_a_warning(tmp_path):
    saved(tmp_path, STORY)
    saved(tmp_path, STORY, "story - Copy.yaml")
    assert told(tmp_path) == [("skipped-file", 1)]


@pytest.mark.parametrize(
    ("section", "code"), [("things", "duplicate-key"), ("puppies", "duplicate-id")], ids=["same section", "another"]
)
def test_an_id_in_two_files_names_both(section, code, tmp_path):
    saved(tmp_path, BACK_DOOR)
    saved(tmp_path, f"{section}:\n  spoon: {{name: Spoon, text: Again.}}\n", "more.yaml")
    [problem] = read_story(tmp_path).problems
    assert problem.code == code
    assert "more.yaml" in str(problem) and "story.yaml" in str(problem)


def test_words_that_yaml_would_guess_at_stay_words(tmp_path):
    text = BACK_DOOR.replace("scullery", "no").replace("The Back Door", "1.50").replace("north:", "on:")
    story = load_story(saved(tmp_path, text.replace("south:", "n:").replace("[hook]", "[007, null, 12:30]")))
    assert (story.title, story.start, list(story.rooms["no"].exits)) == ("1.50", "no", ["on"])
    assert story.rooms["kitchen"].exits["n"].to == "no"
    assert story.entities["nail"].aka == ("007", "null", "12:30")


def test_a_merge_key_copies_what_is_not_written(tmp_path):
    text = BACK_DOOR.replace("  spoon:", "  spoon: &spoon").replace(
        "\nrooms:", "  fork: {<<: *spoon, name: a fork}\nrooms:"
    )
    fork = load_story(saved(tmp_path, text)).entities["fork"]
    assert (fork.name, fork.portable) == ("a fork", True)


@pytest.mark.parametrize(
    ("content", "code", "names"),
    [
        (b"", "empty-file", "empty"),
        (codecs.BOM_UTF8 + b"\r\n", "empty-file", "empty"),
        (b"PK\x03\x04word/document.xml", "not-text", "Word"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "not-text", "Word"),
        (bytes(range(128)) * 4, "not-text", "plain text"),
        (STORY.encode() + "author: Zoë".encode("cp1252"), "encoding", "UTF-8"),
        (STORY.encode("utf-16")[:-1], "encoding", "damaged"),
        (STORY.replace("  ", "\t"), "tab", "every tab"),
        ("format: 2\nscenes: [\n", "newer-format", "newer"),
        ("Once upon a time.\n", "wrong-type", "`format`"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 15 else "",
)
def test_a_file_that_cannot_be_read_names_the_cause(content, code, names, tmp_path):
    [problem] = read_story(saved(tmp_path, content)).problems
    assert (problem.code, names in problem.message) == (code, True)


def test_what_is_not_there_is_bad_usage(tmp_path):
    with pytest.raises(UserError, match="no file or folder"):
        read_story(tmp_path / "absent.yaml")
    saved(tmp_path, STORY, "story.yaml.txt")
    with pytest.raises(UserError, match=r"Rename it to story\.yaml"):
        read_story(tmp_path)


def test_play_is_refused_with_the_line_and_a_mark(tmp_path):
    text, line = edited("to: kitchen", "to: kichen")
    with pytest.raises(ContentError) as refusal:
        load_story(saved(tmp_path, text))
    assert f"story.yaml:{line}:13: error" in str(refusal.value)
    assert str(refusal.value).endswith(f"{line} |         to: kichen\n      |             ^")
