"""Choose another corpus: type a path, or pick a recent one."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen

from engine import LANGUAGES
from explorer.commands.completion import complete_path
from explorer.reports.report import Cell, Column, table_of
from explorer.session import CorpusChoice
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage
from explorer.tui.widgets.prompt import Prompt


class OpenDialog(ModalScreen[CorpusChoice | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("ctrl+l", "next_language"),
    ]

    def __init__(
        self, recent: Sequence[CorpusChoice], language: str | None, offered: bool = False
    ) -> None:
        """If the first choice is `offered`, the cursor starts on it."""
        super().__init__()
        self._offered = offered
        self._choices = [*recent, CorpusChoice()]
        self._language = language

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = "Open a corpus"
            box.border_subtitle = "tab complete  ^l language  enter open  esc cancel"
            yield Prompt("a file, a folder, a glob, or nltk:NAME", complete_path)
            yield Passage(id="language", classes="faint")
            yield Grid("recent")

    def on_mount(self) -> None:
        self._show_language()
        rows = [
            [
                Cell(_shortened(" ".join(choice.sources)) or "the bundled sample"),
                Cell(_name(choice.language)),
            ]
            for choice in self._choices
        ]
        self.query_one(Grid).show(table_of((Column("recent", share=1), Column("")), rows))
        if self._offered:
            self.query_one(Grid).focus()

    def action_next_language(self) -> None:
        codes = [None, *(code for code, language in LANGUAGES.items() if language.has_grammar)]
        codes += [self._language] * (self._language not in codes)
        self._language = codes[(codes.index(self._language) + 1) % len(codes)]
        self._show_language()

    def on_input_submitted(self, event: Prompt.Submitted) -> None:
        # A file dropped on a terminal arrives in quotes.
        if path := event.value.strip().strip("'\""):
            self.dismiss(CorpusChoice((path,), self._language))

    def on_prompt_left(self) -> None:
        self.query_one(Grid).focus()

    def on_grid_left(self, event: Grid.Left) -> None:
        if event.y < 0:
            self.query_one(Prompt).focus()

    def on_grid_chosen(self, event: Grid.Chosen) -> None:
        self.dismiss(self._choices[event.grid.row])

    def _show_language(self) -> None:
        name = LANGUAGES[self._language].name if self._language else "its own language"
        self.query_one("#language", Passage).show(f"in {name}", "")


def _name(code: str | None) -> str:
    return LANGUAGES[code].name if code in LANGUAGES else code or ""


def _shortened(path: str) -> str:
    """The end of a path says more than its start."""
    return path if len(path) < 60 else f"…{path[-58:]}"
