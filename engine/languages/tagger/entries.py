"""How each word inflects, and which other endings its lemma takes, here or in a dictionary."""

from collections.abc import Container, Iterable, Iterator
from itertools import repeat
from operator import add
from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Interner, Ints
from engine.languages.dictionary import Dictionary, rewrite
from engine.languages.facts import Language
from engine.languages.tokens import Shape


class Column(NamedTuple):
    """Word i has the value `values[chosen[i]]`. Most words share theirs with many others."""

    values: list[str]
    chosen: Ints

    def then(self, later: "Column") -> "Column":
        chosen = np.append(self.chosen, later.chosen + len(self.values))
        return Column(self.values + later.values, chosen)


def common_words(language: Language, shapes: Ints, form_word: Ints) -> Bools:
    """By word. Much of a large vocabulary is names and numbers, which need no closer look."""
    common = [Shape.LOWER, *([Shape.CAPITALISED] if language.capitalises_nouns else [])]
    return np.bincount(form_word, np.isin(shapes, common)) > 0


def entries_of(
    language: Language, words: list[str], is_common: Bools, vocabulary: Container[str]
) -> list[Column]:
    """`vocabulary` has all the words of the text, of which `words` may be only some."""
    heads, has_entry = _heads(language, words, is_common)
    ids = np.flatnonzero(has_entry).tolist()
    kinds = column_of("whole" if heads[id] == words[id] else "part" for id in ids)
    distinct, head_of = column_of(map(heads.__getitem__, ids))
    by_head = _entries(language, distinct, vocabulary)
    columns = []
    for values, chosen in [kinds, *((values, chosen[head_of]) for values, chosen in by_head)]:
        by_word = np.full(len(words), len(values), np.int32)
        by_word[has_entry] = chosen
        columns.append(Column([*values, ""], by_word))
    return columns


def _heads(language: Language, words: list[str], is_common: Bools) -> tuple[list[str], Bools]:
    """The listed part of each word, and which words are more than an unknown name or number."""
    dictionary, lexicon = Dictionary(language), language.lexicon()
    heads = list(map(str.removesuffix, words, repeat("'s")))
    is_listed = np.fromiter(map(lexicon.__contains__, heads), bool, len(heads))
    rest = np.flatnonzero(~is_listed)
    is_listed[rest] = dictionary.contains_all([heads[id] for id in rest.tolist()])
    may_be_compound = is_common | np.array(["-" in word for word in words], bool)
    compounds = np.flatnonzero(may_be_compound & ~is_listed).tolist()
    for id, head in zip(compounds, dictionary.heads([heads[id] for id in compounds]), strict=True):
        heads[id] = head
    return heads, is_listed | may_be_compound


def _entries(language: Language, words: list[str], vocabulary: Container[str]) -> Iterator[Column]:
    dictionary, tag_of = Dictionary(language), language.lexicon().get
    capitalised = list(map(str.capitalize, words))
    listed = dictionary.get_all(words)
    lemmas = [(lemma or word).lower() for lemma, word in zip(listed, words, strict=True)]
    yield column_of(map(_change, words, listed))
    yield column_of(map(_change, words, dictionary.get_all(capitalised)))
    yield column_of(
        f"{lemma[-2:]}{lemma == word}{given[0].isupper()}" if given else ""
        for word, given, lemma in zip(words, listed, lemmas, strict=True)
    )
    yield column_of(map(tag_of, words, repeat("")))
    yield column_of(map(tag_of, capitalised, repeat("")))
    distinct, lemma_of = column_of(lemmas)
    probes = (_probed(language, distinct, each, vocabulary) for each in language.telling_endings)
    for values, chosen in map(column_of, [map(tag_of, distinct, repeat("")), *probes]):
        yield Column(values, chosen[lemma_of])


def _change(word: str, lemma: str | None) -> str:
    return (
        "?" if lemma is None else ">" if lemma == word else ">".join(rewrite(word, lemma.lower()))
    )


def _probed(
    language: Language, lemmas: list[str], ending: str, vocabulary: Container[str]
) -> list[str]:
    """For each lemma with this ending: is that one of its forms, another word, or none?"""
    (cut, added), tag_of = ending.split("-"), language.lexicon().get
    spellings = list(map(add, map(str.removesuffix, lemmas, repeat(cut)), repeat(added)))
    listed = Dictionary(language).get_all(spellings)
    return [
        "none"
        if spelling == lemma
        else ("=" if found == lemma else "+" if found or spelling in vocabulary else "")
        + tag_of(spelling, "")
        for lemma, spelling, found in zip(lemmas, spellings, listed, strict=True)
    ]


def column_of(values: Iterable[str]) -> Column:
    chosen = (numbers := Interner()).ids(values)
    return Column(list(numbers), chosen)
