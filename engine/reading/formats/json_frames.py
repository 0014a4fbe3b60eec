"""A table that is saved as one JSON object, as pandas saves a data frame."""

from collections.abc import Iterable
from typing import Any

from engine.errors import CorpusError


def records_of(frame: dict[str, Any], column: str) -> list[object] | None:
    """A record for each row, or None if the object is no table. `column` is the one to be read."""
    if _is_split(frame):
        return [dict(zip(map(str, frame["columns"]), row, strict=False)) for row in frame["data"]]
    if not all(isinstance(each, dict) for each in frame.values()):
        return list(frame.values()) if _are_numbers(frame) else None
    inner = dict.fromkeys(key for each in frame.values() for key in each)
    shared = [key for key in inner if all(key in each for each in frame.values())]
    if _are_numbers(inner):
        return _labelled(_transposed(frame))
    if _are_numbers(frame):
        return _labelled(frame)
    # The rows have names, so only the name of a column shows which way the table lies.
    for name in (column, "text"):
        if name in frame:
            return _labelled(_transposed(frame))
        if name.partition(".")[0] in shared:
            return _labelled(frame)
    if len(frame) > 1 and 2 * len(shared) > len(inner) and column.partition(".")[0] not in frame:
        raise CorpusError(
            "its rows cannot be told from its columns. Give --column the name of the text's "
            f"column, such as “{next(iter(frame))[:40]}” or “{shared[0][:40]}”"
        )
    return None


def _is_split(frame: dict[str, Any]) -> bool:
    """Whether it has a list of the columns' names, and a list of values for each row."""
    names, rows = frame.get("columns"), frame.get("data")
    are_rows = isinstance(rows, list) and all(isinstance(row, list) for row in rows)
    return isinstance(names, list) and are_rows


def _are_numbers(labels: Iterable[str]) -> bool:
    return {label.isdecimal() for label in labels} == {True}


def _transposed(columns: dict[str, dict[str, object]]) -> dict[str, dict[str, object]]:
    rows: dict[str, dict[str, object]] = {}
    for name, cells in columns.items():
        for label, cell in cells.items():
            rows.setdefault(label, {})[name] = cell
    return rows


def _labelled(rows: dict[str, dict[str, object]]) -> list[object]:
    return [{**row, "index": row.get("index", label)} for label, row in rows.items()]
