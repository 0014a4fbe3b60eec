"""The Similarity tab: two words and why they are alike, or one word and those most like it."""

from dataclasses import replace
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widget import Widget

from engine import Corpus
from engine.similarity.results.pairs import Kind, SimResult
from engine.similarity.results.rankings import SimilarResult
from explorer.commands.command import UsageError
from explorer.commands.splitting import quoted, split_line
from explorer.reports import links
from explorer.reports.report import Cell, Column, Question, table_of
from explorer.reports.verdict import ScoreWorking, SharedGroups, detail_of
from explorer.tui.keys import after, key
from explorer.tui.views.nearest import NearestPane
from explorer.tui.views.pair import PairPane
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.neighbour_list import NeighbourList
from explorer.tui.widgets.passage import Passage

_INVITATION = (
    "Type two words to see how alike this corpus finds them, and why.",
    "Type one to list the words most like it.",
)


class SimilarityView(View):
    TITLE = "Similarity"
    PLACEHOLDER = "two words, one word, or :command"
    ANSWERS = (SimResult, SimilarResult)
    SHOWS_SYMBOLS = True
    HELP = """\
X and Y rank the neighbours of each word. The words in both lists, marked ●, make most of the \
score, so they show first. The others are folded away, and the ranks say how many lie between. \
Space shows them all, and Enter on a fold opens it. ○ marks a word that is near both words but \
made only one list; it adds a little too. The bar is the weight that ranks the list, \
except that neighbours met only once come after the others.

Words are related if they keep the same company, as doctor and hospital do. They are alike in \
use if they fill the same slots, such as “the ___ said”, as doctor and nurse do. In a slot, \
(start) and (end) are those of a sentence. The verdict sets the score against comparable pairs: \
words of the same class that are about as frequent. Put a term of several words in quotes. \
grave/noun means the uses in one class. Opposites are used alike, so ≠ marks a pair that the text \
sets against each other, as in “rise or fall”.

In one word's list, count is how often a word occurs, and spread in how many hundredths of the \
corpus.

The refined scores run from 0 to 1, and the paper's has no upper end. Its δ of 6.5 is for 100 \
million words, so auto lowers it for a smaller corpus."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("ctrl+r", "groups", "The shared neighbours in groups, with their shares", "groups"),
        key("ctrl+e", "formula", "The formula of the score, or of a neighbour's PMI", "formula"),
        Binding("ctrl+e", "pmi", "its PMI", priority=True),
        key("ctrl+l", "kind('alike')", "Switch between alike and related", "alike"),
        Binding("ctrl+l", "kind('related')", "related", priority=True),
        key("ctrl+d", "use", "A word in each of its common classes, in turn", "one class"),
        key("ctrl+x", "opposed", "The lines that set the two words against each other", "≠ lines"),
    ]

    _result: SimResult | SimilarResult | None = None

    def body(self) -> ComposeResult:
        self._pair, self._nearest = PairPane(self), NearestPane(self)
        yield from (self._pair, self._nearest)
        yield Passage(*_INVITATION, id="welcome")
        yield Grid("pairs", enter="try it")

    def question_for(self, text: str) -> Question:
        words = [word for word in (w.strip(",;") for w in split_line(text)) if word]
        if len(words) == 1:
            return links.similar(words[0])
        if len(words) != 2:
            raise UsageError('Type two words. A term of several words goes in quotes: "a b" c.')
        return links.sim(words[0], words[1])

    def text_for(self, result: SimResult | SimilarResult | None) -> str:
        if isinstance(result, SimResult):
            return f"{quoted(result.a)} {quoted(result.b)}"
        if result is None:
            return ""
        return quoted(result.word if result.filters.word_class == "any" else result.uses[0])

    def main_widget(self) -> Widget | None:
        names = ["pairs" if self._result is None else "nearest"]
        if isinstance(self._result, SimResult):
            names = ["x", "y"]
        return next((grid for grid in map(self.grid, names) if grid.can_focus), None)

    def first_focus(self, typed: bool) -> Widget:
        return self.prompt

    def show(self, result: SimResult | SimilarResult | None) -> None:
        self._result = result
        self._pair.display = isinstance(result, SimResult)
        self._nearest.display = isinstance(result, SimilarResult)
        self.passage("welcome").display = self.grid("pairs").display = result is None
        self.navigator.jobs.forget((self.id, "pairs"))
        if isinstance(result, SimResult):
            self._pair.show(result)
        elif result is not None:
            self._nearest.show(result)
        elif not self.grid("pairs").table.length:
            self.when_idle("pairs", lambda corpus: corpus.suggested_pairs(limit=10), self._offer)

    def reset(self, text: str) -> None:
        self.grid("pairs").clear()
        self.passage("welcome").show(*_INVITATION)
        self.set_text(text)

    def cursor_moved(self, grid: Grid) -> None:
        if isinstance(self._result, SimResult):
            self._pair.follow(grid)
        elif self._result is not None:
            self._nearest.follow()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """The chords work from the prompt too, until the next question is begun there."""
        if action == "edit":
            return super().check_action(action, parameters)
        result = self._result
        if result is None or self.typed_since(self.navigator.text_here()):
            return False
        if action == "kind":
            return result.parameters.method == "refined" and parameters != (result.kind,)
        if action == "use":
            uses = result.uses if isinstance(result, SimResult) else (result.uses,)
            return any(len(each) > 1 for each in uses)
        if action == "opposed":
            return self._opposed_pair() is not None
        if not isinstance(result, SimResult):
            return False
        if action == "groups":
            return bool(result.groups)
        focused = self.screen.focused
        on_neighbour = isinstance(focused, NeighbourList) and focused.entry is not None
        return on_neighbour == (action == "pmi")

    def save_state(self) -> Any:
        return super().save_state(), self._pair.folding

    def restore_state(self, state: Any, focus: bool = True) -> None:
        common, folding = state
        self._pair.refold(folding)
        super().restore_state(common, focus)

    def action_groups(self) -> None:
        assert isinstance(self._result, SimResult)
        self.navigator.ask(detail_of(self._result, SharedGroups))

    def action_formula(self) -> None:
        assert isinstance(self._result, SimResult)
        self.navigator.ask(detail_of(self._result, ScoreWorking))

    def action_pmi(self) -> None:
        result, grid = self._result, self.screen.focused
        assert isinstance(result, SimResult)
        if isinstance(grid, NeighbourList) and grid.entry is not None:
            self.navigator.ask(links.pmi((result.a, result.b)[grid.side], grid.entry.word))

    def action_kind(self, kind: Kind) -> None:
        if isinstance(result := self._result, SimResult):
            self.navigator.refine(links.sim(result.a, result.b, kind))
        elif result is not None:
            self.navigator.refine(links.similar(result.word, kind, result.filters))

    def action_use(self) -> None:
        if isinstance(result := self._result, SimResult):
            a, b = after((result.a, result.b), _in_each_class(result.uses))
            self.navigator.ask(links.sim(a, b, result.kind))
        elif result is not None:
            filters = replace(result.filters, word_class="any")
            self.navigator.ask(links.similar(after(result.word, result.uses), result.kind, filters))

    def action_opposed(self) -> None:
        if pair := self._opposed_pair():
            self.navigator.ask(links.opposed(*pair))

    def _opposed_pair(self) -> tuple[str, str] | None:
        if isinstance(result := self._result, SimResult):
            return (result.a, result.b) if result.opposed else None
        row = self.grid("nearest").row
        if result is None or row >= len(result.words) or not result.words[row].opposed:
            return None
        return result.word, result.words[row].word

    def _offer(self, pairs: list[tuple[str, str]]) -> None:
        offer = ["", "Or press ↓ and try one of these:"] * bool(pairs)
        self.passage("welcome").show(*_INVITATION, *offer)
        rows = [[Cell(f"{quoted(a)} {quoted(b)}", links.sim(a, b))] for a, b in pairs]
        self.grid("pairs").show(table_of([Column("", share=1)], rows), keep_cursor=True)
        self.refresh_bindings()

    def completions(self, corpus: Corpus, line: str) -> tuple[str, tuple[str, ...]]:
        typed, words = super().completions(corpus, line)
        # Until something has been answered, the content words may still be being counted.
        counted = self._result is not None or self.grid("pairs").table.length
        if typed and counted and not line.startswith(":"):
            return typed, corpus.content_words(typed)
        return typed, words


def _in_each_class(uses: tuple[tuple[str, ...], ...]) -> list[tuple[str, ...]]:
    """The whole words, and then both in one class at a time. One that lacks it stays whole."""
    named = [{way.removeprefix(ways[0]): way for way in ways} for ways in uses]
    suffixes = dict.fromkeys(suffix for ways in named for suffix in ways)
    return [tuple(ways.get(suffix, ways[""]) for ways in named) for suffix in suffixes]
