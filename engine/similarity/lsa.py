"""Latent semantic analysis: a truncated SVD of the log-entropy word-by-passage matrix."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from engine.arrays import Arrays, Floats, Ints, blocks
from engine.cache.tables import cached_table
from engine.counts.stream import BREAK, Stream
from engine.progress import Progress

MAX_WORDS = 60_000
MAX_DIMENSIONS = 300
PASSAGE_WORDS = 150

_EXTRA_DIMENSIONS = 20
_PASSES = 4
_BLOCK_PASSAGES = 5_000
_STAGE = "Building the LSA space"


class LsaSpace:
    """Row i of `vectors` is the row of UΣ for `words[i]`, one of the commonest words."""

    def __init__(self, stream: Stream) -> None:
        self.words = np.sort(stream.by_frequency[:MAX_WORDS])
        arrays = _lsa(stream, self.words)
        self.vectors: Floats = arrays["vectors"]
        self.passages = int(arrays["passages"][0])

    def vector(self, lemmas: tuple[int, ...]) -> Floats:
        """The sum of the vectors of those lemmas that have one."""
        total: Floats = self.vectors[np.isin(self.words, lemmas)].sum(axis=0, dtype=float)
        return total

    def strongest(self, dimension: int, sign: float, limit: int) -> Ints:
        """The words that lie furthest along a dimension, which say what it is about."""
        return self.words[np.argsort(-sign * self.vectors[:, dimension], kind="stable")[:limit]]


@cached_table
def _lsa(stream: Stream, words: Ints) -> Arrays:
    # Passages are shorter in a small corpus, which would otherwise have too few of them.
    parts = _passage_counts(stream, words, min(max(stream.tokens // 2_000, 1), PASSAGE_WORDS))
    _weigh(parts, stream.frequencies[words], stream.index.progress)
    passages = sum(part.shape[0] for part in parts)
    dimensions = min(MAX_DIMENSIONS, max(min(passages, len(words)) // 4, 2))
    width = min(dimensions + _EXTRA_DIMENSIONS, len(words))
    # Subspace iteration on AAᵀ (Halko, Martinsson and Tropp) never holds a passage vector.
    image = np.random.default_rng(0).standard_normal((len(words), width), np.float32)
    for done in range(_PASSES):
        basis = _orthonormal(image, partial(stream.index.progress, _STAGE, done / _PASSES))
        image = np.zeros_like(basis)
        for number, part in enumerate(parts):
            stream.index.progress(_STAGE, (done + number / len(parts)) / _PASSES)
            image += part.T @ (part @ basis)
    squares, rotation = np.linalg.eigh((basis.T @ image).astype(float))
    scaled = (rotation * np.sqrt(squares.clip(0)))[:, ::-1][:, :dimensions]
    return {"vectors": basis @ scaled.astype(np.float32), "passages": np.array([passages])}


def _orthonormal(columns: Floats, tick: Callable[[], None]) -> Floats:
    """A basis of the columns' span. Their Gram matrix gives one much faster than QR does."""
    gram = np.zeros((columns.shape[1], columns.shape[1]))
    for block in blocks(len(columns), 10_000):
        tick()
        exact = columns[block].astype(float)
        gram += exact.T @ exact
    squares, rotation = np.linalg.eigh(gram)
    kept = squares > squares.max(initial=0) * 1e-11
    basis: Floats = columns @ (rotation[:, kept] / np.sqrt(squares[kept])).astype(np.float32)
    return basis


def _weigh(parts: list[Any], frequencies: Ints, progress: Progress) -> None:
    """ln(1 + count) · (1 − the entropy of the word's spread over the passages / its maximum)."""
    entropy = np.zeros(len(frequencies))
    for done, part in enumerate(parts):
        progress("Weighing passages", done / len(parts))
        shares = part.data / frequencies[part.indices]
        entropy -= np.bincount(part.indices, shares * np.log(shares), len(frequencies))
    weights = 1 - entropy / np.log(max(sum(part.shape[0] for part in parts), 2))
    for part in parts:
        part.data = (np.log1p(part.data) * weights[part.indices]).astype(np.float32)


def _passage_counts(stream: Stream, words: Ints, length: int) -> list[Any]:
    """Sparse blocks of rows: one for each run of whole sentences with about `length` words."""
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
