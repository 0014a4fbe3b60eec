"""The Results tab: the answer to any command that has no tab of its own."""

from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.widget import Widget

from engine import Corpus
from engine.results.base import Result
from explorer.commands.table import COMMANDS
from explorer.reports.all import report
from explorer.reports.report import Cell, Column, Report, table_of
from explorer.tui.hints import for_the_app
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
Commands that have no tab of their own answer here. In this tab they need no colon.

Enter on a word or a number leads to its working, or to its corpus lines."""

    _listing_commands = False

    def body(self) -> ComposeResult:
        with VerticalScroll(id="report", can_focus=False):
            yield Passage(id="report-title")
            with Container(id="tables"):
                for number in range(_MOST_TABLES):
                    yield Grid(f"table-{number}", enter="look behind it", wrap=True)
        yield Passage(id="report-notes", classes="note")

    def show(self, result: Result | None) -> None:
        self._listing_commands = result is None
        shown = _commands() if result is None else report(result)
        self.passage("report-title").show(Cell(shown.title, style="strong"), *shown.lines)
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
        if self._listing_commands:
            self.navigator.offer(list(COMMANDS.values())[event.grid.row])

    def completions(self, corpus: Corpus, line: str) -> tuple[str, tuple[str, ...]]:
        return super().completions(corpus, ":" + line.removeprefix(":"))


def _commands() -> Report:
    rows = [
        [Cell(f"{command.name} {command.arguments}", style="strong"), Cell(command.summary)]
        for command in COMMANDS.values()
    ]
    table = table_of((Column("", share=1, tight=True), Column("", share=2)), rows)
    return Report("Type a command, or pick one", (table,))
