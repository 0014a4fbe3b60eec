"""Text to read over the current view: a paragraph of the corpus, or help with its keys."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen

from explorer.reports.program import SYMBOLS
from explorer.reports.report import Cell
from explorer.tui.keys import key_name
from explorer.tui.tab import Tab
from explorer.tui.widgets.passage import Passage, Piece, title_text


class ReadingDialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,f1,question_mark,q", "dismiss")]

    def __init__(self, title: str, lines: Sequence[Piece | list[Piece]]) -> None:
        super().__init__()
        self._box = VerticalScroll(Passage(*lines), classes="dialog")
        self._box.border_title = title_text(title)
        self._box.border_subtitle = "↑↓ scroll  esc close"

    def compose(self) -> ComposeResult:
        yield self._box

    def on_click(self) -> None:
        self.dismiss()


_LISTS = {
    "↑": "In the prompt, recall an earlier line",
    "↓": "Go from the prompt to the list",
    "↑ ↓ ← →": "Move; so do PgUp, PgDn, Home, End and a click",
    "enter": "Show what is behind the cursor; so does a double click",
    "/": "Go back to the prompt",
    ":": "Type a command; :help lists them",
}


def help_dialog(view: Tab) -> ReadingDialog:
    lines: list[Piece | list[Piece]] = list(map(_explained, view.HELP.split("\n")))
    own = [binding for widget in (view, *view.query("*")) for binding in widget.BINDINGS]
    sections = {
        "In this tab": _described(view, own),
        "In any list": _LISTS,
        "Everywhere": _described(view, view.app.BINDINGS),
    }
    symbols = {"Symbols": SYMBOLS}
    for title, keys in (symbols | sections if view.SHOWS_SYMBOLS else sections | symbols).items():
        if keys:
            width = max(map(len, keys)) if keys is SYMBOLS else 11
            lines += ["", Cell(title, style="strong")]
            look: Literal["strong", "key"] = "strong" if keys is SYMBOLS else "key"
            lines += [[Cell(f"{key:<{width}} ", style=look), text] for key, text in keys.items()]
    return ReadingDialog(view.TITLE, lines)


def _explained(line: str) -> Piece | list[Piece]:
    """A line with a tab in it defines a symbol."""
    symbol, tab, meaning = line.partition("\t")
    return [Cell(f"{symbol:<7} ", style="strong"), meaning] if tab else line


def _described(view: Tab, bindings: Iterable[BindingType]) -> dict[str, str]:
    described = (b for b in bindings if isinstance(b, Binding) and b.tooltip)
    return {key_name(view.app, binding): binding.tooltip for binding in described}
