"""An Excel workbook: the rows on one sheet, and the corpus and settings on another.

A glossary is for a client, and has only its rows.
"""

import io
import math
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from engine.errors import ExportError
from engine.export.client_sheet import client_rows
from engine.export.document import Export
from engine.export.text import storable
from engine.glossary.results import GlossaryList

MAX_ROWS = 1_048_576
MAX_CELL_LENGTH = 32_767

_WIDEST_COLUMN = 60
_ROWS_MEASURED = 200
# A fixed date, so that the same question gives the same bytes.
_CREATED = datetime(2000, 1, 1)


def to_xlsx(document: Export) -> bytes:
    from xlsxwriter import Workbook

    if document.length >= MAX_ROWS:
        raise ExportError(
            f"A sheet holds {MAX_ROWS - 1:,} rows, and this list has {document.length:,}. "
            "Export it as CSV, or give the command a --limit."
        )
    stream = io.BytesIO()
    book = Workbook(stream, {"in_memory": True, "use_zip64": True})
    book.set_properties({"created": _CREATED})
    is_glossary = isinstance(document.result, GlossaryList)
    records = client_rows(document) if is_glossary else document.rows
    rows = [list(row.values()) for row in records]
    title = "Glossary" if is_glossary else "Results"
    _Sheet(book, title, list(records[0]), rows).fill(document.tracked(rows))
    if not is_glossary:
        _add_about(book, document)
    book.close()
    return stream.getvalue()


def _add_about(book: Any, document: Export) -> None:
    # A long stop list takes several rows.
    about = [
        [name, text[at : at + MAX_CELL_LENGTH // 2]]
        for name, text in [("result", document.title), *document.about_as_text()]
        for at in range(0, len(text), MAX_CELL_LENGTH // 2)
    ]
    _Sheet(book, "About", ["name", "value"], about).fill(about)


class _Sheet:
    """A frozen header with filters, over columns as wide as the first rows need."""

    def __init__(self, book: Any, name: str, header: list[str], rows: list[list[Any]]) -> None:
        self._sheet = book.add_worksheet(name)
        self._header = header
        self._figure = book.add_format({"num_format": "0.000"})
        self._wrapped = book.add_format({"text_wrap": True, "quote_prefix": True})
        # The prefix keeps "=x" text even after the user has edited the cell.
        self._text = book.add_format({"quote_prefix": True})
        bold = book.add_format({"bold": True})
        for column, title in enumerate(header):
            self._sheet.write_string(0, column, storable(title), bold)
            cells = [row[column] for row in rows[:_ROWS_MEASURED]]
            width = max([len(title) + 2, 7, *(len(c) for c in cells if isinstance(c, str))])
            self._sheet.set_column(column, column, min(width + 2, _WIDEST_COLUMN))
        self._sheet.freeze_panes(1, 0)
        self._sheet.autofilter(0, 0, len(rows), len(header) - 1)

    def fill(self, rows: Iterable[Sequence[object]]) -> None:
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values):
                if isinstance(value, bool):
                    self._sheet.write_boolean(row, column, value)
                elif isinstance(value, int):
                    self._sheet.write_number(row, column, value)
                elif isinstance(value, float) and math.isfinite(value):
                    self._sheet.write_number(row, column, value, self._figure)
                elif value not in (None, ""):
                    self._write_text(row, column, storable(str(value)))

    def _write_text(self, row: int, column: int, text: str) -> None:
        # Excel counts UTF-16 units, so an emoji is two characters.
        if (length := len(text.encode("utf-16-le")) // 2) > MAX_CELL_LENGTH:
            raise ExportError(
                f"A cell holds {MAX_CELL_LENGTH:,} characters, and the {self._header[column]} of "
                f"row {row:,} has {length:,}. Export it as CSV or JSON."
            )
        is_long = "\n" in text or len(text) > _WIDEST_COLUMN
        self._sheet.write_string(row, column, text, self._wrapped if is_long else self._text)
