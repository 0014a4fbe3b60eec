"""One column of a CSV or TSV file, as spreadsheets and scripts write them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from engine.errors import CorpusError
from engine.input.formats import columns

_DELIMITERS = "\t;,|"
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
# Comments, and the line by which Excel is told the delimiter.
_PREAMBLE = re.compile(r'(?:"?sep=(?P<delimiter>[^"\n ])"?\n|# [^\t\n]*\n|\n)+')
_TITLE_ROWS = 20
_LONGEST_CELL = 2**31 - 1


def cells(text: str, column: str | None) -> list[str]:
    """The cells of the text column, less its header and any title above that."""
    csv.field_size_limit(_LONGEST_CELL)
    preamble = _PREAMBLE.match(text)
    text = text[preamble.end() :] if preamble else text
    delimiter = (preamble and preamble["delimiter"]) or _delimiter(text)
    rows = _table(text, delimiter)
    if not rows:
        return []
    width = _usual_width(rows)
    start = _table_start(rows[:_TITLE_ROWS], width, column)
    has_header = _is_header(rows[start], column)
    names = rows[start] if has_header else [""] * width
    body = rows[start + has_header :]
    if not body:
        return []
    place = columns.choose(names, body[: columns.SAMPLE_ROWS], column)
    return [_cell(row, place, names, delimiter) for row in body if row != names]


def _rows(text: str, delimiter: str, *, quoted: bool, strict: bool = False) -> Iterator[list[str]]:
    reader = csv.reader(
        (match[0] for match in _LINE.finditer(text)),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )
    return (row for row in reader if any(map(str.strip, row)))


def _delimiter(text: str) -> str:
    """The delimiter that gives the most rows the same number of cells. One column needs none."""
    fits = {}
    for delimiter in _DELIMITERS:
        rows = list(islice(_rows(text, delimiter, quoted=delimiter != "\t"), columns.SAMPLE_ROWS))
        width = _usual_width(rows)
        even = sum(len(row) == width for row in rows)
        # Commas and semicolons in prose have a space after them, and leave the first row whole.
        spaced = text.count(delimiter + " ", 0, 100_000) / (text.count(delimiter, 0, 100_000) or 1)
        if width > 1 and (spaced < 0.95 or (even == len(rows) and _is_header(rows[0], None))):
            fits[delimiter] = even / len(rows)
    return max(fits, key=fits.__getitem__, default="\t")


def _usual_width(rows: list[list[str]]) -> int:
    widths = Counter(len(row) for row in rows[: columns.SAMPLE_ROWS])
    if widths[1] <= 2 / 3 * widths.total():
        del widths[1]
    return max(widths, key=widths.__getitem__, default=1)


def _table(text: str, delimiter: str) -> list[list[str]]:
    with suppress(csv.Error):
        return list(_rows(text, delimiter, quoted=True, strict=True))
    # Many TSV files have no quoting, so a quotation mark in them is text.
    rows = list(_rows(text, delimiter, quoted=delimiter != "\t"))
    if delimiter != "\t" and text.count('"') % 2 and any("\n" in cell for cell in rows[-1]):
        raise CorpusError(f"a quotation mark in row {len(rows):,} is never closed")
    return rows


def _table_start(rows: list[list[str]], width: int, column: str | None) -> int:
    """The row that names `column`, or else the first that is no title and no band of headings."""
    if column is not None and not column.isdecimal():
        for place, row in enumerate(rows):
            if columns.key(column) in map(columns.key, row):
                return place
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    fewest = min(2, max(filled))
    full = (i for i, count in enumerate(filled) if count >= fewest and len(rows[i]) >= width - 1)
    start = next(full, 0)
    below = start + 1
    if below < len(rows) and filled[start] < filled[below] and _is_header(rows[below], None):
        return below
    return start


def _is_header(row: list[str], column: str | None) -> bool:
    if column is not None and not column.isdecimal():
        return True
    return not any(
        len(cell.split()) > 4 or cell.strip().isdecimal() or cell.rstrip().endswith((".", "!"))
        for cell in row
    )


def _cell(row: list[str], place: int, names: list[str], delimiter: str) -> str:
    """A last column whose delimiters were not quoted runs on to the end of its row."""
    if place == len(names) - 1:
        return (delimiter + " ").join(filter(None, row[place:]))
    return row[place] if place < len(row) else ""
