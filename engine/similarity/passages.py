"""How often each word occurs in each passage, which is a run of whole sentences."""

from typing import Any

import numpy as np

from engine.arrays import Ints, blocks
from engine.counts.stream import BREAK, Stream

_BLOCK_PASSAGES = 5_000


def passage_counts(stream: Stream, words: Ints, length: int) -> list[Any]:
    """Sparse blocks of rows: one row for each passage of about `length` content words."""
    from scipy.sparse import csr_array

    lemmas = stream.own_lemmas()
    breaks = np.flatnonzero(lemmas[:-1] == BREAK)
    firsts = np.unique(breaks // length, return_index=True)[1]
    bounds = np.append(breaks[firsts], len(lemmas))
    column_of = np.full(len(stream.frequencies) + 1, BREAK, np.int32)
    column_of[words] = np.arange(len(words))
    parts = []
    for block in blocks(len(firsts), _BLOCK_PASSAGES):
        stream.index.progress("Counting passages", block.start / len(firsts))
        edges = bounds[block.start : block.stop + 1]
        columns = column_of[lemmas[edges[0] : edges[-1]]]
        rows = np.repeat(np.arange(len(edges) - 1, dtype=np.int32), np.diff(edges))
        kept = columns != BREAK
        cells = np.ones(kept.sum(), np.float32), (rows[kept], columns[kept])
        parts.append(csr_array(cells, shape=(len(edges) - 1, len(words))))
    return parts
