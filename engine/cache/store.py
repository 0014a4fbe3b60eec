"""The cache folder. No fault in it may stop the program or change an answer.

    catalogue/            what is complete, and when it was last used
    ENTRY/TABLE/*.npy     one entry for each corpus, one table for each thing derived from it
    lock                  an OS lock, held for every change, and freed by a crash

Since tables are written only under the lock, whoever holds it may delete whatever the catalogue
does not list: it can only be left over from a process that was killed.
"""

import math
import os
import re
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import numpy as np
from filelock import FileLock
from platformdirs import user_cache_path

from engine.arrays import Arrays
from engine.cache.catalogue import Catalogue, CatalogueFile, DamagedCatalogueError, Record
from engine.cache.files import is_small, read_only, read_table, write_table
from engine.progress import Warn

DEFAULT_GIGABYTES = 8

_LOCK_SECONDS = 60
_IS_ENTRY = re.compile(r"[0-9a-f]{32}").fullmatch
T = TypeVar("T")


class Store:
    """The least recently used corpora go when the total passes `max_bytes`."""

    def __init__(
        self,
        folder: str | os.PathLike[str] | None,
        warn: Warn,
        max_bytes: int = DEFAULT_GIGABYTES * 10**9,
    ) -> None:
        default = os.environ.get("SOCPMI_CACHE_DIR") or user_cache_path("socpmi-explore", False)
        self.folder = Path(folder or default).absolute()
        self.max_bytes = max_bytes
        self._catalogue = CatalogueFile(self.folder / "catalogue")
        self._warn = warn
        self._warned = False
        self._bytes = math.inf
        self._marked: dict[str, float] = {}

    def load(self, entry: str, label: str, table: str) -> Arrays | None:
        """The table, or None if it is absent or damaged."""

        def load(catalogue: Catalogue) -> Arrays | None:
            if (files := catalogue.files(entry, table)) is None:
                return None
            stamps = [file.stamp for file in files.values()]
            arrays = read_table(folder, files)
            if stamps != [file.stamp for file in files.values()]:
                catalogue.put(entry, table, files)
            if time.monotonic() - self._marked.get(entry, -math.inf) > 1:
                self._marked[entry] = time.monotonic()
                catalogue.mark_used(entry, label)
                self._tidy_if_due(catalogue, entry, 0)
            return arrays

        # Opening the catalogue takes longer than building a small table does.
        folder = self.folder / entry / table
        return self._locked(load) if os.path.isdir(folder) else None  # noqa: PTH112

    def save(self, entry: str, label: str, table: str, arrays: Arrays) -> Arrays | None:
        """Store a table and return it as `load` would, or None if it could not be stored."""

        def save(catalogue: Catalogue) -> Arrays | None:
            folder = self.folder / entry / table
            if (files := catalogue.files(entry, table)) and (stored := read_table(folder, files)):
                return stored
            folder.parent.mkdir(mode=0o700, exist_ok=True)
            (folder.parent / _MARKER).touch()
            files = write_table(folder, arrays)
            catalogue.mark_used(entry, label)
            catalogue.put(entry, table, files)
            self._tidy_if_due(catalogue, entry, sum(file.size for file in files.values()))
            if is_small(files):
                return {name: read_only(np.array(array)) for name, array in arrays.items()}
            return read_table(folder, files)

        return self._locked(save)

    def records(self) -> dict[str, Record]:
        return self._locked(Catalogue.all) or {}

    def remove(self, entries: Iterable[str]) -> None:
        def remove(catalogue: Catalogue) -> None:
            for entry in entries:
                catalogue.remove(entry)
            self._tidy(catalogue, keep=None)

        self._locked(remove)

    def keep_newest(self, entry: str, pattern: str, number: int) -> None:
        """Delete the rest of the tables whose names match."""

        def delete(catalogue: Catalogue) -> None:
            tables = (self.folder / entry).glob(pattern)
            for folder in sorted(tables, key=lambda each: each.stat().st_mtime_ns)[:-number]:
                catalogue.remove(entry, folder.name)
                shutil.rmtree(folder, ignore_errors=True)

        self._locked(delete)

    def _locked(self, action: Callable[[Catalogue], T]) -> T | None:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self.folder / "lock", timeout=_LOCK_SECONDS):
                try:
                    return self._with_catalogue(action)
                except DamagedCatalogueError:
                    for file in (self.folder / "catalogue").glob("cache.db*"):
                        file.unlink()
                    return self._with_catalogue(action)
        except (OSError, sqlite3.Error, DamagedCatalogueError) as error:
            if not self._warned:
                self._warned = True
                cause = getattr(error, "strerror", None) or error
                self._warn(f"Cannot use the cache in {self.folder} ({cause}). Working without it.")
            return None

    def _with_catalogue(self, action: Callable[[Catalogue], T]) -> T:
        with self._catalogue.opened() as catalogue:
            return action(catalogue)

    def _tidy_if_due(self, catalogue: Catalogue, keep: str, added_bytes: int) -> None:
        """Tidying reads every record, so it is done once, and again only past the size limit."""
        self._bytes += added_bytes
        if self._bytes > self.max_bytes:
            self._tidy(catalogue, keep)

    def _tidy(self, catalogue: Catalogue, keep: str | None) -> None:
        """Evict down to the size limit, then delete what the catalogue does not list."""
        records = catalogue.all()
        total = sum(record.size for record in records.values())
        for entry in sorted(records.keys() - {keep}, key=lambda entry: records[entry].used):
            if total > self.max_bytes or not records[entry].tables:
                total -= records.pop(entry).size
                catalogue.remove(entry)
        self._bytes = total
        # The folder may be one of the user's, so only names of our own pattern are touched.
        for folder in self.folder.iterdir():
            if _IS_ENTRY(folder.name) and (folder / _MARKER).exists():
                listed = records[folder.name].tables if folder.name in records else None
                _delete_unlisted(folder, listed)


_MARKER = ".socpmi-entry"


def _delete_unlisted(entry: Path, tables: Iterable[str] | None) -> None:
    for table in entry.iterdir():
        if table.is_dir() and table.name not in (tables or ()):
            shutil.rmtree(table, ignore_errors=True)
    if tables is None and [path.name for path in entry.iterdir()] == [_MARKER]:
        shutil.rmtree(entry, ignore_errors=True)
