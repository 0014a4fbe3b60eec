"""Which columns of a table fit, and how wide each is."""

from collections.abc import Iterable

from rich.cells import cell_len

from engine.wording import printable
from explorer.reports.report import Table

SAMPLED_ROWS = 60

_NARROWEST = 4
_UNSEEN_LETTERS = 8
"""Room that is kept, if there is any, for a longer word below the sampled rows."""


class Layout:
    """Judged by the first rows, and figures by the last too: a sorted list has its extremes there.

    In a longer table a figure further down may be wider, so each gets a digit to spare.
    """

    def __init__(self, table: Table, gap: int, wrap: bool, sample: int = SAMPLED_ROWS) -> None:
        self._columns, self._gap, self._wrap = table.columns, gap, wrap
        self._sampled = table.length > sample
        numbers = [*range(min(table.length, sample)), *range(table.length)[sample:][-1:]]
        rows = [[printable(cell.text) for cell in table.row(number)] for number in numbers]
        self.natural: list[int] = []
        self._least: list[int] = []
        for column, *texts in zip(table.columns, *rows, strict=True):
            texts = texts[:sample] if column.share else texts
            digit = self._sampled and column.right and bool(column.title)
            natural = column.width or max(cell_len(column.title), _widest(texts) + digit)
            word = _widest(" ".join([column.title, *texts]).split())
            self.natural.append(natural)
            self._least.append(min(natural, _NARROWEST) if column.cut else word)

    @property
    def whole_width(self) -> int:
        """The room in which nothing would be wrapped, cut or left out."""
        return sum(self.natural) + self._gap * (len(self.natural) - 1)

    def widths(self, room: int) -> dict[int, int]:
        """The width of each column that is shown. Optional ones go before any word is cut."""
        shown = list(range(len(self._columns)))
        by_need = sorted(shown, key=lambda n: self._columns[n].optional)
        optional = [n for n in by_need if self._columns[n].optional]
        while optional and sum(self._needs(n) + self._gap for n in shown) - self._gap > room:
            shown.remove(optional.pop())
        room -= self._gap * (len(shown) - 1)
        shares = {n: self._columns[n].share for n in shown if self._columns[n].share}
        needed = sum(self._least[n] if n in shares else self.natural[n] for n in shown)
        if self._wrap and needed > room:
            shares = {n: shares.get(n, 1) for n in shown}
        fixed = {n: self.natural[n] for n in shown if n not in shares}
        widths = fixed | self._divide(shares, room - sum(fixed.values()))
        self._grow(widths, room - sum(widths.values()))
        return {n: widths[n] for n in shown}

    def _needs(self, n: int) -> int:
        column = self._columns[n]
        gives = column.cut or (self._wrap and column.share and not column.tight)
        return self._least[n] if gives else self.natural[n]

    def _divide(self, shares: dict[int, int], spare: int) -> dict[int, int]:
        """Each takes what it needs or else its share, but no less than its longest word."""
        least = {n: self._least[n] for n in shares}
        if sum(least.values()) > spare:
            least = {n: min(least[n], _NARROWEST) for n in shares}
        widths = {}
        waiting = sorted(shares, key=lambda n: self.natural[n] / shares[n])
        while waiting:
            fair = spare * shares[waiting[0]] // sum(shares[n] for n in waiting)
            n = waiting.pop(0)
            most = spare - sum(least[other] for other in waiting)
            widths[n] = max(min(self.natural[n], fair, most), least[n])
            spare -= widths[n]
        return widths

    def _grow(self, widths: dict[int, int], spare: int) -> None:
        flexible = [n for n in widths if self._columns[n].share]
        growing = [n for n in flexible if not self._columns[n].tight]
        for n in flexible:
            unseen = _UNSEEN_LETTERS * (self._sampled and n not in growing)
            more = max(min(self.natural[n] + unseen - widths[n], spare), 0)
            widths[n] += more
            spare -= more
        shares = sum(self._columns[n].share for n in growing)
        for n in growing:
            widths[n] += max(spare, 0) * self._columns[n].share // shares


def _widest(texts: Iterable[str]) -> int:
    return max(map(cell_len, texts), default=0)
