"""A decisions file: a header line, then one JSON object a line. Several windows may share it."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import msgspec
from xxhash import xxh3_64_hexdigest

from engine.atomic import write_atomically
from engine.errors import SocpmiError
from engine.glossary.model import (
    STOP_KINDS,
    Concept,
    Contents,
    MadeOn,
    Stop,
    StopKind,
    Stored,
    not_in,
)
from engine.reading.own_files import DECISIONS

if TYPE_CHECKING:
    from engine.glossary.belonging import OpenText

FORMAT = 3

T = TypeVar("T")

_FILLED_LINE = re.compile(r"\S.*")
# msgspec's own encoder refuses the lone surrogates that a file's name or a pasted note may hold.
_encode = json.JSONEncoder(ensure_ascii=False).encode
MAX_FILE_BYTES = 200_000_000

_LOCK_SECONDS = 15
_POLL_SECONDS = 0.005


class JsonLine(NamedTuple):
    number: int
    item: dict[str, Any]


class Written(NamedTuple):
    """Entries and their lines, by key."""

    entries: dict[str, Concept]
    lines: dict[str, bytes]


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


def to_bytes(contents: Contents, written: Written | None = None) -> bytes:
    """Sorted, so that two versions of a file differ only where a decision does.

    `written` keeps each entry's line from one save to the next.
    """
    written = written or Written({}, {})
    for entry in not_in(contents.entries, written.entries):
        written.entries[entry.key], written.lines[entry.key] = entry, to_line(_given(entry))
    head = [
        {"file": DECISIONS, "format": FORMAT, **_given(contents.made_on)},
        *({kind: word} for kind, word in sorted(contents.stops)),
    ]
    entries = map(written.lines.__getitem__, sorted(contents.entries))
    taken = [{"from": name, "taken": sorted(seen)} for name, seen in sorted(contents.taken.items())]
    return b"".join([*map(to_line, head), *entries, *map(to_line, taken)])


def to_line(item: object) -> bytes:
    # The escape that Python gives a lone surrogate is also JSON's.
    return f"{_encode(item)}\n".encode(errors="backslashreplace")


def digest(item: Concept | Stop) -> str:
    """Of what the user decided, so not of what saving fills in."""
    if isinstance(item, Concept):
        chosen = tuple(other for other in item.further if not other.found)
        return _digest(_given(msgspec.structs.replace(item, id="", language="", further=chosen)))
    return _digest(item)


def read_lines(data: bytes) -> tuple[int, list[JsonLine]]:
    """The format's number, and the lines. The first has the rest of the header."""
    header, *lines = (JsonLine(number, _object(number, text)) for number, text in _texts(data))
    kind, version = header.item.pop("file", None), header.item.pop("format", None)
    if kind != DECISIONS or type(version) is not int or version < 1:
        raise Damage(header.number, "this is not the header of a decisions file")
    if version > FORMAT:
        raise LaterFormat(header.number, f"format {version} is later than this version's, {FORMAT}")
    return version, [header, *lines]


def made_on_of(lines: list[JsonLine]) -> MadeOn:
    made_on = converted(lines[0], MadeOn)
    if not all(0 <= each < 1 << 63 for each in made_on.sentences):
        raise Damage(lines[0].number, "a sentence's hash is out of range")
    return made_on


def contents_of(lines: list[JsonLine]) -> Contents:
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


def entry_of(line: JsonLine) -> Concept:
    return converted(
        JsonLine(line.number, {"term": line.item.get("key", ""), **line.item}), Concept
    )


def converted(line: JsonLine, kind: type[T]) -> T:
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


