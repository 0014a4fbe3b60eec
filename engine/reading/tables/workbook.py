"""The sheets of a workbook of Excel or OpenDocument, as a spreadsheet shows them."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, time

import python_calamine as calamine

from engine.errors import Cancelled, CorpusError
from engine.reading import limits, packing
from engine.reading.tables import zipped_workbook
from engine.reading.tables.table import Row

_PULSE_ROWS = 2000


def sheets(data: bytes, pulse: Callable[[], None] = lambda: None) -> dict[str, list[Row]]:
    """The rows of each sheet that is neither hidden nor empty. A formula gives its last value."""
    found, merges = {}, zipped_workbook.survey(data)
    damaged = packing.damaged_package(zipped_workbook.WHAT, ".xlsx")
    try:
        book = calamine.load_workbook(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible == calamine.SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=merges is None)
                merged = sheet.merged_cell_ranges if merges is None else merges.get(about.name, [])
                found[about.name] = list(_rows(sheet, merged, pulse))
    except (Cancelled, CorpusError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except calamine.PasswordError:
        raise CorpusError("it is locked. Save a copy without the password") from None
    except BaseException as error:  # A panic of calamine's is no Exception.
        raise limits.too_many_cells() if "limit exceeded" in str(error) else damaged from None
    return {title: rows for title, rows in found.items() if rows}


def _rows(
    sheet: calamine.CalamineSheet,
    merges: Sequence[zipped_workbook.Merge],
    pulse: Callable[[], None],
) -> Iterator[Row]:
    """A cell that is merged down its column gives its value to each row."""
    margin = [""] * (sheet.start or (0, 0))[1]
    limits.check_cells(sheet.height * (len(margin) + sheet.width))
    starts = defaultdict(list)
    for (top, column), (bottom, _) in merges:
        starts[top].append((column, bottom))
    above: dict[int, tuple[int, str]] = {}
    for number, values in enumerate(sheet.iter_rows()):
        if number % _PULSE_ROWS == 0:
            pulse()
        if values.count("") == len(values) or not any(cells := [*margin, *map(_shown, values)]):
            continue
        above = {n: held for n, held in above.items() if held[0] >= number}
        for column, (_, value) in above.items():
            cells[column] = value
        carried = tuple(above)
        above |= {n: (end, cells[n]) for n, end in starts.get(number, ()) if n < len(cells)}
        while cells and not cells[-1]:
            cells.pop()
        yield Row(number + 1, tuple(cells), carried)


def _shown(value: object) -> str:
    match value:
        case str():
            return value.strip()
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return str(value)
