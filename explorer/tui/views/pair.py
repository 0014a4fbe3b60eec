"""Two words in the Similarity tab: the verdict, X and Y, and what else there is room for."""

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from engine.concordance.results.lines import Concordance
from engine.similarity.results.pairs import SimResult
from engine.wording import counted
from explorer.reports import links
from explorer.reports.concordance import lines_table
from explorer.reports.report import spread
from explorer.reports.similarity import IN_BOTH, IN_ONE, widest_word
from explorer.reports.verdict import (
    OPPOSED,
    entry_name,
    groups_table,
    opposition_notes,
    percent,
    plain_slot,
    shares_table,
    verdict_line,
    why_title,
)
from explorer.tui.hints import for_similarity
from explorer.tui.keys import key
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.neighbour_list import NeighbourList
from explorer.tui.widgets.passage import Passage, title_text

_PREVIEWED = 5


@dataclass(frozen=True)
class Folding:
    """Whether the lists are `whole`, and otherwise which runs of each have been opened."""

    whole: bool
    opened: tuple[frozenset[int], ...]


class PairPane(Vertical):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "unfold(True)", "Show the whole lists, or the shared words", "all words"),
        Binding("space", "unfold(False)", "shared words", priority=True),
    ]

    _result: SimResult | None = None
    _whole = False

    def __init__(self, view: View) -> None:
        super().__init__(id="pair")
        self._view = view
        self.lists = NeighbourList(0), NeighbourList(1)

    def compose(self) -> ComposeResult:
        yield Passage(id="verdict")
        yield Passage(id="notes", classes="note")
        with Horizontal(id="lists"):
            yield from self.lists
            with Vertical(id="beside"):
                yield Grid("groups", gap=1, enter="lines", wrap=True)
                yield Grid("shares", gap=1, enter="lines")
        yield Grid("preview", gap=1, focusable=False)

    def show(self, result: SimResult) -> None:
        self._result, view = result, self._view
        for each in self.lists:
            each.begin(result)
        self._shares = {part["word"]: part["share"] for part in result.contributions.tolist()}
        self._shared = sum(row["shared"] for row in result.x.tolist())
        self._whole = False
        self._fold()
        shares = shares_table(result, bar_width=6)
        view.grid("groups").show(groups_table(result, bar_width=0).untitled())
        view.grid("groups").border_title = title_text(why_title(result))
        view.grid("shares").show(shares.untitled())
        view.grid("shares").border_title = title_text(shares.title)
        self.query_one("#beside").set_class(not result.groups, "-empty")
        view.grid("preview").clear()
        view.grid("preview").border_title = None
        self.follow(self.lists[0])

    @property
    def folding(self) -> Folding:
        return Folding(self._whole, tuple(each.opened for each in self.lists))

    def refold(self, folding: Folding) -> None:
        self._whole = folding.whole
        for each, opened in zip(self.lists, folding.opened, strict=True):
            each.opened = opened
        self._fold()

    def follow(self, grid: Grid) -> None:
        """Mark the twin of the word under the cursor, and show some lines behind it."""
        if (result := self._result) is None:
            return
        entry = grid.entry if isinstance(grid, NeighbourList) else None
        for each in self.lists:
            if each is not grid:
                each.mark_twin(entry.word if entry and grid.has_focus else None)
        self._caption()
        self.refresh_bindings()
        if grid.link is not None and self._view.grid("preview").display:
            question = grid.link
            if entry and entry.shared:
                question = links.shared_lines(result.a, result.b, entry.word)
            ask = self._view.aside if grid.has_focus else self._view.when_idle
            ask("preview", question, self._preview)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return parameters != (self._whole,)

    def action_unfold(self, whole: bool) -> None:
        self.refold(Folding(whole, (frozenset(), frozenset())))
        if isinstance(focused := self.screen.focused, Grid):
            self.follow(focused)

    def on_grid_chosen(self, event: Grid.Chosen) -> None:
        if isinstance(event.grid, NeighbourList) and event.grid.entry is None:
            event.grid.open_run()
            self._fold()
            self.follow(event.grid)

    def on_descendant_blur(self) -> None:
        if not self.has_focus_within:
            for each in self.lists:
                each.mark_twin(None)
            self._caption()

    def on_neighbour_list_resized(self) -> None:
        self._fold()
        if self.display and not self._view.grid("preview").table.length:
            self.follow(next((each for each in self.lists if each.has_focus), self.lists[0]))

    def _show_notes(self, result: SimResult) -> None:
        """On a short screen the hints at keys share a line, which leaves the lists their rows."""
        opposed = [f"{note} ^x shows where." for note in opposition_notes(result)]
        notes = [*opposed, *map(for_similarity, result.notes)]
        classes = [note for note in notes if "^d" in note]
        if self.screen.has_class("-short") and len(opposed) + len(classes) > 1:
            keys = [f"{OPPOSED} Set against each other: ^x shows where."] if opposed else []
            hint = " ".join([*keys, "^d takes one word class at a time."])
            notes = [hint, *(note for note in notes if note not in (*opposed, *classes))]
        self._view.passage("notes").show(*notes)

    def _fold(self) -> None:
        if self._result is None:
            return
        for each in self.lists:
            each.fold(self._whole, room=each.size.height - 1)
        brief = not self.screen.has_class("-wide")
        self._view.passage("verdict").show(verdict_line(self._result, brief))
        self._show_notes(self._result)
        widest = widest_word(entry.word for each in self.lists for entry in each.entries_shown)
        room = min(each.size.width for each in self.lists) or self.app.size.width // 2 - 2
        for each in self.lists:
            each.draw(widest, room - 1)
        self._caption()

    def _caption(self) -> None:
        """Under each list is what its marks mean, or what the word under the cursor adds."""
        if (result := self._result) is None:
            return
        shared = self._shared
        one_sided = any(entry.one_sided for each in self.lists for entry in each.entries_shown)
        second = "times: how often the two meet"
        if result.kind == "alike":
            second = "___ is the word's place"
        elif one_sided:
            second = IN_ONE
        captions = f"{IN_BOTH}: {counted(shared, entry_name(result))}", second
        for each, caption in zip(self.lists, captions, strict=True):
            entry = each.entry if each.has_focus else None
            if entry and (share := self._shares.get(entry.word)):
                caption = f"gives {percent(share, 1)} of the score"
            each.border_subtitle = title_text(caption)

    def _preview(self, lines: object) -> None:
        if isinstance(lines, Concordance):
            preview = self._view.grid("preview")
            preview.border_title = title_text(plain_slot(lines.summary()))
            preview.show(spread(lines_table(lines, documents=False), _PREVIEWED))
