"""The report in a terminal."""

from collections.abc import Sequence

from rich import table as rich_table
from rich.console import Console
from rich.text import Text

from storyrunner.content.safe_text import visible
from storyrunner.playtest.estimates import Estimate
from storyrunner.playtest.report import Cell, Figures, Report, Table

_WIDEST = 110


def show(report: Report, full: bool) -> None:
    console = Console(highlight=False)
    console.width = min(console.width, _WIDEST)
    console.print(_text(report.verdict, "bold"))
    console.print(_text(f"{report.title}: {report.method}", "dim"))
    if report.headline:
        console.print(_headline(report.headline, console.width))
    for section in report.sections:
        if full:
            console.print(_text(f"\n{section.title}", "bold underline"))
        for line in section.text if full else section.brief:
            console.print(_text(line))
        if section.table and section.table.rows and (full or section.brief_rows):
            console.print(_table(section.table, None if full else section.brief_rows))
    if report.notes:
        console.print(_text("\n" * full + " ".join(report.notes), "dim"))


def _text(text: str, style: str = "") -> Text:
    return Text(visible(text), style)


def _headline(figures: Figures, width: int) -> rich_table.Table:
    cells = [
        (_text(f"  {name}"), _text(str(figure), "bold"), _text(f"({figure.interval})", "dim"))
        for name, figure in figures.items()
    ]
    across = 2 if width >= 2 * sum(max(map(len, column)) + 1 for column in zip(*cells, strict=True)) else 1
    down = -(-len(cells) // across)
    grid = rich_table.Table.grid(padding=(0, 1))
    for _ in range(across):
        grid.add_column()
        grid.add_column(justify="right")
        grid.add_column()
    for row in range(down):
        grid.add_row(*(part for cell in cells[row::down] for part in cell))
    return grid


def _table(table: Table, limit: int | None) -> rich_table.Table:
    drawn = rich_table.Table(box=None, padding=(0, 0, 0, 2), header_style="italic")
    rows = table.rows[:limit]
    for at, name in enumerate(table.columns):
        words = any(isinstance(row[at], str) for row in rows)
        drawn.add_column(_text(name), justify="left" if words else "right", overflow="fold")
    for row in rows:
        drawn.add_row(*_cells(row, intervals=limit is None))
    return drawn


def _cells(row: Sequence[Cell], intervals: bool) -> list[Text]:
    cells = [_text("–" if cell is None else f"{cell:,}" if isinstance(cell, int) else str(cell)) for cell in row]
    for cell, text in zip(row, cells, strict=True):
        if intervals and isinstance(cell, Estimate) and cell.low < cell.high:
            text.append(f" ({cell.interval})", "dim")
    return cells
