"""What each clue of the score measures, for many candidates at once."""

from enum import IntFlag, auto
from itertools import compress

import numpy as np

from engine.arrays import Arrays, Bools, Floats, Ints
from engine.cache.tables import cached_table
from engine.counts.candidates import Candidates
from engine.counts.linked_phrases import Construction
from engine.counts.sequences import Sequences
from engine.languages.segmenting import has_unspaced_letter
from engine.languages.tags import Tag
from engine.languages.tokens import Shape
from engine.terms.contexts import SECTIONS, contexts
from engine.terms.english import english_leaning, is_english
from engine.terms.keyness import keyness, per_million
from engine.terms.variants import Rows

_DOUBLINGS_TO_STAND_BY_ITSELF = 5
_DOUBLINGS_FOR_A_NAME = 3
_SHORT_TEXT = 60_000
"""Past this many words, a name is ever more likely to be an aside, and a stretch to be a topic."""
_MOST_KEYNESS = 8
"""In a short text even one use is thousands in a million."""
_MOST_WAYS = 2
"""Of presenting a term. More would put a well introduced aside above what the text is about."""
_HUNDRED = np.float32(100)


class WordKind(IntFlag):
    FUNCTION_WORD = auto()
    GENERAL = auto()
    SYMBOL = auto()
    """A letter or two, or a word that starts with a figure: *β*, *32-bit*. *5G* is an acronym."""
    POSSESSIVE = auto()
    """That of a common noun, which a term seldom holds."""
    EPONYM = auto()
    PLAIN = auto()
    """Letters only, and neither a symbol nor an acronym."""


def word_profiles(candidates: Candidates, general: bool) -> Arrays:
    """By unit: its `kinds`; the distinct phrases that it `opens` and `closes`, and those of them
    that are `recurring`. With `general`, the lists of general words count.
    """
    sequences, size = candidates.sequences, len(candidates.index.words)
    phrases = (sequences.lengths > 1) & (candidates.pattern == Construction.NOUN_PHRASE)
    arrays = {**_word_kinds(candidates, general)}
    for side, units in (("opens", sequences.first), ("closes", sequences.last)):
        for name, chosen in (
            (side, phrases),
            (f"{side}_recurring", phrases & (candidates.total > 1)),
        ):
            arrays[name] = np.bincount(units[chosen], minlength=size).astype(np.float32)
    return arrays


@cached_table
def _word_kinds(candidates: Candidates, general: bool) -> Arrays:
    index, counts = candidates.index, candidates.selection.form_counts

    def mostly(forms: Bools) -> Bools:
        return np.bincount(index.form_word, np.where(forms, counts, -counts), len(index.words)) > 0

    words = index.words.tolist()
    is_short = np.fromiter(map(len, words), int, len(words)) < 3
    is_short[is_short] = [not has_unspaced_letter(word) for word in compress(words, is_short)]
    symbol = is_short.copy()
    symbol[is_short] = [word[-1] != "." for word in compress(words, is_short)]
    symbol[index.words.starting_with("0").start : index.words.starting_with("9").stop] = True
    symbol &= ~mostly(np.isin(index.form_shape, (Shape.UPPER, Shape.NUMBER)))
    possessive, lower = index.form_tag == Tag.POSSESSIVE, index.form_shape == Shape.LOWER
    kinds = symbol * WordKind.SYMBOL | mostly(possessive & lower) * WordKind.POSSESSIVE
    kinds |= mostly(possessive & ~lower) * WordKind.EPONYM
    plain = ~is_short & np.fromiter(map(str.isalpha, words), bool)
    kinds |= (plain & ~mostly(index.form_shape >= Shape.UPPER)) * WordKind.PLAIN
    if general:
        listed = index.language.terminology
        nouns = listed.general_nouns | listed.empty_nouns | listed.labels
        kinds |= candidates.word_mask(nouns | listed.general_modifiers) * WordKind.GENERAL
    kinds[mostly(index.form_is_stop)] = WordKind.FUNCTION_WORD
    return {"kinds": kinds.astype(np.uint8)}


