"""Mistakes in texts, outcomes, exits and targets that the schema cannot see."""

import re
from collections.abc import Mapping, Sequence

from storyrunner.content.errors import UserError
from storyrunner.content.nodes import Node
from storyrunner.content.parsing import report_duplicate
from storyrunner.content.report import Report
from storyrunner.content.wording import ticked
from storyrunner.puppy.breeds import builds_named
from storyrunner.puppy.story.building import exit_word
from storyrunner.puppy.story.gm_lines import check_gm_lines
from storyrunner.puppy.story.mentions import Survey
from storyrunner.puppy.story.model import NO_OBSTACLE

_EFFECT = re.compile(r"(?:(goto|obstacle|set|unset|give|lose|talk) )?(\w+)")
_EFFECT_ON = {"room": "goto", "ending": "goto", "obstacle": "obstacle", "conversation": "talk"}


def lint(root: Node, survey: Survey, kinds: Mapping[str, Sequence[str]], report: Report) -> None:
    """`kinds` says what each id of the story is."""
    for outcome in survey.outcomes:
        if isinstance(outcome.value, str):
            _check_effect_as_text(outcome, kinds, report)
    for text in survey.texts:
        _check_variants(text.items, report)
    for room in root["rooms"].entries.values():
        _check_exit_words(room["exits"], report)
    for target in root["targets"].items:
        _check_target(target, report)
    check_gm_lines(root["vocabulary"]["prose"], report)


def _check_target(target: Node, report: Report) -> None:
    low, high, puppy = target["at_least"], target["at_most"], target["puppy"]
    if low.value is not None and high.value is not None and low.value > high.value:
        message = f"No share can be at least {low.value} and at most {high.value} per cent. Swap the two."
        report.error("bad-value", low.at, message)
    # A bound that is misspelt or ill-formed has a problem of its own.
    lines = {target.at.line, *(node.head.line for node in target.entries.values())}
    told = any(p.at.file == target.at.file and min(lines) <= p.at.line <= max(lines) + 1 for p in report.found)
    if target.entries and low.value is None and high.value is None and not told:
        message = "This target has no bounds, so it could never be missed. Add `at_least: 60`, `at_most: 90`, or both."
        report.error("missing-key", target.at, message)
    if isinstance(puppy.value, str):
        try:
            builds_named(puppy.value)
        except UserError as error:
            report.error("bad-value", puppy.at, str(error))


def _check_effect_as_text(outcome: Node, kinds: Mapping[str, Sequence[str]], report: Report) -> None:
    found = _EFFECT.fullmatch(outcome.value) if outcome.style == "plain" else None
    if not found:
        return
    id = found[2]
    kind = "obstacle" if id == NO_OBSTACLE else kinds[id][0] if id in kinds else ""
    if key := found[1] if found[1] and kind else _EFFECT_ON.get(kind):
        message = (
            f"This is only a text, so the player would be told {ticked(outcome.value)} and nothing would come of it. "
            f"For the effect, write `{{{key}: {id}}}`. To keep it as text, put it in quotes."
        )
        report.warning("effect-as-text", outcome.at, message)


def _check_variants(variants: list[Node], report: Report) -> None:
    if variants and variants[-1]["needs"].items:
        misplaced = any("needs" not in variant.entries for variant in variants)
        cure = "Move the one with no `needs` to the end." if misplaced else "Add a last `- text: ...` with no `needs`."
        report.error(
            "last-variant",
            variants[-1]["needs"].head,
            "The last variant of a text cannot have `needs`: when they do not hold, there would be nothing to tell. "
            + cure,
        )
    for variant in variants[:-1]:
        if (
            variant.entries
            and "needs" not in variant.entries
            and not variant.unread
            and not variants[-1]["needs"].items
        ):
            report.warning(
                "hidden-variant",
                variant.at,
                "This variant has no `needs`, so it is always the one told, and those after it never are. "
                "Give it `needs`, or move it to the end.",
            )


def _check_exit_words(exits: Node, report: Report) -> None:
    seen: dict[str, Node] = {}
    for word, way in exits.entries.items():
        if (first := seen.setdefault(exit_word(word), way)) is not way:
            report_duplicate(word, way, first, report)
