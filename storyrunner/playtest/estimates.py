"""Figures with their 95% intervals, and whether two of them differ by more than noise."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from typing import Literal

Z = 1.959964
Kind = Literal["chance", "mean"]


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float
    kind: Kind = "chance"  # also the key of its value in JSON

    def show(self, number: float) -> str:
        if self.kind == "chance":
            return percent(number)
        return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.1f}" if abs(number) >= 10 else f"{number:.2f}"

    @property
    def interval(self) -> str:
        joint = " to " if self.low < 0 else "–"
        return self.show(self.low).removesuffix("%") + joint + self.show(self.high)

    def __str__(self) -> str:
        return self.show(self.value)


def percent(fraction: float) -> str:
    """Never rounds what can happen to 0%, or what can fail to 100%."""
    if fraction in (0, 1):
        return f"{fraction:.0%}"
    return "<0.1%" if 0 < fraction < 0.0005 else ">99.9%" if 0.9995 <= fraction < 1 else f"{fraction:.1%}"


def exactly(value: float, kind: Kind = "chance") -> Estimate:
    return Estimate(value, value, value, kind)


def share(count: float, runs: float) -> Estimate:
    """Wilson's interval."""
    if runs <= 0:
        return Estimate(0, 0, 1)
    value, pull = count / runs, Z * Z / runs
    middle = (value + pull / 2) / (1 + pull)
    reach = Z * sqrt(value * (1 - value) / runs + pull / (4 * runs)) / (1 + pull)
    return Estimate(value, middle - reach if value > 0 else 0, middle + reach if value < 1 else 1)


def pooled_share(counts: Sequence[int], runs: Sequence[int]) -> Estimate:
    """The share over groups whose sizes were fixed beforehand, so that differences between them are no noise."""
    total = sum(runs)
    plain = share(sum(counts), total)
    if len(runs) < 2 or min(runs) < 2:
        return plain
    within = sum(count * (size - count) / (size - 1) for count, size in zip(counts, runs, strict=True)) / total
    if not within:
        return plain
    worth = total * plain.value * (1 - plain.value) / within
    narrowed = share(plain.value * worth, worth)
    return Estimate(plain.value, narrowed.low, narrowed.high)


def mean(total: float, squares: float, runs: float) -> Estimate:
    """The mean of a count, from its sum and sum of squares. Rare events get a score interval, as shares do."""
    if runs <= 0:
        return exactly(0, "mean")
    value = total / runs
    variance = max(squares - total * value, 0) / (runs - 1) if runs > 1 else value * value
    shift = Z * Z / (2 * runs)
    reach = sqrt(Z * Z * variance / runs + shift * shift)
    middle = value + shift * (value < 0.5)
    return Estimate(value, min(max(middle - reach, 0), value), middle + reach, "mean")


def mean_of(counts: Sequence[float]) -> Estimate:
    return mean(sum(counts), sum(count * count for count in counts), len(counts))


def ratio(top: float, bottom: float, top_squares: float, products: float, bottom_squares: float) -> Estimate:
    """One sum over runs divided by another, such as tries for each success, by the delta method."""
    value = top / bottom
    reach = Z * sqrt(max(top_squares - 2 * value * products + value * value * bottom_squares, 0)) / bottom
    return Estimate(value, max(value - reach, 0), value + reach, "mean")


def difference(new: Estimate, old: Estimate) -> Estimate:
    """`new` less `old`, from independent runs, by Newcombe's method."""
    change = new.value - old.value
    below, above = hypot(new.value - new.low, old.high - old.value), hypot(new.high - new.value, old.value - old.low)
    return Estimate(change, change - below, change + above, new.kind)


def beyond_noise(change: Estimate, among: int = 1) -> bool:
    """Whether a difference is real, when it is one of `among` that were all looked at (Bonferroni)."""
    from statistics import NormalDist

    reach = change.value - change.low if change.value > 0 else change.high - change.value
    return abs(change.value) > reach * NormalDist().inv_cdf(1 - 0.025 / among) / Z
