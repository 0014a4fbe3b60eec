"""Numbers the chunks of a text, a *chunk* being whatever stands between whitespace."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Interner, Ints, ranges

CHUNK_END = "\n"

# All that `str.split` splits at, but for the plain space, line end and form feed; and NUL.
_OTHER_SPACES = "\0\t\v\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)
_SLOT_BITS = 20
_KEY_BYTES = 16
_MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64)


@dataclass(frozen=True, eq=False)
class Chunks:
    """`new` are the chunks that got their ids just now.

    `line_starts` and `marks` are the places in `ids` that follow each line end and form feed.
    """

    ids: Ints
    new: list[str]
    line_starts: Ints
    marks: Ints


class ChunkTable:
    """An `Interner` behind a cache in NumPy, which answers for nine chunks in ten.

    A slot of the cache holds a short chunk's own bytes, so a hit is never wrong.
    """

    def __init__(self) -> None:
        self._interner = Interner()
        self._slots = np.zeros(1 << _SLOT_BITS, np.int32)
        self._keys = np.zeros((2, 1 << _SLOT_BITS), np.uint64)

    def __len__(self) -> int:
        return len(self._interner)

    def number(self, text: str) -> Chunks:
        for space in _OTHER_SPACES:
            text = text.replace(space, " ")
        data = np.frombuffer(
            b" %b%b" % (text.encode(errors="replace"), b" " * _KEY_BYTES), np.uint8
        )
        line_ends, feeds = data == ord("\n"), data == ord("\f")
        blank = (data == ord(" ")) | line_ends | feeds
        edges = np.flatnonzero(blank[1:] != blank[:-1]) + 1
        starts, lengths = edges[::2], edges[1::2] - edges[::2]

        eights = np.ndarray(len(data) - 7, "<u8", data, strides=(1,))
        low = eights[starts] & _MASKS.take(lengths, mode="clip")
        high = eights[starts + 8] & _MASKS.take(lengths - 8, mode="clip")
        slots = ((low * _MIXERS[0] + high * _MIXERS[1]) >> (64 - _SLOT_BITS)).view(np.int64)
        ids = self._slots[slots]
        hit = (self._keys[0][slots] == low) & (self._keys[1][slots] == high)
        missed = np.flatnonzero(~hit | (lengths > _KEY_BYTES))

        known = len(self)
        spelled = data[ranges(starts[missed], lengths[missed] + 1)].tobytes().decode()
        ids[missed] = self._interner.ids(spelled.split())
        self._remember(missed[lengths[missed] <= _KEY_BYTES], slots, low, high, ids)
        line_starts = np.searchsorted(starts, np.flatnonzero(line_ends))
        marks = np.searchsorted(starts, np.flatnonzero(feeds))
        return Chunks(ids, self._interner.newest(len(self) - known), line_starts, marks)

    def _remember(self, chosen: Ints, slots: Ints, low: Ints, high: Ints, ids: Ints) -> None:
        # Several chunks may want one slot, and all three of its fields must come from one of them.
        self._slots[slots[chosen]] = chosen
        chosen = chosen[self._slots[slots[chosen]] == chosen]
        won = slots[chosen]
        self._keys[0][won], self._keys[1][won] = low[chosen], high[chosen]
        self._slots[won] = ids[chosen]
