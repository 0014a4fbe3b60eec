"""Where each lemma stands, in under three bytes for each position.

The corpus is cut into *pages* of 65,536 positions. A posting is an offset into its page, and a
*run* says how many of a lemma's postings in a row are on which page.
"""

import numpy as np

from engine.arrays import Arrays, Bools, Ints, blocks, invert, ranges, starts_of, whole_groups

PAGE_BITS = 16


def pack_postings(tokens: Ints, form_lemma: Ints, counts: Ints) -> Arrays:
    """`counts` are by lemma. A form whose lemma is negative gets no postings."""
    positions, starts = invert(tokens, counts, form_lemma), starts_of(counts).astype(np.int32)
    # The offsets overwrite positions that have been read, so the postings are never held twice.
    offsets = positions.view(np.uint16)[: len(positions)]
    pages, extras = [np.empty(0, np.uint16)], [np.empty(0, np.uint16)]
    runs = np.zeros(len(counts), np.int32)
    for block in whole_groups(starts):
        found = positions[block].copy()
        lemmas = slice(*starts.searchsorted(np.array([block.start, block.stop], np.int32)))
        opens = np.diff(found >> PAGE_BITS, prepend=-1) != 0
        opens[starts[lemmas] - block.start] = True
        firsts = np.flatnonzero(opens)
        runs[lemmas] = np.diff(
            firsts.searchsorted(starts[lemmas] - block.start), append=len(firsts)
        )
        pages.append((found[firsts] >> PAGE_BITS).astype(np.uint16))
        extras.append((np.diff(firsts, append=len(found)) - 1).astype(np.uint16))
        offsets[block] = found & ((1 << PAGE_BITS) - 1)
    return {
        "postings": offsets,
        "posting_starts": starts,
        "run_pages": np.concatenate(pages),
        "run_extras": np.concatenate(extras),
        "run_starts": starts_of(runs).astype(np.int32),
    }


class Postings:
    def __init__(self, arrays: Arrays) -> None:
        self._offsets, self._starts = arrays["postings"], arrays["posting_starts"]
        self._pages, self._run_starts = arrays["run_pages"], arrays["run_starts"]
        # One less than a run's length, which may be a whole page.
        self._extras = arrays["run_extras"]

    def __len__(self) -> int:
        return len(self._offsets)

    def __getitem__(self, lemma: int) -> Ints:
        """The lemma's positions, in corpus order."""
        runs = slice(self._run_starts[lemma], self._run_starts[lemma + 1])
        firsts = self._pages[runs].astype(np.int32) << PAGE_BITS
        positions: Ints = firsts.repeat(self._extras[runs].astype(np.int32) + 1)
        positions += self._offsets[self._starts[lemma] : self._starts[lemma + 1]]
        return positions

    def of_each(self, lemmas: Ints) -> Ints:
        """The positions of one lemma after another."""
        runs, postings = (
            ranges(starts[lemmas], starts[lemmas + 1] - starts[lemmas])
            for starts in (self._run_starts, self._starts)
        )
        firsts = self._pages[runs].astype(np.int32) << PAGE_BITS
        positions: Ints = firsts.repeat(self._extras[runs].astype(np.int32) + 1)
        return positions + self._offsets[postings]

    def counts(self) -> Ints:
        return np.diff(self._starts).astype(np.int64)

    def counts_on(self, pages: Bools) -> Ints:
        """How often each lemma stands on these pages."""
        before = np.zeros(len(self._pages) + 1, np.int32)
        for block in blocks(len(self._pages), 1 << 16):
            lengths = (self._extras[block].astype(np.int32) + 1) * pages.take(self._pages[block])
            lengths[0] += before[block.start]
            np.cumsum(lengths, out=before[1:][block])
        return np.diff(before[self._run_starts]).astype(np.int64)
