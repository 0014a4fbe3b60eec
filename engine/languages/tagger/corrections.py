"""What the treebanks hardly have, and so cannot teach: the habits of technical prose."""

from string import ascii_lowercase

import numpy as np

from engine.arrays import Bools, Ints
from engine.languages.dictionary import Dictionary
from engine.languages.facts import UNITS
from engine.languages.tagger.labels import LABEL
from engine.languages.tagger.text import Text
from engine.languages.tags import UPOS, Role, reading
from engine.languages.tokens import Shape

_LONGEST_LABEL = 2
_NOUNS = (UPOS.NOUN, UPOS.PROPN)
_GREEK_LETTERS = frozenset("αβγδεζηθικλμνξπρστυφχψω")


class Corrections:
    def __init__(self, text: Text) -> None:
        language = self._language = text.language
        self._unit = text.among(UNITS)
        self._loan_preposition = text.among(language.loan_prepositions)
        self._loan_complement = text.among(language.loan_complements)
        asides = (phrase.split() for phrase in language.asides)
        self._asides = [(text.among({first}), text.among({noun})) for first, noun in asides]
        self._numbered = text.among(language.numbered_nouns)
        self._lettered = text.among(language.lettered_nouns)
        self._capitalised = text.shapes == Shape.CAPITALISED
        self._letter = text.among(set(ascii_lowercase)) & self._capitalised
        self._text, self._dictionary = text, Dictionary(language)
        self._number = text.shapes == Shape.NUMBER
        self._label = text.among({str(number) for number in range(10**_LONGEST_LABEL)})
        self._lower = text.shapes == Shape.LOWER
        self._adverbial = text.among(language.adverbial_nouns) & self._lower
        self._symbol = text.among(_GREEK_LETTERS) | self._letter
        self._identifier = text.among(
            {word for word in text.words if "_" in word and "_" in word[1:-1]}
        )
        self._identifier &= text.shapes < Shape.NUMBER

    def __call__(self, tokens: Ints, starts: Ints, readings: Ints) -> None:
        """Change the readings of a block of sentences in place."""
        goes_on = np.ones(len(tokens), bool)
        goes_on[starts - 1] = False

        def followed(first: Bools, second: Bools) -> Ints:
            found = np.flatnonzero(first.take(tokens))
            found = found[goes_on[found]]
            return found[second[tokens[found + 1]]]

        loans = followed(self._loan_preposition, self._loan_complement)
        readings[loans] = readings[loans + 1] = reading(UPOS.ADJ, Role.MODIFIER)
        units = followed(self._number, self._unit) + 1
        readings[units[readings[units] != UPOS.ADP]] = reading(UPOS.NOUN, Role.UNIT)

        for first, noun in self._asides:
            readings[followed(first, noun) + 1] = reading(UPOS.NOUN, Role.ASIDE)
        readings[self._adverbial.take(tokens)] = reading(UPOS.NOUN, Role.ASIDE)

        names = followed(self._capitalised, self._capitalised)
        names = names[(readings[names] == UPOS.ADJ) & (readings[names + 1] == UPOS.PROPN)]
        readings[names] = reading(UPOS.ADJ, Role.NAME)
        letters = followed(self._lettered, self._letter) + 1
        readings[letters[readings[letters] == UPOS.DET]] = UPOS.NOUN
        numbered = followed(self._numbered, self._label)
        readings[numbered[~np.isin(readings[numbered], _NOUNS)]] = UPOS.NOUN
        readings[numbered + 1] = LABEL

        symbols = np.flatnonzero(self._symbol.take(tokens))
        symbols = symbols[np.isin(readings[symbols], (UPOS.SYM, UPOS.X))]
        after = goes_on[symbols] & np.isin(readings.take(symbols + 1, mode="clip"), _NOUNS)
        before = goes_on[symbols - 1] & np.isin(readings[symbols - 1], _NOUNS)
        readings[symbols[before if self._language.head_first else after]] = UPOS.NOUN
        identifiers = np.flatnonzero(self._identifier.take(tokens))
        readings[identifiers[~np.isin(readings[identifiers], _NOUNS)]] = UPOS.NOUN

        if not self._language.head_first:
            readings[_attributive(readings, goes_on)] = reading(UPOS.VERB, Role.MODIFIER)
        if not self._language.modifiers_agree:
            heads = _headless(readings, goes_on)
            readings[heads[self._have_plurals(tokens[heads])]] = UPOS.NOUN

    def _have_plurals(self, forms: Ints) -> Bools:
        words = [self._text.words[id] for id in self._text.form_word[forms].tolist()]
        return np.array([self._dictionary.get(f"{word}s") == word for word in words], bool)


def _headless(readings: Ints, goes_on: Bools) -> Ints:
    """Adjectives that stand where a phrase needs its noun: *the dependent variable is*."""
    last = np.flatnonzero((readings == UPOS.ADJ) & goes_on)
    last = last[np.isin(readings[last + 1], (UPOS.AUX, UPOS.VERB, UPOS.ADP, UPOS.PRON))]
    before = last - 1 - (readings[last - 1] == UPOS.ADJ)
    found: Ints = last[(readings[before] == UPOS.DET) & goes_on[before] & goes_on[last - 1]]
    return found


def _attributive(readings: Ints, goes_on: Bools) -> Ints:
    """Participles that open a noun phrase, after an adverb or not: *a simply typed language*."""
    verbs = np.flatnonzero((readings == reading(UPOS.VERB, Role.PARTICIPLE)) & goes_on)
    verbs = verbs[np.isin(readings[verbs + 1], (UPOS.NOUN, UPOS.PROPN, UPOS.ADJ))]
    before = verbs - 1 - (readings[verbs - 1] == UPOS.ADV)
    opened = np.isin(readings[before], (UPOS.DET, UPOS.ADP)) & goes_on[before] & goes_on[verbs - 1]
    found: Ints = verbs[opened]
    return found