class Measures:
    """With `general`, the built-in lists of general words count against a phrase."""

    def __init__(
        self, candidates: Candidates, rows: Rows, reference_rates: Floats, general: bool
    ) -> None:
        self._candidates = candidates
        self._rows = rows
        self._rates = reference_rates
        self._contexts = contexts(candidates)
        self._words = word_profiles(candidates, general)
        self._defined = np.array(self._contexts["defined"])
        np.maximum.at(self._defined, rows.mains, self._defined[rows.variants])
        self._defined[rows.main_of(rows.acronyms)] = 100
        self._english = english_leaning(candidates.selection)

    def of(self, ids: Ints) -> Arrays:
        """Each measure that a clue names, by row. `english` only marks the rows that are."""
        candidates, selection = self._candidates, self._candidates.selection
        sequences, lemmas = candidates.sequences[ids], candidates.lemmas(ids).units
        firsts, kinds = sequences.starts[:-1], self._words["kinds"][sequences.units]
        seen = {name: column[ids] for name, column in self._contexts.items()}
        total, own, alone = (
            counts[ids].astype(np.float32)
            for counts in (self._rows.total, candidates.total, candidates.alone)
        )
        pattern, several, name = candidates.pattern[ids], sequences.lengths > 1, seen["name"] > 50

        content = (kinds != WordKind.FUNCTION_WORD).astype(np.float32)
        words = np.maximum(np.add.reduceat(content, firsts), 1)
        counts, rates = selection.lemma_counts[lemmas].astype(np.float32), self._rates[lemmas]
        bond = np.minimum(own / (np.minimum.reduceat(counts, firsts) + 1), 1) * several
        held = np.bitwise_or.reduceat(kinds, firsts)
        watched = np.where(alone, alone, own)
        by_chance = SECTIONS * (1 - np.float32(1 - 1 / SECTIONS) ** watched)
        doublings = np.log2(total)
        word_keyness = keyness(per_million(selection, counts[firsts]), rates[firsts])
        word_keyness = np.minimum(word_keyness, _MOST_KEYNESS) * ~several
        is_noun = pattern < Construction.ADJECTIVE
        # Any text repeats *time*, so a single word counts as far as it is key: *galaxy*.
        topical = np.where(several, 1, (2 * word_keyness / _MOST_KEYNESS - 1).clip(0) * is_noun)
        # *Kepler's third law* is a term if it recurs. A bond shows a set phrase: *main sequence*.
        is_own = name | (held & WordKind.EPONYM > 0) & (own > 1)
        is_linked = (pattern > Construction.NOUN_PHRASE) & (pattern <= Construction.PARTICIPLE)
        is_counted = several & (pattern == Construction.NOUN_PHRASE)
        # A symbol or an identifier may name a kind in a phrase that recurs. It surely does before
        # a plain noun (*β blocker*), and after one as far as the two are bound (*vitamin D*).
        has_symbol = (held & WordKind.SYMBOL > 0) | (seen["code"] > 50)
        is_plain = self._words["kinds"][sequences.last] & WordKind.PLAIN > 0
        names_a_kind = np.where(is_plain, 1, bond) * (
            is_counted & (own > 1) & (held & WordKind.PLAIN > 0)
        )
        shortness = min(_SHORT_TEXT / max(selection.word_count, 1), 1)
        # Its family and its length stand in for evidence of its own, which a long text may give.
        unproven = np.maximum(1 - doublings / _DOUBLINGS_TO_STAND_BY_ITSELF, shortness)
        focus = np.maximum(1 - seen["sections"] / by_chance, 0) * (watched > 1)
        defined = self._defined[ids] / _HUNDRED
        presented = np.minimum(defined + seen["presented"] / np.float32(50), _MOST_WAYS)
        return {
            "doublings": doublings,
            "recurring_phrase": doublings * several,
            "central": np.maximum(doublings - _DOUBLINGS_TO_STAND_BY_ITSELF, 0) * topical,
            "word_keyness": word_keyness,
            "commonness": np.add.reduceat(np.log2(rates + 1) * content, firsts) / words,
            "family": self._family(sequences, is_counted, own) * several * unproven,
            "general": (held & WordKind.GENERAL > 0) * ~is_own * (1 - bond),
            "defined": defined,
            "presented": presented * (1 - shortness),
            "focus": focus * (1 - shortness),
            "rare_name": name * np.maximum(1 - doublings / _DOUBLINGS_FOR_A_NAME, 0) * shortness,
            "passing_name": name * (1 - shortness),
            "before_mark": seen["before_mark"] / _HUNDRED,
            "before_genitive": seen["before_genitive"] / _HUNDRED,
            "linked": is_linked * (1 - bond),
            "not_a_noun": ~is_noun,
            "stray": np.maximum(held & WordKind.POSSESSIVE > 0, has_symbol * (1 - names_a_kind)),
            "extra_words": np.maximum(words - 2, 0) * unproven,
            "english": is_english(self._english, sequences),
        }

    def _family(self, sequences: Sequences, is_counted: Bools, own: Floats) -> Floats:
        """The share that recur of the other phrases with its first word, and with its last.

        Where there are few, it is drawn towards a fifth.
        """
        shares = [
            (self._words[f"{side}_recurring"][units] - (is_counted & (own > 1)) + 0.3)
            / (self._words[side][units] - is_counted + 1.5)
            for side, units in (("opens", sequences.first), ("closes", sequences.last))
        ]
        mean: Floats = (shares[0] + shares[1]) / 2
        return mean
