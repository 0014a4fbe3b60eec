"""The candidates of one word. Each counts only its uses in its own word class."""

import numpy as np

from engine.arrays import Arrays, Bools, Ints, blocks, ranges, unique
from engine.cache.tables import cached_table
from engine.counts.acronyms import acronym_forms, defined_acronyms
from engine.counts.linked_phrases import Construction
from engine.counts.noun_phrases import NounPhrases
from engine.counts.spellings import Spellings
from engine.counts.units import lemma_words, seen_words
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.dictionary import Dictionary
from engine.languages.tags import NOUNS, UPOS, Tag, tag_mask
from engine.languages.tokens import Shape

_USES_TO_A_NOUN = 4
"""A spelling has one row. That is the noun's, unless the other uses are over this many to one."""
_USES_TO_SHOW_A_FIXED_FORM = 5


def nouns(phrases: NounPhrases) -> Arrays:
    """The `forms` that a noun counts, and by unit their `alone` and `total` in noun phrases.

    A unit that is never a noun has a total of 0.
    """
    index, size = phrases.selection.index, len(phrases.unit_names)
    is_noun = tag_mask(NOUNS)[index.form_tag]
    forms = is_noun | _classless(index) & (index.form_tag != Tag.POSSESSIVE)
    forms[defined_acronyms(phrases.selection)["other_forms"]] = False
    lengths = np.repeat(phrases.all_lengths(), phrases.counts)
    alone, total = np.zeros((2, len(forms)), np.int64)
    for block in blocks(len(lengths)):
        starts = phrases.occurrences[block]
        np.add.at(alone, index.tokens.take(starts[lengths[block] == 1]), 1)
        np.add.at(total, index.tokens.take(ranges(starts, lengths[block])), 1)

    def by_unit(counts: Ints) -> Ints:
        return np.bincount(phrases.form_unit, counts * forms, size).astype(np.int32)

    has_noun = by_unit(total * is_noun) > 0
    return {"forms": forms, "alone": by_unit(alone), "total": by_unit(total) * has_noun}


def content_words(phrases: NounPhrases, spellings: Spellings) -> Arrays:
    """The adjectives and verbs: the columns of a candidate, and the `lemma` and `hashes` of each.

    They count the uses of `forms`, all as alone. One is keyed `as_written` if its lemma is a
    guess, or if the text has only one form of it.
    """
    selection, index = phrases.selection, phrases.selection.index
    is_content = ~index.form_is_stop & (index.form_shape < Shape.NUMBER)

    def tally(ids: Ints, size: int, *classes: UPOS) -> Ints:
        chosen = is_content & np.isin(index.form_upos, classes)
        return np.bincount(ids, selection.form_counts * chosen, size).astype(np.int32)

    adjectives, verbs = (
        tally(index.form_lemma, len(index.lemmas), c) for c in (UPOS.ADJ, UPOS.VERB)
    )
    lemmas = np.flatnonzero(adjectives + verbs)
    own_class = np.where(verbs > adjectives, UPOS.VERB, UPOS.ADJ)[index.form_lemma]
    forms = is_content & ((index.form_upos == own_class) | _classless(index))
    counts = selection.form_counts * forms
    total = np.bincount(index.form_lemma, counts, len(index.lemmas)).astype(np.int32)[lemmas]
    words, uses = _commonest_words(index, counts, lemmas)
    as_written = (uses == total) & (total >= _USES_TO_SHOW_A_FIXED_FORM)
    as_written |= ~known_lemmas(selection)["known"][lemmas]
    hashes = spellings.of_keys(list(map(spellings.keys.of_lemma, index.lemmas.take(lemmas))))
    hashes[as_written] = spellings.by_unit[phrases.word_unit[words[as_written]]]

    named = tally(phrases.form_unit, len(index.words), UPOS.NOUN, UPOS.PROPN)
    units = np.flatnonzero(named)
    _, key = np.unique(np.append(hashes, spellings.by_unit[units]), return_inverse=True)
    as_noun = np.bincount(key, np.append(np.zeros(len(lemmas)), named[units]))[key[: len(lemmas)]]
    kept = (adjectives + verbs)[lemmas] > _USES_TO_A_NOUN * as_noun
    is_verb = verbs[lemmas] > adjectives[lemmas]
    columns = {
        "units": phrases.word_unit[words],
        "lengths": np.ones(len(lemmas), np.uint8),
        "alone": total,
        "total": total,
        "pattern": np.where(is_verb, Construction.VERB, Construction.ADJECTIVE).astype(np.uint8),
        "lemma": lemmas.astype(np.int32),
        "as_written": as_written,
        "hashes": hashes,
    }
    return {"forms": forms, **{name: column[kept] for name, column in columns.items()}}


def _classless(index: Index) -> Bools:
    """Before a noun, a compound or an acronym gets either tag: *main-sequence star*, *AC motor*."""
    hyphenated = index.words.holding("-")[index.form_word]
    forms: Bools = hyphenated | acronym_forms(index)["is_acronym"]
    return forms


def _commonest_words(index: Index, counts: Ints, lemmas: Ints) -> tuple[Ints, Ints]:
    """The commonest word of each of these lemmas, and its count."""
    forms = np.flatnonzero((counts > 0) & np.isin(index.form_lemma, lemmas))
    keys = index.form_lemma[forms].astype(np.int64) << 32 | index.form_word[forms]
    pairs, pair = np.unique(keys, return_inverse=True)
    uses = np.bincount(pair, counts[forms]).astype(np.int32)
    order = np.lexsort((-uses, pairs >> 32))
    best = order[np.diff(pairs[order] >> 32, prepend=-1) > 0]
    return pairs[best] & 0xFFFFFFFF, uses[best]


@cached_table
def known_lemmas(selection: Selection) -> Arrays:
    """By lemma of an adjective or a verb: whether the text or the dictionary spells it out."""
    index, known = selection.index, np.zeros(len(selection.index.lemmas), bool)
    ids = unique(index.form_lemma[np.isin(index.form_upos, (UPOS.ADJ, UPOS.VERB))])
    known[ids] = np.append(seen_words(selection), False)[lemma_words(index)[ids]]
    ids = ids[~known[ids]]
    heads = [lemma.lower().rpartition("-")[2] for lemma in index.lemmas.take(ids)]
    known[ids] = Dictionary(index.language).contains_all(heads)
    # A segmenter takes its lemmas from a dictionary of its own.
    return {"known": known | (index.language.segmenter is not None)}
