"""A term in dictionary form: *derivative work*, *symbolischer Link*, but *economies of scale*."""

import math
from functools import cached_property

import numpy as np

from engine.arrays import Floats
from engine.counts.term_keys import TermKeys
from engine.index.selection import Selection
from engine.languages.tags import UPOS, Tag
from engine.terms.declension import Declension
from engine.terms.reference import reference_rates, word_rates
from engine.terms.structure import Structure
from engine.terms.written_forms import Written

_PLURALS_TO_SHOW_A_HABIT = 3
_STRAY_SHARE = 0.02
"""Up to this share of its uses, a singular may be a slip."""
_SINGULAR_SHARE_OF_A_KIND = 0.25
"""With this share in the singular, a capitalised plural names a kind: *Reserve Banks*."""
_USUAL_PLURAL_SHARE = 0.2
_PLURAL_SHARE_IN_GENERAL = 0.8


class Headwords:
    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._index = selection.index
        self._terminology = selection.index.language.terminology
        self._declension = Declension(selection)
        self.structure = Structure(selection)

    def of_word(self, lemma: str | None, forms: list[Written]) -> Written:
        """An adjective or a verb is its lemma, with the capitals that the text gives that."""
        if lemma is None:
            return forms[0]
        spelt = (form for form in forms if form.text.lower() == lemma.lower())
        return next(spelt, forms[0]._replace(tokens=[lemma]))

    def of_phrase(self, forms: list[Written]) -> Written:
        """The commonest singular, made if the text has none, unless the plural is fixed."""
        if self._index.preprocessed:
            return forms[0]
        forms = self._with_accents(forms)
        singulars = [form for form in forms if not self.structure.is_plural(form)]
        if self.structure.is_fixed(forms[0]):
            return next(iter(singulars), forms[0])
        if self._lives_in_the_plural(forms, singulars):
            return self._checked(self._declension.plural(forms[0]), forms[0])
        written = singulars[0] if singulars else forms[0]
        singular = written if singulars else self._singular(written)
        return self._checked(self._declension.singular(singular), written)

    def _with_accents(self, forms: list[Written]) -> list[Written]:
        """Capitals get back the accents that they lost, unless the text also has the whole form."""
        if not self._index.language.dropped_accents:
            return forms
        written = {form.text.lower(): form for form in forms}
        return [written.get(form.text.lower(), form) for form in map(self._accented, forms)]

    def _accented(self, form: Written) -> Written:
        tokens, dropped = list(form.tokens), self._index.language.dropped_accents
        for place, token in enumerate(tokens):
            first = self.structure.lemma(form.forms[place])[0]
            if first in dropped.get(token[0].lower(), ""):
                tokens[place] = (first.upper() if token[0].isupper() else first) + token[1:]
        return self._checked(form._replace(tokens=tokens), form)

    def _checked(self, made: Written, written: Written) -> Written:
        """A headword must lead back to its row, or a decision on it would be lost."""
        if made.tokens == written.tokens:
            return written
        key, typed = TermKeys(self._index).of_words, self._index.split(made.text)
        return made if key(typed) == key(written.tokens) else written

    def _lives_in_the_plural(self, forms: list[Written], singulars: list[Written]) -> bool:
        index, commonest = self._index, forms[0]
        if singulars and singulars[0] is commonest:
            return False
        place = self.structure.head(commonest)
        head, token = commonest.forms[place], commonest.tokens[place]
        singular, total = (
            sum(len(form.occurrences) for form in some) for some in (singulars, forms)
        )
        if token.lower() in self._terminology.plural_nouns:
            return singular <= _STRAY_SHARE * total or len(commonest.forms) == 1
        if token[:-1].isupper() and len(token) > 2:
            return False
        capitalises_nouns = index.language.capitalises_nouns
        is_stray = singular < _SINGULAR_SHARE_OF_A_KIND * total and not capitalises_nouns
        if index.form_tag[head] == Tag.PROPER and token[0].isupper():
            return not singulars or is_stray
        telling = self.structure.agreeing(commonest) if capitalises_nouns else [place]
        is_name = any(commonest.tokens[n][0].isupper() for n in telling)
        is_compound = len(commonest.forms) > 1 or not token[1:].islower()
        if is_name and is_compound and total > 1 and (not singulars or is_stray):
            return True
        if total - singular < _PLURALS_TO_SHOW_A_HABIT or self._terminology.genders:
            return False
        if len(commonest.forms) > 1:
            return self._is_no_chance(index.form_lemma[head], total - singular, singular)
        plural = word_rates(self._selection, None)[index.form_word[head]]
        either = reference_rates(self._selection, None)[index.form_lemma[head]]
        return not singular and bool(plural >= _PLURAL_SHARE_IN_GENERAL * either > 0)

    def _is_no_chance(self, noun: int, plurals: int, singulars: int) -> bool:
        """Whether a text of this size would not give so many plurals even once by chance.

        The chance of a plural is its share of the noun's other uses.
        """
        if singulars > _STRAY_SHARE * plurals:
            return False
        others = max(self._selection.lemma_counts[noun] - plurals - singulars, 0)
        share = (max(self._plural_counts[noun] - plurals, 0) + _USUAL_PLURAL_SHARE) / (others + 1)
        return plurals * math.log(share) + math.log(self._selection.word_count) < 0

    @cached_property
    def _plural_counts(self) -> Floats:
        counts = self._selection.form_counts * self._index.form_is_plural
        return np.bincount(self._index.form_lemma, counts).astype(np.float64)

    def _singular(self, plural: Written) -> Written:
        tokens, head = list(plural.tokens), self.structure.head(plural)
        tokens[head] = _respelt(tokens[head], self.structure.lemma(plural.forms[head]))
        if feminine := self._terminology.feminine_plurals:
            for place in self.structure.agreeing(plural):
                token, lemma = tokens[place], self.structure.lemma(plural.forms[place])
                is_verb = self._index.form_upos[plural.forms[place]] == UPOS.VERB
                is_guessed = self.structure.is_guessed(plural.forms[place])
                if is_verb or is_guessed or token.endswith(feminine):
                    tokens[place] = token.removesuffix("s")
                else:
                    tokens[place] = _respelt(token, lemma)
        return plural._replace(tokens=tokens)


def _respelt(token: str, lemma: str) -> str:
    """The lemma, with the token's own capitals and hyphens for as long as they agree."""
    pairs = zip(token.lower().replace("–", "-"), lemma.lower(), strict=False)
    shared = next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(token), len(lemma)))
    return token[:shared] + lemma[shared:]
