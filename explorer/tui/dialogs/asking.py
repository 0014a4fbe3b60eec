"""Two small questions: a line of text, and yes or no."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen

from explorer.tui.widgets.passage import Passage, title_text
from explorer.tui.widgets.prompt import Prompt


class LineDialog(ModalScreen[str | None]):
    """Gives the line, or None on Escape."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def __init__(self, title: str, hint: str, text: str = "") -> None:
        super().__init__()
        prompt = Prompt("", complete=lambda line: None)
        prompt.value = text
        self._box = Vertical(Passage(hint, classes="faint"), prompt, classes="dialog")
        self._box.border_title = title_text(title)
        self._box.border_subtitle = "enter save  esc cancel"

    def compose(self) -> ComposeResult:
        yield self._box

    def on_input_submitted(self, event: Prompt.Submitted) -> None:
        self.dismiss(event.value.strip())


class ConfirmDialog(ModalScreen[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "dismiss(True)"),
        Binding("n,escape", "dismiss(False)"),
    ]

    def __init__(self, question: str) -> None:
        super().__init__()
        self._box = Vertical(Passage(question), classes="dialog")
        self._box.border_subtitle = "y yes  n no"

    def compose(self) -> ComposeResult:
        yield self._box
