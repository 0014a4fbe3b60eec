"""Chooses the candidates, and packs them into the table that `Candidates` reads."""

import numpy as np

from engine.arrays import (
    Arrays,
    Bools,
    Hashes,
    Ints,
    among,
    blocks,
    pack_counts,
    running_starts,
    unique,
)
from engine.cache.tables import cached_table
from engine.counts.acronyms import acronym_definitions
from engine.counts.content_words import content_words, nouns
from engine.counts.linked_phrases import Construction, linked_phrases
from engine.counts.ngrams import NgramTrie
from engine.counts.sequences import Sequences
from engine.counts.spellings import Spellings
from engine.languages.tags import NOUNS, Tag, tag_mask


@cached_table
def candidate_table(ngrams: NgramTrie, wide: bool) -> Arrays:
    phrases, spellings = ngrams.phrases, Spellings(ngrams)
    choosing, none = NgramTrie(phrases), np.empty(0, np.int32)
    chosen, others = _chosen_ngrams(choosing), []
    noun_forms = np.ones(len(phrases.form_unit), bool)
    if wide:
        respelt, compound_hashes = _respelt_ngrams(choosing, spellings)
        chosen[respelt] = chosen[_long_form_ngrams(choosing)] = True
        del choosing  # Linking needs the memory that this trie has unpacked.
        others = [linked_phrases(phrases, spellings, compound_hashes)]
        others += [content_words(phrases, spellings)]
    alone, total = ngrams.alone.copy(), ngrams.total.copy()
    if wide:
        single, words = nouns(phrases), slice(len(spellings.by_unit))
        alone[words], total[words], noun_forms = single["alone"], single["total"], single["forms"]
        # A word that has a row as an adjective or a verb has none as a noun.
        chosen[words] = (total[words] > 0) & ~among(spellings.by_unit, np.sort(others[1]["hashes"]))
    phrases.tables.release_memory()
    ngram = np.flatnonzero(chosen).astype(np.int32)
    places, lengths = ngrams.first_places(ngram), ngrams.lengths[ngram]
    plain = {
        "units": Sequences.cut(phrases.units, places, lengths).units,
        "lengths": lengths,
        "alone": alone[ngram],
        "total": total[ngram],
        "pattern": np.full(len(ngram), Construction.NOUN_PHRASE, np.uint8),
    }
    columns = {name: np.concatenate([part[name] for part in (plain, *others)]) for name in plain}
    del plain, places, alone, total
    for name in ("alone", "total"):
        columns |= pack_counts(name, columns[name])
    hashes = spellings.of_sequences(Sequences(columns["units"], running_starts(columns["lengths"])))
    lemma_hashes = others[1]["hashes"] if wide else hashes[:0]
    hashes[len(hashes) - len(lemma_hashes) :] = lemma_hashes
    return {
        **columns,
        **_hash_table(hashes),
        "is_chosen": np.packbits(chosen),
        "positions": others[0]["positions"] if wide else none,
        "lemma": others[1]["lemma"] if wide else none,
        "as_written": others[1]["as_written"] if wide else none.astype(bool),
        "lemma_hashes": lemma_hashes,
        "noun_forms": noun_forms,
        "content_forms": others[1]["forms"] if wide else none.astype(bool),
    }


def _hash_table(hashes: Hashes) -> Arrays:
    """The candidates in the order of their hashes, which are quicker to work out than to store."""
    by_key = np.argsort(hashes).astype(np.int32)
    same = np.flatnonzero(np.diff(hashes[by_key]) == 0)
    sizes = np.bincount(buckets_of(hashes, len(hashes)), minlength=1 << _bucket_bits(len(hashes)))
    return {
        "by_key": by_key,
        "namesakes": by_key[unique(np.append(same, same + 1))],
        **pack_counts("bucket_sizes", sizes),
    }


def _bucket_bits(candidates: int) -> int:
    """Enough to leave a handful of candidates in each bucket."""
    return max(candidates.bit_length() - 3, 1)


def buckets_of(hashes: Hashes, candidates: int) -> Ints:
    return (hashes >> np.uint64(64 - _bucket_bits(candidates))).astype(np.int32)


def _chosen_ngrams(ngrams: NgramTrie) -> Bools:
    nested = np.flatnonzero((ngrams.alone == 0) & (ngrams.total > 1))
    chosen: Bools = ngrams.alone > 0
    chosen[nested] = _could_stand_alone(ngrams, nested)
    return chosen


def _long_form_ngrams(ngrams: NgramTrie) -> Ints:
    phrases, found = ngrams.phrases, acronym_definitions(ngrams.phrases.selection)
    starts, lengths = found["start"], found["end"] - found["start"]
    tokens = phrases.selection.index.tokens
    ids = phrases.form_unit[tokens[starts]].astype(np.int64)
    for offset in range(1, int(lengths.max(initial=0))):
        going = np.flatnonzero((lengths > offset) & (ids >= 0))
        ids[going] = ngrams.extended(ids[going], phrases.form_unit[tokens[starts[going] + offset]])
    ids = ids[ids >= 0]
    return ids[ngrams.place_counts(ids) > 0]


def _respelt_ngrams(ngrams: NgramTrie, spellings: Spellings) -> tuple[Ints, Hashes]:
    """The longer n-grams that hold a compound, or that share their key with another.

    These count even if nested once, so that no spelling of a phrase is missing from its total.
    Also returns the sorted hashes of the n-grams with a compound.
    """
    hashes, is_compound = np.empty(len(ngrams), np.uint64), np.empty(len(ngrams), bool)
    words = len(spellings.by_unit)
    hashes[:words], is_compound[:words] = spellings.by_unit, spellings.is_compound
    for block in blocks(len(ngrams) - words):
        ids = np.arange(block.start, block.stop) + words
        units = Sequences.cut(ngrams.phrases.units, ngrams.first_places(ids), ngrams.lengths[ids])
        hashes[ids] = spellings.of_sequences(units)
        is_compound[ids] = units.reduce(np.logical_or, spellings.is_compound)
    occurs = ngrams.total > 0
    ascending = np.sort(hashes[occurs])
    is_shared = among(hashes, ascending[1:][ascending[1:] == ascending[:-1]])
    ids = np.flatnonzero((is_compound | is_shared) & (ngrams.lengths > 1))
    return ids[_could_stand_alone(ngrams, ids)], np.sort(hashes[is_compound & occurs])


def _could_stand_alone(ngrams: NgramTrie, ids: Ints) -> Bools:
    """Judged by the tags of each n-gram's first occurrence."""
    index = ngrams.phrases.selection.index
    starts = ngrams.phrases.first_positions(ngrams.first_places(ids))
    tags = Sequences.cut(index.tags, starts, ngrams.lengths[ids])
    could: Bools = tag_mask(index.language.phrase_pattern.last)[tags.last]
    could &= ~tag_mask((Tag.PREPOSITION, Tag.LABEL))[tags.first]
    if index.language.head_first:
        could &= tag_mask(NOUNS)[tags.first]
    return could
