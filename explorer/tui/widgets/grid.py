"""A table that draws only its visible rows, with a cursor on the cells that lead somewhere."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, chain
from typing import ClassVar

from rich.console import Console
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from explorer.output.cells import fitted, plain, styled
from explorer.output.layout import Layout
from explorer.reports.report import Question, Table, table_of
from explorer.tui.widgets.passage import cell_styles

_WRAPPER = Console()
_MOST_WRAPPED = 100


class TableLines:
    """With `wrap`, a long cell of a short table takes several lines. Otherwise it is cut."""

    def __init__(self, table: Table, gap: int, wrap: bool) -> None:
        self.table = table
        self.cells = lru_cache(maxsize=500)(table.row)
        self._gap = gap
        self._wrap = wrap and table.length <= _MOST_WRAPPED
        self._layout = Layout(replace(table, row=self.cells), gap, self._wrap)
        self._width = -1
        self.fit(80)

    def fit(self, width: int) -> None:
        if width == self._width:
            return
        self._width = width
        self.widths = self._layout.widths(width)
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
        ends = accumulate(width + self._gap for width in self.widths.values())
        return list(self.widths)[min(bisect_right(list(ends), x), len(self.widths) - 1)]

    def line(self, texts: Sequence[Text], number: int = 0) -> Text:
        """One line of the row that these texts make."""
        parts = [lines[number] if number < len(lines) else Text() for lines in self._wrapped(texts)]
        return Text(" " * self._gap).join(
            fitted(part, width, self.table.columns[n].right)
            for part, (n, width) in zip(parts, self.widths.items(), strict=True)
        )

    def _wrapped(self, texts: Sequence[Text]) -> list[Sequence[Text]]:
        """The lines of each cell that is shown."""
        return [
            _lines(texts[n], width) if self._wrap and not self.table.columns[n].cut else [texts[n]]
            for n, width in self.widths.items()
        ]


def _lines(text: Text, width: int) -> Sequence[Text]:
    if not 0 < width < text.cell_len:
        return [text]
    lines = list(text.wrap(_WRAPPER, width))
    for line in lines:
        line.rstrip()
    return lines


_EMPTY = table_of((), ())


class Grid(ScrollView, can_focus=True):
    """The title and the column names, where there are any, stay put while the rows scroll."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "rows(-1)", show=False),
        Binding("down", "rows(1)", show=False),
        Binding("left", "cells(-1)", show=False),
        Binding("right", "cells(1)", show=False),
        Binding("pageup", "pages(-1)", show=False),
        Binding("pagedown", "pages(1)", show=False),
        Binding("home", "end(-1)", show=False),
        Binding("end", "end(1)", show=False),
    ]

    only_links = False
    """Whether Enter has no use on a cell that leads nowhere."""

    @dataclass
    class Moved(Message):
        """The cursor is on another cell, or the grid has taken the focus."""

        grid: "Grid"

    @dataclass
    class Chosen(Message):
        grid: "Grid"
        link: Question | None

    @dataclass
    class Left(Message):
        """An arrow key went past the edge."""

        grid: "Grid"
        x: int
        y: int

    def __init__(
        self, id: str, gap: int = 2, enter: str = "", focusable: bool = True, wrap: bool = False
    ) -> None:
        """`enter` says, at the foot of the screen, what the Enter key does here."""
        super().__init__(id=id)
        self._bindings.bind("enter", "choose", enter, show=bool(enter), key_display="enter")
        self._gap, self._focusable, self._wrap = gap, focusable, wrap
        self.row = self.column = 0
        self.show(_EMPTY)

    def show(self, table: Table, keep_cursor: bool = False) -> None:
        self.table = table
        self._lines = TableLines(table, self._gap, self._wrap)
        self.cells = self._lines.cells
        self._heads = [table.title] * bool(table.title)
        self._heads += [""] * any(column.title for column in table.columns)
        self.can_focus = self._focusable and table.length > 0
        self._fit()
        self.move_to(*((self.row, self.column) if keep_cursor else (0, 0)))
        self.refresh(layout=True)

    def clear(self) -> None:
        if self.table is not _EMPTY:
            self.show(_EMPTY)

    @property
    def link(self) -> Question | None:
        return self.cells(self.row)[self.column].link if self.table.length else None

    def move_to(self, row: int, column: int) -> None:
        """The cursor goes to the linked cell that is nearest to `column`."""
        self.row = max(min(row, self.table.length - 1), 0)
        self.column = min(self._linked(), key=lambda linked: abs(linked - column), default=0)
        if self.is_mounted:
            self._reveal()
            self.refresh()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "choose" or not self.only_links or self.link is not None

    def action_rows(self, step: int) -> None:
        if 0 <= self.row + step < self.table.length:
            self._go(self.row + step, self.column)
        else:
            self.post_message(self.Left(self, 0, step))

    def action_cells(self, step: int) -> None:
        beyond = [column for column in self._linked() if (column - self.column) * step > 0]
        if beyond:
            self._go(self.row, beyond[0 if step > 0 else -1])
        else:
            self.post_message(self.Left(self, step, 0))

    def action_pages(self, step: int) -> None:
        self._go(self.row + step * self._page, self.column)

    def action_end(self, step: int) -> None:
        self._go(self.table.length * step, self.column)

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self, self.link))

    def on_focus(self) -> None:
        self.post_message(self.Moved(self))

    def on_resize(self) -> None:
        self._fit()
        self._reveal()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._lines.fit(width - 1)
        return len(self._heads) + len(self._lines)

    def on_click(self, event: events.Click) -> None:
        """One click moves the cursor. A double click is Enter."""
        spot = event.get_content_offset(self)
        if spot is None or spot.y < len(self._heads):
            return
        row = self._lines.row_at(spot.y - len(self._heads) + self.scroll_offset.y)
        if row < self.table.length:
            self._go(row, self._lines.column_at(spot.x))
            if event.chain == 2:
                self.action_choose()

    def render_lines(self, crop: Region) -> list[Strip]:
        # These cost more than a line does, so they are found once for all of them.
        self._fit()
        self._paper, self._width = self.rich_style, self.size.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        number = y - len(self._heads) + self.scroll_offset.y
        if y < len(self._heads):
            line = self._head(self._heads[y])
        else:
            line = self.body_line(number) if number < len(self._lines) else Text()
        strip = Strip(line.render(self.app.console)).apply_style(self._paper)
        return strip.crop_extend(0, self._width, self._paper)

    @property
    def _page(self) -> int:
        return max(self.size.height - len(self._heads), 1)

    def _linked(self) -> list[int]:
        cells = self.cells(self.row) if self.table.length else ()
        return [n for n, cell in enumerate(cells) if cell.link and n in self._lines.widths]

    def _go(self, row: int, column: int) -> None:
        self.move_to(row, column)
        if self.only_links:
            self.refresh_bindings()
        self.post_message(self.Moved(self))

    def _fit(self) -> None:
        """The last column is kept for the scrollbar, so that nothing shifts when it appears."""
        if self.is_mounted and self.size.width:
            self._lines.fit(self.size.width - 1)
        self.virtual_size = Size(0, len(self._heads) + len(self._lines))

    def _reveal(self) -> None:
        if self.size.height:
            lowest = self._lines.top(self.row + 1) - self._page
            top = min(max(self.scroll_offset.y, lowest), self._lines.top(self.row))
            self.scroll_to(y=top, animate=False, force=True, immediate=True)

    def _head(self, title: str) -> Text:
        names = [plain(column.title) for column in self.table.columns]
        line = plain(title) if title else self._lines.line(names)
        line.stylize(cell_styles(self)["title" if title else "faint"])
        return line

    def _cursor(self) -> tuple[int, tuple[int, ...]]:
        """Its column and characters: those of a link, else of a match, else of the first text."""
        if self.link:
            return self.column, ()
        cells = list(enumerate(self.cells(self.row)))
        matches = ((column, cell.match) for column, cell in cells if cell.match)
        filled = ((column, ()) for column, cell in cells if cell.text.strip())
        return next(chain(matches, filled), (0, ()))

    def body_line(self, number: int) -> Text:
        row = self._lines.row_at(number)
        current = row == self.row and self.has_focus
        styles = cell_styles(self)
        texts = [styled(cell, styles) for cell in self.cells(row)]
        if current:
            column, span = self._cursor()
            texts[column].stylize(styles["cursor"], *span)
        line = self._lines.line(texts, number - self._lines.top(row))
        if current:
            line.stylize_before(styles["row"])
        return line
