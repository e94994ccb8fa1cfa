"""The schemas are the one definition of each format, for editors and jsonschema as much as for our own walk."""

import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from storyrunner.content.bundled import bundled
from storyrunner.content.documents import read_document
from storyrunner.content.schema import rule_of
from tests.support.fuzzing import SMALL_STORY, damaged, readings
from tests.support.story_files import BACK_DOOR, saved

STORY_SCHEMAS = {path.name: json.loads(path.read_bytes()) for path in bundled("schemas").glob("story*.json")}


def undescribed(schema):
    if isinstance(schema, list):
        return [key for part in schema for key in undescribed(part)]
    if not isinstance(schema, dict):
        return []
    own = [key for key, rule in schema.get("properties", {}).items() if not rule.get("description")]
    return own + undescribed(list(schema.values()))


@pytest.mark.parametrize("name", STORY_SCHEMAS)
def test_the_schema_is_valid_and_describes_every_key(name):
    Draft202012Validator.check_schema(STORY_SCHEMAS[name])
    assert undescribed(STORY_SCHEMAS[name]) == []


def test_a_part_may_hold_any_section_of_a_story():
    assert list(rule_of("story-part").properties) == list(rule_of("story").properties)


@pytest.mark.parametrize("schema", ["story", "story-part"])
@pytest.mark.parametrize("text", [BACK_DOOR, SMALL_STORY], ids=["back door", "small"])
def test_an_editor_accepts_a_sound_story(schema, text):
    assert list(rule_of(schema).complaints(YAML(typ="safe").load(text))) == []


def test_what_the_walk_accepts_jsonschema_accepts(tmp_path):
    texts = [text for text in map(damaged, range(120)) if readings(text)]
    documents = (read_document(saved(tmp_path, text), "story") for text in texts)
    accepted = [document.data for document in documents if not document.report.failed]
    assert len(accepted) > 10
    assert [complaint.message for data in accepted for complaint in rule_of("story").complaints(data)] == []
