"""What a gold file holds, whatever its task, and how it writes its numbers and words."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar
from unicodedata import normalize

from engine.reading.tables.delimited import SPACE
from engine.reading.tables.table import FileTable, Row

T = TypeVar("T")


@dataclass(frozen=True)
class Gold(Generic[T]):
    """The items of a gold file. `notes` say how it was read, where that is not plain."""

    name: str
    items: tuple[T, ...]
    notes: tuple[str, ...] = ()


def gold_of(table: FileTable, items: Sequence[T]) -> Gold[T]:
    return Gold(Path(table.path).name, tuple(items), table.notes)


_NUMBER = re.compile(r"[-+−]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?")
_GROUPED = re.compile(r"[-+−]?[1-9]\d{0,2},\d{3}")
_PART_OF_SPEECH = re.compile(r"(?<=\w)[-_.][nvjar]$")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(normalize("NFKC", cell)))


def is_word(cell: str) -> bool:
    return bool(cell) and not is_number(cell)


def numbers_in(table: FileTable, column: int) -> list[float]:
    """A comma is a decimal mark, unless every one in the column could also mark thousands."""
    values = []
    for row in table.rows:
        cell = normalize("NFKC", row[column])
        if not cell:
            raise table.fault(row, "the rating is missing")
        value = float(cell.replace(",", ".").replace("−", "-")) if is_number(cell) else math.nan
        if not math.isfinite(value):
            raise table.fault(row, f"the rating “{cell}” is not a number")
        values.append(value)
    _check_commas(table, column)
    return values


def _check_commas(table: FileTable, column: int) -> None:
    commas = [row for row in table.rows if "," in row[column]]
    # If every value has such a comma, both readings give the same correlation.
    if 0 < len(commas) < len(table.rows) and all(_GROUPED.fullmatch(r[column]) for r in commas):
        cell = commas[0][column]
        readings = f"{cell.replace(',', '.')} or {cell.replace(',', '')}"
        raise table.fault(commas[0], f"“{cell}” could be {readings}. Write it as one of those")


def plain_words(table: FileTable, columns: Sequence[int], literal: bool) -> FileTable:
    """Drop a suffix such as `-n` if every word has one, and read `ice_cream` as two words.

    Underscores stand for spaces only where spaces separate the cells. A `literal` corpus keeps
    its tokens as they are, so nothing changes for it.
    """
    if literal:
        return table
    words = [row[column] for row in table.rows for column in columns if row[column]]
    tagged = all(map(_PART_OF_SPEECH.search, words))

    def plain(cell: str) -> str:
        cell = _PART_OF_SPEECH.sub("", cell) if tagged else cell
        return cell.replace("_", " ") if table.separator == SPACE else cell

    rows = tuple(
        Row(row.line, tuple(plain(c) if n in columns else c for n, c in enumerate(row.cells)))
        for row in table.rows
    )
    table = replace(table, rows=rows)
    return table.noting("Part-of-speech suffixes, such as -n, were dropped.") if tagged else table


def require_even(table: FileTable) -> None:
    """Where spaces separate the cells, a row of another length cannot be told from a phrase."""
    if table.separator != SPACE:
        return
    width = table.width
    for row in table.rows:
        if len(row.filled) > width:
            problem = f"it has {len(row.filled)} cells where the others have {width}"
            raise table.fault(row, f"{problem}. Put quotes round a term of several words")