def _texts(data: bytes) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    try:
        text = _with_newlines(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        before = _with_newlines(error.object[: error.start].decode(error.encoding, "replace"))
        raise Damage(before.count("\n") + 1, "the text is not UTF-8") from None
    number, end = 1, 0
    for line in _FILLED_LINE.finditer(text):
        number, end = number + text.count("\n", end, line.start()), line.end()
        yield number, line[0]
    if not end:
        raise Damage(1, "the file is empty")


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _object(number: int, line: str) -> dict[str, Any]:
    try:
        item = json.loads(line)
    except (ValueError, RecursionError):
        item = None
    if not isinstance(item, dict):
        raise Damage(number, "this is not one complete JSON object")
    return item


class GlossaryError(SocpmiError):
    """A decision cannot be saved or undone."""


def header_of(path: Path) -> tuple[int, list[JsonLine]] | None:
    """As `read_lines`, but only the first line is sure to be there. None for a damaged header."""
    with suppress(OSError, ValueError, Damage):
        if path.is_file():
            with path.open("rb") as stream:
                start = stream.readline(MAX_FILE_BYTES)
                with suppress(Damage):
                    return read_lines(start)
                # An editor may have saved it as UTF-16, or with a blank line on top.
                return read_lines(start + stream.read(MAX_FILE_BYTES))
    return None


class DecisionsFile:
    """`contents` is what was last read from the file or written to it, and nothing else."""

    def __init__(self, path: Path, text: "OpenText | None" = None) -> None:
        """A file of an earlier format is read with the help of the open `text`."""
        self.path = path
        self._text = text
        self.format = FORMAT
        self.contents = Contents()
        self.problem: str | None = None
        self.fault: str | None = None
        self._known_bytes: bytes | None = None
        self._written = Written({}, {})
        self._turn = RLock()

    def read(self) -> None:
        """Compares bytes, since two saves can have the same size and time. Never raises."""
        with self._turn:
            try:
                data = self._bytes()
                if data != self._known_bytes:
                    self.contents = Contents() if data is None else self._parsed(data)
                self._known_bytes, self.problem, self.fault = data, None, None
            except LaterFormat as damage:
                self._report(f", {damage}", "upgrade socpmi-explore")
            except Damage as damage:
                self._report(f", {damage}", "mend it or move it away")
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or error
                self._report(f" cannot be read: {cause}", "name another with --decisions")

    def change(self, edit: Callable[[Contents], Contents]) -> None:
        """Saves `edit` of what the file holds now. `edit` may be called twice."""
        with self._turn:
            target = Path(os.path.realpath(self._sound().path))
            if self._known_bytes is None and edit(self.contents) == self.contents:
                return
            try:
                target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with self._locked(target):
                    before = self._sound().contents
                    if (after := edit(before)) != before:
                        self._keep_original(target)
                        write_atomically(target, data := to_bytes(after, self._written))
                        self.contents, self._known_bytes, self.format = after, data, FORMAT
            except OSError as error:
                failed = f"Not saved: {self.path} cannot be written. {error.strerror}."
                raise GlossaryError(failed) from None

    @contextmanager
    def _locked(self, target: Path) -> Iterator[None]:
        """Waits for as long as other windows go on saving, and gives up only on a stuck one."""
        from filelock import FileLock, Timeout

        lock = FileLock(target.with_name(f".{target.name}.lock"))
        while not lock.is_locked:
            seen = self._known_bytes
            try:
                lock.acquire(_LOCK_SECONDS, _POLL_SECONDS)
            except Timeout:
                if self._sound()._known_bytes == seen:
                    busy = f"Not saved: another window is holding {self.path}. Try again."
                    raise GlossaryError(busy) from None
        try:
            yield
        finally:
            lock.release()

    def _parsed(self, data: bytes) -> Contents:
        version, lines = read_lines(data)
        if version < FORMAT:
            from engine.glossary.migration import migrated

            lines = migrated(version, lines, self.path, self._text)
        contents, self.format = contents_of(lines), version
        return contents

    def _keep_original(self, target: Path) -> None:
        """A file of an earlier format is copied before it is first replaced."""
        if (data := self._known_bytes) is None or self.format == FORMAT:
            return
        for number in count(1):
            ending = f".format-{self.format}" + (f"-{number}" if number > 1 else "")
            if not (copy := target.with_name(target.name + ending)).exists():
                write_atomically(copy, data)
            if copy.read_bytes() == data:
                return

    def _sound(self) -> "DecisionsFile":
        self.read()
        if self.problem:
            raise GlossaryError(self.problem)
        return self

    def _bytes(self) -> bytes | None:
        try:
            size = self.path.stat().st_size
        except FileNotFoundError:
            return None
        if not self.path.is_file():
            raise ValueError("it is not a regular file")
        if size > MAX_FILE_BYTES:
            raise ValueError(f"it is over the limit of {MAX_FILE_BYTES // 10**6} MB")
        return self.path.read_bytes()

    def _report(self, cause: str, cure: str) -> None:
        self.fault = f"{self.path}{cause}."
        self.problem = (
            f"{self.fault} It is left as it is, and no decision is saved until you {cure}."
        )
