"""The adjectives that the tagger takes for names: *im Nahen Osten*."""

import numpy as np

from engine.arrays import Arrays
from engine.cache.tables import cached_table
from engine.index.index import Index
from engine.languages.dictionary import Dictionary
from engine.languages.tags import Tag


@cached_table
def declined_names(index: Index) -> Arrays:
    """By form, `is_declined`: a name with an adjective's ending, on a stem that takes them all."""
    terminology, is_declined = index.language.terminology, np.zeros(len(index.forms), bool)
    # One ending alone, as in Dutch, does not tell an adjective from any other word.
    if len(terminology.declension) > 1:
        names, listed = np.flatnonzero(index.form_tag == Tag.PROPER), Dictionary(index.language).get
        words = index.words.take(index.form_word[names])
        is_declined[names] = [
            stem != word and all(listed(stem + ending) for ending in terminology.declension)
            for word, stem in zip(words, map(terminology.stem, words), strict=True)
        ]
    return {"is_declined": is_declined}
