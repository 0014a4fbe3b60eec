"""Keyness: how much commoner a word is here than in general use, or in a reference corpus."""

import re
from functools import cache, partial
from itertools import chain, compress, repeat

import numpy as np

from engine.arrays import Arrays, Floats, Ints, among, starts_of
from engine.cache.tables import cached_table
from engine.cache.word_lists import stored_list
from engine.counts.units import seen_words
from engine.index.selection import Selection
from engine.languages.dictionary import Dictionary
from engine.languages.facts import Language
from engine.languages.frequencies import UNLISTED, bands_of, frequency_bands, without_digits
from engine.languages.tokens import word_of
from engine.languages.word_numbers import hashes_of, numbered

MILLION = 1e6

_LAST_BAND = 700
"""0.1 in a million. Rarer words, two thirds of the list, count as 0: keyness adds 1 anyway."""

_BAND_RATES = np.array([MILLION * 10 ** (-band / 100) for band in range(UNLISTED + 1)])
_BAND_RATES[_LAST_BAND + 1 :] = 0

_HYPHENATED_SHARE = 0.01
"""A guess at how often a hyphenated word occurs, as a share of its rarest part."""

_HAS_DIGIT = re.compile(r"\d").search


def keyness(per_million: Floats, reference_per_million: Floats) -> Floats:
    """log2((here + 1) / (reference + 1)), both in occurrences a million words."""
    return np.log2((per_million + 1) / (reference_per_million + 1))


def per_million(selection: Selection, counts: Ints | Floats) -> Floats:
    return counts * (MILLION / max(selection.word_count, 1))


def reference_rates(selection: Selection, reference: Selection | None) -> Floats:
    """For each lemma, how often it occurs in a million words of the reference, in any form."""
    return _lemma_rates(selection, reference)["rates"]


def word_rates(selection: Selection, reference: Selection | None) -> Floats:
    """For each word, how often just that spelling occurs in a million words of the reference."""
    return _word_rates(selection, reference)["rates"]


@cached_table
def _word_rates(selection: Selection, reference: Selection | None) -> Arrays:
    index = selection.index
    index.progress("Measuring keyness", 0.0)
    words = index.words.tolist()
    if index.preprocessed:
        words = list(map(word_of, words))
    if reference is None:
        rates = _BAND_RATES[bands_of(words, index.language.frequency_list)].astype(np.float32)
        unlisted = np.flatnonzero((rates == 0) & seen_words(selection)).tolist()
        odd = [id for id in unlisted if not (words[id].isascii() and words[id].isalpha())]
        rates[odd] = general_rates([words[id] for id in odd], index.language)
    else:
        counts = np.bincount(reference.index.form_word, reference.form_counts)
        listed = _summed(reference.index.words.tolist(), per_million(reference, counts))
        rates = np.fromiter(map(listed.get, words, repeat(0.0)), np.float32)
    return {"rates": rates}


@cached_table
def _lemma_rates(selection: Selection, reference: Selection | None) -> Arrays:
    index = selection.index
    rates: Floats | Ints
    if index.preprocessed:
        rates = np.bincount(index.word_lemma, word_rates(selection, reference), len(index.lemmas))
    elif reference is None:
        rates = _spellings_here(selection) + _spellings_elsewhere(selection)
    else:
        lemmas, there = (
            reference.index.lemmas.tolist(),
            per_million(reference, reference.lemma_counts),
        )
        exact = {lemma: rate for lemma, rate in zip(lemmas, there.tolist(), strict=True) if rate}
        caseless = _summed(lemmas, there)
        here = index.lemmas.tolist()
        rates = np.array([exact.get(lemma) or caseless.get(lemma.lower(), 0.0) for lemma in here])
    return {"rates": rates.astype(np.float32)}


def _spellings_here(selection: Selection) -> Floats:
    """wordfreq lists spellings. One with several lemmas is shared out as the selection uses it."""
    index, counts = selection.index, selection.form_counts
    shares = counts / np.maximum(np.bincount(index.form_word, counts), 1)[index.form_word]
    rates = shares * word_rates(selection, None)[index.form_word]
    return np.bincount(index.form_lemma, rates, len(index.lemmas)).astype(np.float64)


def _spellings_elsewhere(selection: Selection) -> Floats:
    """A spelling that the selection lacks goes to the lemma that the dictionary gives it."""
    index, listed = selection.index, _listed_lemmas(selection.index.language)
    here = compress(index.words.tolist(), seen_words(selection).tolist())
    elsewhere = ~among(listed["words"], np.sort(hashes_of(map(str.casefold, here))))
    ids = numbered(index.lemmas.tolist())
    lemmas, rates = ids.of_hashes(listed["lemmas"][elsewhere]), _BAND_RATES[listed["bands"]]
    summed = np.bincount(lemmas, rates[elsewhere], len(index.lemmas) + 1)[1:]
    return np.where(selection.lemma_counts > 0, summed, 0.0)


@cache
def _listed_lemmas(language: Language) -> Arrays:
    return stored_list(f"listed-lemmas-{language.code}", partial(_list_lemmas, language))


def _list_lemmas(language: Language) -> Arrays:
    """Hashes of wordfreq's words, and of their lemmas. One may be both a noun's and a verb's."""
    lemmas_of = Dictionary(language).get_all
    words = list(chain.from_iterable(frequency_bands(language.frequency_list)[: _LAST_BAND + 1]))
    lemmas = lemmas_of(words)
    nouns = lemmas_of(map(str.capitalize, words)) if language.capitalises_nouns else lemmas
    pairs = [
        (word, each)
        for word, lemma, noun in zip(words, lemmas, nouns, strict=True)
        for each in {lemma or noun or word, noun or lemma or word}
    ]
    words = [word for word, _ in pairs]
    order = np.argsort(hashes := hashes_of(words), kind="stable")
    return {
        "words": hashes[order],
        "lemmas": hashes_of(lemma for _, lemma in pairs)[order],
        "bands": bands_of(words, language.frequency_list).astype(np.int16)[order],
    }


def _summed(spellings: list[str], rates: Floats) -> dict[str, float]:
    summed: dict[str, float] = {}
    for word, rate in zip(map(word_of, spellings), rates.tolist(), strict=True):
        summed[word] = summed.get(word, 0.0) + rate
    return summed


def general_rates(words: list[str], language: Language) -> Floats:
    """wordfreq lists words case-folded and without a final stop, and cuts them at hyphens."""
    cut = [word.casefold().rstrip(".'").split("-") for word in words]
    lengths, parts = np.fromiter(map(len, cut), int), list(chain.from_iterable(cut))
    shares = np.ones(len(parts))
    for id in compress(range(len(parts)), map(_HAS_DIGIT, parts)):
        parts[id], shares[id] = without_digits(parts[id])
    rates = _BAND_RATES[bands_of(parts, language.frequency_list)] * shares
    rarest: Floats = np.minimum.reduceat(rates, starts_of(lengths)[:-1])
    rarest *= _HYPHENATED_SHARE ** (lengths - 1)
    return rarest
