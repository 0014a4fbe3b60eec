"""Reports as Rich tables."""

from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.table import Table as RichTable

from explorer.output.cells import CONSOLE_STYLES, fitted, plain, styled
from explorer.output.layout import Layout
from explorer.reports.report import Report, Table

# Rich lays out a whole table before it prints a line, so a long one goes out in parts.
_ROWS_AT_A_TIME = 500
_GAP = 2
_BETWEEN = 3


def print_report(console: Console, report: Report) -> None:
    if report.title:
        console.print(plain(report.title, "bold"))
    for line in report.lines:
        console.print(plain(line))
    tables = [table for table in report.tables if table.length]
    for row in _rows(tables, console.width if report.side_by_side else 0):
        console.print()
        if len(row) > 1:
            grid = RichTable.grid(padding=(0, _BETWEEN))
            grid.add_row(*(next(_parts(table, console.width, table.length)) for table in row))
            console.print(grid)
        else:
            for part in _parts(row[0], console.width, _ROWS_AT_A_TIME):
                console.print(part)
    for note in report.notes:
        console.print(plain(note, "italic"))


def _rows(tables: list[Table], room: int) -> list[list[Table]]:
    """As many tables stand side by side as fit whole in `room`."""
    rows: list[list[Table]] = []
    free = 0
    for table in tables:
        width = Layout(table, _GAP, wrap=True, sample=_ROWS_AT_A_TIME).whole_width if room else 1
        if width > free:
            rows.append([])
            free = room
        rows[-1].append(table)
        free -= width + _BETWEEN
    return rows


def _parts(table: Table, room: int, size: int) -> Iterator[RichTable]:
    layout = Layout(table, _GAP, wrap=True, sample=_ROWS_AT_A_TIME)
    widths = layout.widths(room)
    if table.length <= _ROWS_AT_A_TIME:
        widths = {n: min(width, layout.natural[n]) for n, width in widths.items()}
    columns = {n: table.columns[n] for n in widths}
    for start in range(0, table.length, size):
        first = start == 0
        part = RichTable(
            title=plain(table.title, "bold") if first and table.title else None,
            title_justify="left",
            show_header=first and any(column.title for column in table.columns),
            box=box.SIMPLE_HEAD,
            show_edge=False,
            padding=(0, 1, 0, 0),
            pad_edge=False,
        )
        for n, column in columns.items():
            justify = "right" if column.right else "left"
            part.add_column(plain(column.title), justify=justify, width=widths[n], overflow="fold")  # type: ignore[arg-type]
        for number in range(start, min(start + size, table.length)):
            texts = [styled(cell, CONSOLE_STYLES) for cell in table.row(number)]
            part.add_row(
                *(
                    fitted(texts[n], widths[n], column.right) if column.cut else texts[n]
                    for n, column in columns.items()
                )
            )
        yield part
