"""Keywords: the lemmas whose frequency differs most between two sides."""

from typing import Annotated

import numpy as np

from engine.arrays import Floats, Ints
from engine.asking.declaring import Option, rows
from engine.asking.opened import OpenCorpus
from engine.concordance.association import g_squared
from engine.concordance.kwic import lemma_hits
from engine.concordance.results.lines import Concordance
from engine.counts.usage import counts_in_class, forms_in_class
from engine.parts.results import SIGNIFICANT, Keyness, Keyword, Keywords, WordClass
from engine.parts.sides import Names, SideLetter, lines_on, sides_of
from engine.results.lazy import LazyRows


def log_likelihood(a: Ints, b: Ints, size_a: int, size_b: int) -> Floats:
    """Rayson and Garside's G² = 2 (a · ln(a / E1) + b · ln(b / E2)).

    E1 and E2 divide the a + b uses between the sides in proportion to their sizes.
    """
    rate = (a + b) / (size_a + size_b)
    return g_squared((a, rate * size_a), (b, rate * size_b))


def log_ratio(a: Ints, b: Ints, size_a: int, size_b: int) -> Floats:
    """Hardie's log2((a / size_a) / (b / size_b)), in which a count of 0 is taken as 0.5."""
    ratio: Floats = np.log2((np.maximum(a, 0.5) / size_a) / (np.maximum(b, 0.5) / size_b))
    return ratio


def keywords(
    corpus: OpenCorpus,
    *,
    order: Annotated[Keyness, Option("by G², or by log ratio", "sort")] = "ll",
    word_class: Annotated[WordClass, Option("count only uses in this class", "class")] = "any",
    min_count: Annotated[int, Option("only words seen N times on either side")] = 1,
    min_documents: Annotated[
        int, Option("only words in N documents of the side that uses them more")
    ] = 1,
    names: Names = True,
    limit: Annotated[int, rows(40)] = 0,
) -> Keywords:
    """The words that the selected documents, or the others, use more.

    By log ratio, the words whose G² is significant come before all others.
    """
    sides = sides_of(corpus)
    a, b = (
        sides.aligned(side, counts_in_class(selection, word_class))
        for side, selection in enumerate(sides.selections)
    )
    sizes, documents = [side.words for side in sides.described], sides.documents(word_class)
    in_first = a / sizes[0] >= b / sizes[1]
    passes = np.maximum(a, b) >= max(min_count, 1)
    passes &= np.where(in_first, documents[0], documents[1]) >= min_documents
    ids = np.flatnonzero(passes if names else passes & ~sides.names(corpus.settings))
    a, b, documents = a[ids], b[ids], documents[:, ids]
    g2, ratio = log_likelihood(a, b, *sizes), log_ratio(a, b, *sizes)
    keys = (-g2,) if order == "ll" else (-g2, -np.abs(ratio), g2 < SIGNIFICANT)
    best = np.lexsort(keys)[: limit or None]

    def make(places: Ints) -> list[Keyword]:
        columns = (column[places].tolist() for column in (a, b, g2, ratio, *documents))
        return list(map(Keyword, sides.spell(ids[places]), *columns))

    words, is_first = LazyRows(best, make), in_first[ids[best]]
    by_side = words.of(best[is_first]), words.of(best[~is_first])
    asked = order, word_class, min_count, min_documents, names
    return Keywords(sides.described, *asked, len(ids), words, by_side, sides.notes)


def keyword_lines(
    corpus: OpenCorpus, word: str, *, side: SideLetter = "a", word_class: WordClass = "any"
) -> Concordance:
    """The uses that `keywords` counts for the lemma that is spelt exactly so."""
    selection = sides_of(corpus).selections["ab".index(side)]
    hits = lemma_hits(selection, word, forms_in_class(selection.index, word_class))
    return lines_on(corpus, side, word, hits, word)
