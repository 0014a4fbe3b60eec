"""The numbers that name one of a kind, as in *ISO 9001*, and do not count, date or refer."""

import re
from collections.abc import Callable, Iterator

import numpy as np

from engine.arrays import Bools, Ints, blocks, ranks, unique
from engine.languages.dictionary import Dictionary
from engine.languages.facts import Language
from engine.languages.lemmas import Lemmatiser
from engine.languages.tagger.text import Text
from engine.languages.tags import UPOS, Role, reading
from engine.languages.tokens import Shape

LABEL = reading(UPOS.NUM, Role.MODIFIER)

_NOUNS = (UPOS.NOUN, UPOS.PROPN)
_IS_CODE = re.compile(r"\d+(?:[.-]\d+)*").fullmatch
_IS_YEAR = re.compile(r"(?:1[5-9]|20)\d\d(?:-\d+)?").fullmatch
_LONGEST_COMPLEMENT = 4
_NUMBERS_IN_A_SERIES = 5
"""A common noun that takes this many different numbers refers to the text's own items."""


def label_readings(text: Text, readings: Ints) -> Iterator[tuple[Ints, int]]:
    """Positions, and their right reading: the labels, and the nouns that were lost behind them."""
    uses = _Uses(text, readings)
    is_label = _are_labels(text.language, uses)
    heads = uses.at[is_label & uses.lacks_its_head()] + 1
    yield uses.at[is_label], LABEL
    yield heads, UPOS.NOUN


def _are_labels(language: Language, uses: "_Uses") -> Bools:
    """Which numbers belong to the noun before them.

    Its uses vouch for each pair of a noun and a number. The pair is a label if it recurs, or in
    English if it once modifies a singular, which no count would. A name keeps its label wherever
    it stands. Any other noun has it only as a modifier: *Article 5 procedure*, but not *Article 5*.
    """
    capitalised, modifies = uses.capitalised(), uses.modifies()
    counts, is_year = uses.may_count(), uses.words_are(0, _IS_YEAR)
    is_name = capitalised & ~uses.refers()
    may_be = is_name | modifies & (capitalised | ~uses.is_plural(-1))
    surely_modifies = modifies & ~counts
    vouches = may_be & (capitalised & ~is_year | surely_modifies & (is_name | ~is_year))

    # A count that comes again after the same words is one sentence said twice.
    setting = np.where(counts, -1 - uses.words(-2), uses.at).astype(np.int64)
    settings = unique((uses.pair.astype(np.int64) << 32 | setting & 0xFFFFFFFF)[vouches])
    is_label = np.bincount(settings >> 32, minlength=len(uses.at)) > 1
    if not language.modifiers_agree:
        is_label[uses.pair[vouches & surely_modifies & ~is_year]] = True
    found: Bools = may_be & is_label[uses.pair]
    return found


