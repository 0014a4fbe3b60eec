"""The tables of one corpus: from memory, else from disk, else built."""

import mmap
from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from threading import RLock
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from engine.arrays import LARGE_BYTES, Arrays, trim_heap
from engine.cache.keys import digest
from engine.cache.store import Store

_OPEN_TABLES = 100
_OPEN_MAPS = 96


class Tables:
    """Safe to share between threads: a table is built once, and the others stay usable."""

    def __init__(self, store: Store, entry: str, label: str) -> None:
        self.entry = entry
        self._store = store
        self._label = label
        self._open: dict[str, Arrays] = {}
        self._locks: defaultdict[str, RLock] = defaultdict(RLock)
        self._keeping = RLock()
        self._last_made = ""

    def get(self, name: str, key: object, build: Callable[[], Arrays]) -> Arrays:
        table = f"{name}-{digest(key)[:16]}"
        with self._locks[table]:
            arrays = self._open.get(table) or self._store.load(self.entry, self._label, table)
            arrays = arrays or self._make(name, table, build)
            self._keep(table, arrays)
            return arrays

    def keep_newest(self, name: str, number: int) -> None:
        """For a table whose key keeps changing, as the open corpus is never evicted."""
        self._store.keep_newest(self.entry, f"{name}-*", number)

    def _keep(self, table: str, arrays: Arrays) -> None:
        """Let go of the tables least recently used: each mapped array holds a file descriptor."""
        with self._keeping:
            known = self._open.pop(table, None) is not None
            self._open[table] = arrays
            while not known and (len(self._open) > _OPEN_TABLES or len(self._maps()) > _OPEN_MAPS):
                del self._open[next(iter(self._open))]

    def _maps(self) -> list[mmap.mmap]:
        with self._keeping:
            arrays = [array for table in self._open.values() for array in table.values()]
        bases = (getattr(array.base, "base", None) for array in arrays)
        return [base for base in bases if isinstance(base, mmap.mmap)]

    def _make(self, name: str, table: str, build: Callable[[], Arrays]) -> Arrays:
        if name != self._last_made:  # One of the same kind would touch that memory again.
            self.release_memory()
        self._last_made = name
        arrays = build()
        return self._store.save(self.entry, self._label, table, arrays) or arrays

    def release_memory(self) -> None:
        """Hand back the memory that earlier work touched, so that builds do not add up."""
        if (mapped := sum(map(len, maps := self._maps()))) < LARGE_BYTES:
            return
        trim_heap(mapped)
        for mapping in maps if hasattr(mmap, "MADV_DONTNEED") else ():
            mapping.madvise(mmap.MADV_DONTNEED)


class HasTables(Protocol):
    @property
    def tables(self) -> Tables: ...


Source = TypeVar("Source", bound=HasTables)
P = ParamSpec("P")


def cached_table(
    build: Callable[Concatenate[Source, P], Arrays],
) -> Callable[Concatenate[Source, P], Arrays]:
    """Keep what a function builds, on disk, among the tables of its first argument.

    The key is derived from every argument, as `keys.digest` describes. The function may not be a
    closure, so it has no other way to learn of a setting, and none can be left out of the key.
    """
    if build.__closure__:
        raise TypeError(f"{build.__name__} must get all that it depends on as arguments")

    @wraps(build)
    def cached(source: Source, /, *args: P.args, **kwargs: P.kwargs) -> Arrays:
        key = [build.__module__, source, args, kwargs]
        name = build.__name__.strip("_")
        return source.tables.get(name, key, lambda: build(source, *args, **kwargs))

    return cached
