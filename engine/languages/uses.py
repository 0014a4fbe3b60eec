"""What follows from a form and its reading: its lemma, its class, whether it is a stop word."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Ints, count_keys
from engine.languages.dictionary import Dictionary
from engine.languages.tagger.text import Text
from engine.languages.tags import UPOS, Role, Tag
from engine.languages.tokens import HANDLE_SIGNS, Shape, word_of

_TAGS = {
    UPOS.NOUN: Tag.NOUN, UPOS.PROPN: Tag.PROPER, UPOS.ADJ: Tag.ADJECTIVE, UPOS.ADV: Tag.ADVERB,
    UPOS.VERB: Tag.VERB, UPOS.AUX: Tag.VERB, UPOS.DET: Tag.DETERMINER, UPOS.NUM: Tag.NUMBER,
    UPOS.ADP: Tag.PREPOSITION, UPOS.PRON: Tag.PRONOUN, UPOS.CCONJ: Tag.CONJUNCTION,
    UPOS.SCONJ: Tag.CONJUNCTION,
}  # fmt: skip
_MAY_BE_ACRONYMS = (UPOS.NONE, UPOS.NOUN, UPOS.PROPN, UPOS.X)
_SINGULAR_SHARE = 0.1
"""A true plural follows a singular determiner less often than this, by the writer's slips."""


