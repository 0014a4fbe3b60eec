"""The score that a term needs, which follows the size of the text and its density of phrases."""

import math

import numpy as np

from engine.arrays import Arrays
from engine.cache.tables import cached_table
from engine.counts.noun_phrases import NounPhrases
from engine.languages.tokens import Shape

_CUTS = {500: -2.0, 50_000: 1.3, 500_000: 1.3, 50_000_000: 6.3}
"""A book needs no more than a report does: its rare terms are as real, and it has more of them."""
_USUAL_DENSITY = 8
"""Novels have about 4, textbooks and reports 6 to 8, and scientific abstracts 12."""
_FALL_FOR_DENSITY = 0.5
_STRETCH = 2000


def threshold(words: int, density: float) -> float:
    """Between the sizes in `_CUTS` it goes by the logarithm.

    A text that is dense with phrases says most of its terms only once, so it asks for less.
    """
    sizes, cuts = zip(*_CUTS.items(), strict=True)
    by_size = float(np.interp(math.log2(max(words, 1)), np.log2(sizes), cuts))
    fall = _FALL_FOR_DENSITY * max(density - _USUAL_DENSITY, 0)
    return round(max(by_size - fall, min(cuts)), 1) + 0.0


def phrase_density(phrases: NounPhrases) -> float:
    """The noun phrases of several words, names aside, that 100 words of the text bring in.

    Each counts once in a stretch of 2,000 tokens, so the length of the text has no say.
    """
    return 100 * int(_new_phrases(phrases)["count"][0]) / max(phrases.selection.word_count, 1)


@cached_table
def _new_phrases(phrases: NounPhrases) -> Arrays:
    index, first = phrases.selection.index, phrases.of_length(1).stop
    bounds = phrases.occurrence_starts[first:]
    starts = phrases.occurrences[bounds[0] :]
    is_new = np.diff(phrases.selection.offsets(starts) // _STRETCH, prepend=-1) != 0
    is_new[bounds[:-1] - bounds[0]] = True
    lasts = starts + np.repeat(phrases.all_lengths()[first:] - 1, phrases.counts[first:])
    has_capital = np.isin(index.form_shape, (Shape.CAPITALISED, Shape.UPPER))
    is_name = has_capital[index.tokens[starts]] & has_capital[index.tokens[lasts]]
    return {"count": np.array([np.count_nonzero(is_new & ~is_name)])}
