"""Where a lesson's paragraphs and tables are shown, one frame at a time."""

from textual.containers import Horizontal, VerticalScroll

from explorer.lessons.blocks import Block, Frame, Prose, TableBlock
from explorer.reports.report import Table
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.prose import ProseView

_ACROSS = 3
_ALWAYS_WHOLE = 9
"""A table of more rows gives way to the prose around it, and scrolls."""


class _Slot(Horizontal):
    """Room for one block: a paragraph, or tables side by side."""

    def __init__(self, number: int) -> None:
        self._prose = ProseView()
        self._grids = [
            Grid(f"figure-{number}-{place}", enter="look behind it", wrap=True)
            for place in range(_ACROSS)
        ]
        for grid in self._grids[1:]:
            grid.add_class("-beside")
        super().__init__(self._prose, *self._grids)

    def fill(self, block: Block) -> None:
        tables = block.tables if isinstance(block, TableBlock) else ()
        self._prose.show(block.lines if isinstance(block, Prose) else ())
        for place, grid in enumerate(self._grids):
            grid.display = place < len(tables)
        for grid, table in zip(self._grids, tables, strict=False):
            grid.show(table)
            grid.can_focus = _worth_a_visit(table)
        long = any(table.length > _ALWAYS_WHOLE for table in tables)
        self.set_class(long, "-long")
        self.styles.max_height = max(map(_height, tables)) if long else None


def _worth_a_visit(table: Table) -> bool:
    if table.length > _ALWAYS_WHOLE:
        return True
    return any(cell.link for row in range(table.length) for cell in table.row(row))


def _height(table: Table) -> int:
    return table.length + bool(table.title) + any(column.title for column in table.columns)


class Stage(VerticalScroll, inherit_bindings=False):
    """It has no keys of its own, which leaves the arrows and page keys to the lesson.

    Slots are mounted as they are first needed, and then reused.
    """

    def __init__(self) -> None:
        super().__init__(id="stage")
        self._slots: list[_Slot] = []

    def show(self, frame: Frame) -> None:
        while len(self._slots) < len(frame):
            self._slots.append(_Slot(len(self._slots)))
            self.mount(self._slots[-1])
        for place, slot in enumerate(self._slots):
            slot.display = place < len(frame)
        for slot, block in zip(self._slots, frame, strict=False):
            slot.fill(block)
