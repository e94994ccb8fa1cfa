"""`storyrunner playtest stickhouse`: bots play every seat, and the runner reports."""

from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs

from stickhouse import simulation
from stickhouse.engine.house import HOUSE_FLOORS
from stickhouse.flags import game_options, setting_text
from stickhouse.simulation import Match
from stickhouse.start import read_setup, require_party
from storyrunner.content.errors import UserError
from storyrunner.playtest import output
from storyrunner.playtest.comparison import compare
from storyrunner.playtest.estimates import Estimate, share
from storyrunner.playtest.report import Bars, Cell, Report, Section, Table
from storyrunner.playtest.runs import Tally, length_section, play_many

RUNS = 400
_BOTS_NOTE = "Bots play every seat, each knowing only what its player could. People may do better or worse."


def playtest(source: Path | None, arguments: Namespace) -> int:
    setup = read_setup(source, game_options(arguments))
    require_party(setup.rules.pack, setup.haunt, len(setup.seats) or arguments.party)
    output.check_page_path(arguments.html)
    seats = tuple(structs.replace(seat, bot=True) for seat in setup.seats)
    match = Match(
        setup.mode or "haunt",
        seats,
        arguments.party,
        setup.rules.options,
        setup.haunt,
        source,
        arguments.max_turns,
    )
    rival = None
    if arguments.compare:
        match, rival = _two_settings(match, *arguments.compare)

    def run(match: Match) -> Tally:
        return play_many(partial(simulation.play, match), arguments.runs or RUNS, arguments.seed, arguments.jobs)

    tally = run(match)
    report = _report(setup.rules.pack.title, match, tally, arguments.seed)
    if rival and not tally.interrupted:
        report = _compared(report, arguments.compare[0], (match, tally), (rival, run(rival)))
    return output.deliver(report, arguments)


def _two_settings(match: Match, option: str, values: list[object]) -> tuple[Match, Match]:
    """The match under each of two settings. The one in force comes first, if it is one of them."""
    current = getattr(match.options, option)
    first, second = sorted([current, *values][-2:], key=lambda value: value != current)
    if first == second:
        raise UserError(f"--compare: both games would have {option}={setting_text(first)}. Name another setting.")
    one, other = (replace(match, options=structs.replace(match.options, **{option: v})) for v in (first, second))
    return one, other


def _report(title: str, match: Match, tally: Tally, seed: int) -> Report:
    figures = tally.figures()
    party = ", ".join(seat.character for seat in match.seats) or f"any {match.party}"
    changed = {
        name: value
        for name, value in structs.asdict(match.options).items()
        if value != getattr(type(match.options)(), name)
    }
    settings = "".join(f", {name}={setting_text(value)}" for name, value in changed.items())
    sections = [*_haunts(tally), *_course(tally.groups["haunt"])] if "haunt" in tally.groups else []
    sections += [_characters(tally), *([tally.section("traitor")] if "traitor" in tally.groups else [])]
    unfinished = tally.results["unfinished"]
    return Report(
        f"{title}, {match.mode}",
        f"The heroes win {figures['won']} of games" + (f", and {unfinished:,} were unfinished." if unfinished else "."),
        f"{tally.runs:,} games ({party}){settings}, seed {seed}.",
        {name: figures[name] for name in ("won", "lost", "rounds", "turns", "flights") if name in figures},
        [*sections, length_section(tally.lengths)],
        [_BOTS_NOTE, "Won is always by the heroes. A turn here is one decision."],
        {**tally.data(), "mode": match.mode, "options": structs.asdict(match.options)},
        interrupted=tally.interrupted,
    )


