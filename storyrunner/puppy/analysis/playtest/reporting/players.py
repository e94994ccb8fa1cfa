"""How the bots compare, how long their games last, and how far the careful one may be from best play."""

from collections.abc import Mapping

from storyrunner.playtest.estimates import difference, percent
from storyrunner.playtest.report import Bars, Cell, Section, Table
from storyrunner.playtest.runs import quantile
from storyrunner.puppy.analysis.playtest.exact import ceiling
from storyrunner.puppy.analysis.playtest.reporting.parts import ALIKE, LABELS, MORE_RUNS, Part, matters
from storyrunner.puppy.analysis.playtest.study import BY_BUILD, Study

_SHOWN = ("won", "unharmed", "died", "conditions", "turns")
_ACTIONS_A_MINUTE = 2  # a person reads, thinks and types; this is a rule of thumb, not a measurement
_WHO = (
    "Careful has read the story, and weighs the odds and the cost of failing. Newcomer knows only what it has been "
    "shown. Stubborn goes careful's way with its highest skill; the game's author warns against stories where that "
    "pays. Random picks any legal action."
)


def leaning(careful: Study, stubborn: Study) -> tuple[bool | None, str]:
    """Whether it pays, if that can be told. Finding no difference is not finding that there is none."""
    changes = {name: difference(stubborn.figures[name], careful.figures[name]) for name in ("won", "unharmed")}
    for figure, change in changes.items():
        if matters(change, among=2):
            points = f"{100 * abs(change.value):.1f} points"
            if change.value < 0:
                return False, f"Leaning on the highest skill does not pay: {points} fewer {figure}."
            return True, f"Leaning on the highest skill beats careful play: {points} more {figure}."
    if not (careful.figures["won"].value or stubborn.figures["won"].value):
        return None, "Neither bot wins, so leaning on the highest skill cannot be judged."
    if all(change.low > -ALIKE for change in changes.values()):
        return True, "Leaning on the highest skill does as well as careful play."
    return None, f"Leaning on the highest skill is {MORE_RUNS}."


def bots(studies: Mapping[str, Study]) -> Part:
    rows: list[list[Cell]] = [
        [bot, study.tally.runs, *(study.figures[name] for name in _SHOWN)] for bot, study in studies.items()
    ]
    pays, told = leaning(studies["careful"], studies["stubborn"])
    lines = [_newcomer(studies["newcomer"])] if "newcomer" in studies else []
    wins = "Won, by bot: " + ", ".join(f"{bot} {study.figures['won']}" for bot, study in studies.items())
    charts = [
        Bars(LABELS[name].capitalize(), [(bot, study.figures[name]) for bot, study in studies.items()])
        for name in BY_BUILD
    ]
    table = Table(("Bot", "Runs", *(LABELS[name].capitalize() for name in _SHOWN)), rows)
    data = {bot: {"runs": study.tally.runs, **study.figures} for bot, study in studies.items()}
    section = Section("Ways of playing", [*lines, told, _WHO], table, charts, [*lines, wins, told])
    return Part(section, {"bots": data, "leaning_pays": pays})


def _newcomer(study: Study) -> str:
    usual, long = (quantile(study.tally.lengths, share) for share in (0.5, 0.9))
    minutes = max(round(usual / _ACTIONS_A_MINUTE), 1)
    return f"A newcomer's game lasts {usual:,} actions (about {minutes:,} min), and a long one {long:,}."


def shortfall(study: Study) -> Part:
    """What best play could add to the careful bot's wins. `gap` is what is proven, or else all that it loses."""
    won, plan, builds = study.figures["won"], study.bots.plan, study.bots.builds
    is_whole = study.bots.whole is not None
    provable = is_whole and len(builds) == 1 and won.low < 1 - ALIKE
    most = ceiling(study.stage, plan.graph, builds[0]) if provable else 1
    gap, is_thorough = max(most - won.value, 0), is_whole and not plan.likeness.blurred
    if gap <= ALIKE:
        told = f"Best play wins at most {percent(most)}: careful is within {100 * gap:.1f} points of it."
    elif is_thorough:
        told = "Careful has weighed every line of play; `--exact` proves best play for a puppy."
    else:
        told = f"Best play may win up to {100 * gap:.0f} points more: the story is too large to solve."
    how = "On a story this large, careful keeps to the ways that its scouts found, and may miss a better one."
    text = [told, *[how] * (gap > ALIKE and not is_whole)]
    data = {"at_most": most, "gap": round(gap, 9), "planned_whole": is_whole}
    return Part(Section("Best play", text, brief=[told] * (most < 1 or gap > ALIKE)), {"best_play": data})
