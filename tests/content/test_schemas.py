"""The published schemas agree with the loader, as an editor sees them: plain jsonschema over strict YAML 1.2."""

import json
import re
from functools import cache

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource
from ruamel.yaml import YAML
from ruamel.yaml.tokens import FlowMappingEndToken, FlowMappingStartToken, FlowSequenceEndToken, FlowSequenceStartToken

from scripts.reference import part_schema
from storyrunner.content.bundled import bundled
from storyrunner.content.data import gm_tables
from storyrunner.content.documents import read_document
from tests.support.fuzzing import SMALL_STORY
from tests.support.problem_pages import ROOT
from tests.support.story_files import BACK_DOOR, NIGHT_ROUND, RECIPES, saved

SCHEMAS = {path.name.split(".")[0]: json.loads(path.read_bytes()) for path in bundled("schemas").glob("*.json")}
SCENES = bundled("scenes")
FILES = {
    **dict.fromkeys([*SCENES.glob("*.yaml"), *SCENES.glob("new/*.yaml")], "story"),
    **{file: "story-part" for main in SCENES.glob("*/story.yaml") for file in main.parent.glob("*.yaml")},
    **gm_tables(),
    **dict.fromkeys(ROOT.glob("stickhouse/packs/*/*.yaml"), "stick-pack-part"),
    **dict.fromkeys(ROOT.glob("stickhouse/words/*.yaml"), "stick-words"),
}
# The examples in problems.md are wrong on purpose.
PAGES = [page for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")] if page.name != "problems.md"]
EXAMPLES = {
    f"{page.name} {number}": example
    for page in PAGES
    for number, example in enumerate(re.findall(r"(?ms)^```yaml\n(.*?)^```", page.read_text(encoding="utf-8")), 1)
    if not example.startswith(" ")  # a few lines to paste into a story, which the page's own test does
}


@cache
def validator(name):
    resources = [(f"{name}.schema.json", Resource.from_contents(schema)) for name, schema in SCHEMAS.items()]
    return Draft202012Validator(SCHEMAS[name], registry=Registry().with_resources(resources))


def strictly_read(text):
    """ruamel.yaml's pure parser follows YAML 1.2, but lets a flow list or a quoted text run on at any indent."""
    lines, depth, floor = text.split("\n"), 0, 0
    for token in YAML(typ="safe", pure=True).scan(text):
        if not depth:
            floor = re.match(" *(- +)*", lines[min(token.start_mark.line, len(lines) - 1)]).end()
        elif not lines[token.start_mark.line][: token.start_mark.column].strip():
            assert token.start_mark.column > floor or lines[token.start_mark.line].strip() in "]}", token.start_mark
        depth += isinstance(token, FlowMappingStartToken | FlowSequenceStartToken)
        depth -= isinstance(token, FlowMappingEndToken | FlowSequenceEndToken)
    return as_json(YAML(typ="safe", pure=True).load(text))


def as_json(data):
    """JSON has only strings as keys, so an editor reads the face `6:` as "6"."""
    return json.loads(json.dumps(data, default=str))


def errors(name, data):
    return [f"{error.json_path}: {error.message[-200:]}" for error in validator(name).iter_errors(data)]


def undescribed(schema):
    if isinstance(schema, list):
        return [key for part in schema for key in undescribed(part)]
    if not isinstance(schema, dict):
        return []
    own = [key for key, value in schema.get("properties", {}).items() if not value.get("description")]
    return own + undescribed(list(schema.values()))


def test_the_story_schema_is_valid_and_describes_every_key():
    Draft202012Validator.check_schema(SCHEMAS["story"])
    assert undescribed(SCHEMAS["story"]) == []


@pytest.mark.parametrize("name", ["story", "stick-pack"])
def test_a_part_may_hold_any_section(name):
    assert SCHEMAS[f"{name}-part"] == part_schema(name), "Run: python scripts/reference.py"


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: path.relative_to(ROOT).as_posix())
def test_every_bundled_file(path):
    found = errors(FILES[path], strictly_read(path.read_text(encoding="utf-8")))
    is_part_of_a_table = path.parent.parent == SCENES / "gm"
    assert [error for error in found if not (is_part_of_a_table and re.match(r"\$: .* required", error))] == []


@pytest.mark.parametrize("name", sorted(EXAMPLES))
def test_every_example_in_the_manual(name):
    data = strictly_read(EXAMPLES[name])
    if name.startswith("stickhouse"):
        assert errors("stick-options", data) == [] or errors("stick-pack-part", data) == []
    else:
        assert errors("story-part", data) == []


@pytest.mark.parametrize(
    ("find", "replace"),
    [
        ("{sleight: 7}", "{Sleight: 7}"),
        ("{tail: 8}", "{Wiggling tail: 8}"),
        ("{tail: 8}", '{tail: "8"}'),
        ("format: 1", 'format: "1"'),
        ("The Back Door", "1984"),
        ("scullery", "101"),
        ("portable: true", "portable: Yes"),
        ("aka: [hook]", "aka: hook"),
        ("aka: [hook]", "aka:"),
        ("aka: [hook]", "aka: [007, true]"),
        ("[beg to be let out]", "beg to be let out"),
        ("obstacles: [gate]", "obstacles:"),
        ("\nstart:", "\nvocabulary:\ncounters:\nharder:\nstart:"),
        ("\nstart:", "\ncounters: {noise: {max: '3', show: on}}\nstart:"),
    ],
)
def test_what_the_manual_allows_both_accept(find, replace, tmp_path):
    assert find in BACK_DOOR
    text = BACK_DOOR.replace(find, replace)
    assert not read_document(saved(tmp_path, text), "story").report.failed
    assert errors("story", strictly_read(text)) == []


@pytest.mark.parametrize(
    ("find", "replace"),
    [
        ("{sleight: 7}", "{slight: 7}"),
        ("{tail: 8}", '{Tail: "16"}'),
        ("portable: true", "portable: maybe"),
        ("The Back Door", ""),
        ("needs: spoon", "needs: spoon and gate"),
        ("    material: steel", "    colour: grey"),
    ],
)
def test_a_mistake_both_refuse(find, replace, tmp_path):
    text = BACK_DOOR.replace(find, replace)
    assert read_document(saved(tmp_path, text), "story").report.failed
    assert errors("story", strictly_read(text))


def test_what_the_loader_makes_of_a_story_fits_the_schema(tmp_path):
    texts = [SMALL_STORY, NIGHT_ROUND.read_text(encoding="utf-8"), *RECIPES.values()]
    documents = (read_document(saved(tmp_path, text), "story") for text in texts)
    accepted = [document.data for document in documents if not document.report.failed]
    assert len(accepted) == len(texts)
    assert [error for data in accepted for error in errors("story", data)] == []
