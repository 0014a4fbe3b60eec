"""One field of each record in JSON Lines, or in a JSON array."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice

from engine.errors import CorpusError
from engine.input.formats import columns

_VALUE_START = re.compile(r"\S")


def cells(text: str, column: str | None) -> list[str]:
    """The text field of every record. A nested field is named with dots: review.body."""
    records = _records(text)
    sample = list(islice(records, columns.SAMPLE_ROWS))
    names = list(dict.fromkeys(name for record in sample for name in record))
    if not names:
        return []
    rows = [[record.get(name, "") for name in names] for record in sample]
    field = names[columns.choose(names, rows, column)]
    return [_encodable(record.get(field, "")) for record in chain(sample, records)]


def _records(text: str) -> Iterator[dict[str, str]]:
    decoder = json.JSONDecoder(strict=False, parse_int=float)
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
    return {name: "\n\n".join(parts) for name, parts in texts.items()}


def _leaves(value: object, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, f"{name}.{key}" if name else key)
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(inner, name)
    else:
        yield name, value if isinstance(value, str) else ""


def _encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, as when a post was cut inside an emoji."""
    return text if text.isascii() else text.encode(errors="ignore").decode()