def _haunts(tally: Tally) -> list[Section]:
    """Two tables with a row for each haunt, so that each fits a screen: how it ends, and how it is reached."""
    groups = {name: (group.runs, group.figures()) for name, group in tally.groups["haunt"].items()}
    names = sorted(groups, key=lambda name: (-groups[name][1]["won"].value, name))

    def table(columns: dict[str, str], runs: bool = False) -> Table:
        rows: list[list[Cell]] = [
            [name, *[groups[name][0]] * runs, *(groups[name][1][figure] for figure in columns.values())]
            for name in names
        ]
        return Table(("Haunt", *["Runs"] * runs, *columns), rows)

    endings = table({"Heroes win": "won", "Deaths": "deaths", "Flights": "flights"}, runs=True)
    floors = dict(
        zip(("Rooms: ground", "upper", "basement"), (f"rooms explored: {f}" for f in HOUSE_FLOORS), strict=True)
    )
    chart = Bars("Won, by haunt", [(name, groups[name][1]["won"]) for name in names])
    return [
        Section("By haunt", table=endings, charts=[chart], brief_rows=len(names)),
        Section(
            "The reveal, and rooms explored before it",
            table=table({"Reveal round": "reveal round", **floors}),
            brief_rows=len(names),
        ),
    ]


def _course(haunts: dict[str, Tally]) -> list[Section]:
    """What an author tunes by. It is on the first screen when one haunt was played."""
    endings: list[list[Cell]] = []
    parts: dict[str, list[list[Cell]]] = {"stage met": [], "power used": []}
    for name, group in sorted(haunts.items()):
        figures = group.figures()
        shares = {key: share(seen[1], group.runs) for key, seen in group.counts.items()}
        endings.append([name, *(shares[f"ended: {ending}"] for ending in simulation.ENDINGS), figures["haunt rounds"]])
        for key in group.counts:
            kind, *rest = key.split(": ", 2)
            if kind in parts:
                parts[kind].append([rest[1], rest[0], shares[key] if kind == "stage met" else figures[key]])
    tables = {
        "What ended the haunt": Table(("Haunt", "Heroes' goal", "Evil's goal", "Clock", "All dead", "Rounds"), endings),
        "Stages": Table(("Stage", "Side", "Met"), parts["stage met"]),
        "Powers": Table(("Power", "Side", "Uses a game"), parts["power used"]),
    }
    return [
        Section(title, table=table, brief_rows=len(table.rows) * (len(haunts) == 1), full_rows=None)
        for title, table in tables.items()
        if table.rows
    ]


def _characters(tally: Tally) -> Section:
    figures, groups = tally.figures(), tally.groups.get("character", {})
    won = {name: group.figures()["won"] for name, group in sorted(groups.items())}
    measures = [m for m in simulation.PER_CHARACTER if any(f"{name}: {m}" in figures for name in groups)]
    rows: list[list[Cell]] = [
        [name, groups[name].runs, won[name], *(figures.get(f"{name}: {measure}") for measure in measures)]
        for name in sorted(won, key=lambda name: -won[name].value)
    ]
    table = Table(("Hero", "Runs", "Won", *map(str.capitalize, measures)), rows)
    return Section("By character", table=table, charts=[Bars("Won, by character", list(won.items()))], brief_rows=6)


def _overall(tally: Tally) -> dict[str, Estimate]:
    figures = {
        name: figure for name, figure in tally.figures().items() if ":" not in name and name not in ("lost", "died")
    }
    haunts = sorted(tally.groups.get("haunt", {}).items())
    return figures | {f"won in {name}": group.figures()["won"] for name, group in haunts}


def _compared(report: Report, option: str, before: tuple[Match, Tally], after: tuple[Match, Tally]) -> Report:
    old, new = (f"{option}={setting_text(getattr(match.options, option))}" for match, _ in (before, after))
    section, rows = compare(_overall(after[1]), _overall(before[1]), old)
    shares = [tally.figures()["won"] for _, tally in (before, after)]
    data = {"before": old, "now": new, "changes": rows, "other": after[1].data()}
    return replace(
        report,
        verdict=f"The heroes win {shares[0]} of games with {old}, and {shares[1]} with {new}.",
        sections=[replace(section, title=f"With {new}", brief_rows=6), *report.sections],
        data={**report.data, "comparison": data},
        interrupted=after[1].interrupted,
    )
