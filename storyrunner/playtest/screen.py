"""The report in a terminal."""

from rich import table as rich_table
from rich.console import Console
from rich.text import Text

from storyrunner.content.safe_text import visible
from storyrunner.playtest.estimates import Estimate
from storyrunner.playtest.report import Cell, Figures, Report, Table

_WIDEST = 110


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # the command line knows what to do, and it is not to fail


def show(report: Report, full: bool) -> None:
    console = _Console(highlight=False)
    console.width = min(console.width, _WIDEST)
    console.print(_text(report.verdict, "bold"))
    console.print(_text(f"{report.title}: {report.method}", "dim"))
    if report.headline:
        console.print(_headline(report.headline, console.width))
    for section in report.sections:
        if full and (section.text or section.table):
            console.print(_text(f"\n{section.title}", "bold underline"))
        for line in section.text if full else section.brief:
            console.print(_text(line))
        if section.table and section.table.rows and (full or section.brief_rows):
            console.print(_table(section.table, None if full else section.brief_rows, console.width), crop=False)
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


def _table(table: Table, limit: int | None, width: int) -> rich_table.Table:
    """A whole table has its intervals: beside the figures where there is room, and under them where there is not."""
    rows = [[_cell(cell, " " if limit is None else None) for cell in row] for row in table.rows[:limit]]
    tight = limit is None and sum(max(map(len, column)) + 2 for column in zip(*rows, strict=True)) > width
    if tight:
        rows = [[_cell(cell, "\n") for cell in row] for row in table.rows]
    drawn = rich_table.Table(box=None, padding=(0, 0, 0, 2 - tight), header_style="italic")
    least = [
        max(len(line) for text in (*name.split(), *(row[at].plain for row in rows)) for line in text.split("\n"))
        for at, name in enumerate(table.columns)
    ]
    for at, name in enumerate(table.columns):
        words = any(isinstance(row[at], str) for row in table.rows[:limit])
        drawn.add_column(
            _text(name), justify="left" if words else "right", overflow="fold", min_width=min(least[at], width // 2)
        )
    for row in rows:
        drawn.add_row(*row)
    return drawn


def _cell(cell: Cell, before_interval: str | None) -> Text:
    text = _text("–" if cell is None else f"{cell:,}" if isinstance(cell, int) else str(cell))
    if before_interval and isinstance(cell, Estimate) and cell.low < cell.high:
        text.append(
            f" ({cell.interval})" if before_interval == " " else before_interval + cell.interval.rstrip("%"), "dim"
        )
    return text
