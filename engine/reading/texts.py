"""Texts that are already in memory, as in a notebook, as a source to be read like a file."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from engine.errors import CorpusError
from engine.reading.sources import Source

TEXT = "text"


def source_of(texts: Any, column: str | int | None) -> tuple[Source, str | int | None]:
    """The texts as JSON Lines, and the column that holds them if that is known."""
    records = [{str(name): _cell(value) for name, value in r.items()} for r in _records(texts)]
    if not records:
        raise CorpusError("There are no texts.")
    content = "\n".join(map(json.dumps, records)).encode()
    chosen = TEXT if column is None and TEXT in records[0] else column
    return Source("texts.jsonl", len(content), piped=content), chosen


def _records(texts: Any) -> Iterable[Mapping[Any, Any]]:
    """A pandas object is known by its methods, so that pandas need not be installed."""
    if hasattr(texts, "columns") and hasattr(texts, "to_dict"):
        named = [name for name in texts.index.names if name and name not in texts.columns]
        records: list[Mapping[Any, Any]] = (texts.reset_index(named) if named else texts).to_dict(
            "records"
        )
        return records
    if hasattr(texts, "items"):
        key = getattr(getattr(texts, "index", None), "name", None) or "name"
        return [{key: name, **_record(text)} for name, text in texts.items()]
    if isinstance(texts, bytes) or not isinstance(texts, Iterable):
        raise CorpusError("Give a list or a dictionary of strings, or a Series or a DataFrame.")
    return map(_record, [texts] if isinstance(texts, str) else texts)


def _record(item: object) -> Mapping[Any, Any]:
    if isinstance(item, Mapping):
        return item
    if not isinstance(item, str) and _cell(item):
        raise CorpusError(f"A text must be a string, not “{item!r}”.")
    return {TEXT: item}


def _cell(value: object) -> str:
    """A missing value is empty. pandas turns the years of a column with a gap into floats."""
    if isinstance(value, str):
        return value
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = str(value).removesuffix(" 00:00:00")
    return "" if text in ("None", "nan", "NaT", "<NA>") else text
