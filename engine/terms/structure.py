"""Which word of a written phrase is its head, and which words agree with that."""

from functools import cached_property

from engine.arrays import Bools
from engine.counts.known_lemmas import known_lemmas
from engine.index.selection import Selection
from engine.languages.tags import NOUNS, Tag
from engine.terms.declined_names import declined_names
from engine.terms.written_forms import Written

_AFTER_THE_HEAD = (Tag.PREPOSITION, Tag.DETERMINER, Tag.VERB)
_AGREEING = (Tag.ADJECTIVE, Tag.PARTICIPLE)


class Structure:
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
        return bool(self._index.form_is_plural[form.forms[self.head(form)]])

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
