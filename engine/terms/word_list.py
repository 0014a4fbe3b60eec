"""The list of every lemma, word or form, with its frequency, keyness and spread."""

from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np

from engine.arrays import Arrays, Bools, Ints
from engine.asking.declaring import Argument, Option, rows
from engine.asking.opened import OpenCorpus
from engine.cache.tables import Tables, cached_table
from engine.concordance.kwic import lines
from engine.concordance.results.lines import Concordance
from engine.counts.surroundings import positions_of
from engine.index.hits import Hits
from engine.index.index import containing
from engine.index.opening import label_of
from engine.index.selection import Selection
from engine.index.strings import Strings, pack_strings
from engine.index.word_classes import without_classes
from engine.languages.tags import UPOS
from engine.results.lazy import LazyRows
from engine.terms.keyness import keyness, per_million, reference_rates, word_rates
from engine.terms.results import Word, WordList

_Level = Literal["lemma", "word", "form"]
_ListedClass = Literal["any", "noun", "name", "verb", "adjective", "adverb"]
_CLASSES = {
    "noun": UPOS.NOUN,
    "name": UPOS.PROPN,
    "verb": UPOS.VERB,
    "adjective": UPOS.ADJ,
    "adverb": UPOS.ADV,
}


def wordlist(
    corpus: OpenCorpus,
    *,
    contains: Annotated[str, Argument("TEXT")] = "",
    order: Annotated[
        Literal["keyness", "frequency", "documents", "dp", "alphabetical"],
        Option("the order", "sort"),
    ] = "keyness",
    by: Annotated[_Level, Option("what makes tokens the same; a form keeps its case")] = "lemma",
    word_class: Annotated[
        _ListedClass, Option("count only uses in this word class", "class")
    ] = "any",
    limit: Annotated[int, rows(50)] = 0,
) -> WordList:
    """The words, with frequency, keyness and spread."""
    words = WordItems(corpus.selection, by, word_class).rows(corpus.reference, order, contains)
    named = corpus.settings.reference
    reference = label_of([named]) if named else f"general {corpus.index.language.name}"
    return WordList(words.first(limit), len(words), order, reference, by, word_class)


def word_lines(
    corpus: OpenCorpus, word: str, *, by: _Level = "lemma", word_class: _ListedClass = "any"
) -> Concordance:
    """The lines behind a row of the word list."""
    selection = corpus.selection
    return lines(corpus, word, WordItems(selection, by, word_class).hits(word))


@dataclass(frozen=True, eq=False)
class WordItems:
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
        wanted = index.word_of(without_classes(index, text).strip()).lower()
        texts = Strings(items, "texts").tolist()
        found = np.fromiter((wanted in each.lower() for each in texts), bool, len(texts))
        own = items["form_item"][index.form_word == index.words.find(wanted)]
        found[own[own >= 0]] = True
        return found


@cached_table
def _items(vocabulary: WordItems) -> Arrays:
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


STRETCHES = 20
"""A single document is cut into this many parts of equal length."""


def spread(selection: Selection, form_item: Ints, size: int) -> Arrays:
    """For each of `size` items, the `documents` that hold it, and Gries's `dp`.

    A form counts as the item `form_item[form]`, or as none if that is negative.
    DP = ½ · Σ |its share of the item's uses − its share of the words|, over the parts. Both
    shares sum to 1, so that is 1 − Σ the lesser share, and a part without the item adds nothing.
    """
    index, is_single = selection.index, len(selection.documents) == 1
    is_counted = (selection.lemma_counts[index.form_lemma] > 0) & (index.form_aside == 0)
    part_words = np.zeros(STRETCHES if is_single else len(index.documents))
    found, counted = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
    for block in selection.sentence_blocks():
        index.progress("Measuring spread", block.start / len(index.tokens))
        positions, forms = np.arange(block.start, block.stop), index.tokens[block]
        if is_single:
            parts = selection.offsets(positions) * STRETCHES // selection.size
        else:
            parts = containing(index.document_starts, positions)
        part_words += np.bincount(parts[is_counted[forms]], minlength=len(part_words))
        items = form_item[forms].astype(np.int64)
        pairs, counts = np.unique((items << 32 | parts)[items >= 0], return_counts=True)
        found.append(pairs)
        counted.append(counts)
    pairs, pair = np.unique(np.concatenate(found), return_inverse=True)
    uses, items = np.bincount(pair, np.concatenate(counted)), pairs >> 32
    of_uses = uses / np.bincount(items, uses)[items]
    of_words = part_words[pairs & 0xFFFFFFFF] / max(part_words.sum(), 1)
    documents = np.bincount(items, minlength=size)
    return {
        "documents": np.minimum(documents, len(selection.documents)).astype(np.int32),
        "dp": np.maximum(1 - np.bincount(items, np.minimum(of_uses, of_words), size), 0),
    }
