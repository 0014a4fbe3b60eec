"""The forms that may stand at one place in a query, and where they do."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Ints
from engine.index.hits import NO_HITS, Hits
from engine.index.selection import Selection
from engine.languages.tokens import Shape

_LONG_LIST = 10_000
_SCANNED_SHARE = 0.25
"""Where the postings are more of the corpus than this, it is quicker to read the text."""
_FIRST_STRETCH = 1 << 14
_LONGEST_STRETCH = 1 << 20


@dataclass(frozen=True, eq=False)
class Slot:
    """`forms` has a flag for each form."""

    selection: Selection
    forms: Bools

    @cached_property
    def ids(self) -> Ints:
        return np.flatnonzero(self.forms)

    @cached_property
    def count(self) -> int:
        """The count in the whole index, which is known at once and says how rare the slot is."""
        # A form that is set aside has no count, but it does occur.
        return int(self.selection.index.form_counts[self.ids].sum() + self._is_aside.sum())

    @cached_property
    def _is_aside(self) -> Bools:
        return np.greater(self.selection.index.form_aside[self.ids], 0)

    @cached_property
    def aside_positions(self) -> Ints:
        positions = self.selection.aside_positions if self._is_aside.any() else NO_HITS.starts
        return positions[self.accepts(positions)]

    def accepts(self, positions: Ints | slice) -> Bools:
        return self.forms.take(self.selection.index.tokens[positions])

    def positions(self) -> Ints:
        """Where those forms stand, in corpus order."""
        return np.sort(np.concatenate(self.lists(), dtype=np.int32), kind="stable")

    def lists(self) -> list[Ints]:
        """The same positions in a few lists, each of them in corpus order."""
        selection, index = self.selection, self.selection.index
        forms = self.ids[~self._is_aside]
        lemmas, which = np.unique(index.form_lemma[forms], return_inverse=True)
        counts = index.lemma_counts[lemmas]
        is_unlisted = not index.preprocessed and (index.form_shape[forms] == Shape.OTHER).any()
        if is_unlisted or counts.sum() > _SCANNED_SHARE * len(index.tokens):
            scanned = (
                np.flatnonzero(self.accepts(b)) + b.start for b in selection.sentence_blocks()
            )
            return [NO_HITS.starts, *scanned]
        is_whole = np.bincount(which, index.form_counts[forms]) == counts
        is_long = counts >= _LONG_LIST
        lists = [self.aside_positions]
        for lemma, whole in zip(lemmas[is_long].tolist(), is_whole[is_long], strict=True):
            at = selection.positions(lemma)
            lists.append(at if whole else at[self.accepts(at)])
        at = selection.positions_of_each(lemmas[~is_long])
        return [*lists, np.sort(at[self.accepts(at)])]


class WordHits:
    """The hits of one slot in the whole corpus. They are counted at once, and found when read."""

    def __init__(self, slot: Slot) -> None:
        self._slot, self._index = slot, slot.selection.index
        self.aside = len(slot.aside_positions)
        self._size = int(self._index.form_counts[slot.ids].sum()) + self.aside
        self._first: Ints = NO_HITS.starts

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, numbers: Ints) -> Hits:
        starts = self._at_least(int(numbers.max(initial=-1)) + 1)[numbers]
        return Hits(starts, starts + 1)

    @property
    def nodes(self) -> Hits:
        starts = self._at_least(self._size)
        return Hits(starts, starts + 1)

    def word_counts(self) -> tuple[Ints, Ints]:
        """The ids of the words that the hits have, ascending, and the count of each."""
        index, slot = self._index, self._slot
        forms = np.concatenate((slot.ids, index.tokens[slot.aside_positions]))
        counts = np.concatenate((index.form_counts[slot.ids], np.ones(self.aside, np.int32)))
        words, which = np.unique(index.form_word[forms[counts > 0]], return_inverse=True)
        return words, np.bincount(which, counts[counts > 0]).astype(np.int64)

    def count_before(self, positions: Ints) -> Ints:
        found = [at.searchsorted(positions.astype(at.dtype)) for at in self._slot.lists()]
        counts: Ints = np.sum(found, axis=0)
        return counts

    def _at_least(self, count: int) -> Ints:
        """The first hits. A common word's are near the start of the text, which is then read."""
        first, tokens = self._first, len(self._index.tokens)
        stretch = _FIRST_STRETCH
        while len(first) < count:
            if stretch > min(tokens, _LONGEST_STRETCH):
                first = self._slot.positions()
                break
            if stretch * self._size >= count * tokens:
                first = np.flatnonzero(self._slot.accepts(slice(stretch))).astype(np.int32)
            stretch *= 4
        self._first = first
        return first
