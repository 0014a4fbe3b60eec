"""The list of what the cache holds, kept in diskcache as JSON text."""

import json
import sqlite3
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
    """Records by entry key. Get one from `CatalogueFile.opened`."""

    def __init__(self, rows: diskcache.Cache) -> None:
        self._rows = rows

    def get(self, entry: str) -> Record | None:
        text = self._rows.get(entry)
        if text is None:
            return None
        stored = json.loads(text)
        tables = {
            table: {name: StoredFile(**file) for name, file in files.items()}
            for table, files in stored["tables"].items()
        }
        return Record(stored["label"], stored["used"], tables)

    def all(self) -> dict[str, Record]:
        return {entry: record for entry in self._rows if (record := self.get(entry))}

    def put(self, entry: str, record: Record) -> None:
        self._rows.set(entry, json.dumps(record, default=vars))

    def remove(self, entry: str) -> None:
        self._rows.delete(entry)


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
                    sqlite_synchronous=0,  # A catalogue that a power cut damages is started again.
                )
            with rows:
                yield Catalogue(rows)
        except sqlite3.OperationalError:
            raise  # A full or read-only disk: the catalogue itself may be sound.
        except (sqlite3.DatabaseError, ValueError, TypeError, KeyError, AttributeError) as error:
            raise DamagedCatalogueError(str(error)) from error
        self._ready = rows
