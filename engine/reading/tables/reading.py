"""A table that goes with a corpus, such as a gold file, from CSV, TSV, XLSX or typed lines."""

import os

from engine.errors import CorpusError
from engine.reading import limits, packing
from engine.reading.decoding import decode
from engine.reading.messages import cannot_read
from engine.reading.reader import read_bytes
from engine.reading.tables import delimited
from engine.reading.tables.table import FileTable, Row, line_fault


def read_table(path: str | os.PathLike[str], fewest: int = 1) -> FileTable:
    """The first table in a file. See `read_tables`."""
    first, *others = read_tables(path, fewest)
    return first.noting("Only the first sheet was read.") if others else first


def read_tables(path: str | os.PathLike[str], fewest: int = 1) -> list[FileTable]:
    """A table for each sheet of a workbook, or one for a text file. Each has at least one row.

    Blank rows and comments are left out, and spaces and line ends in a cell become one space.
    Where a row needs `fewest` cells and that is more than one, spaces may separate them.
    """
    name, data = os.fspath(path), read_bytes(path)
    try:
        tables = _sheets(name, data) if packing.is_package(data) else [_typed(name, data, fewest)]
    except CorpusError as error:
        raise cannot_read(name, error) from None
    for number, line in (line for table in tables for line in table.lines):
        if len(line) > limits.MAX_TABLE_LINE_LENGTH:
            problem = f"it is past the limit of {limits.MAX_TABLE_LINE_LENGTH:,} characters"
            raise line_fault(name, number, problem)
    if not (filled := [table for table in tables if table.rows]):
        raise cannot_read(name, "it has no rows")
    return filled


def _typed(name: str, data: bytes, fewest: int) -> FileTable:
    text = decode(data, None).replace("\ufeff", "")
    _check_length(text.count("\n"))
    separator, rows = delimited.split_rows(text, fewest)
    lines = text.split("\n")
    typed = tuple((row.line, lines[row.line - 1]) for row in rows)
    return FileTable(name, separator, tuple(map(_evenly_spaced, rows)), typed)


def _sheets(name: str, data: bytes) -> list[FileTable]:
    from engine.reading.tables import workbook

    tables = []
    for sheet in workbook.sheets(data).values():
        _check_length(len(sheet))
        rows = tuple(_evenly_spaced(row) for row in sheet if not row[0].startswith("# "))
        lines = tuple((row.line, "\t".join(row.cells)) for row in rows)
        tables.append(FileTable(name, "\t", rows, lines))
    return tables


def _check_length(line_count: int) -> None:
    if line_count > limits.MAX_TABLE_LINES:
        raise CorpusError(f"it is past the limit of {limits.MAX_TABLE_LINES:,} lines for a table")


def _evenly_spaced(row: Row) -> Row:
    return Row(row.line, tuple(" ".join(cell.split()) for cell in row.cells))
