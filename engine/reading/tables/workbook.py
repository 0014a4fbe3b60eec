"""The sheets of an Excel workbook, as Excel shows them."""

import io
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import datetime, time

import openpyxl

from engine.errors import Cancelled, CorpusError
from engine.reading import limits, packing
from engine.reading.tables.table import Row

_PULSE_ROWS = 2000


def sheets(data: bytes, pulse: Callable[[], None] = lambda: None) -> dict[str, list[Row]]:
    """The rows of each sheet that is neither hidden nor empty. A formula gives its last value."""
    packing.open_package(data, "an Excel workbook", ".xlsx")
    try:
        # openpyxl warns of each feature that it would lose on saving.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(openpyxl.load_workbook(io.BytesIO(data), True, data_only=True)) as book,
        ):
            found = {}
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Many programs write the wrong ones.
                if sheet.sheet_state == "visible":
                    found[sheet.title] = list(_rows(sheet.iter_rows(values_only=True), pulse))
    except (Cancelled, CorpusError, MemoryError):
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML layers raise.
        raise packing.damaged_package("an Excel workbook", ".xlsx") from None
    return {title: rows for title, rows in found.items() if rows}


def _rows(values: Iterable[tuple[object, ...]], pulse: Callable[[], None]) -> Iterator[Row]:
    cell_count = 0
    for number, row in enumerate(values, 1):
        cell_count += len(row) + 1
        if cell_count > limits.MAX_SHEET_CELLS:
            raise CorpusError(
                f"a sheet is past the limit of {limits.MAX_SHEET_CELLS:,} cells. Save it as CSV"
            )
        if number % _PULSE_ROWS == 0:
            pulse()
        if row.count(None) < len(row) and any(cells := tuple(map(_shown, row))):
            yield Row(number, cells)


def _shown(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
    # Excel's own escape for a carriage return inside a cell.
    return str(value).replace("_x000D_", "").strip()
