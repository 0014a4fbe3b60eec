"""A table as lines of text at a given width. Rows are made only when they are drawn."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from rich.console import Console
from rich.text import Text

from explorer.output.cells import fitted
from explorer.output.layout import SAMPLED_ROWS, fit_widths, natural_widths
from explorer.reports.report import Table

_WRAPPER = Console()


class TableLines:
    """With `wrap`, a long cell of a short table takes several lines. Otherwise it is cut."""

    def __init__(self, table: Table, gap: int, wrap: bool) -> None:
        self.table = table
        self.cells = lru_cache(maxsize=500)(table.row)
        self._gap = gap
        self._wrap = wrap and table.length <= SAMPLED_ROWS
        self._natural = natural_widths(table.columns, table.length, self.cells)
        self._width = -1
        self.fit(80)

    def fit(self, width: int) -> None:
        if width == self._width:
            return
        self._width = width
        room = width - self._gap * (len(self._natural) - 1)
        self._widths = fit_widths(self.table.columns, self._natural, room)
        self._tops: Sequence[int] = range(self.table.length + 1)
        if self._wrap:
            rows = ([Text(cell.text) for cell in self.cells(n)] for n in range(self.table.length))
            self._tops = [0, *accumulate(max(map(len, self._wrapped(row))) for row in rows)]

    def __len__(self) -> int:
        return self._tops[-1]

    def top(self, row: int) -> int:
        return self._tops[min(row, self.table.length)]

    def row_at(self, line: int) -> int:
        return bisect_right(self._tops, line) - 1

    def column_at(self, x: int) -> int:
        return bisect_right(list(accumulate(width + self._gap for width in self._widths[:-1])), x)

    def line(self, texts: Sequence[Text], number: int = 0) -> Text:
        """One line of the row that these texts make."""
        parts = [lines[number] if number < len(lines) else Text() for lines in self._wrapped(texts)]
        columns = zip(parts, self._widths, self.table.columns, strict=True)
        return Text(" " * self._gap).join(fitted(part, w, c.right) for part, w, c in columns)

    def _wrapped(self, texts: Sequence[Text]) -> list[Sequence[Text]]:
        return [
            list(text.wrap(_WRAPPER, width)) if self._wrap and width and not column.cut else [text]
            for text, width, column in zip(texts, self._widths, self.table.columns, strict=True)
        ]
