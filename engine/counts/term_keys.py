"""The key of a phrase, which is the same in every corpus.

Case, plurals, possessives and hyphens are folded. Preprocessed text is its own key.
"""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from engine.arrays import Ints
from engine.counts.sequences import Sequences
from engine.counts.units import meant_word, phrase_lemmas
from engine.index.index import Index

_HYPHENS = re.compile("[-‐‑–]")


class TermKeys:
    def __init__(self, index: Index) -> None:
        self._index = index

    def of_words(self, words: Sequence[str]) -> str:
        """The key of typed words, whether or not the corpus has them."""
        return self.joined(list(map(self.singular, words)))

    def parts(self, words: list[str]) -> list[str]:
        """Typed words, cut at their hyphens."""
        if self._index.preprocessed:
            return words
        return [part for word in words for part in _HYPHENS.split(word) if part]

    def of_lemma(self, lemma: str) -> str:
        """The key of an adjective or a verb."""
        return lemma if self._index.preprocessed else lemma.lower().replace("-", " ")

    def joined(self, singulars: list[str]) -> str:
        return " ".join(self.of_each(singulars))

    def of_each(self, singulars: list[str]) -> list[str]:
        """The key of each word."""
        if self._index.preprocessed:
            return singulars
        text = "\0".join([*singulars, ""]).replace("'s\0", "\0").replace("'\0", "\0")
        return text.replace("-", " ").split("\0")[:-1]

    def singular(self, form: str) -> str:
        """A typed word in lower case, without its plural ending."""
        index = self._index
        word = index.word_of(form)
        if (id := index.words.find(word)) is not None:
            return self.singulars(np.array([meant_word(index, form, id)]))[0]
        if index.preprocessed or not index.language.folds_in_phrases(word):
            return word
        modifier, hyphen, head = word.rpartition("-")
        if modifier and head:
            return modifier + hyphen + self.singular(head)
        if index.language.modifiers_agree:
            # A headword may be a form that the corpus lacks, and must lead back to its row.
            if index.lemmas_spelt(word):
                return word
            # With a capital it may be a noun, so the dictionary must call it an inflection.
            terminology = index.language.terminology
            if form == word or index.lemmatise(word) == terminology.stem(word):
                for other in terminology.other_inflections(word):
                    if other in index.words:
                        return self.singular(other)
        return index.lemmatise(form)

    def singulars(self, units: Ints) -> list[str]:
        lemmas = self._index.lemmas.take(phrase_lemmas(self._index)[units])
        return self._singulars(self._index.words.take(units), lemmas)

    def all_singulars(self) -> list[str]:
        """The singular of every word of the index."""
        lemmas = map(self._index.lemmas.tolist().__getitem__, phrase_lemmas(self._index).tolist())
        return self._singulars(self._index.words.tolist(), lemmas)

    def words(self, sequences: Sequences) -> list[list[str]]:
        """The singulars of each sequence."""
        words, starts = self.singulars(sequences.units), sequences.starts.tolist()
        return [words[span] for span in map(slice, starts, starts[1:])]

    def _singulars(self, words: list[str], lemmas: Iterable[str]) -> list[str]:
        folds = self._index.language.folds_in_phrases
        return [
            lemma.lower() if word != lemma and folds(word) else word
            for word, lemma in zip(words, lemmas, strict=True)
        ]
