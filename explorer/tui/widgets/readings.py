"""The two ways to bracket three words, each with its tree, its count and its corpus lines."""

from dataclasses import replace
from typing import Literal

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Vertical

from engine.concordance.results.lines import Concordance
from engine.phrases.results import LadderStep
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
        self._shown: tuple[LadderStep, bool, LadderStep | None] | None = None
        self._drawing = Passage(classes="drawing")
        self._count = Passage(classes="count")
        self._lines = Grid(f"{side}-lines", gap=1, focusable=False)

    def compose(self) -> ComposeResult:
        yield from (self._drawing, self._count, self._lines)

    def show(self, step: LadderStep | None, counted: bool, with_lines: LadderStep | None) -> None:
        """Until it is `counted`, a reading gives no hint of whether it wins.

        `with_lines` is the step whose corpus lines will follow.
        """
        self._shown = None if step is None else (step, counted, with_lines)
        self.visible = step is not None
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
        step, counted, with_lines = self._shown
        wins = counted and step.tried and step.verdict == self.side
        self.set_class(wins, "-wins")
        self.border_title = title_text(f"{self.side}-branching{' ✓' * wins}")
        tree = drawn(step.readings[self.side == "right"], self.size.width or 80)
        margin = " " * ((self.size.width - max(map(cell_len, tree))) // 2)
        self._drawing.show(*(Cell(margin + line, style="shared" if wins else "") for line in tree))
        lines = [self._counted(step)]
        if step.counted and not step.has_lines:
            lines.append([Cell(f"in {step.source}", style="faint")])
        if with_lines is not None and with_lines is not step:
            lines.append([*self._counted(with_lines), Cell(" here", style="faint")])
        self._count.show(*lines * counted)

    def _counted(self, step: LadderStep) -> list[Cell]:
        pair = Cell(" · ".join(step.pairs[self.side == "right"]), style="strong")
        return [pair, Cell(f"  {step.measure} "), count_cell(step, self.side)]
