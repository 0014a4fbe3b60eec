"""English in a text of another language: an untranslated name, or the long form of an acronym."""

import numpy as np

from engine.arrays import Arrays, Bools
from engine.cache.tables import cached_table
from engine.counts.sequences import Sequences
from engine.counts.units import fold_plurals
from engine.index.selection import Selection
from engine.languages.en.facts import LANGUAGE as ENGLISH
from engine.terms.keyness import general_rates, word_rates

_ENGLISH_LEAD, _OWN_LEAD = 2.0, -2.5
"""In doublings: the least lead of an English phrase in all, and of each of its words."""
_LEAST_RATE = 0.1
_EVERYDAY_RATE = 40
"""A single word that is rarer in English, by the million, is as a rule a loan: *kernel*."""


@cached_table
def english_leaning(selection: Selection) -> Arrays:
    """By unit: its `rate` in English, and the `lead` of that over its own, in doublings.

    Both are empty for English, and for a language that has no rates to compare.
    """
    index = selection.index
    if index.language is ENGLISH or not index.language.frequency_list:
        return {"rate": np.empty(0), "lead": np.empty(0)}
    rates = general_rates(index.words.tolist(), ENGLISH).astype(np.float32)
    leads = np.log2((rates + _LEAST_RATE) / (word_rates(selection, None) + _LEAST_RATE))
    # German counts *Module* as *Modul*, so a unit leans as far as any of its words.
    np.maximum.at(leads, fold_plurals(selection)["word_unit"], leads.copy())
    return {"rate": rates, "lead": leads}


def is_english(leaning: Arrays, phrases: Sequences) -> Bools:
    """One word that is clearly the language's own makes a phrase its own: *script di shell*."""
    if not len(leaning["lead"]):
        return np.zeros(len(phrases), bool)
    leads, firsts = leaning["lead"][phrases.units], phrases.starts[:-1]
    found: Bools = np.add.reduceat(leads, firsts) > _ENGLISH_LEAD
    found &= np.minimum.reduceat(leads, firsts) > _OWN_LEAD
    found &= (phrases.lengths > 1) | (leaning["rate"][phrases.first] > _EVERYDAY_RATE)
    return found
