"""Floors on a few of the labelled sets. The benchmarks score them all."""

from collections import Counter

from benchmarks import talks, understanding


def test_first_lines_stay_above_the_floor():
    right, wrong = understanding.shares(list(understanding.results(understanding.SETS / "back-door")))
    assert right >= 90
    assert wrong <= 3


def test_conversations_stay_above_the_floor():
    verdicts = Counter(mark.verdict for mark in talks.marks(talks.SETS / "launderette"))
    assert verdicts["right"] >= 0.9 * verdicts.total()
    assert verdicts["wrong"] <= 0.03 * verdicts.total()
