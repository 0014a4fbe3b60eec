"""The sentences that best show a term in use: definitions first, then clean mid-length prose."""

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.index.hits import Hits
from engine.index.index import containing
from engine.index.selection import Selection
from engine.terms.definitions import defines, is_explained, is_named
from engine.terms.quotability import quotability, sentence_spans

CONSIDERED = 3000
"""Of a very common term, about this many occurrences are compared."""


def best_examples(
    selection: Selection, alone: Hits, anywhere: Hits, limit: int
) -> tuple[Hits, list[str]]:
    """Up to `limit` hits in sentences that differ, and the text of each sentence."""
    index = selection.index
    alone, anywhere = (hits[:: len(hits) // CONSIDERED + 1] for hits in (alone, anywhere))
    hits = Hits(np.append(alone.starts, anywhere.starts), np.append(alone.ends, anywhere.ends))
    order = np.lexsort((hits.starts, -_merit(selection, hits, np.arange(len(hits)) < len(alone))))
    sentences = containing(index.sentence_starts, hits.starts)
    order = order[np.sort(np.unique(sentences[order], return_index=True)[1])]
    starts, ends = sentence_spans(index, hits)
    chosen: dict[str, int] = {}
    for hit in order.tolist():
        if len(chosen) == limit:
            break
        chosen.setdefault(index.text(starts[hit], ends[hit]), hit)
    return hits[np.array(list(chosen.values()), np.int32)], list(chosen)


def definitions_among(selection: Selection, hits: Hits, limit: int) -> tuple[Hits, list[str]]:
    """The `best_examples` of those hits that stand in a definition."""
    defining = hits[defines(selection, hits)]
    return best_examples(selection, defining, defining[:0], limit)


def best_of_each(selection: Selection, groups: Ints, hits: Hits, is_alone: Bools) -> Hits:
    """The best example of each group of hits, in one pass. Hit i belongs to `groups[i]`."""
    order = np.lexsort((hits.starts, -_merit(selection, hits, is_alone), groups))
    return hits[order[np.diff(groups[order], prepend=-1) > 0]]


def _merit(selection: Selection, hits: Hits, is_alone: Bools) -> Floats:
    """A term is best shown as a whole noun phrase, and best of all where it is defined."""
    defining = np.maximum(6 * is_explained(selection, hits), 4 * is_named(selection, hits))
    merit: Floats = quotability(selection, hits) + 2 * is_alone + defining
    return merit
