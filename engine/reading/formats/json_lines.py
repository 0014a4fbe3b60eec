"""JSON Lines, or a JSON array, with a document in each record."""

import json
import re
from collections.abc import Iterator

from engine.errors import CorpusError
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import records
from engine.reading.tables.table import Row, Table

_VALUE_START = re.compile(r"\S")
MAX_FIELDS = 1000


def read(file: File) -> list[Document]:
    return records.documents(_table(file.name, file.text()), file)


def _table(name: str, text: str) -> Table:
    """Rows are numbered from 1. A nested field is named with dots: review.body."""
    places: dict[str, int] = {}
    rows = []
    for number, record in enumerate(_records(text), 1):
        for field in record:
            if len(places) < MAX_FIELDS:
                places.setdefault(field, len(places))
        rows.append(Row(number, tuple([record.get(field, "") for field in places])))
    return Table(name, "", tuple(rows) if places else (), header=tuple(places))


def _records(text: str) -> Iterator[dict[str, str]]:
    # Numbers stay as they are written, since a field is text.
    decoder = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=str)
    end = 0
    try:
        while start := _VALUE_START.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            for record in value if isinstance(value, list) else [value]:
                yield _fields(record)
    except json.JSONDecodeError as error:
        raise CorpusError(f"line {error.lineno:,} is not valid JSON ({error.msg})") from None
    except RecursionError:
        raise CorpusError("its JSON is nested past the limit of about 1,000 levels") from None


def _fields(record: object) -> dict[str, str]:
    texts: dict[str, list[str]] = {}
    for name, text in _leaves(record, ""):
        texts.setdefault(name, []).append(text)
    return {_encodable(name): _encodable("\n\n".join(parts)) for name, parts in texts.items()}


def _leaves(value: object, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, f"{name}.{key}" if name else key)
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
