"""A list of strings that opens at once, however long it is."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

import numpy as np

from engine.arrays import Arrays, Bools, Hashes, Interner, Ints, blocks, ranges, ranks

_FEW, _TAKEN_AT_A_TIME = 40, 1 << 14
_STRINGS_TO_A_SEARCH = 20
HEAD_BYTES = 16
_MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)


def pack_strings(name: str, strings: Sequence[str]) -> Arrays:
    """The two arrays from which `Strings(arrays, name)` reads. No string may hold a NUL."""
    data = np.frombuffer("\0".join([*strings, ""]).encode(), np.uint8)
    starts = np.append(0, np.flatnonzero(data == 0) + 1)
    width = np.int32 if len(data) < 1 << 31 else np.int64
    return {f"{name}_utf8": data, f"{name}_starts": starts.astype(width)}


def heads(data: Ints, starts: Ints, lengths: Ints) -> tuple[Hashes, Hashes]:
    """The first `HEAD_BYTES` of some stretches of bytes, as two little-endian numbers each."""
    padded = np.append(data, np.zeros(HEAD_BYTES, np.uint8))
    eights = np.ndarray(len(padded) - 7, "<u8", padded, strides=(1,))
    low = eights[starts] & _MASKS.take(lengths, mode="clip")
    high, long = np.zeros_like(low), np.flatnonzero(lengths > 8)
    high[long] = eights[starts[long] + 8] & _MASKS.take(lengths[long] - 8, mode="clip")
    return low, high


def alphabetised(strings: Sequence[str]) -> tuple[list[str], Ints]:
    """The distinct strings in sorted order, and the rank of each given one among them.

    UTF-8 sorts as its characters do, so Python sorts only those that are longer than a head.
    """
    arrays = pack_strings("given", strings)
    given, starts = Strings(arrays, "given"), arrays["given_starts"]
    lengths = np.diff(starts) - 1
    first, second = heads(arrays["given_utf8"], starts[:-1], lengths)
    long, rest = np.flatnonzero(lengths > HEAD_BYTES), np.zeros(len(strings), np.int32)
    spelt = given.take(long)
    rest[long] = Interner("", *sorted(spelt)).ids(spelt)
    found = ranks(first.byteswap())
    for column in (ranks(second.byteswap()), rest):
        found = ranks(found.astype(np.int64) << 32 | column)
    examples = np.empty(found.max(initial=-1) + 1, np.int32)
    examples[found] = np.arange(len(found))
    return given.take(examples), found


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
        if len(ids) > len(self):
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
