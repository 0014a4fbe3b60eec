"""How widely words and terms are spread over the documents of a selection."""

import numpy as np

from engine.arrays import Arrays, Ints
from engine.counts.candidates import Candidates
from engine.index.index import containing
from engine.index.selection import Selection
from engine.terms.contexts import batches
from engine.terms.variants import Rows

STRETCHES = 20
"""A single document is cut into this many parts of equal length."""


def documents_of(candidates: Candidates, rows: Rows, ids: Ints) -> Ints:
    """How many documents hold each of these rows."""
    counts, document_starts = np.zeros(len(ids), np.int32), candidates.index.document_starts
    for batch in batches(rows.total[ids]):
        members, mains = rows.members(ids[batch])
        which, starts = candidates.occurrences(np.concatenate((ids[batch], members)))
        row = np.concatenate((np.arange(len(batch)), mains))[which]
        pairs = np.sort(row << 32 | containing(document_starts, starts))
        counts[batch] = np.bincount(
            pairs[np.diff(pairs, prepend=-1) > 0] >> 32, minlength=len(batch)
        )
    return counts


def spread(selection: Selection, form_item: Ints, size: int) -> Arrays:
    """For each of `size` items, the `documents` that hold it, and Gries's `dp`.

    A form counts as the item `form_item[form]`, or as none if that is negative.
    DP = ½ · Σ |its share of the item's uses − its share of the words|, over the parts. Both
    shares sum to 1, so that is 1 − Σ the lesser share, and a part without the item adds nothing.
    """
    index, is_single = selection.index, len(selection.documents) == 1
    is_counted = selection.lemma_counts[index.form_lemma] > 0
    part_words = np.zeros(STRETCHES if is_single else len(index.documents))
    found, counted = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
    for block in selection.sentence_blocks():
        index.progress("Measuring spread", block.start / len(index.tokens))
        positions, forms = np.arange(block.start, block.stop), index.tokens[block]
        if is_single:
            parts = selection.offsets(positions) * STRETCHES // selection.size
        else:
            parts = containing(index.document_starts, positions)
        part_words += np.bincount(parts[is_counted[forms]], minlength=len(part_words))
        items = form_item[forms].astype(np.int64)
        pairs, counts = np.unique((items << 32 | parts)[items >= 0], return_counts=True)
        found.append(pairs)
        counted.append(counts)
    pairs, pair = np.unique(np.concatenate(found), return_inverse=True)
    uses, items = np.bincount(pair, np.concatenate(counted)), pairs >> 32
    of_uses = uses / np.bincount(items, uses)[items]
    of_words = part_words[pairs & 0xFFFFFFFF] / max(part_words.sum(), 1)
    documents = np.bincount(items, minlength=size)
    return {
        "documents": np.minimum(documents, len(selection.documents)).astype(np.int32),
        "dp": np.maximum(1 - np.bincount(items, np.minimum(of_uses, of_words), size), 0),
    }
