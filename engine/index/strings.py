"""A list of strings that opens at once, however long it is."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

import numpy as np

from engine.arrays import Arrays, Bools, Ints, blocks, ranges

_FEW, _TAKEN_AT_A_TIME = 40, 1 << 14
_STRINGS_TO_A_SEARCH = 20


def pack_strings(name: str, strings: Sequence[str]) -> Arrays:
    """The two arrays from which `Strings(arrays, name)` reads. No string may hold a NUL."""
    data = np.frombuffer("\0".join([*strings, ""]).encode(), np.uint8)
    starts = np.append(0, np.flatnonzero(data == 0) + 1)
    width = np.int32 if len(data) < 1 << 31 else np.int64
    return {f"{name}_utf8": data, f"{name}_starts": starts.astype(width)}


class Strings:
    """Strings by id. `find` and `starting_with` need them to have been packed in sorted order."""

    def __init__(self, arrays: Arrays, name: str) -> None:
        self._bytes = arrays[f"{name}_utf8"]
        self._utf8 = self._bytes.data
        self._starts = arrays[f"{name}_starts"]
        self._bounds = self._starts.data  # One item is read from this much faster.
        self._searches = 0
        self._listed: list[str] | None = None

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, id: int) -> str:
        return str(self._utf8[self._bounds[id] : self._bounds[id + 1] - 1], "utf-8")

    def __contains__(self, string: object) -> bool:
        return isinstance(string, str) and self.find(string) is not None

    def take(self, ids: Ints | Iterable[int]) -> list[str]:
        """Many strings at once, much faster than one by one."""
        ids = ids if isinstance(ids, np.ndarray) else np.fromiter(ids, np.int64)
        if len(ids) < _FEW:
            return list(map(self.__getitem__, ids.tolist()))
        if len(ids) > len(self) // 2:
            return list(map(self.tolist().__getitem__, ids.tolist()))
        strings: list[str] = []
        for block in blocks(len(ids), _TAKEN_AT_A_TIME):
            starts = self._starts[ids[block]]
            places = ranges(starts, self._starts[ids[block] + 1] - starts)
            strings += self._bytes.take(places).tobytes().decode().split("\0")[:-1]
        return strings

    def tolist(self) -> list[str]:
        return str(self._utf8, "utf-8").split("\0")[:-1]

    def holding(self, character: str) -> Bools:
        """Which strings have this ASCII character."""
        found = np.zeros(len(self), bool)
        places = np.flatnonzero(self._bytes == ord(character))
        found[np.searchsorted(self._starts, places, "right") - 1] = True
        return found

    def find(self, string: str) -> int | None:
        id = bisect_left(strings := self._searched(), string)
        return id if id < len(strings) and strings[id] == string else None

    def has_prefix(self, prefix: str) -> bool:
        id = bisect_left(strings := self._searched(), prefix)
        return id < len(strings) and strings[id].startswith(prefix)

    def starting_with(self, prefix: str) -> range:
        return range(bisect_left(self, prefix), bisect_left(self, prefix + "\U0010ffff"))

    def _searched(self) -> "Strings | list[str]":
        """A real list is far quicker to search, and is made once searches have cost more."""
        self._searches += 1
        if self._listed is None and self._searches * _STRINGS_TO_A_SEARCH > len(self):
            self._listed = self.tolist()
        return self._listed or self
