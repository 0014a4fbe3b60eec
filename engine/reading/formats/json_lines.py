"""JSON Lines, or a JSON array, with a document in each record."""

import json
import re
from collections.abc import Iterator

from engine.errors import CorpusError
from engine.reading import limits
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import json_frames, records
from engine.reading.tables.table import FileTable, Row

_VALUE_START = re.compile(r"\S")
_POINTER_BYTES = 8
MAX_FIELDS = 1000


def read(file: File) -> list[Document]:
    table = _table(file.name, file.text(), str(file.options.column))
    if len(table.header) == MAX_FIELDS:
        file.doubt(f"it reaches the limit of {MAX_FIELDS:,} fields, and later ones are left out")
    return records.documents(table, file)


def _table(name: str, text: str, column: str) -> FileTable:
    """Rows are numbered from 1. A nested field is named with dots: review.body."""
    places: dict[str, int] = {}
    rows = []
    allowance = limits.UnpackingAllowance(len(text), "Its records have too few fields in common")
    for number, record in enumerate(_records(text, column), 1):
        for field in record:
            if len(places) < MAX_FIELDS:
                places.setdefault(field, len(places))
        filled = {places[field]: value for field, value in record.items() if field in places}
        cells = [""] * (max(filled, default=0) + 1)
        allowance.spend(_POINTER_BYTES * len(cells))
        for place, value in filled.items():
            cells[place] = value
        rows.append(Row(number, tuple(cells)))
    return FileTable(name, "", tuple(rows) if places else (), header=tuple(places))


def _records(text: str, column: str) -> Iterator[dict[str, str]]:
    # Numbers stay as they are written, since a field is text.
    decoder = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=str)
    end = 0
    try:
        while start := _VALUE_START.search(text, end):
            is_first = not end
            value, end = decoder.raw_decode(text, start.start())
            if is_first and not _VALUE_START.search(text, end):
                value = _unwrapped(value, column)
            for record in value if isinstance(value, list) else [value]:
                yield _fields(record)
    except json.JSONDecodeError as error:
        raise CorpusError(f"line {error.lineno:,} is not valid JSON ({error.msg})") from None
    except RecursionError:
        raise CorpusError("its JSON is nested past the limit of about 1,000 levels") from None


def _unwrapped(value: object, column: str) -> object:
    """A file of one object that is mostly one list of records, as a chat's export is, is the list.

    It stays one record if it has a text of its own, or if `column` names one of its own fields.
    A data frame is its rows.
    """
    if isinstance(value, dict) and (rows := json_frames.records_of(value, column)) is not None:
        return rows
    if not isinstance(value, dict) or "text" in value or column.partition(".")[0] in value:
        return value
    sizes = {key: sum(len(text) for _, text in _leaves(value[key], key)) for key in value}
    key = max(sizes, key=sizes.__getitem__, default="")
    is_records = isinstance(inner := value.get(key), list) and inner and isinstance(inner[0], dict)
    return inner if is_records and 2 * sizes[key] > sum(sizes.values()) else value


def _is_styled(pieces: list[object]) -> bool:
    """Whether a list is one text, in which a piece with a style is an object."""
    styled = sum(isinstance(each, dict) and isinstance(each.get("text"), str) for each in pieces)
    return 0 < styled == len(pieces) - sum(isinstance(each, str) for each in pieces) < len(pieces)


def _fields(record: object) -> dict[str, str]:
    texts: dict[str, list[str]] = {}
    for name, text in _leaves(record, ""):
        texts.setdefault(name, []).append(text)
    return {_encodable(name): _encodable("\n\n".join(parts)) for name, parts in texts.items()}


def _leaves(value: object, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, f"{name}.{key}" if name else key)
    elif isinstance(value, list) and _is_styled(value):
        yield (
            name,
            "".join(each if isinstance(each, str) else each["text"] for each in value).strip(),
        )
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(inner, name)
    elif isinstance(value, bool):
        yield name, json.dumps(value)
    else:
        yield name, value.strip() if isinstance(value, str) else ""


def _encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, as when a post was cut inside an emoji."""
    return text if text.isascii() else text.encode(errors="ignore").decode()
