import json
import os
import random
from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace

import pytest

from storyrunner.content.errors import UserError
from storyrunner.playtest import batches
from storyrunner.playtest.comparison import compare
from storyrunner.playtest.estimates import mean_of, percent, pooled_share, share
from storyrunner.playtest.flags import add_common_flags
from storyrunner.playtest.output import deliver
from storyrunner.playtest.report import Report, Section, Table
from storyrunner.playtest.runs import Run, length_section, play_many

HOSTILE = "<script>x</script>[bold]\x1b[2J"


def toss(seed):
    return Run(
        "won" if seed % 3 else "lost", seed % 50, [("coin", HOSTILE if seed % 2 else "tails")], [("n", seed % 4)]
    )


def flags(*words):
    parser = ArgumentParser()
    add_common_flags(parser)
    return parser.parse_args(words)


@pytest.fixture
def report():
    tally = play_many(toss, 300, seed=1, jobs=1)
    sections = [tally.section("coin", brief_rows=2), length_section(tally.lengths)]
    return Report(HOSTILE, "Fair.", "300 runs", tally.figures(), sections, data=tally.data())


@pytest.mark.parametrize("chance", [0.03, 0.5, 0.9])
def test_intervals_hold_the_truth_about_95_times_in_100(chance):
    rng, held = random.Random(1), Counter()
    for _ in range(600):
        tosses = [rng.random() < chance for _ in range(300)]
        uneven = [sum(rng.random() < p for _ in range(100)) for p in (chance, 1 - chance)]
        held["share"] += (found := share(sum(tosses), 300)).low <= chance <= found.high
        held["mean"] += (found := mean_of(tosses)).low <= chance <= found.high
        held["pooled"] += (found := pooled_share(uneven, [100, 100])).low <= 0.5 <= found.high
    assert all(0.92 < times / 600 < 0.98 for times in held.values()), held


def test_what_never_happened_is_not_called_impossible():
    assert share(0, 100).low == 0 < share(0, 100).high
    assert mean_of([0] * 100).high > 0
    assert [percent(p) for p in (0, 1e-5, 0.5, 0.99999, 1)] == ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]


@pytest.mark.parametrize("method", sorted({batches.START_METHOD, "spawn"}))
def test_results_come_in_order_from_pool(monkeypatch, method):
    monkeypatch.setattr(batches, "PATIENCE", 0)
    monkeypatch.setattr(batches, "START_METHOD", method)
    taken = []
    assert batches.run_batches(hex, range(40), taken.append, jobs=3)
    assert taken == [hex(number) for number in range(40)]


def test_a_workers_error_or_death_reaches_the_caller(monkeypatch):
    monkeypatch.setattr(batches, "PATIENCE", 0)
    with pytest.raises(ValueError, match="three"):
        batches.run_batches(int, ["1", "2", "three"], print, jobs=2)
    with pytest.raises(UserError, match="--jobs 1"):
        list(batches._from_pool(os._exit, iter([1, 1]), 2))


def test_ctrl_c_keeps_the_runs_so_far():
    played = []

    def play(seed):
        played.append(seed)
        if len(played) > 25:
            raise KeyboardInterrupt
        return toss(seed)

    tally = play_many(play, 1000, seed=1, jobs=1)
    assert (tally.interrupted, tally.runs) == (True, 20)


def test_json_has_the_fixed_fields(report, capsys):
    assert deliver(report, flags("--json")) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["format"], data["runs"], data["unfinished"], data["win"]["exact"]) == (1, 300, 0, False)
    assert data["win"]["low"] < 2 / 3 < data["win"]["high"]
    assert sum(group["runs"] for group in data["by_coin"].values()) == 300


def test_story_text_stays_text(report, capsys, tmp_path):
    page = tmp_path / "page.html"
    deliver(
        replace(report, sections=[*report.sections, Section("Empty", table=Table(["a"], []))]), flags(f"--html={page}")
    )
    shown = capsys.readouterr().out
    assert shown.startswith("Fair.") and "[bold]" in shown and "\x1b[2J" not in shown
    assert "<script>" not in page.read_text("utf-8") and "&lt;script&gt;" in page.read_text("utf-8")


def test_a_page_never_replaces_a_story(report, tmp_path):
    story = tmp_path / "story.yaml"
    story.write_text("mine")
    with pytest.raises(UserError, match="not a page"):
        deliver(report, flags(f"--html={story}"))
    assert story.read_text() == "mine"


def test_a_comparison_tells_change_from_noise():
    old = {"won": share(500, 1000), "died": share(100, 1000)}
    section, data = compare({"won": share(600, 1000), "died": share(108, 1000)}, old, "old.yaml")
    assert [row["beyond_noise"] for row in data] == [True, False]
    assert section.brief == ["Against old.yaml, more than noise: won 50.0% to 60.0%."]
