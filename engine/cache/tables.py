"""The tables of one corpus: from memory, else from disk, else built."""

import mmap
from collections import defaultdict
from collections.abc import Callable
from threading import RLock

from engine.arrays import Arrays
from engine.cache.keys import digest
from engine.cache.store import Store


class Tables:
    """Safe to share between threads: a table is built once, and the others stay usable."""

    def __init__(self, store: Store, entry: str, label: str) -> None:
        self._store = store
        self._entry = entry
        self._label = label
        self._open: dict[str, Arrays] = {}
        self._locks: defaultdict[str, RLock] = defaultdict(RLock)

    def get(self, name: str, key: object, build: Callable[[], Arrays]) -> Arrays:
        table = f"{name}-{digest(key)[:16]}"
        with self._locks[table]:
            if table not in self._open:
                self._open[table] = self._store.load(self._entry, table) or self._make(table, build)
            return self._open[table]

    def _make(self, table: str, build: Callable[[], Arrays]) -> Arrays:
        self._release_pages()
        arrays = build()
        return self._store.save(self._entry, self._label, table, arrays) or arrays

    def _release_pages(self) -> None:
        """Hand back the mapped pages that earlier work touched, so that builds do not add up."""
        for arrays in list(self._open.values()):
            for array in arrays.values():
                mapping = getattr(array.base, "base", None)
                if isinstance(mapping, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
                    mapping.madvise(mmap.MADV_DONTNEED)
