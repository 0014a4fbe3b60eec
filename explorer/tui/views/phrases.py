"""The Phrases tab: pick a noun phrase, and step down the ladder that brackets it."""

from collections.abc import Sequence
from typing import Any, ClassVar, get_args

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.widget import Widget

from engine import Corpus
from engine.concordance.results.lines import Concordance
from engine.phrases.results import (
    Ambiguous,
    Bracketing,
    Decider,
    LadderStep,
    PairCounts,
    SecondOpinion,
    Winner,
)
from explorer.reports import links
from explorer.reports.bracketing import OWN_USES, ambiguous_table, step_lines
from explorer.reports.concordance import lines_table
from explorer.reports.report import Cell, Column, Question, spread, table_of
from explorer.reports.trees import drawn
from explorer.tui.hints import for_the_app
from explorer.tui.keys import key
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.ladder_table import GUESS, LadderTable
from explorer.tui.widgets.passage import Passage, Piece, title_text
from explorer.tui.widgets.readings import Reading

_NARROWINGS: tuple[tuple[Decider, bool], ...] = (
    *((rung, False) for rung in get_args(Decider)),
    ("any", True),
)


class PhrasesView(View):
    TITLE = "Phrases"
    PLACEHOLDER = "a noun phrase, or one word to filter the list"
    ANSWERS = (Bracketing, Ambiguous)
    HELP = """\
Is an active lung disease a disease of active lungs? Kit's ladder lets the corpus decide. It sets \
active · lung against active · disease on three rungs. A pair wins if its count is more than the \
rung's factor times the other's. If neither does, the next rung is tried.

fco counts noun phrases with the two words in that order, fcco those with the two side by side, \
and ficco those that are just the two words.

The refined method leaves out the uses of the phrase itself, and then gives a second opinion. \
Each clue gives points to one side, and the side with more points gives the tree. So it can \
overrule the ladder, and the list marks where it does.

For a class, r lists the phrases that each rung decides, and h hides the brackets until everyone \
has guessed. Space then reveals one phrase, and Enter shows its two readings before any count."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "reveal", "Reveal the brackets of this phrase", "reveal"),
        key(
            "r",
            "narrow",
            "List what fco, fcco, ficco or no rung decides, then what is overruled",
            "by rung",
        ),
        key("h", "hide(True)", "Hide the list's brackets, or show them again", "hide the answers"),
        Binding("h", "hide(False)", "show the answers", priority=True),
    ]

    _result: Bracketing | Ambiguous | None = None
    _revealed: frozenset[str] | None = None
    """While the answers are hidden, the phrases that have been revealed."""

    def body(self) -> ComposeResult:
        self._ladder = LadderTable()
        self._readings = Reading("left"), Reading("right")
        yield Passage(id="phrase-count", classes="heading")
        with Container(id="phrase-panes"):
            yield Grid("ambiguous", enter="step through")
            with Vertical(id="ladder"):
                yield Grid("phrase", gap=3, enter="corpus lines")
                yield self._ladder
                yield Passage(id="explanation")
                yield Passage(id="whole-tree")
            yield Container(*self._readings, id="readings")
            yield Grid("in-use", gap=1, focusable=False)

    def question_for(self, text: str) -> Question:
        return lambda corpus: (
            corpus.bracket(text)
            if len(corpus.words_in(text)) > 1
            else corpus.ambiguous(contains=text)
        )

    def opening_question(self) -> Question:
        return lambda corpus: corpus.ambiguous()

    def text_for(self, result: object) -> str:
        return result.phrase if isinstance(result, Bracketing) else ""

    def main_widget(self) -> Widget | None:
        grid = self._ladder if isinstance(self._result, Bracketing) else self.grid("ambiguous")
        return grid if grid.can_focus else None

    def show(self, result: Bracketing | Ambiguous | None) -> None:
        self._result = result
        self.set_class(isinstance(result, Bracketing), "-stepping")
        if isinstance(result, Bracketing):
            self._ladder.begin(result, guess=self._is_hidden(result.phrase))
            self._show_step(result)
            self.grid("in-use").clear()
            if result.total:
                self.aside("in-use", links.phrase_lines(result.phrase), self._show_uses)
        elif result is not None:
            self.passage("phrase-count").show(result.summary())
            self._show_list(result, keep_cursor=False)
        else:
            self.passage("phrase-count").show()
            self.grid("ambiguous").clear()
            self._show_readings(None)

    def on_resize(self) -> None:
        self.cursors_restored()

    def cursor_moved(self, grid: Grid) -> None:
        if grid is self._ladder and isinstance(self._result, Bracketing):
            self._show_step(self._result)
        elif isinstance(self._result, Ambiguous) and self._result.phrases:
            phrase = self._result.phrases[grid.row].phrase
            self.aside("bracket", lambda corpus: corpus.bracket(phrase), self._preview)

    def save_state(self) -> Any:
        return super().save_state(), self._ladder.place

    def restore_state(self, state: Any, focus: bool = True) -> None:
        common, self._ladder.place = state
        if isinstance(self._result, Bracketing):
            self._ladder.follow()
            # Under other settings the same step may stand on another row.
            row, column = common.cursors["steps"]
            common.cursors["steps"] = max(row, self._ladder.step_row), column
        super().restore_state(common, focus)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "narrow":
            return isinstance(self._result, Ambiguous) and self.screen.focused is not self.prompt
        if action in ("hide", "reveal"):
            wanted = (self._revealed is None) == (parameters == (True,))
            return wanted and self.screen.focused is self.grid("ambiguous")
        return super().check_action(action, parameters)

    def action_narrow(self) -> None:
        """Go on to the next rung that decides any phrase, so that the list is never empty."""
        shown = self._result
        assert isinstance(shown, Ambiguous)
        at = _NARROWINGS.index((shown.rung, False)) if not shown.overruled else -1

        def narrowed(corpus: Corpus) -> Ambiguous:
            later = _NARROWINGS[at + 1 :] if at >= 0 else ()
            lists = (
                corpus.ambiguous(contains=shown.contains, rung=r, overruled=o) for r, o in later
            )
            return next((x for x in lists if x.total), corpus.ambiguous(contains=shown.contains))

        self.navigator.ask(narrowed)

    def action_hide(self, hide: bool) -> None:
        assert isinstance(self._result, Ambiguous)
        self._revealed = frozenset() if hide else None
        self._show_list(self._result)
        self.refresh_bindings()

    def action_reveal(self) -> None:
        assert isinstance(self._result, Ambiguous)
        assert self._revealed is not None
        self._revealed ^= {self._result.phrases[self.grid("ambiguous").row].phrase}
        self._show_list(self._result)

    def _is_hidden(self, phrase: str) -> bool:
        return self._revealed is not None and phrase not in self._revealed

    def _show_list(self, result: Ambiguous, keep_cursor: bool = True) -> None:
        self.grid("ambiguous").show(ambiguous_table(result, self._is_hidden), keep_cursor)
        self._show_readings(None)
        self.cursor_moved(self.grid("ambiguous"))

    def _preview(self, found: Bracketing) -> None:
        """Beside the list stands the last rung that was tried on the phrase under the cursor."""
        if isinstance(self._result, Ambiguous) and found.steps:
            if self._is_hidden(found.phrase):
                self._show_readings(found.steps[0], counted=False)
            else:
                self._show_readings(found.steps[-1], (found.opinions or found.steps)[-1].verdict)

    def _show_step(self, result: Bracketing) -> None:
        ladder = self._ladder
        ladder.follow()
        step, guessing, finished = ladder.step, ladder.place == GUESS, ladder.finished
        # The number of steps would tell a class which rung decides.
        place = "your guess" if guessing else "the tree" if finished else f"step {ladder.place + 1}"
        cells = [Cell(result.phrase, style="strong"), *_counts(result), Cell(place, style="faint")]
        columns = [Column("", share=1), *[Column("", optional=True)] * 2, Column("")]
        self.grid("phrase").show(table_of(columns, [cells]), keep_cursor=True)
        self.passage("explanation").show(*_explanation(result, ladder))
        # Of three words, the reading that wins is the whole tree already.
        whole = finished and (step is None or step.comparison > 1)
        self.passage("whole-tree").show(*drawn(result.tree, self.app.size.width - 2) * whole)
        self.query_one("#readings").set_class(whole or ladder.shows_clues, "-aside")
        self.grid("in-use").set_class(result.total > 0 and not ladder.shows_clues, "-wanted")
        if step is None or guessing:
            self._show_readings(result.steps[0] if step else None, counted=False)
            return
        counts = ladder.at_cursor.counts
        if not (counts and counts.has_lines):
            counts = [each for each in result.steps if each.comparison == step.comparison][-1]
        self._show_readings(counts, step.verdict)

    def _show_uses(self, lines: object) -> None:
        if isinstance(lines, Concordance):
            self.grid("in-use").border_title = title_text(lines.summary())
            self.grid("in-use").show(spread(lines_table(lines, documents=False), 4))

    def _show_readings(
        self, counts: PairCounts | None, winner: Winner = "undecided", counted: bool = True
    ) -> None:
        for reading in self._readings:
            reading.show(counts, counted, winner == reading.side)
            if counts is not None and counted:
                self.aside(reading.side, step_lines(counts, reading.side), reading.show_lines)
            else:
                self.navigator.jobs.forget((self.id, reading.side))


def _counts(result: Bracketing) -> list[Cell]:
    if not result.total:
        return [Cell("no noun phrase of this corpus", style="faint"), Cell("")]
    return [
        Cell(f"{result.total:,}× in all", links.phrase_lines(result.phrase)),
        Cell(f"{result.alone:,}× alone", links.phrase_lines(result.phrase, alone=True)),
    ]


def _explanation(result: Bracketing, ladder: LadderTable) -> Sequence[Piece | list[Cell]]:
    step = ladder.step
    if ladder.place == GUESS:
        return ["Which reading is right? Space shows what the corpus says."]
    if step is None or (ladder.finished and ladder.row == ladder.step_row):
        notes = (Cell(for_the_app(note), style="faint") for note in result.notes)
        said = [step.explanation] if isinstance(step, SecondOpinion) else []
        return [
            [Cell(result.bracketed, style="shared"), Cell(f"  {result.conclusion}")],
            *said,
            *notes,
        ]
    lines: list[Piece] = [ladder.at_cursor.sentence]
    if isinstance(step, LadderStep) and result.opinions and result.total:
        lines.append(Cell(OWN_USES, style="faint"))
    if result.steps[-1].comparison > 1 and "[" in step.partial:
        lines.append(Cell(step.partial, style="shared"))
    return lines
