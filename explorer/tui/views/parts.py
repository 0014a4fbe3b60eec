"""The Parts tab: pick some documents, and compare them with the others."""

import re
from typing import Any, ClassVar, get_args

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget

from engine import Corpus, SocpmiError
from engine.concordance.results.lines import Concordance
from engine.parts.results import ORDERS, Division, Keywords, Period, Shift, Shifts, Trend, WordClass
from engine.similarity.results.pairs import KINDS
from explorer.commands.splitting import quoted, split_line
from explorer.reports import shift
from explorer.reports.all import report
from explorer.reports.chart import chart
from explorer.reports.concordance import lines_table
from explorer.reports.documents import Value, division_table
from explorer.reports.parts import sizes
from explorer.reports.report import Cell, Question, Report, Selected, Table
from explorer.tui.hints import for_the_app
from explorer.tui.keys import after
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage, title_text
from explorer.tui.widgets.prompt import Prompt

Answer = Division | Keywords | Trend | Shift | Shifts

_CONDITION = re.compile(r"(?!:)[^\[]*[=<>≠≤≥].*|all", re.DOTALL)
_AGAINST = re.compile(r"(?:^|\s)against\s(?=[^=<>≠≤≥]*[=<>≠≤≥])")
_STEPS = (0, 10, 20, 50)
_PERIODS: tuple[tuple[Period, int], ...] = (("day", 0), ("month", 0), ("year", 0), ("year", 10))
_DOCUMENTS = (1, 2, 5, 10, 20)
_INVITATION = "Enter on a value selects its documents, to compare them with the rest."
_ONE_DOCUMENT = (
    "Comparing parts takes several documents: open a folder, or a table with a text in each row. "
    "`set reference CORPUS` compares this one with another corpus."
)
_ROWS_BESIDE_A_CHART = 12


