"""Reports as lines of text. Rich's own tables take half a millisecond to lay out each row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from rich.cells import cell_len
from rich.console import Console, JustifyMethod
from rich.segment import Segment, Segments
from rich.text import Text

from engine.wording import printable
from explorer.output.cells import CONSOLE_STYLES, fitted, plain, styled
from explorer.output.layout import Layout
from explorer.reports.report import Cell, Column, Report, Table

_ROWS_AT_A_TIME = 500
_GAP = 2
_BETWEEN = 3

_Line = list[Segment]


def print_report(console: Console, report: Report) -> None:
    if report.title:
        console.print(plain(report.title, "bold"))
    for line in report.lines:
        console.print(plain(line))
    tables = [table for table in report.tables if table.length]
    for row in _rows(tables, console.width if report.side_by_side else 0):
        console.print()
        blocks = [_Block(console, table) for table in row]
        lines = _beside([b.lines() for b in blocks], [b.width for b in blocks], _BETWEEN)
        while part := [
            s for line in islice(lines, _ROWS_AT_A_TIME) for s in (*line, Segment.line())
        ]:
            console.print(Segments(part), crop=max(b.width for b in blocks) > console.width)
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


def _beside(blocks: Sequence[Iterable[_Line]], widths: list[int], gap: int) -> Iterator[_Line]:
    """Blocks of lines, each of its own width. A short one is filled out with blank lines."""
    space = Segment(" " * gap)
    for parts in zip_longest(*blocks):
        line: _Line = []
        for part, width in zip(parts, widths, strict=True):
            line += part or [Segment(" " * width)]
            line.append(space)
        yield line[:-1]


class _Block:
    """A table, with those of its columns that fit."""

    def __init__(self, console: Console, table: Table) -> None:
        layout = Layout(table, _GAP, wrap=True, sample=_ROWS_AT_A_TIME)
        widths = layout.widths(console.width)
        if table.length <= _ROWS_AT_A_TIME:
            widths = {n: min(width, layout.natural[n]) for n, width in widths.items()}
        self._console, self._table, self._widths = console, table, widths
        self._styles = {name: console.get_style(style) for name, style in CONSOLE_STYLES.items()}
        self.width = sum(widths.values()) + _GAP * (len(widths) - 1)

    def lines(self) -> Iterator[_Line]:
        table, widths = self._table, self._widths
        if table.title:
            yield from self._wrapped(plain(table.title, "bold"), self.width, right=False)
        if any(column.title for column in table.columns):
            titles = [
                self._wrapped(plain(table.columns[n].title, "bold"), width, table.columns[n].right)
                for n, width in widths.items()
            ]
            # A title of fewer lines stands on the rule.
            yield from reversed(list(self._row([lines[::-1] for lines in titles])))
            yield [Segment("─" * self.width if self._has_rules else "-" * self.width)]
        for cells in map(table.row, range(table.length)):
            yield from self._row(
                [self._cell(cells[n], table.columns[n], widths[n]) for n in widths]
            )

    @property
    def _has_rules(self) -> bool:
        return self._console.encoding.startswith("utf")

    def _row(self, cells: list[list[_Line]]) -> Iterator[_Line]:
        return _beside(cells, list(self._widths.values()), _GAP)

    def _cell(self, cell: Cell, column: Column, width: int) -> list[_Line]:
        text = printable(cell.text)
        if not (cell.match or cell.mark) and (spare := width - cell_len(text)) >= 0:
            padded = " " * spare + text if column.right else text + " " * spare
            return [[Segment(padded, self._styles[cell.style])]]
        marked = styled(cell, CONSOLE_STYLES)
        marked = fitted(marked, width, column.right) if column.cut else marked
        return self._wrapped(marked, width, column.right)

    def _wrapped(self, text: Text, width: int, right: bool) -> list[_Line]:
        justify: JustifyMethod = "right" if right else "left"
        options = self._console.options.update(width=width, justify=justify, overflow="fold")
        return self._console.render_lines(text, options)
