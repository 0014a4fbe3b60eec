"""The key of a phrase: the one spelling that it shares with its variants.

Case, plurals, possessives and hyphens are folded, and *X of Y* is turned into *Y X*.
Preprocessed text is its own key.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from xxhash import xxh3_64_intdigest

from engine.arrays import Bools, Ints, blocks, ranges
from engine.index.index import Index
from engine.phrases.units import may_be_plural
from engine.terms.sequences import MULTIPLIER, Hashes, Sequences
from engine.text.lemmas import Lemmatiser

# A cup of tea is not a tea cup, nor is the state of nature a nature state.
_NOT_REVERSIBLE = frozenset(
    """act bag ball bar barrel basket board body book bottle bowl box can case chain cup field
    glass head house jar line man pair piece point pot sheet state stock tank ton tube""".split()
)


class Keys:
    def __init__(self, index: Index) -> None:
        self._index = index

    def of_words(self, words: Sequence[str]) -> str:
        """The key of typed words, whether or not the corpus has them."""
        return self.joined(list(map(self.singular, words)))

    def joined(self, singulars: list[str]) -> str:
        words = list(map(self._spelling, singulars))
        if self._reverses and words[1:-1].count("of") == words.count("of") == 1:
            link = words.index("of")
            if words[link - 1] not in _NOT_REVERSIBLE:
                words = words[link + 1 :] + words[:link]
        return " ".join(words)

    def singular(self, form: str) -> str:
        """A typed word in lower case, without its plural ending."""
        index = self._index
        word = index.word_of(form)
        if (id := index.words.find(word)) is not None:
            return self.singulars(np.array([id]))[0]
        folds = not index.preprocessed and may_be_plural(word, index.language.code)
        return self._lemmatise(word) if folds else word

    def singulars(self, units: Ints) -> list[str]:
        lemmas = self._index.lemmas.take(self._index.word_lemma[units])
        return list(map(self._singular, self._index.words.take(units), lemmas))

    def words(self, sequences: Sequences) -> list[list[str]]:
        """The singulars of each sequence."""
        words, starts = self.singulars(sequences.units), sequences.starts.tolist()
        return [words[span] for span in map(slice, starts, starts[1:])]

    def hash(self, key: str) -> int:
        """Equal to what `hashes` gives for the phrases that have this key."""
        value = 0
        for piece in key.split(" "):
            value = (value * MULTIPLIER + xxh3_64_intdigest(piece.encode(errors="replace"))) % 2**64
        return value

    def hashes(self, sequences: Sequences) -> Hashes:
        size = len(self._index.words)
        by_unit, shifts = np.zeros(size, np.uint64), np.full(size, MULTIPLIER, np.uint64)
        reversible, used = np.ones(size, bool), np.zeros(size, bool)
        used[sequences.units] = True
        units = np.flatnonzero(used)
        words, lemmas = self._index.words.tolist(), self._index.lemmas.tolist()
        for block in blocks(len(units), 100_000):
            self._index.progress("Matching variants", block.start / len(units))
            ids = units[block]
            pairs = zip(ids.tolist(), self._index.word_lemma[ids].tolist(), strict=True)
            spellings = [
                self._spelling(self._singular(words[w], lemmas[lemma])) for w, lemma in pairs
            ]
            by_unit[ids] = list(map(xxh3_64_intdigest, map(str.encode, spellings)))
            reversible[ids] = ~np.array(list(map(_NOT_REVERSIBLE.__contains__, spellings)))
            for id, spelling in zip(ids.tolist(), spellings, strict=True):
                if " " in spelling:
                    by_unit[id] = self.hash(spelling)
                    shifts[id] = pow(MULTIPLIER, spelling.count(" ") + 1, 2**64)
        hashes = sequences.hashes(by_unit, shifts)
        if self._reverses and (of := self._index.words.find("of")) is not None:
            linked, turned = _turned(sequences, of, reversible)
            hashes[linked] = turned.hashes(by_unit, shifts)
        return hashes

    @cached_property
    def _reverses(self) -> bool:
        return self._index.language.code == "en" and not self._index.preprocessed

    @cached_property
    def _lemmatise(self) -> Lemmatiser:
        return Lemmatiser(self._index.language, self._index.words)

    def _singular(self, word: str, lemma: str) -> str:
        return lemma if word != lemma and may_be_plural(word, self._index.language.code) else word

    def _spelling(self, singular: str) -> str:
        if self._index.preprocessed:
            return singular
        return singular.removesuffix("'s").removesuffix("'").replace("-", " ")


def _turned(sequences: Sequences, of: int, reversible: Bools) -> tuple[Ints, Sequences]:
    """The sequences of the form X of Y, and each of them as Y X."""
    links = np.flatnonzero(sequences.units == of).astype(np.int32)
    ids = np.searchsorted(sequences.starts, links, side="right") - 1
    starts, ends = sequences.starts[ids], sequences.starts[ids + 1]
    sole = (np.diff(ids, prepend=-1) > 0) & (np.diff(ids, append=len(sequences)) > 0)
    kept = sole & (links > starts) & (links < ends - 1) & reversible[sequences.units[links - 1]]
    ids, links, starts, ends = ids[kept], links[kept], starts[kept], ends[kept]
    halves = np.stack([links + 1, starts], 1), np.stack([ends - links - 1, links - starts], 1)
    units = sequences.units[ranges(halves[0].ravel(), halves[1].ravel())]
    return ids, Sequences(units, np.append(0, np.cumsum(ends - starts - 1)))
