"""Two versions side by side, and which changes are more than noise."""

from collections.abc import Mapping

from storyrunner.playtest.estimates import Estimate, beyond_noise, difference
from storyrunner.playtest.report import Cell, Figures, Section, Table

_NAMED = 4


def compare(
    new: Figures, old: Figures, other: str, main: int = 1, names: Mapping[str, str] | None = None
) -> tuple[Section, list[dict[str, object]]]:
    """A section and its JSON, for the figures that both have. `other` names the old version, and `names` the figures.

    Noise is allowed a 5% chance of passing for a change among the first `main` figures, and 5% among the rest.
    """
    called, shared = names or {}, [name for name in new if name in old]
    changes = {name: difference(new[name], old[name]) for name in shared}
    real = [
        name for at, name in enumerate(shared) if beyond_noise(changes[name], main if at < main else len(shared) - main)
    ]
    told = "; ".join(f"{called.get(name, name)} {old[name]} to {new[name]}" for name in real[:_NAMED])
    more = f"; and {len(real) - _NAMED} more" if len(real) > _NAMED else ""
    summary = f"Against {other}, " + (
        f"more than noise: {told}{more}." if real else "no change can be told from noise."
    )
    rows: list[list[Cell]] = [
        [
            called.get(name, name),
            old[name],
            new[name],
            signed(changes[name]),
            "real" if name in real else "may be noise",
        ]
        for name in sorted(shared, key=lambda name: name not in real)
    ]
    table = Table(("Figure", "Before", "Now", "Change", "Judged"), rows)
    data: list[dict[str, object]] = [
        {"figure": name, "before": old[name], "now": new[name], "change": changes[name], "beyond_noise": name in real}
        for name in shared
    ]
    return Section("What changed", [summary], table, brief=[summary]), data


def signed(change: Estimate) -> str:
    return f"{change.value * 100:+.1f} points" if change.kind == "chance" else f"{change.value:+.2f}"
