"""A gold file as rows of cells, whatever separates them, each with its line number."""

import csv
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar
from unicodedata import normalize

from engine.errors import CorpusError
from engine.input.messages import cannot_read
from engine.input.reading import read_text

T = TypeVar("T")

MAX_LINES = 200_000
MAX_LINE_LENGTH = 10_000
HEAD_ROWS = 20
"""Titles and the header are looked for in this many rows."""

SPACE = " "
_SEPARATORS = ("\t", ";", "|", ",", SPACE)
_SAMPLE_LINES = 500
# A hashtag that starts a tab-separated row is data. Excel reads "sep=;" as a hint.
_COMMENT = re.compile(r'\s*(?:"?#(?!\w[^\t]*\t)|//|```|"?sep=.?"?\s*$)')
_RULE = re.compile(r"[-=_:|+\s]+")
# A quoted cell that runs over a few lines, as a spreadsheet saves a note.
_LONG_CELL = re.compile(
    r'(?<![^\n\t,;|])"(?:[^"\n\t]|"")++(?:\n(?:[^"\n\t]|"")*+){1,20}"(?![^\n\t,;|])'
    r'|"(?:[^"\n]|"")*+"'
)

Line = tuple[int, str]


@dataclass(frozen=True)
class Gold(Generic[T]):
    """The items of a gold file. `notes` say how it was read, where that is not plain."""

    name: str
    items: tuple[T, ...]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """`separator` is empty for a file of one column. `header` is empty if there is none."""

    path: str
    separator: str
    rows: tuple[Row, ...]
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
    ) -> "Sheet":
        """The rows under the header or, if there is none, under the titles."""
        head = self.rows[:HEAD_ROWS]
        place = next((n for n, row in enumerate(head) if is_header(row)), None)
        if place is None:
            start = next((n for n, row in enumerate(head) if not is_title(row)), 0)
            return replace(self, rows=self.rows[start:])._noting_titles(head[:start])
        header = head[place].cells
        rows = tuple(row for row in self.rows[place + 1 :] if row.cells != header)
        if not rows:
            raise self.fault(head[place], "this is a header, and no rows follow it")
        note = f"Line {head[place].line} was read as the header."
        return replace(self, rows=rows, header=header)._noting_titles(head[:place]).noting(note)

    def columns_named(self, pattern: re.Pattern[str]) -> list[int]:
        """In the file's order, or by number where the names are such as `w1` and `w2`."""
        keys = [name_key(name) for name in self.header]
        found = [n for n, key in enumerate(keys) if pattern.fullmatch(key)]
        return sorted(found, key=lambda n: re.sub(r"\D", "", keys[n]).zfill(3))

    def columns_where(self, test: Callable[[str], object]) -> list[int]:
        """The columns in which most cells pass `test`."""
        sample = self.rows[:_SAMPLE_LINES]
        passed = Counter(n for row in sample for n, cell in enumerate(row.cells) if test(cell))
        return sorted(n for n, count in passed.items() if 2 * count > len(sample))

    def noting(self, note: str) -> "Sheet":
        return replace(self, notes=(*self.notes, note))

    def gold(self, items: Sequence[T]) -> Gold[T]:
        return Gold(Path(self.path).name, tuple(items), self.notes)

    def _noting_titles(self, titles: Sequence[Row]) -> "Sheet":
        if not titles:
            return self
        first, last = titles[0].line, titles[-1].line
        lines = f"Line {first} was" if first == last else f"Lines {first} to {last} were"
        return self.noting(f"{lines} skipped as a title.")


def name_key(name: str) -> str:
    """A column's name with only its letters and digits: `Human (mean)` is `humanmean`."""
    return re.sub(r"[\W_]", "", normalize("NFKC", name).lower())


def line_fault(path: str, line: int, problem: str) -> CorpusError:
    return cannot_read(path, f"line {line}: {problem}")


def read_lines(path: str | os.PathLike[str]) -> list[Line]:
    """The numbered lines of a file, less blanks, comments and rules. There is at least one."""
    name, text = os.fspath(path), read_text(path)
    if text.count("\n") > MAX_LINES:
        raise cannot_read(name, f"it is past the limit of {MAX_LINES:,} lines for a gold file")
    lines = []
    for number, line in _numbered(text.replace("\ufeff", "")):
        if len(line) > MAX_LINE_LENGTH:
            raise line_fault(
                name, number, f"it is past the limit of {MAX_LINE_LENGTH:,} characters"
            )
        if line.strip(' \t,;"\x1a') and not (_COMMENT.match(line) or _RULE.fullmatch(line)):
            lines.append((number, line))
    if not lines:
        raise cannot_read(name, "it has no rows")
    return lines


def _numbered(text: str) -> Iterator[Line]:
    """A row whose quoted cell holds line breaks is one line, with the number of its first."""
    number = 1
    # Decoded text has no carriage returns, so they can stand for those breaks.
    for line in _LONG_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text).split("\n"):
        yield number, line.replace("\r", " ")
        number += 1 + line.count("\r")


def sheet_of(path: str | os.PathLike[str], lines: Sequence[Line], fewest: int) -> Sheet:
    """Split by the first separator that gives `fewest` cells in about as many lines as any.

    Where one cell is enough, a space is no separator, and any but a tab must be in most lines.
    """
    sample = [text for _, text in lines[:_SAMPLE_LINES]]
    fits = {
        separator: sum(len(cells_of(text, separator)) >= max(fewest, 2) for text in sample)
        for separator in _SEPARATORS
    }
    if fewest == 1:
        fits = {s: n for s, n in fits.items() if s != SPACE and 2 * n > len(sample) * (s != "\t")}
    separator = next((s for s, n in fits.items() if 3 * n >= max(fits.values())), "")
    if separator == SPACE and (aligned := _aligned(lines, fewest)):
        return Sheet(os.fspath(path), "\t", aligned)
    rows = (Row(number, cells_of(text, separator)) for number, text in lines)
    if not (filled := tuple(row for row in rows if row.filled)):
        raise cannot_read(os.fspath(path), "it has no rows")
    return Sheet(os.fspath(path), separator, filled)


def cells_of(text: str, separator: str) -> tuple[str, ...]:
    """Quotes keep a cell whole. In a line where they do not pair up, they are text."""
    if separator == SPACE:
        text = " ".join(text.replace("“", '"').replace("”", '"').split())
    separator = separator or "\t"
    padded = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text) if separator != SPACE else text
    try:
        [cells] = csv.reader([padded], delimiter=separator, skipinitialspace=True, strict=True)
    except csv.Error:
        cells = text.split(separator)
    return tuple(" ".join(cell.split()) for cell in cells)


def _aligned(lines: Sequence[Line], fewest: int) -> tuple[Row, ...]:
    """The rows, if runs of spaces make even columns, so that one space is part of a cell."""
    rows = tuple(
        Row(number, cells_of(re.sub(r"\s{2,}", "\t", text.strip()), "\t")) for number, text in lines
    )
    widths = {len(row.cells) for row in rows}
    return rows if len(widths) == 1 and min(widths) >= fewest else ()
