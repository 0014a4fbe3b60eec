"""Numbers the chunks of a text, a *chunk* being whatever stands between whitespace."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Bools, Hashes, Interner, Ints, ranges, ranks
from engine.index.strings import HEAD_BYTES, heads

CHUNK_END = "\n"

# All that `str.split` splits at, but for the plain space, line end and form feed; and NUL.
_OTHER_SPACES = "\0\t\v\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)
_SLOTS_TO_A_KEY = 3
_LONG = np.uint64(2**64 - 1)
"""No UTF-8 has these bytes, so they tell the key of a long chunk from that of any short one."""
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64)


@dataclass(frozen=True, eq=False)
class Chunks:
    """`new` has the chunks that got their ids just now, each followed by `CHUNK_END`.

    `line_starts` and `marks` are the places in `ids` that follow each line end and form feed.
    """

    ids: Ints
    new: str
    line_starts: Ints
    marks: Ints


class ChunkTable:
    """A hash table in NumPy, with linear probing. Chunks are numbered as they first occur.

    A short chunk's key is its own bytes, and a long one's is its number among the long ones. So
    two chunks never share a key.
    """

    def __init__(self) -> None:
        self._long = Interner()
        self._size = 0
        self._make_room(0)

    def __len__(self) -> int:
        return self._size

    def number(self, text: str) -> Chunks:
        for space in _OTHER_SPACES:
            text = text.replace(space, " ")
        data = np.frombuffer(b" %b " % text.encode(errors="replace"), np.uint8)
        line_ends, feeds = data == ord("\n"), data == ord("\f")
        blank = (data == ord(" ")) | line_ends | feeds
        edges = np.flatnonzero(blank[1:] != blank[:-1]) + 1
        starts, lengths = edges[::2], edges[1::2] - edges[::2]

        def spelt(chosen: Ints) -> str:
            copied = data[ranges(starts[chosen], lengths[chosen] + 1)]
            copied[np.cumsum(lengths[chosen] + 1) - 1] = ord(CHUNK_END)
            return copied.tobytes().decode()

        low, high = heads(data, starts, lengths)
        long = np.flatnonzero(lengths > HEAD_BYTES)
        low[long], high[long] = self._long.ids(spelt(long).split(CHUNK_END)[:-1]), _LONG
        ids = self._found(low, high)
        missed = np.flatnonzero(ids < 0)
        keys = ranks(low[missed]).astype(np.int64) << 32 | ranks(high[missed])
        new = np.sort(missed[np.unique(keys, return_index=True)[1]])
        self._add(low[new], high[new])
        ids[missed] = self._found(low[missed], high[missed])
        line_starts = np.searchsorted(starts, np.flatnonzero(line_ends))
        return Chunks(ids, spelt(new), line_starts, np.searchsorted(starts, np.flatnonzero(feeds)))

    def _found(self, low: Hashes, high: Hashes) -> Ints:
        """The id of each key, or -1."""

        def is_other(held: Ints, keys: Ints | slice) -> Bools:
            differs: Bools = self._low.take(held) != low[keys]
            differs |= self._high.take(held) != high[keys]
            return differs & (held > 0)

        held = self._slots.take(slots := self._first_slots(low, high))
        going, step = np.flatnonzero(is_other(held, slice(None))), 1
        while len(going):
            held[going] = self._slots.take(slots[going] + step, mode="wrap")
            going, step = going[is_other(held[going], going)], step + 1
        return held - 1

    def _add(self, low: Hashes, high: Hashes) -> None:
        """These keys are distinct and new."""
        if (self._size + len(low)) * _SLOTS_TO_A_KEY > len(self._slots):
            low = np.append(self._low[1 : self._size + 1], low)
            high = np.append(self._high[1 : self._size + 1], high)
            self._make_room(2 * len(low))
        held, slots = np.arange(len(low)) + self._size + 1, self._first_slots(low, high)
        self._low[held], self._high[held] = low, high
        self._size += len(held)
        while len(held):
            is_free = self._slots[slots] == 0
            self._slots[slots[is_free]] = held[is_free]
            lost = self._slots[slots] != held
            held, slots = held[lost], (slots[lost] + 1) % len(self._slots)

    def _make_room(self, keys: int) -> None:
        """Empties the table. A slot holds 0, or an id plus 1, under which its key is kept."""
        self._size, self._bits = 0, (keys * _SLOTS_TO_A_KEY + 1).bit_length()
        self._slots = np.zeros(1 << self._bits, np.int32)
        self._low, self._high = np.zeros((2, len(self._slots) // _SLOTS_TO_A_KEY + 1), np.uint64)

    def _first_slots(self, low: Hashes, high: Hashes) -> Ints:
        slots: Ints = ((low * _MIXERS[0] + high * _MIXERS[1]) >> 64 - self._bits).view(np.int64)
        return slots
