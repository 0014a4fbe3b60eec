"""A term in dictionary form: *derivative work*, *symbolischer Link*, but *economies of scale*."""

import math
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Bools, Floats
from engine.cache.tables import cached_table
from engine.counts.content_words import known_lemmas
from engine.counts.spellings import TermKeys
from engine.counts.surroundings import gender_votes
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.dictionary import Dictionary
from engine.languages.genders import treebank_genders
from engine.languages.tags import NOUNS, UPOS, Tag
from engine.terms.keyness import reference_rates, word_rates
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
        self._keys = TermKeys(selection.index)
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
        key, typed = self._keys.of_words, self._index.split(made.text)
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
                    tokens[place] = self._terminology.singular(token)
                else:
                    tokens[place] = _respelt(token, lemma)
        return plural._replace(tokens=tokens)


def _respelt(token: str, lemma: str) -> str:
    """The lemma, with the token's own capitals and hyphens for as long as they agree."""
    pairs = zip(token.lower().replace("–", "-"), lemma.lower(), strict=False)
    shared = next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(token), len(lemma)))
    return token[:shared] + lemma[shared:]


_AFTER_THE_HEAD = (Tag.PREPOSITION, Tag.DETERMINER, Tag.VERB)
_AGREEING = (Tag.ADJECTIVE, Tag.PARTICIPLE)


class Structure:
    """Which word of a written phrase is its head, and which words agree with that."""

    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._index = selection.index
        self._terminology = selection.index.language.terminology

    def head(self, form: Written) -> int:
        if len(form.forms) == 1:
            return 0
        nouns = [n for n, tag in enumerate(self._own_tags(form)) if tag in NOUNS] or [0]
        # German closes its compounds, so a second noun is an apposition or a genitive.
        is_first = self._index.language.head_first or self._terminology.bare_genitives
        return nouns[0 if is_first else -1]

    def is_plural(self, form: Written) -> bool:
        """A noun that never changes shows its number in its adjective: *backup incrementali*."""
        head, agreement = self.head(form), self._index.language.agreement
        noun = form.tokens[head]
        if agreement and noun.islower() and not noun.endswith(agreement.plural):
            pairs = (
                (form.tokens[n].lower(), self.lemma(form.forms[n])) for n in self.agreeing(form)
            )
            return any(agreement.number(*pair) == "plural" for pair in pairs)
        return bool(self._index.form_is_plural[form.forms[head]])

    def is_fixed(self, form: Written) -> bool:
        """A German phrase of nouns or foreign words is a name: *Electronic Data Systems*."""
        if not self._terminology.bare_genitives or len(tags := self._own_tags(form)) < 2:
            return False
        return tags[0] not in _AGREEING or self._terminology.stem(form.tokens[0]) == form.tokens[0]

    def agreeing(self, form: Written) -> list[int]:
        tags = self._tags(form)
        own = len(self._own_tags(form))
        after = [own] if self._index.language.head_first and tags[own:] == [Tag.VERB] else []
        return [place for place in range(own) if tags[place] in _AGREEING] + after

    def lemma(self, form: int) -> str:
        return self._index.lemmas[self._index.form_lemma[form]]

    def is_guessed(self, form: int) -> bool:
        return not known_lemmas(self._selection)["known"][self._index.form_lemma[form]]

    def is_surely_declined(self, form: Written, place: int) -> bool:
        """By its suffix, or by the dictionary if the word is tagged as a name."""
        by_suffix = self._terminology.is_surely_declined(form.tokens[place])
        return by_suffix or bool(self._declined_names[form.forms[place]])

    @cached_property
    def _declined_names(self) -> Bools:
        return declined_names(self._index)["is_declined"]

    def _tags(self, form: Written) -> list[int]:
        """The tagger takes the adjective of a name for a name itself."""
        tags: list[int] = self._index.form_tag[form.forms].tolist()
        for place in range(len(tags) - 1):
            if tags[place] == Tag.PROPER and self.is_surely_declined(form, place):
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


