"""simplemma's list of the forms of a language, each with one lemma."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from itertools import compress, count
from types import SimpleNamespace
from typing import Any

import numpy as np

from engine.arrays import Arrays, Bools
from engine.cache.word_lists import stored_list
from engine.languages.facts import Language
from engine.languages.word_numbers import WordNumbers, pack_numbers

_SHORTEST_HEAD = 4
_SHORTEST_MODIFIER = 2


class Dictionary:
    """Case matters: German has both *macht* and *Macht*."""

    def __init__(self, language: Language) -> None:
        self._numbers, self._lemmas = _forms(language.lemma_dictionary)
        self._language = language

    def get(self, form: str) -> str | None:
        return self._lemmas[self._numbers.of(form)]

    def get_all(self, forms: Iterable[str]) -> list[str | None]:
        return list(map(self._lemmas.__getitem__, self._numbers.of_all(forms).tolist()))

    def lemmatise(self, word: str) -> str:
        """simplemma's own answer, which has rules for some words that are not listed."""
        code = self._language.lemma_dictionary
        return _simplemma(self._language)(word, code).lower() if code else word

    def __contains__(self, word: str) -> bool:
        """Whether a lower-case word is listed, with a capital or without."""
        return bool(self._numbers.of(word) or self._numbers.of(word.capitalize()))

    def contains_all(self, words: list[str]) -> Bools:
        number_of = self._numbers.of_all
        return np.logical_or(number_of(words), number_of(map(str.capitalize, words)))

    def accented(self, word: str, vocabulary: Container[str]) -> str:
        """The word of a capitalised form, with the accent that the capital has lost."""
        letters = self._language.dropped_accents.get(word[:1], "")
        if not letters or self.get(word) or word in self._language.stop_words:
            return word
        rest = word[1:].partition("-")[0]
        known = (c for c in letters if rest and (self.get(c + rest) or c + rest in vocabulary))
        return next(known, word[0]) + word[1:]

    def head(self, word: str) -> str:
        """The longest listed end of a compound, which inflects as the whole does, or the word."""
        if word in self:
            return word
        last = word.rpartition("-")[2] or word
        if last != word and (not last.isalpha() or last in self):
            return last
        starts = range(_SHORTEST_MODIFIER, len(last) - _SHORTEST_HEAD + 1)
        return next((last[start:] for start in starts if last[start:] in self), last)

    def heads(self, unlisted: list[str]) -> list[str]:
        """The `head` of each of these words, none of which is listed whole."""
        heads = [word.rpartition("-")[2] or word for word in unlisted]
        pending = [
            id
            for id, (word, last) in enumerate(zip(unlisted, heads, strict=True))
            if last == word or (last.isalpha() and last not in self)
        ]
        start = _SHORTEST_MODIFIER
        while pending := [id for id in pending if len(heads[id]) >= start + _SHORTEST_HEAD]:
            ends = [heads[id][start:] for id in pending]
            found = self.contains_all(ends)
            for at in np.flatnonzero(found).tolist():
                heads[pending[at]] = ends[at]
            pending, start = list(compress(pending, (~found).tolist())), start + 1
        return heads


@cache
def _forms(code: str | None) -> tuple[WordNumbers, list[str | None]]:
    """The number of each form's lemma, and the lemmas by number."""

    def build() -> Arrays:
        from simplemma.strategies import DefaultDictionaryFactory

        entries: Mapping[str, str] = DefaultDictionaryFactory().get_dictionary(code) if code else {}
        lemmas = defaultdict[str | None, int](count(1).__next__)
        numbers = np.fromiter(map(lemmas.__getitem__, map(entries.get, entries)), np.int32)
        text = "\n".join(filter(None, lemmas)).encode()
        return {**pack_numbers(entries, numbers), "lemmas": np.frombuffer(text, np.uint8)}

    arrays = stored_list(f"lemmas-{code}", build)
    return WordNumbers(arrays), [None, *arrays["lemmas"].tobytes().decode().split("\n")]


@cache
def _simplemma(language: Language) -> Callable[[str, str], str]:
    """Its rules look words up in our arrays, so that it does not load the list again."""
    from simplemma import Lemmatizer
    from simplemma.strategies import DefaultStrategy

    dictionary = Dictionary(language)
    factory: Any = SimpleNamespace(get_dictionary=lambda _: dictionary)
    return Lemmatizer(lemmatization_strategy=DefaultStrategy(dictionary_factory=factory)).lemmatize


def rewrite(word: str, lemma: str) -> tuple[str, str]:
    """The ending to take off a word, and the one to put on, to get its lemma."""
    if word.startswith(lemma):
        return word[len(lemma) :], ""
    shared = 0
    for ours, theirs in zip(word, lemma, strict=False):
        if ours != theirs:
            break
        shared += 1
    return word[shared:], lemma[shared:]