class _Uses:
    """Each place `at` which a number follows a noun, unless it dates, cites or measures."""

    def __init__(self, text: Text, readings: Ints) -> None:
        self._text, self._readings, self._language = text, readings, text.language
        self._lemmatise = Lemmatiser(text.language, text.word_ids)
        self._dictionary = Dictionary(text.language)
        is_number = text.shapes == Shape.NUMBER
        found = (np.flatnonzero(is_number[text.tokens[b]]) + b.start for b in blocks(len(readings)))
        self._keep(np.concatenate([np.empty(0, np.int64), *found]))
        self._keep(self.at[self._reads(-1, *_NOUNS)])
        measures = self._reads(1, UPOS.NUM, reading(UPOS.NOUN, Role.UNIT))
        measures |= self._among(1, text.language.measure_nouns | set("%‰°€$£×"))
        goes_on = self._among(1, frozenset("/:-–")) & self._reads(2, UPOS.NUM)
        locates = self._among(-1, text.language.locating_nouns)
        locates |= self._among(-2, ("[",))  # The key of a citation: *[ACK 07]*.
        is_code = self.words_are(0, _IS_CODE) & self.words_are(-1, lambda word: len(word) > 1)
        self._keep(self.at[is_code & ~(measures | goes_on | locates)])
        pairs = self.words(-1).astype(np.int64) << 32 | self.words(0)
        self.pair = ranks(pairs)

    def capitalised(self) -> Bools:
        """Whether the noun has a capital that neither its place nor its language explains."""
        shapes = self._text.shapes[self._text.usual_forms[self._forms(-1)]]
        found: Bools = shapes != Shape.LOWER
        if self._language.capitalises_nouns:
            is_listed = self.words_are(-1, lambda word: self._dictionary.get(word.capitalize()))
            found &= (shapes != Shape.CAPITALISED) | ~is_listed | self._reads(-1, UPOS.PROPN)
        return found

    def refers(self) -> Bools:
        """Whether the noun is one by which a text numbers its own parts: *Step 2*, *Theorem 5*."""
        listed, nouns = self._language.terminology, self.words(-1)
        firsts = np.unique(self.pair, return_index=True)[1]
        numbers = np.bincount(nouns[firsts], minlength=len(self._text.words))[nouns]
        in_series = (numbers >= _NUMBERS_IN_A_SERIES) & ~self._text.is_acronym[self._forms(-1)]
        in_series &= self.words_are(-1, lambda word: (self._dictionary.get(word) or "").islower())
        found: Bools = self._among(-1, listed.labels | listed.empty_nouns | listed.general_nouns)
        return found | in_series

    def modifies(self) -> Bools:
        """Whether the pair stands where a modifier of another noun does."""
        if self._language.head_first:
            article = self._among(-2, self._language.definite_articles).astype(int)
            linked = self._among(-2 - article, self._language.terminology.genitives)
            attached = self._reads(np.where(linked, -3 - article, -2), *_NOUNS)
            return attached & ~self.may_count()
        # A capital would be that of a heading: *Article 5 Scope*.
        is_title = self._text.shapes[self._forms(1)] == Shape.CAPITALISED
        found: Bools = (self._last_noun() > 0) & (self._language.capitalises_nouns | ~is_title)
        return found

    def may_count(self) -> Bools:
        """Whether a noun follows that the number could be counting."""
        offsets = self._last_noun()
        found: Bools = offsets > 0
        if not self._language.head_first:
            # *Mitarbeiter* and *euro* do not show their number, but an article would open a count.
            shows = self._reads(-2, UPOS.DET) | (not self._language.modifiers_agree)
            found &= self.is_plural(offsets) | ~(shows | self._is_code(-1))
        return found

    def lacks_its_head(self) -> Bools:
        """The tagger expects no singular after a number: *the IEEE 802.11 standard is*."""
        is_adjective = self._reads(-2, UPOS.DET) & self._reads(1, UPOS.ADJ)
        found: Bools = is_adjective & (self._last_noun() == 0) & (not self._language.head_first)
        return found

    def is_plural(self, offsets: int | Ints) -> Bools:
        return self.words_are(offsets, lambda word: self._lemmatise(word, UPOS.NOUN) != word)

    def words(self, offsets: int | Ints) -> Ints:
        words: Ints = self._text.form_word[self._forms(offsets)]
        return words

    def words_are(self, offsets: int | Ints, test: Callable[[str], object]) -> Bools:
        distinct, which = np.unique(self.words(offsets), return_inverse=True)
        passes = np.array([bool(test(self._text.words[id])) for id in distinct.tolist()], bool)
        return passes[which]

    def _is_code(self, offset: int) -> Bools:
        return np.isin(self._text.shapes[self._forms(offset)], (Shape.UPPER, Shape.MIXED))

    def _last_noun(self) -> Ints:
        """How far on the last noun is among the adjectives and nouns that follow, or 0."""
        offsets, goes_on = np.zeros(len(self.at), int), np.ones(len(self.at), bool)
        for offset in range(1, _LONGEST_COMPLEMENT + 1):
            is_noun = self._reads(offset, *_NOUNS)
            goes_on &= is_noun | self._reads(offset, UPOS.ADJ) & (offsets == 0)
            offsets[goes_on & is_noun] = offset
        return offsets

    def _keep(self, at: Ints) -> None:
        starts = self._text.sentence_starts
        following = np.searchsorted(starts, at.astype(starts.dtype), side="right")
        self.at, self._start, self._end = at, starts[following - 1], starts[following]

    def _forms(self, offsets: int | Ints) -> Ints:
        """Past either end of its sentence, the number stands in for its neighbour."""
        forms: Ints = self._text.tokens[np.where(self._inside(offsets), self.at + offsets, self.at)]
        return forms

    def _reads(self, offsets: int | Ints, *readings: int) -> Bools:
        found = np.isin(self._readings.take(self.at + offsets, mode="clip"), readings)
        return found & self._inside(offsets)

    def _among(self, offsets: int | Ints, words: frozenset[str] | tuple[str, ...]) -> Bools:
        found: Bools = self._text.among(frozenset(words))[self._forms(offsets)]
        return found

    def _inside(self, offsets: int | Ints) -> Bools:
        inside: Bools = (self.at + offsets >= self._start) & (self.at + offsets < self._end)
        return inside
