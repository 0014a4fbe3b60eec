"""How a text presents one of its topics, short of defining it."""

import numpy as np

from engine.arrays import Bools, Floats, Ints, ranges, starts_of
from engine.counts.surroundings import Flanks, form_mask, in_heading, opens_sentence, precedes
from engine.index.hits import Hits
from engine.index.index import Index
from engine.languages.tags import UPOS

_USES_TO_A_HEADING = 100
_USES_TO_A_SENTENCE = 20
"""A common phrase falls into each of these patterns now and then by chance."""
_FIRST_USES = 3


class Presenting:
    def __init__(self, index: Index) -> None:
        self._index, articles = index, index.language.terminology.articles
        self._articles = form_mask(index, articles)
        self._indefinite = form_mask(index, articles - set(index.language.definite_articles))
        self._verbal = np.isin(index.form_upos, (UPOS.VERB, UPOS.AUX, UPOS.ADV))

    def ways(self, hits: Hits, flanks: Flanks, counts: Ints) -> Floats:
        """In how many of three ways each phrase is presented. It has the next `counts` hits.

        It is a whole heading, it opens a general statement (*Explicit costs are*, *A checking
        account pays*), or one of its first uses brings it in with an indefinite article.
        """
        index, firsts = self._index, starts_of(counts)[:-1]

        def often_enough(seen: Bools, uses: int) -> Floats:
            share: Floats = np.add.reduceat(seen, firsts, dtype=np.int32) / counts
            return np.minimum(share * uses, 1)

        heading = flanks.closes.copy()
        starts = hits.starts[heading]
        opens = opens_sentence(index, starts - precedes(index, starts, self._articles))
        heading[heading] = opens & in_heading(index, starts)
        indefinite = flanks.preceded(self._indefinite)
        subject = flanks.followed(self._verbal)
        subject[subject] = opens_sentence(index, hits.starts[subject] - indefinite[subject])
        early = np.zeros(len(hits), bool)
        early[ranges(firsts, np.minimum(counts, _FIRST_USES))] = True
        return (
            often_enough(heading, _USES_TO_A_HEADING)
            + often_enough(subject, _USES_TO_A_SENTENCE)
            + often_enough(indefinite & early, _USES_TO_A_SENTENCE)
        )
