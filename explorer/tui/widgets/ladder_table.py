"""The rungs that bracket a phrase, revealed a step at a time."""

from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.phrases.results import Bracketing, LadderStep
from explorer.output.layout import Layout
from explorer.reports.bracketing import steps_table
from explorer.tui.widgets.grid import Grid

GUESS, STEP, TREE = -1, 0, 1
"""The stages. The cursor's row tells which step."""


class LadderTable(Grid):
    """Space goes to the next step that was tried. The arrows also visit those not needed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,n", "next", "next step", key_display="space", tooltip="Next step"),
        Binding("up,backspace,p", "rows(-1)", "previous", key_display="↑", tooltip="Previous step"),
        Binding("end", "end(1)", "tree", tooltip="Skip to the tree"),
        Binding("left", "cells(-1)", "side", key_display="← →", tooltip="Pick a count"),
    ]
    only_links = True
    stage = STEP
    _tried: tuple[int, ...] = ()

    def __init__(self) -> None:
        super().__init__("steps", gap=1, enter="lines", wrap=True)

    def begin(self, result: Bracketing, guess: bool) -> None:
        self._result = result
        self._tried = tuple(row for row, step in enumerate(result.all_steps) if step.tried)
        self.stage = TREE if not self._tried else GUESS if guess else STEP
        self.row = self.column = 0
        self.follow()

    @property
    def step(self) -> LadderStep | None:
        return self._result.all_steps[self.row] if self._tried else None

    @property
    def steps_taken(self) -> int:
        return 0 if self.stage == GUESS else sum(row <= self.row for row in self._tried)

    @property
    def last_step(self) -> int:
        return max(self._tried, default=0)

    def follow(self) -> None:
        """Reveal the steps down to the cursor."""
        if (self.stage == TREE and self.row < self.last_step) or (self.stage == GUESS and self.row):
            self.stage = STEP
        table = steps_table(self._result, self.steps_taken)
        if self.screen.has_class("-tiny"):
            columns = (replace(c, optional=1) if c.title == "source" else c for c in table.columns)
            table = replace(table, columns=tuple(columns))
        room = self.app.size.width - 3
        self._gap = next((g for g in (3, 2) if Layout(table, g, True).whole_width <= room), 1)
        self.show(table, keep_cursor=True)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """None takes a key off the foot, but does not let it fall through to the prompt."""
        if self.stage == TREE and (action == "next" or (action, parameters) == ("end", (1,))):
            return None
        if (action == "cells" and self.link is None) or (self.stage, parameters) == (GUESS, (-1,)):
            return None
        return super().check_action(action, parameters)

    def action_next(self) -> None:
        later = [row for row in self._tried if row > self.row]
        if self.stage == STEP and later:
            self.move_to(later[0], self.column)
            self._turn(STEP)
        else:
            self._turn(min(self.stage + 1, TREE))

    def action_rows(self, step: int) -> None:
        if self.stage == -step or (step > 0 and self.row == self.table.length - 1):
            self._turn(min(self.stage + step, TREE))
        else:
            super().action_rows(step)

    def action_end(self, step: int) -> None:
        self.move_to(self.last_step if step > 0 else 0, self.column)
        self._turn(TREE if step > 0 else STEP)

    def _turn(self, stage: int) -> None:
        self.stage = stage
        self.post_message(self.Moved(self))
