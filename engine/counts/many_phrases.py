"""Finds thousands of phrases in one pass over the corpus, through a trie of their words."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import chain

import numpy as np

from engine.arrays import Bools, Ints, among, ranges, starts_of
from engine.counts.matches import MAX_GAP, is_ever_cut, is_passed_over, phrase_hits, whole_tokens
from engine.counts.spans import running_words
from engine.errors import QueryError
from engine.index.hits import NO_HITS, HitGroups, Hits, merged
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.index.typed import inflections

_TOKENS_TO_A_SEARCH = 20_000
"""A pass over so many tokens takes as long as finding one phrase by the postings."""

Forms = tuple[int, ...]
"""Those that one typed word stands for."""


class PhraseFinder:
    """It keeps what it has learnt of each word and phrase, but not their hits."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self._is_cut = cache(partial(is_ever_cut, selection))
        self._forms: dict[str, Forms | None] = {}
        self._ways: dict[str, list[list[Forms]] | None] = {}

    def hits(self, texts: Sequence[str]) -> HitGroups:
        """The `phrase_hits` of each text. One that is no query has none."""
        selection = self.selection
        if len(texts) <= max(selection.size // _TOKENS_TO_A_SEARCH, 1):
            return HitGroups.of(list(map(self._alone, texts)))
        trie, found = _Trie(), list[tuple[Ints, Hits]]()
        for number, text in enumerate(texts):
            if (ways := self._ways_of(text)) is None:
                found.append((np.full(len(hits := self._alone(text)), number), hits))
            for words in ways or ():
                trie.add(words, number)
        found += trie.found_in(selection)
        numbers = np.concatenate([NO_HITS.starts, *(numbers for numbers, _ in found)])
        return HitGroups.sorted(len(texts), numbers, merged([h for _, h in found])).shortest()

    def _alone(self, text: str) -> Hits:
        try:
            return phrase_hits(self.selection, text)
        except QueryError:
            return NO_HITS

    def _ways_of(self, text: str) -> list[list[Forms]] | None:
        """None for a phrase that is more than a row of words, and must be sought alone."""
        if text not in self._ways:
            typed = whole_tokens(self.selection.index, text, self._is_cut)
            ways = [list(map(self._forms_of, words)) for words in typed or ()]
            is_plain = typed is not None and not any(None in words for words in ways)
            found = [list(filter(None, words)) for words in ways if all(words)]
            self._ways[text] = found if is_plain else None
        return self._ways[text]

    def _forms_of(self, word: str) -> Forms | None:
        """None for a mark of punctuation."""
        if word not in self._forms:
            forms = inflections(self.selection.index, word)
            counted = tuple(form for form in forms if self._is_word[form])
            self._forms[word] = None if forms and not counted else counted
        return self._forms[word]

    @cached_property
    def _is_word(self) -> Bools:
        return running_words(self.selection.index)


class _Trie:
    """Node 0 is the root. An edge is a word, and a phrase may end at any node."""

    def __init__(self) -> None:
        self._words: dict[Forms, int] = {}
        self._children: dict[int, int] = {}
        """By `node << 32 | word`."""
        self._endings: list[tuple[int, int]] = []

    def add(self, words: list[Forms], phrase: int) -> None:
        node = 0
        for forms in words:
            edge = node << 32 | self._words.setdefault(forms, len(self._words))
            node = self._children.setdefault(edge, len(self._children) + 1)
        self._endings.append((node, phrase))

    def found_in(self, selection: Selection) -> Iterator[tuple[Ints, Hits]]:
        """Some hits at a time, with the phrase of each."""
        if not self._endings:
            return
        index, size = selection.index, len(self._children) + 1
        words = _Pairs(
            [(f, w) for forms, w in self._words.items() for f in forms], len(index.forms)
        )
        phrases = _Pairs(self._endings, size)
        edges, children = np.array(sorted(self._children.items())).T.copy()
        is_inner = np.bincount(edges >> 32, minlength=size) > 0
        # The edges from the root are the numbers of the words that open a phrase.
        opens = np.zeros(len(index.forms), bool)
        opens[[f for forms, w in self._words.items() if w in self._children for f in forms]] = True
        for block in selection.sentence_blocks():
            found = np.flatnonzero(opens.take(index.tokens[block])) + block.start
            starts = at = found.astype(np.int32)
            nodes = np.zeros(len(at), np.int64)
            while len(at):
                which, word = words.of(index.tokens[at])
                edge = nodes[which] << 32 | word
                which, edge = which[is_known := among(edge, edges)], edge[is_known]
                hits, nodes = Hits(starts[which], at[which] + 1), children[edges.searchsorted(edge)]
                which, numbers = phrases.of(nodes)
                is_counted = ~index.is_aside(hits[which])
                yield numbers[is_counted], hits[which[is_counted]]
                hits, nodes = hits[is_inner[nodes]], nodes[is_inner[nodes]]
                which, at = _next_places(index, hits)
                starts, nodes = hits.starts[which], nodes[which]


class _Pairs:
    """The values that go with each of the keys from 0 up to `size`."""

    def __init__(self, pairs: list[tuple[int, int]], size: int) -> None:
        keys, values = np.fromiter(chain.from_iterable(pairs), np.int32).reshape(-1, 2).T
        self._values = values[np.argsort(keys)]
        self._starts = starts_of(np.bincount(keys, minlength=size))

    def of(self, keys: Ints) -> tuple[Ints, Ints]:
        """Which of these keys each value goes with, and the values."""
        firsts = self._starts[keys]
        counts = self._starts[keys + 1] - firsts
        return np.repeat(np.arange(len(keys)), counts), self._values[ranges(firsts, counts)]


def _next_places(index: Index, hits: Hits) -> tuple[Ints, Ints]:
    """Each place in its sentence where a hit's next word may stand, after which hit that is."""
    limits = index.sentence_starts[containing(index.sentence_starts, hits.starts) + 1]
    which, found = np.arange(len(hits)), []
    for gap in range(1 if index.preprocessed else MAX_GAP):
        which = which[hits.ends[which] + gap < limits[which]]
        found.append((which, at := hits.ends[which] + gap))
        if not len(which := which[is_passed_over(index, at, at - gap - 1)]):
            break
    return np.concatenate([each for each, _ in found]), np.concatenate([at for _, at in found])
