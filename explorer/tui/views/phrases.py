"""The Phrases tab: pick a noun phrase, and step down the ladder that brackets it."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.widget import Widget

from engine.concordance.results.lines import Concordance
from engine.phrases.results import Ambiguous, Bracketing, LadderStep
from explorer.reports import links
from explorer.reports.bracketing import ambiguous_table, step_lines
from explorer.reports.concordance import lines_table
from explorer.reports.report import Cell, Column, Question, spread, table_of
from explorer.reports.trees import drawn
from explorer.tui.hints import for_the_app
from explorer.tui.keys import key
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.ladder_table import GUESS, TREE, LadderTable
from explorer.tui.widgets.passage import Passage, Piece, title_text
from explorer.tui.widgets.readings import Reading


class PhrasesView(View):
    TITLE = "Phrases"
    PLACEHOLDER = "a noun phrase, or one word to filter the list"
    ANSWERS = (Bracketing, Ambiguous)
    HELP = """\
Is an active lung disease a disease of active lungs? The ladder lets the corpus decide. Each rung \
sets two pairs of words against each other, and a pair wins if its count is more than the factor \
times the other's. If neither is, the next rung is tried. The two readings are drawn as trees, \
each above the lines that its count comes from.

fco counts noun phrases with the two words in that order, fcco those with the two side by side, \
and ficco those that are just the two words. The refined ladder always shows these three, and \
asks general English only if they do not settle it.

For a class, h hides the list's brackets until everyone has guessed. Space then reveals one \
phrase, and Enter shows its two readings before any count."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "reveal", "Reveal the brackets of this phrase", "reveal"),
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
        if len(text.split()) > 1:
            return links.bracket(text)
        return lambda corpus: corpus.ambiguous(contains=text)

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
            # A long ladder needs the room.
            wanted = result.total > 0 and len(result.all_steps) <= 6
            self.grid("in-use").set_class(wanted, "-wanted")
            if wanted:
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
        return super().save_state(), self._ladder.stage

    def restore_state(self, state: Any, focus: bool = True) -> None:
        common, self._ladder.stage = state
        if self._ladder.stage == TREE:
            common.cursors["steps"] = (self._ladder.last_step, common.cursors["steps"][1])
        super().restore_state(common, focus)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("hide", "reveal"):
            wanted = (self._revealed is None) == (parameters == (True,))
            return wanted and self.screen.focused is self.grid("ambiguous")
        return super().check_action(action, parameters)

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
        """Beside the list stands the step that settled the phrase under the cursor."""
        if isinstance(self._result, Ambiguous):
            hidden = self._is_hidden(found.phrase)
            step = found.steps[0 if hidden else -1] if found.steps else None
            self._show_readings(step, found.all_steps, counted=not hidden)

    def _show_step(self, result: Bracketing) -> None:
        ladder = self._ladder
        ladder.follow()
        step, guessing, finished = ladder.step, ladder.stage == GUESS, ladder.stage == TREE
        place = "the tree" if finished else f"step {ladder.steps_taken} of {len(result.steps)}"
        cells = [
            Cell(result.phrase, style="strong"),
            *_counts(result),
            Cell("your guess" if guessing else place, style="faint"),
        ]
        columns = [Column("", share=1), *[Column("", optional=True)] * 2, Column("")]
        self.grid("phrase").show(table_of(columns, [cells]), keep_cursor=True)
        self.passage("explanation").show(*_explanation(result, step, ladder.stage))
        # Of three words, the reading that wins is the whole tree already.
        whole = finished and (step is None or step.comparison > 1)
        self.passage("whole-tree").show(*drawn(result.tree, self.app.size.width - 2) * whole)
        self.query_one("#readings").set_class(whole, "-aside")
        self._show_readings(step, result.all_steps, counted=not guessing)

    def _show_uses(self, lines: object) -> None:
        if isinstance(lines, Concordance):
            self.grid("in-use").border_title = title_text(lines.summary())
            self.grid("in-use").show(spread(lines_table(lines, documents=False), 4))

    def _show_readings(
        self, step: LadderStep | None, steps: Sequence[LadderStep] = (), counted: bool = True
    ) -> None:
        with_lines = _with_lines(step, steps) if step is not None and counted else None
        for reading in self._readings:
            reading.show(step, counted, with_lines)
            if with_lines is not None:
                self.aside(reading.side, step_lines(with_lines, reading.side), reading.show_lines)
            else:
                self.navigator.jobs.forget((self.id, reading.side))


def _with_lines(step: LadderStep, steps: Sequence[LadderStep]) -> LadderStep | None:
    """A step that has no lines borrows those of another on its words, but of none still to come."""
    to_come = [later for later in steps[steps.index(step) + 1 :] if later.tried]
    others = (each for each in steps if each.comparison == step.comparison and each not in to_come)
    return next((each for each in (step, *others) if each.has_lines), None)


def _counts(result: Bracketing) -> list[Cell]:
    if not result.total:
        return [Cell("no noun phrase of this corpus", style="faint"), Cell("")]
    return [
        Cell(f"{result.total:,}× in all", links.phrase_lines(result.phrase)),
        Cell(f"{result.alone:,}× alone", links.phrase_lines(result.phrase, alone=True)),
    ]


def _explanation(result: Bracketing, step: LadderStep | None, stage: int) -> list[Piece]:
    if stage == GUESS:
        return ["Which reading is right? Space shows what the corpus says."]
    if step is None or (stage == TREE and step.tried):
        notes = (Cell(for_the_app(note), style="faint") for note in result.notes)
        return [Cell(result.bracketed, style="shared"), result.conclusion, *notes]
    said = step.explanation if step.tried else "The phrase was settled without this count."
    lines: list[Piece] = [Cell(f"{step.measure}: {step.meaning}", style="faint"), said]
    several = result.steps[-1].comparison > 1 and "[" in step.partial
    return lines + [Cell(step.partial, style="shared")] * several
