"""A lesson's paragraphs and lists."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.widget import Widget

from explorer.lessons.blocks import ProseLine, Span
from explorer.output.cells import styled
from explorer.reports.report import Cell
from explorer.tui.widgets.passage import cell_styles


class ProseView(Widget):
    """The lines of an item hang under its first word. Nothing is read as markup."""

    _lines: Sequence[ProseLine] = ()

    def show(self, lines: Sequence[ProseLine]) -> None:
        self._lines = lines
        self.display = bool(lines)
        self.refresh(layout=True)

    def render(self) -> RenderableType:
        return Group(*self._rendered())

    def _rendered(self) -> Iterator[RenderableType]:
        for line in self._lines:
            text = Text().join(map(self._styled, line.cells))
            if not line.depth:
                yield text
                continue
            item = Table.grid()
            item.add_column(no_wrap=True)
            item.add_column(overflow="fold")
            item.add_row(Text("  " + line.lead.replace("-", "•"), cell_styles(self)["faint"]), text)
            yield item

    def _styled(self, cell: Cell) -> Text:
        styles = cell_styles(self)
        text = styled(cell, styles)
        looks = {"em": Style(italic=True), "strong": styles["strong"], "code": styles["key"]}
        for tag in cell.tags if isinstance(cell, Span) else ():
            text.stylize(looks[tag])
        return text
