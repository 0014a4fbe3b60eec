"""A table of further fields for the files of a corpus, joined on its `file` column."""

import re
from collections import defaultdict
from collections.abc import Sequence
from unicodedata import normalize

from engine.progress import Warn
from engine.reading.messages import cannot_read
from engine.reading.tables.reading import read_table
from engine.reading.tables.table import HEAD_ROWS, Row, Table, name_key
from engine.wording import counted

_FILE_COLUMNS = ("file", "filename", "path", "filepath", "document")
_ENDING = re.compile(r"(?<=.)(\.[a-z][a-z0-9]{0,5})+$")


def read_metadata(path: str, files: Sequence[str], warn: Warn) -> dict[str, list[str]]:
    """Each further column of the table, as a value for each of `files`: "" if it has no row.

    A row may name a file with more or fewer of its folders, in any case, or without its ending.
    """
    table, key = _with_header(read_table(path))
    by_stem: defaultdict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        by_stem[_stem(row[key])].append(row)
    rows = [_row_of(file, by_stem[_stem(file)], table, key) for file in files]
    missing = [file for file, row in zip(files, rows, strict=True) if row is None]
    if len(missing) == len(files):
        raise cannot_read(path, f"no row names a file of this corpus, such as {files[0]}")
    if missing:
        warn(f"{path} has no row for {counted(len(missing), 'file')}, such as {missing[0]}.")
    columns = ((place, name) for place, name in enumerate(table.header) if name and place != key)
    return {name: [row[place] if row else "" for row in rows] for place, name in columns}


def _with_header(table: Table) -> tuple[Table, int]:
    """The rows under the header, and the place of the column that names the files."""
    for wanted in _FILE_COLUMNS:
        for place, row in enumerate(table.rows[:HEAD_ROWS]):
            if wanted in (names := list(map(name_key, row.cells))):
                return table.below(place), names.index(wanted)
    raise cannot_read(table.path, "it needs a column headed “file”, which names each document")


def _row_of(file: str, rows: Sequence[Row], table: Table, key: int) -> Row | None:
    """The row that agrees with most of the file's path."""
    fits = [_agreement(_parts(file), _parts(row[key])) for row in rows]
    best = [row for row, fit in zip(rows, fits, strict=True) if fit and fit == max(fits)]
    for other in best[1:]:
        if other.cells != best[0].cells:
            raise table.fault(other, f"this row and line {best[0].line} both describe {file}")
    return next(iter(best), None)


def _agreement(file: list[str], named: list[str]) -> float:
    """How many parts two paths share, if one is the end of the other. The whole path wins."""
    shared = min(len(file), len(named))
    same_name = named[-1] == file[-1] or file[-1].startswith(f"{named[-1]}.")
    if not same_name or file[-shared:-1] != named[-shared:-1]:
        return 0
    return shared + (named[-1] == file[-1]) / 2 + (len(file) == len(named)) / 4


def _parts(path: str) -> list[str]:
    parts = re.split(r"[\\/]+", normalize("NFC", path).casefold())
    return [part for part in parts if part != "."] or [""]


def _stem(path: str) -> str:
    return _ENDING.sub("", _parts(path)[-1])
