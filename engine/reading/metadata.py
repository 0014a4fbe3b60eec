"""A table of further fields for the files of a corpus, joined on its `file` column."""

import re
from collections import defaultdict
from collections.abc import Sequence
from unicodedata import normalize

from engine.progress import Warn
from engine.reading.messages import cannot_read
from engine.reading.tables.reading import read_table
from engine.reading.tables.table import HEAD_ROWS, FileTable, Row, name_key
from engine.wording import counted

_FILE_COLUMNS = ("file", "filename", "path", "filepath", "document")
_ENDING = re.compile(r"(?<=.)\.[a-z][a-z0-9]{0,5}$")

_Rows = defaultdict[tuple[str, ...], list[Row]]
"""The rows that name a path: the first, and the first that differs from it."""


def read_metadata(path: str, files: Sequence[str], warn: Warn) -> dict[str, list[str]]:
    """Each further column of the table, as a value for each of `files`: "" if it has no row.

    A row may name a file with more or fewer of its folders, in any case, or without its ending.
    """
    table, key = _with_header(read_table(path))
    whole, ends = _Rows(list), _Rows(list)
    for row in table.rows:
        parts = _parts(row[key])
        _note(whole[parts], row)
        for start in range(1, len(parts)):
            _note(ends[parts[start:]], row)
    rows = [_row_of(file, whole, ends, table) for file in files]
    missing = [file for file, row in zip(files, rows, strict=True) if row is None]
    if len(missing) == len(files):
        raise cannot_read(path, f"no row names a file of this corpus, such as {files[0]}")
    if missing:
        warn(f"{path} has no row for {counted(len(missing), 'file')}, such as {missing[0]}.")
    columns = ((place, name) for place, name in enumerate(table.header) if name and place != key)
    return {name: [row[place] if row else "" for row in rows] for place, name in columns}


def _with_header(table: FileTable) -> tuple[FileTable, int]:
    """The rows under the header, and the place of the column that names the files."""
    for wanted in _FILE_COLUMNS:
        for place, row in enumerate(table.rows[:HEAD_ROWS]):
            if wanted in (names := list(map(name_key, row.cells))):
                return table.below(place), names.index(wanted)
    raise cannot_read(table.path, "it needs a column headed “file”, which names each document")


def _note(rows: list[Row], row: Row) -> None:
    if not rows or (len(rows) == 1 and rows[0].cells != row.cells):
        rows.append(row)


def _row_of(file: str, whole: _Rows, ends: _Rows, table: FileTable) -> Row | None:
    """The row that agrees with most of the file's path, and then with most of its endings.

    `whole` has the rows by all of their path, and `ends` by each shorter end of it.
    """
    *folders, name = _parts(file)
    names = [name]
    while (shorter := _ENDING.sub("", names[-1])) != names[-1]:
        names.append(shorter)
    for start in range(len(folders) + 1):
        for name in names:
            path = (*folders[start:], name)
            if rows := whole.get(path) or (not start and ends.get(path)):
                if len(rows) > 1:
                    raise table.fault(
                        rows[1], f"this row and line {rows[0].line} both describe {file}"
                    )
                return rows[0]
    return None


def _parts(path: str) -> tuple[str, ...]:
    parts = re.split(r"[\\/]+", normalize("NFC", path).casefold())
    return tuple(part for part in parts if part != ".") or ("",)
