"""Rows as CSV or TSV in which the corpus's text cannot become a spreadsheet formula."""

import csv
from collections.abc import Callable, Sequence
from typing import TextIO

from engine.results.base import Row
from engine.wording import printable


def write_delimited(
    stream: TextIO, rows: Sequence[Row], delimiter: str, clean: Callable[[str], str] = printable
) -> None:
    """`clean` takes the control characters out of a text."""
    if not rows:
        return
    writer = csv.writer(stream, delimiter=delimiter, lineterminator="\n")
    writer.writerow(_inert(name, clean) for name in rows[0])
    writer.writerows((_inert(value, clean) for value in row.values()) for row in rows)


def _inert(value: object, clean: Callable[[str], str]) -> object:
    if not isinstance(value, str):
        return value
    text = clean(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
