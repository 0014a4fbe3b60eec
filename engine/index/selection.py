"""Some of the documents of an index. Every count is a count of one of these."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine.arrays import BLOCK, Arrays, Bools, Ints, blocks, ranges, starts_of
from engine.cache.tables import cached_table
from engine.index.conditions import documents_where
from engine.index.fields import Fields
from engine.index.index import Index, containing
from engine.index.postings import PAGE_BITS
from engine.languages.tokens import MAX_WORD_LENGTH, Shape
from engine.reading.aside import Reason


class Selection:
    """Positions and ids are the index's own, and counts are those of these documents alone.

    The text and the vocabulary are read from `index`. Whatever is counted is found here, or else
    passed through `holds`.
    """

    def __init__(
        self, index: Index, documents: Ints | None = None, fields: Fields | None = None
    ) -> None:
        """`documents` are ascending ids. The default is every document."""
        self.index = index
        self.fields = fields or Fields(index)
        self.tables = index.tables
        self.progress = index.progress
        self.documents = np.arange(len(index.documents)) if documents is None else documents
        self.is_whole = len(self.documents) == len(index.documents)
        self.cache_key = index, None if self.is_whole else self.documents

        # Neighbouring documents make one span of positions.
        starts, ends = (index.document_starts[self.documents + side] for side in (0, 1))
        apart = starts[1:] != ends[:-1]
        self._starts = np.concatenate((starts[:1], starts[1:][apart]))
        self._ends = np.concatenate((ends[:-1][apart], ends[-1:]))
        self._offsets = starts_of(self._ends - self._starts)

    def where(self, condition: str) -> "Selection":
        """The documents of the whole index that meet a condition on their fields."""
        return Selection(self.index, documents_where(self.fields, condition), self.fields)

    @property
    def size(self) -> int:
        """The number of positions, punctuation included, that are not set aside. At least 1."""
        return max(int(self._offsets[-1]) - len(self.aside_positions), 1)

    @cached_property
    def form_counts(self) -> Ints:
        if self.is_whole:
            return self.index.form_counts
        counts = np.zeros(len(self.index.forms), np.int64)
        for block in self.sentence_blocks():
            np.add.at(counts, self.index.tokens[block], 1)
        counts[self.index.form_aside > 0] = 0
        return counts

    @cached_property
    def lemma_counts(self) -> Ints:
        """Punctuation counts 0."""
        index = self.index
        if self.is_whole:
            return index.lemma_counts
        # The postings count whole pages, so only the pages at the spans' edges are read.
        first, end = -(-self._starts >> PAGE_BITS), self._ends >> PAGE_BITS
        long = first < end
        pages = np.zeros((len(index.tokens) >> PAGE_BITS) + 1, bool)
        pages[ranges(first[long], (end - first)[long])] = True
        starts = np.append(self._starts, end[long] << PAGE_BITS)
        ends = np.append(np.where(long, first << PAGE_BITS, self._ends), self._ends[long])
        counts = index.postings.counts_on(pages)
        lengths = ends - starts
        for block in blocks(len(starts), BLOCK // int(lengths.max(initial=1))):
            forms = index.tokens[ranges(starts[block], lengths[block])]
            if not index.preprocessed:
                forms = forms[index.form_shape.take(forms) != Shape.OTHER]
            np.add.at(counts, index.form_lemma.take(forms), 1)
        return counts

    @cached_property
    def word_count(self) -> int:
        """Running words and numbers, stop words included."""
        if self.is_whole:
            return self.index.word_count
        return int(document_sizes(self.index)["words"][self.documents].sum())

    @property
    def sentence_count(self) -> int:
        """A sentence that is all set aside does not count."""
        starts = self.index.sentence_starts
        first, end = np.searchsorted(starts, (self._starts, self._ends))
        held, sizes = np.unique(containing(starts, self.aside_positions), return_counts=True)
        return int((end - first).sum() - (starts[held + 1] - starts[held] == sizes).sum())

    @cached_property
    def aside_positions(self) -> Ints:
        return self.held(self.index.aside_positions)

    def words_aside(self) -> dict[str, int]:
        """How many words and numbers are set aside for each reason, the greatest number first."""
        forms = self.index.tokens[self.aside_positions]
        counts = np.bincount(self.index.form_aside[forms[self.index.form_is_aside_word[forms]]])
        reasons = sorted(np.flatnonzero(counts).tolist(), key=lambda reason: -counts[reason])
        found = {Reason(reason).description: int(counts[reason]) for reason in reasons}
        if overlong := self._overlong_count():
            found[f"strings of over {MAX_WORD_LENGTH} characters"] = overlong
        return found

    def _overlong_count(self) -> int:
        index = self.index
        forms = np.flatnonzero((index.form_shape == Shape.OTHER) & (not index.preprocessed))
        forms = forms[np.fromiter(map(len, index.forms.take(forms)), int) > MAX_WORD_LENGTH]
        return int(self.form_counts[forms].sum()) if len(forms) else 0

    def holds(self, positions: Ints) -> Bools:
        span = containing(self._starts, positions)
        inside: Bools = (span >= 0) & (positions < self._ends[span])
        return inside

    def held(self, positions: Ints) -> Ints:
        return positions if self.is_whole else positions[self.holds(positions)]

    def positions(self, lemma: int) -> Ints:
        """Where a lemma stands, in corpus order."""
        return self.held(self.index.positions(lemma))

    def positions_of_each(self, lemmas: Ints) -> Ints:
        """The positions of one lemma after another."""
        return self.held(self.index.postings.of_each(lemmas))

    def offsets(self, positions: Ints) -> Ints:
        """The positions that these would be in a corpus of the selected documents alone.

        What is set aside takes no room.
        """
        offsets = positions
        if not self.is_whole:
            span = containing(self._starts, positions)
            offsets = self._offsets[span] + (positions - self._starts[span])
        if len(aside := self.aside_positions):
            offsets = np.minimum(offsets - aside.searchsorted(positions), self.size - 1)
        return offsets

    def sentence_blocks(self, size: int = BLOCK) -> Iterator[slice]:
        """Ranges of up to about `size` positions that cover the selection and cut no sentence."""
        sentence_starts = self.index.sentence_starts
        for start, end in zip(self._starts.tolist(), self._ends.tolist(), strict=True):
            wanted = np.arange(start, end, size, dtype=sentence_starts.dtype)
            cuts = sentence_starts[np.searchsorted(sentence_starts, wanted)]
            bounds = sorted({*cuts.tolist(), end})
            yield from map(slice, bounds, bounds[1:])


@cached_table
def document_sizes(index: Index) -> Arrays:
    """The number of running `words` in each document."""
    is_mark = (index.form_shape == Shape.OTHER) & (not index.preprocessed)
    marks_before = np.zeros(len(index.document_starts), np.int64)
    for block in blocks(len(index.tokens)):
        marks = np.flatnonzero(is_mark.take(index.tokens[block])) + block.start
        marks_before += np.searchsorted(marks, index.document_starts)
    return {"words": np.diff(index.document_starts - marks_before)}