class PartsView(View):
    TITLE = "Parts"
    PLACEHOLDER = "year>1945 selects, one word is compared, several are charted"
    ANSWERS = get_args(Answer)
    HELP = """\
Side A is the documents that you select, and every tab counts only them. Side B is the rest, \
unless you choose it too.

Pick values in the list, or type a condition: year>1945, president=Lincoln,Grant, or \
year>=1990 against year<1900. Type all for the whole corpus again.

Type one word to see its neighbours on each side. Type several, or press t, for a chart of how \
often each is used. Put a phrase in quotes.

X and Y list the word's neighbours in A and in B. ● marks one in both lists, and ○ one that the \
other side has too, below its cut. Over them are the strongest that only one side has, and those \
that both have, each with how often it stands near the word.

G²\thow sure it is that the sides differ; from 10.83, p < 0.001
docs\thow many documents of a side use the word
95% interval\twhere the rate would lie in other documents of the same kind
ratio\tlog2 of how much more often A uses the word than B
similarity\tthe word's score with itself across the sides, from 0 to 1
shift\thow far that lies below the usual for words of like frequency"""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k", "keywords", "keywords", tooltip="The words that either side uses more"),
        Binding("m", "moved", "moved most", tooltip="The words whose company differs most"),
        Binding("t", "trend", "trend", tooltip="Chart some words by date or another field"),
        Binding("d", "documents", "documents", tooltip="The list of documents"),
        Binding("greater_than_sign", "pick('>=')", "from", tooltip="Select from this value on"),
        Binding("less_than_sign", "pick('<=')", "up to", tooltip="Select up to this value"),
        Binding("a", "all", "all", tooltip="Select the whole corpus again"),
        Binding("plus", "add", "add", tooltip="Add the documents with this value to side A"),
        Binding("b", "against", "side B", tooltip="Compare with the documents with this value"),
        Binding("s", "sort", "sort", tooltip="Sort keywords by G², or by log ratio"),
        Binding("c", "word_class", "class", tooltip="Only nouns, verbs and so on"),
        Binding("n", "names", "names", tooltip="Leave out names, or list them again"),
        Binding(
            "w", "widespread", "docs", tooltip="Only words that are in 2, 5, 10 or 20 documents"
        ),
        Binding("f", "fields", "fields", tooltip="Bring the next field to the front"),
        Binding("s", "step", "step", tooltip="Group by day, month or year, or by 10, 20 or 50"),
        Binding("e", "export", "export", tooltip="Write the list, or the chart, to a file"),
        Binding("f", "field", "field", tooltip="Chart by the next field"),
        Binding("ctrl+l", "kind", "slots or words", tooltip="List slots, or neighbours"),
    ]

    _shown: Answer | None = None
    _skipped_fields = 0

    def body(self) -> ComposeResult:
        yield Passage(id="parts-title")
        yield Passage(id="parts-chart")
        yield Grid("parts-verdict", enter="look behind it")
        yield Grid("parts-leading", enter="lines")
        yield Grid("parts-documents", enter="select")
        with Horizontal(id="parts-tables"):
            yield from (Grid(f"parts-{name}", gap=1, enter="open") for name in ("first", "second"))
        yield Passage(id="parts-notes", classes="faint")
        yield Grid("parts-preview", gap=1, focusable=False)

    def opening_question(self) -> Question:
        return Corpus.division

    def question_for(self, text: str) -> Question:
        words = [word for word in (w.strip(",;") for w in split_line(text)) if word]
        settings = self._corpus.settings
        if len(words) == 1 and (settings.where or settings.against or settings.reference):
            return shift.shift_of(words[0])
        shown = self._shown
        if isinstance(shown, Trend):
            return lambda corpus: corpus.trend(words, by=shown.by, per=shown.per, step=shown.step)
        return lambda corpus: corpus.trend(words)

    def text_for(self, result: Answer | None) -> str:
        if isinstance(result, Trend):
            return " ".join(quoted(series.query) for series in result.series)
        return quoted(result.word) if isinstance(result, Shift) else ""

    def show(self, result: Answer | None) -> None:
        self._shown, tables = result, dict[str, Table]()
        if result is None:
            layout = Report("")
        elif isinstance(result, Division):
            tables["documents"] = division_table(result, self._skipped_fields)
            hint = _INVITATION if result.total > 1 else _ONE_DOCUMENT
            line = sizes(result.sides) if result.sides else for_the_app(hint)
            layout = Report(result.summary(), (), (line,), result.notes)
        elif isinstance(result, Shift):
            across, tall = max(self.app.size.width // 19, 1), self.app.size.height > 20
            tables["verdict"] = shift.verdict_table(result)
            tables["leading"] = shift.leading_table(result, across, 1 + tall)
            legend = [shift.LEGEND] * (self.app.size.height >= 34)
            layout = Report(
                result.summary(),
                shift.list_tables(result),
                (shift.uses(result),),
                (*result.notes, *legend),
            )
        else:
            layout = report(result)
        tables |= zip(("first", "second"), layout.tables, strict=False)
        for name in ("verdict", "leading", "documents", "first", "second"):
            grid = self.grid(f"parts-{name}")
            grid.display = name in tables
            grid.show(tables[name]) if grid.display else grid.clear()
        self.query_one("#parts-tables").display = bool(layout.tables)
        lines = () if isinstance(result, Trend) else layout.lines
        faint = (Cell(line, style="faint") for line in lines)
        self.passage("parts-title").show(Cell(layout.title, style="strong"), *faint)
        self.passage("parts-notes").show(*map(for_the_app, layout.notes))
        self._draw_chart()
        self.grid("parts-preview").display = isinstance(result, Shift)
        self.cursors_restored()
        self.refresh_bindings()

    def main_widget(self) -> Widget | None:
        grids = (self.grid(f"parts-{name}") for name in ("leading", "documents", "first", "second"))
        return next((grid for grid in grids if grid.can_focus), None)

    def cursor_moved(self, grid: Grid) -> None:
        if isinstance(self._shown, Shift):
            self.grid("parts-preview").clear()
            self.grid("parts-preview").border_title = None
            if grid.link is not None:
                self.aside("preview", grid.link, self._preview)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A key is offered only where it does something."""
        shown = self._shown
        applies = {
            **dict.fromkeys(("pick", "all", "add", "against"), isinstance(shown, Division)),
            "fields": isinstance(shown, Division) and len(shown.varied) > 2,
            **dict.fromkeys(("names", "widespread"), isinstance(shown, Keywords | Shifts)),
            **dict.fromkeys(("sort", "word_class"), isinstance(shown, Keywords)),
            "field": isinstance(shown, Trend),
            "step": isinstance(shown, Trend) and bool(shown.places),
            "kind": isinstance(shown, Shift) and shown.parameters.method == "refined",
            "documents": not isinstance(shown, Division),
            "keywords": not isinstance(shown, Keywords),
            "moved": not isinstance(shown, Shifts),
        }
        return applies.get(action, True) and super().check_action(action, parameters)

    def on_resize(self) -> None:
        self._draw_chart()

    def on_input_submitted(self, event: Prompt.Submitted) -> None:
        if _CONDITION.fullmatch(text := event.value.strip()) and self.navigator.session:
            event.prevent_default()
            self.navigator.config.remember_line(self.TITLE, text)
            where, against, *_ = *_AGAINST.split("" if text == "all" else text, 1), ""
            if self._select(where=where.strip(), against=against.strip()):
                self.set_text(self.navigator.text_here())
                self.take_focus(self.main_widget() or self.prompt)

    def on_grid_chosen(self, event: Grid.Chosen) -> None:
        if isinstance(event.link, Value):
            event.prevent_default()
            self.action_pick("=")

    def action_pick(self, sign: str) -> None:
        if condition := self._condition(sign):
            self._select(where=condition)

    def action_add(self) -> None:
        where = self._corpus.settings.where or ""
        if where.lower().startswith("except "):
            self.say("Nothing can be added to a selection that starts with except.", bad=True)
        elif condition := self._condition():
            self._select(where=f"{where} or {condition}" if where else condition)

    def action_against(self) -> None:
        if condition := self._condition():
            self._select(against=condition)

    def action_all(self) -> None:
        self._select(where="", against="")

    def action_documents(self) -> None:
        self.navigator.ask(Selected(Corpus.division, {}))

    def action_keywords(self) -> None:
        self.navigator.ask(Corpus.keywords)

    def action_moved(self) -> None:
        self.navigator.ask(Corpus.shift)

    def action_trend(self) -> None:
        self.start_typing(":trend ")

    def action_sort(self) -> None:
        if isinstance(shown := self._shown, Keywords):
            self._relist(shown, order=after(shown.order, ORDERS))

    def action_word_class(self) -> None:
        if isinstance(shown := self._shown, Keywords):
            self._relist(shown, word_class=after(shown.word_class, get_args(WordClass)))

    def action_step(self) -> None:
        if not isinstance(shown := self._shown, Trend):
            return
        if shown.per is None:
            self._regroup(shown, by=shown.by, step=after(shown.step, _STEPS))
            return
        periods = [(per, step) for per, step in _PERIODS if per in shown.periods]
        per, step = after((shown.per, 10 if shown.step else 0), periods)
        self._regroup(shown, by=shown.by, per=per, step=step)

    def action_names(self) -> None:
        if isinstance(shown := self._shown, Keywords | Shifts):
            self._relist(shown, names=not shown.names)

    def action_widespread(self) -> None:
        if isinstance(shown := self._shown, Keywords | Shifts):
            most = min(side.documents for side in shown.sides)
            choices = [count for count in _DOCUMENTS if count <= most]
            self._relist(shown, min_documents=after(shown.min_documents, choices))

    def action_fields(self) -> None:
        self._skipped_fields += 1
        self.show(self._shown)

    def action_export(self) -> None:
        if isinstance(self._shown, Trend):
            self.offer_export("trend.svg", also=".xlsx")
        else:
            self.offer_export("parts.xlsx")

    def action_field(self) -> None:
        if isinstance(shown := self._shown, Trend):
            self._regroup(shown, by=after(shown.by, self._corpus.selection.fields.names))

    def action_kind(self) -> None:
        if isinstance(shown := self._shown, Shift):
            self.navigator.refine(shift.shift_of(shown.word, after(shown.kind, KINDS)))

    @property
    def _corpus(self) -> Corpus:
        assert self.navigator.session is not None
        return self.navigator.session.corpus

    def _condition(self, sign: str = "=") -> str:
        value = self.grid("parts-documents").link
        return value.condition(sign) if isinstance(value, Value) else ""

    def _select(self, **conditions: str) -> bool:
        try:
            self.navigator.change(**conditions)
        except SocpmiError as error:
            self.fail(error)
            return False
        return True

    def _relist(self, shown: Keywords | Shifts, **changes: Any) -> None:
        options = "order", "word_class", "min_count", "min_documents", "names"
        asked = {name: getattr(shown, name) for name in options if hasattr(shown, name)} | changes
        ask = "keywords" if isinstance(shown, Keywords) else "shift"
        self.navigator.refine(lambda corpus: getattr(corpus, ask)(**asked))

    def _regroup(self, shown: Trend, **grouping: Any) -> None:
        queries = [series.query for series in shown.series]
        self.navigator.refine(lambda corpus: corpus.trend(queries, **grouping))

    def _draw_chart(self) -> None:
        lines, size = [], self.app.size
        if isinstance(trend := self._shown, Trend):
            height = min((size.height - _ROWS_BESIDE_A_CHART) // len(trend.series) - 1, 5)
            lines = chart(trend, size.width - 2, height) if height > 0 else []
        self.passage("parts-chart").show(*lines)

    def _preview(self, lines: object) -> None:
        if isinstance(lines, Concordance):
            self.grid("parts-preview").border_title = title_text(lines.summary())
            self.grid("parts-preview").show(lines_table(lines, documents=False))
