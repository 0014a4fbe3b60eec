"""Keyness: how much commoner a word is here than in general use, or in a reference corpus."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import compress, islice, repeat

import numpy as np

from engine.arrays import Arrays, Floats, Ints
from engine.cache.tables import cached_table
from engine.counts.units import seen_words
from engine.index.selection import Selection
from engine.languages.dictionary import Dictionary
from engine.languages.facts import Language
from engine.languages.frequencies import frequency_bands, without_digits
from engine.languages.tokens import word_of

MILLION = 1e6

_LAST_BAND = 700
"""0.1 in a million. Rarer words, two thirds of the list, count as 0: keyness adds 1 anyway."""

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
        listed = general_rates(index.language.frequency_list)
        rates = np.fromiter(map(listed.get, words, repeat(0.0)), np.float32)
        for id in np.flatnonzero((rates == 0) & seen_words(selection)).tolist():
            if not (words[id].isascii() and words[id].isalpha()):
                rates[id] = listed_rate(words[id], listed)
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
    index = selection.index
    here = set(map(str.casefold, compress(index.words.tolist(), seen_words(selection).tolist())))
    ids = dict(zip(index.lemmas.tolist(), range(len(index.lemmas)), strict=True))
    listed, rates = general_rates(index.language.frequency_list), np.zeros(len(index.lemmas))
    for word, lemma in zip(*_listed_lemmas(index.language), strict=True):
        if word not in here and lemma in ids:
            rates[ids[lemma]] += listed[word]
    return rates * (selection.lemma_counts > 0)


@lru_cache(maxsize=2)
def _listed_lemmas(language: Language) -> tuple[list[str], list[str]]:
    """The words of wordfreq's list, and their lemmas. One may be both a noun's and a verb's."""
    lemma_of, words = Dictionary(language).get, list(general_rates(language.frequency_list))
    found = list(map(lemma_of, words))
    if not language.capitalises_nouns:
        return words, [lemma or word for word, lemma in zip(words, found, strict=True)]
    nouns = map(lemma_of, map(str.capitalize, words))
    pairs = [
        (word, each)
        for word, lemma, noun in zip(words, found, nouns, strict=True)
        for each in {lemma or noun or word, noun or lemma or word}
    ]
    return [word for word, _ in pairs], [lemma for _, lemma in pairs]


def _summed(spellings: list[str], rates: Floats) -> dict[str, float]:
    summed: dict[str, float] = {}
    for word, rate in zip(map(word_of, spellings), rates.tolist(), strict=True):
        summed[word] = summed.get(word, 0.0) + rate
    return summed


def listed_rate(word: str, listed: Mapping[str, float]) -> float:
    """wordfreq lists words case-folded and without a final stop, and cuts them at hyphens."""
    rates = []
    for part in word.casefold().rstrip(".'").split("-"):
        entry, share = without_digits(part) if _HAS_DIGIT(part) else (part, 1.0)
        if entry not in listed:
            return 0.0
        rates.append(listed[entry] * share)
    return min(rates) * _HYPHENATED_SHARE ** (len(rates) - 1)


@lru_cache(maxsize=3)
def general_rates(frequency_list: str | None) -> dict[str, float]:
    """Band i of wordfreq's list holds the words whose frequency is 10^(−i/100)."""
    listed: dict[str, float] = {}
    for number, band in enumerate(islice(frequency_bands(frequency_list), _LAST_BAND + 1)):
        listed.update(zip(band, repeat(MILLION * 10 ** (-number / 100))))
    return listed
