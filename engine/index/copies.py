"""Finds the documents that are exact copies of earlier ones."""

import numpy as np
from xxhash import xxh3_128_digest

from engine.arrays import Arrays, Ints
from engine.cache.tables import cached_table
from engine.index.index import Index
from engine.wording import counted, printable

_NAMED = 3
_FEWEST_TOKENS = 6
"""A shorter document, such as the answer *Yes.*, often recurs without having been copied."""


def originals_of(index: Index) -> Ints:
    """For each document the first that has the same text, or −1 if that is itself."""
    return _copies(index)["originals"] if len(index.documents) > 1 else np.array([-1])


def copies_warning(index: Index, documents: Ints, field: str) -> str:
    """About the copies among these documents, if there are any."""
    originals, lengths = originals_of(index), np.diff(index.document_starts)
    copies = documents[originals[documents] >= 0]
    telling = copies[lengths[copies] >= _FEWEST_TOKENS][:_NAMED].tolist()
    if not telling:
        return ""
    named = [f"{index.documents[copy]} of {index.documents[originals[copy]]}" for copy in telling]
    are = "is an exact copy" if len(copies) == 1 else "are exact copies"
    more = ", and more" if len(copies) > len(telling) else ""
    return printable(
        f"{counted(len(copies), 'document')} {are}: {', '.join(named)}{more}. "
        f"Copies count. To leave them out: --where '{field}!=*'"
    )


@cached_table
def _copies(index: Index) -> Arrays:
    """Words and their capitals are compared, and not tags or the space between them."""
    starts = index.document_starts
    lengths = np.diff(starts)
    spelling = index.form_word.astype(np.int64) << 8 | index.form_shape
    _, size, as_long = np.unique(lengths, return_inverse=True, return_counts=True)
    originals, first = np.full(len(lengths), -1, np.int32), dict[bytes, int]()
    for document in np.flatnonzero((as_long[size] > 1) & (lengths > 0)).tolist():
        text = spelling.take(index.tokens[starts[document] : starts[document + 1]])
        if (original := first.setdefault(xxh3_128_digest(text.tobytes()), document)) != document:
            originals[document] = original
    return {"originals": originals}
