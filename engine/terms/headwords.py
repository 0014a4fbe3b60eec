"""A term in dictionary form: *derivative work*, *symbolischer Link*, but *economies of scale*."""

import math
from functools import cached_property

import numpy as np

from engine.arrays import Floats
from engine.counts.genders import gender_votes
from engine.counts.known_lemmas import known_lemmas
from engine.counts.reference import reference_rates, word_rates
from engine.counts.term_keys import TermKeys
from engine.counts.written_forms import Written
from engine.index.selection import Selection
from engine.languages.genders import treebank_genders
from engine.languages.tags import NOUNS, UPOS, Tag

_PLURALS_TO_SHOW_A_HABIT = 3
_STRAY_SHARE = 0.02
"""Up to this share of its uses, a singular may be a slip."""
_SINGULAR_SHARE_OF_A_KIND = 0.25
"""With this share in the singular, a capitalised plural names a kind: *Reserve Banks*."""
_USUAL_PLURAL_SHARE = 0.2
_PLURAL_SHARE_IN_GENERAL = 0.8
_AFTER_THE_HEAD = (Tag.PREPOSITION, Tag.DETERMINER, Tag.VERB)
_AGREEING = (Tag.ADJECTIVE, Tag.PARTICIPLE)


class Headwords:
    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._index = selection.index
        self._terminology = selection.index.language.terminology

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
        singulars = [form for form in forms if not self.is_plural(form)]
        if self._is_fixed(forms[0]):
            return next(iter(singulars), forms[0])
        if self._lives_in_the_plural(forms, singulars):
            return self._checked(self._declined(forms[0], "p"), forms[0])
        written = singulars[0] if singulars else forms[0]
        singular = written if singulars else self._singular(written)
        return self._checked(self._declined(singular, self._gender(singular)), written)

    def _with_accents(self, forms: list[Written]) -> list[Written]:
        """Capitals get back the accents that they lost, unless the text also has the whole form."""
        if not self._index.language.dropped_accents:
            return forms
        written = {form.text.lower(): form for form in forms}
        return [written.get(form.text.lower(), form) for form in map(self._accented, forms)]

    def _accented(self, form: Written) -> Written:
        tokens, dropped = list(form.tokens), self._index.language.dropped_accents
        for place, token in enumerate(tokens):
            first = self._lemma(form.forms[place])[0]
            if first in dropped.get(token[0].lower(), ""):
                tokens[place] = (first.upper() if token[0].isupper() else first) + token[1:]
        return self._checked(form._replace(tokens=tokens), form)

    def _checked(self, made: Written, written: Written) -> Written:
        """A headword must lead back to its row, or a decision on it would be lost."""
        if made.tokens == written.tokens:
            return written
        key, typed = TermKeys(self._index).of_words, self._index.split(made.text)
        return made if key(typed) == key(written.tokens) else written

    def is_plural(self, form: Written) -> bool:
        return bool(self._index.form_is_plural[form.forms[self._head(form)]])

    def _head(self, form: Written) -> int:
        if len(form.forms) == 1:
            return 0
        nouns = [n for n, tag in enumerate(self._own_tags(form)) if tag in NOUNS] or [0]
        # German closes its compounds, so a second noun is an apposition or a genitive.
        is_first = self._index.language.head_first or self._terminology.bare_genitives
        return nouns[0 if is_first else -1]

    def _is_fixed(self, form: Written) -> bool:
        """A German phrase of nouns or foreign words is a name: *Electronic Data Systems*."""
        if not self._terminology.bare_genitives or len(tags := self._own_tags(form)) < 2:
            return False
        return tags[0] not in _AGREEING or self._terminology.stem(form.tokens[0]) == form.tokens[0]

    def _tags(self, form: Written) -> list[int]:
        """The tagger takes the adjective of a name for a name itself."""
        tags: list[int] = self._index.form_tag[form.forms].tolist()
        for place, token in enumerate(form.tokens[:-1]):
            if tags[place] == Tag.PROPER and self._terminology.is_surely_declined(token):
                tags[place] = Tag.ADJECTIVE
        return tags

    def _own_tags(self, form: Written) -> list[int]:
        """The tags of the head and its modifiers, which end where a complement starts."""
        tags = self._tags(form)
        for place, tag in enumerate(tags):
            is_genitive = tag in _AGREEING and place > 0 and tags[place - 1] in NOUNS
            if tag in _AFTER_THE_HEAD or (is_genitive and self._terminology.bare_genitives):
                return tags[:place]
        return tags

    def _lives_in_the_plural(self, forms: list[Written], singulars: list[Written]) -> bool:
        index, commonest = self._index, forms[0]
        if singulars and singulars[0] is commonest:
            return False
        place = self._head(commonest)
        head, token = commonest.forms[place], commonest.tokens[place]
        singular, total = (
            sum(len(form.occurrences) for form in some) for some in (singulars, forms)
        )
        if token.lower() in self._terminology.plural_nouns:
            return singular <= _STRAY_SHARE * total or len(commonest.forms) == 1
        if token[:-1].isupper() and len(token) > 2:
            return False
        if index.form_tag[head] == Tag.PROPER and token[0].isupper():
            is_stray = singular < _SINGULAR_SHARE_OF_A_KIND * total
            return not singulars or (is_stray and not index.language.capitalises_nouns)
        is_name = token[0].isupper()
        if index.language.capitalises_nouns:
            is_name = any(commonest.tokens[n][0].isupper() for n in self._agreeing(commonest))
        if is_name and not singulars and total > 1 and len(commonest.forms) > 1:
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
        tokens, head = list(plural.tokens), self._head(plural)
        tokens[head] = _respelt(tokens[head], self._lemma(plural.forms[head]))
        if feminine := self._terminology.feminine_plurals:
            for place in self._agreeing(plural):
                token, lemma = tokens[place], self._lemma(plural.forms[place])
                is_verb = self._index.form_upos[plural.forms[place]] == UPOS.VERB
                if is_verb or token.endswith(feminine) or self._is_guessed(plural.forms[place]):
                    tokens[place] = token.removesuffix("s")
                else:
                    tokens[place] = _respelt(token, lemma)
        return plural._replace(tokens=tokens)

    def _gender(self, form: Written) -> str:
        """By the text's determiners, and by the noun's ending where they leave a choice."""
        if not self._terminology.genders or not self._agreeing(form):
            return ""
        lemma = self._index.form_lemma[form.forms[self._head(form)]]
        counted = gender_votes(self._selection, self._terminology.genders)
        votes = {gender: counts[lemma] for gender, counts in counted.items()}
        allowed = [gender for gender in votes if votes[gender] == max(votes.values())]
        if len(allowed) > 1 and not self.is_plural(form):
            # An ending that only one of them has in the dictionary: *ein aktuelles Verzeichnis*.
            adjective, endings_of = form.tokens[0], self._terminology.adjective_endings
            ending = adjective.removeprefix(self._terminology.stem(adjective))
            is_telling = ending not in ("er", endings_of["p"])
            allowed = [g for g in allowed if is_telling and endings_of[g] == ending] or allowed
        genders = treebank_genders(self._index.language.code)
        return genders.likeliest(self._index.lemmas[lemma], allowed)

    def _declined(self, form: Written, gender: str) -> Written:
        """The adjectives before the noun take the ending that a dictionary would give them."""
        ending = self._terminology.adjective_endings.get(gender)
        if ending is None:
            return form
        tokens = list(form.tokens)
        for place in self._agreeing(form):
            token, lemma = tokens[place], self._lemma(form.forms[place])
            is_safe = ending or (token != lemma and not self._is_guessed(form.forms[place]))
            if is_safe and self._declines(form, place):
                # A bare stem may be spelt otherwise: *grote*, *groot*.
                is_lemma = not ending and abs(len(token) - len(lemma)) <= 1 and lemma[-2:] != "en"
                tokens[place] = lemma if is_lemma else self._terminology.stem(token) + ending
        return form._replace(tokens=tokens)

    def _declines(self, form: Written, place: int) -> bool:
        """In a name, a foreign adjective has no ending, and nor has a place's: *Berliner Mauer*."""
        token, id = form.tokens[place], form.forms[place]
        if self._terminology.stem(token) == token:
            return False
        if token.islower() or self._terminology.is_surely_declined(token):
            return True
        is_inflected = token.lower() != self._lemma(id).lower() and not self._is_guessed(id)
        return self._index.language.capitalises_nouns and is_inflected and token[-2:] != "er"

    def _agreeing(self, form: Written) -> list[int]:
        tags = self._tags(form)
        own = len(self._own_tags(form))
        after = [own] if self._index.language.head_first and tags[own:] == [Tag.VERB] else []
        return [place for place in range(own) if tags[place] in _AGREEING] + after

    def _is_guessed(self, form: int) -> bool:
        return not known_lemmas(self._selection)["known"][self._index.form_lemma[form]]

    def _lemma(self, form: int) -> str:
        return self._index.lemmas[self._index.form_lemma[form]]


def _respelt(token: str, lemma: str) -> str:
    """The lemma, with the token's own capitals and hyphens for as long as they agree."""
    pairs = zip(token.lower().replace("–", "-"), lemma.lower(), strict=False)
    shared = next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(token), len(lemma)))
    return token[:shared] + lemma[shared:]
