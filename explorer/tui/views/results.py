"""The answer to any command that has no tab of its own. It is in the tabs only while in use."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, VerticalScroll
from textual.widget import Widget

from engine import Corpus
from engine.glossary.results import GlossaryList
from engine.results.base import Result
from explorer.commands.table import COMMANDS, command_list
from explorer.reports.all import report
from explorer.reports.program import CommandList, commands_table
from explorer.reports.report import Cell, Report
from explorer.reports.verdict import plain_slot
from explorer.tui.hints import for_the_app
from explorer.tui.keys import key
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage

_MOST_TABLES = 6


class ResultsView(View):
    TITLE = "Results"
    PLACEHOLDER = "a command, such as stats or help"
    ANSWERS = (Result,)
    TAKES_COMMANDS = True
    SHOWS_SYMBOLS = True
    HELP = """\
Commands that have no tab of their own answer here. Here they need no colon.

Enter on a word or a number leads to its working, or to its corpus lines."""

    BINDINGS: ClassVar[list[BindingType]] = [key("e", "export", "Write this to a file", "export")]

    _listing_commands = False
    _result: Result | None = None

    def body(self) -> ComposeResult:
        with VerticalScroll(id="report", can_focus=False):
            yield Passage(id="report-title")
            with Container(id="tables"):
                for number in range(_MOST_TABLES):
                    yield Grid(f"table-{number}", enter="open", wrap=True)
        yield Passage(id="report-notes", classes="note")

    def show(self, result: Result | None) -> None:
        self._listing_commands = result is None or isinstance(result, CommandList)
        self._result = result
        if result is None or isinstance(result, CommandList):
            table = commands_table(result or command_list())
            shown = Report("Type a command, or pick one. “help NAME” gives its options.", (table,))
        else:
            shown = report(result)
        self.passage("report-title").show(
            Cell(plain_slot(shown.title), style="strong"), *shown.lines
        )
        self.passage("report-notes").show(*map(for_the_app, shown.notes))
        tables = [table for table in shown.tables if table.length]
        for number, grid in enumerate(self.query(Grid)):
            grid.display = number < len(tables)
            grid.only_links = not self._listing_commands
            grid.show(tables[number]) if grid.display else grid.clear()
        self.query_one("#tables").set_class(len(tables) == 1 or shown.side_by_side, "-across")
        self.query_one("#report").scroll_home(animate=False)

    def first_focus(self, typed: bool) -> Widget:
        return self.prompt if typed or self._listing_commands else super().first_focus(typed)

    def on_grid_chosen(self, event: Grid.Chosen) -> None:
        first = event.grid.cells(event.grid.row)[0]
        if self._listing_commands and first.style == "key":
            self.navigator.offer(COMMANDS[first.text.split()[0]])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        exportable = action != "export" or not self._listing_commands
        return exportable and super().check_action(action, parameters)

    def action_export(self) -> None:
        is_glossary = isinstance(self._result, GlossaryList)
        self.offer_export("glossary.xlsx" if is_glossary else "results.xlsx")

    def completions(self, corpus: Corpus, line: str) -> tuple[str, tuple[str, ...]]:
        return super().completions(corpus, ":" + line.removeprefix(":"))
