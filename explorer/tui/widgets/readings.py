"""The two ways to bracket three words, each with its tree, its count and its corpus lines."""

from dataclasses import replace
from typing import Literal

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Vertical

from engine.concordance.results.lines import Concordance
from engine.phrases.results import MEASURES, PairCounts
from explorer.reports.bracketing import count_cell
from explorer.reports.concordance import lines_table
from explorer.reports.report import Cell
from explorer.reports.trees import drawn
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage, title_text


class Reading(Vertical):
    """One side of a step of the ladder."""

    def __init__(self, side: Literal["left", "right"]) -> None:
        super().__init__(id=f"{side}-reading")
        self.side = side
        self._shown: tuple[PairCounts, bool, bool] | None = None
        self._drawing = Passage(classes="drawing")
        self._count = Passage(classes="count")
        self._lines = Grid(f"{side}-lines", gap=1, focusable=False)

    def compose(self) -> ComposeResult:
        yield from (self._drawing, self._count, self._lines)

    def show(self, counts: PairCounts | None, counted: bool, wins: bool) -> None:
        """Until it is `counted`, a reading shows only its tree."""
        self._shown = None if counts is None else (counts, counted, wins)
        self.visible = counts is not None
        self._lines.clear()
        self._draw()

    def show_lines(self, lines: object) -> None:
        if isinstance(lines, Concordance):
            # In so narrow a pane, the match needs more of the room than what comes before it.
            table = lines_table(lines, documents=False)
            before, match = table.columns
            self._lines.show(replace(table, columns=(before, replace(match, share=8))))

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        if self._shown is None:
            return
        counts, counted, wins = self._shown
        self.set_class(wins, "-wins")
        self.border_title = title_text(f"{self.side}-branching{' ✓' if wins else ''}")
        tree = drawn(counts.readings[self.side == "right"], self.size.width or 80)
        margin = " " * ((self.size.width - max(map(cell_len, tree))) // 2)
        self._drawing.show(*(Cell(margin + line, style="shared" if wins else "") for line in tree))
        pair = Cell(" · ".join(counts.pairs[self.side == "right"]), style="strong")
        measure = counts.measure if counts.measure in MEASURES else ""
        line = [pair, Cell(f"  {measure} "), count_cell(counts, self.side)]
        self._count.show(*([line] if counted else []))
