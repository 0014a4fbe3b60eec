"""One word in the Similarity tab: the words most like it, and why the one at the cursor is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, Vertical

from engine.similarity.results.pairs import SimResult
from engine.similarity.results.rankings import WORD_CLASSES, SimilarResult
from explorer.reports import links
from explorer.reports.all import report
from explorer.reports.report import Cell
from explorer.reports.verdict import groups_table, opposition_notes, shares_table, verdict_line
from explorer.tui.hints import for_similarity
from explorer.tui.keys import key
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage, title_text

_CHOICES: dict[str, Sequence[Any]] = {
    "word_class": WORD_CLASSES,
    "min_count": (0, 20, 50, 200, 1000),
    "min_spread": (0, 10, 25, 50),
    "names": (False, True),
    "terms": (False, True),
}


class NearestPane(Vertical, can_focus=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("c", "filter('word_class')", "List only nouns, verbs, adjectives or adverbs", "class"),
        key("f", "filter('min_count')", "List only the more frequent words", "frequency"),
        key("s", "filter('min_spread')", "List only words found all through the corpus", "spread"),
        key("n", "filter('names')", "List names, or leave them out", "names"),
        key("t", "filter('terms')", "List terms of several words, or leave them out", "terms"),
    ]

    _result: SimilarResult

    def __init__(self, view: View) -> None:
        super().__init__(id="one-word")
        self._view = view

    def compose(self) -> ComposeResult:
        yield Passage(id="nearest-title")
        with Container(id="nearest-panes"):
            yield Grid("nearest", enter="why")
            with Vertical(id="reason"):
                yield Passage(id="reason-verdict")
                yield Grid("reason-groups", gap=1, focusable=False)
                yield Grid("reason-shares", focusable=False)

    def show(self, result: SimilarResult) -> None:
        self._result, view = result, self._view
        title = [Cell(result.summary(), style="strong"), Cell(_filters(result), style="strong")]
        notes = (Cell(for_similarity(note), style="faint") for note in result.notes)
        view.passage("nearest-title").show(title, *notes)
        view.grid("nearest").show(report(result).tables[0])
        # An empty list keeps the focus, or the key that emptied it could not be pressed again.
        view.grid("nearest").can_focus = True
        self.query_one("#reason").visible = False
        self.follow()

    def follow(self) -> None:
        result, grid = self._result, self._view.grid("nearest")
        self.refresh_bindings()
        if len(result.words):
            question = links.sim(result.word, result.words[grid.row].word, result.kind)
            ask = self._view.aside if grid.has_focus else self._view.when_idle
            ask("reason", question, self._explain)
        else:
            self._view.navigator.jobs.forget((self._view.id, "reason"))

    def action_filter(self, name: str) -> None:
        """Go on to the filter's next value, and from its last back to the first."""
        result, values = self._result, _CHOICES[name]
        now = getattr(result.filters, name)
        later = values[values.index(now) + 1 :] if now in values else [v for v in values if v > now]
        filters = replace(result.filters, **{name: (later or values)[0]})
        word = result.uses[0] if name == "word_class" else result.word
        self._view.navigator.refine(links.similar(word, result.kind, filters))

    def _explain(self, pair: SimResult) -> None:
        reason = self.query_one("#reason")
        reason.visible = True
        reason.border_title = title_text(f"{pair.a} and {pair.b}")
        verdict = verdict_line(pair, brief=True)[:2]
        opposed = (f"{note} ^x shows where." for note in opposition_notes(pair))
        self._view.passage("reason-verdict").show(verdict, *opposed)
        self._view.grid("reason-groups").show(groups_table(pair))
        self._view.grid("reason-shares").show(shares_table(pair, bar_width=12))


def _filters(result: SimilarResult) -> str:
    """Those that the summary does not tell."""
    filters = result.filters
    said = [f"spread {filters.min_spread}+"] * bool(filters.min_spread)
    said += ["with names"] * bool(filters.names) + ["with terms"] * bool(filters.terms)
    return "".join(f" · {each}" for each in said)