class Uses:
    """A *use* is a form of a text in one reading. Use i is form `forms[i]` in `readings[i]`."""

    def __init__(self, text: Text, forms: Ints, readings: Ints) -> None:
        self._text, self._language, self._forms = text, text.language, forms
        self._word_ids = text.form_word[forms]
        self._words = list(map(text.words.__getitem__, self._word_ids.tolist()))
        self._shapes = text.shapes[forms]
        self._roles, self.upos = np.divmod(readings, len(UPOS))
        self._is_noun = np.isin(self.upos, (UPOS.NOUN, UPOS.PROPN))
        self._is_handle = text.opening_with(HANDLE_SIGNS)[forms]
        self._is_noun &= ~self._is_handle
        self._is_acronym = text.is_acronym[forms] & np.isin(self.upos, _MAY_BE_ACRONYMS)
        self._is_acronym &= ~self._is_handle

    @property
    def is_participle(self) -> Bools:
        found: Bools = (self.upos == UPOS.VERB) & (self._roles != Role.PLAIN)
        return found

    @cached_property
    def is_stop(self) -> Bools:
        """Which uses are function words: listed ones, but for acronyms and homographs."""
        text, language, forms = self._text, self._language, self._forms
        listed = text.is_listed_stop[forms] | (self.upos == UPOS.AUX)
        for id in np.flatnonzero(self._ending(language.clitics)).tolist():
            listed[id] |= self._words[id].rpartition("'")[0] in language.stop_words
        content = self._is_acronym | (self._is_noun & text.among(language.noun_homographs)[forms])
        content |= (self.upos == UPOS.VERB) & text.among(language.verb_homographs)[forms]
        stop: Bools = listed & ~content
        return stop

    def tags(self) -> Ints:
        """The class that each use has in a noun phrase."""
        language, upos = self._language, self.upos
        tags = np.array([_TAGS.get(each, Tag.OTHER) for each in UPOS], np.uint8)[upos]
        modifies, stop = self._roles == Role.MODIFIER, self.is_stop
        if language.verbal_noun_endings:
            dictionary = Dictionary(language)
            for id in np.flatnonzero(
                (upos == UPOS.NOUN) & self._ending(language.verbal_noun_endings)
            ):
                if dictionary.get(f"{self._words[id][:-3]}ed") and len(self._words[id]) > 5:
                    tags[id] = Tag.ING
        possessive = self._ending(language.possessive_endings)
        tags[possessive & (self._is_noun | (upos == UPOS.PART))] = Tag.POSSESSIVE
        tags[stop & self._is_noun & (self._shapes == Shape.LOWER)] = Tag.PRONOUN
        tags[stop & (upos == UPOS.ADV)] = Tag.OTHER
        quantifier = self._text.among(language.quantifiers)[self._forms] | stop
        tags[quantifier & (upos == UPOS.ADJ) & ~modifies] = Tag.DETERMINER
        tags[modifies & (upos == UPOS.VERB)] = Tag.PARTICIPLE
        tags[(self._shapes == Shape.NUMBER) | (self._roles == Role.UNIT)] = Tag.NUMBER
        tags[self._roles == Role.NAME] = Tag.PROPER
        tags[self._roles == Role.ASIDE] = Tag.OTHER
        tags[modifies & (upos == UPOS.NUM)] = Tag.LABEL
        tags[(self._shapes == Shape.OTHER) & ~possessive & (tags != Tag.CONJUNCTION)] = Tag.OTHER
        tags[self._is_handle & (self._shapes < Shape.NUMBER)] = Tag.OTHER
        return tags

    def lemmas(
        self,
        uses: Ints,
        given: Mapping[int, str],
        lemmatise: Callable[[list[str], Ints], list[str]],
    ) -> list[str]:
        """`uses` is the text. `given` has the lemmas of a tagged file by form, which overrule ours.

        A lemma is in lower case, unless it is an acronym or its language gives nouns a capital.
        """
        inflects = (self._shapes < Shape.NUMBER) & ~self._is_acronym & ~self._is_handle
        wanted = np.flatnonzero(inflects & ~self._only_seem_plural(uses))
        # Forms that differ only in their capitals have one lemma.
        keys = self._word_ids[wanted].astype(np.int64) * len(UPOS) + self.upos[wanted]
        keys, key_of = np.unique(keys, return_inverse=True)
        words, tags = np.divmod(keys, len(UPOS))
        found = lemmatise(list(map(self._text.words.__getitem__, words.tolist())), tags)
        spelt = np.array(self._words, object)
        spelt[wanted] = np.array(found, object)[key_of]
        lemmas: list[str] = spelt.tolist()
        self._keep_borne_out(lemmas, np.flatnonzero(inflects & (self.upos == UPOS.NONE)).tolist())
        own = np.flatnonzero(np.isin(self._forms, list(given))).tolist()
        for id in own:
            lemmas[id] = word_of(given[self._forms[id]])
        if self._language.capitalises_nouns:
            for id in np.flatnonzero(self._is_noun & ~self.is_stop).tolist():
                lemmas[id] = lemmas[id][:1].upper() + lemmas[id][1:]
        self._spell_acronyms(lemmas, frozenset(own))
        return lemmas

    def is_plural(self, lemmas: list[str]) -> Bools:
        """Which uses are nouns in another form than their lemma's, possessives aside."""
        found = self._is_noun & ~self._ending(self._language.possessive_endings)
        found &= self._language.segmenter is None
        ids = np.flatnonzero(found).tolist()
        found[ids] = [lemmas[id].lower() != self._words[id] for id in ids]
        return found

    def _keep_borne_out(self, lemmas: list[str], untagged: list[int]) -> None:
        """Without a tag, a dictionary takes a noun for a verb's form as readily as not.

        So the corpus must have the lemma itself, or else a second word with that listed lemma.
        """
        pairs = {(lemmas[id], self._words[id]) for id in untagged}
        words_of, dictionary = Counter(lemma for lemma, _ in pairs), Dictionary(self._language)
        for id in untagged:
            lemma = lemmas[id]
            if not (lemma in self._text.word_ids or (words_of[lemma] > 1 and lemma in dictionary)):
                lemmas[id] = self._words[id]

    def _only_seem_plural(self, uses: Ints) -> Bools:
        """The nouns that end like plurals, but follow a singular article: *le mors*, *il file*."""
        size, agreement = len(self._forms), self._language.agreement
        if agreement is None:
            return np.zeros(size, bool)
        is_singular = self._text.among(agreement.determiners.keys())[self._forms]
        singulars = count_keys(uses[1:][is_singular.take(uses[:-1])], size)
        often = (singulars > 1) & (singulars > _SINGULAR_SHARE * count_keys(uses, size))
        found: Bools = often & (self.upos == UPOS.NOUN) & self._ending(agreement.plural)
        return found

    def _spell_acronyms(self, lemmas: list[str], given: frozenset[int]) -> None:
        """*ECs* and *NASA's* join their acronyms. So does *dna*, since it is no other word."""
        text, dictionary = self._text, Dictionary(self._language)
        acronyms = {}
        for id in np.flatnonzero(self._is_acronym).tolist():
            word = self._words[id]
            if id not in given or lemmas[id].lower() == word:
                lemmas[id] = word.upper()
                if word not in dictionary or (
                    dictionary.get(word.upper()) and not dictionary.get(word)
                ):
                    acronyms[word] = lemmas[id]
        for word in self._language.stop_words:
            acronyms.pop(word, None)
        cased = np.isin(self._shapes, (Shape.CAPITALISED, Shape.MIXED)) & self._is_noun
        for id in np.flatnonzero(cased & self._ending(("s",))).tolist():
            stem = text.forms[self._forms[id]][:-1].rstrip("'’")
            if len(stem) > 1 and stem.isupper() and id not in given:
                lemmas[id] = word_of(stem).upper()
        lemmas[:] = map(acronyms.get, lemmas, lemmas)

    def _ending(self, endings: tuple[str, ...]) -> Bools:
        return self._text.ending_in(endings)[self._forms]
