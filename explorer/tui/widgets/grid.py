"""A table that draws only its visible rows, with a cursor on the cells that lead somewhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from explorer.output.cells import fitted, plain, styled
from explorer.output.layout import fit_widths, natural_widths
from explorer.reports.report import Question, Table, table_of

_STYLES = ("strong", "shared", "faint", "good", "bad", "mark")
_EMPTY = table_of((), ())


class Grid(ScrollView, can_focus=True):
    """The title and the column names, where there are any, stay put while the rows scroll."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"grid--{name}" for name in (*_STYLES, "title", "header", "row", "cell")
    }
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

    def __init__(self, id: str, gap: int = 2, enter: str = "", focusable: bool = True) -> None:
        """`enter` says, at the foot of the screen, what the Enter key does here."""
        super().__init__(id=id)
        self._bindings.bind("enter", "choose", enter, show=bool(enter), key_display="enter")
        self._focusable = focusable
        self._gap = gap
        self.row = self.column = 0
        self.show(_EMPTY)

    def show(self, table: Table, keep_cursor: bool = False) -> None:
        self.table = table
        self.cells = lru_cache(maxsize=500)(table.row)
        self._natural = natural_widths(table.columns, table.length, self.cells)
        self._heads = [table.title] * bool(table.title)
        self._heads += [""] * any(column.title for column in table.columns)
        self.can_focus = self._focusable and table.length > 0
        self.virtual_size = Size(0, len(self._heads) + table.length)
        self.move_to(*((self.row, self.column) if keep_cursor else (0, 0)))
        self.refresh(layout=True)

    def clear(self) -> None:
        self.show(_EMPTY)

    @property
    def link(self) -> Question | None:
        return self.cells(self.row)[self.column].link if self.table.length else None

    def cut_text(self) -> list[str]:
        """The cells of the cursor's row that do not fit their columns."""
        cells = zip(self.cells(self.row), self._widths(), strict=True) if self.table.length else ()
        return [cell.text for cell, width in cells if Text(cell.text).cell_len > width]

    def move_to(self, row: int, column: int) -> None:
        """The cursor goes to the linked cell that is nearest to `column`."""
        self.row = max(min(row, self.table.length - 1), 0)
        self.column = min(self._linked(), key=lambda linked: abs(linked - column), default=0)
        if self.is_mounted:
            self._reveal()
            self.refresh()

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
        self._reveal()

    def on_click(self, event: events.Click) -> None:
        """One click moves the cursor. A double click is Enter."""
        spot = event.get_content_offset(self)
        row = -1 if spot is None else spot.y - len(self._heads) + self.scroll_offset.y
        if spot is None or spot.y < len(self._heads) or row >= self.table.length:
            return
        widths = self._widths()
        column = sum(spot.x >= sum(widths[:n]) + self._gap * n for n in range(1, len(widths)))
        self._go(row, column)
        if event.chain == 2:
            self.action_choose()

    def render_line(self, y: int) -> Strip:
        row = y - len(self._heads) + self.scroll_offset.y
        if y < len(self._heads):
            line = self._head(self._heads[y])
        else:
            line = self._row(row) if row < self.table.length else Text()
        line.style = self.rich_style
        line.pad_right(1)
        strip = Strip(line.render(self.app.console)).apply_style(self.rich_style)
        return strip.crop_extend(0, self.size.width, self.rich_style)

    @property
    def _page(self) -> int:
        return max(self.size.height - len(self._heads), 1)

    def _linked(self) -> list[int]:
        cells = self.cells(self.row) if self.table.length else ()
        return [column for column, cell in enumerate(cells) if cell.link]

    def _go(self, row: int, column: int) -> None:
        self.move_to(row, column)
        self.post_message(self.Moved(self))

    def _reveal(self) -> None:
        if not self.size.height:
            return
        top = min(max(self.scroll_offset.y, self.row - self._page + 1), self.row)
        self.scroll_to(y=top, animate=False, force=True, immediate=True)

    def _widths(self) -> list[int]:
        room = self.scrollable_content_region.width - self._gap * (len(self._natural) - 1)
        return fit_widths(self.table.columns, self._natural, room)

    def _head(self, title: str) -> Text:
        texts = [Text(column.title) for column in self.table.columns]
        line = plain(title) if title else self._joined(texts)
        line.stylize(self.get_component_rich_style("grid--title" if title else "grid--header"))
        return line

    def _row(self, row: int) -> Text:
        styles = {n: self.get_component_rich_style(f"grid--{n}", partial=True) for n in _STYLES}
        texts = [styled(cell, {"": "", **styles}) for cell in self.cells(row)]
        if row != self.row or not self.has_focus:
            return self._joined(texts)
        cursor = self.get_component_rich_style("grid--cell", partial=True)
        for text in [texts[self.column]] if self.link else texts:
            text.stylize(cursor)
        line = self._joined(texts)
        line.stylize_before(self.get_component_rich_style("grid--row"))
        return line

    def _joined(self, texts: Sequence[Text]) -> Text:
        columns = zip(texts, self._widths(), self.table.columns, strict=True)
        return Text(" " * self._gap).join(
            fitted(text, w, column.right) for text, w, column in columns
        )
