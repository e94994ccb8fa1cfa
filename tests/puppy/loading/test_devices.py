"""A likely mistake with a device gets one problem, at its line, with its cure."""

import pytest

from storyrunner.puppy.story.loading import read_story
from tests.support.story_files import NIGHT_ROUND, edited, saved

STORY = NIGHT_ROUND.read_text(encoding="utf-8")
CLOCK, ROUTE, TALK = "clock >= 9", "route: [kitchen, kitchen, corridor, ward, corridor]", "talk: introductions"
RACKET, DO = "add: {noise: 1}", "do: {goto: too_late}"


@pytest.mark.parametrize(
    ("find", "replace", "code", "told"),
    [
        (RACKET, "add: {nosie: 1}", "unknown-id", "`noise`"),
        (RACKET, "add: {heat: 1}", "unknown-id", "`heat: {max: 3}`"),
        (RACKET, "add: noise", "wrong-type", "`add: {noise: 1}`"),
        (RACKET, "add: {slipper: 1}", "wrong-kind", "`give: slipper`"),
        (RACKET, "set: noise", "duplicate-id", "`add: {noise: 1}`"),
        (RACKET, "set: noise + 1", "bad-id", "`add: {noise: 1}`"),
        (RACKET, "unset: noise", "wrong-kind", "`add: {noise: -99}`"),
        ("add: {clock: 1}", "add: {clok: 1}", "unknown-id", "`clock`"),
        ("by: noise", "by: nois", "unknown-id", "`noise`"),
        ("skills: sleight", "skills: slight", "unknown-skill", "`sleight`"),
        ("is {noise}", "is {nosie}", "counter-placeholder", "`{noise}`"),
        ("is {noise}", "is {Noise}", "counter-placeholder", "`{noise}`"),
        ("is {noise}", "is {mood}", "counter-placeholder", "`clock`"),
        ("listening, awake]", "awake]", "show-length", "`max: 2`"),
        ("biscuits: {max: 2}", "biscuits: {max: 2, start: 3}", "bad-value", "`max` is 2"),
        ("biscuits: {max: 2}", "biscuits: 2", "wrong-type", "`max`"),
        ("biscuits: {max: 2}", "biscuits: {max: 200}", "bad-value", "99"),
        (CLOCK, "clock > 9", "never-true", "`max` of 9"),
        (CLOCK, "clock <= 9", "always-true", "`max` of 9"),
        (CLOCK, "[clock < 2, clock > 7]", "never-true", "any: [clock < 2, clock > 7]"),
        (CLOCK, "clock", "wrong-kind", "`clock >= 1`"),
        (CLOCK, "clock == 9", "bad-need", "`clock = 9`"),
        (CLOCK, "clock => 9", "bad-need", "`clock >= 9`"),
        (CLOCK, "clock != 9", "bad-need", "`not clock = 9`"),
        (CLOCK, "clock > noise", "bad-need", "whole number"),
        (CLOCK, "{clock: 9}", "unknown-key", "`noise >= 2`"),
        (CLOCK, "clock > 3 and noise > 1", "bad-id", "for both"),
        (CLOCK, "slipper > 1", "wrong-kind", "`not slipper`"),
        (CLOCK, "sister", "wrong-kind", "`sister here`"),
        (CLOCK, "sister in ward", "bad-need", "`sister here`"),
        (CLOCK, "ward here", "wrong-kind", "`ward` alone"),
        (CLOCK, "coats", "flag-never-set", "`set: coats`"),
        (CLOCK, "sister hear", "bad-need", "`sister here`"),
        (CLOCK, "not visted ward", "bad-need", "`not visited ward`"),
        ("cycle: [", "cyle: [", "unknown-key", "`cycle`"),
        (CLOCK, "tin", "flag-never-set", "`set: tin`"),
        ("visited corridor", "visited bed", "wrong-kind", "`visited` takes a room"),
        ("not visited corridor", "not corridor visited", "bad-need", "`not visited corridor`"),
        ("when: turn", "when: every turn", "bad-value", "`turn`"),
        ("in: kitchen", "in: kitchin", "unknown-id", "`kitchen`"),
        (DO, "do: too_late", "effect-as-text", "goto: too_late"),
        (DO, "do: {goto: the_slipper}", "wrong-kind", "`talk: the_slipper`"),
        (DO, "do: {move: {sister: wards}}", "unknown-id", "`ward`"),
        (DO, "do: {lose: sister}", "wrong-kind", "`move: {sister: none}`"),
        ("1-2: {", "0-2: {", "bad-face", "1 to 6"),
        ("1-2: {", "2-1: {", "bad-face", "`1-2`"),
        ("        6:", "        2-6:", "overlapping-faces", "throw of 2"),
        ("like: first_door", "like: ward_door", "like-circle", "itself"),
        ("like: first_door", "like: frist_door", "unknown-id", "`first_door`"),
        (ROUTE, "route: [kitchen, coridor]", "unknown-id", "`corridor`"),
        (ROUTE, "route: [kitchen, ward]", "route-jump", "`kitchen` and `ward`"),
        (ROUTE, "hunts: noise = 3", "hunts-without-route", "`route: ["),
        (TALK, "talk: introduction", "unknown-id", "`introductions`"),
        (TALK, "talk: [the_slipper, introductions]", "hidden-conversation", "`the_slipper`"),
        ("by: 2, skills: strength", "by: -2, skills: strength", "negative-modifier", "`by: 2`"),
        ("[Handrails and night", "[Handrails, and night", "cut-text", "quotes"),
        (ROUTE, "patrol: [kitchen, corridor]", "unknown-key", '"A guard on his rounds"'),
        (TALK, f"dialogue: Hello.\n    {TALK}", "unknown-key", '"A conversation that remembers"'),
        ("start: bedroom", "timer: 9\nstart: bedroom", "unknown-key", '"A clock"'),
        (DO, "do: {random: [a, b]}", "unknown-key", '"A random encounter"'),
        ("    name: The kitchen", "    once: true\n    name: The kitchen", "unknown-key", "an action or an event"),
    ],
)
def test_a_mistake(find, replace, code, told, tmp_path):
    text, line = edited(find, replace, STORY)
    [problem] = read_story(saved(tmp_path, text)).problems
    assert (problem.code, problem.at.line) == (code, line)
    assert told in problem.message


@pytest.mark.parametrize(
    ("find", "replace", "codes"),
    [
        (CLOCK, "clock>=9", []),
        (CLOCK, "{any: [clock < 2, clock > 7]}", []),
        ("1-2: {", "1 – 2: {", []),
        (RACKET, "add: {noise: +1}", []),
        ("introductions", "bishop", []),
        ("  tick:", "  clock:", []),
        ("introductions", "bed", ["duplicate-id"]),
        ("biscuits", "kitchen", ["duplicate-id"]),
        ("biscuits", "name", ["reserved-id"]),
        (f"    {TALK}\n", "", ["unopened-conversation"] * 2),
        ("add: {clock: 1}", "add: {clock: -1}", ["never-true"]),
    ],
)
def test_an_edit_throughout(find, replace, codes, tmp_path):
    problems = read_story(saved(tmp_path, STORY.replace(find, replace))).problems
    assert [problem.code for problem in problems] == codes
