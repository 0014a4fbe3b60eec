"""The words in a dictionary's order. Ids go by code point, which puts *école* after *zone*."""

import numpy as np

from engine.arrays import Arrays, Ints
from engine.cache.tables import cached_table
from engine.index.index import Index


def word_ranks(index: Index) -> Ints:
    """By word. Preprocessed text keeps the order of its ids."""
    return _word_ranks(index)["ranks"]


@cached_table
def _word_ranks(index: Index) -> Arrays:
    ranks = np.arange(len(index.words), dtype=np.int32)
    if not index.preprocessed:
        keys = list(map(index.language.sort_key, index.words.tolist()))
        ranks[sorted(range(len(keys)), key=keys.__getitem__)] = ranks.copy()
    return {"ranks": ranks}
