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
        limit = section.full_rows if full else section.brief_rows
        if section.table and (rows := section.table.rows[:limit]):
            console.print(_table(Table(section.table.columns, rows), full, console.width), crop=False)
            if full and (more := len(section.table.rows) - len(rows)):
                console.print(_text(f"  and {more:,} more, which --html and --json have", "dim"))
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


def _table(table: Table, full: bool, width: int) -> rich_table.Table:
    """Intervals are shown only by --full, where they fit. The one screen cuts a long name short."""
    rows = [[_cell(cell, full) for cell in row] for row in table.rows]
    if sum(max(map(len, column)) + 2 for column in zip(*rows, table.columns, strict=True)) > width:
        rows = [[_cell(cell, False) for cell in row] for row in table.rows]
    drawn = rich_table.Table(box=None, padding=(0, 0, 0, 2), header_style="italic")
    words = [any(isinstance(row[at], str) for row in table.rows) for at in range(len(table.columns))]
    needed = [max(map(len, column)) + 2 for column in zip(*rows, table.columns, strict=True)]
    spare = width - sum(wide for wide, word in zip(needed, words, strict=True) if not word) - 2
    for name, word in zip(table.columns, words, strict=True):
        if word:
            drawn.add_column(
                _text(name), no_wrap=not full, overflow="fold" if full else "ellipsis", max_width=max(spare, 12)
            )
        else:
            drawn.add_column(_text(name), justify="right", no_wrap=spare >= 12, overflow="fold")
    for row in rows:
        drawn.add_row(*row)
    return drawn


def _cell(cell: Cell, with_interval: bool) -> Text:
    text = _text("–" if cell is None else f"{cell:,}" if isinstance(cell, int) else str(cell))
    if with_interval and isinstance(cell, Estimate) and cell.low < cell.high:
        text.append(f" ({cell.interval})", "dim")
    return text
