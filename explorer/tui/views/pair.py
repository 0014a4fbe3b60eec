"""Two words in the Similarity tab: the verdict, why, the two lists, and some corpus lines."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from engine.concordance.results.lines import Concordance
from engine.similarity.results.pairs import SimResult
from explorer.reports import links
from explorer.reports.concordance import lines_table
from explorer.reports.report import spread
from explorer.reports.similarity import legend, list_tables
from explorer.reports.verdict import groups_table, shares_table, verdict_table
from explorer.tui.hints import for_the_app
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage, title_text


class PairPane(Vertical):
    _result: SimResult

    def __init__(self, view: View) -> None:
        super().__init__(id="pair")
        self._view = view

    def compose(self) -> ComposeResult:
        yield Grid("score", enter="look behind it", wrap=True)
        yield Passage(id="notes", classes="note")
        yield Grid("groups", gap=1, enter="corpus lines")
        with Horizontal(id="lists"):
            yield from (Grid(name, gap=1, enter="corpus lines") for name in ("x", "y", "shares"))
        yield Passage(id="legend", classes="faint")
        yield Grid("preview", gap=1, focusable=False)

    def show(self, result: SimResult) -> None:
        self._result, view = result, self._view
        self.remove_class("-entered")
        x, y = list_tables(result, places=2)
        tables = {"groups": groups_table(result), "x": x, "y": y, "shares": shares_table(result)}
        for name, table in tables.items():
            view.grid(name).show(table)
        view.grid("score").show(verdict_table(result, cut=self.screen.has_class("-tiny")))
        view.grid("groups").set_class(not result.groups, "-empty")
        view.passage("notes").show(*map(for_the_app, result.notes))
        view.passage("legend").show(legend(result))
        view.grid("preview").clear()
        view.grid("preview").border_title = None
        self.follow(view.grid("groups" if result.groups else "x"))

    def follow(self, grid: Grid) -> None:
        """Show some lines behind the cursor. Of a group, those of its leading words."""
        result, question = self._result, grid.link
        self.set_class(grid.has_focus or self.has_class("-entered"), "-entered")
        if grid.id == "groups" and result.groups:
            question = links.shared_lines(result.a, result.b, *result.groups[grid.row].words)
        if question is not None and grid.id != "score":
            ask = self._view.aside if grid.has_focus else self._view.when_idle
            ask("preview", question, self._preview)

    def _preview(self, lines: object) -> None:
        if isinstance(lines, Concordance):
            self._view.grid("preview").border_title = title_text(lines.summary())
            table = lines_table(lines, documents=False)
            self._view.grid("preview").show(
                spread(table, 8 if self.screen.has_class("-tall") else 3)
            )
