"""From a word and its part of speech to its lemma, in any supported language."""

import lzma
from collections.abc import Callable, Container
from functools import cache

from engine.languages.analogy import Analogy, Examples
from engine.languages.dictionary import Dictionary
from engine.languages.facts import Language
from engine.languages.tags import CLOSED_CLASSES, UPOS

LEMMAS_FILE = "lemmas.tsv.xz"

_INFLECTING = frozenset({UPOS.NOUN, UPOS.PROPN, UPOS.VERB, UPOS.AUX, UPOS.ADJ})


class Lemmatiser:
    """Words and lemmas are in lower case. `vocabulary` has the words of the corpus."""

    def __init__(self, language: Language, vocabulary: Container[str]) -> None:
        self._language, self._vocabulary = language, vocabulary
        examples = treebank_examples(language)
        self._examples = examples.lemmas
        self._dictionary = Dictionary(language)
        self._reduce: Callable[[str, UPOS], str] = self._by_dictionary
        if language.lemmatiser:
            self._reduce = language.lemmatiser(self._dictionary, vocabulary)
        elif self._examples:
            self._analogy = Analogy(examples, self._dictionary, vocabulary, language)
            self._reduce = self._by_analogy

    def __call__(self, word: str, upos: UPOS = UPOS.NONE) -> str:
        """Without a part of speech, a function word is its own lemma."""
        if upos in CLOSED_CLASSES or word in self._language.stop_words:
            if lemma := self._examples.get((word, upos)):
                return lemma
            if upos == UPOS.NONE:
                return word
        if "'" in word:
            word = self._without_clitic(word)
        return self._reduce(word, upos) or word

    def _without_clitic(self, word: str) -> str:
        clitic = next((part for part in self._language.clitics if word.endswith(part)), "")
        return word.removesuffix(clitic) or word

    def _by_dictionary(self, word: str, _: UPOS) -> str:
        """simplemma's rules for a word that it lacks may make up a lemma."""
        lemma = self._dictionary.lemmatise(word)
        is_real = word in self._dictionary or lemma in self._dictionary or lemma in self._vocabulary
        return lemma if is_real else word

    def _by_analogy(self, word: str, upos: UPOS) -> str:
        if upos == UPOS.NONE:
            return self._by_dictionary(word, upos)
        if upos not in _INFLECTING or word[-1].isdigit():
            return word
        # A noun changes only in the plural, whatever the dictionary says: *pin* is no *pino*.
        agreement = self._language.agreement
        if upos == UPOS.NOUN and agreement and not word.endswith(agreement.plural):
            return word
        return self._analogy(word, upos)


@cache
def treebank_examples(language: Language) -> Examples:
    """The commonest lemma of each word and part of speech in the language's treebank, if any."""
    if not (path := language.folder / LEMMAS_FILE).exists():
        return Examples({})
    rows = (line.split("\t") for line in lzma.decompress(path.read_bytes()).decode().splitlines())
    return Examples({(word, UPOS[upos]): lemma for word, upos, lemma in rows})
