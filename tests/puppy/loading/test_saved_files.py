"""Files as people really save them give the same story as a clean file, or a message that names the cause."""

import codecs
import re
import unicodedata
from pathlib import Path

import pytest

from storyrunner.content.decoding import best_match
from storyrunner.content.errors import UserError
from storyrunner.content.problems import ContentError
from storyrunner.puppy.story.loading import load_story, read_blurb, read_story
from tests.support.story_files import BACK_DOOR, data_of, edited, saved, told

STORY = BACK_DOOR.replace("The Back Door", "L’arrière-cour").replace("scullery", "café")
WESTERN = [
    "Zoë Brontë – “cold” café… €5, £3, ½ a pie, 20°C, the dogs’ bowl, Acme™",
    "L’été, à côté du cœur, où ça? « Déjà ! » Œuf, aiguë",
    "Größe, Füße, Äußeres. „Na“, sagt er, ‚Bello‘",
    "¿Qué? ¡Niño! La Ñ, pingüino, 1º, Mª José. " * 3 + "Fin",
    "Þú átt það, þýð, æði. Blåbær på en ø, hääyö, šakki",
]
FORMS = {
    "byte-order mark": STORY.encode("utf-8-sig"),
    "CRLF": STORY.replace("\n", "\r\n"),
    "CR": STORY.replace("\n", "\r"),
    "UTF-16": STORY.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + STORY.encode("utf-16-be"),
    "UTF-16 unmarked": STORY.encode("utf-16-le"),
    "UTF-32": STORY.encode("utf-32"),
    "UTF-16 big-endian unmarked": STORY.encode("utf-16-be"),
    "an encoding named in a comment": f"# coding: cp1252\n{STORY}",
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


@pytest.mark.parametrize("author", WESTERN, ids=lambda text: text[:8])
def test_windows_1252_is_read_with_a_notice_in_check_and_in_play(author, tmp_path):
    path = saved(tmp_path, STORY.replace("\nstart:", f'\ndefeat: "{author}"\nstart:').encode("cp1252"))
    story = load_story(path)
    assert (story.title, story.defeat[0].text) == ("L’arrière-cour", author)
    assert [(problem.severity, problem.code) for problem in story.misreadings] == [("advice", "not-unicode")]


@pytest.mark.parametrize(("word", "encoding"), [("głośno", "cp1250"), ("Иван", "cp1251"), ("café", "mac-roman")])
def test_another_code_page_gets_a_notice_of_how_it_was_read_and_how_to_save_it(word, encoding, tmp_path):
    [problem] = read_story(saved(tmp_path, BACK_DOOR.replace("gravy", word).encode(encoding))).problems
    assert "Windows-1252" in problem.message and "UTF-8" in problem.message


@pytest.mark.parametrize("word", ["🐶" * 40, "小さな犬です。" * 200, "─│┌┐" * 100, "Ã©"], ids=range(4))
def test_utf_8_is_never_taken_for_anything_else(word, tmp_path):
    story = load_story(saved(tmp_path, BACK_DOOR.replace("The Back Door", word)))
    assert (story.title, story.misreadings) == (word, ())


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
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "encoding", "plain text"),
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


def test_sound_utf_8_is_read_as_that_though_the_library_ranks_cp1252_first():
    raw = (Path(__file__).parents[2] / "data" / "ranked-as-cp1252.txt").read_bytes()
    assert best_match(raw).encoding == "utf_8"
