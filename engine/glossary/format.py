"""The format of a decisions file: a header line, then one JSON object a line."""

import json
import re
from typing import Any, NamedTuple, TypeVar

import msgspec
from xxhash import xxh3_64_hexdigest

from engine.glossary.contents import STOP_KINDS, Contents, MadeOn, Stop, StopKind
from engine.glossary.termbases.concepts import Concept, Stored
from engine.reading.own_files import DECISIONS

FORMAT = 3

T = TypeVar("T")

_LINE_END = re.compile(r"\r\n?|\n")
# msgspec's own encoder refuses the lone surrogates that a file's name or a pasted note may hold.
_encode = json.JSONEncoder(ensure_ascii=False).encode


class Line(NamedTuple):
    number: int
    item: dict[str, Any]


class Taken(Stored, frozen=True):
    """The digests of another file's lines."""

    name: str = msgspec.field(name="from")
    taken: frozenset[str]


class Damage(Exception):
    """Bytes that are not a decisions file."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


class LaterFormat(Damage):
    """The file is sound, but only a later version can read it."""


def to_bytes(contents: Contents) -> bytes:
    """Sorted, so that two versions of a file differ only where a decision does."""
    items = [
        {"file": DECISIONS, "format": FORMAT, **_given(contents.made_on)},
        *({kind: word} for kind, word in sorted(contents.stops)),
        *(_given(entry) for _, entry in sorted(contents.entries.items())),
        *({"from": name, "taken": sorted(seen)} for name, seen in sorted(contents.taken.items())),
    ]
    return b"".join(map(to_line, items))


def to_line(item: object) -> bytes:
    # The escape that Python gives a lone surrogate is also JSON's.
    return f"{_encode(item)}\n".encode(errors="backslashreplace")


def digest(item: Concept | Stop) -> str:
    """Of what the user decided, so not of what saving fills in."""
    if isinstance(item, Concept):
        chosen = tuple(other for other in item.further if not other.found)
        return _digest(_given(msgspec.structs.replace(item, id="", language="", further=chosen)))
    return _digest(item)


def read_lines(data: bytes) -> tuple[int, list[Line]]:
    """The format's number, and the lines. The first has the rest of the header."""
    header, *lines = (Line(number, _object(number, text)) for number, text in _texts(data))
    kind, version = header.item.pop("file", None), header.item.pop("format", None)
    if kind != DECISIONS or type(version) is not int or version < 1:
        raise Damage(header.number, "this is not the header of a decisions file")
    if version > FORMAT:
        raise LaterFormat(header.number, f"format {version} is later than this version's, {FORMAT}")
    return version, [header, *lines]


def made_on_of(lines: list[Line]) -> MadeOn:
    made_on = converted(lines[0], MadeOn)
    if not all(0 <= each < 1 << 63 for each in made_on.sentences):
        raise Damage(lines[0].number, "a sentence's hash is out of range")
    return made_on


def contents_of(lines: list[Line]) -> Contents:
    """Strict, because whatever was passed over here would be lost at the next save."""
    entries: dict[str, Concept] = {}
    stops: set[Stop] = set()
    taken: dict[str, frozenset[str]] = {}
    for line in lines[1:]:
        if line.item.keys() <= set(STOP_KINDS):
            words = converted(line, dict[StopKind, str])
            stops.update((kind, word.strip()) for kind, word in words.items())
        elif "from" in line.item:
            other = converted(line, Taken)
            taken[other.name] = other.taken
        else:
            entry = entry_of(line)
            if entries.setdefault(entry.key, entry) != entry:
                raise Damage(line.number, f"an earlier line has another decision on “{entry.key}”")
    return Contents(entries, frozenset(stops), taken, made_on_of(lines))


def entry_of(line: Line) -> Concept:
    return converted(Line(line.number, {"term": line.item.get("key", ""), **line.item}), Concept)


def converted(line: Line, kind: type[T]) -> T:
    try:
        return msgspec.convert(line.item, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = str(error).replace("`$.", "`")
        raise Damage(line.number, cause[0].lower() + cause[1:]) from None


def _digest(item: object) -> str:
    return xxh3_64_hexdigest(to_line(item))[:12]


def _given(item: Stored) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(item)
    return {name: value for name, value in fields.items() if value or name in ("key", "term")}


def _texts(data: bytes) -> list[tuple[int, str]]:
    try:
        lines = _LINE_END.split(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        raise Damage(len(_LINE_END.split(before)), "the text is not UTF-8") from None
    if filled := [(number, line) for number, line in enumerate(lines, 1) if line.strip()]:
        return filled
    raise Damage(1, "the file is empty")


def _object(number: int, line: str) -> dict[str, Any]:
    try:
        item = json.loads(line)
    except (ValueError, RecursionError):
        item = None
    if not isinstance(item, dict):
        raise Damage(number, "this is not one complete JSON object")
    return item