class Declension:
    """The endings of German and Dutch adjectives in a dictionary: *symbolischer Link*."""

    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._index = selection.index
        self._terminology = selection.index.language.terminology
        self._structure = Structure(selection)

    def singular(self, form: Written) -> Written:
        return self._with_endings(form, self._gender(form))

    def plural(self, form: Written) -> Written:
        return self._with_endings(form, "p")

    def _gender(self, form: Written) -> str:
        """By the text's determiners, and by the noun's ending where they leave a choice."""
        if not self._terminology.genders or not self._structure.agreeing(form):
            return ""
        lemma = self._index.form_lemma[form.forms[self._structure.head(form)]]
        counted = gender_votes(self._selection, self._terminology.genders)
        votes = {gender: counts[lemma] for gender, counts in counted.items()}
        allowed = [gender for gender in votes if votes[gender] == max(votes.values())]
        if len(allowed) > 1 and not self._structure.is_plural(form):
            # An ending that only one of them has in the dictionary: *ein aktuelles Verzeichnis*.
            adjective, endings_of = form.tokens[0], self._terminology.adjective_endings
            ending = adjective.removeprefix(self._terminology.stem(adjective))
            is_telling = ending not in ("er", endings_of["p"])
            allowed = [g for g in allowed if is_telling and endings_of[g] == ending] or allowed
        genders = treebank_genders(self._index.language)
        return genders.likeliest(self._index.lemmas[lemma], allowed)

    def _with_endings(self, form: Written, gender: str) -> Written:
        """The adjectives before the noun take the ending that a dictionary would give them."""
        ending = self._terminology.adjective_endings.get(gender)
        if ending is None:
            return form
        tokens = list(form.tokens)
        for place in self._structure.agreeing(form):
            token, lemma = tokens[place], self._structure.lemma(form.forms[place])
            if (ending or self._is_inflected(form, place)) and self._declines(form, place):
                # A bare stem may be spelt otherwise: *grote*, *groot*.
                is_lemma = not ending and abs(len(token) - len(lemma)) <= 1 and lemma[-2:] != "en"
                if not (ending or is_lemma or self._index.form_is_participle[form.forms[place]]):
                    continue  # An ordinal has no bare stem: *tweede*.
                tokens[place] = lemma if is_lemma else self._terminology.stem(token) + ending
        return form._replace(tokens=tokens)

    def _declines(self, form: Written, place: int) -> bool:
        """In a name, a foreign adjective has no ending, and nor has a place's: *Berliner Mauer*."""
        token = form.tokens[place]
        if self._terminology.stem(token) == token:
            return False
        if token.islower() or self._structure.is_surely_declined(form, place):
            return True
        may_decline = self._index.language.capitalises_nouns and not token.endswith("er")
        return may_decline and self._is_inflected(form, place)

    def _is_inflected(self, form: Written, place: int) -> bool:
        """By a lemma that the text or the dictionary bears out."""
        token, id = form.tokens[place], form.forms[place]
        return token.lower() != self._structure.lemma(id) and not self._structure.is_guessed(id)


@cached_table
def declined_names(index: Index) -> Arrays:
    """By form, `is_declined`: a name with an adjective's ending, on a stem that takes them all."""
    terminology, is_declined = index.language.terminology, np.zeros(len(index.forms), bool)
    # One ending alone, as in Dutch, does not tell an adjective from any other word.
    if len(terminology.declension) > 1:
        names, listed = np.flatnonzero(index.form_tag == Tag.PROPER), Dictionary(index.language).get
        words = index.words.take(index.form_word[names])
        is_declined[names] = [
            stem != word and all(listed(stem + ending) for ending in terminology.declension)
            for word, stem in zip(words, map(terminology.stem, words), strict=True)
        ]
    return {"is_declined": is_declined}
