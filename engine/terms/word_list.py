"""The list of every lemma, word or form, with its frequency, keyness and spread."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Arrays, Bools, Ints
from engine.cache.tables import Tables, cached_table
from engine.counts.surroundings import positions_of
from engine.index.hits import Hits
from engine.index.selection import Selection
from engine.index.strings import Strings, pack_strings
from engine.languages.tags import UPOS
from engine.results.lazy import LazyRows
from engine.terms.keyness import keyness
from engine.terms.reference import per_million, reference_rates, word_rates
from engine.terms.results.wordlist import Word
from engine.terms.spread import spread

_CLASSES = {
    "noun": UPOS.NOUN,
    "name": UPOS.PROPN,
    "verb": UPOS.VERB,
    "adjective": UPOS.ADJ,
    "adverb": UPOS.ADV,
}


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The *items* of a selection `by` lemma, word or form, counting only uses in one word class.

    Stop words are items; numbers and punctuation are not.
    """

    selection: Selection
    by: str
    word_class: str

    @property
    def tables(self) -> Tables:
        return self.selection.tables

    def rows(self, reference: Selection | None, order: str, contains: str) -> LazyRows[Word]:
        items, selection = _items(self), self.selection
        texts, counts, forms = Strings(items, "texts"), items["counts"], items["form"]
        if self.by == "lemma":
            rates = reference_rates(selection, reference)[selection.index.form_lemma[forms]]
        else:
            rates = word_rates(selection, reference)[selection.index.form_word[forms]]
        here = per_million(selection, counts)
        columns = {"count": counts, "here": here, "there": rates, "keyness": keyness(here, rates)}
        columns |= {name: items[name] for name in ("documents", "dp")}

        def make(ids: Ints) -> list[Word]:
            return list(map(Word, texts.take(ids), *(c[ids].tolist() for c in columns.values())))

        ids = np.arange(len(counts))
        if order == "dp":
            ids = np.lexsort((-counts, items["dp"]))
        elif order != "alphabetical":
            ids = np.lexsort((-counts, -columns["count" if order == "frequency" else order]))
        return LazyRows(ids[self._holding(contains)[ids]] if contains.strip() else ids, make)

    def hits(self, text: str) -> Hits:
        """The uses that the row with this text counts."""
        items = _items(self)
        texts = Strings(items, "texts").tolist()
        wanted = items["form_item"] == (texts.index(text) if text in texts else len(texts))
        positions = positions_of(self.selection, wanted)
        return Hits(positions, positions + 1)

    def _holding(self, text: str) -> Bools:
        """The items that hold the text, and those that it is an inflection of."""
        index, items = self.selection.index, _items(self)
        wanted = index.word_of(text.strip()).lower()
        texts = Strings(items, "texts").tolist()
        found = np.fromiter((wanted in each.lower() for each in texts), bool, len(texts))
        own = items["form_item"][index.form_word == index.words.find(wanted)]
        found[own[own >= 0]] = True
        return found


@cached_table
def _items(vocabulary: Vocabulary) -> Arrays:
    """The items in alphabetical order, with a `form` of each, and the item of each form or -1."""
    selection, index = vocabulary.selection, vocabulary.selection.index
    forms = np.flatnonzero(selection.form_counts)
    forms = forms[index.is_word(forms)]
    if vocabulary.word_class != "any":
        index.require_tags()
        forms = forms[index.form_upos[forms] == _CLASSES[vocabulary.word_class]]
    spellings = {
        "lemma": lambda: index.lemmas.take(index.form_lemma[forms]),
        "word": lambda: index.words.take(index.form_word[forms]),
        "form": lambda: index.forms.take(forms),
    }[vocabulary.by]()
    sort_key = str.lower if index.preprocessed else index.language.sort_key
    texts = sorted(sorted(set(spellings)), key=sort_key)
    numbers = {text: number for number, text in enumerate(texts)}
    form_item, form = np.full(len(index.forms), -1, np.int32), np.zeros(len(texts), np.int32)
    form_item[forms] = list(map(numbers.__getitem__, spellings))
    form[form_item[forms]] = forms
    counts = np.bincount(form_item[forms], selection.form_counts[forms], len(texts))
    return {
        "form_item": form_item,
        "form": form,
        "counts": counts.astype(np.int64),
        **pack_strings("texts", texts),
        **spread(selection, form_item, len(texts)),
    }
