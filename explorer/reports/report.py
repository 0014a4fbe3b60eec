"""A result laid out as a title, notes and tables, with each number linked to its evidence."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Literal

from engine import Corpus
from engine.results.base import Result

Question = Callable[[Corpus], Result]
"""Asked of the open corpus, off the UI thread, and asked again when a setting changes."""

Selecting = Mapping[str, str | None]
"""Values for the settings where and against."""


@dataclass(frozen=True)
class Selected:
    """A question about other documents than the selected."""

    question: Question
    selecting: Selecting

    def __call__(self, corpus: Corpus) -> Result:
        return self.question(corpus.with_settings(**self.selecting))


@dataclass(frozen=True)
class Cell:
    """Enter on the cell asks its `link`.

    `match` and `mark` are ranges of characters: a concordance's hit, and a word counted with it.
    """

    text: str
    link: Question | None = None
    style: Literal["", "strong", "shared", "faint", "good", "bad", "key", "verdict"] = ""
    mark: tuple[int, int] | None = None
    match: tuple[int, int] | None = None


@dataclass(frozen=True)
class Column:
    """Columns with a `share` divide the spare width; a `tight` one takes no more than it needs.

    Text that is too long for its column wraps where it can, unless the column is to be `cut`.
    Before that, `optional` columns are left out: the most optional first, and then the last.
    A column with a `width` claims that much, whatever it holds.
    """

    title: str
    right: bool = False
    share: int = 0
    cut: bool = False
    tight: bool = False
    optional: int = 0
    width: int = 0


@dataclass(frozen=True)
class Table:
    """Rows are made on demand, so a million cost no more than a screenful."""

    columns: tuple[Column, ...]
    length: int
    row: Callable[[int], Sequence[Cell]]
    title: str = ""

    def untitled(self) -> "Table":
        return replace(self, title="")


@dataclass(frozen=True)
class Report:
    """`lines` come before the tables and `notes` after them."""

    title: str
    tables: tuple[Table, ...] = ()
    lines: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    side_by_side: bool = False


def table_of(columns: Sequence[Column], rows: Sequence[Sequence[Cell]], title: str = "") -> Table:
    return Table(tuple(columns), len(rows), rows.__getitem__, title)


def spread(table: Table, most: int) -> Table:
    """Rows from all through the table. A corpus's first lines would all come from one passage."""
    length = min(table.length, most)
    return replace(table, length=length, row=lambda n: table.row(n * table.length // length))


def number(value: float | None, link: Question | None = None, places: int = 3) -> Cell:
    if value is None:
        return Cell("·", link, "faint")
    return Cell(f"{value:,}" if isinstance(value, int) else f"{value:z,.{places}f}", link)


def more_rows(total: int, shown: int) -> list[str]:
    """A note on the rows that a limit left out, if it left out any."""
    return [f"{total - shown:,} more. --limit 0 shows all."] * (total > shown)


def bar(fraction: float, width: int = 8) -> str:
    whole, eighths = divmod(round(max(fraction, 0) * width * 8), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()


def sparkline(values: Sequence[float]) -> str:
    """A block for each value, on a scale from 0. Only 0 itself is blank."""
    top = max(values, default=0) or 1
    return "".join("▁▂▃▄▅▆▇█"[round(7 * value / top)] if value > 0 else " " for value in values)


@singledispatch
def report(result: Result) -> Report:
    """Any result shows its summary and rows. Modules beside this one register richer layouts."""
    rows = result.rows()
    notes = tuple(getattr(result, "notes", ()))
    if not rows:
        return Report(result.summary(), notes=notes)
    numeric = [isinstance(value, int | float) for value in rows[0].values()]
    # Columns of text share the room by their usual length, so one long cell does not widen one.
    first = rows[:50]
    usual = [sum(len(str(row[name])) for row in first) // len(first) for name in rows[0]]
    columns = [
        Column(name, right, share=0 if right else length + 10, tight=True)
        for name, right, length in zip(rows[0], numeric, usual, strict=True)
    ]
    table = Table(tuple(columns), len(rows), lambda n: [_cell(v) for v in rows[n].values()])
    return Report(result.summary(), (table,), notes=notes)


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return Cell("yes" if value else "no")
    return number(value) if value is None or isinstance(value, int | float) else Cell(str(value))
