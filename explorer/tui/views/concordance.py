"""The Concordance tab: the corpus lines behind a word or a number, and the company it keeps."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from engine import Corpus
from engine.concordance.results.frequencies import (
    LEVELS,
    MEASURES,
    SKETCH_WORDS,
    By,
    Collocates,
    Ngrams,
    Sketch,
    Tally,
)
from engine.concordance.results.lines import POSITIONS, Concordance, Line
from explorer.commands.command import UsageError
from explorer.reports.all import report
from explorer.reports.concordance import (
    dispersion_plot,
    forms_counted,
    line_cell,
    lines_table,
    translation_cell,
)
from explorer.reports.report import Cell, Question
from explorer.reports.shift import shift_of
from explorer.reports.verdict import plain_slot
from explorer.tui.dialogs.reading import ReadingDialog
from explorer.tui.hints import for_the_app
from explorer.tui.keys import after
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage, title_text

Company = Collocates | Sketch | Ngrams | Tally

_NEAR_WORDS = 5
_SAMPLE = 50
_NGRAM_LENGTHS = (3, 4, 5, 2)
_ROOM_FOR_FILE_NAMES = 110
_PLUS_OUTSIDE_BRACKETS = re.compile(r"(?<![\])]) \+ (?![^\[]*\])|(?<=[\])]) \+ (?=\w)")


class ConcordanceView(View):
    TITLE = "Concordance"
    PLACEHOLDER = 'a word, a phrase, wild*card, word + word, or [tag="ADJ"] "war"'
    ANSWERS = (Concordance, Collocates, Sketch, Ngrams, Tally)
    HELP = f"""\
Type a word or a phrase. It is found in every inflection, so cars finds car and car's. * stands \
for any letters, or for any word, and ? for one letter (with a space before it, if it comes \
first). tariff + import finds the two within {_NEAR_WORDS} words of each other, and \
underlines the second.

For parts of speech, exact case or punctuation, type CQL: [tag="ADJ"] [lemma="nation|people"], \
[word="May"], or [lemma="war"] []{{0,3}} [word="\\?"].

The plot shows where the hits fall, from the start of the corpus to its end. The ticks under it \
are where documents begin.

From a word's lines, c, w, n and t show the company that it keeps. There Enter on any number \
leads to its lines. m and y take the word to the Parts tab.

