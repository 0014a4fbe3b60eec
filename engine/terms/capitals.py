"""Which words owe their capitals only to where they stand."""

import numpy as np

from engine.arrays import Arrays, blocks
from engine.cache.tables import cached_table
from engine.counts.surroundings import in_heading, opens_sentence, positions_of
from engine.counts.units import seen_words
from engine.index.selection import Selection
from engine.languages.dictionary import Dictionary
from engine.languages.tags import UPOS
from engine.languages.tokens import Shape

_MIN_LOWER_CASE_SHARE = 0.2


@cached_table
def common_words(selection: Selection) -> Arrays:
    """By word, whether it is `common` and no name.

    The uses of its lemma in mid-sentence decide, and the dictionary if there are none.
    """
    index, counts = selection.index, selection.form_counts
    is_lower = index.form_shape == Shape.LOWER
    if index.language.capitalises_nouns:
        is_lower |= (index.form_shape == Shape.CAPITALISED) & (index.form_upos == UPOS.NOUN)
    places = positions_of(selection, ~is_lower & (index.form_shape < Shape.NUMBER))
    lemmas, size = index.word_lemma[index.form_word], len(index.lemmas)
    capital = np.zeros(size, np.int64)
    for block in blocks(len(places)):
        telling = places[block][~opens_sentence(index, places[block])]
        telling = telling[~in_heading(index, telling)]
        capital += np.bincount(lemmas[index.tokens[telling]], minlength=size)
    lower = np.bincount(lemmas, counts * is_lower, size)[index.word_lemma]
    capital = capital[index.word_lemma]
    common = lower >= _MIN_LOWER_CASE_SHARE * (lower + capital)
    unknown = np.flatnonzero((lower + capital == 0) & seen_words(selection))
    if len(unknown):
        listed = Dictionary(index.language).get
        lemmas_listed = (listed(word.rpartition("-")[2]) for word in index.words.take(unknown))
        common[unknown] = [bool(lemma and lemma.islower()) for lemma in lemmas_listed]
    return {"common": common}
