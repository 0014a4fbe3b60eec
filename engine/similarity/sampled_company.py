"""A rough picture of the company that any word keeps, cheap enough to draw for hundreds at once."""

from threading import Lock

import numpy as np

from engine.arrays import Floats, Ints
from engine.counts.stream import Stream
from engine.papers.islam_inkpen import f_pmi

_COLUMNS = 2_000
_SAMPLE = 80
_REACH = 4
_STEPS_TO_A_BIT = 8
_MAX_KEPT = 25_000


class SampledCompany:
    """Each word's positive PMI with the commonest words, in a sample of its windows.

    A word's row is kept, at a byte for each column, since many pairs share the same neighbours.
    """

    def __init__(self, stream: Stream) -> None:
        self._stream, counts = stream, stream.frequencies
        least = np.partition(counts, -_COLUMNS)[-_COLUMNS] if len(counts) > _COLUMNS else 1
        common = np.flatnonzero(counts >= max(least, 1))
        self._common = common[np.argsort(-counts[common], kind="stable")[:_COLUMNS]]
        # The last place is for BREAK, and the last column for whatever is not counted.
        self._column_of = np.full(len(counts) + 1, len(self._common), np.int16)
        self._column_of[self._common] = np.arange(len(self._common))
        self._rows: dict[int, Ints] = {}
        self._lock = Lock()

    def cosines(self, words: Ints) -> Floats:
        """Of each of these lemmas with each."""
        with self._lock:
            if len(self._rows) > _MAX_KEPT:
                self._rows.clear()
            if new := [word for word in words.tolist() if word not in self._rows]:
                self._rows.update(zip(new, self._count(new), strict=True))
            vectors = np.array([self._rows[word] for word in words.tolist()]).astype(np.float32)
        products = (vectors @ vectors.T).astype(float)
        lengths = np.sqrt(products.diagonal()) + 1e-12
        cosines: Floats = products / lengths / lengths[:, None]
        return cosines

    def _count(self, words: list[int]) -> Ints:
        stream, width = self._stream, len(self._common) + 1
        positions = [each[:: len(each) // _SAMPLE + 1] for each in map(stream.positions, words)]
        owners = np.repeat(np.arange(len(words)), list(map(len, positions)))
        places, distances = stream.places(np.concatenate(positions)), np.arange(1, _REACH + 1)
        found = np.concatenate([stream.reach(places, side * distances) for side in (-1, 1)])
        cells = (owners * width + self._column_of.take(found)).astype(np.int32).ravel()
        cells, counts = np.unique(cells[cells % width < width - 1], return_counts=True)
        sizes = np.bincount(owners, (found >= 0).sum(axis=0), len(words))
        rows, columns = np.divmod(cells, width)
        f_t = stream.frequencies[self._common][columns]
        pmi = f_pmi(counts, f_t, sizes.astype(int)[rows], stream.tokens)
        table = np.zeros((len(words), width - 1), np.uint8)
        table[rows, columns] = (pmi * _STEPS_TO_A_BIT).clip(0, 255)
        return table
