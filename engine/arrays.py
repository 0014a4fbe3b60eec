"""Array types, and the ways in which ragged lists are kept in flat arrays."""

import ctypes
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Hashes = NDArray[np.uint64]
Arrays = Mapping[str, NDArray[Any]]

BLOCK = 1 << 20
"""Elements handled at a time, which bounds the size of temporary arrays."""
LARGE_BYTES = 200_000_000
"""With smaller arrays, taking memory back from the system again costs a twentieth of the time."""
_WORTH_SIFTING = 10_000


@dataclass(frozen=True, eq=False)
class Lookup:
    """Stands for `values[keys]`, which would be too large to keep."""

    values: Ints
    keys: Ints

    def __len__(self) -> int:
        return len(self.keys)

    def __getitem__(self, places: Ints | slice) -> Ints:
        return self.values.take(self.keys[places])


class Interner(defaultdict[str, int]):
    """Numbers strings in the order in which they first come."""

    def __init__(self, *reserved: str) -> None:
        super().__init__(count().__next__)
        self.ids(reserved)

    def ids(self, strings: Iterable[str]) -> Ints:
        return np.fromiter(map(self.__getitem__, strings), np.int32)


def trim_heap(in_use: int) -> None:
    """glibc keeps what NumPy has freed, hundreds of megabytes of it, unless it is told not to.

    `in_use` is the size in bytes of the arrays that are being worked on.
    """
    if in_use < LARGE_BYTES:
        return
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def blocks(length: int, size: int = BLOCK) -> Iterator[slice]:
    """Consecutive slices that cover `range(length)`."""
    return (slice(start, min(start + size, length)) for start in range(0, length, size))


def whole_groups(starts: Ints, size: int = BLOCK) -> Iterator[slice]:
    """Ranges of about `size` items that cover all of them and cut none of these groups."""
    wanted = np.arange(0, starts[-1], size, dtype=starts.dtype)
    bounds = sorted({*starts[np.searchsorted(starts, wanted)].tolist(), int(starts[-1])})
    return map(slice, bounds, bounds[1:])


def starts_of(lengths: Ints) -> Ints:
    """Where each of several lists starts when laid end to end, then where the last one ends."""
    starts = np.zeros(len(lengths) + 1, np.int64)
    np.add.accumulate(lengths, dtype=np.int64, out=starts[1:])
    return starts


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """`arange(start, start + length)` for each pair, laid end to end."""
    offsets = starts_of(lengths)
    shifts: Ints = starts - offsets[:-1]
    return shifts.repeat(lengths) + np.arange(offsets[-1])


def count_keys(keys: Ints, size: int) -> Ints:
    """How often each of `range(size)` occurs. A key of -1 is not counted."""
    counts = np.zeros(size + 1, np.int64)
    for block in blocks(len(keys), BLOCK // 8):
        np.add.at(counts, keys[block], 1)
    return counts[:size]


def invert(keys: Ints, counts: Ints, lookup: Ints | None = None) -> Ints:
    """The positions of each key, ascending, laid end to end. Negative keys are left out.

    `counts` says how often each key occurs. With `lookup`, the keys are `lookup[keys]`.
    """
    free = starts_of(counts)
    positions = np.empty(free[-1], np.int32)
    for block in blocks(len(keys)):
        part = keys[block] if lookup is None else lookup[keys[block]]
        kept = np.flatnonzero(part >= 0)
        # Sorting one packed number is several times faster than a stable argsort.
        packed = np.sort(part[kept].astype(np.int64) << 32 | kept + block.start)
        firsts = np.flatnonzero(np.diff(packed >> 32, prepend=-1))
        present, lengths = packed[firsts] >> 32, np.diff(firsts, append=len(packed))
        positions[ranges(free[present], lengths)] = packed & 0xFFFFFFFF
        free[present] += lengths
    return positions


def unique(values: Ints) -> Ints:
    """As `np.unique`, which since NumPy 2.3 hashes, and takes up to twenty times as long."""
    ascending = np.sort(values, axis=None)
    is_first = np.ones(len(ascending), bool)
    is_first[1:] = ascending[1:] != ascending[:-1]
    return ascending[is_first]


def ranks(keys: Ints) -> Ints:
    """The rank of each key among the distinct keys."""
    order = np.argsort(keys)
    keys = keys[order]
    found = np.zeros(len(keys), np.int32)
    found[order[1:]] = np.cumsum(keys[1:] != keys[:-1], dtype=np.int32)
    return found


def spaced(starts: Ints, lengths: Ints, taken: Ints) -> Ints:
    """`taken` evenly spaced offsets from each range."""
    steps = ranges(np.zeros_like(taken), taken)
    return np.repeat(starts, taken) + steps * np.repeat(lengths, taken) // np.repeat(taken, taken)


def among(values: Ints, ascending: Ints) -> Bools:
    """Which values are in a sorted array. Unlike `np.isin`, this sorts nothing."""
    if not len(ascending):
        return np.zeros(len(values), bool)
    if len(values) < max(len(ascending) // 4, _WORTH_SIFTING):
        return _searched(values, ascending)
    # The low bits rule out most of the absent values, far more quickly than a search does.
    possible = np.zeros(min(16 << len(ascending).bit_length(), 1 << 24), bool)
    possible[ascending & len(possible) - 1] = True
    found: Bools = possible[values & len(possible) - 1]
    found[found] = _searched(values[found], ascending)
    return found


def _searched(values: Ints, ascending: Ints) -> Bools:
    places = np.searchsorted(ascending, values.astype(ascending.dtype, copy=False))
    found: Bools = ascending.take(places, mode="clip") == values
    return found


_LARGE = 255


def pack_counts(name: str, counts: Ints) -> Arrays:
    """Counts that are nearly all small, in a byte each. `unpack_counts` gives them back."""
    return {
        name: np.minimum(counts, _LARGE).astype(np.uint8),
        f"large_{name}": counts[counts >= _LARGE].astype(np.int32),
    }


def unpack_counts(arrays: Arrays, name: str) -> Ints:
    counts: Ints = arrays[name].astype(np.int32)
    counts[arrays[name] == _LARGE] = arrays[f"large_{name}"]
    return counts


def running_starts(lengths: Ints) -> Ints:
    """`starts_of`, in 32 bits."""
    starts = np.zeros(len(lengths) + 1, np.int32)
    np.cumsum(lengths, dtype=np.int32, out=starts[1:])
    return starts
