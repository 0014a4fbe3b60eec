"""A decisions file that several windows read and change at once."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import RLock

from engine.atomic import write_atomically
from engine.errors import SocpmiError
from engine.glossary.contents import Contents
from engine.glossary.format import (
    FORMAT,
    Damage,
    LaterFormat,
    Line,
    contents_of,
    read_lines,
    to_bytes,
)
from engine.glossary.open_text import OpenText

MAX_FILE_BYTES = 200_000_000

_LOCK_SECONDS = 15
_POLL_SECONDS = 0.005


class GlossaryError(SocpmiError):
    """A decision cannot be saved or undone."""


def header_of(path: Path) -> tuple[int, list[Line]] | None:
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

    def __init__(self, path: Path, text: OpenText | None = None) -> None:
        """A file of an earlier format is read with the help of the open `text`."""
        self.path = path
        self._text = text
        self._format = FORMAT
        self.contents = Contents()
        self.problem: str | None = None
        self.fault: str | None = None
        self._known_bytes: bytes | None = None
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
                        write_atomically(target, data := to_bytes(after))
                        self.contents, self._known_bytes, self._format = after, data, FORMAT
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
        contents, self._format = contents_of(lines), version
        return contents

    def _keep_original(self, target: Path) -> None:
        """A file of an earlier format is copied before it is first replaced."""
        if (data := self._known_bytes) is None or self._format == FORMAT:
            return
        for number in count(1):
            ending = f".format-{self._format}" + (f"-{number}" if number > 1 else "")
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
