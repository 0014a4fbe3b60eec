"""A document for each row of a table. One column holds its text, and the others are its fields."""

from collections.abc import Sequence
from dataclasses import replace

from engine.errors import CorpusError
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.repair.unwrapping import tidy
from engine.reading.tables.table import (
    HEAD_ROWS,
    SAMPLE_ROWS,
    Row,
    Table,
    is_labels,
    name_key,
    usual_length,
)

_NAMES_SHOWN = 12
_PULSE_ROWS = 2000


def documents(table: Table, file: File) -> list[Document]:
    """Each is named by the table's path and the row's line: `reviews.csv:12`."""
    column = None if file.options.column is None else str(file.options.column)
    if table.rows and not table.header:
        table = _body(table, column)
    if not table.rows:
        return []
    names = table.header or ("",) * usual_length(table.rows)
    place = _text_column(names, table.rows[:SAMPLE_ROWS], column)
    others = [(n, name) for n, name in enumerate(_field_names(names)) if n != place]
    # A last column whose separators were not quoted runs on to the end of its row.
    joint = table.separator + " " if place == len(names) - 1 and table.separator else ""
    found = []
    for done, row in enumerate(table.rows):
        if done % _PULSE_ROWS == 0:
            file.pulse()
        if text := joint.join(filter(None, row.cells[place:])) if joint else row[place]:
            fields = {name: value for n, name in others if (value := row[n])}
            found.append(Document(f"{table.path}:{row.line}", tidy(text, file.options), (), fields))
    return found


def _body(table: Table, column: str | None) -> Table:
    """The rows under the header or, if there is none, under the titles."""
    head = table.rows[:HEAD_ROWS]
    is_named = column is not None and not column.isdecimal()
    for place, row in enumerate(head if is_named else ()):
        if name_key(column or "") in map(name_key, row.filled):
            return table.below(place)
    start = _first_full_row(head, usual_length(table.rows))
    if is_named or is_labels(head[start].cells):
        return table.below(start)
    return replace(table, rows=table.rows[start:])


def _first_full_row(rows: Sequence[Row], length: int) -> int:
    """The first that is no title, and no band of headings over the header."""
    filled = [len(row.filled) for row in rows]
    fewest = min(2, max(filled))
    full = (n for n, row in enumerate(rows) if filled[n] >= fewest and len(row.cells) >= length - 1)
    start = next(full, 0)
    below = start + 1
    if below < len(rows) and filled[start] < filled[below] and is_labels(rows[below].cells):
        return below
    return start


def _text_column(names: Sequence[str], sample: Sequence[Row], wanted: str | None) -> int:
    """The place of the column `wanted`, by name or number, or else of the one that holds prose."""
    keys = [name_key(name) for name in names]
    if wanted is not None:
        if wanted in names:
            return names.index(wanted)
        if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
            return int(wanted) - 1
        if name_key(wanted) in filter(None, keys):
            return keys.index(name_key(wanted))
        raise CorpusError(f"it has no column “{wanted}”. Give --column one of: {_listed(names)}")
    if keys.count("text") == 1:
        return keys.index("text")
    if len(names) == 1:
        return 0
    for fewest_words in (3, 1):
        words = [_words(sample, place, fewest_words) for place in range(len(names))]
        if any(words):
            if max(words) >= 0.8 * sum(words):
                return words.index(max(words))
            break
    raise CorpusError(f"no one column holds its text. Give --column one of: {_listed(names)}")


def _words(sample: Sequence[Row], place: int, fewest: int) -> int:
    """The words of a column, in cells that have at least `fewest`. Codes and dates have none."""
    cells = (row[place].split() for row in sample)
    counts = (sum(word.strip(".,;:!?").isalpha() for word in cell) for cell in cells)
    return sum(count for count in counts if count >= fewest)


def _field_names(names: Sequence[str]) -> list[str]:
    """A column with no name, or with the name of an earlier one, goes by its number."""
    fields: dict[str, None] = {}
    for number, name in enumerate((" ".join(name.split()) for name in names), 1):
        fields[name if name and name not in fields else f"column{number}"] = None
    return list(fields)


def _listed(names: Sequence[str]) -> str:
    shown = [" ".join(name.split())[:40] or str(place) for place, name in enumerate(names, 1)]
    return ", ".join(shown[:_NAMES_SHOWN]) + (", …" if len(shown) > _NAMES_SHOWN else "")
