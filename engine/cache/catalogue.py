"""The list of what the cache holds, kept in diskcache as JSON text."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import diskcache
from diskcache.core import MODE_RAW

from engine.cache.files import StoredFile


@dataclass
class Record:
    """One corpus. `tables` gives, for each table's folder, each array's file."""

    label: str
    used: float
    tables: dict[str, dict[str, StoredFile]] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return sum(file.size for files in self.tables.values() for file in files.values())


class DamagedCatalogueError(Exception):
    """The catalogue cannot be read, and has to be started again."""


class _TextOnlyDisk(diskcache.Disk):  # type: ignore[misc]
    """diskcache unpickles any row that is marked as a pickle. This refuses them."""

    def get(self, key: Any, raw: bool) -> Any:
        if not raw:
            raise DamagedCatalogueError("a key is not text")
        return key

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> Any:
        if mode != MODE_RAW:
            raise DamagedCatalogueError("a value is not text")
        return value


class Catalogue:
    """Get one from `CatalogueFile.opened`.

    An entry has a row, and so has each of its tables, so that no use reads what it does not need.
    """

    def __init__(self, rows: diskcache.Cache) -> None:
        self._rows = rows

    def files(self, entry: str, table: str) -> dict[str, StoredFile] | None:
        if (text := self._rows.get(f"{entry}/{table}")) is None:
            return None
        return {name: StoredFile(**file) for name, file in json.loads(text).items()}

    def put(self, entry: str, table: str, files: dict[str, StoredFile]) -> None:
        self._rows.set(f"{entry}/{table}", json.dumps(files, default=vars))

    def mark_used(self, entry: str, label: str) -> None:
        self._rows.set(entry, json.dumps({"label": label, "used": time.time()}))

    def all(self) -> dict[str, Record]:
        records: dict[str, Record] = {}
        for key in sorted(self._rows):
            entry, _, table = key.partition("/")
            if not table:
                stored = json.loads(self._rows[key])
                records[entry] = Record(stored["label"], stored["used"])
            elif files := self.files(entry, table):
                records.setdefault(entry, Record("", 0)).tables[table] = files
        return records

    def remove(self, entry: str, table: str = "") -> None:
        """A whole entry, unless a table is named."""
        start = f"{entry}/{table}" if table else entry
        with self._rows.transact():
            for key in [key for key in self._rows if key.startswith(start)]:
                self._rows.delete(key)


class CatalogueFile:
    """Holds no connection between uses. Only the first sets diskcache up, which is slow."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._ready: diskcache.Cache | None = None

    @contextmanager
    def opened(self) -> Iterator[Catalogue]:
        rows, self._ready = self._ready, None
        try:
            if rows is None or not (self._folder / "cache.db").exists():
                rows = diskcache.Cache(
                    str(self._folder),
                    disk=_TextOnlyDisk,
                    eviction_policy="none",
                    disk_min_file_size=1 << 30,  # Every value stays in the database.
                    sqlite_journal_mode="truncate",  # Quicker to open than a write-ahead log.
                    sqlite_synchronous=0,  # A catalogue that a power cut damages is started again.
                )
            with rows:
                yield Catalogue(rows)
        except sqlite3.OperationalError:
            raise  # A full or read-only disk: the catalogue itself may be sound.
        except (sqlite3.DatabaseError, ValueError, TypeError, KeyError, AttributeError) as error:
            raise DamagedCatalogueError(str(error)) from error
        self._ready = rows
