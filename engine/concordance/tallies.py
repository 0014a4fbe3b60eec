"""Counts stretches of tokens that read alike: the hits of a query, or every n-gram."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import BLOCK, Bools, Ints, ranges, ranks, starts_of, unique, whole_groups
from engine.concordance.patterns import Series, Token, pattern_hits
from engine.counts.spans import running_words
from engine.index.flags import Flag
from engine.index.hits import NO_HITS, Hits, merged
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.index.strings import Strings
from engine.languages.tags import UPOS

_NGRAMS_AT_A_TIME = 4 * BLOCK


class Level:
    """What tokens must share to count as one: their "word", "lemma", "tag", or exact "form"."""

    def __init__(self, index: Index, name: str) -> None:
        self.index = index
        self._names: Strings | list[str]
        if name == "word":
            self._names, self.of_form = index.words, index.form_word
        elif name == "lemma":
            self._names, self.of_form = index.lemmas, index.form_lemma
        elif name == "tag":
            index.require_tags()
            self._names, ids = _numbered([tag.name for tag in UPOS])
            self.of_form = ids[index.form_upos]
        else:
            self._names, self.of_form = _numbered(index.forms.tolist())

    def __len__(self) -> int:
        return len(self._names)

    def ids(self, positions: Ints | slice) -> Ints:
        """Ids are in alphabetical order."""
        return self.of_form[self.index.tokens[positions]]

    def keys(self, hits: Hits) -> Ints:
        """A number for each hit, which sorts as its wording does."""
        keys, lengths, base = np.zeros(len(hits), np.int64), hits.ends - hits.starts, len(self) + 1
        for place in range(lengths.max(initial=0)):
            if int(keys.max()) >= 2**62 // base:
                keys = ranks(keys).astype(np.int64)
            ids = self.ids(np.minimum(hits.starts + place, hits.ends - 1))
            keys = keys * base + np.where(place < lengths, ids + 1, 0)
        return keys

    def read(self, start: int, end: int) -> tuple[str, ...]:
        return tuple(self._names[id] for id in self.ids(slice(start, end)).tolist())

    def forms(self, name: str) -> Bools:
        id = bisect_left(self._names, name)
        return np.equal(self.of_form, id if id < len(self) and self._names[id] == name else -1)

    def reading(self, hits: Hits, names: Sequence[str]) -> Hits:
        """Those of the hits that read so."""
        hits = hits[hits.ends - hits.starts == len(names)]
        for place, name in enumerate(names):
            hits = hits[self.forms(name)[self.index.tokens[hits.starts + place]]]
        return hits


@dataclass(frozen=True, eq=False)
class Groups:
    """Group i reads as `examples[i]` does, and occurs `counts[i]` times in `documents[i]`."""

    examples: Hits
    counts: Ints
    documents: Ints

    def __len__(self) -> int:
        return len(self.counts)

    def __getitem__(self, chosen: Ints | Bools) -> "Groups":
        return Groups(self.examples[chosen], self.counts[chosen], self.documents[chosen])

    def at_least(self, count: int, documents: int) -> "Groups":
        return self[(self.counts >= count) & (self.documents >= documents)]

    def commonest(self, limit: int) -> "Groups":
        """Ties keep their order. A limit of 0 keeps every group."""
        return self[np.argsort(-self.counts, kind="stable")[: limit or None]]


def joined(parts: Sequence[Groups]) -> Groups:
    counts = np.concatenate([NO_HITS.starts, *(part.counts for part in parts)])
    documents = np.concatenate([NO_HITS.starts, *(part.documents for part in parts)])
    return Groups(merged([part.examples for part in parts]), counts, documents)


def grouped(level: Level, hits: Hits) -> Groups:
    """The groups of hits that read alike, alphabetically. The hits are in corpus order."""
    keys = level.keys(hits)
    order = np.argsort(keys, kind="stable")
    is_first = np.diff(keys[order], prepend=-1) != 0
    document = containing(level.index.document_starts, hits.starts)[order]
    in_new_document = is_first | (np.diff(document, prepend=-1) != 0)
    firsts = np.flatnonzero(is_first)
    documents = np.add.reduceat(in_new_document, firsts, dtype=np.int32)
    counts = np.diff(firsts, append=len(hits)).astype(np.int32)
    return Groups(hits[order[firsts]], counts, documents)


def ngram_groups(selection: Selection, level: Level, n: int) -> Iterator[Groups]:
    """Every n-gram, alphabetically. Each part has some of the first words, to bound memory."""
    index = selection.index
    offsets = starts_of(np.bincount(level.of_form, selection.form_counts).astype(np.int64))
    for part in whole_groups(offsets, _NGRAMS_AT_A_TIME):
        selection.progress("Counting n-grams", part.start / offsets[-1])
        low, high = np.searchsorted(offsets, (part.start, part.stop))
        opens = (level.of_form >= low) & (level.of_form < high)
        found = (
            (np.flatnonzero(opens[index.tokens[block]]) + block.start).astype(np.int32)
            for block in selection.sentence_blocks()
        )
        yield grouped(level, _ngrams_at(index, np.concatenate(list(found)), n))


def ngrams_over(index: Index, hits: Hits, n: int) -> Hits:
    """The n-grams that hold the whole of one of these hits."""
    starts = ranges(hits.ends - n, np.maximum(n - (hits.ends - hits.starts) + 1, 0))
    return _ngrams_at(index, unique(starts[starts >= 0]).astype(np.int32), n)


def ngram_hits(selection: Selection, level: Level, names: Sequence[str]) -> Hits:
    is_word = running_words(selection.index)
    return pattern_hits(selection, Series(tuple(Token(level.forms(n) & is_word) for n in names)))


def _ngrams_at(index: Index, starts: Ints, n: int) -> Hits:
    """An n-gram is n running words of one sentence, with no punctuation between them."""
    starts, is_word = starts[starts + n <= len(index.tokens)], running_words(index)
    for place in range(n):
        starts = starts[is_word[index.tokens[starts + place]]]
        if place:
            starts = starts[index.flags[starts + place] & int(Flag.SENTENCE) == 0]
    return Hits(starts, starts + n)


def _numbered(strings: list[str]) -> tuple[list[str], Ints]:
    names = sorted(set(strings))
    ids = {name: id for id, name in enumerate(names)}
    return names, np.fromiter(map(ids.__getitem__, strings), np.int32, len(strings))
