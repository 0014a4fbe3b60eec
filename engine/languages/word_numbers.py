"""A number for each of many spellings, in arrays that are ready as soon as they are read.

A spelling is known by a hash of 64 bits. Among a million, a word is taken for another once in
ten million million look-ups.
"""

from bisect import bisect_left
from collections.abc import Iterable

import numpy as np
from xxhash import xxh3_64_intdigest

from engine.arrays import Arrays, Hashes, Ints

_SHIFT = 46
"""The bits above these say in which stretch of the sorted hashes to look."""


def hashes_of(words: Iterable[str]) -> Hashes:
    return np.fromiter(map(xxh3_64_intdigest, map(str.encode, words)), np.uint64)


def pack_numbers(words: Iterable[str], numbers: Ints) -> Arrays:
    """The arrays for `WordNumbers`. No number may be 0, which is that of an unlisted word."""
    order = np.argsort(hashes := hashes_of(words))
    sizes = np.bincount((hashes >> _SHIFT).astype(np.intp), minlength=1 << 64 - _SHIFT)
    return {
        "hashes": np.append(hashes[order], ~np.uint64(0)),
        "numbers": np.append(numbers[order], 0).astype(np.int32),
        "stretches": np.append(0, np.cumsum(sizes)).astype(np.int32),
    }


def numbered(words: list[str]) -> "WordNumbers":
    """Each word has its place in the list, counted from 1."""
    return WordNumbers(pack_numbers(words, np.arange(1, len(words) + 1)))


class WordNumbers:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = [arrays[name] for name in ("hashes", "numbers", "stretches")]
        # Python reads one item of a view far faster than one of an array.
        self._hashes, self._numbers, self._stretches = (array.data for array in self._arrays)

    def of(self, word: str) -> int:
        hash = xxh3_64_intdigest(word.encode())
        stretch = hash >> _SHIFT
        at = bisect_left(self._hashes, hash, self._stretches[stretch], self._stretches[stretch + 1])
        return self._numbers[at] if self._hashes[at] == hash else 0

    def of_all(self, words: Iterable[str]) -> Ints:
        return self.of_hashes(hashes_of(words))

    def of_hashes(self, wanted: Hashes) -> Ints:
        hashes, numbers, stretches = self._arrays
        at = stretches.take((wanted >> _SHIFT).astype(np.intp))
        behind = np.flatnonzero(hashes.take(at) < wanted)
        while len(behind):
            at[behind] += 1
            behind = behind[hashes.take(at[behind]) < wanted[behind]]
        return np.where(hashes.take(at) == wanted, numbers.take(at), 0)
