"""The tutorial is followed as a reader would follow it, and the reference is held against the schema."""

import json
import re
import shlex
from pathlib import Path

import pytest

from scripts import reference
from storyrunner.puppy.tables import RuleOptions
from tests.support.author import edit, write
from tests.support.table import run

REFERENCE = reference.PAGE.read_text(encoding="utf-8")
SCHEMA = json.loads(reference.SCHEMA.read_bytes())
STEP = re.compile(
    r"this\s+in\s+`(?P<file>[^`]+)`:\n\n```yaml\n(?P<whole>.*?)```"
    r"|In\s+`(?P<edited>[^`]+)`,\s+change\s+`(?P<old>[^`]+)`\s+to\s+"
    r"(?:`(?P<new>[^`]+)`|these[^`]*```yaml\n(?P<lines>.*?)```)"
    r"|```console\n(?P<console>.*?)```",
    re.DOTALL,
)


def test_the_tutorial(tmp_path, monkeypatch):
    tutorial = (reference.PAGE.parent / "tutorial.md").read_text(encoding="utf-8")
    steps = list(STEP.finditer(tutorial))
    assert sum(step[0].count("```") for step in steps) == tutorial.count("```")
    monkeypatch.chdir(tmp_path)
    failed = []
    for step in steps:
        if step["file"]:
            path = Path(step["file"])
            first_line = path.read_text(encoding="utf-8").splitlines(True)[0] if path.exists() else ""
            write(path, first_line + step["whole"])
        elif step["edited"]:
            edit(Path(step["edited"]), step["old"], step["new"] or step["lines"].strip())
        else:
            sessions = re.split(r"(?m)^\$ storyrunner ", step["console"])[1:]
            failed += [session.partition("\n")[0] for session in sessions if follow(session)]
    assert failed == ["check van", "test van"]


def follow(session):
    command, *shown = session.splitlines()
    status, out, err = run(*shlex.split(command), typed="".join(f"{row[2:]}\n" for row in shown if row[:2] == "> "))
    told, at = " ".join((out + err).replace("\\", "/").split()), 0
    for piece in " ".join(" ".join(shown).split()).split("..."):
        assert piece.strip() in told[at:], f"{command}: {piece}\n{out}{err}"
        at = told.index(piece.strip(), at)
    return status


def test_the_reference_is_current():
    assert reference.refreshed(REFERENCE, SCHEMA) == REFERENCE, "Run: python scripts/reference.py"


def test_a_new_group_of_keys_must_get_a_table():
    with pytest.raises(ValueError, match="weather"):
        reference.refreshed(REFERENCE, SCHEMA | {"$defs": SCHEMA["$defs"] | {"weather": {"properties": {}}}})


def test_its_links_lead_to_its_headings():
    headings = {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in re.findall("#+ (.*)", REFERENCE)}
    assert set(re.findall(r"\]\(#(.*?)\)", REFERENCE)) <= headings


def test_its_examples_are_sound_stories(tmp_path):
    whole, main, *parts = re.findall(r"(?s)```yaml\n(.*?)```", REFERENCE)
    for name, text in (("story", main), *enumerate(parts)):
        write(tmp_path / "parts" / f"{name}.yaml", text)
    for story in (write(tmp_path / "whole.yaml", whole), tmp_path / "parts"):
        status, out, err = run("check", story, "--strict")
        assert status == 0, out + err


def test_its_odds_are_the_rules():
    difficulties = re.findall(r"\d+", re.search(r"(?m)^\| difficulty \|.*", REFERENCE)[0])
    rows = re.findall(r"(?m)^\| with [a-z ]*([-+]?\d) \|(.*)", REFERENCE)
    assert len(rows) == 3
    for modifier, row in rows:
        ways = (RuleOptions().ways_to_pass(int(modifier), int(difficulty)) for difficulty in difficulties)
        assert re.findall(r"\d+%", row) == [f"{count / 36:.0%}" for count in ways]
