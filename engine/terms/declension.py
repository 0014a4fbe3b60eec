"""The endings that German and Dutch adjectives have in a dictionary: *symbolischer Link*."""

from engine.counts.genders import gender_votes
from engine.index.selection import Selection
from engine.languages.genders import treebank_genders
from engine.terms.structure import Structure
from engine.terms.written_forms import Written


class Declension:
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
