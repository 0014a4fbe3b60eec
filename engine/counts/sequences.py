"""Many short sequences of units in one flat array, and what can be asked of them all at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Bools, Hashes, Ints, Lookup, blocks, ranges, starts_of

MULTIPLIER = 0x9E3779B97F4A7C15
"""A sequence hashes to Σ item · MULTIPLIER^(items after it), modulo 2^64."""


@dataclass(frozen=True, eq=False)
class Sequences:
    """Sequence i is `units[starts[i]:starts[i + 1]]`. None is empty."""

    units: Ints
    starts: Ints

    @staticmethod
    def cut(source: Ints | Lookup, starts: Ints, lengths: Ints) -> "Sequences":
        """The stretches of `source` with these starts and lengths."""
        parts = [source[ranges(starts[block], lengths[block])] for block in blocks(len(starts))]
        return Sequences(np.concatenate([source[:0], *parts]), starts_of(lengths).astype(np.int32))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, ids: Ints) -> "Sequences":
        return self.cut(self.units, self.starts[ids], self.lengths_of(ids))

    def lengths_of(self, ids: Ints) -> Ints:
        return self.starts[ids + 1] - self.starts[ids]

    @cached_property
    def lengths(self) -> Ints:
        return np.diff(self.starts).astype(np.uint8)

    @property
    def first(self) -> Ints:
        return self.units[self.starts[:-1]]

    @property
    def last(self) -> Ints:
        return self.units[self.starts[1:] - 1]

    def reduce(self, operation: np.ufunc, by_unit: NDArray[Any]) -> NDArray[Any]:
        """For each sequence, the values of its units combined by `operation`."""
        result = np.empty(len(self), by_unit.dtype)
        for block in blocks(len(self)):
            starts = self.starts[block]
            values = by_unit[self.units[starts[0] : self.starts[block.stop]]]
            operation.reduceat(values, starts - starts[0], out=result[block])
        return result

    def holding(self, pattern: Sequence[Bools]) -> Ints:
        """The sequences in which consecutive units are among those of each mask in turn."""
        places = np.flatnonzero(pattern[0].take(self.units)).astype(self.starts.dtype)
        for offset, mask in enumerate(pattern[1:], 1):
            places = places[mask[self.units.take(places + offset, mode="clip")]]
        holders = np.searchsorted(self.starts, places, side="right") - 1
        return holders[places + len(pattern) <= self.starts[holders + 1]]

    def hashes(self, by_unit: Hashes, shifts: Hashes | None = None) -> Hashes:
        """A unit that stands for n items has MULTIPLIER^n as its shift; by default n is 1."""
        result = by_unit[self.first]
        longer = np.flatnonzero(self.lengths > 1).astype(np.int32)
        offset = 1
        while len(longer):
            units = self.units[self.starts[longer] + offset]
            shift = np.uint64(MULTIPLIER) if shifts is None else shifts[units]
            result[longer] = result[longer] * shift + by_unit[units]
            offset += 1
            longer = longer[self.lengths[longer] > offset]
        return result

    def alphabetical(self) -> Ints:
        """The ids in order of their units: a radix sort, from the last column to the first."""
        order = np.empty(0, np.int32)
        for length in range(int(self.lengths.max(initial=0)), 0, -1):
            order = np.concatenate((np.flatnonzero(self.lengths == length), order), dtype=np.int32)
            order = order[sorted_order(self.units[self.starts[order] + length - 1])]
        return order


def sorted_order(keys: Ints) -> Ints:
    """A stable argsort of 32-bit keys. Sorting one packed number is several times faster."""
    packed = keys.astype(np.int64) << 32
    packed |= np.arange(len(keys), dtype=np.int32)
    packed.sort()
    return packed.astype(np.int32)


def best_first(values: NDArray[Any]) -> Ints:
    """The order of falling value, to single precision. Ties keep their order."""
    bits = (values.astype(np.float32) + np.float32(0)).view(np.int32)
    return sorted_order(~np.where(bits < 0, bits ^ 0x7FFFFFFF, bits))
