"""The rungs that bracket a phrase, and the second opinion, revealed a step at a time."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.phrases.results import MEASURES, Bracketing, LadderStep, SecondOpinion
from explorer.output.layout import Layout
from explorer.reports.bracketing import LadderRow, ladder_rows, ladder_table
from explorer.tui.widgets.grid import Grid

GUESS = -1
"""The place before the first step. The place after the last is the tree."""


class LadderTable(Grid):
    """It shows one comparison. Space takes a step, and the arrows also visit the rows between."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,n", "turn(1)", "next step", key_display="space", tooltip="Next step"),
        Binding("up", "rows(-1)", "previous", key_display="↑", tooltip="Previous step"),
        Binding("backspace,p", "turn(-1)", show=False),
        Binding("end", "end(1)", "tree", tooltip="Skip to the tree"),
        Binding("left", "cells(-1)", "side", key_display="← →", tooltip="Pick a count"),
    ]
    only_links = True
    place = 0
    _steps: tuple[LadderStep | SecondOpinion, ...] = ()
    _rows: tuple[LadderRow, ...] = ()

    def __init__(self) -> None:
        super().__init__("steps", gap=1, enter="lines", wrap=True)

    def begin(self, result: Bracketing, guess: bool) -> None:
        self._result = result
        steps: list[LadderStep | SecondOpinion] = [*result.steps, *result.opinions]
        self._steps = tuple(sorted(steps, key=lambda step: step.comparison))
        self.place = GUESS if guess and steps else 0
        self.row = self.column = 0
        self.follow()

    @property
    def finished(self) -> bool:
        return self.place >= len(self._steps)

    @property
    def step(self) -> LadderStep | SecondOpinion | None:
        """The latest step, or before any is taken the first."""
        return self._steps[min(max(self.place, 0), len(self._steps) - 1)] if self._steps else None

    @property
    def shows_clues(self) -> bool:
        """Once the tree is reached, a short screen needs their room for it."""
        has_room = not self.finished or self.screen.has_class("-tall")
        return isinstance(self.step, SecondOpinion) and has_room

    @property
    def at_cursor(self) -> LadderRow:
        return self._rows[self.row]

    @property
    def step_row(self) -> int:
        step = self.step
        return MEASURES.index(step.measure) if isinstance(step, LadderStep) else len(MEASURES)

    def follow(self) -> None:
        """Show the steps that have been taken."""
        if (step := self.step) is None:
            self.clear()
            return
        rungs, opinion = self._result.comparison(step.comparison)
        revealed = 0 if self.place == GUESS else self.step_row + 1
        opinion = opinion if step is opinion else None
        self._rows = tuple(ladder_rows(rungs, opinion, revealed, self.shows_clues))
        table = ladder_table(self._result, step.comparison, self._rows)
        room = self.app.size.width - 3
        self._gap = 2 if Layout(table, 2, True).whole_width <= room else 1
        self.show(table, keep_cursor=True)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """None takes a key off the foot, but does not let it fall through to the prompt."""
        if self.finished and action in ("turn", "end") and parameters == (1,):
            return None
        if (action == "cells" and self.link is None) or (self.place, parameters) == (GUESS, (-1,)):
            return None
        return super().check_action(action, parameters)

    def action_turn(self, step: int) -> None:
        self._turn_to(self.place + step)

    def action_rows(self, step: int) -> None:
        row = self.row + step
        if self.step_row <= row < len(self._rows) and self._rows[row].sentence:
            super().action_rows(step)
        elif step < 0 or not self.finished:
            self._turn_to(self.place + step)

    def action_end(self, step: int) -> None:
        self._turn_to(len(self._steps) if step > 0 else 0)

    def _turn_to(self, place: int) -> None:
        self.place = min(max(place, GUESS), len(self._steps))
        self.row = self.step_row
        self.follow()
        self.post_message(self.Moved(self))
