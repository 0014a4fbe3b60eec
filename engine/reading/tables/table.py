"""Rows of cells, each with its line number, and the ways to find a header and a column."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from unicodedata import normalize

from engine.errors import CorpusError
from engine.reading.messages import cannot_read

HEAD_ROWS = 20
"""Titles and the header are looked for in this many rows."""
SAMPLE_ROWS = 1000
"""What a column holds, and what separates cells, is judged by this many rows."""

Line = tuple[int, str]


@dataclass(frozen=True, slots=True)
class Row:
    """`line` counts from 1, as an editor or a spreadsheet does. A missing cell is empty.

    In the columns `carried`, the value is that of a merged cell that starts in a row above.
    """

    line: int
    cells: tuple[str, ...]
    carried: tuple[int, ...] = ()

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class FileTable:
    """`separator` is empty for a file of one column, and `header` until one is found.

    `notes` say how the table was read, where that is not plain. `lines` are the rows as they were
    typed, for a file that may prove to be laid out in some other way.
    """

    path: str
    separator: str
    rows: tuple[Row, ...]
    lines: tuple[Line, ...] = ()
    header: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def width(self) -> int:
        """The usual number of filled cells in a row."""
        widths = Counter(len(row.filled) for row in self.rows)
        return max(widths, key=lambda width: (widths[width], width))

    def fault(self, row: Row, problem: str) -> CorpusError:
        return line_fault(self.path, row.line, problem)

    def below_head(
        self, is_header: Callable[[Row], bool], is_title: Callable[[Row], bool]
    ) -> "FileTable":
        """The rows under the header or, if there is none, under the titles."""
        head = self.rows[:HEAD_ROWS]
        place = next((n for n, row in enumerate(head) if is_header(row)), None)
        if place is None:
            start = next((n for n, row in enumerate(head) if not is_title(row)), 0)
            return replace(self, rows=self.rows[start:])._noting_titles(head[:start])
        body = self.below(place)
        if not body.rows:
            raise self.fault(head[place], "this is a header, and no rows follow it")
        return body

    def below(self, place: int) -> "FileTable":
        """The rows under the header at `place`, less any repeats of it."""
        header = self.rows[place]
        rows = tuple(row for row in self.rows[place + 1 :] if row.cells != header.cells)
        body = replace(self, rows=rows, header=header.cells)._noting_titles(self.rows[:place])
        return body.noting(f"Line {header.line} was read as the header.")

    def columns_named(self, pattern: re.Pattern[str]) -> list[int]:
        """In the file's order, or by number where the names are such as `w1` and `w2`."""
        keys = [name_key(name) for name in self.header]
        found = [n for n, key in enumerate(keys) if pattern.fullmatch(key)]
        return sorted(found, key=lambda n: re.sub(r"\D", "", keys[n]).zfill(3))

    def columns_where(self, test: Callable[[str], object]) -> list[int]:
        """The columns in which most cells pass `test`."""
        sample = self.rows[:SAMPLE_ROWS]
        passed = Counter(n for row in sample for n, cell in enumerate(row.cells) if test(cell))
        return sorted(n for n, count in passed.items() if 2 * count > len(sample))

    def noting(self, note: str) -> "FileTable":
        return replace(self, notes=(*self.notes, note))

    def _noting_titles(self, titles: Sequence[Row]) -> "FileTable":
        if not titles:
            return self
        first, last = titles[0].line, titles[-1].line
        lines = f"Line {first} was" if first == last else f"Lines {first} to {last} were"
        return self.noting(f"{lines} skipped as a title.")


def name_key(name: str) -> str:
    """A column's name with only its letters and digits: `Human (mean)` is `humanmean`."""
    return re.sub(r"[\W_]", "", normalize("NFKC", name).casefold())


def is_labels(cells: Sequence[str]) -> bool:
    """Whether cells could be the names of columns: none is a number or a sentence."""
    return not any(
        len(cell.split()) > 4 or cell.isdecimal() or cell.endswith((".", "!")) for cell in cells
    )


def usual_length(rows: Sequence[Row]) -> int:
    """The commonest number of cells in a row. Titles, of one cell, must be two in three to win."""
    lengths = Counter(len(row.cells) for row in rows[:SAMPLE_ROWS])
    if lengths[1] <= 2 / 3 * lengths.total():
        del lengths[1]
    return max(lengths, key=lengths.__getitem__, default=1)


def line_fault(path: str, line: int, problem: str) -> CorpusError:
    return cannot_read(path, f"line {line}: {problem}")
