"""A *unit* is a word with its plural folded. Its id is the word id of the singular."""

import numpy as np

from engine.arrays import Arrays
from engine.index.index import Index

_PLURAL_ENDINGS = ("s", "a", "ae", "i", "men", "children", "mice", "feet", "teeth", "geese", "oxen")


def fold_plurals(index: Index) -> Arrays:
    """The unit of each word, and of each lemma (-1 if it has neither singular nor plural).

    Where the corpus lacks the singular, a plural stands for it.
    """
    word_unit = np.arange(len(index.words), dtype=np.int32)
    if index.preprocessed:
        return {"word_unit": word_unit, "lemma_unit": word_unit}
    words, lemmas = index.words.tolist(), index.lemmas.tolist()
    pairs = zip(words, map(lemmas.__getitem__, index.word_lemma.tolist()), strict=True)
    inflected = [id for id, (word, lemma) in enumerate(pairs) if word != lemma]
    plurals = [id for id in inflected if may_be_plural(words[id], index.language.code)]
    bases = np.delete(word_unit, inflected)
    lemma_unit = np.full(len(lemmas), -1, np.int32)
    lemma_unit[index.word_lemma[plurals]] = plurals
    lemma_unit[index.word_lemma[bases]] = bases
    word_unit[plurals] = lemma_unit[index.word_lemma[plurals]]
    return {"word_unit": word_unit, "lemma_unit": lemma_unit}


def may_be_plural(word: str, language: str) -> bool:
    """Whether a word that differs from its lemma is folded into it.

    Outside English, modifiers agree with their noun, so every inflection is folded.
    """
    return language != "en" or (word.endswith(_PLURAL_ENDINGS) and not word.endswith("'s"))


def unit_of(index: Index, folded: Arrays, form: str) -> int:
    """The unit of a typed form, or -1 if the corpus has neither its singular nor its plural."""
    word = index.word_of(form)
    if (id := index.words.find(word)) is not None:
        return int(folded["word_unit"][id])
    if index.preprocessed:
        return -1
    lemma = index.lemmas.find(word)
    if lemma is None and may_be_plural(word, index.language.code):
        lemma = index.lemma_of(form)
    return -1 if lemma is None else int(folded["lemma_unit"][lemma])
