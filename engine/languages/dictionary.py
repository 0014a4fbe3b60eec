"""simplemma's list of the forms of a language, each with one lemma."""

from collections.abc import Container, Mapping

from engine.languages.facts import Language

_SHORTEST_HEAD = 4
_SHORTEST_MODIFIER = 2


class Dictionary:
    """Case matters: German has both *macht* and *Macht*."""

    def __init__(self, language: Language) -> None:
        from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

        code = language.lemma_dictionary
        entries: Mapping[str, str] = DEFAULT_DICTIONARY_FACTORY.get_dictionary(code) if code else {}
        self.get = entries.get
        self._code = code
        self._language = language

    def lemmatise(self, word: str) -> str:
        """simplemma's own answer, which has rules for some words that are not listed."""
        from simplemma import lemmatize

        return lemmatize(word, self._code).lower() if self._code else word

    def __contains__(self, word: str) -> bool:
        """Whether a lower-case word is listed, with a capital or without."""
        return bool(self.get(word) or self.get(word.capitalize()))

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
