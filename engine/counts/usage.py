"""How a word is used, apart from its company: in which word classes, and how widely."""

import numpy as np

from engine.arrays import Arrays, Bools, Floats, Ints
from engine.cache.tables import cached_table
from engine.counts.stream import Stream
from engine.counts.windows import Target
from engine.index.index import Index
from engine.index.selection import Selection
from engine.index.word_classes import CLASS_OF, CLASSES
from engine.languages.tags import UPOS

PARTS = 100

STRAY = 20
"""A stray lemma has fewer uses than this, and its spelling has this many times as many."""


def class_shares(stream: Stream, target: Target) -> Floats:
    """The share of its occurrences in each of CLASSES. A term of several words is a noun."""
    index = stream.index
    if target.lemma is None and index.is_tagged:
        return np.equal(CLASSES, "noun").astype(float)
    return class_counts(index, target.hits.starts) / target.frequency


def class_counts(index: Index, positions: Ints) -> Ints:
    """How many of these tokens are in each of CLASSES."""
    classes = CLASS_OF.take(index.form_upos.take(index.tokens.take(positions)))
    return np.bincount(classes, minlength=len(CLASSES))


def usual_classes(stream: Stream, chosen: Bools) -> Ints:
    """For each chosen lemma, the one of CLASSES that most of its uses as a content word are in."""
    index, rows = stream.index, np.cumsum(chosen, dtype=np.int32)
    forms = np.flatnonzero(chosen.take(index.form_lemma) & stream.is_content_form)
    cells = (rows[index.form_lemma[forms]] - 1) * len(CLASSES) + CLASS_OF[index.form_upos[forms]]
    table = np.bincount(cells, stream.selection.form_counts[forms], rows[-1] * len(CLASSES))
    usual: Ints = table.reshape(-1, len(CLASSES)).argmax(axis=1)
    return usual


def forms_in_class(index: Index, word_class: str) -> Bools:
    """Which forms are words of one of CLASSES, or of "any". Numbers are not words."""
    words = index.is_word(np.arange(len(index.forms))) | index.preprocessed
    if word_class != "any":
        index.require_tags()
        words &= CLASS_OF[index.form_upos] == CLASSES.index(word_class)
    return words


def counts_in_class(selection: Selection, word_class: str) -> Ints:
    """How often each lemma occurs in those forms."""
    index = selection.index
    counted = selection.form_counts * forms_in_class(index, word_class)
    return np.bincount(index.form_lemma, counted, len(index.lemmas)).astype(np.int64)


def parts_reached(stream: Stream, target: Target) -> int:
    """How many of a hundred equal parts of the selection hold it."""
    offsets = stream.selection.offsets(target.hits.starts).astype(np.int64)
    return int(np.count_nonzero(np.bincount(offsets * PARTS // stream.selection.size)))


def are_names(stream: Stream, lemmas: Ints) -> Bools:
    """Which of these are more often than not tagged as a name, or capitalised like one."""
    index = stream.index
    as_names = stream.selection.form_counts * (index.form_upos == UPOS.PROPN)
    tagged = np.bincount(index.form_lemma, as_names, len(index.lemmas))[lemmas]
    names: Bools = (2 * tagged > stream.frequencies[lemmas]) | (stream.name_shares(lemmas) > 0.5)
    return names


@cached_table
def stray_lemmas(stream: Stream) -> Arrays:
    """Rare `strays`, each spelt as a form of a commoner lemma: *frozen*, beside *freeze*.

    They are mostly the tagger's slips.
    """
    index, counts = stream.index, stream.selection.form_counts
    word_counts = np.bincount(index.form_word, counts)[index.form_word]
    own = stream.frequencies[index.form_lemma]
    forms = np.flatnonzero((own > 0) & (own < STRAY) & (word_counts >= STRAY * own))
    lemmas, words = index.form_lemma[forms], index.form_word[forms]
    spelt_so = np.array(index.lemmas.take(lemmas), object) == np.array(
        index.words.take(words), object
    )
    by_count = np.lexsort((counts, index.form_word))
    commonest = by_count[index.form_word[by_count].searchsorted(words, "right") - 1]
    usual = index.form_lemma[commonest]
    chosen = spelt_so & (stream.frequencies[usual] > stream.frequencies[lemmas])
    return {"strays": lemmas[chosen]}
