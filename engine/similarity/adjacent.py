"""The commonest pairs of content words, which stand in for terms where there are no tags."""

import numpy as np

from engine.arrays import Arrays
from engine.cache.tables import cached_table
from engine.counts.stream import Stream
from engine.index.blocks import Flag
from engine.languages.tokens import Shape


def common_pairs(stream: Stream, limit: int) -> list[str]:
    """Two content words in one sentence, side by side or parted by one function word.

    Each is written as it first occurs, commonest first.
    """
    found = _common_pairs(stream, limit)
    return list(map(stream.index.text, found["starts"].tolist(), found["ends"].tolist()))


@cached_table
def _common_pairs(stream: Stream, limit: int) -> Arrays:
    index, size = stream.index, len(stream.index.lemmas) + 1
    positions = np.concatenate([np.empty(0, int), *stream.position_blocks()], dtype=np.int32)
    firsts, lasts = positions[:-1], positions[1:]
    joined = (lasts - firsts <= 2) & (index.form_shape[index.tokens[firsts + 1]] < Shape.NUMBER)
    joined &= (index.flags[firsts + 1] | index.flags[lasts]) & int(Flag.SENTENCE) == 0
    firsts, lasts = firsts[joined], lasts[joined]
    keys = np.zeros(len(firsts), np.int64)
    for at in (firsts, firsts + 1, lasts):
        keys = keys * size + index.form_lemma[index.tokens[at]]
    keys = 2 * keys + (lasts - firsts - 1)
    _, places, counts = np.unique(keys, return_index=True, return_counts=True)
    best = places[np.argsort(-counts, kind="stable")[:limit]]
    return {"starts": firsts[best], "ends": lasts[best] + 1}
