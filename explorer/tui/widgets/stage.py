"""Where a lesson's paragraphs and tables are shown, one frame at a time."""

from collections.abc import Sequence

from textual.containers import Horizontal, VerticalScroll

from explorer.lessons.showing import Frame, Prose
from explorer.reports.report import Table
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage

_ACROSS = 3
_ALWAYS_WHOLE = 9
"""A table of more rows gives way to the prose around it, and scrolls."""


class _Slot(Horizontal):
    """Room for one block: a paragraph, or tables side by side."""

    def __init__(self, number: int) -> None:
        self._passage = Passage()
        self._grids = [
            Grid(f"figure-{number}-{place}", enter="look behind it", wrap=True)
            for place in range(_ACROSS)
        ]
        super().__init__(self._passage, *self._grids)

    def fill(self, prose: Prose | None = None, tables: Sequence[Table] = ()) -> None:
        self.display = bool(prose or tables)
        self._passage.show(*map(list, prose.lines if prose else ()))
        for place, grid in enumerate(self._grids):
            grid.display = place < len(tables)
            grid.show(tables[place]) if grid.display else grid.clear()
            grid.can_focus = any(
                cell.link
                for row in range(min(grid.table.length, _ALWAYS_WHOLE))
                for cell in grid.cells(row)
            ) or (grid.table.length > _ALWAYS_WHOLE)
        long = any(table.length > _ALWAYS_WHOLE for table in tables)
        self.set_class(long, "-long")
        self.styles.max_height = max(map(_height, tables)) if long else None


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
        for slot, block in zip(self._slots, frame, strict=False):
            slot.fill(prose=block) if isinstance(block, Prose) else slot.fill(tables=block.tables)
        for slot in self._slots[len(frame) :]:
            slot.fill()