logDice\thow large a part of both words' uses they share; at most 14
LL\tlog-likelihood: how sure it is that they meet more than by chance
t\tthe t-score, which favours frequent pairs
MI\tlog2 of how much more often they meet than by chance"""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "sort", "sort", tooltip="Sort by context, or by the next measure or level"),
        Binding("c", "collocates", "collocates", tooltip="The lemmas that stand near it"),
        Binding("w", "sketch", "sketch", tooltip="Its modifiers, verbs and prepositions"),
        Binding("n", "ngrams", "n-grams", tooltip="The n-grams that hold it; again for longer"),
        Binding("t", "tally", "tally", tooltip="What the query matched, commonest first"),
        Binding("m", "shift", "shift", tooltip="How its company moved between the two sides"),
        Binding("e", "export", "export", show=False, tooltip="Write what is listed to a file"),
        Binding("y", "trend", "trend", show=False, tooltip="A chart by year, or another field"),
        Binding("r", "sample", "sample", show=False, tooltip=f"{_SAMPLE} lines at random, or all"),
        Binding("less_than_sign", "position(-1)", "sort left", show=False, tooltip="L1, L2, L3"),
        Binding("greater_than_sign", "position(1)", "sort right", show=False, tooltip="R1, R2, R3"),
    ]

    _shown: Concordance | Company | None = None

    def body(self) -> ComposeResult:
        yield Passage(id="line-count")
        yield Grid("lines", gap=1, enter="paragraph")
        yield Grid("company", enter="lines", wrap=True)
        yield Passage(id="sentence")

    def question_for(self, text: str) -> Question:
        parts = _PLUS_OUTSIDE_BRACKETS.split(text)
        first, *rest = (part if "[" in part else part.strip(' "“”') for part in parts)
        if len(rest) > 1:
            raise UsageError("Join only two words with +.")
        return lambda corpus: corpus.kwic(first, near=rest[0] if rest else None, within=_NEAR_WORDS)

    def show(self, result: Concordance | Company | None) -> None:
        self._shown, is_company = result, isinstance(result, Company)
        self.passage("sentence").show()
        self.passage("sentence").border_title = None
        self.grid("lines").display = self.passage("sentence").display = not is_company
        self.grid("company").display = is_company
        if result is None:
            self.grid("lines").clear()
            self.passage("line-count").show("Type a word or a phrase to see it in its lines.")
        elif isinstance(result, Concordance):
            self._show_lines(result)
        else:
            layout = report(result)
            notes = (Cell(for_the_app(note), style="faint") for note in layout.notes)
            self.passage("line-count").show(Cell(layout.title, style="strong"), *notes)
            self.grid("company").show(layout.tables[0])
        self.refresh_bindings()

    def text_for(self, result: Concordance | Company | None) -> str:
        return (result.query or "") if isinstance(result, Company) else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A key is offered only where it does something."""
        applies = {
            **dict.fromkeys(("collocates", "sketch", "ngrams", "tally"), bool(self._query)),
            **dict.fromkeys(("shift", "trend"), bool(self._query) and self.navigator.has_parts),
            **dict.fromkeys(("sample", "position"), isinstance(self._shown, Concordance)),
            "sort": not isinstance(self._shown, Sketch),
        }
        return applies.get(action, True) and super().check_action(action, parameters)

    def on_resize(self) -> None:
        if isinstance(self._shown, Concordance):
            self._show_lines(self._shown, keep_cursor=True)

    def cursor_moved(self, grid: Grid) -> None:
        if isinstance(lines := self._shown, Concordance) and lines.shown and grid.id == "lines":
            line = lines.sentence(grid.row)
            where = f"{line.source} · line {grid.row + 1:,} of {lines.size:,}"
            self.passage("sentence").border_title = title_text(where)
            self.passage("sentence").show(*_with_translation(line))

    def on_grid_chosen(self, event: Grid.Chosen) -> None:
        if isinstance(self._shown, Concordance):
            line = self._shown.paragraph(event.grid.row)
            self.app.push_screen(ReadingDialog(line.source, _with_translation(line)))

    def action_export(self) -> None:
        self.offer_export(f"{type(self._shown).__name__.lower()}.xlsx")

    def action_sort(self) -> None:
        shown = self._shown
        if isinstance(shown, Concordance):
            self._arrange(order=after(shown.order, ("corpus", "left", "right")))
        elif isinstance(shown, Collocates):
            asked = {n: getattr(shown, n) for n in ("left", "right", "min_count", "min_documents")}
            order = after(shown.order, MEASURES)
            self.navigator.refine(lambda c: c.collocates(shown.query, order=order, **asked))
        elif isinstance(shown, Tally):
            self.navigator.refine(lambda c: c.tally(shown.query, by=after(shown.by, LEVELS)))
        elif isinstance(shown, Ngrams):
            self._recount(shown, shown.n, after(shown.by, LEVELS))

    def action_position(self, step: int) -> None:
        if isinstance(self._shown, Concordance):
            now = {"corpus": "match", "left": "L1", "right": "R1"}.get(self._shown.order)
            place = POSITIONS.index(now or self._shown.order) + step
            self._arrange(order=POSITIONS[min(max(place, 0), len(POSITIONS) - 1)])

    def action_sample(self) -> None:
        if isinstance(self._shown, Concordance):
            self._arrange(sample=0 if self._shown.sample else _SAMPLE)

    def action_collocates(self) -> None:
        query = self._query
        self.navigator.ask(lambda corpus: corpus.collocates(query))

    def action_sketch(self) -> None:
        query = self._query
        self.navigator.ask(lambda corpus: corpus.sketch(query, limit=SKETCH_WORDS))

    def action_tally(self) -> None:
        query = self._query
        self.navigator.ask(lambda corpus: corpus.tally(query))

    def action_shift(self) -> None:
        self.navigator.ask(shift_of(self._query))

    def action_trend(self) -> None:
        query = self._query
        self.navigator.ask(lambda corpus: corpus.trend(query))

    def action_ngrams(self) -> None:
        shown, query = self._shown, self._query
        if isinstance(shown, Ngrams):
            self._recount(shown, after(shown.n, _NGRAM_LENGTHS), shown.by)
        else:
            self.navigator.ask(lambda corpus: corpus.ngrams(_NGRAM_LENGTHS[0], containing=query))

    @property
    def _query(self) -> str:
        return (self._shown and self._shown.query) or ""

    def _recount(self, shown: Ngrams, n: int, by: By) -> None:
        asked = {name: getattr(shown, name) for name in ("min_count", "min_documents")}
        self.navigator.refine(lambda c: c.ngrams(n, containing=shown.query, by=by, **asked))

    def _arrange(self, order: str | None = None, sample: int | None = None) -> None:
        lines, question = self._shown, self.navigator.here.question
        if isinstance(lines, Concordance) and question is not None:
            if not isinstance(question, _Arranged):
                question = _Arranged(question, lines.order, lines.sample)
            sample = question.sample if sample is None else sample
            self.navigator.refine(replace(question, order=order or question.order, sample=sample))

    def _show_lines(self, lines: Concordance, keep_cursor: bool = False) -> None:
        width = self.app.size.width
        orders = {
            "corpus": "in corpus order",
            "left": "by left context",
            "right": "by right context",
        }
        order = orders.get(lines.order, f"by {lines.order}")
        title = [
            Cell(plain_slot(lines.summary()), style="strong"),
            Cell(f" · {order}", style="faint"),
        ]
        counted = [Cell(text, style="faint") for text in [forms_counted(lines, width - 2)] if text]
        below = [*dispersion_plot(lines, width - 2), *counted] if lines.total else lines.notes
        notes = lines.notes if lines.total else ()
        self.passage("line-count").show(title, *below, *notes)
        table = lines_table(lines, width >= _ROOM_FOR_FILE_NAMES and not lines.has_one_source)
        self.grid("lines").show(table, keep_cursor)
        self.cursor_moved(self.grid("lines"))


def _with_translation(line: Line) -> list[Cell]:
    return [line_cell(line), *([] if line.translation is None else [translation_cell(line)])]


@dataclass(frozen=True)
class _Arranged:
    """A question with its lines sampled and sorted. Arranging them again does not nest."""

    question: Question
    order: str
    sample: int

    def __call__(self, corpus: Corpus) -> Concordance:
        lines = self.question(corpus)
        assert isinstance(lines, Concordance)
        return lines.sampled(self.sample, lines.seed).sorted_by(self.order)
