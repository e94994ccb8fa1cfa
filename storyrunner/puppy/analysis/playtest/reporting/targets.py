"""The story's own targets: which are met, and what to change for those that are not."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from storyrunner.playtest.comparison import signed
from storyrunner.playtest.estimates import Estimate, beyond_noise
from storyrunner.playtest.report import Cell, Section, Table
from storyrunner.puppy.analysis.playtest.levers import Lever, levers
from storyrunner.puppy.analysis.playtest.reporting.parts import LABELS, Part, check_name
from storyrunner.puppy.analysis.playtest.study import Study
from storyrunner.puppy.story.model import Target
from storyrunner.puppy.tables import DIFFICULTIES

_ADVISED, _ON_SCREEN = 8, 2
_LEVER_RUNS = 10_000  # at least; with fewer, more are played
TOO_CLOSE = "too close to call"


def standing(target: Target, found: Estimate) -> str:
    """A target is missed only when its whole interval is outside, so that luck fails nobody's build."""
    least, most = target.at_least / 100, target.at_most / 100
    if found.high < least or found.low > most:
        return "missed"
    # No number of runs can show that a share is exactly 0 or 100%, so there the figure itself must do.
    low, high = found.value if least == 1 else found.low, found.value if most == 0 else found.high
    return "met" if least <= low and high <= most else TOO_CLOSE


def targets(judged: Sequence[tuple[Target, Study]], unchecked: int, jobs: int | None) -> Part:
    rows: list[list[Cell]] = []
    data, text, brief = [], [], list[str]()
    for target, study in judged:
        found = study.figures[target.figure]
        status, name = (
            standing(target, found),
            f"{target.bot}{f' ({target.puppy})' * bool(target.puppy)} {LABELS[target.figure]}",
        )
        best = _best_levers(study, target, found, jobs) if status == "missed" else []
        if status != "met":
            lines = [f"Target {status}: {name} {found}, wanted {_wanted(target)}."]
            if status == "missed":
                lines += _advice(study, target, best)
            text += lines
            brief += lines[: 1 + _ON_SCREEN * (len(brief) < 2)]
        rows.append([name, _wanted(target), found, status])
        advice = [{"obstacle": lever.obstacle, "change": lever.change, "effect": lever.effect} for lever in best]
        asked = {field: getattr(target, field) for field in ("bot", "puppy", "figure", "at_least", "at_most")}
        data.append({**asked, "found": found, "status": status, "advice": advice})
    met = sum(row[-1] == "met" for row in rows)
    summary = f"Targets met: {met} of {len(rows)}." if rows else "No target checked."
    summary += f" For the other {unchecked}, leave out --bot and --puppy." * bool(unchecked)
    brief += [summary] * bool(unchecked or not brief)
    section = Section("Targets", [summary, *text], Table(("Target", "Wanted", "Found", "Verdict"), rows), brief=brief)
    return Part(section, {"targets": data}, failed=any(row[-1] == "missed" for row in rows))


def _wanted(target: Target) -> str:
    if target.at_least and target.at_most < 100:
        return f"{target.at_least:g}–{target.at_most:g}%"
    return f"at least {target.at_least:g}%" if target.at_least else f"at most {target.at_most:g}%"


def _best_levers(study: Study, target: Target, found: Estimate, jobs: int | None) -> list[Lever]:
    """Those that clearly help. A figure near 0 or 100% hardly moves, and then those that bear most on harm."""
    if target.figure == "unfinished" or study.tally.interrupted:
        return []
    rise = 1 if found.value * 100 < target.at_least else -1
    change = -rise if target.figure in ("won", "unharmed") else rise

    tally = study.tally if study.tally.detailed_runs >= _LEVER_RUNS else study.player.play_all(2 * _LEVER_RUNS, jobs)
    if tally.interrupted:
        raise KeyboardInterrupt

    def helpful(change: int) -> list[Lever]:
        weighed = levers(tally.details["lever"], tally.detailed_runs, study.story.obstacles, target.figure, change)
        return [lever for lever in weighed if lever.effect.value * rise >= 0 and _can_move(study, lever)]

    usual = helpful(change)
    # An easier check can lead more puppies on to a deadly one, so the other direction may be the one that helps.
    clear = _clear(usual) or _clear(helpful(-change))
    if clear:
        return sorted(clear, key=lambda lever: -lever.effect.value * rise)[:_ADVISED]
    likely = (lever for lever in usual if lever.harm * change > 0)
    return sorted(likely, key=lambda lever: -lever.harm * change)[:_ON_SCREEN]


def _clear(weighed: list[Lever]) -> list[Lever]:
    return [lever for lever in weighed if beyond_noise(lever.effect, len(weighed))]


def _can_move(study: Study, lever: Lever) -> bool:
    ways = study.story.obstacles[lever.obstacle].approaches.values()
    return any(needed + lever.change in DIFFICULTIES for way in ways for _, needed in way.check)


def _within(difficulty: int) -> int:
    return min(max(difficulty, DIFFICULTIES[0]), DIFFICULTIES[-1])


def _advice(study: Study, target: Target, best: list[Lever]) -> Iterator[str]:
    if target.figure == "unfinished":
        yield "  To see such a run, add --transcripts FOLDER. `storyrunner check` finds dead ends."
    elif not best and not study.tally.interrupted:
        yield "  No one difficulty was found to help. Change what failures lead to, or add another way."
    for lever in best:
        obstacle = study.story.obstacles[lever.obstacle]
        checks = [
            [(skill, _within(needed + lever.change)) for skill, needed in way.check]
            for way in obstacle.approaches.values()
        ]
        wanted = ", ".join(check_name(tuple(check)) for check in checks if check)
        effect = signed(lever.effect) if beyond_noise(lever.effect) else "too little to measure"
        verb, place = "Lower" if lever.change < 0 else "Raise", f"{Path(obstacle.at.file).name}:{obstacle.at.line}"
        yield f"  {verb} {obstacle.name} ({place}) by 1, to {wanted}: {effect}."
