"""The open corpus as decisions know it: by its places, its bytes and its sentences."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from xxhash import xxh3_64_hexdigest, xxh3_64_intdigest

from engine.arrays import Arrays, Ints
from engine.cache.tables import cached_table
from engine.glossary.contents import MadeOn
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.language import NO_LANGUAGE
from engine.languages.tokens import Shape
from engine.reading.sources import Source

PIPED = "piped:"
"""Text that has no place, as from a pipe, has this and its digest for one."""

_RECORDED_SENTENCES = 256
_FEWEST_TO_JUDGE_BY = 10
_FEWEST_WORDS = 3
_HASH_BITS = 48


class OpenText:
    """The whole of the corpus, whatever part of it is selected."""

    def __init__(self, found: Sequence[tuple[Source, str]], index: Index) -> None:
        """`found` has each source with the digest of its bytes."""
        self.index = index
        self.language = language_of(index)
        self.files = [source for source, _ in found]
        self._found = found
        self.sources = _digests_by((s.place or PIPED + digest, digest) for s, digest in found)

    @cached_property
    def made_on(self) -> MadeOn:
        sentences = tuple(self._hashes[:_RECORDED_SENTENCES].tolist())
        return MadeOn(self.sources, self.language, sentences)

    @cached_property
    def digests(self) -> set[str]:
        """Those of the sources, and of each file and each subfolder in them."""
        parts = (
            (f"{source.place}/{'/'.join(steps[:depth])}", digest)
            for source, digest in self._found
            for steps in [source.name.split("/")]
            for depth in range(1, len(steps) + 1)
        )
        return {*self.sources.values(), *_digests_by(parts).values()}

    def share_of(self, other: MadeOn) -> float:
        """How much of the shorter of two texts is in the other too, in sentences."""
        theirs = np.array(other.sentences, np.int64)
        if not len(theirs) or not len(self._hashes):
            return 0.0
        shared = int(
            (self._hashes.take(self._hashes.searchsorted(theirs), mode="clip") == theirs).sum()
        )
        ours = len(self._hashes)
        if len(theirs) >= _RECORDED_SENTENCES:
            # Theirs are a sample, and ours in the same range of hashes are a sample at that rate.
            ours = max(int(self._hashes.searchsorted(theirs.max(), "right")), _FEWEST_TO_JUDGE_BY)
        return shared / min(len(theirs), ours)

    def has(self, term: str) -> bool:
        from engine.glossary.occurrences import spelling_hits  # A warm start seldom gets here.

        return len(spelling_hits(self.selection, term)) > 0

    @cached_property
    def selection(self) -> Selection:
        return Selection(self.index)

    @cached_property
    def _hashes(self) -> Ints:
        return _sentence_hashes(self.index)["hashes"]


def language_of(index: Index) -> str:
    """The code that an entry records, which is empty where the language is not known."""
    return "" if index.language is NO_LANGUAGE else index.language.code


def _digests_by(files: Iterable[tuple[str, str]]) -> dict[str, str]:
    """One digest for each place, whatever its files are called."""
    groups: dict[str, list[str]] = {}
    for place, digest in files:
        groups.setdefault(place, []).append(digest)
    return {p: xxh3_64_hexdigest("".join(sorted(groups[p])).encode()) for p in sorted(groups)}


@cached_table
def _sentence_hashes(index: Index) -> Arrays:
    """The distinct `hashes` in order. A sentence's is the sum of a number for each of its letters.

    So it stays the same however the words are cut, and cannot be turned back into them. Headings
    and other scraps are the same in many texts, and count only if there is nothing else.
    """
    letters = np.zeros(256, np.uint64)
    for byte in (byte for byte in range(256) if byte > 127 or chr(byte).isalnum()):
        letters[byte] = xxh3_64_intdigest(bytes([byte]))
    spelt = np.frombuffer("\0".join(["", *index.words.tolist()]).encode(), np.uint8)
    by_word = np.add.reduceat(letters[spelt], np.flatnonzero(spelt == 0))
    is_word = index.form_shape != Shape.OTHER
    by_form = by_word[index.form_word] * is_word
    hashes, lengths = [np.empty(0, np.uint64)], [np.empty(0, np.int32)]
    for block in index.sentence_blocks():
        first, end = np.searchsorted(index.sentence_starts, (block.start, block.stop))
        starts, forms = index.sentence_starts[first:end] - block.start, index.tokens[block]
        hashes.append(np.add.reduceat(by_form[forms], starts) >> np.uint64(64 - _HASH_BITS))
        lengths.append(np.add.reduceat(is_word[forms], starts, dtype=np.int32))
    every, is_long = np.concatenate(hashes), np.concatenate(lengths) >= _FEWEST_WORDS
    return {"hashes": np.unique(every[is_long] if is_long.any() else every).astype(np.int64)}
