"""X or Y in a box: the words that both lists have, with the runs between them folded."""

from rich.cells import cell_len
from rich.text import Text
from textual.message import Message

from engine.similarity.results.pairs import ListEntry, SimResult
from explorer.output.cells import fitted, plain
from explorer.reports.similarity import ListRow, entries_of, folded_rows, list_table
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import cell_styles, title_text


class NeighbourList(Grid):
    """`side` is 0 for X and 1 for Y. `opened` has the first rank of each run that is unfolded."""

    class Resized(Message):
        """There may be room for other rows or columns."""

    def __init__(self, side: int) -> None:
        super().__init__("xy"[side], gap=1, enter="lines")
        self.side = side
        self.opened: frozenset[int] = frozenset()
        self.rows: list[ListRow] = []
        self._entries: list[ListEntry] = []
        self._twin: int | None = None

    def begin(self, result: SimResult) -> None:
        """The cursor starts on the first shared word."""
        self._result, self._entries = result, entries_of(result, self.side)
        first = next((rank for rank, entry in enumerate(self._entries) if entry.shared), 0)
        self.opened, self.rows, self.row, self._twin = frozenset(), [first], 0, None
        self.scroll_to(y=0, animate=False, force=True, immediate=True)

    def fold(self, whole: bool, room: int) -> None:
        """The cursor keeps to its word, or else goes to the nearest row above it."""
        at = _rank(self.rows[self.row]) if self.rows else 0
        entries = self._entries
        self.rows = list(range(len(entries))) if whole else folded_rows(entries, room, self.opened)
        self.row = max(sum(_rank(row) <= at for row in self.rows) - 1, 0)
        self._twin = None if self._twin is None else self.row

    def draw(self, widest: int, room: int) -> None:
        """Both lists are given the `widest` word of either, so that they look the same."""
        table = list_table(self._result, self.side, self.rows, widest, room=room)
        self.border_title = title_text(table.title)
        self.show(table.untitled(), keep_cursor=True)

    @property
    def entries_shown(self) -> list[ListEntry]:
        return [self._entries[row] for row in self.rows if isinstance(row, int)]

    @property
    def entry(self) -> ListEntry | None:
        """The neighbour under the cursor, unless that is on a fold."""
        row = self.rows[self.row] if self.rows else None
        return self._entries[row] if isinstance(row, int) else None

    def open_run(self) -> None:
        self.opened |= {_rank(self.rows[self.row])}

    def mark_twin(self, word: str | None) -> None:
        """The cursor goes there too, so an arrow from the other list lands on the same word."""
        found = (
            place
            for place, row in enumerate(self.rows)
            if isinstance(row, int) and self._entries[row].word == word
        )
        self._twin = next(found, None)
        if self._twin is not None:
            self.move_to(self._twin, self.column)
        self.refresh()

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def body_line(self, number: int) -> Text:
        styles, row = cell_styles(self), self.rows[number]
        if isinstance(row, range):
            width = max(self.size.width - 1, 1)
            line = fitted(plain(self._fold_text(row, width)), width, right=False)
            line.stylize(styles["row" if self.has_focus and number == self.row else "faint"])
            return line
        line = super().body_line(number)
        if number == self._twin and not self.has_focus:
            line.stylize_before(styles["row"])
            line.highlight_regex(r"● \S+( \S+)*?(?= +\d)", styles["mark"])
        return line

    def _fold_text(self, run: range, width: int) -> str:
        """It names the first words of the run that there is room for. Slots are too long."""
        text = f"    … {len(run):,} of its own"
        for rank in run if self._result.kind == "related" else ():
            longer = f"{text}{':' if rank == run.start else ','} {self._entries[rank].word}"
            if cell_len(longer) > width:
                break
            text = longer
        return text


def _rank(row: ListRow) -> int:
    return row if isinstance(row, int) else row.start
